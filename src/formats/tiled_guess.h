/* What tile layers are for when their names say nothing. */
#ifndef FORMATS_TILED_GUESS_H
#define FORMATS_TILED_GUESS_H

#include "formats/tiled_layers.h"

/* Whether a tile layer has a tile in every cell. */
bool tiled_is_layer_full(const TiledLayout *layout, const TiledLayer *layer);

/* Such layers are walls, but for a bottom one that is full, or lies under named walls. Where a
 * collision layer says what blocks, they are all only pictures of the ground. Hidden ones are
 * drafts. */
void tiled_guess_roles(const TiledLayout *layout);

/* A map may be one full layer, besides layers of props, with floors and walls side by side. If most
 * of it is made of tiles that its rim lacks, those are the floors. Returns the set of the rim's
 * tiles, or NULL. */
GHashTable *tiled_guess_rim(const TiledLayout *layout);

#endif
