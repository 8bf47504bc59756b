/* One run of the bot through a game, and what it measured. */
#ifndef BOT_TRIAL_H
#define BOT_TRIAL_H

#include "bot.h"

#include "formats/recorder.h"

typedef struct {
    int32_t lowest_health;
    int32_t health_lost;
    int32_t firepower, lowest_firepower; /* the damage that all its ammunition could do */
    int32_t ticks_firing[WEAPON_COUNT];
} Trial;

/* Plays until the game has an outcome, or has run for `most_ticks`. */
Trial trial_play(Game *game, BotStyle style, uint32_t most_ticks);

/* The same play, added to a replay. */
bool trial_record(Game *game, BotStyle style, uint32_t most_ticks, Recorder *recorder,
                  GError **error);

#endif
