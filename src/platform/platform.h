/* All that stands between the App and the machine, but for the GLUT callbacks: input devices, the
 * sound device, the window's modes, the pace of frames, and signals. */
#ifndef PLATFORM_PLATFORM_H
#define PLATFORM_PLATFORM_H

#include "app/app.h"

typedef struct Platform Platform;

/* Call it before glutInit. With no display it says so, and returns NULL. */
Platform *platform_open(void);
void platform_close(Platform *platform);

/* Call it once the GLUT window is made. */
void platform_attach(Platform *platform);

/* See presenter_show. */
void platform_show_canvas(Platform *platform, const Frame *frame);

/* One turn of the loop: grants the app's wishes, sleeps until a frame is due, and hands the app its
 * input and the time. Returns whether there is a new frame to show. When the app or a signal asks
 * to quit, it makes glutMainLoop return. */
bool platform_step(Platform *platform, App *app);

#endif
