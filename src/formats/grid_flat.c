#include "formats/grid_flat.h"

#include "world/limits.h"

#include <math.h>

static constexpr ptrdiff_t MAX_DECLARATION_LENGTH = 200;
static constexpr int64_t MAX_GUESSED_CELLS = 4 << 20;
static constexpr int64_t WIDTH_OF_LINES = -1;

/* The last number in a preceding `[8][12]`, or 0. */
static int64_t find_dimension_width(const GridFlatContext *context, const char *start) {
    const char *limit = start - MIN(start - context->text.start, MAX_DECLARATION_LENGTH);
    g_autofree char *text = text_span_copy((TextSpan){limit, start});
    const char *last = g_strrstr(text, "][");
    return last != nullptr && strchr(last, ';') == nullptr ? g_ascii_strtoll(last + 2, nullptr, 10)
                                                           : 0;
}

static void find_named_widths(GridFlatContext *context) {
    static const char pattern[] =
        "(?:width(?<!screenwidth|screen_width|windowwidth|window_width|tilewidth|tile_width|"
        "texwidth|tex_width|texture_width|cellwidth|cell_width)|cols|columns|map_?[wx]|\\bw)\\b"
        "[\"']?[ \\t]{0,40}+(?::? ?[a-z]\\w{0,9}+ ?=)?[:=({ \\t]{0,40}+(\\d{1,4}+)\\b";
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    g_regex_match_full(regex, context->text.start, (gssize)text_span_get_length(context->text), 0,
                       0, &match, nullptr);
    for (int32_t count = 0; count < GRID_MAX_NAMED_WIDTHS && g_match_info_matches(match);) {
        g_autofree char *digits = g_match_info_fetch(match, 1);
        context->named_widths[count] = (int32_t)g_ascii_strtoll(digits, nullptr, 10);
        count += context->named_widths[count] >= GRID_MIN_SIDE;
        g_match_info_next(match, nullptr);
    }
    context->has_searched_widths = true;
}

static bool is_valid_width(const GridCandidate *candidate, int64_t width) {
    return width >= GRID_MIN_SIDE && candidate->flat_cell_count % width == 0 &&
           candidate->flat_cell_count / width >= GRID_MIN_SIDE;
}

static GArray *cut_rows(const GridCandidate *candidate, int64_t width) {
    GArray *rows = grid_text_new_rows();
    GridRow rest = candidate->flat_cells;
    Symbol symbol = 0;
    for (GridRow row = rest; grid_text_cell(&rest, &symbol, &row.text.start);) {
        for (int64_t x = 1; x < width; x++) {
            grid_text_cell(&rest, &symbol, &(const char *){nullptr});
        }
        row.text.end = rest.text.start;
        while (row.layout == LAYOUT_CODE && strchr(", ", row.text.end[-1]) != nullptr) {
            row.text.end--;
        }
        grid_candidate_add_row(rows, row);
    }
    return rows;
}

typedef struct {
    const GridFlatContext *context;
    const GridCandidate *candidate;
    GArray *rows; /* of the best width so far, or nullptr */
    GridReading reading;
} WidthSearch;

static void replace_result(WidthSearch *search, GArray *rows, GridReading reading) {
    g_clear_pointer(&search->rows, g_array_unref);
    grid_reading_clear(&search->reading);
    search->rows = rows;
    search->reading = reading;
}

/* Returns whether `width` gives a closed map. The result is kept if so, or if it is the first. */
static bool try_width(WidthSearch *search, int64_t width) {
    const GridCandidate *candidate = search->candidate;
    const bool uses_lines = width == WIDTH_OF_LINES;
    if (uses_lines ? candidate->rows->len == 0 : !is_valid_width(candidate, width)) {
        return false;
    }
    g_autoptr(GArray) rows = uses_lines ? g_array_ref(candidate->rows) : cut_rows(candidate, width);
    GridReading reading = grid_reading_create(rows, search->context->classifier);
    const bool is_closed = grid_reading_is_closed(&reading);
    if (is_closed || search->rows == nullptr) {
        replace_result(search, g_steal_pointer(&rows), reading);
    } else {
        grid_reading_clear(&reading);
    }
    return is_closed;
}

static void try_divisors(GridFlatContext *context, WidthSearch *search) {
    const int64_t cell_count = search->candidate->flat_cell_count;
    WidthSearch guess = {.context = context, .candidate = search->candidate};
    int32_t closed_count = 0;
    for (int64_t width = GRID_MIN_SIDE; width <= MIN(cell_count, LIMIT_MAP_SIDE); width++) {
        if (is_valid_width(search->candidate, width)) {
            context->guessed_cell_count += cell_count;
            if (context->guessed_cell_count > MAX_GUESSED_CELLS) {
                closed_count = 0;
                break;
            }
            closed_count += try_width(&guess, width);
        }
    }
    if (closed_count == 1 && guess.reading.plausibility == PLAUSIBILITY_CLOSED) {
        replace_result(search, guess.rows, guess.reading);
    } else {
        replace_result(&guess, nullptr, (GridReading){});
    }
}

static void search_widths(GridFlatContext *context, WidthSearch *search) {
    const GridCandidate *candidate = search->candidate;
    if (try_width(search, find_dimension_width(context, candidate->start)) ||
        try_width(search, WIDTH_OF_LINES)) {
        return;
    }
    if (!context->has_searched_widths) {
        find_named_widths(context);
    }
    for (int32_t i = 0; i < GRID_MAX_NAMED_WIDTHS; i++) {
        if (try_width(search, context->named_widths[i])) {
            return;
        }
    }
    const int64_t side = llround(sqrt((double)candidate->flat_cell_count));
    if (candidate->rows->len == 0 &&
        (side * side != candidate->flat_cell_count || !try_width(search, side))) {
        try_divisors(context, search);
    }
}

GridReading grid_flat_read_candidate(GridFlatContext *context, GridCandidate *candidate) {
    WidthSearch search = {.context = context, .candidate = candidate};
    if (candidate->flat_cell_count > 0) {
        search_widths(context, &search);
    }
    if (search.rows == nullptr) {
        return grid_reading_create(candidate->rows, context->classifier);
    }
    g_array_unref(candidate->rows);
    candidate->rows = search.rows;
    return search.reading;
}

void grid_flat_cut_overlay(const GridFlatContext *context, GridCandidate *candidate,
                           int32_t map_width) {
    int64_t width = find_dimension_width(context, candidate->start);
    if (!is_valid_width(candidate, width) && candidate->rows->len == 0) {
        width = map_width;
    }
    if (is_valid_width(candidate, width)) {
        g_array_unref(candidate->rows);
        candidate->rows = cut_rows(candidate, width);
    }
}
