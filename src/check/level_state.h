/* One state of a level with every pushwall at rest, and the region in which the player can walk.
 * A search changes it in place and undoes its changes. */
#ifndef CHECK_LEVEL_STATE_H
#define CHECK_LEVEL_STATE_H

#include "check/free_space.h"

typedef struct {
    int32_t pushwall;
    Face direction;
    int32_t distance; /* in cells, at least 1 */
} Push;

typedef struct {
    /* A relaxed pushwall stands for all that it could do, and never hinders the player: its cell
     * is open, the props that it could crush are gone, and whatever it could displace is in reach.
     * What cannot be reached with some pushwalls relaxed cannot be reached at all. */
    bool is_relaxed;
    int32_t push_number; /* 1 + its index in `pushes`, or 0 if it has not been pushed */
} PushwallState;

/* What the player has gained. None of it is ever a disadvantage. */
typedef struct {
    uint8_t keys;       /* bit 1 << KeyColour for each one held */
    Fixed weapon_range; /* of the best weapon held */
    guint kill_count;   /* the length of `kills` */
} PlayerProgress;

typedef struct {
    const FreeSpace *space;
    const Obstacles *obstacles;
    Grid grid; /* doors that the player can open are SHAPE_EMPTY here */
    uint8_t *shapes;
    PushwallState *pushwalls;
    GArray *pushes;        /* of Push, in order */
    int32_t *crush_counts; /* for each prop; it is present at 0 */
    bool *node_is_blocked;
    PlayerProgress progress;
    GArray *kills;       /* of int32_t: indices of the things that are dead, in order */
    bool *thing_is_dead; /* for each of the map's things */

    int32_t *region; /* nodes, in the order in which they were found */
    int32_t region_size;
    bool *node_is_in_region;
    GArray *unblocked_nodes; /* of int32_t: since the region was last brought up to date */

    int64_t step_count; /* work done so far, in units of about one graph edge */
} LevelState;

/* The initial state, with an empty region. Borrows `space`. */
[[nodiscard]] LevelState *level_state_new(const FreeSpace *space, Fixed weapon_range);
void level_state_free(LevelState *state);

/* ---- Changes. The region is out of date after any of them. ---- */

/* The pushwall must not have been pushed. */
void level_state_set_relaxed(LevelState *state, int32_t pushwall, bool is_relaxed);

/* Bit 1 << distance for each distance that a push may have: none if it cannot move, and several if
 * a relaxed pushwall may be in the way. */
uint32_t level_state_get_push_distances(const LevelState *state, int32_t pushwall, Face direction);

void level_state_push(LevelState *state, Push push);
void level_state_undo_push(LevelState *state);

void level_state_add_key(LevelState *state, KeyColour key);
void level_state_kill(LevelState *state, int32_t thing_index);

/* Undoes all keys, weapons and kills since `progress` was the state's. */
void level_state_restore_progress(LevelState *state, PlayerProgress progress);

/* ---- The region ---- */

/* Makes it the positions that connect to `position`; empty if that is blocked. */
void level_state_fill_region(LevelState *state, Point position);

/* Brings it up to date after changes that blocked no part of it. */
void level_state_extend_region(LevelState *state);

bool level_state_is_free(LevelState *state, Point position);
bool level_state_region_contains(LevelState *state, Point position);

/* Whether the region has a node in `cell`, which may be outside the grid. */
bool level_state_region_enters(LevelState *state, Cell cell);

/* Finds a position of the region in `box`. `position` may be nullptr. */
bool level_state_find_position(LevelState *state, Box box, Point *position);

/* ---- Things ---- */

typedef struct {
    Point position;  /* where the pushes so far have left it */
    bool is_swept;   /* by one of those pushes; that kills an enemy */
    bool is_relaxed; /* a relaxed pushwall could sweep it, so its position is unknown */
} ThingLocation;

/* For an exit, a pickup or an enemy of the map. */
ThingLocation level_state_locate_thing(LevelState *state, int32_t thing_index);

#endif
