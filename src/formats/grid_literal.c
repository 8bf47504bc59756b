#include "formats/grid_literal.h"

#include "formats/grid_candidate.h"

/* ---- Lists ---- */

typedef struct {
    GridLiteral literal;
    GArray *rows;
    int64_t first_line_length, line_length; /* in cells */
    int64_t binary_count;
    const char *first_semicolon; /* between rows; or nullptr */
    bool is_ragged;
} ListParser;

static bool is_cell_token(TextSpan token) {
    if (*token.start == '"' || *token.start == '\'') {
        return text_span_get_length(token) > 1 && grid_text_symbol(token) != SYMBOL_WORD;
    }
    return g_ascii_isalnum(*token.start) || *token.start == '_' ||
           (*token.start == '-' && text_span_get_length(token) > 1);
}

static bool is_binary_literal(TextSpan token) {
    const int32_t prefix_length = grid_text_get_binary_prefix_length(token.start);
    const char *digits = token.start + prefix_length;
    return prefix_length > 0 && token.end - digits >= GRID_MIN_SIDE &&
           digits + strspn(digits, "01_") == token.end;
}

static void end_line(ListParser *parser) {
    if (parser->first_line_length == 0) {
        parser->first_line_length = parser->line_length;
    }
    parser->is_ragged |= parser->line_length != parser->first_line_length;
    parser->line_length = 0;
}

static void add_cell(ListParser *parser, TextSpan token) {
    if (parser->line_length++ == 0) {
        grid_candidate_add_row(parser->rows, (GridRow){.text = token, .layout = LAYOUT_CODE});
    }
    grid_text_get_row(parser->rows, parser->rows->len - 1)->text.end = token.end;
    if (parser->literal.cell_count++ == 0) {
        parser->literal.cells.text.start = token.start;
    }
    parser->literal.cells.text.end = token.end;
    parser->literal.has_identifiers |= g_ascii_isalpha(*token.start);
    parser->binary_count += is_binary_literal(token);
}

/* A fast path for `,1,0,1`. Returns the end of the last cell that it has added, or `end`. */
static const char *add_following_digits(ListParser *parser, const char *end) {
    int64_t count = 0;
    for (int32_t length;
         (length = grid_text_get_comma_length(end)) > 0 && end[length + 1] == ',';) {
        end += length + 1;
        count++;
    }
    parser->line_length += count;
    parser->literal.cell_count += count;
    parser->literal.cells.text.end = end;
    grid_text_get_row(parser->rows, parser->rows->len - 1)->text.end = end;
    return end;
}

/* Each line is a row. If the lines cannot be rows, each literal is one. */
static void convert_to_bit_rows(ListParser *parser) {
    GArray *rows = parser->rows;
    if (parser->is_ragged || rows->len < GRID_MIN_SIDE) {
        g_array_set_size(rows, 0);
        for (TextSpan rest = parser->literal.cells.text; rest.start < rest.end;) {
            grid_candidate_add_row(rows, (GridRow){.text = grid_text_token(&rest)});
        }
    }
    for (guint y = 0; y < rows->len; y++) {
        GridRow *row = grid_text_get_row(rows, y);
        row->layout = LAYOUT_BITS;
        row->text.start += grid_text_get_binary_prefix_length(row->text.start);
    }
    parser->literal.is_grid = true;
}

/* The value of a hexadecimal literal of at most 64 bits, whose digits are stored in `digits`; or 0.
 */
static uint64_t parse_hex_literal(TextSpan token, TextSpan *digits) {
    if (g_ascii_strncasecmp(token.start, "0x", 2) != 0) {
        return 0;
    }
    const char *start = token.start + 2 + strspn(token.start + 2, "0");
    *digits = (TextSpan){start, start + strspn(start, "0123456789abcdefABCDEF")};
    return text_span_get_length(*digits) <= 2 * sizeof(uint64_t)
               ? g_ascii_strtoull(token.start, nullptr, 16)
               : 0;
}

/* Hexadecimal literals are usually cells. They are rows only if their bits form an outer wall
 * around some floor: the first and last are all ones, and each has the highest and lowest bit. */
static void convert_to_hex_rows(ListParser *parser) {
    TextSpan rest = parser->literal.cells.text;
    TextSpan digits = {};
    const uint64_t wall =
        parse_hex_literal(grid_text_token(&(TextSpan){rest.start, rest.end}), &digits);
    if (wall >> GRID_MIN_SIDE == 0 || (wall & (wall + 1)) != 0) {
        return;
    }
    const uint64_t ends = (wall ^ wall >> 1) | 1;
    const guint used_bit_count = g_bit_storage((gulong)g_ascii_xdigit_value(*digits.start));
    g_autoptr(GArray) rows = grid_text_new_rows();
    uint64_t bits = 0;
    bool has_floor = false;
    while (rest.start < rest.end) {
        bits = parse_hex_literal(grid_text_token(&rest), &digits);
        if (bits > wall || (bits & ends) != ends) {
            return;
        }
        has_floor |= bits != wall;
        grid_candidate_add_row(
            rows, (GridRow){.text = digits,
                            .layout = LAYOUT_HEX_BITS,
                            .bit_offset = (uint8_t)(GRID_BITS_PER_HEX_DIGIT - used_bit_count)});
    }
    if (has_floor && bits == wall) {
        g_array_append_vals(g_array_set_size(parser->rows, 0), rows->data, rows->len);
        parser->literal.is_grid = true;
    }
}

/* In MATLAB and Julia, `;` ends a row, and `...` may continue the line after it. If `token` is such
 * a separator, it is replaced by the next token of `text`. */
static bool skip_row_separator(ListParser *parser, TextSpan *text, TextSpan *token) {
    if (*parser->literal.text.start != '[' || *token->start != ';' || parser->line_length < 2) {
        return false;
    }
    if (parser->first_semicolon == nullptr) {
        parser->first_semicolon = token->start;
    }
    text->start = MIN(text->start + strspn(text->start, " ."), text->end);
    *token = grid_text_token(text);
    return true;
}

GridLiteral grid_literal_parse_list(TextSpan text, GArray *rows) {
    ListParser parser = {.literal = {.text = text, .cells = {.layout = LAYOUT_CODE}}, .rows = rows};
    GridLiteral *literal = &parser.literal;
    g_array_set_size(rows, 0);
    for (text.start++;;) {
        TextSpan gap = {text.start, nullptr};
        TextSpan token = grid_text_token(&text);
        const bool ends_row = skip_row_separator(&parser, &text, &token);
        gap.end = token.start;
        const bool begins_line = ends_row || text_span_contains(gap, '\n');
        /* Words side by side are a declaration or a statement. */
        const bool is_statement = parser.line_length > 0 && !begins_line &&
                                  !g_ascii_isdigit(*token.start) && !text_span_contains(gap, ',');
        if (token.start == token.end || is_statement || !is_cell_token(token)) {
            const bool is_closed = token.start < token.end && strchr("}])", *token.start);
            literal->syntax_error = is_closed ? nullptr : token.start;
            literal->text.end = is_closed ? token.end : token.start;
            break;
        }
        if (begins_line && parser.line_length > 0) {
            end_line(&parser);
        }
        add_cell(&parser, token);
        text.start = add_following_digits(&parser, text.start);
    }
    end_line(&parser);
    literal->is_grid = !parser.is_ragged && rows->len >= GRID_MIN_SIDE &&
                       parser.first_line_length >= GRID_MIN_SIDE;
    if (parser.first_semicolon != nullptr && !literal->is_grid) {
        literal->syntax_error = parser.first_semicolon;
    }
    if (literal->cell_count >= GRID_MIN_SIDE && parser.binary_count == literal->cell_count) {
        convert_to_bit_rows(&parser);
    } else if (literal->cell_count > GRID_MIN_SIDE) {
        convert_to_hex_rows(&parser);
    }
    return *literal;
}

/* ---- Strings ---- */

static const char *find_delimiter(TextSpan text, char quote, int32_t length) {
    const char delimiter[] = {quote, quote, quote};
    const bool is_single_line = quote == '\'' && length == 1;
    for (const char *at = text.start; text.end - at >= length; at++) {
        if (*at == quote && memcmp(at, delimiter, (size_t)length) == 0) {
            return at;
        }
        if (*at == '\n' && is_single_line) {
            break;
        }
        at += *at == '\\' && at[1] != '\n';
    }
    return nullptr;
}

/* Takes the text up to a line end or a \n escape, without a continuation backslash. */
static TextSpan take_string_line(TextSpan *text) {
    TextSpan line = {text->start, text->start};
    while (line.end < text->end && *line.end != '\n' &&
           (*line.end != '\\' || (line.end[1] != 'n' && line.end[1] != '\n'))) {
        line.end++;
    }
    text->start = MIN(line.end + (*line.end == '\\' ? 2 : 1), text->end);
    if (text_span_get_length(line) >= 2 && memcmp(line.end - 2, "\\r", 2) == 0) {
        line.end -= 2;
    }
    return line;
}

/* Removes the delimiters that C++ puts inside the quotes of R"tag(...)tag". */
static TextSpan strip_raw_delimiters(TextSpan content) {
    const size_t tag_length = strspn(content.start, G_CSET_a_2_z G_CSET_A_2_Z "_");
    const size_t length = tag_length + 1;
    const bool is_raw = text_span_get_length(content) >= 2 * length &&
                        content.start[tag_length] == '(' && *(content.end - length) == ')';
    return is_raw ? (TextSpan){content.start + length, content.end - length} : content;
}

bool grid_literal_parse_string(TextSpan text, int32_t delimiter_length, GArray *rows,
                               GridLiteral *literal) {
    TextSpan content = {text.start + delimiter_length, text.end};
    content.end = find_delimiter(content, *text.start == '[' ? ']' : *text.start, delimiter_length);
    if (content.end == nullptr) {
        return false;
    }
    *literal = (GridLiteral){.text = {text.start, content.end + delimiter_length},
                             .cells = {.text = content},
                             .is_string = true};
    g_array_set_size(rows, 0);
    for (TextSpan rest = strip_raw_delimiters(content); rest.start < rest.end;) {
        const TextSpan line = take_string_line(&rest);
        const bool is_whole_string = line.start == content.start && *line.end != '\n';
        if (line.start < (is_whole_string ? line : text_span_chomp(line)).end) {
            grid_candidate_add_row(rows, (GridRow){.text = line});
        }
    }
    grid_candidate_remove_indentation(rows);
    if (rows->len == 1) {
        literal->cells = *grid_text_get_row(rows, 0);
        literal->cell_count = g_utf8_strlen(literal->cells.text.start,
                                            (gssize)text_span_get_length(literal->cells.text));
    }
    literal->is_grid = rows->len >= GRID_MIN_SIDE && grid_literal_are_strings_rows(rows);
    return true;
}

/* In words, most characters are lower-case letters that differ from the preceding two. */
bool grid_literal_are_strings_rows(const GArray *rows) {
    size_t character_count = 0;
    size_t varied_letter_count = 0;
    size_t max_length = 0;
    for (guint y = 0; y < rows->len; y++) {
        const TextSpan text = grid_text_get_row(rows, y)->text;
        max_length = MAX(max_length, text_span_get_length(text));
        for (const char *at = text.start; at < text.end; at++) {
            character_count += !is_blank(*at);
            varied_letter_count += at - text.start >= 2 && g_ascii_islower(*at) &&
                                   g_ascii_isalpha(at[-1]) && *at != at[-1] && *at != at[-2];
        }
    }
    return max_length >= GRID_MIN_SIDE && varied_letter_count * 4 < character_count;
}
