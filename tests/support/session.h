/* The whole app with no window: fake keys, fake time, and a scratch folder for the user's files.
 * Its settings are config/settings.ini in that folder, its data data/, and its screenshots shots/.
 */
#ifndef TESTS_SUPPORT_SESSION_H
#define TESTS_SUPPORT_SESSION_H

#include "app/app_state.h"
#include "app/page.h"
#include "program.h"

typedef struct {
    Scratch *scratch;
    App *app;
    int64_t now;
    Frame shown; /* borrowed from the app */
    Canvas spare;
} Session;

/* With no app yet, so that files can be put in place first. */
Session *session_new(void);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

/* Quits any app that is running, and starts another. The seed is fixed unless one is given. */
void session_launch(Session *session, Launch launch);
void session_quit(Session *session);

/* A new session at the title, or playing this text as level.map. */
Session *session_at_title(void);
Session *session_in_map(const char *text);

/* Lets time pass, at 60 frames a second, without drawing. */
void session_wait(Session *session, double seconds);

/* These happen now, and take no time. */
void session_send(Session *session, InputEvent event);
void session_press(Session *session, Control control);
void session_release(Session *session, Control control);
void session_tap(Session *session, Control control);
void session_tilt(Session *session, PadAxis axis, double value);
void session_click(Session *session, Vec2 point);

/* Goes down to the row whose label starts so, with the arrow keys. `choose` then presses Enter. */
void session_go_to(Session *session, const char *label);
void session_choose(Session *session, const char *label);

/* The title of the page on top, or the name of another kind of screen. */
const char *session_screen(Session *session);

/* The page on top, as it would be drawn now. */
const Sheet *session_sheet(Session *session);

/* The row whose label starts so. Fails the test if there is none. */
const MenuRow *session_row(Session *session, const char *label);

const GameState *session_state(const Session *session);

/* What the window would show. It lasts until the next call. */
const Canvas *session_picture(Session *session);

/* The text of a file in the scratch folder, for the caller to free. Fails the test if it is absent.
 */
char *session_read(Session *session, const char *name);

#endif
