/* Flat shapes on a canvas, for maps and diagrams. Colours are 0xAARRGGBB and blend by their alpha.
 * Pixel (0, 0) spans 0 to 1. Any finite position is safe, and a shape costs only its visible part.
 */
#ifndef RENDER_DRAW_H
#define RENDER_DRAW_H

#include "render/canvas.h"
#include "world/picture.h"

/* A rectangle that need not lie on whole pixels, or in pixels at all. */
typedef struct {
    Vec2 low, high;
} Area;

/* A window onto a canvas, which moves the origin and clips. `place` must lie within the canvas.
 * It borrows the pixels: never resize or release it. */
Canvas draw_within(const Canvas *canvas, Rect place);

void draw_rect(Canvas *canvas, Rect rect, uint32_t colour);

/* Fills the pixels whose centres are in the area. */
void draw_area(Canvas *canvas, Area area, uint32_t colour);

/* A border just inside the area. */
void draw_outline(Canvas *canvas, Area area, double width, uint32_t colour);

/* These four have smooth edges. */
void draw_line(Canvas *canvas, Vec2 from, Vec2 to, double width, uint32_t colour);
void draw_dashes(Canvas *canvas, Vec2 from, Vec2 to, double width, uint32_t colour);
void draw_ring(Canvas *canvas, Vec2 centre, double radius, double width, uint32_t colour);
void draw_disc(Canvas *canvas, Vec2 centre, double radius, uint32_t colour);

/* Triangles that share an edge never share a pixel. */
void draw_triangle(Canvas *canvas, const Vec2 corners[3], uint32_t colour);

/* Makes what is already there half as bright again. */
void draw_light(Canvas *canvas, const Vec2 corners[3]);

enum { DRAW_FULL_BRIGHTNESS = 256 };

/* Stretches a picture over an area, from the mip level that suits, skipping clear texels. */
void draw_picture(Canvas *canvas, Picture picture, Area area, uint32_t brightness);

/* The colour darkened, keeping its alpha. */
static inline uint32_t draw_dimmed(uint32_t colour, uint32_t brightness) {
    return (colour & TEXEL_OPAQUE) | ((colour & 0xFF00FFU) * brightness >> 8 & 0xFF00FFU) |
           ((colour & 0xFF00U) * brightness >> 8 & 0xFF00U);
}

#endif
