#include "formats/image_xpm42.h"

#include "formats/image.h"
#include "formats/text_span.h"

#include <string.h>

enum { LONGEST_CODE = sizeof(gint64), RGBA_DIGITS = 8, MOST_COLOURS = 1 << 20 };

typedef struct {
    gint64 code;
    uint8_t rgba[4];
} Colour;

typedef struct {
    TextSpan text;
    int32_t line_number;
    int64_t width, height, colour_count, code_length;
    bool grey;
    GHashTable *colours; /* a set of Colour, by code */
} Decoder;

/* Trailing spaces may be pixels, so only the line end goes. */
static TextSpan next_line(Decoder *decoder) {
    TextSpan *text = &decoder->text;
    const char *newline = memchr(text->start, '\n', (size_t)(text->end - text->start));
    TextSpan line = {text->start, newline != NULL ? newline : text->end};
    text->start = newline != NULL ? newline + 1 : text->end;
    line.end -= line.end > line.start && line.end[-1] == '\r';
    decoder->line_number++;
    return line;
}

static gint64 code_at(const Decoder *decoder, const char *at) {
    gint64 code = 0;
    memcpy(&code, at, (size_t)decoder->code_length);
    return code;
}

static bool read_header(Decoder *decoder) {
    next_line(decoder);
    g_autofree char *text = text_span_copy(next_line(decoder));
    char *at = text;
    decoder->width = g_ascii_strtoll(at, &at, 10);
    decoder->height = g_ascii_strtoll(at, &at, 10);
    decoder->colour_count = g_ascii_strtoll(at, &at, 10);
    decoder->code_length = g_ascii_strtoll(at, &at, 10);
    decoder->grey = g_ascii_tolower(*g_strchug(at)) == 'm';
    return decoder->width > 0 && decoder->height > 0 && decoder->colour_count <= MOST_COLOURS &&
           decoder->code_length > 0 && decoder->code_length <= LONGEST_CODE;
}

static bool read_colour(Decoder *decoder) {
    const TextSpan line = next_line(decoder);
    if (line.end - line.start < decoder->code_length + (ptrdiff_t)strlen(" #") + RGBA_DIGITS ||
        line.start[decoder->code_length + 1] != '#') {
        return false;
    }
    const char *digits = line.start + decoder->code_length + strlen(" #");
    Colour colour = {.code = code_at(decoder, line.start)};
    for (int32_t i = 0; i < RGBA_DIGITS; i++) {
        if (!g_ascii_isxdigit(digits[i])) {
            return false;
        }
        colour.rgba[i / 2] = (uint8_t)(colour.rgba[i / 2] << 4 | g_ascii_xdigit_value(digits[i]));
    }
    if (decoder->grey) {
        const double luma =
            0.299 * colour.rgba[0] + 0.587 * colour.rgba[1] + 0.114 * colour.rgba[2];
        memset(colour.rgba, (int)(luma + 0.5), 3);
    }
    g_hash_table_add(decoder->colours, g_memdup2(&colour, sizeof colour));
    return true;
}

static bool read_row(Decoder *decoder, uint8_t *out) {
    const TextSpan line = next_line(decoder);
    if (line.end - line.start < decoder->width * decoder->code_length) {
        return false;
    }
    for (int64_t x = 0; x < decoder->width; x++) {
        const gint64 code = code_at(decoder, line.start + x * decoder->code_length);
        const Colour *colour = g_hash_table_lookup(decoder->colours, &code);
        if (colour == NULL) {
            return false;
        }
        memcpy(out + x * 4, colour->rgba, sizeof colour->rgba);
    }
    return true;
}

static GdkPixbuf *read_picture(Decoder *decoder) {
    for (int64_t i = 0; i < decoder->colour_count; i++) {
        if (!read_colour(decoder)) {
            return NULL;
        }
    }
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, (int)decoder->width, (int)decoder->height);
    for (int64_t y = 0; y < decoder->height; y++) {
        if (!read_row(decoder,
                      gdk_pixbuf_get_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf))) {
            return NULL;
        }
    }
    return g_steal_pointer(&pixbuf);
}

GdkPixbuf *image_xpm42_decode(GBytes *bytes, GError **error) {
    const char *data = g_bytes_get_data(bytes, NULL);
    g_autoptr(GHashTable) colours =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Decoder decoder = {.text = {data, data + g_bytes_get_size(bytes)}, .colours = colours};
    const bool has_header = read_header(&decoder);
    if (has_header && !image_size_fits(decoder.width, decoder.height, error)) {
        return NULL;
    }
    GdkPixbuf *pixbuf = has_header ? read_picture(&decoder) : NULL;
    if (pixbuf == NULL) {
        g_set_error(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_CORRUPT_IMAGE,
                    "line %d is not valid XPM42", decoder.line_number);
    }
    return pixbuf;
}
