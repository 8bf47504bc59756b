/* Routes from any cell of a map to one goal, at any distance.
 *
 * A breadth-first search over the RegionGraph counts the portals between each region and the goal.
 * Another, within one region, counts the steps from each cell to a portal that leads nearer. Both
 * run on demand and are cached. A route always arrives, but need not be the shortest.
 *
 * The answers depend on the cells and the goal alone, not on earlier calls. Only router_new
 * allocates. */
#ifndef GAME_ROUTER_H
#define GAME_ROUTER_H

#include "raycast.h"

typedef struct Router Router;

/* Cells that have the single bit `mask` set in `ways` are passable. `ways` is borrowed. Call
 * router_rebuild once it is filled. */
[[nodiscard]] Router *router_new(int32_t width, int32_t height, const uint8_t *ways, uint8_t mask);
void router_free(Router *router);

/* Call after `ways` changes: everywhere, or at one cell of the map. */
void router_rebuild(Router *router);
void router_invalidate_cell(Router *router, Cell cell);

/* Whether a route leads from `from` to `goal`. Either cell may be impassable: the route then starts
 * or ends beside it. */
[[nodiscard]] bool router_has_route(Router *router, Cell from, Cell goal);

/* Sets `next` to the neighbour of `from` that is next on the route. It is a diagonal one only if
 * all three cells ahead have the bit `diagonal_mask` set in `ways`, which must imply that they are
 * passable. Returns false at the end of the route, and if there is none. */
[[nodiscard]] bool router_find_step(Router *router, Cell from, Cell goal, uint8_t diagonal_mask,
                                    Cell *next);

#endif
