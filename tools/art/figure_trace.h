/* Finds the solid that each texel of the sheet shows. The view is oblique: heights and widths are
 * kept exactly, and nearer points slide down the sheet by the model's tilt. */
#ifndef TOOLS_ART_FIGURE_TRACE_H
#define TOOLS_ART_FIGURE_TRACE_H

#include "figure_pose.h"
#include "things.h"

typedef struct {
    const Piece *piece; /* or NULL */
    Vec point, normal;
} Surface;

typedef struct {
    Surface at[THING_SHEET_SIZE][THING_SHEET_SIZE];
} Relief;

/* Where a point lands on the sheet: x is the column, z the row, and y still its nearness. */
static inline Vec sheet_point(const Model *model, Vec point) {
    return (Vec){THING_SHEET_COLUMN + point.x, point.y,
                 THING_SHEET_FLOOR - point.z + model->tilt * point.y};
}

static inline bool on_sheet(int32_t column, int32_t row) {
    return column >= 0 && column < THING_SHEET_SIZE && row >= 0 && row < THING_SHEET_SIZE;
}

void figure_trace(const Model *model, Relief *relief);

#endif
