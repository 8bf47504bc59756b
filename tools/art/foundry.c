/* The foundry: rust, iron and fire. */
#include "recipes.h"

#include <glib.h>
#include <math.h>

/* clang-format off */
static const char *const flame_sign[] = {
    "....#.....",
    "....##....",
    "...###....",
    "...####.#.",
    ".#.######.",
    ".########.",
    "#####.####",
    "####..####",
    "###....###",
    ".##....##.",
    "..##..##..",
    NULL};
/* clang-format on */

static void iron_foot(Easel *e) {
    fit_skirting(e, 56, SOLID(IRON, 4.4));
    fit_rivets(e, across(rivet(7, 58), 4, 16));
}

static void plates(Easel *e) {
    paint(e, easel_whole(e), SOLID(RUST, 1.8));
    fit_bricks(e, (Bond){0, 32, 28, 1, 2},
               SOLID(RUST, 6.9, .height = 1.6, .grain = 1.1, .vary = 0.5, .fade = -1.8));
    paint(e, box(32, 0, 31, 27), COAT(IRON, 7.6));
    paint(e, box(16, 28, 31, 27), COAT(IRON, 7));
    fit_drips(e, (Spot){0, 5}, 64, 15, COAT(RUST, 5, .fade = 0.8));
    fit_drips(e, (Spot){0, 33}, 64, 13, COAT(RUST, 4.8, .fade = 0.8));
    fit_rivets(e, grid(rivet(3, 3), 8, 8, 2, 19));
    fit_rivets(e, grid(rivet(3, 31), 8, 8, 2, 19));
    iron_foot(e);
}

static void firebrick(Easel *e) {
    paint(e, easel_whole(e), SOLID(RUST, 2));
    paint(e, box(0, 38, 64, 18), GLOW(FIRE, 1.5, .fade = 5.5, .grain = 3));
    fit_bricks(e, (Bond){8, 16, 8, 1, 6},
               SOLID(WOOD, 7, .height = 1, .grain = 1.2, .vary = 1, .chip = 1));
    fit_drips(e, (Spot){0, 8}, 64, 30, TONE(-2.6, .fade = 2.4));
    paint(e, box(0, 0, 64, 8), SOLID(IRON, 5, .height = 3, .grain = 1));
    fit_rivets(e, across(rivet(7, 3), 4, 16));
    iron_foot(e);
}

static Dab flames(Place place, Dab under) {
    (void)under;
    const double lick = noise_cloudy(place.u, place.v * 1.5 + place.time, (Lattice){10, 3, 1});
    return dab_glowing(RAMP_FIRE, fmax(1, (place.v - 0.24) * 21 + 7 * lick), 1);
}

static void furnace(Easel *e) {
    firebrick(e);
    e->clip = box(0, 0, 64, 56);
    paint(e, rounded(6, 8, 52, 80, 22), SOLID(IRON, 5.5, .height = 4, .bevel = 2, .grain = 1));
    for (int32_t i = -3; i <= 3; i++) {
        const Spot spot = towards(31, 33, i / 12.0, 23);
        fit_rivets(e, rivet(round(spot.x), round(spot.y)));
    }
    e->clip = box(0, 0, 64, 50);
    wash(e, rounded(12, 14, 40, 60, 17), flames);
    paint(e, across(disc(15, 50, 3.6), 7, 6),
          GLOW(FIRE, 4, .heart = -0.9, .vary = 1.5, .height = 1));
    paint(e, across(box(19, 13, 2, 37), 4, 8), SOLID(IRON, 1, .height = 3));
    easel_unclip(e);
    paint(e, box(8, 50, 48, 5), SOLID(IRON, 6, .height = 6, .grain = 1));
}

static void girders(Easel *e) {
    paint(e, across(box(0, 0, 4, 64), 16, 4), SOLID(IRON, 3.6, .round = 0.5, .grain = 1));
    e->clip = box(0, 0, 64, 56);
    paint(e, bar(2, 52, 62, 4, 7), SOLID(BRICK, 5, .height = 2.5, .grain = 1));
    paint(e, bar(2, 4, 62, 52, 7), SOLID(BRICK, 6, .height = 4, .grain = 1));
    easel_unclip(e);
    paint(e, rounded(23, 20, 18, 16, 3), SOLID(BRICK, 6.6, .height = 5, .grain = 1));
    fit_rivets(e, grid(rivet(26, 23), 2, 10, 2, 8));
    paint(e, box(0, 0, 64, 7), SOLID(BRICK, 6, .height = 5, .grain = 1));
    fit_rivets(e, across(rivet(11, 2), 6, 8));
    paint(e, box(-7, 0, 14, 56), SOLID(BRICK, 6.8, .height = 7, .grain = 1));
    paint(e, box(-4, 0, 8, 56), SOLID(BRICK, 5.4, .height = 5, .grain = 1));
    fit_rivets(e, down(rivet(0, 3), 7, 8));
    iron_foot(e);
}

static void boiler(Easel *e) {
    paint(e, easel_whole(e), SOLID(IRON, 2.5, .grain = 1));
    paint(e, box(-2, 0, 4, 56), SOLID(STEEL, 5, .height = 2, .round = 1));
    paint(e, box(4, 0, 56, 56), SOLID(RUST, 7.2, .height = 3, .round = 1.2, .grain = 0.6));
    fit_drips(e, (Spot){6, 10}, 52, 9, COAT(TEAL, 5.5, .wear = 0.55));
    paint(e, down(box(3, 4, 58, 6), 2, 42), SOLID(IRON, 6.8, .height = 5, .round = 1));
    fit_rivets(e, grid(rivet(7, 6), 7, 8, 2, 42));
    paint(e, disc(28, 28, 13), SOLID(BRASS, 6.5, .height = 6, .bevel = 2));
    paint(e, disc(28, 28, 9), GLOW(FIRE, 4, .heart = 0.8, .grain = 2, .height = 5));
    paint(e, across(box(23, 20, 2, 16), 3, 4), SOLID(IRON, 1, .height = 5.5));
    paint(e, rounded(46, 15, 7, 26, 2), SOLID(BRASS, 6, .height = 5));
    paint(e, box(48, 18, 3, 20), SOLID(TEAL, 2, .height = 4.5));
    paint(e, box(48, 26, 3, 12), SOLID(CYAN, 7, .height = 4.5, .round = 0.6));
    iron_foot(e);
}

static Dab hot_ore(Place place, Dab under) {
    const Tessera lump = noise_mosaic(place.u, place.v, (Lattice){11, 13, 5});
    if (lump.edge < 0.1 || lump.luck > 0.6) {
        return dab_glowing(RAMP_FIRE, 5.5 + 2 * lump.luck, under.height);
    }
    return dab_solid(RAMP_RUST, 3.5 - 4 * (lump.x + lump.y), under.height);
}

static void chute(Easel *e) {
    plates(e);
    paint(e, box(16, 26, 32, 28), SOLID(IRON, 1, .height = 2));
    wash(e, POLYGON({26, 30}, {38, 30}, {40, 39}, {50, 47}, {14, 47}, {24, 39}), hot_ore);
    paint(e, POLYGON({6, 4}, {58, 4}, {44, 26}, {20, 26}),
          SOLID(STEEL, 6.2, .height = 5, .round = 0.7, .grain = 0.9, .fade = -1));
    paint(e, box(4, 0, 56, 6), SOLID(STEEL, 5.5, .height = 7, .grain = 0.8));
    fit_rivets(e, across(rivet(7, 2), 7, 8));
    paint(e, lettering("ORE", 32, 11, 2), COAT(CERAMIC, 9.5, .wear = 0.15));
    paint(e, box(18, 25, 28, 6), SOLID(STEEL, 6, .height = 7));
    fit_hazard_stripes(e, box(18, 25, 28, 6));
    paint(e, POLYGON({10, 46}, {54, 46}, {50, 58}, {14, 58}),
          SOLID(STEEL, 4.6, .height = 6, .round = 0.6, .grain = 1));
    paint(e, box(9, 46, 46, 3), SOLID(STEEL, 6, .height = 7));
}

static void gauges(Easel *e) {
    plates(e);
    paint(e, across(box(17, 0, 4, 56), 2, 27), SOLID(BRASS, 6, .height = 3.5, .round = 1));
    paint(e, rounded(4, 7, 56, 42, 3), SOLID(OLIVE, 4, .height = 5, .grain = 0.8));
    fit_dial(e, (Spot){19, 22}, 12, 0.17, 5);
    fit_dial(e, (Spot){46, 19}, 9.5, -0.13, 5);
    fit_handwheel(e, (Spot){46, 40}, 8, 5);
    fit_lamp(e, (Spot){11, 42}, 2.5, RAMP_GREEN, 5);
    fit_lamp(e, (Spot){20, 42}, 2.5, RAMP_YELLOW, 5);
    fit_lamp(e, (Spot){29, 42}, 2.5, RAMP_RED, 5);
}

static void heat_sign(Easel *e) {
    plates(e);
    paint(e, POLYGON({32, 0}, {57, 40}, {7, 40}), SOLID(IRON, 2, .height = 3.5));
    paint(e, POLYGON({32, 5}, {52.5, 37.5}, {11.5, 37.5}),
          SOLID(YELLOW, 8.6, .height = 3.5, .grain = 0.8, .fade = -1));
    paint(e, stencil(flame_sign, 32, 18, 1.6), COAT(IRON, 0));
    paint(e, box(16, 41, 32, 14), SOLID(RED, 5.6, .height = 3.5, .grain = 0.8));
    paint(e, lettering("HOT", 32, 43, 2), COAT(CERAMIC, 10));
}

static void treadplate(Easel *e) {
    const Brush tread = TONE(0.9, .height = 0.25);
    paint(e, easel_whole(e), SOLID(IRON, 3.6));
    paint(e, box(1, 1, 62, 62), SOLID(STEEL, 4.9, .height = 0.6, .grain = 0.4));
    paint(e, hollow(box(1, 1, 62, 62), 3), COAT(RUST, 4.4, .wear = 0.6));
    paint(e, grid(bar(4, 4, 12, 12, 3), 4, 16, 4, 16), tread);
    paint(e, grid(bar(12, 20, 20, 12, 3), 3, 16, 3, 16), tread);
}

static void ember_grate(Easel *e) {
    paint(e, easel_whole(e), SOLID(IRON, 4));
    paint(e, box(0, 0, 63, 63), SOLID(STEEL, 4.2, .height = 1, .grain = 0.7));
    paint(e, grid(rounded(8, 8, 6, 20, 2), 4, 14, 2, 28),
          GLOW(FIRE, 1.8, .grain = 2.5, .heart = 1.2));
    fit_rivets(e, grid(rivet(2, 2), 2, 57, 2, 57));
}

static Dab molten(Place place, Dab under) {
    (void)under;
    const double u = place.u + 0.016 * wave(place.time + 2 * place.v);
    const double v = place.v + 0.016 * wave(place.time + 2 * place.u + 0.25);
    const Tessera raft = noise_mosaic(u, v, (Lattice){3, 3, 7});
    const double swirl = noise_cloudy(u, v, (Lattice){6, 6, 3});
    const double cooled = raft.edge + 0.2 * swirl + 0.07 * raft.luck;
    const double heat = 9 - 21 * cooled + 0.5 * wave(place.time + place.u + place.v);
    return dab_glowing(RAMP_FIRE, fmax(heat, 2.4 + 2 * swirl), 0);
}

static void lava(Easel *e) {
    wash(e, easel_whole(e), molten);
}

static void ducts(Easel *e) {
    paint(e, easel_whole(e), SOLID(IRON, 4.2, .grain = 0.5));
    paint(e, box(8, 0, 26, 64), SOLID(IRON, 6, .height = 0.8, .round = 0.35, .grain = 0.3));
    paint(e, down(box(6, 6, 30, 4), 2, 32), SOLID(IRON, 6.6, .height = 1.4, .round = 0.35));
    paint(e, down(box(14, 15, 14, 3), 3, 7), TONE(-2));
    paint(e, box(44, 0, 10, 64), SOLID(RUST, 4.4, .height = 0.6, .round = 0.35));
    paint(e, box(42, 22, 14, 4), SOLID(IRON, 5.6, .height = 1.2));
}

const MaterialRecipe foundry_recipes[MATERIAL_COUNT] = {
    [MATERIAL_PLATES] = {.recipe = plates},
    [MATERIAL_FIREBRICK] = {.recipe = firebrick},
    [MATERIAL_FURNACE] = {.recipe = furnace, .frames = 8},
    [MATERIAL_GIRDERS] = {.recipe = girders},
    [MATERIAL_BOILER] = {.recipe = boiler},
    [MATERIAL_CHUTE] = {.recipe = chute},
    [MATERIAL_GAUGES] = {.recipe = gauges},
    [MATERIAL_HEAT_SIGN] = {.recipe = heat_sign},
    [MATERIAL_TREADPLATE] = {.recipe = treadplate},
    [MATERIAL_EMBER_GRATE] = {.recipe = ember_grate},
    [MATERIAL_LAVA] = {.recipe = lava, .frames = 16},
    [MATERIAL_DUCTS] = {.recipe = ducts},
};
