#include "formats/map_looks.h"

#include "formats/file_look.h"
#include "formats/image.h"
#include "formats/words.h"
#include "world/limits.h"

#include <string.h>

MapLooks *map_looks_new(Map *map, Problems *problems, GPtrArray *paths) {
    MapLooks *looks = g_new(MapLooks, 1);
    *looks =
        (MapLooks){.map = map,
                   .problems = problems,
                   .paths = paths,
                   .images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                   .skins = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                  (GDestroyNotify)g_bytes_unref, NULL),
                   .sheets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref),
                   .faulty = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                   .texts = g_string_chunk_new(LONGEST_LOOK)};
    return looks;
}

void map_looks_free(MapLooks *looks) {
    g_hash_table_unref(looks->images);
    g_hash_table_unref(looks->skins);
    g_hash_table_unref(looks->sheets);
    g_hash_table_unref(looks->faulty);
    g_string_chunk_free(looks->texts);
    g_free(looks);
}

/* The paths at which a map's file may lie, in the order to try them. */
static GPtrArray *candidate_paths(const char *map_path, const char *name) {
    GPtrArray *paths = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_autofree char *file = g_strdelimit(g_strdup(name), "\\", '/');
    char *folder = g_canonicalize_filename(map_path, NULL);
    for (bool last = false; !last;) {
        char *parent = g_path_get_dirname(folder);
        last = strcmp(parent, folder) == 0;
        g_free(folder);
        folder = parent;
        char *path = g_canonicalize_filename(file, last ? NULL : folder);
        if (g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL)) {
            g_free(path);
        } else {
            g_ptr_array_add(paths, path);
        }
    }
    g_free(folder);
    return paths;
}

/* The first of them that exists, or NULL. */
static const char *first_existing(MapLooks *looks, const GPtrArray *paths) {
    for (guint i = 0; i < paths->len; i++) {
        g_ptr_array_add(looks->paths, g_strdup(paths->pdata[i]));
        if (g_file_test(paths->pdata[i], G_FILE_TEST_EXISTS)) {
            return paths->pdata[i];
        }
    }
    return NULL;
}

bool map_looks_finds(MapLooks *looks, const char *name) {
    if (strlen(name) > LONGEST_LOOK) {
        return false;
    }
    g_autoptr(GPtrArray) paths = candidate_paths(looks->problems->file, name);
    return first_existing(looks, paths) != NULL;
}

static char *find_file(MapLooks *looks, const char *name, Place place) {
    g_autoptr(GPtrArray) paths = candidate_paths(looks->problems->file, name);
    const char *path = first_existing(looks, paths);
    if (path == NULL) {
        g_autofree char *tried = g_strjoinv(", ", (char **)paths->pdata);
        problems_error(looks->problems, "missing-texture", place, "%s '%s'; tried %s",
                       strpbrk(name, "./") != NULL ? "cannot find"
                                                   : "no material or file is called",
                       name, tried);
    }
    return g_strdup(path);
}

static bool spend_texels(MapLooks *looks, const GdkPixbuf *pixbuf, Place place) {
    looks->texels += gdk_pixbuf_get_width(pixbuf) * gdk_pixbuf_get_height(pixbuf);
    if (looks->texels > LIMIT_MAP_TEXELS) {
        problems_error(looks->problems, "limit", place,
                       "the map's images together pass the limit of %d pixels", LIMIT_MAP_TEXELS);
    }
    return looks->texels <= LIMIT_MAP_TEXELS;
}

static GdkPixbuf *decode_file(MapLooks *looks, const char *path, Place place) {
    g_autoptr(GError) error = NULL;
    GdkPixbuf *pixbuf = image_load(path, &error);
    if (pixbuf == NULL) {
        const bool too_large = g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOMEM);
        problems_error(looks->problems, too_large ? "limit" : "bad-texture", place,
                       "cannot use %s: %s", path, error->message);
    }
    return pixbuf;
}

static GdkPixbuf *crop_sheet(MapLooks *looks, const char *path, const int32_t *crop, Place place) {
    GdkPixbuf *sheet = g_hash_table_lookup(looks->sheets, path);
    if (sheet == NULL) {
        sheet = decode_file(looks, path, place);
        if (sheet == NULL) {
            return NULL;
        }
        g_hash_table_insert(looks->sheets, g_strdup(path), sheet);
        spend_texels(looks, sheet, place);
    }
    const int32_t width = gdk_pixbuf_get_width(sheet);
    const int32_t height = gdk_pixbuf_get_height(sheet);
    if (crop[CROP_X] + crop[CROP_WIDTH] > width || crop[CROP_Y] + crop[CROP_HEIGHT] > height) {
        problems_error(looks->problems, "bad-texture", place,
                       "the part to use lies beyond the %dx%d pixels of %s", width, height, path);
        return NULL;
    }
    return gdk_pixbuf_new_subpixbuf(sheet, crop[CROP_X], crop[CROP_Y], crop[CROP_WIDTH],
                                    crop[CROP_HEIGHT]);
}

static bool load_file(MapLooks *looks, const char *text, Place place, MapImage *image) {
    g_auto(FileLook) look = {0};
    if (!file_look_parse(text, &look)) {
        problems_error(looks->problems, "bad-value", place,
                       "expected a material, a colour or an image file, not '%s'", text);
        return false;
    }
    if (g_hash_table_contains(looks->faulty, look.file)) {
        return false;
    }
    g_autofree char *path = find_file(looks, look.file, place);
    g_autoptr(GdkPixbuf) pixbuf = NULL;
    if (path != NULL) {
        pixbuf = look.cropped ? crop_sheet(looks, path, look.crop, place)
                              : decode_file(looks, path, place);
    }
    if (pixbuf == NULL || !spend_texels(looks, pixbuf, place)) {
        g_hash_table_add(looks->faulty, g_steal_pointer(&look.file));
        return false;
    }
    g_autoptr(GdkPixbuf) flipped = file_look_flip(&look, pixbuf);
    *image = (MapImage){.source = g_strdup(look.file),
                        .path = g_steal_pointer(&path),
                        .is_whole_file = strcmp(text, look.file) == 0,
                        .width = gdk_pixbuf_get_width(flipped),
                        .height = gdk_pixbuf_get_height(flipped),
                        .texels = image_texels(flipped, &look.key)};
    return true;
}

static bool load_image(MapLooks *looks, const char *look, Place place, MapImage *image) {
    Rgb colour = 0;
    if (words_colour(look, &colour)) {
        *image = (MapImage){.source = g_strdup_printf("#%06x", colour),
                            .width = 1,
                            .height = 1,
                            .texels = g_memdup2(&(Texel){TEXEL_OPAQUE | colour}, sizeof(Texel))};
        return true;
    }
    if (material_named(look) != MATERIAL_COUNT) {
        problems_error(looks->problems, "bad-value", place,
                       "this takes a colour or an image file, not the built-in material '%s'",
                       look);
        return false;
    }
    return load_file(looks, look, place, image);
}

static int32_t find_or_load_image(MapLooks *looks, const char *look, Place place) {
    void *known = NULL;
    if (g_hash_table_lookup_extended(looks->images, look, NULL, &known)) {
        return GPOINTER_TO_INT(known);
    }
    if (looks->texels > LIMIT_MAP_TEXELS) {
        return NO_IMAGE; /* already reported */
    }
    if (g_hash_table_size(looks->images) == LIMIT_MAP_IMAGES) {
        problems_error(looks->problems, "limit", place,
                       "a map may name at most %d images and colours", LIMIT_MAP_IMAGES);
        return NO_IMAGE;
    }
    MapImage image;
    int32_t index = NO_IMAGE;
    if (load_image(looks, look, place, &image)) {
        index = (int32_t)looks->map->images->len;
        g_array_append_val(looks->map->images, image);
    }
    g_hash_table_insert(looks->images, g_strdup(look), GINT_TO_POINTER(index));
    return index;
}

int32_t map_looks_image(MapLooks *looks, const char *look, Place place) {
    const int32_t image = find_or_load_image(looks, look, place);
    looks->failures += image == NO_IMAGE;
    return image;
}

int32_t map_looks_file(MapLooks *looks, const char *name, Place place) {
    const bool is_file = *name != '#' && material_named(name) == MATERIAL_COUNT;
    g_autofree char *look = g_strconcat(is_file ? "" : "./", name, NULL);
    return map_looks_image(looks, look, place);
}

Surface map_looks_skin(MapLooks *looks, MapSkin skin, Place place) {
    int32_t first = NO_IMAGE;
    for (int32_t face = 0; face < FACE_COUNT && first == NO_IMAGE; face++) {
        first = skin.images[face];
    }
    if (first == NO_IMAGE) {
        return NO_SURFACE;
    }
    for (int32_t face = 0; face < FACE_COUNT; face++) {
        skin.images[face] = skin.images[face] == NO_IMAGE ? first : skin.images[face];
    }
    g_autoptr(GBytes) key = g_bytes_new(&skin, sizeof skin);
    guint surface = GPOINTER_TO_UINT(g_hash_table_lookup(looks->skins, key));
    if (surface == 0) {
        surface = MATERIAL_COUNT + looks->map->skins->len;
        if (surface == NO_SURFACE) {
            problems_error(looks->problems, "limit", place, "too many different walls");
            return NO_SURFACE;
        }
        g_array_append_val(looks->map->skins, skin);
        g_hash_table_insert(looks->skins, g_steal_pointer(&key), GUINT_TO_POINTER(surface));
    }
    return (Surface)surface;
}

Surface map_looks_surface(MapLooks *looks, const char *look, Place place) {
    const Material material = material_named(look);
    if (material != MATERIAL_COUNT) {
        return (Surface)material;
    }
    const int32_t image = map_looks_image(looks, look, place);
    return map_looks_skin(looks, (MapSkin){{image, image, image, image}}, place);
}
