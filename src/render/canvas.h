/* The canvas: pixels in memory, 0xAARRGGBB with AA unused, row by row from the top left. */
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include "sprites.h"

typedef uint32_t Pixel;

/* Rows start on a multiple of this many pixels, and painters may write up to the next one. */
enum { CANVAS_ALIGNMENT = 16 };

/* Start it as {0}. */
typedef struct {
    int32_t width, height;
    int32_t stride; /* pixels from one row to the next */
    Pixel *pixels;
    size_t capacity;
} Canvas;

typedef struct {
    int32_t x, y, width, height;
} Rect;

/* Undefined pixels, in memory that is quick to roam over. Free them with g_aligned_free. */
Pixel *pixels_new(size_t count);

/* Leaves the pixels undefined. Allocates only to grow. */
void canvas_resize(Canvas *canvas, int32_t width, int32_t height);
/* Frees the pixels, leaving {0}. */
void canvas_release(Canvas *canvas);

static inline Pixel *canvas_row(const Canvas *canvas, int32_t y) {
    return canvas->pixels + (ptrdiff_t)y * canvas->stride;
}

static inline bool rect_holds(Rect rect, Vec2 pixel) {
    return pixel.x >= rect.x && pixel.y >= rect.y && pixel.x < rect.x + rect.width &&
           pixel.y < rect.y + rect.height;
}

/* The part that two rectangles share; its width or height is 0 if there is none. */
Rect rect_intersection(Rect a, Rect b);

/* Fills quads in order, clipped to the canvas, as the window's GL_QUADS would. */
void canvas_fill_quads(Canvas *canvas, const Quad *quads, size_t count);

/* Stretches all of `source` over `place`, without smoothing, clipped to the target. */
void canvas_stretch(Canvas *target, Rect place, const Canvas *source);

#endif
