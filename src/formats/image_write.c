#include "formats/image_write.h"

#include "formats/file_write.h"

#include <png.h>
#include <string.h>

enum { RGB_BYTES = 3, RGBA_BYTES = 4 };

/* Canvases and pictures are both 0xAARRGGBB. */
typedef struct {
    int32_t width, height, stride;
    const uint32_t *pixels;
    bool has_alpha;
} Raster;

static size_t row_bytes(const Raster *raster) {
    return (size_t)raster->width * (raster->has_alpha ? RGBA_BYTES : RGB_BYTES);
}

/* The rows as bytes, after a header. */
static GString *pack(const Raster *raster, const char *header) {
    GString *bytes = g_string_new(header);
    g_string_set_size(bytes, bytes->len + row_bytes(raster) * (size_t)raster->height);
    uint8_t *out = (uint8_t *)bytes->str + strlen(header);
    for (int32_t y = 0; y < raster->height; y++) {
        const uint32_t *row = raster->pixels + (ptrdiff_t)y * raster->stride;
        for (int32_t x = 0; x < raster->width; x++) {
            *out++ = (uint8_t)(row[x] >> 16);
            *out++ = (uint8_t)(row[x] >> 8);
            *out++ = (uint8_t)row[x];
            if (raster->has_alpha) {
                *out++ = texel_is_drawn(row[x]) ? UINT8_MAX : 0;
            }
        }
    }
    return bytes;
}

static bool write_ppm(const char *path, Raster raster, GError **error) {
    raster.has_alpha = false;
    g_autofree char *header = g_strdup_printf("P6\n%d %d\n255\n", raster.width, raster.height);
    g_autoptr(GString) bytes = pack(&raster, header);
    return file_write(path, bytes->str, bytes->len, error);
}

static GBytes *encode_png(Raster raster, GError **error) {
    g_autoptr(GString) bytes = pack(&raster, "");
    /* Filtering the rows would triple the time, and saves little on flat, blocky pictures. */
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)raster.width,
                       .height = (png_uint_32)raster.height,
                       .format = raster.has_alpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree void *png = g_malloc(size);
    if (!png_image_write_to_memory(&image, png, &size, FALSE, bytes->str, 0, NULL)) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot make a PNG: %s",
                    image.message);
        return nullptr;
    }
    return g_bytes_new_take(g_realloc(g_steal_pointer(&png), size), size);
}

static bool write_png(const char *path, Raster raster, GError **error) {
    g_autoptr(GBytes) png = encode_png(raster, error);
    return png && file_write(path, g_bytes_get_data(png, nullptr), g_bytes_get_size(png), error);
}

static bool write_image(const char *path, Raster raster, GError **error) {
    return path_has_extension(path, ".ppm") ? write_ppm(path, raster, error)
                                            : write_png(path, raster, error);
}

bool image_write_canvas(const char *path, const Canvas *canvas, GError **error) {
    return write_image(
        path, (Raster){canvas->width, canvas->height, canvas->stride, canvas->pixels, false},
        error);
}

static Raster get_picture_raster(Picture picture) {
    return (Raster){picture.width, picture.height, picture.width, picture.texels, true};
}

bool image_write_picture(const char *path, Picture picture, GError **error) {
    return write_image(path, get_picture_raster(picture), error);
}

GBytes *image_encode_png(Picture picture, GError **error) {
    return encode_png(get_picture_raster(picture), error);
}
