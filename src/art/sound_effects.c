#include "art/sound_effects.h"

/* The notes of the chimes, in hertz. */
#define D3 146.83F
#define A3 220.00F
#define D4 293.66F
#define A4 440.00F
#define D5 587.33F
#define FS5 739.99F
#define A5 880.00F
#define D6 1174.66F

// clang-format off
/* A bell that is in tune, and a brassy fifth. */
#define BELL(pitch, seconds)                                                                       \
    {.hz = (pitch), .fm_ratio = 3, .fm_depth = 0.12F, .decay = (seconds), .gain = 1}
#define HORN(pitch, seconds, weight)                                                               \
    {WAVE_SAW, (pitch), .detune = 7, .cutoff = 600, .to_cutoff = 2600, .sweep = 0.04F,             \
     .attack = 0.01F, .hold = (seconds), .decay = 2 * (seconds), .gain = (weight)}

const Effect sound_effects[SOUND_FIRST_CALL] = {
    [SOUND_WRENCH] = {{.level = -19, .variation = 0.08F}, .layers = {
        {.patch = {WAVE_NOISE, .filter = FILTER_BAND, .cutoff = 2200, .to_cutoff = 250,
                   .resonance = 0.6F, .attack = 0.06F, .decay = 0.22F, .gain = 1}}}},
    [SOUND_PISTOL] = {{.level = -12, .variation = 0.03F}, .echo = 0.3F, .layers = {
        {.patch = BLAST(9000, 900, 0.2F, 1)},
        {.patch = THUMP(520, 110, 0.16F, 0.8F)},
        {.patch = CLICK(3100, 0.04F, 0.25F), .start = 0.07F}}},
    [SOUND_SMG] = {{.level = -14, .variation = 0.05F}, .echo = 0.18F, .layers = {
        {.patch = {WAVE_GRIT, 7000, 1800, .decay = 0.11F, .drive = 3, .gain = 0.8F}},
        {.patch = THUMP(340, 85, 0.1F, 1)},
        {.patch = CLICK(1900, 0.03F, 0.4F)}}},
    [SOUND_SHOTGUN] = {{.level = -9, .variation = 0.03F}, .echo = 0.35F, .layers = {
        {.patch = BLAST(8000, 350, 0.55F, 1)},
        {.patch = THUMP(240, 52, 0.4F, 0.9F)},
        {.patch = {WAVE_GRIT, 2400, 500, .cutoff = 1800, .decay = 0.3F, .drive = 3, .gain = 0.5F}},
        {.patch = CLICK(1100, 0.1F, 0.45F), .start = 0.38F},
        {.patch = CLICK(1900, 0.07F, 0.5F), .start = 0.52F}}},
    [SOUND_RIFLE] = {{.level = -10, .variation = 0.02F}, .echo = 0.6F, .layers = {
        {.patch = {WAVE_NOISE, .filter = FILTER_HIGH, .cutoff = 1500, .decay = 0.09F, .drive = 6,
                   .gain = 0.8F}},
        {.patch = {WAVE_SAW, 3200, 130, .sweep = 0.035F, .decay = 0.3F, .drive = 2, .gain = 0.6F}},
        {.patch = THUMP(300, 70, 0.25F, 0.8F)},
        {.patch = BLAST(3000, 300, 1.0F, 0.3F)},
        {.patch = CLICK(2400, 0.06F, 0.3F), .start = 0.55F, .repeats = 1, .interval = 0.13F}}},
    [SOUND_LAUNCHER] = {{.level = -11, .variation = 0.03F}, .echo = 0.3F, .layers = {
        {.patch = THUMP(190, 48, 0.35F, 1)},
        {.patch = CLICK(520, 0.14F, 0.8F)},
        {.patch = {WAVE_NOISE, .filter = FILTER_BAND, .cutoff = 3200, .to_cutoff = 450,
                   .resonance = 0.4F, .attack = 0.05F, .decay = 0.9F, .drive = 3, .gain = 0.7F}}}},

    [SOUND_RELOAD] = {{.level = -23, .variation = 0.03F}, .layers = {
        {.patch = CLICK(2300, 0.05F, 1)},
        {.patch = {WAVE_NOISE, .filter = FILTER_BAND, .cutoff = 2600, .to_cutoff = 900,
                   .resonance = 0.5F, .attack = 0.05F, .decay = 0.2F, .gain = 0.7F}, .start = 0.05F},
        {.patch = CLANG(640, 0.12F, 0.4F), .start = 0.22F}}},
    [SOUND_RELOADED] = {{.level = -20, .variation = 0.03F}, .layers = {
        {.patch = CLICK(1200, 0.07F, 1)},
        {.patch = THUMP(300, 160, 0.06F, 0.5F)},
        {.patch = CLICK(2900, 0.06F, 1), .start = 0.09F}}},
    [SOUND_DRY_FIRE] = {{.level = -24, .variation = 0.02F}, .layers = {
        {.patch = CLICK(3400, 0.03F, 1)},
        {.patch = CLANG(1250, 0.06F, 0.5F), .start = 0.015F}}},
    [SOUND_SWITCH] = {{.level = -24, .variation = 0.05F}, .layers = {
        {.patch = {WAVE_NOISE, .filter = FILTER_BAND, .cutoff = 600, .to_cutoff = 2400,
                   .attack = 0.07F, .decay = 0.08F, .gain = 1}},
        {.patch = CLICK(1600, 0.05F, 0.8F), .start = 0.1F}}},

    [SOUND_WALL_HIT] = {{.level = -23, .variation = 0.15F}, .echo = 0.2F, .layers = {
        {.patch = BLAST(5000, 700, 0.09F, 1)},
        {.patch = {.hz = 3300, .to_hz = 1700, .attack = 0.01F, .decay = 0.22F, .gain = 0.2F}}}},
    [SOUND_METAL_HIT] = {{.level = -18, .variation = 0.12F}, .echo = 0.15F, .layers = {
        {.patch = CLANG(780, 0.22F, 1)},
        {.patch = THUMP(330, 140, 0.07F, 0.6F)},
        {.patch = CLICK(4200, 0.03F, 0.5F)}}},
    [SOUND_WRENCH_HIT] = {{.level = -13, .variation = 0.08F}, .echo = 0.3F, .layers = {
        {.patch = CLANG(410, 0.5F, 1)},
        {.patch = THUMP(260, 80, 0.14F, 0.8F)},
        {.patch = CLICK(2200, 0.05F, 0.7F)}}},
    [SOUND_BOLT_HIT] = {{.level = -19, .variation = 0.1F}, .echo = 0.2F, .layers = {
        {.patch = {WAVE_GRIT, 6000, 700, .wobble_hz = 55, .tremolo = 0.7F, .decay = 0.28F,
                   .gain = 1}},
        {.patch = THUMP(600, 120, 0.12F, 0.5F)}}},
    [SOUND_EXPLOSION] = {{.level = -8, .variation = 0.1F}, .echo = 0.45F, .layers = {
        {.patch = BLAST(7000, 160, 1.3F, 0.9F)},
        {.patch = THUMP(170, 38, 0.9F, 0.8F)},
        {.patch = {WAVE_GRIT, 1300, 180, .cutoff = 1100, .to_cutoff = 150, .decay = 1.9F,
                   .drive = 2, .gain = 0.7F}},
        {.patch = CLANG(1500, 0.12F, 0.06F), .start = 0.4F, .repeats = 3, .interval = 0.14F,
         .rise = -2.6F}}},

    [SOUND_DOOR_OPEN] = {{.level = -19, .variation = 0.03F}, .echo = 0.3F, .layers = {
        {.patch = CLICK(700, 0.09F, 0.9F)},
        {.patch = {WAVE_NOISE, .filter = FILTER_BAND, .cutoff = 5000, .to_cutoff = 2200,
                   .attack = 0.02F, .decay = 0.55F, .gain = 0.6F}},
        {.patch = {WAVE_SAW, 82, 135, .detune = 0.4F, .cutoff = 750, .resonance = 0.5F,
                   .attack = 0.08F, .hold = 0.3F, .decay = 0.25F, .gain = 0.6F}}}},
    [SOUND_DOOR_CLOSE] = {{.level = -24, .variation = 0.03F}, .echo = 0.35F, .layers = {
        {.patch = {WAVE_SAW, 130, 78, .detune = 0.4F, .cutoff = 650, .resonance = 0.5F,
                   .attack = 0.08F, .hold = 0.35F, .decay = 0.15F, .gain = 1}}}},
    [SOUND_SLAM] = {{.level = -19, .variation = 0.05F}, .echo = 0.4F, .layers = {
        {.patch = THUMP(170, 65, 0.22F, 1)},
        {.patch = CLICK(800, 0.09F, 1)}}},
    [SOUND_LOCKED] = {{.level = -19}, .echo = 0.15F, .layers = {
        {.patch = {WAVE_SQUARE, D3, .detune = 1, .cutoff = 1700, .hold = 0.09F, .decay = 0.04F,
                   .gain = 1}, .repeats = 1, .interval = 0.16F, .rise = -2},
        {.patch = CLICK(900, 0.06F, 0.8F)}}},
    [SOUND_UNLOCKED] = {{.level = -18}, .echo = 0.3F, .layers = {
        {.patch = BELL(D5, 0.2F), .repeats = 1, .interval = 0.09F, .rise = 7},
        {.patch = CLICK(1300, 0.07F, 1), .start = 0.16F}}},
    [SOUND_PUSHWALL] = {{.level = -16}, .echo = 0.3F, .layers = {
        {.patch = THUMP(150, 55, 0.3F, 0.6F)},
        {.patch = {WAVE_GRIT, 520, .wobble_hz = 11, .vibrato = 4, .tremolo = 0.5F, .cutoff = 700,
                   .attack = 0.15F, .hold = 1.2F, .decay = 0.6F, .gain = 1}},
        {.patch = {WAVE_NOISE, .wobble_hz = 7, .tremolo = 0.7F, .filter = FILTER_BAND,
                   .cutoff = 1500, .attack = 0.2F, .hold = 1.1F, .decay = 0.5F, .gain = 0.4F}}}},
    [SOUND_SECRET] = {{.level = -18}, .echo = 0.7F, .layers = {
        {.patch = BELL(D5, 0.5F), .repeats = 4, .interval = 0.085F, .rise = 4},
        {.patch = BELL(2 * A5, 1.2F), .start = 0.45F}}},

    [SOUND_KEY] = {{.level = -17}, .echo = 0.5F, .layers = {
        {.patch = BELL(A5, 0.3F), .repeats = 1, .interval = 0.08F, .rise = 5},
        {.patch = BELL(2 * A5, 0.9F), .start = 0.16F}}},
    [SOUND_HEALTH] = {{.level = -19}, .echo = 0.25F, .layers = {
        {.patch = {WAVE_TRIANGLE, A4, .attack = 0.01F, .decay = 0.3F, .gain = 1}, .repeats = 1,
         .interval = 0.07F, .rise = 5},
        {.patch = {WAVE_TRIANGLE, FS5, .attack = 0.01F, .decay = 0.5F, .gain = 1}, .start = 0.14F}}},
    [SOUND_ARMOUR] = {{.level = -18}, .echo = 0.25F, .layers = {
        {.patch = CLANG(310, 0.25F, 1), .repeats = 1, .interval = 0.1F, .rise = 5},
        {.patch = HORN(A3, 0.12F, 0.5F), .start = 0.1F}}},
    [SOUND_AMMO] = {{.level = -21, .variation = 0.04F}, .layers = {
        {.patch = CLICK(1500, 0.05F, 1), .repeats = 1, .interval = 0.08F},
        {.patch = CLANG(1400, 0.09F, 0.5F), .repeats = 2, .interval = 0.04F, .rise = 2}}},
    [SOUND_NEW_WEAPON] = {{.level = -16}, .echo = 0.35F, .layers = {
        {.patch = CLICK(1000, 0.09F, 1), .repeats = 1, .interval = 0.12F},
        {.patch = THUMP(220, 75, 0.25F, 0.6F), .start = 0.12F},
        {.patch = HORN(D4, 0.2F, 0.8F), .start = 0.12F}}},
    [SOUND_POWER_CELL] = {{.level = -20}, .echo = 0.45F, .layers = {
        {.patch = BELL(D6, 0.3F), .repeats = 1, .interval = 0.05F, .rise = 7}}},
    [SOUND_POWER_UP] = {{.level = -17}, .echo = 0.5F, .layers = {
        {.patch = {WAVE_SQUARE, D4, .cutoff = 3500, .decay = 0.18F, .gain = 0.6F}, .repeats = 5,
         .interval = 0.05F, .rise = 5},
        {.patch = {WAVE_SAW, D3, D5, .detune = 0.2F, .cutoff = 400, .to_cutoff = 6000,
                   .resonance = 0.6F, .attack = 0.25F, .decay = 0.45F, .gain = 0.7F}}}},
    [SOUND_POWER_OVER] = {{.level = -19}, .echo = 0.3F, .layers = {
        {.patch = {WAVE_SAW, D5, D3, .detune = 0.2F, .wobble_hz = 14, .tremolo = 0.7F,
                   .cutoff = 5000, .to_cutoff = 300, .resonance = 0.6F, .hold = 0.3F, .decay = 0.4F,
                   .gain = 1}}}},
    [SOUND_SHIELDED] = {{.level = -18, .variation = 0.08F}, .echo = 0.3F, .layers = {
        {.patch = {.hz = 500, .to_hz = 1300, .fm_ratio = 1.41F, .fm_depth = 0.3F, .sweep = 0.04F,
                   .decay = 0.3F, .gain = 1}}}},

    /* The engineer is the one voice of flesh: a buzz through the two resonances of a vowel. */
    [SOUND_HURT] = {{.level = -15, .variation = 0.08F}, .layers = {
        {.patch = {WAVE_SAW, 175, 105, .filter = FILTER_BAND, .cutoff = 680, .to_cutoff = 480,
                   .resonance = 0.85F, .attack = 0.015F, .hold = 0.07F, .decay = 0.2F, .drive = 2,
                   .gain = 1}},
        {.patch = {WAVE_SAW, 175, 105, .filter = FILTER_BAND, .cutoff = 1250, .to_cutoff = 1000,
                   .resonance = 0.85F, .attack = 0.015F, .hold = 0.07F, .decay = 0.2F,
                   .gain = 0.8F}},
        {.patch = THUMP(190, 60, 0.14F, 0.7F)}}},
    [SOUND_DEATH] = {{.level = -13}, .echo = 0.5F, .layers = {
        {.patch = {WAVE_SAW, 210, 70, .wobble_hz = 9, .vibrato = 0.5F, .filter = FILTER_BAND,
                   .cutoff = 800, .to_cutoff = 380, .resonance = 0.85F, .attack = 0.02F,
                   .hold = 0.35F, .decay = 0.7F, .drive = 2, .gain = 1}},
        {.patch = {WAVE_SAW, 210, 70, .wobble_hz = 9, .vibrato = 0.5F, .filter = FILTER_BAND,
                   .cutoff = 1350, .to_cutoff = 800, .resonance = 0.85F, .attack = 0.02F,
                   .hold = 0.35F, .decay = 0.7F, .gain = 0.7F}},
        {.patch = THUMP(150, 50, 0.3F, 0.7F), .start = 0.7F, .repeats = 1, .interval = 0.2F,
         .rise = -3},
        {.patch = CLANG(900, 0.25F, 0.2F), .start = 0.95F}}},
    [SOUND_STEP] = {{.level = -31, .variation = 0.15F}, .echo = 0.15F, .layers = {
        {.patch = THUMP(170, 80, 0.07F, 0.7F)},
        {.patch = BLAST(1600, 400, 0.08F, 0.7F)},
        {.patch = CLICK(1900, 0.04F, 0.1F), .start = 0.04F}}},

    [SOUND_HINT] = {{.level = -26}, .echo = 0.4F, .layers = {
        {.patch = BELL(A5, 0.25F), .repeats = 1, .interval = 0.11F, .rise = -3}}},
    [SOUND_LEVEL_END] = {{.level = -15, .over_pause = true}, .echo = 0.6F, .layers = {
        {.patch = HORN(A3, 0.07F, 1), .repeats = 2, .interval = 0.15F, .rise = 1},
        {.patch = HORN(D4, 0.5F, 1), .start = 0.45F},
        {.patch = HORN(D3, 0.5F, 0.7F), .start = 0.45F},
        {.patch = BELL(FS5, 1.4F), .start = 0.45F}}},
    [SOUND_WAVE] = {{.level = -15}, .echo = 0.6F, .layers = {
        {.patch = {WAVE_SAW, D3, D4, .detune = 3, .cutoff = 1900, .resonance = 0.4F, .sweep = 0.1F,
                   .attack = 0.03F, .hold = 0.28F, .decay = 0.18F, .drive = 2, .gain = 1},
         .repeats = 2, .interval = 0.5F}}},
    [SOUND_WAVE_CLEARED] = {{.level = -17}, .echo = 0.5F, .layers = {
        {.patch = HORN(A3, 0.08F, 1)},
        {.patch = HORN(D4, 0.3F, 1), .start = 0.16F},
        {.patch = BELL(D6, 0.8F), .start = 0.16F}}},
    [SOUND_SPAWN] = {{.level = -20, .variation = 0.08F}, .echo = 0.4F, .layers = {
        {.patch = {WAVE_GRIT, 400, 7000, .wobble_hz = 30, .tremolo = 0.6F, .filter = FILTER_BAND,
                   .cutoff = 300, .to_cutoff = 4000, .resonance = 0.7F, .attack = 0.25F,
                   .decay = 0.12F, .gain = 1}},
        {.patch = THUMP(420, 90, 0.18F, 0.6F), .start = 0.25F}}},
    [SOUND_MENU_MOVE] = {{.level = -26, .over_pause = true}, .layers = {
        {.patch = BELL(A5, 0.08F)}}},
    [SOUND_MENU_CHOOSE] = {{.level = -21, .over_pause = true}, .echo = 0.25F, .layers = {
        {.patch = BELL(A5, 0.1F)},
        {.patch = BELL(D6, 0.3F), .start = 0.06F}}},
    [SOUND_MENU_BACK] = {{.level = -23, .over_pause = true}, .echo = 0.25F, .layers = {
        {.patch = BELL(D5, 0.16F), .repeats = 1, .interval = 0.06F, .rise = -5}}},
};
// clang-format on
