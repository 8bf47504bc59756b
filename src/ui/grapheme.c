#include "ui/grapheme.h"

#include <string.h>

enum { ASCII_COUNT = 0x80, COMBINING_GRAPHEME_JOINER = 0x34F };

static constexpr gunichar INCOMPLETE_SEQUENCE = (gunichar)-2;

static bool is_variation_selector(gunichar character) {
    return (character >= 0xFE00 && character <= 0xFE0F) ||
           (character >= 0x180B && character <= 0x180F) ||
           (character >= 0xE0100 && character <= 0xE01EF);
}

static bool is_invisible(gunichar character) {
    const GUnicodeType type = g_unichar_type(character);
    return type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT ||
           character == COMBINING_GRAPHEME_JOINER || is_variation_selector(character);
}

static bool continues_grapheme(const Grapheme *grapheme, gunichar character) {
    if (!g_unichar_validate(character)) {
        return false;
    }
    const GUnicodeBreakType type = g_unichar_break_type(character);
    return g_unichar_ismark(character) ||
           ((type == G_UNICODE_BREAK_HANGUL_V_JAMO || type == G_UNICODE_BREAK_HANGUL_T_JAMO) &&
            g_unichar_get_script(grapheme->code_points[0]) == G_UNICODE_SCRIPT_HANGUL);
}

static void append_decomposed(Grapheme *grapheme, gunichar character) {
    if (!is_invisible(character)) {
        const gsize capacity = (gsize)(GRAPHEME_MAX_LENGTH - grapheme->length);
        const gsize length = g_unichar_fully_decompose(
            character, FALSE, grapheme->code_points + grapheme->length, capacity);
        grapheme->length += (int32_t)MIN(length, capacity);
    }
}

Grapheme grapheme_read(const char *text) {
    if ((guchar)text[0] < ASCII_COUNT && (guchar)text[1] < ASCII_COUNT) {
        return (Grapheme){{(gunichar)text[0]}, !g_ascii_iscntrl(text[0]), text + 1};
    }
    gunichar character = g_utf8_get_char_validated(text, -1);
    if (character == INCOMPLETE_SEQUENCE) {
        return (Grapheme){.end = text + strlen(text)};
    }
    if (!g_unichar_validate(character)) {
        return (Grapheme){{REPLACEMENT_CHARACTER}, 1, text + 1};
    }
    Grapheme grapheme = {.code_points = {character}, .end = text};
    do {
        append_decomposed(&grapheme, character);
        grapheme.end = g_utf8_next_char(grapheme.end);
        character = g_utf8_get_char_validated(grapheme.end, -1);
    } while (grapheme.length > 0 && continues_grapheme(&grapheme, character));
    if (grapheme.length > 2) {
        g_unicode_canonical_ordering(grapheme.code_points, (gsize)grapheme.length);
    }
    return grapheme;
}

void grapheme_compose(Grapheme *grapheme) {
    gunichar *code_points = grapheme->code_points;
    int32_t length = MIN(grapheme->length, 1);
    for (int32_t i = 1; i < grapheme->length; i++) {
        const bool is_blocked = length > 1 && g_unichar_combining_class(code_points[length - 1]) >=
                                                  g_unichar_combining_class(code_points[i]);
        gunichar composed;
        if (!is_blocked && g_unichar_compose(code_points[0], code_points[i], &composed)) {
            code_points[0] = composed;
        } else {
            code_points[length++] = code_points[i];
        }
    }
    grapheme->length = length;
}

/* Korean is wide, but separates its words with spaces. */
static bool is_ideographic(gunichar character) {
    return g_unichar_iswide(character) &&
           g_unichar_get_script(character) != G_UNICODE_SCRIPT_HANGUL;
}

/* A subset of Unicode's line breaking algorithm, UAX #14. */
bool grapheme_can_break_between(gunichar before, gunichar after) {
    if (before < ASCII_COUNT && after < ASCII_COUNT) {
        return false;
    }
    switch (g_unichar_break_type(after)) {
    case G_UNICODE_BREAK_CLOSE_PUNCTUATION:
    case G_UNICODE_BREAK_CLOSE_PARANTHESIS:
    case G_UNICODE_BREAK_EXCLAMATION:
    case G_UNICODE_BREAK_INFIX_SEPARATOR:
    case G_UNICODE_BREAK_INSEPARABLE:
    case G_UNICODE_BREAK_NON_STARTER:
    case G_UNICODE_BREAK_CONDITIONAL_JAPANESE_STARTER:
    case G_UNICODE_BREAK_QUOTATION:
    case G_UNICODE_BREAK_NON_BREAKING_GLUE:
    case G_UNICODE_BREAK_AFTER:
        return false;
    default:
        break;
    }
    switch (g_unichar_break_type(before)) {
    case G_UNICODE_BREAK_OPEN_PUNCTUATION:
    case G_UNICODE_BREAK_QUOTATION:
    case G_UNICODE_BREAK_NON_BREAKING_GLUE:
        return false;
    case G_UNICODE_BREAK_ZERO_WIDTH_SPACE:
    case G_UNICODE_BREAK_AFTER:
        return true;
    default:
        return is_ideographic(before) || is_ideographic(after);
    }
}
