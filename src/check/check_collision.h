/* Tries the game's movement code on a map: charges at every corner that the player can reach, and
 * seeded walks from every region. Doors stay shut, as they do for `gridfire walk`.
 *
 * Each move is judged by plain geometry that shares nothing with that code: the body must end clear
 * of every solid cell, in a cell that open floor joins to the one where it began. */
#ifndef CHECK_CHECK_COLLISION_H
#define CHECK_CHECK_COLLISION_H

#include "check/reach.h"
#include "world/collision.h"
#include "world/map_places.h"

typedef struct {
    /* collision_move, except in the checker's own tests. */
    MoveResult (*move)(const Surroundings *surroundings, Body body, Point move);
    Grid grid;
    const Reach *reach;
    const MapPlaces *places;
    Problems *problems; /* gains a `collision` error for each fault, with a command to repeat it */
    GRand *random;
    int64_t moves; /* made so far */
} CollisionCheck;

/* Makes the moves that begin in one row of the map. */
void check_collision_row(CollisionCheck *check, int32_t y);

#endif
