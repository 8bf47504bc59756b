/* A folder that cannot be written, even if the tests run as root. */
#ifndef TESTS_SUPPORT_READ_ONLY_H
#define TESTS_SUPPORT_READ_ONLY_H

#include "program.h"

#include <stdbool.h>

/* Root gives up its right to write anywhere, here and in what it starts later. Call this first. */
void read_only_begin(void);

/* Locks or unlocks all that is in the folder. Unlock it before scratch_free. */
void read_only_set(const Scratch *scratch, bool is_read_only);

#endif
