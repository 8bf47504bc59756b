#include "formats/timeline.h"

#include "formats/stored_game.h"
#include "formats/stored_map.h"

static const Keyframe *keyframe_at(const Timeline *timeline, int32_t index) {
    return &g_array_index(timeline->replay->keyframes, Keyframe, index);
}

/* The last keyframe that is at a tick or before it. */
static int32_t keyframe_for(const Timeline *timeline, int32_t tick) {
    int32_t low = 0;
    for (int32_t high = (int32_t)timeline->replay->keyframes->len; high - low > 1;) {
        const int32_t middle = (low + high) / 2;
        if (keyframe_at(timeline, middle)->tick <= tick) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

static void start_game(Timeline *timeline, Map *map) {
    Game *game = game_new(map, &(GameSetup){0});
    g_clear_pointer(&timeline->digest, digest_free);
    game_free(timeline->game);
    timeline->game = game;
    timeline->digest = digest_new(game);
    timeline->jumps++;
}

static GBytes *unpack(const Timeline *timeline, int32_t index, Span base, GError **error) {
    return chunk_unpack((Chunk){.packed = keyframe_at(timeline, index)->state}, base, error);
}

/* Has ready the map of some unbroken play, and the state that its keyframes are packed against. */
static bool load_base(Timeline *timeline, int32_t first, GError **error) {
    const Replay *replay = timeline->replay;
    if (timeline->base && timeline->base_keyframe == first) {
        return true;
    }
    g_clear_pointer(&timeline->base, g_bytes_unref);
    timeline->base = unpack(timeline, first, (Span){0}, error);
    timeline->base_keyframe = first;
    uint32_t number;
    if (!timeline->base ||
        !table_read(span_of_bytes(timeline->base), replay_map_number(&number), error)) {
        return false;
    }
    if (number >= replay->maps->len) {
        return refuse_damaged(error, "a map is missing");
    }
    if (!timeline->game || number != timeline->map_number) {
        g_autoptr(Map) map =
            stored_map_read(replay->chunks, g_array_index(replay->maps, guint, number), error);
        if (!map) {
            return false;
        }
        timeline->map_number = number;
        start_game(timeline, map);
    }
    return true;
}

static bool load_keyframe(Timeline *timeline, int32_t index) {
    const Keyframe *keyframe = keyframe_at(timeline, index);
    GError **error = &timeline->error;
    g_autoptr(GBytes) unpacked = NULL;
    if (timeline->replay->file &&
        (!load_base(timeline, keyframe->first, error) ||
         !(unpacked = unpack(timeline, index, span_of_bytes(timeline->base), error)))) {
        return false;
    }
    if (!stored_game_read(unpacked ? span_of_bytes(unpacked) : keyframe->state, timeline->game,
                          error)) {
        start_game(timeline, timeline->game->map);
        return false;
    }
    timeline->keyframe = index;
    timeline->tick = keyframe->tick;
    return true;
}

static void note_difference(Timeline *timeline) {
    if (timeline->first_difference == 0 || timeline->tick < timeline->first_difference) {
        timeline->first_difference = MAX(timeline->tick, 1);
    }
}

/* Takes up a keyframe that play has reached. */
static bool pass_keyframe(Timeline *timeline, int32_t index) {
    if (keyframe_at(timeline, index)->first > timeline->keyframe) {
        timeline->jumps++;
        return load_keyframe(timeline, index);
    }
    const uint64_t played = digest_update(timeline->digest);
    if (!load_keyframe(timeline, index)) {
        return false;
    }
    if (digest_update(timeline->digest) != played) {
        note_difference(timeline);
    }
    return true;
}

static ReplayStep run_tick(Timeline *timeline) {
    const ReplayStep step = g_array_index(timeline->replay->steps, ReplayStep, timeline->tick++);
    game_tick(timeline->game, replay_command(step));
    return step;
}

bool timeline_step(Timeline *timeline) {
    if (timeline->error || timeline->tick == timeline->ticks) {
        return false;
    }
    const int32_t due = keyframe_for(timeline, timeline->tick);
    if (due != timeline->keyframe && !pass_keyframe(timeline, due)) {
        return false;
    }
    const ReplayStep step = run_tick(timeline);
    if (!timeline->replay->file || (uint16_t)digest_update(timeline->digest) == step.check) {
        return true;
    }
    note_difference(timeline);
    /* Play that has strayed still ends as it was recorded. */
    const int32_t next = timeline->keyframe + 1;
    const bool is_closed = next < (int32_t)timeline->replay->keyframes->len &&
                           keyframe_at(timeline, next)->first != next;
    return timeline->tick < timeline->ticks || !is_closed || load_keyframe(timeline, next);
}

void timeline_seek(Timeline *timeline, int32_t tick) {
    tick = CLAMP(tick, 0, timeline->ticks);
    if (timeline->error || tick == timeline->tick) {
        return;
    }
    /* The last tick is run rather than loaded, so that its events and its move can be seen. */
    const int32_t from = keyframe_for(timeline, MAX(tick - 1, 0));
    timeline->jumps++;
    const bool is_on_the_way = from == timeline->keyframe && tick > timeline->tick;
    if ((is_on_the_way || load_keyframe(timeline, from)) && tick > 0) {
        while (timeline->tick < tick - 1) {
            run_tick(timeline);
        }
        timeline_step(timeline);
    }
}

Timeline *timeline_new(Replay *replay, GError **error) {
    g_autoptr(Timeline) timeline = g_new0(Timeline, 1);
    timeline->replay = replay;
    timeline->ticks = (int32_t)replay->steps->len;
    if (replay->map) {
        start_game(timeline, replay->map);
    }
    if (!load_keyframe(timeline, keyframe_for(timeline, 0))) {
        g_propagate_error(error, g_steal_pointer(&timeline->error));
        return NULL;
    }
    return g_steal_pointer(&timeline);
}

Timeline *timeline_read(const char *path, GError **error) {
    Replay *replay = replay_read(path, error);
    return replay ? timeline_new(replay, error) : NULL;
}

void timeline_free(Timeline *timeline) {
    replay_free(timeline->replay);
    game_free(timeline->game);
    g_clear_pointer(&timeline->digest, digest_free);
    g_clear_pointer(&timeline->base, g_bytes_unref);
    g_clear_error(&timeline->error);
    g_free(timeline);
}
