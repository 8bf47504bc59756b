/* UTF-8 text as quads: measuring, aligning and wrapping. Positions and sizes are window pixels, and
 * `y` is the top of the capitals. Any bytes are safe, and nothing here allocates. */
#ifndef UI_TEXT_H
#define UI_TEXT_H

#include "render/quads.h"
#include "ui/font.h"

/* Which part of each line lies at `x`. */
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

/* In a style with `accents`, byte N from 1 to this switches to accents[N - 1], up to TEXT_PLAIN. */
enum { TEXT_ACCENTS = 7 };
#define TEXT_PLAIN "\b"

typedef struct {
    int32_t scale;   /* window pixels to a font pixel, at least 1 */
    uint32_t colour; /* 0xAARRGGBB */
    Alignment align;
    bool bold;
    bool shadow;             /* doubles the quads: for text over a picture */
    int32_t wrap;            /* lines break, between words if they can, to fit this; 0 for never */
    const uint32_t *accents; /* TEXT_ACCENTS colours, or NULL */
} TextStyle;

typedef struct {
    int32_t width;  /* of the widest line */
    int32_t height; /* FONT_LINE * scale a line, or more for ideographs at scale 1; 0 if empty */
} TextSize;

TextSize text_measure(TextStyle style, const char *text);

/* '\n' starts a new line. */
TextSize text_draw(Quads *quads, int32_t x, int32_t y, TextStyle style, const char *text);

/* The same, formatted; cut off at TEXT_PRINT_BYTES. */
enum { TEXT_PRINT_BYTES = 1024 };
G_GNUC_PRINTF(5, 6)
TextSize text_print(Quads *quads, int32_t x, int32_t y, TextStyle style, const char *format, ...);

/* Copies one line of `text` to `buffer`, and returns `buffer`. Text that exceeds `max_width` or
 * `buffer_size` is truncated between graphemes and ends with "..". */
char *text_elide(TextStyle style, int32_t max_width, const char *text, char *buffer,
                 size_t buffer_size);

#endif
