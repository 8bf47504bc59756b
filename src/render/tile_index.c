#include "render/tile_index.h"

Tiling tiling_make(int32_t width, int32_t height, int32_t side_log2) {
    const int32_t per_row = ((width - 1) >> side_log2) + 1;
    return (Tiling){.samples = {0, 0, width, height},
                    .side_log2 = side_log2,
                    .per_row = per_row,
                    .count = per_row * (((height - 1) >> side_log2) + 1)};
}

Rect tiling_get_area(const Tiling *tiling, int32_t tile) {
    const int32_t side = 1 << tiling->side_log2;
    return rect_intersection(
        (Rect){tile % tiling->per_row * side, tile / tiling->per_row * side, side + 1, side + 1},
        tiling->samples);
}

TileIndex tile_index_new(const Tiling *tiling, guint entry_count) {
    return (TileIndex){g_new0(guint, (size_t)tiling->count),
                       g_array_sized_new(FALSE, FALSE, sizeof(TileEntry), entry_count)};
}

void tile_index_free(TileIndex *index) {
    g_free(index->heads);
    g_array_unref(index->entries);
}

void tile_index_clear(TileIndex *index) {
    for (guint i = 0; i < index->entries->len; i++) {
        index->heads[g_array_index(index->entries, TileEntry, i).tile] = 0;
    }
    g_array_set_size(index->entries, 0);
}

void tile_index_prepend(TileIndex *index, const Tiling *tiling, Rect area, int32_t item) {
    TileRange range = tiling_find_tiles(tiling, area);
    for (int32_t tile = 0; tile_range_next(&range, &tile);) {
        const TileEntry entry = {tile, item, index->heads[tile]};
        g_array_append_val(index->entries, entry);
        index->heads[tile] = index->entries->len;
    }
}
