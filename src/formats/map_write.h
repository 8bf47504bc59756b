/* Writing any Map as a .map that loads back the same. */
#ifndef FORMATS_MAP_WRITE_H
#define FORMATS_MAP_WRITE_H

#include "formats/output_batch.h"
#include "world/map.h"

/* Queues the file in `batch`, after the map's own images (image_folder.h). */
bool map_write(const Map *map, const char *path, OutputBatch *batch, GError **error);

#endif
