#include "game/things.h"

#include "game/enemies.h"

enum {
    BARREL_HEALTH = 15,
    ROCKET_SLOTS = 16, /* more than can be in the air at once */
    SPARE_DROP_SLOTS = 128,
    ENTERING_ENEMY_SLOTS = 160,
    FEWEST_SHOT_SLOTS = 256,
    MOST_SHOT_SLOTS = 1024,
    MOST_OBSTACLES = 24,
    PERSONAL_SPACE = 2 * PLAYER_HALF_WIDTH, /* any nearer, and a low enemy is below the view */
};

bool thing_is_cover(const Thing *thing) {
    static const bool is_cover[THING_COUNT] = {
        [THING_BARREL] = true,   [THING_CRATE] = true,      [THING_PILLAR] = true,
        [THING_TERMINAL] = true, [THING_SPECIMEN] = true,   [THING_TRANSFORMER] = true,
        [THING_CRYSTALS] = true, [THING_STALAGMITE] = true,
    };
    return is_cover[thing->kind];
}

bool thing_is_busy(const Thing *thing) {
    return thing->mind >= MIND_PATROLLING || thing->pose_length > 0 ||
           thing_class(thing) == CLASS_SHOT;
}

Point things_settle(const Map *map, Vec2 position, Fixed half_width) {
    const Grid grid = map_grid(map);
    const Point at = point_of(position);
    if (half_width == 0 || !collision_overlaps(&grid, (Body){.at = at, .half_width = half_width})) {
        return at;
    }
    const Box room = box_around(cell_centre(cell_at(position)), FIXED_HALF - half_width);
    return (Point){CLAMP(at.x, room.low.x, room.high.x), CLAMP(at.y, room.low.y, room.high.y)};
}

int32_t things_lay_out(const Map *map, int32_t pool_starts[POOL_COUNT + 1]) {
    int32_t enemies = 0;
    for (guint i = 0; i < map->things->len; i++) {
        enemies += thing_info[g_array_index(map->things, MapThing, i).kind].class == CLASS_ENEMY;
    }
    const int32_t sizes[POOL_COUNT] = {
        [POOL_MAP] = (int32_t)map->things->len,
        [POOL_ROCKETS] = ROCKET_SLOTS,
        [POOL_DROPS] = enemies + SPARE_DROP_SLOTS,
        [POOL_ENEMIES] = ENTERING_ENEMY_SLOTS,
        [POOL_SHOTS] = CLAMP(enemies, FEWEST_SHOT_SLOTS, MOST_SHOT_SLOTS),
    };
    pool_starts[0] = 0;
    for (Pool pool = 0; pool < POOL_COUNT; pool++) {
        pool_starts[pool + 1] = pool_starts[pool] + sizes[pool];
    }
    return pool_starts[POOL_COUNT];
}

/* ---- Buckets ---- */

/* The link that leads to a thing's slot, or that would. Lists are kept in order so that a rebuilt
 * game meets things in the same order as an unbroken one. */
static int32_t *link_to(Game *game, const Thing *thing) {
    Derived *derived = game->derived;
    int32_t *link = &derived->bucket_heads[bucket_of(point_cell(thing->at))];
    while (*link != NO_SLOT && *link < thing_slot(game, thing)) {
        link = &derived->bucket_links[*link];
    }
    return link;
}

static void join_bucket(Game *game, const Thing *thing) {
    int32_t *link = link_to(game, thing);
    game->derived->bucket_links[thing_slot(game, thing)] = *link;
    *link = thing_slot(game, thing);
}

static void leave_bucket(Game *game, const Thing *thing) {
    *link_to(game, thing) = game->derived->bucket_links[thing_slot(game, thing)];
}

static void enrol(Game *game, const Thing *thing) {
    Derived *derived = game->derived;
    const int32_t slot = thing_slot(game, thing);
    join_bucket(game, thing);
    bits_add(&derived->busy_things, slot);
    derived->things_before[slot] = (ThingBefore){thing->at, thing->facing, game->state.tick};
    derived->bosses += thing_is_live_enemy(thing) && enemy_is_boss(thing->kind);
}

void things_rebuild(Game *game) {
    Derived *derived = game->derived;
    for (size_t bucket = 0; bucket < G_N_ELEMENTS(derived->bucket_heads); bucket++) {
        derived->bucket_heads[bucket] = NO_SLOT;
    }
    derived->bosses = 0;
    for (int32_t slot = game->state.thing_slots - 1; slot >= 0; slot--) {
        if (game->state.things[slot].id != 0) {
            enrol(game, &game->state.things[slot]);
        }
    }
}

/* ---- Making and removing ---- */

static Thing *create(Game *game, Thing *thing, ThingKind kind, Point at, Angle facing) {
    GameState *state = &game->state;
    *thing = (Thing){.id = ++state->last_id,
                     .kind = (uint8_t)kind,
                     .at = at,
                     .facing = facing,
                     .heading = facing,
                     .pose_tick = state->tick};
    if (thing_class(thing) == CLASS_ENEMY) {
        thing->health = enemy_info(kind)->health;
        thing->keeps_left = random_chance(&state->random, 50);
        state->tally.enemies++;
    } else if (kind == THING_BARREL) {
        thing->health = BARREL_HEALTH;
    }
    state->tally.cells += kind == THING_POWER_CELL;
    enrol(game, thing);
    return thing;
}

Thing *things_place(Game *game, int32_t slot) {
    const MapThing *placed = &g_array_index(game->map->things, MapThing, slot);
    const bool is_enemy = thing_info[placed->kind].class == CLASS_ENEMY;
    const Point at =
        things_settle(game->map, placed->position, is_enemy ? kind_half_width(placed->kind) : 0);
    Thing *thing =
        create(game, &game->state.things[slot], placed->kind, at, angle_of(placed->angle));
    thing->mind = is_enemy && placed->patrols ? MIND_RESTING : MIND_ASLEEP;
    return thing;
}

Thing *things_spawn(Game *game, Pool pool, ThingKind kind, Point at, Angle facing) {
    const int32_t *starts = game->derived->pool_starts;
    Thing *oldest = NULL;
    for (int32_t slot = starts[pool]; slot < starts[pool + 1]; slot++) {
        Thing *thing = &game->state.things[slot];
        if (thing->id == 0) {
            return create(game, thing, kind, at, facing);
        }
        if (!thing_is_live_enemy(thing) && (!oldest || thing->id < oldest->id)) {
            oldest = thing;
        }
    }
    if (!oldest) {
        return NULL;
    }
    things_remove(game, oldest);
    return create(game, oldest, kind, at, facing);
}

void things_remove(Game *game, Thing *thing) {
    leave_bucket(game, thing);
    *thing = (Thing){0};
}

void things_set_pose(Game *game, Thing *thing, Pose pose, int32_t length) {
    if (thing->pose != pose || length > 0) {
        thing->pose_tick = game->state.tick;
    }
    thing->pose = (uint8_t)pose;
    thing->pose_length = (uint16_t)length;
    bits_add(&game->derived->busy_things, thing_slot(game, thing));
}

void things_put(Game *game, Thing *thing, Point at) {
    if (cells_equal(point_cell(at), point_cell(thing->at))) {
        thing->at = at;
        return;
    }
    leave_bucket(game, thing);
    thing->at = at;
    join_bucket(game, thing);
}

/* ---- Bodies ---- */

bool things_have_room(const Game *game, Point at, Fixed half_width) {
    const Box box = box_around(at, half_width);
    Nearby nearby = things_near(game, box);
    for (const Thing *other; (other = nearby_next(&nearby));) {
        if (thing_is_solid(other) && boxes_overlap(box, thing_box(other))) {
            return false;
        }
    }
    return !boxes_overlap(box, player_box(game)) &&
           !collision_overlaps(&game->derived->grid, (Body){.at = at, .half_width = half_width});
}

/* Flyers pass over walkers and low props. The player meets everything. */
static bool is_in_the_way(const Thing *other, const Thing *mover) {
    if (other == mover || !thing_is_solid(other)) {
        return false;
    }
    if (!mover) {
        return true;
    }
    return thing_class(other) == CLASS_ENEMY ? enemy_flies(other->kind) == enemy_flies(mover->kind)
                                             : !enemy_flies(mover->kind) || thing_is_cover(other);
}

/* The bodies that a move could touch. There is room for more than can stand round one body. */
typedef struct {
    int32_t count;
    Box boxes[MOST_OBSTACLES];
} Obstacles;

static void add_obstacle(Obstacles *obstacles, Box swept, Box box) {
    if (boxes_overlap(swept, box) && obstacles->count < MOST_OBSTACLES) {
        obstacles->boxes[obstacles->count++] = box;
    }
}

static void find_obstacles(const Game *game, const Thing *mover, Box swept, Obstacles *obstacles) {
    obstacles->count = 0;
    if (mover) {
        add_obstacle(obstacles, swept, box_around(game->state.player.at, PERSONAL_SPACE));
    }
    Nearby nearby = things_near(game, swept);
    for (const Thing *other; (other = nearby_next(&nearby));) {
        if (is_in_the_way(other, mover)) {
            add_obstacle(obstacles, swept, thing_box(other));
        }
    }
}

static Fixed clip_to_obstacles(void *context, const Body *body, Axis axis, Fixed step) {
    const Obstacles *obstacles = context;
    for (int32_t i = 0; i < obstacles->count && step != 0; i++) {
        step = collision_clip(body, axis, step, obstacles->boxes[i]);
    }
    return step;
}

MoveResult things_try_move(const Game *game, const Thing *thing, Point move) {
    const Body body = {.at = thing ? thing->at : game->state.player.at,
                       .half_width = thing ? kind_half_width(thing->kind) : PLAYER_HALF_WIDTH};
    const Box own = box_around(body.at, body.half_width);
    const Box swept = {point_add(own.low, (Point){MIN(move.x, 0), MIN(move.y, 0)}),
                       point_add(own.high, (Point){MAX(move.x, 0), MAX(move.y, 0)})};
    Obstacles obstacles;
    find_obstacles(game, thing, swept, &obstacles);
    const Surroundings surroundings = {.grid = &game->derived->grid,
                                       .clip_to_bodies = clip_to_obstacles,
                                       .context = &obstacles,
                                       .log = thing ? NULL : &game->derived->last_move};
    return collision_move(&surroundings, body, move);
}
