/* The bot's recorded win of each level: proof that it can be won, and that the rules hold still. */
#include "formats/shipped_maps.h"
#include "formats/timeline.h"
#include "support/program.h"
#include "support/same_map.h"
#include "support/testing.h"

static void assert_won(const Scratch *scratch, const char *id) {
    g_autofree char *name = g_strdup_printf("tests/replays/%s.replay", id);
    g_autofree char *path = g_canonicalize_filename(name, NULL);
    g_autoptr(Timeline) timeline = timeline_read(path, NULL);
    if (!timeline || map_difference(timeline->game->map, shipped_map(id))) {
        fail_msg("%s is not a replay of the level as it is now: run `make replays`", name);
    }
    g_autofree char *quoted = g_shell_quote(path);
    g_autoptr(Run) run = program_run(scratch, "replay %s --verify --json", quoted);
    if (run->status != 0) {
        fail_msg("%sIf the rules were meant to change, run `make replays`.", run->err);
    }
    assert_string_equal(run_string(run, "outcome"), "exit");
    assert_true(json_is_true(run_json(run, "in_sync")));
    assert_true(json_is_true(run_json(run, "finished")));
}

TEST(each_level_is_won_in_sync) {
    g_autoptr(Scratch) scratch = scratch_new();
    assert_true(shipped_count(SHELF_CAMPAIGN) > 0);
    for (int32_t level = 0; level < shipped_count(SHELF_CAMPAIGN); level++) {
        assert_won(scratch, shipped_id(SHELF_CAMPAIGN, level));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_level_is_won_in_sync)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
