/* gridfire walk: the player's body, moved through the game's own collision. */
#include "cli/command.h"
#include "cli/load.h"
#include "world/collision.h"

#include <stdio.h>

static const Option option_by = {.name = "by",
                                 .type = OPTION_POINT,
                                 .placeholder = "DX,DY",
                                 .help = "try to move this far east and south; repeat for more",
                                 .min = -(double)FIXED_LIMIT / FIXED_ONE,
                                 .max = (double)FIXED_LIMIT / FIXED_ONE};

static const Option option_open_doors = {.name = "open-doors",
                                         .help = "open every door first, locked ones too"};

static int16_t *open_slides(const Map *map) {
    const size_t cells = map_cell_count(map);
    int16_t *slides = g_new0(int16_t, cells);
    for (size_t i = 0; i < cells; i++) {
        if (shape_is_door(map->shapes[i])) {
            slides[i] = SLIDE_FULL;
        }
    }
    return slides;
}

static json_t *json_point(Point point) {
    return json_pack("[f, f]", fixed_cells(point.x), fixed_cells(point.y));
}

/* Makes the move of one --by. */
static MoveResult take_move(const Grid *grid, Body *body, Vec2 by) {
    const MoveResult result = collision_move(&(Surroundings){.grid = grid}, *body, point_of(by));
    body->at = result.at;
    return result;
}

static void walk_as_text(const Arguments *arguments, const Grid *grid, Body body) {
    static const char *const notes[2][2] = {{"", "  blocked in y"},
                                            {"  blocked in x", "  blocked in x and y"}};
    printf("%22s  at %9.4f %9.4f\n", "", fixed_cells(body.at.x), fixed_cells(body.at.y));
    for (int32_t i = 0; i < arguments_count(arguments, &option_by); i++) {
        const Vec2 by = arguments_nth_point(arguments, &option_by, i);
        const MoveResult result = take_move(grid, &body, by);
        printf("by %9.4f %9.4f  to %9.4f %9.4f%s\n", by.x, by.y, fixed_cells(result.at.x),
               fixed_cells(result.at.y), notes[result.blocked[AXIS_X]][result.blocked[AXIS_Y]]);
    }
}

static void walk_as_json(const Arguments *arguments, const Grid *grid, Body body) {
    json_t *origin = json_point(body.at);
    json_t *path = json_array();
    json_t *blocked = json_array();
    for (int32_t i = 0; i < arguments_count(arguments, &option_by); i++) {
        const MoveResult result =
            take_move(grid, &body, arguments_nth_point(arguments, &option_by, i));
        json_array_append_new(path, json_point(result.at));
        json_array_append_new(blocked,
                              json_pack("[b, b]", result.blocked[AXIS_X], result.blocked[AXIS_Y]));
    }
    report_json(json_pack("{s:o, s:o, s:o}", "origin", origin, "path", path, "blocked", blocked));
}

static Status run_walk(const Arguments *arguments) {
    const char *path = arguments_operand(arguments, 0);
    g_autoptr(Map) map = load_map(arguments, path);
    if (!map) {
        return STATUS_FAILED;
    }
    g_autofree int16_t *slides =
        arguments_given(arguments, &option_open_doors) ? open_slides(map) : NULL;
    Grid grid = map_grid(map);
    grid.slides = slides;
    const Body body = {.at = point_of(map->start), .half_width = PLAYER_HALF_WIDTH};
    if (collision_overlaps(&grid, body)) {
        return report_failure(path,
                              "the player does not fit at %.10g,%.10g: its body reaches %g each "
                              "way, into a wall, a pane or a shut door",
                              map->start.x, map->start.y, fixed_cells(PLAYER_HALF_WIDTH));
    }
    if (arguments_given(arguments, &option_json)) {
        walk_as_json(arguments, &grid, body);
    } else {
        walk_as_text(arguments, &grid, body);
    }
    return STATUS_OK;
}

const Subcommand subcommand_walk = {
    .name = "walk",
    .usage = "MAP --by DX,DY [--by DX,DY ...] [OPTION...]",
    .summary = "move the player in a map, and say where it stops",
    .details =
        "Moves the player's body, a square half a cell wide, with the game's own collision,\n"
        "and prints its place after each move. Only the grid blocks it; things do not.\n\n"
        "Example: gridfire walk level.map --by 3,0 --by 0,-2.5\n",
    .min_operands = 1,
    .max_operands = 1,
    .options = {&option_at, &option_by, &option_open_doors, &option_json},
    .required = &option_by,
    .run = run_walk};
