#include "support/maps.h"
#include "support/testing.h"

#include "check/collision_cases.h"
#include "world/collision.h"

#include <glob.h>

/* ---- The files in tests/collision ---- */

static void play_file(void **state) {
    g_autoptr(MapFile) file = map_file_load(*state, &(MapOptions){.start_optional = true});
    assert_non_null(file->map);
    const int64_t move_count = collision_cases_run(file->map, file->source, file->problems);
    g_autofree char *errors = problems_text(file->problems, SEVERITY_ERROR);
    assert_string_equal(errors, "");
    assert_true(move_count > 0);
}

/* ---- Properties ---- */

enum { SIDE = 12, CELLS = SIDE * SIDE };

static Point move_player(const Grid *grid, Point from, Point move) {
    const Body body = {.at = from, .half_width = PLAYER_HALF_WIDTH};
    return collision_move(&(Surroundings){.grid = grid}, body, move).at;
}

/* Marks the floor that is joined side by side to a cell. */
static void fill(const Grid *grid, Cell cell, bool *joined) {
    if (grid_shape(grid, cell) == SHAPE_EMPTY && !joined[grid_index(grid, cell)]) {
        joined[grid_index(grid, cell)] = true;
        for (Face face = 0; face < FACE_COUNT; face++) {
            fill(grid, cell_beside(cell, face), joined);
        }
    }
}

static void assert_on_joined_floor(const Grid *grid, Point at, Fixed half, const bool *joined) {
    const Vec2 centre = point_vec(at);
    const double reach = fixed_cells(half) - 1e-9;
    for (int32_t corner = 0; corner < 4; corner++) {
        const Cell cell = cell_at((Vec2){centre.x + (corner & 1 ? reach : -reach),
                                         centre.y + (corner & 2 ? reach : -reach)});
        assert_true(grid_contains(grid, cell) && joined[grid_index(grid, cell)]);
    }
}

TEST(random_moves_never_end_in_or_beyond_a_wall) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int32_t round = 0; round < 300; round++) {
        uint8_t shapes[CELLS];
        for (int32_t i = 0; i < CELLS; i++) {
            shapes[i] = g_rand_double(random) < 0.38 ? SHAPE_WALL : SHAPE_EMPTY;
        }
        const Grid grid = {SIDE, SIDE, shapes, NULL};
        const Cell start = {SIDE / 2, SIDE / 2};
        shapes[grid_index(&grid, start)] = SHAPE_EMPTY;
        bool joined[CELLS] = {0};
        fill(&grid, start, joined);
        Body body = {cell_centre(start), g_rand_int_range(random, FIXED(0.02), FIXED_HALF + 1),
                     .is_shot = round % 4 == 0};
        for (int32_t i = 0; i < 200; i++) {
            const Fixed most = i % 2 ? FIXED(0.3) : FIXED(20);
            const Fixed x = g_rand_int_range(random, -most, most);
            const Fixed y = i % 5 ? g_rand_int_range(random, -most, most) : x;
            body.at = collision_move(&(Surroundings){.grid = &grid}, body, (Point){x, y}).at;
            assert_on_joined_floor(&grid, body.at, body.half_width, joined);
            assert_false(collision_overlaps(&grid, body));
        }
    }
}

TEST(a_free_move_arrives_exactly) {
    const uint8_t shapes[CELLS] = {0};
    const Grid grid = {SIDE, SIDE, shapes, NULL};
    const Point from = {FIXED(6), FIXED(6)};
    for (int32_t angle = 0; angle < ANGLE_TURN; angle += 97) {
        const Point move = point_along((Angle)angle, angle * 5);
        assert_true(
            point_is_zero(point_sub(move_player(&grid, from, move), point_add(from, move))));
    }
}

TEST(the_longest_move_stops_at_the_edge) {
    g_autoptr(Map) map = test_map("..\n..");
    const Grid grid = map_grid(map);
    const Point end =
        move_player(&grid, cell_centre((Cell){0, 0}), point_of((Vec2){1e300, -1e300}));
    assert_int_equal(end.x, FIXED(1.75));
    assert_int_equal(end.y, FIXED(0.25));
}

TEST(a_body_in_a_wall_may_leave_but_not_go_deeper) {
    g_autoptr(Map) map = test_map(".#.");
    const Grid grid = map_grid(map);
    const Body body = {{FIXED(0.9), FIXED(0.5)}, PLAYER_HALF_WIDTH, false};
    assert_true(collision_overlaps(&grid, body));
    assert_int_equal(move_player(&grid, body.at, (Point){FIXED(2), 0}).x, body.at.x);
    assert_int_equal(move_player(&grid, body.at, (Point){FIXED(-2), 0}).x, FIXED(0.25));
}

static double shot_ends_at(const Grid *grid, double y) {
    const Body shot = {point_of((Vec2){1.5, y}), FIXED(0.0625), true};
    return fixed_cells(
        collision_move(&(Surroundings){.grid = grid}, shot, (Point){FIXED(9), 0}).at.x);
}

TEST(shots_pass_panes_and_meet_only_the_panel_of_a_door) {
    g_autoptr(Map) map = test_map("#######\n#.G.D.#\n#######");
    int16_t slides[7 * 3] = {0};
    Grid grid = map_grid(map);
    grid.slides = slides;
    assert_near(shot_ends_at(&grid, 1.25), 4.5 - 0.0625, 0);
    slides[grid_index(&grid, (Cell){4, 1})] = SLIDE_FULL / 2;
    assert_near(shot_ends_at(&grid, 1.25), 6 - 0.0625, 0);
    assert_near(shot_ends_at(&grid, 1.75), 4.5 - 0.0625, 0);
}

TEST(a_moving_pushwall_is_solid_where_it_stands) {
    const uint8_t shapes[] = {SHAPE_EMPTY, SHAPE_BLOCK_X, SHAPE_BLOCK_X, SHAPE_EMPTY};
    const int16_t slides[] = {0, SLIDE_FULL / 4, -SLIDE_FULL * 3 / 4, 0};
    const Grid grid = {4, 1, shapes, slides};
    assert_int_equal(move_player(&grid, cell_centre((Cell){0, 0}), (Point){FIXED(3), 0}).x,
                     FIXED(1));
    assert_int_equal(move_player(&grid, cell_centre((Cell){3, 0}), (Point){FIXED(-3), 0}).x,
                     FIXED(2.5));
}

static Fixed clip_to_box(void *box, const Body *body, Axis axis, Fixed step) {
    return collision_clip(body, axis, step, *(const Box *)box);
}

TEST(the_log_shows_x_then_y_and_what_was_met) {
    g_autoptr(Map) map = test_map("###\n#.#\n#.#\n###");
    const Grid grid = map_grid(map);
    Box other = box_around((Point){FIXED(1.5), FIXED(2.25)}, FIXED(0.375));
    CollisionLog log;
    const Body body = {{FIXED(1.625), FIXED(1.5)}, PLAYER_HALF_WIDTH, false};
    const MoveResult result = collision_move(&(Surroundings){&grid, clip_to_box, &other, &log},
                                             body, (Point){FIXED(0.25), FIXED(0.25)});
    assert_true(result.blocked[AXIS_X] && result.blocked[AXIS_Y]);
    assert_int_equal(log.step_count, 2);
    assert_true(log.steps[0].axis == AXIS_X && log.steps[0].moved == FIXED(0.125));
    assert_true(log.steps[1].axis == AXIS_Y && log.steps[1].moved == FIXED(0.125));
    assert_true(!log.steps[0].met_body && log.steps[1].met_body);
    assert_int_equal(log.test_count, 3);
    assert_true(cells_equal(log.tests[1].cell, (Cell){2, 1}) && log.tests[1].blocked);
    assert_true(!log.tests[0].blocked && !log.tests[2].blocked && log.tests[2].step == 1);
}

TEST(whole_number_trigonometry_agrees_with_libm) {
    for (int32_t angle = 0; angle < ANGLE_TURN; angle++) {
        const Vec2 exact = direction_of(angle_degrees(angle));
        const Vec2 found = point_vec(point_along((Angle)angle, FIXED_ONE));
        assert_near(found.x, exact.x, angle % ANGLE_QUARTER ? 2e-5 : 0);
        assert_near(found.y, exact.y, angle % ANGLE_QUARTER ? 2e-5 : 0);
        const Angle back = point_angle(point_of((Vec2){exact.x * 100, exact.y * 100}));
        assert_near(angle_degrees(angle_between((Angle)angle, back)), 0, 0.01);
    }
    assert_int_equal(angle_of(-90), 3 * ANGLE_QUARTER);
    assert_int_equal(fixed_floor(-1), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_moves_never_end_in_or_beyond_a_wall),
        cmocka_unit_test(a_free_move_arrives_exactly),
        cmocka_unit_test(the_longest_move_stops_at_the_edge),
        cmocka_unit_test(a_body_in_a_wall_may_leave_but_not_go_deeper),
        cmocka_unit_test(shots_pass_panes_and_meet_only_the_panel_of_a_door),
        cmocka_unit_test(a_moving_pushwall_is_solid_where_it_stands),
        cmocka_unit_test(the_log_shows_x_then_y_and_what_was_met),
        cmocka_unit_test(whole_number_trigonometry_agrees_with_libm),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    glob_t files;
    if (glob("tests/collision/*.map", 0, NULL, &files) != 0) {
        return 1;
    }
    g_autofree struct CMUnitTest *scripts = g_new0(struct CMUnitTest, files.gl_pathc);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        char *path = files.gl_pathv[i];
        scripts[i] =
            (struct CMUnitTest){.name = path, .test_func = play_file, .initial_state = path};
    }
    failures += _cmocka_run_group_tests("tests/collision", scripts, files.gl_pathc, NULL, NULL);
    globfree(&files);
    return failures;
}
