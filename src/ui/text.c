#include "ui/text.h"

#include "ui/look.h"

#include <stdarg.h>
#include <string.h>

static constexpr char ELLIPSIS[] = "..";

typedef struct {
    const char *start, *end;
    const char *next; /* where the following line starts */
    int32_t width;
} Line;

typedef enum : uint8_t { PASS_SHADOW, PASS_FOREGROUND } Pass;

/* Rounded up, because a bitmap stays legible only at a whole multiple of its size. */
static int32_t get_half_scale(int32_t scale) {
    return (scale + 1) / 2;
}

static int32_t get_pixel_size(const Glyph *glyph, int32_t scale) {
    return glyph->is_half_scale ? get_half_scale(scale) : scale;
}

/* Includes one font pixel of spacing. */
static int32_t get_advance(const Glyph *glyph, int32_t scale) {
    return glyph->width > 0 ? glyph->width * get_pixel_size(glyph, scale) + scale : 0;
}

static Line next_line(const char *start, const TextStyle *style) {
    Line line = {.start = start, .end = start};
    Line at_last_break = {0};
    int32_t pen = 0;
    gunichar previous = 0;
    while (*line.end && *line.end != '\n') {
        const Grapheme grapheme = grapheme_read(line.end);
        const gunichar base = grapheme.code_points[0];
        if (*line.end == ' ') {
            at_last_break = line;
            at_last_break.next = line.end + 1;
        } else if (style->wrap > 0 && pen > 0 && grapheme.length > 0 && previous != ' ' &&
                   grapheme_can_break_between(previous, base)) {
            at_last_break = line;
            at_last_break.next = line.end;
        }
        const Glyph glyph = font_get_glyph(grapheme, style->bold);
        const int32_t advance = get_advance(&glyph, style->scale);
        const int32_t width = MAX(pen + advance - style->scale, 0);
        if (style->wrap > 0 && width > style->wrap && pen > 0) {
            line.next = line.end;
            return at_last_break.next ? at_last_break : line;
        }
        pen += advance;
        previous = base;
        line.width = width;
        line.end = grapheme.end;
    }
    line.next = line.end + (*line.end == '\n');
    return line;
}

/* FONT_LINE font pixels, unless `text` has a half-scale glyph that is taller, as at scale 1. */
static int32_t get_line_pitch(const char *text, int32_t scale) {
    const int32_t half_scale_pitch = (GLYPH_HALF_SCALE_HEIGHT + 2) * get_half_scale(scale);
    if (half_scale_pitch > FONT_LINE * scale && !g_str_is_ascii(text)) {
        while (*text) {
            const Grapheme grapheme = grapheme_read(text);
            if (font_get_glyph(grapheme, false).is_half_scale) {
                return half_scale_pitch;
            }
            text = grapheme.end;
        }
    }
    return FONT_LINE * scale;
}

/* Covers the bitmap with rectangles that do not overlap, so translucent text blends evenly: each
 * horizontal run is extended down through the rows that contain it. (x, y) is the top left. */
static void draw_bitmap(Quads *quads, Glyph glyph, int32_t x, int32_t y, int32_t pixel_size,
                        uint32_t colour) {
    for (int32_t top = 0; top < GLYPH_ROW_COUNT; top++) {
        while (glyph.rows[top] != 0) {
            const int32_t left = __builtin_ctz(glyph.rows[top]);
            const int32_t width = __builtin_ctz(~(glyph.rows[top] >> left));
            const uint32_t run = ((1U << width) - 1) << left;
            int32_t bottom = top;
            while (bottom < GLYPH_ROW_COUNT && (glyph.rows[bottom] & run) == run) {
                glyph.rows[bottom++] &= ~run;
            }
            quads_add(quads, (Quad){x + left * pixel_size, y + top * pixel_size, width * pixel_size,
                                    (bottom - top) * pixel_size, colour});
        }
    }
}

/* Starts in `colour`, and returns the colour that the accents leave for the next line. */
static uint32_t draw_line(Quads *quads, Line line, int32_t x, int32_t y, const TextStyle *style,
                          uint32_t colour, Pass pass) {
    const int32_t scale = style->scale;
    for (const char *at = line.start; at < line.end;) {
        if (style->accents && *at > 0 && *at <= TEXT_PLAIN[0]) {
            colour = *at == TEXT_PLAIN[0] ? style->colour : style->accents[*at - 1];
        }
        const Grapheme grapheme = grapheme_read(at);
        const Glyph glyph = font_get_glyph(grapheme, style->bold);
        const int32_t pixel_size = get_pixel_size(&glyph, scale);
        const int32_t top =
            glyph.is_half_scale
                ? y + (FONT_CAP_HEIGHT * scale - GLYPH_HALF_SCALE_HEIGHT * pixel_size) / 2
                : y - GLYPH_CAP_ROW * scale;
        const int32_t offset = pass == PASS_SHADOW ? pixel_size : 0;
        draw_bitmap(quads, glyph, x + offset, top + offset, pixel_size, colour);
        x += get_advance(&glyph, scale);
        at = grapheme.end;
    }
    return colour;
}

/* Only measures if `quads` is NULL. */
static TextSize lay_out(Quads *quads, int32_t x, int32_t y, const TextStyle *style,
                        const char *text, Pass pass) {
    const int32_t line_pitch = get_line_pitch(text, style->scale);
    TextSize size = {0};
    uint32_t colour = style->colour;
    for (int32_t top = 0; *text; top += line_pitch) {
        const Line line = next_line(text, style);
        if (quads) {
            const int32_t before = style->align == ALIGN_RIGHT    ? line.width
                                   : style->align == ALIGN_CENTRE ? line.width / 2
                                                                  : 0;
            colour = draw_line(quads, line, x - before, y + top, style, colour, pass);
        }
        size.width = MAX(size.width, line.width);
        size.height = top + FONT_LINE * style->scale;
        text = line.next;
    }
    return size;
}

TextSize text_measure(TextStyle style, const char *text) {
    return lay_out(NULL, 0, 0, &style, text, PASS_FOREGROUND);
}

TextSize text_draw(Quads *quads, int32_t x, int32_t y, TextStyle style, const char *text) {
    if (style.shadow) {
        TextStyle shadow = style;
        shadow.colour = (style.colour & TEXEL_OPAQUE) | (LOOK_SHADOW & TEXEL_RGB);
        shadow.accents = NULL;
        lay_out(quads, x, y, &shadow, text, PASS_SHADOW);
    }
    return lay_out(quads, x, y, &style, text, PASS_FOREGROUND);
}

char *text_elide(TextStyle style, int32_t max_width, const char *text, char *buffer,
                 size_t buffer_size) {
    style.wrap = 0;
    const int32_t ellipsis_width = text_measure(style, ELLIPSIS).width;
    size_t elided_length = 0;
    int32_t pen = 0;
    for (const char *at = text; *at;) {
        const Grapheme grapheme = grapheme_read(at);
        const Glyph glyph = font_get_glyph(grapheme, style.bold);
        const size_t length = (size_t)(grapheme.end - text);
        pen += get_advance(&glyph, style.scale);
        if (pen - style.scale > max_width || length >= buffer_size) {
            g_snprintf(buffer, buffer_size, "%.*s%s", (int)elided_length, text,
                       elided_length > 0 ? ELLIPSIS : "");
            return buffer;
        }
        if (pen + ellipsis_width <= max_width && length + sizeof ELLIPSIS <= buffer_size) {
            elided_length = length;
        }
        at = grapheme.end;
    }
    g_strlcpy(buffer, text, buffer_size);
    return buffer;
}

TextSize text_print(Quads *quads, int32_t x, int32_t y, TextStyle style, const char *format, ...) {
    char text[TEXT_PRINT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text_draw(quads, x, y, style, text);
}
