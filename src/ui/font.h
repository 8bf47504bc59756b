/* The bitmap font: proportional, with digits of one width so that numbers line up. The glyphs in
 * font_sheet.c are built in, and all others come from GNU Unifont. To draw with it, see text.h. */
#ifndef UI_FONT_H
#define UI_FONT_H

#include "ui/glyph.h"
#include "ui/grapheme.h"

/* The base character with its marks. A character that neither font has is replaced by its
 * compatibility equivalent, or else by a box. Thread-safe, and allocates nothing. */
[[nodiscard]] Glyph font_get_glyph(Grapheme grapheme, bool bold);

#endif
