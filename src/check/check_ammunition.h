/* Reachability takes ammunition for granted, since the wrench needs none. That fails for a boss
 * that the player can shoot but cannot walk to. */
#ifndef CHECK_CHECK_AMMUNITION_H
#define CHECK_CHECK_AMMUNITION_H

#include "check/reach.h"
#include "world/map_places.h"

/* Warns, with `low-ammunition`, if such bosses have more health than direct hits with all the
 * rounds that the player starts with or can collect would take, at normal difficulty. `map` has a
 * start. */
void check_ammunition(const Map *map, const MapPlaces *places, const Reach *reach,
                      Problems *problems);

#endif
