/* The panoramas. Walls hide about the lowest third, and the default view the highest quarter. */
#include "landscape.h"
#include "scenery.h"

#include <math.h>

enum { SKY_WIDTH = 1024, SKY_HEIGHT = 128 };

/* The view makes a texel of the sky this much wider than it is tall. */
static const double texel_aspect = 1.3;

static double distance_to(Place place, Spot spot) {
    return hypot(remainder(place.x - spot.x, SKY_WIDTH), (place.y - spot.y) / texel_aspect);
}

static void cooling_tower(Easel *e, double x, double height, Brush concrete, Brush steam) {
    landscape_plume(e, (Spot){x, SKY_HEIGHT - height}, height / 6, steam);
    landscape_tower(e, (Spot){x, SKY_HEIGHT}, height, concrete);
}

static void power_line(Easel *e, double x, int32_t pylons, Brush steel) {
    double height = 78;
    for (int32_t i = 0; i < pylons; i++) {
        landscape_pylon(e, (Spot){x, SKY_HEIGHT}, height, steel);
        const double next = height * 0.8;
        for (int32_t tier = 1; tier <= 2 && i + 1 < pylons; tier++) {
            const double part = 1 - tier / 6.0;
            landscape_wire(e, (Spot){x + height * 0.19, SKY_HEIGHT + 2 - height * part},
                           (Spot){x + height - next * 0.19, SKY_HEIGHT + 2 - next * part}, steel);
        }
        x += height;
        height = next;
    }
}

/* Something stands in every quarter, so that the sky tells which way the player faces. */
static void skyline(Easel *e, Ramp ramp, double shade, Brush steam) {
    const Brush concrete = {.ramp = ramp, .shade = shade + 1.6};
    const Brush dark = {.ramp = ramp, .shade = shade - 1};
    const Brush steel = {.ramp = ramp, .shade = shade - 2};
    landscape_ridge(e, 92, 30, 9, (Brush){.ramp = ramp, .shade = shade + 0.7});
    landscape_ridge(e, 112, 18, 13, dark);
    cooling_tower(e, 110, 50, concrete, steam);
    cooling_tower(e, 216, 60, concrete, steam);
    cooling_tower(e, 162, 70, concrete, steam);
    power_line(e, 330, 3, steel);
    for (int32_t i = 0; i < 3; i++) {
        landscape_plume(e, (Spot){742 - 20 * i, 52 + 8 * i}, 4, steam);
        landscape_chimney(e, (Spot){742 - 20 * i, SKY_HEIGHT}, 76 - 8 * i, concrete);
    }
    landscape_hall(e, (Spot){686, SKY_HEIGHT}, 7, 38, dark);
    cooling_tower(e, 792, 62, concrete, steam);
    power_line(e, 870, 3, steel);
}

static Dab dusk_air(Place place, Dab under) {
    (void)under;
    const double sun = distance_to(place, (Spot){560, 70});
    const double shade = 1.2 + 8.6 * place.v + 3.4 * exp(-sun / 110) + landscape_dither(place);
    const Dab sky = dab_solid(RAMP_DUSK, sun < 13 ? 11 : fmin(shade, 10), 0);
    return landscape_clouds(place, sky, (Lattice){9, 9, 1}, -0.1 - 0.3 * exp(-sun / 25),
                            dab_solid(RAMP_DUSK, 1.4 + 0.62 * shade, 0));
}

static void dusk(Easel *e) {
    wash(e, easel_whole(e), dusk_air);
    skyline(e, RAMP_DUSK, 2.4, SOLID(DUSK, 10.4));
}

static Dab burning_air(Place place, Dab under) {
    (void)under;
    const double crater = distance_to(place, (Spot){580, 60});
    const double shade = 0.4 + 7.4 * place.v + 4 * exp(-crater / 60) + landscape_dither(place);
    return landscape_clouds(place, dab_solid(RAMP_FIRE, shade, 0), (Lattice){12, 6, 4},
                            0.42 - 0.7 * place.v, dab_solid(RAMP_FIRE, 0.8 + 0.45 * shade, 0));
}

static void embers(Easel *e) {
    wash(e, easel_whole(e), burning_air);
    landscape_plume(e, (Spot){580, 52}, 13, SOLID(FIRE, 4));
    paint(e, disc(580, 60, 11), SOLID(FIRE, 6, .heart = 0.8, .chip = 3));
    skyline(e, RAMP_BRICK, 1.6, SOLID(BRICK, 5));
    paint(e, POLYGON({569, 60}, {578, 63}, {592, 59}, {615, 92}, {675, 128}, {490, 128}, {545, 94}),
          SOLID(BRICK, 1.4, .round = 0.4, .grain = 1));
    fit_arc(e, (Spot){577, 63}, (Spot){556, 116}, 4, SOLID(FIRE, 8.5));
    fit_arc(e, (Spot){585, 62}, (Spot){604, 104}, 4, SOLID(FIRE, 8));
    for (int32_t i = 0; i < 160; i++) {
        paint(e,
              box(round(SKY_WIDTH * noise_hash(i, 0, 8)), round(66 + 40 * noise_hash(i, 1, 8)), 1,
                  1 + i % 2),
              SOLID(FIRE, 7 + i % 4));
    }
}

static Dab night_air(Place place, Dab under) {
    (void)under;
    const double shade = 0.2 + 3.8 * place.v * place.v + landscape_dither(place) +
                         3.5 * exp(-distance_to(place, (Spot){570, 56}) / 34);
    /* The aurora: rays that fade upwards from a waving hem. */
    const double hem = 0.48 + 0.07 * wave(3 * place.u) + 0.05 * wave(11 * place.u);
    const double rays = noise_cloudy(place.u, 0, (Lattice){90, 1, 2});
    const double above = hem - place.v;
    const double glow =
        (4.6 + 2.5 * rays + 3.4 * wave(place.u + 0.2)) * exp(above > 0 ? -4.5 * above : 40 * above);
    if (glow + 4 * landscape_dither(place) > shade + 1) {
        return dab_solid(RAMP_TEAL, glow + landscape_dither(place), 0);
    }
    return dab_solid(RAMP_BLUE, shade, 0);
}

static Dab moon(Place place, Dab under) {
    const double seas = noise_cloudy(place.u, place.v, (Lattice){110, 12, 3});
    const Dab face = dab_solid(
        RAMP_CERAMIC, 10 - 2 * (seas > 0.12) - (distance_to(place, (Spot){566, 52}) > 13) * 2, 0);
    return landscape_clouds(place, distance_to(place, (Spot){570, 56}) < 12.5 ? face : under,
                            (Lattice){8, 10, 6}, -0.72 + 0.55 * place.v,
                            dab_solid(RAMP_STEEL, 2.8, 0));
}

static void night(Easel *e) {
    wash(e, easel_whole(e), night_air);
    landscape_stars(e, 520, 90);
    wash(e, easel_whole(e), moon);
    skyline(e, RAMP_STEEL, 1.9, SOLID(STEEL, 6.6));
}

Picture sky_draw(Sky sky) {
    static const Recipe recipes[SKY_COUNT] = {
        [SKY_DUSK] = dusk, [SKY_EMBERS] = embers, [SKY_NIGHT] = night};
    return easel_make(SKY_WIDTH, SKY_HEIGHT, recipes[sky], 0);
}
