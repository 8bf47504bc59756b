#include "platform/x11_input.h"

#include "platform/mouse_look.h"
#include "platform/x11_text.h"
#include "platform/x11_window.h"

#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XInput2.h>
#include <poll.h>
#include <string.h>

enum { KEYCODES = 256, NO_DEVICE = -1 };

#define POINTER_EVENTS (ButtonPressMask | ButtonReleaseMask | PointerMotionMask)
#define KEY_EVENTS (KeyPressMask | KeyReleaseMask)

struct X11Input {
    Display *display, *glut_display;
    Window window;
    int32_t width, height;
    int keyboard_event; /* XKB's event number */
    int raw_opcode;     /* XInput's, or 0 without it */
    Control keys[KEYCODES];
    X11TextDecoder text_decoder;
    bool focused, captured;
    bool is_fullscreen; /* as last read from the window manager */

    MouseLook look;
    int device; /* that moved last */
    bool device_is_absolute;

    bool has_lag;
    uint32_t least_lag; /* of our clock on the server's, in milliseconds */
};

X11Input *x11_input_open(void) {
    Display *display = XOpenDisplay(NULL);
    if (!display) {
        return NULL;
    }
    X11Input *input = g_new(X11Input, 1);
    *input = (X11Input){.display = display};
    return input;
}

void x11_input_close(X11Input *input) {
    XCloseDisplay(input->display);
    x11_text_release(&input->text_decoder);
    g_free(input);
}

/* The event that reached us soonest tells how the two clocks differ. */
static int64_t our_time(X11Input *input, Time server_time) {
    const int64_t now = g_get_monotonic_time();
    const uint32_t lag = (uint32_t)(now / G_TIME_SPAN_MILLISECOND) - (uint32_t)server_time;
    if (!input->has_lag || (int32_t)(lag - input->least_lag) < 0) {
        input->has_lag = true;
        input->least_lag = lag;
    }
    return now - (int64_t)(lag - input->least_lag) * G_TIME_SPAN_MILLISECOND;
}

static void add(GArray *events, InputEvent event) {
    g_array_append_val(events, event);
}

/* Keysyms in Latin-1 are their own code points. Keyboards for other scripts also bear the US
 * letters, so those serve as their labels. */
static uint32_t character_of(KeySym keysym) {
    return keysym <= XK_ydiaeresis ? (uint32_t)keysym : 0;
}

static void read_layout(X11Input *input, GArray *events) {
    XkbStateRec state;
    XkbDescPtr keyboard = XkbGetMap(input->display, XkbAllClientInfoMask, XkbUseCoreKbd);
    if (keyboard && XkbGetNames(input->display, XkbKeyNamesMask, keyboard) == Success &&
        XkbGetState(input->display, XkbUseCoreKbd, &state) == Success) {
        for (int code = keyboard->min_key_code; code <= keyboard->max_key_code; code++) {
            char place[XkbKeyNameLength + 1] = {0};
            memcpy(place, keyboard->names->keys[code].name, XkbKeyNameLength);
            input->keys[code] = control_at(place);
            KeySym keysym = NoSymbol;
            unsigned consumed;
            XkbTranslateKeyCode(keyboard, (KeyCode)code,
                                XkbBuildCoreState(0U, (unsigned)state.group), &consumed, &keysym);
            if (control_is_printed(input->keys[code])) {
                add(events, (InputEvent){.kind = INPUT_LABEL,
                                         .control = input->keys[code],
                                         .character = character_of(keysym)});
            }
        }
    }
    XkbFreeKeyboard(keyboard, 0, True);
}

static void watch_keyboard(X11Input *input) {
    const unsigned changes = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbQueryExtension(input->display, NULL, &input->keyboard_event, NULL, NULL, NULL);
    XkbSelectEvents(input->display, XkbUseCoreKbd, changes, changes);
    XkbSelectEventDetails(input->display, XkbUseCoreKbd, XkbStateNotify, XkbGroupStateMask,
                          XkbGroupStateMask);
    XkbSetDetectableAutoRepeat(input->display, True, NULL);
}

/* Before XInput 2.1, raw events stop during a grab. */
static int find_raw_opcode(Display *display) {
    int opcode;
    int unused;
    int major = 2;
    int minor = 2;
    const bool found = XQueryExtension(display, "XInputExtension", &opcode, &unused, &unused) &&
                       XIQueryVersion(display, &major, &minor) == Success;
    return found ? opcode : 0;
}

/* Only one connection may ask for a window's clicks, and what GLUT asks of XInput would hide even
 * the pointer's motion from us. */
static void silence_glut(const X11Input *input) {
    XWindowAttributes window;
    XGetWindowAttributes(input->glut_display, input->window, &window);
    XSelectInput(input->glut_display, input->window,
                 window.your_event_mask & ~(POINTER_EVENTS | ButtonMotionMask | KEY_EVENTS));
    XIEventMask nothing[] = {{.deviceid = XIAllDevices}, {.deviceid = XIAllMasterDevices}};
    if (input->raw_opcode) {
        XISelectEvents(input->glut_display, input->window, nothing, G_N_ELEMENTS(nothing));
    }
    XSync(input->glut_display, False);
}

/* A window that opens behind others was never told that it lacks the focus, so ask. With no
 * window manager, the keyboard follows the pointer. */
static bool holds_keyboard(const X11Input *input) {
    Window focus;
    int revert;
    XGetInputFocus(input->display, &focus, &revert);
    return focus == input->window || focus == PointerRoot;
}

static void read_fullscreen_state(X11Input *input, GArray *events) {
    if (x11_window_is_fullscreen(input->display, input->window) != input->is_fullscreen) {
        input->is_fullscreen = !input->is_fullscreen;
        add(events, (InputEvent){.kind = INPUT_FULLSCREEN, .value = input->is_fullscreen});
    }
}

void x11_input_attach(X11Input *input, GArray *events) {
    input->glut_display = glXGetCurrentDisplay();
    input->window = glXGetCurrentDrawable();
    input->raw_opcode = find_raw_opcode(input->display);
    silence_glut(input);
    XWindowAttributes window;
    XSelectInput(input->display, input->window,
                 POINTER_EVENTS | KEY_EVENTS | FocusChangeMask | StructureNotifyMask |
                     PropertyChangeMask);
    XGetWindowAttributes(input->display, input->window, &window);
    input->width = window.width;
    input->height = window.height;
    input->focused = holds_keyboard(input);
    read_fullscreen_state(input, events);
    watch_keyboard(input);
    read_layout(input, events);
}

static void select_raw_motion(const X11Input *input, bool wanted) {
    unsigned char bits[XIMaskLen(XI_RawMotion)] = {0};
    if (wanted) {
        XISetMask(bits, XI_RawMotion);
    }
    XIEventMask mask = {.deviceid = XIAllMasterDevices, .mask_len = sizeof bits, .mask = bits};
    if (input->raw_opcode) {
        XISelectEvents(input->display, DefaultRootWindow(input->display), &mask, 1);
    }
}

static Vec2 pointer_place(const X11Input *input) {
    Window window;
    int x = 0;
    int y = 0;
    int inside;
    unsigned buttons;
    XQueryPointer(input->display, input->window, &window, &window, &x, &y, &inside, &inside,
                  &buttons);
    return (Vec2){x, y};
}

bool x11_input_capture(X11Input *input, bool wanted) {
    wanted = wanted && input->focused;
    if (wanted && !input->captured) {
        input->captured =
            holds_keyboard(input) &&
            XGrabPointer(input->display, input->window, False, POINTER_EVENTS, GrabModeAsync,
                         GrabModeAsync, input->window, None, CurrentTime) == GrabSuccess;
        select_raw_motion(input, input->captured);
        input->look = (MouseLook){.place = pointer_place(input)};
        input->device = NO_DEVICE;
    } else if (!wanted && input->captured) {
        input->captured = false;
        select_raw_motion(input, false);
        XUngrabPointer(input->display, CurrentTime);
        XFlush(input->display);
    }
    return input->captured;
}

bool x11_input_has_focus(const X11Input *input) {
    return input->focused;
}

void x11_input_wait(const X11Input *input, int32_t at_most_ms) {
    struct pollfd connections[] = {{.fd = ConnectionNumber(input->display), .events = POLLIN},
                                   {.fd = ConnectionNumber(input->glut_display), .events = POLLIN}};
    if (!XPending(input->display) && !XPending(input->glut_display)) {
        poll(connections, G_N_ELEMENTS(connections), at_most_ms);
    }
}

static void read_key(X11Input *input, XKeyEvent *key, GArray *events) {
    const int64_t time = our_time(input, key->time);
    add(events, (InputEvent){.kind = key->type == KeyPress ? INPUT_PRESS : INPUT_RELEASE,
                             .time = time,
                             .control = input->keys[key->keycode % KEYCODES]});
    KeySym keysym = NoSymbol;
    char unused;
    XLookupString(key, &unused, 1, &keysym, NULL);
    const bool is_text = key->type == KeyPress && !(key->state & ControlMask);
    const uint32_t character =
        is_text ? x11_text_decode(&input->text_decoder, (uint32_t)keysym) : 0;
    if (character) {
        add(events, (InputEvent){.kind = INPUT_TEXT, .time = time, .character = character});
    }
}

/* The mouse's controls are listed in the order of X's button numbers. */
static void read_button(X11Input *input, const XButtonEvent *button, GArray *events) {
    const Control control = (Control)(CONTROL_MOUSE_LEFT + button->button - Button1);
    if (control_is_mouse(control)) {
        add(events, (InputEvent){.kind = button->type == ButtonPress ? INPUT_PRESS : INPUT_RELEASE,
                                 .time = our_time(input, button->time),
                                 .control = control,
                                 .point = {button->x, button->y}});
    }
}

static void add_look(X11Input *input, Vec2 motion, Time time, GArray *events) {
    if (motion.x != 0 || motion.y != 0) {
        add(events,
            (InputEvent){.kind = INPUT_LOOK, .time = our_time(input, time), .point = motion});
    }
}

static void read_motion(X11Input *input, const XMotionEvent *motion, GArray *events) {
    if (!input->captured) {
        add(events, (InputEvent){.kind = INPUT_POINTER,
                                 .time = our_time(input, motion->time),
                                 .point = {motion->x, motion->y}});
        return;
    }
    const bool at_edge = motion->x <= 0 || motion->x >= input->width - 1 || motion->y <= 0 ||
                         motion->y >= input->height - 1;
    const Vec2 place = {motion->x_root, motion->y_root};
    add_look(input, mouse_look_place(&input->look, place, (uint32_t)motion->time, at_edge),
             motion->time, events);
}

/* It lists all devices, as asking for one that was just unplugged is a fatal error. */
static bool is_absolute(Display *display, int device) {
    int count = 0;
    XIDeviceInfo *devices = XIQueryDevice(display, XIAllDevices, &count);
    bool absolute = false;
    for (const XIDeviceInfo *info = devices; info < devices + count; info++) {
        for (int i = 0; info->deviceid == device && i < info->num_classes; i++) {
            const XIValuatorClassInfo *axis = (const void *)info->classes[i];
            if (axis->type == XIValuatorClass && axis->number == 0) {
                absolute = axis->mode == XIModeAbsolute;
            }
        }
    }
    XIFreeDeviceInfo(devices);
    return absolute;
}

static void read_raw_motion(X11Input *input, const XIRawEvent *raw, GArray *events) {
    if (raw->sourceid != input->device) {
        input->device = raw->sourceid;
        input->device_is_absolute = is_absolute(input->display, raw->sourceid);
    }
    if (input->device_is_absolute || raw->valuators.mask_len == 0) {
        return;
    }
    /* Only the axes that moved have a value. */
    const double *value = raw->raw_values;
    Vec2 counts = {0, 0};
    if (XIMaskIsSet(raw->valuators.mask, 0)) {
        counts.x = *value++;
    }
    if (XIMaskIsSet(raw->valuators.mask, 1)) {
        counts.y = *value;
    }
    add_look(input, mouse_look_counts(&input->look, counts, (uint32_t)raw->time), raw->time,
             events);
}

/* NotifyPointer tells only that the pointer lay over the window while the focus moved elsewhere. */
static void read_focus(X11Input *input, const XFocusChangeEvent *focus, GArray *events) {
    if (focus->detail == NotifyPointer) {
        return;
    }
    input->focused = focus->type == FocusIn;
    if (!input->focused) {
        add(events, (InputEvent){.kind = INPUT_FOCUS_LOST});
    }
}

static void read_event(X11Input *input, XEvent *event, GArray *events) {
    switch (event->type) {
    case KeyPress:
    case KeyRelease:
        read_key(input, &event->xkey, events);
        break;
    case ButtonPress:
    case ButtonRelease:
        read_button(input, &event->xbutton, events);
        break;
    case MotionNotify:
        read_motion(input, &event->xmotion, events);
        break;
    case FocusIn:
    case FocusOut:
        read_focus(input, &event->xfocus, events);
        break;
    case UnmapNotify: /* the server has ended the grab */
        x11_input_capture(input, false);
        break;
    case ConfigureNotify:
        input->width = event->xconfigure.width;
        input->height = event->xconfigure.height;
        break;
    case PropertyNotify:
        if (x11_window_is_state_event(&event->xproperty)) {
            read_fullscreen_state(input, events);
        }
        break;
    case GenericEvent:
        if (input->captured && event->xcookie.extension == input->raw_opcode &&
            XGetEventData(input->display, &event->xcookie)) {
            read_raw_motion(input, event->xcookie.data, events);
            XFreeEventData(input->display, &event->xcookie);
        }
        break;
    default:
        if (event->type == input->keyboard_event) {
            XkbRefreshKeyboardMapping(&((XkbEvent *)event)->map);
            read_layout(input, events);
        }
    }
}

void x11_input_read(X11Input *input, GArray *events) {
    while (XPending(input->display)) {
        XEvent event;
        XNextEvent(input->display, &event);
        read_event(input, &event, events);
    }
    add_look(input, mouse_look_flush(&input->look), input->look.counts_time, events);
}
