#include "render/lightmap.h"

#include "render/base_light.h"
#include "render/tile_cache.h"
#include "render/tile_index.h"
#include "world/limits.h"

#include <math.h>
#include <string.h>

enum {
    PER_CELL = LIGHT_SAMPLES_PER_CELL,
    SINGLE_TILE_LOG2 = 9,
    RESERVED_MOVING_LIGHTS = 2048,
    RESERVED_MOVING_ENTRIES = 4 * RESERVED_MOVING_LIGHTS, /* one for each tile that one overlaps */
};

/* Lamps in the order in which they are added to a sample, which affects the sum. */
typedef struct {
    GArray *lamps; /* of Lamp */
    TileIndex index;
} LampSet;

/* A cell that a door or pushwall can change. */
typedef struct {
    Cell cell;
    int32_t state; /* its openness when it was last read, or one of the values below */
} DynamicCell;

enum { STATE_WALL = -1, STATE_UNREAD = -2 };

/* Samples that a moving light has changed. */
typedef struct {
    int32_t tile;
    Rect area;
} LitArea;

struct Lightmap {
    Tiling tiling;
    int32_t stride;
    BaseLight base;
    LampSet fixed, moving;
    int32_t widest_reach;  /* of the fixed lamps, in samples */
    GArray *dynamic_cells; /* of DynamicCell */
    TileIndex dynamic_index;
    uint32_t *read_frames; /* by tile: the frame in which its dynamic cells were last read */

    Grid grid;
    uint32_t frame;
    TileCache cache;
    GArray *lit_areas; /* of LitArea */
};

static bool is_empty(Rect rect) {
    return rect.width <= 0 || rect.height <= 0;
}

static Rect expand_rect(Rect rect, int32_t margin) {
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

static Rect get_cell_samples(Cell cell) {
    return (Rect){cell.x * PER_CELL, cell.y * PER_CELL, PER_CELL, PER_CELL};
}

static Vec2 in_samples(Vec2 point) {
    return (Vec2){point.x * PER_CELL, point.y * PER_CELL};
}

/* ---- Lamps and dynamic cells ---- */

static LampSet create_lamp_set(const Tiling *tiling, guint lamp_count, guint entry_count) {
    return (LampSet){g_array_sized_new(FALSE, FALSE, sizeof(Lamp), lamp_count),
                     tile_index_new(tiling, entry_count)};
}

static void free_lamp_set(LampSet *set) {
    g_array_unref(set->lamps);
    tile_index_free(&set->index);
}

/* Puts a lamp before all others in `set`, unless it is outside the map. */
static void prepend_lamp(LampSet *set, const Tiling *tiling, const MapLamp *map_lamp) {
    const Lamp lamp = {in_samples(map_lamp->position),
                       (int32_t)lround(MIN(map_lamp->radius, LIMIT_LAMP_RADIUS) * PER_CELL),
                       map_lamp->colour};
    if (rect_holds(tiling->samples, lamp.position)) {
        tile_index_prepend(&set->index, tiling, lamp_bounds(&lamp), (int32_t)set->lamps->len);
        g_array_append_val(set->lamps, lamp);
    }
}

/* The next lamp in the list of a tile, or nullptr. Start `cursor` as set->index.heads[tile]. */
static const Lamp *get_next_lamp(const LampSet *set, guint *cursor) {
    int32_t item = 0;
    return tile_index_next(&set->index, cursor, &item) ? &g_array_index(set->lamps, Lamp, item)
                                                       : nullptr;
}

static void add_fixed_lamps(Lightmap *lightmap, const Map *map) {
    LampSet *set = &lightmap->fixed;
    for (guint i = map->things->len; i-- > 0;) {
        const MapThing *thing = &g_array_index(map->things, MapThing, i);
        const ThingInfo *info = &thing_info[thing->kind];
        if (info->light_radius > 0 && (info->class == CLASS_PROP || info->class == CLASS_EXIT)) {
            prepend_lamp(set, &lightmap->tiling,
                         &(MapLamp){thing->position, info->light, info->light_radius});
        }
    }
    for (guint i = map->lamps->len; i-- > 0;) {
        prepend_lamp(set, &lightmap->tiling, &g_array_index(map->lamps, MapLamp, i));
    }
    for (guint i = 0; i < set->lamps->len; i++) {
        lightmap->widest_reach =
            MAX(lightmap->widest_reach, g_array_index(set->lamps, Lamp, i).reach);
    }
}

/* The cell is listed in the tile of its second sample, which no other tile repeats. */
static Rect get_indexed_sample(Cell cell) {
    return (Rect){cell.x * PER_CELL + 1, cell.y * PER_CELL + 1, 1, 1};
}

static void add_dynamic_cell(Lightmap *lightmap, Cell cell) {
    const DynamicCell dynamic = {cell, STATE_UNREAD};
    tile_index_prepend(&lightmap->dynamic_index, &lightmap->tiling, get_indexed_sample(cell),
                       (int32_t)lightmap->dynamic_cells->len);
    g_array_append_val(lightmap->dynamic_cells, dynamic);
}

static void add_dynamic_cells(Lightmap *lightmap, const Map *map) {
    for (guint i = 0; i < map->movers->len; i++) {
        const MapMover *mover = &g_array_index(map->movers, MapMover, i);
        add_dynamic_cell(lightmap, mover->cell);
        for (Face face = 0; face < FACE_COUNT && mover->kind == MOVER_PUSHWALL; face++) {
            Cell cell = cell_beside(mover->cell, face);
            for (int32_t step = 0; step < PUSHWALL_CELLS && grid_contains(&lightmap->grid, cell);
                 step++, cell = cell_beside(cell, face)) {
                add_dynamic_cell(lightmap, cell);
            }
        }
    }
}

Lightmap *lightmap_new(const Map *map, bool has_sky) {
    Lightmap *lightmap = g_new0(Lightmap, 1);
    const int32_t width = map->width * PER_CELL;
    const int32_t height = map->height * PER_CELL;
    const bool is_single_tile = MAX(width, height) <= 1 << SINGLE_TILE_LOG2;
    const Tiling tiling =
        tiling_make(width, height, is_single_tile ? SINGLE_TILE_LOG2 : LIGHT_TILE_LOG2);
    const Rect first_tile = tiling_get_area(&tiling, 0);
    lightmap->tiling = tiling;
    lightmap->stride = first_tile.width;
    lightmap->grid = map_grid(map);
    lightmap->frame = 1;
    base_light_init(&lightmap->base, map, has_sky);
    lightmap->fixed = create_lamp_set(&tiling, 0, 0);
    lightmap->moving = create_lamp_set(&tiling, RESERVED_MOVING_LIGHTS, RESERVED_MOVING_ENTRIES);
    lightmap->dynamic_cells = g_array_new(FALSE, FALSE, sizeof(DynamicCell));
    lightmap->dynamic_index = tile_index_new(&tiling, 0);
    lightmap->read_frames = g_new0(uint32_t, (size_t)tiling.count);
    lightmap->cache =
        tile_cache_new(tiling.count, first_tile.width * first_tile.height + CANVAS_ALIGNMENT);
    lightmap->lit_areas = g_array_sized_new(FALSE, FALSE, sizeof(LitArea), RESERVED_MOVING_ENTRIES);
    add_fixed_lamps(lightmap, map);
    add_dynamic_cells(lightmap, map);
    return lightmap;
}

void lightmap_free(Lightmap *lightmap) {
    free_lamp_set(&lightmap->fixed);
    free_lamp_set(&lightmap->moving);
    g_array_unref(lightmap->dynamic_cells);
    tile_index_free(&lightmap->dynamic_index);
    g_free(lightmap->read_frames);
    tile_cache_free(&lightmap->cache);
    g_array_unref(lightmap->lit_areas);
    g_free(lightmap);
}

/* ---- Following doors and pushwalls ---- */

/* Marks `area` as out of date in the cached tiles that hold any of it. */
static void invalidate_area(const Lightmap *lightmap, Rect area) {
    TileRange range = tiling_find_tiles(&lightmap->tiling, area);
    for (int32_t tile = 0; tile_range_next(&range, &tile);) {
        TileSlot *slot = tile_cache_find(&lightmap->cache, tile);
        if (!slot) {
            continue;
        }
        const Rect whole = tiling_get_area(&lightmap->tiling, tile);
        const Rect dirty = rect_intersection(area, whole);
        if (slot->dirty_count == DIRTY_RECTS_MAX ||
            (dirty.width == whole.width && dirty.height == whole.height)) {
            slot->is_baked = false;
        } else {
            slot->dirty[slot->dirty_count++] = dirty;
        }
    }
}

/* Invalidates a cell of `tile`, its neighbours' daylight, and every lamp that shines on it. */
static void invalidate_around(const Lightmap *lightmap, int32_t tile, Cell cell) {
    const Rect changed = get_cell_samples(cell);
    Cell low = {changed.x - PER_CELL / 2, changed.y - PER_CELL / 2};
    Cell high = {low.x + 2 * PER_CELL, low.y + 2 * PER_CELL};
    guint cursor = lightmap->fixed.index.heads[tile];
    for (const Lamp *lamp; (lamp = get_next_lamp(&lightmap->fixed, &cursor));) {
        const Rect reach = lamp_bounds(lamp);
        if (!is_empty(rect_intersection(reach, changed))) {
            low = (Cell){MIN(low.x, reach.x), MIN(low.y, reach.y)};
            high = (Cell){MAX(high.x, reach.x + reach.width), MAX(high.y, reach.y + reach.height)};
        }
    }
    invalidate_area(lightmap, (Rect){low.x, low.y, high.x - low.x, high.y - low.y});
}

static void read_dynamic_cells(Lightmap *lightmap, int32_t tile) {
    const Grid *grid = &lightmap->grid;
    guint cursor = lightmap->dynamic_index.heads[tile];
    for (int32_t item = 0; tile_index_next(&lightmap->dynamic_index, &cursor, &item);) {
        DynamicCell *dynamic = &g_array_index(lightmap->dynamic_cells, DynamicCell, item);
        const int32_t index = grid_index(grid, dynamic->cell);
        const int32_t state =
            grid->shapes[index] == SHAPE_WALL ? STATE_WALL : grid_get_openness(grid, index);
        if (state != dynamic->state && dynamic->state != STATE_UNREAD) {
            invalidate_around(lightmap, tile, dynamic->cell);
        }
        dynamic->state = state;
    }
}

/* Reads every dynamic cell that can affect the fixed light in `area`, at most once a frame. */
static void read_dependencies(Lightmap *lightmap, Rect area) {
    TileRange range =
        tiling_find_tiles(&lightmap->tiling, expand_rect(area, lightmap->widest_reach + PER_CELL));
    for (int32_t tile = 0; tile_range_next(&range, &tile);) {
        if (lightmap->dynamic_index.heads[tile] != 0 &&
            lightmap->read_frames[tile] != lightmap->frame) {
            lightmap->read_frames[tile] = lightmap->frame;
            read_dynamic_cells(lightmap, tile);
        }
    }
}

/* ---- Loading tiles ---- */

/* `pool` is the cache's samples or its backups. */
static Lattice get_lattice(const Lightmap *lightmap, Rgb *pool, int32_t tile) {
    const Rect area = tiling_get_area(&lightmap->tiling, tile);
    return (Lattice){
        pool + lightmap->cache.offsets[tile], {area.x, area.y}, lightmap->stride, &lightmap->grid};
}

static void copy_area(const Lightmap *lightmap, int32_t tile, Rect area, Rgb *to, const Rgb *from) {
    const Lattice lattice = get_lattice(lightmap, to, tile);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        Rgb *row = lattice_get_sample(&lattice, (Cell){area.x, y});
        memcpy(row, from + (row - to), (size_t)area.width * sizeof(Rgb));
    }
}

/* The map's outermost samples stand for everything beyond it, and have only the ambient light. */
static Rect get_inner_samples(const Lightmap *lightmap, Rect area) {
    return rect_intersection(area, expand_rect(lightmap->tiling.samples, -1));
}

/* Adds a lamp's light within `limit`, and returns the samples that it may have changed. */
static Rect shine(const Lightmap *lightmap, const Lattice *lattice, const Lamp *lamp, Rect limit) {
    const Rect area = get_inner_samples(lightmap, rect_intersection(lamp_bounds(lamp), limit));
    if (is_empty(area)) {
        return (Rect){};
    }
    lamp_shine(lamp, lattice, area);
    return area;
}

static void bake(const Lightmap *lightmap, const TileSlot *slot, Rect area) {
    const TileCache *cache = &lightmap->cache;
    const Lattice lattice = get_lattice(lightmap, cache->samples, slot->tile);
    const Rect inner = get_inner_samples(lightmap, area);
    const bool has_outer_samples = inner.width < area.width || inner.height < area.height;
    for (int32_t y = area.y; y < area.y + area.height && has_outer_samples; y++) {
        Rgb *row = lattice_get_sample(&lattice, (Cell){area.x, y});
        for (int32_t i = 0; i < area.width; i++) {
            row[i] = lightmap->base.ambient;
        }
    }
    base_light_fill(&lightmap->base, &lattice, inner);
    guint cursor = lightmap->fixed.index.heads[slot->tile];
    for (const Lamp *lamp; (lamp = get_next_lamp(&lightmap->fixed, &cursor));) {
        shine(lightmap, &lattice, lamp, area);
    }
    if (slot->has_backup) {
        copy_area(lightmap, slot->tile, area, cache->backups, cache->samples);
    }
}

static void add_moving_lights(const Lightmap *lightmap, TileSlot *slot, Rect area) {
    const TileCache *cache = &lightmap->cache;
    guint cursor = lightmap->moving.index.heads[slot->tile];
    for (const Lamp *lamp; (lamp = get_next_lamp(&lightmap->moving, &cursor));) {
        if (!slot->has_backup) {
            slot->has_backup = true;
            copy_area(lightmap, slot->tile, area, cache->backups, cache->samples);
        }
        const Lattice lattice = get_lattice(lightmap, cache->samples, slot->tile);
        const LitArea lit_area = {slot->tile, shine(lightmap, &lattice, lamp, area)};
        g_array_append_val(lightmap->lit_areas, lit_area);
    }
}

/* `slot` is that of `tile`, or nullptr. */
static void load_tile(Lightmap *lightmap, int32_t tile, TileSlot *slot) {
    const Rect area = tiling_get_area(&lightmap->tiling, tile);
    if (lightmap->dynamic_cells->len > 0) {
        read_dependencies(lightmap, area);
    }
    if (!slot) {
        slot = tile_cache_add(&lightmap->cache, tile, lightmap->frame);
    }
    if (!slot->is_baked) {
        slot->is_baked = true;
        slot->dirty_count = 0;
        bake(lightmap, slot, area);
    }
    while (slot->dirty_count > 0) {
        bake(lightmap, slot, slot->dirty[--slot->dirty_count]);
    }
    slot->frame = lightmap->frame;
    add_moving_lights(lightmap, slot, area);
}

void lightmap_update(Lightmap *lightmap, const Grid *grid, const MapLamp *moving,
                     size_t moving_count) {
    for (guint i = 0; i < lightmap->lit_areas->len; i++) {
        const LitArea *lit_area = &g_array_index(lightmap->lit_areas, LitArea, i);
        copy_area(lightmap, lit_area->tile, lit_area->area, lightmap->cache.samples,
                  lightmap->cache.backups);
    }
    g_array_set_size(lightmap->lit_areas, 0);
    lightmap->grid = *grid;
    lightmap->frame++;
    g_array_set_size(lightmap->moving.lamps, 0);
    tile_index_clear(&lightmap->moving.index);
    while (moving_count > 0) {
        prepend_lamp(&lightmap->moving, &lightmap->tiling, &moving[--moving_count]);
    }
}

void lightmap_load(Lightmap *lightmap, Vec2 a, Vec2 b) {
    const Cell low = cell_at(in_samples((Vec2){MIN(a.x, b.x), MIN(a.y, b.y)}));
    const Cell high = cell_at(in_samples((Vec2){MAX(a.x, b.x), MAX(a.y, b.y)}));
    const Rect area = {low.x, low.y, high.x + 1 - low.x, high.y + 1 - low.y};
    TileRange range = tiling_find_tiles(&lightmap->tiling, expand_rect(area, 1));
    for (int32_t tile = 0; tile_range_next(&range, &tile);) {
        TileSlot *slot = tile_cache_find(&lightmap->cache, tile);
        if (!slot || slot->frame != lightmap->frame) {
            load_tile(lightmap, tile, slot);
        }
    }
}

LightSamples lightmap_samples(const Lightmap *lightmap) {
    const Tiling *tiling = &lightmap->tiling;
    return (LightSamples){.samples = lightmap->cache.samples,
                          .width = tiling->samples.width,
                          .height = tiling->samples.height,
                          .stride = lightmap->stride,
                          .tile_offsets = tiling->count > 1 ? lightmap->cache.offsets : nullptr,
                          .tiles_per_row = tiling->per_row};
}

Rgb lightmap_nearest(Lightmap *lightmap, Vec2 point) {
    const Tiling *tiling = &lightmap->tiling;
    lightmap_load(lightmap, point, point);
    const Cell nearest = cell_at(in_samples(point));
    const Cell sample = {CLAMP(nearest.x, 0, tiling->samples.width - 1),
                         CLAMP(nearest.y, 0, tiling->samples.height - 1)};
    const int32_t tile =
        (sample.y >> tiling->side_log2) * tiling->per_row + (sample.x >> tiling->side_log2);
    const Lattice lattice = get_lattice(lightmap, lightmap->cache.samples, tile);
    return *lattice_get_sample(&lattice, sample);
}
