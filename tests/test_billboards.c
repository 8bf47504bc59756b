/* Billboards, and their order among walls, doors and panes. */
#include "support/maps.h"
#include "support/rig.h"
#include "support/testing.h"

#include "app/particles.h"

static const char HALL[] = "########\n#......#\n#......#\n#......#\n#......#\n#......#\n"
                           "#......#\n########\n";
static const Texel BLACK = TEXEL_OPAQUE;

static Rig *dark_rig(const char *text) {
    g_autoptr(Map) map = test_map(text);
    const Surface black = rig_plain(map, BLACK);
    rig_cover(map, black, black, black);
    return rig_new(map, 1);
}

static Sprite square(const Texel *texel, double x, double y, float size) {
    return (Sprite){.billboard = {{x, y}, -size / 2, 0.5F - size / 2, size, size},
                    .picture = {1, 1, texel}};
}

static const Texel red = RED_TEXEL;
static const Texel green = GREEN_TEXEL;
static const Texel blue = BLUE_TEXEL;

static int32_t count_showing(const Rig *rig, Texel texel) {
    int32_t count = 0;
    for (int32_t y = 0; y < rig->canvas.height; y++) {
        for (int32_t x = 0; x < rig->canvas.width; x++) {
            count += rig_texel(rig, x, y) == texel;
        }
    }
    return count;
}

/* The view is 120x80 with a focal length of 60, so 1 cell at depth d is 60 / d pixels. */
static void look_east(Rig *rig, double x, double y) {
    rig_look(rig, (Vec2){x, y}, 0, 90, 120, 80);
}

static void assert_fills(const Rig *rig, Texel texel, Rect area) {
    assert_int_equal(count_showing(rig, texel), area.width * area.height);
    assert_int_equal(rig_texel(rig, area.x, area.y), texel);
    assert_int_equal(rig_texel(rig, area.x + area.width - 1, area.y + area.height - 1), texel);
}

TEST(a_billboard_lands_by_its_place_and_its_height_above_the_floor) {
    g_autoptr(Rig) rig = dark_rig(HALL);
    look_east(rig, 2, 4);
    const Sprite sprite = {.billboard = {{4, 5}, -0.2F, 0.6F, 0.4F, 0.2F}, .picture = {1, 1, &red}};
    rig_draw(rig, &sprite, 1);
    assert_fills(rig, red, (Rect){60 + 30 - 6, 40 - 9, 12, 6});
}

TEST(the_picture_does_not_depend_on_list_order) {
    g_autoptr(Rig) rig = dark_rig(HALL);
    look_east(rig, 2, 4);
    const Sprite sprites[] = {square(&red, 3, 4, 0.2F), square(&green, 4, 4, 0.8F),
                              square(&blue, 4, 4.2, 0.8F)};
    rig_draw(rig, sprites, 3);
    const uint64_t expected = canvas_checksum(&rig->canvas);
    assert_fills(rig, red, (Rect){54, 34, 12, 12});
    for (int32_t order = 1; order < 6; order++) {
        const int32_t step = order < 3 ? 1 : 2;
        const Sprite shuffled[] = {sprites[order % 3], sprites[(order + step) % 3],
                                   sprites[(order + 2 * step) % 3]};
        rig_draw(rig, shuffled, 3);
        assert_int_equal(canvas_checksum(&rig->canvas), expected);
    }
}

TEST(any_number_are_sorted_from_far_to_near) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Projection projections[200];
    for (int32_t count = 0; count <= 200; count++) {
        for (int32_t i = 0; i < count; i++) {
            const int32_t other = g_rand_int_range(random, 0, i + 1);
            projections[i] = (Projection){.depth = i};
            const Projection swapped = projections[other];
            projections[other] = projections[i];
            projections[i] = swapped;
        }
        billboards_sort(projections, (size_t)count);
        for (int32_t i = 0; i < count; i++) {
            assert_near(projections[i].depth, count - 1 - i, 0);
        }
    }
}

TEST(half_behind_a_corner_only_the_open_columns_are_drawn) {
    g_autoptr(Rig) rig = dark_rig("########\n#..#...#\n#......#\n########\n");
    look_east(rig, 2, 2);
    const Sprite sprite = square(&red, 5, 2, 0.6F);
    rig_draw(rig, &sprite, 1);
    assert_fills(rig, red, (Rect){60, 34, 6, 12});
}

TEST(a_moving_door_hides_what_it_still_covers) {
    g_autoptr(Rig) rig = dark_rig("#######\n#..D..#\n#######\n");
    const Sprite sprite = square(&red, 4.5, 1.5, 0.9F);
    for (int32_t quarters = 0; quarters <= 4; quarters++) {
        rig->slides[7 + 3] = (int16_t)(quarters * SLIDE_FULL / 4);
        look_east(rig, 1.5, 1.5);
        rig_draw(rig, &sprite, 1);
        /* The door, at depth 2, spans columns 45 to 75; the sprite spans 51 to 69. */
        const int32_t open_to = 45 + quarters * 30 / 4;
        for (int32_t x = 51; x < 69; x++) {
            if (x != open_to) {
                assert_int_equal(rig_texel(rig, x, 40), x < open_to ? red : BLACK);
            }
        }
    }
}

TEST(it_grows_all_the_way_and_is_clipped_on_all_four_edges) {
    Texel quarters[5] = {RED_TEXEL, GREEN_TEXEL, BLUE_TEXEL, WHITE_TEXEL};
    picture_build_levels(quarters, 2, 2);
    g_autoptr(Rig) rig = dark_rig(HALL);
    look_east(rig, 2, 4);
    for (int32_t halvings = 0; halvings < 5; halvings++) {
        Sprite sprite = square(NULL, 2 + 0.25 / (1 << halvings), 4, 1.0F);
        sprite.picture = (Picture){2, 2, quarters};
        rig_draw(rig, &sprite, 1);
        for (int32_t i = 0; i < 4; i++) {
            assert_fills(rig, quarters[i], (Rect){i % 2 * 60, i / 2 * 40, 60, 40});
        }
        const Sprite speck = square(&red, sprite.billboard.position.x, 4, 1.0F / 60);
        const int32_t side = 4 << halvings;
        rig_draw(rig, &speck, 1);
        assert_fills(rig, red, (Rect){60 - side / 2, 40 - side / 2, side, side});
    }
}

TEST(a_full_turn_beside_a_sprite_is_clean_at_4k) {
    g_autoptr(Rig) rig = dark_rig(HALL);
    const Sprite sprites[] = {square(&red, 4.02, 4, 1.0F), square(&green, 4, 4, 1.0F)};
    for (int32_t angle = 0; angle < 360; angle += 30) {
        rig_look(rig, (Vec2){4, 4}, angle, 90, 3840, 2160);
        rig_draw(rig, sprites, 2);
        const bool in_front = 0.02 * cos(angle * G_PI / 180) > BILLBOARD_NEAREST + 1e-9;
        const bool on_the_limit = angle == 60 || angle == 300;
        for (int32_t corner = 0; corner < 4 && !on_the_limit; corner++) {
            assert_int_equal(rig_texel(rig, corner % 2 * 3839, corner / 2 * 2159),
                             in_front ? red : BLACK);
        }
    }
}

TEST(nothing_behind_or_level_with_the_eye_is_projected) {
    static const double depths[] = {-3, -1e-300, 0, 1e-300, BILLBOARD_NEAREST / 2};
    const Camera camera = camera_make((Vec2){0, 0}, 0, 90, CLASSIC_RAYS);
    for (size_t i = 0; i < G_N_ELEMENTS(depths); i++) {
        const Sprite sprite = square(&red, depths[i], 0, 1.0F);
        assert_false(billboard_project(&sprite.billboard, &camera, 0, &(Projection){0}));
    }
}

TEST(only_clear_texels_are_skipped) {
    Texel row[8] = {WHITE_TEXEL, TEXEL_CLEAR, BLUE_TEXEL, BLACK};
    picture_build_levels(row, 4, 1);
    g_autoptr(Rig) rig = dark_rig(HALL);
    look_east(rig, 2, 4);
    Sprite sprites[] = {square(NULL, 3, 4, 0.4F), square(&red, 4, 4, 1.0F)};
    sprites[0].picture = (Picture){4, 1, row};
    rig_draw(rig, sprites, 2);
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(rig_texel(rig, 51 + 6 * i, 40), i == 1 ? red : row[i]);
    }
}

TEST(a_slanting_pane_covers_a_billboard_in_just_the_columns_where_it_is_nearer) {
    const Texel lower_half[] = {TEXEL_CLEAR, TEXEL_CLEAR, GREEN_TEXEL, GREEN_TEXEL};
    g_autoptr(Map) map = test_map(HALL);
    const Surface black = rig_plain(map, BLACK);
    rig_cover(map, black, black, black);
    const Surface railing = rig_surface(map, 2, 2, lower_half);
    for (int32_t y = 1; y < 7; y++) {
        map->shapes[y * 8 + 4] = SHAPE_PANE_NS;
        map->walls[y * 8 + 4] = railing;
    }
    g_autoptr(Rig) rig = rig_new(map, 1);
    /* The sprite stands in the railing's line. Facing north-east, that is nearer on the right. */
    rig_look(rig, (Vec2){3.5, 5}, 45, 90, 120, 80);
    const Sprite sprite = square(&red, 4.5, 4, 0.8F);
    rig_draw(rig, &sprite, 1);
    for (int32_t x = 45; x < 75; x++) {
        assert_int_equal(rig_texel(rig, x, 35), red);
        assert_int_equal(rig_texel(rig, x, 45), x < 60 ? red : green);
    }
}

TEST(glows_add_up_and_haze_covers) {
    g_autoptr(Rig) rig = dark_rig(HALL);
    rig_look(rig, (Vec2){2, 4}, 0, 90, 481, 320);
    const Sprite sprites[] = {
        square(&blue, 5, 4, 1.0F),
        disc_sprite(SPRITE_GLOW, (Vec2){4, 4}, 0.5F, 0.3F, 0x400000, SPRITE_FULL_STRENGTH),
        disc_sprite(SPRITE_GLOW, (Vec2){3.5, 4}, 0.5F, 0.3F, 0x400000, SPRITE_FULL_STRENGTH),
        disc_sprite(SPRITE_HAZE, (Vec2){3, 4}, 0.5F, 0.3F, 0x00FF00, SPRITE_FULL_STRENGTH / 2)};
    rig_draw(rig, sprites, 3);
    assert_near(rig_pixel(rig, 240, 160) >> 16, 0x80, 2);
    assert_int_equal(rig_pixel(rig, 240, 160) & 0xFFFF, 0xFF);
    rig_draw(rig, sprites, 4);
    assert_near(rig_pixel(rig, 240, 160) >> 16, 0x40, 2);
    assert_near(rig_pixel(rig, 240, 160) >> 8 & 0xFF, 0x80, 2);
    assert_near(rig_pixel(rig, 240, 160) & 0xFF, 0x80, 2);
}

TEST(a_shadow_darkens_the_floor_under_a_flyer) {
    g_autoptr(Map) map = test_map(HALL);
    const Surface white = rig_plain(map, WHITE_TEXEL);
    rig_cover(map, white, white, white);
    g_autoptr(Rig) rig = rig_new(map, 1);
    look_east(rig, 2, 4);
    Sprite flyer = square(&red, 3, 4, 0.2F);
    flyer.shadow = 0.2F;
    rig_draw(rig, &flyer, 1);
    assert_true((rig_pixel(rig, 60, 70) & 0xFF) < 128);
    assert_true((rig_pixel(rig, 70, 70) & 0xFF) > (rig_pixel(rig, 60, 70) & 0xFF));
    assert_int_equal(rig_pixel(rig, 73, 70), 0xFFFFFF);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_billboard_lands_by_its_place_and_its_height_above_the_floor),
        cmocka_unit_test(the_picture_does_not_depend_on_list_order),
        cmocka_unit_test(any_number_are_sorted_from_far_to_near),
        cmocka_unit_test(half_behind_a_corner_only_the_open_columns_are_drawn),
        cmocka_unit_test(a_moving_door_hides_what_it_still_covers),
        cmocka_unit_test(it_grows_all_the_way_and_is_clipped_on_all_four_edges),
        cmocka_unit_test(a_full_turn_beside_a_sprite_is_clean_at_4k),
        cmocka_unit_test(nothing_behind_or_level_with_the_eye_is_projected),
        cmocka_unit_test(only_clear_texels_are_skipped),
        cmocka_unit_test(a_slanting_pane_covers_a_billboard_in_just_the_columns_where_it_is_nearer),
        cmocka_unit_test(glows_add_up_and_haze_covers),
        cmocka_unit_test(a_shadow_darkens_the_floor_under_a_flyer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
