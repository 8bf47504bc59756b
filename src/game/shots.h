/* Bolts, plasma and rockets in flight, and the blasts that they leave. An enemy's shot passes
 * through other enemies and sets off no barrel, so it can never hurt its own side. */
#ifndef GAME_SHOTS_H
#define GAME_SHOTS_H

#include "game/game.h"

typedef struct {
    ThingKind kind; /* THING_ROCKET is the player's; the others are enemies' */
    Point from;     /* the shooter's centre */
    Angle angle;
    Fixed speed; /* a tick; under the width of the smallest body */
    int16_t damage;
} ShotLaunch;

void shots_launch(Game *game, ShotLaunch launch);
void shots_tick(Game *game, Thing *shot);

#endif
