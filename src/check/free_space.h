/* The positions that the player's centre can have, as a graph. It is exact to one unit of Fixed.
 *
 * A cell that no prop comes near is one node: its free positions are always connected, and connect
 * to those of each open cell beside it. Any other cell is partitioned into rectangles, each of
 * which is wholly free or wholly blocked in every state. Adjacent parts that are free in every
 * state are merged into one static node, so the graph grows with the locked doors and pushwalls,
 * not the area. */
#ifndef CHECK_FREE_SPACE_H
#define CHECK_FREE_SPACE_H

#include "check/obstacles.h"

/* Of one cell's partition. Only a heap of overlapping props needs more. */
enum { MAX_CELL_RECTANGLES = 256 };

enum { NO_NODE = -1 };

typedef struct {
    Box box;
    int32_t node;
} SpaceRectangle;

/* Ranges in FreeSpace.rectangles and FreeSpace.prop_indices. */
typedef struct {
    int32_t first_rectangle, rectangle_count;
    int32_t first_prop, prop_count; /* the props that block some position in the cell */
} CellPartition;

typedef struct {
    const Obstacles *obstacles;
    int32_t *cell_nodes;  /* a node, NO_NODE for a cell that is always solid, or -2 - a partition's
                             index */
    GArray *partitions;   /* of CellPartition */
    GArray *rectangles;   /* of SpaceRectangle */
    GArray *prop_indices; /* of int32_t */

    int32_t node_count;
    int32_t *node_cell_indices; /* the first cell that holds a part of each node */
    bool *node_is_dynamic;
    int32_t *
        edge_offsets; /* node n's neighbours are edges[edge_offsets[n]] up to edge_offsets[n + 1] */
    int32_t *edges;
} FreeSpace;

/* Borrows `obstacles`. If a cell needs more than MAX_CELL_RECTANGLES, stores it in `complex_cell`
 * and returns nullptr. */
[[nodiscard]] FreeSpace *free_space_new(const Obstacles *obstacles, Cell *complex_cell);
void free_space_free(FreeSpace *space);

/* As in `cell_nodes`, for any cell. */
static inline int32_t free_space_get_entry(const FreeSpace *space, Cell cell) {
    const Grid *grid = &space->obstacles->grid;
    return grid_contains(grid, cell) ? space->cell_nodes[grid_index(grid, cell)] : NO_NODE;
}

/* Returns nullptr for a cell that has no partition, or is outside the grid. */
static inline const CellPartition *free_space_get_partition(const FreeSpace *space, Cell cell) {
    const int32_t entry = free_space_get_entry(space, cell);
    return entry < NO_NODE ? &g_array_index(space->partitions, CellPartition, -2 - entry) : nullptr;
}

static inline int32_t free_space_get_prop_index(const FreeSpace *space,
                                                const CellPartition *partition, int32_t index) {
    return g_array_index(space->prop_indices, int32_t, partition->first_prop + index);
}

static inline Cell free_space_get_node_cell(const FreeSpace *space, int32_t node) {
    const int32_t width = space->obstacles->grid.width;
    return (Cell){space->node_cell_indices[node] % width, space->node_cell_indices[node] / width};
}

/* The parts of one cell. `items` may point into `storage`, so do not copy the struct. */
typedef struct {
    const SpaceRectangle *items;
    int32_t count;
    SpaceRectangle storage[9];
} CellParts;

/* One part for each node in `cell`. Without a partition, that is the whole cell. */
static inline void free_space_get_nodes(const FreeSpace *space, Cell cell, CellParts *parts) {
    const CellPartition *partition = free_space_get_partition(space, cell);
    if (partition && partition->rectangle_count > 0) {
        parts->items =
            &g_array_index(space->rectangles, SpaceRectangle, partition->first_rectangle);
        parts->count = partition->rectangle_count;
    } else {
        parts->storage[0] = (SpaceRectangle){cell_get_box(cell), free_space_get_entry(space, cell)};
        parts->items = parts->storage;
        parts->count = parts->storage[0].node >= 0;
    }
}

/* Parts that are wholly free or wholly blocked in every state. Without a partition, these are the
 * cell's centre, edges and corners, which all have one node. */
void free_space_get_uniform_parts(const FreeSpace *space, Cell cell, CellParts *parts);

/* The node that holds `position` if it is free. May be NO_NODE otherwise. */
int32_t free_space_find_node(const FreeSpace *space, Point position);

#endif
