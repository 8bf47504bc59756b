/* The real window under random keys, clicks, sizes, changes of focus and fullscreen. Now and then
 * its home is read-only, and in every other round a second copy, on a second display, runs in the
 * same home. A seed repeats the input, though not its timing. */
#include "support/desktop.h"
#include "support/read_only.h"
#include "support/soak.h"
#include "support/testing.h"

#include <signal.h>

enum { ROUND_STEPS = 120, WIDEST_WINDOW = 1280, TALLEST_WINDOW = 800, MOUSE_BUTTONS = 9 };
enum { STEPS_A_LOCK = 20, COPIES = 2 };

/* Alt and Super are left out, as they command the window manager. */
static const char *const keys[] = {
    "w",      "a",      "s",     "d",     "e",     "r",     "q",         "z",
    "1",      "2",      "4",     "6",     "space", "Tab",   "Escape",    "Return",
    "Return", "Return", "Up",    "Down",  "Down",  "Left",  "Right",     "BackSpace",
    "F1",     "F2",     "F3",    "F5",    "F9",    "F12",   "Shift_L",   "Control_L",
    "comma",  "period", "minus", "equal", "Home",  "Prior", "Caps_Lock", "bracketright"};

/* The game may quit at any step, and its window go, so xdotool may fail. */
#define MAY_FAIL " 2>/dev/null || true"

static void tap_keys(Desktop *desktop, GRand *random) {
    g_autoptr(GString) list = g_string_new(NULL);
    for (int32_t count = soak_length(random, 6); count > 0; count--) {
        g_string_append_printf(list, " %s", SOAK_PICK(random, keys));
    }
    desktop_run(desktop, "xdotool key%s", list->str);
}

static void hold_a_key(Desktop *desktop, GRand *random) {
    const char *key = SOAK_PICK(random, keys);
    desktop_run(desktop, "xdotool keydown %s sleep 0.%02d keyup %s", key, soak_length(random, 30),
                key);
}

static void click(Desktop *desktop, GRand *random) {
    const int32_t x = soak_length(random, WIDEST_WINDOW);
    const int32_t y = soak_length(random, TALLEST_WINDOW);
    desktop_run(desktop,
                "xdotool mousemove %d %d getmouselocation | grep -qw window:$WINDOW || exit 0;"
                "xdotool click %d",
                WIDEST_WINDOW / 2 + x / (x % 2 ? 2 : -2), TALLEST_WINDOW / 2 + y / (y % 2 ? 2 : -2),
                soak_length(random, MOUSE_BUTTONS));
}

static void look_round(Desktop *desktop, GRand *random) {
    desktop_run(desktop, "xdotool mousemove_relative -- %d 0", g_rand_int_range(random, -500, 500));
}

static void resize(Desktop *desktop, GRand *random) {
    const int32_t width = soak_length(random, WIDEST_WINDOW);
    const int32_t height = soak_length(random, TALLEST_WINDOW);
    desktop_run(desktop, "xdotool windowsize $WINDOW %d %d windowmove $WINDOW %d %d" MAY_FAIL,
                width, height, (WIDEST_WINDOW - width) / 2, (TALLEST_WINDOW - height) / 2);
}

static void switch_fullscreen(Desktop *desktop, G_GNUC_UNUSED GRand *random) {
    desktop_run(desktop, "xdotool key F11");
}

static void go_away_and_back(Desktop *desktop, GRand *random) {
    if (soak_one_in(random, 2)) {
        desktop_run(desktop, "timeout 5 xdotool windowminimize --sync $WINDOW" MAY_FAIL);
    }
    desktop_focus_game(desktop, false);
    AWAIT(!desktop_pointer_is_held(desktop));
    desktop_run(desktop, "timeout 5 xdotool windowactivate --sync $WINDOW" MAY_FAIL);
}

static void launch(Desktop *desktop, GRand *random, const Scratch *home) {
    g_autoptr(GPtrArray) maps = soak_map_paths();
    g_autofree char *map = g_shell_quote(maps->pdata[soak_below(random, (int32_t)maps->len)]);
    g_autofree char *folder = g_shell_quote(home->folder);
    g_autofree char *variable = g_strconcat("HOME=", folder, NULL);
    desktop_launch(desktop, variable, soak_one_in(random, 3) ? "" : map);
}

static void run_round(Round round) {
    static void (*const steps[])(Desktop *, GRand *) = {
        tap_keys,   tap_keys, tap_keys, hold_a_key,        hold_a_key,      click,
        look_round, click,    resize,   switch_fullscreen, go_away_and_back};
    void **desktops = round.context;
    const bool has_second = round.seed % 2 == 0;
    const Scratch *home = desktop_reset(desktops[0]);
    desktop_reset(desktops[1]);
    for (int32_t step = 0; step < ROUND_STEPS; step++) {
        Desktop *desktop = desktops[has_second && soak_one_in(round.random, 3)];
        if (step % STEPS_A_LOCK == 0) {
            read_only_set(home, soak_one_in(round.random, 3));
        }
        if (!desktop_game_runs(desktop)) {
            launch(desktop, round.random, home);
        }
        SOAK_PICK(round.random, steps)(desktop, round.random);
    }
    for (int32_t copy = 0; copy < COPIES; copy++) {
        if (desktop_game_runs(desktops[copy])) {
            desktop_await_exit(desktops[copy], SIGTERM);
        }
    }
    read_only_set(home, false);
}

static void nothing_done_to_the_window_breaks_it(void **state) {
    soak_run("window", 1, run_round, *state);
}

static int set_up(void **state) {
    static void *desktops[COPIES];
    *state = desktops;
    return desktop_setup(&desktops[0]) || desktop_setup(&desktops[1]);
}

static int tear_down(void **state) {
    void **desktops = *state;
    return desktop_teardown(&desktops[0]) || desktop_teardown(&desktops[1]);
}

int main(void) {
    read_only_begin();
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_done_to_the_window_breaks_it)};
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
