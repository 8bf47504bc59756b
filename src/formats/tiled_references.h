/* The files that a Tiled map refers to, including those that the loader never opens: unused
 * tilesets, the image of a built-in tileset, image layers and file properties. */
#ifndef FORMATS_TILED_REFERENCES_H
#define FORMATS_TILED_REFERENCES_H

#include "world/source.h"

/* Returns a new array of absolute paths, which follows tilesets and templates. It is empty if
 * `source` is not a Tiled file. Files that cannot be read or parsed are listed but not followed. */
[[nodiscard]] GPtrArray *tiled_list_references(const Source *source);

#endif
