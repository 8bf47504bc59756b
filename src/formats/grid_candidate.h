/* A grid found in a text file, which may or may not be the map. */
#ifndef FORMATS_GRID_CANDIDATE_H
#define FORMATS_GRID_CANDIDATE_H

#include "formats/grid_text.h"

constexpr guint GRID_MAX_CANDIDATES = 4096;

typedef struct {
    GArray *rows;              /* of GridRow; empty for a flat grid whose lines give no width */
    const char *start;         /* in the source */
    TextSpan name;             /* of its variable, key or section; may be empty */
    const char *syntax_error;  /* where an array has neither a cell nor its end; or nullptr */
    bool is_in_program;        /* an array or string literals, as opposed to lines of plain text */
    bool is_row_of_other_grid; /* it then counts only if it is a closed map */

    /* For a flat array or one long string; `flat_cell_count` is 0 for other grids. */
    GridRow flat_cells;
    int64_t flat_cell_count;
} GridCandidate;

/* An array of GridCandidate that owns their `rows`. */
GArray *grid_candidate_new_list(void);

static inline GridCandidate *grid_candidate_get(const GArray *list, guint index) {
    return &g_array_index(list, GridCandidate, index);
}

/* Takes ownership of `candidate.rows`. The list stops growing at GRID_MAX_CANDIDATES + 1. */
void grid_candidate_append(GArray *list, GridCandidate candidate);

/* Appends to `rows` unless it already exceeds LIMIT_MAP_SIDE, which is reported later. */
void grid_candidate_add_row(GArray *rows, GridRow row);

/* Removes the common indentation of those `rows` that begin a line. None may begin the file. */
void grid_candidate_remove_indentation(GArray *rows);

typedef enum : uint8_t {
    NAME_HINT_OTHER, /* such as "textures" or "ceiling" */
    NAME_HINT_NONE,
    NAME_HINT_MAP, /* such as "worldMap" or "level2" */
} NameHint;

NameHint grid_candidate_classify_name(TextSpan name);

#endif
