#include "check/collision_cases.h"

#include "world/collision.h"

#include <math.h>
#include <string.h>

static constexpr char case_prefix[] = "//>";
static constexpr double position_tolerance = 1e-4;

enum { MAX_NUMBER_COUNT = 4 };

typedef struct {
    Grid grid;
    int16_t *slides; /* nullptr until a door is opened */
    bool has_position;
    Point position;
    int64_t move_count;
    Problems *problems;
} CaseRunner;

static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \t");
}

/* Matches a line in any letter case and spacing, with an optional comment at its end. Each `#` in
 * `pattern` stores a number, of a magnitude that Fixed holds. */
static bool match_line(const char *line, const char *pattern, double *numbers) {
    for (; *pattern != '\0'; pattern++) {
        line = skip_blanks(line);
        if (*pattern == '#') {
            char *end = nullptr;
            *numbers = *line == '\n' ? NAN : g_ascii_strtod(line, &end);
            if (end == line || !(fabs(*numbers++) <= fixed_cells(FIXED_LIMIT))) {
                return false;
            }
            line = end;
        } else if (*pattern != ' ' && g_ascii_tolower(*line++) != *pattern) {
            return false;
        }
    }
    line = skip_blanks(line);
    return *line == '\0' || *line == '\n' || strncmp(line, "//", 2) == 0;
}

static void open_door(CaseRunner *runner, Cell cell, double fraction, Place place) {
    if (!shape_is_door(grid_shape(&runner->grid, cell))) {
        problems_error(runner->problems, "bad-case", place, "cell %d,%d is not a door", cell.x,
                       cell.y);
    } else if (fraction < 0 || fraction > 1) {
        problems_error(runner->problems, "bad-case", place, "the fraction is %g; expected 0 to 1",
                       fraction);
    } else {
        if (!runner->slides) {
            runner->grid.slides = runner->slides =
                g_new0(int16_t, (size_t)(runner->grid.width * runner->grid.height));
        }
        runner->slides[grid_index(&runner->grid, cell)] = (int16_t)(fraction * SLIDE_FULL);
    }
}

static void run_move(CaseRunner *runner, Vec2 move, Vec2 expected, Place place) {
    if (!runner->has_position) {
        problems_error(runner->problems, "bad-case", place,
                       "the map has no start; put '//> from X,Y' before this move");
        return;
    }
    const Body body = {.at = runner->position, .half_width = PLAYER_HALF_WIDTH};
    runner->position =
        collision_move(&(Surroundings){.grid = &runner->grid}, body, point_of(move)).at;
    runner->move_count++;
    const Vec2 actual = point_vec(runner->position);
    if (fabs(actual.x - expected.x) > position_tolerance ||
        fabs(actual.y - expected.y) > position_tolerance) {
        problems_error(runner->problems, "collision", place,
                       "the move ended at %.10g,%.10g; expected %.10g,%.10g", actual.x, actual.y,
                       expected.x, expected.y);
    }
}

/* `line` is the text after the prefix. */
static void run_line(CaseRunner *runner, const char *line, Place place) {
    double numbers[MAX_NUMBER_COUNT] = {};
    if (match_line(line, "from #,#", numbers)) {
        runner->position = point_of((Vec2){numbers[0], numbers[1]});
        runner->has_position = true;
    } else if (match_line(line, "open #,# by #", numbers)) {
        open_door(runner, cell_at((Vec2){numbers[0], numbers[1]}), numbers[2], place);
    } else if (match_line(line, "by #,# to #,#", numbers)) {
        run_move(runner, (Vec2){numbers[0], numbers[1]}, (Vec2){numbers[2], numbers[3]}, place);
    } else {
        problems_error(
            runner->problems, "bad-case", place,
            "expected 'from X,Y', 'by DX,DY to X,Y' or 'open X,Y by FRACTION', with numbers from -%g to %g",
            fixed_cells(FIXED_LIMIT), fixed_cells(FIXED_LIMIT));
    }
}

int64_t collision_cases_run(const Map *map, const Source *source, Problems *problems) {
    CaseRunner runner = {.grid = map_grid(map),
                         .has_position = map->has_start,
                         .position = point_of(map->start),
                         .problems = problems};
    for (const char *line = source->text; *line != '\0';) {
        line += strspn(line, " \t\n");
        if (strncmp(line, case_prefix, strlen(case_prefix)) == 0) {
            run_line(&runner, line + strlen(case_prefix), place_in(source, line));
        }
        line += strcspn(line, "\n");
    }
    g_free(runner.slides);
    return runner.move_count;
}
