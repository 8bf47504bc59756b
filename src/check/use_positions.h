/* Where the player can stand to push a pushwall. The use ray passes over props and through the open
 * part of a door's or pane's cell, so the player need not get to the cell in front. Every position
 * that is found has been tried with the game's own ray. */
#ifndef CHECK_USE_POSITIONS_H
#define CHECK_USE_POSITIONS_H

#include "check/level_state.h"

typedef struct {
    Point position;
    Angle angle;
} UsePosition;

/* Whether `use` is in the region, and using from there pushes `pushwall` in `direction`. */
bool use_position_is_valid(LevelState *state, int32_t pushwall, Face direction, UsePosition use);

/* Looks only in the cell in front of the pushwall, which is quick. */
bool use_positions_find_adjacent(LevelState *state, int32_t pushwall, Face direction,
                                 UsePosition *use);

/* Whether the region comes near enough that there may be a position. */
bool use_positions_may_exist(LevelState *state, int32_t pushwall, Face direction);

/* Holds results of use_positions_find_all, for all states of one level. */
[[nodiscard]] GHashTable *use_positions_new_cache(void);

/* Returns an array of UsePosition. It has one in each part of the region that has any, even if the
 * push will cut those parts off from each other. */
[[nodiscard]] GArray *use_positions_find_all(LevelState *state, GHashTable *cache, int32_t pushwall,
                                             Face direction);

#endif
