#include "formats/grid_blocks.h"

#include "formats/grid_reading.h"

typedef struct {
    guint first, end;
} LineRange;

static const GridLine *get_line(const GArray *lines, guint index) {
    return &g_array_index(lines, GridLine, index);
}

/* True after `rows: |`, `%w[`, `<<~MAP` or `<data>`, which a program's indentation follows. */
static bool is_indented_literal(const GArray *lines, guint first) {
    if (first == 0 || get_line(lines, first - 1)->kind != LINE_NOTE) {
        return false;
    }
    const TextSpan heading = get_line(lines, first - 1)->text;
    return strchr("[>", heading.end[-1]) != nullptr ||
           g_strstr_len(heading.start, (gssize)text_span_get_length(heading), "<<") != nullptr ||
           (text_span_contains(heading, ':') && text_span_contains(heading, '|'));
}

static GArray *collect_rows(const GArray *lines, LineRange range) {
    GArray *rows = grid_text_new_rows();
    for (guint i = range.first; i < range.end; i++) {
        if (get_line(lines, i)->kind == LINE_ROW) {
            grid_candidate_add_row(rows, (GridRow){.text = get_line(lines, i)->text});
        }
    }
    if (is_indented_literal(lines, range.first)) {
        grid_candidate_remove_indentation(rows);
    }
    grid_text_detect_layout(rows);
    return rows;
}

GArray *grid_blocks_join(const GArray *lines) {
    return collect_rows(lines, (LineRange){0, lines->len});
}

static void add_block(GArray *blocks, const GArray *lines, LineRange range) {
    const char *start = get_line(lines, range.first)->text.start;
    GridCandidate block = {
        .rows = collect_rows(lines, range), .start = start, .name = {start, start}};
    guint heading = range.first;
    while (heading > 0 && get_line(lines, heading - 1)->kind == LINE_SIZE) {
        heading--;
    }
    if (heading > 0 && get_line(lines, heading - 1)->kind == LINE_NOTE) {
        block.name = text_span_trim(get_line(lines, heading - 1)->text);
    }
    grid_candidate_append(blocks, block);
}

/* The lines of `section` from `first` up to the next gap. */
static LineRange get_paragraph(const GArray *lines, LineRange section, guint first) {
    LineRange paragraph = {first, first + 1};
    while (paragraph.end < section.end && !get_line(lines, paragraph.end)->follows_gap) {
        paragraph.end++;
    }
    return paragraph;
}

typedef struct {
    int32_t width, height, start_count;
    bool is_closed, has_foreign_symbols;
} Summary;

static Summary summarise_range(const GArray *lines, LineRange range, SymbolClassifier classifier) {
    g_autoptr(GArray) rows = collect_rows(lines, range);
    g_auto(GridReading) reading = grid_reading_create(rows, classifier);
    return (Summary){.width = reading.survey.width,
                     .height = reading.survey.height,
                     .start_count = reading.start_count,
                     .is_closed = grid_reading_is_closed(&reading),
                     .has_foreign_symbols =
                         reading.has_inferred_roles || reading.unknown_symbol_count > 0};
}

static bool are_paragraphs_separate(const GArray *lines, LineRange section, bool is_only_section,
                                    SymbolClassifier classifier) {
    if (get_paragraph(lines, section, section.first).end == section.end) {
        return false;
    }
    g_autoptr(GArray) summaries = g_array_new(FALSE, FALSE, sizeof(Summary));
    Summary closed = {};
    for (LineRange range = {.end = section.first}; range.end < section.end;) {
        range = get_paragraph(lines, section, range.end);
        const Summary summary = summarise_range(lines, range, classifier);
        g_array_append_val(summaries, summary);
        closed = closed.is_closed ? closed : summary;
    }
    if (!closed.is_closed) {
        return false;
    }
    for (guint i = 0; i < summaries->len; i++) {
        const Summary *other = &g_array_index(summaries, Summary, i);
        if (!other->is_closed && other->width == closed.width && other->height != closed.height) {
            return false;
        }
    }
    /* With one start and only known symbols, this is a .map, in which gaps mean nothing. */
    const Summary whole = summarise_range(lines, section, classifier);
    return !is_only_section || whole.start_count != 1 || whole.has_foreign_symbols;
}

static GArray *find_sections(const GArray *lines) {
    GArray *sections = g_array_new(FALSE, FALSE, sizeof(LineRange));
    for (guint i = 0; i < lines->len; i++) {
        const GridLine *line = get_line(lines, i);
        if (line->kind != LINE_ROW) {
            continue;
        }
        if (i == 0 || line->begins_grid || get_line(lines, i - 1)->kind != LINE_ROW) {
            g_array_append_vals(sections, &(LineRange){i, i}, 1);
        }
        g_array_index(sections, LineRange, sections->len - 1).end++;
    }
    return sections;
}

GArray *grid_blocks_find(const GArray *lines, SymbolClassifier classifier) {
    GArray *blocks = grid_candidate_new_list();
    g_autoptr(GArray) sections = find_sections(lines);
    for (guint i = 0; i < sections->len; i++) {
        const LineRange section = g_array_index(sections, LineRange, i);
        const bool is_split =
            are_paragraphs_separate(lines, section, sections->len == 1, classifier);
        for (LineRange range = {.end = section.first}; range.end < section.end;) {
            range = is_split ? get_paragraph(lines, section, range.end) : section;
            add_block(blocks, lines, range);
        }
    }
    return blocks;
}
