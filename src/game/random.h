/* A seeded generator (SplitMix64) whose whole state is one number, of any value.
 *
 * C leaves the order of arguments and initialisers open, so draw once in each statement. */
#ifndef GAME_RANDOM_H
#define GAME_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/* From 0 up to but not including `count`, which is above 0. */
static inline int32_t random_below(uint64_t *state, int32_t count) {
    uint64_t mixed = *state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return (int32_t)((mixed >> 32) * (uint64_t)count >> 32);
}

/* From -most to most. */
static inline int32_t random_within(uint64_t *state, int32_t most) {
    return random_below(state, 2 * most + 1) - most;
}

static inline bool random_chance(uint64_t *state, int32_t percent) {
    return random_below(state, 100) < percent;
}

#endif
