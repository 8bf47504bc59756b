/* What the test_soak_* programs share. Each runs rounds, and a round follows from its seed alone.
 * `make test` runs the first few; `make soak` sets $SOAK_SEED and $SOAK_ROUNDS for many more. */
#ifndef TESTS_SUPPORT_SOAK_H
#define TESTS_SUPPORT_SOAK_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t seed;
    GRand *random;
    void *context;
} Round;

/* Before each round it prints the command that repeats it, which thus survives any crash. */
void soak_run(const char *name, uint32_t rounds_in_a_test, void (*run)(Round round), void *context);

/* The absolute paths of all that is in maps/, sorted. */
GPtrArray *soak_map_paths(void);

/* A length from 1 to `most`. Small ones, where the faults are, come about as often as large. */
int32_t soak_length(GRand *random, int32_t most);

static inline int32_t soak_below(GRand *random, int32_t limit) {
    return g_rand_int_range(random, 0, limit);
}

static inline bool soak_one_in(GRand *random, int32_t times) {
    return soak_below(random, times) == 0;
}

#define SOAK_PICK(random, array) ((array)[soak_below(random, G_N_ELEMENTS(array))])

#endif
