/* Writing any Map as a .tmx that loads back the same, with a tileset of everything built in. */
#ifndef FORMATS_TILED_WRITE_H
#define FORMATS_TILED_WRITE_H

#include "formats/output_batch.h"
#include "world/map.h"

/* How the built-in materials and things look. */
typedef struct {
    Picture materials[MATERIAL_COUNT];
    Picture things[THING_COUNT];
} TiledArt;

/* Queues the file in `batch`, after the tileset's image and the map's own (image_folder.h). */
bool tiled_write(const Map *map, const TiledArt *art, const char *path, OutputBatch *batch,
                 GError **error);

#endif
