#include "app/sound_cues.h"

#include <math.h>

static const double SAME_PLACE_CELLS = 1.5;

static double distance_between(Vec2 a, Vec2 b) {
    return hypot(a.x - b.x, a.y - b.y);
}

double sound_cue_distance(const SoundSetting *setting, const SoundCue *cue) {
    return cue->placed ? distance_between(setting->listener, cue->position) : 0;
}

void sound_cues_put(SoundCues *cues, SoundCue cue) {
    SoundCue *furthest = NULL;
    double most = sound_cue_distance(&cues->setting, &cue);
    for (SoundCue *other = cues->list; other < cues->list + cues->count; other++) {
        if (other->sound == cue.sound &&
            distance_between(other->position, cue.position) < SAME_PLACE_CELLS) {
            return;
        }
        const double distance = sound_cue_distance(&cues->setting, other);
        if (distance > most) {
            most = distance;
            furthest = other;
        }
    }
    if (cues->count < SOUND_CUES_MAX) {
        cues->list[cues->count++] = cue;
    } else if (furthest) {
        *furthest = cue;
    }
}

void sound_cues_add(SoundCues *cues, Sound sound) {
    sound_cues_put(cues, (SoundCue){.sound = sound});
}

Track sound_cues_track(Theme theme) {
    static const Track tracks[THEME_COUNT] = {[THEME_WORKS] = TRACK_WORKS,
                                              [THEME_FOUNDRY] = TRACK_FOUNDRY,
                                              [THEME_LAB] = TRACK_LAB,
                                              [THEME_CORE] = TRACK_CORE};
    return tracks[theme];
}
