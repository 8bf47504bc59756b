#include "lettering.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { LETTER_ROWS = 5 };

/* clang-format off */
/* The first row names each glyph above its first column. */
static const char *const alphabet[1 + LETTER_ROWS] = {
    "A   B   C   D   E   F   G    H   I   J   K    L   M     N    O   P   Q   R   S   T   U   V   W     X   Y   Z   0   1   2   3   4   5   6   7   8   9",
    "### ##. ### ##. ### ### #### #.# ### ..# #..# #.. #...# #..# ### ### ### ### ### ### #.# #.# #...# #.# #.# ### ### .#. ### ### #.# ### ### ### ### ###",
    "#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.#. #.. ##.## ##.# #.# #.# #.# #.# #.. .#. #.# #.# #...# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "### ##. #.. #.# ##. ##. #.## ### .#. ..# ##.. #.. #.#.# #.## #.# ### #.# ##. ### .#. #.# #.# #.#.# .#. ### .#. #.# .#. ### .## ### ### ### .#. ### ###",
    "#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.#. #.. #...# #..# #.# #.. ### #.# ..# .#. #.# #.# ##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..#",
    "#.# ##. ### ##. ### #.. #### #.# ### ### #..# ### #...# #..# ### #.. ..# #.# ### .#. ### .#. #...# #.# .#. ### ### ### ### ### ..# ### ### .#. ### ###",
};

/* clang-format on */

/* One row of a glyph, up to the next space. A space has no cells. */
static const char *glyph_row(char letter, int32_t row) {
    const char *name = strchr(alphabet[0], letter);
    g_assert(name != NULL);
    return letter == ' ' ? "" : alphabet[1 + row] + (name - alphabet[0]);
}

static int32_t glyph_width(char letter) {
    return (int32_t)strcspn(glyph_row(letter, 0), " ");
}

static Cover lettering_cover(const Outline *outline, Spot spot) {
    if (fabs(spot.x) >= outline->reach.x || fabs(spot.y) >= outline->reach.y) {
        return (Cover){0};
    }
    const int32_t row = (int32_t)((spot.y + outline->reach.y) / outline->scale);
    int32_t column = (int32_t)((spot.x + outline->reach.x) / outline->scale);
    const char *letter = outline->text;
    for (; column > glyph_width(*letter); letter++) {
        column -= glyph_width(*letter) + 1;
    }
    return (Cover){.depth = glyph_row(*letter, row)[column] == '#'};
}

Outline lettering(const char *text, double x, double top, double scale) {
    double width = -scale;
    for (const char *letter = text; *letter != '\0'; letter++) {
        width += (glyph_width(*letter) + 1) * scale;
    }
    Outline outline = box(floor(x - width / 2), top, width, LETTER_ROWS * scale);
    outline.cover = lettering_cover;
    outline.text = text;
    outline.scale = scale;
    return outline;
}
