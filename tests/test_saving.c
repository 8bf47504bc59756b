/* Saving as the player meets it: the quick keys, slots, autosaves, and what goes wrong. */
#include "app/flow.h"
#include "formats/digest.h"
#include "formats/file.h"
#include "support/full_disk.h"
#include "support/session.h"
#include "support/testing.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

static const char hall[] = "##########\n#E.......#\n#........#\n##########\n";
static const char corridor[] = "#####\n#E.X#\n#####\n";

static uint64_t hash_of(const Session *session) {
    return game_hash(session->app->level.game);
}

static void play_on(Session *session) {
    session_press(session, CONTROL_RIGHT);
    session_wait(session, 0.2);
    session_release(session, CONTROL_RIGHT);
}

static void die(Session *session) {
    GameState *state = &session->app->level.game->state;
    state->player.inventory.health = 0;
    state->outcome = OUTCOME_DEAD;
}

static Session *in_new_game(void) {
    Session *session = session_at_title();
    session_tap(session, CONTROL_ENTER);
    session_tap(session, CONTROL_ENTER);
    return session;
}

static void assert_continues_with(Session *session, uint64_t hash) {
    session_launch(session, (Launch){0});
    session_tap(session, CONTROL_ENTER);
    assert_string_equal(session_screen(session), "play");
    assert_true(hash_of(session) == hash);
}

static guint count_saves(Session *session) {
    saves_list(session->app);
    return session->app->slots->len;
}

/* ---- The quick keys, and autosaves ---- */

TEST(a_quick_save_outlives_its_map_and_a_death) {
    g_autoptr(Session) session = session_in_map(hall);
    session_tap(session, CONTROL_F9);
    assert_contains(session->app->notice.text, "F5 makes one");
    play_on(session);
    session_tap(session, CONTROL_F5);
    const uint64_t saved = hash_of(session);
    remove(scratch_path(session->scratch, "level.map"));

    die(session);
    session_tap(session, CONTROL_F5);
    assert_contains(session->app->notice.text, "too late");
    session_wait(session, 3);
    session_choose(session, "Back to the last save");
    assert_true(hash_of(session) == saved);
    play_on(session);
    session_tap(session, CONTROL_F9);
    assert_true(hash_of(session) == saved);
}

TEST(each_map_keeps_its_own_quick_save) {
    g_autoptr(Session) session = session_in_map(hall);
    play_on(session);
    session_tap(session, CONTROL_F5);
    const uint64_t saved = hash_of(session);
    session_launch(session,
                   (Launch){.map = scratch_write(session->scratch, "other.map", corridor)});
    session_tap(session, CONTROL_F5);
    session_launch(session, (Launch){.map = scratch_path(session->scratch, "level.map")});
    session_tap(session, CONTROL_F9);
    assert_true(hash_of(session) == saved);
}

TEST(continue_takes_up_the_game_that_was_quit_but_never_a_dead_one) {
    g_autoptr(Session) session = in_new_game();
    play_on(session);
    const uint64_t quit_at = hash_of(session);
    assert_continues_with(session, quit_at);
    play_on(session);
    die(session);
    assert_continues_with(session, quit_at);
}

TEST(the_campaign_goes_on_from_its_tally_and_saves_each_start) {
    g_autoptr(Session) session = in_new_game();
    play_on(session);
    session->app->level.game->state.outcome = OUTCOME_EXIT;
    session->app->level.game->state.player.inventory.armour = 33;
    assert_continues_with(session, hash_of(session));
    session_wait(session, 2);
    session_choose(session, "Go on");
    const uint64_t second_level = hash_of(session);
    die(session);
    assert_continues_with(session, second_level);
    assert_string_equal(session->app->level.id, shipped_id(SHELF_CAMPAIGN, 1));
    flow_retry(session->app);
    assert_int_equal(session_state(session)->player.inventory.armour, 33);

    flow_play(session->app, SHELF_CAMPAIGN, 0);
    assert_int_equal(count_saves(session), 3); /* the won level 1, level 2, and the new game */
}

TEST(a_death_offers_no_save_from_another_level) {
    g_autoptr(Session) session = in_new_game();
    play_on(session);
    session_tap(session, CONTROL_F5);
    flow_play(session->app, SHELF_CAMPAIGN, 1);
    die(session);
    session_wait(session, 3);
    assert_string_equal(session_sheet(session)->menu.rows[0].label, "Try again");
}

TEST(trying_a_map_leaves_the_campaign_alone) {
    g_autoptr(Session) session = in_new_game();
    play_on(session);
    session_tap(session, CONTROL_F5);
    const uint64_t campaign = hash_of(session);
    session_launch(session, (Launch){.map = scratch_write(session->scratch, "try.map", hall)});
    play_on(session);
    session_tap(session, CONTROL_F5);
    session_launch(session, (Launch){.debug = true});
    session_launch(session,
                   (Launch){.map = scratch_path(session->scratch, "try.map"), .debug = true});
    session_launch(session, (Launch){0});
    for (guint i = count_saves(session); i-- > 0;) {
        const SaveLabel *label = &g_array_index(session->app->slots, Slot, i).label;
        assert_true(label->ticks > 0);
    }
    assert_continues_with(session, campaign);
    play_on(session);
    session_tap(session, CONTROL_F9);
    assert_true(hash_of(session) == campaign);
}

TEST(a_result_is_kept_by_a_player_who_quits_the_moment_that_it_comes) {
    g_autoptr(Session) session = in_new_game();
    session->app->level.game->state.outcome = OUTCOME_EXIT;
    session_wait(session, 0.05);
    flow_play(session->app, SHELF_ARENAS, 0);
    session->app->level.game->state.tally.score = 700;
    die(session);
    session_wait(session, 0.05);
    assert_string_equal(session_screen(session), "play");

    session_launch(session, (Launch){0});
    const Records *records = &session->app->records;
    const ScoreTable scores = records_scores(records, shipped_id(SHELF_ARENAS, 0));
    assert_int_equal(scores.count, 1);
    assert_int_equal(scores.rows[0].score, 700);
    assert_true(records_level(records, shipped_id(SHELF_CAMPAIGN, 0), &(LevelRecord){0}));
}

TEST(starting_a_level_or_an_arena_afresh_keeps_the_game_that_was_left_there) {
    const Shelf shelves[] = {SHELF_CAMPAIGN, SHELF_ARENAS};
    for (size_t i = 0; i < G_N_ELEMENTS(shelves); i++) {
        g_autoptr(Session) session = session_at_title();
        flow_play(session->app, shelves[i], 0);
        play_on(session);
        const uint64_t left = hash_of(session);
        for (int32_t fresh_starts = 0; fresh_starts < 2; fresh_starts++) {
            session_launch(session, (Launch){0});
            flow_play(session->app, shelves[i], 0);
            die(session);
            session_wait(session, 3);
        }
        const guint oldest = count_saves(session) - 1;
        assert_true(
            saves_load(session->app, g_array_index(session->app->slots, Slot, oldest).path));
        assert_true(hash_of(session) == left);
    }
}

TEST(an_arena_can_be_continued_until_it_is_lost) {
    g_autoptr(Session) session = session_at_title();
    flow_play(session->app, SHELF_ARENAS, 0);
    play_on(session);
    const uint64_t continued_hash = hash_of(session);
    assert_continues_with(session, continued_hash);
    die(session);
    session_wait(session, 3);
    session_launch(session, (Launch){0});
    assert_null(saves_latest(session->app));
    session_choose(session, "Load game");
    session_choose(session, "Ended fight");
    assert_int_equal(hash_of(session), continued_hash);
}

/* ---- Which file a save replaces. test_soak_saves.c tests that nothing is lost. ---- */

static void win_and_go_on(Session *session) {
    session->app->level.game->state.outcome = OUTCOME_EXIT;
    session_wait(session, 1);
    session_choose(session, "Go on");
}

static uint64_t read_saved_hash(Session *session, const char *file_name) {
    g_autofree char *name = g_strconcat("data/saves/", file_name, nullptr);
    g_autoptr(Save) save = save_read(scratch_path(session->scratch, name), SAVE_WHOLE, nullptr);
    assert_non_null(save);
    return game_hash(save->game);
}

static void copy_file(Session *session, const char *source_path, const char *name) {
    g_autoptr(GBytes) bytes = file_read(source_path, nullptr);
    assert_non_null(bytes);
    scratch_write_bytes(session->scratch, name, g_bytes_get_data(bytes, nullptr),
                        g_bytes_get_size(bytes));
}

TEST(linear_play_keeps_one_autosave_per_level_and_one_quick_save) {
    g_autoptr(Session) session = in_new_game();
    for (int32_t level = 0; level < 3; level++) {
        for (int32_t repeat = 0; repeat < 3; repeat++) {
            die(session);
            session_wait(session, 3);
            session_choose(session, repeat == 0 ? "Try again" : "Back to the last save");
            play_on(session);
            session_tap(session, CONTROL_F5);
            assert_int_equal(read_saved_hash(session, "quick-campaign.save"), hash_of(session));
            play_on(session);
            session_tap(session, CONTROL_F9);
            play_on(session);
            assert_continues_with(session, hash_of(session));
        }
        assert_int_equal(count_saves(session), level + 2);
        win_and_go_on(session);
    }
}

TEST(unplayed_starts_do_not_add_files) {
    g_autoptr(Session) session = in_new_game();
    play_on(session);
    const uint64_t played_hash = hash_of(session);
    const char *own_map = scratch_write(session->scratch, "level.map", hall);
    for (int32_t repeat = 0; repeat < 3; repeat++) {
        session_launch(session, (Launch){.debug = true});
        session_tap(session, CONTROL_ESCAPE);
        session_wait(session, 1);
        session_launch(session, (Launch){.map = own_map});
        session_wait(session, 1);
        session_launch(session, (Launch){});
        session_choose(session, "New game");
        session_tap(session, CONTROL_ENTER);
        session_wait(session, 1);
    }
    session_launch(session, (Launch){});
    assert_int_equal(count_saves(session), 2);
    assert_int_equal(read_saved_hash(session, "auto-01-intake.save"), played_hash);
}

TEST(going_on_from_an_old_save_keeps_the_next_level_and_does_not_offer_it) {
    g_autoptr(Session) session = in_new_game();
    play_on(session);
    session_tap(session, CONTROL_F5);
    win_and_go_on(session);
    play_on(session);
    const uint64_t second_level_hash = hash_of(session);
    for (int32_t repeat = 0; repeat < 3; repeat++) {
        session_tap(session, CONTROL_F9);
        win_and_go_on(session);
    }
    assert_int_equal(read_saved_hash(session, "auto-02-pump-hall.save"), second_level_hash);
    assert_int_equal(count_saves(session), 4); /* with level 1's two, and level 2's start */
    die(session);
    session_wait(session, 3);
    assert_string_equal(session_sheet(session)->menu.rows[0].label, "Try again");
}

TEST(a_death_returns_to_the_loaded_save_rather_than_a_newer_one) {
    g_autoptr(Session) session = in_new_game();
    play_on(session);
    session_tap(session, CONTROL_F5);
    const uint64_t quick_hash = hash_of(session);
    play_on(session);
    session_launch(session, (Launch){});
    session_tap(session, CONTROL_F9);
    die(session);
    session_wait(session, 3);
    session_choose(session, "Back to the last save");
    assert_int_equal(hash_of(session), quick_hash);
}

TEST(quick_load_prefers_the_current_playthrough) {
    g_autoptr(Session) session = in_new_game();
    play_on(session);
    session_tap(session, CONTROL_F5);
    const uint64_t first_hash = hash_of(session);
    win_and_go_on(session);
    flow_play(session->app, SHELF_CAMPAIGN, 0);
    session_tap(session, CONTROL_F5);
    assert_true(saves_load(session->app,
                           scratch_path(session->scratch, "data/saves/auto-02-pump-hall.save")));
    session_tap(session, CONTROL_F9);
    assert_int_equal(hash_of(session), first_hash);
}

TEST(a_quick_save_after_a_retry_keeps_the_one_that_was_further_on) {
    g_autoptr(Session) session = in_new_game();
    play_on(session);
    session_tap(session, CONTROL_F5);
    const uint64_t first_hash = hash_of(session);
    flow_retry(session->app);
    session_tap(session, CONTROL_F5);
    assert_int_equal(read_saved_hash(session, "quick-campaign.save"), first_hash);
    const uint64_t second_hash = hash_of(session);
    play_on(session);
    session_tap(session, CONTROL_F9);
    assert_int_equal(hash_of(session), second_hash);
}

TEST(a_version_1_autosave_is_replaced_only_by_its_descendant) {
    /* The fixture's level is /maps/sampler.map. */
    g_autofree char *digest =
        g_compute_checksum_for_string(G_CHECKSUM_MD5, "/maps/sampler.map", -1);
    g_autofree char *file_name = g_strdup_printf("auto-%s.save", digest);
    g_autofree char *name = g_strconcat("data/saves/", file_name, nullptr);
    g_autoptr(Session) session = session_new();
    copy_file(session, "tests/fixtures/1/sampler.save", name);
    session_launch(session, (Launch){});
    session_choose(session, "Continue");
    play_on(session);
    const uint64_t descendant_hash = hash_of(session);
    session_launch(session, (Launch){});
    assert_int_equal(count_saves(session), 1);
    assert_int_equal(read_saved_hash(session, file_name), descendant_hash);

    copy_file(session, "tests/fixtures/1/sampler.save", name);
    session_choose(session, "Continue");
    const uint64_t fixture_hash = hash_of(session);
    flow_retry(session->app);
    play_on(session);
    session_launch(session, (Launch){});
    assert_int_equal(count_saves(session), 2);
    assert_int_equal(read_saved_hash(session, file_name), fixture_hash);
}

TEST(a_copy_that_the_user_made_is_never_replaced) {
    g_autoptr(Session) session = in_new_game();
    play_on(session);
    const uint64_t copied_hash = hash_of(session);
    session_launch(session, (Launch){});
    const char *name = "data/saves/auto-01-intake-backup.save";
    copy_file(session, scratch_path(session->scratch, "data/saves/auto-01-intake.save"), name);
    assert_true(saves_load(session->app, scratch_path(session->scratch, name)));
    play_on(session);
    session_quit(session);
    assert_int_equal(read_saved_hash(session, "auto-01-intake-backup.save"), copied_hash);
}

TEST(no_file_is_replaced_while_another_process_is_saving) {
    g_autoptr(Session) session = in_new_game();
    const uint64_t start_hash = hash_of(session);
    play_on(session);
    const int descriptor = open(scratch_path(session->scratch, "data/saves"), O_RDONLY);
    assert_int_equal(flock(descriptor, LOCK_EX), 0);
    assert_continues_with(session, hash_of(session));
    close(descriptor);
    assert_int_equal(read_saved_hash(session, "auto-01-intake.save"), start_hash);
}

TEST(every_path_to_an_own_map_opens_the_same_map) {
    g_autoptr(Session) session = session_in_map(hall);
    play_on(session);
    session_tap(session, CONTROL_F5);
    const uint64_t quick_hash = hash_of(session);
    assert_int_equal(symlink("level.map", scratch_path(session->scratch, "link.map")), 0);
    assert_int_equal(symlink(".", scratch_path(session->scratch, "directory")), 0);
    const char *const paths[] = {scratch_path(session->scratch, "link.map"),
                                 scratch_path(session->scratch, "directory/./level.map")};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        session_launch(session, (Launch){.map = paths[i]});
        session_tap(session, CONTROL_F9);
        assert_int_equal(hash_of(session), quick_hash);
    }
    g_autofree char *working_directory = g_get_current_dir();
    assert_int_equal(chdir(session->scratch->folder), 0);
    session_launch(session, (Launch){.map = "level.map"});
    assert_int_equal(chdir(working_directory), 0);
    session_tap(session, CONTROL_F9);
    assert_int_equal(hash_of(session), quick_hash);
}

/* ---- Slots ---- */

static void click_row(Session *session, const char *label) {
    const Sheet *sheet = session_sheet(session);
    const MenuLayout layout = menu_layout(&sheet->menu, session->app->width, session->app->height);
    const Rect place = menu_row_place(&layout, &sheet->cursor,
                                      (int32_t)(session_row(session, label) - sheet->menu.rows));
    session_click(session, (Vec2){place.x + 20, place.y + 2});
}

TEST(a_named_slot_is_made_replaced_loaded_and_deleted) {
    g_autoptr(Session) session = session_in_map(hall);
    session_tap(session, CONTROL_ESCAPE);
    session_choose(session, "Save game");
    session_choose(session, "New save");
    for (const char *letter = "mine"; *letter; letter++) {
        session_send(session, (InputEvent){.kind = INPUT_TEXT, .character = (uint32_t)*letter});
    }
    session_tap(session, CONTROL_ENTER);
    session_choose(session, "Resume");
    play_on(session);
    session_wait(session, 5);

    const uint64_t replaced = hash_of(session);
    const Pixel middle = canvas_row(session_picture(session), 100)[480];
    session_tap(session, CONTROL_ESCAPE);
    click_row(session, "Save game");
    click_row(session, "MINE");
    click_row(session, "Replace it");
    click_row(session, "Resume");
    assert_int_equal(count_saves(session), 1);
    play_on(session);

    session_tap(session, CONTROL_PAD_START);
    session_go_to(session, "Load game");
    session_tap(session, CONTROL_PAD_A);
    const Picture thumbnail = session_sheet(session)->menu.picture;
    assert_int_equal(thumbnail.texels[100 / 8 * 120 + 480 / 8] & TEXEL_RGB, middle & TEXEL_RGB);
    session_tap(session, CONTROL_PAD_A);
    assert_true(hash_of(session) == replaced);

    session_tap(session, CONTROL_PAD_START);
    session_choose(session, "Load game");
    session_tap(session, CONTROL_PAD_X);
    session_choose(session, "Delete it");
    session_row(session, "Nothing is saved yet");
    assert_int_equal(count_saves(session), 0);
}

TEST(two_copies_of_the_game_keep_both_their_slots) {
    g_autoptr(Session) session = session_in_map(hall);
    App *other = app_new(&session->app->launch, session->app->folders);
    saves_list(other);
    assert_true(saves_write(session->app, NULL, "Same"));
    assert_true(saves_write(other, NULL, "Same"));
    app_free(other);
    assert_int_equal(count_saves(session), 2);
}

/* ---- What goes wrong ---- */

TEST(a_refused_load_changes_nothing_and_the_file_is_kept) {
    const char damaged[] = "Gridfire save\n..........";
    g_autoptr(Session) fresh = in_new_game();
    g_autoptr(Session) session = session_at_title();
    scratch_write(session->scratch, "data/saves/quick-campaign.save", damaged);
    session_tap(session, CONTROL_F9);
    assert_contains(session->app->notice.text, "not a Gridfire saved game");
    session_choose(session, "New game");
    session_tap(session, CONTROL_ENTER);
    session_tap(session, CONTROL_F9);
    assert_true(hash_of(session) == hash_of(fresh));

    session_tap(session, CONTROL_F5);
    assert_int_equal(count_saves(session), 3);
    g_autofree char *kept = NULL;
    assert_true(
        g_file_get_contents(g_array_index(session->app->slots, Slot, 2).path, &kept, NULL, NULL));
    assert_string_equal(kept, damaged);
}

TEST(a_full_disk_keeps_the_old_save_and_stops_a_careless_quit) {
    g_autoptr(Session) session = in_new_game();
    const uint64_t start = hash_of(session);
    play_on(session);
    session_tap(session, CONTROL_ESCAPE);
    session_go_to(session, "Quit");
    disk_fill_at(2000);
    session_tap(session, CONTROL_ENTER);
    disk_empty();
    assert_contains(session->app->notice.text, "not saved: cannot write the file");
    assert_false(app_wishes(session->app).quit);
    session_choose(session, "Leave anyway");
    assert_true(app_wishes(session->app).quit);
    assert_continues_with(session, start);
}

TEST(a_full_disk_asks_before_loading_another_playthrough) {
    g_autoptr(Session) session = in_new_game();
    play_on(session);
    session_tap(session, CONTROL_F5);
    const uint64_t quick_hash = hash_of(session);
    flow_play(session->app, SHELF_CAMPAIGN, 1);
    play_on(session);
    disk_fill_at(2000);
    session_tap(session, CONTROL_F9);
    disk_empty();
    assert_string_equal(session_screen(session), "Not saved");
    assert_string_equal(session->app->level.id, shipped_id(SHELF_CAMPAIGN, 1));
    session_choose(session, "Leave anyway");
    assert_int_equal(hash_of(session), quick_hash);
}

TEST(a_folder_that_cannot_be_made_does_not_stop_play) {
    g_autoptr(Session) session = session_in_map(corridor);
    scratch_write(session->scratch, "data/saves", "a file");
    session_tap(session, CONTROL_F5);
    assert_contains(session->app->notice.text, "not saved");
    assert_string_equal(session_screen(session), "play");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_save_outlives_its_map_and_a_death),
        cmocka_unit_test(each_map_keeps_its_own_quick_save),
        cmocka_unit_test(continue_takes_up_the_game_that_was_quit_but_never_a_dead_one),
        cmocka_unit_test(the_campaign_goes_on_from_its_tally_and_saves_each_start),
        cmocka_unit_test(a_death_offers_no_save_from_another_level),
        cmocka_unit_test(trying_a_map_leaves_the_campaign_alone),
        cmocka_unit_test(a_result_is_kept_by_a_player_who_quits_the_moment_that_it_comes),
        cmocka_unit_test(starting_a_level_or_an_arena_afresh_keeps_the_game_that_was_left_there),
        cmocka_unit_test(an_arena_can_be_continued_until_it_is_lost),
        cmocka_unit_test(linear_play_keeps_one_autosave_per_level_and_one_quick_save),
        cmocka_unit_test(unplayed_starts_do_not_add_files),
        cmocka_unit_test(going_on_from_an_old_save_keeps_the_next_level_and_does_not_offer_it),
        cmocka_unit_test(a_death_returns_to_the_loaded_save_rather_than_a_newer_one),
        cmocka_unit_test(quick_load_prefers_the_current_playthrough),
        cmocka_unit_test(a_quick_save_after_a_retry_keeps_the_one_that_was_further_on),
        cmocka_unit_test(a_version_1_autosave_is_replaced_only_by_its_descendant),
        cmocka_unit_test(a_copy_that_the_user_made_is_never_replaced),
        cmocka_unit_test(no_file_is_replaced_while_another_process_is_saving),
        cmocka_unit_test(every_path_to_an_own_map_opens_the_same_map),
        cmocka_unit_test(a_named_slot_is_made_replaced_loaded_and_deleted),
        cmocka_unit_test(two_copies_of_the_game_keep_both_their_slots),
        cmocka_unit_test(a_refused_load_changes_nothing_and_the_file_is_kept),
        cmocka_unit_test(a_full_disk_keeps_the_old_save_and_stops_a_careless_quit),
        cmocka_unit_test(a_full_disk_asks_before_loading_another_playthrough),
        cmocka_unit_test(a_folder_that_cannot_be_made_does_not_stop_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
