#include "art/art.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { SIZE = ART_TEXELS_PER_CELL };

static Texel texel_at(Picture picture, int32_t x, int32_t y) {
    return picture.texels[y * picture.width + x];
}

static int32_t channel(Texel texel, int32_t index) {
    return (int32_t)(texel >> (16 - 8 * index) & 0xFF);
}

static int32_t brightness(Texel texel) {
    return (3 * channel(texel, 0) + 6 * channel(texel, 1) + channel(texel, 2)) / 10;
}

static bool is_clear(Texel texel) {
    return !texel_is_drawn(texel);
}

static bool glows(Texel texel) {
    return (texel & ~TEXEL_RGB) == TEXEL_GLOWING;
}

static int32_t count(Picture picture, bool (*matches)(Texel)) {
    int32_t found = 0;
    for (int32_t i = 0; i < picture.width * picture.height; i++) {
        found += matches(picture.texels[i]);
    }
    return found;
}

static Texel mean_colour(Picture picture) {
    while (picture.width > 1 || picture.height > 1) {
        picture = picture_smaller(picture);
    }
    return picture.texels[0];
}

static bool are_same(Picture a, Picture b) {
    return a.width == b.width && a.height == b.height &&
           memcmp(a.texels, b.texels, (size_t)(a.width * a.height) * sizeof(Texel)) == 0;
}

static int32_t difference(Texel a, Texel b) {
    return abs(brightness(a) - brightness(b));
}

/* How sharply a column differs from the one before it, going round. */
static int32_t jump_at(Picture picture, int32_t x) {
    int32_t sum = 0;
    for (int32_t y = 0; y < picture.height; y++) {
        sum += difference(texel_at(picture, x, y),
                          texel_at(picture, (x + picture.width - 1) % picture.width, y));
    }
    return sum;
}

static void assert_no_seam(Picture picture, const char *name) {
    for (int32_t x = 1; x < picture.width; x++) {
        if (jump_at(picture, x) >= jump_at(picture, 0)) {
            return;
        }
    }
    fail_msg("the sharpest edge in %s is where it repeats", name);
}

TEST(panes_have_holes_and_other_materials_have_none) {
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        assert_true(art_material_frames(material) >= 1);
        for (int32_t frame = 0; frame < art_material_frames(material); frame++) {
            const Picture picture = art_material(material, frame);
            assert_int_equal(picture.width, SIZE);
            assert_int_equal(picture.height, SIZE);
            const int32_t holes = count(picture, is_clear);
            if (material_info[material].use == USE_PANE) {
                assert_in_range(holes, SIZE * SIZE / 3, SIZE * SIZE * 3 / 4);
            } else {
                assert_int_equal(holes, material == MATERIAL_SKY ? SIZE * SIZE : 0);
            }
        }
    }
}

TEST(no_two_materials_are_alike) {
    for (Material a = 0; a < MATERIAL_COUNT; a++) {
        for (Material b = 0; b < a; b++) {
            assert_false(are_same(art_material(a, 0), art_material(b, 0)));
        }
    }
}

TEST(walls_have_a_dark_foot) {
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        const Picture picture = art_material(material, 0);
        int32_t foot = 0;
        for (int32_t x = 0; x < SIZE; x++) {
            foot += brightness(texel_at(picture, x, SIZE - 1));
        }
        if (material_info[material].use == USE_WALL &&
            foot / SIZE >= brightness(mean_colour(picture))) {
            fail_msg("%s has no dark foot", material_info[material].name);
        }
    }
}

TEST(rock_and_liquids_repeat_without_a_seam) {
    static const Material seamless[] = {MATERIAL_COBBLES,    MATERIAL_LAVA, MATERIAL_COOLANT,
                                        MATERIAL_FLAGSTONES, MATERIAL_ROCK, MATERIAL_STRATA,
                                        MATERIAL_LAVAFALL};
    for (size_t i = 0; i < G_N_ELEMENTS(seamless); i++) {
        assert_no_seam(art_material(seamless[i], 0), material_info[seamless[i]].name);
    }
}

TEST(animations_glow_move_in_every_frame_and_loop) {
    static const Material animated[] = {
        MATERIAL_FAN,   MATERIAL_FURNACE,  MATERIAL_SCREENS, MATERIAL_SERVERS, MATERIAL_TANK,
        MATERIAL_COILS, MATERIAL_LAVAFALL, MATERIAL_LAVA,    MATERIAL_COOLANT, MATERIAL_EXIT_PAD};
    for (size_t i = 0; i < G_N_ELEMENTS(animated); i++) {
        const Material material = animated[i];
        const int32_t frames = art_material_frames(material);
        assert_true(count(art_material(material, 0), glows) > 0);
        assert_ptr_equal(art_material(material, frames).texels, art_material(material, 0).texels);
        for (int32_t frame = 0; frame < frames; frame++) {
            assert_false(
                are_same(art_material(material, frame), art_material(material, frame + 1)));
        }
    }
}

TEST(locked_doors_show_their_colour_from_afar) {
    enum { RED, GREEN, BLUE, MARGIN = 30 };
    const Texel red = mean_colour(art_material(MATERIAL_DOOR_RED, 0));
    const Texel blue = mean_colour(art_material(MATERIAL_DOOR_BLUE, 0));
    const Texel yellow = mean_colour(art_material(MATERIAL_DOOR_YELLOW, 0));
    assert_true(channel(red, RED) > MAX(channel(red, GREEN), channel(red, BLUE)) + MARGIN);
    assert_true(channel(blue, BLUE) > MAX(channel(blue, RED), channel(blue, GREEN)) + MARGIN);
    assert_true(MIN(channel(yellow, RED), channel(yellow, GREEN)) > channel(yellow, BLUE) + MARGIN);
}

TEST(skies_are_solid_and_wrap) {
    for (Sky sky = 0; sky < SKY_COUNT; sky++) {
        const Picture picture = art_sky(sky);
        assert_int_equal(picture.width, 1024);
        assert_int_equal(picture.height, 128);
        assert_int_equal(count(picture, is_clear), 0);
        assert_no_seam(picture, sky_names[sky]);
    }
}

static void assert_cropped(Picture picture) {
    bool left = false;
    bool right = false;
    for (int32_t y = 0; y < picture.height; y++) {
        left |= texel_is_drawn(texel_at(picture, 0, y));
        right |= texel_is_drawn(texel_at(picture, picture.width - 1, y));
    }
    const Picture top = {picture.width, 1, picture.texels};
    const Picture bottom = {picture.width, 1,
                            picture.texels + (picture.height - 1) * picture.width};
    assert_true(left && right && count(top, texel_is_drawn) > 0 &&
                count(bottom, texel_is_drawn) > 0);
}

TEST(every_frame_of_every_thing_is_drawn_and_cropped) {
    for (ThingKind kind = 0; kind < THING_COUNT; kind++) {
        for (Pose pose = 0; pose < POSE_COUNT; pose++) {
            assert_true(art_pose_frames(kind, pose) >= 1);
            for (int32_t i = 0; i < art_pose_frames(kind, pose) * ART_FACINGS; i++) {
                assert_cropped(art_thing(kind, pose, i / ART_FACINGS, i % ART_FACINGS).picture);
            }
        }
    }
}

TEST(a_missing_pose_is_the_idle_pose) {
    assert_ptr_equal(art_thing(THING_CRATE, POSE_ATTACK, 0, 0).picture.texels,
                     art_thing(THING_CRATE, POSE_IDLE, 0, 0).picture.texels);
}

TEST(only_the_title_picture_has_a_background) {
    for (Emblem emblem = 0; emblem < EMBLEM_COUNT; emblem++) {
        const Picture picture = art_emblem(emblem);
        assert_int_equal(count(picture, is_clear) == 0, emblem == EMBLEM_TITLE);
        assert_true(count(picture, texel_is_drawn) > picture.width * picture.height / 4);
    }
}

TEST(icons_fit_the_hud) {
    for (Emblem emblem = EMBLEM_HEALTH; emblem < EMBLEM_COUNT; emblem++) {
        assert_in_range(art_emblem(emblem).width, 8, 16);
        assert_in_range(art_emblem(emblem).height, 8, 16);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(panes_have_holes_and_other_materials_have_none),
        cmocka_unit_test(no_two_materials_are_alike),
        cmocka_unit_test(walls_have_a_dark_foot),
        cmocka_unit_test(rock_and_liquids_repeat_without_a_seam),
        cmocka_unit_test(animations_glow_move_in_every_frame_and_loop),
        cmocka_unit_test(locked_doors_show_their_colour_from_afar),
        cmocka_unit_test(skies_are_solid_and_wrap),
        cmocka_unit_test(every_frame_of_every_thing_is_drawn_and_cropped),
        cmocka_unit_test(a_missing_pose_is_the_idle_pose),
        cmocka_unit_test(only_the_title_picture_has_a_background),
        cmocka_unit_test(icons_fit_the_hud),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
