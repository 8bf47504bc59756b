#include "formats/tiled_coverage.h"

/* An image counts as transparent if at least these fractions of it are. */
static constexpr double MIN_CLEAR_AREA_FRACTION = 0.125;
static constexpr double MIN_CLEAR_BORDER_FRACTION = 0.25;

Coverage picture_measure_coverage(Picture picture) {
    int32_t clear_count = 0;
    int32_t border_count = 0;
    int32_t clear_border_count = 0;
    bool has_drawn_corner = false;
    for (int32_t y = 0; y < picture.height; y++) {
        const bool is_border_row = y == 0 || y == picture.height - 1;
        for (int32_t x = 0; x < picture.width; x++) {
            const bool is_border_column = x == 0 || x == picture.width - 1;
            const bool is_clear = !texel_is_drawn(picture.texels[y * picture.width + x]);
            clear_count += is_clear;
            border_count += is_border_row || is_border_column;
            clear_border_count += is_clear && (is_border_row || is_border_column);
            has_drawn_corner |= !is_clear && is_border_row && is_border_column;
        }
    }
    const int32_t texel_count = picture.width * picture.height;
    if (clear_count == texel_count) {
        return COVERAGE_BLANK;
    }
    if (clear_count < texel_count * MIN_CLEAR_AREA_FRACTION ||
        clear_border_count < border_count * MIN_CLEAR_BORDER_FRACTION) {
        return COVERAGE_OPAQUE;
    }
    return has_drawn_corner ? COVERAGE_PARTIAL : COVERAGE_ISOLATED;
}
