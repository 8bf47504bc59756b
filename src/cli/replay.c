/* gridfire replay: shows a recording, or plays it through without a window to check it. */
#include "cli/command.h"
#include "cli/progress.h"
#include "formats/timeline.h"
#include "world/problem.h"

#include <inttypes.h>
#include <stdio.h>

static const Option option_verify = {
    .name = "verify", .help = "play it through with no window, and check every tick"};

static const char *const outcome_words[OUTCOME_COUNT] = {
    [OUTCOME_PLAYING] = "quit", [OUTCOME_EXIT] = "exit", [OUTCOME_DEAD] = "dead"};

static bool shows_replay(const Arguments *arguments) {
    return !arguments_given(arguments, &option_verify) && !arguments_given(arguments, &option_json);
}

static void play_through(Timeline *timeline) {
    g_autoptr(Progress) progress = progress_new();
    while (timeline_step(timeline)) {
        if (timeline->tick % KEYFRAME_TICKS == 0) {
            progress_show(progress, "tick %d of %d", timeline->tick, timeline->ticks);
        }
    }
}

static void print_result(const Timeline *timeline, bool as_json) {
    const GameState *state = &timeline->game->state;
    const Vec2 at = point_vec(state->player.at);
    const bool in_sync = timeline->first_difference == 0;
    g_autofree char *hash = g_strdup_printf("%016" PRIx64, game_hash(timeline->game));
    if (as_json) {
        report_json(json_pack("{s:i, s:s, s:b, s:f, s:f, s:s, s:o, s:b, s:o}", "ticks",
                              timeline->ticks, "outcome", outcome_words[state->outcome], "in_sync",
                              in_sync, "x", at.x, "y", at.y, "hash", hash, "first_difference",
                              in_sync ? json_null() : json_integer(timeline->first_difference),
                              "finished", timeline->replay->is_finished, "map",
                              report_json_text(timeline->game->map->name)));
    } else {
        printf("%s: %d ticks (%.1f s), %s at %.4f,%.4f, hash %s\n",
               in_sync ? "in sync" : "out of sync", timeline->ticks,
               (double)timeline->ticks / TICKS_PER_SECOND, outcome_words[state->outcome], at.x,
               at.y, hash);
    }
}

static Status run_replay(const Arguments *arguments) {
    const char *path = arguments_operand(arguments, 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(Timeline) timeline = timeline_read(path, &error);
    if (!timeline) {
        return report_failure(path, "%s", error->message);
    }
    play_through(timeline);
    if (timeline->error) {
        return report_failure(path, "after tick %d: %s", timeline->tick, timeline->error->message);
    }
    print_result(timeline, arguments_given(arguments, &option_json));
    if (!timeline->replay->is_finished) {
        print_diagnostic(path, "warning", "the recording was cut short after tick %d",
                         timeline->ticks);
    }
    if (timeline->first_difference > 0) {
        return report_failure(path,
                              "tick %d is the first that differs from the recording, which was "
                              "made under other rules",
                              timeline->first_difference);
    }
    return STATUS_OK;
}

const Subcommand subcommand_replay = {
    .name = "replay",
    .usage = "FILE [OPTION...]",
    .summary = "show a recording, or check that it plays the same",
    .details = "Shows a file made with --record, with pause, speed, seeking and the inspector.\n"
               "With --verify or --json it needs no display, and fails if any tick differs.\n\n"
               "Example: gridfire replay run.replay --verify\n",
    .min_operands = 1,
    .max_operands = 1,
    .options = {&option_verify, &option_json, &option_fov, &option_rays, &option_size,
                &option_fullscreen, &option_mute},
    .run = run_replay,
    .shows_replay = shows_replay};
