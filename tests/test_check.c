#include "support/maps.h"
#include "support/program.h"
#include "support/testing.h"

#include "formats/image.h"

#include "check/check.h"
#include "check/check_collision.h"

#include <string.h>

/* `limits` may be nullptr, for the default ones. */
static MapFile *check_with_limits(const char *text, const ReachLimits *limits) {
    MapFile *file = map_file_parse("it's.map", text, strlen(text), NULL);
    g_autoptr(Reach) reach =
        reach_new(file->draft, limits ? *limits : reach_get_default_limits(file->draft));
    check_map(file->draft, &file->places, reach, file->problems);
    problems_sort(file->problems);
    return file;
}

static MapFile *check(const char *text) {
    return check_with_limits(text, nullptr);
}

TEST(each_problem_is_found_where_it_is) {
    static const struct {
        const char *text, *problems;
    } cases[] = {
        {"###\n#E#\n###", ""},
        {" #\n#E#\n #", ""},
        {"####\n#E..\n####", "open-wall@2:4"},
        {"#####\n#E..#\n## ##\n#####", "open-wall@2:3"},
        {"####\n#E.D\n####", "open-wall@2:4"},
        {"####\n#E.G\n####", ""},
        {"1,1,1\n1,E,1\n1,0,1\n", "open-wall@3:3"},
        {"###\n#.#\n###", "no-start@1:1"},
        {"#####\n#E#X#\n#####", "unreachable-exit@2:4 unreachable-floor@2:4"},
        {"####\n#E##\n##X#\n####", "unreachable-exit@3:3 unreachable-floor@3:3"},
        {"#####\n#EGX#\n#####", "unreachable-exit@2:4"},
        {"######\n#E#.H#\n######", "unreachable-floor@2:4 unreachable-pickup@2:5"},
        {"###########\n#XYbRErBy.#\n###########", ""},
        {"######\n#ERrX#\n######",
         "missing-key@2:3 unreachable-pickup@2:4 unreachable-floor@2:4 unreachable-exit@2:5"},
        {"#####\n#E..#\n#.D.#\n#...#\n#####", "door-without-frame@3:3"},
        {"####\n#E.#\n#DD#\n#..#\n####", ""},
        {"at 0.5,0.5: medkit\n###\n#E#\n###", "thing-in-wall@1:1"},
        {"at 2.7,1.5: loader\n####\n#E.#\n####", "thing-in-wall@1:1"},
        {"###\n#E#\n###\nlayer: things\n.k!", "thing-in-wall@1:3 thing-in-wall@5:2"},
        {"at 1.1,1.5: start\n###\n#.#\n###", "start-in-wall@1:1"},
        {"at 0.5,0.5: lamp #fff\n###\n#E#\n###", "lamp-in-wall@2:1"},
        {"#####\n#EG!#\n#####", "unreachable-spawn@2:4"},
        /* A pushwall slides two cells and stays there. */
        {"#######\n#E?..##\n###X###\n#######", ""},
        {"########\n#E?..X##\n########", "unreachable-exit@2:6 unreachable-floor@2:6"},
        {"#####\n#E?##\n#####", "stuck-pushwall@2:3"},
        /* It crushes props in its track, and leaves behind what it would bury. */
        {"#######\n#E?%.##\n###X###\n#######", ""},
        {"#######\n#XRE?r#\n#######", ""},
        {"######\n#E?.X#\n######", ""},
        /* Props block a passage, but a barrel can be shot. */
        {"#####\n#EIX#\n#####", "unreachable-exit@2:4 unreachable-floor@2:4"},
        {"#####\n#EoX#\n#####", ""},
        {"#####\n#EIX#\n#.I.#\n#####", ""},
        {"#####\n#E%X#\n#.%.#\n#####", "unreachable-exit@2:4 unreachable-floor@2:4"},
        /* A plant blocks 0.28 of the passage, and the player needs 0.5 beside it. */
        {"#####\n#E.X#\n#####\nat 2.5,1.36: plant", ""},
        {"#####\n#E.X#\n#####\nat 2.5,1.37: plant", "unreachable-exit@2:4 unreachable-floor@2:4"},
        /* A pickup is collected from under 0.6 away, which is 0.05 beyond the edge of a desk. */
        {"######\n#XRE.#\n######\nat 4.5,1.5: desk\nat 4.54,1.5: red-key", ""},
        {"#####\n#XE.#\n#####\nat 3.5,1.5: desk\nat 3.56,1.5: medkit", "unreachable-pickup@5:1"},
        /* A pushwall is used from up to 1.6 away, over props. It must not then block the player. */
        {"#######\n#XEI?.#\n#######", ""},
        {"########\n#XEII?.#\n########", "stuck-pushwall@2:6 unreachable-floor@2:7"},
        /* Its side can be used from the recess of a locked door. */
        {"######\n###.##\n###.X#\n###?##\n#E.R.#\n######",
         "unreachable-floor@3:4 unreachable-exit@3:5 missing-key@5:4 unreachable-floor@5:5"},
        /* The direction and the order of pushes count. */
        {"######\n#..###\n#E?.X#\n##.###\n##.###\n######", ""},
        {"#########\n#E?.?..X#\n###.#####\n#########",
         "stuck-pushwall@2:5 unreachable-floor@2:6 unreachable-exit@2:8 unreachable-floor@3:4"},
        /* A player who starts in a prop can leave it only outward. */
        {"#####\n#.EX#\n#####\nat 2.4,1.5: crate", "unreachable-floor@2:2"},
        {"#####\n#.EX#\n#####\nat 2.6,1.5: crate", "unreachable-exit@2:4 unreachable-floor@2:4"},
        /* A boss seals the exit. It can be shot through a pane or past low props, or crushed. */
        /* Its 3,000 health takes 177 bullets of 17; the player has 48, and a box holds 20. */
        {"##############\n#aaaaaaaEXG.M#\n##############", ""},
        {"##############\n#aaaaaa.EXG.M#\n##############", "low-ammunition@2:13"},
        {"#######\n#EX#.M#\n#######", "unreachable-exit@2:3 unreachable-floor@2:5"},
        {"######\n#XE?M#\n######", ""},
        {"######\n#E#.M#\n######", "unreachable-floor@2:4"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MapFile) file = check(cases[i].text);
        assert_problems(file->problems, cases[i].problems);
    }
}

TEST(an_unreachable_exit_names_the_key_that_is_wanting) {
    g_autoptr(MapFile) file = check("########\n#rERYRX#\n########");
    assert_contains(problems_first_error(file->problems)->message, "without the yellow key");
}

/* Each entry lets the player in only as far as where its own pushwall comes to rest. */
static char *make_blocked_entries(int32_t entry_count) {
    GString *text = g_string_new("#######\n#E###X#\n");
    for (int32_t i = 0; i < entry_count; i++) {
        g_string_append(text, "#.?...#\n#.###.#\n");
    }
    return g_string_free(g_string_append(text, "#######"), FALSE);
}

TEST(a_search_that_reaches_its_limit_is_undecided) {
    g_autofree char *text = make_blocked_entries(8);
    g_autoptr(MapFile) decided = check(text);
    assert_problems(decided->problems, "unreachable-exit@2:6 unreachable-floor@2:6");
    g_autoptr(MapFile) undecided =
        check_with_limits(text, &(ReachLimits){.win_steps = 20'000, .other_steps = 20'000});
    assert_problems(undecided->problems, "undecided@2:6");
    assert_int_equal(undecided->problems->errors, 1);
}

TEST(undecided_warnings_do_not_fail_a_level_that_can_be_won) {
    g_autoptr(MapFile) file = check_with_limits(
        "########\n#XE?..H#\n########", &(ReachLimits){.win_steps = 20'000, .other_steps = -1});
    assert_problems(file->problems, "undecided@2:7");
    assert_int_equal(file->problems->errors, 0);
}

TEST(a_heap_of_props_that_is_too_complex_is_undecided) {
    g_autoptr(GString) text = g_string_new("######\n#E?..#\n#X...#\n######\n");
    for (int32_t i = 0; i < 40; i++) {
        g_string_append_printf(text, "at 3.%02d,1.%02d: plant\n", 2 * i, i * 37 % 80);
    }
    g_autoptr(MapFile) file = check(text->str);
    assert_int_equal(problems_count(file->problems, "undecided"), 1);
    assert_int_equal(file->problems->errors, 1);
}

/* Trying every order of these pushes would take 2^200 states. */
TEST(pushwalls_that_do_not_affect_the_exit_add_no_states) {
    g_autoptr(GString) text = g_string_new("#########\n#E?..rRX#\n");
    for (int32_t i = 0; i < 200; i++) {
        g_string_append(text, "#.#######\n#.?..####\n#.#H#####\n");
    }
    g_autoptr(MapFile) file = check(g_string_append(text, "#########")->str);
    assert_problems(
        file->problems,
        "unreachable-pickup@2:6 unreachable-floor@2:6 missing-key@2:7 unreachable-exit@2:8");
}

static char *make_firing_range(int32_t distance, const char *legend) {
    g_autofree char *wall = g_strnfill((gsize)distance, '#');
    g_autofree char *floor = g_strnfill((gsize)distance - 2, '.');
    return g_strdup_printf("#####%s\n#XpEG%sM#\n#####%s\n%s", wall, floor, wall, legend);
}

/* From x = 3.75, a bullet must travel `distance` - 0.25 - 0.53 cells. */
TEST(a_boss_must_be_within_the_range_of_a_weapon_that_can_be_collected) {
    static const struct {
        int32_t distance;
        const char *legend;
        int64_t error_count;
    } cases[] = {{48, "p = floor", 0},
                 {49, "p = floor", 1},
                 {49, "p = shotgun", 1},
                 {96, "p = rifle", 0},
                 {97, "p = rifle", 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = make_firing_range(cases[i].distance, cases[i].legend);
        g_autoptr(MapFile) file = check(text);
        assert_int_equal(file->problems->errors, cases[i].error_count);
    }
}

TEST(one_exit_is_enough_and_a_sealed_exit_names_its_boss) {
    g_autoptr(MapFile) decoy = check("######\n#X#EX#\n######");
    assert_problems(decoy->problems, "unreachable-exit@2:2 unreachable-floor@2:2");
    assert_int_equal(decoy->problems->errors, 0);
    g_autoptr(MapFile) sealed = check("#######\n#EXB.M#\n#######");
    assert_string_equal(
        problems_first_error(sealed->problems)->message,
        "the exit stays sealed: the dynamo in cell 5,1 cannot be hit without the blue key, which cannot be collected");
}

TEST(the_collision_option_runs_the_cases_in_a_map) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "true.map",
                  "######\r\n#E.D.#\r\n######\r\n//> by 9,0 to 2.75,1.5\r\n"
                  "  //>Open 3, 1 BY 1 // fully\r\n//> from 1.25,1.25\r\n//> by 9,9 to 4.75,1.75");
    scratch_write(
        scratch, "false.map",
        "####\n#E.#\n####\n//> by 0,5 to 1.5,2\n//> open 1,1 by 1\n//> by 1 to 2\n//> by 1e9,0 to 1,1\n");
    g_autoptr(Run) passed = program_run(scratch, "check --collision true.map");
    assert_status(passed, 0);
    g_autoptr(Run) failed = program_run(scratch, "check --collision false.map");
    assert_status(failed, 1);
    assert_contains(failed->err,
                    "false.map:4:1: error: the move ended at 1.5,1.75; expected 1.5,2 [collision]");
    assert_contains(failed->err, "false.map:5:1: error: cell 1,1 is not a door [bad-case]");
    assert_contains(failed->err, "false.map:6:1: error: expected 'from X,Y'");
    assert_contains(failed->out, "4 errors");
}

static MapFile *test_moves(const char *text,
                           MoveResult (*move)(const Surroundings *, Body, Point)) {
    MapFile *file = check(text);
    g_autoptr(Reach) reach = reach_new(file->draft, reach_get_default_limits(file->draft));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    CollisionCheck collision = {
        move, map_grid(file->draft), reach, &file->places, file->problems, random, 0};
    for (int32_t y = 0; y < file->draft->height; y++) {
        check_collision_row(&collision, y);
    }
    assert_true(collision.moves > 0);
    return file;
}

/* The classic faults: testing only where the move ends, and only the body's centre. */
static MoveResult move_that_tunnels(const Surroundings *surroundings, Body body, Point move) {
    const Point from = body.at;
    body.at = point_add(from, move);
    return (MoveResult){.at = collision_overlaps(surroundings->grid, body) ? from : body.at};
}

static MoveResult move_as_a_point(const Surroundings *surroundings, Body body, Point move) {
    body.half_width = 1;
    return collision_move(surroundings, body, move);
}

TEST(the_collision_check_passes_the_game_and_catches_faulty_movement) {
    static const char diagonal[] = "######\n#E.#.#\n#.#..#\n##...#\n######";
    g_autoptr(MapFile) sound = test_moves(diagonal, collision_move);
    assert_int_equal(problems_count(sound->problems, "collision"), 0);

    g_autoptr(MapFile) tunnelling = test_moves(diagonal, move_that_tunnels);
    const char *message = problems_first_error(tunnelling->problems)->message;
    assert_contains(message, "ended beyond a wall");
    assert_contains(message, "gridfire walk 'it'\\''s.map' --at 1.5,1.5 --by 1.984375,2.015625");

    g_autoptr(MapFile) thin = test_moves(diagonal, move_as_a_point);
    assert_contains(problems_first_error(thin->problems)->message, "ended in a wall");
}

TEST(the_command_for_a_fault_runs_as_printed) {
    static const char room[] = "####\n#E.#\n####";
    g_autoptr(MapFile) file = test_moves(room, move_as_a_point);
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "it's.map", room);
    const char *command = strstr(problems_first_error(file->problems)->message, "walk '");
    g_autoptr(Run) run = program_run(scratch, "%s --json", command);
    assert_status(run, 0);
    assert_near(run_number(run, "path.0.0"), 1.25, 0);
}

TEST(the_command_reports_every_map) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "open.map", "####\n#E..\n####\n");
    scratch_write(scratch, "warn.map", "#####\n#E#.#\n#####\n");
    g_autoptr(Run) text = program_run(scratch, "check open.map warn.map");
    assert_status(text, 1);
    assert_string_equal(text->out,
                        "open.map: failed, 4x3, 1 error\nwarn.map: ok, 5x3, 1 warning\n");
    assert_true(g_str_has_prefix(
        text->err, "open.map:2:4: error: no wall closes this cell on its east side [open-wall]\n"
                   "    2 | #E..\n      |    ^\nwarn.map:2:4: warning: "));
    g_autoptr(Run) warned = program_run(scratch, "check warn.map");
    assert_status(warned, 0);

    g_autoptr(Run) json = program_run(scratch, "check --json open.map 'no\"\xFF.map' warn.map");
    assert_status(json, 1);
    assert_string_equal(json->err, "");
    assert_true(json_is_false(run_json(json, "0.ok")));
    assert_near(run_number(json, "0.width"), 4, 0);
    assert_string_equal(run_string(json, "0.problems.0.severity"), "error");
    assert_string_equal(run_string(json, "0.problems.0.code"), "open-wall");
    assert_near(run_number(json, "0.problems.0.line"), 2, 0);
    assert_near(run_number(json, "0.problems.0.column"), 4, 0);
    assert_near(run_number(json, "0.problems.0.cell.0"), 3, 0);
    assert_string_equal(run_string(json, "1.problems.0.code"), "unreadable");
    assert_true(json_is_true(run_json(json, "2.ok")));
}

TEST(every_shipped_map_is_clean) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Run) run = program_run(scratch, "check --collision maps/*.map");
    assert_status(run, 0);
    assert_string_equal(run->err, "");
    assert_contains(run->out, "test moves");
}

TEST(the_picture_rings_the_faulty_cell) {
    enum { MARGIN = 24, CELL = 64 };
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "open.map", "####\n#E..\n####\n");
    g_autoptr(Run) run = program_run(scratch, "check open.map -o out.png");
    assert_status(run, 1);
    g_autoptr(GdkPixbuf) picture = image_load(scratch_path(scratch, "out.png"), NULL);
    g_autofree Texel *texels = image_texels(picture, NULL);
    const Texel *row = texels + (MARGIN + CELL + CELL / 2) * gdk_pixbuf_get_width(picture);
    assert_in_range(row[MARGIN + 3 * CELL] >> 16, 0xFFF0, 0xFFFF); /* red */
    assert_in_range(row[MARGIN + 2 * CELL] >> 16, 0xFF00, 0xFF80);
    g_autoptr(Run) two = program_run(scratch, "check open.map open.map -o out.png");
    assert_status(two, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_problem_is_found_where_it_is),
        cmocka_unit_test(an_unreachable_exit_names_the_key_that_is_wanting),
        cmocka_unit_test(a_search_that_reaches_its_limit_is_undecided),
        cmocka_unit_test(undecided_warnings_do_not_fail_a_level_that_can_be_won),
        cmocka_unit_test(a_heap_of_props_that_is_too_complex_is_undecided),
        cmocka_unit_test(pushwalls_that_do_not_affect_the_exit_add_no_states),
        cmocka_unit_test(a_boss_must_be_within_the_range_of_a_weapon_that_can_be_collected),
        cmocka_unit_test(one_exit_is_enough_and_a_sealed_exit_names_its_boss),
        cmocka_unit_test(the_collision_option_runs_the_cases_in_a_map),
        cmocka_unit_test(the_collision_check_passes_the_game_and_catches_faulty_movement),
        cmocka_unit_test(the_command_for_a_fault_runs_as_printed),
        cmocka_unit_test(the_command_reports_every_map),
        cmocka_unit_test(every_shipped_map_is_clean),
        cmocka_unit_test(the_picture_rings_the_faulty_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
