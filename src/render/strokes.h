/* What is painted over the walls, in order from far to near: billboards, their shadows, and panes.
 * A pane slants, so it has no one depth; it is fitted in among the billboards column by column. */
#ifndef RENDER_STROKES_H
#define RENDER_STROKES_H

#include "render/kernels.h"
#include "render/pane_batch.h"

typedef struct {
    Rect area;
    int32_t pane_layer; /* or 0 for a figure */
    guint figure;
    int32_t reach; /* the pairs that it or any stroke before it covers */
} Stroke;

typedef struct {
    GArray *list;        /* of Stroke */
    GArray *figures;     /* of Figure */
    uint8_t *panes_left; /* by column */
    Sprite shadow;
    const PaneBatch *batch; /* that is being listed */
} Strokes;

void strokes_init(Strokes *strokes);
void strokes_release(Strokes *strokes);

/* Lists the panes, and the first `count` of the sight's projections: only what is in `batch`,
 * unless that is nullptr. */
void strokes_plan(Strokes *strokes, const Sight *sight, Painting *painting, const PaneBatch *batch,
                  size_t count, bool has_panes);

/* The number of pairs of rows that the strokes cover. */
[[nodiscard]] int32_t strokes_get_reach(const Strokes *strokes);

void strokes_paint(const Strokes *strokes, const Painting *painting, Band band);

#endif
