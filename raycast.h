/* Rays against a grid: the camera, the ray stepper and the per-column depth buffer.
 *
 * A cell is 1.0 wide. x runs east and y runs south. Angles are degrees, 0 east and 90 north.
 * "Depth" is the t in `origin + t * dir`. A camera ray's `dir` reaches exactly 1.0 along the view
 * direction, so its depth is the distance from the camera plane, and walls come out straight.
 *
 * The stepper uses only IEEE arithmetic, so it gives the same answer on every machine. Nothing
 * here allocates, and only libc is needed. */
#ifndef RAYCAST_H
#define RAYCAST_H

#include <stdbool.h>
#include <stdint.h>

enum { CLASSIC_RAYS = 120 };

typedef struct {
    double x, y;
} Vec2;

typedef struct {
    int32_t x, y;
} Cell;

/* What a cell holds. Doors and panes are thin panels across the middle of their cell: an NS one
 * runs from north to south, so it faces east and west. */
typedef enum {
    SHAPE_EMPTY,
    SHAPE_WALL,
    SHAPE_OUTSIDE, /* not part of the map; as solid as a wall */
    SHAPE_DOOR_NS, /* open by its slide, withdrawing to the south */
    SHAPE_DOOR_EW, /* open by its slide, withdrawing to the east */
    SHAPE_PANE_NS, /* a grate or window: rays note it and go on */
    SHAPE_PANE_EW,
    SHAPE_BLOCK_X, /* part of a moving pushwall: a whole wall shifted east by the (signed) slide */
    SHAPE_BLOCK_Y, /* the same, shifted south */
    SHAPE_COUNT
} Shape;

/* A slide of one whole cell. */
enum { SLIDE_FULL = 1 << 14 };

/* A borrowed view of a map. Both arrays hold width * height entries, row by row. */
typedef struct {
    int32_t width, height;
    const uint8_t *shapes;
    const int16_t *slides; /* NULL if every door is shut */
} Grid;

/* The side that a wall shows: looking east you hit a west face. */
typedef enum { FACE_NORTH, FACE_EAST, FACE_SOUTH, FACE_WEST, FACE_COUNT } Face;

typedef struct {
    Vec2 origin;
    Vec2 forward, right; /* unit vectors */
    double plane;        /* half the camera plane's width at depth 1: tan(fov / 2) */
    int32_t columns;     /* one ray each */
} Camera;

/* A ray part-way through its walk. It is a plain value: copy it to go back. */
typedef struct {
    Vec2 origin, dir;
    Vec2 per_cell; /* depth gained by crossing one whole cell along each axis */
    Cell heading;  /* +1 or -1 along each axis */
    Cell cell;     /* where the ray is now */
    double depth;  /* at which it entered that cell; 0 in the first */
    Face face;     /* through which it entered */
    Vec2 next;     /* depth at the next vertical (x) and horizontal (y) grid line, or infinity */
} Ray;

typedef struct {
    double depth;
    Vec2 point;
    double u; /* 0 to 1, left to right as the viewer sees the face; it slides with a door */
    Cell cell;
    Face face;
    Shape shape;
} RayHit;

/* Where a ray meets the line of a door or pane, before deciding whether that is a hit. */
typedef struct {
    double depth;
    double along; /* from the cell's north or west edge; the panel's line spans 0 to 1 */
    double gap;   /* the panel covers `along` from here to 1 */
} PanelTest;

/* A column stores this many of its panes. raycast_find_panes gives any others. */
enum { COLUMN_PANES = 6 };

/* All that one screen column sees. */
typedef struct {
    Vec2 dir; /* of its ray */
    RayHit wall;
    int32_t pane_count;         /* in front of the wall, stored or not */
    RayHit panes[COLUMN_PANES]; /* the nearest of them, nearest first */
} Column;

static inline bool shape_is_door(Shape shape) {
    return shape == SHAPE_DOOR_NS || shape == SHAPE_DOOR_EW;
}

static inline bool shape_is_pane(Shape shape) {
    return shape == SHAPE_PANE_NS || shape == SHAPE_PANE_EW;
}

static inline bool grid_contains(const Grid *grid, Cell cell) {
    return (uint32_t)cell.x < (uint32_t)grid->width && (uint32_t)cell.y < (uint32_t)grid->height;
}

/* The cell must be in the grid. */
static inline int32_t grid_index(const Grid *grid, Cell cell) {
    return cell.y * grid->width + cell.x;
}

/* Any cell may be asked for: those beyond the edges are SHAPE_OUTSIDE. */
static inline Shape grid_shape(const Grid *grid, Cell cell) {
    return grid_contains(grid, cell) ? (Shape)grid->shapes[grid_index(grid, cell)] : SHAPE_OUTSIDE;
}

/* How far the door or pushwall in a cell of the grid has slid, in cells. */
double grid_slide(const Grid *grid, Cell cell);

/* Rounds down, so a point just west or north of the grid is outside it. */
Cell cell_at(Vec2 point);

/* The cell on the other side of one of its faces. */
Cell cell_beside(Cell cell, Face face);

/* "north", "east", "south" or "west". */
const char *face_name(Face face);

double radians_of(double degrees);

/* The unit vector of an angle; exact along the axes. */
Vec2 direction_of(double degrees);

/* `fov` is the horizontal field of view, above 0 and below 180. */
Camera camera_make(Vec2 origin, double angle, double fov, int32_t columns);

/* The `dir` of the ray through the centre of a column. */
Vec2 camera_ray(const Camera *camera, int32_t column);

/* A point as the camera has it: x to the right, and y ahead, which is its depth. */
static inline Vec2 camera_space(const Camera *camera, Vec2 point) {
    const Vec2 offset = {point.x - camera->origin.x, point.y - camera->origin.y};
    return (Vec2){offset.x * camera->right.x + offset.y * camera->right.y,
                  offset.x * camera->forward.x + offset.y * camera->forward.y};
}

/* How many pixels tall (or wide) something of size 1 is at depth 1. */
double camera_focal_length(const Camera *camera);

/* The stepper. `dir` need not be a unit vector, but must not be zero. */
Ray ray_begin(Vec2 origin, Vec2 dir);
/* Crosses the nearer grid line into the next cell. */
void ray_step(Ray *ray);
/* Whether the ray meets something in the cell where it is now; if so, fills `hit`. */
bool ray_hit(const Ray *ray, const Grid *grid, RayHit *hit);
/* The extra test in a door's or pane's cell, which ray_hit applies. */
PanelTest ray_test_panel(const Ray *ray, const Grid *grid);

Vec2 ray_point(const Ray *ray, double depth);

/* Walks until the ray hits anything, panes too. Step once and call again to go on behind it.
 * Gives up, returning false, once the ray is past `reach`, which may be INFINITY. */
bool ray_cast(Ray *ray, const Grid *grid, double reach, RayHit *hit);

/* The depth at which sight and shots end, passing through panes; at most `reach`. */
double ray_clear_depth(const Grid *grid, Vec2 origin, Vec2 dir, double reach);

/* Casts one ray to its wall, noting the panes on the way. */
void raycast_column(const Grid *grid, Vec2 origin, Vec2 dir, Column *column);

/* Fills `panes`, nearest first, with the last `count` panes that a ray hits before it enters
 * `cell`. The ray must pass through `cell`, with at least `count` panes before it. Starting at the
 * wall's cell, and going on from the cell of panes[0], lists any number of panes from far to near.
 */
void raycast_find_panes(const Grid *grid, Vec2 origin, Vec2 dir, Cell cell, int32_t count,
                        RayHit *panes);

/* Casts columns `first` up to `end`, at least one, filling those entries of `columns` and of the
 * depth buffer. Each comes out just as raycast_column would give it. */
void raycast_view(const Grid *grid, const Camera *camera, int32_t first, int32_t end,
                  Column *columns, float *depth_buffer);

#endif
