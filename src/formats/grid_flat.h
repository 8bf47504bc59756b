/* Finding the width of a flat array or of one long string, and cutting it into rows. */
#ifndef FORMATS_GRID_FLAT_H
#define FORMATS_GRID_FLAT_H

#include "formats/grid_candidate.h"
#include "formats/grid_reading.h"

constexpr int32_t GRID_MAX_NAMED_WIDTHS = 4;

/* Initialise `text` (the whole file) and `classifier`, and zero the rest. */
typedef struct {
    TextSpan text;
    SymbolClassifier classifier;
    bool has_searched_widths;
    int32_t named_widths[GRID_MAX_NAMED_WIDTHS]; /* values of constants such as MAP_WIDTH */
    int64_t guessed_cell_count;                  /* read so far under undeclared widths */
} GridFlatContext;

/* Sets the `rows` of a flat candidate, and returns the reading of any candidate.
 *
 * The widths tried are `[HEIGHT][WIDTH]`, the length of its lines, the named widths and that of a
 * square. The first that gives a closed map is taken; else, for a candidate without lines, the only
 * divisor that does; else the first. `rows` stays empty if there is none. */
[[nodiscard]] GridReading grid_flat_read_candidate(GridFlatContext *context,
                                                   GridCandidate *candidate);

/* Sets the `rows` of a flat candidate that is laid over a map of `map_width` cells, by
 * `[HEIGHT][WIDTH]`, its lines or `map_width`. */
void grid_flat_cut_overlay(const GridFlatContext *context, GridCandidate *candidate,
                           int32_t map_width);

#endif
