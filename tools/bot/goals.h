/* Where the bot wants to go next. */
#ifndef BOT_GOALS_H
#define BOT_GOALS_H

#include "route.h"

/* In order of preference. */
typedef enum {
    GOAL_RESCUE, /* a supply that is worth walking to under fire */
    GOAL_SUPPLY,
    GOAL_TASK, /* a key that it may need; if it is thorough, an enemy or a secret too */
    GOAL_BOSS,
    GOAL_EXIT,
    GOAL_SECRET_KEY, /* a key behind a pushwall, which only need leads to */
    GOAL_NONE,
} GoalKind;

typedef struct {
    GoalKind kind;
    Point at;
    int32_t cost;
    ThingRef thing; /* id 0 for a place */
} Goal;

/* After route_search. */
Goal goals_choose(const Game *game, const Route *route, bool thorough);

#endif
