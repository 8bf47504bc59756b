/* The real window under Xvfb: what it shows, keys on three layouts, the mouse, focus and quitting.
 * What it should show is worked out by a session with no window, given the same input. */
#include "support/desktop.h"
#include "support/session.h"
#include "support/testing.h"

#include <signal.h>

/* Nothing in it moves, and no two walls are alike. */
static const char room[] = "#2#4#\n5...3\n#.E.#\n7...2\n#8#5#\n";
/* The exit's sign is animated, so it lies out of view, to the left. */
static const char corridor[] = "#####\n#X.N#\n#####\n";

/* X keycodes, which are places on the keyboard. */
enum { PLACE_OF_A = 38, PLACE_OF_Z = 52, SHIFT = 50, CTRL = 37, CAPS_LOCK = 66 };

enum { WIDTH = 480, HEIGHT = 320 };

static Scratch *launch_map(Desktop *desktop, const char *map, const char *settings,
                           const char *variable) {
    Scratch *home = desktop_reset(desktop);
    scratch_write(home, "level.map", map);
    scratch_write(home, ".config/gridfire/settings.ini", settings);
    desktop_launch(desktop, variable, "level.map --size 480x320 --mute");
    AWAIT(desktop_pointer_is_held(desktop));
    return home;
}

static Session *twin_in(const char *map) {
    Session *twin = session_in_map(map);
    app_resize(twin->app, WIDTH, HEIGHT);
    return twin;
}

/* Once the twin's messages have faded. */
static void await_twin(Desktop *desktop, Session *twin) {
    session_wait(twin, 10);
    const Canvas *expected = session_picture(twin);
    AWAIT(desktop_shows(desktop, expected));
}

static void turn_twin(Session *twin, double counts) {
    session_send(twin, (InputEvent){.kind = INPUT_LOOK, .point = {counts, 0}});
}

TEST(the_window_shows_the_frame_and_the_mouse_turns_it_exactly) {
    Desktop *desktop = *state;
    g_autoptr(Session) twin = twin_in(room);
    launch_map(desktop, room, "", NULL);
    await_twin(desktop, twin);

    /* Far past the window's edge, and back into it. */
    desktop_run(desktop, "xdotool mousemove_relative 700 0 mousemove_relative 300 9 "
                         "mousemove_relative -- -100 -9");
    turn_twin(twin, 900);
    await_twin(desktop, twin);

    /* As a tablet would. */
    desktop_run(desktop, "xdotool mousemove --window $WINDOW %d 100", WIDTH - 1 - 100 - 225);
    turn_twin(twin, -225);
    await_twin(desktop, twin);

    /* A still mouse turns nothing, through a pause and a change of size. */
    desktop_run(desktop, "xdotool key Escape");
    AWAIT(!desktop_pointer_is_held(desktop));
    desktop_run(desktop, "xdotool mousemove 3 700 key Escape");
    AWAIT(desktop_pointer_is_held(desktop));
    desktop_run(desktop, "xdotool key F11");
    app_resize(twin->app, 1280, 800);
    await_twin(desktop, twin);
    desktop_run(desktop, "xdotool key F11");
    app_resize(twin->app, WIDTH, HEIGHT);
    await_twin(desktop, twin);
    assert_true(desktop_pointer_is_held(desktop));
    desktop_await_exit(desktop, SIGINT);
}

TEST(a_driver_that_cannot_blit_shows_the_same) {
    Desktop *desktop = *state;
    g_autoptr(Session) twin = twin_in(room);
    launch_map(desktop, room, "", "MESA_EXTENSION_OVERRIDE=-GL_ARB_framebuffer_object");
    desktop_run(desktop, "xdotool key F1");
    session_tap(twin, CONTROL_F1);
    await_twin(desktop, twin);
    desktop_await_exit(desktop, SIGTERM);
}

/* 120x80 and 480x320 pixels both exceed the limit of 64, and neither is a multiple of it. */
TEST(a_canvas_larger_than_the_maximum_texture_size_shows_on_both_paths) {
    Desktop *desktop = *state;
    const char *const extension_overrides[] = {"", "-GL_ARB_framebuffer_object"};
    g_autoptr(Session) twin = twin_in(room);
    for (size_t i = 0; i < G_N_ELEMENTS(extension_overrides); i++) {
        g_autofree char *variables = g_strconcat(
            "LD_PRELOAD=\"${GRIDFIRE%/*}/small_textures.so\" ASAN_OPTIONS=verify_asan_link_order=0 "
            "MESA_EXTENSION_OVERRIDE=",
            extension_overrides[i], NULL);
        launch_map(desktop, room, "", variables);
        await_twin(desktop, twin);
        desktop_await_exit(desktop, SIGTERM);
    }
}

/* Selects the row that starts with `label`, in the window and in `twin`. */
static void choose_row(Desktop *desktop, Session *twin, const char *label) {
    while (session_row(twin, label) !=
           &session_sheet(twin)->menu.rows[session_sheet(twin)->cursor.row]) {
        desktop_run(desktop, "xdotool key Down");
        session_tap(twin, CONTROL_DOWN);
    }
    desktop_run(desktop, "xdotool key Return");
    session_tap(twin, CONTROL_ENTER);
}

TEST(names_are_typed_in_the_script_of_the_layout_and_with_dead_keys) {
    const struct {
        const char *layout, *keycodes;
        const gunichar *expected;
    } rows[] = {{"ru", "52 47", U"яж"},
                {"gr", "47 38 55", U"άω"},
                {"cz", "Shift_L+21 54 21 26", U"čé"},
                {"us", "38", U"a"}};
    Desktop *desktop = *state;
    g_autoptr(Session) twin = twin_in(room);
    launch_map(desktop, room, "", NULL);
    desktop_run(desktop, "xdotool key Escape");
    session_tap(twin, CONTROL_ESCAPE);
    choose_row(desktop, twin, "Save");
    choose_row(desktop, twin, "New save");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        desktop_run(desktop, "setxkbmap %s && xdotool key %s", rows[i].layout, rows[i].keycodes);
        for (const gunichar *character = rows[i].expected; *character; character++) {
            session_send(twin, (InputEvent){.kind = INPUT_TEXT, .character = *character});
        }
        await_twin(desktop, twin);
    }
    assert_string_equal(session_sheet(twin)->typed, "ЯЖΆΩČÉA");
    desktop_await_exit(desktop, SIGTERM);
}

TEST(keys_are_places_and_are_named_as_labelled_on_each_layout) {
    Desktop *desktop = *state;
    const char *const layouts[] = {"fr", "ru", "us"};
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        g_autoptr(Session) twin = twin_in(corridor);
        launch_map(desktop, corridor, "", NULL);
        /* The key first makes xdotool's keyboard the one whose layout is set. */
        desktop_run(desktop, "xdotool key %d && setxkbmap %s && xdotool key F1", SHIFT, layouts[i]);
        if (g_str_equal(layouts[i], "fr")) {
            session_send(twin,
                         (InputEvent){.kind = INPUT_LABEL, .control = CONTROL_W, .character = 'z'});
            session_send(twin,
                         (InputEvent){.kind = INPUT_LABEL, .control = CONTROL_A, .character = 'q'});
        }
        session_tap(twin, CONTROL_F1);
        await_twin(desktop, twin);

        desktop_run(desktop, "xdotool key Escape");
        AWAIT(desktop_pointer_is_held(desktop));
        desktop_run(desktop, "xdotool keydown %d", PLACE_OF_A);
        AWAIT(!desktop_pointer_is_held(desktop)); /* at the exit */
        desktop_await_exit(desktop, SIGTERM);
    }
}

TEST(no_key_sticks_after_a_modifier_or_a_change_of_focus) {
    Desktop *desktop = *state;
    g_autoptr(Session) resting = twin_in(room);
    g_autoptr(Session) zooming = twin_in(room);
    session_press(zooming, CONTROL_Z);
    launch_map(desktop, room, "bind-fire = Left Click\n", NULL);
    const int modifiers[] = {SHIFT, CTRL, CAPS_LOCK};
    for (size_t i = 0; i < G_N_ELEMENTS(modifiers); i++) {
        desktop_run(desktop, "xdotool keydown %d", PLACE_OF_Z);
        await_twin(desktop, zooming);
        desktop_run(desktop, "xdotool keydown %d keyup %d keyup %d", modifiers[i], PLACE_OF_Z,
                    modifiers[i]);
        await_twin(desktop, resting);
    }
    desktop_run(desktop, "xdotool key %d keydown %d", CAPS_LOCK, PLACE_OF_Z);
    await_twin(desktop, zooming);
    desktop_focus_game(desktop, false);
    AWAIT(!desktop_pointer_is_held(desktop));
    desktop_run(desktop, "xdotool keyup %d", PLACE_OF_Z);
    desktop_focus_game(desktop, true);
    assert_false(desktop_pointer_is_held(desktop));
    desktop_run(desktop, "xdotool key Escape");
    await_twin(desktop, resting);

    desktop_run(desktop, "xdotool mousedown 3");
    await_twin(desktop, zooming);
    desktop_run(desktop, "xdotool mouseup 3");
    await_twin(desktop, resting);
    desktop_await_exit(desktop, SIGTERM);
}

TEST(a_click_starts_the_game_and_closing_the_window_ends_it) {
    Desktop *desktop = *state;
    Scratch *home = desktop_reset(desktop);
    g_autoptr(Session) twin = session_at_title();
    desktop_launch(desktop, NULL, "");
    const MenuLayout title = menu_layout(&session_sheet(twin)->menu, CLASSIC_WIDTH, CLASSIC_HEIGHT);
    desktop_run(desktop, "xdotool mousemove --window $WINDOW %d %d click 1 key Return",
                CLASSIC_WIDTH / 2, title.list.y + title.row_height / 2);
    AWAIT(desktop_pointer_is_held(desktop));
    desktop_run(desktop, "xdotool key F2");
    const char *path = scratch_path(home, ".config/gridfire/settings.ini");
    AWAIT(g_file_test(path, G_FILE_TEST_EXISTS));
    desktop_run(desktop, "xdotool key alt+F4");
    desktop_await_exit(desktop, 0);
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_contains(text, "rays = 240");
}

TEST(the_inspector_steps_through_a_frame_by_keys_and_mouse) {
    static const char store[] = "#2#4##\n5....3\n#E.o.#\n7....2\n#8#5##\n";
    static const struct {
        const char *keysym;
        Control control;
    } keys[] = {{"Right", CONTROL_RIGHT}, {"Right", CONTROL_RIGHT},    {"Left", CONTROL_LEFT},
                {"Down", CONTROL_DOWN},   {"Next", CONTROL_PAGE_DOWN}, {"4", CONTROL_4},
                {"z", CONTROL_Z}};
    static const InputEvent labels[] = {
        {INPUT_LABEL, .control = CONTROL_MINUS, .character = '-'},
        {INPUT_LABEL, .control = CONTROL_EQUALS, .character = '='},
        {INPUT_LABEL, .control = CONTROL_LEFT_BRACKET, .character = '['},
        {INPUT_LABEL, .control = CONTROL_RIGHT_BRACKET, .character = ']'},
        {INPUT_LABEL, .control = CONTROL_COMMA, .character = ','},
        {INPUT_LABEL, .control = CONTROL_PERIOD, .character = '.'}};
    Desktop *desktop = *state;
    g_autoptr(Session) twin = session_in_map(store);
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
        session_send(twin, labels[i]);
    }
    session_tap(twin, CONTROL_F3);
    scratch_write(desktop_reset(desktop), "level.map", store);
    desktop_launch(desktop, NULL, "level.map --size 960x640 --mute --debug");
    desktop_run(desktop, "xdotool mousemove --window $WINDOW 200 200");
    await_twin(desktop, twin);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        desktop_run(desktop, "xdotool key %s", keys[i].keysym);
        session_tap(twin, keys[i].control);
        await_twin(desktop, twin);
    }
    desktop_run(desktop, "xdotool mousemove --window $WINDOW 800 200 click 1");
    session_click(twin, (Vec2){800, 200});
    await_twin(desktop, twin);

    desktop_run(desktop, "xdotool key F3");
    AWAIT(desktop_pointer_is_held(desktop));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_window_shows_the_frame_and_the_mouse_turns_it_exactly),
        cmocka_unit_test(a_driver_that_cannot_blit_shows_the_same),
        cmocka_unit_test(a_canvas_larger_than_the_maximum_texture_size_shows_on_both_paths),
        cmocka_unit_test(names_are_typed_in_the_script_of_the_layout_and_with_dead_keys),
        cmocka_unit_test(keys_are_places_and_are_named_as_labelled_on_each_layout),
        cmocka_unit_test(no_key_sticks_after_a_modifier_or_a_change_of_focus),
        cmocka_unit_test(a_click_starts_the_game_and_closing_the_window_ends_it),
        cmocka_unit_test(the_inspector_steps_through_a_frame_by_keys_and_mouse),
    };
    return cmocka_run_group_tests(tests, desktop_setup, desktop_teardown);
}
