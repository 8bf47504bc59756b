/* Flat shapes, the map from above, the player's map and the minimap. */
#include "app/player_map.h"
#include "support/maps.h"
#include "support/rig.h"
#include "support/set.h"
#include "support/testing.h"
#include "ui/look.h"
#include "ui/minimap.h"
#include "ui/top_down.h"

enum { SIDE = 64 };

static Pixel pixels[SIDE * SIDE];

static Canvas black_canvas(void) {
    Canvas canvas = {.width = SIDE, .height = SIDE, .stride = SIDE, .pixels = pixels};
    draw_rect(&canvas, (Rect){0, 0, SIDE, SIDE}, TEXEL_OPAQUE);
    return canvas;
}

/* The area that has been painted white. */
static double ink(void) {
    double sum = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(pixels); i++) {
        sum += (pixels[i] & 0xFF) / 255.0;
    }
    return sum;
}

static uint32_t colour_at(const Canvas *canvas, Lens lens, double x, double y) {
    const Vec2 pixel = lens_pixel(lens, (Vec2){x, y});
    return canvas_row(canvas, (int32_t)pixel.y)[(int32_t)pixel.x] | TEXEL_OPAQUE;
}

TEST(shapes_cover_the_area_that_geometry_gives) {
    Canvas canvas = black_canvas();
    draw_line(&canvas, (Vec2){10, 10}, (Vec2){40, 50}, 3, WHITE_TEXEL);
    assert_near(ink(), 50 * 3, 2);
    canvas = black_canvas();
    draw_disc(&canvas, (Vec2){30.3, 31.7}, 20, WHITE_TEXEL);
    assert_near(ink(), G_PI * 20 * 20, 3);
    canvas = black_canvas();
    draw_ring(&canvas, (Vec2){32, 32}, 20, 4, WHITE_TEXEL);
    assert_near(ink(), G_PI * (20 * 20 - 16 * 16), 3);
    canvas = black_canvas();
    draw_triangle(&canvas, (Vec2[]){{2, 2}, {62, 2}, {9, 42}}, WHITE_TEXEL);
    assert_near(ink(), 60 * 40 / 2.0, 6);
}

TEST(shapes_far_beyond_a_window_are_clipped_to_it) {
    const Canvas canvas = black_canvas();
    Canvas window = draw_within(&canvas, (Rect){5, 7, 20, 10});
    const Texel texel = WHITE_TEXEL;
    draw_line(&window, (Vec2){-1e12, 4}, (Vec2){1e12, 4}, 2, WHITE_TEXEL);
    draw_line(&window, (Vec2){3, 3}, (Vec2){3, 3}, 2, WHITE_TEXEL);
    assert_near(ink(), 2 * 20, 0.01);
    draw_disc(&window, (Vec2){0, 0}, 1e9, WHITE_TEXEL);
    draw_triangle(&window, (Vec2[]){{-1e9, -1e9}, {1e9, -1e9}, {0, 1e9}}, WHITE_TEXEL);
    draw_picture(&window, (Picture){1, 1, &texel}, (Area){{-1e7, -1e7}, {1e7, 1e7}},
                 DRAW_FULL_BRIGHTNESS);
    assert_near(ink(), 20 * 10, 0.01);
}

TEST(a_fan_of_light_brightens_each_pixel_once) {
    Canvas canvas = black_canvas();
    draw_rect(&canvas, (Rect){0, 0, SIDE, SIDE}, 0xFF40F080U);
    for (int32_t degrees = 0; degrees < 360; degrees += 5) {
        const Vec2 a = direction_of(degrees);
        const Vec2 b = direction_of(degrees + 5);
        draw_light(&canvas, (Vec2[]){{30.5, 30.5},
                                     {30.5 + 99 * a.x, 30.5 + 99 * a.y},
                                     {30.5 + 99 * b.x, 30.5 + 99 * b.y}});
    }
    for (size_t i = 0; i < G_N_ELEMENTS(pixels); i++) {
        assert_int_equal(pixels[i] & TEXEL_RGB, 0x60FFC0);
    }
}

TEST(the_camera_follows_and_stops_at_the_edges_of_the_map) {
    const Grid grid = {.width = 100, .height = 4};
    assert_near(lens_following(&grid, (Vec2){50, 1}, 10, 200, 100).corner.x, 40, 0);
    assert_near(lens_following(&grid, (Vec2){2, 1}, 10, 200, 100).corner.x, 0, 0);
    assert_near(lens_following(&grid, (Vec2){99, 1}, 10, 200, 100).corner.x, 80, 0);
    assert_near(lens_following(&grid, (Vec2){99, 1}, 10, 200, 100).corner.y, -3, 0);
    const Lens zoomed = lens_zoomed((Lens){{3, 4}, 10}, (Vec2){50, 20}, 37);
    assert_near(lens_point(zoomed, (Vec2){50, 20}).x, 8, 1e-12);
    assert_near(lens_point(zoomed, (Vec2){50, 20}).y, 6, 1e-12);
}

TEST(cells_show_what_they_hold_from_near_and_far) {
    g_autoptr(Map) map = test_map("######\n#.R.?#\n###G##\n#....#\n######\n");
    Canvas canvas = black_canvas();
    TopDown top_down = {map, map_grid(map), .secrets = true};
    const Lens near = {{-0.2, 0}, 10};
    top_down_draw_cells(&canvas, near, &top_down);
    assert_int_equal(colour_at(&canvas, near, 2.5, 1.5), look_key_colour(KEY_RED));
    assert_int_equal(colour_at(&canvas, near, 2.1, 1.5), TOP_DOWN_FLOOR);
    assert_int_equal(colour_at(&canvas, near, 4.5, 1.5), TOP_DOWN_PUSHWALL);
    top_down.secrets = false;
    const Lens lenses[] = {near, {{-9, -9}, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(lenses); i++) {
        top_down_draw_cells(&canvas, lenses[i], &top_down);
        assert_int_equal(colour_at(&canvas, lenses[i], 4.5, 1.5), TOP_DOWN_WALL);
        assert_int_equal(colour_at(&canvas, lenses[i], 3.5, 2.5), TOP_DOWN_PANE);
        assert_int_equal(colour_at(&canvas, lenses[i], 1.5, 3.5), TOP_DOWN_FLOOR);
        assert_int_equal(colour_at(&canvas, lenses[i], -0.1, 3.5), LOOK_SHADOW);
    }
}

/* A checksum of the player's map and the minimap, just after the start. */
static uint64_t maps_of(const char *text) {
    g_autoptr(FilmSet) set = set_new(text);
    set_play(set, (Command){0}, 2);
    FrameRequest request = set_request(set);
    request.hud = NULL;
    player_map_compose(&set->frame, set->stage, set->game, &request, NULL);
    minimap_draw(&set->frame.quads, set->game, 1, request.width, request.height);
    return canvas_checksum(frame_flatten(&set->frame, NULL));
}

TEST(the_players_maps_give_away_nothing_that_is_out_of_sight) {
    const uint64_t plain = maps_of("########\n#E..#..#\n#...#..#\n########\n");
    assert_int_equal(maps_of("########\n#E..#tr#\n#...?#.#\n########\n"), plain);
    assert_int_not_equal(maps_of("########\n#E.t#..#\n#...#..#\n########\n"), plain);
    assert_int_not_equal(maps_of("########\n#E.r#..#\n#...#..#\n########\n"), plain);
}

TEST(a_pixel_of_the_window_maps_to_its_point_for_aiming) {
    g_autoptr(FilmSet) set = set_new("########\n#E.....#\n#......#\n########\n");
    FrameRequest request = set_request(set);
    for (int32_t times = 1; times <= 4; times *= 2) {
        request.width = times * 900;
        request.height = times * 630;
        /* The map is centred, and the window is nine cells high. */
        const Vec2 point = player_map_point(set->game, &request, (Vec2){times * 520, times * 245});
        assert_near(point.x, 5, 0.01);
        assert_near(point.y, 1, 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_the_area_that_geometry_gives),
        cmocka_unit_test(shapes_far_beyond_a_window_are_clipped_to_it),
        cmocka_unit_test(a_fan_of_light_brightens_each_pixel_once),
        cmocka_unit_test(the_camera_follows_and_stops_at_the_edges_of_the_map),
        cmocka_unit_test(cells_show_what_they_hold_from_near_and_far),
        cmocka_unit_test(the_players_maps_give_away_nothing_that_is_out_of_sight),
        cmocka_unit_test(a_pixel_of_the_window_maps_to_its_point_for_aiming),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
