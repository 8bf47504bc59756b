/* The settings file, the settings table, and stored records. */
#include "app/settings_file.h"
#include "formats/ini.h"
#include "support/session.h"
#include "support/testing.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    Settings settings;
    char *warnings;
} Reading;

static Reading read_text(const char *text) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Problems) problems = problems_new("settings.ini");
    const Settings settings = settings_read(scratch_write(scratch, "settings.ini", text), problems);
    return (Reading){settings, problems_text(problems, SEVERITY_WARNING)};
}

static Settings read_clean(const char *text) {
    const Reading reading = read_text(text);
    assert_string_equal(reading.warnings, "");
    g_free(reading.warnings);
    return reading.settings;
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one) {
    const Settings clean = read_clean("[picture]\nrays = native\nfov = 90\nvsync = off\n"
                                      "[controls]\nbind-use = F, Mouse 4, Pad A\n");
    assert_near(clean.values[SETTING_RAYS], RAYS_NATIVE, 0);
    assert_near(clean.values[SETTING_FOV], 90, 0);
    assert_false(settings_on(&clean, SETTING_VSYNC));
    assert_int_equal(bindings_action(&clean.bindings, CONTROL_MOUSE_4), ACTION_USE);
    assert_int_equal(bindings_action(&clean.bindings, CONTROL_E), ACTION_COUNT);

    const char *const variants[] = {
        "\xEF\xBB\xBF[Picture]\r\nRAYS=Native\r\n\r\n\tFov =90  \r\nVSync = FALSE\r\nBind_Use = f,mouse4,PAD-A",
        "fov = 70\rbind-use = pad a, f, mouse 4,\rrays = native ; all\rfov = 90°\rvsync = 0 # caf\xE9\r"};
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++) {
        const Settings variant = read_clean(variants[i]);
        assert_true(settings_equal(&variant, &clean));
    }
}

TEST(quotes_colons_and_decimal_commas_parse_to_the_same_settings) {
    Settings expected = settings_default();
    expected.values[SETTING_RAYS] = RAYS_NATIVE;
    expected.values[SETTING_FOV] = 82.5;
    expected.values[SETTING_MUSIC_VOLUME] = 40;
    bindings_set(&expected.bindings, ACTION_USE, SLOT_FIRST, CONTROL_G);
    const char *const texts[] = {
        "rays = \"native\"\nfov = '82.5'\nmusic-volume = \"40%\"\nbind-use = \"G, Space, Pad A\"\n",
        "rays: native # a = b\nfov:82,5\nmusic volume : 40\nbind-use: 'G', \"Space\", Pad A\n",
        "rays = “native”\nfov = \"82,5°\" ; \"wide\"\nmusic-volume = „40“\nbind-use = 'G,Space,Pad A'",
        "\"rays\": 'native';\nfov\u00A0=\u00A082,50\u00A0\nmusic-volume = 40\u00A0%\n"
        "bind-use = G,\u00A0Space, Pad\u00A0A"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const Settings actual = read_clean(texts[i]);
        assert_memory_equal(actual.values, expected.values, sizeof expected.values);
        assert_memory_equal(&actual.bindings, &expected.bindings, sizeof expected.bindings);
    }
}

TEST(a_punctuation_key_is_bound_by_its_symbol_at_any_list_index) {
    const struct {
        char symbol;
        Control control;
    } keys[] = {{';', CONTROL_SEMICOLON},     {',', CONTROL_COMMA},  {'#', CONTROL_BACKSLASH},
                {'\\', CONTROL_BACKSLASH},    {'=', CONTROL_EQUALS}, {'-', CONTROL_MINUS},
                {'\'', CONTROL_APOSTROPHE},   {'.', CONTROL_PERIOD}, {'[', CONTROL_LEFT_BRACKET},
                {']', CONTROL_RIGHT_BRACKET}, {'/', CONTROL_SLASH},  {'`', CONTROL_GRAVE}};
    /* '?' is replaced by the symbol. */
    const struct {
        const char *value;
        BindingSlot slot;
        Control pad_control;
    } lists[] = {{"?", SLOT_FIRST, CONTROL_NONE},
                 {"?  # it's nearer", SLOT_FIRST, CONTROL_NONE},
                 {"\"?\" ; quoted", SLOT_FIRST, CONTROL_NONE},
                 {"?, Pad X", SLOT_FIRST, CONTROL_PAD_X},
                 {"R, ?", SLOT_SECOND, CONTROL_NONE},
                 {"R, ?, Pad X", SLOT_SECOND, CONTROL_PAD_X},
                 {"R, \"?\", Pad X", SLOT_SECOND, CONTROL_PAD_X},
                 {"\"R, ?, Pad X\"", SLOT_SECOND, CONTROL_PAD_X}};
    for (size_t k = 0; k < G_N_ELEMENTS(keys); k++) {
        for (size_t l = 0; l < G_N_ELEMENTS(lists); l++) {
            g_autofree char *text = g_strconcat("bind-reload = ", lists[l].value, nullptr);
            const Settings settings = read_clean(g_strdelimit(text, "?", keys[k].symbol));
            const Control *slots = settings.bindings.slots[ACTION_RELOAD];
            assert_int_equal(slots[lists[l].slot], keys[k].control);
            assert_int_equal(slots[SLOT_PAD], lists[l].pad_control);
        }
    }
}

TEST(an_ambiguous_value_gets_a_warning_and_unbinds_nothing) {
    const struct {
        const char *text, *expected_warning;
    } cases[] = {{"bind-reload =", "bind-reload names no control"},
                 {"bind-reload = \"\"", "bind-reload names no control"},
                 {"bind-reload = ; beside L", "a name such as Semicolon"},
                 {"bind-reload = R, Pad X, ; beside L", "bind-reload has an empty item"},
                 {"bind-reload = R, , Pad X", "bind-reload has an empty item"},
                 {"bind-reload = R, Pad X; T", "so T is not bound"},
                 {"bind-reload = \"R ; T\"", "'R ; T' is not the name"},
                 {"bind-reload = \"T", "'\"T' is not the name"},
                 {"rays = 1,000", "rays must be 1 to 7680"},
                 {"rays = 1.000", "rays must be 1 to 7680"},
                 {"fov = 80,5,1", "not '80,5,1'"}};
    const Settings expected = settings_default();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Reading reading = read_text(cases[i].text);
        g_autofree char *warnings = reading.warnings;
        assert_contains(warnings, cases[i].expected_warning);
        assert_true(settings_equal(&reading.settings, &expected));
    }
}

TEST(a_rewrite_replaces_whole_quoted_and_punctuation_values_and_keeps_other_lines) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_write(scratch, "settings.ini",
                                     "version: 1\nrays: \"native\" # sharp\nfov = '90,5'\n"
                                     "bind-reload = R, ;, Pad X ; mine\nbind-map = ,\n"
                                     "bind-zoom = #\nbob=no;calm\n");
    g_autoptr(Problems) problems = problems_new(path);
    const Settings before = settings_read(path, problems);
    Settings after = before;
    after.values[SETTING_RAYS] = 240;
    after.values[SETTING_BOB] = true;
    bindings_set(&after.bindings, ACTION_RELOAD, SLOT_FIRST, CONTROL_T);
    bindings_set(&after.bindings, ACTION_ZOOM, SLOT_FIRST, CONTROL_V);
    assert_true(settings_write(path, &before, &after, nullptr));

    g_autofree char *text = nullptr;
    assert_true(g_file_get_contents(path, &text, nullptr, nullptr));
    assert_contains(text, "version: 1\nrays: 240 # sharp\nfov = '90,5'\n"
                          "bind-reload = T, Semicolon, Pad X ; mine\nbind-map = ,\n"
                          "bind-zoom = V\nbob=on ;calm\n");
    const Settings stored = settings_read(path, problems);
    assert_int_equal(problems->warnings, 0);
    assert_true(settings_equal(&stored, &after));
}

TEST(any_one_line_value_is_read_back_unchanged) {
    const char *const fragments[] = {"\"", "'", "#", ";", ",", ":", "=", " ", "\\", "A", "“", "”"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Ini) ini =
        ini_load(scratch_write(scratch, "values.ini", "commented = 1 # \"a\", 'b'\n"), nullptr);
    for (int32_t i = 0; i < 20000; i++) {
        g_autoptr(GString) value = g_string_new(nullptr);
        for (int32_t count = g_rand_int_range(random, 0, 7); count > 0; count--) {
            g_string_append(value, fragments[g_rand_int_range(random, 0, G_N_ELEMENTS(fragments))]);
        }
        const char *key = i % 2 ? "commented" : "plain";
        ini_set(ini, nullptr, key, value->str, nullptr);
        assert_string_equal(ini_get(ini, key), value->str);
    }
    assert_string_equal(g_array_index(ini->lines, IniLine, 0).suffix, " # \"a\", 'b'");
}

TEST(player_names_with_punctuation_are_read_back_unchanged) {
    const char *const names[] = {"'ACE'", "\"ACE\"", "O'NEIL", "A: B", "#1", "A;B", "A, B", ";"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Scratch) scratch = scratch_new();
        const HighScore score = {.score = 10, .name = "A"};
        Records records;
        int32_t rank = 0;
        records_open(&records, scratch->folder, nullptr);
        assert_true(records_add_score(&records, "pit", &score, &rank, nullptr));
        assert_true(records_rename(&records, "pit", &score, names[i], nullptr));
        records_close(&records);

        assert_true(records_open(&records, scratch->folder, nullptr));
        const ScoreTable table = records_scores(&records, "pit");
        assert_string_equal(table.rows[0].name, names[i]);
        assert_string_equal(records_last_name(&records), names[i]);
        records_close(&records);
    }
}

TEST(a_bad_line_gets_a_message_and_spoils_nothing_else) {
    const Reading reading = read_text("fov = 500\nbob = off\nrays 240\nshake = maybe\nfvo = 80\n"
                                      "bind-fire = F, Frobnicate\nbind-use = F, G, H\nrays = 2.5\n"
                                      "mouse-speed = nan\n");
    g_autofree char *warnings = reading.warnings;
    Settings expected = settings_default();
    expected.values[SETTING_BOB] = false;
    assert_true(settings_equal(&reading.settings, &expected));
    assert_contains(warnings,
                    "settings.ini:1:7: warning: fov must be 50 to 120, not '500'; using 75");
    assert_contains(warnings, ":3:1: warning: expected 'name = value'");
    assert_contains(warnings, ":4:9: warning: shake must be off or on");
    assert_contains(warnings, ":5:1: warning: there is no setting 'fvo'");
    assert_contains(warnings, ":6:13: warning: 'Frobnicate' is not the name");
    assert_contains(warnings, ":7:12: warning: 'H' is one too many");
    assert_contains(warnings, ":8:8:");
    assert_contains(warnings, ":9:15:");
}

TEST(a_control_moved_by_hand_leaves_its_usual_action_whichever_line_comes_first) {
    const char *const texts[] = {"bind-fire = E\nbind-use = E, Space\n",
                                 "bind-use = E, Space\nbind-fire = E\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const Settings settings = read_clean(texts[i]);
        assert_int_equal(bindings_action(&settings.bindings, CONTROL_E), ACTION_FIRE);
        assert_int_equal(bindings_action(&settings.bindings, CONTROL_SPACE), ACTION_USE);
    }
    g_autofree char *warnings = read_text("bind-fire = J\nbind-use = J\n").warnings;
    assert_contains(warnings, "J is also bound to fire");
}

TEST(every_value_that_a_menu_can_reach_is_read_back) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "new/folder/settings.ini");
    Settings before = settings_default();
    for (int32_t round = 0; round < 8; round++) {
        Settings after = before;
        for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
            settings_step(&after, setting, 1);
        }
        bindings_set(&after.bindings, (Action)round, SLOT_FIRST, (Control)(CONTROL_1 + round));
        assert_true(settings_write(path, &before, &after, NULL));
        g_autoptr(Problems) problems = problems_new(path);
        before = settings_read(path, problems);
        assert_int_equal(problems->warnings, 0);
        assert_true(settings_equal(&before, &after));
    }
}

TEST(f2_goes_round_the_ray_counts_from_any_start) {
    g_autoptr(Session) session = session_new();
    session_launch(session, (Launch){.map = "maps/01-intake.map", .has_rays = true, .rays = 300});
    const int32_t columns[] = {480, CLASSIC_WIDTH, 120, 240, 480};
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        session_tap(session, CONTROL_F2);
        assert_int_equal(app_draw(session->app)->canvas.width, columns[i]);
    }
    assert_string_equal(session->app->notice.text, "480 rays");
}

/* Returns the first quad of the overlay, which is in its top row, when `settings_text` applies. */
static Quad get_first_overlay_quad(const char *settings_text) {
    g_autoptr(Session) session = session_new();
    scratch_write(session->scratch, "config/settings.ini", settings_text);
    session_launch(session, (Launch){.map = "maps/01-intake.map"});
    return app_draw(session->app)->quads.items[0];
}

TEST(figure_size_and_first_person_apply_to_the_frame) {
    assert_int_equal(get_first_overlay_quad("").height, 15);
    assert_int_equal(get_first_overlay_quad("figure-size = 60%").height, 9);
    const Quad muzzle = get_first_overlay_quad("first-person = on");
    assert_int_equal(muzzle.height, 10);
    assert_int_equal(muzzle.x + muzzle.width / 2, CLASSIC_WIDTH / 2);
}

TEST(a_rewrite_keeps_comments_unknown_keys_line_endings_and_edits_made_meanwhile) {
    g_autoptr(Session) session = session_new();
    const char *name = "config/settings.ini";
    scratch_write(session->scratch, name, "version = 7\r\nRAYS = 120\r\n");
    session_launch(session, (Launch){0});
    assert_int_equal(session->app->notice.time_left, 0);
    scratch_write(session->scratch, name,
                  "# mine\r\nversion = 7\r\nRAYS =  120  ; chunky\r\nwarp = 9\r\nfov = 100\r\n");
    session_tap(session, CONTROL_F2);
    session_wait(session, 1);
    g_autofree char *text = session_read(session, name);
    assert_true(g_str_has_prefix(
        text, "# mine\r\nversion = 7\r\nRAYS =  240  ; chunky\r\nwarp = 9\r\nfov = 100\r\n"));
    assert_contains(text, "\r\nbind-forward = W, Up, LS Up\r\n");
}

TEST(a_key_that_two_games_rebind_goes_to_the_later) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "settings.ini");
    const Settings before = settings_default();
    const Action actions[] = {ACTION_RELOAD, ACTION_USE};
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        Settings after = before;
        bindings_set(&after.bindings, actions[i], 0, CONTROL_K);
        assert_true(settings_write(path, &before, &after, NULL));
    }
    g_autoptr(Problems) problems = problems_new(path);
    const Settings stored = settings_read(path, problems);
    assert_int_equal(problems->kept->len, 0);
    assert_int_equal(bindings_action(&stored.bindings, CONTROL_K), ACTION_USE);
}

TEST(a_second_key_survives_emptying_and_refilling_the_first_box) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "settings.ini");
    const Control first_keys[] = {CONTROL_NONE, CONTROL_F};
    Settings settings = settings_default();
    for (size_t i = 0; i < G_N_ELEMENTS(first_keys); i++) {
        const Settings before = settings;
        bindings_set(&settings.bindings, ACTION_USE, SLOT_FIRST, first_keys[i]);
        assert_true(settings_write(path, &before, &settings, NULL));
    }
    g_autoptr(Problems) problems = problems_new(path);
    const Settings stored = settings_read(path, problems);
    assert_int_equal(stored.bindings.slots[ACTION_USE][SLOT_FIRST], CONTROL_F);
    assert_int_equal(stored.bindings.slots[ACTION_USE][SLOT_SECOND], CONTROL_SPACE);
}

TEST(options_on_the_command_line_hold_for_one_run) {
    g_autoptr(Session) session = session_new();
    scratch_write(session->scratch, "config/settings.ini", "rays = 480\n");
    session_launch(
        session,
        (Launch){.has_rays = true, .rays = 64, .fov = 30, .fullscreen = true, .mute = true});
    assert_near(session->app->settings.values[SETTING_RAYS], 64, 0);
    assert_true(app_wishes(session->app).fullscreen);
    assert_near(app_sound(session->app)->setting.music_volume, 0, 0);
    session_choose(session, "Options");
    session_choose(session, "Bob");

    session_launch(session, (Launch){0});
    Settings expected = settings_default();
    expected.values[SETTING_RAYS] = 480;
    expected.values[SETTING_BOB] = false;
    assert_true(settings_equal(&session->app->settings, &expected));
}

TEST(a_file_that_cannot_be_read_is_left_alone_and_the_player_is_told) {
    static const char utf16[] = "\xFF\xFE"
                                "f\0o\0v\0";
    g_autoptr(Session) session = session_new();
    scratch_write_bytes(session->scratch, "config/settings.ini", utf16, sizeof utf16);
    session_launch(session, (Launch){0});
    session_tap(session, CONTROL_F11);
    session_wait(session, 0.5);
    assert_contains(session->app->notice.text, "settings.ini: it is not UTF-8 text");
    session_quit(session);
    g_autofree char *text = session_read(session, "config/settings.ini");
    assert_memory_equal(text, utf16, sizeof utf16);
}

TEST(a_linked_file_stays_a_link) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *link = scratch_path(scratch, "settings.ini");
    assert_int_equal(symlink(scratch_write(scratch, "dotfiles/gridfire", ""), link), 0);
    const Settings settings = settings_default();
    assert_true(settings_write(link, &settings, &settings, NULL));
    assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
}

TEST(files_of_the_first_release_still_open) {
    g_autoptr(Problems) problems = problems_new("settings.ini");
    const Settings settings = settings_read("tests/fixtures/1/settings.ini", problems);
    assert_int_equal(problems->warnings, 0);
    assert_near(settings.values[SETTING_FOV], 90, 0);
    assert_near(settings.values[SETTING_DIFFICULTY], DIFFICULTY_HARD, 0);
    assert_int_equal(bindings_action(&settings.bindings, CONTROL_MOUSE_4), ACTION_RELOAD);

    Records records;
    LevelRecord level;
    assert_true(records_open(&records, "tests/fixtures/1", NULL));
    assert_true(records_level(&records, "01-intake", &level));
    assert_int_equal(level.ticks, 1500);
    const ScoreTable table = records_scores(&records, "arena-pit");
    assert_int_equal(table.count, 2);
    assert_int_equal(table.rows[0].score, 5400);
    assert_string_equal(table.rows[1].name, "ZOË");
    records_close(&records);
}

TEST(the_version_2_settings_fixture_opens) {
    g_autoptr(Problems) problems = problems_new("settings.ini");
    const Settings settings = settings_read("tests/fixtures/2/settings.ini", problems);
    assert_int_equal(problems->warnings, 0);
    assert_near(settings.values[SETTING_FOV], 90, 0);
    assert_true(settings_on(&settings, SETTING_FIRST_PERSON));
}

TEST(records_keep_the_best_of_each_figure_and_two_games_lose_nothing) {
    g_autoptr(Scratch) scratch = scratch_new();
    Records one;
    Records other;
    records_open(&one, scratch->folder, NULL);
    records_open(&other, scratch->folder, NULL);
    assert_true(
        records_add_level(&one, "a", &(Tally){.kills = 1, .enemies = 4, .ticks = 600}, NULL));
    assert_true(
        records_add_level(&other, "a", &(Tally){.kills = 3, .enemies = 4, .ticks = 900}, NULL));
    LevelRecord best;
    assert_true(records_level(&other, "a", &best));
    assert_int_equal(best.ticks, 600);
    assert_int_equal(best.kills, 75);

    const char *id = "/my maps/a=b;c#d_e\n[x].map";
    const int32_t scores[] = {30, 10, 30, 50, 20, 60, 70, 80, 10, 90, 0};
    const int32_t ranks[] = {0, 1, 1, 0, 3, 0, 0, 0, -1, 0, -1};
    for (size_t i = 0; i < G_N_ELEMENTS(scores); i++) {
        int32_t rank = 0;
        assert_true(records_add_score(i % 2 ? &one : &other, id,
                                      &(HighScore){.score = scores[i], .name = "A"}, &rank, NULL));
        assert_int_equal(rank, ranks[i]);
    }
    assert_int_equal(records_scores(&other, id).rows[HIGH_SCORES - 1].score, 20);
    records_close(&one);
    records_close(&other);
}

TEST(rays_accepts_the_names_on_the_new_game_page) {
    double value = -1;
    assert_true(setting_parse(SETTING_RAYS, "Sharp", &value));
    assert_true(value == RAYS_NATIVE);
    assert_true(setting_parse(SETTING_RAYS, "classic", &value));
    assert_true(value == 120);
    assert_false(setting_parse(SETTING_FRAME_CAP, "classic", &value));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(quotes_colons_and_decimal_commas_parse_to_the_same_settings),
        cmocka_unit_test(a_punctuation_key_is_bound_by_its_symbol_at_any_list_index),
        cmocka_unit_test(an_ambiguous_value_gets_a_warning_and_unbinds_nothing),
        cmocka_unit_test(
            a_rewrite_replaces_whole_quoted_and_punctuation_values_and_keeps_other_lines),
        cmocka_unit_test(any_one_line_value_is_read_back_unchanged),
        cmocka_unit_test(player_names_with_punctuation_are_read_back_unchanged),
        cmocka_unit_test(a_bad_line_gets_a_message_and_spoils_nothing_else),
        cmocka_unit_test(
            a_control_moved_by_hand_leaves_its_usual_action_whichever_line_comes_first),
        cmocka_unit_test(every_value_that_a_menu_can_reach_is_read_back),
        cmocka_unit_test(figure_size_and_first_person_apply_to_the_frame),
        cmocka_unit_test(f2_goes_round_the_ray_counts_from_any_start),
        cmocka_unit_test(
            a_rewrite_keeps_comments_unknown_keys_line_endings_and_edits_made_meanwhile),
        cmocka_unit_test(a_key_that_two_games_rebind_goes_to_the_later),
        cmocka_unit_test(a_second_key_survives_emptying_and_refilling_the_first_box),
        cmocka_unit_test(options_on_the_command_line_hold_for_one_run),
        cmocka_unit_test(a_file_that_cannot_be_read_is_left_alone_and_the_player_is_told),
        cmocka_unit_test(a_linked_file_stays_a_link),
        cmocka_unit_test(files_of_the_first_release_still_open),
        cmocka_unit_test(the_version_2_settings_fixture_opens),
        cmocka_unit_test(records_keep_the_best_of_each_figure_and_two_games_lose_nothing),
        cmocka_unit_test(rays_accepts_the_names_on_the_new_game_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
