/* Turning the grids of a .map, as they were found in its text, into cells. */
#ifndef FORMATS_MAP_LAYERS_H
#define FORMATS_MAP_LAYERS_H

#include "formats/grid_choice.h"
#include "formats/map_legend.h"

/* What stands between two `layer:` lines. */
typedef struct {
    MaterialUse use;      /* where the look of a wall goes, so that numbers can stand for floors */
    bool is_named_as_map; /* its name is "walls", "map" or the like */
    GArray *arrays;       /* of GridCandidate: the grids in program text */
    GArray *lines;        /* of GridLine */
} MapLayer;

/* Finds the map among `layers` (of MapLayer), and returns false after an error if it cannot.
 * `base_index` is set to the layer that holds it. */
[[nodiscard]] bool map_layers_select_base(GridChoiceOptions options, const GArray *layers,
                                          GridChoice *base, guint *base_index);

/* Lays the other layers over the map, which has been filled from `base_rows` (of GridRow). */
void map_layers_lay_overlays(MapBuilder *builder, MapLegend *legend, GridFlatContext *flat,
                             const GArray *layers, guint base_index, const GArray *base_rows);

#endif
