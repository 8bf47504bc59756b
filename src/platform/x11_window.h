/* The properties by which the window manager identifies and controls the GLUT window. */
#ifndef PLATFORM_X11_WINDOW_H
#define PLATFORM_X11_WINDOW_H

#include <X11/Xlib.h>

/* From now on, glutCreateWindow sets Gridfire's WM_CLASS on a window before it maps it. */
void x11_window_enable_class(void);

/* Whether a PropertyNotify event may have changed the result of x11_window_is_fullscreen. */
[[nodiscard]] bool x11_window_is_state_event(const XPropertyEvent *event);

/* Reads _NET_WM_STATE. */
[[nodiscard]] bool x11_window_is_fullscreen(Display *display, Window window);

/* Asks the window manager to set the state. Returns false if there is none that supports it. */
[[nodiscard]] bool x11_window_request_fullscreen(Display *display, Window window, bool fullscreen);

#endif
