/* The drawing of the font, as text grids. Only font.c reads it. */
#ifndef UI_FONT_SHEET_H
#define UI_FONT_SHEET_H

#include "ui/font.h"

/* Glyphs side by side, a space between them, in the order of `characters`. '#' is ink. */
typedef struct {
    const char *characters;
    const char *rows[FONT_HEIGHT];
} FontBand;

enum { FONT_BANDS = 17 };

extern const FontBand font_sheet[FONT_BANDS];

/* Homoglyphs: characters[i] is drawn with the glyph of targets[i]. Both end with 0. */
typedef struct {
    const gunichar *characters, *targets;
} FontAliases;

extern const FontAliases font_aliases;

#endif
