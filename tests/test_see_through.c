/* The overlay is translucent in front of visible enemies, projectiles and pickups, and only there.
 *
 * The player is at (1.5, 4.5), facing east, with a field of view of 90 degrees. So a point `depth`
 * ahead, `left` to the left and `height` above the floor is at x = w/2 * (1 - left / depth) and
 * y = h/2 + w/2 * (0.5 - height) / depth, in a window of w by h pixels. */
#include "game/damage.h"
#include "game/things.h"
#include "support/set.h"
#include "support/testing.h"

static constexpr int32_t OPAQUE = 255;
static constexpr int32_t MAX_REVEALED_ALPHA = 128;

/* Depth 2 and 1 to the left: behind the figure's head. */
static constexpr Vec2 BEHIND_FIGURE = {3.5, 3.5};

static const char open_room[] = "#######\n#.....#\n#.....#\n#.....#\n#E....#\n#.....#\n#######\n";
/* The wall's corner at (3, 4) hides what is more than a third of its depth to the left. */
static const char walled_room[] = "#######\n#.....#\n#.#...#\n#.#...#\n#E....#\n#.....#\n#######\n";

static FilmSet *create_scene(const char *room, const char *thing_name, Vec2 position) {
    g_autofree char *text =
        g_strdup_printf("%s\nat %g,%g: %s\n", room, position.x, position.y, thing_name);
    return set_new(text);
}

static void compose_frame(FilmSet *set, FrameRequest request) {
    frame_compose(&set->frame, set->renderer, set->stage, set->game, &request);
}

/* Returns the alpha of the first quad that covers `pixel`, or 0 if none does. */
static int32_t get_alpha(const FilmSet *set, Vec2 pixel) {
    const Quads *quads = &set->frame.quads;
    for (const Quad *quad = quads->items; quad < quads->items + quads->count; quad++) {
        if (rect_holds((Rect){quad->x, quad->y, quad->width, quad->height}, pixel)) {
            return (int32_t)(quad->colour >> 24);
        }
    }
    return 0;
}

/* Returns the overlay's total transparency over its 32x32 cells of 15 pixels, in opaque cells. */
static double measure_transparency(FilmSet *set) {
    compose_frame(set, set_request(set));
    double total = 0;
    for (int32_t row = 11; row < OVERLAY_CELLS; row++) {
        for (int32_t column = 0; column < 30; column++) { /* the crosshair is beyond these */
            const int32_t alpha = get_alpha(set, (Vec2){15.0 * column, 160 + 15.0 * row});
            total += alpha > 0 ? (double)(OPAQUE - alpha) / OPAQUE : 0;
        }
    }
    return total;
}

TEST(enemies_projectiles_and_pickups_are_revealed_and_nothing_else) {
    for (ThingKind kind = 0; kind < THING_COUNT; kind++) {
        const ThingInfo *info = &thing_info[kind];
        const bool is_shot = info->class == CLASS_SHOT;
        g_autoptr(FilmSet) set =
            is_shot ? set_new(open_room) : create_scene(open_room, info->name, BEHIND_FIGURE);
        if (is_shot) {
            things_spawn(set->game, POOL_SHOTS, kind, point_of(BEHIND_FIGURE), 0);
        }
        const bool expected =
            info->class != CLASS_PROP && info->class != CLASS_EXIT && kind != THING_BLAST;
        if ((measure_transparency(set) > 0) != expected) {
            fail_msg("%s: expected is_revealed = %d", info->name, expected);
        }
    }
}

TEST(only_the_cells_near_a_target_are_translucent_at_any_ray_count_and_window_size) {
    const Cell sizes[] = {{960, 640}, {1920, 1080}, {400, 300}, {800, 700}};
    const int32_t ray_counts[] = {30, CLASSIC_RAYS, 333, RAYS_NATIVE};
    g_autoptr(FilmSet) set = create_scene(open_room, "medkit", (Vec2){3.5, 3.3});
    for (size_t s = 0; s < G_N_ELEMENTS(sizes); s++) {
        for (size_t r = 0; r < G_N_ELEMENTS(ray_counts); r++) {
            FrameRequest request = set_request(set);
            request.width = sizes[s].x;
            request.height = sizes[s].y;
            request.rays = ray_counts[r];
            request.overlay_scale = sizes[s].x == 800 ? 1.2 : 1;
            compose_frame(set, request);
            const double focal = request.width / 2.0;
            const Vec2 medkit = {focal * (1 - 1.2 / 2), request.height / 2.0 + focal * 0.48 / 2};
            assert_in_range(get_alpha(set, medkit), 1, MAX_REVEALED_ALPHA);
            assert_int_equal(get_alpha(set, (Vec2){medkit.x, request.height - 2}), OPAQUE);
        }
    }
}

TEST(the_first_person_weapon_is_translucent_too) {
    g_autoptr(FilmSet) set = create_scene(open_room, "medkit", (Vec2){3, 4.5});
    FrameRequest request = set_request(set);
    request.is_first_person = true;
    compose_frame(set, request);
    assert_in_range(get_alpha(set, (Vec2){480, 320 + 480 * 0.45 / 1.5}), 1, MAX_REVEALED_ALPHA);
    assert_int_equal(get_alpha(set, (Vec2){480, 570}), OPAQUE);
    assert_int_equal(get_alpha(set, (Vec2){160, 600}), 0);
}

TEST(a_target_behind_a_wall_is_not_revealed) {
    const Vec2 position = {4.5, 2.7};
    g_autoptr(FilmSet) visible = create_scene(open_room, "sentry", position);
    g_autoptr(FilmSet) occluded = create_scene(walled_room, "sentry", position);
    assert_in_range(measure_transparency(visible), 20, OVERLAY_QUADS_MAX);
    assert_near(measure_transparency(occluded), 0, 0);
}

TEST(a_map_s_own_picture_of_an_enemy_is_revealed) {
    g_autoptr(FilmSet) set = create_scene(open_room, "sentry, sprite #ff0000", BEHIND_FIGURE);
    assert_int_not_equal(g_array_index(set->game->map->things, MapThing, 0).image, NO_IMAGE);
    compose_frame(set, set_request(set));
    assert_in_range(get_alpha(set, (Vec2){200, 400}), 1, MAX_REVEALED_ALPHA);
}

TEST(the_translucent_area_is_constant_through_a_walk_cycle) {
    g_autoptr(FilmSet) set = create_scene(open_room, "skitter, facing west", (Vec2){3, 3.7});
    things_set_pose(set->game, &set->game->state.things[0], POSE_WALK, 0);
    const double expected = measure_transparency(set);
    for (int32_t tick = 0; tick < 64; tick++) {
        set->game->state.tick++;
        assert_near(measure_transparency(set), expected, 0.03 * expected);
    }
}

TEST(the_figure_fades_back_as_an_enemy_dies_and_ignores_its_corpse) {
    g_autoptr(FilmSet) set = create_scene(open_room, "skitter", BEHIND_FIGURE);
    const double initial = measure_transparency(set);
    damage_thing(set->game, &set->game->state.things[0], (Blow){.damage = 1000});
    double previous = initial;
    for (int32_t tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        set_play(set, (Command){0}, 1);
        const double transparency = measure_transparency(set);
        assert_near(transparency, previous, 0.25 * initial);
        previous = transparency;
    }
    assert_in_range(initial, 20, OVERLAY_QUADS_MAX);
    assert_near(previous, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enemies_projectiles_and_pickups_are_revealed_and_nothing_else),
        cmocka_unit_test(
            only_the_cells_near_a_target_are_translucent_at_any_ray_count_and_window_size),
        cmocka_unit_test(the_first_person_weapon_is_translucent_too),
        cmocka_unit_test(a_target_behind_a_wall_is_not_revealed),
        cmocka_unit_test(a_map_s_own_picture_of_an_enemy_is_revealed),
        cmocka_unit_test(the_translucent_area_is_constant_through_a_walk_cycle),
        cmocka_unit_test(the_figure_fades_back_as_an_enemy_dies_and_ignores_its_corpse),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
