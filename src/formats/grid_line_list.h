/* The lines that grid_line_kind and grid_line_numbers classify, and the queries that both need. */
#ifndef FORMATS_GRID_LINE_LIST_H
#define FORMATS_GRID_LINE_LIST_H

#include "formats/grid_line_kind.h"

constexpr char GRID_LINE_SEPARATORS[] = " \t,;";

typedef struct {
    GridLine *items;
    guint count;
    SymbolClassifier classifier;
    SymbolMeaning ascii_meanings[INT8_MAX + 1];
} GridLineList;

/* Borrows `lines` (of GridLine). */
GridLineList grid_line_list_create(GArray *lines, SymbolClassifier classifier);

SymbolMeaning grid_line_list_get_meaning(const GridLineList *list, Symbol symbol);

/* nullptr if `index`, which may have wrapped around, is not that of a row. */
const GridLine *grid_line_list_get_row(const GridLineList *list, guint index);

/* Whether `line` holds only walls, or repeats one character other than floor. False for nullptr. */
bool grid_line_list_is_wall_row(const GridLineList *list, const GridLine *line);

bool grid_line_is_separator(gunichar character);
int32_t grid_line_count_fields(TextSpan text);

/* Whether `text` is one character, repeated at least GRID_MIN_SIDE times. */
bool grid_line_is_uniform(TextSpan text);

#endif
