/* The New game page's choice of ray count, and level 1's hint about it. */
#include "app/pages.h"
#include "support/session.h"
#include "support/testing.h"

#include <string.h>

static Session *open_new_game_page(const char *settings_text, Launch launch) {
    Session *session = session_new();
    scratch_write(session->scratch, "config/settings.ini", settings_text);
    session_launch(session, launch);
    session_tap(session, CONTROL_ENTER);
    assert_string_equal(session_screen(session), "New game");
    return session;
}

static int32_t get_rays(const Session *session) {
    return (int32_t)session->app->settings.values[SETTING_RAYS];
}

static void assert_stored(Session *session, const char *expected_line) {
    session_quit(session);
    g_autofree char *text = session_read(session, "config/settings.ini");
    assert_contains(text, expected_line);
}

/* Returns the centre of the left (0) or right (1) preview. */
static Vec2 get_preview_centre(Session *session, int32_t index) {
    const Rect area =
        menu_layout(&session_sheet(session)->menu, session->app->width, session->app->height)
            .header;
    return (Vec2){area.x + area.width * (0.25 + 0.5 * index), area.y + area.height / 2.0};
}

TEST(the_keyboard_or_pad_selects_sharp_without_leaving_the_difficulty) {
    const Control controls[][2] = {{CONTROL_RIGHT, CONTROL_ENTER},
                                   {CONTROL_PAD_RIGHT, CONTROL_PAD_A}};
    for (size_t i = 0; i < G_N_ELEMENTS(controls); i++) {
        g_autoptr(Session) session = open_new_game_page("", (Launch){0});
        assert_string_equal(session_row(session, "Picture")->cells[0], "Classic");
        session_tap(session, controls[i][0]);
        session_tap(session, controls[i][0]);
        assert_string_equal(session_row(session, "Picture")->cells[0], "Sharp");
        session_tap(session, controls[i][1]);
        assert_int_equal(session_state(session)->difficulty, DIFFICULTY_NORMAL);
        assert_int_equal(app_draw(session->app)->canvas.width, CLASSIC_WIDTH);
        assert_stored(session, "\nrays = native\n");
    }
}

TEST(a_click_on_a_preview_selects_it) {
    g_autoptr(Session) session = open_new_game_page("rays = 240\n", (Launch){0});
    session_click(session, get_preview_centre(session, 1));
    assert_int_equal(get_rays(session), RAYS_NATIVE);
    session_click(session, get_preview_centre(session, 0));
    assert_string_equal(session_screen(session), "New game");
    assert_stored(session, "rays = 120\n");
}

TEST(a_custom_ray_count_is_kept_unless_the_player_changes_it) {
    const struct {
        Launch launch;
        int32_t expected_rays;
    } cases[] = {
        {{0}, 240}, {{.has_rays = true, .rays = 64}, 64}, {{.has_rays = true}, RAYS_NATIVE}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Session) session = open_new_game_page("rays = 240\n", cases[i].launch);
        session_send(session,
                     (InputEvent){.kind = INPUT_POINTER, .point = get_preview_centre(session, 0)});
        session_choose(session, "Easy");
        assert_int_equal(get_rays(session), cases[i].expected_rays);
        assert_stored(session, "rays = 240\n");
    }
}

TEST(a_custom_ray_count_is_offered_between_the_presets) {
    g_autoptr(Session) session = open_new_game_page("rays = 300\n", (Launch){0});
    assert_string_equal(session_row(session, "Picture")->cells[0], "300 rays");
    session_go_to(session, "Picture");
    const struct {
        Control control;
        int32_t expected_rays;
    } steps[] = {{CONTROL_LEFT, 120},          {CONTROL_LEFT, 120},  {CONTROL_RIGHT, 300},
                 {CONTROL_ENTER, RAYS_NATIVE}, {CONTROL_ENTER, 120}, {CONTROL_ENTER, 300}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        session_tap(session, steps[i].control);
        assert_int_equal(get_rays(session), steps[i].expected_rays);
    }
}

/* Counts the colour changes along `length` pixels of the row through `centre`. */
static int32_t count_edges(const Canvas *picture, Vec2 centre, int32_t length) {
    const Pixel *pixels = canvas_row(picture, (int32_t)centre.y) + (int32_t)centre.x - length / 2;
    int32_t edge_count = 0;
    for (int32_t x = 0; x < length; x++) {
        edge_count += pixels[x] != pixels[x + 1];
    }
    return edge_count;
}

TEST(each_preview_has_the_pixel_size_that_it_will_have_in_play) {
    constexpr int32_t CLASSIC_PIXEL_COUNT = 30;
    const Cell sizes[] = {{960, 640}, {1920, 1080}, {480, 320}};
    g_autoptr(Session) session = open_new_game_page("", (Launch){0});
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        app_resize(session->app, sizes[i].x, sizes[i].y);
        const int32_t length = CLASSIC_PIXEL_COUNT * sizes[i].x / CLASSIC_RAYS;
        const Vec2 classic_centre = get_preview_centre(session, 0);
        const Vec2 sharp_centre = get_preview_centre(session, 1);
        const Canvas *picture = session_picture(session);
        assert_near(count_edges(picture, classic_centre, length), CLASSIC_PIXEL_COUNT, 2);
        assert_in_range(count_edges(picture, sharp_centre, length), 3 * CLASSIC_PIXEL_COUNT / 2,
                        length);
    }
}

TEST(the_page_is_drawn_in_any_window) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Session) session = open_new_game_page("", (Launch){0});
    for (int32_t i = 0; i < 60; i++) {
        const Cell size = {g_rand_int_range(random, 1, i % 2 ? 200 : 1200),
                           g_rand_int_range(random, 1, 700)};
        app_resize(session->app, size.x, size.y);
        const Canvas *picture = session_picture(session);
        assert_int_equal(picture->width, size.x);
        assert_int_equal(picture->height, size.y);
    }
}

TEST(the_first_hint_names_the_control_bound_to_the_ray_count) {
    const struct {
        const char *settings_text;
        Control accept;
        const char *expected;
    } cases[] = {{"", CONTROL_ENTER, "Press F2, or see Options"},
                 {"", CONTROL_PAD_A, "Press F2, or see Options"},
                 {"bind-rays = P, RS Click", CONTROL_ENTER, "Press P,"},
                 {"bind-rays = P, RS Click", CONTROL_PAD_A, "Press RS Click,"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Session) session = open_new_game_page(cases[i].settings_text, (Launch){0});
        session_tap(session, cases[i].accept);
        session_wait(session, 1);
        const Level *level = &session->app->level;
        assert_int_not_equal(level->hud.hint_ticks, 0);
        const MapHint *hint = &g_array_index(level->game->map->hints, MapHint, level->hud.hint);
        char text[MENU_TEXT_BYTES];
        assert_contains(app_prompt(session->app, hint->text, text, sizeof text), cases[i].expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keyboard_or_pad_selects_sharp_without_leaving_the_difficulty),
        cmocka_unit_test(a_click_on_a_preview_selects_it),
        cmocka_unit_test(a_custom_ray_count_is_kept_unless_the_player_changes_it),
        cmocka_unit_test(a_custom_ray_count_is_offered_between_the_presets),
        cmocka_unit_test(each_preview_has_the_pixel_size_that_it_will_have_in_play),
        cmocka_unit_test(the_page_is_drawn_in_any_window),
        cmocka_unit_test(the_first_hint_names_the_control_bound_to_the_ray_count),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
