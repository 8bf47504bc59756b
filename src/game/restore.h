/* Taking up a state that came from outside, as from a file. */
#ifndef GAME_RESTORE_H
#define GAME_RESTORE_H

#include "game/game.h"

/* The first slot of a pool. That of POOL_COUNT is the end of the last. */
int32_t game_pool_start(const Game *game, Pool pool);

/* Call this in place of game_rebuild once every field is within its own range. Amounts that rules
 * tuned otherwise allowed are cut to what these allow. Returns NULL, or the
 * game_state_fault; the game must then be given another state, or freed. */
const char *game_restore(Game *game);

/* Cuts each amount to what the player can carry. */
void inventory_restore(Inventory *inventory);

#endif
