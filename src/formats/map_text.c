#include "formats/map_text.h"

#include "formats/file_write.h"
#include "formats/grid_line_kind.h"
#include "formats/grid_scanner.h"
#include "formats/map_defaults.h"
#include "formats/map_inference.h"
#include "formats/map_layers.h"
#include "formats/map_settings.h"
#include "formats/words.h"
#include "world/limits.h"

#include <string.h>

enum { MOST_LAYERS = 16, MOST_PLACEMENTS = LIMIT_THINGS + LIMIT_LAMPS + 2 * LIMIT_MARKS + 1 };

/* Of each kind of line that is stored. A program may have more; they are not needed then. */
static constexpr guint MAX_STORED_LINES = 65536;

/* Examining a line such as `x = player.x` searches for a file. */
static constexpr guint MAX_EXAMINED_ASSIGNMENTS = 1000;

typedef struct {
    Vec2 position;
    MapEntry entry;
    const char *at;
} Placement;

typedef struct {
    Symbol symbol;
    TextSpan line;
    const char *meaning;
} LegendLine;

typedef struct {
    MapBuilder *builder;
    const Source *source;
    MapLegend *legend;
    GArray *layers;     /* of MapLayer; rows go to the last */
    GArray *placements; /* of Placement */
    GArray *doubtful;   /* of TextSpan: settings and legend lines that may be program text */
    GridScanner *scanner;
    GridChoiceOptions choice_options;
    const char *first_dropped_line;
    const char *next_adjacent_line; /* the line after the last one stored in a layer */
    bool is_reading_program_text;
} Reader;

static void report_unknown(Problems *problems, Symbol symbol, Place place) {
    g_autofree char *name = grid_text_symbol_name(symbol);
    const char *advice = "give it a legend line, such as 'P = wall' or 'P = start east'";
    if (symbol == SYMBOL_WORD) {
        advice = "a cell is one character or a whole number";
    } else if (symbol == '\t') {
        advice = "use spaces in a layer, or a tab after every cell";
    }
    problems_error(problems, "unknown-character", place, "%s stands for nothing; %s", name, advice);
}

static MapEntry default_entry(void *context, Symbol symbol, Place place) {
    MapBuilder *builder = context;
    MapEntry entry = map_entry_blank();
    const char *clauses = map_default_clauses(symbol);
    const bool is_number = symbol >= SYMBOL_NUMBER && symbol < SYMBOL_NEGATIVE;
    if (clauses != NULL) {
        map_entry_parse(&entry, builder->looks, clauses, (Place){0});
        return entry;
    }
    entry.build = BUILD_WALL; /* if unknown, this draws the fewest further complaints */
    if (is_number || (symbol >= '1' && symbol <= '9')) {
        const uint32_t number = symbol - (is_number ? SYMBOL_NUMBER : '0');
        entry.wall = number == 1 && builder->wall != NO_SURFACE
                         ? builder->wall
                         : (Surface)map_default_wall(builder->map->theme, number);
    } else {
        report_unknown(builder->problems, symbol, place);
    }
    return entry;
}

static const char *after_blanks(const char *at) {
    return at + strspn(at, " \t");
}

/* The line without a comment at its end. */
static TextSpan uncommented(TextSpan line) {
    for (const char *at = line.start; (at += strcspn(at, "/\n")) < line.end; at++) {
        if (at[1] == '/' && (at == line.start || strchr(" \t,", at[-1]) != NULL)) {
            return text_span_chomp((TextSpan){line.start, at});
        }
    }
    return line;
}

static MapEntry read_entry(const Reader *reader, const char *start, const char *end) {
    g_autofree char *clauses = text_span_copy((TextSpan){start, end});
    MapEntry entry = map_entry_blank();
    map_entry_parse(&entry, reader->builder->looks, clauses, place_in(reader->source, start));
    return entry;
}

/* What a legend line would define: a number, the word "space" or one character. */
static Symbol leading_symbol(const char *line, const char **end) {
    if (g_ascii_strncasecmp(line, "space", strlen("space")) == 0) {
        *end = line + strlen("space");
        return ' ';
    }
    const char *digits = line + (*line == '-');
    *end =
        g_ascii_isdigit(*digits) ? digits + strspn(digits, "0123456789") : g_utf8_next_char(line);
    return grid_text_symbol((TextSpan){line, *end});
}

static void define(const Reader *reader, const LegendLine *given) {
    if (map_legend_has(reader->legend, given->symbol)) {
        problems_error(reader->builder->problems, "duplicate",
                       place_in(reader->source, given->line.start),
                       "this character already has a legend line");
    } else {
        map_legend_define(reader->legend, given->symbol,
                          read_entry(reader, given->meaning, given->line.end));
    }
}

static bool parse_legend_line(const Reader *reader, TextSpan line, LegendLine *given) {
    const char *end = NULL;
    const Symbol symbol = leading_symbol(line.start, &end);
    const char *equals = after_blanks(end);
    if (*equals != '=' || symbol == SYMBOL_WORD ||
        (equals == end &&
         (symbol == '"' || symbol == '\'' || map_legend_has(reader->legend, '=')))) {
        return false;
    }
    /* Rows and programs may hold '=' too, but a meaning is a word, a colour or a path. */
    const char *meaning = after_blanks(equals + 1);
    *given = (LegendLine){symbol, line, meaning};
    return strcspn(meaning, " \t,;=\n") >= 2 && strchr("[{(", *meaning) == NULL &&
           meaning + strspn(meaning, "0123456789.") < line.end && line.end[-1] != ';';
}

/* In a program, `_ = False`, `x = player.x` and `s = "text"` are assignments. */
static bool may_be_assignment(const Reader *reader, const LegendLine *given, bool is_indented) {
    const char *name = given->line.start;
    if (given->symbol != (Symbol)*name || !(g_ascii_isalpha(*name) || *name == '_')) {
        return false;
    }
    if (is_indented || reader->doubtful->len >= MAX_EXAMINED_ASSIGNMENTS) {
        return true;
    }
    const char *meaning = given->meaning;
    if (*meaning == '"') {
        g_autofree char *path = g_strndup(meaning + 1, strcspn(meaning + 1, "\"\n"));
        return *path == '\0' || !map_looks_finds(reader->builder->looks, path);
    }
    const char *second_word = after_blanks(meaning + strcspn(meaning, " \t,\n"));
    const bool is_expression = second_word < given->line.end && strchr("(*+-", *second_word) &&
                               (*second_word == '(' || is_blank(second_word[1]));
    return is_expression || !map_entry_begins_clause(reader->builder->looks, meaning);
}

static void read_placement(Reader *reader, TextSpan line, const char *colon) {
    g_autofree char *numbers =
        text_span_copy((TextSpan){after_blanks(line.start + strlen("at")), colon});
    char *x = g_strchomp(g_strdelimit(numbers, ",", ' '));
    const char *y = words_split(x);
    const Place place = place_in(reader->source, line.start);
    Placement placement = {.at = line.start};
    if (!words_number(x, &placement.position.x) || !words_number(y, &placement.position.y)) {
        problems_error(reader->builder->problems, "bad-value", place,
                       "expected a position, as in 'at 3.5,4.25: barrel'");
    } else if (reader->placements->len == MOST_PLACEMENTS) {
        problems_error(reader->builder->problems, "limit", place, "too many 'at' lines");
    } else {
        placement.entry = read_entry(reader, after_blanks(colon + 1), line.end);
        g_array_append_val(reader->placements, placement);
    }
}

static void add_layer(Reader *reader, MaterialUse use) {
    const MapLayer layer = {.use = use, .lines = g_array_new(FALSE, FALSE, sizeof(GridLine))};
    g_array_append_val(reader->layers, layer);
}

static void clear_layer(void *layer) {
    g_array_unref(((MapLayer *)layer)->lines);
    g_clear_pointer(&((MapLayer *)layer)->arrays, g_array_unref);
}

static MapLayer *last_layer(const Reader *reader) {
    return &g_array_index(reader->layers, MapLayer, reader->layers->len - 1);
}

static bool has_prefix(const char *text, const char *prefix) {
    return g_ascii_strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static void begin_layer(Reader *reader, const char *name, Place place) {
    if (reader->layers->len == MOST_LAYERS) {
        problems_error(reader->builder->problems, "limit", place,
                       "a map may have at most %d layers", MOST_LAYERS);
        return;
    }
    g_autoptr(GArray) arrays = grid_scanner_take_candidates(reader->scanner);
    /* Before any grid, the line only names the first. */
    if (reader->layers->len > 1 || last_layer(reader)->lines->len + arrays->len > 0) {
        last_layer(reader)->arrays = g_steal_pointer(&arrays);
        const MaterialUse use = has_prefix(name, "ceiling") ? USE_CEILING : USE_WALL;
        add_layer(reader, has_prefix(name, "floor") ? USE_FLOOR : use);
    }
    last_layer(reader)->is_named_as_map =
        grid_candidate_classify_name((TextSpan){name, name + strlen(name)}) == NAME_HINT_MAP;
}

/* A line of the form `name: value` or `at X,Y: value`. */
typedef struct {
    TextSpan line, name, value;
    const char *colon;
    bool is_placement;
} HeaderLine;

static bool parse_header_line(TextSpan line, HeaderLine *header) {
    const TextSpan name = {line.start, line.start + strspn(line.start, G_CSET_a_2_z G_CSET_A_2_Z)};
    const char *colon = memchr(line.start, ':', text_span_get_length(line));
    if (colon == nullptr || text_span_get_length(name) < 2) {
        return false;
    }
    const char *start = MIN(after_blanks(colon + 1), line.end);
    const char *end = text_span_equals(name, "name") ? line.end : uncommented(line).end;
    *header = (HeaderLine){.line = line,
                           .name = name,
                           .value = {start, MAX(start, end)},
                           .colon = colon,
                           .is_placement = text_span_equals(name, "at") && is_blank(*name.end) &&
                                           !text_span_contains((TextSpan){name.end, colon}, '=')};
    /* `walls:` and YAML's `walls: |` are the headings of a grid. */
    const bool is_heading = (start >= end || *start == '|') && !text_span_equals(name, "name") &&
                            !text_span_equals(name, "layer");
    return header->is_placement || (after_blanks(name.end) == colon && !is_heading);
}

/* In a program, `map: [` and `floor: 3,` are members of objects. */
static bool may_be_member(const HeaderLine *header, bool is_indented) {
    const TextSpan value = header->value;
    const bool has_program_syntax =
        value.start < value.end &&
        (strchr(",;{[()", value.end[-1]) != nullptr || strchr("{[(\"'`", *value.start) != nullptr);
    if (text_span_equals(header->name, "layer")) {
        return is_indented && has_program_syntax;
    }
    return !header->is_placement && (is_indented || has_program_syntax);
}

static void read_header_line(Reader *reader, const HeaderLine *header) {
    g_autofree char *name =
        g_ascii_strdown(header->name.start, (gssize)text_span_get_length(header->name));
    g_autofree char *value = text_span_copy(header->value);
    const Place place = place_in(reader->source, header->line.start);
    const Place value_place = place_in(reader->source, header->value.start);
    GridChoiceOptions *options = &reader->choice_options;
    if (header->is_placement) {
        read_placement(reader, header->line, header->colon);
    } else if (strcmp(name, "layer") == 0 && last_layer(reader)->arrays == nullptr) {
        begin_layer(reader, value, place);
    } else if (strcmp(name, "grid") == 0 && !reader->is_reading_program_text &&
               words_integer(value, 1, INT32_MAX, &options->requested_number)) {
        options->requested_at = header->value.start;
    } else if (!map_settings_set(reader->builder, name, value, value_place)) {
        problems_warning(reader->builder->problems, "unknown-key", place,
                         "'%s' is no setting; ignored", name);
    }
}

static void store_line(Reader *reader, GArray *list, const void *element, const char *start) {
    if (list->len < MAX_STORED_LINES) {
        g_array_append_vals(list, element, 1);
    } else if (reader->first_dropped_line == nullptr) {
        reader->first_dropped_line = start;
    }
}

/* Returns whether the line is a setting or a legend line that cannot be program text. */
static bool read_directive(Reader *reader, TextSpan line, bool *is_doubtful) {
    const TextSpan words = {after_blanks(line.start), line.end};
    LegendLine given;
    HeaderLine header;
    if (parse_legend_line(reader, words, &given)) {
        *is_doubtful = may_be_assignment(reader, &given, words.start > line.start);
        if (!*is_doubtful) {
            define(reader, &given);
        }
    } else if (parse_header_line(words, &header)) {
        *is_doubtful = may_be_member(&header, words.start > line.start);
        if (!*is_doubtful) {
            read_header_line(reader, &header);
        }
    } else {
        return false;
    }
    return !*is_doubtful;
}

static void read_line(Reader *reader, TextSpan line, TextSpan *text) {
    const char *start = after_blanks(line.start);
    bool is_doubtful = false;
    if (strncmp(start, "//", 2) == 0 ||
        (strncmp(start, "```", 3) == 0 && !map_legend_has(reader->legend, '`'))) {
        return;
    }
    if (strncmp(start, "/*", 2) == 0) {
        for (text->start = start; strncmp(text->start, "/*", 2) == 0;) {
            text->start =
                after_blanks(text_span_past((TextSpan){text->start + 2, text->end}, "*/"));
        }
    } else if (!read_directive(reader, line, &is_doubtful)) {
        text->start = grid_scanner_scan_line(reader->scanner, line);
        if (is_doubtful) {
            store_line(reader, reader->doubtful, &line, line.start);
        } else {
            const GridLine row = {.text = uncommented(line),
                                  .follows_gap = line.start != reader->next_adjacent_line};
            store_line(reader, last_layer(reader)->lines, &row, line.start);
            reader->next_adjacent_line = text->start;
        }
    }
}

/* Stops early at a limit, since all that follows would only pass it further. */
static bool read_lines(Reader *reader) {
    TextSpan text = {reader->source->text, reader->source->text + reader->source->length};
    for (TextSpan line; text_span_take_line(&text, &line);) {
        if (line.start + strspn(line.start, " \t,;") < line.end) {
            read_line(reader, line, &text);
        }
        if (problems_count(reader->builder->problems, "limit") > 0) {
            return false;
        }
    }
    last_layer(reader)->arrays = grid_scanner_take_candidates(reader->scanner);
    return true;
}

static bool has_arrays(const Reader *reader) {
    for (guint i = 0; i < reader->layers->len; i++) {
        if (g_array_index(reader->layers, MapLayer, i).arrays->len > 0) {
            return true;
        }
    }
    return false;
}

static void redirect_problems(MapBuilder *builder, Problems *problems) {
    builder->problems = builder->looks->problems = problems;
}

/* In a program, a doubtful line is applied only if it is valid, and is never reported. */
static void read_doubtful_line(Reader *reader, TextSpan line, bool is_program) {
    MapBuilder *builder = reader->builder;
    const TextSpan words = {after_blanks(line.start), line.end};
    g_autoptr(Problems) ignored = problems_new(builder->problems->file);
    redirect_problems(builder, is_program ? ignored : builder->file->problems);
    LegendLine given;
    HeaderLine header;
    if (!parse_legend_line(reader, words, &given)) {
        if (parse_header_line(words, &header) &&
            !(is_program && text_span_equals(header.name, "name") &&
              (words.start > line.start || line.end[-1] == ','))) {
            read_header_line(reader, &header);
        }
    } else if (!is_program) {
        define(reader, &given);
    } else if (!map_legend_has(reader->legend, given.symbol) &&
               map_entry_begins_clause(builder->looks, given.meaning)) {
        const MapEntry entry = read_entry(reader, given.meaning, line.end);
        if (ignored->errors == 0) {
            map_legend_define(reader->legend, given.symbol, entry);
        }
    }
    redirect_problems(builder, builder->file->problems);
}

/* An assignment to a letter that the grid uses may be a misspelt legend line. */
static void report_assignments(const Reader *reader, const GridSurvey *survey) {
    bool is_reported[INT8_MAX + 1] = {['_'] = true};
    for (guint i = 0; i < reader->doubtful->len; i++) {
        LegendLine given;
        if (parse_legend_line(reader, text_span_trim(g_array_index(reader->doubtful, TextSpan, i)),
                              &given) &&
            given.symbol <= INT8_MAX && !is_reported[given.symbol] &&
            !map_legend_has(reader->legend, given.symbol) &&
            grid_survey_find_usage(survey, given.symbol) != nullptr) {
            is_reported[given.symbol] = true;
            problems_warning(
                reader->builder->problems, "not-a-legend", place_in(reader->source, given.meaning),
                "this is no material, thing, property or file, so the line is taken as program text");
        }
    }
}

static void build(Reader *reader) {
    MapBuilder *builder = reader->builder;
    const bool is_program = has_arrays(reader);
    if (!is_program && reader->first_dropped_line != nullptr) {
        map_builder_fits(builder, 1, MAX_STORED_LINES,
                         place_in(reader->source, reader->first_dropped_line));
        return;
    }
    reader->is_reading_program_text = is_program;
    for (guint i = 0; i < MIN(reader->doubtful->len, MAX_EXAMINED_ASSIGNMENTS); i++) {
        read_doubtful_line(reader, g_array_index(reader->doubtful, TextSpan, i), is_program);
    }
    g_auto(GridChoice) base = {};
    guint base_index = 0;
    if (!map_layers_select_base(reader->choice_options, reader->layers, &base, &base_index)) {
        return;
    }
    report_assignments(reader, &base.reading.survey);
    if (map_inference_report_ambiguity(builder, &base) ||
        !map_inference_lay_grid(builder, reader->legend, base.candidate.rows, &base.reading)) {
        return;
    }
    map_layers_lay_overlays(builder, reader->legend, reader->choice_options.flat, reader->layers,
                            base_index, base.candidate.rows);
    for (guint i = 0; i < reader->placements->len; i++) {
        const Placement *placement = &g_array_index(reader->placements, Placement, i);
        map_builder_put_at(builder, placement->position, &placement->entry,
                           place_in(reader->source, placement->at));
    }
}

void map_text_read(MapBuilder *builder, const Source *source) {
    const TextSpan text = {source->text, source->text + source->length};
    g_autoptr(MapLegend) legend = map_legend_new(builder, default_entry, builder);
    g_autoptr(GridScanner) scanner = grid_scanner_new(text, legend);
    g_autoptr(GArray) placements = g_array_new(FALSE, FALSE, sizeof(Placement));
    g_autoptr(GArray) doubtful = g_array_new(FALSE, FALSE, sizeof(TextSpan));
    g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(MapLayer));
    g_array_set_clear_func(layers, clear_layer);
    GridFlatContext flat = {.text = text, .classifier = map_inference_get_classifier(legend)};
    Reader reader = {
        .builder = builder,
        .source = source,
        .legend = legend,
        .layers = layers,
        .placements = placements,
        .doubtful = doubtful,
        .scanner = scanner,
        .choice_options = {.problems = builder->problems,
                           .source = source,
                           .flat = &flat,
                           .prefers_first_array = path_has_extension(source->name, ".map")}};
    add_layer(&reader, USE_WALL);
    if (read_lines(&reader)) {
        build(&reader);
    }
}
