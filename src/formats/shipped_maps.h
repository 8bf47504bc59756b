/* The maps that are built into the program: maps/NN-name.map are the campaign, in order, and
 * maps/arena-name.map the arenas. A map's id is its file's name without the extension. */
#ifndef FORMATS_SHIPPED_MAPS_H
#define FORMATS_SHIPPED_MAPS_H

#include "world/map.h"

typedef enum { SHELF_CAMPAIGN, SHELF_ARENAS } Shelf;

int32_t shipped_count(Shelf shelf);

/* NULL past either end of the shelf. The string lasts for good. */
const char *shipped_id(Shelf shelf, int32_t index);

/* -1 if the id is not on that shelf. */
int32_t shipped_index(Shelf shelf, const char *id);

/* A shipped map by its id. It is read when first asked for, and then lasts for good. */
Map *shipped_map(const char *id);

#endif
