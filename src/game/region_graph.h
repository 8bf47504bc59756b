/* The connectivity of a map's passable cells, as a graph small enough to search within a tick.
 *
 * The map is cut into square blocks. A region is a connected set of passable cells within one
 * block, and a portal is a run of its cells that borders on a region of the next block. The graph
 * depends on the cells alone, not on the order in which they changed. Only region_graph_new
 * allocates. */
#ifndef GAME_REGION_GRAPH_H
#define GAME_REGION_GRAPH_H

#include "game/bits.h"
#include "raycast.h"

enum {
    BLOCK_SIDE = 32,
    BLOCK_CELLS = BLOCK_SIDE * BLOCK_SIDE,
    /* On each side of a block, at most every other cell starts a run. */
    BLOCK_PORTALS_MAX = FACE_COUNT * BLOCK_SIDE / 2,
};

/* A label numbers a region within its block. At most 62 regions touch a block's 124 border cells.
 * All that do not touch it have no portals, and share LABEL_ENCLOSED. */
enum { LABEL_IMPASSABLE, LABEL_ENCLOSED, LABEL_FIRST_BORDER, LABEL_COUNT = 64 };

typedef struct {
    uint8_t face;       /* Face: the side of the block */
    uint8_t first, end; /* offsets along that side, from the north or west */
    uint8_t neighbour_label;
} Portal;

typedef struct {
    uint32_t version; /* incremented whenever the block's labels or portals are rebuilt */
    uint8_t portal_starts[LABEL_COUNT + 1]; /* by label: index of its first portal */
    Portal portals[BLOCK_PORTALS_MAX];
} BlockPortals;

typedef struct {
    uint32_t rows[BLOCK_SIDE]; /* bit x is set if cell x of the row is passable */
    uint8_t labels[BLOCK_CELLS];
} BlockCells;

/* A region's id is block index * LABEL_COUNT + label. */
typedef struct {
    int32_t width, height; /* in cells */
    int32_t blocks_per_row, block_count;
    const uint8_t *ways; /* borrowed: cells that have the single bit `mask` set are passable */
    uint8_t mask;
    BlockCells *cells;
    BlockPortals *portals;
    Bits dirty_blocks;
    bool is_dirty;
} RegionGraph;

/* Every cell is impassable until it is invalidated and the graph is updated. */
[[nodiscard]] RegionGraph region_graph_new(int32_t width, int32_t height, const uint8_t *ways,
                                           uint8_t mask);
void region_graph_free(RegionGraph *graph);

/* Call after `ways` changes at `cell`, which is in the map. */
void region_graph_invalidate_cell(RegionGraph *graph, Cell cell);
void region_graph_invalidate_all(RegionGraph *graph);

/* Rebuilds the invalidated blocks. Returns whether any cell's passability changed. */
bool region_graph_update(RegionGraph *graph);

/* The region on the other side of one of the portals of `block`. */
static inline int32_t region_graph_get_neighbour(const RegionGraph *graph, int32_t block,
                                                 Portal portal) {
    const int32_t offsets[FACE_COUNT] = {[FACE_NORTH] = -graph->blocks_per_row,
                                         [FACE_EAST] = 1,
                                         [FACE_SOUTH] = graph->blocks_per_row,
                                         [FACE_WEST] = -1};
    return (block + offsets[portal.face]) * LABEL_COUNT + portal.neighbour_label;
}

/* `cell` is in the map. */
static inline int32_t region_graph_get_block(const RegionGraph *graph, Cell cell) {
    return cell.y / BLOCK_SIDE * graph->blocks_per_row + cell.x / BLOCK_SIDE;
}

/* The index of a cell of the map within its block. */
static inline int32_t block_get_cell_index(Cell cell) {
    return cell.y % BLOCK_SIDE * BLOCK_SIDE + cell.x % BLOCK_SIDE;
}

/* The index within a block of the cell at `offset` along one side. */
static inline int32_t block_get_border_index(Face face, int32_t offset) {
    const int32_t across = face == FACE_EAST || face == FACE_SOUTH ? BLOCK_SIDE - 1 : 0;
    return face == FACE_EAST || face == FACE_WEST ? offset * BLOCK_SIDE + across
                                                  : across * BLOCK_SIDE + offset;
}

constexpr int32_t NO_REGION = -1;

/* NO_REGION if `cell` is impassable or outside the map. */
static inline int32_t region_graph_get_region(const RegionGraph *graph, Cell cell) {
    if ((uint32_t)cell.x >= (uint32_t)graph->width || (uint32_t)cell.y >= (uint32_t)graph->height) {
        return NO_REGION;
    }
    const int32_t block = region_graph_get_block(graph, cell);
    const int32_t label = graph->cells[block].labels[block_get_cell_index(cell)];
    return label == LABEL_IMPASSABLE ? NO_REGION : block * LABEL_COUNT + label;
}

#endif
