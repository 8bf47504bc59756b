#include "formats/tiled_props.h"

#include "formats/tiled_entry.h"
#include "world/limits.h"

#include <string.h>

/* This many connected transparent tiles are a wall with its own art, and not a group of props. */
static constexpr guint MIN_WALL_CELL_COUNT = 8;

typedef enum : uint8_t {
    OCCUPANCY_EMPTY, /* after the exterior's fill: enclosed */
    OCCUPANCY_EXTERIOR,
    OCCUPANCY_OPAQUE,
    OCCUPANCY_TRANSPARENT, /* not visited yet */
    OCCUPANCY_PROP,
    OCCUPANCY_TRANSPARENT_WALL,
} Occupancy;

/* The map with a margin of two cells: an empty ring through which the exterior is connected, inside
 * an exterior ring that ends every fill. */
typedef struct {
    Occupancy *cells;
    int32_t stride, row_count;
    bool has_opaque_walls;
} OccupancyGrid;

static constexpr int32_t GRID_MARGIN = 2;

/* The first four neighbours share a side with the cell, and the rest a corner. */
static constexpr int32_t SIDE_COUNT = 4;
static constexpr int32_t NEIGHBOUR_COUNT = 8;

static int32_t get_cell_index(const OccupancyGrid *grid, Cell cell) {
    return (cell.y + GRID_MARGIN) * grid->stride + cell.x + GRID_MARGIN;
}

static int32_t get_neighbour_index(const OccupancyGrid *grid, int32_t index, int32_t neighbour) {
    static const Cell offsets[NEIGHBOUR_COUNT] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                                  {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    return index + offsets[neighbour].y * grid->stride + offsets[neighbour].x;
}

static bool has_neighbour(const OccupancyGrid *grid, int32_t index, int32_t neighbour_count,
                          Occupancy occupancy) {
    for (int32_t i = 0; i < neighbour_count; i++) {
        if (grid->cells[get_neighbour_index(grid, index, i)] == occupancy) {
            return true;
        }
    }
    return false;
}

/* Sets the cells that are connected to `start_index` and equal to it, and lists them in `indices`.
 */
static void fill_region(OccupancyGrid *grid, int32_t start_index, int32_t neighbour_count,
                        Occupancy replacement, GArray *indices) {
    const Occupancy original = grid->cells[start_index];
    grid->cells[start_index] = replacement;
    g_array_append_val(g_array_set_size(indices, 0), start_index);
    for (guint i = 0; i < indices->len; i++) {
        for (int32_t neighbour = 0; neighbour < neighbour_count; neighbour++) {
            const int32_t index =
                get_neighbour_index(grid, g_array_index(indices, int32_t, i), neighbour);
            if (grid->cells[index] == original) {
                grid->cells[index] = replacement;
                g_array_append_val(indices, index);
            }
        }
    }
}

static TiledEntry *get_entry(const TiledLayer *layer, uint32_t gid) {
    return g_hash_table_lookup(layer->entries, GUINT_TO_POINTER(gid));
}

static bool is_blocking_role(Role role) {
    return role == ROLE_COLLISION || role == ROLE_SECRET || role == ROLE_WALL ||
           role == ROLE_DOOR || role == ROLE_PANE;
}

static Occupancy get_tile_occupancy(const TiledLayer *layer, uint32_t gid) {
    if (!layer->entries) {
        return is_blocking_role(layer->meaning.role) ? OCCUPANCY_OPAQUE : OCCUPANCY_EMPTY;
    }
    const TiledEntry *entry = get_entry(layer, gid);
    if (entry->entry.build <= BUILD_FLOOR || entry->coverage == COVERAGE_BLANK) {
        return OCCUPANCY_EMPTY;
    }
    return entry->is_prop ? OCCUPANCY_TRANSPARENT : OCCUPANCY_OPAQUE;
}

static OccupancyGrid create_occupancy_grid(const TiledLayout *layout) {
    OccupancyGrid grid = {.stride = (int32_t)layout->width + 2 * GRID_MARGIN,
                          .row_count = (int32_t)layout->height + 2 * GRID_MARGIN};
    const size_t cell_count = (size_t)grid.stride * (size_t)grid.row_count;
    grid.cells = memset(g_malloc(cell_count), OCCUPANCY_EXTERIOR, cell_count);
    for (int32_t y = 1; y < grid.row_count - 1; y++) {
        memset(grid.cells + y * grid.stride + 1, OCCUPANCY_EMPTY, (size_t)grid.stride - 2);
    }
    for (guint i = 0; i < layout->layers->len; i++) {
        const TiledLayer *layer = tiled_layer_at(layout, i);
        for (TileIterator tile = tiled_iterate_tiles(layout, layer); tiled_next_tile(&tile);) {
            const Occupancy occupancy = get_tile_occupancy(layer, tile.gid);
            Occupancy *cell = &grid.cells[get_cell_index(&grid, tile.cell)];
            *cell = occupancy == OCCUPANCY_EMPTY || *cell == OCCUPANCY_OPAQUE ? *cell : occupancy;
            grid.has_opaque_walls |= occupancy == OCCUPANCY_OPAQUE;
        }
    }
    return grid;
}

/* `indices` are connected transparent cells. Those that keep an enclosed cell from the exterior are
 * walls. So is all of a large group that does so, or that is all the map has for walls. */
static void classify_region(OccupancyGrid *grid, const GArray *indices) {
    bool touches_exterior = false;
    bool touches_interior = false;
    for (guint i = 0; i < indices->len; i++) {
        const int32_t index = g_array_index(indices, int32_t, i);
        touches_exterior |= has_neighbour(grid, index, SIDE_COUNT, OCCUPANCY_EXTERIOR);
        touches_interior |= has_neighbour(grid, index, NEIGHBOUR_COUNT, OCCUPANCY_EMPTY);
    }
    const bool is_boundary = touches_exterior && touches_interior;
    const bool is_all_wall =
        indices->len >= MIN_WALL_CELL_COUNT && (is_boundary || !grid->has_opaque_walls);
    for (guint i = 0; i < indices->len; i++) {
        const int32_t index = g_array_index(indices, int32_t, i);
        if (is_all_wall ||
            (is_boundary && has_neighbour(grid, index, SIDE_COUNT, OCCUPANCY_EXTERIOR))) {
            grid->cells[index] = OCCUPANCY_TRANSPARENT_WALL;
        }
    }
}

/* Clears `is_prop` for each tile that is needed as a wall in any of its layer's cells. */
static void keep_transparent_walls(const TiledLayout *layout) {
    OccupancyGrid grid = create_occupancy_grid(layout);
    g_autoptr(GArray) indices = g_array_new(false, false, sizeof(int32_t));
    fill_region(&grid, grid.stride + 1, SIDE_COUNT, OCCUPANCY_EXTERIOR, indices);
    for (int32_t index = 0; index < grid.stride * grid.row_count; index++) {
        if (grid.cells[index] == OCCUPANCY_TRANSPARENT) {
            fill_region(&grid, index, NEIGHBOUR_COUNT, OCCUPANCY_PROP, indices);
            classify_region(&grid, indices);
        }
    }
    for (guint i = 0; i < layout->layers->len; i++) {
        const TiledLayer *layer = tiled_layer_at(layout, i);
        for (TileIterator tile = tiled_iterate_tiles(layout, layer);
             layer->has_props && tiled_next_tile(&tile);) {
            Occupancy *cell = &grid.cells[get_cell_index(&grid, tile.cell)];
            if (*cell == OCCUPANCY_TRANSPARENT_WALL &&
                get_tile_occupancy(layer, tile.gid) != OCCUPANCY_EMPTY) {
                get_entry(layer, tile.gid)->is_prop = false;
                *cell = OCCUPANCY_OPAQUE; /* a tile on a higher layer is not needed here */
            }
        }
    }
    g_free(grid.cells);
}

static bool has_opaque_wall_entry(const TiledLayer *layer) {
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, layer->entries);
    for (void *value; g_hash_table_iter_next(&iterator, nullptr, &value);) {
        const TiledEntry *entry = value;
        if (entry->entry.build == BUILD_WALL && entry->coverage == COVERAGE_OPAQUE) {
            return true;
        }
    }
    return false;
}

/* Sets `is_prop` from the images alone. A tile with a corner drawn continues its neighbours: it is
 * the edge of a floor, or a piece of wall if `is_main_wall_layer`. */
static void mark_candidates(TiledLayer *layer, bool is_main_wall_layer) {
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, layer->entries);
    for (void *value; g_hash_table_iter_next(&iterator, nullptr, &value);) {
        TiledEntry *entry = value;
        const bool may_be_partial = entry->entry.build == BUILD_WALL && !is_main_wall_layer;
        entry->is_prop = entry->coverage >= (may_be_partial ? COVERAGE_PARTIAL : COVERAGE_ISOLATED);
        layer->has_props |= entry->is_prop;
    }
}

static void clear_prop_flag(void *, void *entry, void *) {
    ((TiledEntry *)entry)->is_prop = false;
}

/* Props that fill most of the map, or exceed `sprite_budget`, are really the layer's texture. */
static void confirm_props(const TiledLayout *layout, TiledLayer *layer, int64_t *sprite_budget) {
    int64_t sprite_count = 0;
    bool has_other_tiles = false;
    for (TileIterator tile = tiled_iterate_tiles(layout, layer); tiled_next_tile(&tile);) {
        const TiledEntry *entry = get_entry(layer, tile.gid);
        sprite_count += entry->is_prop && entry->coverage != COVERAGE_BLANK;
        has_other_tiles |= !entry->is_prop;
    }
    if (sprite_count * 2 > layout->width * layout->height || sprite_count > *sprite_budget) {
        g_hash_table_foreach(layer->entries, clear_prop_flag, nullptr);
        layer->has_props = false;
    } else {
        *sprite_budget -= sprite_count;
        layer->has_only_props = !has_other_tiles;
    }
}

void tiled_detect_props(const TiledLayout *layout) {
    bool has_candidates = false;
    bool has_wall_layer = false;
    for (guint i = 0; i < layout->layers->len; i++) {
        TiledLayer *layer = tiled_layer_at(layout, i);
        layer->has_props = layer->has_only_props = false;
        if (layer->entries) {
            const bool is_main_wall_layer = !has_wall_layer && has_opaque_wall_entry(layer);
            has_wall_layer |= is_main_wall_layer;
            mark_candidates(layer, is_main_wall_layer);
            has_candidates |= layer->has_props;
        } else {
            has_wall_layer |= layer->meaning.role == ROLE_WALL;
        }
    }
    if (has_candidates) {
        keep_transparent_walls(layout);
    }
    /* The other half of the limit is left for the things that the map names. */
    int64_t sprite_budget = LIMIT_THINGS / 2;
    for (guint i = 0; i < layout->layers->len; i++) {
        if (tiled_layer_at(layout, i)->has_props) {
            confirm_props(layout, tiled_layer_at(layout, i), &sprite_budget);
        }
    }
}
