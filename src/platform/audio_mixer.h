/* Plays cues and music on an OpenAL device. It has no thread and no clock, so it works as well on a
 * loopback device. There is one at a time, and only in builds with HAVE_OPENAL. */
#ifndef PLATFORM_AUDIO_MIXER_H
#define PLATFORM_AUDIO_MIXER_H

#include "app/sound_cues.h"

#include <AL/alc.h>

typedef struct Mixer Mixer;

/* The music has a gap unless mixer_play is called this often. */
enum { MIXER_PATIENCE_MS = 100 };

/* A new mixer has no device. */
Mixer *mixer_new(void);
void mixer_free(Mixer *mixer);

/* Synthesises every effect into the buffers of `device`, which the caller still owns. `format` is
 * nullptr for a real device; for a loopback device it holds the attributes that describe the
 * output, ending in 0. Returns false if no context can be created. */
[[nodiscard]] bool mixer_attach_device(Mixer *mixer, ALCdevice *device, const ALCint *format);

/* Releases all OpenAL objects, if there are any. The music keeps its position for the next device.
 */
void mixer_detach_device(Mixer *mixer);

/* Takes on the setting, starts the cues and tops up the music. When voices run short, the quietest
 * sound gives way, and the player's own go last. Allocates nothing. Requires an attached device. */
void mixer_play(Mixer *mixer, const SoundCues *cues);

#endif
