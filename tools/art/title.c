#include "title.h"

#include "landscape.h"

#include <math.h>

enum { LOGO_WIDTH = 168, LOGO_HEIGHT = 44, LOGO_TOP = 11, LOGO_SCALE = 3 };
enum { TITLE_WIDTH = 240, TITLE_HEIGHT = 160, HORIZON = 108, VANISHING_X = 142 };

/* clang-format off */
static const char *const grid_word[] = {
    "J######.######L.##.######L",
    "#######.#######.##.#######",
    "##......##...##.##.##..7##",
    "##......##...##.##.##...##",
    "##.####.######P.##.##...##",
    "##.7###.#####L..##.##...##",
    "##...##.##.7##L.##.##..J##",
    "#######.##..7##.##.#######",
    "7######.##...##.##.######P",
    NULL};

static const char *const fire_word[] = {
    "#######.##.######L.#######",
    "######P.##.#######.######P",
    "##......##.##...##.##.....",
    "##......##.##...##.#####..",
    "######..##.######P.####P..",
    "#####P..##.#####L..##.....",
    "##......##.##.7##L.##.....",
    "##......##.##..7##.######L",
    "#P......##.##...##.#######",
    NULL};
/* clang-format on */

static Dab logo_flames(Place place, Dab under) {
    const double lick = noise_cloudy(place.u + 0.1 * place.v, place.v, (Lattice){26, 2, 5});
    const double ends = fmin(fmin(place.x - 85, LOGO_WIDTH - 3 - place.x), 6) - 6;
    const double heat = 0.62 * place.y - 1.2 + 6 * lick + 0.8 * ends;
    return heat < 2 ? under : dab_solid(RAMP_FIRE, fmin(heat + 1.5, 8), 0);
}

/* The letters stand out of the page on dark sides, with a black line all round. */
static void logo_word(Easel *e, const char *const *word, double x, Ramp side) {
    paint(e, grid(stencil(word, x - 1, LOGO_TOP - 1, LOGO_SCALE), 4, 1, 6, 1), SOLID(IRON, 0));
    paint(e, grid(stencil(word, x, LOGO_TOP + 1, LOGO_SCALE), 2, 1, 3, 1),
          (Brush){.ramp = side, .shade = 3.6});
    e->clip = stencil(word, x, LOGO_TOP, LOGO_SCALE);
}

static void logo(Easel *e) {
    wash(e, box(84, 0, 84, LOGO_TOP + 2), logo_flames);
    logo_word(e, grid_word, 42, RAMP_STEEL);
    paint(e, box(0, LOGO_TOP, 84, 14), SOLID(STEEL, 7, .fade = 4.5, .height = 1.5));
    paint(e, box(0, LOGO_TOP + 14, 84, 13), SOLID(STEEL, 4.6, .fade = 4.5, .height = 1.5));
    easel_unclip(e);
    logo_word(e, fire_word, 124, RAMP_RED);
    paint(e, box(84, LOGO_TOP, 84, 27), SOLID(FIRE, 10.6, .fade = -5.4, .height = 1.5));
}

Picture title_logo(void) {
    return easel_make(LOGO_WIDTH, LOGO_HEIGHT, logo, 0);
}

static Dab title_air(Place place, Dab under) {
    (void)under;
    const double glare = hypot(place.x - VANISHING_X, 1.5 * (place.y - HORIZON));
    const double shade =
        11 * place.v * sqrt(place.v) + 9 * exp(-glare / 60) - 0.5 + landscape_dither(place);
    return landscape_clouds(place, dab_solid(RAMP_DUSK, shade, 0), (Lattice){3, 12, 2},
                            fmin(place.v - 0.36, -0.08),
                            dab_solid(RAMP_DUSK, 0.9 + 0.66 * shade, 0));
}

/* A paved plain in perspective, with fire in every joint. */
static Dab burning_grid(Place place, Dab under) {
    (void)under;
    const double drop = place.y - HORIZON + 5;
    const double across_plain = (place.x + 0.5 - VANISHING_X) / drop * 1.1;
    const double away = 100 / drop;
    const double from_ray =
        fabs(remainder(across_plain, 1)) * drop / 1.1 / hypot(1, across_plain / 1.1);
    const double from_rung = fabs(remainder(away, 1)) * drop / away;
    const double flicker = noise_cloudy(place.u, place.v, (Lattice){24, 30, 1});
    const double gap = fmin(from_ray, from_rung) / (0.06 + drop / 60);
    const double haze = 9 * exp(-hypot((place.x - VANISHING_X) / 3.0, drop) / 14);
    const double heat = 8.2 * exp(-gap * gap / 2.5) + 2.6 * exp(-gap / 5) * (1 + flicker) + haze;
    return dab_solid(RAMP_FIRE,
                     fmin(heat * fmin(0.55 + drop / 70, 0.85) + landscape_dither(place), 10), 0);
}

/* The Dynamo's dome, and the eye that has opened in it. */
static void dome(Easel *e) {
    const double x = VANISHING_X;
    paint(e, disc(x, 90, 27), SOLID(BASALT, 3.2, .round = 0.6));
    paint(e, across(box(x - 19, 58, 2, 14), 2, 36), SOLID(BASALT, 1.5));
    paint(e, box(x - 3, 56, 6, 8), SOLID(BASALT, 2.5, .round = 0.5));
    paint(e, hollow(disc(x, 90, 21), 1), TONE(-1.5));
    paint(e, disc(x, 82, 14), SOLID(FIRE, 1));
    paint(e, disc(x, 82, 12), SOLID(FIRE, 1.5, .heart = 1));
    paint(e, rounded(x - 1.5, 76, 3, 12, 1.5), SOLID(FIRE, 0));
    paint(e, POLYGON({x - 11, 67}, {x + 11, 67}, {x + 14, 73}, {x, 78}, {x - 14, 73}),
          SOLID(BASALT, 2.2));
    paint(e, box(x - 30, 96, 60, 12), SOLID(BASALT, 1.4));
    paint(e, POLYGON({x - 5, 99}, {x + 5, 99}, {x + 7, 108}, {x - 7, 108}),
          SOLID(FIRE, 8, .fade = 3));
    fit_arc(e, (Spot){x - 18, 58}, (Spot){x, 56}, 3, SOLID(CYAN, 11));
    fit_arc(e, (Spot){x, 56}, (Spot){x + 18, 58}, 3, SOLID(CYAN, 11));
}

/* The engineer from behind, drawn `x` to the right. A copy underneath makes the rim of firelight.
 */
static void engineer(Easel *e, double x, Brush cloth, Brush steel) {
    paint(e,
          POLYGON({x + 30, 112}, {x + 54, 112}, {x + 57, 132}, {x + 58, 151}, {x + 49, 151},
                  {x + 42, 124}, {x + 35, 151}, {x + 25, 151}, {x + 28, 131}),
          cloth);
    paint(e, across(rounded(x + 23, 147, 13, 6, 2), 2, 26), cloth);
    paint(e,
          POLYGON({x + 36, 82}, {x + 48, 82}, {x + 58, 87}, {x + 54, 104}, {x + 55, 116},
                  {x + 29, 116}, {x + 30, 104}, {x + 26, 87}),
          cloth);
    paint(e,
          POLYGON({x + 27, 86}, {x + 31, 96}, {x + 26, 105}, {x + 26, 119}, {x + 20, 119},
                  {x + 19, 103}, {x + 23, 89}),
          cloth);
    paint(e,
          POLYGON({x + 57, 86}, {x + 61, 89}, {x + 66, 103}, {x + 69, 115}, {x + 63, 118},
                  {x + 59, 106}, {x + 53, 97}),
          cloth);
    paint(e, rounded(x + 36, 72, 12, 12, 4), cloth);
    paint(e, bar(x + 63, 112, x + 77, 134, 3.4), steel);
    paint(e,
          POLYGON({x + 73, 133}, {x + 79, 129}, {x + 85, 133}, {x + 86, 139}, {x + 80, 135},
                  {x + 78, 137}, {x + 81, 143}, {x + 75, 140}),
          steel);
    paint(e, across(disc(x + 23, 117, 3.6), 2, 43), cloth);
}

static void hard_hat(Easel *e, double x, Brush shell) {
    e->clip = box(0, 0, TITLE_WIDTH, 77);
    paint(e, disc(x + 42, 74, 8.5), shell);
    paint(e, rounded(x + 31, 74, 22, 4, 1), shell);
    easel_unclip(e);
}

static void foreground(Easel *e) {
    const Brush rim = SOLID(FIRE, 8.5, .fade = -1);
    e->clip = easel_whole(e);
    const Outline crag =
        POLYGON({-1, 143}, {14, 146}, {22, 151}, {70, 151}, {84, 155}, {104, 161}, {-1, 161});

    paint(e, crag, SOLID(BASALT, 2.6, .heart = -0.5, .grain = 1));
    engineer(e, 1.2, rim, rim);
    engineer(e, 0, SOLID(STEEL, 1.2, .heart = 0.22), SOLID(STEEL, 3));
    e->clip = box(0, 82, TITLE_WIDTH, 30);
    engineer(e, 0, SOLID(CERAMIC, 3.8, .heart = 0.45, .fade = -1), SOLID(STEEL, 3));
    paint(e, across(bar(29.5, 91, 30.5, 101, 1), 2, 24), TONE(-2));
    paint(e, bar(34, 83, 49, 111, 2.6), SOLID(IRON, 1.5));
    paint(e, bar(50, 83, 35, 111, 2.6), SOLID(IRON, 1.5));
    paint(e, disc(42, 98, 2), SOLID(BRASS, 6));
    hard_hat(e, 1.2, rim);
    hard_hat(e, 0, SOLID(CERAMIC, 7, .round = 0.7));
    paint(e, box(29, 111, 26, 3), SOLID(WOOD, 2));
    paint(e, rounded(31, 112, 8, 9, 2), SOLID(WOOD, 2.4, .heart = 0.4));
    paint(e, box(38, 79, 8, 3), SOLID(BRICK, 4.5));
    paint(e, box(41, 66, 2, 8), TONE(1.4));
}

static void title(Easel *e) {
    const Brush steel = SOLID(BASALT, 0.6);
    wash(e, easel_whole(e), title_air);
    landscape_stars(e, 50, 30);
    e->clip = easel_whole(e);
    landscape_ridge(e, 98, 14, 4, SOLID(DUSK, 3.4));
    landscape_plume(e, (Spot){96, 64}, 8, SOLID(DUSK, 8.4));
    landscape_tower(e, (Spot){96, HORIZON}, 44, SOLID(DUSK, 2.6));
    landscape_plume(e, (Spot){190, 58}, 9, SOLID(DUSK, 8.4));
    landscape_tower(e, (Spot){190, HORIZON}, 50, SOLID(DUSK, 2.6));
    landscape_hall(e, (Spot){88, HORIZON}, 9, 13, SOLID(BASALT, 1.4));
    dome(e);
    wash(e, box(0, HORIZON, TITLE_WIDTH, TITLE_HEIGHT - HORIZON), burning_grid);
    landscape_pylon(e, (Spot){222, 132}, 74, steel);
    landscape_wire(e, (Spot){166, 80}, (Spot){209, 73}, steel);
    landscape_wire(e, (Spot){168, 90}, (Spot){209, 85}, steel);
    foreground(e);
}

Picture title_picture(void) {
    return easel_make(TITLE_WIDTH, TITLE_HEIGHT, title, 0);
}
