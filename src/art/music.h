/* The built-in music: a sequencer that plays the scores in music_scores.c as an endless stream. */
#ifndef ART_MUSIC_H
#define ART_MUSIC_H

#include <stdint.h>

typedef enum {
    TRACK_NONE,
    TRACK_TITLE,
    TRACK_WORKS,
    TRACK_FOUNDRY,
    TRACK_LAB,
    TRACK_CORE,
    TRACK_COUNT
} Track;

typedef struct Music Music;

/* Starts on TRACK_NONE. Nothing else here allocates. */
Music *music_new(void);
void music_free(Music *music);

/* Lets the notes now sounding die away, and begins the track. The current track just carries on. */
void music_play(Music *music, Track track);

/* Writes the next `frames` pairs of left and right samples: any multiple of SYNTH_BLOCK. */
void music_render(Music *music, int16_t *samples, int32_t frames);

#endif
