/* The sprites of things, as the game gets them from art.h. */
#include "support/testing.h"

#include "art/art.h"
#include "tools/art/things.h"

enum { TOWARDS = 0, RIGHTWARDS = 2, AWAY = 4, LEFTWARDS = 6 };

/* The view is from slightly above, so what is nearest dips below the floor line. */
enum { CEILING = ART_TEXELS_PER_CELL, SLACK = 6 };

#define EACH_THING(kind) for (ThingKind kind = 0; (kind) < THING_COUNT; (kind)++)
#define EACH_ENEMY(kind) EACH_THING(kind) if (thing_info[kind].class == CLASS_ENEMY)

#define assert_of(kind, condition)                                                                 \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s: %s", thing_info[kind].name, #condition);                                 \
        }                                                                                          \
    } while (0)

static int32_t top_of(ArtSprite sprite) {
    return sprite.bottom + sprite.picture.height;
}

static int32_t right_of(ArtSprite sprite) {
    return sprite.left + sprite.picture.width;
}

static ArtSprite at_rest(ThingKind kind) {
    return art_thing(kind, POSE_IDLE, 0, TOWARDS);
}

/* From the thing's position, with y upwards. */
static Texel texel_at(ArtSprite sprite, int32_t x, int32_t y) {
    const bool inside =
        x >= sprite.left && x < right_of(sprite) && y >= sprite.bottom && y < top_of(sprite);
    const int32_t row = top_of(sprite) - 1 - y;
    return inside ? sprite.picture.texels[row * sprite.picture.width + x - sprite.left]
                  : TEXEL_CLEAR;
}

typedef struct {
    double outline, colour; /* the shares of their joint area in which these differ */
} Difference;

static Difference difference(ArtSprite a, ArtSprite b) {
    double either = 0, one = 0, changed = 0;
    for (int32_t y = MIN(a.bottom, b.bottom); y < MAX(top_of(a), top_of(b)); y++) {
        for (int32_t x = MIN(a.left, b.left); x < MAX(right_of(a), right_of(b)); x++) {
            const Texel first = texel_at(a, x, y), second = texel_at(b, x, y);
            either += texel_is_drawn(first) || texel_is_drawn(second);
            one += texel_is_drawn(first) != texel_is_drawn(second);
            changed += first != second;
        }
    }
    return (Difference){one / either, changed / either};
}

typedef struct {
    int32_t count, sum_of_x;
} Glow;

static Glow glow_of(ArtSprite sprite) {
    Glow glow = {0};
    for (int32_t i = 0; i < sprite.picture.width * sprite.picture.height; i++) {
        if ((sprite.picture.texels[i] & ~TEXEL_RGB) == TEXEL_GLOWING) {
            glow.count++;
            glow.sum_of_x += sprite.left + i % sprite.picture.width;
        }
    }
    return glow;
}

TEST(nothing_is_empty_or_cut_off_by_the_sheet) {
    EACH_THING(kind) {
        for (Pose pose = 0; pose < POSE_COUNT; pose++) {
            for (int32_t i = 0; i < art_pose_frames(kind, pose) * ART_FACINGS; i++) {
                const ArtSprite sprite = art_thing(kind, pose, i / ART_FACINGS, i % ART_FACINGS);
                assert_of(kind, sprite.picture.width >= 8 && sprite.picture.height >= 8);
                assert_of(kind, sprite.left > -THING_SHEET_COLUMN);
                assert_of(kind, right_of(sprite) < THING_SHEET_SIZE - THING_SHEET_COLUMN);
                assert_of(kind, sprite.bottom > THING_SHEET_FLOOR - THING_SHEET_SIZE);
                assert_of(kind, top_of(sprite) <= CEILING + SLACK);
            }
        }
    }
}

TEST(each_pose_of_an_enemy_looks_different) {
    EACH_ENEMY(kind) {
        for (Pose pose = 0; pose < POSE_COUNT; pose++) {
            for (Pose other = 0; other < pose; other++) {
                const Difference change = difference(art_thing(kind, pose, 0, RIGHTWARDS),
                                                     art_thing(kind, other, 0, RIGHTWARDS));
                assert_of(kind, change.outline > 0.05);
            }
        }
    }
}

TEST(each_step_of_a_walk_differs_from_the_last) {
    enum { STEPS = 4 };
    EACH_ENEMY(kind) {
        assert_int_equal(art_pose_frames(kind, POSE_WALK), STEPS);
        for (int32_t step = 0; step < STEPS; step++) {
            const ArtSprite next = art_thing(kind, POSE_WALK, (step + 1) % STEPS, TOWARDS);
            assert_of(kind,
                      difference(art_thing(kind, POSE_WALK, step, TOWARDS), next).colour > 0.3);
        }
    }
}

TEST(all_eight_facings_differ) {
    EACH_ENEMY(kind) {
        for (Pose pose = 0; pose < POSE_DEATH; pose++) {
            for (int32_t facing = 0; facing < ART_FACINGS; facing++) {
                const ArtSprite next = art_thing(kind, pose, 0, (facing + 1) % ART_FACINGS);
                assert_of(kind, difference(art_thing(kind, pose, 0, facing), next).colour > 0.5);
            }
        }
    }
}

TEST(an_attack_flashes_on_the_side_that_the_enemy_faces) {
    EACH_ENEMY(kind) {
        assert_of(kind, glow_of(art_thing(kind, POSE_ATTACK, 0, RIGHTWARDS)).sum_of_x > 0);
        assert_of(kind, glow_of(art_thing(kind, POSE_ATTACK, 0, LEFTWARDS)).sum_of_x < 0);
        assert_of(kind, glow_of(art_thing(kind, POSE_ATTACK, 0, TOWARDS)).count >
                            glow_of(art_thing(kind, POSE_ATTACK, 0, AWAY)).count);
    }
}

TEST(a_windup_shows_from_the_front_even_in_the_dark) {
    EACH_ENEMY(kind) {
        const ArtSprite windup = art_thing(kind, POSE_WINDUP, 0, TOWARDS);
        assert_of(kind, glow_of(at_rest(kind)).count > 0);
        assert_of(kind, glow_of(windup).count > glow_of(at_rest(kind)).count * 3 / 2);
        assert_of(kind, difference(windup, at_rest(kind)).outline > 0.2);
    }
}

TEST(no_two_enemies_share_a_silhouette) {
    EACH_ENEMY(kind) {
        EACH_ENEMY(other) {
            assert_of(kind,
                      other == kind || difference(at_rest(kind), at_rest(other)).outline > 0.3);
        }
    }
}

TEST(death_ends_in_an_unlit_wreck_below_eye_level) {
    EACH_ENEMY(kind) {
        const int32_t frames = art_pose_frames(kind, POSE_DEATH);
        const ArtSprite wreck = art_thing(kind, POSE_DEATH, frames - 1, TOWARDS);
        assert_of(kind, frames >= 5);
        assert_of(kind, glow_of(wreck).count == 0);
        assert_of(kind, wreck.bottom <= 0 && top_of(wreck) <= CEILING / 2);
        assert_of(kind, top_of(wreck) < top_of(at_rest(kind)) * 3 / 4);
    }
}

TEST(what_blocks_the_way_stands_on_the_floor_and_fills_its_width) {
    EACH_THING(kind) {
        const ThingInfo *info = &thing_info[kind];
        if (info->half_width > 0 && info->class != CLASS_SHOT) {
            const int32_t width = 2 * info->half_width * ART_TEXELS_PER_CELL / 100;
            assert_of(kind, at_rest(kind).bottom <= 0 && at_rest(kind).bottom >= -SLACK);
            assert_of(kind, at_rest(kind).picture.width >= width * 3 / 4);
        }
    }
}

TEST(what_hangs_touches_the_ceiling_and_not_the_floor) {
    const ThingKind hanging[] = {THING_EXIT, THING_CEILING_LAMP, THING_ALARM_LAMP, THING_CHAINS};
    for (size_t i = 0; i < G_N_ELEMENTS(hanging); i++) {
        assert_of(hanging[i], top_of(at_rest(hanging[i])) >= CEILING);
        assert_of(hanging[i], at_rest(hanging[i]).bottom > CEILING / 4);
    }
    assert_true(top_of(at_rest(THING_PILLAR)) >= CEILING);
}

TEST(what_sheds_light_glows) {
    EACH_THING(kind) {
        assert_of(kind, thing_info[kind].light_radius == 0 || glow_of(at_rest(kind)).count > 0);
    }
}

TEST(shots_are_centred_on_their_own_height) {
    EACH_THING(kind) {
        const int32_t twice_the_middle = at_rest(kind).bottom + top_of(at_rest(kind));
        assert_of(kind, thing_info[kind].class != CLASS_SHOT || ABS(twice_the_middle) <= SLACK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_empty_or_cut_off_by_the_sheet),
        cmocka_unit_test(each_pose_of_an_enemy_looks_different),
        cmocka_unit_test(each_step_of_a_walk_differs_from_the_last),
        cmocka_unit_test(all_eight_facings_differ),
        cmocka_unit_test(an_attack_flashes_on_the_side_that_the_enemy_faces),
        cmocka_unit_test(a_windup_shows_from_the_front_even_in_the_dark),
        cmocka_unit_test(no_two_enemies_share_a_silhouette),
        cmocka_unit_test(death_ends_in_an_unlit_wreck_below_eye_level),
        cmocka_unit_test(what_blocks_the_way_stands_on_the_floor_and_fills_its_width),
        cmocka_unit_test(what_hangs_touches_the_ceiling_and_not_the_floor),
        cmocka_unit_test(what_sheds_light_glows),
        cmocka_unit_test(shots_are_centred_on_their_own_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
