/* How one lamp's light spreads over a lattice of samples, round walls and through doors.
 * Positions and areas are in samples, counted from the map's north-west corner. */
#ifndef RENDER_LAMPLIGHT_H
#define RENDER_LAMPLIGHT_H

#include "render/canvas.h"
#include "render/lightmap.h"

/* A rectangle of the map's samples. `samples` has a whole vector to spare after its last row. */
typedef struct {
    Rgb *samples;
    Cell origin;    /* of the first sample */
    int32_t stride; /* samples from one row to the next */
    const Grid *grid;
} Lattice;

typedef struct {
    Vec2 position;
    int32_t reach;
    Rgb colour;
} Lamp;

static inline Rgb *lattice_get_sample(const Lattice *lattice, Cell sample) {
    return lattice->samples + (sample.y - lattice->origin.y) * lattice->stride +
           (sample.x - lattice->origin.x);
}

/* A door lets light in by this many steps. */
enum { OPENNESS_FULL = 8 };

/* The share of light that a cell of the grid passes on, from 0 to OPENNESS_FULL. */
static inline int32_t grid_get_openness(const Grid *grid, int32_t index) {
    const Shape shape = grid->shapes[index];
    if (shape_is_door(shape)) {
        return grid->slides ? grid->slides[index] * OPENNESS_FULL / SLIDE_FULL : 0;
    }
    return shape != SHAPE_WALL && shape != SHAPE_OUTSIDE ? OPENNESS_FULL : 0;
}

Rect lamp_bounds(const Lamp *lamp);

/* Adds the lamp's light within `area`, which must lie in its bounds and in the lattice. The lamp
 * must lie in the grid. A sample gets the same light whatever `area` is. */
void lamp_shine(const Lamp *lamp, const Lattice *lattice, Rect area);

#endif
