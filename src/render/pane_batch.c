#include "render/pane_batch.h"

#include "world/limits.h"

#include <math.h>

void pane_batch_init(PaneBatch *batch) {
    *batch = (PaneBatch){.columns = g_new(Column, LIMIT_FRAME_WIDTH),
                         .near_depths = g_new(float, LIMIT_FRAME_WIDTH),
                         .far_depths = g_new(float, LIMIT_FRAME_WIDTH)};
}

void pane_batch_release(PaneBatch *batch) {
    g_free(batch->columns);
    g_free(batch->near_depths);
    g_free(batch->far_depths);
}

void pane_batch_load(PaneBatch *batch, const Sight *sight, ColumnRun run) {
    const Scene *scene = &sight->scene;
    for (int32_t x = run.first; x < run.end; x++) {
        const Column *whole = &sight->columns[x];
        Column *column = &batch->columns[x];
        const int32_t remaining_count = whole->pane_count - batch->index * COLUMN_PANES;
        const bool is_farthest = remaining_count <= COLUMN_PANES;
        batch->far_depths[x] = is_farthest ? sight->depth_buffer[x] : batch->near_depths[x];
        if (batch->index == 0) {
            *column = *whole;
            batch->near_depths[x] = -INFINITY;
            continue;
        }
        column->wall = whole->wall;
        column->pane_count = CLAMP(remaining_count, 0, COLUMN_PANES);
        if (column->pane_count == 0) {
            batch->near_depths[x] = INFINITY;
            continue;
        }
        raycast_find_panes(&scene->grid, scene->camera.origin, whole->dir,
                           is_farthest ? whole->wall.cell : column->panes[0].cell,
                           column->pane_count, column->panes);
        batch->near_depths[x] = (float)column->panes[0].depth;
    }
}

void pane_batch_find_depths(PaneBatch *batch) {
    batch->min_depth = INFINITY;
    batch->max_depth = -INFINITY;
    for (int32_t x = batch->run.first; x < batch->run.end; x++) {
        if (batch->near_depths[x] < INFINITY) {
            batch->min_depth = MIN(batch->min_depth, batch->near_depths[x]);
            batch->max_depth = MAX(batch->max_depth, batch->far_depths[x]);
        }
    }
}

static bool is_in_batch(const PaneBatch *batch, const Projection *projection, int32_t x) {
    return billboard_shows_in(projection, batch->far_depths, x) &&
           !billboard_shows_in(projection, batch->near_depths, x);
}

bool pane_batch_find_next_run(const PaneBatch *batch, const Projection *projection,
                              ColumnRun *run) {
    const int32_t end = MIN(projection->end, batch->run.end);
    int32_t x = MAX(run->end, MAX(projection->first, batch->run.first));
    while (x < end && !is_in_batch(batch, projection, x)) {
        x++;
    }
    run->first = x;
    while (x < end && is_in_batch(batch, projection, x)) {
        x++;
    }
    run->end = x;
    return run->first < run->end;
}
