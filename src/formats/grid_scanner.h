/* Finding candidate grids in program text, without knowing its language.
 *
 * A row is an innermost list or a string (grid_literal.h). Consecutive rows form one grid while the
 * tokens between them repeat: `}, {` in a nested array, `+` between joined strings, `; map += L`
 * between appended ones. A literal may also be a whole grid: a flat array, or a long string. */
#ifndef FORMATS_GRID_SCANNER_H
#define FORMATS_GRID_SCANNER_H

#include "formats/grid_candidate.h"
#include "formats/map_legend.h"

typedef struct GridScanner GridScanner;

/* `text` is the whole file. A character that `legend` defines is a cell, not a bracket or quote. */
GridScanner *grid_scanner_new(TextSpan text, const MapLegend *legend);
void grid_scanner_free(GridScanner *scanner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridScanner, grid_scanner_free)

/* Scans the literals that open on `line`; lines must be passed in order. Returns where the next
 * line to read begins, which is past any literal or comment that continues beyond this one. */
const char *grid_scanner_scan_line(GridScanner *scanner, TextSpan line);

/* Returns the candidates (of GridCandidate) found since the last call. The caller unrefs them. */
[[nodiscard]] GArray *grid_scanner_take_candidates(GridScanner *scanner);

#endif
