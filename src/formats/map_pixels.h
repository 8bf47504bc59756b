/* An image as a map, with a pixel for each cell (docs/maps.md). */
#ifndef FORMATS_MAP_PIXELS_H
#define FORMATS_MAP_PIXELS_H

#include "formats/map_builder.h"

/* Reports one error if `bytes` cannot be decoded, or show a picture instead of a plan. */
void map_pixels_read(MapBuilder *builder, GBytes *bytes);

#endif
