/* Boxes as sets of points: each holds those from `low` up to, but not including, `high`. */
#ifndef CHECK_BOXES_H
#define CHECK_BOXES_H

#include "world/collision.h"

#include <glib.h>
#include <math.h>

/* The centres at which a square of `half_width` overlaps `box`. */
static inline Box box_expand(Box box, Fixed half_width) {
    return (Box){{box.low.x - half_width + 1, box.low.y - half_width + 1},
                 {box.high.x + half_width, box.high.y + half_width}};
}

static inline Box point_get_box(Point point) {
    return (Box){point, {point.x + 1, point.y + 1}};
}

/* The point of `box` that is nearest to `point`. */
static inline Point box_clamp_point(Box box, Point point) {
    return (Point){CLAMP(point.x, box.low.x, box.high.x - 1),
                   CLAMP(point.y, box.low.y, box.high.y - 1)};
}

/* The depth, at least 0, at which `ray` enters `box`; INFINITY if it misses. */
static inline double box_get_entry_depth(Box box, const Ray *ray) {
    const Vec2 low = point_vec(box.low);
    const Vec2 high = point_vec(box.high);
    const Vec2 to_low = {(low.x - ray->origin.x) / ray->dir.x,
                         (low.y - ray->origin.y) / ray->dir.y};
    const Vec2 to_high = {(high.x - ray->origin.x) / ray->dir.x,
                          (high.y - ray->origin.y) / ray->dir.y};
    const double entry = fmax(fmax(fmin(to_low.x, to_high.x), fmin(to_low.y, to_high.y)), 0);
    return entry <= fmin(fmax(to_low.x, to_high.x), fmax(to_low.y, to_high.y)) ? entry : INFINITY;
}

/* Iterates in reading order over a block of cells, which may lie outside the grid. */
typedef struct {
    Cell first, last, next;
} CellIterator;

/* The cells that `box` overlaps, and `margin` more on each side. */
static inline CellIterator box_iterate_cells(Box box, int32_t margin) {
    const Cell first = {fixed_floor(box.low.x) - margin, fixed_floor(box.low.y) - margin};
    const Cell last = {fixed_floor(box.high.x - 1) + margin, fixed_floor(box.high.y - 1) + margin};
    return (CellIterator){first, last, first};
}

/* Returns false after the last cell. */
static inline bool cell_iterator_next(CellIterator *iterator, Cell *cell) {
    *cell = iterator->next;
    iterator->next = cell->x < iterator->last.x ? (Cell){cell->x + 1, cell->y}
                                                : (Cell){iterator->first.x, cell->y + 1};
    return cell->y <= iterator->last.y;
}

#endif
