/* Endless rising waves. Between them the map's supplies come back, and the player is given the next
 * weapon that they lack. */
#ifndef GAME_ARENA_H
#define GAME_ARENA_H

#include "game/game.h"

/* The pause before each wave. */
enum { ARENA_BREAK_TICKS = 4 * TICKS_PER_SECOND };

void arena_tick(Game *game);

/* Notes a kill, and returns what its score is multiplied by: always 1 outside an arena. */
int32_t arena_count_kill(Game *game);

/* What the next kill's score would be multiplied by. */
int32_t arena_multiplier(const Arena *arena);

#endif
