#include "formats/tiled_guess.h"

#include "formats/tiled_cells.h"

static bool has_role(const TiledLayout *layout, Role role) {
    for (guint i = 0; i < layout->layers->len; i++) {
        if (tiled_layer_at(layout, i)->meaning.role == role) {
            return true;
        }
    }
    return false;
}

static int64_t count_tiles(const TiledLayer *layer) {
    int64_t count = 0;
    for (guint c = 0; c < layer->chunks->len; c++) {
        const TiledChunk *chunk = &g_array_index(layer->chunks, TiledChunk, c);
        for (int32_t i = 0; i < chunk->width * chunk->height; i++) {
            count += (chunk->gids[i] & GID_TILE) != 0;
        }
    }
    return count;
}

bool tiled_is_layer_full(const TiledLayout *layout, const TiledLayer *layer) {
    return count_tiles(layer) >= layout->width * layout->height;
}

void tiled_guess_roles(const TiledLayout *layout) {
    const bool has_collision = has_role(layout, ROLE_COLLISION);
    const bool has_walls = has_role(layout, ROLE_WALL);
    bool is_bottom = !has_role(layout, ROLE_FLOOR);
    for (guint i = 0; i < layout->layers->len; i++) {
        TiledLayer *layer = tiled_layer_at(layout, i);
        if (layer->chunks && layer->is_visible && layer->meaning.role == ROLE_NONE) {
            const bool is_floor =
                has_collision || (is_bottom && (has_walls || tiled_is_layer_full(layout, layer)));
            layer->meaning = (Meaning){.role = is_floor ? ROLE_FLOOR : ROLE_WALL, .is_guess = true};
        }
        is_bottom &= !layer->chunks;
    }
}

GHashTable *tiled_guess_rim(const TiledLayout *layout) {
    const TiledLayer *only = NULL;
    for (guint i = 0; i < layout->layers->len; i++) {
        const TiledLayer *layer = tiled_layer_at(layout, i);
        if (!layer->chunks || layer->has_only_props) {
            continue;
        }
        if (only) {
            return NULL;
        }
        only = layer;
    }
    if (!only || only->chunks->len != 1 || !tiled_is_layer_full(layout, only) ||
        (!only->meaning.is_guess && only->meaning.role != ROLE_WALL)) {
        return NULL;
    }
    const TiledChunk *chunk = &g_array_index(only->chunks, TiledChunk, 0);
    const int32_t cells = chunk->width * chunk->height;
    g_autoptr(GHashTable) rim = g_hash_table_new(NULL, NULL);
    for (int32_t i = 0; i < cells; i++) {
        const Cell cell = {i % chunk->width, i / chunk->width};
        if (cell.x == 0 || cell.y == 0 || cell.x == chunk->width - 1 ||
            cell.y == chunk->height - 1) {
            g_hash_table_add(rim, GUINT_TO_POINTER(chunk->gids[i] & GID_TILE));
        }
    }
    int32_t others = 0;
    for (int32_t i = 0; i < cells; i++) {
        others += !g_hash_table_contains(rim, GUINT_TO_POINTER(chunk->gids[i] & GID_TILE));
    }
    return others * 2 > (chunk->width - 2) * (chunk->height - 2) ? g_steal_pointer(&rim) : NULL;
}
