/* Whether a state that came from outside is safe to play. */
#ifndef GAME_VALIDITY_H
#define GAME_VALIDITY_H

#include "game/game.h"

/* What is wrong with `game->state`, in a few words, or NULL. Call it before game_rebuild.
 * It asks only for what the rules need in order to run, never for the tables' present figures, so
 * retuning them spoils no save. */
const char *game_state_fault(const Game *game);

#endif
