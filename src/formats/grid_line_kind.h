/* Telling the rows of a plain text grid from the titles, notes and size lines around them. */
#ifndef FORMATS_GRID_LINE_KIND_H
#define FORMATS_GRID_LINE_KIND_H

#include "formats/grid_survey.h"

typedef enum : uint8_t {
    LINE_ROW,
    LINE_NOTE, /* a title, a heading, a rule, a statement or a list of other numbers */
    LINE_SIZE, /* states the width and height of the rows that follow */
} LineKind;

/* A non-empty line that is no setting, legend line or comment. */
typedef struct {
    TextSpan text;
    bool follows_gap; /* an empty line, a comment or a setting */
    bool begins_grid; /* a size line shows that the preceding grid ends here */
    LineKind kind;
} GridLine;

/* Sets `kind` and `begins_grid` of each of `lines` (of GridLine). */
void grid_line_kind_classify(GArray *lines, SymbolClassifier classifier);

/* The same for a layer, whose rows may hold anything: only prose at its ends is a note. */
void grid_line_kind_classify_overlay(GArray *lines, SymbolClassifier classifier);

#endif
