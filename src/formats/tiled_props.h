/* Transparent tiles in layers whose names say nothing. They are props, unless the map needs them as
 * walls or they are pieces of its floor. */
#ifndef FORMATS_TILED_PROPS_H
#define FORMATS_TILED_PROPS_H

#include "formats/tiled_layers.h"

/* Sets `is_prop` in the entries that the layers have so far, and the layers' `has_props` and
 * `has_only_props`. A layer that has entries must have one for each of its tiles. */
void tiled_detect_props(const TiledLayout *layout);

#endif
