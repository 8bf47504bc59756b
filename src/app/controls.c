#include "app/controls.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { REPEAT_DELAY = 350000, REPEAT_INTERVAL = 70000 };

/* A control is pressed beyond one strength and released below a lower one, so it cannot chatter. */
typedef struct {
    double press, release;
} Threshold;

static const Threshold stick_threshold = {.press = 0.6, .release = 0.35};
static const Threshold trigger_threshold = {.press = 0.3, .release = 0.15};

typedef struct {
    PadAxis x, y;
    Control left, right, up, down;
} Stick;

static const Stick sticks[] = {
    {PAD_AXIS_LEFT_X, PAD_AXIS_LEFT_Y, CONTROL_LS_LEFT, CONTROL_LS_RIGHT, CONTROL_LS_UP,
     CONTROL_LS_DOWN},
    {PAD_AXIS_RIGHT_X, PAD_AXIS_RIGHT_Y, CONTROL_RS_LEFT, CONTROL_RS_RIGHT, CONTROL_RS_UP,
     CONTROL_RS_DOWN},
};

static bool is_analogue(Control control) {
    return control >= CONTROL_LS_UP || control == CONTROL_PAD_LT || control == CONTROL_PAD_RT;
}

static void set_strength(Controls *controls, Control control, double value, Threshold threshold) {
    controls->strength[control] = fmax(value, 0);
    controls->changing[control] =
        controls->held[control] ? value < threshold.release : value > threshold.press;
}

/* The dead zone is round, and travel is measured from its rim, so a stick keeps its direction and
 * can still be moved gently. */
static void read_stick(Controls *controls, const Stick *stick, double dead_zone) {
    const Vec2 tilt = {controls->axes[stick->x], controls->axes[stick->y]};
    const double length = hypot(tilt.x, tilt.y);
    const double scale =
        length > dead_zone ? (fmin(length, 1) - dead_zone) / (1 - dead_zone) / length : 0;
    set_strength(controls, stick->left, -tilt.x * scale, stick_threshold);
    set_strength(controls, stick->right, tilt.x * scale, stick_threshold);
    set_strength(controls, stick->up, -tilt.y * scale, stick_threshold);
    set_strength(controls, stick->down, tilt.y * scale, stick_threshold);
}

static void read_axes(Controls *controls, double dead_zone) {
    for (size_t i = 0; i < G_N_ELEMENTS(sticks); i++) {
        read_stick(controls, &sticks[i], dead_zone);
    }
    const double left = controls->axes[PAD_AXIS_LEFT_TRIGGER];
    const double right = controls->axes[PAD_AXIS_RIGHT_TRIGGER];
    set_strength(controls, CONTROL_PAD_LT, left > dead_zone ? left : 0, trigger_threshold);
    set_strength(controls, CONTROL_PAD_RT, right > dead_zone ? right : 0, trigger_threshold);
}

static void let_go_from(Controls *controls, Control first) {
    memset(controls->axes, 0, sizeof controls->axes);
    for (Control control = first; control < CONTROL_COUNT; control++) {
        controls->strength[control] = 0;
        controls->changing[control] = controls->held[control];
    }
}

static bool note_button(Controls *controls, const InputEvent *event) {
    const Control control = event->control;
    const bool down = event->kind == INPUT_PRESS;
    controls->key_was_held = down && controls->held[control];
    if (control == CONTROL_NONE || controls->held[control] == down) {
        return false;
    }
    controls->held[control] = down;
    controls->changing[control] = false;
    if (!is_analogue(control)) {
        controls->strength[control] = down ? 1 : 0;
    }
    if (down) {
        controls->pad_in_use = control_is_pad(control);
        controls->repeating = control_is_mouse(control) ? CONTROL_NONE : control;
        controls->next_repeat = event->time + REPEAT_DELAY;
    } else if (controls->repeating == control) {
        controls->repeating = CONTROL_NONE;
    }
    if (down && control_is_mouse(control)) {
        controls->pointer = event->point;
    }
    return true;
}

static void note_label(Controls *controls, Control control, gunichar character) {
    char *label = controls->labels[control];
    const bool shows = control_is_printed(control) && g_unichar_isgraph(character);
    label[shows ? g_unichar_to_utf8(g_unichar_toupper(character), label) : 0] = '\0';
}

bool controls_note(Controls *controls, const InputEvent *event, double dead_zone) {
    switch (event->kind) {
    case INPUT_PRESS:
    case INPUT_RELEASE:
        return note_button(controls, event);
    case INPUT_TEXT:
        return !controls->key_was_held;
    case INPUT_POINTER:
        controls->pointer = event->point;
        return true;
    case INPUT_AXIS:
        controls->axes[event->axis] = event->value;
        read_axes(controls, dead_zone);
        return false;
    case INPUT_LABEL:
        note_label(controls, event->control, event->character);
        return true;
    case INPUT_PAD_REMOVED:
        let_go_from(controls, CONTROL_PAD_A);
        return true;
    case INPUT_FOCUS_LOST:
        let_go_from(controls, CONTROL_NONE);
        return true;
    default:
        return true;
    }
}

bool controls_next_change(const Controls *controls, int64_t time, InputEvent *event) {
    for (Control control = CONTROL_NONE; control < CONTROL_COUNT; control++) {
        if (controls->changing[control]) {
            *event = (InputEvent){.kind = controls->held[control] ? INPUT_RELEASE : INPUT_PRESS,
                                  .time = time,
                                  .control = control,
                                  .point = controls->pointer};
            return true;
        }
    }
    return false;
}

bool controls_next_repeat(Controls *controls, int64_t now, InputEvent *event) {
    if (controls->repeating == CONTROL_NONE || now < controls->next_repeat) {
        return false;
    }
    controls->next_repeat = now + REPEAT_INTERVAL;
    *event = (InputEvent){.kind = INPUT_REPEAT, .time = now, .control = controls->repeating};
    return true;
}

const char *controls_label(const Controls *controls, Control control) {
    return controls->labels[control][0] ? controls->labels[control] : control_name(control);
}
