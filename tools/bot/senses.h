/* What is round the bot in one tick, and how good it is at dealing with it. */
#ifndef BOT_SENSES_H
#define BOT_SENSES_H

#include "bot.h"
#include "world/collision.h"

enum { SENSED_MOST = 96 };

typedef struct {
    int32_t count;
    const Thing *list[SENSED_MOST]; /* the nearest, if there are more */
} Sensed;

typedef struct {
    const Game *game;
    const Player *player;
    Grid grid;
    int32_t skill;
    Sensed enemies; /* alive, in sight, and noticed */
    Sensed shots;   /* enemies', and noticed */
    Sensed barrels; /* in sight */
    Sensed solids;  /* near enough to bump into */
    Sensed exits;   /* near, and to be kept off */
} Senses;

void senses_gather(Senses *senses, const Game *game, int32_t skill, bool shuns_exits);

/* A value between a beginner's and the best. */
int32_t senses_by_skill(const Senses *senses, int32_t worst, int32_t best);

/* Ticks from something appearing to the bot answering it. */
int32_t senses_reaction(const Senses *senses);

Fixed senses_distance(const Senses *senses, const Thing *thing);

/* Where a straight walk would end. */
MoveResult senses_try_walk(const Senses *senses, Point move);

/* Whether a straight walk from the player's place crosses lava, or an exit that is shunned. */
bool senses_walk_is_risky(const Senses *senses, Point to);

#endif
