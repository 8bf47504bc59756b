/* Where enemies can walk and where sound carries, kept up to date cell by cell, and the routes to
 * the player: a flood near the player, and a Router beyond it. */
#ifndef GAME_WAYS_H
#define GAME_WAYS_H

#include "game/derived.h"

typedef enum {
    WAY_WALK = 1 << 0,  /* floor with no solid prop, or a door that an enemy can open */
    WAY_SOUND = 1 << 1, /* floor, a pane, or a door that is not shut */
    WAY_HINT = 1 << 2,  /* a hint waits here */
    WAY_FLOOR = 1 << 3, /* WAY_WALK if its solid props were removed */
} Way;

/* How an enemy gets to the player's cell. */
typedef enum : uint8_t {
    ROUTE_NONE,          /* it cannot, or it is there */
    ROUTE_CLEAR,         /* over WAY_WALK */
    ROUTE_THROUGH_PROPS, /* over WAY_FLOOR: only in an arena, and only without a clear route */
} RouteKind;

typedef struct {
    RouteKind kind;
    Cell next; /* the neighbouring cell to walk to */
} RouteStep;

/* The enemy that a route is for. */
typedef struct {
    Point at;
    Fixed half_width;
    Fixed sidestep_length; /* how far it moves aside when something blocks it */
    bool is_stuck;         /* it was blocked a moment ago, out of sight of the player */
} Walker;

void ways_allocate(Game *game);
void ways_free(Game *game);

/* After the movers and things have been rebuilt. */
void ways_rebuild(Game *game);

/* Call when a cell's shape, door or props have changed. */
void ways_refresh(Game *game, Cell cell);

/* Removes the solid props that overlap `area`. A barrel among them does not explode. */
void ways_destroy_props(Game *game, Box area);

/* Any cell may be asked for. */
static inline bool ways_allow(const Game *game, Cell cell, Way way) {
    const Grid *grid = &game->derived->grid;
    return grid_contains(grid, cell) && game->derived->ways[grid_index(grid, cell)] & way;
}

/* The flood whose source is the player's cell now. */
Flood *ways_to_player(const Game *game);

/* The first step from `walker` to the player, at any distance. Near the player it is on a shortest
 * path. */
[[nodiscard]] RouteStep ways_find_step(const Game *game, Walker walker);

/* Whether WAY_FLOOR connects `from` to the player. The map must have spawns. */
[[nodiscard]] bool ways_can_reach_player(const Game *game, Cell from);

#endif
