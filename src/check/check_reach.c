#include "check/check_reach.h"

#include "check/free_space.h"

typedef struct {
    const Map *map;
    Grid grid;
    const MapPlaces *places;
    const Reach *reach;
    Problems *problems;
    int64_t undecided_count; /* of the verdicts that could have been warnings */
    Place first_undecided;
} ReachChecker;

static const MapThing *get_thing(const ReachChecker *checker, int32_t index) {
    return &g_array_index(checker->map->things, MapThing, index);
}

static Place get_thing_place(const ReachChecker *checker, int32_t index) {
    return g_array_index(checker->places->things, Place, index);
}

/* Also counts an undecided verdict. */
static bool is_unreachable(ReachChecker *checker, Verdict verdict, Place place) {
    if (verdict == VERDICT_UNDECIDED && checker->undecided_count++ == 0) {
        checker->first_undecided = place;
    }
    return verdict == VERDICT_UNREACHABLE;
}

static bool is_buried(const ReachChecker *checker, int32_t thing_index) {
    const Shape shape =
        grid_shape(&checker->grid, cell_at(get_thing(checker, thing_index)->position));
    return shape == SHAPE_WALL || shape == SHAPE_OUTSIDE;
}

/* The end of a sentence that says `cell` cannot be reached. */
static const char *get_reason(const ReachChecker *checker, Cell cell) {
    static const char *const reasons[KEY_COUNT] = {
        [KEY_NONE] = "from the start",
        [KEY_RED] = "without the red key, which cannot be collected",
        [KEY_BLUE] = "without the blue key, which cannot be collected",
        [KEY_YELLOW] = "without the yellow key, which cannot be collected"};
    return reasons[reach_get_missing_key(checker->reach, cell)];
}

/* ---- Exits ---- */

/* Returns the first thing of `class` with that verdict, or -1. */
static int32_t find_thing(const ReachChecker *checker, ThingClass class, Verdict verdict) {
    for (int32_t i = 0; i < (int32_t)checker->map->things->len; i++) {
        if (thing_info[get_thing(checker, i)->kind].class == class &&
            reach_get_thing_verdict(checker->reach, i) == verdict) {
            return i;
        }
    }
    return -1;
}

/* For a level that cannot be won, although the exit at `place` is not known to be unreachable. */
static void report_sealed_exit(const ReachChecker *checker, Place place, Verdict exit_verdict) {
    const int32_t boss = find_thing(checker, CLASS_ENEMY, VERDICT_UNREACHABLE);
    if (boss >= 0) {
        const Cell cell = cell_at(get_thing(checker, boss)->position);
        const KeyColour key = reach_get_missing_key(checker->reach, cell);
        problems_error(checker->problems, "unreachable-exit", place,
                       "the exit stays sealed: the %s in cell %d,%d cannot be hit %s",
                       thing_info[get_thing(checker, boss)->kind].name,
                       cell.x + checker->places->corner.x, cell.y + checker->places->corner.y,
                       key == KEY_NONE ? "from any position that the player can reach"
                                       : get_reason(checker, cell));
    } else {
        problems_error(
            checker->problems, "unreachable-exit", place, "%s",
            exit_verdict == VERDICT_REACHABLE
                ? "the exit stays sealed: no order of pushes lets the player kill every boss and then get here"
                : "the level cannot be finished at this exit");
    }
}

static void check_exit(ReachChecker *checker, int32_t index) {
    const Place place = get_thing_place(checker, index);
    const Verdict verdict = reach_get_thing_verdict(checker->reach, index);
    const char *reason = get_reason(checker, cell_at(get_thing(checker, index)->position));
    if (reach_get_win_verdict(checker->reach) != VERDICT_UNREACHABLE) {
        if (is_unreachable(checker, verdict, place)) {
            problems_warning(checker->problems, "unreachable-exit", place,
                             "this exit cannot be reached %s", reason);
        }
    } else if (verdict == VERDICT_UNREACHABLE) {
        problems_error(checker->problems, "unreachable-exit", place,
                       "the exit cannot be reached %s", reason);
    } else {
        report_sealed_exit(checker, place, verdict);
    }
}

/* ---- The rest ---- */

static void check_pickup(ReachChecker *checker, int32_t index) {
    const MapThing *thing = get_thing(checker, index);
    const Place place = get_thing_place(checker, index);
    if (is_unreachable(checker, reach_get_thing_verdict(checker->reach, index), place)) {
        const Cell cell = cell_at(thing->position);
        const KeyColour key = thing_key(thing->kind);
        const bool is_behind_own_door =
            key != KEY_NONE && key == reach_get_missing_key(checker->reach, cell);
        problems_warning(checker->problems, "unreachable-pickup", place,
                         "this %s cannot be reached %s", thing_info[thing->kind].name,
                         is_behind_own_door ? "except through a door that it opens"
                                            : get_reason(checker, cell));
    }
}

static void check_things(ReachChecker *checker) {
    for (int32_t i = 0; i < (int32_t)checker->map->things->len; i++) {
        const ThingClass class = thing_info[get_thing(checker, i)->kind].class;
        if (class == CLASS_EXIT && !is_buried(checker, i)) {
            check_exit(checker, i);
        } else if ((class == CLASS_KEY || class == CLASS_PICKUP) && !is_buried(checker, i)) {
            check_pickup(checker, i);
        }
    }
}

static void check_movers(ReachChecker *checker) {
    for (guint i = 0; i < checker->map->movers->len; i++) {
        const MapMover *mover = &g_array_index(checker->map->movers, MapMover, i);
        const Place place = map_places_cell(checker->places, mover->cell);
        if (reach_get_key_verdict(checker->reach, mover->lock) == VERDICT_UNREACHABLE) {
            problems_warning(checker->problems, "missing-key", place,
                             "no %s key can be collected to open this door",
                             key_names[mover->lock]);
        }
        if (mover->kind == MOVER_PUSHWALL &&
            is_unreachable(checker, reach_get_pushwall_verdict(checker->reach, mover->cell),
                           place)) {
            problems_warning(checker->problems, "stuck-pushwall", place,
                             "this secret cannot be pushed: it needs floor to stand on and floor "
                             "behind it");
        }
    }
}

static void check_spawns(ReachChecker *checker) {
    for (guint i = 0; i < checker->map->spawns->len; i++) {
        const Cell cell = g_array_index(checker->map->spawns, Cell, i);
        const Place place = map_places_cell(checker->places, cell);
        if (grid_shape(&checker->grid, cell) == SHAPE_EMPTY &&
            is_unreachable(checker, reach_get_cell_verdict(checker->reach, cell), place)) {
            problems_warning(checker->problems, "unreachable-spawn", place,
                             "enemies that enter here cannot be reached %s",
                             get_reason(checker, cell));
        }
    }
}

/* Reports the connected cells around `first` that are cut off, and marks them in `is_visited`.
 * Those behind a pane are scenery. */
static void check_pocket(const ReachChecker *checker, Cell first, bool *is_visited) {
    const Grid *grid = &checker->grid;
    g_autoptr(GArray) level = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_array_append_val(level, first);
    is_visited[grid_index(grid, first)] = true;
    int32_t floor_count = 0;
    bool is_behind_pane = false;
    /* Breadth first, holding only two levels. */
    for (guint level_size; (level_size = level->len) > 0;
         g_array_remove_range(level, 0, level_size)) {
        for (guint i = 0; i < level_size; i++) {
            const Cell cell = g_array_index(level, Cell, i);
            floor_count += grid_shape(grid, cell) == SHAPE_EMPTY;
            for (Face face = 0; face < FACE_COUNT; face++) {
                const Cell neighbour = cell_beside(cell, face);
                is_behind_pane |= shape_is_pane(grid_shape(grid, neighbour));
                if (grid_contains(grid, neighbour) && !is_visited[grid_index(grid, neighbour)] &&
                    reach_is_cut_off(checker->reach, neighbour)) {
                    is_visited[grid_index(grid, neighbour)] = true;
                    g_array_append_val(level, neighbour);
                }
            }
        }
    }
    if (!is_behind_pane) {
        problems_warning(checker->problems, "unreachable-floor",
                         map_places_cell(checker->places, first),
                         "%d %s of floor cannot be reached %s", floor_count,
                         floor_count == 1 ? "cell" : "cells", get_reason(checker, first));
    }
}

static void check_floor(ReachChecker *checker) {
    const Grid grid = checker->grid;
    g_autofree bool *is_visited = g_new0(bool, map_cell_count(checker->map));
    for (Cell cell = {0, 0}; cell.y < grid.height; cell.y++) {
        for (cell.x = 0; cell.x < grid.width; cell.x++) {
            if (grid.shapes[grid_index(&grid, cell)] != SHAPE_EMPTY ||
                is_visited[grid_index(&grid, cell)]) {
                continue;
            }
            const Verdict verdict = reach_get_cell_verdict(checker->reach, cell);
            if (verdict != VERDICT_REACHABLE &&
                is_unreachable(checker, verdict, map_places_cell(checker->places, cell)) &&
                reach_is_cut_off(checker->reach, cell)) {
                check_pocket(checker, cell, is_visited);
            }
        }
    }
}

void check_reach(const Map *map, const MapPlaces *places, const Reach *reach, Problems *problems) {
    Cell complex_cell;
    if (reach_get_complex_cell(reach, &complex_cell)) {
        problems_error(
            problems, "undecided", map_places_cell(places, complex_cell),
            "overlapping props cut this cell into more than %d parts, so nothing was searched; remove some of them",
            MAX_CELL_RECTANGLES);
        return;
    }
    ReachChecker checker = {
        .map = map, .grid = map_grid(map), .places = places, .reach = reach, .problems = problems};
    check_things(&checker);
    check_movers(&checker);
    check_spawns(&checker);
    check_floor(&checker);
    const int32_t reachable_exit = find_thing(&checker, CLASS_EXIT, VERDICT_REACHABLE);
    const int32_t open_exit =
        reachable_exit >= 0 ? reachable_exit : find_thing(&checker, CLASS_EXIT, VERDICT_UNDECIDED);
    if (reach_get_win_verdict(reach) == VERDICT_UNDECIDED && open_exit >= 0) {
        problems_error(
            problems, "undecided", get_thing_place(&checker, open_exit),
            "the search reached its limit before it could tell whether the level can be won; "
            "use fewer pushwalls that affect the way to this exit");
    } else if (checker.undecided_count > 0) {
        problems_warning(
            problems, "undecided", checker.first_undecided,
            "the search reached its limit before it could tell whether this can be reached "
            "(%" G_GINT64_FORMAT " cells, things and pushwalls in all)",
            checker.undecided_count);
    }
}
