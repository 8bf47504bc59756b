#include "formats/tiled_cells.h"

#include "formats/tiled_tree.h"

#include <gio/gio.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { DECIMAL = 10 };

static bool refuse_count(size_t found, size_t count, GError **error) {
    return found > count
               ? tiled_fail(error, "it holds more than the %zu tiles that its size needs", count)
               : tiled_fail(error, "it holds %zu tiles, but its size needs %zu", found, count);
}

static bool is_separator(char character) {
    return character == ',' || g_ascii_isspace(character);
}

/* Returns where the number ends, or NULL if it is no gid. Scripts sometimes write 3 as 3.0. */
static const char *read_number(const char *at, const char *end, uint32_t *gid) {
    uint64_t number = 0;
    for (; at < end && *at >= '0' && *at <= '9' && number <= UINT32_MAX; at++) {
        number = number * DECIMAL + (uint64_t)(*at - '0');
    }
    at += end - at >= 2 && at[0] == '.' && at[1] == '0' ? 2 : 0;
    *gid = (uint32_t)number;
    return number <= UINT32_MAX && (at == end || is_separator(*at)) ? at : NULL;
}

static bool read_numbers(const TiledData *data, uint32_t *gids, size_t count, GError **error) {
    const char *end = data->text + data->size;
    size_t found = 0;
    for (const char *at = data->text; at < end && found <= count;) {
        at = is_separator(*at) ? at + 1 : read_number(at, end, &gids[found++]);
        if (!at) {
            return tiled_fail(error, "entry %zu of its data is not a tile number", found);
        }
    }
    return found == count || refuse_count(found, count, error);
}

/* These fill at most `*size` bytes, and leave there how many they filled. */

static bool inflate(const guchar *packed, size_t packed_size, GZlibCompressorFormat format,
                    void *out, size_t *size, GError **error) {
    g_autoptr(GZlibDecompressor) decompressor = g_zlib_decompressor_new(format);
    g_autoptr(GError) fault = NULL;
    gsize used = 0;
    gsize filled = 0;
    const GConverterResult result =
        g_converter_convert(G_CONVERTER(decompressor), packed, packed_size, out, *size,
                            G_CONVERTER_INPUT_AT_END, &used, &filled, &fault);
    const bool is_sound = result == G_CONVERTER_FINISHED || filled == *size;
    *size = filled;
    return is_sound || tiled_fail(error, "its compressed data is damaged or cut short");
}

static bool unpack_zstd(const guchar *packed, size_t packed_size, void *out, size_t *size,
                        GError **error) {
    const size_t result = ZSTD_decompress(out, *size, packed, packed_size);
    if (!ZSTD_isError(result)) {
        *size = result;
        return true;
    }
    return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ||
           tiled_fail(error, "its compressed data is damaged or cut short");
}

static bool unpack(const char *compression, const guchar *packed, size_t packed_size, void *out,
                   size_t *size, GError **error) {
    if (*compression == '\0') {
        *size = MIN(*size, packed_size);
        memcpy(out, packed, *size);
        return true;
    }
    if (strcmp(compression, "zlib") == 0) {
        return inflate(packed, packed_size, G_ZLIB_COMPRESSOR_FORMAT_ZLIB, out, size, error);
    }
    if (strcmp(compression, "gzip") == 0) {
        return inflate(packed, packed_size, G_ZLIB_COMPRESSOR_FORMAT_GZIP, out, size, error);
    }
    if (strcmp(compression, "zstd") == 0) {
        return unpack_zstd(packed, packed_size, out, size, error);
    }
    return tiled_fail(error, "its compression, '%s', is none of zlib, gzip and zstd", compression);
}

static bool read_base64(const TiledData *data, uint32_t *gids, size_t count, GError **error) {
    guchar *packed = g_malloc(data->size / 4 * 3 + 3);
    int state = 0;
    guint saved = 0;
    const size_t packed_size = g_base64_decode_step(data->text, data->size, packed, &state, &saved);
    size_t size = (count + 1) * sizeof *gids;
    const bool is_unpacked = unpack(data->compression, packed, packed_size, gids, &size, error);
    g_free(packed);
    if (!is_unpacked) {
        return false;
    }
    if (size != count * sizeof *gids) {
        return refuse_count(size > count * sizeof *gids ? count + 1 : size / sizeof *gids, count,
                            error);
    }
    for (size_t i = 0; i < count; i++) {
        gids[i] = GUINT32_FROM_LE(gids[i]);
    }
    return true;
}

uint32_t *tiled_cells_decode(const TiledData *data, size_t count, GError **error) {
    const bool is_base64 = strcmp(data->encoding, "base64") == 0;
    if (!is_base64 && *data->encoding && strcmp(data->encoding, "csv") != 0) {
        tiled_fail(error, "its encoding, '%s', is neither csv nor base64", data->encoding);
        return NULL;
    }
    /* With room for one more, too many can be told from just enough. */
    uint32_t *gids = g_new0(uint32_t, count + 1);
    const bool is_read =
        is_base64 ? read_base64(data, gids, count, error) : read_numbers(data, gids, count, error);
    if (!is_read) {
        g_free(gids);
        return NULL;
    }
    return gids;
}
