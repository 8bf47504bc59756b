/* The folder of pictures, NAME-images, that goes beside a map that is written.
 *
 * Each file's name ends in a hash of its pixels, so one that another map uses is never changed.
 * These return its path as the map should give it, for the caller to free, or NULL. */
#ifndef FORMATS_IMAGE_FOLDER_H
#define FORMATS_IMAGE_FOLDER_H

#include "formats/output_batch.h"
#include "world/map.h"

/* Queues a PNG. */
char *image_folder_add_picture(OutputBatch *batch, const char *map_path, const char *name,
                               Picture picture, GError **error);

/* For an image with a path. Its file is copied where that gives the same pixels. */
char *image_folder_add_image(OutputBatch *batch, const char *map_path, const MapImage *image,
                             GError **error);

#endif
