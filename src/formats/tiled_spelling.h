/* Warnings for custom properties whose names are near misses of the names that the loader reads.
 * Other engines' properties are common, so a name that is a word in its own right is not one. */
#ifndef FORMATS_TILED_SPELLING_H
#define FORMATS_TILED_SPELLING_H

#include "formats/tiled_files.h"

typedef enum : uint8_t {
    PROPERTY_SCOPE_MAP = 1 << 0,
    PROPERTY_SCOPE_TILESET = 1 << 1,
    PROPERTY_SCOPE_OBJECT = 1 << 2, /* also tiles and templates */
    PROPERTY_SCOPE_LAYER = 1 << 3,  /* no property is read here, so the warning says where it is */
} PropertyScope;

/* Warns once of each misspelt property of `node`, which is in `file` and may be nullptr. `location`
 * is where the node is used; the warning points at the property itself if its line is known. */
void tiled_check_spelling(TiledFiles *files, const TiledFile *file, const json_t *node,
                          PropertyScope scope, Place location);

#endif
