/* The scores that music.c plays.
 *
 * A section is four bars, with a line of text for each part. A line has one character to a
 * sixteenth note, ignores spaces, and repeats until the section ends.
 *
 *   1 to 9, A to F   a degree of the scale, so 8 is the octave and F the one above
 *   -                holds the note before
 *   .                a rest
 *   k s t h o c a    kick, snare, tom, closed and open hat, crash, anvil
 *
 * The lead counts degrees from the key note. Bass, arpeggio and pad count them from the root of the
 * bar's chord, and the pad sounds a triad. The CHORDS line gives those roots, one to a bar. */
#ifndef ART_MUSIC_SCORES_H
#define ART_MUSIC_SCORES_H

#include "art/music.h"
#include "art/synth.h"

enum { BAR_STEPS = 16, SECTION_STEPS = 4 * BAR_STEPS, SCALE_DEGREES = 7, SCORE_SECTIONS = 6 };

typedef enum { BASS, PAD, ARPEGGIO, LEAD, DRUMS, CYMBALS, CHORDS, LINE_COUNT } Line;

typedef struct {
    /* For a tuned part, hz is a multiple of the key note and the line decides the hold. */
    Patch patch;
    float pan;  /* -1 left to 1 right */
    float echo; /* 0 to 1 */
} Instrument;

typedef struct {
    int32_t beats_per_minute; /* at least 90, for the echo's sake */
    float key_hz;
    int32_t scale[SCALE_DEGREES];         /* semitones above the key note */
    const Instrument *instruments[DRUMS]; /* for the tuned parts */
    const char *form;                     /* the order of play: A is the first section */
    const char *sections[SCORE_SECTIONS][LINE_COUNT]; /* a part with no line rests */
} Score;

/* A drum is every row that bears its letter. The last row has none. */
typedef struct {
    char letter;
    Instrument instrument;
} Drum;

/* TRACK_NONE's is empty. */
extern const Score music_scores[TRACK_COUNT];
extern const Drum music_drums[];

#endif
