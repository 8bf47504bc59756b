#include "route.h"

#include "game/player.h"
#include "game/view.h"

#include <stdlib.h>

enum {
    DOOR_COST = 3,
    LAVA_COST = 14,
    BARREL_COST = 30,
    SHUN_COST = 20,
    MOST_SHUNNED = 200,
    LOOK_AHEAD = 5, /* cells */
};

typedef struct {
    uint32_t search; /* in which the next two fields were set */
    int32_t cost;
    uint8_t entered_toward; /* Face */
    uint8_t shunned;
    uint32_t thing_search; /* the last in which a thing there added to its cost */
    int32_t thing_cost;
    uint32_t exit_search; /* the last in which it was an open exit, where every walk ends */
} Node;

typedef struct {
    Cell cell;
    int32_t due; /* the cost at which the search goes on from it */
} Waiting;

struct Route {
    const Game *game;
    Grid grid;
    Node *nodes;
    uint32_t search;
    GArray *now, *later; /* of Waiting */
    GArray *path;        /* of Cell, from the goal back to the player */
    int32_t reached;     /* an index into it */
    Point goal;
};

Route *route_new(const Game *game) {
    Route *route = g_new(Route, 1);
    *route = (Route){.game = game,
                     .grid = game_grid(game),
                     .nodes = g_new0(Node, (size_t)(game->map->width * game->map->height)),
                     .now = g_array_new(FALSE, FALSE, sizeof(Waiting)),
                     .later = g_array_new(FALSE, FALSE, sizeof(Waiting)),
                     .path = g_array_new(FALSE, FALSE, sizeof(Cell))};
    return route;
}

void route_free(Route *route) {
    g_free(route->nodes);
    g_array_unref(route->now);
    g_array_unref(route->later);
    g_array_unref(route->path);
    g_free(route);
}

static Node *node_at(const Route *route, Cell cell) {
    return &route->nodes[grid_index(&route->grid, cell)];
}

static int32_t mover_cost(const Route *route, Cell cell, Face toward) {
    const Game *game = route->game;
    const int32_t index = game_mover_at(game, cell);
    if (index < 0) {
        return ROUTE_NONE;
    }
    const MapMover *mover = &g_array_index(game->map->movers, MapMover, index);
    if (mover->lock != KEY_NONE && !(game->state.player.keys >> mover->lock & 1)) {
        return ROUTE_NONE;
    }
    const bool is_shut = game->state.movers[index].motion == MOTION_SHUT;
    if (mover->kind == MOVER_DOOR) {
        return DOOR_COST;
    }
    return is_shut && grid_shape(&route->grid, cell_beside(cell, toward)) == SHAPE_EMPTY
               ? ROUTE_SECRET_COST
               : ROUTE_NONE;
}

static int32_t entry_cost(const Route *route, Cell cell, Face toward) {
    const Node *node = node_at(route, cell);
    const Shape shape = grid_shape(&route->grid, cell);
    const int32_t thing_cost = node->thing_search == route->search ? node->thing_cost : 0;
    if (thing_cost == ROUTE_NONE) {
        return ROUTE_NONE;
    }
    if (shape != SHAPE_EMPTY && shape != SHAPE_BLOCK_X && shape != SHAPE_BLOCK_Y) {
        return mover_cost(route, cell, toward);
    }
    return 1 + node->shunned + thing_cost +
           (player_is_burnt_by(route->game->map, cell) ? LAVA_COST : 0);
}

static void price_things(Route *route) {
    const GameState *state = &route->game->state;
    for (int32_t slot = 0; slot < (int32_t)route->game->map->things->len; slot++) {
        const Thing *thing = &state->things[slot];
        Node *node = node_at(route, point_cell(thing->at));
        if (thing->id != 0 && thing->kind == THING_EXIT && game_exit_is_open(route->game)) {
            node->exit_search = route->search;
        } else if (thing_info[thing->kind].class == CLASS_PROP &&
                   view_half_width(route->game, slot) > 0) {
            node->thing_search = route->search;
            node->thing_cost = thing->kind == THING_BARREL ? BARREL_COST : ROUTE_NONE;
        }
    }
}

/* A cell costs the same from every side, so the first way into it is the cheapest. */
static void spread(Route *route, Waiting from) {
    for (Face toward = 0; toward < FACE_COUNT; toward++) {
        const Cell cell = cell_beside(from.cell, toward);
        if (!grid_contains(&route->grid, cell) || node_at(route, cell)->search == route->search) {
            continue;
        }
        const int32_t cost = entry_cost(route, cell, toward);
        if (cost != ROUTE_NONE) {
            Node *node = node_at(route, cell);
            node->search = route->search;
            node->cost = from.due + cost;
            node->entered_toward = (uint8_t)toward;
            if (node->exit_search != route->search) {
                g_array_append_vals(route->later, &(Waiting){cell, node->cost}, 1);
            }
        }
    }
}

int32_t route_search(Route *route) {
    const Waiting start = {point_cell(route->game->state.player.at), 0};
    route->search++;
    price_things(route);
    node_at(route, start.cell)->search = route->search;
    node_at(route, start.cell)->cost = 0;
    g_array_append_val(route->later, start);
    int32_t reached = 0;
    for (int32_t cost = 0; route->later->len > 0; cost++) {
        GArray *const now = route->later;
        route->later = route->now;
        route->now = now;
        for (guint i = 0; i < now->len; i++) {
            const Waiting waiting = g_array_index(now, Waiting, i);
            if (waiting.due > cost) {
                g_array_append_val(route->later, waiting);
            } else {
                spread(route, waiting);
                reached++;
            }
        }
        g_array_set_size(now, 0);
    }
    return reached;
}

int32_t route_cost(const Route *route, Cell cell) {
    const bool is_reached =
        grid_contains(&route->grid, cell) && node_at(route, cell)->search == route->search;
    return is_reached ? node_at(route, cell)->cost : ROUTE_NONE;
}

void route_choose(Route *route, Point goal) {
    Cell cell = point_cell(goal);
    g_array_set_size(route->path, 0);
    g_array_append_val(route->path, cell);
    while (node_at(route, cell)->cost > 0) {
        const Face back = (node_at(route, cell)->entered_toward + FACE_COUNT / 2) % FACE_COUNT;
        cell = cell_beside(cell, back);
        g_array_append_val(route->path, cell);
    }
    route->reached = (int32_t)route->path->len - 1;
    route->goal = goal;
}

Cell route_ahead(const Route *route, int32_t cells) {
    return g_array_index(route->path, Cell, MAX(route->reached - cells, 0));
}

static Point point_ahead(const Route *route, int32_t cells) {
    return cells >= route->reached ? route->goal : cell_centre(route_ahead(route, cells));
}

static int32_t cells_apart(Cell a, Cell b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

bool route_follow(Route *route, const Senses *senses, Point *toward) {
    const Point at = senses->player->at;
    for (int32_t cells = LOOK_AHEAD; cells > 0; cells--) {
        if (cells_equal(route_ahead(route, cells), point_cell(at))) {
            route->reached = MAX(route->reached - cells, 0);
            break;
        }
    }
    for (int32_t cells = MIN(LOOK_AHEAD, route->reached); cells >= 0; cells--) {
        *toward = point_ahead(route, cells);
        if (cells <= 1 && cells_equal(route_ahead(route, 0), point_cell(at))) {
            return true;
        }
        const MoveResult walk = senses_try_walk(senses, point_sub(*toward, at));
        if (!walk.blocked[AXIS_X] && !walk.blocked[AXIS_Y] &&
            !senses_walk_is_risky(senses, *toward)) {
            return cells_apart(route_ahead(route, 0), point_cell(at)) <= LOOK_AHEAD;
        }
    }
    return false;
}

void route_shun_next(Route *route) {
    Node *node = node_at(route, route_ahead(route, 1));
    node->shunned = (uint8_t)MIN(node->shunned + SHUN_COST, MOST_SHUNNED);
}
