/* Draws combining marks on glyphs. The common diacritics are built in; others come from Unifont. */
#ifndef UI_FONT_MARKS_H
#define UI_FONT_MARKS_H

#include "ui/glyph.h"
#include "ui/grapheme.h"

/* Whether all the marks of `grapheme` are built in. */
[[nodiscard]] bool font_has_marks(const Grapheme *grapheme);

/* The character whose glyph the marks of `grapheme` are drawn on: its base character, except that
 * i and j are dotless under a mark. */
[[nodiscard]] gunichar font_get_mark_base(const Grapheme *grapheme);

/* Adds the marks of `grapheme` to `glyph`, which may become wider. */
void font_draw_marks(Glyph *glyph, const Grapheme *grapheme, bool bold);

#endif
