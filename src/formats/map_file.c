#include "formats/map_file.h"

#include "formats/cub.h"
#include "formats/file.h"
#include "formats/file_write.h"
#include "formats/image.h"
#include "formats/map_pixels.h"
#include "formats/map_text.h"
#include "formats/tiled.h"

#include <string.h>

typedef void (*MapReader)(MapBuilder *builder, const Source *source);

static const struct {
    const char *extension;
    MapReader read;
} formats[] = {
    {".cub", cub_read},
    {".tmx", tiled_read},
    {".tmj", tiled_read},
};

/* Other programs keep their arrays in JSON files too. */
static bool is_tiled_json(const char *bytes, size_t length) {
    static const char *const keys[] = {"\"tilewidth\"", "\"tilesets\"", "\"tiledversion\"",
                                       "\"tilelayer\""};
    for (size_t i = 0; i < G_N_ELEMENTS(keys) && length > 0; i++) {
        if (g_strstr_len(bytes, (gssize)length, keys[i]) != nullptr) {
            return true;
        }
    }
    return false;
}

static MapReader reader_for(const char *name, const char *bytes, size_t length) {
    if (path_has_extension(name, ".json") && is_tiled_json(bytes, length)) {
        return tiled_read;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (path_has_extension(name, formats[i].extension)) {
            return formats[i].read;
        }
    }
    return map_text_read;
}

static MapFile *new_file(const char *name) {
    MapFile *file = g_new(MapFile, 1);
    *file = (MapFile){.problems = problems_new(name),
                      .paths = g_ptr_array_new_with_free_func(g_free),
                      .places = {.layers = g_ptr_array_new_with_free_func(g_free),
                                 .things = g_array_new(FALSE, FALSE, sizeof(Place))}};
    return file;
}

static void finish_map(MapFile *file, MapBuilder *builder) {
    map_builder_finish(builder);
    problems_sort(file->problems);
    if (file->draft != NULL && file->problems->errors == 0) {
        file->map = map_ref(file->draft);
    }
}

/* Takes the bytes, and lets them go before the map is built. */
static void parse(MapFile *file, GBytes *owned, const MapOptions *options) {
    g_autoptr(GBytes) held = owned;
    static const MapOptions usual = {0};
    options = options != NULL ? options : &usual;
    size_t length = 0;
    const char *bytes = g_bytes_get_data(held, &length);
    const char *name = file->problems->file;
    const bool is_binary = length > 0 && memchr(bytes, '\0', length) != NULL;
    if (!options->strict &&
        (image_has_known_extension(name) || (is_binary && image_has_signature(bytes, length)))) {
        file->source = source_new(name, "", 0);
        MapBuilder *builder = map_builder_new(file, *options);
        map_pixels_read(builder, held);
        finish_map(file, builder);
        return;
    }
    if (is_binary) {
        problems_error(file->problems, "not-text", (Place){0},
                       "this is not a text file, or it is UTF-16; save maps as UTF-8");
        return;
    }
    const MapReader read = reader_for(name, bytes, length);
    file->source = source_new(name, bytes, length);
    if (read != tiled_read && !options->strict) {
        file->source->length = text_plain_spaces(file->source->text);
    }
    if (!options->strict && !g_utf8_validate_len(bytes, length, NULL)) {
        problems_warning(file->problems, "not-utf8",
                         place_in(file->source, strstr(file->source->text, "\uFFFD")),
                         "a character here cannot be read; save maps as UTF-8");
    }
    g_clear_pointer(&held, g_bytes_unref);
    file->places.source = file->source;
    MapBuilder *builder = map_builder_new(file, *options);
    read(builder, file->source);
    finish_map(file, builder);
}

MapFile *map_file_parse(const char *name, const char *bytes, size_t length,
                        const MapOptions *options) {
    MapFile *file = new_file(name);
    parse(file, g_bytes_new_static(bytes, length), options);
    return file;
}

MapFile *map_file_load(const char *path, const MapOptions *options) {
    MapFile *file = new_file(path);
    g_ptr_array_add(file->paths, g_strdup(path));
    g_autoptr(GError) error = NULL;
    GBytes *bytes = file_read(path, &error);
    if (bytes == NULL) {
        problems_error(file->problems, error->code == G_FILE_ERROR_NOMEM ? "limit" : "unreadable",
                       (Place){0}, "cannot read the map: %s", error->message);
    } else {
        parse(file, bytes, options);
    }
    return file;
}

void map_file_free(MapFile *file) {
    g_clear_pointer(&file->map, map_unref);
    g_clear_pointer(&file->draft, map_unref);
    g_clear_pointer(&file->source, source_free);
    problems_free(file->problems);
    g_ptr_array_unref(file->paths);
    g_free(file->places.origins);
    g_ptr_array_unref(file->places.layers);
    g_array_unref(file->places.things);
    g_free(file);
}
