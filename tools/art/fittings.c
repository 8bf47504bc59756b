#include "fittings.h"

#include <glib.h>
#include <math.h>

enum { STRIPE_PERIOD = 16, SLAT_PITCH = 4, DIAL_TICKS = 7, WHEEL_SPOKES = 5, ARC_STEP = 4 };

/* clang-format off */
const char *const lightning_sign[] = {
    "...####",
    "..####.",
    "..###..",
    ".###...",
    ".######",
    "######.",
    "...##..",
    "..##...",
    "..#....",
    ".#.....",
    NULL};
/* clang-format on */

double wave(double turns) {
    return sin(2 * G_PI * turns);
}

void fit_bricks(Easel *easel, Bond bond, Brush brick) {
    for (int32_t row = 0; row < bond.rows; row++) {
        const Outline first = box(row % 2 * bond.width / 2, bond.top + row * bond.height,
                                  bond.width - bond.joint, bond.height - bond.joint);
        paint(easel, across(first, (int32_t)(easel->width / bond.width), bond.width), brick);
    }
}

void fit_skirting(Easel *easel, double top, Brush brush) {
    paint(easel, box(0, top - 12, easel->width, 12), TONE(0, .fade = -1.2));
    brush.fade = -1.5;
    brush.grain = 0.8;
    brush.height = 3;
    paint(easel, box(0, top, easel->width, easel->height - top), brush);
    /* The picture wraps, and the foot must not shade the top of the wall. */
    paint(easel, box(0, easel->height - 2, easel->width, 2), TONE(-0.5, .height = -2));
}

Outline rivet(double x, double y) {
    return box(x, y, 2, 2);
}

void fit_rivets(Easel *easel, Outline heads) {
    paint(easel, heads, TONE(1.2, .height = 1.4));
}

static Dab stripes(Place place, Dab under) {
    const bool yellow = noise_wrap(place.x + place.y, STRIPE_PERIOD) < STRIPE_PERIOD / 2;
    const double scuff = noise_cloudy(place.u, place.v, (Lattice){8, 8, 4});
    return yellow ? dab_solid(RAMP_YELLOW, 7.4 + 1.6 * scuff, under.height)
                  : dab_solid(RAMP_IRON, 2.4 - scuff, under.height);
}

void fit_hazard_stripes(Easel *easel, Outline area) {
    wash(easel, area, stripes);
}

void fit_louvres(Easel *easel, Spot corner, double width, int32_t slats, Ramp ramp) {
    paint(easel, down(box(corner.x, corner.y, width, 2), slats, SLAT_PITCH),
          (Brush){BRUSH_COAT, ramp, .shade = 0.5, .fade = 3});
    paint(easel, down(box(corner.x, corner.y + 2, width, 1), slats, SLAT_PITCH), TONE(1.3));
}

void fit_dial(Easel *easel, Spot middle, double radius, double needle_turn, double height) {
    const double x = middle.x;
    const double y = middle.y;
    paint(easel, disc(x, y, radius), SOLID(BRASS, 7, .height = height + 2.5));
    paint(easel, disc(x, y, radius - 2), SOLID(CONCRETE, 11, .height = height + 1.7, .fade = -1));
    easel->clip = hollow(disc(x, y, radius - 2.5), radius / 5);
    for (int32_t tick = 0; tick < DIAL_TICKS; tick++) {
        paint(easel, spoke(x, y, (tick - 3) / 8.0, radius, 1), COAT(IRON, 2));
    }
    paint(easel, spoke(x, y, 0.24, radius, radius / 2), COAT(RED, 4));
    easel_unclip(easel);
    paint(easel, spoke(x, y, needle_turn, radius - 3, 1.4), COAT(IRON, -2));
    paint(easel, disc(x, y, 1.2), COAT(IRON, 0));
}

void fit_handwheel(Easel *easel, Spot middle, double radius, double height) {
    for (int32_t i = 0; i < WHEEL_SPOKES; i++) {
        paint(easel, spoke(middle.x, middle.y, (double)i / WHEEL_SPOKES, radius - 1, 2),
              SOLID(RED, 5, .height = height + 2));
    }
    paint(easel, hollow(disc(middle.x, middle.y, radius), 3),
          SOLID(RED, 6.5, .height = height + 3));
    paint(easel, disc(middle.x, middle.y, 2.2), SOLID(BRASS, 8, .height = height + 3));
}

void fit_lamp(Easel *easel, Spot middle, double radius, Ramp ramp, double height) {
    paint(easel, disc(middle.x, middle.y, radius + 1), SOLID(IRON, 1, .height = height + 1));
    paint(
        easel, disc(middle.x, middle.y, radius),
        (Brush){.ramp = ramp, .shade = 6.5, .glows = true, .heart = 4 / radius, .height = height});
}

void fit_crack(Easel *easel, Spot start, int32_t length) {
    double x = start.x;
    for (int32_t i = 0; i < length; i++) {
        x += round(0.35 + noise_hash(i, (int32_t)start.x, 0));
        paint(easel, box(x, start.y + i, 1, 1), TONE(-3 + 2.0 * i / length));
        paint(easel, box(x - 1, start.y + i, 1, 1), TONE(0.7));
    }
}

void fit_drips(Easel *easel, Spot start, int32_t width, double length, Brush stain) {
    for (int32_t i = 0; i < width; i++) {
        const double luck = 0.55 + 0.45 * noise_smooth((start.x + i) / easel->width, 0,
                                                       (Lattice){32, 1, (int32_t)start.y});
        paint(easel, box(start.x + i, start.y, 1, ceil(length * luck * luck)), stain);
    }
}

void fit_arc(Easel *easel, Spot from, Spot to, double stray, Brush brush) {
    const int32_t steps = (int32_t)(hypot(to.x - from.x, to.y - from.y) / ARC_STEP) + 1;
    const int32_t seed = easel->seed + (int32_t)(easel->time * 1000);
    Brush aura = brush;
    aura.shade -= 5;
    for (int32_t pass = 0; pass < 2; pass++) {
        Spot last = from;
        for (int32_t i = 1; i <= steps; i++) {
            const double reach = i < steps ? stray : 0;
            const Spot next = {
                from.x + (to.x - from.x) * i / steps + reach / 2 * noise_hash(i, 0, seed),
                from.y + (to.y - from.y) * i / steps + reach * noise_hash(i, 1, seed)};
            paint(easel, bar(last.x, last.y, next.x, next.y, pass == 0 ? 3 : 1.3),
                  pass == 0 ? aura : brush);
            last = next;
        }
    }
}
