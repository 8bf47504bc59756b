/* Recording, playing back, seeking, rewinding, and `gridfire replay --verify`. */
#include "formats/file.h"
#include "formats/history.h"
#include "formats/recorder.h"
#include "support/full_disk.h"
#include "support/play.h"
#include "support/program.h"
#include "support/sampler.h"
#include "support/set.h"
#include "support/stored.h"
#include "support/testing.h"

#include <inttypes.h>

static const char yard[] = "#########\n#E..o..t#\n#..#D#..#\n#a..k...#\n#########\n";

/* A recording under way, with the hash after each of its ticks. */
typedef struct {
    Scratch *scratch;
    const char *path;
    Recorder *recorder;
    GArray *hashes;
} Take;

static Take *take_new(void) {
    Take *take = g_new(Take, 1);
    take->scratch = scratch_new();
    take->path = scratch_path(take->scratch, "run.replay");
    take->recorder = recorder_open(take->path, NULL);
    take->hashes = g_array_new(FALSE, FALSE, sizeof(uint64_t));
    return take;
}

static void take_close(Take *take) {
    assert_true(!take->recorder || recorder_close(g_steal_pointer(&take->recorder), NULL));
}

static void take_free(Take *take) {
    take_close(take);
    scratch_free(take->scratch);
    g_array_unref(take->hashes);
    g_free(take);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Take, take_free)

static void take_ticks(Take *take, Game *game, int32_t ticks) {
    g_autoptr(Digest) digest = digest_new(game);
    for (int32_t i = 0; i < ticks; i++) {
        const Command command = stored_command(game->state.tick);
        game_tick(game, command);
        assert_true(recorder_tick(take->recorder, command, NULL));
        const uint64_t hash = digest_update(digest);
        g_array_append_val(take->hashes, hash);
    }
}

static void take_game(Take *take, Game *game, int32_t ticks) {
    assert_true(recorder_begin(take->recorder, game, NULL));
    take_ticks(take, game, ticks);
    assert_true(recorder_end(take->recorder, NULL));
}

static void assert_at(const Timeline *timeline, const GArray *hashes, int32_t tick) {
    assert_int_equal(timeline->tick, tick);
    assert_true(game_hash(timeline->game) == g_array_index(hashes, uint64_t, tick - 1));
}

/* ---- Playing back ---- */

TEST(a_replay_spans_games_and_holds_each_map_once) {
    g_autoptr(Take) take = take_new();
    g_autoptr(Play) first = play_new(yard);
    g_autoptr(Play) again = play_new(yard);
    g_autoptr(Save) loaded = sampler_save();
    take_game(take, first->game, 2 * KEYFRAME_TICKS);
    take_game(take, loaded->game, 0);
    take_game(take, again->game, 1);
    take_game(take, loaded->game, 400);
    take_close(take);

    g_autoptr(Timeline) timeline = timeline_read(take->path, NULL);
    assert_int_equal(timeline->replay->maps->len, 2);
    assert_int_equal(timeline->ticks, take->hashes->len);
    for (int32_t tick = 1; timeline_step(timeline); tick++) {
        assert_true(digest_update(timeline->digest) ==
                    g_array_index(take->hashes, uint64_t, tick - 1));
    }
    const int32_t seeks[] = {881, 1, 240, 241, 239, 480, 482, 481, 700, 701, 30, 881};
    for (size_t i = 0; i < G_N_ELEMENTS(seeks); i++) {
        timeline_seek(timeline, seeks[i]);
        assert_at(timeline, take->hashes, seeks[i]);
    }
    timeline_seek(timeline, -5);
    assert_int_equal(timeline->game->state.tick, 0);
    assert_int_equal(timeline->first_difference, 0);
}

TEST(drawing_changes_nothing) {
    static const struct {
        int32_t width, height, rays, threads, ticks_a_frame, frames_a_tick;
    } ways[] = {
        {960, 640, CLASSIC_RAYS, 1, 1, 1}, {641, 359, RAYS_NATIVE, 3, 8, 1}, {64, 48, 7, 2, 1, 3}};
    g_autoptr(FilmSet) unseen = set_new(yard);
    stored_play(unseen->game, 120);
    for (size_t way = 0; way < G_N_ELEMENTS(ways); way++) {
        g_autoptr(FilmSet) set = set_new(yard);
        renderer_free(set->renderer);
        set->renderer = renderer_new(ways[way].threads);
        for (int32_t tick = 0; tick < 120; tick++) {
            set_play(set, stored_command((uint32_t)tick), 1);
            const int32_t frames = tick % ways[way].ticks_a_frame ? 0 : ways[way].frames_a_tick;
            for (int32_t frame = 0; frame < frames; frame++) {
                const FrameRequest request = {
                    ways[way].width, ways[way].height, ways[way].rays,
                    stage_player_eye(set->game, (frame + 0.5) / frames, 90), .hud = &set->hud};
                frame_compose(&set->frame, set->renderer, set->stage, set->game, &request);
            }
        }
        assert_true(game_hash(set->game) == game_hash(unseen->game));
    }
}

TEST(verify_reports_the_end_of_a_run) {
    g_autoptr(Take) take = take_new();
    g_autoptr(Play) play = play_new(yard);
    take_game(take, play->game, 100);
    take_close(take);
    g_autofree char *hash = g_strdup_printf("%016" PRIx64, game_hash(play->game));
    g_autoptr(Run) run = program_run(take->scratch, "replay run.replay --verify --json");
    assert_status(run, 0);
    assert_near(run_number(run, "ticks"), 100, 0);
    assert_string_equal(run_string(run, "outcome"), "quit");
    assert_true(json_is_true(run_json(run, "in_sync")));
    assert_near(run_number(run, "x"), fixed_cells(play->player->at.x), 1e-9);
    assert_near(run_number(run, "y"), fixed_cells(play->player->at.y), 1e-9);
    assert_string_equal(run_string(run, "hash"), hash);

    g_autoptr(Run) wrong = program_run(take->scratch, "replay maps/01-intake.map --verify");
    assert_status(wrong, 1);
    assert_contains(wrong->err, "maps/01-intake.map: error: it is not a Gridfire replay");
}

/* The recording is of rules under which the player is once shoved, and later dies. */
TEST(other_rules_are_named_by_tick_and_still_play_through) {
    g_autoptr(Take) take = take_new();
    g_autoptr(Play) play = play_new("#######\n#.....#\n#..E..#\n#.....#\n#######\n");
    assert_true(recorder_begin(take->recorder, play->game, NULL));
    take_ticks(take, play->game, 300);
    play->player->facing += ANGLE_QUARTER;
    take_ticks(take, play->game, 300);
    play->inventory->health = 0;
    play->game->state.outcome = OUTCOME_DEAD;
    take_ticks(take, play->game, 10);
    take_close(take);

    g_autoptr(Run) run = program_run(take->scratch, "replay run.replay --verify --json");
    assert_status(run, 1);
    assert_true(json_is_false(run_json(run, "in_sync")));
    assert_near(run_number(run, "first_difference"), 301, 0);
    assert_contains(run->err, "tick 301 is the first that differs");
    assert_string_equal(run_string(run, "outcome"), "dead");
    assert_near(run_number(run, "x"), fixed_cells(play->player->at.x), 1e-9);

    g_autoptr(Timeline) timeline = timeline_read(take->path, NULL);
    timeline_seek(timeline, 500);
    assert_at(timeline, take->hashes, 500);
}

/* In sync or not, as the rules have changed since. */
TEST(the_first_format_plays_for_good) {
    g_autoptr(Timeline) timeline = timeline_read("tests/fixtures/1/sampler.replay", NULL);
    assert_non_null(timeline);
    while (timeline_step(timeline)) {
    }
    assert_null(timeline->error);
    assert_int_equal(timeline->tick, 600);
    assert_int_equal(timeline->game->state.tick, 600);
    assert_int_equal(timeline->game->state.player.at.x, 376832);
    assert_string_equal(timeline->game->map->name, "Sampler");
}

TEST(history_holds_the_last_half_minute) {
    g_autoptr(Play) play = play_new(yard);
    g_autoptr(History) history = history_new(play->game);
    g_autoptr(Digest) digest = digest_new(play->game);
    g_autoptr(GArray) hashes = g_array_new(FALSE, FALSE, sizeof(uint64_t));
    for (int32_t played = 1; played <= 2 * HISTORY_TICKS; played++) {
        const Command command = stored_command(play->game->state.tick);
        game_tick(play->game, command);
        history_tick(history, command);
        const uint64_t hash = digest_update(digest);
        g_array_append_val(hashes, hash);
        assert_true(history_ticks(history) >= MIN(played, HISTORY_TICKS));
        if (played % 600 == 0) {
            g_autoptr(Timeline) past = history_timeline(history, NULL);
            assert_int_equal(past->ticks, history_ticks(history));
            for (int32_t ago = 0; ago < past->ticks; ago += 299) {
                timeline_seek(past, past->ticks - ago);
                assert_true(game_hash(past->game) ==
                            g_array_index(hashes, uint64_t, played - ago - 1));
            }
        }
    }
}

/* ---- Files that go wrong ---- */

TEST(a_crash_loses_only_the_last_seconds) {
    g_autoptr(Take) take = take_new();
    g_autoptr(Play) play = play_new(yard);
    assert_true(recorder_begin(take->recorder, play->game, NULL));
    take_ticks(take, play->game, 3 * KEYFRAME_TICKS - 1);
    g_autoptr(Run) run = program_run(take->scratch, "replay run.replay --json");
    assert_status(run, 0);
    assert_near(run_number(run, "ticks"), 2 * KEYFRAME_TICKS, 0);
    assert_true(json_is_false(run_json(run, "finished")));
    assert_contains(run->err, "cut short");
    take_close(take);
}

TEST(a_full_disk_leaves_a_replay_that_plays) {
    g_autoptr(Take) take = take_new();
    g_autoptr(Play) play = play_new(yard);
    g_autoptr(GError) error = NULL;
    take_game(take, play->game, KEYFRAME_TICKS);
    g_autoptr(GBytes) so_far = file_read(take->path, NULL);
    disk_fill_at(g_bytes_get_size(so_far) + 100);
    const bool is_written = recorder_begin(take->recorder, play->game, &error);
    disk_empty();
    assert_false(is_written);
    assert_contains(error->message, "cannot record");
    take_close(take);
    g_autoptr(Timeline) timeline = timeline_read(take->path, NULL);
    assert_int_equal(timeline->ticks, KEYFRAME_TICKS);
    assert_false(timeline->replay->is_finished);
}

static void assert_not_opened(const char *path, const char *reason) {
    g_autoptr(GError) error = NULL;
    assert_null(recorder_open(path, &error));
    assert_contains(error->message, reason);
}

TEST(recording_spoils_no_other_file) {
    g_autoptr(Take) take = take_new();
    g_autoptr(Play) play = play_new(yard);
    assert_not_opened(take->path, "another program is recording");
    assert_not_opened(scratch_write(take->scratch, "level.map", yard), "other than a replay");
    assert_not_opened(scratch_path(take->scratch, "no/folder.replay"), "No such file");
    assert_not_opened(take->scratch->folder, "directory");
    take_close(take);
    assert_false(g_file_test(take->path, G_FILE_TEST_EXISTS));

    take->recorder = recorder_open(take->path, NULL);
    take_game(take, play->game, 5);
    take_close(take);
    assert_true(recorder_close(recorder_open(take->path, NULL), NULL));
    g_autoptr(Timeline) old = timeline_read(take->path, NULL);
    assert_int_equal(old->ticks, 5);
}

TEST(a_cut_file_gives_its_start_and_a_damaged_one_is_refused) {
    g_autoptr(GBytes) whole = sampler_replay(KEYFRAME_TICKS + 20);
    const Span span = span_of_bytes(whole);
    guint longest = 0;
    for (size_t i = 0; i < span.size; i++) {
        g_autoptr(GBytes) start = g_bytes_new(span.at, i);
        g_autoptr(Replay) cut = replay_decode(start, NULL);
        assert_true(cut ? !cut->is_finished && cut->steps->len >= longest : longest == 0);
        longest = cut ? cut->steps->len : 0;

        uint8_t *copy = g_memdup2(span.at, span.size);
        copy[i] ^= (uint8_t)(1 << i % 8);
        g_autoptr(GBytes) damaged = g_bytes_new_take(copy, span.size);
        g_autoptr(GError) error = NULL;
        assert_null(replay_decode(damaged, &error));
        assert_non_null(error);
    }
    assert_int_equal(longest, KEYFRAME_TICKS + 20);
}

TEST(damage_behind_sound_checksums_does_no_harm) {
    enum { TRIES = 150 };
    g_autoptr(GBytes) whole = sampler_replay(KEYFRAME_TICKS + 20);
    g_autoptr(GByteArray) loose = stored_loosen(whole, STORED_REPLAY);
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int32_t stopped = 0;
    for (int32_t i = 0; i < TRIES; i++) {
        g_autofree uint8_t *copy = g_memdup2(loose->data, loose->len);
        copy[g_rand_int_range(random, 0, (gint32)loose->len)] = (uint8_t)g_rand_int(random);
        g_autoptr(GBytes) sealed = stored_seal((Span){copy, .size = loose->len}, STORED_REPLAY);
        Replay *replay = replay_decode(sealed, NULL);
        g_autoptr(Timeline) timeline = replay ? timeline_new(replay, NULL) : NULL;
        if (timeline) {
            timeline_seek(timeline, 10);
            timeline_seek(timeline, timeline->ticks);
            assert_true(timeline->error || timeline->tick == timeline->ticks);
            stopped += timeline->error != NULL;
            sampler_draw(timeline->game);
        }
    }
    assert_in_range(stopped, 1, TRIES / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_spans_games_and_holds_each_map_once),
        cmocka_unit_test(drawing_changes_nothing),
        cmocka_unit_test(verify_reports_the_end_of_a_run),
        cmocka_unit_test(other_rules_are_named_by_tick_and_still_play_through),
        cmocka_unit_test(the_first_format_plays_for_good),
        cmocka_unit_test(history_holds_the_last_half_minute),
        cmocka_unit_test(a_crash_loses_only_the_last_seconds),
        cmocka_unit_test(a_full_disk_leaves_a_replay_that_plays),
        cmocka_unit_test(recording_spoils_no_other_file),
        cmocka_unit_test(a_cut_file_gives_its_start_and_a_damaged_one_is_refused),
        cmocka_unit_test(damage_behind_sound_checksums_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
