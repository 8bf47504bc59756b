#include "ui/font_fallback.h"

#include "ui/unifont.h"

#include <string.h>

enum { NARROW_WIDTH = 8, REMOVED_ROW_COUNT = 2 };

static_assert(UNIFONT_BASELINE_ROW == GLYPH_CAP_ROW + FONT_CAP_HEIGHT - 1);
static_assert(UNIFONT_CAP_ROW + REMOVED_ROW_COUNT == GLYPH_CAP_ROW);

static bool is_condensable(gunichar character, int32_t width) {
    switch (g_unichar_get_script(character)) {
    case G_UNICODE_SCRIPT_LATIN:
    case G_UNICODE_SCRIPT_GREEK:
    case G_UNICODE_SCRIPT_CYRILLIC:
    case G_UNICODE_SCRIPT_ARMENIAN:
    case G_UNICODE_SCRIPT_GEORGIAN:
    case G_UNICODE_SCRIPT_HEBREW:
        return !g_unichar_iswide(character);
    case G_UNICODE_SCRIPT_COMMON:
        return width == NARROW_WIDTH;
    default:
        return false;
    }
}

/* The index of the row whose removal changes the shape least: the one most similar to the row
 * above, and of those the one in the longest run of equal rows. */
static int32_t find_redundant_row(const Glyph *glyph, int32_t first_row) {
    int32_t best_row = first_row + 1;
    int32_t best_score = INT32_MIN;
    int32_t run_length = 0;
    for (int32_t y = first_row + 1; y <= UNIFONT_BASELINE_ROW; y++) {
        const int32_t difference = __builtin_popcount(glyph->rows[y] ^ glyph->rows[y - 1]);
        run_length = difference == 0 ? run_length + 1 : 0;
        if (run_length - difference > best_score) {
            best_score = run_length - difference;
            best_row = y;
        }
    }
    return best_row;
}

/* Merges `row` with the row above it, and moves all higher rows down by one. */
static void remove_row(Glyph *glyph, int32_t row) {
    glyph->rows[row] |= glyph->rows[row - 1];
    memmove(glyph->rows + 1, glyph->rows, (size_t)(row - 1) * sizeof *glyph->rows);
    glyph->rows[0] = 0;
}

void glyph_trim_columns(Glyph *glyph) {
    const uint32_t mask = glyph_get_column_mask(glyph);
    if (mask == 0) {
        return;
    }
    const int32_t left = g_bit_nth_lsf(mask, -1);
    for (int32_t y = 0; y < GLYPH_ROW_COUNT; y++) {
        glyph->rows[y] >>= left;
    }
    glyph->width = (int32_t)g_bit_storage(mask >> left);
}

void glyph_embolden(Glyph *glyph) {
    for (int32_t y = 0; y < GLYPH_ROW_COUNT; y++) {
        const uint32_t row = glyph->rows[y];
        glyph->rows[y] |= row << 1 & ~(row >> 1);
    }
    glyph->width++;
}

Glyph font_get_fallback_glyph(gunichar character) {
    Glyph glyph = unifont_get_glyph(character);
    if (glyph.width > 0 && is_condensable(character, glyph.width)) {
        const int32_t first_row =
            g_unichar_islower(character) ? UNIFONT_X_HEIGHT_ROW : UNIFONT_CAP_ROW;
        for (int32_t i = 0; i < REMOVED_ROW_COUNT; i++) {
            const int32_t row = find_redundant_row(&glyph, first_row + i);
            /* A letter must match its neighbours in height. A symbol must not lose detail. */
            if (g_unichar_isalpha(character) || glyph.rows[row] == glyph.rows[row - 1]) {
                remove_row(&glyph, row);
            }
        }
        glyph_trim_columns(&glyph);
        glyph.is_half_scale = false;
    }
    return glyph;
}
