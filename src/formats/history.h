/* The last half minute of a game, kept in memory as a replay is, for rewinding. */
#ifndef FORMATS_HISTORY_H
#define FORMATS_HISTORY_H

#include "formats/timeline.h"

enum { HISTORY_TICKS = 30 * TICKS_PER_SECOND };

typedef struct History History;

/* It begins now. The game must outlive every history_tick. */
History *history_new(const Game *game);
void history_free(History *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(History, history_free)

/* Call after each game_tick, with its command. Allocates nothing. */
void history_tick(History *history, Command command);

/* How many it holds: at least HISTORY_TICKS, or all there have been. */
int32_t history_ticks(const History *history);

/* Those, ending in the present. It has a game of its own, and must not be moved after the next
 * history_tick. */
Timeline *history_timeline(const History *history, GError **error);

#endif
