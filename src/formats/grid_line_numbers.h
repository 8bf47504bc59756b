/* Recognising numbers around a plain text grid that are not cells. */
#ifndef FORMATS_GRID_LINE_NUMBERS_H
#define FORMATS_GRID_LINE_NUMBERS_H

#include "formats/grid_line_list.h"

/* Removes the keyword of a statement such as `DATA 1,0,1` or `.byte 1,0,1`. */
void grid_line_numbers_remove_keyword(TextSpan *text);

/* Marks size lines and column headers, and removes the row numbers under such a header. */
void grid_line_numbers_mark_headers(const GridLineList *list);

/* Marks as notes the short lines of numbers that lie beyond a grid's outer wall. */
void grid_line_numbers_mark_data(const GridLineList *list);

#endif
