#include "formats/tiled_files.h"

#include "formats/file.h"
#include "formats/tiled_cells.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <string.h>

enum { MOST_TILESETS = 1024, MOST_FILES = 4096 };

static void clear_file(TiledFile *file) {
    json_decref(file->tree.root);
    g_clear_pointer(&file->source, source_free);
    g_free(file->folder);
}

static void free_file(void *file) {
    clear_file(file);
    g_free(file);
}

/* Old JSON files do not say what they are. */
static void parse_file(TiledFile *file, const Source *source, const char *kind,
                       Problems *problems) {
    g_autoptr(GError) error = NULL;
    TiledTree *tree = &file->tree;
    if (!tiled_tree_parse(tree, source->text, source->length, &error)) {
        problems_error(problems, tiled_error_code(error),
                       (Place){.file = source->name, .position = {tree->line, tree->column}}, "%s",
                       error->message);
        return;
    }
    const char *type = tiled_text(tree->root, "type");
    if (*type && strcmp(type, kind) != 0) {
        problems_error(problems, "bad-tiled", (Place){.file = source->name},
                       "this is a %s, not a Tiled %s", type, kind);
        g_clear_pointer(&tree->root, json_decref);
    }
}

bool tiled_files_begin(TiledFiles *files, MapBuilder *builder, const Source *source) {
    *files = (TiledFiles){
        .builder = builder,
        .map.folder = g_strdup("."),
        .opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_file),
        .tiles = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref),
        .image_sizes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .spell_checked_nodes = g_hash_table_new(nullptr, nullptr)};
    parse_file(&files->map, source, "map", builder->problems);
    if (json_array_size(json_object_get(files->map.tree.root, "tilesets")) > MOST_TILESETS) {
        problems_error(builder->problems, "limit", (Place){0}, "a map may have at most %d tilesets",
                       MOST_TILESETS);
        return false;
    }
    return files->map.tree.root != NULL;
}

void tiled_files_release(TiledFiles *files) {
    clear_file(&files->map);
    g_hash_table_unref(files->opened);
    g_hash_table_unref(files->tiles);
    g_hash_table_unref(files->image_sizes);
    g_hash_table_unref(files->spell_checked_nodes);
}

char *tiled_file_path(const TiledFile *file, const char *name) {
    g_autofree char *path = g_strdelimit(g_strdup(name), "\\", '/');
    return g_path_is_absolute(path) || strcmp(file->folder, ".") == 0
               ? g_steal_pointer(&path)
               : g_build_filename(file->folder, path, NULL);
}

static char *full_path(const TiledFiles *files, const char *from_map) {
    g_autofree char *map = g_canonicalize_filename(files->builder->problems->file, NULL);
    g_autofree char *folder = g_path_get_dirname(map);
    return g_canonicalize_filename(from_map, folder);
}

static void read_file(TiledFiles *files, TiledFile *file, const char *path, const char *kind,
                      Place place) {
    Problems *problems = files->builder->problems;
    g_ptr_array_add(files->builder->file->paths, g_strdup(path));
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = file_read(path, &error);
    if (!bytes) {
        problems_error(problems, error->code == G_FILE_ERROR_NOMEM ? "limit" : "missing-file",
                       place, "cannot read the %s %s: %s", kind, path, error->message);
        return;
    }
    files->bytes += g_bytes_get_size(bytes);
    file->source = source_new(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    parse_file(file, file->source, kind, problems);
}

const TiledFile *tiled_files_open(TiledFiles *files, const TiledFile *from, const char *name,
                                  const char *kind, Place place) {
    g_autofree char *from_map = tiled_file_path(from, name);
    g_autofree char *path = full_path(files, from_map);
    TiledFile *file = g_hash_table_lookup(files->opened, path);
    if (!file &&
        (files->bytes > LIMIT_FILE_BYTES || g_hash_table_size(files->opened) == MOST_FILES)) {
        problems_error(files->builder->problems, "limit", place,
                       "a map's tilesets and templates may be at most %d files and %d bytes",
                       MOST_FILES, LIMIT_FILE_BYTES);
        return NULL;
    }
    if (!file) {
        file = g_new0(TiledFile, 1);
        file->folder = g_path_get_dirname(from_map);
        read_file(files, file, path, kind, place);
        g_hash_table_insert(files->opened, g_steal_pointer(&path), file);
    }
    return file->tree.root ? file : NULL;
}

static const json_t *tile_node(TiledFiles *files, json_t *tileset, uint32_t id) {
    const json_t *list = json_object_get(tileset, "tiles");
    GHashTable *by_id = g_hash_table_lookup(files->tiles, tileset);
    if (!by_id) {
        by_id = g_hash_table_new(NULL, NULL);
        g_hash_table_insert(files->tiles, tileset, by_id);
        for (size_t i = 0; i < json_array_size(list); i++) {
            json_t *node = json_array_get(list, i);
            g_hash_table_insert(by_id, GINT_TO_POINTER(tiled_integer(node, "id", -1)), node);
        }
    }
    return g_hash_table_lookup(by_id, GUINT_TO_POINTER(id));
}

/* The one with the greatest first gid that is not past the tile. A template has only one. */
static json_t *tileset_holding(const json_t *root, uint32_t gid) {
    const json_t *list = json_object_get(root, "tilesets");
    json_t *holder = json_object_get(root, "tileset");
    int32_t best = 0;
    for (size_t i = 0; i < MIN(json_array_size(list), MOST_TILESETS); i++) {
        const int32_t first = tiled_integer(json_array_get(list, i), "firstgid", 1);
        if (first > best && (uint32_t)first <= gid) {
            best = first;
            holder = json_array_get(list, i);
        }
    }
    return holder;
}

bool tiled_files_tile(TiledFiles *files, const TiledFile *from, uint32_t gid, Place place,
                      TiledTile *tile) {
    json_t *tileset = tileset_holding(from->tree.root, gid & GID_TILE);
    if (!tileset) {
        problems_error(files->builder->problems, "bad-tiled", place, "tile %u is in no tileset",
                       gid & GID_TILE);
        return false;
    }
    const uint32_t id = (gid & GID_TILE) - (uint32_t)tiled_integer(tileset, "firstgid", 1);
    if (*tiled_text(tileset, "source")) {
        from = tiled_files_open(files, from, tiled_text(tileset, "source"), "tileset",
                                (Place){.position.line = tiled_line(tileset),
                                        .file = from->source ? from->source->name : NULL});
        if (!from) {
            return false;
        }
        tileset = from->tree.root;
    }
    *tile = (TiledTile){from, tileset, tile_node(files, tileset, id), id, gid & ~GID_TILE};
    return true;
}

/* The size in pixels of the image file at `image_path`, which is relative to the map; zeros if it
 * cannot be read. */
static Vec2 read_image_size(const TiledFiles *files, const char *image_path) {
    Vec2 *size = g_hash_table_lookup(files->image_sizes, image_path);
    if (!size) {
        int width = 0;
        int height = 0;
        g_autofree char *path = full_path(files, image_path);
        const bool is_read = g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
                             gdk_pixbuf_get_file_info(path, &width, &height);
        size = g_new(Vec2, 1);
        *size = is_read ? (Vec2){width, height} : (Vec2){};
        g_hash_table_insert(files->image_sizes, g_strdup(image_path), size);
    }
    return *size;
}

static bool has_area(Vec2 size) {
    return size.x > 0 && size.y > 0;
}

Vec2 tiled_get_tile_size(const TiledFiles *files, const TiledTile *tile) {
    if (*tiled_text(tile->node, "image")) {
        Vec2 size = tiled_get_vector(tile->node, "width", "height");
        if (!has_area(size)) {
            g_autofree char *path = tiled_file_path(tile->file, tiled_text(tile->node, "image"));
            size = read_image_size(files, path);
        }
        size = has_area(size) ? size : tiled_get_vector(tile->node, "imagewidth", "imageheight");
        if (has_area(size)) {
            return size;
        }
    }
    const Vec2 size = tiled_get_vector(tile->tileset, "tilewidth", "tileheight");
    return has_area(size) ? size
                          : tiled_get_vector(files->map.tree.root, "tilewidth", "tileheight");
}

/* Old tilesets leave the columns, and even the picture's width, to be worked out. */
static double sheet_columns(const TiledFiles *files, const json_t *tileset, const char *picture) {
    if (tiled_integer(tileset, "columns", 0) > 0) {
        return tiled_integer(tileset, "columns", 0);
    }
    const int32_t declared_width = tiled_integer(tileset, "imagewidth", 0);
    const double width = declared_width > 0 ? declared_width : read_image_size(files, picture).x;
    const double spacing = tiled_integer(tileset, "spacing", 0);
    return fmax(1, floor((width + spacing - tiled_integer(tileset, "margin", 0)) /
                         fmax(1, tiled_integer(tileset, "tilewidth", 0) + spacing)));
}

static void append_sheet_crop(GString *look, const TiledTile *tile, double columns) {
    const double width = tiled_integer(tile->tileset, "tilewidth", 0);
    const double height = tiled_integer(tile->tileset, "tileheight", 0);
    const double margin = tiled_integer(tile->tileset, "margin", 0);
    const double spacing = tiled_integer(tile->tileset, "spacing", 0);
    g_string_append_printf(look, " crop %.0f %.0f %.0f %.0f",
                           margin + fmod(tile->id, columns) * (width + spacing),
                           margin + floor(tile->id / columns) * (height + spacing), width, height);
}

char *tiled_tile_look(const TiledFiles *files, const TiledTile *tile) {
    const json_t *node = tile->node;
    const json_t *owner = *tiled_text(node, "image") ? node : tile->tileset;
    if (!*tiled_text(owner, "image")) {
        return NULL;
    }
    g_autofree char *picture = tiled_file_path(tile->file, tiled_text(owner, "image"));
    GString *look = g_string_new(picture);
    const char *key = tiled_text(owner, "transparentcolor");
    if (*key) {
        g_string_append_printf(look, " key #%s", key + (*key == '#'));
    }
    if (owner != node) {
        append_sheet_crop(look, tile, sheet_columns(files, tile->tileset, picture));
    } else if (tiled_integer(node, "width", 0) > 0) {
        g_string_append_printf(look, " crop %d %d %d %d", tiled_integer(node, "x", 0),
                               tiled_integer(node, "y", 0), tiled_integer(node, "width", 0),
                               tiled_integer(node, "height", 0));
    }
    if (tile->flips & (GID_FLIP_DIAGONAL | GID_FLIP_X | GID_FLIP_Y)) {
        g_string_append_printf(look, " flip %s%s%s", tile->flips & GID_FLIP_DIAGONAL ? "d" : "",
                               tile->flips & GID_FLIP_X ? "h" : "",
                               tile->flips & GID_FLIP_Y ? "v" : "");
    }
    return g_string_free(look, FALSE);
}
