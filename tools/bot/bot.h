/* A player made of code. It knows the map, reads the game as a person reads the screen, and sends
 * nothing but ordinary Commands. The same game, style and seed give the same play. */
#ifndef BOT_BOT_H
#define BOT_BOT_H

#include "game/game.h"

enum { BOT_BEST_SKILL = 100 };

typedef struct {
    int32_t skill; /* 0 aims, turns and dodges like a beginner; BOT_BEST_SKILL hardly misses */
    bool thorough; /* it kills everything and finds every secret before it leaves */
    uint64_t seed; /* of its own mistakes */
} BotStyle;

typedef struct Bot Bot;

/* The bot borrows the game, and never changes it. */
Bot *bot_new(const Game *game, BotStyle style);
void bot_free(Bot *bot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bot, bot_free)

/* What it would do in the next tick. Call this once before each. */
Command bot_command(Bot *bot);

#endif
