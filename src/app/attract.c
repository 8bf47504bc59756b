#include "app/attract.h"

/* In microseconds. */
enum { PICTURE_TIME = 4000000, FADE_TIME = 500000 };

/* `make replays` records it. */
__asm__(".pushsection .rodata\n"
        "title_replay: .incbin \"maps/title.replay\"\n"
        "title_replay_end:\n"
        ".popsection");
extern const char title_replay[] __attribute__((visibility("hidden")));
extern const char title_replay_end[] __attribute__((visibility("hidden")));

static Playback *open_replay(void) {
    const size_t size = (uintptr_t)title_replay_end - (uintptr_t)title_replay;
    g_autoptr(GBytes) bytes = g_bytes_new_static(title_replay, size);
    g_autoptr(GError) error = NULL;
    Replay *replay = replay_decode(bytes, &error);
    Timeline *timeline = replay ? timeline_new(replay, &error) : NULL;
    if (!timeline) {
        g_error("a faulty replay was built in: %s", error->message);
    }
    return playback_new(timeline);
}

double attract_brightness(const Attract *attract) {
    int64_t nearest = attract->has_played ? attract->age : PICTURE_TIME - attract->age;
    if (attract->playback) {
        const Timeline *timeline = attract->playback->timeline;
        const int64_t ticks_left = timeline->ticks - timeline->tick;
        nearest = MIN(attract->age, ticks_left * G_USEC_PER_SEC / TICKS_PER_SECOND);
    }
    return MIN((double)nearest / FADE_TIME, 1.0);
}

bool attract_update(Attract *attract, int64_t microseconds) {
    const double ticks = (double)microseconds * TICKS_PER_SECOND / G_USEC_PER_SEC;
    const bool was_fading = attract_brightness(attract) < 1;
    attract->age += microseconds;
    if (attract->playback && !playback_run(attract->playback, ticks, NULL)) {
        attract_reset(attract);
        attract->has_played = true;
    } else if (!attract->playback && !attract->has_played && attract->age >= PICTURE_TIME) {
        *attract = (Attract){.playback = open_replay()};
    }
    return attract->playback || was_fading || attract_brightness(attract) < 1;
}

void attract_reset(Attract *attract) {
    g_clear_pointer(&attract->playback, playback_free);
    *attract = (Attract){0};
}
