/* `trace` and `walk` through the real program, against what geometry says. */
#include "support/program.h"
#include "support/testing.h"

static const double tolerance = 1e-12;

static const char hall[] = "#########\n"
                           "#...#...#\n"
                           "#E..D...#\n"
                           "#...#...#\n"
                           "#...G...#\n"
                           "#########\n";

static Run *run_in_hall(const char *command, const char *options) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "hall.map", hall);
    Run *run = program_run(scratch, "%s hall.map %s", command, options);
    assert_status(run, 0);
    return run;
}

static void assert_pair(const Run *run, const char *path, double x, double y) {
    assert_near(run_number(run, "%s.0", path), x, tolerance);
    assert_near(run_number(run, "%s.1", path), y, tolerance);
}

TEST(rays_leave_through_the_centres_of_their_columns) {
    g_autoptr(Run) run = run_in_hall("trace", "--at 2.5,1.75 --angle 90 --fov 90 --json");
    assert_pair(run, "origin", 2.5, 1.75);
    assert_int_equal(json_array_size(run_json(run, "rays")), 120);
    for (int32_t i = 0; i < 120; i++) {
        const double sideways = 2 * (i + 0.5) / 120 - 1;
        const double x = 2.5 + 0.75 * sideways;
        assert_int_equal(run_number(run, "rays.%d.index", i), i);
        assert_near(run_number(run, "rays.%d.dir.0", i), sideways, tolerance);
        assert_near(run_number(run, "rays.%d.dir.1", i), -1, tolerance);
        assert_near(run_number(run, "rays.%d.depth", i), 0.75, tolerance);
        assert_near(run_number(run, "rays.%d.distance", i), hypot(0.75, x - 2.5), tolerance);
        assert_near(run_number(run, "rays.%d.height", i), 480 / 0.75, 1e-9);
        assert_near(run_number(run, "rays.%d.u", i), x - floor(x), tolerance);
        assert_int_equal(run_number(run, "rays.%d.cell.0", i), floor(x));
        assert_string_equal(run_string(run, "rays.%d.face", i), "south");
    }
}

TEST(the_last_step_carries_the_depth_of_the_hit) {
    static const double depths[] = {0.5, 1.5, 3};
    g_autoptr(Run) run = run_in_hall("trace", "--rays 3 --ray 1 --json");
    assert_int_equal(json_array_size(run_json(run, "rays")), 1);
    assert_int_equal(json_array_size(run_json(run, "rays.0.steps")), 3);
    for (int32_t step = 0; step < 3; step++) {
        assert_int_equal(run_number(run, "rays.0.steps.%d.cell.0", step), 2 + step);
        assert_near(run_number(run, "rays.0.steps.%d.depth", step), depths[step], 0);
        assert_true(json_is_null(run_json(run, "rays.0.steps.%d.next.1", step)));
    }
    assert_near(run_number(run, "rays.0.steps.2.panel.along"), 0.5, 0);
    assert_string_equal(run_string(run, "rays.0.holds"), "door");
}

TEST(a_hit_in_the_first_cell_or_at_no_depth_is_still_json) {
    g_autoptr(Run) doorway = run_in_hall("trace", "--at 4.25,2.5 --rays 1 --json");
    assert_pair(doorway, "rays.0.steps.0.cell", 4, 2);
    assert_near(run_number(doorway, "rays.0.steps.0.depth"), 0.25, 0);
    g_autoptr(Run) touching = run_in_hall("trace", "--at 1,2.5 --angle 180 --rays 1 --json");
    assert_near(run_number(touching, "rays.0.depth"), 0, 0);
    assert_true(json_is_null(run_json(touching, "rays.0.height")));
}

TEST(a_wide_picture_widens_the_default_view) {
    g_autoptr(Run) classic = run_in_hall("trace", "--json");
    g_autoptr(Run) wide = run_in_hall("trace", "--size 300x100 --rays native --json");
    assert_near(run_number(classic, "fov"), 75, 1e-9);
    assert_near(tan(run_number(wide, "fov") * G_PI / 360), 2 * tan(75 * G_PI / 360), 1e-9);
    assert_int_equal(json_array_size(run_json(wide, "rays")), 300);
}

TEST(the_tables_explain_each_crossing) {
    g_autoptr(Run) ray = run_in_hall("trace", "--at 2.5,4.5 --fov 90 --rays 1 --ray 0");
    assert_contains(ray->out, "    2     1.5000 *      never    east   4,4        pane\n");
    assert_contains(ray->out,
                    "at depth 2.0000, 0.5000 along:\n        the ray hits the pane and goes on");
    assert_contains(ray->out, "west face of cell 8,4 (wall), at 8.0000,4.5000");
    g_autoptr(Run) all = run_in_hall("trace", "--fov 90 --rays 1");
    assert_contains(all->out, "3  4,2        door     west   0.5000     3.0000     160.0\n");
}

TEST(walking_stops_a_quarter_cell_from_walls_and_slides_along_them) {
    g_autoptr(Run) run = run_in_hall("walk", "--by 1,0 --by -500,0 --by 0.5,-9 --by 0,0 --json");
    assert_int_equal(json_array_size(run_json(run, "path")), 4);
    assert_pair(run, "path.0", 2.5, 2.5);
    assert_pair(run, "path.1", 1.25, 2.5);
    assert_pair(run, "path.2", 1.75, 1.25);
    assert_pair(run, "path.3", 1.75, 1.25);
    g_autoptr(Run) text = run_in_hall("walk", "--by 0.5,-9");
    assert_contains(text->out, "to    2.0000    1.2500  blocked in y\n");
}

TEST(doors_are_shut_unless_opened_and_panes_always_block) {
    g_autoptr(Run) shut = run_in_hall("walk", "--by 9,0 --json");
    assert_pair(shut, "path.0", 3.75, 2.5);
    g_autoptr(Run) open = run_in_hall("walk", "--open-doors --by 9,0 --by 0,2 --by -9,0 --json");
    assert_pair(open, "path.0", 7.75, 2.5);
    assert_pair(open, "path.2", 5.25, 4.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_leave_through_the_centres_of_their_columns),
        cmocka_unit_test(the_last_step_carries_the_depth_of_the_hit),
        cmocka_unit_test(a_hit_in_the_first_cell_or_at_no_depth_is_still_json),
        cmocka_unit_test(a_wide_picture_widens_the_default_view),
        cmocka_unit_test(the_tables_explain_each_crossing),
        cmocka_unit_test(walking_stops_a_quarter_cell_from_walls_and_slides_along_them),
        cmocka_unit_test(doors_are_shut_unless_opened_and_panes_always_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
