/* Pictures to files: binary PPM if the path ends in ".ppm", and otherwise PNG. A file appears
 * whole or not at all, and an old one survives a failed write. */
#ifndef FORMATS_IMAGE_WRITE_H
#define FORMATS_IMAGE_WRITE_H

#include "render/canvas.h"
#include "world/picture.h"

#include <glib.h>

bool image_write_canvas(const char *path, const Canvas *canvas, GError **error);

/* In a PNG, texels that are not drawn are transparent, and all others opaque. */
bool image_write_picture(const char *path, Picture picture, GError **error);

/* The bytes of that PNG, or nullptr. */
[[nodiscard]] GBytes *image_encode_png(Picture picture, GError **error);

#endif
