/* Input as the app sees it: plain events that name a control. The platform makes them from the
 * devices, and tests make them by hand. Times are microseconds on any steady clock. */
#ifndef APP_INPUT_H
#define APP_INPUT_H

#include "raycast.h"

/* Everything that can be pressed. A key is a place on the keyboard, whatever the layout prints on
 * it. Each row gives the name that settings files store, which is the key's label on a US keyboard,
 * and the name of its place in XKB. */
/* clang-format off */
#define CONTROLS(IS)                                                                               \
    IS(A, "A", "AC01") IS(B, "B", "AB05") IS(C, "C", "AB03") IS(D, "D", "AC03")                    \
    IS(E, "E", "AD03") IS(F, "F", "AC04") IS(G, "G", "AC05") IS(H, "H", "AC06")                    \
    IS(I, "I", "AD08") IS(J, "J", "AC07") IS(K, "K", "AC08") IS(L, "L", "AC09")                    \
    IS(M, "M", "AB07") IS(N, "N", "AB06") IS(O, "O", "AD09") IS(P, "P", "AD10")                    \
    IS(Q, "Q", "AD01") IS(R, "R", "AD04") IS(S, "S", "AC02") IS(T, "T", "AD05")                    \
    IS(U, "U", "AD07") IS(V, "V", "AB04") IS(W, "W", "AD02") IS(X, "X", "AB02")                    \
    IS(Y, "Y", "AD06") IS(Z, "Z", "AB01")                                                          \
    IS(GRAVE, "Grave", "TLDE") IS(MINUS, "Minus", "AE11") IS(EQUALS, "Equals", "AE12")             \
    IS(BACKSLASH, "Backslash", "BKSL") IS(LEFT_BRACKET, "Left Bracket", "AD11")                    \
    IS(RIGHT_BRACKET, "Right Bracket", "AD12") IS(SEMICOLON, "Semicolon", "AC10")                  \
    IS(APOSTROPHE, "Apostrophe", "AC11") IS(COMMA, "Comma", "AB08") IS(PERIOD, "Period", "AB09")   \
    IS(SLASH, "Slash", "AB10") IS(LESS, "Less", "LSGT")                                            \
    IS(1, "1", "AE01") IS(2, "2", "AE02") IS(3, "3", "AE03") IS(4, "4", "AE04")                    \
    IS(5, "5", "AE05") IS(6, "6", "AE06") IS(7, "7", "AE07") IS(8, "8", "AE08")                    \
    IS(9, "9", "AE09") IS(0, "0", "AE10")                                                          \
    IS(F1, "F1", "FK01") IS(F2, "F2", "FK02") IS(F3, "F3", "FK03") IS(F4, "F4", "FK04")            \
    IS(F5, "F5", "FK05") IS(F6, "F6", "FK06") IS(F7, "F7", "FK07") IS(F8, "F8", "FK08")            \
    IS(F9, "F9", "FK09") IS(F10, "F10", "FK10") IS(F11, "F11", "FK11") IS(F12, "F12", "FK12")      \
    IS(ESCAPE, "Esc", "ESC") IS(TAB, "Tab", "TAB") IS(SPACE, "Space", "SPCE")                      \
    IS(ENTER, "Enter", "RTRN") IS(BACKSPACE, "Backspace", "BKSP")                                  \
    IS(CAPS_LOCK, "Caps Lock", "CAPS") IS(LEFT_SHIFT, "Shift", "LFSH")                             \
    IS(RIGHT_SHIFT, "Right Shift", "RTSH") IS(LEFT_CTRL, "Ctrl", "LCTL")                           \
    IS(RIGHT_CTRL, "Right Ctrl", "RCTL") IS(LEFT_ALT, "Alt", "LALT")                               \
    IS(RIGHT_ALT, "Right Alt", "RALT")                                                             \
    IS(UP, "Up", "UP") IS(DOWN, "Down", "DOWN") IS(LEFT, "Left", "LEFT")                           \
    IS(RIGHT, "Right", "RGHT") IS(INSERT, "Insert", "INS") IS(DELETE, "Delete", "DELE")            \
    IS(HOME, "Home", "HOME") IS(END, "End", "END") IS(PAGE_UP, "Page Up", "PGUP")                  \
    IS(PAGE_DOWN, "Page Down", "PGDN") IS(PRINT, "Print", "PRSC")                                  \
    IS(SCROLL_LOCK, "Scroll Lock", "SCLK") IS(PAUSE, "Pause", "PAUS")                              \
    IS(NUM_LOCK, "Num Lock", "NMLK")                                                               \
    IS(NUM_0, "Num 0", "KP0") IS(NUM_1, "Num 1", "KP1") IS(NUM_2, "Num 2", "KP2")                  \
    IS(NUM_3, "Num 3", "KP3") IS(NUM_4, "Num 4", "KP4") IS(NUM_5, "Num 5", "KP5")                  \
    IS(NUM_6, "Num 6", "KP6") IS(NUM_7, "Num 7", "KP7") IS(NUM_8, "Num 8", "KP8")                  \
    IS(NUM_9, "Num 9", "KP9")                                                                      \
    IS(NUM_PLUS, "Num Plus", "KPAD") IS(NUM_MINUS, "Num Minus", "KPSU")                            \
    IS(NUM_TIMES, "Num Times", "KPMU") IS(NUM_DIVIDE, "Num Divide", "KPDV")                        \
    IS(NUM_POINT, "Num Point", "KPDL") IS(NUM_ENTER, "Num Enter", "KPEN")                          \
    IS(MOUSE_LEFT, "Left Click", "") IS(MOUSE_MIDDLE, "Middle Click", "")                          \
    IS(MOUSE_RIGHT, "Right Click", "") IS(WHEEL_UP, "Wheel Up", "")                                \
    IS(WHEEL_DOWN, "Wheel Down", "") IS(WHEEL_LEFT, "Wheel Left", "")                              \
    IS(WHEEL_RIGHT, "Wheel Right", "") IS(MOUSE_4, "Mouse 4", "") IS(MOUSE_5, "Mouse 5", "")       \
    IS(PAD_A, "Pad A", "") IS(PAD_B, "Pad B", "") IS(PAD_X, "Pad X", "") IS(PAD_Y, "Pad Y", "")    \
    IS(PAD_BACK, "Pad Back", "") IS(PAD_START, "Pad Start", "") IS(PAD_LB, "Pad LB", "")           \
    IS(PAD_RB, "Pad RB", "") IS(PAD_LT, "Pad LT", "") IS(PAD_RT, "Pad RT", "")                     \
    IS(PAD_UP, "Pad Up", "") IS(PAD_DOWN, "Pad Down", "") IS(PAD_LEFT, "Pad Left", "")             \
    IS(PAD_RIGHT, "Pad Right", "")                                                                 \
    IS(LS_CLICK, "LS Click", "") IS(RS_CLICK, "RS Click", "")                                      \
    IS(LS_UP, "LS Up", "") IS(LS_DOWN, "LS Down", "") IS(LS_LEFT, "LS Left", "")                   \
    IS(LS_RIGHT, "LS Right", "")                                                                   \
    IS(RS_UP, "RS Up", "") IS(RS_DOWN, "RS Down", "") IS(RS_LEFT, "RS Left", "")                   \
    IS(RS_RIGHT, "RS Right", "")

#define CONTROL_ID(id, name, place) CONTROL_##id,
typedef enum { CONTROL_NONE, CONTROLS(CONTROL_ID) CONTROL_COUNT } Control;
#undef CONTROL_ID
/* clang-format on */

typedef enum {
    PAD_AXIS_LEFT_X,
    PAD_AXIS_LEFT_Y,
    PAD_AXIS_RIGHT_X,
    PAD_AXIS_RIGHT_Y,
    PAD_AXIS_LEFT_TRIGGER,
    PAD_AXIS_RIGHT_TRIGGER,
    PAD_AXIS_COUNT
} PadAxis;

typedef enum {
    INPUT_PRESS,   /* `control` went down. A notch of the wheel is a press and a release. */
    INPUT_RELEASE, /* `control` came up */
    INPUT_REPEAT,  /* `control` is still down. The app makes these, for pads as for keys. */
    INPUT_TEXT,    /* `character` was typed; it follows its key's press */
    INPUT_POINTER, /* the free pointer moved to `point`, in window pixels */
    INPUT_LOOK,    /* the captured mouse moved by `point`, in its own counts */
    INPUT_AXIS,    /* `axis` is at `value`. Screens get presses and releases instead. */
    INPUT_LABEL,   /* the layout prints `character` on `control`; 0 if it is not known */
    INPUT_PAD_ADDED,
    INPUT_PAD_REMOVED,
    INPUT_FOCUS_LOST,
    INPUT_FULLSCREEN, /* the window manager set the state to `value`: 1 fullscreen, 0 windowed */
} InputKind;

typedef struct {
    InputKind kind;
    int64_t time;
    Control control;
    uint32_t character; /* Unicode */
    Vec2 point;         /* with a mouse button too: where the pointer is */
    PadAxis axis;
    double value; /* -1 (left or up) to 1; a trigger rests at 0 */
} InputEvent;

/* What a control means in any menu. These cannot be rebound, so menus always work. */
typedef enum { NAV_NONE, NAV_UP, NAV_DOWN, NAV_LEFT, NAV_RIGHT, NAV_ACCEPT, NAV_BACK } Nav;

/* What a press or repeat means in a menu. Only the four directions repeat. */
Nav input_nav(const InputEvent *event);

const char *control_name(Control control);

/* Ignores letter case, spaces, hyphens and underscores. CONTROL_NONE for an unknown name. */
Control control_named(const char *name);

/* The key at an XKB place such as "AD02", or CONTROL_NONE. */
Control control_at(const char *place);

/* The keys whose label depends on the layout. */
static inline bool control_is_printed(Control control) {
    return control >= CONTROL_A && control <= CONTROL_LESS;
}

static inline bool control_is_mouse(Control control) {
    return control >= CONTROL_MOUSE_LEFT && control < CONTROL_PAD_A;
}

static inline bool control_is_pad(Control control) {
    return control >= CONTROL_PAD_A;
}

#endif
