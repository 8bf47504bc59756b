/* What the two reachability searches share: goals, and the verdicts found so far. reach.h is the
 * interface for all other code. */
#ifndef CHECK_SEARCH_H
#define CHECK_SEARCH_H

#include "check/level_state.h"
#include "check/verdict.h"

typedef enum {
    GOAL_WIN,      /* stand in an exit's cell with every boss dead */
    GOAL_THING,    /* stand in an exit's cell, collect a pickup, or kill a boss */
    GOAL_PUSHWALL, /* push it */
    GOAL_NODE,     /* stand there */
    GOAL_TYPE_COUNT
} GoalType;

typedef struct {
    GoalType type;
    int32_t index; /* of the thing, pushwall or node */
} Goal;

typedef struct {
    LevelState *state;
    PlayerProgress initial_progress;
    GArray *start_positions; /* of Point */
    /* Of int32_t: indices of the map's things. */
    GArray *exits;
    GArray *bosses;   /* none if there is no exit to seal */
    GArray *upgrades; /* keys, and weapons that may be needed for their range */

    Verdict *verdicts[GOAL_TYPE_COUNT]; /* by index */
    int32_t goal_counts[GOAL_TYPE_COUNT];
    bool *cell_is_covered; /* whether a pushwall is known to be able to come to rest there */

    GHashTable *use_cache;
    int64_t step_limit; /* on the state's step_count */
} Search;

/* Borrows `space`, whose map has a start. Every verdict is VERDICT_UNDECIDED. */
[[nodiscard]] Search *search_new(const FreeSpace *space);
void search_free(Search *search);

static inline Verdict *search_get_verdict(const Search *search, Goal goal) {
    return &search->verdicts[goal.type][goal.index];
}

/* Once this is true, failing to find something proves nothing. */
static inline bool search_is_over_limit(const Search *search) {
    return search->state->step_count > search->step_limit;
}

/* Whether a thing of the map can be a GOAL_THING. */
bool search_is_thing_goal(const Search *search, int32_t thing_index);

/* Brings the region up to date and collects every upgrade in reach, opening doors as it goes; that
 * is never a mistake. */
void search_collect_upgrades(Search *search);

/* The same, and then kills every boss that can be hit, if `goal` needs that. */
void search_take_all_gains(Search *search, Goal goal);

/* Whether the current state meets `goal`, after search_take_all_gains. */
bool search_is_goal_met(Search *search, Goal goal);

/* Undoes all pushes and progress. */
void search_reset_state(Search *search);

void search_set_all_relaxed(Search *search, bool is_relaxed);

#endif
