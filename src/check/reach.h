/* What the player can do from the start: where they can stand, what they can collect and push, and
 * whether they can win. docs/checking.md states the model.
 *
 * Each verdict is proved by a search of the level's states, with the game's own geometry. One that
 * the search cannot prove within its limit is VERDICT_UNDECIDED. */
#ifndef CHECK_REACH_H
#define CHECK_REACH_H

#include "check/verdict.h"
#include "world/map.h"

/* In steps of about one graph edge each. */
typedef struct {
    int64_t win_steps;   /* for whether the level can be won */
    int64_t other_steps; /* for all other verdicts together */
} ReachLimits;

/* A few seconds for winning, which decides whether a check passes. The rest are only warnings: they
 * get less than a second, and on a map of more than 256x256 cells less time than loading it takes.
 */
ReachLimits reach_get_default_limits(const Map *map);

typedef struct Reach Reach;

/* Borrows `map`. Without a start, every verdict is VERDICT_UNDECIDED. */
[[nodiscard]] Reach *reach_new(const Map *map, ReachLimits limits);
void reach_free(Reach *reach);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reach, reach_free)

/* Whether a cell has too many overlapping props for any search to run. If so, sets `cell`. */
bool reach_get_complex_cell(const Reach *reach, Cell *cell);

/* Whether the player can stand in some exit's cell with every boss dead. */
Verdict reach_get_win_verdict(const Reach *reach);

/* Whether the player's centre can be in `cell`. A pushwall's cell may be left undecided. */
Verdict reach_get_cell_verdict(const Reach *reach, Cell cell);

/* Whether the player can enter an exit's cell, collect a pickup, or kill a boss that seals an exit.
 * It is VERDICT_REACHABLE for any other of the map's things. */
Verdict reach_get_thing_verdict(const Reach *reach, int32_t thing_index);

/* Whether the pushwall in `cell` can be pushed. */
Verdict reach_get_pushwall_verdict(const Reach *reach, Cell cell);

/* Whether a key of that colour can be collected. KEY_NONE always can. */
Verdict reach_get_key_verdict(const Reach *reach, KeyColour key);

/* For an unreachable cell: a key that cannot be collected, and that the way there needs; or
 * KEY_NONE. */
KeyColour reach_get_missing_key(const Reach *reach, Cell cell);

/* Whether `cell` is floor or a door that the player cannot enter, though no prop stands in it and
 * no pushwall comes to rest on it. */
bool reach_is_cut_off(const Reach *reach, Cell cell);

#endif
