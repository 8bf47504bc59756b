/* Actions, and the controls that are bound to them. To add an action, add its id here and its row
 * in bindings.c: the controls page, the settings file and "{name}" in prompts follow from that. */
#ifndef APP_BINDINGS_H
#define APP_BINDINGS_H

#include "app/controls.h"

#include <stddef.h>

typedef enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_FIRE,
    ACTION_ZOOM,
    ACTION_USE,
    ACTION_RELOAD,
    ACTION_NEXT_WEAPON,
    ACTION_PREVIOUS_WEAPON,
    ACTION_WRENCH, /* the six weapons are in the order of Weapon */
    ACTION_PISTOL,
    ACTION_SMG,
    ACTION_SHOTGUN,
    ACTION_RIFLE,
    ACTION_LAUNCHER,
    ACTION_MAP,
    ACTION_PAUSE,
    ACTION_QUICK_SAVE,
    ACTION_QUICK_LOAD,
    ACTION_HELP,
    ACTION_RAYS,
    ACTION_INSPECT,
    ACTION_FULLSCREEN,
    ACTION_SCREENSHOT,
    ACTION_COUNT
} Action;

/* An action has two places for keys or the mouse, and one for the pad. */
typedef enum { SLOT_FIRST, SLOT_SECOND, SLOT_PAD, SLOT_COUNT } BindingSlot;

typedef struct {
    const char *name; /* in the settings file and in prompts */
    const char *label;
    Control defaults[SLOT_COUNT];
} ActionInfo;

extern const ActionInfo action_info[ACTION_COUNT];

/* A control is bound to at most one action. Empty slots hold CONTROL_NONE. */
typedef struct {
    Control slots[ACTION_COUNT][SLOT_COUNT];
} Bindings;

/* Ignores letter case. ACTION_COUNT for an unknown name. */
Action action_named(const char *name);

Bindings bindings_default(void);

/* The action that an event presses, or ACTION_COUNT. */
Action bindings_pressed(const Bindings *bindings, const InputEvent *event);

/* The action that a control is bound to, or ACTION_COUNT. */
Action bindings_holder(const Bindings *bindings, Control control);

/* The same, but an unbound right Ctrl or Shift does what the left one does. */
Action bindings_action(const Bindings *bindings, Control control);

/* Takes the control from whichever action had it, and returns that action or ACTION_COUNT. */
Action bindings_set(Bindings *bindings, Action action, BindingSlot slot, Control control);

bool bindings_held(const Bindings *bindings, const Controls *controls, Action action);

/* How hard an action is held, 0 to 1. Two controls at once are no more than one. */
double bindings_strength(const Bindings *bindings, const Controls *controls, Action action);

/* Copies `text`, cut to `size` bytes, with "{use}" and the like replaced by the label of the
 * action's control on the device used last. "{move}" and "{look}" name their groups of controls.
 * Other braces stay as they are. */
void bindings_expand(const Bindings *bindings, const Controls *controls, const char *text,
                     char *out, size_t size);

#endif
