/* What every loader does with what it has read: puts entries into cells and fills in the defaults.
 *
 * A loader describes entries (map_entry.h), sets the map's properties (map_settings.h), calls
 * map_builder_size once, and puts entries into cells, in any order. Faults go to `problems`, and
 * the loader carries on, so that all are reported at once. */
#ifndef FORMATS_MAP_BUILDER_H
#define FORMATS_MAP_BUILDER_H

#include "formats/map_entry.h"
#include "formats/map_file.h"

typedef struct {
    uint8_t build; /* a Build */
    uint8_t lock;  /* a KeyColour */
    uint8_t axis;  /* a PanelAxis */
} CellPlan;

typedef struct {
    MapFile *file;
    Problems *problems; /* the file's */
    MapOptions options;
    MapLooks *looks;
    Map *map; /* without cells until map_builder_size */

    Surface wall, floor, ceiling;       /* for cells that name none; NO_SURFACE for the theme's */
    bool has_fog, has_sky, has_ambient; /* else the theme's */
    GArray *things;                     /* with their places */
    CellPlan *plans;                    /* for each cell */
} MapBuilder;

/* Called by map_file, around the loader. Finishing sets the file's `draft` and frees the builder.
 * Things, lamps, hints and spawns end up in the order of their cells. */
MapBuilder *map_builder_new(MapFile *file, MapOptions options);
void map_builder_finish(MapBuilder *builder);

/* Whether a map may be this large; reports it if not. */
bool map_builder_fits(MapBuilder *builder, int64_t width, int64_t height, Place place);

/* Makes the cells, all of them `fill` (BUILD_FLOOR or BUILD_OUTSIDE). False if they do not fit. */
bool map_builder_size(MapBuilder *builder, int64_t width, int64_t height, Build fill, Place place);

/* For formats with named layers. Returns the layer's origin for map_builder_put; its name, for a
 * Place that outlives the loader, is then file->places.layers->pdata[origin]. */
uint32_t map_builder_add_layer(MapBuilder *builder, const char *name);

/* Lays an entry over a cell of the map: only what the entry names changes. `origin` is the offset
 * of the cell's character in the source, or its layer. */
void map_builder_put(MapBuilder *builder, Cell cell, const MapEntry *entry, uint32_t origin);

/* The same at an exact position, which is an error if it is beyond the map. What `place` borrows
 * must last as long as the MapFile. */
void map_builder_put_at(MapBuilder *builder, Vec2 position, const MapEntry *entry, Place place);

/* Appends to one of the map's lists, unless it has `limit` of `what` already; that is reported. */
bool map_builder_append(MapBuilder *builder, GArray *list, const void *element, guint limit,
                        const char *what, const Place *place);

#endif
