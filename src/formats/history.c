#include "formats/history.h"

#include "formats/stored_game.h"

/* Enough whole ones to cover the time, and the one being filled. */
enum { STRETCHES = (HISTORY_TICKS + KEYFRAME_TICKS - 1) / KEYFRAME_TICKS + 1 };

typedef struct {
    GByteArray *state; /* before the first step */
    ReplayStep steps[KEYFRAME_TICKS];
    guint step_count;
} Stretch;

struct History {
    const Game *game;
    Stretch ring[STRETCHES];
    uint32_t begun; /* how many stretches */
};

static void begin_stretch(History *history) {
    Stretch *stretch = &history->ring[history->begun++ % STRETCHES];
    stretch->step_count = 0;
    g_byte_array_set_size(stretch->state, 0);
    stored_game_write(stretch->state, history->game);
}

History *history_new(const Game *game) {
    History *history = g_new0(History, 1);
    history->game = game;
    const guint room = (guint)stored_game_most_bytes(game);
    for (size_t i = 0; i < STRETCHES; i++) {
        history->ring[i].state = g_byte_array_sized_new(room);
    }
    begin_stretch(history);
    return history;
}

void history_free(History *history) {
    for (size_t i = 0; i < STRETCHES; i++) {
        g_byte_array_unref(history->ring[i].state);
    }
    g_free(history);
}

void history_tick(History *history, Command command) {
    Stretch *stretch = &history->ring[(history->begun - 1) % STRETCHES];
    stretch->steps[stretch->step_count++] = replay_step(command);
    if (stretch->step_count == KEYFRAME_TICKS) {
        begin_stretch(history);
    }
}

int32_t history_ticks(const History *history) {
    return (int32_t)((MIN(history->begun, STRETCHES) - 1) * KEYFRAME_TICKS +
                     history->ring[(history->begun - 1) % STRETCHES].step_count);
}

Timeline *history_timeline(const History *history, GError **error) {
    Replay *replay = replay_new();
    replay->map = map_ref(history->game->map);
    replay->is_finished = true;
    for (uint32_t i = history->begun - MIN(history->begun, STRETCHES); i < history->begun; i++) {
        const Stretch *stretch = &history->ring[i % STRETCHES];
        const Keyframe keyframe = {(int32_t)replay->steps->len,
                                   .state = span_of_array(stretch->state)};
        g_array_append_val(replay->keyframes, keyframe);
        g_array_append_vals(replay->steps, stretch->steps, stretch->step_count);
    }
    return timeline_new(replay, error);
}
