/* The `render` and `bench` subcommands, run as a user would. */
#include "support/program.h"
#include "support/testing.h"

#include <stdbool.h>
#include <string.h>

static const char RED_ROOM[] = "# = #ff0000\nambient: #ffffff\nfog: none\n"
                               "#####\n#...#\n#.E.#\n#...#\n#####\n";

static GBytes *rendered(Scratch *scratch, const char *arguments) {
    g_autoptr(Run) run = program_run(scratch, "render -o view.ppm %s", arguments);
    assert_status(run, 0);
    char *bytes = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(scratch_path(scratch, "view.ppm"), &bytes, &size, NULL));
    return g_bytes_new_take(bytes, size);
}

static const uint8_t *pixel_of(GBytes *ppm, int32_t width, int32_t height, int32_t x, int32_t y) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(ppm, &size);
    return bytes + size - 3 * (size_t)((height - y) * width - x);
}

TEST(the_default_picture_is_120_rays_in_cells_of_8_pixels) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(GBytes) ppm = rendered(scratch, "maps/01-intake.map --bare");
    assert_memory_equal(g_bytes_get_data(ppm, NULL), "P6\n960 640\n255\n", 15);
    bool has_edge[120] = {true};
    for (int32_t y = 0; y < 640; y++) {
        for (int32_t x = 1; x < 960; x++) {
            const uint8_t *pixel = pixel_of(ppm, 960, 640, x, y);
            assert_memory_equal(pixel, pixel_of(ppm, 960, 640, x / 8 * 8, y / 8 * 8), 3);
            has_edge[x / 8] |= memcmp(pixel, pixel - 3, 3) != 0;
        }
    }
    for (int32_t ray = 0; ray < 120; ray++) {
        assert_true(has_edge[ray]);
    }
}

TEST(a_wall_is_as_tall_as_its_distance_says) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "room.map", RED_ROOM);
    g_autoptr(GBytes) ppm =
        rendered(scratch, "room.map --bare --size 400x300 --rays native --fov 90 --at 2,2.5");
    for (int32_t y = 0; y < 300; y++) {
        const uint8_t *pixel = pixel_of(ppm, 400, 300, 200, y);
        /* A focal length of 200, at depth 2. */
        assert_int_equal(pixel[0] > 0 && pixel[1] == 0 && pixel[2] == 0, y >= 100 && y < 200);
    }
}

TEST(bare_leaves_out_the_overlay_and_threads_change_nothing) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(GBytes) one = rendered(scratch, "maps/01-intake.map --rays native --threads 1");
    g_autoptr(GBytes) three = rendered(scratch, "maps/01-intake.map --rays native --threads 3");
    g_autoptr(GBytes) bare = rendered(scratch, "maps/01-intake.map --rays native --bare");
    assert_true(g_bytes_equal(one, three));
    assert_memory_equal(pixel_of(one, 960, 640, 0, 150), pixel_of(bare, 960, 640, 0, 150), 3 * 960);
    assert_memory_not_equal(pixel_of(one, 960, 640, 0, 600), pixel_of(bare, 960, 640, 0, 600),
                            3 * 200);
}

TEST(odd_sizes_and_views_draw) {
    static const char *const views[] = {
        "--size 1x1", "--size 7680x2 --rays 1", "--size 3x4320 --fov 179",
        "--size 50x50 --rays 7680 --fov 1", "--size 2000x9 --rays 1999"};
    g_autoptr(Scratch) scratch = scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        g_autoptr(Run) run =
            program_run(scratch, "render maps/01-intake.map -o view.png %s", views[i]);
        assert_status(run, 0);
    }
}

TEST(bench_times_exactly_the_frames_asked_for) {
    g_autoptr(Scratch) scratch = scratch_new();
    static const char *const forms[] = {"", "maps/01-intake.map --baseline",
                                        "maps/01-intake.map --still"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(Run) run =
            program_run(scratch, "bench %s --frames 37 --size 240x160 --json", forms[i]);
        assert_status(run, 0);
        assert_near(run_number(run, "frames"), 37, 0);
        assert_true(run_number(run, "frame_ms.mean") > 0);
        assert_true(run_number(run, "frame_ms.p99") >= run_number(run, "frame_ms.median"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_picture_is_120_rays_in_cells_of_8_pixels),
        cmocka_unit_test(a_wall_is_as_tall_as_its_distance_says),
        cmocka_unit_test(bare_leaves_out_the_overlay_and_threads_change_nothing),
        cmocka_unit_test(odd_sizes_and_views_draw),
        cmocka_unit_test(bench_times_exactly_the_frames_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
