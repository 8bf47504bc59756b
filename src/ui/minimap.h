/* The minimap: the explored cells around the player, at the window's top right, as quads. */
#ifndef UI_MINIMAP_H
#define UI_MINIMAP_H

#include "game/view.h"
#include "render/quads.h"

/* Whether a map may show a thing: what moves, only while it is in sight, and the rest once its cell
 * has been explored. */
bool minimap_knows(const Game *game, int32_t slot, const ThingView *thing);

/* `blend` is as in game/view.h. Allocates nothing. */
void minimap_draw(Quads *quads, const Game *game, double blend, int32_t window_width,
                  int32_t window_height);

#endif
