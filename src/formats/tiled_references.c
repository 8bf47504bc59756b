#include "formats/tiled_references.h"

#include "formats/file.h"
#include "formats/tiled_tree.h"
#include "world/limits.h"

#include <string.h>

typedef struct {
    GPtrArray *paths;
    GPtrArray *documents; /* the tilesets and templates to scan, borrowed from `paths` */
    GHashTable *known_paths;
} ReferenceScan;

static void add_reference(ReferenceScan *scan, const char *directory, const char *name,
                          bool is_document) {
    g_autofree char *relative_path = g_strdelimit(g_strdup(name), "\\", '/');
    char *path = g_canonicalize_filename(relative_path, directory);
    if (!*name || (!is_document && g_hash_table_contains(scan->known_paths, path)) ||
        g_hash_table_lookup(scan->known_paths, path)) {
        g_free(path);
        return;
    }
    g_ptr_array_add(scan->paths, path);
    g_hash_table_insert(scan->known_paths, path, GINT_TO_POINTER(is_document));
    if (is_document) {
        g_ptr_array_add(scan->documents, path);
    }
}

static void scan_node(ReferenceScan *scan, const char *directory, json_t *node) {
    add_reference(scan, directory, tiled_text(node, "source"), true);
    add_reference(scan, directory, tiled_text(node, "template"), true);
    add_reference(scan, directory, tiled_text(node, "image"), false);
    for (size_t i = 0; i < tiled_count_properties(node); i++) {
        /* A string property can name an image as well as a file property can. */
        const char *value = tiled_text(tiled_get_property(node, i), "value");
        if (strchr(value, '.')) {
            add_reference(scan, directory, value, false);
        }
    }
    g_autoptr(json_t) children = tiled_list_children(node);
    for (size_t i = 0; i < json_array_size(children); i++) {
        scan_node(scan, directory, json_array_get(children, i));
    }
}

static void scan_source(ReferenceScan *scan, const Source *source) {
    TiledTree tree;
    if (tiled_tree_parse(&tree, source->text, source->length, nullptr)) {
        g_autofree char *path = g_canonicalize_filename(source->name, nullptr);
        g_autofree char *directory = g_path_get_dirname(path);
        scan_node(scan, directory, tree.root);
        json_decref(tree.root);
    }
}

GPtrArray *tiled_list_references(const Source *source) {
    g_autoptr(GPtrArray) documents = g_ptr_array_new();
    g_autoptr(GHashTable) known_paths = g_hash_table_new(g_str_hash, g_str_equal);
    ReferenceScan scan = {g_ptr_array_new_with_free_func(g_free), documents, known_paths};
    scan_source(&scan, source);
    size_t total_size = 0;
    for (guint i = 0; i < documents->len && total_size <= LIMIT_FILE_BYTES; i++) {
        g_autoptr(GBytes) bytes = file_read(documents->pdata[i], nullptr);
        if (bytes) {
            total_size += g_bytes_get_size(bytes);
            g_autoptr(Source) document = source_new(
                documents->pdata[i], g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes));
            scan_source(&scan, document);
        }
    }
    return scan.paths;
}
