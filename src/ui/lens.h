/* Which part of the map a canvas shows from above, and how large. North is up. */
#ifndef UI_LENS_H
#define UI_LENS_H

#include "render/draw.h"

typedef struct {
    Vec2 corner;      /* the point of the map at the canvas's top left */
    double cell_size; /* in pixels, above 0 */
} Lens;

/* Shows all of a region of the map, centred and as large as it fits. */
Lens lens_fitting(Area region, int32_t width, int32_t height);

/* Centred on a point, but stopping at the map's edges. A map that fits is centred. The corner lies
 * on a whole pixel, so that textures do not crawl. */
Lens lens_following(const Grid *grid, Vec2 point, double cell_size, int32_t width, int32_t height);

/* At another size, with the same point of the map under `pixel`. */
Lens lens_zoomed(Lens lens, Vec2 pixel, double cell_size);

Vec2 lens_pixel(Lens lens, Vec2 point);
Vec2 lens_point(Lens lens, Vec2 pixel);

/* The pixels of a cell, and of a square of the map. */
Area lens_cell(Lens lens, Cell cell);
Area lens_square(Lens lens, Vec2 centre, double half_width);

/* The grid's cells that show on a canvas. */
Rect lens_visible_cells(Lens lens, const Grid *grid, const Canvas *canvas);

/* Whether anything within `reach` cells of a point could show. */
bool lens_shows(Lens lens, const Canvas *canvas, Vec2 point, double reach);

#endif
