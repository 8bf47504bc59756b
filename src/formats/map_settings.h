/* The properties of a whole map: header lines in a .map, and custom map properties in Tiled.
 *
 *   name TEXT   theme NAME   par SECONDS|M:SS   ambient #RRGGBB   fog none|#RRGGBB [CELLS]
 *   sky NAME    wall LOOK    floor LOOK         ceiling LOOK */
#ifndef FORMATS_MAP_SETTINGS_H
#define FORMATS_MAP_SETTINGS_H

#include "formats/map_builder.h"

/* False, with nothing reported, if `name` is none of these. A bad value is reported, and
 * changes nothing. */
bool map_settings_set(MapBuilder *builder, const char *name, const char *value, Place place);

#endif
