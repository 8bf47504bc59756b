/* Choosing a way to walk that keeps out of harm. */
#ifndef BOT_FOOTWORK_H
#define BOT_FOOTWORK_H

#include "senses.h"

/* The way nearest to the one `wanted` that dodges shots, beams, blows and lava. Both are of length
 * FIXED_ONE, or zero for standing still. `takes_risk` is for a route that has to cross lava. */
Point footwork_choose(const Senses *senses, Point wanted, bool takes_risk);

#endif
