/* An enemy's attack: a wind-up that announces it, then a burst of blows, shots or beams. */
#ifndef GAME_ATTACKS_H
#define GAME_ATTACKS_H

#include "game/game.h"

/* Starts winding up, if the enemy has an attack that suits where the player is. */
bool attacks_begin(Game *game, Thing *enemy);

/* A tick in POSE_WINDUP or POSE_ATTACK. */
void attacks_continue(Game *game, Thing *enemy);

/* Whether a wind-up has reached the part in which the aim is fixed. */
bool attacks_aim_is_locked(const Game *game, const Thing *enemy);

/* Where a beam along the enemy's aim would stop, were the player not in the way. */
Point attacks_beam_end(const Game *game, const Thing *enemy);

#endif
