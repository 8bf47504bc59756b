/* Runs the collision cases in a map's text: the lines that begin with `//>`. docs/checking.md has
 * their syntax. Only the grid is solid in them. */
#ifndef CHECK_COLLISION_CASES_H
#define CHECK_COLLISION_CASES_H

#include "world/map.h"
#include "world/problem.h"

/* Adds a `collision` error for each move that ends at another position than its line expects, and a
 * `bad-case` error for each line that cannot be run. Returns the number of moves made. */
int64_t collision_cases_run(const Map *map, const Source *source, Problems *problems);

#endif
