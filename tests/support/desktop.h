/* The real window, on a private X server with a window manager, worked by xdotool.
 *
 * The machine may be slow, so tests never sleep for an effect: they wait for it, with AWAIT. */
#ifndef TESTS_SUPPORT_DESKTOP_H
#define TESTS_SUPPORT_DESKTOP_H

#include "program.h"
#include "render/canvas.h"

typedef struct Desktop Desktop;

/* For cmocka_run_group_tests: they put a Desktop in each test's state. An initial state that is
 * not NULL is a string of XML elements for Openbox's rc.xml. */
int desktop_setup(void **state);
int desktop_teardown(void **state);

/* Stops any game, lets go of all keys, and gives a fresh scratch folder to be the next one's home.
 */
Scratch *desktop_reset(Desktop *desktop);

/* Starts "gridfire ARGUMENTS" through the shell, in that folder, and waits until it has the focus
 * and has drawn a frame. With "NAME=VALUE" as `variable`, that is in its environment. */
void desktop_launch(Desktop *desktop, const char *variable, const char *arguments);

/* The same, but waits only until the window manager lists the window. */
void desktop_launch_unfocused(Desktop *desktop, const char *variable, const char *arguments);

/* Sends the game a signal unless that is 0, and fails the test unless it then exits with 0. */
void desktop_await_exit(Desktop *desktop, int signal_number);

/* Fails the test if the game has ended in any way but by quitting. */
bool desktop_game_runs(Desktop *desktop);

/* Runs a shell command such as "xdotool key F2" on the display. $WINDOW is the game's window. */
G_GNUC_PRINTF(2, 3) void desktop_run(Desktop *desktop, const char *format, ...);

/* Moves the focus to another window, or back to the game's. */
void desktop_focus_game(Desktop *desktop, bool on_game);

bool desktop_pointer_is_held(Desktop *desktop);

/* What the game's window shows. It lasts until the next call. */
const Canvas *desktop_picture(Desktop *desktop);

/* Whether that is this picture. */
bool desktop_shows(Desktop *desktop, const Canvas *expected);

/* For AWAIT: pauses briefly, and fails the test once `deadline` is past. */
void desktop_be_patient(int64_t deadline, const char *awaited);

#define AWAIT_LIMIT (30 * G_TIME_SPAN_SECOND)

#define AWAIT(condition)                                                                           \
    for (const int64_t deadline = g_get_monotonic_time() + AWAIT_LIMIT; !(condition);)             \
    desktop_be_patient(deadline, #condition)

#endif
