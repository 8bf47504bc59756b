/* A small game that uses every part of a save, and a check that any game can be drawn. */
#ifndef TESTS_SUPPORT_SAMPLER_H
#define TESTS_SUPPORT_SAMPLER_H

#include "formats/save.h"

/* An arena with doors, a pushwall, lamps, hints, and pictures whose files have since gone. */
Game *sampler_new(void);

/* A save of it a few seconds in, with a pushwall and a door on the move. */
Save *sampler_save(void);

/* A replay of so many ticks of it. */
GBytes *sampler_replay(int32_t ticks);

/* Draws the view, the HUD and both maps. */
void sampler_draw(const Game *game);

#endif
