/* Tiled's custom properties, read as a .map's clauses and settings. Unknown ones are ignored. */
#ifndef FORMATS_TILED_CUSTOM_H
#define FORMATS_TILED_CUSTOM_H

#include "formats/tiled_files.h"
#include "formats/tiled_names.h"

/* In order of increasing precedence. */
typedef enum : uint8_t {
    PROPERTY_LEVEL_TILE,
    PROPERTY_LEVEL_TEMPLATE,
    PROPERTY_LEVEL_OBJECT,
    PROPERTY_LEVEL_COUNT
} PropertyLevel;

typedef struct {
    const TiledFile *file; /* holds the node; file properties are relative to its directory */
    const json_t *node;    /* nullptr if the level is absent */
} PropertyOwner;

/* What the properties say beyond a MapEntry, which limits what names may imply. */
typedef struct {
    bool is_role_disabled[ROLE_NONE + 1]; /* by an override such as door = false */
    bool is_unlocked;                     /* by lock = none, or by an empty override */
    bool is_solid;                        /* one of TILED_SOLID_PROPERTIES is true */
} PropertyFlags;

/* Sets in `entry` the highest level's valid value of each property. A false or empty value cancels
 * the lower levels' values. An invalid one is reported at `location`, and the next level's is used.
 */
PropertyFlags tiled_custom_apply(TiledFiles *files, MapEntry *entry,
                                 const PropertyOwner owners[PROPERTY_LEVEL_COUNT], Place location);

/* Applies those of the map itself. */
void tiled_custom_settings(TiledFiles *files);

#endif
