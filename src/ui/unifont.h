/* GNU Unifont's Basic Multilingual Plane, embedded at build time. Each page of 4,096 code points is
 * decompressed on first use. Thread-safe. */
#ifndef UI_UNIFONT_H
#define UI_UNIFONT_H

#include "ui/glyph.h"

#include <glib.h>

/* Row indices in Unifont's alphabets. */
enum { UNIFONT_CAP_ROW = 4, UNIFONT_X_HEIGHT_ROW = 6, UNIFONT_BASELINE_ROW = 13 };

/* The unmodified bitmap, at half scale. Its width is 8 or 16, or 0 if Unifont has no such glyph. */
[[nodiscard]] Glyph unifont_get_glyph(gunichar character);

#endif
