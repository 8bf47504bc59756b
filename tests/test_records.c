/* The high scores of own arenas, and both versions of records.ini. */
#include "app/records.h"
#include "formats/user_files.h"
#include "support/program.h"
#include "support/testing.h"

#include <unistd.h>

static int32_t add_score(Records *records, const char *id, int32_t score) {
    int32_t rank = 0;
    assert_true(
        records_add_score(records, id, &(HighScore){.score = score, .name = "A"}, &rank, nullptr));
    return rank;
}

static void reopen_records(Records *records, const Scratch *scratch) {
    records_close(records);
    assert_true(records_open(records, scratch->folder, nullptr));
}

TEST(each_own_arena_has_its_own_scores) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *const ids[] = {"/a/my-pit.map", "/a/my_pit.map", "/a/My-Pit.map",
                               "/a/my pit.map", "/A/my-pit.map", "/b/my-pit.map",
                               "/a/\xFF\n.map", "/arena-pit",    "arena-pit"};
    Records records;
    assert_true(records_open(&records, scratch->folder, nullptr));
    for (int32_t i = 0; i < (int32_t)G_N_ELEMENTS(ids); i++) {
        assert_int_equal(add_score(&records, ids[i], 100 - i), 0);
    }
    reopen_records(&records, scratch);
    for (int32_t i = 0; i < (int32_t)G_N_ELEMENTS(ids); i++) {
        const ScoreTable table = records_scores(&records, ids[i]);
        assert_int_equal(table.count, 1);
        assert_int_equal(table.rows[0].score, 100 - i);
    }
    records_close(&records);
}

TEST(version_1_scores_of_own_arenas_are_merged_with_new_ones) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *id = path_resolve(scratch_write(scratch, "My_Pit [1].map", ""));
    g_autofree char *other_id = path_resolve(scratch_write(scratch, "my_pit [1].map", ""));
    assert_int_equal(symlink(id, scratch_path(scratch, "a_link.map")), 0);
    g_autofree char *escaped = g_uri_escape_string(scratch->folder, "/", FALSE);
    g_strdelimit(escaped, "_", '-');
    g_autofree char *text = g_strdup_printf("version = 1\n[scores]\n"
                                            "%s/My-Pit%%20%%5B1%%5D.map.1 = 900, 4, hard, DIRECT\n"
                                            "%s/a-link.map.1 = 500, 2, easy, LINKED\n"
                                            "/deleted/old-pit.map.1 = 70, 1, easy, DELETED\n",
                                            escaped, escaped);
    scratch_write(scratch, "records.ini", text);

    Records records;
    assert_true(records_open(&records, scratch->folder, nullptr));
    assert_int_equal(add_score(&records, id, 700), 1);
    assert_true(
        records_rename(&records, id, &(HighScore){.score = 700, .name = "A"}, "B", nullptr));
    reopen_records(&records, scratch);
    const ScoreTable table = records_scores(&records, id);
    assert_int_equal(table.count, 3);
    assert_string_equal(table.rows[0].name, "DIRECT");
    assert_string_equal(table.rows[1].name, "B");
    assert_string_equal(table.rows[2].name, "LINKED");
    assert_int_equal(records_scores(&records, other_id).count, 0);
    assert_int_equal(records_scores(&records, "/deleted/old_pit.map").rows[0].score, 70);
    assert_string_equal(ini_get(records.ini, "version"), "2");
    records_close(&records);
}

TEST(the_version_2_fixture_opens) {
    Records records;
    LevelRecord level;
    assert_true(records_open(&records, "tests/fixtures/2", nullptr));
    assert_true(records_level(&records, "01-intake", &level));
    assert_int_equal(level.ticks, 1500);
    assert_int_equal(records_scores(&records, "arena-pit").rows[0].score, 5400);
    const ScoreTable table = records_scores(&records, "/maps/My_Pit.map");
    assert_int_equal(table.count, 1);
    assert_int_equal(table.rows[0].score, 1200);
    assert_string_equal(table.rows[0].name, "ZOË");
    records_close(&records);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_own_arena_has_its_own_scores),
        cmocka_unit_test(version_1_scores_of_own_arenas_are_merged_with_new_ones),
        cmocka_unit_test(the_version_2_fixture_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
