/* Reports what the player cannot get to or do. */
#ifndef CHECK_CHECK_REACH_H
#define CHECK_CHECK_REACH_H

#include "check/reach.h"
#include "world/map_places.h"

/* `map` has a start. Things and spawns in walls are left to check_map. */
void check_reach(const Map *map, const MapPlaces *places, const Reach *reach, Problems *problems);

#endif
