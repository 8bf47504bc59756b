/* Runs the real program, $GRIDFIRE, as a user would: in a scratch folder that is also its home,
 * and with no display. */
#ifndef TESTS_SUPPORT_PROGRAM_H
#define TESTS_SUPPORT_PROGRAM_H

#include <glib.h>
#include <jansson.h>

/* A temporary folder. Its `maps` is a link to the project's, so never write below that. */
typedef struct {
    char *folder;
    GStringChunk *paths;
} Scratch;

typedef struct {
    int status;
    char *out, *err;
    json_t *json; /* `out` parsed, or NULL if it is not JSON */
} Run;

Scratch *scratch_new(void);
/* Removes the folder and everything in it. */
void scratch_free(Scratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)

/* The full path of a name in the folder. It lasts as long as the Scratch. */
const char *scratch_path(Scratch *scratch, const char *name);

/* These make any folders that the name needs, and return the full path. */
const char *scratch_write(Scratch *scratch, const char *name, const char *text);
const char *scratch_write_bytes(Scratch *scratch, const char *name, const void *bytes, size_t size);

/* Our environment with the folder as home, and no display. Free it with g_strfreev. */
char **scratch_environment(const Scratch *scratch);

/* Runs "gridfire ARGUMENTS" through the shell, so quotes and redirections work. Fails the test if
 * the program crashes or a sanitizer complains. */
Run *program_run(const Scratch *scratch, const char *format, ...) G_GNUC_PRINTF(2, 3);
void run_free(Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

/* The value at a path of keys and indices such as "rays.0.depth". Fails the test if it is absent.
 */
json_t *run_json(const Run *run, const char *format, ...) G_GNUC_PRINTF(2, 3);
#define run_number(run, ...) json_number_value(run_json(run, __VA_ARGS__))
#define run_string(run, ...) json_string_value(run_json(run, __VA_ARGS__))

/* These need support/testing.h, and show what was printed when they fail. */
#define assert_status(run, expected)                                                               \
    do {                                                                                           \
        if ((run)->status != (expected)) {                                                         \
            fail_msg("status %d, not %d: %s", (run)->status, expected, (run)->err);                \
        }                                                                                          \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!g_strstr_len(text, -1, part)) {                                                       \
            fail_msg("no \"%s\" in: %s", part, text);                                              \
        }                                                                                          \
    } while (0)

#endif
