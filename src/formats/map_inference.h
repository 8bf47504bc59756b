/* Laying a grid with the meanings that its reading inferred, or asking for legend lines. */
#ifndef FORMATS_MAP_INFERENCE_H
#define FORMATS_MAP_INFERENCE_H

#include "formats/grid_choice.h"
#include "formats/map_legend.h"

/* Classifies symbols by `legend`, and else by their built-in meanings in a .map. */
SymbolClassifier map_inference_get_classifier(const MapLegend *legend);

/* Reports `ambiguous-map` and returns true if the grid has symbols of another program's convention
 * that its reading does not settle. */
[[nodiscard]] bool map_inference_report_ambiguity(MapBuilder *builder, const GridChoice *choice);

/* As map_legend_lay_grid. The inferred meanings apply only if they close the map. */
bool map_inference_lay_grid(MapBuilder *builder, MapLegend *legend, const GArray *rows,
                            const GridReading *reading);

#endif
