/* Where each part of a map stands in its file, so that the checker can point at it. */
#ifndef WORLD_MAP_PLACES_H
#define WORLD_MAP_PLACES_H

#include "world/problem.h"

typedef struct {
    const Source *source; /* nullptr for an image */
    int32_t width;
    /* For each cell, row by row: the offset of its character in the source or, if the map has
     * named layers, the index of the layer that gave it its shape. */
    uint32_t *origins;
    GPtrArray *layers; /* of char *; empty for a text grid */
    Cell corner;       /* what the file's editor calls cell 0,0 */
    GArray *things;    /* of Place, one for each of the map's things */
    Place start;
} MapPlaces;

/* The cell must be in the map. */
static inline Place map_places_cell(const MapPlaces *places, Cell cell) {
    const uint32_t origin = places->origins[cell.y * places->width + cell.x];
    Place place = {.has_cell = true,
                   .cell = {cell.x + places->corner.x, cell.y + places->corner.y}};
    if (places->layers->len > 0) {
        place.layer = g_ptr_array_index(places->layers, origin);
    } else if (places->source != nullptr) {
        place.source = places->source;
        place.at = places->source->text + origin;
    }
    return place;
}

#endif
