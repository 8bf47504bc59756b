/* A map, with its own pictures, as chunks of a save or a replay. */
#ifndef FORMATS_STORED_MAP_H
#define FORMATS_STORED_MAP_H

#include "formats/chunk.h"
#include "world/map.h"

void stored_map_write(GByteArray *file, const Map *map);

/* `first` is the index of a CHUNK_MAP in a list of Chunk. The map is as safe as a loader's. */
Map *stored_map_read(const GArray *chunks, guint first, GError **error);

#endif
