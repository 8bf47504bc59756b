/* An exhaustive search of a small map that shares nothing with src/check/. It plays the real game:
 * it moves the player between the points of a lattice with the game's collision, presses "use" at
 * each, and runs ticks until doors and pushwalls are at rest. */
#ifndef TESTS_SUPPORT_BRUTE_FORCE_H
#define TESTS_SUPPORT_BRUTE_FORCE_H

#include "world/map.h"

enum { BRUTE_FORCE_MAX_CELLS = 144 };

typedef struct {
    bool is_won;
    int32_t state_count;
    bool cell_is_entered[BRUTE_FORCE_MAX_CELLS];
    bool mover_is_pushed[BRUTE_FORCE_MAX_CELLS];
    bool thing_is_taken[BRUTE_FORCE_MAX_CELLS]; /* a pickup collected, or an enemy hit */
} BruteForceResult;

/* The map has no barrels. If it has an enemy, it has no pushwall, exit or pickup, and no door that
 * opens: ticks would move the enemy. The lattice is exact for walking; `extra_line_count` more
 * lines in each cell find narrower lines of sight. */
BruteForceResult brute_force_search(Map *map, int32_t extra_line_count);

#endif
