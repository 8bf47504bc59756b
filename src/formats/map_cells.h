/* The builder's last step, once every cell's neighbours are known. */
#ifndef FORMATS_MAP_CELLS_H
#define FORMATS_MAP_CELLS_H

#include "formats/map_builder.h"

/* Turns plans into shapes and movers, and gives each surface that was not named its default. */
void map_cells_finish(MapBuilder *builder);

#endif
