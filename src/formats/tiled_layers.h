/* A Tiled map's layers, taken out of their groups and decoded. */
#ifndef FORMATS_TILED_LAYERS_H
#define FORMATS_TILED_LAYERS_H

#include "formats/tiled_cells.h"
#include "formats/tiled_files.h"
#include "formats/tiled_names.h"

/* A rectangle of tiles. A layer of a finite map has one. */
typedef struct {
    int32_t x, y, width, height;
    uint32_t *gids; /* row by row; 0 where there is no tile */
} TiledChunk;

typedef struct {
    const json_t *node;
    const char *name;
    /* These three take the groups around it into account. */
    Meaning meaning;
    bool is_visible;
    Vec2 offset; /* in pixels */

    GArray *chunks;  /* of TiledChunk; NULL for a layer of objects */
    uint32_t origin; /* for the builder, once it knows the layer */

    GHashTable *entries; /* TiledEntry by gid; nullptr until the layer's first tile is resolved */
    bool has_props, has_only_props; /* see tiled_props.h */
} TiledLayer;

typedef struct {
    GArray *layers; /* of TiledLayer, from the bottom up */
    Vec2 tile_size; /* in pixels */
    /* The map's cells, by Tiled's coordinates: for an infinite map, the box around its tiles. */
    Cell corner;
    int64_t width, height;
} TiledLayout;

/* False, after a report, if the map is not orthogonal, is past a limit or has a damaged layer.
 * Either way, release the layout. */
bool tiled_layout_read(TiledLayout *layout, TiledFiles *files);
void tiled_layout_release(TiledLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TiledLayout, tiled_layout_release)

static inline TiledLayer *tiled_layer_at(const TiledLayout *layout, guint index) {
    return &g_array_index(layout->layers, TiledLayer, index);
}

/* Visits a layer's tiles within the map, in the order of the file. */
typedef struct {
    uint32_t gid; /* of the current tile; never empty */
    Cell cell;    /* of the current tile, from the map's top left */

    const TiledLayout *layout;
    const GArray *chunks;
    guint next_chunk_index;
    const uint32_t *next_gid, *end_gid;
    int32_t left, right; /* the first and last columns of the current chunk */
} TileIterator;

static inline TileIterator tiled_iterate_tiles(const TiledLayout *layout, const TiledLayer *layer) {
    return (TileIterator){.layout = layout, .chunks = layer->chunks};
}

/* Advances to the next tile, or to the first. Returns false after the last. */
static inline bool tiled_next_tile(TileIterator *iterator) {
    const TiledLayout *layout = iterator->layout;
    Cell *cell = &iterator->cell;
    for (;;) {
        while (iterator->next_gid != iterator->end_gid) {
            iterator->gid = *iterator->next_gid++;
            *cell = cell->x == iterator->right ? (Cell){iterator->left, cell->y + 1}
                                               : (Cell){cell->x + 1, cell->y};
            if ((iterator->gid & GID_TILE) && (uint32_t)cell->x < layout->width &&
                (uint32_t)cell->y < layout->height) {
                return true;
            }
        }
        if (!iterator->chunks || iterator->next_chunk_index == iterator->chunks->len) {
            return false;
        }
        const TiledChunk *chunk =
            &g_array_index(iterator->chunks, TiledChunk, iterator->next_chunk_index++);
        iterator->next_gid = chunk->gids;
        iterator->end_gid = chunk->gids + chunk->width * chunk->height;
        iterator->left = chunk->x - layout->corner.x;
        iterator->right = iterator->left + chunk->width - 1;
        *cell = (Cell){iterator->left - 1, chunk->y - layout->corner.y};
    }
}

#endif
