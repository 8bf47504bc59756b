/* A growing list of 2D quads: everything that is drawn over the view, in window pixels. */
#ifndef RENDER_QUADS_H
#define RENDER_QUADS_H

#include "sprites.h"
#include "world/picture.h"

/* Start it as {0}. Set `count` to 0 to use it again without allocating. */
typedef struct {
    Quad *items;
    size_t count, capacity;
} Quads;

void quads_release(Quads *quads);

void quads_add(Quads *quads, Quad quad);

/* A picture with its top left at (x, y), each texel `scale` pixels square. */
void quads_add_picture(Quads *quads, Picture picture, int32_t x, int32_t y, int32_t scale);

#endif
