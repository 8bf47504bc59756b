#include "art/sound.h"

#include "art/sound_effects.h"

#include <glib.h>
#include <math.h>

enum {
    HALL_WALLS = 4,
    LEVEL_WINDOW = SYNTH_RATE / 10,
    HALL_TAIL = SYNTH_RATE / 2,
    FADE_LENGTH = SYNTH_RATE / 100
};

/* In samples. They are primes, so that the repeats seldom pile up into a ringing note. */
static const int32_t HALL_DELAYS[HALL_WALLS] = {1361, 1907, 2579, 3271};
static const float HALL_FEEDBACK = 0.45F;
static const float HIGHEST_PEAK = 0.95F;
static const float INAUDIBLE = 0.0005F;

typedef struct {
    float samples[SOUND_MAX_LENGTH];
    int32_t length;
    Echo hall[HALL_WALLS];
} Take;

Sound sound_of_call(ThingKind enemy, Call call) {
    return (Sound)(SOUND_FIRST_CALL + (enemy - THING_SKITTER) * CALL_COUNT + call);
}

static Effect effect_of(Sound sound) {
    const int32_t call = (int32_t)sound - SOUND_FIRST_CALL;
    return call < 0 ? sound_effects[sound]
                    : sound_call_effect(call / CALL_COUNT, (Call)(call % CALL_COUNT));
}

SoundInfo sound_info(Sound sound) {
    return effect_of(sound).info;
}

static void add_layer(Take *take, const Layer *layer) {
    for (int32_t strike = 0; strike <= layer->repeats; strike++) {
        int32_t at = (int32_t)((layer->start + (float)strike * layer->interval) * SYNTH_RATE);
        const float pitch = synth_semitones((float)strike * layer->rise);
        Note note = synth_note(&layer->patch, pitch, (uint32_t)(at + take->length));
        float block[SYNTH_BLOCK];
        while (at + SYNTH_BLOCK <= SOUND_MAX_LENGTH && synth_render(&note, block)) {
            for (int32_t i = 0; i < SYNTH_BLOCK; i++) {
                take->samples[at++] += block[i];
            }
        }
        take->length = MAX(take->length, at);
    }
}

static void add_hall(Take *take, float amount) {
    take->length = MIN(take->length + HALL_TAIL, SOUND_MAX_LENGTH);
    for (int32_t wall = 0; wall < HALL_WALLS; wall++) {
        take->hall[wall].delay = HALL_DELAYS[wall];
        take->hall[wall].feedback = HALL_FEEDBACK;
    }
    float offset = 0;
    for (int32_t i = 0; i < take->length; i++) {
        float echoes = 0;
        for (int32_t wall = 0; wall < HALL_WALLS; wall++) {
            echoes += synth_echo(&take->hall[wall], take->samples[i]);
        }
        take->samples[i] = synth_centre(&offset, take->samples[i] + amount * echoes / HALL_WALLS);
    }
}

/* What brings the loudest stretch to `level`, or as near as the highest peak allows. */
static float gain_for_level(const Take *take, float level) {
    float energy = 0;
    float most_energy = 0;
    float peak = 0;
    for (int32_t i = 0; i < take->length; i++) {
        const float entering = take->samples[i];
        const float leaving = i >= LEVEL_WINDOW ? take->samples[i - LEVEL_WINDOW] : 0;
        energy += entering * entering - leaving * leaving;
        most_energy = MAX(most_energy, energy);
        peak = MAX(peak, fabsf(entering));
    }
    return fminf(powf(10, level / 20) / sqrtf(most_energy / LEVEL_WINDOW), HIGHEST_PEAK / peak);
}

int32_t sound_render(Sound sound, int16_t samples[SOUND_MAX_LENGTH]) {
    const Effect effect = effect_of(sound);
    g_autofree Take *take = g_new0(Take, 1);
    for (int32_t i = 0; i < EFFECT_LAYERS && effect.layers[i].patch.gain > 0; i++) {
        add_layer(take, &effect.layers[i]);
    }
    add_hall(take, effect.echo);

    const float gain = gain_for_level(take, effect.info.level);
    int32_t length = take->length;
    while (length > 0 && gain * fabsf(take->samples[length - 1]) < INAUDIBLE) {
        length--;
    }
    for (int32_t i = 0; i < length; i++) {
        const float fade = (float)MIN(length - 1 - i, FADE_LENGTH) / FADE_LENGTH;
        samples[i] = (int16_t)(take->samples[i] * gain * fade * INT16_MAX);
    }
    return length;
}
