#include "session.h"

#include "testing.h"

enum { FRAME_TIME = G_USEC_PER_SEC / 60 };

Session *session_new(void) {
    Session *session = g_new(Session, 1);
    *session = (Session){.scratch = scratch_new()};
    return session;
}

void session_quit(Session *session) {
    g_clear_pointer(&session->app, app_free);
}

void session_free(Session *session) {
    session_quit(session);
    scratch_free(session->scratch);
    canvas_release(&session->spare);
    g_free(session);
}

void session_launch(Session *session, Launch launch) {
    session_quit(session);
    launch.has_seed = true;
    session->app =
        app_new(&launch, (UserFolders){.config = scratch_path(session->scratch, "config"),
                                       .data = scratch_path(session->scratch, "data"),
                                       .screenshots = scratch_path(session->scratch, "shots")});
    assert_non_null(session->app);
    session->now = G_USEC_PER_SEC;
    app_advance(session->app, session->now);
}

Session *session_at_title(void) {
    Session *session = session_new();
    session_launch(session, (Launch){0});
    return session;
}

Session *session_in_map(const char *text) {
    Session *session = session_new();
    session_launch(session, (Launch){.map = scratch_write(session->scratch, "level.map", text)});
    return session;
}

void session_wait(Session *session, double seconds) {
    const int64_t end = session->now + (int64_t)ceil(seconds * G_USEC_PER_SEC);
    while (session->now < end) {
        session->now = MIN(session->now + FRAME_TIME, end);
        app_advance(session->app, session->now);
    }
}

void session_send(Session *session, InputEvent event) {
    event.time = session->now;
    app_input(session->app, &event);
}

void session_press(Session *session, Control control) {
    session_send(session, (InputEvent){.kind = INPUT_PRESS,
                                       .control = control,
                                       .point = session->app->controls.pointer});
}

void session_release(Session *session, Control control) {
    session_send(session, (InputEvent){.kind = INPUT_RELEASE, .control = control});
}

void session_tap(Session *session, Control control) {
    session_press(session, control);
    session_release(session, control);
}

void session_tilt(Session *session, PadAxis axis, double value) {
    session_send(session, (InputEvent){.kind = INPUT_AXIS, .axis = axis, .value = value});
}

void session_click(Session *session, Vec2 point) {
    session_send(session, (InputEvent){.kind = INPUT_POINTER, .point = point});
    session_tap(session, CONTROL_MOUSE_LEFT);
}

const Sheet *session_sheet(Session *session) {
    app_draw(session->app);
    const Sheet *sheet = page_top(session->app);
    if (!sheet) {
        fail_msg("the screen is '%s', not a page",
                 screens_top(&session->app->screens).screen->name);
        abort();
    }
    return sheet;
}

const char *session_screen(Session *session) {
    return page_top(session->app) ? session_sheet(session)->menu.title
                                  : screens_top(&session->app->screens).screen->name;
}

const MenuRow *session_row(Session *session, const char *label) {
    const Menu *menu = &session_sheet(session)->menu;
    for (const MenuRow *row = menu->rows; row < menu->rows + menu->row_count; row++) {
        if (row->kind != ROW_HEADING && g_str_has_prefix(row->label, label)) {
            return row;
        }
    }
    fail_msg("no '%s' on the page '%s'", label, menu->title);
    abort();
}

void session_go_to(Session *session, const char *label) {
    const MenuRow *wanted = session_row(session, label);
    const Sheet *sheet = session_sheet(session);
    for (int32_t taps = 0; sheet->menu.rows + sheet->cursor.row != wanted; taps++) {
        assert_in_range(taps, 0, 2 * MENU_ROWS);
        session_tap(session, CONTROL_DOWN);
    }
}

void session_choose(Session *session, const char *label) {
    session_go_to(session, label);
    session_tap(session, CONTROL_ENTER);
}

const GameState *session_state(const Session *session) {
    assert_non_null(session->app->level.game);
    return &session->app->level.game->state;
}

const Canvas *session_picture(Session *session) {
    session->shown = *app_draw(session->app);
    return frame_flatten(&session->shown, &session->spare);
}

char *session_read(Session *session, const char *name) {
    char *text = NULL;
    assert_true(g_file_get_contents(scratch_path(session->scratch, name), &text, NULL, NULL));
    return text;
}
