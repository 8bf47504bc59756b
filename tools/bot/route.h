/* The cheapest walks from the player to every cell: through doors that their keys open, pushwalls,
 * lava and barrels, each at a price. */
#ifndef BOT_ROUTE_H
#define BOT_ROUTE_H

#include "senses.h"

/* Costs are in cells walked. A secret costs so much that only need or curiosity leads there. */
enum { ROUTE_SECRET_COST = 200, ROUTE_NONE = INT32_MAX };

typedef struct Route Route;

Route *route_new(const Game *game);
void route_free(Route *route);

/* Searches afresh, and returns how many cells it reached. */
int32_t route_search(Route *route);

/* From the last search; ROUTE_NONE if there is no way. */
int32_t route_cost(const Route *route, Cell cell);

/* Lays the path to a point in a cell that the last search reached. */
void route_choose(Route *route, Point goal);

/* The point to walk straight toward now. False if the player has strayed from the path. */
bool route_follow(Route *route, const Senses *senses, Point *toward);

/* A cell of the path, so many beyond the one that the player has reached, or else its last. */
Cell route_ahead(const Route *route, int32_t cells);

/* Makes the next cell of the path dearer from now on: something there has stopped the player. */
void route_shun_next(Route *route);

#endif
