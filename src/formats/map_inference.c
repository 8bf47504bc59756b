#include "formats/map_inference.h"

#include "formats/file_write.h"
#include "formats/map_defaults.h"

/* Up to this many unknown symbols, or starts of one letter, are taken for separate mistakes. */
static constexpr int32_t MAX_MISTAKES = 3;
static constexpr int32_t MAX_LISTED_SYMBOLS = 12;

static CellRole get_entry_role(const MapEntry *entry) {
    switch (entry->build) {
    case BUILD_OUTSIDE:
        return CELL_ROLE_OUTSIDE;
    case BUILD_WALL:
    case BUILD_PANE:
    case BUILD_PUSHWALL:
        return CELL_ROLE_WALL;
    default:
        if (entry->is_start) {
            return CELL_ROLE_START;
        }
        return entry->build == BUILD_DOOR || map_entry_has_contents(entry) ? CELL_ROLE_OBJECT
                                                                           : CELL_ROLE_FLOOR;
    }
}

static CellRole get_default_role(Symbol symbol) {
    if ((symbol >= '1' && symbol <= '9') || (symbol >= SYMBOL_NUMBER && symbol < SYMBOL_NEGATIVE)) {
        return CELL_ROLE_WALL;
    }
    const char *clauses = map_default_clauses(symbol);
    if (clauses == nullptr) {
        return CELL_ROLE_UNKNOWN;
    }
    static const struct {
        const char *prefix;
        CellRole role;
    } roles[] = {{"wall", CELL_ROLE_WALL},
                 {"pane", CELL_ROLE_WALL},
                 {"pushwall", CELL_ROLE_WALL},
                 {"outside", CELL_ROLE_OUTSIDE},
                 {"start", CELL_ROLE_START}};
    for (size_t i = 0; i < G_N_ELEMENTS(roles); i++) {
        if (g_str_has_prefix(clauses, roles[i].prefix)) {
            return roles[i].role;
        }
    }
    return strcmp(clauses, "floor") == 0 ? CELL_ROLE_FLOOR : CELL_ROLE_OBJECT;
}

static SymbolMeaning get_meaning(const void *legend, Symbol symbol) {
    const MapEntry *entry = map_legend_find(legend, symbol);
    return entry != nullptr ? (SymbolMeaning){get_entry_role(entry), true}
                            : (SymbolMeaning){get_default_role(symbol), false};
}

SymbolClassifier map_inference_get_classifier(const MapLegend *legend) {
    return (SymbolClassifier){get_meaning, legend};
}

/* ---- Asking for legend lines ---- */

/* The symbol as a legend line names it. The caller frees it. */
static char *format_symbol(Symbol symbol) {
    if (symbol >= SYMBOL_NUMBER) {
        return symbol >= SYMBOL_NEGATIVE ? g_strdup_printf("-%u", symbol - SYMBOL_NEGATIVE)
                                         : g_strdup_printf("%u", symbol - SYMBOL_NUMBER);
    }
    return g_string_free(g_string_append_unichar(g_string_new(nullptr), symbol), FALSE);
}

/* Without a start option, these would each be an error. */
static bool is_repeated_start(const MapBuilder *builder, const GridReading *reading,
                              const SymbolUsage *usage) {
    return usage->inferred_role == CELL_ROLE_START && !usage->meaning.is_explicit &&
           usage->count > MAX_MISTAKES && reading->walkable_count > reading->start_count &&
           (!builder->options.has_start || reading->has_inferred_roles);
}

/* Appends the legend lines that the user can choose from. Returns false if none is needed. */
static bool describe_choices(GString *text, const MapBuilder *builder, const GridReading *reading,
                             const SymbolUsage *usage) {
    const bool is_uncertain =
        usage->inferred_role != usage->meaning.role && !grid_reading_is_closed(reading);
    const bool is_start = is_repeated_start(builder, reading, usage);
    if (!is_uncertain && !is_start && !grid_reading_is_unresolved(usage)) {
        return false;
    }
    g_autofree char *name = format_symbol(usage->symbol);
    const bool is_floor = usage->inferred_role == CELL_ROLE_FLOOR;
    const char *other = is_floor ? "wall" : "floor";
    if (!is_start && map_default_clauses(usage->symbol) != nullptr) {
        other = map_default_clauses(usage->symbol);
    }
    g_string_append_printf(text, "%s'%s = %s' or '%s = %s'", text->len > 0 ? "; " : "", name,
                           is_floor ? "floor" : "wall", name, other);
    if (usage->count == 1 && reading->start_count == 0) {
        g_string_append_printf(text, " or '%s = start'", name);
    }
    g_string_append_printf(text, " (line %d)",
                           source_position(builder->file->source, usage->first_use).line);
    return true;
}

/* Where walls are letters, the other letters may not have their built-in meanings either. */
static void report_built_in_letters(MapBuilder *builder, const GridReading *reading) {
    for (guint i = 0; i < reading->survey.usages->len && reading->has_foreign_walls; i++) {
        const SymbolUsage *usage = grid_survey_get_usage(&reading->survey, i);
        const char *clauses = map_default_clauses(usage->symbol);
        if (usage->inferred_role == CELL_ROLE_OBJECT && !usage->meaning.is_explicit && clauses) {
            g_autofree char *name = format_symbol(usage->symbol);
            problems_warning(builder->problems, "inferred-legend",
                             place_in(builder->file->source, usage->first_use),
                             "'%s' is read as '%s = %s'; if it is a wall, add '%s = wall'", name,
                             name, clauses, name);
            return;
        }
    }
}

/* The symbol of the cell that the start option names, or 0. */
static Symbol find_start_symbol(const MapBuilder *builder, const GArray *rows) {
    const Vec2 start = builder->options.start;
    Symbol symbol = 0;
    if (builder->options.has_start && start.y >= 0 && start.y < rows->len && start.x >= 0) {
        GridRow row = *grid_text_get_row(rows, (guint)start.y);
        for (int32_t x = 0; x <= start.x; x++) {
            if (!grid_text_cell(&row, &symbol, &(const char *){nullptr})) {
                return 0;
            }
        }
    }
    return symbol;
}

/* A grid whose boundary is all 0 is either an open field or has 0 for its walls. The first is the
 * format's reading, so the second is offered only if the start would be in one of many walls. */
static bool report_inverted_grid(MapBuilder *builder, const GridChoice *choice) {
    const GridSurvey *survey = &choice->reading.survey;
    const SymbolUsage *zero = grid_survey_find_usage(survey, '0');
    if (zero == nullptr || zero->meaning.is_explicit || zero->inferred_role != CELL_ROLE_FLOOR ||
        zero->boundary_count < survey->boundary_count) {
        return false;
    }
    const SymbolUsage *start =
        grid_survey_find_usage(survey, find_start_symbol(builder, choice->candidate.rows));
    if (start == nullptr || start->meaning.is_explicit || start->meaning.role != CELL_ROLE_WALL ||
        start->count * 3 < survey->cell_count - survey->boundary_count) {
        return false;
    }
    g_autofree char *name = format_symbol(start->symbol);
    problems_error(builder->problems, "ambiguous-map",
                   place_in(builder->file->source, zero->first_use),
                   "either the start is inside a wall, or this grid's walls are 0; give another "
                   "--at, or add these lines to the file: '0 = wall'; '%s = floor'",
                   name);
    return true;
}

/* Reports an open grid that is full of words or of punctuation that no legend line can define. */
static bool report_unreadable_cells(MapBuilder *builder, const GridReading *reading) {
    const bool is_closed = grid_reading_is_closed(reading);
    for (guint i = 0; i < reading->survey.usages->len && !is_closed; i++) {
        const SymbolUsage *usage = grid_survey_get_usage(&reading->survey, i);
        const bool is_reserved = usage->symbol <= INT8_MAX && !usage->meaning.is_explicit &&
                                 strchr(",;:\"'()[]{}", (char)usage->symbol) != nullptr;
        if ((is_reserved || usage->symbol == SYMBOL_WORD) && usage->count > MAX_MISTAKES &&
            reading->start_count != 1) {
            g_autofree char *name = grid_text_symbol_name(usage->symbol);
            problems_error(builder->problems, "no-map",
                           place_in(builder->file->source, usage->first_use),
                           "these lines are no grid of cells: %s occurs %d times; a cell is one "
                           "character or a whole number up to %d",
                           name, usage->count, LARGEST_NUMBER);
            return true;
        }
    }
    return false;
}

/* Counts those with an inferred role too. */
static bool has_unknown_symbol(const GridSurvey *survey) {
    for (guint i = 0; i < survey->usages->len; i++) {
        if (grid_survey_get_usage(survey, i)->meaning.role == CELL_ROLE_UNKNOWN) {
            return true;
        }
    }
    return false;
}

/* Whether the grid follows another program's convention, as opposed to having a few mistakes. */
static bool has_foreign_convention(const MapBuilder *builder, const GridReading *reading) {
    const bool is_foreign_file =
        reading->start_count == 0 && !path_has_extension(builder->problems->file, ".map");
    const bool has_only_spaces_as_floor = reading->has_dominant_foreign_wall &&
                                          reading->walkable_count <= reading->start_count &&
                                          reading->survey.exposed_space_count > MAX_MISTAKES;
    if ((is_foreign_file && reading->unknown_symbol_count > 0) || has_only_spaces_as_floor) {
        return true;
    }
    const bool lacks_outer_wall = reading->plausibility <= PLAUSIBILITY_OPEN;
    if (lacks_outer_wall && has_unknown_symbol(&reading->survey) &&
        !path_has_extension(builder->problems->file, ".map")) {
        return true;
    }
    if (reading->has_open_space_floor || reading->unknown_symbol_count > MAX_MISTAKES) {
        return true;
    }
    const bool has_foreign_floor =
        reading->has_space_floor
            ? reading->unknown_symbol_count > 0 ||
                  reading->survey.enclosed_space_count * 2 > reading->walkable_count
            : reading->has_inferred_floor;
    return reading->plausibility >= PLAUSIBILITY_WALLED &&
           (has_foreign_floor ||
            (reading->has_foreign_walls && reading->has_dominant_foreign_wall));
}

bool map_inference_report_ambiguity(MapBuilder *builder, const GridChoice *choice) {
    const GridReading *reading = &choice->reading;
    if (report_unreadable_cells(builder, reading) || report_inverted_grid(builder, choice)) {
        return true;
    }
    const bool is_foreign = has_foreign_convention(builder, reading);
    g_autoptr(GString) choices = g_string_new(nullptr);
    const char *first_use = nullptr;
    bool has_repeated_start = false;
    int32_t count = 0;
    for (guint i = 0; i < reading->survey.usages->len && count < MAX_LISTED_SYMBOLS; i++) {
        const SymbolUsage *usage = grid_survey_get_usage(&reading->survey, i);
        if (describe_choices(choices, builder, reading, usage) && count++ == 0) {
            first_use = usage->first_use;
        }
        has_repeated_start |= is_repeated_start(builder, reading, usage);
    }
    const bool is_closed = grid_reading_is_closed(reading);
    /* Spaces beside other floor are holes, unless the start is among many of them. */
    const bool starts_on_space = reading->survey.enclosed_space_count > reading->walkable_count &&
                                 find_start_symbol(builder, choice->candidate.rows) == ' ';
    const bool needs_space_line = reading->has_open_space_floor ||
                                  (!is_closed && (reading->has_space_floor || starts_on_space));
    if (needs_space_line) {
        g_string_append_printf(choices, "%s'space = floor' or 'space = outside'",
                               count++ > 0 ? "; " : "");
    }
    if (count == 0 ||
        (!is_foreign && !has_repeated_start && (!needs_space_line || !starts_on_space))) {
        if (is_closed) {
            report_built_in_letters(builder, reading);
        }
        return false;
    }
    problems_error(
        builder->problems, "ambiguous-map",
        place_in(builder->file->source, first_use != nullptr ? first_use : choice->candidate.start),
        "%s; add %s to the file: %s",
        is_closed ? "more than one reading of this grid is a closed map"
                  : "this grid is open, so its walls and floor cannot be inferred",
        count > 1 ? "a legend line for each of these characters" : "a legend line", choices->str);
    return true;
}

/* ---- Applying a reading ---- */

static void define_inferred_symbols(MapBuilder *builder, MapLegend *legend,
                                    const GridReading *reading) {
    uint32_t wall_count = 0;
    for (guint i = 0; i < reading->survey.usages->len; i++) {
        const SymbolUsage *usage = grid_survey_get_usage(&reading->survey, i);
        if (usage->inferred_role == usage->meaning.role) {
            continue;
        }
        MapEntry entry = map_entry_blank();
        entry.build = usage->inferred_role == CELL_ROLE_WALL ? BUILD_WALL : BUILD_FLOOR;
        if (entry.build == BUILD_WALL && ++wall_count > 1) {
            entry.wall = (Surface)map_default_wall(builder->map->theme, wall_count);
        }
        map_legend_define(legend, usage->symbol, entry);
        if (usage->meaning.role == CELL_ROLE_UNKNOWN && !reading->has_foreign_walls &&
            entry.build == BUILD_WALL) {
            g_autofree char *name = grid_text_symbol_name(usage->symbol);
            problems_warning(builder->problems, "inferred-legend",
                             place_in(builder->file->source, usage->first_use),
                             "%s has no legend line; it is taken as a wall, which closes the map",
                             name);
        }
    }
}

static void fill_enclosed_spaces(MapBuilder *builder, const GridSurvey *survey) {
    MapEntry floor_entry = map_entry_blank();
    floor_entry.build = BUILD_FLOOR;
    for (int32_t y = 0; y < builder->map->height; y++) {
        for (int32_t x = 0; x < builder->map->width; x++) {
            if (grid_survey_is_enclosed_space(survey, (Cell){x, y})) {
                const uint32_t origin = builder->file->places.origins[y * builder->map->width + x];
                map_builder_put(builder, (Cell){x, y}, &floor_entry, origin);
            }
        }
    }
}

bool map_inference_lay_grid(MapBuilder *builder, MapLegend *legend, const GArray *rows,
                            const GridReading *reading) {
    const bool is_applied = reading->has_inferred_roles && grid_reading_is_closed(reading);
    if (is_applied) {
        define_inferred_symbols(builder, legend, reading);
    }
    if (!map_legend_lay_grid(legend, rows, reading->survey.width)) {
        return false;
    }
    if (is_applied && reading->has_space_floor) {
        fill_enclosed_spaces(builder, &reading->survey);
    }
    return true;
}
