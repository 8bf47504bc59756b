/* Memory for the tiles of a lightmap that recent frames have used. */
#ifndef RENDER_TILE_CACHE_H
#define RENDER_TILE_CACHE_H

#include "render/canvas.h"
#include "world/picture.h"

enum { DIRTY_RECTS_MAX = 8 };

typedef struct {
    int32_t tile;
    uint32_t frame;  /* in which it was last used */
    bool has_backup; /* whether `backups` holds its samples without the moving lights */
    bool is_baked;   /* false if all its samples are out of date */
    uint32_t dirty_count;
    Rect dirty[DIRTY_RECTS_MAX]; /* the areas whose samples are out of date */
} TileSlot;

typedef struct {
    int32_t slot_size; /* in samples */
    uint32_t slot_count, capacity;
    uint32_t next_victim; /* the slot at which the search for one to reuse starts */
    TileSlot *slots;
    Rgb *samples, *backups; /* slot after slot */
    uint32_t *slot_numbers; /* by tile: the index of its slot plus 1, or 0 */
    int32_t *offsets;       /* by tile: of its samples. Without a slot, of some other tile's */
} TileCache;

[[nodiscard]] TileCache tile_cache_new(int32_t tile_count, int32_t slot_size);
void tile_cache_free(TileCache *cache);

/* nullptr if `tile` has no slot. */
static inline TileSlot *tile_cache_find(const TileCache *cache, int32_t tile) {
    return cache->slot_numbers[tile] > 0 ? &cache->slots[cache->slot_numbers[tile] - 1] : nullptr;
}

/* Gives `tile` a slot with undefined samples. A full cache reuses a slot that neither `frame` nor
 * the one before has used. If there is none it grows, which moves the slots and the samples. */
[[nodiscard]] TileSlot *tile_cache_add(TileCache *cache, int32_t tile, uint32_t frame);

#endif
