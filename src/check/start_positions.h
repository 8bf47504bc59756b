/* Where the player's walk can begin. */
#ifndef CHECK_START_POSITIONS_H
#define CHECK_START_POSITIONS_H

#include "check/level_state.h"

/* Returns an array of Point, for a level in its initial `state`. It holds `start` if that is free.
 * A player who starts inside a prop can only move outward, so it then holds the free positions that
 * such moves lead to, which may be none, or lie in regions that do not connect. */
[[nodiscard]] GArray *start_positions_find(LevelState *state, Point start);

#endif
