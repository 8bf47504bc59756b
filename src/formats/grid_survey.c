#include "formats/grid_survey.h"

#include "world/limits.h"

/* A cell holds one of these, or FIRST_USAGE plus an index into `usages`. */
typedef uint16_t CellCode;
enum : CellCode { CODE_NONE, CODE_OUTSIDE, CODE_SPACE, FIRST_USAGE };

/* Further symbols are counted with the last one. */
static constexpr guint MAX_USAGES = 4096;

typedef struct {
    GridSurvey *survey;
    SymbolClassifier classifier;
    CellCode ascii_codes[INT8_MAX + 1];
    GHashTable *codes; /* by symbol */
    int32_t previous_indentation, previous_width;
    bool has_gaps;
} Encoder;

static CellCode add_symbol(Encoder *encoder, Symbol symbol, const char *at) {
    GArray *usages = encoder->survey->usages;
    const SymbolMeaning meaning =
        encoder->classifier.get_meaning(encoder->classifier.context, symbol);
    if (meaning.role == CELL_ROLE_OUTSIDE) {
        encoder->has_gaps = true;
        return meaning.is_explicit ? CODE_OUTSIDE : CODE_SPACE;
    }
    if (usages->len < MAX_USAGES) {
        const SymbolUsage usage = {
            .symbol = symbol, .meaning = meaning, .inferred_role = meaning.role, .first_use = at};
        g_array_append_val(usages, usage);
    }
    return (CellCode)(FIRST_USAGE + usages->len - 1);
}

static CellCode encode_symbol(Encoder *encoder, Symbol symbol, const char *at) {
    if (symbol <= INT8_MAX) {
        CellCode *code = &encoder->ascii_codes[symbol];
        *code = *code != CODE_NONE ? *code : add_symbol(encoder, symbol, at);
        return *code;
    }
    guint code = GPOINTER_TO_UINT(g_hash_table_lookup(encoder->codes, GUINT_TO_POINTER(symbol)));
    if (code == CODE_NONE) {
        code = add_symbol(encoder, symbol, at);
        g_hash_table_insert(encoder->codes, GUINT_TO_POINTER(symbol), GUINT_TO_POINTER(code));
    }
    return (CellCode)code;
}

static void encode_row(Encoder *encoder, GridRow row) {
    GridSurvey *survey = encoder->survey;
    CellCode codes[LIMIT_MAP_SIDE + 1];
    int32_t width = 0;
    Symbol symbol = 0;
    const char *at = nullptr;
    for (int32_t x = 0; width <= LIMIT_MAP_SIDE && grid_text_cell(&row, &symbol, &at); x++) {
        codes[MIN(x, LIMIT_MAP_SIDE)] = encode_symbol(encoder, symbol, at);
        width = symbol != ' ' ? MIN(x, LIMIT_MAP_SIDE) + 1 : width;
    }
    int32_t indentation = 0;
    while (indentation < width && codes[indentation] == CODE_SPACE) {
        codes[indentation++] = CODE_OUTSIDE;
    }
    if (survey->row_offsets->len > 1) {
        survey->raggedness +=
            abs(indentation - encoder->previous_indentation) + abs(width - encoder->previous_width);
    }
    encoder->previous_indentation = indentation;
    encoder->previous_width = width;
    survey->width = MAX(survey->width, width);
    g_array_append_vals(survey->cells, codes, (guint)width);
    g_array_append_val(survey->row_offsets, survey->cells->len);
}

typedef struct {
    CellCode *codes;
    int32_t length;
} CodeRow;

static CodeRow get_code_row(const GridSurvey *survey, int32_t y) {
    if (y < 0 || y >= survey->height || survey->width == 0) {
        return (CodeRow){};
    }
    const guint *offsets = &g_array_index(survey->row_offsets, guint, y);
    return (CodeRow){&g_array_index(survey->cells, CellCode, offsets[0]),
                     (int32_t)(offsets[1] - offsets[0])};
}

static CellCode get_code(CodeRow row, int32_t x) {
    return x >= 0 && x < row.length ? row.codes[x] : CODE_OUTSIDE;
}

/* `rows` are those above, at and below the cell. CODE_OUTSIDE is less than all other codes. */
static inline CellCode get_min_neighbour(const CodeRow *rows, int32_t x) {
    const CellCode vertical = MIN(get_code(rows[0], x), get_code(rows[2], x));
    const CellCode horizontal = MIN(get_code(rows[1], x - 1), get_code(rows[1], x + 1));
    return MIN(vertical, horizontal);
}

/* Appends the first cell of each run of spaces that row `y` has from `left` to `right`. */
static void add_seeds(const GridSurvey *survey, int32_t y, int32_t left, int32_t right,
                      GArray *seeds) {
    const CodeRow row = get_code_row(survey, y);
    for (int32_t x = left; x <= right && x < row.length; x++) {
        if (row.codes[x] == CODE_SPACE && (x == left || row.codes[x - 1] != CODE_SPACE)) {
            g_array_append_vals(seeds, &(Cell){x, y}, 1);
        }
    }
}

/* A scanline fill that turns the spaces connected to `start` into CODE_OUTSIDE. */
static void flood_spaces(GridSurvey *survey, Cell start) {
    g_autoptr(GArray) seeds = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_array_append_val(seeds, start);
    while (seeds->len > 0) {
        const Cell seed = g_array_index(seeds, Cell, seeds->len - 1);
        g_array_set_size(seeds, seeds->len - 1);
        const CodeRow row = get_code_row(survey, seed.y);
        if (get_code(row, seed.x) != CODE_SPACE) {
            continue;
        }
        int32_t left = seed.x;
        while (get_code(row, left - 1) == CODE_SPACE) {
            left--;
        }
        int32_t end = left;
        while (get_code(row, end) == CODE_SPACE) {
            row.codes[end++] = CODE_OUTSIDE;
        }
        survey->exposed_space_count += end - left;
        add_seeds(survey, seed.y - 1, left, end - 1, seeds);
        add_seeds(survey, seed.y + 1, left, end - 1, seeds);
    }
}

static void expose_row(GridSurvey *survey, int32_t y, const CodeRow *rows) {
    for (int32_t x = 0; x < rows[1].length; x++) {
        if (rows[1].codes[x] == CODE_SPACE && get_min_neighbour(rows, x) == CODE_OUTSIDE) {
            flood_spaces(survey, (Cell){x, y});
        }
    }
}

/* Unless the grid `has_gaps`, only the ends of rows can touch the outside. */
static void count_row(GridSurvey *survey, const CodeRow *rows, bool has_gaps) {
    const int32_t covered_length = MIN(MIN(rows[0].length, rows[2].length), rows[1].length - 1);
    for (int32_t x = 0; x < rows[1].length; x++) {
        const CellCode code = rows[1].codes[x];
        if (code < FIRST_USAGE) {
            survey->enclosed_space_count += code == CODE_SPACE;
            continue;
        }
        SymbolUsage *usage = grid_survey_get_usage(survey, code - FIRST_USAGE);
        usage->count++;
        if (has_gaps || x == 0 || x >= covered_length) {
            const CellCode neighbour = get_min_neighbour(rows, x);
            usage->boundary_count += neighbour == CODE_OUTSIDE;
            usage->space_contact_count += neighbour == CODE_SPACE;
        }
    }
}

GridSurvey grid_survey_create(const GArray *rows, SymbolClassifier classifier) {
    GridSurvey survey = {.height = (int32_t)MIN(rows->len, LIMIT_MAP_SIDE + 1U),
                         .usages = g_array_new(FALSE, FALSE, sizeof(SymbolUsage)),
                         .cells = g_array_new(FALSE, FALSE, sizeof(CellCode)),
                         .row_offsets = g_array_new(FALSE, TRUE, sizeof(guint))};
    g_array_set_size(survey.row_offsets, 1);
    g_autoptr(GHashTable) codes = g_hash_table_new(nullptr, nullptr);
    Encoder encoder = {.survey = &survey, .classifier = classifier, .codes = codes};
    for (int32_t y = 0; y < survey.height; y++) {
        encode_row(&encoder, *grid_text_get_row(rows, (guint)y));
    }
    for (int32_t pass = encoder.has_gaps ? 0 : 1; pass < 2; pass++) {
        for (int32_t y = 0; y < survey.height; y++) {
            const CodeRow window[] = {get_code_row(&survey, y - 1), get_code_row(&survey, y),
                                      get_code_row(&survey, y + 1)};
            if (pass == 0) {
                expose_row(&survey, y, window);
            } else {
                count_row(&survey, window, encoder.has_gaps);
            }
        }
    }
    for (guint i = 0; i < survey.usages->len; i++) {
        survey.cell_count += grid_survey_get_usage(&survey, i)->count;
        survey.boundary_count += grid_survey_get_usage(&survey, i)->boundary_count;
    }
    return survey;
}

void grid_survey_discard_cells(GridSurvey *survey) {
    g_clear_pointer(&survey->cells, g_array_unref);
    g_clear_pointer(&survey->row_offsets, g_array_unref);
}

void grid_survey_clear(GridSurvey *survey) {
    grid_survey_discard_cells(survey);
    g_clear_pointer(&survey->usages, g_array_unref);
}

bool grid_survey_is_enclosed_space(const GridSurvey *survey, Cell cell) {
    return get_code(get_code_row(survey, cell.y), cell.x) == CODE_SPACE;
}

SymbolUsage *grid_survey_find_usage(const GridSurvey *survey, Symbol symbol) {
    for (guint i = 0; i < survey->usages->len; i++) {
        if (grid_survey_get_usage(survey, i)->symbol == symbol) {
            return grid_survey_get_usage(survey, i);
        }
    }
    return nullptr;
}
