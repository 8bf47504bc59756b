/* --record, the replay viewer, rewinding in the inspector, and the replay behind the title. */
#include "app/flow.h"
#include "app/inspector_screen.h"
#include "support/session.h"
#include "support/testing.h"

static const char yard[] = "#########\n#E..o...#\n#..#D#..#\n#a......#\n#########\n";
static const char wider[] = "##########\n#E...o...#\n#........#\n##########\n";

static void roam(Session *session, double seconds) {
    session_press(session, CONTROL_W);
    session_press(session, CONTROL_RIGHT);
    session_wait(session, seconds);
    session_release(session, CONTROL_W);
    session_release(session, CONTROL_RIGHT);
}

/* Some twenty seconds with a load, a reloaded map and a retry in them. Returns the last hash. */
static uint64_t record(Session *session) {
    session_launch(session, (Launch){.map = scratch_write(session->scratch, "level.map", yard),
                                     .record = scratch_path(session->scratch, "run.replay")});
    roam(session, 5);
    session_tap(session, CONTROL_F5);
    roam(session, 3);
    session_tap(session, CONTROL_F9);
    roam(session, 3);
    scratch_write(session->scratch, "level.map", wider);
    roam(session, 5);
    flow_retry(session->app);
    roam(session, 4);
    return game_hash(session->app->level.game);
}

static const Timeline *view(Session *session) {
    session_launch(session, (Launch){.replay = scratch_path(session->scratch, "run.replay")});
    return session->app->playback->timeline;
}

/* As it would be drawn now. */
static const Inspector *inspector_of(Session *session) {
    session_picture(session);
    assert_string_equal(session_screen(session), "inspector");
    return &((InspectorScreen *)screens_top(&session->app->screens).self)->visit->inspector;
}

TEST(a_recording_of_loads_reloads_and_retries_plays_back_in_sync) {
    g_autoptr(Session) session = session_new();
    const uint64_t last = record(session);
    const Timeline *timeline = view(session);
    assert_int_equal(timeline->replay->maps->len, 2);
    session_wait(session, 25);
    assert_int_equal(timeline->tick, timeline->ticks);
    assert_int_equal(timeline->first_difference, 0);
    assert_true(timeline->replay->is_finished);
    assert_true(game_hash(timeline->game) == last);
    session_tap(session, CONTROL_SPACE);
    assert_int_equal(timeline->tick, 0);
}

TEST(the_viewer_pauses_steps_seeks_and_changes_speed) {
    g_autoptr(Session) session = session_new();
    record(session);
    const Timeline *timeline = view(session);
    session_wait(session, 1);
    session_tap(session, CONTROL_SPACE);
    const int32_t paused = timeline->tick;
    const uint64_t hash = game_hash(timeline->game);
    assert_in_range(paused, 60, 61);
    session_wait(session, 1);
    session_tap(session, CONTROL_PERIOD);
    session_tap(session, CONTROL_RIGHT);
    assert_int_equal(timeline->tick, paused + 301);
    session_tap(session, CONTROL_PAD_LEFT);
    session_tap(session, CONTROL_PAD_LB);
    assert_true(game_hash(timeline->game) == hash);

    session_tap(session, CONTROL_UP);
    session_tap(session, CONTROL_UP);
    session_tap(session, CONTROL_PAD_A);
    session_wait(session, 1);
    assert_in_range(timeline->tick, paused + 239, paused + 245);

    session_send(session, (InputEvent){.kind = INPUT_POINTER, .point = {480, 555}});
    session_click(session, (Vec2){480, 555});
    assert_int_equal(timeline->tick, (timeline->ticks + 1) / 2);
    session_tap(session, CONTROL_TAB);
    session_picture(session);
    session_tap(session, CONTROL_F9);
    session_tap(session, CONTROL_ESCAPE);
    assert_true(app_wishes(session->app).quit);
}

TEST(the_inspector_opens_on_any_tick_of_a_replay) {
    g_autoptr(Session) session = session_new();
    record(session);
    const Timeline *timeline = view(session);
    session_tap(session, CONTROL_RIGHT);
    session_tap(session, CONTROL_F3);
    session_tap(session, CONTROL_COMMA);
    assert_int_equal(inspector_of(session)->game->state.tick, 299);

    const Rect bar = inspector_of(session)->layout.time_bar;
    session_click(session, (Vec2){bar.x + bar.width * 0.95, bar.y + 1});
    assert_int_equal(inspector_of(session)->game->map->width, 10);
    session_tap(session, CONTROL_ESCAPE);
    assert_string_equal(session_screen(session), "viewer");
    assert_in_range(timeline->tick, timeline->ticks * 94 / 100, timeline->ticks * 96 / 100);
}

TEST(rewinding_shows_the_past_and_leaves_the_present_alone) {
    g_autoptr(Session) session = session_in_map(yard);
    const Game *game = session->app->level.game;
    roam(session, 10);
    const uint64_t then = game_hash(game);
    const uint32_t tick = game->state.tick;
    const Vec2 place = point_vec(game->state.player.at);
    roam(session, 29);
    const uint64_t now = game_hash(game);

    session_tap(session, CONTROL_F3);
    for (uint32_t i = tick; i < game->state.tick; i++) {
        session_tap(session, CONTROL_COMMA);
    }
    const Inspector *inspector = inspector_of(session);
    assert_true(game_hash(inspector->game) == then);
    assert_near(inspector->inspection.sight->scene.camera.origin.x, place.x, 1e-9);
    session_press(session, CONTROL_PERIOD);
    session_wait(session, 31);
    assert_ptr_equal(inspector_of(session)->game, game);
    session_tap(session, CONTROL_COMMA);
    inspector_of(session);
    session_tap(session, CONTROL_ESCAPE);
    assert_ptr_equal(session->app->level.game, game);
    assert_true(game_hash(game) == now);
}

static int32_t count_frames(Session *session, int32_t seconds) {
    int32_t frames = 0;
    for (int32_t i = 0; i < seconds * 100; i++) {
        session->app->changed = false;
        frames += app_advance(session->app, session->now += G_USEC_PER_SEC / 100);
    }
    return frames;
}

TEST(the_title_plays_a_silent_replay_once_and_then_rests) {
    g_autoptr(Session) session = session_at_title();
    const Attract *attract = &session->app->attract;
    assert_int_equal(count_frames(session, 3), 0);
    session_wait(session, 5);
    assert_true(attract->playback->timeline->tick > 0);
    assert_int_equal(count_frames(session, 2), 200); /* or the window would stop to wait */
    assert_int_equal(app_wishes(session->app).frame_cap, 30);
    assert_int_equal(app_sound(session->app)->count, 0);
    session_picture(session);

    playback_seek(attract->playback, attract->playback->timeline->ticks - 1);
    assert_null(attract->playback->timeline->error);
    session_wait(session, 1);
    assert_null(attract->playback);
    assert_int_equal(count_frames(session, 10), 0);
    assert_int_equal(app_wishes(session->app).frame_cap, FRAME_CAP_AUTO);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_of_loads_reloads_and_retries_plays_back_in_sync),
        cmocka_unit_test(the_viewer_pauses_steps_seeks_and_changes_speed),
        cmocka_unit_test(the_inspector_opens_on_any_tick_of_a_replay),
        cmocka_unit_test(rewinding_shows_the_past_and_leaves_the_present_alone),
        cmocka_unit_test(the_title_plays_a_silent_replay_once_and_then_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
