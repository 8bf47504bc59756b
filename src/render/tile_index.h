/* A map's samples cut into square tiles, and lists of the items that overlap each tile. */
#ifndef RENDER_TILE_INDEX_H
#define RENDER_TILE_INDEX_H

#include "render/canvas.h"

#include <glib.h>

/* A tile also holds the first column and row of the next ones, so that any two by two samples lie
 * in one tile. */
typedef struct {
    Rect samples; /* the whole map */
    int32_t side_log2;
    int32_t per_row, count;
} Tiling;

[[nodiscard]] Tiling tiling_make(int32_t width, int32_t height, int32_t side_log2);

/* The samples that `tile` holds. */
[[nodiscard]] Rect tiling_get_area(const Tiling *tiling, int32_t tile);

/* An iterator over a rectangle of tiles. */
typedef struct {
    int32_t per_row;
    Cell low, high, next;
} TileRange;

/* The tiles that hold any sample of `area`, once that is clamped to the map. */
static inline TileRange tiling_find_tiles(const Tiling *tiling, Rect area) {
    const Cell last = {tiling->samples.width - 1, tiling->samples.height - 1};
    const Cell low = {CLAMP(area.x - 1, 0, last.x) >> tiling->side_log2,
                      CLAMP(area.y - 1, 0, last.y) >> tiling->side_log2};
    const Cell high = {CLAMP(area.x + area.width - 1, 0, last.x) >> tiling->side_log2,
                       CLAMP(area.y + area.height - 1, 0, last.y) >> tiling->side_log2};
    return (TileRange){tiling->per_row, low, high, low};
}

/* Sets `tile` to the next one. Returns false after the last. */
static inline bool tile_range_next(TileRange *range, int32_t *tile) {
    if (range->next.x > range->high.x) {
        range->next = (Cell){range->low.x, range->next.y + 1};
    }
    *tile = range->next.y * range->per_row + range->next.x++;
    return range->next.y <= range->high.y;
}

typedef struct {
    int32_t tile, item;
    guint next; /* as in `heads` */
} TileEntry;

typedef struct {
    guint *heads;    /* by tile: the index of its first entry plus 1, or 0 */
    GArray *entries; /* of TileEntry */
} TileIndex;

/* Reserves memory for `entry_count` entries. */
[[nodiscard]] TileIndex tile_index_new(const Tiling *tiling, guint entry_count);
void tile_index_free(TileIndex *index);
void tile_index_clear(TileIndex *index);

/* Puts `item` first in the list of each tile that holds any of `area`. */
void tile_index_prepend(TileIndex *index, const Tiling *tiling, Rect area, int32_t item);

/* Sets `item` to the next in a list. Start `cursor` as heads[tile]. Returns false after the last.
 */
static inline bool tile_index_next(const TileIndex *index, guint *cursor, int32_t *item) {
    if (*cursor == 0) {
        return false;
    }
    const TileEntry *entry = &g_array_index(index->entries, TileEntry, *cursor - 1);
    *item = entry->item;
    *cursor = entry->next;
    return true;
}

#endif
