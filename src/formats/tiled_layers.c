#include "formats/tiled_layers.h"

#include "formats/tiled_spelling.h"
#include "world/limits.h"

#include <math.h>
#include <string.h>

enum { MOST_LAYERS = 4096 };

typedef struct {
    TiledLayout *layout;
    TiledFiles *files;
    Problems *problems;
    bool is_infinite;
    size_t unpacked; /* bytes, in the compressed layers so far */
} Reader;

static void clear_chunk(void *chunk) {
    g_free(((TiledChunk *)chunk)->gids);
}

static void clear_layer(void *layer) {
    g_clear_pointer(&((TiledLayer *)layer)->chunks, g_array_unref);
    g_clear_pointer(&((TiledLayer *)layer)->entries, g_hash_table_unref);
}

static bool read_chunk(Reader *reader, const TiledLayer *layer, json_t *node) {
    const Place place = {.position.line = tiled_line(node), .layer = layer->name};
    /* Early JSON gave an infinite layer one block of data, which begins at startx, starty. */
    TiledChunk chunk = {.x = tiled_integer(node, "startx", tiled_integer(node, "x", 0)),
                        .y = tiled_integer(node, "starty", tiled_integer(node, "y", 0)),
                        .width = tiled_integer(node, "width", (int32_t)reader->layout->width),
                        .height = tiled_integer(node, "height", (int32_t)reader->layout->height)};
    TiledData data = {.encoding = tiled_text(layer->node, "encoding"),
                      .compression = tiled_text(layer->node, "compression")};
    data.text = tiled_tree_data(&reader->files->map.tree, node, &data.size);
    if (!data.text || chunk.width < 0 || chunk.height < 0) {
        problems_error(reader->problems, "bad-tiled", place, "it has no tile data, or no size");
        return false;
    }
    if (!map_builder_fits(reader->files->builder, chunk.width, chunk.height, place)) {
        return false;
    }
    const size_t count = (size_t)chunk.width * (size_t)chunk.height;
    reader->unpacked += *data.compression ? count * sizeof(uint32_t) : 0;
    if (reader->unpacked > LIMIT_FILE_BYTES) {
        problems_error(reader->problems, "limit", place,
                       "the layers unpack to more than the limit of %d bytes", LIMIT_FILE_BYTES);
        return false;
    }
    g_autoptr(GError) error = NULL;
    chunk.gids = tiled_cells_decode(&data, count, &error);
    if (!chunk.gids) {
        problems_error(reader->problems, "bad-tiled", place, "%s", error->message);
        return false;
    }
    json_object_del(node, "data");
    g_array_append_val(layer->chunks, chunk);
    return true;
}

static bool read_tiles(Reader *reader, TiledLayer *layer, json_t *node) {
    layer->chunks = g_array_new(FALSE, FALSE, sizeof(TiledChunk));
    g_array_set_clear_func(layer->chunks, clear_chunk);
    const json_t *chunks = json_object_get(node, "chunks");
    if (!chunks && (!reader->is_infinite ||
                    (json_object_get(node, "startx") && json_object_get(node, "data")))) {
        return read_chunk(reader, layer, node);
    }
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        if (!read_chunk(reader, layer, json_array_get(chunks, i))) {
            return false;
        }
    }
    return true;
}

static TiledLayer layer_within(const TiledLayer *group, const json_t *node) {
    TiledLayer layer = {.node = node,
                        .name = tiled_text(node, "name"),
                        .meaning = tiled_name_meaning(tiled_text(node, "class")),
                        .is_visible = group->is_visible &&
                                      tiled_as_flag(json_object_get(node, "visible"), true),
                        .offset = {group->offset.x + tiled_number(node, "offsetx", 0),
                                   group->offset.y + tiled_number(node, "offsety", 0)}};
    if (layer.meaning.role == ROLE_NONE) {
        layer.meaning = tiled_name_meaning(layer.name);
    }
    if (layer.meaning.role == ROLE_NONE) {
        layer.meaning = group->meaning;
    }
    return layer;
}

/* Goes on after a damaged layer, to report the others too, but not after a limit. */
static bool read_group(Reader *reader, const TiledLayer *group) {
    const json_t *nodes = json_object_get(group->node, "layers");
    GArray *layers = reader->layout->layers;
    bool is_sound = true;
    for (size_t i = 0; i < json_array_size(nodes) && !problems_count(reader->problems, "limit");
         i++) {
        json_t *node = json_array_get(nodes, i);
        const char *type = tiled_text(node, "type");
        TiledLayer layer = layer_within(group, node);
        tiled_check_spelling(reader->files, &reader->files->map, node, PROPERTY_SCOPE_LAYER,
                             (Place){.layer = layer.name});
        if (layers->len == MOST_LAYERS) {
            problems_error(reader->problems, "limit", (Place){.position.line = tiled_line(node)},
                           "a map may have at most %d layers", MOST_LAYERS);
            is_sound = false;
        } else if (strcmp(type, "group") == 0) {
            is_sound &= read_group(reader, &layer);
        } else if (strcmp(type, "tilelayer") == 0) {
            is_sound &= read_tiles(reader, &layer, node);
            g_array_append_val(layers, layer);
        } else if (strcmp(type, "objectgroup") == 0) {
            g_array_append_val(layers, layer);
        }
    }
    return is_sound;
}

static void widen_box(const TiledChunk *chunk, Cell *low, Cell *high) {
    const uint32_t *gid = chunk->gids;
    for (int32_t y = chunk->y; y < chunk->y + chunk->height; y++) {
        for (int32_t x = chunk->x; x < chunk->x + chunk->width; x++) {
            if (*gid++ & GID_TILE) {
                *low = (Cell){MIN(low->x, x), MIN(low->y, y)};
                *high = (Cell){MAX(high->x, x), MAX(high->y, y)};
            }
        }
    }
}

static void fit_to_tiles(TiledLayout *layout) {
    Cell low = {INT32_MAX, INT32_MAX};
    Cell high = {INT32_MIN, INT32_MIN};
    for (guint i = 0; i < layout->layers->len; i++) {
        const GArray *chunks = tiled_layer_at(layout, i)->chunks;
        for (guint c = 0; chunks && c < chunks->len; c++) {
            widen_box(&g_array_index(chunks, TiledChunk, c), &low, &high);
        }
    }
    if (low.x <= high.x) {
        layout->corner = low;
        layout->width = (int64_t)high.x - low.x + 1;
        layout->height = (int64_t)high.y - low.y + 1;
    }
}

bool tiled_layout_read(TiledLayout *layout, TiledFiles *files) {
    const json_t *root = files->map.tree.root;
    const Place place = {.position.line = tiled_line(root)};
    *layout = (TiledLayout){
        .layers = g_array_new(FALSE, FALSE, sizeof(TiledLayer)),
        .tile_size = {tiled_number(root, "tilewidth", 0), tiled_number(root, "tileheight", 0)},
        .width = tiled_integer(root, "width", 0),
        .height = tiled_integer(root, "height", 0)};
    g_array_set_clear_func(layout->layers, clear_layer);
    Reader reader = {.layout = layout,
                     .files = files,
                     .problems = files->builder->problems,
                     .is_infinite = tiled_as_flag(json_object_get(root, "infinite"), false)};

    const char *orientation = tiled_text(root, "orientation");
    if (*orientation && strcmp(orientation, "orthogonal") != 0) {
        problems_error(
            reader.problems, "orientation", place,
            "this map is %s; only orthogonal maps have square cells to cast rays through",
            orientation);
        return false;
    }
    if (!reader.is_infinite &&
        !map_builder_fits(files->builder, layout->width, layout->height, place)) {
        return false;
    }
    if (!(layout->tile_size.x >= 1 && layout->tile_size.y >= 1)) {
        problems_error(reader.problems, "bad-tiled", place,
                       "a Tiled map needs a tilewidth and a tileheight");
        return false;
    }
    if (!read_group(&reader,
                    &(TiledLayer){.node = root, .meaning.role = ROLE_NONE, .is_visible = true})) {
        return false;
    }
    if (reader.is_infinite) {
        fit_to_tiles(layout);
    }
    return true;
}

void tiled_layout_release(TiledLayout *layout) {
    g_clear_pointer(&layout->layers, g_array_unref);
}
