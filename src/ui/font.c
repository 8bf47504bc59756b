#include "ui/font.h"

#include "ui/font_fallback.h"
#include "ui/font_marks.h"
#include "ui/font_sheet.h"

#include <stdlib.h>
#include <string.h>

enum { ASCII_COUNT = 128, MAX_SHEET_GLYPHS = 320 };

typedef struct {
    gunichar character;
    Glyph glyph;
} SheetEntry;

/* ASCII is indexed by code point. The entries after it are sorted by code point. */
typedef struct {
    SheetEntry entries[MAX_SHEET_GLYPHS];
    size_t count;
} Font;

static int compare_entries(const void *a, const void *b) {
    return (int)*(const gunichar *)a - (int)*(const gunichar *)b;
}

static SheetEntry *append_entry(Font *font) {
    g_assert(font->count < MAX_SHEET_GLYPHS);
    return &font->entries[font->count++];
}

static void read_band(Font *font, const FontBand *band) {
    size_t left = 0;
    for (const char *at = band->characters; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        SheetEntry *entry =
            character < ASCII_COUNT ? &font->entries[character] : append_entry(font);
        entry->character = character;
        entry->glyph.width = (int32_t)strcspn(band->rows[0] + left, " ");
        for (int32_t y = 0; y < FONT_HEIGHT; y++) {
            entry->glyph.rows[GLYPH_CAP_ROW + y] =
                glyph_parse_row(band->rows[y] + left, entry->glyph.width);
        }
        left += (size_t)entry->glyph.width + 1;
    }
}

static gpointer read_sheet(gpointer storage) {
    Font *font = storage;
    font->count = ASCII_COUNT;
    for (const FontBand *band = font_sheet; band < font_sheet + FONT_BANDS; band++) {
        read_band(font, band);
    }
    qsort(font->entries + ASCII_COUNT, font->count - ASCII_COUNT, sizeof(SheetEntry),
          compare_entries);
    return font;
}

static const Glyph *find_sheet_glyph(gunichar character) {
    static Font storage;
    static GOnce once = G_ONCE_INIT;
    const Font *font = g_once(&once, read_sheet, &storage);
    if (character < ASCII_COUNT) {
        return &font->entries[character].glyph;
    }
    const SheetEntry *entry = bsearch(&character, font->entries + ASCII_COUNT,
                                      font->count - ASCII_COUNT, sizeof *entry, compare_entries);
    if (entry) {
        return &entry->glyph;
    }
    for (size_t i = 0; font_aliases.characters[i]; i++) {
        if (font_aliases.characters[i] == character) {
            return find_sheet_glyph(font_aliases.targets[i]);
        }
    }
    return g_unichar_isspace(character) && !g_unichar_iswide(character) ? find_sheet_glyph(' ')
                                                                        : nullptr;
}

static Glyph get_base_glyph(gunichar character, bool bold) {
    const Glyph *sheet_glyph = find_sheet_glyph(character);
    if (sheet_glyph) {
        Glyph glyph = *sheet_glyph;
        for (int32_t y = 0; bold && y < GLYPH_ROW_COUNT; y++) {
            glyph.rows[y] |= glyph.rows[y] << 1;
        }
        glyph.width += bold;
        return glyph;
    }
    Glyph glyph = font_get_fallback_glyph(character);
    if (glyph.width == 0) {
        gunichar equivalent;
        const gsize length = g_unichar_fully_decompose(character, TRUE, &equivalent, 1);
        const bool has_equivalent = length == 1 && equivalent != character;
        return get_base_glyph(has_equivalent ? equivalent : REPLACEMENT_CHARACTER, bold);
    }
    if (bold) {
        glyph_embolden(&glyph);
    }
    return glyph;
}

Glyph font_get_glyph(Grapheme grapheme, bool bold) {
    if (grapheme.length <= 1) {
        return grapheme.length == 1 ? get_base_glyph(grapheme.code_points[0], bold) : (Glyph){};
    }
    if (!find_sheet_glyph(grapheme.code_points[0]) || !font_has_marks(&grapheme)) {
        grapheme_compose(&grapheme);
    }
    Glyph glyph = get_base_glyph(font_get_mark_base(&grapheme), bold);
    font_draw_marks(&glyph, &grapheme, bold);
    return glyph;
}
