#include "formats/tiled.h"

#include "formats/tiled_custom.h"
#include "formats/tiled_guess.h"
#include "formats/tiled_plot.h"
#include "formats/tiled_props.h"

#include <math.h>

/* Different tiles in use, counted once for each layer. */
enum { MOST_TILE_KINDS = 1 << 17 };

/* Layers are laid in this order, so that each stage can see what the earlier ones built. */
typedef enum { STAGE_SURFACES, STAGE_OBJECTS, STAGE_COLLISION, STAGE_SPRITES, STAGE_COUNT } Stage;

typedef struct {
    TiledPlot plot;
    GHashTable *rim; /* if not NULL, only these tiles are walls, and the rest are floor */
    int32_t tile_kinds;
} Painter;

/* `cell` counts from the map's top left, and the result as Tiled does. */
static Place place_of(const TiledLayout *layout, const TiledLayer *layer, Cell cell) {
    return (Place){.layer = layer->name,
                   .has_cell = true,
                   .cell = {cell.x + layout->corner.x, cell.y + layout->corner.y}};
}

/* Works out each of a layer's tiles once. NULL past the limit. */
static const TiledEntry *entry_for(Painter *painter, TiledLayer *layer, uint32_t gid, Cell cell) {
    if (!layer->entries) {
        layer->entries = g_hash_table_new_full(nullptr, nullptr, nullptr, g_free);
    }
    TiledEntry *entry = g_hash_table_lookup(layer->entries, GUINT_TO_POINTER(gid));
    if (entry) {
        return entry;
    }
    TiledFiles *files = painter->plot.files;
    TiledTile tile;
    TiledSubject subject = {.tile = &tile,
                            .layer = layer->meaning,
                            .place = place_of(painter->plot.layout, layer, cell)};
    if (++painter->tile_kinds > MOST_TILE_KINDS) {
        problems_error(files->builder->problems, "limit", subject.place,
                       "the layers together may use at most %d different tiles", MOST_TILE_KINDS);
    }
    if (problems_count(files->builder->problems, "limit") > 0) {
        return NULL;
    }
    if (painter->rim) {
        const bool is_wall = g_hash_table_contains(painter->rim, GUINT_TO_POINTER(gid & GID_TILE));
        subject.layer = (Meaning){.role = is_wall ? ROLE_WALL : ROLE_FLOOR, .is_guess = true};
    }
    /* A tile that cannot be found still takes its layer's role, which spares further complaints. */
    if (!tiled_files_tile(files, &files->map, gid, subject.place, &tile)) {
        subject.tile = NULL;
    }
    entry = g_new(TiledEntry, 1);
    *entry = tiled_entry(files, &subject);
    g_hash_table_insert(layer->entries, GUINT_TO_POINTER(gid), entry);
    return entry;
}

/* Creates the entry of each of the layer's tiles. Returns false past a limit. */
static bool resolve_entries(Painter *painter, TiledLayer *layer) {
    uint32_t last_gid = 0;
    for (TileIterator tile = tiled_iterate_tiles(painter->plot.layout, layer);
         tiled_next_tile(&tile); last_gid = tile.gid) {
        if (tile.gid != last_gid && !entry_for(painter, layer, tile.gid, tile.cell)) {
            return false;
        }
    }
    return true;
}

/* Finds the props and the rim. Layers of props do not count against the rim's rule, and the rim
 * decides what the tiles of a full bottom layer are, so that layer is resolved last. */
static void infer_tile_roles(Painter *painter) {
    const TiledLayout *layout = painter->plot.layout;
    TiledLayer *base_layer = nullptr;
    bool is_bottom = true;
    for (guint i = 0; i < layout->layers->len; i++) {
        TiledLayer *layer = tiled_layer_at(layout, i);
        if (layer->meaning.is_guess && is_bottom && tiled_is_layer_full(layout, layer)) {
            base_layer = layer;
        } else if (layer->meaning.is_guess && !resolve_entries(painter, layer)) {
            return;
        }
        is_bottom &= !layer->chunks;
    }
    tiled_detect_props(layout);
    painter->rim = tiled_guess_rim(layout);
    if (base_layer && resolve_entries(painter, base_layer)) {
        tiled_detect_props(layout);
    }
}

static void lay_tiles(Painter *painter, TiledLayer *layer) {
    const TiledLayout *layout = painter->plot.layout;
    const Vec2 size = layout->tile_size;
    if (fabs(layer->offset.x) >= size.x / 2 || fabs(layer->offset.y) >= size.y / 2) {
        problems_warning(painter->plot.files->builder->problems, "ignored-offset",
                         (Place){.position.line = tiled_line(layer->node), .layer = layer->name},
                         "its offset is ignored: tiles stay in their cells");
    }
    const TiledEntry *entry = nullptr;
    bool has_contents = false;
    uint32_t last_gid = 0;
    for (TileIterator tile = tiled_iterate_tiles(layout, layer); tiled_next_tile(&tile);) {
        if (tile.gid != last_gid) {
            last_gid = tile.gid;
            entry = entry_for(painter, layer, tile.gid, tile.cell);
            has_contents = entry && tiled_entry_has_contents(entry);
        }
        if (!entry) {
            return;
        }
        tiled_plot_cover(&painter->plot, tile.cell, entry, layer->origin);
        if (has_contents) {
            tiled_plot_place(&painter->plot, cell_middle(tile.cell), entry,
                             place_of(layout, layer, tile.cell));
        }
    }
}

static void lay_props(Painter *painter, TiledLayer *layer) {
    const TiledLayout *layout = painter->plot.layout;
    for (TileIterator tile = tiled_iterate_tiles(layout, layer);
         layer->has_props && tiled_next_tile(&tile);) {
        const TiledEntry *entry = entry_for(painter, layer, tile.gid, tile.cell);
        if (entry && entry->is_prop) {
            tiled_plot_place_prop(&painter->plot, tile.cell, entry,
                                  place_of(layout, layer, tile.cell));
        }
    }
}

static Stage stage_of(const TiledLayer *layer) {
    const Role role = layer->meaning.role;
    if (role == ROLE_COLLISION) {
        return STAGE_COLLISION;
    }
    if (!layer->chunks) {
        return STAGE_OBJECTS;
    }
    return role == ROLE_SPRITE ? STAGE_SPRITES : STAGE_SURFACES;
}

static void name_layer(MapBuilder *builder, TiledLayer *layer) {
    layer->origin = map_builder_add_layer(builder, layer->name);
    layer->name = g_ptr_array_index(builder->file->places.layers, layer->origin);
}

/* A cell where nothing was built is blamed on the first layer named, so that is one of walls. */
static void name_layers(MapBuilder *builder, const TiledLayout *layout) {
    for (int32_t pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < layout->layers->len; i++) {
            const Role role = tiled_layer_at(layout, i)->meaning.role;
            if ((role == ROLE_WALL || role == ROLE_COLLISION) == (pass == 0)) {
                name_layer(builder, tiled_layer_at(layout, i));
            }
        }
    }
    if (layout->layers->len == 0) {
        map_builder_add_layer(builder, "");
    }
}

void tiled_read(MapBuilder *builder, const Source *source) {
    g_auto(TiledFiles) files;
    g_auto(TiledLayout) layout = {0};
    if (!tiled_files_begin(&files, builder, source) || !tiled_layout_read(&layout, &files) ||
        !map_builder_size(builder, layout.width, layout.height, BUILD_FLOOR, (Place){0})) {
        return;
    }
    builder->file->places.corner = layout.corner;
    tiled_custom_settings(&files);
    tiled_guess_roles(&layout);
    name_layers(builder, &layout);
    Painter painter = {.plot = tiled_plot_begin(&files, &layout)};
    infer_tile_roles(&painter);
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        for (guint i = 0; i < layout.layers->len; i++) {
            TiledLayer *layer = tiled_layer_at(&layout, i);
            if (stage_of(layer) == stage && !layer->chunks) {
                tiled_objects_lay(&painter.plot, layer);
            } else if (stage_of(layer) == stage && layer->meaning.role != ROLE_NONE) {
                lay_tiles(&painter, layer);
            }
        }
    }
    tiled_plot_finish(&painter.plot);
    for (guint i = 0; i < layout.layers->len; i++) {
        lay_props(&painter, tiled_layer_at(&layout, i));
    }
    tiled_plot_release(&painter.plot);
    g_clear_pointer(&painter.rim, g_hash_table_unref);
}
