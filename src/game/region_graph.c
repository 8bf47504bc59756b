#include "game/region_graph.h"

#include "world/fixed.h"

#include <string.h>

RegionGraph region_graph_new(int32_t width, int32_t height, const uint8_t *ways, uint8_t mask) {
    const int32_t blocks_per_row = (width + BLOCK_SIDE - 1) / BLOCK_SIDE;
    const int32_t block_count = blocks_per_row * ((height + BLOCK_SIDE - 1) / BLOCK_SIDE);
    return (RegionGraph){.width = width,
                         .height = height,
                         .blocks_per_row = blocks_per_row,
                         .block_count = block_count,
                         .ways = ways,
                         .mask = mask,
                         .cells = g_new0(BlockCells, (size_t)block_count),
                         .portals = g_new0(BlockPortals, (size_t)block_count),
                         .dirty_blocks = bits_new(block_count)};
}

void region_graph_free(RegionGraph *graph) {
    g_free(graph->cells);
    g_free(graph->portals);
    g_free(graph->dirty_blocks.words);
}

void region_graph_invalidate_cell(RegionGraph *graph, Cell cell) {
    bits_add(&graph->dirty_blocks, region_graph_get_block(graph, cell));
    graph->is_dirty = true;
}

void region_graph_invalidate_all(RegionGraph *graph) {
    for (int32_t block = 0; block < graph->block_count; block++) {
        bits_add(&graph->dirty_blocks, block);
    }
    graph->is_dirty = true;
}

/* ---- Labels ---- */

/* Bit i of the result is set if ways[i] has the bit `mask`, for i below `count`. */
static uint32_t pack_row(const uint8_t *ways, int32_t count, uint8_t mask) {
    constexpr uint64_t low_bits = 0x0101010101010101;
    constexpr uint64_t gather_to_top_byte = 0x0102040810204080;
    uint32_t row = 0;
    int32_t x = 0;
    for (uint64_t bytes = 0; x + 8 <= count; x += 8) {
        memcpy(&bytes, ways + x, sizeof bytes);
        const uint64_t flags = GUINT64_FROM_LE(bytes) >> __builtin_ctz(mask) & low_bits;
        row |= (uint32_t)(flags * gather_to_top_byte >> 56) << x;
    }
    for (; x < count; x++) {
        row |= (uint32_t)((ways[x] & mask) != 0) << x;
    }
    return row;
}

/* Returns whether any row changed. */
static bool read_rows(RegionGraph *graph, int32_t block) {
    const Cell corner = {block % graph->blocks_per_row * BLOCK_SIDE,
                         block / graph->blocks_per_row * BLOCK_SIDE};
    uint32_t *rows = graph->cells[block].rows;
    bool has_changed = false;
    for (int32_t y = 0; y < MIN(BLOCK_SIDE, graph->height - corner.y); y++) {
        const uint32_t row = pack_row(graph->ways + (corner.y + y) * graph->width + corner.x,
                                      MIN(BLOCK_SIDE, graph->width - corner.x), graph->mask);
        has_changed |= row != rows[y];
        rows[y] = row;
    }
    return has_changed;
}

static void set_labels(BlockCells *cells, int32_t y, uint32_t columns, int32_t label) {
    while (columns != 0) {
        const int32_t first = __builtin_ctz(columns);
        const uint32_t rest = columns & (columns + (1U << first));
        memset(cells->labels + y * BLOCK_SIDE + first, label,
               (size_t)(BLOCK_SIDE - __builtin_clz(columns ^ rest) - first));
        columns = rest;
    }
}

/* The whole runs of set bits in `row` that hold a bit of `seeds`, which is a subset of `row`. */
static uint32_t expand_to_runs(uint32_t row, uint32_t seeds) {
    uint32_t runs = seeds | (row & ~(row + seeds));
    for (int32_t shift = 1; shift < BLOCK_SIDE; shift *= 2) {
        runs |= row & runs >> shift;
        row &= row >> shift;
    }
    return runs;
}

/* A scanline flood fill from the cells `seeds` of row `y`. It clears them in `unlabelled`. */
static void fill_region(BlockCells *cells, uint32_t unlabelled[BLOCK_SIDE], int32_t y,
                        uint32_t seeds, int32_t label) {
    uint32_t pending[BLOCK_SIDE] = {};
    pending[y] = seeds;
    for (uint32_t pending_rows = 1U << y; pending_rows != 0;) {
        y = __builtin_ctz(pending_rows);
        pending_rows &= pending_rows - 1;
        const uint32_t runs = expand_to_runs(unlabelled[y], pending[y] & unlabelled[y]);
        unlabelled[y] &= ~runs;
        set_labels(cells, y, runs, label);
        for (int32_t next = y - 1; next <= y + 1; next += 2) {
            if (next >= 0 && next < BLOCK_SIDE && (unlabelled[next] & runs) != 0) {
                pending[next] |= runs;
                pending_rows |= 1U << next;
            }
        }
    }
}

static void label_regions(BlockCells *cells) {
    constexpr uint32_t side_columns = 1U | 1U << (BLOCK_SIDE - 1);
    uint32_t unlabelled[BLOCK_SIDE];
    memcpy(unlabelled, cells->rows, sizeof unlabelled);
    memset(cells->labels, LABEL_IMPASSABLE, sizeof cells->labels);
    int32_t label = LABEL_FIRST_BORDER;
    for (int32_t y = 0; y < BLOCK_SIDE; y++) {
        const uint32_t border = y == 0 || y == BLOCK_SIDE - 1 ? UINT32_MAX : side_columns;
        while ((unlabelled[y] & border) != 0) {
            fill_region(cells, unlabelled, y, 1U << __builtin_ctz(unlabelled[y] & border), label++);
        }
    }
    for (int32_t y = 0; y < BLOCK_SIDE; y++) {
        set_labels(cells, y, unlabelled[y], LABEL_ENCLOSED);
    }
}

/* ---- Portals ---- */

static constexpr int32_t NO_BLOCK = -1;

static int32_t get_adjacent_block(const RegionGraph *graph, int32_t block, Face face) {
    const int32_t per_row = graph->blocks_per_row;
    const Cell next = cell_beside((Cell){block % per_row, block / per_row}, face);
    const int32_t index = next.y * per_row + next.x;
    return next.x >= 0 && next.x < per_row && index >= 0 && index < graph->block_count ? index
                                                                                       : NO_BLOCK;
}

/* Lists the portals of `block` side by side, and returns their count. */
static int32_t find_portals(const RegionGraph *graph, int32_t block, Portal *portals) {
    const uint8_t *labels = graph->cells[block].labels;
    int32_t count = 0;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const int32_t adjacent = get_adjacent_block(graph, block, face);
        const Face opposite = face_get_opposite(face);
        bool is_in_run = false;
        for (uint8_t offset = 0; offset < BLOCK_SIDE && adjacent != NO_BLOCK; offset++) {
            const uint8_t neighbour_label =
                graph->cells[adjacent].labels[block_get_border_index(opposite, offset)];
            const bool is_open = neighbour_label != LABEL_IMPASSABLE &&
                                 labels[block_get_border_index(face, offset)] != LABEL_IMPASSABLE;
            if (is_open && !is_in_run) {
                portals[count++] = (Portal){(uint8_t)face, offset, offset, neighbour_label};
            }
            if (is_open) {
                portals[count - 1].end++;
            }
            is_in_run = is_open;
        }
    }
    return count;
}

/* Stores the portals of `block`, with a counting sort by label. */
static void rebuild_portals(RegionGraph *graph, int32_t block) {
    Portal found[BLOCK_PORTALS_MAX];
    uint8_t labels[BLOCK_PORTALS_MAX];
    const int32_t count = find_portals(graph, block, found);
    BlockPortals *stored = &graph->portals[block];
    uint8_t *starts = stored->portal_starts;
    memset(starts, 0, sizeof stored->portal_starts);
    for (int32_t i = 0; i < count; i++) {
        labels[i] =
            graph->cells[block].labels[block_get_border_index(found[i].face, found[i].first)];
        starts[labels[i]]++;
    }
    for (int32_t label = 1; label <= LABEL_COUNT; label++) {
        starts[label] += starts[label - 1];
    }
    for (int32_t i = 0; i < count; i++) {
        stored->portals[--starts[labels[i]]] = found[i];
    }
    stored->version++;
}

static bool is_dirty_block(const RegionGraph *graph, int32_t block) {
    return graph->dirty_blocks.words[block / BITS_PER_WORD] >> block % BITS_PER_WORD & 1;
}

bool region_graph_update(RegionGraph *graph) {
    if (!graph->is_dirty) {
        return false;
    }
    Bits *dirty = &graph->dirty_blocks;
    bool has_changed = false;
    for (int32_t block = -1; (block = bits_next(dirty, block)) >= 0;) {
        if (read_rows(graph, block)) {
            label_regions(&graph->cells[block]);
            has_changed = true;
        } else {
            bits_remove(dirty, block);
        }
    }
    /* Portals hold the labels of adjacent blocks, so all labels must be final first. */
    for (int32_t block = -1; (block = bits_next(dirty, block)) >= 0;) {
        rebuild_portals(graph, block);
        for (Face face = 0; face < FACE_COUNT; face++) {
            const int32_t adjacent = get_adjacent_block(graph, block, face);
            if (adjacent != NO_BLOCK && !is_dirty_block(graph, adjacent)) {
                rebuild_portals(graph, adjacent);
            }
        }
    }
    memset(dirty->words, 0, (size_t)dirty->word_count * sizeof *dirty->words);
    graph->is_dirty = false;
    return has_changed;
}
