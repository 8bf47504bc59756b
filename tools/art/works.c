/* The pump halls: concrete, brick and green paint. */
#include "recipes.h"

#include <glib.h>
#include <math.h>

static void plinth(Easel *e) {
    fit_skirting(e, 56, SOLID(CONCRETE, 4));
}

static void concrete(Easel *e) {
    paint(e, easel_whole(e), SOLID(CONCRETE, 4));
    paint(e, box(1, 6, 62, 50),
          SOLID(CONCRETE, 8.2, .height = 1, .grain = 1, .chip = 0.7, .fade = -1));
    paint(e, box(0, 0, 64, 6), SOLID(CONCRETE, 6.5, .height = 3, .grain = 1, .chip = 0.5));
    fit_drips(e, (Spot){0, 6}, 64, 16, TONE(-1.1, .fade = 0.9));
    paint(e, box(0, 38, 64, 18), COAT(TEAL, 5.2, .wear = 0.08));
    paint(e, box(0, 35, 64, 2), COAT(BRASS, 7, .wear = 0.2));
    paint(e, across(disc(12, 16, 2), 2, 40), SOLID(CONCRETE, 5, .height = -0.6));
    fit_drips(e, (Spot){11, 18}, 2, 22, COAT(WOOD, 5.6, .fade = 1.5));
    fit_crack(e, (Spot){36, 8}, 15);
    plinth(e);
}

static void brick(Easel *e) {
    paint(e, easel_whole(e), SOLID(CONCRETE, 4.2, .grain = 1));
    fit_bricks(e, (Bond){0, 16, 8, 1, 7},
               SOLID(BRICK, 6.8, .height = 0.9, .grain = 1.2, .vary = 1.1, .chip = 0.9));
    paint(e, grid(box(8, 8, 15, 7), 2, 32, 1, 0), COAT(RUST, 6.3, .vary = 1));
    paint(e, box(16, 32, 15, 7), COAT(WOOD, 5.5));
    paint(e, box(48, 16, 15, 7), TONE(-1.2));
    fit_drips(e, (Spot){0, 0}, 64, 18, TONE(-1.2, .fade = 1));
    plinth(e);
}

static void blocks(Easel *e) {
    paint(e, easel_whole(e), SOLID(STEEL, 2.6));
    fit_bricks(
        e, (Bond){0, 32, 14, 1, 4},
        SOLID(CERAMIC, 5.2, .height = 1.8, .bevel = 2, .grain = 1.3, .vary = 0.8, .chip = 1.1));
    fit_crack(e, (Spot){24, 15}, 11);
    fit_crack(e, (Spot){44, 29}, 10);
    paint(e, box(0, 46, 64, 10), COAT(OLIVE, 6.8, .wear = 0.55));
    fit_drips(e, (Spot){4, 13}, 12, 12, COAT(OLIVE, 6.4, .fade = 1.5));
    plinth(e);
}

static void pipes(Easel *e) {
    paint(e, easel_whole(e), SOLID(CONCRETE, 2));
    paint(e, across(box(0, 0, 31, 56), 2, 32), SOLID(CONCRETE, 4.4, .height = 1, .grain = 1));
    paint(e, across(box(6, 0, 4, 56), 2, 48), SOLID(STEEL, 4, .height = 2));
    paint(e, down(bar(0, 6, 64, 6, 4), 2, 6), SOLID(RUST, 7.5, .height = 4, .round = 0.8));
    paint(e, across(box(6, 3, 4, 12), 2, 48), SOLID(STEEL, 6, .height = 5));
    paint(e, box(28, 30, 8, 22), SOLID(TEAL, 5.5, .height = 4, .round = 1));
    paint(e, bar(0, 28, 64, 28, 18), SOLID(TEAL, 6.6, .height = 6, .round = 1.2, .grain = 0.6));
    paint(e, box(0, 27, 64, 10), COAT(RUST, 6.5, .wear = 0.78));
    paint(e, across(bar(12, 28, 15, 28, 22), 2, 4), SOLID(STEEL, 6.5, .height = 8, .round = 1));
    fit_rivets(e, down(rivet(19, 21), 3, 6));
    paint(e, bar(0, 48, 64, 48, 8), SOLID(STEEL, 7, .height = 5, .round = 1.2));
    paint(e, across(bar(25, 48, 28, 48, 10), 2, 11), SOLID(BRASS, 7, .height = 6, .round = 1));
    fit_handwheel(e, (Spot){44, 28}, 10, 7);
    plinth(e);
}

static void hazard(Easel *e) {
    paint(e, easel_whole(e), SOLID(STEEL, 2));
    paint(e, box(0, 0, 63, 34), SOLID(STEEL, 6.8, .height = 1.2, .grain = 0.8, .fade = -1.2));
    fit_rivets(e, grid(rivet(3, 3), 2, 55, 2, 26));
    paint(e, lettering("KEEP", 32, 5, 2), COAT(CERAMIC, 10, .wear = 0.12));
    paint(e, lettering("CLEAR", 32, 18, 2), COAT(CERAMIC, 10, .wear = 0.12));
    paint(e, box(0, 35, 64, 21), SOLID(STEEL, 6, .height = 2.5));
    fit_hazard_stripes(e, box(0, 37, 64, 17));
    plinth(e);
}

static void fan(Easel *e) {
    enum { BLADES = 4 };
    concrete(e);
    paint(e, rounded(6, 4, 52, 52, 3), SOLID(STEEL, 5, .height = 5, .grain = 0.8, .fade = -1));
    fit_rivets(e, grid(rivet(9, 7), 2, 44, 2, 44));
    paint(e, disc(32, 30, 24), SOLID(STEEL, 7.5, .height = 6));
    paint(e, disc(32, 30, 22), GLOW(RUST, 0.4, .heart = 0.16, .height = 2));
    e->clip = disc(32, 30, 20.5);
    for (int32_t i = 0; i < BLADES; i++) {
        const double turn = (i + e->time) / BLADES;

        paint(e, POLYGON({32, 30}, towards(32, 30, turn, 24), towards(32, 30, turn + 0.13, 24)),
              SOLID(STEEL, 6, .height = 3));
        paint(e, spoke(32, 30, turn + 0.13, 24, 3.5), SOLID(STEEL, 8, .height = 3.6));
    }
    easel_unclip(e);
    paint(e, hollow(disc(32, 30, 15), 1.4), SOLID(IRON, 3, .height = 4));
    paint(e, bar(9, 30, 55, 30, 2), SOLID(IRON, 3, .height = 4));
    paint(e, disc(32, 30, 6), SOLID(ORANGE, 6, .height = 6, .round = 1));
}

static void fuse_box(Easel *e) {
    concrete(e);
    paint(e, across(box(18, 0, 4, 14), 3, 8), SOLID(STEEL, 6, .height = 4, .round = 1));
    paint(e, box(44, 46, 6, 12), SOLID(IRON, 5, .height = 4, .round = 1));
    paint(e, box(10, 12, 44, 38), SOLID(OLIVE, 5, .height = 5, .grain = 0.6));
    paint(e, box(12, 14, 25, 34), SOLID(OLIVE, 7.3, .height = 6, .grain = 0.7, .fade = -1));
    paint(e, POLYGON({24.5, 15}, {36, 36}, {13, 36}), COAT(IRON, 1));
    paint(e, POLYGON({24.5, 18}, {34, 35}, {15, 35}), SOLID(YELLOW, 8.5, .height = 6));
    paint(e, stencil(lightning_sign, 25, 24, 1), COAT(IRON, -1));
    fit_louvres(e, (Spot){16, 39}, 17, 2, RAMP_OLIVE);
    fit_lamp(e, (Spot){42, 18}, 2, RAMP_GREEN, 5);
    fit_lamp(e, (Spot){49, 18}, 2, RAMP_RED, 5);
    paint(e, box(43, 25, 5, 21), SOLID(IRON, 2, .height = 4));
    paint(e, box(44, 29, 3, 9), SOLID(STEEL, 8, .height = 6));
    paint(e, rounded(40, 26, 11, 5, 2), SOLID(RED, 6.5, .height = 7));
}

static void poster(Easel *e) {
    brick(e);
    paint(e, box(14, 5, 36, 47), SOLID(WOOD, 10.4, .height = 2, .grain = 0.6, .chip = 0.6));
    paint(e, box(16, 14, 32, 29), SOLID(TEAL, 4, .height = 2, .fade = 2));
    e->clip = box(16, 14, 32, 29);
    paint(e, disc(32, 29, 14), SOLID(TEAL, 7, .height = 2));
    paint(e, rounded(19, 37, 26, 14, 6), SOLID(BLUE, 4, .height = 2));
    paint(e, rounded(26, 23, 12, 15, 5), SOLID(BRICK, 10.4, .height = 2));
    paint(e, box(26, 28, 12, 2), TONE(-2.5));
    paint(e, across(box(28, 30, 2, 2), 2, 6), SOLID(IRON, 1, .height = 2));
    paint(e, box(30, 34, 4, 1), SOLID(BRICK, 5, .height = 2));
    e->clip = box(16, 14, 32, 14);
    paint(e, disc(32, 26, 8.5), SOLID(YELLOW, 9, .height = 2, .round = 0.6));
    paint(e, box(21, 26, 22, 2), SOLID(YELLOW, 9, .height = 2));
    easel_unclip(e);
    paint(e, lettering("SAFETY", 32, 7, 1), COAT(RED, 3));
    paint(e, lettering("FIRST", 32, 45, 1), COAT(RED, 3));
    paint(e, POLYGON({50, 45}, {43, 52}, {44, 46}), SOLID(WOOD, 8, .height = 3));
    paint(e, POLYGON({50, 45}, {50, 52}, {43, 52}), SOLID(BRICK, 4.5, .height = 1));
}

static void exit_sign(Easel *e) {
    concrete(e);
    paint(e, rounded(5, 8, 54, 24, 2), SOLID(IRON, 4, .height = 4));
    paint(e, box(7, 10, 50, 20), GLOW(GREEN, 3.6, .heart = 0.25, .height = 3));
    paint(e, lettering("EXIT", 32, 12, 3), GLOW(GREEN, 11, .height = 3, .fade = -1.5));
    paint(e, POLYGON({27, 39}, {37, 39}, {37, 45}, {43, 45}, {32, 55}, {21, 45}, {27, 45}),
          COAT(CERAMIC, 10));
}

static void slabs(Easel *e) {
    paint(e, easel_whole(e), SOLID(IRON, 5.4));
    paint(e, grid(box(1, 1, 30, 30), 2, 32, 2, 32),
          SOLID(IRON, 7, .height = 0.5, .grain = 0.7, .chip = 0.9));
    paint(e, box(1, 1, 30, 30), TONE(0.9));
    paint(e, box(33, 33, 30, 30), TONE(0.9));
    fit_crack(e, (Spot){8, 33}, 12);
}

static void drain(Easel *e) {
    slabs(e);
    paint(e, disc(32, 32, 27), TONE(0, .heart = -0.16, .chip = 4));
    paint(e, disc(32, 32, 19), SOLID(STEEL, 5, .height = 1.2, .grain = 1));
    paint(e, hollow(disc(32, 32, 17), 1), TONE(-2.5));
    e->clip = disc(32, 32, 14);
    paint(e, across(box(18, 16, 3, 32), 5, 6), SOLID(TEAL, 1));
    paint(e, box(16, 31, 32, 2), SOLID(STEEL, 5, .height = 1.2));
    e->clip = hollow(disc(32, 32, 19), 5);
    paint(e, easel_whole(e), COAT(RUST, 5, .wear = 0.5));
}

static Dab cobblestones(Place place, Dab under) {
    (void)under;
    const Tessera stone = noise_mosaic(place.u, place.v, (Lattice){4, 4, 2});
    const double mottle = noise_cloudy(place.u, place.v, (Lattice){8, 8, 0});
    if (stone.edge < 0.06) {
        return dab_solid(mottle > 0.1 ? RAMP_OLIVE : RAMP_CONCRETE, 3.8, 0);
    }
    return dab_solid(RAMP_CONCRETE, 5.5 + 0.7 * stone.luck + 0.6 * mottle,
                     2.6 * sqrt(fmin(stone.edge, 0.3)));
}

static void cobbles(Easel *e) {
    wash(e, easel_whole(e), cobblestones);
}

static void beams(Easel *e) {
    paint(e, easel_whole(e), SOLID(STEEL, 5.2, .height = 1.2, .grain = 0.5));
    paint(e, across(box(4, 10, 24, 44), 2, 32), SOLID(STEEL, 4.1, .grain = 0.6));
    paint(e, box(0, -6, 64, 12), SOLID(TEAL, 5, .height = 2.4, .grain = 0.6));
    paint(e, across(rivet(3, -1), 8, 8), TONE(1.2));
}

const MaterialRecipe works_recipes[MATERIAL_COUNT] = {
    [MATERIAL_CONCRETE] = {.recipe = concrete},   [MATERIAL_BRICK] = {.recipe = brick},
    [MATERIAL_BLOCKS] = {.recipe = blocks},       [MATERIAL_PIPES] = {.recipe = pipes},
    [MATERIAL_HAZARD] = {.recipe = hazard},       [MATERIAL_FAN] = {.recipe = fan, .frames = 4},
    [MATERIAL_FUSE_BOX] = {.recipe = fuse_box},   [MATERIAL_POSTER] = {.recipe = poster},
    [MATERIAL_EXIT_SIGN] = {.recipe = exit_sign}, [MATERIAL_SLABS] = {.recipe = slabs},
    [MATERIAL_DRAIN] = {.recipe = drain},         [MATERIAL_COBBLES] = {.recipe = cobbles},
    [MATERIAL_BEAMS] = {.recipe = beams},
};
