/* Cutting the lines of a text grid into cells, however they are separated. */
#ifndef FORMATS_GRID_TEXT_H
#define FORMATS_GRID_TEXT_H

#include "formats/text_span.h"

/* What a cell is written as: a character, or SYMBOL_NUMBER plus a number from 10 up, or
 * SYMBOL_NEGATIVE plus the size of a negative one. A gap in a row is a space. */
typedef uint32_t Symbol;

enum {
    LARGEST_NUMBER = 99999,
    SYMBOL_NUMBER = 0x110000,
    SYMBOL_NEGATIVE = SYMBOL_NUMBER + LARGEST_NUMBER + 1,
    SYMBOL_WORD = SYMBOL_NEGATIVE + LARGEST_NUMBER + 1, /* anything longer */
};

typedef enum {
    LAYOUT_PLAIN,     /* ##..#      a character each */
    LAYOUT_SPACED,    /* # # . #    every other character, so that gaps keep their place */
    LAYOUT_WORDS,     /* 12  0  7   any blanks between */
    LAYOUT_SEPARATED, /* 12,0,,7    commas, semicolons or tabs; an empty field is a gap */
    LAYOUT_CODE,      /* 12, 'a', 0x7 with any commas, blanks, line ends and comments between */
    LAYOUT_TABBED,    /* as LAYOUT_PLAIN, but a tab is a gap up to the next tab stop */
    LAYOUT_BITS,      /* 0b1001_0001, 0b11  a cell for each binary digit */
    LAYOUT_HEX_BITS,  /* 0x91       four cells for each hexadecimal digit */
} RowLayout;

typedef struct {
    TextSpan text;
    RowLayout layout;
    uint8_t tab_width, tab_offset; /* LAYOUT_TABBED: cells between stops, and since the last stop */
    uint8_t bit_offset;            /* LAYOUT_HEX_BITS: bits already taken from the first digit */
} GridRow;

constexpr int32_t GRID_BITS_PER_HEX_DIGIT = 4;

/* A smaller grid cannot enclose a cell. */
constexpr int32_t GRID_MIN_SIDE = 3;

static inline GArray *grid_text_new_rows(void) {
    return g_array_new(FALSE, FALSE, sizeof(GridRow));
}

static inline GridRow *grid_text_get_row(const GArray *rows, guint index) {
    return &g_array_index(rows, GridRow, index);
}

/* Gives all the rows (of GridRow) the layout that they have together. */
void grid_text_detect_layout(GArray *rows);

/* grid_text_cell without its fast paths. */
bool grid_text_take_general_cell(GridRow *row, Symbol *symbol, const char **at);

/* The length of the comma and the optional space at `text`, if a digit follows them; or 0. */
static inline int32_t grid_text_get_comma_length(const char *text) {
    const int32_t length = text[0] != ',' ? 0 : 1 + (text[1] == ' ');
    return length > 0 && g_ascii_isdigit(text[length]) ? length : 0;
}

/* Takes the next cell off the row, and says where it is written. False at the end. */
static inline bool grid_text_cell(GridRow *row, Symbol *symbol, const char **at) {
    const char *start = row->text.start;
    int32_t length = 0; /* of an ASCII character, or of one digit with its comma */
    if (row->layout == LAYOUT_PLAIN) {
        length = start < row->text.end && (uint8_t)*start <= INT8_MAX;
    } else if (row->layout == LAYOUT_SPACED) {
        length = row->text.end - start > 2 && (uint8_t)*start <= INT8_MAX ? 2 : 0;
    } else if ((row->layout == LAYOUT_CODE || row->layout == LAYOUT_SEPARATED) &&
               row->text.end - start > 3 && g_ascii_isdigit(*start)) {
        const int32_t comma_length = grid_text_get_comma_length(start + 1);
        length = comma_length > 0 ? 1 + comma_length : 0;
    }
    if (length == 0) {
        return grid_text_take_general_cell(row, symbol, at);
    }
    *at = start;
    *symbol = (uint8_t)*start;
    row->text.start += length;
    return true;
}

/* How many cells the row has up to its last that is no gap, counting no further than `most`. */
int32_t grid_text_width(GridRow row, int32_t most);

/* Takes the next word, quoted text or other character off program text. It is empty at the end. */
TextSpan grid_text_token(TextSpan *text);

Symbol grid_text_symbol(TextSpan word);

/* The length of the prefix of a binary literal at `text` ("0b", or Arduino's "B"), or 0. */
int32_t grid_text_get_binary_prefix_length(const char *text);

/* For messages: "'x'", "a tab" and so on. The caller frees it. */
char *grid_text_symbol_name(Symbol symbol);

#endif
