#include "formats/grid_text.h"

#include <math.h>
#include <string.h>

enum { DECIMAL = 10, HEX = 16, LONGEST_SPACED_NUMBER = 3, FEWEST_WORDS = 3 };

static bool is_separator(char character) {
    return character == ',' || character == ';' || character == '\t';
}

static bool is_quote(char character) {
    return character == '"' || character == '\'';
}

static bool is_word_character(char character) {
    return g_ascii_isalnum(character) || character == '_';
}

static Symbol whole_symbol(uint32_t number) {
    return number < DECIMAL ? '0' + number : SYMBOL_NUMBER + number;
}

/* Spreadsheets and NumPy write whole numbers as 2.0 or 2.000e+00. */
static Symbol decimal_symbol(TextSpan word) {
    char *end = NULL;
    const double number = g_ascii_strtod(word.start, &end);
    if (end != word.end || !g_ascii_isdigit(*word.start) || !g_ascii_isdigit(word.end[-1]) ||
        number > LARGEST_NUMBER || number != floor(number)) {
        return SYMBOL_WORD;
    }
    return whole_symbol((uint32_t)number);
}

static Symbol number_symbol(TextSpan word) {
    const bool negative = *word.start == '-';
    const char *at = word.start + negative;
    const bool is_hex = word.end - at > 2 && g_ascii_strncasecmp(at, "0x", 2) == 0;
    const uint32_t base = is_hex ? HEX : DECIMAL;
    uint32_t number = 0;
    for (at += is_hex ? 2 : 0; at < word.end; at++) {
        const uint32_t digit = (uint32_t)g_ascii_xdigit_value(*at);
        number = number * base + digit;
        if (digit >= base || number > LARGEST_NUMBER) {
            return is_hex || negative ? SYMBOL_WORD : decimal_symbol(word);
        }
    }
    return negative ? SYMBOL_NEGATIVE + number : whole_symbol(number);
}

static Symbol parse_cell_name(TextSpan word) {
    static const struct {
        const char *name;
        Symbol symbol;
    } names[] = {{"true", '1'},  {"wall", '1'}, {"false", '0'}, {"floor", '0'},
                 {"empty", '0'}, {"none", '0'}, {"null", '0'},  {"door", 'D'}};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (text_span_equals(word, names[i].name)) {
            return names[i].symbol;
        }
    }
    return SYMBOL_WORD;
}

Symbol grid_text_symbol(TextSpan word) {
    const bool quoted =
        word.end - word.start >= 2 && is_quote(*word.start) && word.end[-1] == *word.start;
    if (quoted) {
        word = (TextSpan){word.start + 1, word.end - 1};
    }
    if (word.start == word.end) {
        return ' ';
    }
    if (g_utf8_next_char(word.start) == word.end) {
        return g_utf8_get_char(word.start);
    }
    if (quoted) {
        return word.end - word.start > 2 ? SYMBOL_WORD : number_symbol(word);
    }
    return g_ascii_isalpha(*word.start) ? parse_cell_name(word) : number_symbol(word);
}

int32_t grid_text_get_binary_prefix_length(const char *text) {
    const int32_t length = text[0] == '0' && g_ascii_tolower(text[1]) == 'b' ? 2 : text[0] == 'B';
    return text[length] == '0' || text[length] == '1' ? length : 0;
}

char *grid_text_symbol_name(Symbol symbol) {
    if (symbol == '\t' || symbol == SYMBOL_WORD) {
        return g_strdup(symbol == '\t' ? "a tab" : "a word");
    }
    if (symbol >= SYMBOL_NEGATIVE) {
        return g_strdup_printf("'-%u'", symbol - SYMBOL_NEGATIVE);
    }
    if (symbol >= SYMBOL_NUMBER) {
        return g_strdup_printf("'%u'", symbol - SYMBOL_NUMBER);
    }
    char character[sizeof(gunichar) + 1] = {0};
    g_unichar_to_utf8(symbol, character);
    return g_ascii_isgraph(*character) ? g_strdup_printf("'%s'", character)
                                       : g_strdup_printf("'%s' (U+%04X)", character, symbol);
}

static void skip_between_tokens(TextSpan *text) {
    while (text->start < text->end) {
        const char *at = text->start;
        if (g_ascii_isspace(*at) || *at == ',' || *at == '\\') {
            text->start++;
        } else if (*at == '#' || ((*at == '/' || *at == '-') && at[1] == *at)) {
            text->start = text_span_past(*text, "\n");
        } else if (*at == '/' && at[1] == '*') {
            text->start = text_span_past((TextSpan){MIN(at + 2, text->end), text->end}, "*/");
        } else {
            return;
        }
    }
}

TextSpan grid_text_token(TextSpan *text) {
    skip_between_tokens(text);
    TextSpan token = {text->start, text->start};
    if (token.start == text->end) {
        return token;
    }
    if (text->end - token.start > 1 && token.start[1] == '\'' && strchr("bLuU", *token.start)) {
        token.start++; /* the prefix of a character literal */
    }
    token.end = g_utf8_next_char(token.start);
    if (is_quote(*token.start)) {
        const char *close = token.end + strcspn(token.end, *token.start == '"' ? "\"\n" : "'\n");
        token.end = *close == *token.start && close < text->end ? close + 1 : token.end;
    } else if (is_word_character(*token.start) || *token.start == '-') {
        const bool is_number = g_ascii_isdigit(*token.start);
        while (token.end < text->end &&
               (is_word_character(*token.end) || (is_number && *token.end == '.'))) {
            token.end++;
        }
    }
    text->start = token.end;
    return token;
}

static TextSpan take_word(TextSpan *text) {
    *text = text_span_trim(*text);
    TextSpan word = {text->start, text->start};
    while (word.end < text->end && !is_blank(*word.end)) {
        word.end++;
    }
    text->start = word.end;
    return word;
}

/* Tabs beside a comma or a semicolon only line things up. */
static TextSpan take_field(TextSpan *text) {
    const char *end = text->start;
    while (end < text->end && !is_separator(*end)) {
        end++;
    }
    const TextSpan field = text_span_trim((TextSpan){text->start, end});
    text->start = MIN(end + 1, text->end);
    if (end < text->end && *end != '\t') {
        *text = text_span_trim(*text);
    }
    return field;
}

static Symbol take_tabbed_cell(GridRow *row) {
    const Symbol symbol = g_utf8_get_char(row->text.start);
    row->tab_offset = (uint8_t)((row->tab_offset + 1) % row->tab_width);
    if (symbol != '\t' || row->tab_offset == 0) {
        row->text.start = g_utf8_next_char(row->text.start);
    }
    return symbol == '\t' ? ' ' : symbol;
}

/* `text` starts at a binary digit, and is advanced to the next one. */
static Symbol take_bit(TextSpan *text) {
    const Symbol symbol = (uint8_t)*text->start++;
    while (text->start < text->end && *text->start == '_') {
        text->start++;
    }
    if (text->start < text->end && !g_ascii_isdigit(*text->start)) {
        skip_between_tokens(text);
        text->start += grid_text_get_binary_prefix_length(text->start);
    }
    return symbol;
}

static Symbol take_hex_bit(GridRow *row) {
    const int32_t shift = GRID_BITS_PER_HEX_DIGIT - 1 - row->bit_offset;
    const Symbol symbol = '0' + ((uint32_t)g_ascii_xdigit_value(*row->text.start) >> shift & 1);
    row->bit_offset = shift > 0 ? (uint8_t)(row->bit_offset + 1) : 0;
    row->text.start += shift == 0;
    return symbol;
}

/* Removes the type from a decimal literal such as 1u8, 1.0f or 1L, and the point from `1.`. */
static TextSpan remove_number_suffix(TextSpan token) {
    const char *end = token.start + strspn(token.start, G_CSET_DIGITS ".");
    if (!g_ascii_isdigit(*token.start) || end > token.end ||
        (end < token.end && strchr("uUiflLF", *end) == nullptr)) {
        return token;
    }
    return (TextSpan){token.start, end - (end[-1] == '.')};
}

bool grid_text_take_general_cell(GridRow *row, Symbol *symbol, const char **at) {
    TextSpan *text = &row->text;
    if (text->start >= text->end) {
        return false;
    }
    if (row->layout == LAYOUT_PLAIN || row->layout == LAYOUT_SPACED) {
        *at = text->start;
        *symbol = g_utf8_get_char(text->start);
        text->start = g_utf8_next_char(*at);
        text->start += row->layout == LAYOUT_SPACED && text->start < text->end;
        return true;
    }
    if (row->layout == LAYOUT_TABBED || row->layout == LAYOUT_BITS) {
        *at = text->start;
        *symbol = row->layout == LAYOUT_TABBED ? take_tabbed_cell(row) : take_bit(text);
        return true;
    }
    if (row->layout == LAYOUT_HEX_BITS) {
        *at = text->start;
        *symbol = take_hex_bit(row);
        return true;
    }
    static TextSpan (*const take[])(TextSpan *) = {[LAYOUT_WORDS] = take_word,
                                                   [LAYOUT_SEPARATED] = take_field,
                                                   [LAYOUT_CODE] = grid_text_token};
    const TextSpan word = take[row->layout](text);
    *at = word.start;
    *symbol = grid_text_symbol(row->layout == LAYOUT_CODE ? remove_number_suffix(word) : word);
    if (row->layout == LAYOUT_CODE && text->start < text->end) {
        text->start += grid_text_get_comma_length(text->start); /* enables the fast path */
    }
    return true;
}

int32_t grid_text_width(GridRow row, int32_t most) {
    int32_t width = 0;
    Symbol symbol = 0;
    const char *at = NULL;
    for (int32_t count = 1; width < most && grid_text_cell(&row, &symbol, &at); count++) {
        width = symbol != ' ' ? count : width;
    }
    return MIN(width, most);
}

typedef struct {
    int32_t words;
    bool single;    /* every word is one character */
    bool numbers;   /* or else a short number */
    bool even, odd; /* in which columns words start */
} WordShape;

/* Rather than like a run of walls and floor, such as 1001. */
static bool looks_like_a_number(TextSpan word) {
    const size_t length = (size_t)(word.end - word.start);
    return (length <= LONGEST_SPACED_NUMBER || memchr(word.start, '+', length) != NULL) &&
           grid_text_symbol(word) != SYMBOL_WORD;
}

static WordShape word_shape(TextSpan row) {
    WordShape shape = {.single = true, .numbers = true};
    glong column = 0;
    for (const char *counted = row.start; row.start < row.end && shape.numbers; shape.words++) {
        const TextSpan word = take_word(&row);
        column += g_utf8_strlen(counted, word.start - counted);
        counted = word.start;
        shape.even |= column % 2 == 0;
        shape.odd |= column % 2 != 0;
        if (g_utf8_next_char(word.start) != word.end) {
            shape.single = false;
            shape.numbers = looks_like_a_number(word);
        }
    }
    return shape;
}

/* A space may also be a gap in a plain grid, but there some row has a run of characters. */
static RowLayout layout_by_spaces(GArray *rows, bool *indented) {
    WordShape all = {.single = true};
    bool same_length = true;
    for (guint i = 0; i < rows->len; i++) {
        const WordShape row = word_shape(g_array_index(rows, GridRow, i).text);
        if (!row.numbers) {
            return LAYOUT_PLAIN;
        }
        same_length &= i == 0 || row.words == all.words;
        all = (WordShape){.words = MAX(all.words, row.words),
                          .single = all.single && row.single,
                          .even = all.even || row.even,
                          .odd = all.odd || row.odd};
    }
    *indented = !all.even;
    if (all.words < 2 || (!all.single && (!same_length || all.words < FEWEST_WORDS))) {
        return LAYOUT_PLAIN;
    }
    const char *first = g_array_index(rows, GridRow, 0).text.start;
    const bool in_step = all.single && all.even != all.odd;
    return in_step && !(same_length && is_blank(*first)) ? LAYOUT_SPACED : LAYOUT_WORDS;
}

static bool has_separator(TextSpan row) {
    row = text_span_trim(row);
    return text_span_contains(row, ',') || text_span_contains(row, ';') ||
           text_span_contains(row, '\t');
}

/* Whether `delimiter` is every second character of each row, as in 1|0|1, and no other. */
static bool has_interleaved_delimiter(const GArray *rows, char delimiter) {
    for (guint y = 0; y < rows->len; y++) {
        const TextSpan text = grid_text_get_row(rows, y)->text;
        if (text_span_get_length(text) < 2 * GRID_MIN_SIDE - 1) {
            return false;
        }
        for (const char *at = text.start; at < text.end; at++) {
            if ((*at == delimiter) != ((at - text.start) % 2 == 1)) {
                return false;
            }
        }
    }
    return true;
}

void grid_text_detect_layout(GArray *rows) {
    guint separated = 0;
    for (guint i = 0; i < rows->len; i++) {
        separated += has_separator(g_array_index(rows, GridRow, i).text);
    }
    bool indented = false;
    RowLayout layout = LAYOUT_SPACED;
    if (!has_interleaved_delimiter(rows, '|') && !has_interleaved_delimiter(rows, ':')) {
        layout = separated * 2 > rows->len ? LAYOUT_SEPARATED : layout_by_spaces(rows, &indented);
    }
    for (guint i = 0; i < rows->len; i++) {
        GridRow *row = &g_array_index(rows, GridRow, i);
        row->layout = layout;
        row->text.start += layout == LAYOUT_SPACED && indented;
    }
}
