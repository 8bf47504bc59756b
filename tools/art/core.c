/* The core: basalt, crystal and the Dynamo's conduits. */
#include "recipes.h"

#include <glib.h>
#include <math.h>

/* clang-format off */
static const char *const runes[][8] = {
    {"#.###.#", "#.#.#.#", "#.###.#", "#..#..#", "#######", "...#...", ".#####.", NULL},
    {"#######", "......#", "#####.#", "#...#.#", "#.###.#", "#.....#", "#######", NULL},
    {"...#...", "..#.#..", ".#...#.", "#..#..#", ".#...#.", "..#.#..", "##.#.##", NULL},
    {"###.###", "#.#.#.#", "#######", "..#.#..", "..#.#..", ".##.##.", "##...##", NULL},
};

static const char *const meander[] = {
    "######..",
    "#....#..",
    "#..###..",
    "#..#####",
    NULL};
/* clang-format on */

/* Broken rock: each tile of the mosaic is a tilted face. */
static Dab crags(Place place, Lattice lattice, double shade, double contrast) {
    const double warp = 0.03 * noise_cloudy(place.u, place.v, (Lattice){6, 6, 9});
    const Tessera face = noise_mosaic(place.u + warp, place.v - warp, lattice);
    const double mottle = noise_cloudy(place.u, place.v, (Lattice){12, 12, 1});
    const double light = 0.7 * face.luck - 1.2 * face.x - 2 * face.y - (face.edge < 0.04 ? 2.2 : 0);
    return dab_solid(RAMP_BASALT, shade + contrast * light + 0.8 * mottle,
                     contrast * 8 * fmin(face.edge, 0.18));
}

static Dab wall_rock(Place place, Dab under) {
    (void)under;
    return crags(place, (Lattice){3, 4, 3}, 6.6, 1.1);
}

static Dab roof_rock(Place place, Dab under) {
    (void)under;
    return crags(place, (Lattice){3, 2, 8}, 4.3, 0.6);
}

static void rubble(Easel *e) {
    paint(e, box(0, 42, 64, 22), TONE(0, .fade = -3));
    e->clip = box(-16, 0, 96, 64);
    paint(e, across(disc(5, 63, 6.5), 4, 16),
          SOLID(BASALT, 3.6, .height = 3, .round = 0.5, .vary = 0.8, .chip = 2));
    paint(e, across(disc(13, 64, 4.5), 4, 16),
          SOLID(BASALT, 3.2, .height = 4, .round = 0.5, .vary = 0.8, .chip = 2));
    easel_unclip(e);
}

static void basalt(Easel *e) {
    static const double edges[] = {0, 14, 24, 40, 52, 64};
    paint(e, easel_whole(e), SOLID(BASALT, 1.5));
    for (int32_t i = 0; i < 5; i++) {
        const double x = edges[i];
        const double width = edges[i + 1] - x - 1;
        const double joint = 12 + i * 19 % 32;
        const double shade = 7.7 + 0.7 * noise_hash(i, 0, 3);
        paint(e, box(x, 0, width, 64), SOLID(BASALT, shade, .height = 1, .grain = 1, .chip = 0.6));
        paint(e, box(x, 0, round(width * 0.28), 64), TONE(1.3));
        paint(e, box(x + round(width * 0.7), 0, round(width * 0.3), 64), TONE(-1.7));
        paint(e, box(x, joint - 10, width, 10), TONE(0, .fade = -1.2));
        paint(e, bar(x, joint, x + width, joint - 1 + i % 3, 1.4), SOLID(BASALT, 2));
        paint(e, bar(x, joint + 2, x + width, joint + 1 + i % 3, 2), TONE(1));
    }
    rubble(e);
}

static void stone_foot(Easel *e) {
    fit_skirting(e, 56, SOLID(BASALT, 4));
}

static void masonry(Easel *e) {
    paint(e, easel_whole(e), SOLID(BASALT, 2.6));
    fit_bricks(e, (Bond){11, 32, 15, 1, 3},
               SOLID(BASALT, 7.9, .height = 2, .bevel = 2, .grain = 1.2, .vary = 0.8, .chip = 0.9));
    paint(e, box(0, 0, 64, 10), SOLID(BASALT, 6.6, .height = 3, .grain = 1));
    paint(e, box(0, 1, 64, 8), TONE(-3));
    paint(e, across(stencil(meander, 8, 1, 2), 4, 16),
          SOLID(BRASS, 5.8, .height = 3.4, .grain = 1));
    fit_crack(e, (Spot){26, 27}, 12);
    fit_crack(e, (Spot){47, 12}, 9);
    stone_foot(e);
}

/* A six-sided point that grows from `root`, seen as a lit and a shaded face. */
static void shard(Easel *e, Spot root, Spot tip, double half_width) {
    const double length = hypot(tip.x - root.x, tip.y - root.y);
    const Spot side = {(root.y - tip.y) / length * half_width,
                       (tip.x - root.x) / length * half_width};
    const Spot neck = {tip.x + side.y * -1.6, tip.y + side.x * 1.6};
    const Outline whole =
        POLYGON(root, {neck.x - side.x, neck.y - side.y}, tip, {neck.x + side.x, neck.y + side.y},
                {root.x + side.x * 0.7, root.y + side.y * 0.7},
                {root.x - side.x * 0.7, root.y - side.y * 0.7});
    paint(e, whole, GLOW(VIOLET, 6.5, .fade = -4, .height = 4));
    paint(e,
          POLYGON(root, {root.x - side.x * 0.7, root.y - side.y * 0.7},
                  {neck.x - side.x, neck.y - side.y}, tip),
          GLOW(VIOLET, 9.8, .fade = -4.5, .height = 4));
    paint(e, bar(root.x, root.y, tip.x, tip.y, 1), GLOW(VIOLET, 12, .fade = -6, .height = 4));
}

static void crystal(Easel *e) {
    wash(e, easel_whole(e), wall_rock);
    paint(e, disc(28, 34, 25), COAT(DUSK, 3.4, .heart = -0.1, .chip = 6));
    shard(e, (Spot){24, 57}, (Spot){8, 24}, 5);
    shard(e, (Spot){32, 57}, (Spot){47, 20}, 5.5);
    shard(e, (Spot){28, 58}, (Spot){26, 6}, 7.5);
    shard(e, (Spot){36, 59}, (Spot){55, 42}, 4);
    shard(e, (Spot){22, 60}, (Spot){15, 42}, 3.5);
    rubble(e);
}

static void conduit(Easel *e) {
    masonry(e);
    paint(e, box(0, 16, 64, 32), SOLID(IRON, 3, .height = 3, .grain = 0.8));
    paint(e, down(bar(0, 20, 64, 20, 4), 2, 24), SOLID(RUST, 7, .height = 4, .round = 0.9));
    paint(e, bar(0, 32, 64, 32, 16), SOLID(STEEL, 5, .height = 5, .round = 1));
    paint(e, box(0, 27, 64, 10), GLOW(CYAN, 4, .heart = 1.5, .grain = 1.5, .height = 5));
    paint(e, across(bar(15, 32, 17, 32, 16), 3, 16), SOLID(STEEL, 4.5, .height = 6, .round = 1));
    paint(e, bar(-6, 32, 6, 32, 36), SOLID(STEEL, 5.6, .height = 7, .round = 0.9));
    fit_rivets(e, grid(rivet(-4, 19), 2, 6, 4, 8));
}

static void coils(Easel *e) {
    masonry(e);
    paint(e, box(3, 4, 58, 52), SOLID(STEEL, 5, .height = 4, .grain = 0.8));
    paint(e, box(6, 7, 52, 47), SOLID(BLUE, 1.4, .height = 1, .heart = 0.06));
    paint(e, across(box(13, 16, 4, 36), 2, 34), SOLID(CERAMIC, 7, .height = 2, .round = 1));
    paint(e, grid(rounded(8, 26, 14, 3, 1), 2, 34, 8, 3),
          SOLID(ORANGE, 5, .height = 3, .fade = -1));
    paint(e, grid(box(8, 28, 14, 1), 2, 34, 8, 3), TONE(-2.6));
    paint(e, across(box(11, 26, 3, 24), 2, 34), TONE(2.8));
    paint(e, across(box(19, 26, 3, 24), 2, 34), TONE(-1.8));
    paint(e, across(box(7, 50, 16, 4), 2, 34), SOLID(STEEL, 6, .height = 4, .round = 0.8));
    fit_arc(e, (Spot){20, 16}, (Spot){44, 16}, 6, GLOW(CYAN, 11, .height = 1));
    fit_arc(e, (Spot){22, 38}, (Spot){42, 38}, 7, GLOW(VIOLET, 10.5, .height = 1));
    paint(e, across(disc(15, 16, 6.5), 2, 34), SOLID(STEEL, 7.5, .height = 4, .round = 1.2));
}

static void glyphs(Easel *e) {
    masonry(e);
    paint(e, rounded(8, 8, 48, 48, 3),
          SOLID(BASALT, 6.5, .height = 5, .bevel = 2, .grain = 1, .chip = 1));
    paint(e, box(12, 12, 40, 40), SOLID(BASALT, 3.2, .height = 3, .grain = 0.8));
    for (int32_t i = 0; i < 4; i++) {
        const int32_t row = i / 2;
        paint(e, stencil(runes[i], 23 + i % 2 * 18, 16 + row * 18, 2),
              GLOW(CYAN, 9.6, .fade = -2.5, .height = 3));
    }
}

static Dab falling_lava(Place place, Dab under) {
    const double flow = noise_cloudy(place.u, place.v - place.time, (Lattice){12, 2, 6});
    const double bank = 0.34 + 0.06 * noise_smooth(place.u, place.v, (Lattice){2, 7, 2}) +
                        0.5 * pow(place.v, 8) - fabs(place.u - 0.5);
    if (bank < 0) {
        return bank > -0.04 ? dab_glowing(RAMP_FIRE, under.shade - 3, under.height) : under;
    }
    return dab_glowing(RAMP_FIRE, 4.4 + fmin(bank * 14, 2.8) + 5.5 * flow + 2.5 * pow(place.v, 8),
                       0);
}

static void lavafall(Easel *e) {
    wash(e, easel_whole(e), wall_rock);
    wash(e, easel_whole(e), falling_lava);
    rubble(e);
}

static Dab beds(Place place, Dab under) {
    (void)under;
    static const struct {
        double bottom; /* as a part of the wall's height */
        Ramp ramp;
        double shade;
    } layers[] = {
        {.bottom = 0.16, .ramp = RAMP_BASALT, .shade = 7},
        {.bottom = 0.29, .ramp = RAMP_BRICK, .shade = 6.6},
        {.bottom = 0.40, .ramp = RAMP_WOOD, .shade = 7.4},
        {.bottom = 0.57, .ramp = RAMP_BASALT, .shade = 7.6},
        {.bottom = 0.60, .ramp = RAMP_FIRE, .shade = 8},
        {.bottom = 0.75, .ramp = RAMP_RUST, .shade = 6.4},
        {.bottom = 2.00, .ramp = RAMP_BASALT, .shade = 6.6},
    };
    double top = -0.05;
    for (int32_t i = 0;; i++) {
        const double bottom = layers[i].bottom + 0.03 * wave(place.u) +
                              0.035 * noise_cloudy(place.u, 0, (Lattice){5, 1, i});
        if (place.v < bottom) {
            const double grain = noise_cloudy(place.u, place.v, (Lattice){4, 24, i});
            const Tessera block = noise_mosaic(place.u, place.v, (Lattice){4, 2, i});
            const double sunk = (place.v - top) / fmin(bottom - top, 0.3);
            const bool cracked = block.edge < 0.04;
            return (Dab){.drawn = true,
                         .glows = layers[i].ramp == RAMP_FIRE,
                         .ramp = layers[i].ramp,
                         .shade = layers[i].shade + 1.3 * grain + 0.6 * block.luck - 2 * sunk -
                                  1.6 * cracked,
                         .height = cracked ? 0 : 1.2 * sunk};
        }
        top = bottom;
    }
}

static void strata(Easel *e) {
    wash(e, easel_whole(e), beds);
    rubble(e);
}

static Dab crazy_paving(Place place, Dab under) {
    (void)under;
    const Tessera stone = noise_mosaic(place.u, place.v, (Lattice){3, 3, 4});
    const double mottle = noise_cloudy(place.u, place.v, (Lattice){8, 8, 2});
    return stone.edge < 0.05 + 0.03 * mottle
               ? dab_solid(RAMP_IRON, 4.6, 0)
               : dab_solid(RAMP_IRON, 6.9 + 0.8 * stone.luck + 0.6 * mottle, 0.5);
}

static void flagstones(Easel *e) {
    wash(e, easel_whole(e), crazy_paving);
}

static void circuit(Easel *e) {
    const Brush trace = GLOW(CYAN, 4.4, .height = 0.4);
    paint(e, easel_whole(e), SOLID(BASALT, 3.5));
    paint(e, grid(box(0, 0, 31, 31), 2, 32, 2, 32),
          SOLID(BASALT, 5.2, .height = 0.5, .grain = 0.5));
    paint(e, box(28, 0, 8, 64), GLOW(CYAN, 2.4, .height = 0.4));
    paint(e, box(0, 28, 64, 8), GLOW(CYAN, 2.4, .height = 0.4));
    paint(e, box(30, 0, 4, 64), trace);
    paint(e, box(0, 30, 64, 4), trace);
    paint(e, rounded(-6, -6, 12, 12, 3), SOLID(BRASS, 4.4, .height = 1));
    paint(e, rounded(17, 17, 30, 30, 7), trace);
    paint(e, rounded(20, 20, 24, 24, 5), SOLID(BASALT, 5, .height = 1.4, .grain = 0.6));
    paint(e, disc(32, 32, 4), GLOW(CYAN, 5, .heart = 1.1, .height = 1));
}

static void rock(Easel *e) {
    wash(e, easel_whole(e), roof_rock);
    paint(e, POLYGON({18, 14}, {22, 19}, {19, 24}, {16, 19}), GLOW(VIOLET, 3.5, .heart = 2));
    paint(e, POLYGON({44, 46}, {50, 44}, {52, 48}, {47, 49}), GLOW(VIOLET, 3, .heart = 2));
}

const MaterialRecipe core_recipes[MATERIAL_COUNT] = {
    [MATERIAL_BASALT] = {.recipe = basalt},
    [MATERIAL_MASONRY] = {.recipe = masonry},
    [MATERIAL_CRYSTAL] = {.recipe = crystal},
    [MATERIAL_CONDUIT] = {.recipe = conduit},
    [MATERIAL_COILS] = {.recipe = coils, .frames = 6},
    [MATERIAL_GLYPHS] = {.recipe = glyphs},
    [MATERIAL_LAVAFALL] = {.recipe = lavafall, .frames = 16},
    [MATERIAL_STRATA] = {.recipe = strata},
    [MATERIAL_FLAGSTONES] = {.recipe = flagstones},
    [MATERIAL_CIRCUIT] = {.recipe = circuit},
    [MATERIAL_ROCK] = {.recipe = rock},
};
