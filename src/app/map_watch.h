/* The map that was named on the command line, kept up to date with its files. */
#ifndef APP_MAP_WATCH_H
#define APP_MAP_WATCH_H

#include "app/launch.h"
#include "formats/map_file.h"

/* Start it as {0}. */
typedef struct {
    const Launch *launch;
    char *id;    /* its path_resolve */
    Map *map;    /* the last version that had no errors */
    char *fault; /* the first error of a later version, or NULL */
    GPtrArray *paths;
    uint64_t stamp; /* of all those files */
} MapWatch;

/* False if the map has errors. Here and below, they go to stderr. */
bool map_watch_start(MapWatch *watch, const Launch *launch);
void map_watch_stop(MapWatch *watch);

/* Whether it watches the level with this id, which may be NULL. */
bool map_watch_holds(const MapWatch *watch, const char *id);

/* If any of its files has changed, loads it again, which sets `map` or `fault`, and returns true.
 */
bool map_watch_poll(MapWatch *watch);

#endif
