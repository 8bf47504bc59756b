#include "ui/font_marks.h"

#include "ui/font_fallback.h"
#include "ui/unifont.h"

#include <string.h>

enum { MARK_MAX_HEIGHT = 3, BASELINE_ROW = GLYPH_CAP_ROW + FONT_CAP_HEIGHT - 1, MAX_WIDTH = 24 };

/* Canonical combining classes. */
enum { CLASS_BELOW = 220, CLASS_ABOVE = 230 };

enum { ACUTE = 0x301, CARON = 0x30C, COMMA_BELOW = 0x326, CEDILLA = 0x327 };

typedef enum : uint8_t {
    ANCHOR_ABOVE,
    ANCHOR_BELOW,
    ANCHOR_ATTACHED_BELOW,
    ANCHOR_ATTACHED_BELOW_RIGHT,
    ANCHOR_TOP_LEFT,
    ANCHOR_TOP_RIGHT,
    ANCHOR_CAP_RIGHT,
    ANCHOR_CENTRE,
} Anchor;

/* Each row is the regular weight, a space, and the bold weight. '#' is a set pixel. */
typedef struct {
    gunichar code_point;
    Anchor anchor;
    const char *rows[MARK_MAX_HEIGHT];
} MarkDef;

static const MarkDef mark_defs[] = {
    {0x300, ANCHOR_ABOVE, {"#.. ##..", ".#. .##."}},                /* grave */
    {ACUTE, ANCHOR_ABOVE, {"..# ..##", ".#. .##."}},                /* acute */
    {0x302, ANCHOR_ABOVE, {".#. .##.", "#.# #..#"}},                /* circumflex */
    {0x303, ANCHOR_ABOVE, {".##.# .###.#", "#.##. #.###."}},        /* tilde */
    {0x304, ANCHOR_ABOVE, {"### ####"}},                            /* macron */
    {0x306, ANCHOR_ABOVE, {"#...# ##..##", ".###. .####."}},        /* breve */
    {0x307, ANCHOR_ABOVE, {"# ##"}},                                /* dot */
    {0x308, ANCHOR_ABOVE, {"#.# ##..##"}},                          /* diaeresis */
    {0x309, ANCHOR_ABOVE, {"##. ###.", "..# ..##", ".#. .##."}},    /* hook */
    {0x30A, ANCHOR_ABOVE, {".#. .##.", "#.# #..#", ".#. .##."}},    /* ring */
    {0x30B, ANCHOR_ABOVE, {".#..# .##.##", "#..#. ##.##."}},        /* double acute */
    {CARON, ANCHOR_ABOVE, {"#.# #..#", ".#. .##."}},                /* caron */
    {0x31B, ANCHOR_TOP_RIGHT, {".# .##", "#. ##."}},                /* horn */
    {0x323, ANCHOR_BELOW, {"# ##"}},                                /* dot below */
    {COMMA_BELOW, ANCHOR_BELOW, {".#. .##.", "#.. ##.."}},          /* comma below */
    {CEDILLA, ANCHOR_ATTACHED_BELOW, {"..# ..##", "##. ###."}},     /* cedilla */
    {0x328, ANCHOR_ATTACHED_BELOW_RIGHT, {"#.. ##..", ".## .###"}}, /* ogonek */
    {0x331, ANCHOR_BELOW, {"### ####"}},                            /* macron below */
};

/* Czech and Slovak write the caron of a tall letter as an apostrophe. Latvian writes the cedilla as
 * a comma, which is above g. Greek writes the tonos before a capital. */
static const MarkDef capital_tonos = {ACUTE, ANCHOR_TOP_LEFT, {"#. ##.", "#. ##."}};
static const MarkDef apostrophe_caron = {CARON, ANCHOR_CAP_RIGHT, {".# .##", ".# .##"}};
static const MarkDef turned_comma = {CEDILLA, ANCHOR_ABOVE, {"..# ..##", ".## .###"}};

static const MarkDef *find_mark_def(gunichar code_point) {
    for (size_t i = 0; i < G_N_ELEMENTS(mark_defs); i++) {
        if (mark_defs[i].code_point == code_point) {
            return &mark_defs[i];
        }
    }
    return nullptr;
}

static const MarkDef *select_mark_def(gunichar base, gunichar code_point) {
    if (code_point == CARON && g_utf8_strchr("dltL", -1, base)) {
        return &apostrophe_caron;
    }
    if (code_point == ACUTE && g_utf8_strchr("ΑΕΗΙΟΥΩ", -1, base)) {
        return &capital_tonos;
    }
    if (code_point == CEDILLA && base == 'g') {
        return &turned_comma;
    }
    const bool is_comma = code_point == CEDILLA && g_utf8_strchr("GKLNRklnr", -1, base);
    return find_mark_def(is_comma ? COMMA_BELOW : code_point);
}

bool font_has_marks(const Grapheme *grapheme) {
    for (int32_t i = 1; i < grapheme->length; i++) {
        if (!find_mark_def(grapheme->code_points[i])) {
            return false;
        }
    }
    return true;
}

gunichar font_get_mark_base(const Grapheme *grapheme) {
    const gunichar base = grapheme->code_points[0];
    for (int32_t i = 1; i < grapheme->length; i++) {
        if (g_unichar_combining_class(grapheme->code_points[i]) == CLASS_ABOVE) {
            return base == 'i' || base == U'і' ? U'ı' : base == 'j' ? U'ȷ' : base;
        }
    }
    return base;
}

static Glyph parse_mark(const MarkDef *def, bool bold) {
    const size_t left = bold ? strcspn(def->rows[0], " ") + 1 : 0;
    Glyph mark = {.width = (int32_t)strcspn(def->rows[0] + left, " ")};
    for (int32_t y = 0; y < MARK_MAX_HEIGHT && def->rows[y]; y++) {
        mark.rows[y] = glyph_parse_row(def->rows[y] + left, mark.width);
    }
    return mark;
}

/* The indices of the first and last row that has a set pixel. */
typedef struct {
    int32_t top, bottom;
} RowRange;

static RowRange get_row_range(const Glyph *glyph) {
    RowRange range = {BASELINE_ROW, 0};
    for (int32_t y = 0; y < GLYPH_ROW_COUNT; y++) {
        if (glyph->rows[y] != 0) {
            range = (RowRange){MIN(range.top, y), y};
        }
    }
    return range;
}

/* Draws `mark` with its origin at (x, y), and widens `glyph` to contain it. */
static void overlay_mark(Glyph *glyph, const Glyph *mark, int32_t x, int32_t y) {
    const int32_t left_padding = MAX(-x, 0);
    const int32_t width = MAX(glyph->width, x + mark->width) + left_padding;
    if (width > MAX_WIDTH) {
        return;
    }
    glyph->width = width;
    for (int32_t row = 0; row < GLYPH_ROW_COUNT; row++) {
        glyph->rows[row] <<= left_padding;
        if (row - y >= 0 && row - y < GLYPH_ROW_COUNT) {
            glyph->rows[row] |= mark->rows[row - y] << (x + left_padding);
        }
    }
}

static void attach_mark(Glyph *glyph, const Glyph *mark, Anchor anchor) {
    const RowRange base_rows = get_row_range(glyph);
    const RowRange mark_rows = get_row_range(mark);
    const int32_t centre_x = (glyph->width - mark->width) / 2;
    const int32_t below_y = MAX(base_rows.bottom, BASELINE_ROW) + 1 - mark_rows.top;
    switch (anchor) {
    case ANCHOR_ABOVE: /* a stack that reaches row 0 loses its gap instead of being clipped */
        overlay_mark(glyph, mark, centre_x,
                     MAX(base_rows.top - 2 - mark_rows.bottom, -mark_rows.top));
        break;
    case ANCHOR_BELOW:
        overlay_mark(glyph, mark, centre_x, below_y + 1);
        break;
    case ANCHOR_ATTACHED_BELOW:
        overlay_mark(glyph, mark, centre_x, below_y);
        break;
    case ANCHOR_ATTACHED_BELOW_RIGHT:
        overlay_mark(glyph, mark, glyph->width - mark->width + 1, below_y);
        break;
    case ANCHOR_TOP_LEFT:
        overlay_mark(glyph, mark, -mark->width, base_rows.top);
        break;
    case ANCHOR_TOP_RIGHT:
    case ANCHOR_CAP_RIGHT:
        overlay_mark(glyph, mark, (int32_t)g_bit_storage(glyph->rows[base_rows.top]),
                     (anchor == ANCHOR_CAP_RIGHT ? GLYPH_CAP_ROW : base_rows.top) - 1);
        break;
    case ANCHOR_CENTRE:
        overlay_mark(glyph, mark, centre_x, 0);
        break;
    }
}

/* Unifont positions its marks for its own glyphs, so at half scale they are only overlaid. */
static void attach_unifont_mark(Glyph *glyph, gunichar code_point, bool bold) {
    Glyph mark = unifont_get_glyph(code_point);
    Anchor anchor = ANCHOR_CENTRE;
    if (!glyph->is_half_scale) {
        const int combining_class = g_unichar_combining_class(code_point);
        anchor = combining_class == CLASS_ABOVE   ? ANCHOR_ABOVE
                 : combining_class == CLASS_BELOW ? ANCHOR_BELOW
                                                  : ANCHOR_CENTRE;
        glyph_trim_columns(&mark);
    }
    if (bold) {
        glyph_embolden(&mark);
    }
    attach_mark(glyph, &mark, anchor);
}

void font_draw_marks(Glyph *glyph, const Grapheme *grapheme, bool bold) {
    for (int32_t i = 1; i < grapheme->length; i++) {
        const MarkDef *def = select_mark_def(grapheme->code_points[0], grapheme->code_points[i]);
        if (def && !glyph->is_half_scale) {
            const Glyph mark = parse_mark(def, bold);
            attach_mark(glyph, &mark, def->anchor);
        } else {
            attach_unifont_mark(glyph, grapheme->code_points[i], bold);
        }
    }
}
