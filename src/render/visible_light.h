/* Loads the tiles of the lightmap that a frame's visible pixels read. The kernels also read light
 * for pixels that end up hidden or lost in fog, and any tile will do for those.
 * Each function updates painting->light. */
#ifndef RENDER_VISIBLE_LIGHT_H
#define RENDER_VISIBLE_LIGHT_H

#include "render/kernels.h"

/* For the walls and the stored panes of painting->columns, and for the floors and ceilings. */
void visible_light_load_view(Painting *painting);

/* For the stored panes of painting->columns in `run`. */
void visible_light_load_panes(Painting *painting, ColumnRun run);

void visible_light_load_figures(Painting *painting, const Figure *figures, size_t count);

#endif
