/* The synthesiser behind effects and music. A note runs through oscillator, filter, envelope and
 * drive, in that order. Times are in seconds, and full scale is 1. */
#ifndef ART_SYNTH_H
#define ART_SYNTH_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SYNTH_RATE = 32000,
    SYNTH_BLOCK = 32, /* samples between updates of pitch, filter and envelope */
    SYNTH_ECHO_LENGTH = 16384
};

/* Grit is noise that changes only `hz` times a second: a rumble when low, a crunch when high. */
typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_SQUARE, WAVE_NOISE, WAVE_GRIT } Wave;

typedef enum { FILTER_LOW, FILTER_BAND, FILTER_HIGH } Filter;

/* A recipe for a note. Any field left at 0 turns its feature off. */
typedef struct {
    Wave wave;
    float hz, to_hz;
    float detune;             /* semitones up to a second oscillator */
    float fm_ratio, fm_depth; /* a sine bends the phase, by cycles; uneven ratios ring like metal */
    float wobble_hz;          /* the rate of the two below */
    float vibrato, tremolo;   /* semitones; share of the level */

    Filter filter;
    float cutoff, to_cutoff;
    float resonance; /* below 1 */

    /* Pitch and cutoff cover two thirds of their way in this time. At 0 they take the whole note.
     */
    float sweep;
    float attack, hold, decay;
    float drive; /* gain into a soft clipper */
    float gain;
} Patch;

typedef struct {
    Patch patch;
    int32_t blocks; /* played so far */
    float level;
    uint32_t phase, detuned_phase, fm_phase, noise;
    float grit;
    float band, low; /* the filter's memory */
} Note;

/* A feedback delay that dulls each repeat. Zero it, then set the first two fields. */
typedef struct {
    int32_t delay; /* samples, below SYNTH_ECHO_LENGTH */
    float feedback;
    uint32_t at;
    float dulled, line[SYNTH_ECHO_LENGTH];
} Echo;

/* `pitch` multiplies the patch's frequencies. Notes with different seeds have different noise. */
Note synth_note(const Patch *patch, float pitch, uint32_t seed);

/* Cuts the hold short, so that the decay begins now. */
void synth_release(Note *note);

/* Writes the next block. Returns false, writing nothing, once the note has ended. */
bool synth_render(Note *note, float block[SYNTH_BLOCK]);

/* Feeds a sample in, and returns the echoes alone. */
float synth_echo(Echo *echo, float sample);

/* Takes any constant offset out of a signal. `offset` is the running estimate, 0 at first. */
float synth_centre(float *offset, float sample);

/* Squeezes any value into -1 to 1, leaving small ones much as they are. */
float synth_soft_clip(float sample);

/* The frequency ratio of an interval. */
float synth_semitones(float semitones);

#endif
