/* The files that a map consists of, which no output may overwrite: the map itself, each path at
 * which the loader read or looked for a file, and each file that a Tiled map or a .cub refers to.
 */
#ifndef FORMATS_MAP_INPUTS_H
#define FORMATS_MAP_INPUTS_H

#include "formats/map_file.h"

typedef struct MapInputs MapInputs;

/* `file` must outlive the result. */
[[nodiscard]] MapInputs *map_inputs_new(const MapFile *file);
void map_inputs_free(MapInputs *inputs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapInputs, map_inputs_free)

/* Returns the path of the input that is the same file as `path` (see file_get_identity), or
 * nullptr. The result is borrowed from `inputs`. */
const char *map_inputs_find(MapInputs *inputs, const char *path);

#endif
