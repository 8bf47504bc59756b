/* Hashing of integers. Replays store results of it, so it must not change. */
#ifndef WORLD_HASH_H
#define WORLD_HASH_H

#include <stdint.h>

/* The finaliser of SplitMix64. */
static inline uint64_t hash_mix_bits(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

#endif
