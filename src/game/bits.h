/* A set of small numbers that is walked in order, at a cost of next to nothing for those absent. */
#ifndef GAME_BITS_H
#define GAME_BITS_H

#include <glib.h>
#include <stdint.h>

enum { BITS_PER_WORD = 64 };

typedef struct {
    int32_t word_count;
    uint64_t *words; /* free with g_free */
} Bits;

/* An empty set for the numbers below `count`. */
static inline Bits bits_new(int32_t count) {
    const int32_t word_count = count / BITS_PER_WORD + 1;
    return (Bits){word_count, g_new0(uint64_t, (size_t)word_count)};
}

static inline void bits_add(Bits *bits, int32_t number) {
    bits->words[number / BITS_PER_WORD] |= UINT64_C(1) << number % BITS_PER_WORD;
}

static inline void bits_remove(Bits *bits, int32_t number) {
    bits->words[number / BITS_PER_WORD] &= ~(UINT64_C(1) << number % BITS_PER_WORD);
}

/* The least member above `after`, or -1. Start from -1. The set may change during a walk. */
static inline int32_t bits_next(const Bits *bits, int32_t after) {
    uint64_t wanted = UINT64_MAX << (after + 1) % BITS_PER_WORD;
    for (int32_t word = (after + 1) / BITS_PER_WORD; word < bits->word_count; word++) {
        if (bits->words[word] & wanted) {
            return word * BITS_PER_WORD + __builtin_ctzll(bits->words[word] & wanted);
        }
        wanted = UINT64_MAX;
    }
    return -1;
}

#endif
