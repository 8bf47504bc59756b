/* The sound device. A thread of its own opens it, synthesises and streams, so no call here waits
 * for any of that. While there is no device the game is silent, and the thread tries to open one
 * once a second. A build without OpenAL is always silent. */
#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include "app/sound_cues.h"

typedef struct Audio Audio;

/* Never fails. Call it before any thread starts, as it sets an environment variable. The device is
 * left alone until audio_play first has a volume above 0. */
Audio *audio_new(void);
void audio_free(Audio *audio);

/* Plays the cues and empties their list. Call it once a frame, after showing the frame. */
void audio_play(Audio *audio, SoundCues *cues);

#endif
