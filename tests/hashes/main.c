/* Prints, for each replay, one number that depends on the state after every tick. `make test`
 * builds this with several compilers, and compares what they print. */
#include "formats/timeline.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Timeline) timeline = timeline_read(argv[i], &error);
        uint64_t sum = 0;
        while (timeline && timeline_step(timeline)) {
            sum += digest_update(timeline->digest);
        }
        if (!timeline || timeline->error) {
            const GError *cause = timeline ? timeline->error : error;
            fprintf(stderr, "%s: error: %s\n", argv[i], cause->message);
            return EXIT_FAILURE;
        }
        printf("%s %d %016" PRIx64 "\n", argv[i], timeline->ticks, sum);
    }
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
