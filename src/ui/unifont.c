#include "ui/unifont.h"

#include "ui/unifont_format.h"

#include <limits.h>
#include <zstd.h>

static const uint8_t compressed_pages[] = {
#embed "unifont.bin"
};

static gpointer decompress_page(gpointer page_index) {
    static UnifontPage pages[UNIFONT_PAGE_COUNT];
    const size_t index = GPOINTER_TO_SIZE(page_index);
    size_t offset = 0;
    size_t frame_size = 0;
    for (size_t i = 0; i <= index; i++) {
        offset += frame_size;
        frame_size = ZSTD_findFrameCompressedSize(compressed_pages + offset,
                                                  sizeof compressed_pages - offset);
    }
    const size_t size =
        ZSTD_decompress(&pages[index], sizeof(UnifontPage), compressed_pages + offset, frame_size);
    g_assert(size == sizeof(UnifontPage));
    return &pages[index];
}

Glyph unifont_get_glyph(gunichar character) {
    static GOnce decompressed[UNIFONT_PAGE_COUNT];
    if (character >= UNIFONT_CODE_POINT_COUNT) {
        return (Glyph){};
    }
    const size_t page_index = character / UNIFONT_PAGE_LENGTH;
    const size_t index = character % UNIFONT_PAGE_LENGTH;
    const UnifontPage *page =
        g_once(&decompressed[page_index], decompress_page, GSIZE_TO_POINTER(page_index));
    Glyph glyph = {.width = CHAR_BIT * page->bytes_per_row[index], .is_half_scale = true};
    for (int32_t y = 0; y < UNIFONT_HEIGHT; y++) {
        glyph.rows[y] = page->halves[0][index][y] | (uint32_t)page->halves[1][index][y] << CHAR_BIT;
    }
    return glyph;
}
