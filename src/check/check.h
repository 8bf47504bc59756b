/* The map checker: what loads, but would spoil the game. docs/checking.md lists the codes. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "check/reach.h"
#include "world/map_places.h"

/* Only that no floor lies beside the outside, counting four neighbours: `open-wall`. */
void check_closed(const Map *map, const MapPlaces *places, Problems *problems);

/* That and everything else. */
void check_map(const Map *map, const MapPlaces *places, const Reach *reach, Problems *problems);

#endif
