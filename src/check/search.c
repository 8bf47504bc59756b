#include "check/search.h"

#include "check/line_of_fire.h"
#include "check/start_positions.h"
#include "check/use_positions.h"
#include "game/enemies.h"
#include "game/pickups.h"
#include "game/player.h"
#include "game/weapons.h"

static ThingKind get_kind(const Search *search, int32_t thing_index) {
    return g_array_index(search->state->obstacles->map->things, MapThing, thing_index).kind;
}

/* Returns 0 for anything but a weapon. */
static Fixed get_weapon_range(ThingKind kind) {
    return thing_info[kind].class == CLASS_PICKUP && pickup_info[kind].gift == GIFT_WEAPON
               ? weapon_info[pickup_info[kind].weapon].reach
               : 0;
}

bool search_is_thing_goal(const Search *search, int32_t thing_index) {
    const ThingKind kind = get_kind(search, thing_index);
    const ThingClass class = thing_info[kind].class;
    return class == CLASS_ENEMY ? thing_kind_is_boss(kind) && search->bosses->len > 0
                                : class != CLASS_PROP;
}

/* Whether the player can now enter an exit's cell, collect a pickup, or kill an enemy. */
static bool is_thing_in_reach(Search *search, int32_t thing_index) {
    LevelState *state = search->state;
    const ThingKind kind = get_kind(search, thing_index);
    const ThingLocation location = level_state_locate_thing(state, thing_index);
    if (location.is_relaxed) {
        return true;
    }
    if (thing_info[kind].class == CLASS_ENEMY) {
        return location.is_swept || line_of_fire_exists(state, kind, location.position);
    }
    const Box box = thing_info[kind].class == CLASS_EXIT
                        ? cell_get_box(point_cell(location.position))
                        : box_expand(box_around(location.position, 0), GRAB_HALF_WIDTH);
    return level_state_find_position(state, box, nullptr);
}

void search_collect_upgrades(Search *search) {
    LevelState *state = search->state;
    for (bool has_new_key = true; has_new_key;) {
        has_new_key = false;
        level_state_extend_region(state);
        state->step_count += search->upgrades->len;
        for (guint i = 0; i < search->upgrades->len; i++) {
            const int32_t thing_index = g_array_index(search->upgrades, int32_t, i);
            const KeyColour key = thing_key(get_kind(search, thing_index));
            const Fixed range = get_weapon_range(get_kind(search, thing_index));
            if (key != KEY_NONE && !(state->progress.keys >> key & 1) &&
                is_thing_in_reach(search, thing_index)) {
                level_state_add_key(state, key);
                has_new_key = true;
            } else if (range > state->progress.weapon_range &&
                       is_thing_in_reach(search, thing_index)) {
                state->progress.weapon_range = range;
            }
        }
    }
}

void search_take_all_gains(Search *search, Goal goal) {
    LevelState *state = search->state;
    search_collect_upgrades(search);
    for (guint i = 0;
         goal.type == GOAL_WIN && i < search->bosses->len && !search_is_over_limit(search); i++) {
        const int32_t boss = g_array_index(search->bosses, int32_t, i);
        if (!state->thing_is_dead[boss] && is_thing_in_reach(search, boss)) {
            level_state_kill(state, boss);
        }
    }
}

static bool is_level_won(Search *search) {
    const bool is_sealed = search->state->progress.kill_count < search->bosses->len;
    for (guint i = 0; !is_sealed && i < search->exits->len; i++) {
        if (is_thing_in_reach(search, g_array_index(search->exits, int32_t, i))) {
            return true;
        }
    }
    return false;
}

bool search_is_goal_met(Search *search, Goal goal) {
    const LevelState *state = search->state;
    switch (goal.type) {
    case GOAL_WIN:
        return is_level_won(search);
    case GOAL_THING:
        return state->thing_is_dead[goal.index] || is_thing_in_reach(search, goal.index);
    case GOAL_PUSHWALL:
        return state->pushwalls[goal.index].push_number > 0;
    default:
        return state->node_is_in_region[goal.index];
    }
}

void search_reset_state(Search *search) {
    while (search->state->pushes->len > 0) {
        level_state_undo_push(search->state);
    }
    level_state_restore_progress(search->state, search->initial_progress);
}

void search_set_all_relaxed(Search *search, bool is_relaxed) {
    search->state->step_count += search->goal_counts[GOAL_PUSHWALL];
    for (int32_t i = 0; i < search->goal_counts[GOAL_PUSHWALL]; i++) {
        level_state_set_relaxed(search->state, i, is_relaxed);
    }
}

static Fixed get_best_range(const Inventory *inventory) {
    Fixed range = 0;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        range = MAX(range, inventory_has(inventory, weapon) ? weapon_info[weapon].reach : 0);
    }
    return range;
}

static void list_things(Search *search) {
    const int32_t thing_count = search->goal_counts[GOAL_THING];
    for (int32_t i = 0; i < thing_count; i++) {
        if (thing_info[get_kind(search, i)].class == CLASS_EXIT) {
            g_array_append_val(search->exits, i);
        }
    }
    for (int32_t i = 0; search->exits->len > 0 && i < thing_count; i++) {
        if (thing_kind_is_boss(get_kind(search, i))) {
            g_array_append_val(search->bosses, i);
        }
    }
    for (int32_t i = 0; i < thing_count; i++) {
        const ThingKind kind = get_kind(search, i);
        if (thing_key(kind) != KEY_NONE ||
            (search->bosses->len > 0 &&
             get_weapon_range(kind) > search->initial_progress.weapon_range)) {
            g_array_append_val(search->upgrades, i);
        }
    }
}

Search *search_new(const FreeSpace *space) {
    const Map *map = space->obstacles->map;
    const Player player = player_at_start(map, &(Inventory){0});
    LevelState *state = level_state_new(space, get_best_range(&player.inventory));
    Search *search = g_new(Search, 1);
    *search = (Search){.state = state,
                       .initial_progress = state->progress,
                       .start_positions = start_positions_find(state, player.at),
                       .exits = g_array_new(FALSE, FALSE, sizeof(int32_t)),
                       .bosses = g_array_new(FALSE, FALSE, sizeof(int32_t)),
                       .upgrades = g_array_new(FALSE, FALSE, sizeof(int32_t)),
                       .goal_counts = {[GOAL_WIN] = 1,
                                       [GOAL_THING] = (int32_t)map->things->len,
                                       [GOAL_PUSHWALL] = (int32_t)space->obstacles->pushwalls->len,
                                       [GOAL_NODE] = space->node_count},
                       .cell_is_covered = g_new0(bool, map_cell_count(map)),
                       .use_cache = use_positions_new_cache()};
    for (GoalType type = 0; type < GOAL_TYPE_COUNT; type++) {
        search->verdicts[type] = g_new0(Verdict, (size_t)search->goal_counts[type]);
    }
    list_things(search);
    return search;
}

void search_free(Search *search) {
    for (GoalType type = 0; type < GOAL_TYPE_COUNT; type++) {
        g_free(search->verdicts[type]);
    }
    level_state_free(search->state);
    g_array_unref(search->start_positions);
    g_array_unref(search->exits);
    g_array_unref(search->bosses);
    g_array_unref(search->upgrades);
    g_free(search->cell_is_covered);
    g_hash_table_unref(search->use_cache);
    g_free(search);
}
