#include "check/search_bounds.h"

#include "check/use_positions.h"

static constexpr Goal goal_win = {GOAL_WIN, 0};

static bool may_push(Search *search, int32_t pushwall) {
    for (Face direction = 0; direction < FACE_COUNT; direction++) {
        if (obstacles_get_pushwall(search->state->obstacles, pushwall)->max_distances[direction] >
                0 &&
            use_positions_may_exist(search->state, pushwall, direction)) {
            return true;
        }
    }
    return false;
}

/* Sets `verdicts` to VERDICT_REACHABLE for the undecided goals that the current state meets. */
static void mark_met_goals(Search *search, Verdict *verdicts[GOAL_TYPE_COUNT]) {
    LevelState *state = search->state;
    for (int32_t i = 0; i < state->region_size; i++) {
        verdicts[GOAL_NODE][state->region[i]] = VERDICT_REACHABLE;
    }
    state->step_count += state->region_size + search->goal_counts[GOAL_THING];
    for (Goal goal = {GOAL_THING, 0}; goal.index < search->goal_counts[GOAL_THING]; goal.index++) {
        const MapThing *thing = &g_array_index(state->obstacles->map->things, MapThing, goal.index);
        /* search_take_all_gains has tried each boss. */
        if (*search_get_verdict(search, goal) == VERDICT_UNDECIDED &&
            search_is_thing_goal(search, goal.index) &&
            (thing_info[thing->kind].class == CLASS_ENEMY ? state->thing_is_dead[goal.index]
                                                          : search_is_goal_met(search, goal))) {
            verdicts[GOAL_THING][goal.index] = VERDICT_REACHABLE;
        }
    }
    if (search_is_goal_met(search, goal_win)) {
        verdicts[GOAL_WIN][0] = VERDICT_REACHABLE;
    }
}

/* ---- The lower bound ---- */

static void mark_push(Search *search, Push push) {
    const Obstacles *obstacles = search->state->obstacles;
    const Cell rest = pushwall_get_track_cell(obstacles_get_pushwall(obstacles, push.pushwall),
                                              push.direction, push.distance);
    search->verdicts[GOAL_PUSHWALL][push.pushwall] = VERDICT_REACHABLE;
    search->cell_is_covered[grid_index(&obstacles->grid, rest)] = true;
}

/* `tried_directions` has bit 1 << Face, for each pushwall, if it has been used that way. */
static void push_if_harmless(Search *search, int32_t pushwall, uint8_t *tried_directions) {
    LevelState *state = search->state;
    const Pushwall *definition = obstacles_get_pushwall(state->obstacles, pushwall);
    for (Face direction = 0; direction < FACE_COUNT && state->pushwalls[pushwall].push_number == 0;
         direction++) {
        const uint8_t bit = (uint8_t)(1 << direction);
        UsePosition use;
        if (tried_directions[pushwall] & bit || definition->max_distances[direction] == 0 ||
            !use_positions_find_adjacent(state, pushwall, direction, &use)) {
            continue;
        }
        const uint32_t distances = level_state_get_push_distances(state, pushwall, direction);
        tried_directions[pushwall] |= bit;
        if (distances == 0) {
            continue;
        }
        const Push push = {pushwall, direction, g_bit_nth_lsf(distances, -1)};
        const Box rest =
            cell_get_box(pushwall_get_track_cell(definition, direction, push.distance));
        mark_push(search, push);
        if (!level_state_find_position(state, box_expand(rest, PLAYER_HALF_WIDTH), nullptr)) {
            level_state_push(state, push);
            level_state_extend_region(state);
        }
    }
}

static void push_walls_beside(Search *search, int32_t node, uint8_t *tried_directions) {
    const LevelState *state = search->state;
    const FreeSpace *space = state->space;
    for (int32_t edge = space->edge_offsets[node]; edge < space->edge_offsets[node + 1]; edge++) {
        if (state->node_is_blocked[space->edges[edge]]) {
            /* In a partitioned cell, a pushwall beside it may be what blocks the node. */
            const Cell cell = free_space_get_node_cell(space, space->edges[edge]);
            CellIterator cells = box_iterate_cells(
                cell_get_box(cell), free_space_get_partition(space, cell) != nullptr);
            for (int32_t i;
                 (i = obstacles_find_pushwall(state->obstacles, &cells)) != NO_PUSHWALL;) {
                push_if_harmless(search, i, tried_directions);
            }
        }
    }
}

void search_explore_greedily(Search *search) {
    LevelState *state = search->state;
    for (guint i = 0; i < state->pushes->len; i++) {
        mark_push(search, g_array_index(state->pushes, Push, i));
    }
    search_take_all_gains(search, goal_win);
    uint8_t *tried_directions = g_new0(uint8_t, state->obstacles->pushwalls->len);
    for (int32_t next = 0; next < state->region_size;) {
        const guint push_count = state->pushes->len;
        for (; next < state->region_size; next++) {
            push_walls_beside(search, state->region[next], tried_directions);
        }
        if (state->pushes->len > push_count) {
            search_take_all_gains(search, goal_win);
        }
    }
    g_free(tried_directions);
    mark_met_goals(search, search->verdicts);
}

/* ---- The upper bound ---- */

static void mark_possible_goals(Search *search, Point start, Verdict *verdicts[GOAL_TYPE_COUNT]) {
    level_state_fill_region(search->state, start);
    search_take_all_gains(search, goal_win);
    mark_met_goals(search, verdicts);
    for (int32_t i = 0; i < search->goal_counts[GOAL_PUSHWALL]; i++) {
        if (search->verdicts[GOAL_PUSHWALL][i] == VERDICT_UNDECIDED && may_push(search, i)) {
            verdicts[GOAL_PUSHWALL][i] = VERDICT_REACHABLE;
        }
    }
    search_reset_state(search);
}

void search_explore_relaxed(Search *search) {
    Verdict *relaxed_verdicts[GOAL_TYPE_COUNT];
    for (GoalType type = 0; type < GOAL_TYPE_COUNT; type++) {
        relaxed_verdicts[type] = g_new0(Verdict, (size_t)search->goal_counts[type]);
    }
    search_set_all_relaxed(search, true);
    for (guint i = 0; i < search->start_positions->len; i++) {
        const Point start = g_array_index(search->start_positions, Point, i);
        if (relaxed_verdicts[GOAL_NODE][free_space_find_node(search->state->space, start)] !=
            VERDICT_REACHABLE) {
            mark_possible_goals(search, start, relaxed_verdicts);
        }
    }
    for (GoalType type = 0; type < GOAL_TYPE_COUNT; type++) {
        for (int32_t i = 0; !search_is_over_limit(search) && i < search->goal_counts[type]; i++) {
            if (search->verdicts[type][i] == VERDICT_UNDECIDED &&
                relaxed_verdicts[type][i] != VERDICT_REACHABLE) {
                search->verdicts[type][i] = VERDICT_UNREACHABLE;
            }
        }
        g_free(relaxed_verdicts[type]);
    }
}
