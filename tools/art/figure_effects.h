/* The flat parts of a figure: fire, flashes, smoke, lightning and stamped signs. */
#ifndef TOOLS_ART_FIGURE_EFFECTS_H
#define TOOLS_ART_FIGURE_EFFECTS_H

#include "figure_trace.h"

/* Draws them in order over the shaded solids, except where a solid is nearer. */
void figure_draw_effects(const Model *model, const Relief *relief, Texel *sheet);

#endif
