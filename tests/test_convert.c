/* `convert` loses nothing, in either direction. */
#include "formats/image_write.h"
#include "formats/map_write.h"
#include "support/maps.h"
#include "support/program.h"
#include "support/same_map.h"
#include "support/testing.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RANDOM_MAPS = 150, SEED = 4 };

static const char everything[] =
    "name: Tom & Jerry's <\"caf\u00e9\">\n"
    "theme: lab\n"
    "par: 1:30\n"
    "ambient: #807060\n"
    "fog: none\n"
    "sky: embers\n"
    "floor: #203040\n"
    "A = north art.png, east art.png flip h, south #ff0000, west #00ff00\n"
    "C = wall door-red\n"
    "F = door brick, lock blue, axis ew\n"
    "J = pane art.png key #0000ff\n"
    "K = pushwall poster\n"
    "L = floor lava, ceiling sky\n"
    "O = floor art.png crop 1 0 1 2, ceiling door\n"
    "P = sentry, facing 33.3, patrol\n"
    "Q = barrel, sprite art.png\n"
    "T = exit, floor drain\n"
    "  ##A#2C##\n"
    "###.k.LL#\n"
    "#..F#?#.J#\n"
    "#K#.# #R##\n"
    "#.D.###.X#\n"
    "#rG.OPQ!T#\n"
    "##########\n"
    "at 3.3,3.7: start 200.5\n"
    "at 4.1,1.9: medkit\n"
    "at 4.5,1.5: crate\n"
    "at 5.25,1.5: lamp #ff8000 7\n"
    "at 1.5,2.5: hint \"Say \"\"{use}\"\", <then> go & run\"\n"
    "at 2.5,2.5: hint true\n";

static void assert_same_map(const Map *original, const char *path) {
    g_autoptr(Map) copy = test_map_load(path);
    const char *difference = map_difference(original, copy);
    if (difference) {
        fail_msg("%s differs in its %s", path, difference);
    }
}

static void convert(Scratch *scratch, const char *from, const char *to) {
    g_autoptr(Run) run = program_run(scratch, "convert '%s' '%s'", from, to);
    assert_status(run, 0);
    assert_string_equal(run->err, "");
}

static char *read_text(Scratch *scratch, const char *name) {
    char *text = NULL;
    assert_true(g_file_get_contents(scratch_path(scratch, name), &text, NULL, NULL));
    return text;
}

static void go_there_and_back(Scratch *scratch, const Map *original, const char *path) {
    convert(scratch, path, "caf\u00e9, \"two\".TMX");
    assert_same_map(original, scratch_path(scratch, "caf\u00e9, \"two\".TMX"));
    convert(scratch, "caf\u00e9, \"two\".TMX", "back.map");
    assert_same_map(original, scratch_path(scratch, "back.map"));
}

TEST(every_feature_survives_and_own_images_come_along) {
    static const Texel texels[] = {0xFFFF0000, 0xFF0000FF, TEXEL_CLEAR, 0xFF123456};
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_write(scratch, "old/all.map", everything);
    const char *art = scratch_path(scratch, "old/art.png");
    assert_true(image_write_picture(art, (Picture){2, 2, texels}, NULL));
    g_autoptr(Map) original = test_map_load(path);
    go_there_and_back(scratch, original, path);
    assert_int_equal(remove(art), 0);
    assert_same_map(original, scratch_path(scratch, "back.map"));
}

TEST(an_image_that_is_used_whole_is_copied) {
    static const char picture[] = "P3 1 1 255 1 2 3 # with its comment\n";
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "art.ppm", picture);
    convert(scratch, scratch_write(scratch, "a.map", "A = art.ppm\nAEA"), "b.map");
    g_autoptr(Map) map = test_map_load(scratch_path(scratch, "b.map"));
    const char *name = g_array_index(map->images, MapImage, 0).source;
    assert_true(g_str_has_prefix(name, "b-images/art-"));
    g_autofree char *copy = read_text(scratch, name);
    assert_string_equal(copy, picture);
}

TEST(writing_follows_a_link_and_keeps_a_file_private) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *target = scratch_write(scratch, "elsewhere/real.map", "old");
    assert_int_equal(chmod(target, S_IRUSR | S_IWUSR), 0);
    assert_int_equal(symlink(target, scratch_path(scratch, "link.map")), 0);
    scratch_write(scratch, "a.map", "#E#");
    g_autoptr(Run) run = program_run(scratch, "convert a.map link.map");
    assert_status(run, 0);
    g_autofree char *written = read_text(scratch, "elsewhere/real.map");
    assert_contains(written, "#E#");
    struct stat status;
    assert_int_equal(stat(target, &status), 0);
    assert_int_equal(status.st_mode & (S_IRWXG | S_IRWXO), 0);
    assert_int_equal(stat(scratch_path(scratch, "elsewhere/real.map.~1~"), &status), 0);
    assert_int_equal(status.st_mode & (S_IRWXG | S_IRWXO), 0);

    assert_int_equal(mkfifo(scratch_path(scratch, "pipe.map"), S_IRWXU), 0);
    g_autoptr(Run) onto_a_pipe = program_run(scratch, "convert a.map pipe.map");
    assert_status(onto_a_pipe, 1);
    assert_contains(onto_a_pipe->err, "not a regular file");
}

TEST(the_first_level_survives) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Map) original = test_map_load("maps/01-intake.map");
    go_there_and_back(scratch, original, "maps/01-intake.map");
}

TEST(a_large_map_is_compressed) {
    enum { SIDE = 300 };
    g_autoptr(GString) text = g_string_new(NULL);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        g_string_append_printf(text, "%c%s", "#..2."[i * 7 % 11 % 5],
                               i % SIDE == SIDE - 1 ? "\n" : "");
    }
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Map) original = test_map(text->str);
    convert(scratch, scratch_write(scratch, "big.map", text->str), "big.tmx");
    assert_same_map(original, scratch_path(scratch, "big.tmx"));
    g_autofree char *written = read_text(scratch, "big.tmx");
    assert_contains(written, "compression=\"zlib\"");
}

TEST(a_plain_map_comes_back_as_it_was_typed) {
    static const char plain[] = "theme: works\n\n #####\n##N.r#\n#X#2R#\n#.D.t#\n######\n";
    g_autoptr(Scratch) scratch = scratch_new();
    convert(scratch, scratch_write(scratch, "a.map", plain), "b.tmx");
    convert(scratch, "b.tmx", "c.map");
    g_autofree char *written = read_text(scratch, "c.map");
    assert_string_equal(written, plain);
}

/* Tiny, ragged grids are where text could be misread: as words, or with a row or column lost. */
TEST(random_grids_survive_as_text) {
    static const char cells[] = "~~~~#22.DG?RXkL";
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (int32_t round = 0; round < RANDOM_MAPS; round++) {
        g_autoptr(GString) text = g_string_new("~ = outside\nL = wall, floor lava\n");
        const int32_t width = g_rand_int_range(random, 1, 8);
        const int32_t variety = g_rand_int_range(random, 5, (int32_t)sizeof cells);
        for (int32_t i = width * g_rand_int_range(random, 1, 5); i > 0; i--) {
            g_string_append_printf(text, "%c%s", cells[g_rand_int_range(random, 0, variety)],
                                   (i - 1) % width == 0 ? "\n" : "");
        }
        g_autoptr(Map) original = test_map(text->str);
        g_autofree char *name = g_strdup_printf("%d.map", round);
        g_autoptr(OutputBatch) batch = output_batch_new(nullptr);
        assert_true(map_write(original, scratch_path(scratch, name), batch, nullptr));
        assert_true(output_batch_commit(batch, nullptr));
        assert_same_map(original, scratch_path(scratch, name));
    }
}

TEST(more_kinds_of_wall_than_a_keyboard_has_keys_survive) {
    enum { KINDS = 600 };
    g_autoptr(GString) text = g_string_new(NULL);
    for (int32_t i = 0; i < KINDS; i++) {
        g_string_append_printf(text, "%d = #%06x\n", i + 10, i);
    }
    for (int32_t i = 0; i < KINDS; i++) {
        g_string_append_printf(text, "%d%c", i + 10, i % 20 == 19 ? '\n' : ',');
    }
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Map) original = test_map(text->str);
    assert_int_equal(original->skins->len, KINDS);
    go_there_and_back(scratch, original, scratch_write(scratch, "many.map", text->str));
}

TEST(a_failed_conversion_says_why_and_keeps_the_old_file) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "bad.map", "A = absent.png\n#A#\n");
    scratch_write(scratch, "old.tmx", "old");
    g_autoptr(Run) bad_map = program_run(scratch, "convert bad.map old.tmx");
    assert_status(bad_map, 1);
    g_autofree char *kept = read_text(scratch, "old.tmx");
    assert_string_equal(kept, "old");
    g_autoptr(Run) bad_format = program_run(scratch, "convert maps/01-intake.map out.cub");
    assert_status(bad_format, 2);
    g_autoptr(Run) onto_itself = program_run(scratch, "convert old.tmx ./old.tmx");
    assert_status(onto_itself, 2);
    g_autoptr(Run) no_folder = program_run(scratch, "convert maps/01-intake.map absent/out.tmx");
    assert_status(no_folder, 1);
    assert_contains(no_folder->err, "absent/out.tmx: error: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_feature_survives_and_own_images_come_along),
        cmocka_unit_test(an_image_that_is_used_whole_is_copied),
        cmocka_unit_test(writing_follows_a_link_and_keeps_a_file_private),
        cmocka_unit_test(the_first_level_survives),
        cmocka_unit_test(a_large_map_is_compressed),
        cmocka_unit_test(a_plain_map_comes_back_as_it_was_typed),
        cmocka_unit_test(random_grids_survive_as_text),
        cmocka_unit_test(more_kinds_of_wall_than_a_keyboard_has_keys_survive),
        cmocka_unit_test(a_failed_conversion_says_why_and_keeps_the_old_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
