#include "ui/lens.h"

#include <math.h>

Lens lens_fitting(Area region, int32_t width, int32_t height) {
    const double cell_size = fmin(fmax(width, 1) / (region.high.x - region.low.x),
                                  fmax(height, 1) / (region.high.y - region.low.y));
    return (Lens){{(region.low.x + region.high.x - width / cell_size) / 2,
                   (region.low.y + region.high.y - height / cell_size) / 2},
                  cell_size};
}

/* Along one axis, in pixels. */
static double following_edge(double point, double map_length, double canvas_length) {
    const double spare = map_length - canvas_length;
    return round(spare < 0 ? spare / 2 : fmin(fmax(point - canvas_length / 2, 0), spare));
}

Lens lens_following(const Grid *grid, Vec2 point, double cell_size, int32_t width, int32_t height) {
    return (Lens){
        {following_edge(point.x * cell_size, grid->width * cell_size, width) / cell_size,
         following_edge(point.y * cell_size, grid->height * cell_size, height) / cell_size},
        cell_size};
}

Lens lens_zoomed(Lens lens, Vec2 pixel, double cell_size) {
    const Vec2 point = lens_point(lens, pixel);
    return (Lens){{point.x - pixel.x / cell_size, point.y - pixel.y / cell_size}, cell_size};
}

Vec2 lens_pixel(Lens lens, Vec2 point) {
    return (Vec2){(point.x - lens.corner.x) * lens.cell_size,
                  (point.y - lens.corner.y) * lens.cell_size};
}

Vec2 lens_point(Lens lens, Vec2 pixel) {
    return (Vec2){lens.corner.x + pixel.x / lens.cell_size,
                  lens.corner.y + pixel.y / lens.cell_size};
}

Area lens_cell(Lens lens, Cell cell) {
    return lens_square(lens, (Vec2){cell.x + 0.5, cell.y + 0.5}, 0.5);
}

Area lens_square(Lens lens, Vec2 centre, double half_width) {
    return (Area){lens_pixel(lens, (Vec2){centre.x - half_width, centre.y - half_width}),
                  lens_pixel(lens, (Vec2){centre.x + half_width, centre.y + half_width})};
}

static int32_t within(double value, int32_t most) {
    return (int32_t)fmin(fmax(value, 0), most);
}

Rect lens_visible_cells(Lens lens, const Grid *grid, const Canvas *canvas) {
    const Vec2 far = lens_point(lens, (Vec2){canvas->width, canvas->height});
    const Cell first = {within(lens.corner.x, grid->width), within(lens.corner.y, grid->height)};
    return (Rect){first.x, first.y, within(ceil(far.x), grid->width) - first.x,
                  within(ceil(far.y), grid->height) - first.y};
}

bool lens_shows(Lens lens, const Canvas *canvas, Vec2 point, double reach) {
    const Area area = lens_square(lens, point, reach);
    return area.high.x > 0 && area.high.y > 0 && area.low.x < canvas->width &&
           area.low.y < canvas->height;
}
