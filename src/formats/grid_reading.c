#include "formats/grid_reading.h"

static constexpr int32_t MIN_FOREIGN_WALL_CELLS = 4;
static constexpr int32_t MIN_ROOM_CELLS = 4;
static constexpr int32_t MAX_UNKNOWN_SYMBOLS = 12;

/* Words and invisible characters are mistakes, never cells. */
static bool is_inferable(const SymbolUsage *usage) {
    const bool is_visible = usage->symbol >= SYMBOL_NUMBER
                                ? usage->symbol != SYMBOL_WORD
                                : g_unichar_isgraph(usage->symbol) && usage->symbol != 0xFFFD;
    return is_visible && !usage->meaning.is_explicit;
}

bool grid_reading_is_unresolved(const SymbolUsage *usage) {
    return usage->inferred_role == CELL_ROLE_UNKNOWN && is_inferable(usage);
}

/* An inferable symbol that the format reads as neither wall nor plain floor. */
static bool is_foreign(const SymbolUsage *usage) {
    return is_inferable(usage) && usage->meaning.role != CELL_ROLE_WALL &&
           usage->meaning.role != CELL_ROLE_FLOOR;
}

static int32_t count_role(const GridSurvey *survey, CellRole role) {
    int32_t count = 0;
    for (guint i = 0; i < survey->usages->len; i++) {
        const SymbolUsage *usage = grid_survey_get_usage(survey, i);
        count += usage->inferred_role == role ? usage->count : 0;
    }
    return count;
}

static bool is_boundary_quarter(const GridSurvey *survey, int32_t count) {
    return count >= MIN_FOREIGN_WALL_CELLS && count * 4 >= survey->boundary_count;
}

/* With neither floor nor a start, a built-in letter such as `o` is unlikely to mean its thing. */
static bool has_only_objects(const GridReading *reading) {
    return reading->object_count >= MIN_ROOM_CELLS &&
           reading->object_count == reading->walkable_count &&
           reading->survey.enclosed_space_count + reading->survey.exposed_space_count == 0;
}

/* ---- Inference ---- */

/* The most frequent symbol that could be floor because it almost never touches the outside. */
static SymbolUsage *find_interior_symbol(const GridReading *reading) {
    const GridSurvey *survey = &reading->survey;
    SymbolUsage *best = nullptr;
    for (guint i = 0; i < survey->usages->len; i++) {
        SymbolUsage *usage = grid_survey_get_usage(survey, i);
        const bool is_eligible = is_foreign(usage) && usage->count - usage->boundary_count >= 2 &&
                                 usage->boundary_count * 8 <= survey->boundary_count &&
                                 (usage->meaning.role == CELL_ROLE_UNKNOWN ||
                                  reading->has_foreign_walls || has_only_objects(reading));
        best = is_eligible && (best == nullptr || usage->count > best->count) ? usage : best;
    }
    return best;
}

/* 0 is a wall where it lies on the boundary and something else fills the interior. */
static void infer_zero_wall(GridReading *reading, int32_t other_floor_count) {
    const GridSurvey *survey = &reading->survey;
    SymbolUsage *zero = grid_survey_find_usage(survey, '0');
    if (zero == nullptr || !is_inferable(zero) || zero->boundary_count == 0) {
        return;
    }
    const int32_t interior_count = zero->count - zero->boundary_count;
    const int32_t plain_floor_count = count_role(survey, CELL_ROLE_FLOOR) - zero->count;
    const bool is_wall =
        is_boundary_quarter(survey, zero->boundary_count)
            ? 2 * MAX(other_floor_count, plain_floor_count) > interior_count
            : other_floor_count > zero->count && zero->boundary_count * 4 >= zero->count;
    zero->inferred_role = is_wall ? CELL_ROLE_WALL : zero->inferred_role;
}

static void infer_floor(GridReading *reading) {
    const GridSurvey *survey = &reading->survey;
    SymbolUsage *symbol = find_interior_symbol(reading);
    const int32_t symbol_count = symbol != nullptr ? symbol->count : 0;
    const int32_t space_count = survey->enclosed_space_count;
    infer_zero_wall(reading, MAX(symbol_count, space_count));
    /* Beside the format's own floor, a few letters are mistakes, and spaces are holes. */
    const int32_t threshold = 3 * count_role(survey, CELL_ROLE_FLOOR);
    const int32_t content_count =
        reading->has_dominant_foreign_wall ? 0 : reading->object_count + reading->start_count;
    const bool may_have_space_floor = reading->has_foreign_walls
                                          ? space_count > threshold
                                          : threshold == 0 && space_count * 2 > content_count;
    const int32_t exposed_count = survey->exposed_space_count;
    if (threshold == 0 && exposed_count >= MIN_ROOM_CELLS &&
        exposed_count > 2 * MAX(MAX(space_count, symbol_count), content_count) &&
        exposed_count * 4 > survey->cell_count) {
        reading->has_open_space_floor = true;
    } else if (may_have_space_floor && space_count >= symbol_count) {
        reading->has_space_floor = reading->has_inferred_floor = true;
    } else if (symbol != nullptr && symbol_count > threshold) {
        symbol->inferred_role = CELL_ROLE_FLOOR;
        reading->has_inferred_floor = true;
    }
}

static void infer_roles(GridReading *reading) {
    const GridSurvey *survey = &reading->survey;
    int32_t foreign_count = 0;
    for (guint i = 0; i < survey->usages->len; i++) {
        const SymbolUsage *usage = grid_survey_get_usage(survey, i);
        const bool is_unknown = usage->meaning.role == CELL_ROLE_UNKNOWN;
        if (is_foreign(usage) && (is_unknown || usage->boundary_count >= GRID_MIN_SIDE)) {
            foreign_count += usage->boundary_count;
            reading->has_dominant_foreign_wall |=
                is_unknown || usage->boundary_count * 2 > survey->boundary_count;
        }
    }
    const int32_t floor_count = count_role(survey, CELL_ROLE_FLOOR) + survey->enclosed_space_count;
    reading->has_foreign_walls =
        is_boundary_quarter(survey, foreign_count) &&
        (reading->has_dominant_foreign_wall || floor_count >= MIN_ROOM_CELLS);
    infer_floor(reading);
    for (guint i = 0; i < survey->usages->len; i++) {
        SymbolUsage *usage = grid_survey_get_usage(survey, i);
        /* An exit or a door in the outer wall keeps its meaning: the map is then open. */
        if (is_foreign(usage) && usage->boundary_count > 0 &&
            usage->inferred_role != CELL_ROLE_FLOOR &&
            (usage->meaning.role == CELL_ROLE_UNKNOWN ||
             (reading->has_foreign_walls && usage->count > 1))) {
            usage->inferred_role = CELL_ROLE_WALL;
        }
        reading->has_inferred_roles |= usage->inferred_role != usage->meaning.role;
    }
    reading->has_inferred_roles |= reading->has_space_floor;
}

/* ---- Plausibility ---- */

/* True for a list of words, whose outer letters would all become walls. */
static bool has_arbitrary_boundary(const GridReading *reading) {
    const GridSurvey *survey = &reading->survey;
    int32_t wall_count = 0;
    int32_t max_other_count = 0;
    for (guint i = 0; i < survey->usages->len; i++) {
        const SymbolUsage *usage = grid_survey_get_usage(survey, i);
        if (usage->meaning.role == CELL_ROLE_WALL) {
            wall_count += usage->boundary_count;
        } else {
            max_other_count = MAX(max_other_count, usage->boundary_count);
        }
    }
    const int32_t floor_count = count_role(survey, CELL_ROLE_FLOOR) + survey->enclosed_space_count;
    const int32_t interior_count =
        survey->cell_count + survey->enclosed_space_count - survey->boundary_count;
    return (wall_count + max_other_count) * 3 < survey->boundary_count &&
           (floor_count < MIN_ROOM_CELLS || floor_count * 2 < interior_count);
}

static Plausibility rate_plausibility(const GridReading *reading) {
    const GridSurvey *survey = &reading->survey;
    if (reading->unknown_symbol_count > MAX_UNKNOWN_SYMBOLS || has_arbitrary_boundary(reading)) {
        return PLAUSIBILITY_NONE;
    }
    if (reading->has_open_space_floor) {
        return PLAUSIBILITY_WALLED;
    }
    if (reading->walkable_count == 0) {
        return PLAUSIBILITY_NONE;
    }
    const bool has_room = reading->walkable_count >= MIN_ROOM_CELLS &&
                          reading->walkable_count * 16 >= survey->cell_count;
    if (reading->gap_count == 0) {
        return has_room ? PLAUSIBILITY_CLOSED : PLAUSIBILITY_WALLED;
    }
    const bool is_walled = reading->gap_count * 3 <= survey->boundary_count &&
                           reading->gap_count * 2 < reading->walkable_count;
    return has_room && is_walled ? PLAUSIBILITY_WALLED : PLAUSIBILITY_OPEN;
}

static void update_counts(GridReading *reading) {
    const GridSurvey *survey = &reading->survey;
    reading->gap_count = reading->unknown_symbol_count = 0;
    reading->walkable_count = reading->has_space_floor ? survey->enclosed_space_count : 0;
    for (guint i = 0; i < survey->usages->len; i++) {
        const SymbolUsage *usage = grid_survey_get_usage(survey, i);
        if (usage->inferred_role == CELL_ROLE_UNKNOWN) {
            reading->unknown_symbol_count++;
        } else if (usage->inferred_role != CELL_ROLE_WALL) {
            reading->walkable_count += usage->count;
            reading->gap_count +=
                usage->boundary_count + (reading->has_space_floor ? 0 : usage->space_contact_count);
        }
    }
    reading->start_count = count_role(survey, CELL_ROLE_START);
    reading->object_count = count_role(survey, CELL_ROLE_OBJECT);
    reading->plausibility = rate_plausibility(reading);
}

static GridReading read_rows(const GArray *rows, SymbolClassifier classifier) {
    GridReading reading = {.survey = grid_survey_create(rows, classifier)};
    update_counts(&reading);
    const bool is_complete = reading.gap_count == 0 && reading.walkable_count > 0 &&
                             reading.unknown_symbol_count == 0 && !has_only_objects(&reading);
    if (!is_complete && MIN(reading.survey.width, reading.survey.height) >= GRID_MIN_SIDE) {
        infer_roles(&reading);
        update_counts(&reading);
    }
    if (!reading.has_space_floor) {
        grid_survey_discard_cells(&reading.survey);
    }
    return reading;
}

/* ---- Tab stops ---- */

static bool has_tabs(const GArray *rows) {
    for (guint y = 0; y < rows->len; y++) {
        const GridRow *row = grid_text_get_row(rows, y);
        if ((row->layout == LAYOUT_PLAIN || row->layout == LAYOUT_TABBED) &&
            text_span_contains(row->text, '\t')) {
            return true;
        }
    }
    return false;
}

static void set_tab_width(GArray *rows, uint8_t tab_width) {
    for (guint y = 0; y < rows->len; y++) {
        GridRow *row = grid_text_get_row(rows, y);
        *row = (GridRow){.text = row->text, .layout = LAYOUT_TABBED, .tab_width = tab_width};
    }
}

/* Misaligned rows expose floor to the outside, or at least make the outline ragged. */
static bool is_better_aligned(const GridReading *reading, const GridReading *other) {
    if (grid_reading_is_closed(reading) != grid_reading_is_closed(other)) {
        return grid_reading_is_closed(reading);
    }
    if (reading->gap_count != other->gap_count) {
        return reading->gap_count < other->gap_count;
    }
    return reading->survey.raggedness < other->survey.raggedness;
}

GridReading grid_reading_create(GArray *rows, SymbolClassifier classifier) {
    if (!has_tabs(rows)) {
        return read_rows(rows, classifier);
    }
    static const uint8_t tab_widths[] = {1, 4, 8, 2};
    GridReading best = {};
    uint8_t best_width = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(tab_widths); i++) {
        set_tab_width(rows, tab_widths[i]);
        GridReading reading = read_rows(rows, classifier);
        if (i == 0 || is_better_aligned(&reading, &best)) {
            grid_reading_clear(&best);
            best = reading;
            best_width = tab_widths[i];
        } else {
            grid_reading_clear(&reading);
        }
    }
    set_tab_width(rows, best_width);
    return best;
}

void grid_reading_clear(GridReading *reading) {
    grid_survey_clear(&reading->survey);
}
