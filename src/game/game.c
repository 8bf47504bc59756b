#include "game/game.h"

#include "game/arena.h"
#include "game/damage.h"
#include "game/mind.h"
#include "game/movers.h"
#include "game/player.h"
#include "game/shots.h"
#include "game/sight.h"
#include "game/things.h"
#include "game/ways.h"

#include <limits.h>
#include <string.h>

const char *const difficulty_names[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};

size_t game_explored_bytes(const Map *map) {
    return (map_cell_count(map) + CHAR_BIT - 1) / CHAR_BIT;
}

/* A game with empty pools, not yet rebuilt. */
static Game *allocate(Map *map) {
    Game *game = g_new0(Game, 1);
    Derived *derived = g_new0(Derived, 1);
    GameState *state = &game->state;
    game->map = map_ref(map);
    game->derived = derived;

    state->thing_slots = things_lay_out(map, derived->pool_starts);
    const size_t slots = (size_t)state->thing_slots;
    state->things = g_new0(Thing, slots);
    state->movers = g_new0(Mover, map->movers->len);
    state->hints_shown = g_new0(bool, map->hints->len);
    state->explored = g_new0(uint8_t, game_explored_bytes(map));

    const size_t cells = map_cell_count(map);
    derived->shapes = g_new(uint8_t, cells);
    derived->slides = g_new0(int16_t, cells);
    derived->drawn_slides = g_new0(int16_t, cells);
    derived->walls = g_new(Surface, cells);
    derived->grid = (Grid){map->width, map->height, derived->shapes, derived->slides};
    derived->busy_movers = bits_new((int32_t)map->movers->len);
    derived->mover_steps = g_new0(int16_t, map->movers->len);
    derived->bucket_links = g_new(int32_t, slots);
    derived->busy_things = bits_new(state->thing_slots);
    derived->things_before = g_new0(ThingBefore, slots);
    ways_allocate(game);
    return game;
}

void game_free(Game *game) {
    if (!game) {
        return;
    }
    Derived *derived = game->derived;
    g_free(game->state.things);
    g_free(game->state.movers);
    g_free(game->state.hints_shown);
    g_free(game->state.explored);
    g_free(derived->shapes);
    g_free(derived->slides);
    g_free(derived->drawn_slides);
    g_free(derived->walls);
    g_free(derived->busy_movers.words);
    g_free(derived->mover_steps);
    g_free(derived->bucket_links);
    g_free(derived->busy_things.words);
    g_free(derived->things_before);
    ways_free(game);
    g_free(derived);
    map_unref(game->map);
    g_free(game);
}

void game_rebuild(Game *game) {
    const Player *player = &game->state.player;
    movers_rebuild(game);
    things_rebuild(game);
    ways_rebuild(game);
    game->derived->player_before = *player;
    game->derived->last_move = (CollisionLog){
        .body = {.at = player->at, .half_width = PLAYER_HALF_WIDTH}, .end = player->at};
    game->events.count = 0;
}

Game *game_new(Map *map, const GameSetup *setup) {
    Game *game = allocate(map);
    GameState *state = &game->state;
    state->random = setup->seed;
    state->difficulty = (uint8_t)setup->difficulty;
    state->mode = map->spawns->len > 0 ? (uint8_t)setup->mode : MODE_CAMPAIGN;
    state->arena.wait = state->mode == MODE_ARENA ? ARENA_BREAK_TICKS : 0;
    state->player = player_at_start(map, &setup->inventory);
    for (guint i = 0; i < map->movers->len; i++) {
        state->tally.secrets += g_array_index(map->movers, MapMover, i).kind == MOVER_PUSHWALL;
    }
    things_rebuild(game);
    /* Last first, so that each joins the head of its bucket however many share a cell. */
    for (int32_t slot = (int32_t)map->things->len - 1; slot >= 0; slot--) {
        things_place(game, slot);
    }
    game_rebuild(game);
    for (uint32_t turn = 0; turn < EXPLORE_TURNS; turn++) {
        sight_explore(game, turn);
    }
    return game;
}

/* An empty pool is NULL, which memcpy may not be given. */
static void *copy_into(void *pool, const void *source, size_t bytes) {
    return bytes > 0 ? memcpy(pool, source, bytes) : pool;
}

Game *game_copy(const Game *game) {
    const Map *map = game->map;
    const GameState *from = &game->state;
    Game *copy = allocate(game->map);
    GameState *to = &copy->state;
    const GameState pools = *to;
    *to = *from;
    to->things = copy_into(pools.things, from->things, (size_t)from->thing_slots * sizeof(Thing));
    to->movers = copy_into(pools.movers, from->movers, map->movers->len * sizeof(Mover));
    to->hints_shown =
        copy_into(pools.hints_shown, from->hints_shown, map->hints->len * sizeof(bool));
    to->explored = copy_into(pools.explored, from->explored, game_explored_bytes(map));
    game_rebuild(copy);
    return copy;
}

static void tick_barrel(Game *game, Thing *barrel) {
    if (thing_pose_is_over(game, barrel)) {
        const Point at = barrel->at;
        things_remove(game, barrel);
        ways_refresh(game, point_cell(at));
        damage_explode(game, THING_BARREL, at);
    }
}

static void tick_things(Game *game) {
    Derived *derived = game->derived;
    for (int32_t slot = -1; (slot = bits_next(&derived->busy_things, slot)) >= 0;) {
        Thing *thing = &game->state.things[slot];
        if (!thing_is_busy(thing)) {
            bits_remove(&derived->busy_things, slot);
            continue;
        }
        derived->things_before[slot] = (ThingBefore){thing->at, thing->facing, game->state.tick};
        if (thing_class(thing) == CLASS_ENEMY) {
            mind_tick(game, thing);
        } else if (thing_class(thing) == CLASS_SHOT) {
            shots_tick(game, thing);
        } else {
            tick_barrel(game, thing);
        }
    }
}

void game_tick(Game *game, Command command) {
    GameState *state = &game->state;
    game->events.count = 0;
    game->derived->player_before = state->player;
    state->tick++;
    if (state->outcome == OUTCOME_EXIT) {
        return;
    }
    if (state->outcome == OUTCOME_PLAYING) {
        state->tally.ticks++;
        player_tick(game, command);
        sight_explore(game, state->tick);
        mind_watch(game);
        if (state->mode == MODE_ARENA) {
            arena_tick(game);
        }
    }
    movers_tick(game);
    tick_things(game);
}

Grid game_grid(const Game *game) {
    return game->derived->grid;
}

const Surface *game_walls(const Game *game) {
    return game->derived->walls;
}

const Thing *game_thing(const Game *game, ThingRef ref) {
    const bool is_there = ref.id != 0 && ref.slot >= 0 && ref.slot < game->state.thing_slots &&
                          game->state.things[ref.slot].id == ref.id;
    return is_there ? &game->state.things[ref.slot] : NULL;
}

int32_t game_enemies_left(const Game *game) {
    return game->state.tally.enemies - game->state.tally.kills + game->state.arena.to_enter;
}

bool game_exit_is_open(const Game *game) {
    return game->derived->bosses == 0;
}
