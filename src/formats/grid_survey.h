/* Counting the symbols of a grid, and finding which of them touch the outside. */
#ifndef FORMATS_GRID_SURVEY_H
#define FORMATS_GRID_SURVEY_H

#include "formats/grid_text.h"
#include "raycast.h"

typedef enum : uint8_t {
    CELL_ROLE_UNKNOWN,
    CELL_ROLE_OUTSIDE,
    CELL_ROLE_WALL, /* or anything else that closes a map */
    CELL_ROLE_FLOOR,
    CELL_ROLE_OBJECT, /* a door, or floor with something on it */
    CELL_ROLE_START,
} CellRole;

typedef struct {
    CellRole role;
    bool is_explicit; /* the file states it, so it is never reinterpreted */
} SymbolMeaning;

/* The meanings that a format and a file's legend give to symbols. */
typedef struct {
    SymbolMeaning (*get_meaning)(const void *context, Symbol symbol);
    const void *context;
} SymbolClassifier;

typedef struct {
    Symbol symbol;
    SymbolMeaning meaning;
    CellRole inferred_role; /* equals `meaning.role` until grid_reading changes it */
    const char *first_use;
    int32_t count;
    int32_t boundary_count;      /* cells with the outside as one of their four neighbours */
    int32_t space_contact_count; /* other cells with an enclosed space as a neighbour */
} SymbolUsage;

/* A space is enclosed if no path of spaces leads from it to the outside. */
typedef struct {
    int32_t width, height; /* each at most LIMIT_MAP_SIDE + 1 */
    GArray *usages;        /* of SymbolUsage, in the order of first use; none for the outside */
    int32_t cell_count, boundary_count; /* sums over `usages` */
    int32_t raggedness; /* the summed distances between the ends of consecutive rows */
    int32_t enclosed_space_count;
    int32_t exposed_space_count; /* between two cells of a row, but not enclosed */
    GArray *cells;               /* private */
    GArray *row_offsets;         /* private */
} GridSurvey;

/* Time and memory are linear in the cells that `rows` (of GridRow) hold, however ragged they are.
 */
[[nodiscard]] GridSurvey grid_survey_create(const GArray *rows, SymbolClassifier classifier);
void grid_survey_clear(GridSurvey *survey);

/* Frees the memory for each cell. grid_survey_is_enclosed_space must not be called afterwards. */
void grid_survey_discard_cells(GridSurvey *survey);

bool grid_survey_is_enclosed_space(const GridSurvey *survey, Cell cell);

static inline SymbolUsage *grid_survey_get_usage(const GridSurvey *survey, guint index) {
    return &g_array_index(survey->usages, SymbolUsage, index);
}

/* nullptr if the grid does not use `symbol`. */
SymbolUsage *grid_survey_find_usage(const GridSurvey *survey, Symbol symbol);

#endif
