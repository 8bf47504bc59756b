#include "world/problem.h"

#include <stdio.h>
#include <string.h>

enum { EXCERPT_BEFORE = 60, EXCERPT_LENGTH = 86, MESSAGE_CHARACTERS = 2000 };

static void clear_problem(void *element) {
    Problem *problem = element;
    g_free(problem->message);
    g_free(problem->file);
    g_free(problem->layer);
    g_free(problem->excerpt);
}

Problems *problems_new(const char *file) {
    Problems *problems = g_new(Problems, 1);
    *problems = (Problems){.file = g_strdup(file),
                           .kept = g_array_new(FALSE, FALSE, sizeof(Problem)),
                           .tallies = g_array_new(FALSE, FALSE, sizeof(ProblemTally))};
    g_array_set_clear_func(problems->kept, clear_problem);
    return problems;
}

void problems_free(Problems *problems) {
    g_free(problems->file);
    g_array_unref(problems->kept);
    g_array_unref(problems->tallies);
    g_free(problems);
}

bool is_terminal_control(gunichar character) {
    /* U+2028 and U+2029 are the separators; the rest are embeddings, overrides and isolates. */
    return g_unichar_iscntrl(character) || (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

/* Copies up to `limit` characters before `end`, so that they cannot steer a terminal. Returns how
 * many columns they fill. */
static int32_t append_harmless(GString *out, const char *text, const char *end, int32_t limit) {
    int32_t columns = 0;
    for (; text < end && limit > 0; text = g_utf8_next_char(text), limit--) {
        const gunichar original = g_utf8_get_char(text);
        const gunichar character = is_terminal_control(original) ? ' ' : original;
        g_string_append_unichar(out, character);
        columns += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
    }
    if (text < end) {
        g_string_append(out, "...");
    }
    return columns;
}

char *harmless_copy(const char *bytes) {
    g_autofree char *text = g_utf8_make_valid(bytes, -1);
    GString *out = g_string_new(NULL);
    append_harmless(out, text, text + strlen(text), MESSAGE_CHARACTERS);
    return g_string_free(out, FALSE);
}

void print_diagnostic(const char *file, const char *label, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *sanitized_file = harmless_copy(file);
    g_autofree char *sanitized_message = harmless_copy(message);
    fprintf(stderr, "%s: %s: %s\n", sanitized_file, label, sanitized_message);
}

static void quote_source(Problem *problem, const char *at) {
    const int32_t before = MIN(problem->position.column - 1, EXCERPT_BEFORE);
    GString *excerpt = g_string_new(before < problem->position.column - 1 ? "..." : "");
    problem->caret = (int32_t)excerpt->len;
    problem->caret += append_harmless(excerpt, g_utf8_offset_to_pointer(at, -before), at, before);
    const int32_t after = EXCERPT_LENGTH - before;
    const char *end = at;
    for (int32_t i = 0; i <= after && *end != '\n' && *end != '\0'; i++) {
        end = g_utf8_next_char(end);
    }
    append_harmless(excerpt, at, end, after);
    problem->excerpt = g_string_free(excerpt, FALSE);
}

static ProblemTally *find_tally(const Problems *problems, const char *code) {
    for (guint i = 0; i < problems->tallies->len; i++) {
        ProblemTally *tally = &g_array_index(problems->tallies, ProblemTally, i);
        if (strcmp(tally->code, code) == 0) {
            return tally;
        }
    }
    return NULL;
}

int64_t problems_count(const Problems *problems, const char *code) {
    const ProblemTally *tally = find_tally(problems, code);
    return tally != NULL ? tally->count : 0;
}

/* Returns whether there is room to keep it. */
static bool count_problem(Problems *problems, Severity severity, const char *code) {
    problems->errors += severity == SEVERITY_ERROR;
    problems->warnings += severity == SEVERITY_WARNING;
    ProblemTally *tally = find_tally(problems, code);
    if (tally == NULL) {
        g_array_append_vals(problems->tallies, &(ProblemTally){severity, code, 1}, 1);
        return true;
    }
    return ++tally->count <= PROBLEMS_KEPT_PER_CODE;
}

G_GNUC_PRINTF(5, 0)
static void add(Problems *problems, Severity severity, const char *code, const Place *place,
                const char *format, va_list arguments) {
    if (!count_problem(problems, severity, code)) {
        return;
    }
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    const char *file = place->source != NULL ? place->source->name : place->file;
    Problem problem = {.severity = severity,
                       .code = code,
                       .message = harmless_copy(message),
                       .file = harmless_copy(file != NULL ? file : problems->file),
                       .position = place->position,
                       .layer = place->layer != NULL ? harmless_copy(place->layer) : NULL,
                       .has_cell = place->has_cell,
                       .cell = place->cell};
    if (place->source != NULL && place->at != NULL) {
        problem.position = source_position(place->source, place->at);
        quote_source(&problem, place->at);
    }
    g_array_append_val(problems->kept, problem);
}

void problems_error(Problems *problems, const char *code, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, SEVERITY_ERROR, code, &place, format, arguments);
    va_end(arguments);
}

void problems_warning(Problems *problems, const char *code, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, SEVERITY_WARNING, code, &place, format, arguments);
    va_end(arguments);
}

const Problem *problems_first_error(const Problems *problems) {
    for (guint i = 0; i < problems->kept->len; i++) {
        const Problem *problem = &g_array_index(problems->kept, Problem, i);
        if (problem->severity == SEVERITY_ERROR) {
            return problem;
        }
    }
    return NULL;
}

static int compare_positions(const void *left, const void *right) {
    const TextPosition a = ((const Problem *)left)->position;
    const TextPosition b = ((const Problem *)right)->position;
    return a.line != b.line ? a.line - b.line : a.column - b.column;
}

void problems_sort(Problems *problems) {
    g_array_sort(problems->kept, compare_positions);
}

const char *severity_name(Severity severity) {
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

char *problem_headline(const Problem *problem) {
    GString *out = g_string_new(problem->file);
    if (problem->position.line > 0) {
        g_string_append_printf(out, ":%d:%d", problem->position.line,
                               MAX(problem->position.column, 1));
    }
    g_string_append_printf(out, ": %s: ", severity_name(problem->severity));
    if (problem->layer != NULL) {
        g_string_append_printf(out, "layer \"%s\"%s", problem->layer,
                               problem->has_cell ? ", " : ": ");
    }
    if (problem->has_cell && (problem->layer != NULL || problem->position.line == 0)) {
        g_string_append_printf(out, "cell %d,%d: ", problem->cell.x, problem->cell.y);
    }
    g_string_append_printf(out, "%s [%s]", problem->message, problem->code);
    return g_string_free(out, FALSE);
}

static void append_problem(GString *out, const Problem *problem) {
    g_autofree char *headline = problem_headline(problem);
    g_string_append_printf(out, "%s\n", headline);
    if (problem->excerpt != NULL) {
        g_string_append_printf(out, "%5d | %s\n      | %*s^\n", problem->position.line,
                               problem->excerpt, problem->caret, "");
    }
}

char *problems_text(const Problems *problems, Severity least) {
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < problems->kept->len; i++) {
        const Problem *problem = &g_array_index(problems->kept, Problem, i);
        if (problem->severity >= least) {
            append_problem(out, problem);
        }
    }
    g_autofree char *file = harmless_copy(problems->file);
    for (guint i = 0; i < problems->tallies->len; i++) {
        const ProblemTally *tally = &g_array_index(problems->tallies, ProblemTally, i);
        if (tally->severity >= least && tally->count > PROBLEMS_KEPT_PER_CODE) {
            g_string_append_printf(out, "%s: note: and %" G_GINT64_FORMAT " more [%s]\n", file,
                                   tally->count - PROBLEMS_KEPT_PER_CODE, tally->code);
        }
    }
    return g_string_free(out, FALSE);
}
