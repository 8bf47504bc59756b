#include "app/playback.h"

enum { LEAD_IN_TICKS = TICKS_PER_SECOND / 2 };

/* After a jump, what the stage and the HUD remember belongs to another time. */
static void catch_up(Playback *playback) {
    const Timeline *timeline = playback->timeline;
    if (playback->staged != timeline->game->map) {
        g_clear_pointer(&playback->stage, stage_free);
        playback->stage = stage_new(timeline->game->map);
        playback->staged = timeline->game->map;
    }
    if (playback->jumps != timeline->jumps) {
        playback->jumps = timeline->jumps;
        playback->hud = (Hud){0};
        stage_calm(playback->stage);
    }
}

Playback *playback_new(Timeline *timeline) {
    Playback *playback = g_new(Playback, 1);
    *playback = (Playback){.timeline = timeline, .blend = 1};
    catch_up(playback);
    return playback;
}

void playback_free(Playback *playback) {
    stage_free(playback->stage);
    timeline_free(playback->timeline);
    g_free(playback);
}

static bool step(Playback *playback, SoundCues *sound) {
    const bool has_moved = timeline_step(playback->timeline);
    catch_up(playback);
    if (has_moved) {
        const Game *game = playback->timeline->game;
        stage_react(playback->stage, game);
        hud_react(&playback->hud, game);
        if (sound) {
            sound_cues_react(sound, game);
        }
    }
    return has_moved;
}

bool playback_run(Playback *playback, double ticks, SoundCues *sound) {
    playback->blend += ticks;
    while (playback->blend > 1) {
        const uint32_t jumps = playback->jumps;
        if (!step(playback, sound)) {
            playback->blend = 1;
            return false;
        }
        /* A new level may be slow to set up, so no frame has more than one. */
        playback->blend = playback->jumps == jumps ? playback->blend - 1 : 1;
    }
    return true;
}

void playback_seek(Playback *playback, int32_t tick) {
    Timeline *timeline = playback->timeline;
    tick = CLAMP(tick, 0, timeline->ticks);
    if (tick < timeline->tick || tick > timeline->tick + LEAD_IN_TICKS) {
        timeline_seek(timeline, tick - LEAD_IN_TICKS);
        catch_up(playback);
    }
    while (timeline->tick < tick && step(playback, NULL)) {
    }
    playback->blend = 1;
}
