/* The list of saves: paging, filtering, deleting, and damaged files. */
#include "formats/save.h"
#include "support/sampler.h"
#include "support/session.h"
#include "support/testing.h"

enum { SAVE_COUNT = 150, LEVEL_COUNT = 3 };

/* "Save 0" is the newest. Save i is of the level /maps/(i % LEVEL_COUNT).map. */
static Session *open_load_page(int32_t save_count) {
    Session *session = session_new();
    g_autoptr(Save) save = sampler_save();
    scratch_write(session->scratch, "data/saves/notes.txt", "");
    for (int32_t i = 0; i < save_count; i++) {
        g_free(save->label.name);
        g_free(save->label.level);
        save->label.name = g_strdup_printf("Save %d", i);
        save->label.level = g_strdup_printf("/maps/%d.map", i % LEVEL_COUNT);
        save->label.time -= G_USEC_PER_SEC;
        g_autofree char *name = g_strdup_printf("data/saves/%d.save", i);
        assert_true(save_write(scratch_path(session->scratch, name), save, nullptr));
    }
    session_launch(session, (Launch){});
    session_choose(session, "Load game");
    return session;
}

/* The number in the name of the save on `row`, or -1 if it is another kind of row. */
static int32_t get_save_number(const MenuRow *row) {
    return g_str_has_prefix(row->label, "Save ")
               ? (int32_t)g_ascii_strtoll(row->label + strlen("Save "), nullptr, 10)
               : -1;
}

static int32_t get_selected_number(Session *session) {
    const Sheet *sheet = session_sheet(session);
    return get_save_number(&sheet->menu.rows[sheet->cursor.row]);
}

/* Pages with `control` to the end, and expects the saves first, first + stride, and so on. */
static void assert_lists_saves(Session *session, Control control, int32_t first, int32_t stride) {
    for (int32_t expected = first; expected < SAVE_COUNT; session_tap(session, control)) {
        const Menu *menu = &session_sheet(session)->menu;
        assert_int_equal(get_save_number(&menu->rows[0]), expected);
        for (const MenuRow *row = menu->rows; get_save_number(row) >= 0; row++) {
            assert_int_equal(get_save_number(row), expected);
            expected += stride;
        }
    }
}

TEST(every_save_is_listed_by_keyboard_mouse_and_pad) {
    g_autoptr(Session) session = open_load_page(SAVE_COUNT);
    const Control controls[] = {CONTROL_RIGHT, CONTROL_WHEEL_DOWN, CONTROL_PAD_RIGHT};
    for (size_t i = 0; i < G_N_ELEMENTS(controls); i++) {
        session_tap(session, CONTROL_HOME);
        assert_lists_saves(session, controls[i], 0, 1);
    }
    session_tap(session, CONTROL_HOME);
    session_go_to(session, "Save 6");
    session_tap(session, CONTROL_END);
    assert_int_equal(get_selected_number(session), SAVE_COUNT - 1);
    assert_contains(session_sheet(session)->menu.text, "/maps/2.map");
    session_tap(session, CONTROL_ENTER);
    assert_string_equal(session->app->level.id, "/maps/2.map");
}

TEST(the_filter_lists_one_level) {
    g_autoptr(Session) session = open_load_page(SAVE_COUNT);
    for (int32_t level = 0; level < LEVEL_COUNT; level++) {
        session_go_to(session, "Level");
        session_tap(session, CONTROL_RIGHT);
        assert_lists_saves(session, CONTROL_WHEEL_DOWN, level, LEVEL_COUNT);
    }
}

TEST(deleting_the_only_save_of_the_last_page_shows_the_page_before) {
    g_autoptr(Session) session = open_load_page(15);
    session_tap(session, CONTROL_END);
    assert_int_equal(get_selected_number(session), 14);
    session_tap(session, CONTROL_DELETE);
    session_choose(session, "Delete it");
    assert_false(
        g_file_test(scratch_path(session->scratch, "data/saves/14.save"), G_FILE_TEST_EXISTS));
    assert_int_equal(session->app->slots->len, 14);
    assert_int_equal(get_selected_number(session), 7);
}

TEST(a_new_save_can_be_made_however_many_exist) {
    g_autoptr(Session) session = open_load_page(SAVE_COUNT);
    session_tap(session, CONTROL_ENTER);
    session_tap(session, CONTROL_ESCAPE);
    session_choose(session, "Save game");
    session_choose(session, "New save");
    session_tap(session, CONTROL_ENTER);
    saves_list(session->app);
    assert_int_equal(session->app->slots->len, SAVE_COUNT + 1);
}

TEST(continue_skips_a_save_that_is_damaged_beyond_its_label) {
    g_autoptr(Session) session = open_load_page(2);
    g_autoptr(Save) save = sampler_save();
    g_autoptr(GBytes) bytes = save_encode(save, nullptr);
    scratch_write_bytes(session->scratch, "data/saves/truncated.save",
                        g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes) - 1);

    session_launch(session, (Launch){});
    assert_string_equal(g_array_index(session->app->slots, Slot, 0).label.name, "Zoë's");
    session_choose(session, "Load game");
    assert_contains(session_sheet(session)->menu.text, "cut short");
    session_tap(session, CONTROL_ESCAPE);
    session_choose(session, "Continue");
    assert_string_equal(session->app->level.id, "/maps/0.map");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_save_is_listed_by_keyboard_mouse_and_pad),
        cmocka_unit_test(the_filter_lists_one_level),
        cmocka_unit_test(deleting_the_only_save_of_the_last_page_shows_the_page_before),
        cmocka_unit_test(a_new_save_can_be_made_however_many_exist),
        cmocka_unit_test(continue_skips_a_save_that_is_damaged_beyond_its_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
