/* The whole app under random keys, clicks, sticks and window sizes, with the bot to get it through
 * levels. Now and then its folders are read-only or its disk is full, and in some rounds a second
 * copy shares them. */
#include "support/full_disk.h"
#include "support/play.h"
#include "support/read_only.h"
#include "support/session.h"
#include "support/soak.h"
#include "support/testing.h"

#include "game/validity.h"
#include "tools/bot/bot.h"

enum { ROUND_STEPS = 500, WIDEST_WINDOW = 1300, TALLEST_WINDOW = 800, LONGEST_SPELL = 3000 };
enum { STEPS_A_DISK = 50, MOST_ROOM = 20000 /* bytes in a file, on a full disk */ };

typedef enum { DISK_SOUND, DISK_FULL, DISK_READ_ONLY } Disk;

static Vec2 any_point(const Session *session, GRand *random) {
    const double x = g_rand_double_range(random, -0.1, 1.1);
    const double y = g_rand_double_range(random, -0.1, 1.1);
    return (Vec2){floor(x * session->app->width), floor(y * session->app->height)};
}

static Control any_control(GRand *random) {
    return (Control)(1 + soak_below(random, CONTROL_COUNT - 1));
}

static void tap_anything(Session *session, GRand *random) {
    session_tap(session, any_control(random));
}

static Control any_bound_control(const Session *session, GRand *random) {
    const Action action = (Action)soak_below(random, ACTION_COUNT);
    const Control control = session->app->settings.bindings.slots[action][0];
    return control == CONTROL_NONE ? any_control(random) : control;
}

static void tap_an_action(Session *session, GRand *random) {
    session_tap(session, any_bound_control(session, random));
}

static void hold_or_let_go(Session *session, GRand *random) {
    const Control control = any_bound_control(session, random);
    (soak_one_in(random, 3) ? session_press : session_release)(session, control);
}

static void work_a_menu(Session *session, GRand *random) {
    static const Control choices[] = {CONTROL_ENTER, CONTROL_ENTER, CONTROL_ENTER,
                                      CONTROL_LEFT,  CONTROL_RIGHT, CONTROL_ESCAPE};
    for (int32_t rows = soak_length(random, 12) - 1; rows > 0; rows--) {
        session_tap(session, CONTROL_DOWN);
    }
    session_tap(session, SOAK_PICK(random, choices));
}

static void click(Session *session, GRand *random) {
    session_click(session, any_point(session, random));
}

static void move_the_mouse(Session *session, GRand *random) {
    const InputKind kind = app_wishes(session->app).capture_mouse ? INPUT_LOOK : INPUT_POINTER;
    session_send(session, (InputEvent){.kind = kind, .point = any_point(session, random)});
}

static void tilt(Session *session, GRand *random) {
    const PadAxis axis = (PadAxis)soak_below(random, PAD_AXIS_COUNT);
    session_tilt(session, axis, soak_one_in(random, 3) ? g_rand_double_range(random, -1, 1) : 0);
}

static void type(Session *session, GRand *random) {
    static const uint32_t characters[] = {'a', 'W', ' ', '/', '%', '"', '{', '\\', 0xE9, 0x1F525};
    for (int32_t count = soak_length(random, 40); count > 0; count--) {
        session_send(session,
                     (InputEvent){.kind = INPUT_TEXT, .character = SOAK_PICK(random, characters)});
    }
}

static void change_devices(Session *session, GRand *random) {
    static const InputKind kinds[] = {INPUT_FOCUS_LOST, INPUT_PAD_ADDED, INPUT_PAD_REMOVED};
    session_send(session, (InputEvent){.kind = SOAK_PICK(random, kinds)});
}

static void resize(Session *session, GRand *random) {
    const int32_t width = soak_length(random, WIDEST_WINDOW);
    app_resize(session->app, width, soak_length(random, TALLEST_WINDOW));
}

static void wait_a_while(Session *session, GRand *random) {
    session_wait(session, soak_length(random, 3 * TICKS_PER_SECOND) / (double)TICKS_PER_SECOND);
}

static void look(Session *session, G_GNUC_UNUSED GRand *random) {
    const Canvas *picture = session_picture(session);
    assert_true(picture->width == session->app->width && picture->height == session->app->height);
}

static void let_the_bot_play(Session *session, GRand *random) {
    App *app = session->app;
    if (strcmp(screens_top(&app->screens).screen->name, "play") != 0) {
        return;
    }
    const Game *game = app->level.game;
    g_autoptr(Bot) bot = bot_new(game, (BotStyle){.skill = BOT_BEST_SKILL});
    for (int32_t ticks = soak_length(random, LONGEST_SPELL);
         ticks > 0 && game->state.outcome == OUTCOME_PLAYING; ticks--) {
        level_tick(app, bot_command(bot));
    }
}

static void take_a_step(Session *session, GRand *random, Disk disk) {
    static void (*const steps[])(Session *, GRand *) = {
        tap_anything, tap_anything, tap_an_action, tap_an_action,    hold_or_let_go,
        work_a_menu,  work_a_menu,  work_a_menu,   move_the_mouse,   click,
        tilt,         type,         resize,        change_devices,   wait_a_while,
        wait_a_while, look,         look,          let_the_bot_play,
    };
    if (disk == DISK_FULL) {
        disk_fill_at((size_t)soak_length(random, MOST_ROOM));
    }
    SOAK_PICK(random, steps)(session, random);
    app_advance(session->app, session->now);
    if (disk == DISK_FULL) {
        disk_empty();
    }
    app_sound(session->app)->count = 0;
    const Game *game = session->app->level.game;
    if (game) {
        assert_nobody_is_in_a_wall(game);
        assert_null(game_state_fault(game));
    }
}

static void launch(Session *session, GRand *random, const GPtrArray *maps, Disk disk) {
    Launch how = {.seed = g_rand_int(random)};
    if (soak_one_in(random, 2)) {
        how.map = maps->pdata[soak_below(random, (int32_t)maps->len)];
        how.debug = soak_one_in(random, 3);
    }
    if (disk != DISK_READ_ONLY && soak_one_in(random, 4)) {
        g_autofree char *name = g_strdup_printf("%u.replay", how.seed);
        how.record = scratch_path(session->scratch, name);
    }
    session_launch(session, how);
    resize(session, random);
}

static Disk change_the_disk(const Scratch *scratch, GRand *random) {
    static const Disk disks[] = {DISK_SOUND, DISK_SOUND, DISK_FULL, DISK_READ_ONLY};
    const Disk disk = SOAK_PICK(random, disks);
    read_only_set(scratch, disk == DISK_READ_ONLY);
    return disk;
}

static void run_round(Round round) {
    g_autoptr(GPtrArray) maps = soak_map_paths();
    g_autoptr(Session) first = session_new();
    Session second = {.scratch = first->scratch};
    const bool has_second = round.seed % 3 == 2;
    Disk disk = DISK_SOUND;
    for (int32_t step = 0; step < ROUND_STEPS; step++) {
        if (step % STEPS_A_DISK == 0) {
            disk = change_the_disk(first->scratch, round.random);
        }
        Session *session = has_second && soak_one_in(round.random, 2) ? &second : first;
        if (!session->app || app_wishes(session->app).quit) {
            launch(session, round.random, maps, disk);
        }
        take_a_step(session, round.random, disk);
        if (!app_wishes(session->app).quit) {
            g_hash_table_add(round.context,
                             g_strdup(page_top(session->app) ? page_top(session->app)->menu.title
                                                             : session_screen(session)));
        }
    }
    session_quit(&second);
    session_quit(first);
    read_only_set(first->scratch, false);
    canvas_release(&second.spare);

    /* Whatever happened, the next start has nothing to complain of. */
    session_launch(first, (Launch){0});
    assert_string_equal(first->app->notice.text, "");
}

TEST(no_input_breaks_the_app_or_its_files) {
    g_autoptr(GHashTable) screens = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    soak_run("app", 3, run_round, screens);
    g_autofree char **names = (char **)g_hash_table_get_keys_as_array(screens, NULL);
    g_autofree char *list = g_strjoinv(", ", names);
    print_message("screens seen: %s\n", list);
}

int main(void) {
    read_only_begin();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_input_breaks_the_app_or_its_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
