#include "formats/grid_line_kind.h"

#include "formats/grid_line_numbers.h"

static constexpr int32_t MIN_WORD_LETTERS = 3;

/* ---- Words ---- */

/* Characters that the legend defines count only in `character_count`. */
typedef struct {
    int32_t character_count, letter_count, lower_case_count;
    int32_t letter_change_count; /* letters that follow a different letter */
    int32_t varied_letter_count; /* those that also differ from the letter before that */
    bool has_unknown_letter, has_floor, has_blank, has_bracket, has_operator;
    bool has_wall_ends;
} LineProfile;

static LineProfile create_profile(const GridLineList *list, TextSpan text) {
    text = text_span_trim(text);
    LineProfile profile = {
        .has_wall_ends =
            grid_line_list_get_meaning(list, g_utf8_get_char(text.start)).role == CELL_ROLE_WALL &&
            grid_line_list_get_meaning(list, g_utf8_get_char(g_utf8_prev_char(text.end))).role ==
                CELL_ROLE_WALL};
    gunichar previous[2] = {};
    for (const char *at = text.start; at < text.end; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const SymbolMeaning meaning = grid_line_list_get_meaning(list, character);
        const bool is_letter = !meaning.is_explicit && g_unichar_isalpha(character);
        profile.character_count += !grid_line_is_separator(character);
        profile.has_floor |= meaning.role == CELL_ROLE_FLOOR;
        if (is_letter) {
            const bool is_change = previous[0] != 0 && character != previous[0];
            profile.letter_count++;
            profile.letter_change_count += is_change;
            profile.varied_letter_count += is_change && character != previous[1];
            profile.has_unknown_letter |= meaning.role == CELL_ROLE_UNKNOWN;
            profile.lower_case_count += g_unichar_islower(character) != FALSE;
        } else if (!meaning.is_explicit) {
            profile.has_blank |= is_blank(*at);
            profile.has_bracket |= strchr("[]{}()", *at) != nullptr;
            profile.has_operator |= *at == '=' || *at == ':' || *at == '<';
        }
        previous[1] = previous[0];
        previous[0] = is_letter ? character : 0;
    }
    return profile;
}

static bool has_words(const LineProfile *profile) {
    return profile->letter_count * 3 > profile->character_count &&
           profile->letter_change_count * 2 >= profile->letter_count &&
           profile->varied_letter_count * 3 >= profile->letter_count;
}

static bool is_prose(const LineProfile *profile) {
    return profile->has_unknown_letter && has_words(profile);
}

/* Words such as "My big lab", all of whose letters happen to be cells. */
static bool is_prose_of_cells(const GridLineList *list, const LineProfile *profile) {
    return list->count > GRID_MIN_SIDE && has_words(profile) &&
           profile->letter_count >= MIN_WORD_LETTERS && !profile->has_floor;
}

static bool is_lower_case(const LineProfile *profile) {
    return profile->lower_case_count * 2 > profile->character_count;
}

/* As long as the preceding row, with two of that row's characters at its ends. */
static bool continues_row(const GridLine *line, const GridLine *previous) {
    const TextSpan text = text_span_trim(line->text);
    return previous != nullptr &&
           text_span_get_length(line->text) == text_span_get_length(previous->text) &&
           text_span_contains(previous->text, *text.start) &&
           text_span_contains(previous->text, text.end[-1]);
}

static bool is_always_note(const GridLineList *list, guint index) {
    const GridLine *line = &list->items[index];
    if (continues_row(line, grid_line_list_get_row(list, index - 1)) ||
        line->text.start + strspn(line->text.start, "#._0123456789 \t,;") >= line->text.end) {
        return false;
    }
    const LineProfile profile = create_profile(list, line->text);
    if (profile.has_wall_ends && !profile.has_blank && !profile.has_operator) {
        return false;
    }
    return (profile.has_bracket && !profile.has_wall_ends) || is_prose(&profile) ||
           (profile.has_operator && profile.letter_count > 0 && !profile.has_wall_ends) ||
           (is_prose_of_cells(list, &profile) && is_lower_case(&profile) && profile.has_blank &&
            !profile.has_wall_ends);
}

/* ---- Lines that are notes because the grid is complete without them ---- */

/* A line of dashes or the like. */
static bool is_rule(const GridLineList *list, TextSpan text) {
    const char first = *text_span_trim(text).start;
    return g_ascii_ispunct(first) &&
           grid_line_list_get_meaning(list, (Symbol)first).role == CELL_ROLE_UNKNOWN &&
           grid_line_is_uniform(text);
}

/* A label such as "E1M1" or "P 2 2", whose first letter would leave the map open. */
static bool is_label(const GridLineList *list, TextSpan text, TextSpan wall) {
    const char first = *text.start;
    const char *end = text.start + strspn(text.start, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS " ");
    const SymbolMeaning meaning = grid_line_list_get_meaning(list, (Symbol)first);
    const bool has_repeated_letter = text.start[1] == first || text.end[-1] == first;
    return g_ascii_isalpha(first) && end >= text.end && !text_span_contains(wall, first) &&
           !meaning.is_explicit && meaning.role != CELL_ROLE_WALL &&
           (!has_repeated_letter || text_span_get_length(text) == 1);
}

static bool is_note_beside_wall(const GridLineList *list, guint index) {
    const GridLine *line = &list->items[index];
    const GridLine *neighbours[] = {grid_line_list_get_row(list, index - 1),
                                    grid_line_list_get_row(list, index + 1)};
    if (neighbours[0] == nullptr && neighbours[1] == nullptr) {
        return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(neighbours); i++) {
        if (neighbours[i] != nullptr && !grid_line_list_is_wall_row(list, neighbours[i])) {
            return false;
        }
    }
    const TextSpan wall = neighbours[neighbours[0] == nullptr]->text;
    if (is_rule(list, line->text)) {
        return !text_span_contains(wall, line->text.end[-1]);
    }
    const LineProfile profile = create_profile(list, line->text);
    if (g_str_has_prefix(line->text.start, "# ") && !text_span_contains(wall, '#') &&
        text_span_get_length(line->text) < text_span_get_length(wall) &&
        g_ascii_isdigit(line->text.start[2])) {
        return true; /* a comment of numbers beside a grid of numbers */
    }
    const bool is_aligned = text_span_get_length(wall) == text_span_get_length(line->text);
    const bool is_between_rows = neighbours[0] != nullptr && neighbours[1] != nullptr;
    if (!is_aligned && !(is_between_rows && profile.has_floor) && list->count > GRID_MIN_SIDE &&
        is_label(list, line->text, wall)) {
        return true;
    }
    return is_prose_of_cells(list, &profile) && (is_lower_case(&profile) || !is_aligned) &&
           (profile.has_blank || !profile.has_wall_ends);
}

/* ---- Text around a row's cells ---- */

/* Removes the "- " before an item of a YAML or Markdown list, unless the legend defines '-'. */
static void remove_list_marker(const GridLineList *list, TextSpan *text) {
    const TextSpan line = text_span_trim(*text);
    if (text_span_get_length(line) < 2 + GRID_MIN_SIDE || !g_str_has_prefix(line.start, "- ")) {
        return;
    }
    const TextSpan item = {line.start + 2, line.end};
    if (!text_span_contains(item, ' ') && !text_span_contains(item, '-') &&
        !grid_line_list_get_meaning(list, '-').is_explicit) {
        *text = item;
    }
}

/* Removes a comment such as "# top" that follows a row of numbers. */
static void remove_hash_comment(TextSpan *text) {
    const char *mark = text->start + strspn(text->start, G_CSET_DIGITS ", \t");
    const TextSpan cells = text_span_chomp((TextSpan){text->start, MIN(mark, text->end)});
    if (mark < text->end && cells.end < mark && text_span_get_length(cells) >= GRID_MIN_SIDE &&
        g_str_has_prefix(mark, "# ") &&
        strspn(mark + 2, G_CSET_a_2_z G_CSET_A_2_Z) >= GRID_MIN_SIDE) {
        *text = cells;
    }
}

void grid_line_kind_classify(GArray *lines, SymbolClassifier classifier) {
    const GridLineList list = grid_line_list_create(lines, classifier);
    for (guint i = 0; i < list.count; i++) {
        remove_list_marker(&list, &list.items[i].text);
        remove_hash_comment(&list.items[i].text);
        grid_line_numbers_remove_keyword(&list.items[i].text);
        list.items[i].kind = is_always_note(&list, i) ? LINE_NOTE : LINE_ROW;
    }
    grid_line_numbers_mark_headers(&list);
    for (guint i = 0; i < list.count; i++) {
        if (grid_line_list_get_row(&list, i) != nullptr && is_note_beside_wall(&list, i)) {
            list.items[i].kind = LINE_NOTE;
        }
    }
    grid_line_numbers_mark_data(&list);
}

static bool mark_prose(const GridLineList *list, guint index) {
    const LineProfile profile = create_profile(list, list->items[index].text);
    list->items[index].kind = is_prose(&profile) ? LINE_NOTE : LINE_ROW;
    return is_prose(&profile);
}

void grid_line_kind_classify_overlay(GArray *lines, SymbolClassifier classifier) {
    const GridLineList list = grid_line_list_create(lines, classifier);
    guint first = 0;
    while (first < list.count && mark_prose(&list, first)) {
        first++;
    }
    for (guint end = list.count; end > first && mark_prose(&list, end - 1);) {
        end--;
    }
}
