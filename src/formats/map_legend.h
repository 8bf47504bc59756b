/* What each symbol of a text grid stands for, and laying a grid's rows into the map with it. */
#ifndef FORMATS_MAP_LEGEND_H
#define FORMATS_MAP_LEGEND_H

#include "formats/grid_text.h"
#include "formats/map_builder.h"

typedef struct MapLegend MapLegend;

/* Gives the meaning of an undefined symbol on its first use, and reports it if need be. */
typedef MapEntry (*LegendFallback)(void *context, Symbol symbol, Place place);

MapLegend *map_legend_new(MapBuilder *builder, LegendFallback fallback, void *context);
void map_legend_free(MapLegend *legend);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapLegend, map_legend_free)

/* nullptr if `symbol` has been neither defined nor used. */
const MapEntry *map_legend_find(const MapLegend *legend, Symbol symbol);
bool map_legend_has(const MapLegend *legend, Symbol symbol);
void map_legend_define(MapLegend *legend, Symbol symbol, MapEntry entry);

/* `at` is where the symbol is used. The entry lasts as long as the legend. */
const MapEntry *map_legend_entry(MapLegend *legend, Symbol symbol, const char *at);

/* Appends to a list of GridRow. False, after a report, if that makes the map too tall. */
bool map_legend_add_row(MapBuilder *builder, GArray *rows, GridRow row);

/* Sizes the map by these rows (of GridRow) and fills it. Cells past the end of a short row are
 * outside. `known_width` is that of the widest row, or 0 to measure it. False, after a report, if
 * there are no cells or too many. */
bool map_legend_lay_grid(MapLegend *legend, const GArray *rows, int32_t known_width);

#endif
