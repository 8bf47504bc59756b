/* Choosing which of a file's candidate grids is the map. */
#ifndef FORMATS_GRID_CHOICE_H
#define FORMATS_GRID_CHOICE_H

#include "formats/grid_flat.h"
#include "world/problem.h"

typedef struct {
    Problems *problems;
    const Source *source;
    GridFlatContext *flat;
    int32_t requested_number; /* from a `grid: N` line, counting from 1; or 0 */
    const char *requested_at;
    bool prefers_first_array; /* the first array, if equally plausible, is the map */
} GridChoiceOptions;

typedef struct {
    GridCandidate candidate; /* holds a reference to its rows */
    GridReading reading;
} GridChoice;

/* Chooses among `arrays` (of GridCandidate) and the grids in `lines` (of GridLine), and reports
 * what it skips. Returns false, after one error, if there is no grid or no single best one. */
[[nodiscard]] bool grid_choice_select(const GridChoiceOptions *options, GArray *arrays,
                                      GArray *lines, GridChoice *choice);

void grid_choice_clear(GridChoice *choice);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GridChoice, grid_choice_clear)

/* Warns of the notes among `lines` (of GridLine); of many, only once. */
void grid_choice_report_notes(Problems *problems, const Source *source, const GArray *lines);

/* Reports a syntax error or a missing width. Returns whether the candidate has neither. */
bool grid_choice_validate(Problems *problems, const Source *source, const GridCandidate *candidate);

#endif
