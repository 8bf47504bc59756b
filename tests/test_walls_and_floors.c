/* Walls, floors and ceilings land where geometry says. */
#include "support/maps.h"
#include "support/rig.h"
#include "support/testing.h"

#include "render/instruction_set.h"

static const char ROOM[] = "#########\n#.......#\n#.......#\n#.......#\n#...#...#\n"
                           "#.......#\n#.......#\n#.......#\n#########\n";
static const char HALL[] = "########\n#......#\n#......#\n#......#\n#......#\n#......#\n"
                           "#......#\n########\n";

static Rig *plain_rig(const char *text) {
    g_autoptr(Map) map = test_map(text);
    rig_cover(map, rig_plain(map, RED_TEXEL), rig_plain(map, GREEN_TEXEL),
              rig_plain(map, BLUE_TEXEL));
    return rig_new(map, 1);
}

static int32_t wall_height(const Rig *rig, int32_t x) {
    int32_t height = 0;
    for (int32_t y = 0; y < rig->canvas.height; y++) {
        height += rig_texel(rig, x, y) == RED_TEXEL;
    }
    return height;
}

TEST(a_flat_wall_is_equally_tall_in_every_column) {
    g_autoptr(Rig) rig = plain_rig(HALL);
    rig_look(rig, (Vec2){5, 4}, 0, 90, 120, 80);
    rig_draw(rig, NULL, 0);
    for (int32_t x = 0; x < 120; x++) {
        assert_int_equal(wall_height(rig, x), 30); /* a focal length of 60, at depth 2 */
    }
}

TEST(an_oblique_wall_has_a_straight_top_at_110_degrees) {
    g_autoptr(Rig) rig = plain_rig(HALL);
    rig_look(rig, (Vec2){4, 2}, 75, 110, 640, 480);
    rig_draw(rig, NULL, 0);
    const double left = wall_height(rig, 0) / 2.0;
    const double right = wall_height(rig, 639) / 2.0;
    assert_true(fabs(left - right) > 50);
    for (int32_t x = 0; x < 640; x++) {
        assert_near(wall_height(rig, x) / 2.0, left + (right - left) * x / 639, 1.0);
    }
}

TEST(an_f_reads_properly_from_all_four_sides) {
    static const char *const letter[] = {"###.", "#...", "##..", "#..."};
    Texel texels[16];
    for (int32_t i = 0; i < 16; i++) {
        texels[i] = letter[i / 4][i % 4] == '#' ? WHITE_TEXEL : RED_TEXEL;
    }
    g_autoptr(Map) map = test_map(ROOM);
    const Surface floor = rig_plain(map, GREEN_TEXEL);
    rig_cover(map, rig_surface(map, 4, 4, texels), floor, floor);
    g_autoptr(Rig) rig = rig_new(map, 1);
    const Vec2 places[] = {{3.5, 4.5}, {4.5, 5.5}, {5.5, 4.5}, {4.5, 3.5}};
    for (int32_t side = 0; side < 4; side++) {
        rig_look(rig, places[side], 90 * side, 90, 64, 64); /* the face fills the view exactly */
        rig_draw(rig, NULL, 0);
        for (int32_t i = 0; i < 64 * 64; i++) {
            assert_int_equal(rig_texel(rig, i % 64, i / 64), texels[i / 64 / 16 * 4 + i % 64 / 16]);
        }
    }
}

TEST(a_wall_at_the_nose_shows_the_four_texels_in_front) {
    const Texel quarters[] = {RED_TEXEL, GREEN_TEXEL, BLUE_TEXEL, WHITE_TEXEL};
    g_autoptr(Map) map = test_map(ROOM);
    const Surface surface = rig_surface(map, 2, 2, quarters);
    rig_cover(map, surface, surface, surface);
    g_autoptr(Rig) rig = rig_new(map, 1);
    rig_look(rig, (Vec2){3.999, 4.5}, 0, 75, 120, 80);
    rig_draw(rig, NULL, 0);
    for (int32_t i = 0; i < 120 * 80; i++) {
        assert_int_equal(rig_texel(rig, i % 120, i / 120),
                         quarters[i / 120 / 40 * 2 + i % 120 / 60]);
    }
}

TEST(the_very_edges_of_a_face_stay_within_its_texture) {
    g_autoptr(Rig) rig = plain_rig(ROOM);
    /* With an odd ray count the middle ray runs along a grid line, or through a corner. */
    for (int32_t angle = 0; angle < 360; angle += 45) {
        for (int32_t place = 2; place <= 7; place++) {
            rig_look(rig, (Vec2){place, place == 4 ? 3 : place}, angle, 60, 33, 200);
            rig_draw(rig, NULL, 0);
            assert_int_equal(rig_texel(rig, 16, 100), RED_TEXEL);
        }
    }
}

enum { USUAL_SIZE = 64, LARGE_SIZE = 512 };

static Surface noise_surface(Map *map, GRand *random, int32_t size) {
    static const Texel colours[] = {RED_TEXEL, GREEN_TEXEL, BLUE_TEXEL, WHITE_TEXEL};
    g_autofree Texel *texels = g_new(Texel, (size_t)(size * size));
    for (int32_t i = 0; i < size * size; i++) {
        texels[i] = colours[g_rand_int_range(random, 0, G_N_ELEMENTS(colours))];
    }
    return rig_surface(map, size, size, texels);
}

/* False if the point is too near a texel's edge to call, or if the texels are so small on the
 * screen that a smaller mip level may show. */
static bool texel_at(Picture picture, double u, double v, double cells_per_pixel, Texel *texel) {
    const double x = (u - floor(u)) * picture.width;
    const double y = (v - floor(v)) * picture.width;
    *texel = picture.texels[(int32_t)y * picture.width + (int32_t)x];
    return fabs(x - round(x)) > 0.01 && fabs(y - round(y)) > 0.01 &&
           cells_per_pixel * picture.width < (picture.width == LARGE_SIZE ? 0.95 : 1.4);
}

/* What a pixel sees in HALL, a box from 1 to 7, by intersecting its line of sight with the six
 * sides. */
static bool expected_texel(const Rig *rig, double angle, double fov, int32_t x, int32_t y,
                           Texel *texel) {
    const Map *map = rig->map;
    const Vec2 from = rig->scene.camera.origin;
    const double focal = rig->canvas.width / 2.0 / tan(fov * G_PI / 360);
    const double across = (x + 0.5 - rig->canvas.width / 2.0) / focal;
    const double down = (y + 0.5 - rig->scene.horizon) / focal;
    const double a = angle * G_PI / 180;
    const Vec2 dir = {cos(a) + across * sin(a), -sin(a) + across * cos(a)};
    const double to_x = ((dir.x > 0 ? 7 : 1) - from.x) / dir.x;
    const double to_y = ((dir.y > 0 ? 7 : 1) - from.y) / dir.y;
    const double to_flat = 0.5 / fabs(down);
    const double depth = fmin(fmin(to_x, to_y), to_flat);
    const Vec2 at = {from.x + depth * dir.x, from.y + depth * dir.y};
    if (fabs(to_flat - fmin(to_x, to_y)) < 1e-4) {
        return false;
    }
    if (depth == to_flat) {
        const Surface *plane = down > 0 ? map->floors : map->ceilings;
        return texel_at(rig_picture(map, plane[(int32_t)at.y * map->width + (int32_t)at.x]), at.x,
                        at.y, depth / focal * fmax(sqrt(2 * depth), fmax(depth / 0.75, 1)), texel);
    }
    const double u = depth == to_x ? copysign(at.y, dir.x) : copysign(at.x, -dir.y);
    const double slant = 1 / fabs(depth == to_x ? dir.x : dir.y);
    return texel_at(rig_picture(map, map->walls[0]), u, 0.5 + down * depth,
                    depth / focal * fmax(slant / 2, 1), texel);
}

static int32_t compare_with_geometry(const Rig *rig, double angle, double fov) {
    int32_t compared = 0;
    for (int32_t y = 0; y < rig->canvas.height; y += 3) {
        for (int32_t x = 0; x < rig->canvas.width; x++) {
            Texel expected = 0;
            if (!expected_texel(rig, angle, fov, x, y, &expected)) {
                continue;
            }
            if (rig_texel(rig, x, y) != expected) {
                fail_msg("pixel %d,%d is %08x, not %08x, at %g degrees", x, y, rig_texel(rig, x, y),
                         expected, angle);
            }
            compared++;
        }
    }
    return compared;
}

TEST(every_pixel_shows_the_texel_that_its_line_of_sight_meets) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Map) map = test_map(HALL);
    const Surface flats[] = {noise_surface(map, random, USUAL_SIZE),
                             noise_surface(map, random, USUAL_SIZE),
                             noise_surface(map, random, USUAL_SIZE)};
    rig_cover(map, noise_surface(map, random, USUAL_SIZE), flats[0], flats[0]);
    for (int32_t cell = 0; cell < 64; cell++) {
        map->floors[cell] = flats[(cell + cell / 8) % 2]; /* a chequerboard */
        map->ceilings[cell] = flats[cell % 3];
    }
    g_autoptr(Rig) rig = rig_new(map, 1);
    int32_t compared = 0;
    for (int32_t view = 0; view < 40; view++) {
        const double angle = view < 8 ? 45.0 * view : g_rand_double_range(random, 0, 360);
        const double fov = g_rand_double_range(random, 40, 120);
        const int32_t width = view % 3 ? g_rand_int_range(random, 100, 700) : 1280;
        rig_look(
            rig,
            (Vec2){g_rand_double_range(random, 1.1, 6.9), g_rand_double_range(random, 1.1, 6.9)},
            angle, fov, width, width * 2 / 3);
        rig->scene.horizon += g_rand_int_range(random, -20, 20);
        instruction_set_limit((InstructionSet)(view % INSTRUCTION_SET_COUNT));
        rig_draw(rig, NULL, 0);
        compared += compare_with_geometry(rig, angle, fov);
    }
    assert_true(compared > 2000000);
}

TEST(a_large_texture_is_as_exact_from_close_by_at_any_slant) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Map) map = test_map(HALL);
    const Surface flat = noise_surface(map, random, USUAL_SIZE);
    rig_cover(map, noise_surface(map, random, LARGE_SIZE), flat, flat);
    g_autoptr(Rig) rig = rig_new(map, 1);
    int32_t compared = 0;
    for (int32_t view = 0; view < 4 * INSTRUCTION_SET_COUNT; view++) {
        const int32_t angle = view / INSTRUCTION_SET_COUNT * 25;
        rig_look(rig, (Vec2){g_rand_double_range(random, 6.3, 6.7), 4.3}, angle, 75, 1280, 854);
        instruction_set_limit((InstructionSet)(view % INSTRUCTION_SET_COUNT));
        rig_draw(rig, NULL, 0);
        compared += compare_with_geometry(rig, angle, 75);
    }
    assert_true(compared > 3000000);
}

TEST(fine_detail_blends_in_the_distance_rather_than_shimmering) {
    Texel stripes[64 * 64];
    for (size_t i = 0; i < G_N_ELEMENTS(stripes); i++) {
        stripes[i] = (i + i / 64) % 2 ? RED_TEXEL : BLUE_TEXEL;
    }
    g_autoptr(Map) map = test_map(HALL);
    const Surface surface = rig_surface(map, 64, 64, stripes);
    rig_cover(map, surface, surface, surface);
    g_autoptr(Rig) rig = rig_new(map, 1);
    rig_look(rig, (Vec2){1.5, 4}, 0, 50, 120, 80);
    rig_draw(rig, NULL, 0);
    for (int32_t y = 20; y < 60; y++) {
        assert_int_equal(rig_texel(rig, 60, y), RED_TEXEL | BLUE_TEXEL);
    }
}

TEST(fog_hides_half_at_its_distance) {
    g_autoptr(Rig) rig = plain_rig(HALL);
    rig->scene.fog = 0x0000C8;
    rig->scene.fog_distance = 4;
    rig_look(rig, (Vec2){3, 4}, 0, 60, 120, 80);
    rig_draw(rig, NULL, 0);
    assert_near(rig_pixel(rig, 60, 40) >> 16, 255 / 2.0, 2);
    assert_near(rig_pixel(rig, 60, 40) & 0xFF, 200 / 2.0, 2);
}

TEST(the_sky_turns_with_the_viewer_but_never_comes_nearer) {
    Texel compass[4 * 4 * 2] = {0};
    const Texel quarters[] = {RED_TEXEL, GREEN_TEXEL, BLUE_TEXEL, WHITE_TEXEL};
    for (int32_t i = 0; i < 16; i++) {
        compass[i] = quarters[i % 4];
    }
    picture_build_levels(compass, 4, 4);
    g_autoptr(Map) map = test_map(HALL);
    const Surface black = rig_plain(map, TEXEL_OPAQUE);
    rig_cover(map, black, black, MATERIAL_SKY);
    g_autoptr(Rig) rig = rig_new(map, 1);
    rig->scene.sky = (Picture){4, 4, compass};
    for (int32_t i = 0; i < 8; i++) {
        /* The panorama starts in the east and runs clockwise. */
        rig_look(rig, (Vec2){3.5 + i / 8.0, 4}, -90 * i, 60, 120, 80);
        rig_draw(rig, NULL, 0);
        assert_int_equal(rig_texel(rig, 61, 2), quarters[i % 4]);
        assert_int_equal(rig_texel(rig, 58, 2), quarters[(i + 3) % 4]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flat_wall_is_equally_tall_in_every_column),
        cmocka_unit_test(an_oblique_wall_has_a_straight_top_at_110_degrees),
        cmocka_unit_test(an_f_reads_properly_from_all_four_sides),
        cmocka_unit_test(a_wall_at_the_nose_shows_the_four_texels_in_front),
        cmocka_unit_test(the_very_edges_of_a_face_stay_within_its_texture),
        cmocka_unit_test(every_pixel_shows_the_texel_that_its_line_of_sight_meets),
        cmocka_unit_test(a_large_texture_is_as_exact_from_close_by_at_any_slant),
        cmocka_unit_test(fine_detail_blends_in_the_distance_rather_than_shimmering),
        cmocka_unit_test(fog_hides_half_at_its_distance),
        cmocka_unit_test(the_sky_turns_with_the_viewer_but_never_comes_nearer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
