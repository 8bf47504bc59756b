/* Whether two maps are the same in all that a player could see or do. */
#ifndef TESTS_SUPPORT_SAME_MAP_H
#define TESTS_SUPPORT_SAME_MAP_H

#include "world/map.h"

/* The first thing found to differ, such as "floors", or NULL. Own images are compared by their
 * texels, whatever their files and their order. */
const char *map_difference(const Map *a, const Map *b);

#endif
