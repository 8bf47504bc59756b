/* The .map format (docs/maps.md): a grid, with optional lines of these kinds anywhere around it.
 *
 *   // a comment
 *   theme: foundry               a setting (map_settings.h)
 *   T = sentry, facing west      a legend line (map_entry.h), for any one character or any number
 *   at 3.5,4.25: barrel          an entry at an exact position
 *   layer: floor                 begins a further grid, laid over the first
 *   grid: 2                      selects one of several grids (grid_choice.h)
 *
 * The grid may be plain text or part of a program (grid_scanner.h, grid_blocks.h).
 * In a further grid, a space, '.', '0' or the first grid's own character changes nothing. */
#ifndef FORMATS_MAP_TEXT_H
#define FORMATS_MAP_TEXT_H

#include "formats/map_builder.h"

void map_text_read(MapBuilder *builder, const Source *source);

#endif
