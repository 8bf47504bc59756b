#include "game/arena.h"

#include "game/enemies.h"
#include "game/mind.h"
#include "game/pickups.h"
#include "game/things.h"
#include "game/ways.h"
#include "game/weapons.h"

enum {
    CHAIN_TICKS = 3 * TICKS_PER_SECOND,
    KILLS_PER_MULTIPLE = 3,
    HIGHEST_MULTIPLE = 5,
    WAVE_SCORE = 250, /* times its number */
    BOSS_EVERY = 10,  /* waves */
    LAST_RISING_WAVE = 100,
    FIRST_ENTRY_TICKS = 56, /* between enemies; each wave takes some off */
    ENTRY_TICKS_SAVED = 4,
    FEWEST_ENTRY_TICKS = 8,
    MOST_ALIVE = 96,
    GATE_CHOICES = 3,
    FAIR_DISTANCE = 5 * FIXED_ONE,
    LITTER_TICKS = 60 * TICKS_PER_SECOND,
    RELOCATION_TICKS = TICKS_PER_SECOND / 2, /* between tests for enemies without a route */
    RELOCATION_ATTEMPTS = 8,                 /* after each such test */
};

int32_t arena_multiplier(const Arena *arena) {
    return MIN(1 + arena->chain / KILLS_PER_MULTIPLE, HIGHEST_MULTIPLE);
}

int32_t arena_count_kill(Game *game) {
    Arena *arena = &game->state.arena;
    const int32_t multiplier = arena_multiplier(arena);
    if (game->state.mode == MODE_ARENA) {
        arena->chain++;
        arena->chain_ticks = CHAIN_TICKS;
    }
    return multiplier;
}

static int32_t wave_size(int32_t wave) {
    const int32_t level = MIN(wave, LAST_RISING_WAVE);
    return 4 + 2 * level + level * level / 5;
}

/* The later an enemy first comes, the faster its share grows. */
static int32_t weight_in_wave(const EnemyInfo *info, int32_t wave) {
    const int32_t since = MIN(wave, LAST_RISING_WAVE) - info->first_wave;
    return since < 0 ? 0 : info->weight * 4 + since * info->first_wave;
}

static ThingKind choose_enemy(Game *game) {
    const Arena *arena = &game->state.arena;
    if (arena->wave % BOSS_EVERY == 0 && arena->to_enter == wave_size(arena->wave)) {
        return THING_DYNAMO;
    }
    int32_t total = 0;
    for (size_t row = 0; row < ENEMY_KINDS; row++) {
        total += weight_in_wave(&enemy_table[row], arena->wave);
    }
    int32_t ticket = random_below(&game->state.random, total);
    ThingKind kind = THING_SKITTER;
    while ((ticket -= weight_in_wave(enemy_info(kind), arena->wave)) >= 0) {
        kind++;
    }
    return kind;
}

/* Where enemies enter at spawn `index`: its cell or, if a pushwall is in that, a free neighbour. */
static Cell get_entry_cell(const Game *game, int32_t index) {
    const Cell spawn = g_array_index(game->map->spawns, Cell, index);
    for (Face face = 0; face < FACE_COUNT && !ways_allow(game, spawn, WAY_FLOOR); face++) {
        const Cell cell = cell_beside(spawn, face);
        if (grid_shape(&game->derived->grid, cell) == SHAPE_EMPTY &&
            ways_can_reach_player(game, cell)) {
            return cell;
        }
    }
    return spawn;
}

/* Advances `index` cyclically to a spawn with a route to the player. If there is none, returns
 * false and leaves it unchanged. */
static bool find_connected_spawn(const Game *game, int32_t *index) {
    const int32_t spawn_count = (int32_t)game->map->spawns->len;
    for (int32_t offset = 0; offset < spawn_count; offset++) {
        const int32_t candidate = (*index + offset) % spawn_count;
        if (ways_can_reach_player(game, get_entry_cell(game, candidate))) {
            *index = candidate;
            return true;
        }
    }
    return false;
}

/* Of a few gates, the nearest that is not on top of the player; failing that, the farthest. A gate
 * without a route to the player is chosen only if no gate has one. */
static Point choose_gate(Game *game) {
    const GArray *spawns = game->map->spawns;
    Point best = {0, 0};
    Fixed lowest_cost = INT32_MAX;
    bool has_connected_spawn = true;
    for (int32_t i = 0; i < GATE_CHOICES; i++) {
        int32_t index = random_below(&game->state.random, (int32_t)spawns->len);
        has_connected_spawn = has_connected_spawn && find_connected_spawn(game, &index);
        const Point gate = cell_centre(get_entry_cell(game, index));
        const Fixed distance = point_distance(gate, game->state.player.at);
        const Fixed cost = distance >= FAIR_DISTANCE ? distance : FIXED_LIMIT - distance;
        if (cost < lowest_cost) {
            lowest_cost = cost;
            best = gate;
        }
    }
    return best;
}

/* Chooses a gate, and destroys the props that overlap its cell. */
static Point prepare_gate(Game *game) {
    const Point gate = choose_gate(game);
    ways_destroy_props(game, box_around(gate, FIXED_HALF));
    return gate;
}

/* If no live enemy can see or reach the player, as when walls enclose them all, the wave cannot
 * end. Some of them then enter again at the gates. */
static void relocate_unreachable_enemies(Game *game) {
    Thing *unreachable[RELOCATION_ATTEMPTS];
    int32_t count = 0;
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        Thing *enemy = &game->state.things[slot];
        if (!thing_is_live_enemy(enemy)) {
            continue;
        }
        if (enemy->sees_player || ways_can_reach_player(game, point_cell(enemy->at))) {
            return;
        }
        if (count < RELOCATION_ATTEMPTS) {
            unreachable[count++] = enemy;
        }
    }
    if (!find_connected_spawn(game, &(int32_t){0})) {
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        Thing *enemy = unreachable[i];
        const Point gate = prepare_gate(game);
        if (things_have_room(game, gate, kind_half_width(enemy->kind))) {
            things_put(game, enemy, gate);
            emit(game, (Event){.type = EVENT_SPAWN, .at = gate, .thing = enemy->kind});
        }
    }
}

static void let_one_in(Game *game) {
    Arena *arena = &game->state.arena;
    const ThingKind kind = choose_enemy(game);
    if (mind_summon(game, kind, prepare_gate(game))) {
        arena->to_enter--;
        const int32_t saved = MIN(arena->wave, LAST_RISING_WAVE) * ENTRY_TICKS_SAVED;
        arena->wait = arena->to_enter > 0 ? MAX(FIRST_ENTRY_TICKS - saved, FEWEST_ENTRY_TICKS) : 0;
    }
}

/* Wakes the map's own enemies, and clears away old corpses and drops. */
static void begin_wave(Game *game) {
    GameState *state = &game->state;
    state->arena.wave++;
    state->arena.to_enter = wave_size(state->arena.wave);
    emit(game, (Event){.type = EVENT_WAVE, .at = state->player.at, .amount = state->arena.wave});
    for (int32_t slot = 0; slot < state->thing_slots; slot++) {
        Thing *thing = &state->things[slot];
        if (thing_is_live_enemy(thing)) {
            mind_alert(game, thing);
        } else if ((thing->dropped || thing->pose == POSE_DEATH) &&
                   thing_pose_ticks(game, thing) > LITTER_TICKS) {
            things_remove(game, thing);
        }
    }
}

static void restock(Game *game) {
    const GArray *placed = game->map->things;
    for (int32_t slot = 0; slot < (int32_t)placed->len; slot++) {
        const ThingKind kind = g_array_index(placed, MapThing, slot).kind;
        if (game->state.things[slot].id == 0 && thing_info[kind].class == CLASS_PICKUP) {
            const Point at = things_place(game, slot)->at;
            emit(game, (Event){.type = EVENT_SPAWN, .at = at, .thing = kind});
        }
    }
}

/* A weapon after every other wave, until the player has them all. */
static void reward(Game *game) {
    static const ThingKind prizes[] = {THING_SHOTGUN, THING_SMG, THING_RIFLE, THING_LAUNCHER};
    const Player *player = &game->state.player;
    for (int32_t i = 0; i < (int32_t)G_N_ELEMENTS(prizes) && 2 * i < game->state.arena.wave; i++) {
        if (!inventory_has(&player->inventory, pickup_info[prizes[i]].weapon)) {
            things_spawn(game, POOL_DROPS, prizes[i], player->at, 0);
            return;
        }
    }
}

static void clear_wave(Game *game) {
    GameState *state = &game->state;
    state->arena.wait = ARENA_BREAK_TICKS;
    tally_add_score(&state->tally, WAVE_SCORE * MIN(state->arena.wave, LAST_RISING_WAVE));
    emit(game,
         (Event){.type = EVENT_WAVE_CLEARED, .at = state->player.at, .amount = state->arena.wave});
    restock(game);
    reward(game);
}

void arena_tick(Game *game) {
    Arena *arena = &game->state.arena;
    const int32_t alive = game->state.tally.enemies - game->state.tally.kills;
    if (arena->chain_ticks > 0 && --arena->chain_ticks == 0) {
        arena->chain = 0;
    }
    if (arena->wait > 0) {
        if (--arena->wait == 0 && arena->to_enter == 0) {
            begin_wave(game);
        }
    } else if (arena->to_enter > 0 && alive < MOST_ALIVE) {
        let_one_in(game);
    } else if (alive == 0) {
        clear_wave(game);
    } else if (game->state.tick % RELOCATION_TICKS == 0) {
        relocate_unreachable_enemies(game);
    }
}
