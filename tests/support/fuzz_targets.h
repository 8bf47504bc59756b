/* The parsers that `make fuzz` exercises. Each has a folder of seeds, tests/fuzz/NAME, which also
 * keeps the inputs that once broke it; test_fuzz_seeds runs them all. */
#ifndef TESTS_SUPPORT_FUZZ_TARGETS_H
#define TESTS_SUPPORT_FUZZ_TARGETS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    /* Returns whether the input was accepted. Aborts if what came of it is unsound. */
    bool (*run)(const char *bytes, size_t size);
} FuzzTarget;

/* NULL for an unknown name. */
const FuzzTarget *fuzz_target_named(const char *name);

#endif
