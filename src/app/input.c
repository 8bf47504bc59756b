#include "app/input.h"

#include <glib.h>
#include <string.h>

typedef struct {
    const char *name, *place;
} ControlInfo;

#define CONTROL_ROW(id, name, place) [CONTROL_##id] = {name, place},
static const ControlInfo control_info[CONTROL_COUNT] = {[CONTROL_NONE] = {"None", ""},
                                                        CONTROLS(CONTROL_ROW)};

static const Nav navs[CONTROL_COUNT] = {
    [CONTROL_UP] = NAV_UP,           [CONTROL_W] = NAV_UP,
    [CONTROL_PAD_UP] = NAV_UP,       [CONTROL_LS_UP] = NAV_UP,

    [CONTROL_DOWN] = NAV_DOWN,       [CONTROL_S] = NAV_DOWN,
    [CONTROL_PAD_DOWN] = NAV_DOWN,   [CONTROL_LS_DOWN] = NAV_DOWN,

    [CONTROL_LEFT] = NAV_LEFT,       [CONTROL_A] = NAV_LEFT,
    [CONTROL_PAD_LEFT] = NAV_LEFT,   [CONTROL_LS_LEFT] = NAV_LEFT,

    [CONTROL_RIGHT] = NAV_RIGHT,     [CONTROL_D] = NAV_RIGHT,
    [CONTROL_PAD_RIGHT] = NAV_RIGHT, [CONTROL_LS_RIGHT] = NAV_RIGHT,

    [CONTROL_ENTER] = NAV_ACCEPT,    [CONTROL_NUM_ENTER] = NAV_ACCEPT,
    [CONTROL_SPACE] = NAV_ACCEPT,    [CONTROL_PAD_A] = NAV_ACCEPT,

    [CONTROL_ESCAPE] = NAV_BACK,     [CONTROL_MOUSE_RIGHT] = NAV_BACK,
    [CONTROL_PAD_B] = NAV_BACK,
};

Nav input_nav(const InputEvent *event) {
    const Nav nav = navs[event->control];
    const bool repeats = nav != NAV_ACCEPT && nav != NAV_BACK;
    return event->kind == INPUT_PRESS || (event->kind == INPUT_REPEAT && repeats) ? nav : NAV_NONE;
}

const char *control_name(Control control) {
    return control_info[control].name;
}

static bool same_name(const char *a, const char *b) {
    static const char separators[] = " -_";
    for (;; a++, b++) {
        a += strspn(a, separators);
        b += strspn(b, separators);
        if (*a == '\0' || g_ascii_tolower(*a) != g_ascii_tolower(*b)) {
            return *a == *b;
        }
    }
}

Control control_named(const char *name) {
    for (Control control = CONTROL_A; control < CONTROL_COUNT; control++) {
        if (same_name(name, control_info[control].name)) {
            return control;
        }
    }
    return CONTROL_NONE;
}

Control control_at(const char *place) {
    for (Control control = CONTROL_NONE; control < CONTROL_COUNT; control++) {
        if (strcmp(place, control_info[control].place) == 0) {
            return control;
        }
    }
    return CONTROL_NONE;
}
