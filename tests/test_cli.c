/* The command line's contract: statuses, the form of errors, and the options that commands share.
 */
#include "cli/cli.h"
#include "formats/image.h"
#include "formats/image_write.h"
#include "support/program.h"
#include "support/testing.h"

#include <string.h>

static const char room[] = "#####\n#E..#\n#.#.#\n#####\n";

static Scratch *scratch_with_room(void) {
    Scratch *scratch = scratch_new();
    scratch_write(scratch, "room.map", room);
    return scratch;
}

TEST(help_and_version_go_to_standard_output) {
    static const struct {
        const char *arguments, *says;
    } cases[] = {{"--help", "  trace "},
                 {"help", "--fullscreen"},
                 {"trace --help", "Usage: gridfire trace MAP"},
                 {"help walk", "--by DX,DY"},
                 {"walk -h", "--open-doors"},
                 {"--version", "gridfire " GRIDFIRE_VERSION "\n"},
                 {"trace --version", "gridfire " GRIDFIRE_VERSION "\n"}};
    g_autoptr(Scratch) scratch = scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = program_run(scratch, "%s", cases[i].arguments);
        assert_status(run, STATUS_OK);
        assert_contains(run->out, cases[i].says);
        assert_string_equal(run->err, "");
    }
}

TEST(mistakes_get_their_status_and_name_their_cause) {
    static const struct {
        const char *arguments;
        int status;
        const char *says;
    } cases[] = {
        {"trce room.map", STATUS_USAGE, "'trce' is neither a command nor a file"},
        {"--rays 9 trace room.map", STATUS_USAGE, "must come before"},
        {"trace", STATUS_USAGE, "trace MAP"},
        {"trace room.map other.map", STATUS_USAGE, "'other.map'"},
        {"trace room.map --colour", STATUS_USAGE, "unknown option --colour"},
        {"trace room.map --angle", STATUS_USAGE, "missing argument for --angle"},
        {"trace room.map --angle nan", STATUS_USAGE, "not 'nan'"},
        {"trace room.map --angle 1e999", STATUS_USAGE, "not '1e999'"},
        {"trace room.map --fov 180", STATUS_USAGE, "from 1 to 179"},
        {"trace room.map --rays 0", STATUS_USAGE, "from 1 to 7680, or native"},
        {"trace room.map --rays 1.5", STATUS_USAGE, "whole number"},
        {"trace room.map --size 7681x100", STATUS_USAGE, "7680x4320"},
        {"trace room.map --size 640", STATUS_USAGE, "not '640'"},
        {"trace room.map --at 1.5", STATUS_USAGE, "two numbers"},
        {"trace room.map --at 1,5,1,5", STATUS_USAGE, "two numbers"},
        {"trace room.map --ray 120", STATUS_USAGE, "from 0 to 119"},
        {"walk room.map", STATUS_USAGE, "needs --by"},
        {"walk room.map --by inf,0", STATUS_USAGE, "not 'inf,0'"},
        {"trace absent.map", STATUS_FAILED, "absent.map: error: "},
        {"trace bad.map", STATUS_FAILED, "bad.map:2:3: error: "},
        {"trace room.map --at 2.5,2.5", STATUS_FAILED, "inside a wall"},
        {"trace room.map --at -0.5,1.5", STATUS_FAILED, "outside the map"},
        {"walk room.map --at 1.1,1.5 --by 1,0", STATUS_FAILED, "does not fit"},
        {"trace room.map >/dev/full", STATUS_FAILED, "cannot write to standard output"},
    };
    g_autoptr(Scratch) scratch = scratch_with_room();
    scratch_write(scratch, "bad.map", "####\n#E\u00a7#\n####\n");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = program_run(scratch, "%s", cases[i].arguments);
        assert_status(run, cases[i].status);
        assert_contains(run->err, cases[i].says);
        assert_string_equal(run->out, "");
    }
}

TEST(any_file_name_works) {
    static const char *const names[] = {"caf\u00e9 map.MAP", "latin-\xe9.map", "-dash.map"};
    g_autoptr(Scratch) scratch = scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        scratch_write(scratch, names[i], room);
        g_autoptr(Run) run = program_run(scratch, "trace --json --angle -90 -- '%s'", names[i]);
        assert_status(run, STATUS_OK);
        assert_near(run_number(run, "angle"), -90, 0);
    }
    json_t *text = report_json_text(names[1]);
    assert_string_equal(json_string_value(text), "latin-\ufffd.map");
    json_decref(text);
}

static Launch launch_for(const char *line) {
    g_auto(GStrv) argv = g_strsplit(line, " ", -1);
    Launch launch = {0};
    Status status = STATUS_FAILED;
    assert_true(cli_run(argv, &launch, &status));
    assert_int_equal(status, STATUS_OK);
    return launch;
}

TEST(the_window_form_says_what_was_given) {
    const Launch plain = launch_for("gridfire");
    assert_null(plain.map);
    assert_false(plain.has_at || plain.has_angle || plain.has_rays || plain.has_seed);
    assert_int_equal(plain.width, 0);

    const Launch full = launch_for("gridfire a.map --at 2.5,3 --angle=-45 --rays native --size "
                                   "800x600 --seed 4294967295 --record r.replay --debug --mute");
    assert_string_equal(full.map, "a.map");
    assert_string_equal(full.record, "r.replay");
    assert_true(full.has_at && full.has_angle && full.has_rays && full.has_seed);
    assert_true(full.at.x == 2.5 && full.at.y == 3 && full.angle == -45 && full.rays == 0);
    assert_true(full.width == 800 && full.height == 600 && full.seed == UINT32_MAX);
    assert_true(full.debug && full.mute && !full.fullscreen);
}

TEST(pictures_are_written_whole_or_not_at_all) {
    static const char *const names[] = {"out.png", "out.PPM"};
    static const Pixel pixels[] = {0x102030, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF, 0x000000};
    g_autoptr(Scratch) scratch = scratch_new();
    Canvas canvas = {0};
    canvas_resize(&canvas, 3, 2);
    memcpy(canvas_row(&canvas, 0), pixels, sizeof pixels / 2);
    memcpy(canvas_row(&canvas, 1), pixels + 3, sizeof pixels / 2);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        assert_true(image_write_canvas(scratch_path(scratch, names[i]), &canvas, NULL));
        g_autoptr(GdkPixbuf) pixbuf = image_load(scratch_path(scratch, names[i]), NULL);
        g_autofree Texel *texels = image_texels(pixbuf, NULL);
        for (size_t at = 0; at < G_N_ELEMENTS(pixels); at++) {
            assert_int_equal(texels[at], TEXEL_OPAQUE | pixels[at]);
        }
    }
    g_autoptr(GError) error = NULL;
    assert_false(image_write_canvas(scratch_path(scratch, "absent/out.png"), &canvas, &error));
    assert_string_equal(error->message, "cannot write the file: No such file or directory");
    canvas_release(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_go_to_standard_output),
        cmocka_unit_test(mistakes_get_their_status_and_name_their_cause),
        cmocka_unit_test(any_file_name_works),
        cmocka_unit_test(the_window_form_says_what_was_given),
        cmocka_unit_test(pictures_are_written_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
