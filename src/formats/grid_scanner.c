#include "formats/grid_scanner.h"

#include "formats/grid_literal.h"

static constexpr int32_t MAX_SEPARATOR_TOKENS = 32;
static constexpr ptrdiff_t MAX_DECLARATION_LENGTH = 200;
static constexpr int64_t MIN_FLAT_ARRAY_CELLS = GRID_MIN_SIDE * GRID_MIN_SIDE;
static constexpr int64_t MIN_FLAT_STRING_CELLS = 12;
static constexpr int64_t MAX_DISTINCT_BYTES = 16;
static constexpr int64_t MAX_FLAT_GRIDS_IN_RUN = 32;
static constexpr uint64_t NO_SEPARATOR = 0;

/* Literals of one kind with equal separators between them. */
typedef struct {
    GArray *rows; /* of GridRow */
    GridLiteral first, last;
    int64_t length;
    uint64_t separator_hash;
    bool has_commas;
    const char *syntax_error;
} Run;

struct GridScanner {
    TextSpan text;
    const MapLegend *legend;
    GArray *candidates;
    GArray *literal_rows; /* the parsers' output */
    Run run;
    const char *list_parsed_until;
    const char *next_line;
    uint8_t unterminated[UINT8_MAX + 1]; /* by opening character: a bit for each delimiter length */
};

GridScanner *grid_scanner_new(TextSpan text, const MapLegend *legend) {
    GridScanner *scanner = g_new(GridScanner, 1);
    *scanner = (GridScanner){.text = text,
                             .legend = legend,
                             .candidates = grid_candidate_new_list(),
                             .literal_rows = grid_text_new_rows(),
                             .run = {.rows = grid_text_new_rows()},
                             .list_parsed_until = text.start};
    return scanner;
}

void grid_scanner_free(GridScanner *scanner) {
    g_array_unref(scanner->candidates);
    g_array_unref(scanner->literal_rows);
    g_array_unref(scanner->run.rows);
    g_free(scanner);
}

/* ---- Candidates ---- */

/* The variable or key that the literal at `start` is assigned to, or an empty span. */
static TextSpan find_name(const GridScanner *scanner, const char *start) {
    const char *limit = start - MIN(start - scanner->text.start, MAX_DECLARATION_LENGTH);
    const char *end = start;
    while (end > limit && strchr("=:;", end[-1]) == nullptr) {
        end--;
    }
    TextSpan declaration = {end, end};
    while (declaration.start > limit && declaration.start[-1] != '\n') {
        declaration.start--;
    }
    TextSpan name = {start, start};
    int32_t depth = 0;
    while (end > limit && end[-1] != ';' && declaration.start < declaration.end) {
        const TextSpan token = grid_text_token(&declaration);
        depth = MAX(depth + (*token.start == '[') - (*token.start == ']'), 0);
        if (*token.start == ':' && end[-1] == '=') {
            break; /* a type follows */
        }
        if (*token.start == '"' && text_span_get_length(token) > 2) {
            name = (TextSpan){token.start + 1, token.end - 1};
        } else if (depth == 0 && g_ascii_isalpha(*token.start)) {
            name = token;
        }
    }
    return name;
}

static void add_candidate(GridScanner *scanner, const GridLiteral *first, const GArray *rows,
                          GridCandidate candidate) {
    if (scanner->candidates->len > GRID_MAX_CANDIDATES) {
        return;
    }
    candidate.rows = grid_text_new_rows();
    if (rows != nullptr) {
        g_array_append_vals(candidate.rows, rows->data, rows->len);
    }
    if (first->is_string) {
        grid_text_detect_layout(candidate.rows);
    }
    candidate.start = first->text.start;
    candidate.name = find_name(scanner, candidate.start);
    candidate.is_in_program = true;
    grid_candidate_append(scanner->candidates, candidate);
}

static bool is_flat_grid(const GridLiteral *literal) {
    if (!literal->is_string) {
        return literal->cell_count >= MIN_FLAT_ARRAY_CELLS;
    }
    if (literal->cell_count < MIN_FLAT_STRING_CELLS) {
        return false;
    }
    /* It begins with a row of walls, and repeats a few characters. */
    const TextSpan text = literal->cells.text;
    bool is_used[UINT8_MAX + 1] = {};
    int64_t distinct_count = 0;
    for (const char *at = text.start; at < text.end; at++) {
        distinct_count += !is_used[(uint8_t)*at];
        is_used[(uint8_t)*at] = true;
    }
    return !text_span_contains((TextSpan){text.start, text.start + GRID_MIN_SIDE}, ' ') &&
           distinct_count >= 2 &&
           distinct_count <= MIN(literal->cell_count / 4, MAX_DISTINCT_BYTES);
}

/* `rows` is nullptr if the literal's lines do not give them. */
static void add_single_literal(GridScanner *scanner, const GridLiteral *literal,
                               const GArray *rows) {
    const RowLayout layout = rows != nullptr ? grid_text_get_row(rows, 0)->layout : LAYOUT_PLAIN;
    const bool has_bit_rows = layout == LAYOUT_BITS || layout == LAYOUT_HEX_BITS;
    const bool is_flat = !has_bit_rows && is_flat_grid(literal);
    if (is_flat || rows != nullptr) {
        add_candidate(scanner, literal, rows,
                      (GridCandidate){.syntax_error = literal->syntax_error,
                                      .flat_cells = literal->cells,
                                      .flat_cell_count = is_flat ? literal->cell_count : 0});
    }
}

/* ---- Runs ---- */

/* A few very long rows may instead be a list of flat grids. */
static void add_rows_as_flat_grids(GridScanner *scanner, const Run *run) {
    constexpr int64_t min_aspect_ratio = 8;
    if (run->length > MAX_FLAT_GRIDS_IN_RUN ||
        run->first.cell_count < run->length * min_aspect_ratio) {
        return;
    }
    for (guint i = 0; i < run->rows->len; i++) {
        GridLiteral literal = run->first;
        literal.cells = *grid_text_get_row(run->rows, i);
        literal.text = literal.cells.text;
        literal.cell_count = grid_text_width(literal.cells, INT32_MAX);
        if (is_flat_grid(&literal)) {
            add_candidate(scanner, &literal, nullptr,
                          (GridCandidate){.is_row_of_other_grid = true,
                                          .flat_cells = literal.cells,
                                          .flat_cell_count = literal.cell_count});
        }
    }
}

static void end_run(GridScanner *scanner) {
    Run *run = &scanner->run;
    if (run->length >= GRID_MIN_SIDE) {
        if (!run->first.is_string || grid_literal_are_strings_rows(run->rows)) {
            add_candidate(scanner, &run->first, run->rows,
                          (GridCandidate){.syntax_error = run->syntax_error});
            add_rows_as_flat_grids(scanner, run);
        }
    } else {
        for (int64_t i = 0; i < run->length; i++) {
            add_single_literal(scanner, i == 0 ? &run->first : &run->last, nullptr);
        }
    }
    *run = (Run){.rows = g_array_set_size(run->rows, 0)};
}

/* Ignores commas, comments, and numbers such as indices. NO_SEPARATOR if `gap` is too long. */
static uint64_t hash_separator(TextSpan gap) {
    constexpr uint64_t multiplier = 1099511628211U;
    uint64_t hash = 1;
    for (int32_t count = 0; gap.start < gap.end; count++) {
        const TextSpan token = grid_text_token(&gap);
        if (count == MAX_SEPARATOR_TOKENS) {
            return NO_SEPARATOR;
        }
        for (const char *at = token.start; at < token.end && !g_ascii_isdigit(*token.start); at++) {
            hash = (hash ^ (uint8_t)*at) * multiplier;
        }
    }
    return hash;
}

static void extend_run(Run *run, const GridLiteral *literal) {
    if (run->length++ == 0) {
        run->first = *literal;
    }
    run->last = *literal;
    run->syntax_error = run->syntax_error != nullptr ? run->syntax_error : literal->syntax_error;
    grid_candidate_add_row(run->rows, literal->cells);
}

/* A literal that `can_begin_run` is false for only continues one; else it is part of a separator.
 */
static void add_row_literal(GridScanner *scanner, const GridLiteral *literal, bool can_begin_run) {
    Run *run = &scanner->run;
    const bool is_same_kind = run->length > 0 && run->last.is_string == literal->is_string;
    const TextSpan gap = {run->last.text.end, literal->text.start};
    const bool is_comparable =
        is_same_kind && (can_begin_run || gap.end - gap.start <= MAX_DECLARATION_LENGTH);
    const uint64_t hash = is_comparable ? hash_separator(gap) : NO_SEPARATOR;
    const bool has_comma = is_comparable && gap.start[strspn(gap.start, " \t\n")] == ',';
    /* Between adjacent strings, a comma begins the next element of a list of maps. */
    const bool ends_element = literal->is_string && has_comma && !run->has_commas;
    const bool repeats = run->length >= 2 && hash == run->separator_hash && !ends_element;
    if (!repeats && !can_begin_run) {
        return;
    }
    if (!repeats && run->length == 2 && hash != NO_SEPARATOR) {
        const GridLiteral previous = run->last; /* may be the first row of this grid */
        run->length = 1;
        end_run(scanner);
        extend_run(run, &previous);
    } else if (!repeats && (run->length != 1 || hash == NO_SEPARATOR)) {
        end_run(scanner);
    }
    if (run->length == 1) {
        run->separator_hash = hash;
        run->has_commas = has_comma;
    }
    extend_run(run, literal);
}

/* ---- Scanning. Each function returns the position at which scanning continues. ---- */

static const char *consume_until(GridScanner *scanner, const char *end) {
    scanner->next_line = MAX(scanner->next_line, end);
    return end;
}

/* Past the closing bracket of a list with a syntax error, if it is near and no literal precedes it.
 */
static const char *find_list_end(const GridScanner *scanner, const char *error) {
    const char *limit = error + MIN(scanner->text.end - error, MAX_DECLARATION_LENGTH);
    const char *end = error;
    while (end < limit && strchr("{[()]}\"'`\n", *end) == nullptr) {
        end++;
    }
    return end < limit && strchr(")]}", *end) != nullptr ? end + 1 : error;
}

static const char *scan_list(GridScanner *scanner, const char *at) {
    if (at < scanner->list_parsed_until) {
        return at + 1;
    }
    GridLiteral literal =
        grid_literal_parse_list((TextSpan){at, scanner->text.end}, scanner->literal_rows);
    scanner->list_parsed_until = literal.text.end;
    if (literal.cell_count == 0) {
        return at + 1;
    }
    /* A call with three arguments, or with variables, is rarely a row. */
    const bool is_call = *at == '(' && at > scanner->text.start && g_ascii_isalnum(at[-1]);
    const bool is_long =
        literal.cell_count >= GRID_MIN_SIDE + is_call && !(is_call && literal.has_identifiers);
    if (literal.is_grid) {
        end_run(scanner);
        add_single_literal(scanner, &literal, scanner->literal_rows);
    } else {
        if (literal.syntax_error != nullptr) {
            literal.text.end = find_list_end(scanner, literal.syntax_error);
        }
        add_row_literal(scanner, &literal, is_long);
    }
    const bool is_used = literal.is_grid || scanner->run.last.text.start == at;
    return is_used ? consume_until(scanner, literal.text.end) : at + 1;
}

/* Returns nullptr if no string begins at `at`. */
static const char *scan_string(GridScanner *scanner, const char *at, int32_t delimiter_length) {
    GridLiteral literal;
    uint8_t *unterminated = &scanner->unterminated[(uint8_t)*at];
    if ((*unterminated >> delimiter_length & 1) != 0 ||
        !grid_literal_parse_string((TextSpan){at, scanner->text.end}, delimiter_length,
                                   scanner->literal_rows, &literal)) {
        *unterminated |= (uint8_t)((*at != '\'' || delimiter_length > 1) << delimiter_length);
        return nullptr;
    }
    if (literal.is_grid) {
        end_run(scanner);
        add_single_literal(scanner, &literal, scanner->literal_rows);
    } else if (text_span_contains(literal.text, '\n')) {
        if (delimiter_length == 1) {
            return nullptr; /* an unpaired quote, as in a regular expression or a title */
        }
    } else if (literal.cell_count > 0 && *literal.text.end != ':') {
        add_row_literal(scanner, &literal, literal.cell_count >= GRID_MIN_SIDE);
    }
    return consume_until(scanner, literal.text.end);
}

static const char *skip_block_comment(GridScanner *scanner, const char *at, const char *closer) {
    uint8_t *unterminated = &scanner->unterminated[(uint8_t)*at];
    const char *end =
        *unterminated ? nullptr : text_span_past((TextSpan){at + 2, scanner->text.end}, closer);
    *unterminated = end == nullptr || end == scanner->text.end;
    return *unterminated ? at + 2 : consume_until(scanner, end);
}

static bool begins_line_comment(const GridScanner *scanner, const char *at) {
    const bool follows_blank = at == scanner->text.start || g_ascii_isspace(at[-1]);
    if (*at == '#') {
        return follows_blank ? !g_str_has_prefix(at, "#define") : at[-1] != 'r' && at[-1] != '.';
    }
    return (*at == '/' || (*at == '-' && (follows_blank || at[-1] == ','))) && at[1] == *at;
}

/* Lua's long string opens like a nested array, but has no cell or bracket before its first row. */
static bool begins_long_string(const char *at) {
    if (strncmp(at, "[[\n", strlen("[[\n")) != 0) {
        return false;
    }
    const char *row = at + 2 + strspn(at + 2, " \t\n");
    return strcspn(row, ",[]\"'\n") == strcspn(row, "\n");
}

static const char *scan_token(GridScanner *scanner, const char *at) {
    const char *end = nullptr;
    if (*at == '"' || *at == '\'' || *at == '`') {
        const bool is_triple = *at != '`' && at[1] == *at && at[2] == *at;
        const bool is_escaped = at > scanner->text.start && at[-1] == '\\';
        end = is_escaped ? nullptr : scan_string(scanner, at, is_triple ? 3 : 1);
    } else if (begins_long_string(at)) {
        end = scan_string(scanner, at, 2);
    } else if (*at == '/' && at[1] == '*') {
        end = skip_block_comment(scanner, at, "*/");
    } else if (strchr("{[(", *at) != nullptr) {
        end = scan_list(scanner, at);
    }
    return end != nullptr ? end : at + 1;
}

const char *grid_scanner_scan_line(GridScanner *scanner, TextSpan line) {
    scanner->next_line = line.end;
    const char *at = line.start;
    while ((at += strcspn(at, "{[(\"'`/#-\n")) < scanner->text.end && *at != '\n') {
        if (strncmp(at, "--[[", strlen("--[[")) == 0) {
            at = skip_block_comment(scanner, at, "]]");
        } else if (begins_line_comment(scanner, at)) {
            break;
        } else {
            at = map_legend_has(scanner->legend, (Symbol)*at) ? at + 1 : scan_token(scanner, at);
        }
    }
    const char *end = scanner->next_line + strcspn(scanner->next_line, "\n");
    return MIN(end + 1, scanner->text.end);
}

GArray *grid_scanner_take_candidates(GridScanner *scanner) {
    end_run(scanner);
    GArray *candidates = scanner->candidates;
    scanner->candidates = grid_candidate_new_list();
    return candidates;
}
