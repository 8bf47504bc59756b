/* Splits the cells that props come near into rectangles. Part of building a FreeSpace. */
#ifndef CHECK_PARTITION_H
#define CHECK_PARTITION_H

#include "check/free_space.h"

/* The `node` of a new rectangle, until the graph is built. */
enum { RECTANGLE_STATIC, RECTANGLE_DYNAMIC };

/* Fills `partitions`, `rectangles` and `prop_indices`, and the `cell_nodes` of those cells. Fails
 * as free_space_new does. */
[[nodiscard]] bool partition_cells(FreeSpace *space, Cell *complex_cell);

#endif
