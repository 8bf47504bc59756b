/* Gamepads, through SDL's controller subsystem. They may come and go, and all act as one. Without
 * SDL there are none. */
#ifndef PLATFORM_GAMEPAD_H
#define PLATFORM_GAMEPAD_H

#include "app/input.h"

#include <glib.h>

/* This can take a tenth of a second. It may run on another thread, while gamepad_read finds none.
 */
void gamepad_start(void);
/* Harmless if they were never started. */
void gamepad_stop(void);

/* Appends what has happened to a GArray of InputEvent, and returns whether any pad is plugged in.
 * The events have no time, which makes them take effect at once. */
bool gamepad_read(GArray *events);

#endif
