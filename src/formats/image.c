#include "formats/image.h"

#include "formats/file.h"
#include "formats/file_write.h"
#include "formats/image_xpm42.h"
#include "raycast.h"
#include "world/limits.h"

#include <string.h>

enum { HALF_OPAQUE = 128, LONGEST_TEXT_HEADER = 4096 };

/* Offsets in a BMP file, and the values that mark colour masks after the common header. */
enum {
    BMP_PIXELS_OFFSET = 10,
    BMP_HEADER_SIZE = 14,
    BMP_COMPRESSION = 30,
    BMP_COLOURS_USED = 46,
    BMP_MASKS_END = 66,
    BMP_COMMON_HEADER = 40,
    BMP_BITFIELDS = 3,
};

/* Naming the decoder keeps a map from reaching others that may be installed, such as SVG's. */
static const struct {
    const char *start, *type;
} signatures[] = {
    {"\x89PNG", "png"}, {"\xFF\xD8", "jpeg"}, {"GIF8", "gif"},     {"BM", "bmp"},
    {"P1", "pnm"},      {"P2", "pnm"},        {"P3", "pnm"},       {"P4", "pnm"},
    {"P5", "pnm"},      {"P6", "pnm"},        {"!XPM42", "xpm42"},
};

static const char *type_of(const char *data, size_t size) {
    for (size_t i = 0; i < G_N_ELEMENTS(signatures); i++) {
        const size_t length = strlen(signatures[i].start);
        if (size >= length && memcmp(data, signatures[i].start, length) == 0) {
            return signatures[i].type;
        }
    }
    return size > 0 && g_strstr_len(data, (gssize)MIN(size, LONGEST_TEXT_HEADER), "XPM") ? "xpm"
                                                                                         : NULL;
}

bool image_has_signature(const char *data, size_t size) {
    return type_of(data, size) != nullptr;
}

bool image_has_known_extension(const char *path) {
    static const char *const extensions[] = {".png", ".jpg", ".jpeg", ".gif", ".bmp",  ".ppm",
                                             ".pgm", ".pbm", ".pnm",  ".xpm", ".xpm42"};
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
        if (path_has_extension(path, extensions[i])) {
            return true;
        }
    }
    return false;
}

bool image_size_fits(int64_t width, int64_t height, GError **error) {
    const bool fits = width <= LIMIT_IMAGE_SIDE && height <= LIMIT_IMAGE_SIDE;
    if (!fits) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOMEM,
                    "it is %" G_GINT64_FORMAT "x%" G_GINT64_FORMAT
                    " pixels, and the limit is %dx%d",
                    width, height, LIMIT_IMAGE_SIDE, LIMIT_IMAGE_SIDE);
    }
    return fits;
}

/* gdk-pixbuf tells an XPM's size only after decoding it, and logs a bug if a PNM is stopped. */
static const char xpm_size[] = "XPM[^{]*+\\{(?:/\\*.*?\\*/|[^\"])*+\"\\s*+(\\d++)\\s++(\\d++)\\s";
static const char pnm_size[] = "^P.(?:\\s|#[^\\n]*+)*+(\\d++)(?:\\s|#[^\\n]*+)++(\\d++)\\D";

static bool text_header_fits(const char *pattern, const char *data, size_t size, GError **error) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
    g_autofree char *preamble = g_strndup(data, MIN(size, LONGEST_TEXT_HEADER));
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, preamble, 0, &match)) {
        g_set_error_literal(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_CORRUPT_IMAGE,
                            "its header gives no size");
        return false;
    }
    g_auto(GStrv) groups = g_match_info_fetch_all(match);
    return image_size_fits(g_ascii_strtoll(groups[1], NULL, 10),
                           g_ascii_strtoll(groups[2], NULL, 10), error);
}

static uint32_t bmp_field(const char *data, size_t offset) {
    uint32_t field = 0;
    memcpy(&field, data + offset, sizeof field);
    return GUINT32_FROM_LE(field);
}

/* The decoder allocates as much as these fields state before it reads that far. */
static bool validate_bmp_offsets(const char *data, size_t size, GError **error) {
    const bool is_valid = size >= BMP_HEADER_SIZE + sizeof(uint32_t) &&
                          bmp_field(data, BMP_HEADER_SIZE) <= size &&
                          bmp_field(data, BMP_PIXELS_OFFSET) <= size;
    if (!is_valid) {
        g_set_error(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_CORRUPT_IMAGE,
                    "a damaged bmp file: its header points beyond its %zu bytes", size);
    }
    return is_valid;
}

/* gdk-pixbuf takes the pixels to follow the colour masks directly, so anything between must go. */
static GBytes *bmp_without_gap(GBytes *bytes) {
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const uint32_t pixels = size > BMP_MASKS_END ? bmp_field(data, BMP_PIXELS_OFFSET) : 0;
    if (pixels <= BMP_MASKS_END || pixels > size ||
        bmp_field(data, BMP_HEADER_SIZE) != BMP_COMMON_HEADER ||
        bmp_field(data, BMP_COMPRESSION) != BMP_BITFIELDS) {
        return g_bytes_ref(bytes);
    }
    GByteArray *closed = g_bytes_unref_to_array(g_bytes_ref(bytes));
    g_byte_array_remove_range(closed, BMP_MASKS_END, pixels - BMP_MASKS_END);
    memcpy(closed->data + BMP_PIXELS_OFFSET, &(uint32_t){GUINT32_TO_LE(BMP_MASKS_END)},
           sizeof(uint32_t));
    memset(closed->data + BMP_COLOURS_USED, 0, sizeof(uint32_t));
    return g_byte_array_free_to_bytes(closed);
}

static void refuse_oversize(GdkPixbufLoader *loader, int width, int height, GError **refusal) {
    if (*refusal == NULL && !image_size_fits(width, height, refusal)) {
        gdk_pixbuf_loader_set_size(loader, 0, 0); /* tells the decoder to stop */
    }
}

static GdkPixbuf *decode_as(const char *type, GBytes *bytes, GError **error) {
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(type, error);
    if (loader == NULL) {
        return NULL;
    }
    GError *refusal = NULL;
    g_autoptr(GError) failure = NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(refuse_oversize), &refusal);
    const bool decoded = gdk_pixbuf_loader_write_bytes(loader, bytes, &failure) &&
                         gdk_pixbuf_loader_close(loader, &failure);
    GdkPixbuf *pixbuf = decoded ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    if (refusal != NULL) {
        g_propagate_error(error, refusal);
        return NULL;
    }
    if (pixbuf == NULL) {
        g_set_error(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_CORRUPT_IMAGE,
                    "a damaged %s file: %s", type,
                    failure != NULL ? failure->message : "it holds no picture");
        return NULL;
    }
    return g_object_ref(pixbuf);
}

GdkPixbuf *image_decode(GBytes *bytes, GError **error) {
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *type = type_of(data, size);
    if (type == NULL) {
        g_set_error_literal(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE,
                            "it is not a PNG, JPEG, GIF, BMP, PPM or XPM picture");
        return NULL;
    }
    if (strcmp(type, "xpm42") == 0) {
        return image_xpm42_decode(bytes, error);
    }
    if ((strcmp(type, "xpm") == 0 && !text_header_fits(xpm_size, data, size, error)) ||
        (strcmp(type, "bmp") == 0 && !validate_bmp_offsets(data, size, error)) ||
        (strcmp(type, "pnm") == 0 && !text_header_fits(pnm_size, data, size, error))) {
        return NULL;
    }
    g_autoptr(GBytes) ready =
        strcmp(type, "bmp") == 0 ? bmp_without_gap(bytes) : g_bytes_ref(bytes);
    return decode_as(type, ready, error);
}

GdkPixbuf *image_load(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, error);
    return bytes != NULL ? image_decode(bytes, error) : NULL;
}

static void clear_if_backdrop(Texel *texels, int32_t index, Texel backdrop, GArray *cleared) {
    if (texels[index] == backdrop) {
        texels[index] = TEXEL_CLEAR;
        g_array_append_val(cleared, index);
    }
}

/* Floods in from the edges, one ring at a time. */
void image_clear_backdrop(Texel *texels, int32_t width, int32_t height, Texel backdrop) {
    g_autoptr(GArray) cleared = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t x = 0; x < width; x++) {
        clear_if_backdrop(texels, x, backdrop, cleared);
        clear_if_backdrop(texels, (height - 1) * width + x, backdrop, cleared);
    }
    for (int32_t y = 0; y < height; y++) {
        clear_if_backdrop(texels, y * width, backdrop, cleared);
        clear_if_backdrop(texels, y * width + width - 1, backdrop, cleared);
    }
    const Grid bounds = {.width = width, .height = height};
    while (cleared->len > 0) {
        const guint ring = cleared->len;
        for (guint i = 0; i < ring; i++) {
            const int32_t index = g_array_index(cleared, int32_t, i);
            for (Face side = 0; side < FACE_COUNT; side++) {
                const Cell beside = cell_beside((Cell){index % width, index / width}, side);
                if (grid_contains(&bounds, beside)) {
                    clear_if_backdrop(texels, grid_index(&bounds, beside), backdrop, cleared);
                }
            }
        }
        g_array_remove_range(cleared, 0, ring);
    }
}

Texel *image_texels(const GdkPixbuf *pixbuf, const ColourKey *key) {
    const Keying keying = key != NULL ? key->keying : KEYING_NONE;
    const int32_t width = gdk_pixbuf_get_width(pixbuf);
    const int32_t height = gdk_pixbuf_get_height(pixbuf);
    const int32_t channels = gdk_pixbuf_get_n_channels(pixbuf);
    const bool has_alpha = gdk_pixbuf_get_has_alpha(pixbuf);
    Texel *texels = g_new0(Texel, picture_texel_count(width, height));
    Texel *out = texels;
    for (int32_t y = 0; y < height; y++) {
        const uint8_t *in = gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int32_t x = 0; x < width; x++, in += channels) {
            const Rgb colour = (Rgb)in[0] << 16 | (Rgb)in[1] << 8 | in[2];
            const bool clear = (has_alpha && in[3] < HALF_OPAQUE) ||
                               (keying == KEYING_EVERYWHERE && colour == key->colour);
            *out++ = clear ? TEXEL_CLEAR : TEXEL_OPAQUE | colour;
        }
    }
    if (keying == KEYING_BACKDROP) {
        image_clear_backdrop(texels, width, height, TEXEL_OPAQUE | key->colour);
    }
    picture_build_levels(texels, width, height);
    return texels;
}

Texel *image_decode_texels(GBytes *bytes, int32_t *width, int32_t *height, GError **error) {
    g_autoptr(GdkPixbuf) pixbuf = image_decode(bytes, error);
    if (pixbuf == nullptr) {
        return nullptr;
    }
    *width = gdk_pixbuf_get_width(pixbuf);
    *height = gdk_pixbuf_get_height(pixbuf);
    return image_texels(pixbuf, nullptr);
}
