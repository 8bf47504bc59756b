#include "soak.h"

#include "testing.h"

#include <glob.h>

static uint32_t number_in(const char *variable, uint32_t otherwise) {
    const char *text = g_getenv(variable);
    guint64 number = otherwise;
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, UINT32_MAX, &number, NULL)) {
        fail_msg("%s needs a whole number, not '%s'", variable, text);
    }
    return (uint32_t)number;
}

void soak_run(const char *name, uint32_t rounds_in_a_test, void (*run)(Round round),
              void *context) {
    const uint32_t first = number_in("SOAK_SEED", 0);
    const uint32_t rounds = number_in("SOAK_ROUNDS", rounds_in_a_test);
    for (uint32_t i = 0; i < rounds; i++) {
        const uint32_t seed = first + i;
        print_message("round %u of %u: make soak-%s SOAK_SEED=%u SOAK_ROUNDS=1\n", i + 1, rounds,
                      name, seed);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        run((Round){seed, random, context});
    }
}

GPtrArray *soak_map_paths(void) {
    glob_t found;
    assert_int_equal(glob("maps/*.map", 0, NULL, &found), 0);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        g_ptr_array_add(paths, g_canonicalize_filename(found.gl_pathv[i], NULL));
    }
    globfree(&found);
    return paths;
}

int32_t soak_length(GRand *random, int32_t most) {
    return (int32_t)(soak_one_in(random, 2) ? pow(most, g_rand_double(random))
                                            : 1 + soak_below(random, most));
}
