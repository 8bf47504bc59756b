/* The player's tick: walking, using, and whatever they step on. */
#ifndef GAME_PLAYER_H
#define GAME_PLAYER_H

#include "game/game.h"

/* A tick: 5.4 cells a second. */
enum { PLAYER_SPEED = FIXED_ONE * 9 / 100 };

/* The player collects a pickup whose centre is nearer than this along both axes. */
enum { GRAB_HALF_WIDTH = FIXED_ONE * 3 / 5 };

Player player_at_start(const Map *map, const Inventory *carried);
void player_tick(Game *game, Command command);

/* Whether standing in a cell of the map hurts. */
bool player_is_burnt_by(const Map *map, Cell cell);

#endif
