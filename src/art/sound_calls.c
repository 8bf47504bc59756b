/* The enemies' sounds. A call has one shape whoever makes it, so that players learn what it means,
 * and each enemy has one voice, so that they learn who it is. Only attacks are wholly its own. */
#include "art/sound_effects.h"

#include <glib.h>

enum { ATTACK_LAYERS = 3 };

typedef struct {
    Patch timbre; /* the oscillator and filter */
    float pace;   /* stretches every time in a shape */
    float louder; /* decibels */
    Layer attack[ATTACK_LAYERS];
} Voice;

#define CALLER(enemy) ((enemy) - THING_SKITTER)

// clang-format off
/* The first layer is sung, and its frequencies are multiples of the voice's. The wind-up lasts a
 * second, and is stretched to end as the attack comes. */
static const Effect shapes[CALL_COUNT] = {
    [CALL_ALERT] = {{.level = -17, .variation = 0.05F}, .echo = 0.4F, .layers = {
        {.patch = {.hz = 0.8F, .to_hz = 1, .sweep = 0.03F, .attack = 0.01F, .hold = 0.09F,
                   .decay = 0.1F, .gain = 1}, .repeats = 1, .interval = 0.15F, .rise = 6}}},
    [CALL_WINDUP] = {{.level = -17, .variation = 0.02F}, .echo = 0.2F, .layers = {
        {.patch = {.hz = 0.6F, .to_hz = 2.4F, .attack = 0.5F, .hold = 0.38F, .decay = 0.12F,
                   .gain = 1}},
        {.patch = CLICK(1400, 0.04F, 0.3F), .repeats = 2, .interval = 0.11F}}},
    [CALL_ATTACK] = {{.level = -14, .variation = 0.05F}, .echo = 0.35F},
    [CALL_PAIN] = {{.level = -18, .variation = 0.1F}, .echo = 0.2F, .layers = {
        {.patch = {.hz = 1.9F, .to_hz = 1.1F, .hold = 0.03F, .decay = 0.04F, .gain = 1},
         .repeats = 2, .interval = 0.05F, .rise = -3},
        {.patch = {WAVE_GRIT, 5000, 2000, .decay = 0.14F, .gain = 0.4F}}}},
    [CALL_DEATH] = {{.level = -14, .variation = 0.07F}, .echo = 0.4F, .layers = {
        {.patch = {.hz = 1.7F, .to_hz = 0.2F, .hold = 0.2F, .decay = 0.7F, .gain = 0.9F}},
        {.patch = BLAST(6000, 400, 0.35F, 0.6F)},
        {.patch = THUMP(220, 55, 0.25F, 0.6F)},
        {.patch = CLANG(720, 0.17F, 0.4F), .start = 0.33F, .repeats = 2, .interval = 0.11F,
         .rise = -3.4F}}},
};

static const Voice voices[ENEMY_KINDS] = {
    [CALLER(THING_SKITTER)] = {
        {WAVE_SQUARE, 1150, .wobble_hz = 38, .vibrato = 3, .tremolo = 0.9F, .cutoff = 4500},
        .pace = 0.6F, .louder = -3, .attack = {
            {.patch = CLICK(3000, 0.05F, 1), .repeats = 1, .interval = 0.06F},
            {.patch = CLANG(1500, 0.12F, 0.7F), .start = 0.06F}}},
    [CALLER(THING_SENTRY)] = {
        {WAVE_SQUARE, 390, .cutoff = 2400, .resonance = 0.4F},
        .pace = 1, .attack = {
            {.patch = {WAVE_SQUARE, 1500, 210, .cutoff = 4000, .sweep = 0.06F, .decay = 0.28F,
                       .gain = 1}},
            {.patch = CLICK(2000, 0.04F, 0.6F)}}},
    [CALLER(THING_LOADER)] = {
        {WAVE_SAW, 88, .detune = 0.6F, .wobble_hz = 15, .tremolo = 0.5F, .cutoff = 950,
         .resonance = 0.6F, .drive = 4},
        .pace = 1.6F, .louder = 2, .attack = {
            {.patch = THUMP(210, 48, 0.45F, 1)},
            {.patch = CLANG(170, 0.5F, 0.8F)},
            {.patch = BLAST(3500, 500, 0.45F, 0.6F)}}},
    [CALLER(THING_STALKER)] = {
        {WAVE_GRIT, 2600, .wobble_hz = 21, .tremolo = 0.8F, .filter = FILTER_BAND, .cutoff = 1500,
         .resonance = 0.85F},
        .pace = 0.9F, .louder = -2, .attack = {
            {.patch = {WAVE_SAW, 2300, 420, .filter = FILTER_HIGH, .cutoff = 600, .decay = 0.13F,
                       .gain = 1}},
            {.patch = BLAST(7000, 1500, 0.12F, 0.5F)}}},
    [CALLER(THING_LANCER)] = {
        {WAVE_SINE, 900, .fm_ratio = 2, .fm_depth = 0.08F, .wobble_hz = 9, .vibrato = 0.3F},
        .pace = 2, .louder = -1, .attack = {
            {.patch = {WAVE_SAW, 5000, 300, .detune = 0.5F, .sweep = 0.09F, .decay = 0.6F,
                       .drive = 3, .gain = 1}},
            {.patch = BLAST(12000, 2500, 0.15F, 0.9F)},
            {.patch = THUMP(400, 90, 0.2F, 0.7F)}}},
    [CALLER(THING_WASP)] = {
        {WAVE_SAW, 235, .detune = 0.35F, .wobble_hz = 27, .vibrato = 1, .filter = FILTER_HIGH,
         .cutoff = 700, .resonance = 0.5F},
        .pace = 0.85F, .louder = -2, .attack = {
            {.patch = {WAVE_TRIANGLE, 2500, 700, .wobble_hz = 70, .vibrato = 3, .decay = 0.2F,
                       .gain = 1}},
            {.patch = CLICK(4500, 0.04F, 0.4F)}}},
    [CALLER(THING_DYNAMO)] = {
        {WAVE_SAW, 62, .detune = 7, .fm_ratio = 1.5F, .fm_depth = 0.3F, .wobble_hz = 6,
         .tremolo = 0.4F, .cutoff = 1700, .resonance = 0.5F, .drive = 5},
        .pace = 2.4F, .louder = 4, .attack = {
            {.patch = {WAVE_SAW, 700, 65, .detune = 7, .sweep = 0.1F, .decay = 0.6F, .drive = 4,
                       .gain = 1}},
            {.patch = {WAVE_GRIT, 5000, 900, .wobble_hz = 50, .tremolo = 0.8F, .decay = 0.5F,
                       .gain = 0.7F}},
            {.patch = THUMP(180, 45, 0.4F, 0.7F)}}},
};
// clang-format on

static Patch sung(const Patch *shape, const Patch *timbre, float pace) {
    Patch patch = *timbre;
    patch.to_hz = patch.hz * shape->to_hz;
    patch.hz *= shape->hz;
    patch.sweep = shape->sweep * pace;
    patch.attack = shape->attack * pace;
    patch.hold = shape->hold * pace;
    patch.decay = shape->decay * pace;
    patch.gain = shape->gain;
    return patch;
}

/* Of the enemy's quickest attack, so that the call is over by the time any of them comes. */
static float windup_seconds(int32_t caller) {
    int32_t ticks = INT32_MAX;
    for (int32_t phase = 0; phase < BOSS_PHASES; phase++) {
        for (int32_t i = 0; i < ATTACK_CHOICES; i++) {
            const AttackKind attack = enemy_table[caller].phases[phase].attacks[i];
            ticks = attack == ATTACK_NONE ? ticks : MIN(ticks, attack_info[attack].windup);
        }
    }
    return (float)ticks / TICKS_PER_SECOND;
}

Effect sound_call_effect(int32_t caller, Call call) {
    const Voice *voice = &voices[caller];
    Effect effect = shapes[call];
    effect.info.level += voice->louder;
    if (call == CALL_ATTACK) {
        for (int32_t i = 0; i < ATTACK_LAYERS; i++) {
            effect.layers[i] = voice->attack[i];
        }
        return effect;
    }
    const float pace = call == CALL_WINDUP ? windup_seconds(caller) : voice->pace;
    effect.layers[0].patch = sung(&effect.layers[0].patch, &voice->timbre, pace);
    for (int32_t i = 0; i < EFFECT_LAYERS; i++) {
        effect.layers[i].start *= pace;
        effect.layers[i].interval *= pace;
    }
    return effect;
}
