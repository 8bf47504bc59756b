/* The light of a map before any lamp: ambient light, and daylight under the open sky. */
#ifndef RENDER_BASE_LIGHT_H
#define RENDER_BASE_LIGHT_H

#include "render/lamplight.h"

/* How a cell takes part in the base light. */
typedef enum : uint8_t { COVER_WALL, COVER_ROOF, COVER_SKY, COVER_COUNT } Cover;

/* A sample's light depends on the Cover of the four cells that are nearest to it. */
enum { COVER_PATTERN_COUNT = COVER_COUNT * COVER_COUNT * COVER_COUNT * COVER_COUNT };

typedef struct {
    const Map *map;
    bool has_sky;
    Rgb ambient;
    Rgb samples[COVER_PATTERN_COUNT][LIGHT_SAMPLES_PER_CELL][LIGHT_SAMPLES_PER_CELL];
} BaseLight;

/* There is daylight only if `has_sky`. `map` is borrowed. */
void base_light_init(BaseLight *base, const Map *map, bool has_sky);

/* Overwrites the samples in `area`, which must lie in the lattice. */
void base_light_fill(const BaseLight *base, const Lattice *lattice, Rect area);

#endif
