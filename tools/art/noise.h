/* Repeatable irregularity. The fields wrap, so what is painted from them has no seam. */
#ifndef TOOLS_ART_NOISE_H
#define TOOLS_ART_NOISE_H

#include <stdint.h>

/* How many cells a field has before it repeats. */
typedef struct {
    int32_t columns, rows;
    int32_t seed;
} Lattice;

/* A place in a mosaic of irregular tiles, measured in cells. */
typedef struct {
    double edge; /* to the nearest joint */
    double x, y; /* from the tile's middle */
    double luck; /* -1 to 1, the same all over the tile */
} Tessera;

/* -1 to 1. */
double noise_hash(int32_t x, int32_t y, int32_t seed);

/* These repeat as u or v grows by 1. The first two stay within -1 to 1. */
double noise_smooth(double u, double v, Lattice lattice);
double noise_cloudy(double u, double v, Lattice lattice);
Tessera noise_mosaic(double u, double v, Lattice lattice);

/* The remainder, never negative. */
int32_t noise_wrap(int32_t value, int32_t period);

#endif
