#include "formats/map_legend.h"

#include "world/limits.h"

struct MapLegend {
    MapBuilder *builder;
    LegendFallback fallback;
    void *context;
    GHashTable *entries;                         /* MapEntry by symbol */
    const MapEntry *ascii_entries[INT8_MAX + 1]; /* the same, for a faster lookup */
};

MapLegend *map_legend_new(MapBuilder *builder, LegendFallback fallback, void *context) {
    MapLegend *legend = g_new(MapLegend, 1);
    *legend = (MapLegend){.builder = builder,
                          .fallback = fallback,
                          .context = context,
                          .entries = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    return legend;
}

void map_legend_free(MapLegend *legend) {
    g_hash_table_unref(legend->entries);
    g_free(legend);
}

const MapEntry *map_legend_find(const MapLegend *legend, Symbol symbol) {
    return symbol <= INT8_MAX ? legend->ascii_entries[symbol]
                              : g_hash_table_lookup(legend->entries, GUINT_TO_POINTER(symbol));
}

bool map_legend_has(const MapLegend *legend, Symbol symbol) {
    return map_legend_find(legend, symbol) != NULL;
}

void map_legend_define(MapLegend *legend, Symbol symbol, MapEntry entry) {
    MapEntry *copy = g_memdup2(&entry, sizeof entry);
    g_hash_table_insert(legend->entries, GUINT_TO_POINTER(symbol), copy);
    if (symbol <= INT8_MAX) {
        legend->ascii_entries[symbol] = copy;
    }
}

const MapEntry *map_legend_entry(MapLegend *legend, Symbol symbol, const char *at) {
    const MapEntry *known = map_legend_find(legend, symbol);
    if (known != NULL) {
        return known;
    }
    const Place place = place_in(legend->builder->file->source, at);
    map_legend_define(legend, symbol, legend->fallback(legend->context, symbol, place));
    return map_legend_find(legend, symbol);
}

static void lay_row(MapLegend *legend, GridRow row, int32_t y) {
    MapBuilder *builder = legend->builder;
    const char *text = builder->file->source->text;
    MapEntry outside = map_entry_blank();
    outside.build = BUILD_OUTSIDE;
    for (int32_t x = 0; x < builder->map->width; x++) {
        Symbol symbol = 0;
        const char *at = row.text.end;
        const MapEntry *entry = &outside;
        if (grid_text_cell(&row, &symbol, &at)) {
            entry = map_legend_find(legend, symbol);
            entry = entry != nullptr ? entry : map_legend_entry(legend, symbol, at);
        }
        if (entry->build == BUILD_KEEP) {
            MapEntry on_floor = *entry;
            on_floor.build = BUILD_FLOOR;
            map_builder_put(builder, (Cell){x, y}, &on_floor, (uint32_t)(at - text));
        } else {
            map_builder_put(builder, (Cell){x, y}, entry, (uint32_t)(at - text));
        }
    }
}

bool map_legend_add_row(MapBuilder *builder, GArray *rows, GridRow row) {
    g_array_append_val(rows, row);
    return map_builder_fits(builder, 1, rows->len, place_in(builder->file->source, row.text.start));
}

bool map_legend_lay_grid(MapLegend *legend, const GArray *rows, int32_t known_width) {
    MapBuilder *builder = legend->builder;
    const bool is_measured = known_width > 0 && known_width <= LIMIT_MAP_SIDE;
    int32_t width = 0;
    for (guint y = 0; y < rows->len; y++) {
        const GridRow row = g_array_index(rows, GridRow, y);
        const int32_t row_width =
            is_measured ? known_width : grid_text_width(row, LIMIT_MAP_SIDE + 1);
        width = MAX(width, row_width);
        if (!map_builder_fits(builder, width, y + 1,
                              place_in(builder->file->source, row.text.start))) {
            return false;
        }
    }
    if (!map_builder_size(builder, width, rows->len, BUILD_OUTSIDE,
                          place_in(builder->file->source, builder->file->source->text))) {
        return false;
    }
    for (guint y = 0; y < rows->len; y++) {
        lay_row(legend, g_array_index(rows, GridRow, y), (int32_t)y);
    }
    return true;
}
