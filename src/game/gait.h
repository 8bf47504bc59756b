/* How enemies get about: patrolling, following paths, closing in, circling and keeping apart. */
#ifndef GAME_GAIT_H
#define GAME_GAIT_H

#include "game/game.h"

/* Chooses how a hunter walks for the next few ticks. */
void gait_plan(Game *game, Thing *enemy);

/* A tick of that plan. */
void gait_hunt(Game *game, Thing *enemy);

/* A tick of walking straight on, and turning where the floor ends. */
void gait_patrol(Game *game, Thing *enemy);

/* A tick of knock-back. */
void gait_slide(Game *game, Thing *enemy);

/* Whether the player is looking roughly at the enemy. */
bool gait_is_watched(const Game *game, const Thing *enemy);

#endif
