#include "check/reach.h"

#include "check/search_bounds.h"
#include "check/search_exact.h"

struct Reach {
    Obstacles *obstacles;
    FreeSpace *space; /* nullptr if there is no start, or there is a complex cell */
    Search *search;   /* likewise */
    bool has_complex_cell;
    Cell complex_cell;
    Verdict key_verdicts[KEY_COUNT];
    uint8_t *missing_keys; /* a KeyColour for each node */
};

/* ---- Verdicts ---- */

bool reach_get_complex_cell(const Reach *reach, Cell *cell) {
    *cell = reach->complex_cell;
    return reach->has_complex_cell;
}

static Verdict get_verdict(const Reach *reach, Goal goal) {
    return reach->search ? *search_get_verdict(reach->search, goal) : VERDICT_UNDECIDED;
}

Verdict reach_get_win_verdict(const Reach *reach) {
    return get_verdict(reach, (Goal){GOAL_WIN, 0});
}

Verdict reach_get_cell_verdict(const Reach *reach, Cell cell) {
    if (!reach->search) {
        return VERDICT_UNDECIDED;
    }
    const int32_t entry = free_space_get_entry(reach->space, cell);
    if (entry >= 0) {
        return reach->search->verdicts[GOAL_NODE][entry];
    }
    CellParts parts;
    free_space_get_nodes(reach->space, cell, &parts);
    Verdict verdict = VERDICT_UNREACHABLE;
    for (int32_t i = 0; i < parts.count; i++) {
        verdict = MAX(verdict, reach->search->verdicts[GOAL_NODE][parts.items[i].node]);
    }
    return verdict;
}

Verdict reach_get_thing_verdict(const Reach *reach, int32_t thing_index) {
    return reach->search && !search_is_thing_goal(reach->search, thing_index)
               ? VERDICT_REACHABLE
               : get_verdict(reach, (Goal){GOAL_THING, thing_index});
}

Verdict reach_get_pushwall_verdict(const Reach *reach, Cell cell) {
    CellIterator cells = box_iterate_cells(cell_get_box(cell), 0);
    const int32_t pushwall = obstacles_find_pushwall(reach->obstacles, &cells);
    return pushwall == NO_PUSHWALL ? VERDICT_UNREACHABLE
                                   : get_verdict(reach, (Goal){GOAL_PUSHWALL, pushwall});
}

Verdict reach_get_key_verdict(const Reach *reach, KeyColour key) {
    return reach->key_verdicts[key];
}

KeyColour reach_get_missing_key(const Reach *reach, Cell cell) {
    CellParts parts;
    free_space_get_nodes(reach->space, cell, &parts);
    KeyColour key = KEY_NONE;
    for (int32_t i = 0; i < parts.count && key == KEY_NONE; i++) {
        key = reach->missing_keys[parts.items[i].node];
    }
    return key;
}

bool reach_is_cut_off(const Reach *reach, Cell cell) {
    const Grid *grid = &reach->obstacles->grid;
    const Shape shape = grid_shape(grid, cell);
    if ((shape != SHAPE_EMPTY && !shape_is_door(shape)) ||
        reach_get_cell_verdict(reach, cell) != VERDICT_UNREACHABLE) {
        return false;
    }
    const CellPartition *partition = free_space_get_partition(reach->space, cell);
    const uint8_t flags = obstacles_get_flags(reach->obstacles, cell);
    return !(flags & CELL_HAS_PROP) && !(partition && partition->rectangle_count == 0) &&
           !(flags & CELL_IS_DYNAMIC && reach->search->cell_is_covered[grid_index(grid, cell)]);
}

/* ---- Searching ---- */

/* The nodes of a pushwall's cell, or of a cell that the player can enter anyway, change no report.
 */
static bool is_node_significant(const Reach *reach, int32_t node) {
    const Cell cell = free_space_get_node_cell(reach->space, node);
    return !reach->space->node_is_dynamic[node] ||
           (grid_shape(&reach->obstacles->grid, cell) != SHAPE_WALL &&
            reach_get_cell_verdict(reach, cell) != VERDICT_REACHABLE);
}

static void decide_things(const Reach *reach, const GArray *thing_indices) {
    for (guint i = 0; i < thing_indices->len; i++) {
        search_decide_goal(reach->search,
                           (Goal){GOAL_THING, g_array_index(thing_indices, int32_t, i)});
    }
}

static void decide_other_goals(const Reach *reach) {
    Search *search = reach->search;
    /* These explain a level that cannot be won, so they come first. */
    decide_things(reach, search->exits);
    decide_things(reach, search->bosses);
    decide_things(reach, search->upgrades);
    for (GoalType type = GOAL_THING; type < GOAL_TYPE_COUNT; type++) {
        for (Goal goal = {type, 0}; goal.index < search->goal_counts[type]; goal.index++) {
            if (*search_get_verdict(search, goal) == VERDICT_UNDECIDED &&
                (type != GOAL_THING || search_is_thing_goal(search, goal.index)) &&
                (type != GOAL_NODE || is_node_significant(reach, goal.index))) {
                search_decide_goal(search, goal);
            }
        }
    }
}

static void run_searches(const Reach *reach, ReachLimits limits) {
    Search *search = reach->search;
    search->step_limit = limits.win_steps;
    if (search->start_positions->len > 0) {
        level_state_fill_region(search->state, g_array_index(search->start_positions, Point, 0));
        search_explore_greedily(search);
        search_reset_state(search);
    }
    search_explore_relaxed(search);
    search_decide_goal(search, (Goal){GOAL_WIN, 0});
    search->step_limit = search->state->step_count + limits.other_steps;
    decide_other_goals(reach);
}

static void set_key_verdicts(Reach *reach) {
    const GArray *things = reach->obstacles->map->things;
    for (KeyColour key = KEY_RED; key < KEY_COUNT; key++) {
        reach->key_verdicts[key] = VERDICT_UNREACHABLE;
    }
    for (int32_t i = 0; i < (int32_t)things->len; i++) {
        Verdict *verdict = &reach->key_verdicts[thing_key(g_array_index(things, MapThing, i).kind)];
        *verdict = MAX(*verdict, reach_get_thing_verdict(reach, i));
    }
}

/* Tries giving the player `key`, and labels the nodes that it leads to. Returns whether there are
 * any. */
static bool label_nodes_behind_key(const Reach *reach, KeyColour key) {
    LevelState *state = reach->search->state;
    const PlayerProgress progress = state->progress;
    const int32_t first = state->region_size;
    level_state_add_key(state, key);
    level_state_extend_region(state);
    if (state->region_size == first) {
        level_state_restore_progress(state, progress);
        return false;
    }
    search_collect_upgrades(reach->search);
    for (int32_t i = first; i < state->region_size; i++) {
        reach->missing_keys[state->region[i]] = (uint8_t)key;
    }
    return true;
}

static void find_missing_keys(Reach *reach) {
    Search *search = reach->search;
    reach->missing_keys = g_new0(uint8_t, (size_t)reach->space->node_count);
    bool is_any_missing = false;
    for (KeyColour key = KEY_RED; key < KEY_COUNT; key++) {
        is_any_missing |= reach->key_verdicts[key] == VERDICT_UNREACHABLE &&
                          reach->obstacles->locked_doors[key]->len > 0;
    }
    if (!is_any_missing || search->start_positions->len == 0) {
        return;
    }
    search_set_all_relaxed(search, true);
    for (KeyColour key = KEY_RED; key < KEY_COUNT; key++) {
        if (reach->key_verdicts[key] != VERDICT_UNREACHABLE) {
            level_state_add_key(search->state, key);
        }
    }
    level_state_fill_region(search->state, g_array_index(search->start_positions, Point, 0));
    for (KeyColour key = KEY_RED; key < KEY_COUNT; key++) {
        if (!(search->state->progress.keys >> key & 1) && label_nodes_behind_key(reach, key)) {
            key = KEY_NONE; /* doors of an earlier colour may now be in reach */
        }
    }
}

ReachLimits reach_get_default_limits(const Map *map) {
    const bool is_large = map_cell_count(map) > 256 * 256;
    return (ReachLimits){.win_steps = 500'000'000,
                         .other_steps = is_large ? 4'000'000 : 100'000'000};
}

Reach *reach_new(const Map *map, ReachLimits limits) {
    Reach *reach = g_new(Reach, 1);
    *reach = (Reach){.obstacles = obstacles_new(map), .key_verdicts[KEY_NONE] = VERDICT_REACHABLE};
    if (map->has_start) {
        reach->space = free_space_new(reach->obstacles, &reach->complex_cell);
        reach->has_complex_cell = !reach->space;
    }
    if (reach->space) {
        reach->search = search_new(reach->space);
        run_searches(reach, limits);
        set_key_verdicts(reach);
        find_missing_keys(reach);
    }
    return reach;
}

void reach_free(Reach *reach) {
    g_clear_pointer(&reach->search, search_free);
    g_clear_pointer(&reach->space, free_space_free);
    obstacles_free(reach->obstacles);
    g_free(reach->missing_keys);
    g_free(reach);
}
