/* libFuzzer's way in. $FUZZ_TARGET names the parser. */
#include "../support/fuzz_targets.h"

#include <glib.h>
#include <stdint.h>

// NOLINTNEXTLINE(misc-use-internal-linkage): libFuzzer calls it.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *name = g_getenv("FUZZ_TARGET");
    const FuzzTarget *target = name ? fuzz_target_named(name) : NULL;
    if (!target) {
        g_error("FUZZ_TARGET must name a folder of seeds in tests/fuzz");
    }
    target->run((const char *)bytes, size);
    return 0;
}
