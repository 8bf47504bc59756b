/* Lines of sight and of fire, and the cells that the player has seen: all by the ray stepper. */
#ifndef GAME_SIGHT_H
#define GAME_SIGHT_H

#include "game/game.h"

typedef struct {
    Point from;
    Angle angle;
    Fixed reach;
    Fixed beyond;      /* things whose centres are no farther along than this are ignored */
    bool hits_enemies; /* cover is always hit */
} LineOfFire;

typedef struct {
    Fixed depth;  /* `reach` if nothing was hit */
    Thing *thing; /* NULL for a wall, or nothing */
} Impact;

/* Whether no wall or door lies between two points. Panes and things hide nothing. */
bool sight_is_clear(const Game *game, Point from, Point to);

/* Targets are round, so that they are as easy to hit from every side. A bullet hits one if its line
 * passes within this radius of the centre, and does so at that distance before the centre. */
Fixed sight_get_hit_radius(ThingKind kind);

/* The first thing or wall that a bullet would meet. */
Impact sight_trace(const Game *game, LineOfFire line);

/* A full look round takes this many calls of sight_explore, with rising `turn`. */
enum { EXPLORE_TURNS = 16 };

/* Marks as explored what a few rays from the player reach. */
void sight_explore(Game *game, uint32_t turn);

#endif
