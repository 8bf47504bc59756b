/* A glyph as a 1-bit bitmap, and the font's metrics. Lengths are in font pixels. */
#ifndef UI_GLYPH_H
#define UI_GLYPH_H

#include <stdint.h>

enum {
    FONT_CAP_HEIGHT = 8,
    FONT_HEIGHT = 10,  /* with descenders */
    FONT_LINE = 13,    /* from one line to the next */
    GLYPH_CAP_ROW = 6, /* the row index of the top of capitals; diacritics use the rows above */
    GLYPH_ROW_COUNT = 20,
    GLYPH_HALF_SCALE_HEIGHT = 16,
};

typedef struct {
    uint32_t rows[GLYPH_ROW_COUNT]; /* bit 0 is the leftmost pixel */
    int32_t width;                  /* 0 if there is nothing to draw and no advance */

    /* For scripts that are illegible at FONT_CAP_HEIGHT, such as Chinese. Pixels are half the size
     * of font pixels, and the first GLYPH_HALF_SCALE_HEIGHT rows are centred on the capitals. */
    bool is_half_scale;
} Glyph;

/* The union of all rows: one bit for each column that has a set pixel. */
static inline uint32_t glyph_get_column_mask(const Glyph *glyph) {
    uint32_t mask = 0;
    for (int32_t y = 0; y < GLYPH_ROW_COUNT; y++) {
        mask |= glyph->rows[y];
    }
    return mask;
}

/* Converts `width` characters of a text grid, in which '#' is a set pixel, to a row. */
static inline uint32_t glyph_parse_row(const char *pixels, int32_t width) {
    uint32_t row = 0;
    for (int32_t x = 0; x < width; x++) {
        row |= (uint32_t)(pixels[x] == '#') << x;
    }
    return row;
}

#endif
