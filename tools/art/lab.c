/* The control rooms: white, steel and cyan. */
#include "recipes.h"

#include <glib.h>
#include <math.h>

static void rubber_foot(Easel *e) {
    fit_skirting(e, 56, SOLID(STEEL, 3.6));
}

static void tiles(Easel *e) {
    paint(e, easel_whole(e), SOLID(CERAMIC, 6.9));
    paint(e, grid(box(0, 0, 7, 7), 8, 8, 4, 8), SOLID(CERAMIC, 8.4, .height = 0.6, .vary = 0.6));
    paint(e, box(0, 32, 64, 24), SOLID(CYAN, 3.7));
    paint(e, across(box(0, 32, 15, 3), 4, 16), SOLID(STEEL, 3.7, .height = 1));
    paint(e, grid(box(0, 36, 15, 9), 4, 16, 2, 10), SOLID(CYAN, 5.9, .height = 0.8, .vary = 0.6));
    fit_crack(e, (Spot){41, 8}, 13);
    rubber_foot(e);
}

static void panel_wall(Easel *e) {
    paint(e, easel_whole(e), SOLID(STEEL, 3.6));
    paint(e, box(0, 0, 64, 7), SOLID(STEEL, 6.1, .height = 2));
    paint(e, rounded(8, 2, 48, 3, 1), GLOW(CYAN, 8.5, .heart = 1.4, .height = 2));
    paint(e, rounded(1, 8, 62, 47, 2),
          SOLID(CERAMIC, 8.8, .height = 1.2, .fade = -1.8, .grain = 0.3));
}

static void panels(Easel *e) {
    panel_wall(e);
    paint(e, box(31, 8, 2, 47), SOLID(STEEL, 3));
    paint(e, box(0, 40, 64, 1), SOLID(STEEL, 4));
    paint(e, across(rounded(6, 13, 20, 22, 3), 2, 32), TONE(-0.8, .height = -0.9));
    fit_louvres(e, (Spot){6, 44}, 20, 2, RAMP_STEEL);
    paint(e, box(38, 45, 10, 4), COAT(ORANGE, 6));
    paint(e, across(box(51, 45, 2, 4), 2, 4), COAT(STEEL, 4));
    rubber_foot(e);
}

static void lab_stripe(Easel *e) {
    panel_wall(e);
    paint(e, box(0, 26, 64, 12), COAT(CYAN, 4.6));
    paint(e, box(0, 40, 64, 3), COAT(ORANGE, 6.2));
    paint(e, across(POLYGON({20, 28}, {24, 28}, {28, 32}, {24, 36}, {20, 36}, {24, 32}), 3, 8),
          COAT(CERAMIC, 10));
    paint(e, grid(rivet(4, 11), 2, 54, 2, 39), TONE(-2.5));
    rubber_foot(e);
}

static void lab_sign(Easel *e) {
    panel_wall(e);
    paint(e, rounded(13, 11, 38, 42, 3), SOLID(YELLOW, 8.4, .height = 2.6, .fade = -1));
    e->clip = hollow(disc(32, 26, 13), 9);
    for (int32_t i = 0; i < 3; i++) {
        const double turn = (i + 0.25) / 3;
        paint(e, POLYGON({32, 26}, towards(32, 26, turn, 20), towards(32, 26, turn + 1.0 / 6, 20)),
              COAT(IRON, 0));
    }
    easel_unclip(e);
    paint(e, disc(32, 26, 2.6), COAT(IRON, 0));
    paint(e, box(15, 42, 34, 9), COAT(IRON, 1));
    paint(e, lettering("DANGER", 32, 44, 1), SOLID(YELLOW, 10, .height = 2.6));
    rubber_foot(e);
}

static void monitor(Easel *e, Outline glass, Ramp ramp) {
    easel_unclip(e);
    paint(e, glass, (Brush){.ramp = ramp, .shade = 1.3, .glows = true, .heart = 0.2, .height = 1});
    e->clip = glass;
}

static void screens(Easel *e) {
    paint(e, easel_whole(e), SOLID(STEEL, 2));
    paint(e, grid(rounded(1, 1, 30, 20, 2), 2, 32, 2, 21), SOLID(CERAMIC, 6.6, .height = 2));
    monitor(e, rounded(3, 3, 26, 16, 2), RAMP_GREEN);
    for (int32_t x = 3; x < 29; x++) {
        paint(e, box(x, round(10 + 5 * wave(x / 16.0 + e->time)), 1, 2),
              GLOW(GREEN, 9, .height = 1));
    }
    monitor(e, rounded(35, 3, 26, 16, 2), RAMP_CYAN);
    for (int32_t i = 0; i < 6; i++) {
        const double level = round(7 + i + 3 * wave(e->time + noise_hash(i, 0, 0)));
        paint(e, box(37 + 4 * i, 20 - level, 3, level - 2),
              GLOW(CYAN, 10, .fade = -4, .height = 1));
    }
    monitor(e, rounded(3, 24, 26, 16, 2), RAMP_BLUE);
    for (int32_t i = 0; i < 5; i++) {
        const int32_t line = (i + (int32_t)(e->time * 8)) % 8;
        paint(e, box(5, 26 + 3 * i, round(14 + 8 * noise_hash(line, 0, 1)), 1),
              GLOW(BLUE, 10, .height = 1));
    }
    monitor(e, rounded(35, 24, 26, 16, 2), RAMP_RED);
    paint(e, lettering("FAULT", 48, 30, 1), GLOW(RED, e->time < 0.5 ? 10 : 7, .height = 1));
    paint(e, hollow(box(36, 27, 24, 11), 1), GLOW(RED, e->time < 0.5 ? 7 : 3, .height = 1));
    easel_unclip(e);
    paint(e, box(0, 43, 64, 13), SOLID(CERAMIC, 7.4, .height = 4, .fade = 1));
    paint(e, box(4, 45, 37, 9), SOLID(STEEL, 2, .height = 3.5));
    paint(e, grid(box(5, 46, 3, 3), 9, 4, 2, 4), SOLID(STEEL, 7, .height = 4, .vary = 1));
    fit_lamp(e, (Spot){48, 49}, 2.2, RAMP_GREEN, 4);
    fit_lamp(e, (Spot){57, 49}, 2.2, RAMP_ORANGE, 4);
    rubber_foot(e);
}

static void servers(Easel *e) {
    static const Ramp colours[] = {RAMP_GREEN, RAMP_CYAN, RAMP_GREEN, RAMP_ORANGE, RAMP_RED};
    paint(e, easel_whole(e), SOLID(STEEL, 1));
    paint(e, across(hollow(box(0, 0, 31, 58), 3), 2, 32), SOLID(CERAMIC, 6, .height = 3));
    paint(e, grid(box(4, 4, 23, 7), 2, 32, 6, 8), SOLID(STEEL, 3.8, .height = 1.5, .vary = 0.8));
    paint(e, down(box(6, 7, 7, 1), 6, 8), SOLID(STEEL, 0.5, .height = 1.5));
    for (int32_t i = 0; i < 36; i++) {
        const int32_t rack = i / 18;
        const int32_t shelf = i / 3 % 6;
        const bool lit = wave(e->time + noise_hash(i, 0, 2)) > -0.3;
        paint(e, box(14 + rack * 32 + i % 3 * 4, 6 + shelf * 8, 2, 2),
              (Brush){.ramp = colours[i * 7 / 4 % 5],
                      .shade = lit ? 9 : 2,
                      .glows = true,
                      .height = 1.5});
    }
    paint(e, box(36, 4, 23, 15), SOLID(STEEL, 2, .height = 1.5));
    for (int32_t reel = 0; reel < 2; reel++) {
        const double x = 42 + 11 * reel;
        paint(e, disc(x, 11, 5.2), SOLID(CERAMIC, 8, .height = 2.5));
        paint(e, spoke(x, 11, e->time + reel * 0.3, 4.4, 2), COAT(STEEL, 1));
        paint(e, spoke(x, 11, e->time + reel * 0.3 + 0.5, 4.4, 2), COAT(STEEL, 1));
    }
    rubber_foot(e);
}

static void tank(Easel *e) {
    paint(e, across(box(0, 0, 8, 64), 8, 8), SOLID(STEEL, 4, .round = 0.4));
    paint(e, box(-3, 0, 6, 56), SOLID(CERAMIC, 7, .height = 2, .round = 0.9));
    e->clip = box(10, 8, 44, 40);
    paint(e, e->clip, GLOW(GREEN, 5.6, .height = 3, .round = 0.7, .fade = 1.6, .grain = 0.5));
    paint(e, box(10, 8, 44, 5), GLOW(TEAL, 3, .height = 3, .round = 0.7));
    paint(e, box(10, 13, 44, 1), GLOW(GREEN, 10, .height = 3));
    paint(e, box(30, 8, 4, 40), GLOW(GREEN, 2, .height = 3));
    paint(e, down(bar(23, 19, 41, 22, 3), 4, 7), GLOW(GREEN, 4, .height = 3));
    paint(e, down(bar(22, 19, 42, 15.5, 3.6), 5, 7), GLOW(GREEN, 2.4, .height = 3, .round = 0.6));
    e->clip = box(10, 14, 44, 34);
    for (int32_t i = 0; i < 9; i++) {
        const double risen = fmod(e->time + i * 0.382, 1);
        paint(e, disc(14 + i * 4.5 + wave(2 * risen), 49 - 37 * risen, 1.1 + i % 3 * 0.4),
              GLOW(GREEN, 10, .height = 3));
    }
    easel_unclip(e);
    paint(e, box(15, 10, 2, 34), TONE(2.5, .fade = -1.5));
    paint(e, down(box(8, 0, 48, 8), 2, 48), SOLID(CERAMIC, 7.4, .height = 5, .round = 1));
    paint(e, across(box(26, 51, 2, 2), 4, 4), GLOW(CYAN, 9, .height = 5));
    rubber_foot(e);
}

static void lockers(Easel *e) {
    paint(e, easel_whole(e), SOLID(STEEL, 2.5));
    paint(e, box(0, 0, 64, 5), SOLID(CERAMIC, 7, .height = 3));
    paint(e, across(box(1, 6, 14, 49), 4, 16),
          SOLID(CYAN, 5.4, .height = 1.4, .vary = 0.6, .grain = 0.4, .fade = -1));
    paint(e, box(33, 6, 14, 49), COAT(ORANGE, 7));
    for (int32_t x = 0; x < 64; x += 16) {
        const Ramp ramp = x == 32 ? RAMP_ORANGE : RAMP_CYAN;
        fit_louvres(e, (Spot){x + 4, 10}, 8, 3, ramp);
        fit_louvres(e, (Spot){x + 4, 45}, 8, 2, ramp);
    }
    paint(e, across(box(4, 24, 5, 3), 4, 16), COAT(CERAMIC, 10));
    paint(e, across(box(11, 29, 2, 8), 4, 16), SOLID(STEEL, 9, .height = 3));
    rubber_foot(e);
}

static void chequer(Easel *e) {
    const Brush pale = SOLID(STEEL, 7, .height = 0.4, .grain = 0.55);
    paint(e, easel_whole(e), SOLID(STEEL, 5, .grain = 0.55));
    paint(e, box(0, 0, 32, 32), pale);
    paint(e, box(32, 32, 32, 32), pale);
}

static void lino(Easel *e) {
    paint(e, easel_whole(e), SOLID(TEAL, 3.8));
    paint(e, box(1, 1, 62, 62), SOLID(TEAL, 5, .height = 0.5, .grain = 0.5));
    paint(e, rounded(10, 10, 44, 44, 6), TONE(0.9));
    paint(e, POLYGON({0, -7}, {7, 0}, {0, 7}, {-7, 0}), SOLID(TEAL, 7, .height = 0.5));
}

static Dab ripples(Place place, Dab under) {
    (void)under;
    const double u = place.u + 0.025 * wave(place.time + 2 * place.v);
    const double v = place.v + 0.025 * wave(place.time + 3 * place.u);
    const Tessera swell = noise_mosaic(u, v, (Lattice){4, 4, 11});
    const double crest = fmax(1 - swell.edge * 5, 0);
    return dab_glowing(RAMP_CYAN, 4.4 + 3.6 * crest * crest + 1.4 * hypot(swell.x, swell.y), 0);
}

static void coolant(Easel *e) {
    wash(e, easel_whole(e), ripples);
}

static void ceiling_tiles(Easel *e) {
    paint(e, easel_whole(e), SOLID(STEEL, 4.8));
    paint(e, grid(box(1, 1, 30, 30), 2, 32, 2, 32), SOLID(CERAMIC, 5, .height = 0.5, .grain = 0.4));
    paint(e, grid(box(7, 7, 2, 2), 8, 8, 8, 8), TONE(-0.7));
}

static void light_panel(Easel *e) {
    ceiling_tiles(e);
    paint(e, rounded(10, 10, 44, 44, 3), SOLID(STEEL, 6, .height = 2));
    paint(e, across(rounded(13, 13, 12, 38, 1), 3, 13),
          GLOW(CERAMIC, 8.4, .heart = 0.7, .height = 2));
}

const MaterialRecipe lab_recipes[MATERIAL_COUNT] = {
    [MATERIAL_TILES] = {.recipe = tiles},
    [MATERIAL_PANELS] = {.recipe = panels},
    [MATERIAL_SCREENS] = {.recipe = screens, .frames = 8},
    [MATERIAL_SERVERS] = {.recipe = servers, .frames = 8},
    [MATERIAL_TANK] = {.recipe = tank, .frames = 16},
    [MATERIAL_LAB_STRIPE] = {.recipe = lab_stripe},
    [MATERIAL_LOCKERS] = {.recipe = lockers},
    [MATERIAL_LAB_SIGN] = {.recipe = lab_sign},
    [MATERIAL_CHEQUER] = {.recipe = chequer},
    [MATERIAL_LINO] = {.recipe = lino},
    [MATERIAL_COOLANT] = {.recipe = coolant, .frames = 16},
    [MATERIAL_CEILING_TILES] = {.recipe = ceiling_tiles},
    [MATERIAL_LIGHT_PANEL] = {.recipe = light_panel},
};
