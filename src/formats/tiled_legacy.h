/* The JSON that Tiled wrote before version 1.2, rewritten into the current form. It kept properties
 * as an object with their types in "propertytypes", tiles as an object keyed by id, and the tiles'
 * properties in the tileset's "tileproperties" and "tilepropertytypes". */
#ifndef FORMATS_TILED_LEGACY_H
#define FORMATS_TILED_LEGACY_H

#include <jansson.h>

/* Rewrites `node` and its descendants in place. Nodes in the current form are unchanged. */
void tiled_upgrade_json(json_t *node);

#endif
