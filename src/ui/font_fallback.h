/* Unifont's glyphs, adapted to the metrics of the built-in font. */
#ifndef UI_FONT_FALLBACK_H
#define UI_FONT_FALLBACK_H

#include "ui/glyph.h"

#include <glib.h>

/* Alphabets and narrow symbols are condensed to the cap height and x-height of the built-in font,
 * and made proportional. Other scripts stay at half scale. The width is 0 if there is no glyph. */
[[nodiscard]] Glyph font_get_fallback_glyph(gunichar character);

/* Removes the blank columns on both sides. */
void glyph_trim_columns(Glyph *glyph);

/* Widens strokes by one pixel, except where that would close a gap of one pixel. */
void glyph_embolden(Glyph *glyph);

#endif
