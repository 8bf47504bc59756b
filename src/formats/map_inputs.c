#include "formats/map_inputs.h"

#include "formats/cub_references.h"
#include "formats/file.h"
#include "formats/file_write.h"
#include "formats/tiled_references.h"

struct MapInputs {
    const Source *unscanned_source; /* nullptr once its references have been added */
    GHashTable *paths_by_identity;
};

static void add_paths(MapInputs *inputs, const GPtrArray *paths) {
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *identity = file_get_identity(paths->pdata[i]);
        if (identity && !g_hash_table_contains(inputs->paths_by_identity, identity)) {
            g_hash_table_insert(inputs->paths_by_identity, g_steal_pointer(&identity),
                                g_strdup(paths->pdata[i]));
        }
    }
}

MapInputs *map_inputs_new(const MapFile *file) {
    MapInputs *inputs = g_new(MapInputs, 1);
    *inputs = (MapInputs){.unscanned_source = file->source,
                          .paths_by_identity =
                              g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    add_paths(inputs, file->paths);
    return inputs;
}

void map_inputs_free(MapInputs *inputs) {
    g_hash_table_unref(inputs->paths_by_identity);
    g_free(inputs);
}

const char *map_inputs_find(MapInputs *inputs, const char *path) {
    /* The scan parses the map again, so it waits until there is a file to lose. */
    if (inputs->unscanned_source && g_file_test(path, G_FILE_TEST_EXISTS)) {
        const Source *source = g_steal_pointer(&inputs->unscanned_source);
        g_autoptr(GPtrArray) references = path_has_extension(source->name, ".cub")
                                              ? cub_list_references(source)
                                              : tiled_list_references(source);
        add_paths(inputs, references);
    }
    g_autofree char *identity = file_get_identity(path);
    return identity ? g_hash_table_lookup(inputs->paths_by_identity, identity) : nullptr;
}
