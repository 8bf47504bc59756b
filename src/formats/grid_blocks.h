/* Finding candidate grids among lines of plain text.
 *
 * Notes and size lines end a grid. Empty lines, comments and settings end one only where the rows
 * on one side are a closed map, and those on the other side do not continue it. */
#ifndef FORMATS_GRID_BLOCKS_H
#define FORMATS_GRID_BLOCKS_H

#include "formats/grid_candidate.h"
#include "formats/grid_line_kind.h"

/* `lines` (of GridLine) must have been classified. The caller unrefs the results. */

/* Returns GridCandidates in the order of the file. They may have fewer than GRID_MIN_SIDE rows. */
[[nodiscard]] GArray *grid_blocks_find(const GArray *lines, SymbolClassifier classifier);

/* Returns every row (of GridRow), as one grid. */
[[nodiscard]] GArray *grid_blocks_join(const GArray *lines);

#endif
