/* The player's weapons in use: choosing, zooming, reloading and firing. */
#ifndef GAME_HANDS_H
#define GAME_HANDS_H

#include "game/game.h"

/* Call before Player.buttons takes the command's. */
void hands_tick(Game *game, Command command);

/* The Angle by which a shot fired now could stray to either side. */
int32_t hands_spread(const Player *player);

#endif
