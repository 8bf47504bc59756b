#include "support/maps.h"
#include "support/program.h"
#include "support/testing.h"

#include "formats/image.h"
#include "world/limits.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define RED 0xFFFF0000U
#define GREEN 0xFF00FF00U
#define BLUE 0xFF0000FFU
#define WHITE 0xFFFFFFFFU

/* A literal with NULs in it. */
#define BYTES(literal) literal, sizeof(literal) - 1

/* Red green blue, over white red green. */
static const char three_by_two[] =
    "P3 3 2 255\n255 0 0 0 255 0 0 0 255\n255 255 255 255 0 0 0 255 0\n";

static GdkPixbuf *decode(const char *data, size_t size, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    return image_decode(bytes, error);
}

static void assert_texels(Picture picture, int32_t width, int32_t height, const Texel *expected) {
    assert_int_equal(picture.width, width);
    assert_int_equal(picture.height, height);
    assert_memory_equal(picture.texels, expected, (size_t)(width * height) * sizeof(Texel));
}

static void assert_decodes(const char *data, size_t size, int32_t width, int32_t height,
                           const Texel *expected) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbuf) pixbuf = decode(data, size, &error);
    if (pixbuf == NULL) {
        fail_msg("%s", error->message);
    }
    g_autofree Texel *texels = image_texels(pixbuf, NULL);
    assert_texels((Picture){gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf), texels},
                  width, height, expected);
}

TEST(text_formats_decode) {
    assert_decodes(BYTES(three_by_two), 3, 2, (Texel[]){RED, GREEN, BLUE, WHITE, RED, GREEN});
    assert_decodes(BYTES("P6\n# made by hand\n1 1\n255\n\0\0\xFF"), 1, 1, (Texel[]){BLUE});
    assert_decodes(BYTES("/* XPM */\nstatic char *a[] = {\n/* \"size\" */\n\"3 1 3 1\",\n"
                         "\"r\tc #FF0000\",\n\"w c white\",\n\"  c None\",\n\"r w\"};\n"),
                   3, 1, (Texel[]){RED, TEXEL_CLEAR, WHITE});
    assert_decodes(BYTES("!XPM42\r\n2 2 2 2 c\r\nab #00FF00FF\r\n   #FF00007F\r\nab  \r\n  ab"), 2,
                   2, (Texel[]){GREEN, TEXEL_CLEAR, TEXEL_CLEAR, GREEN});
    assert_decodes(BYTES("!XPM42\n1 1 1 1 m\n* #FF0000FF\n*\n"), 1, 1, (Texel[]){0xFF4C4C4C});
}

TEST(a_bmp_may_have_a_palette_between_its_masks_and_pixels) {
    static const char bmp[] = "BM\x4E\0\0\0\0\0\0\0\x4A\0\0\0"
                              "\x28\0\0\0\x02\0\0\0\x01\0\0\0\x01\0\x10\0\x03\0\0\0\x04\0\0\0"
                              "\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\0\0"
                              "\0\xF8\0\0\xE0\x07\0\0\x1F\0\0\0"
                              "\x11\x22\x33\0\x44\x55\x66\0"
                              "\0\xF8\x1F\0";
    assert_decodes(BYTES(bmp), 2, 1, (Texel[]){RED, BLUE});
}

TEST(png_keeps_its_alpha_and_jpeg_its_colour) {
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 2, 1);
    memcpy(gdk_pixbuf_get_pixels(pixbuf), "\xFF\xFF\xFF\x80\xFF\xFF\xFF\x7F", 8);
    g_autofree char *png = NULL;
    g_autofree char *jpeg = NULL;
    size_t size = 0;
    assert_true(gdk_pixbuf_save_to_buffer(pixbuf, &png, &size, "png", NULL, NULL));
    assert_decodes(png, size, 2, 1, (Texel[]){WHITE, TEXEL_CLEAR});
    assert_true(gdk_pixbuf_save_to_buffer(pixbuf, &jpeg, &size, "jpeg", NULL, NULL));
    assert_decodes(jpeg, size, 2, 1, (Texel[]){WHITE, WHITE});
}

TEST(a_size_past_the_limit_is_refused_from_the_header) {
    static const struct {
        const char *data;
        size_t size;
    } headers[] = {
        {BYTES("P6 4097 1 255\n")},
        {BYTES("/* XPM */ static char *a[] = {\"1 4097 1 1\",")},
        {BYTES("!XPM42\n99999999999 1 1 1 c\n")},
        {BYTES("BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x01\x10\0\0\x01\0\0\0\x01\0\x18\0"
               "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(decode(headers[i].data, headers[i].size, &error));
        assert_contains(error->message, "the limit is 4096x4096");
    }
}

TEST(damaged_and_foreign_files_are_errors) {
    static const char *const texts[] = {"",
                                        "<svg xmlns='http://www.w3.org/2000/svg'/>",
                                        "\x89PNG\r\n\x1A\n",
                                        "BM",
                                        "P6",
                                        "/* XPM */",
                                        "!XPM42",
                                        "!XPM42\n2 1 1 1 c\n* #FF0000FF\n*\n",
                                        "!XPM42\n1 1 1 1 c\n* #FF0000FF\n+\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(decode(texts[i], strlen(texts[i]), &error));
        assert_non_null(error);
    }
}

TEST(looks_key_crop_and_flip) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "my café, old.ppm", three_by_two);
    g_autoptr(Map) map =
        test_map_load(scratch_write(scratch, "a.map",
                                    "A = sprite \"my café, old.ppm\" key #ff0000\n"
                                    "C = \"my café, old.ppm\" crop 1 0 2 2 flip h\n"
                                    "F = floor \"my café, old.ppm\" flip d\n"
                                    "J = wall \"my café, old.ppm\" flip d\nACFJ"));
    assert_int_equal(map->images->len, 3);
    assert_int_equal(g_array_index(map->things, MapThing, 0).image, 0);
    assert_texels(map_picture(map, 0), 3, 2,
                  (Texel[]){TEXEL_CLEAR, GREEN, BLUE, WHITE, TEXEL_CLEAR, GREEN});
    assert_texels(map_picture(map, 1), 2, 2, (Texel[]){BLUE, GREEN, GREEN, RED});
    assert_texels(map_picture(map, 2), 2, 3, (Texel[]){RED, WHITE, GREEN, RED, BLUE, GREEN});
    assert_int_equal(map->floors[2], map->walls[3]);
}

TEST(textures_are_looked_for_from_the_maps_folder_upwards) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_write(scratch, "game/levels/a.map", "wall: art\\w.ppm\n#E");
    g_autoptr(MapFile) missing = map_file_load(path, NULL);
    assert_problems(missing->problems, "missing-texture@1:7");
    const char *near = scratch_path(scratch, "game/levels/art/w.ppm");
    assert_contains(problems_first_error(missing->problems)->message, near);
    assert_string_equal(missing->paths->pdata[1], near);

    static const char *const nearer_each_time[] = {"art/w.ppm", "game/art/w.ppm",
                                                   "game/levels/art/w.ppm"};
    for (size_t i = 0; i < G_N_ELEMENTS(nearer_each_time); i++) {
        const char *texture = scratch_write(scratch, nearer_each_time[i], three_by_two);
        g_autoptr(Map) map = test_map_load(path);
        assert_string_equal(g_array_index(map->images, MapImage, 0).path, texture);
    }
}

TEST(the_working_directory_is_the_last_place_tried) {
    g_autoptr(Scratch) working = scratch_new();
    g_autoptr(Scratch) elsewhere = scratch_new();
    scratch_write(working, "only-here.ppm", three_by_two);
    const char *path = scratch_write(elsewhere, "a.map", "wall: only-here.ppm\n###\n#E#\n###");
    g_autoptr(Run) run = program_run(working, "check '%s'", path);
    assert_status(run, 0);
}

TEST(only_regular_files_within_the_limit_are_read) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_int_equal(mkfifo(scratch_path(scratch, "pipe.png"), S_IRUSR | S_IWUSR), 0);
    assert_int_equal(truncate(scratch_write(scratch, "huge.png", ""), LIMIT_FILE_BYTES + 1), 0);
    scratch_write(scratch, "small.ppm", three_by_two);
    g_autoptr(MapFile) file = map_file_load(
        scratch_write(
            scratch, "a.map",
            "A = pipe.png\nC = small.ppm crop 2 0 2 2\nF = huge.png\nJ = huge.png flip h\nAC"),
        NULL);
    assert_problems(file->problems, "bad-texture@1:5 bad-texture@2:5 limit@3:5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_formats_decode),
        cmocka_unit_test(a_bmp_may_have_a_palette_between_its_masks_and_pixels),
        cmocka_unit_test(png_keeps_its_alpha_and_jpeg_its_colour),
        cmocka_unit_test(a_size_past_the_limit_is_refused_from_the_header),
        cmocka_unit_test(damaged_and_foreign_files_are_errors),
        cmocka_unit_test(looks_key_crop_and_flip),
        cmocka_unit_test(textures_are_looked_for_from_the_maps_folder_upwards),
        cmocka_unit_test(the_working_directory_is_the_last_place_tried),
        cmocka_unit_test(only_regular_files_within_the_limit_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
