#include "formats/tiled_legacy.h"

#include "formats/tiled_tree.h"

static void upgrade_properties(json_t *node) {
    json_t *values = json_object_get(node, "properties");
    if (!json_is_object(values)) {
        return;
    }
    const json_t *types = json_object_get(node, "propertytypes");
    json_t *properties = json_array();
    const char *name = nullptr;
    json_t *value = nullptr;
    json_object_foreach(values, name, value) {
        json_array_append_new(properties, json_pack("{s:s, s:O, s:O*}", "name", name, "value",
                                                    value, "type", json_object_get(types, name)));
    }
    json_object_set_new(node, "properties", properties);
}

/* Returns the tile with the key `id`, after adding it to both containers if it is new. */
static json_t *get_or_add_tile(json_t *tiles_by_id, json_t *tiles, const char *id) {
    json_t *tile = json_object_get(tiles_by_id, id);
    if (!tile) {
        tile = json_pack("{s:s}", "id", id);
        json_object_set_new(tiles_by_id, id, tile);
        json_array_append(tiles, tile);
    }
    return tile;
}

static void upgrade_tiles(json_t *tileset) {
    json_t *old_tiles = json_object_get(tileset, "tiles");
    json_t *old_properties = json_object_get(tileset, "tileproperties");
    if (!json_is_object(old_tiles) && !json_is_object(old_properties)) {
        return;
    }
    g_autoptr(json_t) tiles_by_id = json_object();
    json_t *tiles = json_array();
    /* Exporters that target both versions write the array beside "tileproperties". */
    for (size_t i = 0; i < json_array_size(old_tiles); i++) {
        json_t *tile = json_array_get(old_tiles, i);
        g_autofree char *key = g_strdup_printf("%d", tiled_integer(tile, "id", -1));
        json_object_update(get_or_add_tile(tiles_by_id, tiles, key), tile);
    }
    const char *id = nullptr;
    json_t *value = nullptr;
    json_object_foreach(old_tiles, id, value) {
        json_object_update(get_or_add_tile(tiles_by_id, tiles, id), value);
    }
    const json_t *old_types = json_object_get(tileset, "tilepropertytypes");
    json_object_foreach(old_properties, id, value) {
        g_autoptr(json_t) fields = json_pack("{s:O, s:O*}", "properties", value, "propertytypes",
                                             json_object_get(old_types, id));
        json_object_update_missing(get_or_add_tile(tiles_by_id, tiles, id), fields);
    }
    json_object_set_new(tileset, "tiles", tiles);
}

void tiled_upgrade_json(json_t *node) {
    upgrade_properties(node);
    upgrade_tiles(node);
    g_autoptr(json_t) children = tiled_list_children(node);
    for (size_t i = 0; i < json_array_size(children); i++) {
        tiled_upgrade_json(json_array_get(children, i));
    }
}
