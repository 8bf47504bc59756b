#include "noise.h"

#include <math.h>

enum { OCTAVES = 3, NEIGHBOURS = 9 };
static const double mosaic_jitter = 0.36;

int32_t noise_wrap(int32_t value, int32_t period) {
    /* The baker's hottest line, so it divides only when it must. */
    return value >= 0 && value < period ? value : (value % period + period) % period;
}

double noise_hash(int32_t x, int32_t y, int32_t seed) {
    uint32_t bits =
        (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x7FEB352DU + (uint32_t)(seed + 1) * 0x846CA68BU;
    bits = (bits ^ bits >> 16) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return (bits ^ bits >> 16) * 2.0 / UINT32_MAX - 1;
}

static double corner(int32_t x, int32_t y, Lattice lattice, int32_t draw) {
    return noise_hash(noise_wrap(x, lattice.columns), noise_wrap(y, lattice.rows),
                      lattice.seed * 3 + draw);
}

static double ease(double from, double to, double part) {
    return from + (to - from) * part * part * (3 - 2 * part);
}

double noise_smooth(double u, double v, Lattice lattice) {
    u *= lattice.columns;
    v *= lattice.rows;
    const int32_t x = (int32_t)floor(u);
    const int32_t y = (int32_t)floor(v);
    return ease(ease(corner(x, y, lattice, 0), corner(x + 1, y, lattice, 0), u - x),
                ease(corner(x, y + 1, lattice, 0), corner(x + 1, y + 1, lattice, 0), u - x), v - y);
}

double noise_cloudy(double u, double v, Lattice lattice) {
    double sum = 0;
    double weight = 4.0 / 7;
    for (int32_t octave = 0; octave < OCTAVES; octave++) {
        sum += weight * noise_smooth(u, v, lattice);
        weight /= 2;
        lattice = (Lattice){lattice.columns * 2, lattice.rows * 2, lattice.seed + 1};
    }
    return sum;
}

Tessera noise_mosaic(double u, double v, Lattice lattice) {
    u *= lattice.columns;
    v *= lattice.rows;
    Tessera around[NEIGHBOURS];
    const Tessera *nearest = around;
    for (int32_t i = 0; i < NEIGHBOURS; i++) {
        const int32_t x = (int32_t)floor(u) + i % 3 - 1;
        const int32_t y = (int32_t)floor(v) + i / 3 - 1;
        around[i] = (Tessera){.x = u - x - 0.5 - mosaic_jitter * corner(x, y, lattice, 0),
                              .y = v - y - 0.5 - mosaic_jitter * corner(x, y, lattice, 1),
                              .luck = corner(x, y, lattice, 2)};
        if (hypot(around[i].x, around[i].y) < hypot(nearest->x, nearest->y)) {
            nearest = &around[i];
        }
    }
    Tessera result = *nearest;
    result.edge = 1;
    for (const Tessera *other = around; other < around + NEIGHBOURS; other++) {
        if (other != nearest) {
            const double dx = other->x - result.x;
            const double dy = other->y - result.y;
            const double to_bisector =
                ((other->x + result.x) * dx + (other->y + result.y) * dy) / (2 * hypot(dx, dy));
            result.edge = fmin(result.edge, to_bisector);
        }
    }
    return result;
}
