/* Square bodies moving on a grid: the one routine for the player, enemies and projectiles.
 *
 * A move is cut into steps of at most COLLISION_STEP. Each step goes along x and then along y, and
 * each of those ends flush against the first solid thing ahead. So bodies slide along walls, and
 * cannot tunnel or slip between two walls that touch at a corner. Touching is not overlapping.
 * The cost is linear in the distance covered, and nothing allocates. */
#ifndef WORLD_COLLISION_H
#define WORLD_COLLISION_H

#include "world/catalog.h"
#include "world/fixed.h"

#include <glib.h>

enum {
    PLAYER_HALF_WIDTH = FIXED_ONE / 4,
    COLLISION_STEP = FIXED_ONE / 4,
    DOOR_PASSABLE_SLIDE = SLIDE_FULL * 7 / 8, /* until then a door's whole cell blocks a walker */
};

typedef enum { AXIS_X, AXIS_Y, AXIS_COUNT } Axis;

typedef struct {
    Point at;
    Fixed half_width; /* above 0 */
    bool is_shot; /* passes panes, meets only the panel of a door, and stops instead of sliding */
} Body;

typedef struct {
    Point low, high;
} Box;

/* One step along one axis. */
typedef struct {
    Axis axis;
    Point from;
    Fixed wanted, moved; /* signed; they differ if something was in the way */
    bool met_body;       /* that something was another body, not a cell */
} CollisionStep;

typedef struct {
    Cell cell;
    int32_t step; /* an index into `steps` */
    bool blocked; /* this cell cut the step short */
} CollisionTest;

enum { COLLISION_LOG_STEPS = 16, COLLISION_LOG_TESTS = 64 };

/* What a move did, in order, for showing. Of a long move it keeps the start. */
typedef struct {
    Body body; /* before the move */
    Point wanted, end;
    int32_t step_count, test_count;
    CollisionStep steps[COLLISION_LOG_STEPS];
    CollisionTest tests[COLLISION_LOG_TESTS];
} CollisionLog;

/* What a body moves among. Only `grid` is needed. */
typedef struct {
    const Grid *grid;
    /* The hook for other bodies: how much of a step they allow. See collision_clip. */
    Fixed (*clip_to_bodies)(void *context, const Body *body, Axis axis, Fixed step);
    void *context;
    CollisionLog *log; /* overwritten by each move */
} Surroundings;

typedef struct {
    Point at;
    bool blocked[AXIS_COUNT]; /* whether any step along that axis was cut short */
} MoveResult;

/* Both parts of `move` are within FIXED_LIMIT. A body that starts inside something may leave it. */
MoveResult collision_move(const Surroundings *surroundings, Body body, Point move);

/* Whether the body overlaps anything solid in the grid, or is outside it. */
bool collision_overlaps(const Grid *grid, Body body);

/* How much of a signed step a body can take before it touches a box that lies ahead. */
Fixed collision_clip(const Body *body, Axis axis, Fixed step, Box box);

static inline Fixed kind_half_width(ThingKind kind) {
    return thing_info[kind].half_width * FIXED_ONE / 100;
}

static inline Box box_around(Point centre, Fixed half_width) {
    return (Box){{centre.x - half_width, centre.y - half_width},
                 {centre.x + half_width, centre.y + half_width}};
}

static inline Box cell_get_box(Cell cell) {
    return box_around(cell_centre(cell), FIXED_HALF);
}

/* If they do not overlap, the result has no positive size. */
static inline Box box_intersect(Box a, Box b) {
    return (Box){{MAX(a.low.x, b.low.x), MAX(a.low.y, b.low.y)},
                 {MIN(a.high.x, b.high.x), MIN(a.high.y, b.high.y)}};
}

static inline bool boxes_overlap(Box a, Box b) {
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

#endif
