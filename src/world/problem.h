/* What is wrong with a map, and where. Loaders and the checker add to one list. */
#ifndef WORLD_PROBLEM_H
#define WORLD_PROBLEM_H

#include "raycast.h"
#include "world/source.h"

/* Beyond this many of one code, problems are only counted. */
enum { PROBLEMS_KEPT_PER_CODE = 100 };

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* Where something came from. Fill in what is known: (Place){0} is the map's file as a whole.
 * Everything is borrowed, so making one costs nothing. */
typedef struct {
    const Source *source; /* with `at`, a spot in its text: gives file, line, column and caret */
    const char *at;
    const char *file; /* for a place without a source */
    TextPosition position;
    const char *layer;
    bool has_cell;
    Cell cell;
} Place;

typedef struct {
    Severity severity;
    const char *code; /* such as "open-wall" */
    char *message;
    char *file;
    TextPosition position; /* zeros if unknown */
    char *layer;           /* or NULL */
    bool has_cell;
    Cell cell;
    char *excerpt; /* the source line, cut to fit a terminal; or NULL */
    int32_t caret; /* how many columns into the excerpt the place is */
} Problem;

typedef struct {
    Severity severity;
    const char *code;
    int64_t count; /* kept or not */
} ProblemTally;

typedef struct {
    char *file;               /* for places that name none */
    GArray *kept;             /* of Problem */
    GArray *tallies;          /* of ProblemTally */
    int64_t errors, warnings; /* kept or not */
} Problems;

Problems *problems_new(const char *file);
void problems_free(Problems *problems);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problems, problems_free)

/* `code` must be a string literal. The message is shown with its control characters made harmless,
 * and cut if it is very long, so it may quote the file. */
void problems_error(Problems *problems, const char *code, Place place, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void problems_warning(Problems *problems, const char *code, Place place, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* How many have this code, kept or not. */
int64_t problems_count(const Problems *problems, const char *code);

/* NULL if there is none. */
const Problem *problems_first_error(const Problems *problems);

/* Any bytes as one line that is safe to show on a terminal. The caller frees it. */
char *harmless_copy(const char *bytes);

/* Whether a terminal could act on `character`, or reorder or break the line around it: C0 and C1
 * controls, DEL, bidirectional controls, and line and paragraph separators. */
bool is_terminal_control(gunichar character);

/* Prints "FILE: LABEL: MESSAGE" to stderr, with `file` and the message passed through
 * harmless_copy. `label` is "error", "warning" or "note". Every message that contains a path or
 * other text from a user goes through this or problems_text. */
void print_diagnostic(const char *file, const char *label, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Puts them in the order of the file. */
void problems_sort(Problems *problems);

/* "error" or "warning". */
const char *severity_name(Severity severity);

/* One line, "file:line:column: error: message [code]", with no newline. The caller frees it. */
char *problem_headline(const Problem *problem);

/* Each problem that is at least this severe as a compiler prints it: the headline, the source line
 * and a caret; then how many were left out. Empty if there are none. The caller frees it. */
char *problems_text(const Problems *problems, Severity least);

static inline Place place_in(const Source *source, const char *at) {
    return (Place){.source = source, .at = at};
}

#endif
