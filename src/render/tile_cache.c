#include "render/tile_cache.h"

#include <glib.h>

/* In slots: a few times what a view over open ground uses. Untouched pages cost nothing. */
static constexpr int32_t CAPACITY_STEP = 8192;

static void reserve_slots(TileCache *cache, uint32_t capacity) {
    const size_t sample_count = (size_t)capacity * (size_t)cache->slot_size;
    cache->capacity = capacity;
    cache->slots = g_renew(TileSlot, cache->slots, capacity);
    cache->samples = g_renew(Rgb, cache->samples, sample_count);
    cache->backups = g_renew(Rgb, cache->backups, sample_count);
}

TileCache tile_cache_new(int32_t tile_count, int32_t slot_size) {
    TileCache cache = {.slot_size = slot_size,
                       .slot_numbers = g_new0(uint32_t, (size_t)tile_count),
                       .offsets = g_new0(int32_t, (size_t)tile_count)};
    reserve_slots(&cache, (uint32_t)MIN(tile_count, CAPACITY_STEP));
    return cache;
}

void tile_cache_free(TileCache *cache) {
    g_free(cache->slots);
    g_free(cache->samples);
    g_free(cache->backups);
    g_free(cache->slot_numbers);
    g_free(cache->offsets);
}

static uint32_t take_slot(TileCache *cache, uint32_t frame) {
    if (cache->slot_count == cache->capacity) {
        for (uint32_t i = 0; i < cache->capacity; i++) {
            const uint32_t index = cache->next_victim;
            cache->next_victim = (index + 1) % cache->capacity;
            if (frame - cache->slots[index].frame > 1) {
                cache->slot_numbers[cache->slots[index].tile] = 0;
                return index;
            }
        }
        reserve_slots(cache, cache->capacity + CAPACITY_STEP);
    }
    return cache->slot_count++;
}

TileSlot *tile_cache_add(TileCache *cache, int32_t tile, uint32_t frame) {
    const uint32_t index = take_slot(cache, frame);
    cache->slots[index] = (TileSlot){.tile = tile, .frame = frame};
    cache->slot_numbers[tile] = index + 1;
    cache->offsets[tile] = (int32_t)index * cache->slot_size;
    return &cache->slots[index];
}
