#include "art/synth.h"

#include <math.h>

static const float CYCLE = 4294967296.0F; /* a phase is a fraction of this, so it wraps by itself */
static const uint32_t HALF_CYCLE = 1U << 31;
static const float BLOCK_SECONDS = (float)SYNTH_BLOCK / SYNTH_RATE;
static const float HIGHEST_HZ = 0.45F * SYNTH_RATE;
static const float ECHO_BRIGHTNESS = 0.4F;
static const float CENTRING_RATE = 0.004F; /* a high-pass at 20 Hz */
/* Keeps a dying echo out of the denormal numbers, on which arithmetic is very slow. */
static const float ECHO_FLOOR = 1e-12F;

float synth_semitones(float semitones) {
    return exp2f(semitones / 12);
}

float synth_soft_clip(float sample) {
    return sample / sqrtf(1 + sample * sample);
}

/* From -1 to 1 over a cycle, passing 0 at phase 0. */
static float ramp(uint32_t phase) {
    return (float)(int32_t)phase * (2 / CYCLE);
}

/* Two parabolas, corrected to within 0.001. */
static float sine(uint32_t phase) {
    const float x = ramp(phase);
    const float parabola = 4 * x * (1 - fabsf(x));
    return parabola * (0.775F + 0.225F * fabsf(parabola));
}

/* The jump is rounded over a sample each way, or its harmonics would fold back out of tune. */
static float saw(uint32_t phase, float samples_per_half_cycle) {
    const float x = ramp(phase);
    const float nearness = 1 - (1 - fabsf(x)) * samples_per_half_cycle;
    return nearness > 0 ? x - copysignf(nearness * nearness, x) : x;
}

static float tone(Wave wave, uint32_t phase, float samples_per_half_cycle) {
    switch (wave) {
    case WAVE_TRIANGLE:
        return 2 * fabsf(ramp(phase + HALF_CYCLE / 2)) - 1;
    case WAVE_SAW:
        return saw(phase, samples_per_half_cycle);
    case WAVE_SQUARE:
        return saw(phase, samples_per_half_cycle) - saw(phase + HALF_CYCLE, samples_per_half_cycle);
    default:
        return sine(phase);
    }
}

static uint32_t phase_of(float cycles) {
    return (uint32_t)(int64_t)(cycles * CYCLE);
}

static void render_tone(Note *note, float hz, float block[SYNTH_BLOCK]) {
    const Patch *patch = &note->patch;
    const uint32_t step = phase_of(hz / SYNTH_RATE);
    const uint32_t detuned_step = phase_of(hz * synth_semitones(patch->detune) / SYNTH_RATE);
    const uint32_t fm_step = phase_of(hz * patch->fm_ratio / SYNTH_RATE);
    const float fm_depth = patch->fm_depth * note->level; /* struck things dull as they fade */
    const float half_cycle = SYNTH_RATE / (2 * hz);
    for (int32_t i = 0; i < SYNTH_BLOCK; i++) {
        const uint32_t bend = fm_step ? phase_of(fm_depth * sine(note->fm_phase)) : 0;
        float sample = tone(patch->wave, note->phase + bend, half_cycle);
        if (detuned_step != step) {
            sample = (sample + tone(patch->wave, note->detuned_phase + bend, half_cycle)) / 2;
        }
        block[i] = sample;
        note->phase += step;
        note->detuned_phase += detuned_step;
        note->fm_phase += fm_step;
    }
}

static void render_noise(Note *note, float hz, float block[SYNTH_BLOCK]) {
    const uint32_t step = phase_of(hz / SYNTH_RATE);
    for (int32_t i = 0; i < SYNTH_BLOCK; i++) {
        note->phase += step;
        if (note->patch.wave == WAVE_NOISE || note->phase <= step) {
            note->noise = note->noise * 1664525U + 1013904223U;
            note->grit = ramp(note->noise);
        }
        block[i] = note->grit;
    }
}

/* A state-variable filter with trapezoidal integrators, which stays stable under any sweep. */
static void apply_filter(Note *note, float cutoff, float block[SYNTH_BLOCK]) {
    const float g = tanf((float)M_PI * cutoff / SYNTH_RATE);
    const float damping = (float)M_SQRT2 * (1 - note->patch.resonance);
    const float scale = 1 / (1 + g * (g + damping));
    const Filter filter = note->patch.filter;
    float band_memory = note->band;
    float low_memory = note->low;
    for (int32_t i = 0; i < SYNTH_BLOCK; i++) {
        const float band = (band_memory + g * (block[i] - low_memory)) * scale;
        const float low = low_memory + g * band;
        const float high = block[i] - damping * band - low;
        band_memory = 2 * band - band_memory;
        low_memory = 2 * low - low_memory;
        block[i] = filter == FILTER_LOW ? low : filter == FILTER_BAND ? band : high;
    }
    note->band = band_memory;
    note->low = low_memory;
}

/* The level moves evenly across the block, so that no note starts or ends with a click. */
static void apply_level(Note *note, float level, float block[SYNTH_BLOCK]) {
    const float from = note->level;
    const float slope = (level - from) / SYNTH_BLOCK;
    const float drive = note->patch.drive;
    const float gain = note->patch.gain;
    for (int32_t i = 0; i < SYNTH_BLOCK; i++) {
        const float sample = block[i] * (from + slope * (float)i);
        block[i] = gain * (drive > 0 ? synth_soft_clip(drive * sample) : sample);
    }
    note->level = level;
}

static float envelope(const Patch *patch, float time) {
    const float risen = time < patch->attack ? time / patch->attack : 1;
    const float decaying = time - patch->attack - patch->hold;
    const float left = decaying > 0 ? 1 - decaying / fmaxf(decaying, patch->decay) : 1;
    const float dip = patch->tremolo * (1 - sine(phase_of(time * patch->wobble_hz))) / 2;
    return risen * left * left * left * (1 - dip);
}

static float swept(float from, float to, float progress) {
    return fminf(to > 0 ? from * powf(to / from, progress) : from, HIGHEST_HZ);
}

Note synth_note(const Patch *patch, float pitch, uint32_t seed) {
    Note note = {.patch = *patch, .noise = seed * 2654435761U};
    note.patch.hz *= pitch;
    note.patch.to_hz *= pitch;
    return note;
}

void synth_release(Note *note) {
    const float held = (float)note->blocks * BLOCK_SECONDS - note->patch.attack;
    note->patch.hold = fminf(note->patch.hold, fmaxf(0, held));
}

bool synth_render(Note *note, float block[SYNTH_BLOCK]) {
    const Patch *patch = &note->patch;
    const float time = (float)note->blocks * BLOCK_SECONDS;
    const float length = patch->attack + patch->hold + patch->decay;
    if (time >= length) {
        return false;
    }
    note->blocks++;

    const float progress = patch->sweep > 0 ? 1 - expf(-time / patch->sweep) : time / length;
    const float vibrato = synth_semitones(patch->vibrato * sine(phase_of(time * patch->wobble_hz)));
    const float hz = swept(patch->hz, patch->to_hz, progress) * vibrato;
    if (patch->wave == WAVE_NOISE || patch->wave == WAVE_GRIT) {
        render_noise(note, hz, block);
    } else {
        render_tone(note, hz, block);
    }
    if (patch->cutoff > 0) {
        apply_filter(note, swept(patch->cutoff, patch->to_cutoff, progress), block);
    }
    apply_level(note, envelope(patch, time + BLOCK_SECONDS), block);
    return true;
}

float synth_echo(Echo *echo, float sample) {
    const float heard = echo->line[(echo->at - (uint32_t)echo->delay) % SYNTH_ECHO_LENGTH];
    echo->dulled += ECHO_BRIGHTNESS * (heard - echo->dulled);
    echo->line[echo->at++ % SYNTH_ECHO_LENGTH] =
        sample + echo->feedback * echo->dulled + ECHO_FLOOR;
    return echo->dulled;
}

float synth_centre(float *offset, float sample) {
    *offset += CENTRING_RATE * (sample - *offset);
    return sample - *offset;
}
