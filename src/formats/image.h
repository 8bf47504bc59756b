/* Reading pictures: PNG, JPEG, GIF, BMP, PPM, XPM and MLX42's .xpm42, known by their content. */
#ifndef FORMATS_IMAGE_H
#define FORMATS_IMAGE_H

#include "world/picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* 8-bit RGB or RGBA. A side above LIMIT_IMAGE_SIDE is refused from the header, before decoding.
 * The error's message does not repeat the path. */
GdkPixbuf *image_decode(GBytes *bytes, GError **error);
GdkPixbuf *image_load(const char *path, GError **error);

/* Whether a size is within LIMIT_IMAGE_SIDE. The error's code is G_FILE_ERROR_NOMEM. */
bool image_size_fits(int64_t width, int64_t height, GError **error);

typedef enum {
    KEYING_NONE,
    KEYING_EVERYWHERE,
    KEYING_BACKDROP, /* only where the colour reaches in from the picture's edge */
    KEYING_COUNT
} Keying;

/* A colour that stands for transparency. */
typedef struct {
    Keying keying;
    Rgb colour;
} ColourKey;

/* The texels of a Picture of the same size, with its levels. Pixels that are less than half opaque
 * become clear, as do those that `key` names, if it is not NULL. The caller frees them. */
Texel *image_texels(const GdkPixbuf *pixbuf, const ColourKey *key);

/* Decodes `bytes` into the texels of a Picture, which the caller frees. nullptr after an error. */
[[nodiscard]] Texel *image_decode_texels(GBytes *bytes, int32_t *width, int32_t *height,
                                         GError **error);

/* Makes the texels equal to `backdrop` clear where they connect to the picture's edge. */
void image_clear_backdrop(Texel *texels, int32_t width, int32_t height, Texel backdrop);

/* Whether the data begins as one of the formats above does. */
bool image_has_signature(const char *data, size_t size);

/* Whether `path` ends as the name of one of the formats above does, in any letter case. */
bool image_has_known_extension(const char *path);

#endif
