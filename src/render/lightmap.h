/* Coloured light over the floor plan, which walls, floors, ceilings and billboards all read.
 *
 * It is a lattice of samples, four to a cell each way. Light spreads from a lamp sample by sample,
 * so walls stop it, doors let it through as they open, and shadows have soft edges.
 *
 * The lattice covers the whole map, in tiles that are computed when a frame first reads them and
 * then cached. So its cost follows what is in view, and no sample depends on where the viewer is
 * or has been. A map of up to 128x128 cells is a single tile. */
#ifndef RENDER_LIGHTMAP_H
#define RENDER_LIGHTMAP_H

#include "world/map.h"

enum { LIGHT_SAMPLES_PER_CELL = 4 };

/* In each channel of a sample, the light that shows a texture as it is. Twice that is the most. */
enum { LIGHT_FULL = 128 };

/* On a map of several tiles, each is 8x8 cells, and repeats one column and row of the next. */
enum { LIGHT_TILE_LOG2 = 5, LIGHT_TILE_SIDE = 1 << LIGHT_TILE_LOG2 };

typedef struct Lightmap Lightmap;

/* Sample (i, j) lies at (i + 0.5, j + 0.5) / LIGHT_SAMPLES_PER_CELL. */
typedef struct {
    const Rgb *samples;
    int32_t width, height; /* of the whole map */
    int32_t stride;        /* from one row of a tile to the next */
    /* By tile, row by row: the offset of its first sample. nullptr if there is only one. */
    const int32_t *tile_offsets;
    int32_t tiles_per_row;
} LightSamples;

/* Takes the map's lamps, the light of its props and exits, and daylight if it `has_sky` anywhere.
 * The map must outlive it. */
Lightmap *lightmap_new(const Map *map, bool has_sky);
void lightmap_free(Lightmap *lightmap);

/* Starts a frame, with no tile loaded. `grid` may differ from the map where its movers can go. Its
 * planes must stay unchanged until the frame's last call below. */
void lightmap_update(Lightmap *lightmap, const Grid *grid, const MapLamp *moving,
                     size_t moving_count);

/* Loads the tiles that light is read from for any point in the box with corners `a` and `b`, or
 * within one sample of it. Allocates only if two frames in a row need more than the cache holds. */
void lightmap_load(Lightmap *lightmap, Vec2 a, Vec2 b);

/* A tile that is not loaded can be read, but has undefined light. The result lasts until the next
 * tile is loaded. */
LightSamples lightmap_samples(const Lightmap *lightmap);

/* The sample nearest to a point. Loads its tile. */
Rgb lightmap_nearest(Lightmap *lightmap, Vec2 point);

#endif
