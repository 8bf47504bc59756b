/* What should be heard, as plain data. The app keeps one SoundCues, zeroed at first, and fills it;
 * once a frame the platform plays it and empties its list. */
#ifndef APP_SOUND_CUES_H
#define APP_SOUND_CUES_H

#include "art/music.h"
#include "art/sound.h"
#include "game/game.h"
#include "raycast.h"

enum { SOUND_CUES_MAX = 32 };

typedef struct {
    Sound sound;
    bool placed;  /* at `position`; otherwise it is the player's own, heard from the middle */
    bool muffled; /* a wall is in the way */
    Vec2 position;
} SoundCue;

/* What holds until it is changed. */
typedef struct {
    Vec2 listener;
    double angle;
    Track track;
    double effects_volume, music_volume; /* 0 to 1, as on a slider */
    bool paused;                         /* silences the world and lowers the music */
} SoundSetting;

typedef struct {
    SoundSetting setting;
    SoundCue list[SOUND_CUES_MAX];
    int32_t count;
} SoundCues;

/* Call after each tick that should be heard. It moves the listener and cues the tick's events. */
void sound_cues_react(SoundCues *cues, const Game *game);

/* Cues a sound that has no place, such as a menu's. */
void sound_cues_add(SoundCues *cues, Sound sound);

/* A sound cued twice at about one place, as a shotgun's pellets are, is listed once. When the list
 * is full, the furthest cue gives way. */
void sound_cues_put(SoundCues *cues, SoundCue cue);

/* From the listener; 0 for a cue that has no place. */
double sound_cue_distance(const SoundSetting *setting, const SoundCue *cue);

Track sound_cues_track(Theme theme);

#endif
