#include "app/bindings.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#define BOUND_TO(first, second, pad) {CONTROL_##first, CONTROL_##second, CONTROL_##pad}

const ActionInfo action_info[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Forward", BOUND_TO(W, UP, LS_UP)},
    [ACTION_BACK] = {"back", "Back", BOUND_TO(S, DOWN, LS_DOWN)},
    [ACTION_LEFT] = {"left", "Step left", BOUND_TO(A, NONE, LS_LEFT)},
    [ACTION_RIGHT] = {"right", "Step right", BOUND_TO(D, NONE, LS_RIGHT)},
    [ACTION_TURN_LEFT] = {"turn-left", "Turn left", BOUND_TO(LEFT, NONE, RS_LEFT)},
    [ACTION_TURN_RIGHT] = {"turn-right", "Turn right", BOUND_TO(RIGHT, NONE, RS_RIGHT)},
    [ACTION_FIRE] = {"fire", "Fire", BOUND_TO(MOUSE_LEFT, LEFT_CTRL, PAD_RT)},
    [ACTION_ZOOM] = {"zoom", "Zoom", BOUND_TO(MOUSE_RIGHT, Z, PAD_LT)},
    [ACTION_USE] = {"use", "Use", BOUND_TO(E, SPACE, PAD_A)},
    [ACTION_RELOAD] = {"reload", "Reload", BOUND_TO(R, NONE, PAD_X)},
    [ACTION_NEXT_WEAPON] = {"next-weapon", "Next weapon", BOUND_TO(WHEEL_DOWN, Q, PAD_RB)},
    [ACTION_PREVIOUS_WEAPON] = {"previous-weapon", "Previous weapon",
                                BOUND_TO(WHEEL_UP, NONE, PAD_LB)},
    [ACTION_WRENCH] = {"wrench", "Wrench", BOUND_TO(1, NONE, PAD_B)},
    [ACTION_PISTOL] = {"pistol", "Pistol", BOUND_TO(2, NONE, PAD_Y)},
    [ACTION_SMG] = {"smg", "SMG", BOUND_TO(3, NONE, PAD_LEFT)},
    [ACTION_SHOTGUN] = {"shotgun", "Shotgun", BOUND_TO(4, NONE, PAD_UP)},
    [ACTION_RIFLE] = {"rifle", "Rifle", BOUND_TO(5, NONE, PAD_RIGHT)},
    [ACTION_LAUNCHER] = {"launcher", "Launcher", BOUND_TO(6, NONE, PAD_DOWN)},
    [ACTION_MAP] = {"map", "Map", BOUND_TO(TAB, NONE, PAD_BACK)},
    [ACTION_PAUSE] = {"pause", "Pause", BOUND_TO(ESCAPE, PAUSE, PAD_START)},
    [ACTION_QUICK_SAVE] = {"quick-save", "Quick save", BOUND_TO(F5, NONE, NONE)},
    [ACTION_QUICK_LOAD] = {"quick-load", "Quick load", BOUND_TO(F9, NONE, NONE)},
    [ACTION_HELP] = {"help", "Help", BOUND_TO(F1, NONE, NONE)},
    [ACTION_RAYS] = {"rays", "Ray count", BOUND_TO(F2, NONE, NONE)},
    [ACTION_INSPECT] = {"inspect", "Inspector", BOUND_TO(F3, NONE, NONE)},
    [ACTION_FULLSCREEN] = {"fullscreen", "Fullscreen", BOUND_TO(F11, NONE, NONE)},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot", BOUND_TO(F12, NONE, NONE)},
};

Action action_named(const char *name) {
    Action action = 0;
    while (action < ACTION_COUNT && g_ascii_strcasecmp(name, action_info[action].name) != 0) {
        action++;
    }
    return action;
}

Bindings bindings_default(void) {
    Bindings bindings;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        memcpy(bindings.slots[action], action_info[action].defaults, sizeof bindings.slots[0]);
    }
    return bindings;
}

Action bindings_holder(const Bindings *bindings, Control control) {
    for (Action action = 0; action < ACTION_COUNT && control != CONTROL_NONE; action++) {
        for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++) {
            if (bindings->slots[action][slot] == control) {
                return action;
            }
        }
    }
    return ACTION_COUNT;
}

/* The right-hand key that stands in for a left-hand one, or CONTROL_NONE. */
static Control twin_of(const Bindings *bindings, Control control) {
    const Control twin = control == CONTROL_LEFT_CTRL    ? CONTROL_RIGHT_CTRL
                         : control == CONTROL_LEFT_SHIFT ? CONTROL_RIGHT_SHIFT
                                                         : CONTROL_NONE;
    return bindings_holder(bindings, twin) == ACTION_COUNT ? twin : CONTROL_NONE;
}

Action bindings_action(const Bindings *bindings, Control control) {
    if (control == twin_of(bindings, CONTROL_LEFT_CTRL) && control != CONTROL_NONE) {
        return bindings_holder(bindings, CONTROL_LEFT_CTRL);
    }
    if (control == twin_of(bindings, CONTROL_LEFT_SHIFT) && control != CONTROL_NONE) {
        return bindings_holder(bindings, CONTROL_LEFT_SHIFT);
    }
    return bindings_holder(bindings, control);
}

Action bindings_pressed(const Bindings *bindings, const InputEvent *event) {
    return event->kind == INPUT_PRESS ? bindings_action(bindings, event->control) : ACTION_COUNT;
}

Action bindings_set(Bindings *bindings, Action action, BindingSlot slot, Control control) {
    const Action loser = bindings_holder(bindings, control);
    for (BindingSlot old = 0; old < SLOT_COUNT && loser != ACTION_COUNT; old++) {
        if (bindings->slots[loser][old] == control) {
            bindings->slots[loser][old] = CONTROL_NONE;
        }
    }
    bindings->slots[action][slot] = control;
    return loser == action ? ACTION_COUNT : loser;
}

bool bindings_held(const Bindings *bindings, const Controls *controls, Action action) {
    bool held = false;
    for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++) {
        const Control control = bindings->slots[action][slot];
        held = held || controls->held[control] || controls->held[twin_of(bindings, control)];
    }
    return held;
}

double bindings_strength(const Bindings *bindings, const Controls *controls, Action action) {
    double strength = 0;
    for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++) {
        const Control control = bindings->slots[action][slot];
        strength = fmax(strength, controls->strength[control]);
        strength = fmax(strength, controls->strength[twin_of(bindings, control)]);
    }
    return strength;
}

/* The first bound control, starting with the device in use. */
static Control shown_control(const Bindings *bindings, const Controls *controls, Action action) {
    const int first = controls->pad_in_use ? SLOT_PAD : SLOT_FIRST;
    Control control = CONTROL_NONE;
    for (int i = 0; i < SLOT_COUNT && control == CONTROL_NONE; i++) {
        control = bindings->slots[action][(first + i) % SLOT_COUNT];
    }
    return control;
}

static const char *shown_label(const Bindings *bindings, const Controls *controls, Action action) {
    const Control control = shown_control(bindings, controls, action);
    return control == CONTROL_NONE ? "(unbound)" : controls_label(controls, control);
}

static const char *stick_name(Control control) {
    return control >= CONTROL_RS_UP   ? "Right Stick"
           : control >= CONTROL_LS_UP ? "Left Stick"
                                      : NULL;
}

/* "WASD", "Up/Left/Down/Right" or "Left Stick". */
static void append_group(const Bindings *bindings, const Controls *controls, const Action *group,
                         size_t count, char *out, size_t size) {
    const char *stick = stick_name(shown_control(bindings, controls, group[0]));
    if (stick) {
        g_strlcat(out, stick, size);
        return;
    }
    bool all_letters = true;
    for (size_t i = 0; i < count; i++) {
        all_letters = all_letters && strlen(shown_label(bindings, controls, group[i])) == 1;
    }
    for (size_t i = 0; i < count; i++) {
        g_strlcat(out, i == 0 || all_letters ? "" : "/", size);
        g_strlcat(out, shown_label(bindings, controls, group[i]), size);
    }
}

static bool append_named(const Bindings *bindings, const Controls *controls, const char *name,
                         char *out, size_t size) {
    static const Action moves[] = {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT};
    static const Action turns[] = {ACTION_TURN_LEFT, ACTION_TURN_RIGHT};
    const bool look = g_ascii_strcasecmp(name, "look") == 0;
    if (look && !controls->pad_in_use) {
        g_strlcat(out, "Mouse", size);
    } else if (look || g_ascii_strcasecmp(name, "turn") == 0) {
        append_group(bindings, controls, turns, G_N_ELEMENTS(turns), out, size);
    } else if (g_ascii_strcasecmp(name, "move") == 0) {
        append_group(bindings, controls, moves, G_N_ELEMENTS(moves), out, size);
    } else if (action_named(name) != ACTION_COUNT) {
        g_strlcat(out, shown_label(bindings, controls, action_named(name)), size);
    } else {
        return false;
    }
    return true;
}

void bindings_expand(const Bindings *bindings, const Controls *controls, const char *text,
                     char *out, size_t size) {
    enum { NAME_BYTES = 32 };
    size_t used = 0;
    out[0] = '\0';
    while (*text && used + 1 < size) {
        const size_t length = *text == '{' ? strcspn(text + 1, "{}") : 0;
        char name[NAME_BYTES];
        g_strlcpy(name, text + 1, MIN(length + 1, sizeof name));
        if (length > 0 && text[length + 1] == '}' &&
            append_named(bindings, controls, name, out, size)) {
            text += length + 2;
            used = strlen(out);
        } else {
            out[used++] = *text++;
            out[used] = '\0';
        }
    }
    const char *whole_end;
    g_utf8_validate(out, -1, &whole_end);
    out[whole_end - out] = '\0';
}
