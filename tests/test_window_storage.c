/* The real window under Xvfb: saving, recording through each way of quitting, and the viewer. */
#include "formats/timeline.h"
#include "support/desktop.h"
#include "support/sampler.h"
#include "support/session.h"
#include "support/testing.h"

#include <signal.h>

static const char corridor[] = "########\n#E.....#\n########\n";

#define SAVES ".local/share/gridfire/saves/"
#define SMALL " --size 480x320 --mute"

/* Where the player stands in the save of level.map with the file name prefix `kind`, or 0 if there
 * is no such save yet. */
static double saved_x(Scratch *home, const char *kind) {
    g_autofree char *level_id = path_resolve(scratch_path(home, "level.map"));
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, level_id, -1);
    g_autofree char *name = g_strconcat(SAVES, kind, "-", digest, ".save", nullptr);
    g_autoptr(Save) save = save_read(scratch_path(home, name), SAVE_WHOLE, NULL);
    return save ? fixed_cells(save->game->state.player.at.x) : 0;
}

static double quick_save(Desktop *desktop, Scratch *home) {
    desktop_run(desktop, "xdotool key F5");
    return saved_x(home, "quick");
}

/* Returns once the player stands at the corridor's far end. */
static Scratch *walk_the_corridor(Desktop *desktop) {
    Scratch *home = desktop_reset(desktop);
    scratch_write(home, "level.map", corridor);
    desktop_launch(desktop, NULL, "level.map --record run.replay" SMALL);
    desktop_run(desktop, "xdotool keydown Up");
    AWAIT(quick_save(desktop, home) == 6.75);
    desktop_run(desktop, "xdotool keyup Up");
    return home;
}

TEST(each_way_of_quitting_saves_and_finishes_the_recording) {
    Desktop *desktop = *state;
    const int signals[] = {0, SIGINT, SIGTERM};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        Scratch *home = walk_the_corridor(desktop);
        if (signals[i] == 0) {
            desktop_run(desktop, "xdotool key alt+F4");
        }
        desktop_await_exit(desktop, signals[i]);
        assert_near(saved_x(home, "auto"), 6.75, 0);
        g_autoptr(Run) run = program_run(home, "replay run.replay --verify --json");
        assert_status(run, 0);
        assert_true(json_is_true(run_json(run, "finished")));
        assert_near(run_number(run, "x"), 6.75, 0);
    }
}

TEST(losing_the_display_saves_too) {
    Desktop *desktop = *state;
    Scratch *home = walk_the_corridor(desktop);
    desktop_run(desktop, "xdotool windowkill $WINDOW");
    AWAIT(saved_x(home, "auto") == 6.75);
}

TEST(a_recording_that_cannot_be_written_is_refused_up_front) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Run) run = program_run(scratch, "--record no/such.replay");
    assert_status(run, 1);
    assert_string_equal(run->err,
                        "no/such.replay: error: cannot record: No such file or directory\n");
}

TEST(the_viewer_shows_the_tick_that_the_keys_ask_for) {
    Desktop *desktop = *state;
    Scratch *home = desktop_reset(desktop);
    g_autoptr(GBytes) replay = sampler_replay(60 * TICKS_PER_SECOND);
    const char *path = scratch_write_bytes(home, "run.replay", g_bytes_get_data(replay, NULL),
                                           g_bytes_get_size(replay));
    desktop_launch(desktop, NULL, "replay run.replay" SMALL);
    desktop_run(desktop, "xdotool key comma r period period Right comma h");

    g_autoptr(Session) twin = session_new();
    session_launch(twin, (Launch){.replay = path, .width = 480, .height = 320});
    const Control keys[] = {CONTROL_PERIOD, CONTROL_PERIOD, CONTROL_RIGHT, CONTROL_COMMA,
                            CONTROL_H};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        session_tap(twin, keys[i]);
    }
    assert_int_equal(twin->app->playback->timeline->tick, 301);
    const Canvas *expected = session_picture(twin);
    AWAIT(desktop_shows(desktop, expected));
    desktop_run(desktop, "xdotool key Escape");
    desktop_await_exit(desktop, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_of_quitting_saves_and_finishes_the_recording),
        cmocka_unit_test(losing_the_display_saves_too),
        cmocka_unit_test(a_recording_that_cannot_be_written_is_refused_up_front),
        cmocka_unit_test(the_viewer_shows_the_tick_that_the_keys_ask_for),
    };
    return cmocka_run_group_tests(tests, desktop_setup, desktop_teardown);
}
