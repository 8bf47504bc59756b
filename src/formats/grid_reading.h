/* Deciding what the symbols of one grid mean, and how plausible the result is as a map.
 *
 * The format's own meanings hold whenever they give a closed map. Otherwise the symbols that form
 * the boundary are tried as walls, and the one that fills the interior as floor. */
#ifndef FORMATS_GRID_READING_H
#define FORMATS_GRID_READING_H

#include "formats/grid_survey.h"

typedef enum : uint8_t {
    PLAUSIBILITY_NONE,   /* no floor, or too many different symbols */
    PLAUSIBILITY_OPEN,   /* floor forms much of the boundary */
    PLAUSIBILITY_WALLED, /* has gaps in its boundary, or is closed but has very little floor */
    PLAUSIBILITY_CLOSED,
} Plausibility;

/* All fields describe the grid under the survey's `inferred_role`s. */
typedef struct {
    GridSurvey survey;
    Plausibility plausibility;
    int32_t gap_count;      /* walkable cells beside the outside */
    int32_t walkable_count; /* cells that are neither wall nor outside */
    int32_t start_count, object_count;
    int32_t unknown_symbol_count;
    bool has_inferred_roles;
    bool has_foreign_walls;         /* much of the boundary is not the format's own wall symbols */
    bool has_dominant_foreign_wall; /* one such symbol is unknown, or forms most of it */
    bool has_inferred_floor;        /* a symbol or the enclosed spaces */
    bool has_space_floor;           /* the enclosed spaces are floor */
    bool has_open_space_floor;      /* spaces seem to be the floor, but reach the outside */
} GridReading;

/* If `rows` (of GridRow) are plain and hold tabs, they are given the tab width that aligns them. */
[[nodiscard]] GridReading grid_reading_create(GArray *rows, SymbolClassifier classifier);
void grid_reading_clear(GridReading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GridReading, grid_reading_clear)

static inline bool grid_reading_is_closed(const GridReading *reading) {
    return reading->gap_count == 0 && reading->plausibility >= PLAUSIBILITY_WALLED &&
           !reading->has_open_space_floor;
}

/* Whether `usage` has no meaning, and a legend line could give it one. */
bool grid_reading_is_unresolved(const SymbolUsage *usage);

#endif
