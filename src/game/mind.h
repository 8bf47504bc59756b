/* What an enemy notices, and what it does next. */
#ifndef GAME_MIND_H
#define GAME_MIND_H

#include "game/game.h"

/* Lets some of the unwary enemies near the player look round; all get a turn in a fifth of a
 * second. Those farther off cost nothing. */
void mind_watch(Game *game);

/* Alerts enemies within so many cells of open space. Shut doors keep sound out. */
void mind_hear(Game *game, Point source, int32_t cells);

/* Sets a live enemy hunting, if it was not. */
void mind_alert(Game *game, Thing *enemy);

/* Brings in an enemy that is already hunting. False if there is no room for it there. */
bool mind_summon(Game *game, ThingKind kind, Point at);

/* For an enemy that is busy, alive or dying. */
void mind_tick(Game *game, Thing *enemy);

#endif
