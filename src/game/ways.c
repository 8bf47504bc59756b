#include "game/ways.h"

#include "game/movers.h"
#include "game/things.h"

#include <stdlib.h>

/* In cells. These bound the work of a flood, whatever the size of the map. */
enum { PATH_CAPACITY = 32768, NOISE_CAPACITY = 1024 };

static const uint8_t ways_of_shape[SHAPE_COUNT] = {
    [SHAPE_EMPTY] = WAY_WALK | WAY_FLOOR | WAY_SOUND,
    [SHAPE_PANE_NS] = WAY_SOUND,
    [SHAPE_PANE_EW] = WAY_SOUND,
};

static bool can_have_enemies(const Map *map) {
    for (guint i = 0; i < map->things->len; i++) {
        if (thing_info[g_array_index(map->things, MapThing, i).kind].class == CLASS_ENEMY) {
            return true;
        }
    }
    return map->spawns->len > 0;
}

void ways_allocate(Game *game) {
    Derived *derived = game->derived;
    const Map *map = game->map;
    derived->ways = g_new0(uint8_t, map_cell_count(map));
    derived->to_player = flood_new(map->width, map->height, derived->ways, WAY_WALK, PATH_CAPACITY);
    derived->noise = flood_new(map->width, map->height, derived->ways, WAY_SOUND, NOISE_CAPACITY);
    if (map_cell_count(map) + FACE_COUNT > PATH_CAPACITY && can_have_enemies(map)) {
        derived->walk_router = router_new(map->width, map->height, derived->ways, WAY_WALK);
    }
    if (map->spawns->len > 0) {
        derived->floor_router = router_new(map->width, map->height, derived->ways, WAY_FLOOR);
    }
}

void ways_free(Game *game) {
    Derived *derived = game->derived;
    g_free(derived->ways);
    flood_free(&derived->to_player);
    flood_free(&derived->noise);
    g_clear_pointer(&derived->walk_router, router_free);
    g_clear_pointer(&derived->floor_router, router_free);
}

static bool is_solid_prop(const Thing *thing) {
    return thing_class(thing) == CLASS_PROP && thing_is_solid(thing);
}

static bool holds_solid_prop(const Game *game, Cell cell) {
    Nearby nearby = things_in_cells(game, cell, cell);
    for (const Thing *thing; (thing = nearby_next(&nearby));) {
        if (is_solid_prop(thing)) {
            return true;
        }
    }
    return false;
}

void ways_refresh(Game *game, Cell cell) {
    Derived *derived = game->derived;
    if (!grid_contains(&derived->grid, cell)) {
        return;
    }
    const Shape shape = grid_shape(&derived->grid, cell);
    const int32_t door = shape_is_door(shape) ? game_mover_at(game, cell) : -1;
    int32_t ways = ways_of_shape[shape];
    if (door >= 0) {
        ways = (movers_is_locked(game, door) ? 0 : WAY_WALK | WAY_FLOOR) |
               (game->state.movers[door].motion == MOTION_SHUT ? 0 : WAY_SOUND);
    }
    if (holds_solid_prop(game, cell)) {
        ways &= ~WAY_WALK;
    }
    uint8_t *stored = &derived->ways[grid_index(&derived->grid, cell)];
    if ((*stored ^ ways) & WAY_WALK) {
        flood_clear(&derived->to_player);
        if (derived->walk_router) {
            router_invalidate_cell(derived->walk_router, cell);
        }
    }
    if ((*stored ^ ways) & WAY_FLOOR && derived->floor_router) {
        router_invalidate_cell(derived->floor_router, cell);
    }
    *stored = (uint8_t)(ways | (*stored & WAY_HINT));
}

void ways_destroy_props(Game *game, Box area) {
    Nearby nearby = things_near(game, area);
    for (Thing *thing; (thing = nearby_next(&nearby));) {
        if (is_solid_prop(thing) && boxes_overlap(area, thing_box(thing))) {
            const Point at = thing->at;
            emit(game, (Event){.type = EVENT_WALL_IMPACT,
                               .at = at,
                               .thing = thing->kind,
                               .height = FIXED_HALF / 2});
            things_remove(game, thing);
            ways_refresh(game, point_cell(at));
        }
    }
}

void ways_rebuild(Game *game) {
    Derived *derived = game->derived;
    const Map *map = game->map;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        derived->ways[i] = ways_of_shape[derived->shapes[i]];
    }
    flood_clear(&derived->to_player);
    for (guint i = 0; i < map->movers->len; i++) {
        ways_refresh(game, g_array_index(map->movers, MapMover, i).cell);
    }
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        if (thing_class(&game->state.things[slot]) == CLASS_PROP) {
            ways_refresh(game, point_cell(game->state.things[slot].at));
        }
    }
    for (guint i = 0; i < map->hints->len; i++) {
        const Cell cell = g_array_index(map->hints, MapHint, i).cell;
        if (!game->state.hints_shown[i] && grid_contains(&derived->grid, cell)) {
            derived->ways[grid_index(&derived->grid, cell)] |= WAY_HINT;
        }
    }
    if (derived->walk_router) {
        router_rebuild(derived->walk_router);
    }
    if (derived->floor_router) {
        router_rebuild(derived->floor_router);
    }
}

Flood *ways_to_player(const Game *game) {
    Flood *flood = &game->derived->to_player;
    const Cell source = point_cell(game->state.player.at);
    if (flood->count == 0 || !cells_equal(flood->cells[0], source)) {
        flood_begin(flood, source);
    }
    return flood;
}

static bool find_clear_step(const Game *game, Cell from, Cell goal, Cell *next) {
    Router *router = game->derived->walk_router;
    return flood_way_back(ways_to_player(game), from, next) ||
           (router && router_find_step(router, from, goal, WAY_WALK, next));
}

static bool has_clear_route(const Game *game, Cell from, Cell goal) {
    return ways_allow(game, from, WAY_WALK) &&
           (cells_equal(from, goal) || find_clear_step(game, from, goal, &(Cell){}));
}

/* Whether a prop in the cell of `walker` lies on the way to `next`, and a sidestep will not do. If
 * so, sets `bypass` to the neighbour that leads round it: in a corridor, the one behind. */
static bool find_bypass(const Game *game, Walker walker, Cell next, Cell *bypass) {
    const Cell own = point_cell(walker.at);
    const Cell step = {next.x - own.x, next.y - own.y};
    const Cell sides[] = {{own.x + step.y, own.y + step.x}, {own.x - step.y, own.y - step.x}};
    const bool is_open[] = {ways_allow(game, sides[0], WAY_WALK),
                            ways_allow(game, sides[1], WAY_WALK)};
    Nearby nearby = things_in_cells(game, own, own);
    for (const Thing *thing; (thing = nearby_next(&nearby));) {
        const Point offset = point_sub(thing->at, walker.at);
        const Fixed lateral = offset.x * step.y + offset.y * step.x;
        const Fixed overlap = walker.half_width + kind_half_width(thing->kind) - abs(lateral);
        if (is_solid_prop(thing) && offset.x * step.x + offset.y * step.y > 0 &&
            overlap > walker.sidestep_length * (is_open[0] || is_open[1])) {
            const bool side = is_open[0] && is_open[1] ? lateral > 0 : is_open[1];
            *bypass = is_open[side] ? sides[side] : (Cell){own.x - step.x, own.y - step.y};
            return true;
        }
    }
    return false;
}

/* Whether the props in `cell` cut one of its neighbours off from `goal`. */
static bool is_barricade(const Game *game, Cell cell, Cell goal) {
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Cell neighbour = cell_beside(cell, face);
        if (ways_allow(game, neighbour, WAY_WALK) && !has_clear_route(game, neighbour, goal)) {
            return true;
        }
    }
    return false;
}

/* An enemy can stand in the edge of a prop's cell, and `next`, the cell's best neighbour, may then
 * lie on the other side of the prop. */
static RouteStep find_step_from_prop(const Game *game, Walker walker, Cell next, Cell goal) {
    const Cell own = point_cell(walker.at);
    Cell bypass;
    const bool is_plugged = walker.is_stuck && find_bypass(game, walker, next, &bypass);
    if (is_plugged && has_clear_route(game, bypass, goal)) {
        return (RouteStep){ROUTE_CLEAR, bypass};
    }
    const bool must_break_through =
        game->state.mode == MODE_ARENA && (is_plugged || is_barricade(game, own, goal));
    return (RouteStep){must_break_through ? ROUTE_THROUGH_PROPS : ROUTE_CLEAR, next};
}

RouteStep ways_find_step(const Game *game, Walker walker) {
    const Cell own = point_cell(walker.at);
    const Cell goal = point_cell(game->state.player.at);
    Cell next;
    if (cells_equal(own, goal)) {
        return (RouteStep){.kind = ROUTE_NONE};
    }
    if (find_clear_step(game, own, goal, &next)) {
        return ways_allow(game, own, WAY_WALK) ? (RouteStep){ROUTE_CLEAR, next}
                                               : find_step_from_prop(game, walker, next, goal);
    }
    if (game->state.mode == MODE_ARENA &&
        router_find_step(game->derived->floor_router, own, goal, WAY_WALK, &next)) {
        return (RouteStep){ROUTE_THROUGH_PROPS, next};
    }
    return (RouteStep){.kind = ROUTE_NONE};
}

bool ways_can_reach_player(const Game *game, Cell from) {
    return router_has_route(game->derived->floor_router, from, point_cell(game->state.player.at));
}
