#include "formats/grid_line_numbers.h"

#include "world/limits.h"

#include <math.h>

static constexpr size_t MAX_DATA_LINE_LENGTH = 48;
static constexpr int32_t MAX_DATA_FIELDS = 6;
static constexpr guint MAX_SIZE_LINES = 4;

/* ---- Labels of rows and columns ---- */

/* Whether the line begins as 0,1,2,3 or A,B,C,D does, with any separators or none. */
static bool is_column_header(TextSpan text) {
    constexpr int32_t label_count = 4;
    text.start += strspn(text.start, GRID_LINE_SEPARATORS);
    const char first = *text.start;
    for (int32_t i = 0; i < label_count; i++) {
        if (text.start >= text.end || *text.start != first + i) {
            return false;
        }
        text.start += 1 + strspn(text.start + 1, GRID_LINE_SEPARATORS);
    }
    return first == '0' || first == 'A';
}

/* Removes the row numbers that a table with a column header has in its first column. */
static void remove_row_numbers(const GridLineList *list, guint first) {
    guint end = first;
    for (const GridLine *row; (row = grid_line_list_get_row(list, end)) != nullptr; end++) {
        char *rest = nullptr;
        const gint64 number = g_ascii_strtoll(row->text.start, &rest, 10);
        if (rest >= row->text.end || !grid_line_is_separator((uint8_t)*rest) ||
            number != (end - first) + (*list->items[first].text.start == '1')) {
            return;
        }
    }
    for (guint i = first; i < end; i++) {
        TextSpan *text = &list->items[i].text;
        text->start += strspn(text->start, GRID_LINE_SEPARATORS);
        text->start =
            MIN(text->start + strcspn(text->start, GRID_LINE_SEPARATORS) + 1, text->end - 1);
    }
}

static void mark_column_header(const GridLineList *list, guint index) {
    GridLine *line = &list->items[index];
    if (grid_line_list_get_row(list, index - 1) != nullptr || !is_column_header(line->text) ||
        grid_line_list_get_row(list, index + 1) == nullptr) {
        return;
    }
    if (grid_line_is_separator((uint8_t)*line->text.start)) {
        remove_row_numbers(list, index + 1);
    }
    line->kind = grid_line_list_is_wall_row(list, grid_line_list_get_row(list, index + 1))
                     ? LINE_NOTE
                     : line->kind;
}

void grid_line_numbers_remove_keyword(TextSpan *text) {
    const char *keyword = text->start + strspn(text->start, " \t");
    /* A line number or a label may precede the keyword, as in `100 DATA` and `map: db`. */
    const char *label_end = keyword + strspn(keyword, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_:");
    const char *second_word = label_end + strspn(label_end, " \t");
    if (second_word < text->end && (g_ascii_isalpha(*second_word) || *second_word == '.')) {
        keyword = second_word > label_end ? second_word : keyword;
    }
    keyword += *keyword == '.';
    const size_t length = strspn(keyword, G_CSET_a_2_z G_CSET_A_2_Z);
    const char *cells = keyword + length + strspn(keyword + length, " \t");
    if (length >= 2 && cells > keyword + length && cells < text->end &&
        cells + strspn(cells, "0123456789, ") >= text->end &&
        grid_line_count_fields((TextSpan){cells, text->end}) > GRID_MIN_SIDE &&
        text_span_contains((TextSpan){cells, text->end}, ',')) {
        text->start = cells;
    }
}

/* ---- Lines of numbers ---- */

/* 0 for a row of comma-separated cells. */
static int32_t count_characters(TextSpan text) {
    return text_span_contains(text, ',')
               ? 0
               : (int32_t)g_utf8_strlen(text.start, (gssize)text_span_get_length(text));
}

/* Parses a short line of numbers, such as "24 16" or "24x16". Returns how many, or 0. */
static int32_t parse_numbers(TextSpan text, double *numbers) {
    if (text_span_get_length(text) > MAX_DATA_LINE_LENGTH) {
        return 0;
    }
    int32_t count = 0;
    for (const char *at = text.start; (at += strspn(at, GRID_LINE_SEPARATORS)) < text.end;
         count++) {
        if (count > 0 && g_utf8_strchr("xX*:\u00D7", -1, g_utf8_get_char(at)) != nullptr) {
            at = g_utf8_next_char(at);
            at += *at == ' ';
        }
        char *end = nullptr;
        if (count == MAX_DATA_FIELDS || !g_ascii_isdigit(at[*at == '-'])) {
            return 0;
        }
        numbers[count] = g_ascii_strtod(at, &end);
        at = end;
    }
    return count;
}

static int32_t count_equal_number(const double *numbers, int32_t count, double value) {
    int32_t equal_count = 0;
    for (int32_t i = 0; i < count; i++) {
        equal_count += numbers[i] == value;
    }
    return equal_count;
}

typedef struct {
    guint first, end; /* indices of its lines */
    double numbers[MAX_SIZE_LINES * MAX_DATA_FIELDS];
    int32_t number_count;
    guint row_count; /* of the rows after it that have a stated width */
} SizeHeader;

/* The height that `header` states for the rows after it, which may hold several grids; or 0. */
static guint match_size(const GridLineList *list, SizeHeader *header,
                        int32_t (*measure)(TextSpan)) {
    const int32_t width = measure(list->items[header->end].text);
    const int32_t width_count = count_equal_number(header->numbers, header->number_count, width);
    if (width < GRID_MIN_SIDE || width_count == 0) {
        return 0;
    }
    for (guint i = header->first; i < header->end; i++) {
        if (measure(list->items[i].text) == width) {
            return 0;
        }
    }
    guint row_count = 0;
    for (const GridLine *row;
         (row = grid_line_list_get_row(list, header->end + row_count)) != nullptr &&
         measure(row->text) == width;) {
        row_count++;
    }
    header->row_count = row_count;
    guint height = 0;
    for (int32_t i = 0; i < header->number_count; i++) {
        const double number = header->numbers[i];
        const bool is_width = number == width && width_count == 1 && header->number_count > 1;
        if (!is_width && number >= GRID_MIN_SIDE && number <= row_count &&
            number == (guint)number && row_count % (guint)number == 0) {
            height = MAX(height, (guint)number);
        }
    }
    /* One number is the side of a square. Further numbers could match by chance. */
    const bool is_short = text_span_get_length(list->items[header->end - 1].text) <
                          text_span_get_length(list->items[header->end].text);
    return header->number_count <= 2 || (height == row_count && is_short) ? height : 0;
}

static void mark_size_lines(const GridLineList *list, guint first) {
    SizeHeader header = {.first = first, .end = first};
    const guint max_line_count =
        grid_line_list_get_row(list, first - 1) == nullptr ? MAX_SIZE_LINES : 1;
    while (header.end - first < max_line_count &&
           grid_line_list_get_row(list, header.end + 1) != nullptr) {
        const GridLine *line = grid_line_list_get_row(list, header.end++);
        if (line == nullptr) {
            return;
        }
        TextSpan text = line->text;
        text.start += g_str_has_prefix(text.start, "# ");
        const int32_t count = parse_numbers(text, &header.numbers[header.number_count]);
        if (count == 0 || header.numbers[0] < GRID_MIN_SIDE || header.numbers[0] > LIMIT_MAP_SIDE) {
            return;
        }
        header.number_count += count;
        guint height = match_size(list, &header, grid_line_count_fields);
        height = height > 0 ? height : match_size(list, &header, count_characters);
        if (height > 0) {
            for (guint i = first; i < header.end; i++) {
                list->items[i].kind = LINE_SIZE;
            }
            const guint end = MIN(header.end + header.row_count, list->count - 1);
            for (guint i = header.end + height; i <= end; i += height) {
                list->items[i].begins_grid = true;
            }
            return;
        }
    }
}

static bool has_digit(TextSpan text) {
    return text.start + strcspn(text.start, "0123456789\n") < text.end;
}

static bool has_decimal_position(TextSpan text) {
    double numbers[MAX_DATA_FIELDS];
    return parse_numbers(text, numbers) >= 2 && numbers[0] != floor(numbers[0]) &&
           numbers[1] != floor(numbers[1]);
}

/* Marks lines of numbers, such as a start position, that lie beyond a row of walls. They are those
 * from `first` in the direction of `step`, which is 1 or (guint)-1. */
static void mark_data_lines(const GridLineList *list, guint first, guint step) {
    double numbers[MAX_DATA_FIELDS];
    int32_t max_count = 0;
    guint end = first;
    const GridLine *line = nullptr;
    for (; (line = grid_line_list_get_row(list, end)) != nullptr; end += step) {
        const int32_t count = parse_numbers(line->text, numbers);
        const bool has_more_cells =
            count > MAX(max_count, 2) && grid_line_list_is_wall_row(list, line);
        if (count == 0 || (end != first && has_more_cells) || numbers[0] > LARGEST_NUMBER) {
            break;
        }
        max_count = MAX(max_count, count);
    }
    if (end == first || line == nullptr || !grid_line_list_is_wall_row(list, line)) {
        return;
    }
    bool has_other_character = false;
    for (guint i = first; i != end; i += step) {
        for (const char *at = list->items[i].text.start; at < list->items[i].text.end; at++) {
            has_other_character |= !text_span_contains(line->text, *at);
        }
    }
    const int32_t field_count = grid_line_count_fields(line->text);
    const GridLine *inner = grid_line_list_get_row(list, end + step);
    const TextSpan nearest = list->items[end - step].text;
    if (!has_other_character || inner == nullptr ||
        is_blank(*nearest.start) != is_blank(*line->text.start)) {
        return;
    }
    /* In a grid of characters, digits are walls, so whole numbers count only if the floor is 0,
     * or if the nearest rows have no digit. */
    const bool is_short = text_span_get_length(nearest) * 3 <= text_span_get_length(line->text);
    const bool is_data_beside_characters =
        text_span_contains(inner->text, '0')
            ? grid_line_count_fields(nearest) > 1 || is_short
            : text_span_contains(nearest, ',') || text_span_contains(nearest, '0') ||
                  (grid_line_count_fields(nearest) > 1 && has_decimal_position(nearest)) ||
                  (!has_digit(line->text) && !has_digit(inner->text) &&
                   (grid_line_count_fields(nearest) > 1 || is_short));
    const bool is_data = field_count > 1 ? max_count * 3 <= field_count * 2 &&
                                               grid_line_count_fields(inner->text) == field_count
                                         : is_data_beside_characters;
    if (is_data) {
        for (guint i = first; i != end; i += step) {
            list->items[i].kind = LINE_NOTE;
        }
    }
}

void grid_line_numbers_mark_headers(const GridLineList *list) {
    mark_data_lines(list, list->count - 1, G_MAXUINT);
    for (guint i = 0; i < list->count; i++) {
        mark_column_header(list, i);
        mark_size_lines(list, i);
    }
}

void grid_line_numbers_mark_data(const GridLineList *list) {
    for (guint i = 0; i < list->count; i++) {
        if (grid_line_list_get_row(list, i - 1) == nullptr) {
            mark_data_lines(list, i, 1);
        }
        if (grid_line_list_get_row(list, i + 1) == nullptr) {
            mark_data_lines(list, i, G_MAXUINT);
        }
    }
}
