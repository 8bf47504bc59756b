/* The format of build/font/unifont.bin, which tools/bake-font.c writes and unifont.c embeds:
 * UNIFONT_PAGE_COUNT consecutive zstd frames, each of which holds one UnifontPage. */
#ifndef UI_UNIFONT_FORMAT_H
#define UI_UNIFONT_FORMAT_H

#include <stdint.h>

enum {
    UNIFONT_HEIGHT = 16,
    UNIFONT_CODE_POINT_COUNT = 0x10000, /* the Basic Multilingual Plane */
    UNIFONT_PAGE_LENGTH = 0x1000,
    UNIFONT_PAGE_COUNT = UNIFONT_CODE_POINT_COUNT / UNIFONT_PAGE_LENGTH,
    UNIFONT_MAX_BYTES_PER_ROW = 2,
};

/* Left and right halves are stored separately. Ideographs share halves, so this compresses to
 * five sixths of the size of row-major order. Bit 0 of a byte is its leftmost pixel. */
typedef struct {
    uint8_t bytes_per_row[UNIFONT_PAGE_LENGTH]; /* 0 if the code point has no glyph */
    uint8_t halves[UNIFONT_MAX_BYTES_PER_ROW][UNIFONT_PAGE_LENGTH][UNIFONT_HEIGHT];
} UnifontPage;

#endif
