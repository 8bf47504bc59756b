#include "game/sight.h"

#include "game/things.h"

#include <limits.h>
#include <stdlib.h>

enum {
    EXPLORE_RAYS = 16,  /* each tick */
    EXPLORE_REACH = 32, /* cells; at this distance the rays of a full look are under a cell apart */
};

/* Sprites are wider than bodies, and a shot that looks like a hit should be one. */
static const Fixed enemy_hit_margin = FIXED(0.08);

bool sight_is_clear(const Game *game, Point from, Point to) {
    const Point line = point_sub(to, from);
    return point_is_zero(line) ||
           ray_clear_depth(&game->derived->grid, point_vec(from), point_vec(line), 1.0) >= 1.0;
}

/* How far a line runs before a wall or door. */
static Fixed sight_depth(const Game *game, Point from, Angle angle, Fixed reach) {
    const Vec2 dir = point_vec(point_along(angle, FIXED_ONE));
    return fixed_of(
        ray_clear_depth(&game->derived->grid, point_vec(from), dir, fixed_cells(reach)));
}

Fixed sight_get_hit_radius(ThingKind kind) {
    return kind_half_width(kind) + (thing_info[kind].class == CLASS_ENEMY ? enemy_hit_margin : 0);
}

static void try_target(const LineOfFire *line, Point dir, Thing *thing, Impact *nearest) {
    const bool is_enemy = line->hits_enemies && thing_is_live_enemy(thing);
    if (!is_enemy && !thing_is_cover(thing)) {
        return;
    }
    const Point offset = point_sub(thing->at, line->from);
    const Fixed radius = sight_get_hit_radius(thing->kind);
    const Fixed along = point_dot(offset, dir);
    if (along <= line->beyond || abs(point_cross(offset, dir)) > radius) {
        return;
    }
    const Fixed depth = MAX(along - radius, 0);
    if (depth < nearest->depth) {
        *nearest = (Impact){depth, thing};
    }
}

Impact sight_trace(const Game *game, LineOfFire line) {
    const Point dir = point_along(line.angle, FIXED_ONE);
    Impact nearest = {sight_depth(game, line.from, line.angle, line.reach), NULL};
    for (Ray ray = ray_begin(point_vec(line.from), point_vec(dir));
         ray.depth <= fixed_cells(nearest.depth); ray_step(&ray)) {
        Nearby nearby = things_near(game, cell_get_box(ray.cell));
        for (Thing *thing; (thing = nearby_next(&nearby));) {
            try_target(&line, dir, thing, &nearest);
        }
    }
    return nearest;
}

static void explore_along(Game *game, Angle angle) {
    const Grid *grid = &game->derived->grid;
    Ray ray = ray_begin(point_vec(game->state.player.at), point_vec(point_along(angle, FIXED_ONE)));
    for (; ray.depth <= EXPLORE_REACH && grid_contains(grid, ray.cell); ray_step(&ray)) {
        const int32_t index = grid_index(grid, ray.cell);
        game->state.explored[index / CHAR_BIT] |= (uint8_t)(1 << index % CHAR_BIT);
        RayHit hit;
        if (grid->shapes[index] != SHAPE_EMPTY && ray_hit(&ray, grid, &hit) &&
            !shape_is_pane(hit.shape)) {
            return;
        }
    }
}

void sight_explore(Game *game, uint32_t turn) {
    const uint32_t spacing = ANGLE_TURN / EXPLORE_RAYS;
    for (uint32_t ray = 0; ray < EXPLORE_RAYS; ray++) {
        explore_along(game, (Angle)(ray * spacing + turn * (spacing / EXPLORE_TURNS)));
    }
}
