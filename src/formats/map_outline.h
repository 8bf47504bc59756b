/* A Map put back into the properties that loaders read (map_entry.h, map_settings.h). The .map and
 * Tiled writers both start from this, and differ only in how they spell it. */
#ifndef FORMATS_MAP_OUTLINE_H
#define FORMATS_MAP_OUTLINE_H

#include "formats/output_batch.h"
#include "world/map.h"

enum { MOST_CLAUSES = 10 };

typedef struct {
    const char *name;
    const char *value; /* "" for none */
    bool is_file;
} Clause;

typedef struct {
    int32_t count;
    Clause items[MOST_CLAUSES];
} Clauses;

typedef enum { PLANE_WALLS, PLANE_FLOORS, PLANE_CEILINGS, PLANE_COUNT } Plane;

/* One kind of cell in one plane. */
typedef struct {
    Plane plane;
    Clauses clauses;
    Surface surface;
    /* In the plane of walls: */
    Shape shape;
    KeyColour lock;
    bool is_pushwall;
} CellKind;

typedef enum { ITEM_START, ITEM_THING, ITEM_LAMP, ITEM_HINT, ITEM_SPAWN } ItemType;

typedef struct {
    ItemType type;
    Vec2 position;
    Clauses clauses;
    const MapThing *thing; /* for ITEM_THING */
} Item;

typedef struct {
    const Map *map;
    Clauses settings;
    Surface plain[PLANE_COUNT];   /* what the settings give a cell that names nothing */
    GArray *kinds;                /* of CellKind */
    uint32_t *cells[PLANE_COUNT]; /* indices into `kinds`, row by row */
    GArray *items;                /* of Item, each type in the map's order */

    GPtrArray *images; /* of char *: the LOOK of each of the map's images */
    GStringChunk *texts;
} MapOutline;

/* For a map that is to be written at `path`. Its own images are queued in `batch`
 * (image_folder.h). NULL if they cannot be encoded. The map must outlive the outline. */
MapOutline *map_outline_new(const Map *map, const char *path, OutputBatch *batch, GError **error);
void map_outline_free(MapOutline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapOutline, map_outline_free)

/* In the fewest digits that read back exactly. The text lasts as long as the outline. */
const char *map_outline_number(const MapOutline *outline, double number);

#endif
