/* From keys, mouse and pad to ticks: timing, taps, look, sticks and prompts. */
#include "app/typing.h"
#include "platform/gamepad.h"
#include "platform/mouse_look.h"
#include "support/play.h"
#include "support/session.h"
#include "support/testing.h"

#if HAVE_SDL2
#include <SDL.h>
#define HAS_VIRTUAL_PADS SDL_VERSION_ATLEAST(2, 24, 0)
#else
#define HAS_VIRTUAL_PADS 0
#endif

static const char hall[] = "###########\n"
                           "#.........#\n"
                           "#.........#\n"
                           "#.........#\n"
                           "#....E....#\n"
                           "#.........#\n"
                           "#.........#\n"
                           "#.........#\n"
                           "###########\n";
static const Vec2 hall_start = {5.5, 4.5};

#define TICK (1.0 / TICKS_PER_SECOND)

static Vec2 place_of(const Session *session) {
    return point_vec(session_state(session)->player.at);
}

static double facing_of(const Session *session) {
    return angle_degrees(session_state(session)->player.facing);
}

static void look(Session *session, double right, double down) {
    session_send(session, (InputEvent){.kind = INPUT_LOOK, .point = {right, down}});
}

static void assert_comes_to_rest(Session *session) {
    session_wait(session, 0.5);
    const Player before = session_state(session)->player;
    session_wait(session, 0.2);
    assert_memory_equal(&before.at, &session_state(session)->player.at, sizeof before.at);
    assert_int_equal(before.facing, session_state(session)->player.facing);
}

/* Seeded input, with events that fall anywhere between the frames. */
static Session *play_at(int32_t frames_per_second) {
    static const Control controls[] = {
        CONTROL_W, CONTROL_A,          CONTROL_D,           CONTROL_LEFT, CONTROL_E,
        CONTROL_R, CONTROL_MOUSE_LEFT, CONTROL_MOUSE_RIGHT, CONTROL_TAB,  CONTROL_WHEEL_DOWN};
    Session *session = session_new();
    session_launch(session, (Launch){.map = "maps/01-intake.map", .width = 96, .height = 64});
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    const int64_t start = session->now;
    int64_t next = start;
    for (int32_t frame = 1; frame <= 3 * frames_per_second; frame++) {
        const int64_t now = start + frame * (int64_t)G_USEC_PER_SEC / frames_per_second;
        for (; next <= now; next += g_rand_int_range(random, 0, 30000)) {
            const Control control = controls[g_rand_int_range(random, 0, G_N_ELEMENTS(controls))];
            session->now = next;
            (session->app->controls.held[control] ? session_release : session_press)(session,
                                                                                     control);
            look(session, g_rand_int_range(random, -40, 40), g_rand_int_range(random, -40, 40));
        }
        app_advance(session->app, now);
        app_draw(session->app);
    }
    return session;
}

TEST(the_same_input_gives_the_same_state_at_15_60_and_500_frames_a_second) {
    g_autoptr(Session) slow = play_at(15);
    g_autoptr(Session) usual = play_at(60);
    g_autoptr(Session) fast = play_at(500);
    assert_int_equal(session_state(usual)->tick, 3 * TICKS_PER_SECOND);
    assert_false(point_is_zero(
        point_sub(session_state(usual)->player.at, point_of(usual->app->level.game->map->start))));
    assert_games_alike(slow->app->level.game, usual->app->level.game);
    assert_games_alike(fast->app->level.game, usual->app->level.game);
}

TEST(a_long_stall_counts_as_a_quarter_of_a_second_however_many_events_it_holds) {
    g_autoptr(Session) session = session_in_map(hall);
    for (int32_t second = 0; second < 60; second++) {
        session->now += G_USEC_PER_SEC;
        look(session, 1, 0);
    }
    app_advance(session->app, session->now);
    assert_int_equal(session_state(session)->tick, TICKS_PER_SECOND / 4);
}

TEST(a_tap_between_two_ticks_is_not_lost) {
    g_autoptr(Session) session = session_in_map(hall);
    session_wait(session, 1);
    const int32_t rounds = session_state(session)->player.inventory.magazine[WEAPON_PISTOL];
    session_tap(session, CONTROL_W);
    session_tap(session, CONTROL_LEFT_CTRL);
    session_wait(session, 1);
    assert_true(place_of(session).x > hall_start.x);
    assert_int_equal(session_state(session)->player.inventory.magazine[WEAPON_PISTOL], rounds - 1);
    session_tap(session, CONTROL_1);
    session_wait(session, 1);
    assert_int_equal(session_state(session)->player.inventory.weapon, WEAPON_WRENCH);
}

TEST(two_taps_within_a_tick_reach_the_game_as_two_presses) {
    g_autoptr(Session) session = session_in_map(hall);
    session_tap(session, CONTROL_E);
    session_tap(session, CONTROL_E);
    const uint8_t expected[] = {BUTTON_USE, 0, BUTTON_USE, 0, 0};
    for (size_t i = 0; i < sizeof expected; i++) {
        session_wait(session, TICK);
        assert_int_equal(session_state(session)->player.buttons, expected[i]);
    }
}

TEST(doubled_controls_add_no_speed_and_one_of_them_keeps_it_up) {
    g_autoptr(Session) single = session_in_map(hall);
    g_autoptr(Session) doubled = session_in_map(hall);
    session_press(single, CONTROL_W);
    session_wait(single, 0.5);
    session_press(doubled, CONTROL_W);
    session_press(doubled, CONTROL_UP);
    session_tilt(doubled, PAD_AXIS_LEFT_Y, -1);
    session_wait(doubled, 0.25);
    session_release(doubled, CONTROL_W);
    session_tilt(doubled, PAD_AXIS_LEFT_Y, 0);
    session_wait(doubled, 0.25);
    assert_true(place_of(single).x > hall_start.x + 1);
    assert_near(place_of(doubled).x, place_of(single).x, 0);
}

TEST(the_mouse_turns_the_view_before_the_next_tick_and_loses_no_counts) {
    g_autoptr(Session) session = session_in_map(hall);
    session_wait(session, 1);
    const uint32_t tick = session_state(session)->tick;
    look(session, 900, 0);
    app_draw(session->app);
    assert_int_equal(session_state(session)->tick, tick);
    assert_near(renderer_sight(session->app->renderer)->scene.camera.forward.y, 1, 1e-6);
    for (int32_t i = 0; i < 300; i++) {
        look(session, -0.1, 0);
        session_wait(session, TICK);
    }
    assert_near(facing_of(session), 273, 0.01);
    assert_comes_to_rest(session);
}

TEST(frames_between_ticks_move_evenly) {
    g_autoptr(Session) session = session_in_map(hall);
    session_press(session, CONTROL_W);
    session_wait(session, 0.5);
    double x[8];
    for (size_t i = 0; i < G_N_ELEMENTS(x); i++) {
        session_wait(session, 0.005);
        app_draw(session->app);
        x[i] = renderer_sight(session->app->renderer)->scene.camera.origin.x;
    }
    assert_true(x[1] > x[0]);
    for (size_t i = 2; i < G_N_ELEMENTS(x); i++) {
        assert_near(x[i] - x[i - 1], x[1] - x[0], (x[1] - x[0]) / 20);
    }
}

TEST(losing_the_focus_pauses_frees_the_mouse_and_lets_go_of_everything) {
    g_autoptr(Session) session = session_in_map(hall);
    session_press(session, CONTROL_W);
    session_press(session, CONTROL_LEFT);
    session_tilt(session, PAD_AXIS_RIGHT_X, 0.5);
    session_wait(session, 0.1);
    assert_true(app_wishes(session->app).capture_mouse);
    session_send(session, (InputEvent){.kind = INPUT_FOCUS_LOST});
    session_send(session, (InputEvent){.kind = INPUT_FOCUS_LOST});
    assert_false(app_wishes(session->app).capture_mouse);
    const uint32_t tick = session_state(session)->tick;
    session_wait(session, 1);
    assert_int_equal(session_state(session)->tick, tick);
    assert_string_equal(session_screen(session), "Paused");
    assert_false(app_advance(session->app, session->now + 1));

    session_tap(session, CONTROL_ESCAPE);
    assert_string_equal(session_screen(session), "play");
    assert_comes_to_rest(session);
}

TEST(the_button_that_leaves_a_menu_does_nothing_in_the_game) {
    g_autoptr(Session) session = session_in_map(hall);
    session_tap(session, CONTROL_SPACE);
    session_tap(session, CONTROL_ESCAPE);
    session_press(session, CONTROL_SPACE);
    assert_string_equal(session_screen(session), "play");
    session_wait(session, TICK);
    assert_int_equal(session_state(session)->player.buttons, 0);
}

TEST(on_the_map_keys_walk_along_the_screen_and_the_player_faces_the_pointer) {
    g_autoptr(Session) session = session_in_map(hall);
    session_tap(session, CONTROL_TAB);
    session_press(session, CONTROL_W);
    session_wait(session, 0.3);
    session_release(session, CONTROL_W);
    assert_near(place_of(session).x, hall_start.x, 0.01);
    assert_true(place_of(session).y < hall_start.y - 0.5);
    assert_near(facing_of(session), 0, 0);

    look(session, -5000, 0);
    session_wait(session, TICK);
    assert_near(facing_of(session), 180, 5);
    session_tilt(session, PAD_AXIS_RIGHT_Y, 1);
    session_wait(session, TICK);
    assert_near(facing_of(session), 270, 0.1);
}

TEST(a_stick_rests_in_its_dead_zone_and_walks_by_degrees_beyond_it) {
    double walked[3];
    const double tilts[] = {-0.19, -0.6, -1};
    for (size_t i = 0; i < G_N_ELEMENTS(tilts); i++) {
        g_autoptr(Session) session = session_in_map(hall);
        session_tilt(session, PAD_AXIS_LEFT_Y, tilts[i]);
        session_wait(session, 0.7);
        walked[i] = fixed_cells(session_state(session)->player.velocity.x);
    }
    assert_near(walked[0], 0, 0);
    assert_true(walked[2] > 0);
    assert_near(walked[1] / walked[2], (0.6 - 0.2) / (1 - 0.2), 0.02);
}

static void assert_prompt(const Session *session, const char *text, const char *expected) {
    char out[80];
    assert_string_equal(app_prompt(session->app, text, out, sizeof out), expected);
}

TEST(prompts_name_the_real_control_on_the_device_in_use) {
    g_autoptr(Session) session = session_in_map(hall);
    assert_prompt(session, "{move}, {LOOK} and {use}", "WASD, Mouse and E");
    assert_prompt(session, "{} {nothing} {{fire}} {use", "{} {nothing} {Left Click} {use");
    session_send(session,
                 (InputEvent){.kind = INPUT_LABEL, .control = CONTROL_W, .character = 'z'});
    session_send(session,
                 (InputEvent){.kind = INPUT_LABEL, .control = CONTROL_A, .character = 'q'});
    assert_prompt(session, "{move}", "ZQSD");
    bindings_set(&session->app->settings.bindings, ACTION_BACK, SLOT_FIRST, CONTROL_MOUSE_4);
    assert_prompt(session, "{move}", "Z/Q/Mouse 4/D");
    session_tap(session, CONTROL_PAD_X);
    assert_prompt(session, "{move}, {look}, {fire}, {rays}", "Left Stick, Right Stick, Pad RT, F2");

    char small[5];
    assert_string_equal(app_prompt(session->app, "abcé{use}", small, sizeof small), "abc");
    assert_string_equal(app_prompt(session->app, "a{fire}b", small, sizeof small), "aPad");
}

TEST(every_control_is_found_by_its_own_name) {
    for (Control control = CONTROL_A; control < CONTROL_COUNT; control++) {
        assert_int_equal(control_named(control_name(control)), control);
    }
    assert_int_equal(control_named("page_UP"), CONTROL_PAGE_UP);
    assert_int_equal(control_at("AD02"), CONTROL_W);
    assert_int_equal(control_at("I255"), CONTROL_NONE);
}

typedef struct {
    bool has_counts, moves, at_edge;
    double counts, place; /* along x */
} MouseReport;

static double total_motion(const MouseReport *reports, uint32_t count) {
    MouseLook mouse = {.place = {300, 0}};
    double total = 0;
    for (uint32_t time = 0; time < count; time++) {
        const MouseReport *report = &reports[time];
        if (report->has_counts) {
            total += mouse_look_counts(&mouse, (Vec2){report->counts, 0}, time).x;
        }
        if (report->moves) {
            total += mouse_look_place(&mouse, (Vec2){report->place, 0}, time, report->at_edge).x;
        }
    }
    return total + mouse_look_flush(&mouse).x;
}

TEST(each_kind_of_mouse_gives_its_true_motion) {
    /* Accelerated to twice its counts, and then pushed against the window's edge. */
    const MouseReport real[] = {
        {.has_counts = true, .counts = 10, .moves = true, .place = 320},
        {.has_counts = true, .counts = 90, .moves = true, .place = 399, .at_edge = true},
        {.has_counts = true, .counts = 50}};
    assert_near(total_motion(real, G_N_ELEMENTS(real)), 150, 0);
    const MouseReport tablet[] = {{.moves = true, .place = 330}, {.moves = true, .place = 325}};
    assert_near(total_motion(tablet, G_N_ELEMENTS(tablet)), 25, 0);
    /* A remote desktop, whose pointer leaves the window at the end. */
    const MouseReport remote[] = {
        {.has_counts = true, .counts = 310, .moves = true, .place = 310},
        {.has_counts = true, .counts = 340, .moves = true, .place = 340},
        {.has_counts = true, .counts = 800, .moves = true, .place = 399, .at_edge = true}};
    assert_near(total_motion(remote, G_N_ELEMENTS(remote)), 40, 0);
    /* A still mouse in a window that is moved from under it. */
    const MouseReport still[] = {{.moves = true, .place = 700, .at_edge = true}};
    assert_near(total_motion(still, G_N_ELEMENTS(still)), 0, 0);
}

#if HAS_VIRTUAL_PADS

static void read_pads(Session *session) {
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(InputEvent));
    gamepad_read(events);
    for (guint i = 0; i < events->len; i++) {
        app_input(session->app, &g_array_index(events, InputEvent, i));
    }
}

static void tap_button(Session *session, SDL_Joystick *pad, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    read_pads(session);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    read_pads(session);
}

TEST(a_virtual_pad_is_plugged_in_works_the_menus_plays_and_is_pulled_out) {
    g_autoptr(Session) session = session_in_map(hall);
    gamepad_start();
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    assert_non_null(pad);
    read_pads(session);
    assert_string_equal(session->app->notice.text, "Gamepad connected");

    tap_button(session, pad, SDL_CONTROLLER_BUTTON_START);
    tap_button(session, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_int_equal(session_sheet(session)->cursor.row, 1);
    tap_button(session, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap_button(session, pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(session_screen(session), "play");

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    read_pads(session);
    session_wait(session, 0.25);
    assert_true(place_of(session).x > hall_start.x + 0.2);
    assert_in_range((int)facing_of(session), 315, 345);
    assert_int_equal(session_state(session)->player.buttons, BUTTON_FIRE);

    SDL_JoystickDetachVirtual(device);
    read_pads(session);
    assert_string_equal(session_screen(session), "Paused");
    session_tap(session, CONTROL_ESCAPE);
    assert_comes_to_rest(session);
    gamepad_stop();
}

#else

TEST(a_virtual_pad_is_plugged_in_works_the_menus_plays_and_is_pulled_out) {
    skip();
}

#endif

TEST(an_offered_name_is_truncated_and_erased_by_whole_graphemes) {
    static const Page page = {.most_typed = 3};
    static Sheet sheet = {.page = &page};
    const InputEvent backspace = {INPUT_PRESS, .control = CONTROL_BACKSPACE};
    typing_offer(&sheet, "e\u0301e\u0301e\u0301e\u0301");
    assert_string_equal(sheet.typed, "ééé");
    /* The stressed vowel has no precomposed form. */
    typing_offer(&sheet, "вода\u0301");
    assert_string_equal(sheet.typed, "вод");
    typing_offer(&sheet, "ука\u0301з");
    assert_string_equal(sheet.typed, "ук");
    typing_offer(&sheet, "да\u0301");
    typing_event(nullptr, &sheet, &backspace);
    assert_string_equal(sheet.typed, "д");
    typing_event(nullptr, &sheet, &backspace);
    typing_event(nullptr, &sheet, &backspace);
    assert_string_equal(sheet.typed, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_input_gives_the_same_state_at_15_60_and_500_frames_a_second),
        cmocka_unit_test(a_long_stall_counts_as_a_quarter_of_a_second_however_many_events_it_holds),
        cmocka_unit_test(a_tap_between_two_ticks_is_not_lost),
        cmocka_unit_test(two_taps_within_a_tick_reach_the_game_as_two_presses),
        cmocka_unit_test(doubled_controls_add_no_speed_and_one_of_them_keeps_it_up),
        cmocka_unit_test(the_mouse_turns_the_view_before_the_next_tick_and_loses_no_counts),
        cmocka_unit_test(frames_between_ticks_move_evenly),
        cmocka_unit_test(losing_the_focus_pauses_frees_the_mouse_and_lets_go_of_everything),
        cmocka_unit_test(the_button_that_leaves_a_menu_does_nothing_in_the_game),
        cmocka_unit_test(on_the_map_keys_walk_along_the_screen_and_the_player_faces_the_pointer),
        cmocka_unit_test(a_stick_rests_in_its_dead_zone_and_walks_by_degrees_beyond_it),
        cmocka_unit_test(prompts_name_the_real_control_on_the_device_in_use),
        cmocka_unit_test(every_control_is_found_by_its_own_name),
        cmocka_unit_test(each_kind_of_mouse_gives_its_true_motion),
        cmocka_unit_test(a_virtual_pad_is_plugged_in_works_the_menus_plays_and_is_pulled_out),
        cmocka_unit_test(an_offered_name_is_truncated_and_erased_by_whole_graphemes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
