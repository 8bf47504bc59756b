/* Loading a map in any format, chosen by the file's extension; an unknown one means .map,
 * unless the content is an image.
 *
 * Loading is lenient. Outside the map is solid, so an open wall or an unreachable exit is left to
 * the checker, and only what makes a map unusable is an error here. */
#ifndef FORMATS_MAP_FILE_H
#define FORMATS_MAP_FILE_H

#include "world/map.h"
#include "world/map_places.h"

typedef struct {
    bool has_start; /* start here instead (--at); the map then needs no start of its own */
    Vec2 start;
    bool start_optional; /* accept a map without a start, as converting does */
    bool strict;         /* .cub only: apply the cub3D assignment's mandatory rules alone */
} MapOptions;

typedef struct {
    Map *map;           /* NULL if there were errors; map_ref it to keep it */
    Problems *problems; /* in the order of the file */
    GPtrArray *paths;   /* of char *: each file that was read or looked for, to watch for changes */

    /* For the checker. */
    Map *draft;     /* as much as could be made of it despite errors; NULL if not even the grid */
    Source *source; /* empty for an image */
    MapPlaces places;
} MapFile;

/* These never return NULL. `options` may be NULL. With bytes, `name` picks the format, appears in
 * messages, and gives the folder in which textures are looked for. */
MapFile *map_file_load(const char *path, const MapOptions *options);
MapFile *map_file_parse(const char *name, const char *bytes, size_t length,
                        const MapOptions *options);

void map_file_free(MapFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapFile, map_file_free)

#endif
