#include "formats/map_layers.h"

#include "formats/grid_blocks.h"

typedef struct {
    MapBuilder *builder;
    MapLegend *legend;
    GridFlatContext *flat;
    const GArray *under; /* the first layer's rows */
} Layering;

static const MapLayer *get_layer(const GArray *layers, guint index) {
    return &g_array_index(layers, MapLayer, index);
}

/* ---- The base layer ---- */

static bool select_in_layer(GridChoiceOptions options, const MapLayer *layer, GridChoice *choice) {
    return grid_choice_select(&options, layer->arrays, layer->lines, choice);
}

/* Whether the first array of `layer` replaces `base` instead of being laid over it. */
static bool replaces_base(GridFlatContext *flat, const MapLayer *layer, const GridReading *base) {
    g_auto(GridReading) reading =
        grid_flat_read_candidate(flat, grid_candidate_get(layer->arrays, 0));
    const bool is_plausible = reading.plausibility >= PLAUSIBILITY_WALLED;
    const bool is_larger =
        reading.survey.width > base->survey.width || reading.survey.height > base->survey.height;
    const bool is_other_size = is_larger || reading.survey.height < base->survey.height ||
                               reading.survey.width < base->survey.width;
    if (layer->is_named_as_map) {
        return is_plausible || is_other_size;
    }
    const bool has_only_walls = reading.object_count + reading.start_count == 0 &&
                                base->object_count + base->start_count == 0;
    return is_larger || (is_plausible && (is_other_size || has_only_walls ||
                                          base->plausibility < PLAUSIBILITY_WALLED));
}

/* The last layer that is a map of its own, or else the first that has a grid. */
static guint find_base_index(GridChoiceOptions options, const GArray *layers) {
    guint base_index = 0;
    for (guint i = 1; i < layers->len; i++) {
        const MapLayer *layer = get_layer(layers, i);
        const bool may_replace = layer->use == USE_WALL && layer->arrays->len > 0;
        const MapLayer *base_layer = get_layer(layers, base_index);
        if (!may_replace && base_layer->arrays->len == 0 &&
            base_layer->lines->len >= GRID_MIN_SIDE) {
            continue;
        }
        g_autoptr(Problems) ignored = problems_new("");
        options.problems = ignored;
        g_auto(GridChoice) base = {};
        const bool is_selected = select_in_layer(options, base_layer, &base);
        if ((is_selected ? base.candidate.rows->len == 0 : problems_count(ignored, "no-map") > 0) ||
            (may_replace && (is_selected ? replaces_base(options.flat, layer, &base.reading)
                                         : layer->is_named_as_map))) {
            base_index = i;
        }
    }
    return base_index;
}

bool map_layers_select_base(GridChoiceOptions options, const GArray *layers, GridChoice *base,
                            guint *base_index) {
    *base_index = find_base_index(options, layers);
    const MapLayer *layer = get_layer(layers, *base_index);
    /* A `layer:` line above an array selects that array. */
    if ((*base_index > 0 || layer->is_named_as_map) && layer->arrays->len > 1 &&
        options.requested_number == 0) {
        options.requested_number = 1;
    }
    return select_in_layer(options, layer, base);
}

/* ---- Overlays ---- */

static MapEntry as_used(MapEntry entry, MaterialUse use) {
    if (use != USE_WALL && entry.build == BUILD_WALL) {
        Surface *plane = use == USE_FLOOR ? &entry.floor : &entry.ceiling;
        *plane = entry.wall;
        entry.build = BUILD_KEEP;
        entry.wall = NO_SURFACE;
    }
    return entry;
}

static void lay_over_row(const Layering *layering, const MapLayer *layer, GridRow row, int32_t y) {
    GridRow under = g_array_index(layering->under, GridRow, y);
    Symbol symbol = 0;
    const char *at = NULL;
    for (int32_t x = 0; grid_text_cell(&row, &symbol, &at); x++) {
        Symbol beneath = ' ';
        grid_text_cell(&under, &beneath, &(const char *){NULL});
        if (symbol == ' ' || symbol == '.' || symbol == '0' || symbol == beneath) {
            continue;
        }
        if (x >= layering->builder->map->width) {
            problems_error(layering->builder->problems, "beyond-map",
                           place_in(layering->builder->file->source, at),
                           "this layer is wider than the first grid");
            return;
        }
        const MapEntry entry = as_used(*map_legend_entry(layering->legend, symbol, at), layer->use);
        map_builder_put(layering->builder, (Cell){x, y}, &entry,
                        (uint32_t)(at - layering->builder->file->source->text));
    }
}

/* The layer's first array, or else its lines. nullptr after an error. The caller unrefs it. */
static GArray *get_overlay_rows(const Layering *layering, const MapLayer *layer) {
    Problems *problems = layering->builder->problems;
    const Source *source = layering->builder->file->source;
    if (layer->arrays->len == 0) {
        grid_line_kind_classify_overlay(layer->lines, layering->flat->classifier);
        grid_choice_report_notes(problems, source, layer->lines);
        return grid_blocks_join(layer->lines);
    }
    if (layer->arrays->len > 1 && !grid_candidate_get(layer->arrays, 1)->is_row_of_other_grid) {
        problems_warning(problems, "extra-array",
                         place_in(source, grid_candidate_get(layer->arrays, 1)->start),
                         "a layer is its first array; to use this one, put 'layer: floor' or "
                         "'layer: ceiling' above it");
    }
    GridCandidate *array = grid_candidate_get(layer->arrays, 0);
    if (array->flat_cell_count > 0) {
        grid_flat_cut_overlay(layering->flat, array, layering->builder->map->width);
    }
    return grid_choice_validate(problems, source, array) ? g_array_ref(array->rows) : nullptr;
}

static void lay_over(const Layering *layering, const MapLayer *layer) {
    const int32_t height = layering->builder->map->height;
    g_autoptr(GArray) rows = get_overlay_rows(layering, layer);
    for (int32_t y = 0; rows != nullptr && y < (int32_t)rows->len; y++) {
        const GridRow row = *grid_text_get_row(rows, (guint)y);
        if (y == height) {
            problems_error(layering->builder->problems, "beyond-map",
                           place_in(layering->builder->file->source, row.text.start),
                           "this layer has more rows than the first grid");
            return;
        }
        lay_over_row(layering, layer, row, y);
    }
}

void map_layers_lay_overlays(MapBuilder *builder, MapLegend *legend, GridFlatContext *flat,
                             const GArray *layers, guint base_index, const GArray *base_rows) {
    const Layering layering = {builder, legend, flat, base_rows};
    for (guint i = 1; i < layers->len; i++) {
        if (i > base_index || (i < base_index && get_layer(layers, i)->use != USE_WALL)) {
            lay_over(&layering, get_layer(layers, i));
        }
    }
}
