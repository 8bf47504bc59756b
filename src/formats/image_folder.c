#include "formats/image_folder.h"

#include "formats/file.h"
#include "formats/file_write.h"
#include "formats/image_write.h"

#include <string.h>

enum { HASH_DIGITS = 8, LONGEST_STEM = 48 };

/* A file in one of these formats is copied, unless the map cuts, flips or keys it. */
static const char *const copied_extensions[] = {".png", ".jpg", ".jpeg", ".gif",
                                                ".bmp", ".ppm", ".xpm"};

/* A file's name without its folder or extension, in characters that need no quoting anywhere. */
static char *plain_stem(const char *path) {
    g_autofree char *name = g_filename_display_basename(path);
    const char *dot = strrchr(name, '.');
    GString *stem = g_string_new(NULL);
    for (const char *at = name; *at && at != dot && stem->len < LONGEST_STEM;
         at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(stem, g_unichar_isalnum(character) ? character : '-');
    }
    return g_string_free(stem, FALSE);
}

static char *hash_of(Picture picture) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    g_checksum_update(checksum, (const guchar *)&picture.width, sizeof picture.width);
    g_checksum_update(checksum, (const guchar *)picture.texels,
                      (gssize)sizeof(Texel) * picture.width * picture.height);
    return g_strdup_printf("-%.*s", HASH_DIGITS, g_checksum_get_string(checksum));
}

/* Queues `contents`, an encoding of `picture`. If the name belongs to an input with other contents,
 * a number is inserted before the hash. */
static char *add_file(OutputBatch *batch, const char *map_path, const char *name,
                      const char *extension, Picture picture, GBytes *contents) {
    g_autofree char *map_folder = g_path_get_dirname(map_path);
    g_autofree char *map_stem = plain_stem(map_path);
    g_autofree char *stem = plain_stem(name);
    g_autofree char *hash = hash_of(picture);
    if (g_str_has_suffix(stem, hash)) {
        stem[strlen(stem) - strlen(hash)] = '\0';
    }
    for (int32_t number = 1;; number++) {
        g_autofree char *infix = number > 1 ? g_strdup_printf("-%d", number) : g_strdup("");
        g_autofree char *look =
            g_strconcat(map_stem, "-images/", stem, infix, hash, extension, NULL);
        g_autofree char *path = strcmp(map_folder, ".") == 0
                                    ? g_strdup(look)
                                    : g_build_filename(map_folder, look, NULL);
        if (output_batch_add_file(batch, path, contents, true)) {
            return g_steal_pointer(&look);
        }
    }
}

char *image_folder_add_picture(OutputBatch *batch, const char *map_path, const char *name,
                               Picture picture, GError **error) {
    g_autoptr(GBytes) png = image_encode_png(picture, error);
    return png ? add_file(batch, map_path, name, ".png", picture, png) : nullptr;
}

char *image_folder_add_image(OutputBatch *batch, const char *map_path, const MapImage *image,
                             GError **error) {
    const Picture picture = {image->width, image->height, image->texels};
    for (size_t i = 0; image->is_whole_file && i < G_N_ELEMENTS(copied_extensions); i++) {
        g_autoptr(GBytes) original = path_has_extension(image->path, copied_extensions[i])
                                         ? file_read(image->path, NULL)
                                         : NULL;
        if (original) {
            return add_file(batch, map_path, image->source, copied_extensions[i], picture,
                            original);
        }
    }
    return image_folder_add_picture(batch, map_path, image->source, picture, error);
}
