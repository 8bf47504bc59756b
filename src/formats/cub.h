/* cub3D's .cub scenes: textures and colours, then a grid. By default the common dialects load too;
 * with the `strict` option, only what the assignment's mandatory part allows. */
#ifndef FORMATS_CUB_H
#define FORMATS_CUB_H

#include "formats/map_builder.h"

void cub_read(MapBuilder *builder, const Source *source);

#endif
