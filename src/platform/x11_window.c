#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */

#include "platform/x11_window.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <dlfcn.h>
#include <stdint.h>

/* From the Extended Window Manager Hints specification. */
enum { NET_WM_STATE_REMOVE = 0, NET_WM_STATE_ADD = 1, SOURCE_APPLICATION = 1 };

/* Desktops match this to StartupWMClass in gridfire.desktop. */
static XClassHint class_hint = {.res_name = (char[]){"gridfire"},
                                .res_class = (char[]){"Gridfire"}};

static bool is_class_enabled;

void x11_window_enable_class(void) {
    is_class_enabled = true;
}

/* A window manager reads WM_CLASS when a window is mapped. glutCreateWindow creates and maps the
 * window in one call, with no parameter for the class and no callback in between. It does call
 * XSetWMProperties in between, so this definition interposes on Xlib's and supplies the class. */
[[gnu::visibility("default")]] void XSetWMProperties(Display *display, Window w,
                                                     XTextProperty *window_name,
                                                     XTextProperty *icon_name, char **argv,
                                                     int argc, XSizeHints *normal_hints,
                                                     XWMHints *wm_hints, XClassHint *class_hints) {
    typeof(XSetWMProperties) *set_properties = nullptr;
    *(void **)&set_properties = dlsym(RTLD_NEXT, "XSetWMProperties");
    set_properties(display, w, window_name, icon_name, argv, argc, normal_hints, wm_hints,
                   is_class_enabled ? &class_hint : class_hints);
}

static Atom get_state_atom(Display *display) {
    return XInternAtom(display, "_NET_WM_STATE", False);
}

static Atom get_fullscreen_atom(Display *display) {
    return XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False);
}

static bool contains_fullscreen_atom(Display *display, Window window, Atom property) {
    Atom *atoms = nullptr;
    unsigned long count = 0;
    XGetWindowProperty(display, window, property, 0, INT16_MAX, False, XA_ATOM, &(Atom){0},
                       &(int){0}, &count, &(unsigned long){0}, (unsigned char **)&atoms);
    const Atom fullscreen = get_fullscreen_atom(display);
    bool is_found = false;
    for (unsigned long i = 0; i < count; i++) {
        is_found = is_found || atoms[i] == fullscreen;
    }
    XFree(atoms);
    return is_found;
}

/* A window manager deletes the property when it stops managing the window, which may no longer
 * exist. That is not a change of state. */
bool x11_window_is_state_event(const XPropertyEvent *event) {
    return event->state == PropertyNewValue && event->atom == get_state_atom(event->display);
}

bool x11_window_is_fullscreen(Display *display, Window window) {
    return contains_fullscreen_atom(display, window, get_state_atom(display));
}

bool x11_window_request_fullscreen(Display *display, Window window, bool fullscreen) {
    const Window root = DefaultRootWindow(display);
    if (!contains_fullscreen_atom(display, root, XInternAtom(display, "_NET_SUPPORTED", False))) {
        return false;
    }
    XEvent event = {
        .xclient = {.type = ClientMessage,
                    .window = window,
                    .message_type = get_state_atom(display),
                    .format = 32,
                    .data.l = {fullscreen ? NET_WM_STATE_ADD : NET_WM_STATE_REMOVE,
                               (long)get_fullscreen_atom(display), None, SOURCE_APPLICATION}}};
    XSendEvent(display, root, False, SubstructureRedirectMask | SubstructureNotifyMask, &event);
    XFlush(display);
    return true;
}
