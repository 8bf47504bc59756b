#include "check/check_collision.h"

#include <stdlib.h>

enum {
    LONGEST_MOVE = 5, /* cells along each axis */
    CHARGE = 2 * FIXED_ONE,
    HAIR = FIXED_ONE / 64,
    WALK_MOVES = 16,
    WALK_SPACING = 8, /* cells between the starts of walks in open ground */
};

static bool is_floor(const Grid *grid, int32_t x, int32_t y) {
    return grid_shape(grid, (Cell){x, y}) == SHAPE_EMPTY;
}

static bool stands_clear(const Grid *grid, Point at) {
    const Cell low = point_cell((Point){at.x - PLAYER_HALF_WIDTH, at.y - PLAYER_HALF_WIDTH});
    const Cell high =
        point_cell((Point){at.x + PLAYER_HALF_WIDTH - 1, at.y + PLAYER_HALF_WIDTH - 1});
    return is_floor(grid, low.x, low.y) && is_floor(grid, high.x, low.y) &&
           is_floor(grid, low.x, high.y) && is_floor(grid, high.x, high.y);
}

/* A move never turns back along either axis, so a staircase of floor must join its ends. */
static bool are_joined(const Grid *grid, Cell from, Cell to) {
    const Cell size = {abs(to.x - from.x), abs(to.y - from.y)};
    if ((uint32_t)size.x > LONGEST_MOVE || size.y > LONGEST_MOVE) {
        return false;
    }
    const Cell heading = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    bool joined[LONGEST_MOVE + 1] = {true};
    for (int32_t y = 0; y <= size.y; y++) {
        for (int32_t x = 0; x <= size.x; x++) {
            joined[x] = (joined[x] || (x > 0 && joined[x - 1])) &&
                        is_floor(grid, from.x + x * heading.x, from.y + y * heading.y);
        }
    }
    return joined[(uint32_t)size.x];
}

static void report(const CollisionCheck *check, Point from, Point move, Point end,
                   const char *how) {
    const char *file = check->problems->file;
    g_autofree char *operand = g_strconcat(*file == '-' ? "./" : "", file, NULL);
    g_autofree char *quoted = g_shell_quote(operand);
    problems_error(check->problems, "collision", map_places_cell(check->places, point_cell(from)),
                   "a body ended %s a wall, at %g,%g; repeat it with: "
                   "gridfire walk %s --at %.10g,%.10g --by %.10g,%.10g",
                   how, fixed_cells(end.x), fixed_cells(end.y), quoted, fixed_cells(from.x),
                   fixed_cells(from.y), fixed_cells(move.x), fixed_cells(move.y));
}

/* Moves `at`, unless the move was faulty. */
static void try_move(CollisionCheck *check, Point *at, Point move) {
    const Grid *grid = &check->grid;
    const Body body = {.at = *at, .half_width = PLAYER_HALF_WIDTH};
    const Point end = check->move(&(Surroundings){.grid = grid}, body, move).at;
    check->moves++;
    if (!stands_clear(grid, end)) {
        report(check, *at, move, end, "in");
    } else if (!are_joined(grid, point_cell(*at), point_cell(end))) {
        report(check, *at, move, end, "beyond");
    } else {
        *at = end;
    }
}

/* Dead on, and a hair to either side. */
static void charge(CollisionCheck *check, Cell cell, Cell toward) {
    for (Fixed skew = -HAIR; skew <= HAIR; skew += HAIR) {
        Point at = cell_centre(cell);
        try_move(check, &at, (Point){toward.x * (CHARGE + skew), toward.y * (CHARGE - skew)});
    }
}

/* Of the four cells round a grid point, none or a side-by-side pair being solid makes no corner. */
static void charge_corners(CollisionCheck *check, Cell cell) {
    const Grid *grid = &check->grid;
    for (int32_t dy = -1; dy <= 1; dy += 2) {
        for (int32_t dx = -1; dx <= 1; dx += 2) {
            const bool across = is_floor(grid, cell.x + dx, cell.y);
            const bool down = is_floor(grid, cell.x, cell.y + dy);
            if (is_floor(grid, cell.x + dx, cell.y + dy) != (across && down) ||
                (!across && !down)) {
                charge(check, cell, (Cell){dx, dy});
            }
        }
    }
}

static void walk(CollisionCheck *check, Cell cell) {
    Point at = cell_centre(cell);
    for (int32_t i = 0; i < WALK_MOVES; i++) {
        /* From a shuffle to a leap. */
        const Fixed most = LONGEST_MOVE * FIXED_ONE >> g_rand_int_range(check->random, 0, 6);
        const Fixed x = g_rand_int_range(check->random, -most, most + 1);
        try_move(check, &at, (Point){x, g_rand_int_range(check->random, -most, most + 1)});
    }
}

void check_collision_row(CollisionCheck *check, int32_t y) {
    const Grid *grid = &check->grid;
    for (int32_t x = 0; x < grid->width; x++) {
        if (!is_floor(grid, x, y) ||
            reach_get_cell_verdict(check->reach, (Cell){x, y}) != VERDICT_REACHABLE) {
            continue;
        }
        charge_corners(check, (Cell){x, y});
        /* Every region has a cell with no floor to its north or west. */
        if ((!is_floor(grid, x - 1, y) && !is_floor(grid, x, y - 1)) ||
            (x % WALK_SPACING == 0 && y % WALK_SPACING == 0)) {
            walk(check, (Cell){x, y});
        }
    }
}
