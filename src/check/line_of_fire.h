/* Whether the player can shoot an enemy that stands still. */
#ifndef CHECK_LINE_OF_FIRE_H
#define CHECK_LINE_OF_FIRE_H

#include "check/level_state.h"

/* Whether a bullet from some position in the region hits an enemy of `kind` at `position`, within
 * the range of the player's best weapon. Walls, cover, and doors that the player cannot open stop
 * it. Directions are tried 1/4,096 of a turn apart, which is less than the least spread of the
 * pistol, and gaps are found down to 1/512 of a cell. */
bool line_of_fire_exists(LevelState *state, ThingKind kind, Point position);

#endif
