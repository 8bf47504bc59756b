/* The recipes that sound.c renders. docs/sound.md shows how to write one. */
#ifndef ART_SOUND_EFFECTS_H
#define ART_SOUND_EFFECTS_H

#include "art/sound.h"
#include "art/synth.h"

enum { EFFECT_LAYERS = 5 };

typedef struct {
    Patch patch; /* its gain weighs it against the other layers; 0 marks an unused layer */
    float start;
    int32_t repeats;      /* further strikes after the first */
    float interval, rise; /* seconds and semitones from one strike to the next */
} Layer;

typedef struct {
    SoundInfo info;
    float echo; /* how much of the hall is heard, 0 to 1 */
    Layer layers[EFFECT_LAYERS];
} Effect;

// clang-format off
/* Patches that many effects share: a falling boom, a burst of hiss, a latch and struck metal. */
#define THUMP(from, to, seconds, weight)                                                           \
    {.hz = (from), .to_hz = (to), .sweep = (seconds) / 8, .decay = (seconds), .drive = 2,          \
     .gain = (weight)}
#define BLAST(from, to, seconds, weight)                                                           \
    {WAVE_NOISE, .cutoff = (from), .to_cutoff = (to), .sweep = (seconds) / 3, .decay = (seconds),  \
     .drive = 6, .gain = (weight)}
#define CLICK(pitch, seconds, weight)                                                              \
    {WAVE_NOISE, .filter = FILTER_BAND, .cutoff = (pitch), .resonance = 0.8F, .decay = (seconds),  \
     .drive = 3, .gain = (weight)}
#define CLANG(pitch, seconds, weight)                                                              \
    {.hz = (pitch), .detune = 6.3F, .fm_ratio = 2.76F, .fm_depth = 0.35F, .decay = (seconds),      \
     .gain = (weight)}
// clang-format on

/* By Sound, up to the enemies' calls. */
extern const Effect sound_effects[SOUND_FIRST_CALL];

/* `caller` counts the enemies from 0. */
Effect sound_call_effect(int32_t caller, Call call);

#endif
