/* Reading a Tiled map, as XML (.tmx) or JSON (.tmj). docs/tiled.md gives the conventions.
 *
 *   tiled_tree    either syntax to one tree         tiled_names   what a name says
 *   tiled_files   tilesets, templates and tiles     tiled_entry   what a tile or object stands for
 *   tiled_layers  layers, by way of tiled_cells     tiled_plot    laying them in the map
 *   tiled_guess   layers whose names say nothing    tiled_custom  custom properties
 *   tiled_props   transparent tiles in such layers  tiled_legacy  JSON from before Tiled 1.2 */
#ifndef FORMATS_TILED_H
#define FORMATS_TILED_H

#include "formats/map_builder.h"

void tiled_read(MapBuilder *builder, const Source *source);

#endif
