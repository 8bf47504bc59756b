#include "check/search_exact.h"

#include "check/search_bounds.h"
#include "check/use_positions.h"
#include "world/hash.h"

enum { STATE_STEPS = 64 };

/* A plan's first step is no push, and only holds the start position. */
typedef struct {
    Push push;
    UsePosition use;
} PlanStep;

typedef struct {
    Push push;
    GArray *positions; /* of UsePosition */
} Branch;

typedef struct {
    Search *search;
    Goal goal;
    GArray *exact_pushwalls;    /* of int32_t: those that are pushed, and never relaxed */
    GArray *plan;               /* of PlanStep */
    GHashTable *visited_states; /* of uint64_t: their hashes */
    bool *node_is_visited;
} ExactSearch;

/* ---- One round: a depth-first search of the states ---- */

/* The constant keeps zeros from hashing to zero. */
static uint64_t mix_hash(uint64_t hash, uint64_t value) {
    return hash_mix_bits(hash + value + UINT64_C(0x9E3779B97F4A7C15));
}

/* Where a thing ends up can depend on the order of the pushes. */
static uint64_t hash_thing(LevelState *state, uint64_t hash, int32_t thing_index) {
    const Point position = level_state_locate_thing(state, thing_index).position;
    return mix_hash(mix_hash(hash, (uint32_t)position.x), (uint32_t)position.y);
}

static uint64_t hash_things(LevelState *state, uint64_t hash, const GArray *thing_indices) {
    for (guint i = 0; i < thing_indices->len; i++) {
        hash = hash_thing(state, hash, g_array_index(thing_indices, int32_t, i));
    }
    return hash;
}

static uint64_t hash_state(const ExactSearch *exact) {
    LevelState *state = exact->search->state;
    /* Sums, since the order of these does not matter. */
    uint64_t hash = 0;
    for (guint i = 0; i < state->pushes->len; i++) {
        const Push push = g_array_index(state->pushes, Push, i);
        hash += mix_hash(mix_hash(mix_hash(0, (uint32_t)push.pushwall), push.direction),
                         (uint32_t)push.distance);
    }
    for (guint i = 0; i < state->kills->len; i++) {
        hash += mix_hash(0, (uint32_t)g_array_index(state->kills, int32_t, i));
    }
    int32_t first_node = INT32_MAX;
    for (int32_t i = 0; i < state->region_size; i++) {
        first_node = MIN(first_node, state->region[i]);
    }
    hash = mix_hash(mix_hash(hash, (uint32_t)first_node), state->progress.keys);
    hash = hash_things(state, mix_hash(hash, (uint32_t)state->progress.weapon_range),
                       exact->search->upgrades);
    return exact->goal.type == GOAL_WIN     ? hash_things(state, hash, exact->search->exits)
           : exact->goal.type == GOAL_THING ? hash_thing(state, hash, exact->goal.index)
                                            : hash;
}

/* Returns whether the state is new. */
static bool mark_state_visited(const ExactSearch *exact) {
    LevelState *state = exact->search->state;
    const uint64_t hash = hash_state(exact);
    state->step_count += STATE_STEPS + state->region_size;
    if (g_hash_table_contains(exact->visited_states, &hash)) {
        return false;
    }
    g_hash_table_add(exact->visited_states, g_memdup2(&hash, sizeof hash));
    for (int32_t i = 0; i < state->region_size; i++) {
        exact->node_is_visited[state->region[i]] = true;
    }
    return true;
}

static void clear_branch(void *branch) {
    g_array_unref(((Branch *)branch)->positions);
}

static void add_branches(const ExactSearch *exact, int32_t pushwall, Face direction,
                         GArray *branches) {
    LevelState *state = exact->search->state;
    const uint32_t distances = level_state_get_push_distances(state, pushwall, direction);
    if (distances == 0) {
        return;
    }
    g_autoptr(GArray) positions =
        use_positions_find_all(state, exact->search->use_cache, pushwall, direction);
    for (int32_t distance = PUSHWALL_CELLS; positions->len > 0 && distance > 0; distance--) {
        if (distances >> distance & 1) {
            const Branch branch = {{pushwall, direction, distance}, g_array_copy(positions)};
            g_array_append_val(branches, branch);
        }
    }
}

/* Returns a Branch for each push that is possible now. */
static GArray *list_branches(const ExactSearch *exact) {
    LevelState *state = exact->search->state;
    GArray *branches = g_array_new(FALSE, FALSE, sizeof(Branch));
    g_array_set_clear_func(branches, clear_branch);
    state->step_count += exact->exact_pushwalls->len;
    for (guint i = 0; i < exact->exact_pushwalls->len; i++) {
        const int32_t pushwall = g_array_index(exact->exact_pushwalls, int32_t, i);
        for (Face direction = 0;
             direction < FACE_COUNT && state->pushwalls[pushwall].push_number == 0; direction++) {
            add_branches(exact, pushwall, direction, branches);
        }
    }
    return branches;
}

static bool search_state(const ExactSearch *exact);

/* The push has been made. Searches from each region in which it leaves one of its positions, and
 * uses those up. On success, the plan is complete and the state is its last. */
static bool search_branch(const ExactSearch *exact, Branch branch) {
    LevelState *state = exact->search->state;
    const PlayerProgress progress = state->progress;
    while (branch.positions->len > 0 && !search_is_over_limit(exact->search)) {
        const PlanStep step = {branch.push, g_array_index(branch.positions, UsePosition, 0)};
        level_state_fill_region(state, step.use.position);
        g_array_remove_index_fast(branch.positions, 0);
        for (guint i = branch.positions->len; i-- > 0;) {
            if (level_state_region_contains(
                    state, g_array_index(branch.positions, UsePosition, i).position)) {
                g_array_remove_index_fast(branch.positions, i);
            }
        }
        g_array_append_val(exact->plan, step);
        if (search_state(exact)) {
            return true;
        }
        g_array_set_size(exact->plan, exact->plan->len - 1);
        level_state_restore_progress(state, progress);
    }
    return false;
}

static bool search_state(const ExactSearch *exact) {
    Search *search = exact->search;
    search_take_all_gains(search, exact->goal);
    if (search_is_goal_met(search, exact->goal)) {
        return true;
    }
    if (!mark_state_visited(exact)) {
        return false;
    }
    g_autoptr(GArray) branches = list_branches(exact);
    for (guint i = 0; i < branches->len && !search_is_over_limit(search); i++) {
        const Branch branch = g_array_index(branches, Branch, i);
        level_state_push(search->state, branch.push);
        if (search_branch(exact, branch)) {
            return true;
        }
        level_state_undo_push(search->state);
    }
    return false;
}

static bool find_plan(const ExactSearch *exact) {
    Search *search = exact->search;
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(UsePosition));
    for (guint i = 0; i < search->start_positions->len; i++) {
        g_array_append_vals(
            starts, &(UsePosition){.position = g_array_index(search->start_positions, Point, i)},
            1);
    }
    g_array_set_size(exact->plan, 0);
    g_hash_table_remove_all(exact->visited_states);
    memset(exact->node_is_visited, 0, (size_t)search->goal_counts[GOAL_NODE]);
    const bool is_found = search_branch(exact, (Branch){.positions = starts});
    search_reset_state(search);
    return is_found;
}

/* ---- Refinement ---- */

/* Returns whether the plan is valid and meets the goal. The caller resets the state. */
static bool replay_plan(const ExactSearch *exact) {
    LevelState *state = exact->search->state;
    for (guint i = 0; i < exact->plan->len; i++) {
        const PlanStep step = g_array_index(exact->plan, PlanStep, i);
        const Push push = step.push;
        if (i > 0) {
            if (!(level_state_get_push_distances(state, push.pushwall, push.direction) >>
                      push.distance &
                  1) ||
                !use_position_is_valid(state, push.pushwall, push.direction, step.use)) {
                return false;
            }
            level_state_push(state, push);
        }
        level_state_fill_region(state, step.use.position);
        search_take_all_gains(exact->search, exact->goal);
    }
    return search_is_goal_met(exact->search, exact->goal);
}

/* Relaxes the first `count` of `pushwalls`, and no others of them. */
static void relax_prefix(LevelState *state, const GArray *pushwalls, guint count) {
    state->step_count += pushwalls->len / 4;
    for (guint i = 0; i < pushwalls->len; i++) {
        level_state_set_relaxed(state, g_array_index(pushwalls, int32_t, i), i < count);
    }
}

/* The plan works with all of `pushwalls` relaxed. Returns how many, from the first, must be. */
static guint find_shortest_prefix(const ExactSearch *exact, const GArray *pushwalls) {
    guint low = 0;
    guint high = pushwalls->len;
    while (low < high && !search_is_over_limit(exact->search)) {
        const guint middle = low + (high - low) / 2;
        relax_prefix(exact->search->state, pushwalls, middle);
        if (replay_plan(exact)) {
            high = middle;
        } else {
            low = middle + 1;
        }
        search_reset_state(exact->search);
    }
    return high;
}

/* A whole round found no plan, so it visited every node that the player can reach. */
static void mark_unreachable(const ExactSearch *exact) {
    Search *search = exact->search;
    *search_get_verdict(search, exact->goal) = VERDICT_UNREACHABLE;
    search->state->step_count += search->goal_counts[GOAL_NODE] / 4;
    for (int32_t node = 0; node < search->goal_counts[GOAL_NODE]; node++) {
        if (!exact->node_is_visited[node]) {
            search->verdicts[GOAL_NODE][node] = VERDICT_UNREACHABLE;
        }
    }
}

/* No pushwall is relaxed, and the plan works. What follows from its last state is reachable too. */
static void mark_reachable(const ExactSearch *exact) {
    *search_get_verdict(exact->search, exact->goal) = VERDICT_REACHABLE;
    if (replay_plan(exact)) {
        search_explore_greedily(exact->search);
    }
    search_reset_state(exact->search);
}

void search_decide_goal(Search *search, Goal goal) {
    if (*search_get_verdict(search, goal) != VERDICT_UNDECIDED || search_is_over_limit(search)) {
        return;
    }
    g_autoptr(GArray) exact_pushwalls = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GArray) other_pushwalls = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GArray) plan = g_array_new(FALSE, FALSE, sizeof(PlanStep));
    g_autoptr(GHashTable) visited_states =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, nullptr);
    g_autofree bool *node_is_visited = g_new(bool, (size_t)search->goal_counts[GOAL_NODE] + 1);
    const ExactSearch exact = {search, goal,           exact_pushwalls,
                               plan,   visited_states, node_is_visited};
    for (int32_t i = 0; i < search->goal_counts[GOAL_PUSHWALL]; i++) {
        g_array_append_val(
            goal.type == GOAL_PUSHWALL && goal.index == i ? exact_pushwalls : other_pushwalls, i);
    }
    while (!search_is_over_limit(search)) {
        relax_prefix(search->state, exact_pushwalls, 0);
        relax_prefix(search->state, other_pushwalls, other_pushwalls->len);
        if (!find_plan(&exact)) {
            if (!search_is_over_limit(search)) {
                mark_unreachable(&exact);
            }
            return;
        }
        const guint prefix_length = find_shortest_prefix(&exact, other_pushwalls);
        if (prefix_length == 0) {
            relax_prefix(search->state, other_pushwalls, 0);
            mark_reachable(&exact);
            return;
        }
        g_array_append_val(exact_pushwalls,
                           g_array_index(other_pushwalls, int32_t, prefix_length - 1));
        g_array_remove_index(other_pushwalls, prefix_length - 1);
    }
}
