/* The pages and the way from one to the next, by keyboard, mouse and pad; reloading; screenshots.
 */
#include "app/flow.h"
#include "app/pages.h"
#include "formats/image_write.h"
#include "support/rig.h"
#include "support/session.h"
#include "support/testing.h"
#include "ui/text.h"

#include <string.h>

static const char corridor[] = "#######\n#E...X#\n#######\n";
static const char pit[] = "#######\n#E...!#\n#######\n";

/* Long enough for a level's end to sink in, and for its page to listen. */
#define ENDING_TIME 3.0

static void end_level(Session *session, Outcome outcome, int32_t score) {
    GameState *state = &session->app->level.game->state;
    state->outcome = (uint8_t)outcome;
    state->tally.score = score;
    session_wait(session, ENDING_TIME);
}

static MenuLayout layout_of(Session *session) {
    return menu_layout(&session_sheet(session)->menu, session->app->width, session->app->height);
}

/* Turns the wheel until the row shows. */
static Rect place_of(Session *session, const char *label) {
    const Sheet *sheet = session_sheet(session);
    const int32_t row = (int32_t)(session_row(session, label) - sheet->menu.rows);
    const MenuLayout layout = layout_of(session);
    for (int32_t turns = 0; row >= sheet->cursor.scroll + layout.rows_shown; turns++) {
        assert_in_range(turns, 0, MENU_ROWS);
        session_tap(session, CONTROL_WHEEL_DOWN);
    }
    return menu_row_place(&layout, &sheet->cursor, row);
}

static Vec2 along(Rect place, double share) {
    return (Vec2){place.x + place.width * share, place.y + place.height / 2.0};
}

static void click_on(Session *session, const char *label) {
    session_click(session, along(place_of(session, label), 0.25));
}

TEST(from_launch_to_playing_is_two_presses_of_a_key_a_pad_or_the_mouse) {
    const Control controls[] = {CONTROL_ENTER, CONTROL_PAD_A};
    for (size_t i = 0; i < G_N_ELEMENTS(controls); i++) {
        g_autoptr(Session) session = session_at_title();
        session_tap(session, controls[i]);
        session_tap(session, controls[i]);
        assert_string_equal(session_screen(session), "play");
        assert_int_equal(session_state(session)->difficulty, DIFFICULTY_NORMAL);
        assert_int_equal(session->app->level.game->map->width, 8);
    }
    g_autoptr(Session) session = session_at_title();
    click_on(session, "New game");
    click_on(session, "Hard");
    assert_int_equal(session_state(session)->difficulty, DIFFICULTY_HARD);
}

TEST(backing_out_of_the_title_does_not_quit) {
    g_autoptr(Session) session = session_at_title();
    session_tap(session, CONTROL_ESCAPE);
    assert_false(app_wishes(session->app).quit);
    session_tap(session, CONTROL_UP);
    session_tap(session, CONTROL_ENTER);
    assert_true(app_wishes(session->app).quit);
}

TEST(the_mouse_alone_works_choices_and_sliders) {
    g_autoptr(Session) session = session_at_title();
    const double *values = session->app->settings.values;
    click_on(session, "Options");
    const MenuLayout layout = layout_of(session);
    const Rect rays =
        menu_value_place(&layout, place_of(session, "Rays"), session_row(session, "Rays"));
    session_click(session, along(rays, 0.02));
    assert_near(values[SETTING_RAYS], RAYS_NATIVE, 0);
    session_click(session, along(rays, 0.98));
    assert_near(values[SETTING_RAYS], CLASSIC_RAYS, 0);

    const Rect bar =
        menu_value_place(&layout, place_of(session, "Music"), session_row(session, "Music"));
    session_send(session, (InputEvent){.kind = INPUT_PRESS,
                                       .control = CONTROL_MOUSE_LEFT,
                                       .point = along(bar, 0.25)});
    assert_near(values[SETTING_MUSIC_VOLUME], 25, 0);
    session_send(session, (InputEvent){.kind = INPUT_POINTER, .point = {9999, -50}});
    session_release(session, CONTROL_MOUSE_LEFT);
    session_send(session, (InputEvent){.kind = INPUT_POINTER, .point = along(bar, 0)});
    assert_near(app_sound(session->app)->setting.music_volume, 1, 0);
    click_on(session, "Back");
    assert_string_equal(session_screen(session), "Gridfire");
}

TEST(a_held_stick_repeats_in_a_menu_and_does_not_chatter) {
    g_autoptr(Session) session = session_at_title();
    session_choose(session, "Options");
    const double wobble[] = {0.7, 0.65, 0.72, 0.6, 0.75, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(wobble); i++) {
        session_tilt(session, PAD_AXIS_LEFT_Y, wobble[i]);
    }
    session_tilt(session, PAD_AXIS_LEFT_X, 1);
    assert_near(session->app->settings.values[SETTING_FOV], 80, 0);
    session_wait(session, 2);
    assert_near(session->app->settings.values[SETTING_FOV], 120, 0);
}

static void ask_to_bind(Session *session, const char *label, BindingSlot slot) {
    session_go_to(session, label);
    while (session_sheet(session)->cursor.cell != (int32_t)slot) {
        session_tap(session, CONTROL_RIGHT);
    }
    session_tap(session, CONTROL_ENTER);
    assert_string_equal(session_screen(session), label);
}

TEST(an_action_is_rebound_to_a_key_the_wheel_or_a_trigger_and_stays_so) {
    g_autoptr(Session) session = session_in_map(corridor);
    session_tap(session, CONTROL_ESCAPE);
    session_choose(session, "Controls");
    ask_to_bind(session, "Forward", SLOT_FIRST);
    session_tap(session, CONTROL_F11);
    assert_false(app_wishes(session->app).fullscreen);
    assert_string_equal(session->app->notice.text, "F11 is no longer \"Fullscreen\"");
    ask_to_bind(session, "Forward", SLOT_SECOND);
    session_tap(session, CONTROL_WHEEL_UP);
    ask_to_bind(session, "Forward", SLOT_PAD);
    session_tilt(session, PAD_AXIS_LEFT_TRIGGER, 1);
    session_tilt(session, PAD_AXIS_LEFT_TRIGGER, 0);
    ask_to_bind(session, "Pause", SLOT_PAD);
    session_tap(session, CONTROL_PAD_START);
    assert_string_equal(session_row(session, "Pause")->cells[SLOT_PAD], "");
    ask_to_bind(session, "Fire", SLOT_PAD);
    session_wait(session, 6);
    assert_string_equal(session_row(session, "Fire")->cells[SLOT_PAD], "Pad RT");

    session_launch(session, session->app->launch);
    const Control *forward = session->app->settings.bindings.slots[ACTION_FORWARD];
    assert_memory_equal(forward, ((Control[]){CONTROL_F11, CONTROL_WHEEL_UP, CONTROL_PAD_LT}),
                        SLOT_COUNT * sizeof *forward);
    session_press(session, CONTROL_W);
    session_wait(session, 0.2);
    assert_near(fixed_cells(session_state(session)->player.at.x), 1.5, 0);
    session_tap(session, CONTROL_WHEEL_UP);
    session_wait(session, 0.2);
    assert_true(fixed_cells(session_state(session)->player.at.x) > 1.5);
    session_tap(session, CONTROL_PAD_START);
    assert_string_equal(session_screen(session), "Paused");
}

TEST(winning_ones_own_map_shows_a_tally_and_offers_it_again) {
    g_autoptr(Session) session = session_in_map(corridor);
    session_wait(session, 61);
    session_press(session, CONTROL_W);
    for (int32_t i = 0; i < 100 && !page_top(session->app); i++) {
        session_wait(session, 0.1);
    }
    session_tap(session, CONTROL_SPACE);
    session_tap(session, CONTROL_ESCAPE);
    assert_string_equal(session_screen(session), "Level complete");
    session_wait(session, 1);
    assert_true(g_str_has_prefix(session_row(session, "Time")->cells[0], "1:0"));
    session_tap(session, CONTROL_ENTER);
    assert_int_equal(session_state(session)->tick, 0);
}

TEST(a_key_held_over_from_the_fight_does_not_move_the_cursor) {
    g_autoptr(Session) session = session_in_map(corridor);
    session_press(session, CONTROL_S);
    end_level(session, OUTCOME_DEAD, 0);
    for (int32_t i = 0; i < 10; i++) {
        session_wait(session, 0.05);
        assert_int_equal(session_sheet(session)->cursor.row, 0);
    }
}

TEST(the_campaign_runs_to_its_ending_and_opens_each_level_for_good) {
    g_autoptr(Session) session = session_at_title();
    const int32_t count = shipped_count(SHELF_CAMPAIGN);
    session_choose(session, "Level select");
    for (int32_t i = 0; i < count; i++) {
        assert_int_equal(session_sheet(session)->menu.rows[1 + i].disabled, i > 0);
    }
    session_choose(session, "01");
    for (int32_t i = 0; i < count; i++) {
        assert_string_equal(session->app->level.id, shipped_id(SHELF_CAMPAIGN, i));
        Inventory *carried = &session->app->level.game->state.player.inventory;
        carried->ammo[AMMO_SHELLS] = 0;
        end_level(session, OUTCOME_DEAD, 0);
        session_choose(session, "Try again");
        carried = &session->app->level.game->state.player.inventory;
        assert_int_equal(carried->ammo[AMMO_SHELLS]++, i);
        end_level(session, OUTCOME_EXIT, 0);
        session_choose(session, "Go on");
    }
    assert_ptr_equal(session_sheet(session)->page, &ending_page);
    session_wait(session, 1);
    session_tap(session, CONTROL_ENTER);
    assert_string_equal(session_screen(session), "Gridfire");

    session_launch(session, (Launch){0});
    session_choose(session, "Level select");
    for (int32_t i = 0; i < count; i++) {
        assert_int_equal(session_sheet(session)->menu.rows[1 + i].cell_count, 3);
    }
}

static void type_key(Session *session, Control control, uint32_t character) {
    session_press(session, control);
    session_send(session, (InputEvent){.kind = INPUT_TEXT, .character = character});
    session_release(session, control);
}

TEST(a_high_score_takes_a_name_from_the_keyboard_or_the_pad_and_survives_quitting) {
    g_autoptr(Session) session = session_in_map(pit);
    end_level(session, OUTCOME_DEAD, 500);
    assert_string_equal(session_screen(session), "High score!");
    type_key(session, CONTROL_W, 'w');
    type_key(session, CONTROL_SEMICOLON, ';');
    type_key(session, CONTROL_SPACE, ' ');
    type_key(session, CONTROL_2, 0xE9);
    type_key(session, CONTROL_2, 0xE9);
    session_tap(session, CONTROL_BACKSPACE);
    session_tap(session, CONTROL_ENTER);
    assert_string_equal(session_row(session, "1  W É")->cells[2], "500");

    session_wait(session, 1);
    session_choose(session, "Fight again");
    end_level(session, OUTCOME_DEAD, 900);
    const Control presses[] = {CONTROL_PAD_DOWN, CONTROL_PAD_RIGHT, CONTROL_PAD_A, CONTROL_PAD_UP,
                               CONTROL_PAD_A};
    for (size_t i = 0; i < G_N_ELEMENTS(presses); i++) {
        session_tap(session, presses[i]);
    }
    assert_string_equal(session_row(session, "1  B")->cells[2], "900");

    session_launch(session, session->app->launch);
    end_level(session, OUTCOME_DEAD, 700);
    session_launch(session, session->app->launch);
    end_level(session, OUTCOME_DEAD, 0);
    assert_string_equal(session_row(session, "2  B")->cells[2], "700");
    assert_string_equal(session_row(session, "3  W É")->cells[2], "500");
}

/* Every row that takes the cursor can be reached, and then lies within the window. */
static void assert_usable(Session *session) {
    const Sheet *sheet = session_sheet(session);
    const MenuLayout layout = layout_of(session);
    const Rect window = {0, 0, session->app->width, session->app->height};
    bool seen[MENU_ROWS] = {false};
    for (int32_t i = 0; i < 2 * sheet->menu.row_count; i++) {
        const Rect row = menu_row_place(&layout, &sheet->cursor, sheet->cursor.row);
        const Rect shown = rect_intersection(rect_intersection(row, layout.list), window);
        seen[sheet->cursor.row] |= memcmp(&row, &shown, sizeof row) == 0;
        session_tap(session, CONTROL_DOWN);
    }
    for (int32_t i = 0; i < sheet->menu.row_count; i++) {
        assert_int_equal(seen[i], menu_row_takes_cursor(&sheet->menu.rows[i]));
    }
}

TEST(every_page_is_usable_at_any_size) {
    const Page *const pages[] = {&title_page,     &pause_page,    &help_page,   &options_page,
                                 &controls_page,  &new_game_page, &levels_page, &death_page,
                                 &tally_page,     &ending_page,   &arenas_page, &name_page,
                                 &arena_over_page};
    const Cell sizes[] = {{960, 640},  {1920, 1080}, {7680, 4320},
                          {3440, 400}, {400, 1200},  {240, 160}};
    g_autoptr(Session) session = session_in_map(corridor);
    for (size_t p = 0; p < G_N_ELEMENTS(pages); p++) {
        page_open(session->app, pages[p], 0);
        session_wait(session, 1);
        for (size_t s = 0; s < G_N_ELEMENTS(sizes); s++) {
            app_resize(session->app, sizes[s].x, sizes[s].y);
            assert_usable(session);
        }
        app_resize(session->app, 1, 1);
        assert_int_equal(session_picture(session)->width, 1);
        session_click(session, (Vec2){-1, -1});
        screen_pop(session->app);
    }
}

TEST(at_the_default_size_no_line_of_help_is_cut_short) {
    const Page *const pages[] = {&options_page, &controls_page, &new_game_page, &levels_page};
    g_autoptr(Session) session = session_at_title();
    for (size_t p = 0; p < G_N_ELEMENTS(pages); p++) {
        page_open(session->app, pages[p], 0);
        const Menu *menu = &session_sheet(session)->menu;
        const MenuLayout layout = layout_of(session);
        for (const MenuRow *row = menu->rows; row < menu->rows + menu->row_count; row++) {
            const TextSize size =
                text_measure((TextStyle){.scale = layout.scale}, row->help ? row->help : "");
            assert_in_range(size.width, 0, layout.list.width);
        }
    }
}

static void save_map(Session *session, const char *text) {
    scratch_write(session->scratch, "level.map", text);
    session_wait(session, 0.5);
}

TEST(a_changed_map_reloads_around_the_player_and_a_faulty_one_shows_its_error) {
    g_autoptr(Session) session = session_in_map("######\n#E...#\n#....#\n######\n");
    session_send(session, (InputEvent){.kind = INPUT_LOOK, .point = {50, 0}});
    session_press(session, CONTROL_W);
    session_wait(session, 0.4);
    session_release(session, CONTROL_W);
    session_wait(session, 1);
    const Player before = session_state(session)->player;
    assert_int_equal(point_cell(before.at).x, 3);

    session_send(session, (InputEvent){.kind = INPUT_FOCUS_LOST});
    save_map(session, "#######\n#E....#\n#.....#\n#######\n");
    assert_int_equal(session->app->level.game->map->width, 7);
    assert_memory_equal(&session_state(session)->player.at, &before.at, sizeof before.at);
    assert_int_equal(session_state(session)->player.facing, before.facing);

    session_wait(session, 3);
    const uint64_t sound = canvas_checksum(session_picture(session));
    save_map(session, "########\n#......#\n########\n");
    session_wait(session, 20);
    assert_int_equal(session->app->level.game->map->width, 7);
    assert_contains(session->app->watch.fault, "no-start");
    assert_int_not_equal(canvas_checksum(session_picture(session)), sound);

    save_map(session, "#####\n#E###\n#...#\n#####\n");
    assert_null(session->app->watch.fault);
    assert_near(fixed_cells(session_state(session)->player.at.x), 3.5, 0);
    assert_near(fixed_cells(session_state(session)->player.at.y), 2.5, 0);
}

TEST(a_changed_texture_reloads_too) {
    g_autoptr(Session) session = session_new();
    const char *texture = scratch_path(session->scratch, "wall.png");
    assert_true(image_write_picture(texture, (Picture){1, 1, &(Texel){RED_TEXEL}}, NULL));
    session_launch(session, (Launch){.map = scratch_write(session->scratch, "level.map",
                                                          "1 = wall wall.png\n\n111\n1E1\n111\n")});
    assert_true(image_write_picture(texture, (Picture){1, 1, &(Texel){BLUE_TEXEL}}, NULL));
    session_wait(session, 0.5);
    assert_int_equal(map_picture(session->app->level.game->map, 0).texels[0], BLUE_TEXEL);
}

TEST(at_and_angle_place_the_player_in_a_map_with_no_start) {
    g_autoptr(Session) session = session_new();
    session_launch(session,
                   (Launch){.map = scratch_write(session->scratch, "a.map", "####\n#..#\n####\n"),
                            .has_at = true,
                            .at = {2.25, 1.5},
                            .has_angle = true,
                            .angle = 90});
    assert_near(fixed_cells(session_state(session)->player.at.x), 2.25, 0);
    assert_int_equal(session_state(session)->player.facing, ANGLE_QUARTER);
}

TEST(screenshots_never_overwrite_and_a_failure_is_told) {
    g_autoptr(Session) session = session_new();
    session_launch(session, (Launch){.width = 96, .height = 64});
    for (int32_t i = 0; i < 3; i++) {
        session_tap(session, CONTROL_F12);
    }
    g_autoptr(GDir) folder = g_dir_open(session->app->folders.screenshots, 0, NULL);
    int32_t count = 0;
    while (g_dir_read_name(folder)) {
        count++;
    }
    assert_int_equal(count, 3);
    session->app->folders.screenshots = scratch_write(session->scratch, "not-a-folder", "");
    session_tap(session, CONTROL_F12);
    assert_contains(session->app->notice.text, "cannot make the folder");
}

TEST(with_no_display_the_game_names_the_commands_that_need_none) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Run) run = program_run(scratch, " ");
    assert_status(run, 1);
    assert_contains(run->err, "cannot open a display");
    assert_contains(run->err, "render, trace, walk, check");
    g_autoptr(Run) missing = program_run(scratch, "missing.map");
    assert_status(missing, 1);
    assert_contains(missing->err, "missing.map: error: cannot read the map");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_launch_to_playing_is_two_presses_of_a_key_a_pad_or_the_mouse),
        cmocka_unit_test(backing_out_of_the_title_does_not_quit),
        cmocka_unit_test(the_mouse_alone_works_choices_and_sliders),
        cmocka_unit_test(a_held_stick_repeats_in_a_menu_and_does_not_chatter),
        cmocka_unit_test(an_action_is_rebound_to_a_key_the_wheel_or_a_trigger_and_stays_so),
        cmocka_unit_test(winning_ones_own_map_shows_a_tally_and_offers_it_again),
        cmocka_unit_test(a_key_held_over_from_the_fight_does_not_move_the_cursor),
        cmocka_unit_test(the_campaign_runs_to_its_ending_and_opens_each_level_for_good),
        cmocka_unit_test(
            a_high_score_takes_a_name_from_the_keyboard_or_the_pad_and_survives_quitting),
        cmocka_unit_test(every_page_is_usable_at_any_size),
        cmocka_unit_test(at_the_default_size_no_line_of_help_is_cut_short),
        cmocka_unit_test(a_changed_map_reloads_around_the_player_and_a_faulty_one_shows_its_error),
        cmocka_unit_test(a_changed_texture_reloads_too),
        cmocka_unit_test(at_and_angle_place_the_player_in_a_map_with_no_start),
        cmocka_unit_test(screenshots_never_overwrite_and_a_failure_is_told),
        cmocka_unit_test(with_no_display_the_game_names_the_commands_that_need_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
