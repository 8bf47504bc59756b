/* Colours a traced figure as a pixel artist would: a few flat shades from each paint's ramp, lit
 * edges, dark lines where one part passes behind another, and an outline. */
#ifndef TOOLS_ART_FIGURE_SHADE_H
#define TOOLS_ART_FIGURE_SHADE_H

#include "figure_trace.h"

void figure_shade(const Model *model, const Relief *relief, Texel *sheet);

/* The paint, this many shades lighter than its own colour. */
Texel paint_texel(Paint paint, double lighter);

#endif
