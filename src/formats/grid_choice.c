#include "formats/grid_choice.h"

#include "formats/grid_blocks.h"
#include "formats/grid_line_list.h"

static constexpr int32_t MAX_LISTED_GRIDS = 8;
static constexpr int32_t MAX_LISTED_NOTES = 3;
static constexpr glong MAX_NAME_LENGTH = 32;

typedef struct {
    GridCandidate *candidate;
    GridReading reading;
    NameHint name_hint;
    bool is_contender;
} Entry;

static Entry *get_entry(const GArray *entries, guint index) {
    return &g_array_index(entries, Entry, index);
}

static void clear_entry(void *entry) {
    grid_reading_clear(&((Entry *)entry)->reading);
}

static int compare_entries(const void *left, const void *right) {
    const char *a = ((const Entry *)left)->candidate->start;
    const char *b = ((const Entry *)right)->candidate->start;
    return (a > b) - (a < b);
}

/* Adds those of `candidates` that have the size of a map, and returns their best plausibility. */
static Plausibility add_entries(GridFlatContext *flat, GArray *candidates, GArray *entries) {
    Plausibility best = PLAUSIBILITY_NONE;
    bool follows_closed_grid = false;
    for (guint i = 0; i < candidates->len; i++) {
        GridCandidate *candidate = grid_candidate_get(candidates, i);
        Entry entry = {.candidate = candidate,
                       .reading = grid_flat_read_candidate(flat, candidate),
                       .name_hint = grid_candidate_classify_name(candidate->name)};
        const GridSurvey *survey = &entry.reading.survey;
        const bool is_shapeless_array =
            candidate->rows->len == 0 && candidate->flat_cells.layout == LAYOUT_CODE;
        const bool has_map_size =
            MIN(survey->width, survey->height) >= GRID_MIN_SIDE || is_shapeless_array;
        if (candidate->is_row_of_other_grid
                ? !follows_closed_grid && entry.reading.plausibility == PLAUSIBILITY_CLOSED
                : has_map_size) {
            follows_closed_grid =
                !candidate->is_row_of_other_grid && grid_reading_is_closed(&entry.reading);
            best = MAX(best, entry.reading.plausibility);
            g_array_append_val(entries, entry);
        } else {
            clear_entry(&entry);
        }
    }
    return best;
}

/* ---- Ranking ---- */

static int32_t get_rank(const Entry *entry) {
    const Plausibility plausibility = entry->reading.plausibility;
    /* Names decide among closed grids only against a texture or the like. */
    const NameHint hint = plausibility == PLAUSIBILITY_CLOSED
                              ? MIN(entry->name_hint, NAME_HINT_NONE)
                              : entry->name_hint;
    return plausibility * (NAME_HINT_MAP + 1) + hint;
}

/* Marks the entries that could be the map. Returns how many, and the first in `first`. */
static int32_t mark_contenders(const GArray *entries, Entry **first) {
    int32_t best_rank = 0;
    for (guint i = 0; i < entries->len; i++) {
        best_rank = MAX(best_rank, get_rank(get_entry(entries, i)));
    }
    NameHint best_hint = NAME_HINT_OTHER;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = get_entry(entries, i);
        best_hint = get_rank(entry) == best_rank ? MAX(best_hint, entry->name_hint) : best_hint;
    }
    int32_t count = 0;
    for (guint i = entries->len; i-- > 0;) {
        Entry *entry = get_entry(entries, i);
        /* A map with a gap competes with a closed picture. */
        const bool has_better_name =
            entry->name_hint > best_hint &&
            entry->reading.plausibility >=
                (best_hint == NAME_HINT_OTHER ? PLAUSIBILITY_OPEN : PLAUSIBILITY_WALLED);
        entry->is_contender = get_rank(entry) == best_rank || has_better_name;
        count += entry->is_contender;
        *first = entry->is_contender ? entry : *first;
    }
    return count;
}

/* ---- Messages ---- */

static void describe_entry(GString *text, const Source *source, const GArray *entries,
                           const Entry *entry) {
    const GridCandidate *candidate = entry->candidate;
    g_string_append_printf(text, "'grid: %td' for ", entry - get_entry(entries, 0) + 1);
    if (text_span_get_length(candidate->name) > 0) {
        g_autofree char *name = text_span_copy(candidate->name);
        g_autofree char *short_name =
            g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), MAX_NAME_LENGTH));
        g_string_append_printf(text, "%s, ", short_name);
    }
    const GridSurvey *survey = &entry->reading.survey;
    if (survey->height > 0) {
        g_string_append_printf(text, "the %s %dx%d grid",
                               grid_reading_is_closed(&entry->reading) ? "closed"
                               : entry->reading.walkable_count > 0     ? "open"
                                                                       : "solid",
                               survey->width, survey->height);
    } else {
        g_string_append(text, "the array");
    }
    g_string_append_printf(text, " on line %d", source_position(source, candidate->start).line);
}

static char *describe_contenders(const Source *source, const GArray *entries) {
    GString *text = g_string_new(nullptr);
    int32_t count = 0;
    for (guint i = 0; i < entries->len; i++) {
        if (get_entry(entries, i)->is_contender && count++ < MAX_LISTED_GRIDS) {
            g_string_append(text, count > 1 ? "; " : "");
            describe_entry(text, source, entries, get_entry(entries, i));
        }
    }
    if (count > MAX_LISTED_GRIDS) {
        g_string_append_printf(text, "; and so on for %d more", count - MAX_LISTED_GRIDS);
    }
    return g_string_free(text, FALSE);
}

/* Warns of other grids, unless the chosen one is closed and they are clearly not maps. */
static void report_alternatives(const GridChoiceOptions *options, const GArray *entries,
                                const Entry *chosen) {
    const Entry *first = nullptr;
    for (guint i = entries->len; i-- > 0;) {
        Entry *entry = get_entry(entries, i);
        entry->is_contender =
            entry != chosen &&
            (entry->is_contender || entry->reading.plausibility >= PLAUSIBILITY_WALLED ||
             !entry->candidate->is_in_program);
        first = entry->is_contender ? entry : first;
    }
    if (first != nullptr) {
        g_autofree char *choices = describe_contenders(options->source, entries);
        problems_warning(options->problems, "extra-array",
                         place_in(options->source, first->candidate->start),
                         "the grid on line %d is the map; to use another, add the line %s",
                         source_position(options->source, chosen->candidate->start).line, choices);
    }
}

void grid_choice_report_notes(Problems *problems, const Source *source, const GArray *lines) {
    const char *notes[MAX_LISTED_NOTES];
    int32_t count = 0;
    for (guint i = 0; i < lines->len; i++) {
        const GridLine *line = &g_array_index(lines, GridLine, i);
        const bool is_section_heading =
            (*line->text.start == '[' && line->text.end[-1] == ']') || line->text.end[-1] == ':';
        if (line->kind == LINE_NOTE && !is_section_heading && count++ < MAX_LISTED_NOTES) {
            notes[count - 1] = line->text.start;
        }
    }
    if (count > MAX_LISTED_NOTES) {
        problems_warning(problems, "not-a-row", place_in(source, notes[0]),
                         "this line and %d more are taken as notes; begin them with //", count - 1);
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        problems_warning(problems, "not-a-row", place_in(source, notes[i]),
                         "this line is taken as a note; begin it with // or name:");
    }
}

/* Rows that are too few to be a candidate, such as those of a banner, are notes too. */
static void mark_fragments(GArray *lines, const GArray *entries) {
    guint next_entry = 0;
    guint remaining_rows = 0;
    for (guint i = 0; i < lines->len; i++) {
        GridLine *line = &g_array_index(lines, GridLine, i);
        while (next_entry < entries->len &&
               get_entry(entries, next_entry)->candidate->start <= line->text.start) {
            const GridCandidate *candidate = get_entry(entries, next_entry++)->candidate;
            remaining_rows = candidate->is_in_program ? remaining_rows : candidate->rows->len;
        }
        if (remaining_rows > 0) {
            remaining_rows--;
        } else if (line->kind == LINE_ROW) {
            line->kind = LINE_NOTE;
        }
    }
}

bool grid_choice_validate(Problems *problems, const Source *source,
                          const GridCandidate *candidate) {
    if (candidate->syntax_error != nullptr) {
        problems_error(problems, "bad-array", place_in(source, candidate->syntax_error),
                       "expected another cell, or the end of the array");
    } else if (candidate->rows->len == 0) {
        problems_error(problems, "bad-array", place_in(source, candidate->start),
                       "cannot tell how wide this array of %" G_GINT64_FORMAT
                       " cells is; give each row a line of its own, all equally long, or add a "
                       "line such as 'width = 16'",
                       candidate->flat_cell_count);
    }
    return candidate->syntax_error == nullptr && candidate->rows->len > 0;
}

/* ---- Selection ---- */

static Entry *select_entry(const GridChoiceOptions *options, const GArray *entries) {
    if (options->requested_number > 0) {
        if ((guint)options->requested_number <= entries->len) {
            return get_entry(entries, (guint)options->requested_number - 1);
        }
        problems_error(options->problems, "bad-value",
                       place_in(options->source, options->requested_at),
                       "grid must be from 1 to %u, the number of grids in the file, not %d",
                       entries->len, options->requested_number);
        return nullptr;
    }
    Entry *first = nullptr;
    const int32_t count = mark_contenders(entries, &first);
    g_assert(first != nullptr);
    if (count > 1 && !(options->prefers_first_array && first == get_entry(entries, 0) &&
                       first->candidate->is_in_program)) {
        g_autofree char *choices = describe_contenders(options->source, entries);
        problems_error(
            options->problems, "ambiguous-map", place_in(options->source, first->candidate->start),
            "%d grids could be the map; add one of these lines to the file: %s", count, choices);
        return nullptr;
    }
    report_alternatives(options, entries, first);
    return first;
}

/* Takes all rows as one grid if notes have split a closed map, or if no part is large enough. */
static bool select_joined_lines(const GridChoiceOptions *options, const GArray *lines,
                                const GArray *entries, GridChoice *choice) {
    g_autoptr(GArray) rows = grid_blocks_join(lines);
    g_auto(GridReading) reading = grid_reading_create(rows, options->flat->classifier);
    if (entries->len > 0 && !grid_reading_is_closed(&reading)) {
        return false;
    }
    const char *start = rows->len > 0 ? grid_text_get_row(rows, 0)->text.start : nullptr;
    *choice = (GridChoice){{.rows = g_steal_pointer(&rows), .start = start}, reading};
    reading = (GridReading){};
    if (start != nullptr) {
        grid_choice_report_notes(options->problems, options->source, lines);
    }
    return true;
}

/* Whether notes far outnumber rows, as in a program that computes its map. */
static bool is_mostly_notes(const GArray *lines) {
    constexpr guint min_note_count = 8;
    guint note_count = 0;
    for (guint i = 0; i < lines->len; i++) {
        note_count += g_array_index(lines, GridLine, i).kind == LINE_NOTE;
    }
    return note_count >= min_note_count && note_count * 3 > lines->len * 2;
}

static bool has_entry_with_floor(const GArray *entries) {
    for (guint i = 0; i < entries->len; i++) {
        if (get_entry(entries, i)->reading.plausibility > PLAUSIBILITY_NONE) {
            return true;
        }
    }
    return false;
}

static bool has_closed_entry(const GArray *entries) {
    for (guint i = 0; i < entries->len; i++) {
        if (grid_reading_is_closed(&get_entry(entries, i)->reading)) {
            return true;
        }
    }
    return false;
}

static bool is_skipped_number_line(const GridLine *line) {
    const char *start = line->text.start;
    return line->kind != LINE_ROW && start + strspn(start, "0123456789 \t,;") >= line->text.end;
}

static GridReading read_joined_lines(const GArray *lines, SymbolClassifier classifier) {
    g_autoptr(GArray) rows = grid_blocks_join(lines);
    return grid_reading_create(rows, classifier);
}

/* A row of wall digits can resemble a size or a position. It is a row if the map is closed only
 * with it, or if it is more than a size and the file is a closed .map with one start. */
static void restore_wall_rows(const GridChoiceOptions *options, GArray *lines) {
    g_autoptr(GArray) restored = g_array_copy(lines);
    bool has_skipped_line = false;
    for (guint i = 0; i < restored->len; i++) {
        GridLine *line = &g_array_index(restored, GridLine, i);
        if (is_skipped_number_line(line)) {
            has_skipped_line = true;
            line->kind = LINE_ROW;
        }
    }
    if (!has_skipped_line) {
        return;
    }
    g_auto(GridReading) without_lines = read_joined_lines(lines, options->flat->classifier);
    const bool is_required = !grid_reading_is_closed(&without_lines);
    if (!is_required && !(options->prefers_first_array && without_lines.start_count == 1)) {
        return;
    }
    g_auto(GridReading) with_lines = read_joined_lines(restored, options->flat->classifier);
    if (!grid_reading_is_closed(&with_lines) || with_lines.has_inferred_roles ||
        with_lines.unknown_symbol_count > 0) {
        return;
    }
    bool has_restored_size = false;
    for (guint i = 0; i < lines->len; i++) {
        GridLine *line = &g_array_index(lines, GridLine, i);
        const bool is_size = line->kind == LINE_SIZE;
        if (is_skipped_number_line(line) &&
            (is_required || !is_size || grid_line_count_fields(line->text) > 2)) {
            has_restored_size |= is_size;
            line->kind = LINE_ROW;
        }
        line->begins_grid &= !has_restored_size;
    }
}

/* In a program, other lines are statements, unless they are more plausible than any array. */
static GArray *add_blocks(const GridChoiceOptions *options, GArray *lines, GArray *entries,
                          Plausibility best_array) {
    const guint array_count = entries->len;
    grid_line_kind_classify(lines, options->flat->classifier);
    restore_wall_rows(options, lines);
    GArray *blocks = grid_blocks_find(lines, options->flat->classifier);
    if (add_entries(options->flat, blocks, entries) <= best_array && array_count > 0) {
        g_array_set_size(entries, array_count);
    }
    g_array_sort(entries, compare_entries);
    return blocks;
}

bool grid_choice_select(const GridChoiceOptions *options, GArray *arrays, GArray *lines,
                        GridChoice *choice) {
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    const Plausibility best_array = add_entries(options->flat, arrays, entries);
    const bool is_program = entries->len > 0;
    g_autoptr(GArray) blocks = best_array >= PLAUSIBILITY_WALLED
                                   ? grid_candidate_new_list()
                                   : add_blocks(options, lines, entries, best_array);
    if (MAX(arrays->len, blocks->len) > GRID_MAX_CANDIDATES) {
        problems_error(options->problems, "limit", (Place){}, "a file may hold at most %u grids",
                       GRID_MAX_CANDIDATES);
        return false;
    }
    if (!is_program && !has_entry_with_floor(entries) && is_mostly_notes(lines)) {
        problems_error(options->problems, "no-map",
                       place_in(options->source, options->source->text),
                       "the file holds text or a program, but no grid of cells");
        return false;
    }
    const bool may_be_split = !is_program && blocks->len > 1 && !has_closed_entry(entries);
    if ((entries->len == 0 || may_be_split) &&
        select_joined_lines(options, lines, entries, choice)) {
        return true;
    }
    Entry *entry = select_entry(options, entries);
    if (entry == nullptr ||
        !grid_choice_validate(options->problems, options->source, entry->candidate)) {
        return false;
    }
    if (!is_program) {
        mark_fragments(lines, entries);
        grid_choice_report_notes(options->problems, options->source, lines);
    }
    *choice = (GridChoice){*entry->candidate, entry->reading};
    g_array_ref(choice->candidate.rows);
    entry->reading = (GridReading){};
    return true;
}

void grid_choice_clear(GridChoice *choice) {
    g_clear_pointer(&choice->candidate.rows, g_array_unref);
    grid_reading_clear(&choice->reading);
}
