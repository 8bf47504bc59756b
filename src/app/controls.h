/* The state of every control: what is held and how hard, and what each is called on this user's
 * keyboard. It turns sticks and triggers into presses, and makes held controls repeat. */
#ifndef APP_CONTROLS_H
#define APP_CONTROLS_H

#include "app/input.h"

enum { CONTROL_LABEL_BYTES = 8 };

/* Start it as {0}. */
typedef struct {
    bool held[CONTROL_COUNT];
    double strength[CONTROL_COUNT]; /* 0 to 1; only sticks and triggers lie between */
    Vec2 pointer;                   /* window pixels */
    bool pad_in_use;                /* the last press came from a pad */

    bool changing[CONTROL_COUNT]; /* owes a press or a release */
    double axes[PAD_AXIS_COUNT];
    bool key_was_held; /* at the last press, so its text is the keyboard repeating */
    Control repeating;
    int64_t next_repeat;
    char labels[CONTROL_COUNT][CONTROL_LABEL_BYTES];
} Controls;

/* Notes an event. False if it says nothing new: a press of what is held, a release of what is not.
 * `dead_zone` is the share of a stick's travel that counts as rest. */
bool controls_note(Controls *controls, const InputEvent *event, double dead_zone);

/* The next press or release owed because a stick or trigger moved, focus was lost or a pad was
 * unplugged. Call it after each controls_note until it is false, and note what it gives. */
bool controls_next_change(const Controls *controls, int64_t time, InputEvent *event);

/* Whether the control pressed last is due to repeat; if so, fills `event`. */
bool controls_next_repeat(Controls *controls, int64_t now, InputEvent *event);

/* As printed on the user's keyboard: CONTROL_W is "Z" on a French one. */
const char *controls_label(const Controls *controls, Control control);

#endif
