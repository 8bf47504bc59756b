/* Any number of panes in a column, in fixed memory.
 *
 * The kernels hold COLUMN_PANES layers of panes. A frame with more is painted in batches, from the
 * farthest to the nearest: batch n has each column's panes from index n * COLUMN_PANES on, and the
 * billboards that lie between the first of those and the next batch. */
#ifndef RENDER_PANE_BATCH_H
#define RENDER_PANE_BATCH_H

#include "render/renderer.h"

typedef struct {
    /* The caller sets these two. */
    int32_t index;
    ColumnRun run; /* holds every column that has panes in the batch; all columns for index 0 */

    Column *columns; /* as in the Sight, starting at the first pane of the batch */
    /* By column: the batch has the billboards from the near depth up to the far one, exclusive. */
    float *near_depths, *far_depths;
    float min_depth, max_depth; /* the extremes of those */
} PaneBatch;

void pane_batch_init(PaneBatch *batch);
void pane_batch_release(PaneBatch *batch);

/* The number of batches that a column with `pane_count` panes is in: at least 1. */
static inline int32_t pane_batch_count(int32_t pane_count) {
    return MAX((pane_count + COLUMN_PANES - 1) / COLUMN_PANES, 1);
}

/* Fills the columns in `run` for batch->index. A column must be loaded for each of its batches in
 * turn, farthest first. */
void pane_batch_load(PaneBatch *batch, const Sight *sight, ColumnRun run);

/* Sets `min_depth` and `max_depth`. Call it once all of batch->run is loaded. */
void pane_batch_find_depths(PaneBatch *batch);

/* Like billboard_next_run, for the columns where the billboard is in this batch. */
[[nodiscard]] bool pane_batch_find_next_run(const PaneBatch *batch, const Projection *projection,
                                            ColumnRun *run);

#endif
