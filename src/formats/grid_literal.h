/* Parsing one literal of program text that may hold cells: an innermost list, or a string.
 * The syntax is the common subset of C, C++, C#, Java, JavaScript, JSON, Python, Lua, Go and Rust.
 */
#ifndef FORMATS_GRID_LITERAL_H
#define FORMATS_GRID_LITERAL_H

#include "formats/grid_text.h"

typedef struct {
    TextSpan text; /* with its brackets or quotes; it ends where parsing stopped */
    GridRow cells; /* between them */
    int64_t cell_count;
    bool has_identifiers;
    bool is_string;
    bool is_grid;             /* the `rows` passed to the parser are a grid by themselves */
    const char *syntax_error; /* a list only: the token that is neither a cell nor its end */
} GridLiteral;

/* Parses the list whose opening bracket is at `text.start`. It stops at a nested list or a string.
 * `rows` (of GridRow) is overwritten with a row for each line, or for each binary literal. */
GridLiteral grid_literal_parse_list(TextSpan text, GArray *rows);

/* Parses the string whose `delimiter_length` quotes are at `text.start`; "[[" also opens one.
 * Returns false if it is not terminated. `rows` is overwritten with its non-empty lines, split at
 * line ends and at \n escapes, without their common indentation. */
bool grid_literal_parse_string(TextSpan text, int32_t delimiter_length, GArray *rows,
                               GridLiteral *literal);

/* Whether strings (of GridRow) resemble rows of cells more than words or statements. */
bool grid_literal_are_strings_rows(const GArray *rows);

#endif
