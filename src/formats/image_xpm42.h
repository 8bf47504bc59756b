/* MLX42's .xpm42 pictures, which many cub3D maps use:
 *
 *   !XPM42
 *   WIDTH HEIGHT COLOURS CHARACTERS_A_PIXEL c|m      m for grey
 *   CHARACTERS #RRGGBBAA                             for each colour, then the rows of pixels */
#ifndef FORMATS_IMAGE_XPM42_H
#define FORMATS_IMAGE_XPM42_H

#include <gdk-pixbuf/gdk-pixbuf.h>

/* As image_decode, which calls it. */
GdkPixbuf *image_xpm42_decode(GBytes *bytes, GError **error);

#endif
