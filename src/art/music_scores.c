#include "art/music_scores.h"

// clang-format off
const Drum music_drums[] = {
    {'k', {.patch = {.hz = 210, .to_hz = 50, .sweep = 0.022F, .decay = 0.3F, .drive = 1.6F,
                     .gain = 0.3F}}},
    {'k', {.patch = {WAVE_NOISE, .cutoff = 4000, .decay = 0.015F, .gain = 0.15F}}},
    {'s', {{WAVE_NOISE, .filter = FILTER_BAND, .cutoff = 3200, .to_cutoff = 1800, .decay = 0.24F,
            .drive = 3, .gain = 0.26F}, .echo = 0.12F}},
    {'s', {.patch = {WAVE_TRIANGLE, 290, 185, .sweep = 0.015F, .decay = 0.13F, .gain = 0.22F}}},
    {'t', {{.hz = 200, .to_hz = 105, .sweep = 0.06F, .decay = 0.35F, .gain = 0.24F}, .pan = -0.3F,
           .echo = 0.15F}},
    {'h', {{WAVE_NOISE, .filter = FILTER_HIGH, .cutoff = 7000, .decay = 0.06F, .gain = 0.12F},
           .pan = 0.35F}},
    {'o', {{WAVE_NOISE, .filter = FILTER_HIGH, .cutoff = 6000, .decay = 0.28F, .gain = 0.08F},
           .pan = 0.35F}},
    {'c', {{WAVE_NOISE, .filter = FILTER_HIGH, .cutoff = 3200, .to_cutoff = 6000, .resonance = 0.3F,
            .decay = 1.8F, .gain = 0.09F}, .pan = -0.3F, .echo = 0.2F}},
    {'a', {{.hz = 830, .detune = 6.3F, .fm_ratio = 2.76F, .fm_depth = 0.3F, .decay = 0.35F,
            .gain = 0.1F}, .pan = 0.5F, .echo = 0.4F}},
    {0},
};

static const Instrument round_bass = {
    .patch = {WAVE_SQUARE, 1, .cutoff = 750, .to_cutoff = 260, .resonance = 0.3F, .sweep = 0.12F,
              .attack = 0.004F, .decay = 0.1F, .gain = 0.095F}};
static const Instrument rubber_bass = {
    .patch = {WAVE_SAW, 1, .cutoff = 2300, .to_cutoff = 330, .resonance = 0.6F, .sweep = 0.06F,
              .decay = 0.06F, .gain = 0.16F}};
static const Instrument fuzz_bass = {
    .patch = {WAVE_SAW, 1, .detune = 12.08F, .cutoff = 1700, .to_cutoff = 550, .resonance = 0.45F,
              .sweep = 0.1F, .decay = 0.06F, .drive = 5, .gain = 0.115F}};

static const Instrument strings = {
    {WAVE_SAW, 4, .detune = 0.1F, .cutoff = 800, .to_cutoff = 1900, .attack = 0.35F, .decay = 1,
     .gain = 0.06F}, .pan = -0.5F, .echo = 0.4F};
static const Instrument glass = {
    {WAVE_TRIANGLE, 4, .detune = 12.05F, .wobble_hz = 4.4F, .tremolo = 0.35F, .attack = 0.25F,
     .decay = 1, .gain = 0.065F}, .pan = -0.5F, .echo = 0.5F};
static const Instrument organ = {
    {WAVE_SQUARE, 2, .detune = 12.06F, .cutoff = 1500, .attack = 0.03F, .decay = 0.4F,
     .gain = 0.04F}, .pan = -0.5F, .echo = 0.35F};

static const Instrument pluck = {
    {WAVE_SQUARE, 4, .cutoff = 3800, .to_cutoff = 600, .resonance = 0.4F, .sweep = 0.05F,
     .decay = 0.12F, .gain = 0.031F}, .pan = 0.45F, .echo = 0.5F};
static const Instrument chime = {
    {.hz = 8, .fm_ratio = 3, .fm_depth = 0.13F, .decay = 0.35F, .gain = 0.036F}, .pan = 0.45F,
    .echo = 0.6F};

static const Instrument brass = {
    {WAVE_SAW, 4, .detune = 0.08F, .wobble_hz = 5.5F, .vibrato = 0.1F, .cutoff = 900,
     .to_cutoff = 3000, .resonance = 0.2F, .sweep = 0.05F, .attack = 0.015F, .decay = 0.2F,
     .gain = 0.165F}, .echo = 0.35F};
static const Instrument reed = {
    {WAVE_SQUARE, 4, .wobble_hz = 5.5F, .vibrato = 0.12F, .cutoff = 2400, .attack = 0.01F,
     .decay = 0.15F, .gain = 0.068F}, .echo = 0.45F};
static const Instrument growl = {
    {WAVE_SAW, 4, .detune = -12.05F, .wobble_hz = 6, .vibrato = 0.15F, .cutoff = 2300,
     .resonance = 0.4F, .attack = 0.01F, .decay = 0.15F, .drive = 4, .gain = 0.09F}, .echo = 0.35F};

/* Drum lines that several sections share. */
#define ROCK  "k...s..kk...s... k...s..kk.k.s... k...s..kk...s... k...s..kk.s.ssts"
#define HEAVY "k..k..k.s.....k. k..k..k.s...k... k..k..k.s.....k. k..k..k.s.t.tttt"
#define BREAK "k...s.k...k.s... k...s.k...k.s..s k...s.k...k.s... k...s.k..sk.s.ss"
#define DRIVE "k.k.s..kk.k.s... k.k.s..kk.k.s..k k.k.s..kk.k.s... k.k.s.kkssssttts"
#define BUILD "k.......k....... k.......k....... k...k...k...k... k.t.k.t.s.s.ssss"
#define CRASH "c.h.h.h.h.h.h.o. h.h.h.h.h.h.h.o. h.h.h.h.h.h.h.o. h.h.h.h.h.o....."
#define CHORD "1---------------"

const Score music_scores[TRACK_COUNT] = {
    /* D minor: the station at dusk. */
    [TRACK_TITLE] = {
        .beats_per_minute = 96, .key_hz = 73.42F, .scale = {0, 2, 3, 5, 7, 8, 10},
        .instruments = {&round_bass, &strings, &pluck, &brass}, .form = "ABCDCE",
        .sections = {
            {[CHORDS] = "1637", [PAD] = CHORD, [BASS] = "1-----1-1-------",
             [ARPEGGIO] = "1.5.8.5.A.5.8.5.",
             [DRUMS] = "k............... k............... k.......k....... k.......k...t.tt"},
            {[CHORDS] = "1637", [PAD] = CHORD, [BASS] = "1-.1..1.1-.1..5.",
             [ARPEGGIO] = "1.5.8.5.A.5.8.5.", [DRUMS] = "k.....k.s.......", [CYMBALS] = "..h.",
             [LEAD] = "5-----8-9---A--- A-----9-8---6--- 5-----7-A---C--- B-----A-9-----.."},
            {[CHORDS] = "4165", [PAD] = CHORD, [BASS] = "1.1.1.8.", [ARPEGGIO] = "158A8585",
             [DRUMS] = ROCK, [CYMBALS] = CRASH,
             [LEAD] = "B---D---C---B--- A-------8-9-A--- D-----C-A---8--- 9-----------...."},
            {[CHORDS] = "1637", [PAD] = CHORD, [BASS] = "1.1.1.8.", [ARPEGGIO] = "158A8585",
             [DRUMS] = ROCK, [CYMBALS] = CRASH,
             [LEAD] = "5-----8-9---A-C- D-----C-A---8--- C-----A-C---E--- E---D-C-B---9---"},
            {[CHORDS] = "6711", [PAD] = CHORD, [BASS] = CHORD, [ARPEGGIO] = "8..5..3.",
             [DRUMS] = "k...............",
             [LEAD] = "A-------8---A--- 9-------7---9--- 8--------------- ----............"}}},

    /* E minor: the pumps, still turning. */
    [TRACK_WORKS] = {
        .beats_per_minute = 124, .key_hz = 82.41F, .scale = {0, 2, 3, 5, 7, 8, 10},
        .instruments = {&rubber_bass, &strings, &pluck, &reed}, .form = "ABCDEFCD",
        .sections = {
            {[CHORDS] = "1111", [BASS] = "1.11.18.1.17.15. 1.11.18.1.3-4-5-",
             [DRUMS] = BUILD, [CYMBALS] = "..h."},
            {[CHORDS] = "1167", [BASS] = "1.11.18.1.17.15.", [ARPEGGIO] = "..5..8..5..A..8.",
             [DRUMS] = ROCK, [CYMBALS] = CRASH},
            {[CHORDS] = "1167", [BASS] = "1.11.18.1.17.15.", [PAD] = CHORD,
             [DRUMS] = ROCK, [CYMBALS] = "h.h.h.hh",
             [LEAD] = "8-.8.7-.5--.4-5- 3--.1-----...... 8-.8.9-.A--.8-6- 7-----9-----...."},
            {[CHORDS] = "4167", [BASS] = "1.181.18", [PAD] = CHORD, [ARPEGGIO] = "1585",
             [DRUMS] = ROCK, [CYMBALS] = CRASH,
             [LEAD] = "B--A--8-B---C--- A--9--8-5------- 6--8--A-D---C-A- B-----9-7---9---"},
            {[CHORDS] = "6475", [BASS] = "1-----..1.1-----", [PAD] = CHORD,
             [ARPEGGIO] = "8.5.3.5.8.A.8.5.", [DRUMS] = "k.........k.....",
             [CYMBALS] = "....a.......h.h."},
            {[CHORDS] = "6455", [BASS] = "1.1.1.11", [PAD] = CHORD, [ARPEGGIO] = "8535",
             [DRUMS] = BUILD, [CYMBALS] = "..o.",
             [LEAD] = "3-------6------- 4-------8------- 5-------7------- 9-----------...."}}},

    /* C Phrygian: hammers and slag. */
    [TRACK_FOUNDRY] = {
        .beats_per_minute = 104, .key_hz = 65.41F, .scale = {0, 1, 3, 5, 7, 8, 10},
        .instruments = {&fuzz_bass, &organ, &pluck, &growl}, .form = "ABCDECD",
        .sections = {
            {[CHORDS] = "1111", [BASS] = "1-.1-.1.....2-1. 1-.1-.1.....4-2-",
             [DRUMS] = BUILD, [CYMBALS] = "....a.......a.a."},
            {[CHORDS] = "1111", [BASS] = "1-.1-.1.8-.12-1. 1-.1-.1.5-4-3-2-",
             [ARPEGGIO] = "..8..8....9.8...", [DRUMS] = HEAVY, [CYMBALS] = "h.h.a.h.h.h.a.o."},
            {[CHORDS] = "1121", [BASS] = "1-.1-.1.8-.11.1.", [PAD] = "1-.1-.1-........",
             [DRUMS] = HEAVY, [CYMBALS] = "h.h.a.h.h.h.a.o.",
             [LEAD] = "5-----6-5---3--- 4-3-2-3-1-----.. 6-----8-9---8-6- 5-----------...."},
            {[CHORDS] = "6721", [BASS] = "1.111.11", [PAD] = CHORD, [ARPEGGIO] = "8.58.5A.",
             [DRUMS] = ROCK, [CYMBALS] = CRASH,
             [LEAD] = "8-----A-8---6--- 7-----9-B---A-9- 9-----B-D---B-9- 8-----------...."},
            {[CHORDS] = "4422", [BASS] = "1-------......1.", [PAD] = CHORD,
             [ARPEGGIO] = "1..5..8..5..A.8.", [DRUMS] = "k..k........t.t.",
             [CYMBALS] = "........a......."}}},

    /* F sharp Dorian: computers talking among themselves. */
    [TRACK_LAB] = {
        .beats_per_minute = 132, .key_hz = 92.50F, .scale = {0, 2, 3, 5, 7, 9, 10},
        .instruments = {&round_bass, &glass, &chime, &reed}, .form = "ABCDEFCDB",
        .sections = {
            {[CHORDS] = "1144", [PAD] = CHORD, [ARPEGGIO] = "1.5.8.35.8.5.3.5",
             [BASS] = "1-----....1-....", [DRUMS] = "k.........k.....", [CYMBALS] = "..h...hh"},
            {[CHORDS] = "1144", [BASS] = "1-.1..8...1.5.7.", [ARPEGGIO] = "1.5.8.35.8.5.3.5",
             [DRUMS] = BREAK, [CYMBALS] = "h.hhh.o."},
            {[CHORDS] = "1374", [BASS] = "1-.1..8...1.5.8.", [PAD] = CHORD,
             [DRUMS] = BREAK, [CYMBALS] = "h.hhh.o.",
             [LEAD] = "5-.8-.9-A--.9-8- 7-----5-....3-5- 7-.9-.B-9--.7-5- 6-------4---...."},
            {[CHORDS] = "3741", [BASS] = "1.8.1.81", [PAD] = CHORD, [ARPEGGIO] = "1.358.53",
             [DRUMS] = BREAK, [CYMBALS] = CRASH,
             [LEAD] = "C-----A-7---A-C- B-----9-7------- 8--B--D-C-B-8-6- 8-----------...."},
            {[CHORDS] = "5427", [BASS] = CHORD, [PAD] = CHORD, [ARPEGGIO] = "8..5..3..1..3.5.",
             [CYMBALS] = "....h.......h..h"},
            {[CHORDS] = "5477", [BASS] = "1.1.", [PAD] = CHORD, [ARPEGGIO] = "1.3.5.8.",
             [DRUMS] = BUILD, [CYMBALS] = "..o."}}},

    /* C sharp harmonic minor: the Dynamo at full speed. */
    [TRACK_CORE] = {
        .beats_per_minute = 148, .key_hz = 69.30F, .scale = {0, 2, 3, 5, 7, 8, 11},
        .instruments = {&fuzz_bass, &organ, &pluck, &brass}, .form = "ABCDEFCDBD",
        .sections = {
            {[CHORDS] = "1165", [BASS] = "1.11", [PAD] = CHORD, [DRUMS] = BUILD,
             [CYMBALS] = "....a..........."},
            {[CHORDS] = "1165", [BASS] = "1.111.111.118.5.", [ARPEGGIO] = "8535A585",
             [DRUMS] = DRIVE, [CYMBALS] = CRASH},
            {[CHORDS] = "1645", [BASS] = "1.11", [PAD] = "1--1--1-........",
             [DRUMS] = DRIVE, [CYMBALS] = "h.o.",
             [LEAD] = "8-----7-8---A--- A-----9-8---6--- B-----A-9-8-6--- 7-------5---...."},
            {[CHORDS] = "4155", [BASS] = "1.181.18", [PAD] = CHORD, [ARPEGGIO] = "8535A585",
             [DRUMS] = DRIVE, [CYMBALS] = CRASH,
             [LEAD] = "D-----C-B---D--- C-----B-A---8--- 9-A-B-C-D-C-B-9- C-------E-----.."},
            {[CHORDS] = "6415", [BASS] = "1-----------1.1.", [PAD] = CHORD,
             [ARPEGGIO] = "1.5.8.A.C.A.8.5.", [DRUMS] = "k..k............"},
            {[CHORDS] = "6455", [BASS] = "1.1.", [PAD] = CHORD, [ARPEGGIO] = "158A",
             [DRUMS] = BUILD, [CYMBALS] = "..h.",
             [LEAD] = "3-------6------- 8-------6------- 7-------9------- C-----------...."}}},
};
// clang-format on
