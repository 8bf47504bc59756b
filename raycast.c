#include "raycast.h"

#include <math.h>
#include <stddef.h>

/* Marks a hot loop, so that the stepper is compiled into it and the ray stays in registers. */
#ifdef __GNUC__
#define HOT_LOOP __attribute__((flatten))
#else
#define HOT_LOOP
#endif

/* ---- The grid ---- */

double grid_slide(const Grid *grid, Cell cell) {
    return grid->slides ? grid->slides[grid_index(grid, cell)] / (double)SLIDE_FULL : 0.0;
}

Cell cell_at(Vec2 point) {
    const Cell truncated = {(int32_t)point.x, (int32_t)point.y};
    return (Cell){truncated.x - (point.x < truncated.x), truncated.y - (point.y < truncated.y)};
}

Cell cell_beside(Cell cell, Face face) {
    return (Cell){cell.x + (face == FACE_EAST) - (face == FACE_WEST),
                  cell.y + (face == FACE_SOUTH) - (face == FACE_NORTH)};
}

const char *face_name(Face face) {
    static const char *const names[FACE_COUNT] = {"north", "east", "south", "west"};
    return names[face];
}

/* ---- The camera ---- */

double radians_of(double degrees) {
    return degrees * (3.14159265358979323846 / 180.0);
}

Vec2 direction_of(double degrees) {
    /* cos(pi / 2) is not quite 0, which would tip a ray that runs along a grid line into the next
     * row of cells. So whole quarter turns are made by swapping, and only the rest by cos and sin.
     */
    int quarters = 0;
    const double rest = radians_of(remquo(degrees, 90.0, &quarters));
    Vec2 dir = {cos(rest), 0.0 - sin(rest)};
    for (unsigned turn = 0; turn < (unsigned)quarters % 4; turn++) {
        dir = (Vec2){dir.y, 0.0 - dir.x};
    }
    return dir;
}

Camera camera_make(Vec2 origin, double angle, double fov, int32_t columns) {
    const Vec2 forward = direction_of(angle);
    return (Camera){.origin = origin,
                    .forward = forward,
                    .right = {0.0 - forward.y, forward.x},
                    .plane = tan(radians_of(fov / 2)),
                    .columns = columns};
}

Vec2 camera_ray(const Camera *camera, int32_t column) {
    /* Rays are spaced evenly along a flat plane, as the screen's columns are. Spacing them by equal
     * angles would bend straight walls. */
    const double sideways = camera->plane * ((2.0 * column + 1.0) / camera->columns - 1.0);
    return (Vec2){camera->forward.x + camera->right.x * sideways,
                  camera->forward.y + camera->right.y * sideways};
}

double camera_focal_length(const Camera *camera) {
    return camera->columns / (2.0 * camera->plane);
}

/* ---- The stepper ---- */

/* The depth at which a ray leaves `cell` along one axis. It is worked out afresh for each cell, not
 * summed, so that no error builds up along a long ray. */
static inline double leaving_depth(double origin, int32_t cell, int32_t heading, double per_cell) {
    const double distance = heading > 0 ? cell + 1 - origin : origin - cell;
    return distance * per_cell;
}

static inline void find_next_x(Ray *ray) {
    ray->next.x = leaving_depth(ray->origin.x, ray->cell.x, ray->heading.x, ray->per_cell.x);
}

static inline void find_next_y(Ray *ray) {
    ray->next.y = leaving_depth(ray->origin.y, ray->cell.y, ray->heading.y, ray->per_cell.y);
}

static inline Face face_across_x(const Ray *ray) {
    return ray->heading.x > 0 ? FACE_WEST : FACE_EAST;
}

static inline Face face_across_y(const Ray *ray) {
    return ray->heading.y > 0 ? FACE_NORTH : FACE_SOUTH;
}

Ray ray_begin(Vec2 origin, Vec2 dir) {
    /* A ray parallel to an axis never crosses that axis's lines: its `per_cell` is infinite. It
     * heads +1, so the distance to its next line is above zero, and the product infinite too. */
    Ray ray = {.origin = origin, .dir = dir, .cell = cell_at(origin)};
    ray.per_cell = (Vec2){fabs(1.0 / dir.x), fabs(1.0 / dir.y)};
    ray.heading = (Cell){dir.x < 0 && ray.per_cell.x < INFINITY ? -1 : 1,
                         dir.y < 0 && ray.per_cell.y < INFINITY ? -1 : 1};
    ray.face = fabs(dir.x) >= fabs(dir.y) ? face_across_x(&ray) : face_across_y(&ray);
    find_next_x(&ray);
    find_next_y(&ray);
    return ray;
}

void ray_step(Ray *ray) {
    /* One axis at a time, even on a tie: a diagonal step would slip between two walls that touch
     * at a corner. */
    if (ray->next.x <= ray->next.y) {
        ray->depth = ray->next.x;
        ray->face = face_across_x(ray);
        ray->cell.x += ray->heading.x;
        find_next_x(ray);
    } else {
        ray->depth = ray->next.y;
        ray->face = face_across_y(ray);
        ray->cell.y += ray->heading.y;
        find_next_y(ray);
    }
}

Vec2 ray_point(const Ray *ray, double depth) {
    return (Vec2){ray->origin.x + depth * ray->dir.x, ray->origin.y + depth * ray->dir.y};
}

/* ---- What a ray meets in a cell ---- */

/* How far along a face the ray is at `depth`, from the cell's north or west edge. */
static inline double along_face(const Ray *ray, Face face, double depth) {
    const Vec2 point = ray_point(ray, depth);
    return face == FACE_EAST || face == FACE_WEST ? point.y - ray->cell.y : point.x - ray->cell.x;
}

static inline RayHit make_hit(const Ray *ray, Shape shape, Face face, double depth, double along) {
    /* Seen from outside, north and east faces run against their axis. */
    const double u = face == FACE_NORTH || face == FACE_EAST ? 1.0 - along : along;
    const double at_least_zero = u > 0.0 ? u : 0.0;
    return (RayHit){.depth = depth,
                    .point = ray_point(ray, depth),
                    .u = at_least_zero < 1.0 ? at_least_zero : 1.0,
                    .cell = ray->cell,
                    .face = face,
                    .shape = shape};
}

static Face panel_face(const Ray *ray, Shape shape) {
    const bool runs_north_south = shape == SHAPE_DOOR_NS || shape == SHAPE_PANE_NS;
    return runs_north_south ? face_across_x(ray) : face_across_y(ray);
}

/* The depth at which the ray crosses a line parallel to `face`, `offset` into its cell. */
static double depth_at_line(const Ray *ray, Face face, double offset) {
    return face == FACE_EAST || face == FACE_WEST
               ? (ray->cell.x + offset - ray->origin.x) / ray->dir.x
               : (ray->cell.y + offset - ray->origin.y) / ray->dir.y;
}

PanelTest ray_test_panel(const Ray *ray, const Grid *grid) {
    const Face face = panel_face(ray, grid_shape(grid, ray->cell));
    const double depth = depth_at_line(ray, face, 0.5);
    return (PanelTest){depth, along_face(ray, face, depth), grid_slide(grid, ray->cell)};
}

static bool hit_panel(const Ray *ray, const Grid *grid, Shape shape, RayHit *hit) {
    /* A ray parallel to the panel gives infinity or NaN here, and fails every comparison. */
    const PanelTest test = ray_test_panel(ray, grid);
    const bool in_cell =
        test.depth >= ray->depth && test.depth <= ray->next.x && test.depth <= ray->next.y;
    if (!in_cell || test.gap >= 1.0 || (test.gap > 0.0 && test.along < test.gap)) {
        return false;
    }
    *hit = make_hit(ray, shape, panel_face(ray, shape), test.depth, test.along - test.gap);
    return true;
}

/* A moving pushwall fills its cell from `low` to `high` along one axis. */
static bool hit_block(const Ray *ray, const Grid *grid, Shape shape, RayHit *hit) {
    const bool moves_in_x = shape == SHAPE_BLOCK_X;
    const double shift = grid_slide(grid, ray->cell);
    const Face front = moves_in_x ? face_across_x(ray) : face_across_y(ray);
    const Face side = moves_in_x ? face_across_y(ray) : face_across_x(ray);

    const double entered_at = along_face(ray, side, ray->depth) - shift;
    if (ray->face == side && entered_at >= 0.0 && entered_at <= 1.0) {
        *hit = make_hit(ray, shape, side, ray->depth, entered_at);
        return true;
    }
    const bool meets_low_end = front == FACE_WEST || front == FACE_NORTH;
    const double end = meets_low_end ? fmax(shift, 0.0) : fmin(shift + 1.0, 1.0);
    const bool end_is_cell_edge = end == (meets_low_end ? 0.0 : 1.0);
    const double depth = end_is_cell_edge && ray->face == front && ray->depth > 0.0
                             ? ray->depth
                             : depth_at_line(ray, front, end);
    if (!(depth >= ray->depth && depth <= ray->next.x && depth <= ray->next.y)) {
        return false;
    }
    *hit = make_hit(ray, shape, front, depth, along_face(ray, front, depth));
    return true;
}

bool ray_hit(const Ray *ray, const Grid *grid, RayHit *hit) {
    const Shape shape = grid_shape(grid, ray->cell);
    switch (shape) {
    case SHAPE_EMPTY:
        return false;
    case SHAPE_WALL:
    case SHAPE_OUTSIDE:
        *hit = make_hit(ray, shape, ray->face, ray->depth, along_face(ray, ray->face, ray->depth));
        return true;
    case SHAPE_BLOCK_X:
    case SHAPE_BLOCK_Y:
        return hit_block(ray, grid, shape, hit);
    default:
        return hit_panel(ray, grid, shape, hit);
    }
}

/* ---- Whole rays, and the depth buffer ---- */

HOT_LOOP bool ray_cast(Ray *ray, const Grid *grid, double reach, RayHit *hit) {
    for (; ray->depth <= reach; ray_step(ray)) {
        if (grid_shape(grid, ray->cell) != SHAPE_EMPTY && ray_hit(ray, grid, hit)) {
            return hit->depth <= reach;
        }
    }
    return false;
}

double ray_clear_depth(const Grid *grid, Vec2 origin, Vec2 dir, double reach) {
    RayHit hit;
    for (Ray ray = ray_begin(origin, dir); ray_cast(&ray, grid, reach, &hit); ray_step(&ray)) {
        if (!shape_is_pane(hit.shape)) {
            return hit.depth;
        }
    }
    return reach;
}

/* Returns the depth up to which the ray met only empty cells. */
static inline double finish_column(Ray ray, const Grid *grid, Column *column) {
    while (grid_shape(grid, ray.cell) == SHAPE_EMPTY) {
        ray_step(&ray);
    }
    const double empty_depth = ray.depth;
    column->dir = ray.dir;
    int32_t pane_count = 0;
    while (ray_cast(&ray, grid, INFINITY, &column->wall) && shape_is_pane(column->wall.shape)) {
        if (pane_count < COLUMN_PANES) {
            column->panes[pane_count] = column->wall;
        }
        pane_count++;
        ray_step(&ray);
    }
    column->pane_count = pane_count;
    return empty_depth;
}

void raycast_column(const Grid *grid, Vec2 origin, Vec2 dir, Column *column) {
    finish_column(ray_begin(origin, dir), grid, column);
}

/* ---- The whole view ----
 *
 * Calling raycast_column for each column would do. But neighbouring rays walk through the same
 * cells, and no cell can hide between two rays that are less than a cell apart. So a ray between
 * two others may start where they first met something, and still find exactly the same hit. */

typedef struct {
    const Grid *grid;
    const Camera *camera;
    double focal_length;
    Column *columns;
    float *depth_buffer;
} Fan;

typedef struct {
    int32_t column;
    double empty_depth;
} Scout;

HOT_LOOP static Scout cast_with_head_start(const Fan *fan, int32_t column, double head_start) {
    Ray ray = ray_begin(fan->camera->origin, camera_ray(fan->camera, column));
    if (head_start > 0.0) {
        ray.cell = cell_at(ray_point(&ray, head_start));
        find_next_x(&ray);
        find_next_y(&ray);
    }
    const double empty_depth = finish_column(ray, fan->grid, &fan->columns[column]);
    fan->depth_buffer[column] = (float)fan->columns[column].wall.depth;
    return (Scout){column, empty_depth};
}

static double least(double a, double b) {
    return a < b ? a : b;
}

static void cast_between(const Fan *fan, Scout left, Scout right) {
    const double cell_diagonal =
        1.5; /* a cell's corner may jut this far ahead of where they met it */
    const double one_cell_apart = fan->focal_length / (right.column - left.column);
    const double empty_depth = least(least(left.empty_depth, right.empty_depth), one_cell_apart);
    const Scout middle =
        cast_with_head_start(fan, (left.column + right.column) / 2, empty_depth - cell_diagonal);
    if (middle.column - left.column > 1) {
        cast_between(fan, left, middle);
    }
    if (right.column - middle.column > 1) {
        cast_between(fan, middle, right);
    }
}

void raycast_view(const Grid *grid, const Camera *camera, int32_t first, int32_t end,
                  Column *columns, float *depth_buffer) {
    Fan fan = {grid, camera, camera_focal_length(camera), columns, NULL};
    fan.depth_buffer = depth_buffer;
    const Scout left = cast_with_head_start(&fan, first, 0.0);
    const Scout right = cast_with_head_start(&fan, end - 1, 0.0);
    if (right.column - left.column > 1) {
        cast_between(&fan, left, right);
    }
}

/* ---- Any number of panes ----
 *
 * Panes are painted from far to near, and one ray can cross thousands. There is no need to store
 * them all, because a ray can be walked backward from its wall. */

/* The ray that began as `start`, exactly as ray_step leaves it on entering `cell`. */
static Ray seek_to_cell(const Ray *start, Cell cell) {
    Ray ray = *start;
    if (cell.x == start->cell.x && cell.y == start->cell.y) {
        return ray;
    }
    /* It entered across whichever grid line behind it came later. ray_step takes y last on a tie.
     */
    ray.cell = (Cell){cell.x - ray.heading.x, cell.y - ray.heading.y};
    find_next_x(&ray);
    find_next_y(&ray);
    if (cell.y == start->cell.y || (cell.x != start->cell.x && ray.next.x > ray.next.y)) {
        ray.depth = ray.next.x;
        ray.face = face_across_x(&ray);
    } else {
        ray.depth = ray.next.y;
        ray.face = face_across_y(&ray);
    }
    ray.cell = cell;
    find_next_x(&ray);
    find_next_y(&ray);
    return ray;
}

HOT_LOOP void raycast_find_panes(const Grid *grid, Vec2 origin, Vec2 dir, Cell cell, int32_t count,
                                 RayHit *panes) {
    const Ray start = ray_begin(origin, dir);
    Ray ray = seek_to_cell(&start, cell);
    while (count > 0 && (ray.cell.x != start.cell.x || ray.cell.y != start.cell.y)) {
        ray = seek_to_cell(&start, cell_beside(ray.cell, ray.face));
        if (shape_is_pane(grid_shape(grid, ray.cell)) && ray_hit(&ray, grid, &panes[count - 1])) {
            count--;
        }
    }
}
