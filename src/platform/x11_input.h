/* Keyboard and mouse, read from the X server on a connection of our own.
 *
 * GLUT reports characters rather than keys, sends nothing when the focus is lost, and knows only
 * the accelerated pointer. Here keys are places, the mouse is raw, and each event has the time at
 * which it happened. Every `events` is a GArray of InputEvent, which is appended to. */
#ifndef PLATFORM_X11_INPUT_H
#define PLATFORM_X11_INPUT_H

#include "app/input.h"

#include <glib.h>

typedef struct X11Input X11Input;

/* NULL if there is no display. */
X11Input *x11_input_open(void);
void x11_input_close(X11Input *input);

/* Takes over the input of the current GL window. */
void x11_input_attach(X11Input *input, GArray *events);

/* Confines the pointer to the window, or frees it. Returns whether it is confined now: the server
 * refuses while another program holds it, so ask again at each frame. */
bool x11_input_capture(X11Input *input, bool wanted);

bool x11_input_has_focus(const X11Input *input);

/* Sleeps until there is input, something for GLUT to do, or a signal. */
void x11_input_wait(const X11Input *input, int32_t at_most_ms);

void x11_input_read(X11Input *input, GArray *events);

#endif
