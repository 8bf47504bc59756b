/* What all depths share: doors, panes and the way out. */
#include "recipes.h"

#include <glib.h>
#include <math.h>

/* Each lock has its own sign as well as its colour, for players who cannot tell colours apart. */
static void lock_sign(Easel *e, Ramp ramp, Outline sign) {
    paint(e, rounded(19, 14, 26, 26, 5), SOLID(STEEL, 7.5, .height = 4));
    paint(e, rounded(21, 16, 22, 22, 4), SOLID(IRON, 0.5, .height = 3));
    paint(e, sign, (Brush){.ramp = ramp, .shade = 8, .glows = true, .heart = 0.5, .height = 3});
    paint(e, disc(32, 26, 2.3), SOLID(IRON, -3, .height = 3));
    paint(e, box(31, 27, 2, 5), SOLID(IRON, -3, .height = 3));
}

/* The same from both sides and either way round, as it may slide either way. */
static void door_leaf(Easel *e, Ramp ramp, Ramp lights) {
    const Brush leaf = {.ramp = ramp, .shade = 6.8, .height = 2.5, .grain = 0.6, .fade = -1.8};
    paint(e, easel_whole(e), SOLID(IRON, 1.5));
    paint(e, box(1, 5, 62, 54), leaf);
    paint(e, across(box(1, 5, 4, 54), 2, 58), SOLID(STEEL, 4.5, .height = 3.5, .round = 0.6));
    paint(e,
          POLYGON({17, 10}, {47, 10}, {51, 14}, {51, 39}, {47, 43}, {17, 43}, {13, 39}, {13, 14}),
          TONE(-1, .height = -1.4));
    paint(e, across(rounded(6, 12, 6, 28, 2), 2, 46), SOLID(IRON, 0, .height = 2));
    paint(e, across(rounded(7, 13, 4, 26, 1), 2, 46),
          (Brush){.ramp = lights, .shade = 7, .glows = true, .heart = 1.3, .height = 2});
    paint(e, box(5, 47, 54, 10), SOLID(STEEL, 5, .height = 3.5));
    fit_hazard_stripes(e, box(5, 47, 54, 10));
    paint(e, bar(0, 2, 64, 2, 3), SOLID(STEEL, 6, .height = 3, .round = 0.8));
    paint(e, across(disc(14, 4, 3.6), 2, 36), SOLID(BRASS, 7, .height = 4.5, .round = 0.6));
    paint(e, across(rivet(13, 3), 2, 36), TONE(-5));
    paint(e, box(0, 60, 64, 4), SOLID(STEEL, 3.5, .height = 1.5));
}

static void door(Easel *e) {
    door_leaf(e, RAMP_CERAMIC, RAMP_GREEN);
    paint(e, rounded(18, 13, 28, 13, 4), SOLID(STEEL, 4, .height = 3));
    e->clip = rounded(20, 15, 24, 9, 3);
    paint(e, e->clip, GLOW(CYAN, 3.6, .fade = 2.5, .height = 2));
    paint(e, across(bar(23, 25, 31, 14, 2.5), 2, 5), TONE(2.4));
    easel_unclip(e);
    paint(e, POLYGON({18, 35}, {26, 29}, {26, 41}), COAT(STEEL, 2));
    paint(e, POLYGON({46, 35}, {38, 29}, {38, 41}), COAT(STEEL, 2));
    fit_lamp(e, (Spot){32, 35}, 2.6, RAMP_GREEN, 1);
}

static void door_red(Easel *e) {
    door_leaf(e, RAMP_RED, RAMP_RED);
    lock_sign(e, RAMP_RED, POLYGON({32, 16}, {42, 35}, {22, 35}));
}

static void door_blue(Easel *e) {
    door_leaf(e, RAMP_BLUE, RAMP_BLUE);
    lock_sign(e, RAMP_BLUE, disc(32, 27, 9));
}

static void door_yellow(Easel *e) {
    door_leaf(e, RAMP_YELLOW, RAMP_YELLOW);
    lock_sign(e, RAMP_YELLOW, box(24, 19, 16, 16));
}

static void door_frame(Easel *e) {
    paint(e, easel_whole(e), SOLID(IRON, 1));
    paint(e, across(box(0, 0, 27, 64), 2, 37), SOLID(STEEL, 5.4, .height = 2, .grain = 0.7));
    paint(e, across(box(23, 0, 4, 64), 2, 14), SOLID(STEEL, 7.5, .height = 3, .round = 0.7));
    fit_hazard_stripes(e, box(0, 0, 6, 56));
    fit_hazard_stripes(e, box(58, 0, 6, 56));
    paint(e, across(rounded(11, 12, 7, 30, 3), 2, 35), SOLID(IRON, 2, .height = 1));
    paint(e, across(rounded(13, 14, 3, 26, 1), 2, 35), GLOW(ORANGE, 9, .heart = 1, .height = 1));
    fit_rivets(e, grid(rivet(13, 5), 2, 36, 2, 43));
    fit_skirting(e, 56, SOLID(STEEL, 3.5));
}

static void grate(Easel *e) {
    paint(e, across(box(6, 0, 4, 64), 5, 12), SOLID(STEEL, 6.4, .height = 1, .round = 1));
    paint(e, down(box(0, 0, 64, 6), 2, 28), SOLID(STEEL, 5, .height = 2.5, .grain = 1));
    paint(e, box(-2, 0, 4, 64), SOLID(STEEL, 5, .height = 2.5, .grain = 1));
    fit_rivets(e, grid(rivet(7, 2), 5, 12, 2, 28));
    fit_skirting(e, 56, SOLID(STEEL, 4));
    paint(e, box(0, 28, 64, 36), COAT(RUST, 5.5, .wear = 0.6));
}

static void window(Easel *e) {
    paint(e, easel_whole(e), SOLID(CERAMIC, 8, .height = 2, .fade = -1.6, .grain = 0.3));
    paint(e, rounded(2, 4, 60, 42, 6), SOLID(STEEL, 4, .height = 1));
    paint(e, rounded(4, 6, 56, 38, 5), CUT);
    paint(e, bar(8, 20, 18, 10, 2), SOLID(CYAN, 10));
    paint(e, bar(48, 40, 56, 32, 2), SOLID(CYAN, 9));
    paint(e, box(0, 49, 64, 4), COAT(CYAN, 4.6));
    fit_skirting(e, 56, SOLID(STEEL, 3.6));
}

static void fence(Easel *e) {
    e->clip = box(0, 4, 64, 52);
    paint(e, across(bar(-64, 0, 0, 64, 2.4), 8, 16), SOLID(IRON, 7.5, .grain = 1));
    paint(e, across(bar(0, 0, -64, 64, 2.4), 8, 16), SOLID(IRON, 9, .grain = 1));
    easel_unclip(e);
    paint(e, box(0, 0, 64, 56), COAT(RUST, 5.5, .wear = 0.55));
    paint(e, bar(0, 2, 64, 2, 4), SOLID(YELLOW, 6, .height = 1, .round = 0.8, .grain = 1));
    paint(e, box(-3, 0, 6, 64), SOLID(YELLOW, 6, .height = 2, .round = 0.8, .grain = 1));
    fit_skirting(e, 56, SOLID(IRON, 4.4));
}

static void exit_pad(Easel *e) {
    paint(e, easel_whole(e), SOLID(STEEL, 4.5, .height = 1));
    paint(e, hollow(box(2, 2, 60, 60), 3), GLOW(GREEN, 8, .height = 1));
    paint(e, box(16, 0, 32, 64), SOLID(STEEL, 4.5, .height = 1));
    paint(e, box(0, 16, 64, 32), SOLID(STEEL, 4.5, .height = 1));
    paint(e, disc(32, 32, 25), SOLID(STEEL, 7, .height = 2));
    paint(e, disc(32, 32, 22), GLOW(GREEN, 2.5, .height = 1));
    for (int32_t ring = 0; ring < 4; ring++) {
        paint(e, hollow(disc(32, 32, 21 - 5.5 * ring), 3.5),
              GLOW(GREEN, 7.5 + 2.5 * wave(e->time - ring / 4.0), .height = 1));
    }
}

static void open_sky(Easel *e) {
    paint(e, easel_whole(e), CUT);
}

const MaterialRecipe passage_recipes[MATERIAL_COUNT] = {
    [MATERIAL_DOOR] = {.recipe = door},
    [MATERIAL_DOOR_RED] = {.recipe = door_red},
    [MATERIAL_DOOR_BLUE] = {.recipe = door_blue},
    [MATERIAL_DOOR_YELLOW] = {.recipe = door_yellow},
    [MATERIAL_DOOR_FRAME] = {.recipe = door_frame},
    [MATERIAL_GRATE] = {.recipe = grate},
    [MATERIAL_WINDOW] = {.recipe = window},
    [MATERIAL_FENCE] = {.recipe = fence},
    [MATERIAL_EXIT_PAD] = {.recipe = exit_pad, .frames = 8},
    [MATERIAL_SKY] = {.recipe = open_sky},
};
