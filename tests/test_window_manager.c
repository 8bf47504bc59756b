/* The real window under Openbox, with a configuration for each test. Expected frames come from a
 * session with no window. */
#include "support/desktop.h"
#include "support/session.h"
#include "support/testing.h"

#include <signal.h>

#define APPLICATION_RULE(match, settings)                                                          \
    "<applications><application " match ">" settings "</application></applications>"

static char resize_by_class[] = APPLICATION_RULE(
    "name='gridfire' class='Gridfire'", "<size><width>500</width><height>340</height></size>");
static char deny_focus[] = APPLICATION_RULE("title='Gridfire'", "<focus>no</focus>");
static char start_fullscreen[] =
    "<keyboard><keybind key='F8'><action name='ToggleFullscreen'/></keybind>"
    "<keybind key='F7'><action name='Close'/></keybind></keyboard>" APPLICATION_RULE(
        "title='Gridfire'", "<fullscreen>yes</fullscreen>");

enum { WINDOW_WIDTH = 480, SCREEN_WIDTH = 1280 };

/* Nothing in it is animated. */
static const char STATIC_MAP[] = "#2#4#\n5...3\n#.E.#\n7...2\n#8#5#\n";

static Scratch *create_home(Desktop *desktop) {
    Scratch *home = desktop_reset(desktop);
    scratch_write(home, "level.map", STATIC_MAP);
    return home;
}

TEST(wm_class_is_set_when_the_window_is_first_mapped) {
    Desktop *desktop = *state;
    create_home(desktop);
    desktop_launch(desktop, nullptr, "level.map --size 480x320 --mute");
    assert_int_equal(desktop_picture(desktop)->width, 500);
}

TEST(a_window_that_opens_unfocused_pauses_before_the_first_tick) {
    Desktop *desktop = *state;
    g_autoptr(Session) reference = session_in_map(STATIC_MAP);
    session_send(reference, (InputEvent){.kind = INPUT_FOCUS_LOST});
    Scratch *home = create_home(desktop);
    desktop_launch_unfocused(desktop, nullptr, "level.map --mute --record run.replay");
    AWAIT(desktop_shows(desktop, session_picture(reference)));

    desktop_focus_game(desktop, true);
    assert_false(desktop_pointer_is_held(desktop));
    desktop_await_exit(desktop, SIGTERM);
    g_autoptr(Run) run = program_run(home, "replay run.replay --json");
    assert_int_equal(run_number(run, "ticks"), 0);
}

static bool is_setting_stored(Scratch *home, const char *line) {
    g_autofree char *text = nullptr;
    return g_file_get_contents(scratch_path(home, ".config/gridfire/settings.ini"), &text, nullptr,
                               nullptr) &&
           g_strstr_len(text, -1, line);
}

static void wait_for_fullscreen_state(Desktop *desktop, Scratch *home, bool fullscreen) {
    AWAIT(desktop_picture(desktop)->width == (fullscreen ? SCREEN_WIDTH : WINDOW_WIDTH));
    AWAIT(is_setting_stored(home, fullscreen ? "\nfullscreen = on" : "\nfullscreen = off"));
}

/* F8 is the window manager's key, and F11 the game's. */
TEST(f11_and_the_setting_follow_the_fullscreen_state_of_the_window_manager) {
    Desktop *desktop = *state;
    Scratch *home = create_home(desktop);
    desktop_launch(desktop, nullptr, "level.map --size 480x320 --mute");
    bool fullscreen = true;
    wait_for_fullscreen_state(desktop, home, fullscreen);
    const char *const keys[] = {"F11", "F8", "F11", "F11", "F8", "F11"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        desktop_run(desktop, "xdotool key %s", keys[i]);
        fullscreen = !fullscreen;
        wait_for_fullscreen_state(desktop, home, fullscreen);
    }
    desktop_run(desktop, "xdotool key F7");
    desktop_await_exit(desktop, 0);
    assert_true(is_setting_stored(home, "\nfullscreen = on"));
}

TEST(the_fullscreen_option_does_not_undo_a_window_manager_rule_and_is_not_stored) {
    Desktop *desktop = *state;
    Scratch *home = create_home(desktop);
    scratch_write(home, ".config/gridfire/settings.ini", "\nfullscreen = off\n");
    desktop_launch(desktop, nullptr, "level.map --fullscreen --mute");
    AWAIT(desktop_pointer_is_held(desktop));
    desktop_run(desktop, "xdotool key Escape");
    AWAIT(!desktop_pointer_is_held(desktop));
    assert_int_equal(desktop_picture(desktop)->width, SCREEN_WIDTH);
    desktop_await_exit(desktop, SIGTERM);
    assert_true(is_setting_stored(home, "\nfullscreen = off"));
}

#define CONFIGURED_TEST(test, configuration)                                                       \
    cmocka_unit_test_prestate_setup_teardown(test, desktop_setup, desktop_teardown, configuration)

int main(void) {
    const struct CMUnitTest tests[] = {
        CONFIGURED_TEST(wm_class_is_set_when_the_window_is_first_mapped, resize_by_class),
        CONFIGURED_TEST(a_window_that_opens_unfocused_pauses_before_the_first_tick, deny_focus),
        CONFIGURED_TEST(f11_and_the_setting_follow_the_fullscreen_state_of_the_window_manager,
                        start_fullscreen),
        CONFIGURED_TEST(the_fullscreen_option_does_not_undo_a_window_manager_rule_and_is_not_stored,
                        start_fullscreen),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
