/* What commands write: numbered backups, the guard against overwriting inputs, and output that is
 * safe for a terminal. */
#include "formats/image_write.h"
#include "formats/output_batch.h"
#include "formats/temporary_file.h"
#include "support/full_disk.h"
#include "support/maps.h"
#include "support/program.h"
#include "support/same_map.h"
#include "support/sampler.h"
#include "support/session.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char textured_map[] = "// A comment.\nA = wall.png\nAAA\nAEA\nAAA\n";

static void write_image(Scratch *scratch, const char *name, Texel colour) {
    assert_true(
        image_write_picture(scratch_path(scratch, name), (Picture){1, 1, &colour}, nullptr));
}

static Scratch *create_textured_level() {
    Scratch *scratch = scratch_new();
    scratch_write(scratch, "level.map", textured_map);
    write_image(scratch, "wall.png", 0xFF102030);
    return scratch;
}

static GBytes *read_bytes(Scratch *scratch, const char *name) {
    char *contents = nullptr;
    gsize size = 0;
    assert_true(g_file_get_contents(scratch_path(scratch, name), &contents, &size, nullptr));
    return g_bytes_new_take(contents, size);
}

static void assert_file_bytes(Scratch *scratch, const char *name, GBytes *expected) {
    g_autoptr(GBytes) actual = read_bytes(scratch, name);
    assert_int_equal(g_bytes_get_size(actual), g_bytes_get_size(expected));
    assert_memory_equal(g_bytes_get_data(actual, nullptr), g_bytes_get_data(expected, nullptr),
                        g_bytes_get_size(expected));
}

static void assert_file_text(Scratch *scratch, const char *name, const char *expected) {
    g_autoptr(GBytes) actual = read_bytes(scratch, name);
    assert_string_equal(g_bytes_get_data(actual, nullptr), expected);
}

static bool file_exists(Scratch *scratch, const char *name) {
    return g_file_test(scratch_path(scratch, name), G_FILE_TEST_EXISTS);
}

static void assert_succeeds(Scratch *scratch, const char *arguments, const char *expected_stderr) {
    g_autoptr(Run) run = program_run(scratch, "%s", arguments);
    assert_status(run, 0);
    assert_string_equal(run->err, expected_stderr);
}

/* The path of the tileset image that level.tmx refers to. */
static char *get_tileset_image_name(Scratch *scratch) {
    g_autoptr(GBytes) xml = read_bytes(scratch, "level.tmx");
    const char *name = strstr(g_bytes_get_data(xml, nullptr), "level-images/tileset-");
    assert_non_null(name);
    return g_strndup(name, strcspn(name, "\""));
}

TEST(convert_backs_up_only_files_that_differ) {
    g_autoptr(Scratch) scratch = create_textured_level();
    assert_succeeds(scratch, "convert level.map level.tmx", "");
    assert_succeeds(scratch, "convert level.map level.tmx", "");
    assert_false(file_exists(scratch, "level.tmx.~1~"));

    assert_succeeds(scratch, "convert level.tmx level.map",
                    "level.map: note: replaced; the previous file is saved as level.map.~1~\n");
    assert_succeeds(scratch, "convert level.tmx level.map", "");
    scratch_write(scratch, "level.map", "");
    assert_succeeds(scratch, "convert level.tmx level.map",
                    "level.map: note: replaced; the previous file is saved as level.map.~2~\n");
    assert_file_text(scratch, "level.map.~1~", textured_map);
    assert_file_text(scratch, "level.map.~2~", "");
}

TEST(convert_backs_up_an_edited_map_and_a_repainted_tileset) {
    g_autoptr(Scratch) scratch = create_textured_level();
    assert_succeeds(scratch, "convert level.map level.tmx", "");
    g_autofree char *image_name = get_tileset_image_name(scratch);
    g_autoptr(GBytes) generated_image = read_bytes(scratch, image_name);
    scratch_write(scratch, image_name, "repainted");
    scratch_write(scratch, "level.tmx", "edited");
    assert_int_equal(symlink("absent", scratch_path(scratch, "level.tmx.~9~")), 0);

    g_autoptr(Run) run = program_run(scratch, "convert level.map level.tmx");
    assert_status(run, 0);
    g_autofree char *image_backup_name = g_strconcat(image_name, ".~1~", nullptr);
    assert_contains(run->err, image_backup_name);
    assert_file_text(scratch, image_backup_name, "repainted");
    assert_file_bytes(scratch, image_name, generated_image);
    assert_file_text(scratch, "level.tmx.~10~", "edited");
    assert_false(file_exists(scratch, "absent"));
}

TEST(convert_renames_an_image_that_would_overwrite_an_input) {
    g_autoptr(Scratch) scratch = create_textured_level();
    assert_succeeds(scratch, "convert level.map level.tmx", "");
    g_autofree char *image_name = get_tileset_image_name(scratch);
    write_image(scratch, image_name, 0xFF405060);
    g_autoptr(GBytes) repainted_image = read_bytes(scratch, image_name);
    assert_int_equal(rename(scratch_path(scratch, "level.tmx"), scratch_path(scratch, "old.tmx")),
                     0);

    assert_succeeds(scratch, "convert old.tmx level.tmx", "");
    assert_file_bytes(scratch, image_name, repainted_image);
    g_autofree char *new_image_name = get_tileset_image_name(scratch);
    assert_contains(new_image_name, "/tileset-2-");
    assert_true(file_exists(scratch, new_image_name));
    g_autoptr(Map) original = test_map_load(scratch_path(scratch, "level.map"));
    g_autoptr(Map) converted = test_map_load(scratch_path(scratch, "level.tmx"));
    assert_null(map_difference(original, converted));
}

TEST(a_failed_backup_replaces_nothing) {
    constexpr size_t max_file_size = 16;
    static const char long_text[] = "longer than the file size limit";
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(GString) text = g_string_new("new");
    g_autoptr(OutputBatch) batch = output_batch_new(nullptr);
    assert_true(output_batch_add_text(batch, scratch_write(scratch, "a", "short"), text, nullptr));
    assert_true(output_batch_add_text(batch, scratch_path(scratch, "b"), text, nullptr));
    assert_true(
        output_batch_add_text(batch, scratch_write(scratch, "c", long_text), text, nullptr));

    g_autoptr(GError) error = nullptr;
    disk_fill_at(max_file_size);
    const bool is_committed = output_batch_commit(batch, &error);
    disk_empty();
    assert_false(is_committed);
    assert_contains(error->message, "its backup cannot be created");
    assert_file_text(scratch, "a", "short");
    assert_file_text(scratch, "c", long_text);
    assert_false(file_exists(scratch, "b"));
    assert_false(file_exists(scratch, "a.~1~"));
    assert_false(file_exists(scratch, "c.~1~"));
}

TEST(recording_backs_up_an_earlier_recording_once_play_begins) {
    g_autoptr(Session) session = session_new();
    Scratch *scratch = session->scratch;
    g_autoptr(GBytes) earlier = sampler_replay(1);
    const char *path = scratch_write_bytes(
        scratch, "run.replay", g_bytes_get_data(earlier, nullptr), g_bytes_get_size(earlier));
    session_launch(session, (Launch){.record = path});
    session_quit(session);
    assert_false(file_exists(scratch, "run.replay.~1~"));

    session_launch(session, (Launch){.map = scratch_write(scratch, "a.map", "###\n#E#\n###\n"),
                                     .record = path});
    session_wait(session, 1);
    session_quit(session);
    assert_file_bytes(scratch, "run.replay.~1~", earlier);
    assert_false(file_exists(scratch, "run.replay.~2~"));
    g_autoptr(Run) run = program_run(scratch, "replay run.replay --json");
    assert_in_range(run_number(run, "ticks"), 50, 60);
}

TEST(a_strict_check_guards_the_textures_that_it_skips) {
    g_autoptr(Scratch) scratch = create_textured_level();
    write_image(scratch, "door.png", 0xFF405060);
    scratch_write(scratch, "level.cub",
                  "NO wall.png\nSO wall.png\nWE wall.png\nEA wall.png\nDO door.png\n"
                  "F 1,2,3\nC 1,2,3\n\n11111\n1ND01\n11111\n");
    g_autoptr(Run) run = program_run(scratch, "check --strict level.cub -o door.png");
    assert_status(run, 1);
    assert_contains(run->err, "uses this file");
}

static const char *const image_commands[] = {"render", "trace", "check"};

static void assert_output_is_refused(Scratch *scratch, const char *map, const char *output) {
    g_autoptr(GBytes) original = read_bytes(scratch, output);
    for (size_t i = 0; i < G_N_ELEMENTS(image_commands); i++) {
        g_autoptr(Run) run = program_run(scratch, "%s %s -o '%s'", image_commands[i], map, output);
        assert_status(run, 1);
        assert_contains(run->err, "uses this file");
        assert_file_bytes(scratch, output, original);
    }
}

TEST(no_path_to_a_texture_is_accepted_as_an_output) {
    static const char *const outputs[] = {"wall.png", "./sub/../wall.png", "symbolic.png",
                                          "hard.png", "sub/parent/wall.png"};
    g_autoptr(Scratch) scratch = create_textured_level();
    scratch_write(scratch, "sub/nested.map", textured_map);
    assert_int_equal(symlink("wall.png", scratch_path(scratch, "symbolic.png")), 0);
    assert_int_equal(symlink("..", scratch_path(scratch, "sub/parent")), 0);
    assert_int_equal(link(scratch_path(scratch, "wall.png"), scratch_path(scratch, "hard.png")), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        assert_output_is_refused(scratch, "level.map", outputs[i]);
    }
    assert_output_is_refused(scratch, "sub/nested.map", "wall.png");

    g_autoptr(Run) shadowing = program_run(scratch, "render sub/nested.map -o sub/wall.png");
    assert_status(shadowing, 1);
    assert_false(file_exists(scratch, "sub/wall.png"));

    scratch_write(scratch, "view.png", "an earlier render");
    assert_succeeds(scratch, "render level.map -o view.png --size 8x8", "");
    assert_false(file_exists(scratch, "view.png.~1~"));
}

TEST(no_file_that_a_tiled_map_refers_to_is_accepted_as_an_output) {
    static const char *const images[] = {"sets/unused.png", "sets/tile.png", "backdrop.png",
                                         "sets/property.png"};
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "sets/unused.tsx",
                  "<tileset><image source='unused.png'/><tile id='0'><properties>"
                  "<property name='wall' type='file' value='property.png'/>"
                  "</properties></tile></tileset>");
    scratch_write(scratch, "sets/collection.tsj",
                  "{\"tiles\":[{\"id\":0, \"image\":\"tile.png\"}]}");
    scratch_write(scratch, "sets/start.tx",
                  "<template><tileset firstgid='1' source='collection.tsj'/>"
                  "<object name='start'/></template>");
    scratch_write(
        scratch, "level.tmx",
        "<map width='1' height='1' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' source='sets/unused.tsx'/>"
        "<imagelayer><image source='backdrop.png'/></imagelayer>"
        "<objectgroup><object template='sets/start.tx' x='4' y='4'/></objectgroup></map>");
    for (size_t i = 0; i < G_N_ELEMENTS(images); i++) {
        write_image(scratch, images[i], 0xFF102030);
        assert_output_is_refused(scratch, "level.tmx", images[i]);
    }
    assert_int_equal(symlink("sets/start.tx", scratch_path(scratch, "link.map")), 0);
    g_autoptr(Run) run = program_run(scratch, "convert level.tmx link.map");
    assert_status(run, 1);
    assert_contains(run->err, "sets/start.tx");
}

TEST(no_file_that_a_cub_names_is_accepted_as_an_output) {
    static const char *const images[] = {"frame2.png", "frame3.png",  "unused door.png",
                                         "sprite.png", "unknown.png", "repeated.png"};
    g_autoptr(Scratch) scratch = create_textured_level();
    scratch_write(scratch, "sub/level.cub",
                  "# preview.png shows this map\r\nNO wall.png frame2.png\tframe3.png\r\n"
                  "SO wall.png # see preview.png\r\nWE wall.png\r\nEA wall.png\r\n"
                  "DO unused door.png\r\nS./sprite.png\r\nXX unknown.png\r\nEA repeated.png\r\n"
                  "F 1,2,3\r\nC 1,2,3\r\n\r\n111\r\n1N1\r\n111\r\n");
    for (size_t i = 0; i < G_N_ELEMENTS(images); i++) {
        write_image(scratch, images[i], 0xFF405060);
        assert_output_is_refused(scratch, "sub/level.cub", images[i]);
    }
    scratch_write(scratch, "preview.png", "an earlier render");
    g_autoptr(Run) run = program_run(scratch, "render sub/level.cub -o preview.png --size 8x8");
    assert_status(run, 0);
}

TEST(a_dangling_link_is_written_through_and_guarded) {
    g_autoptr(Scratch) scratch = create_textured_level();
    scratch_write(scratch, "sub/nested.map", textured_map);
    assert_int_equal(symlink("sub/second.png", scratch_path(scratch, "first.png")), 0);
    assert_int_equal(symlink("view.png", scratch_path(scratch, "sub/second.png")), 0);
    assert_succeeds(scratch, "render level.map -o first.png --size 8x8", "");
    assert_true(file_exists(scratch, "sub/view.png"));
    assert_true(g_file_test(scratch_path(scratch, "first.png"), G_FILE_TEST_IS_SYMLINK));

    assert_int_equal(symlink("sub/wall.png", scratch_path(scratch, "shadowing.png")), 0);
    g_autoptr(Run) run = program_run(scratch, "render sub/nested.map -o shadowing.png");
    assert_status(run, 1);
    assert_false(file_exists(scratch, "sub/wall.png"));
}

TEST(commands_remove_stale_temporary_files_beside_their_outputs) {
    static const char *const stale_names[] = {"out/.gridfire-AB12CD.tmp", ".gridfire-AB12CD.tmp",
                                              "level-images/.gridfire-AB12CD.tmp"};
    g_autoptr(Scratch) scratch = create_textured_level();
    for (size_t i = 0; i < G_N_ELEMENTS(stale_names); i++) {
        scratch_write(scratch, stale_names[i], "incomplete");
    }
    g_autofree char *locked_path = nullptr;
    const int descriptor = temporary_file_create(scratch_path(scratch, "out"), 0600, &locked_path);
    assert_true(descriptor >= 0);

    assert_succeeds(scratch, "render level.map -o out/view.png --size 8x8", "");
    assert_succeeds(scratch, "convert level.map level.tmx", "");
    for (size_t i = 0; i < G_N_ELEMENTS(stale_names); i++) {
        assert_false(file_exists(scratch, stale_names[i]));
    }
    assert_true(g_file_test(locked_path, G_FILE_TEST_EXISTS));
    close(descriptor);
}

TEST(no_operand_is_accepted_as_an_output) {
    static const char *const command_lines[] = {
        "render level.map -o link.png", "trace level.map -o link.png",
        "check level.map -o link.png", "convert level.map hard.tmx",
        "level.map --record ./level.map"};
    g_autoptr(Scratch) scratch = create_textured_level();
    assert_int_equal(symlink("level.map", scratch_path(scratch, "link.png")), 0);
    assert_int_equal(link(scratch_path(scratch, "level.map"), scratch_path(scratch, "hard.tmx")),
                     0);
    for (size_t i = 0; i < G_N_ELEMENTS(command_lines); i++) {
        g_autoptr(Run) run = program_run(scratch, "%s", command_lines[i]);
        assert_status(run, 2);
        assert_contains(run->err, "would overwrite the input 'level.map'");
        assert_file_text(scratch, "level.map", textured_map);
    }
}

/* ESC, BEL, CR, DEL, CSI as UTF-8 and as a raw byte, and a right-to-left override with its end. */
#define CONTROL_CHARACTERS "\033[2J\a\r\x7f\xc2\x9b\x9b\xe2\x80\xae\xe2\x80\xac"

static void assert_printable(const char *text) {
    assert_true(g_utf8_validate(text, -1, nullptr));
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        if ((character < ' ' && character != '\n') || (character >= 0x7F && character <= 0x9F) ||
            character == 0x202E) {
            fail_msg("the output contains U+%04X", character);
        }
    }
}

TEST(control_characters_never_reach_the_terminal) {
    static const char *const command_lines[] = {
        "replay 'mark" CONTROL_CHARACTERS ".absent' --verify",
        "replay 'mark" CONTROL_CHARACTERS ".replay' --verify",
        "replay 'mark" CONTROL_CHARACTERS ".absent'",
        "--record 'mark" CONTROL_CHARACTERS "/run.replay'",
        "'mark" CONTROL_CHARACTERS ".absent'",
        "render level.map -o 'mark" CONTROL_CHARACTERS "/view.png' --size 8x8",
        "render level.map -o 'mark" CONTROL_CHARACTERS ".gif'",
        "render 'mark" CONTROL_CHARACTERS ".absent' -o view.png",
        "trace level.map '--mark" CONTROL_CHARACTERS "'",
        "trace level.map --angle 'mark" CONTROL_CHARACTERS "'",
        "walk level.map 'mark" CONTROL_CHARACTERS "'",
        "check 'mark" CONTROL_CHARACTERS ".map'",
        "check 'mark" CONTROL_CHARACTERS ".map' --json",
        "convert level.map 'mark" CONTROL_CHARACTERS ".map'",
        "convert level.map 'mark" CONTROL_CHARACTERS "/level.tmx'",
        "bench 'mark" CONTROL_CHARACTERS ".absent'",
        "'mark" CONTROL_CHARACTERS "'",
    };
    g_autoptr(Scratch) scratch = create_textured_level();
    scratch_write(scratch, "mark" CONTROL_CHARACTERS ".map",
                  "A = mark" CONTROL_CHARACTERS ".png\nAEA\n");
    g_autoptr(GBytes) replay = sampler_replay(1);
    scratch_write_bytes(scratch, "mark" CONTROL_CHARACTERS ".replay",
                        g_bytes_get_data(replay, nullptr), g_bytes_get_size(replay) - 1);
    for (size_t i = 0; i < G_N_ELEMENTS(command_lines); i++) {
        g_autoptr(Run) run = program_run(scratch, "%s", command_lines[i]);
        g_autofree char *output = g_strconcat(run->out, run->err, nullptr);
        assert_contains(output, "mark");
        assert_printable(output);
    }
}

TEST(json_escapes_control_characters_without_changing_the_value) {
    static const char name[] = "\033\x7f\xc2\x9b\xe2\x80\xae\xe2\x80\xac caf\u00e9 \U0001F5FA.map";
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, name, "###\n#E#\n###\n");
    g_autoptr(Run) run = program_run(scratch, "check --json '%s'", name);
    assert_printable(run->out);
    assert_string_equal(run_string(run, "0.file"), name);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(convert_backs_up_only_files_that_differ),
        cmocka_unit_test(convert_backs_up_an_edited_map_and_a_repainted_tileset),
        cmocka_unit_test(convert_renames_an_image_that_would_overwrite_an_input),
        cmocka_unit_test(a_failed_backup_replaces_nothing),
        cmocka_unit_test(recording_backs_up_an_earlier_recording_once_play_begins),
        cmocka_unit_test(a_strict_check_guards_the_textures_that_it_skips),
        cmocka_unit_test(no_path_to_a_texture_is_accepted_as_an_output),
        cmocka_unit_test(no_file_that_a_tiled_map_refers_to_is_accepted_as_an_output),
        cmocka_unit_test(no_file_that_a_cub_names_is_accepted_as_an_output),
        cmocka_unit_test(a_dangling_link_is_written_through_and_guarded),
        cmocka_unit_test(commands_remove_stale_temporary_files_beside_their_outputs),
        cmocka_unit_test(no_operand_is_accepted_as_an_output),
        cmocka_unit_test(control_characters_never_reach_the_terminal),
        cmocka_unit_test(json_escapes_control_characters_without_changing_the_value),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
