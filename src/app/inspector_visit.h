/* One visit to the inspector: a frozen game, a camera that may wander from the player's, and what
 * each button and the pointer do. It knows nothing of keys or windows, so the inspector's screen,
 * `trace -o` and the tests all drive it alike.
 *
 * It never changes the game or its stage's particles. Ticks are taken on a copy. */
#ifndef APP_INSPECTOR_VISIT_H
#define APP_INSPECTOR_VISIT_H

#include "app/frame.h"
#include "ui/inspector.h"

/* What the pointer has hold of. */
typedef enum {
    DRAG_NOTHING,
    DRAG_BUTTON,
    DRAG_COLUMN,
    DRAG_EYE,
    DRAG_PLANE,
    DRAG_MAP,
    DRAG_TIME
} Drag;

/* Read the fields freely. */
typedef struct {
    Inspector inspector;
    Renderer *renderer;
    Stage *stage;
    const Game *frozen;
    Game *copy;       /* after the ticks taken here, or NULL */
    GArray *commands; /* of Command: those ticks */
    Eye home;
    FrameRequest request;

    bool stale;    /* the frame must be composed again */
    bool changed;  /* the panes must be painted again */
    Frame normal;  /* the frame as the game would draw it */
    Frame painted; /* the inspector itself */

    Deed repeating; /* or DO_COUNT */
    double owed;    /* repeats that are due; below zero until holding takes effect */
    Drag drag;
    Deed pressed;   /* with DRAG_BUTTON */
    bool may_click; /* a press on the map that has not moved yet */
    Vec2 pointer, pressed_at;
} Visit;

/* Borrows all but `request`. */
Visit *visit_new(Renderer *renderer, Stage *stage, const Game *game, const FrameRequest *request);
void visit_free(Visit *visit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Visit, visit_free)

/* Adds the buttons, each with the name of its key. The names are borrowed. */
void visit_name_keys(Visit *visit, const char *const keys[DO_COUNT]);

/* Shows another game, such as an earlier moment. The arguments are as for visit_new. */
void visit_show(Visit *visit, Stage *stage, const Game *game, const FrameRequest *request);

/* Follows the window's size and ray count. `fov` is horizontal, zoom included. */
void visit_resize(Visit *visit, int32_t width, int32_t height, int32_t rays, double fov);

void visit_go(Visit *visit, Moment moment);

/* Does a deed once. DO_LEAVE is the caller's to act on. */
void visit_do(Visit *visit, Deed deed);

/* Does it once, and again and again while it is held, if it is a deed that repeats. */
void visit_press(Visit *visit, Deed deed);
void visit_release(Visit *visit, Deed deed);

/* Runs what is held or running. Returns whether anything is, or has changed. */
bool visit_update(Visit *visit, double seconds);

/* The pointer, in window pixels. A press returns the button that it was on, or DO_COUNT. One that
 * `only_pans` can take hold of nothing but the map. */
Deed visit_pointer_press(Visit *visit, Vec2 pixel, bool only_pans);
void visit_pointer_move(Visit *visit, Vec2 pixel);
void visit_pointer_release(Visit *visit);
/* Zooms the map, and steps anywhere else. */
void visit_wheel(Visit *visit, Vec2 pixel, bool up);

/* Repaints only if something has changed. The frame has no quads, and lasts until the next call. */
Frame *visit_draw(Visit *visit);

/* For inspector_pointer.c. */
void visit_refresh(Visit *visit);
void visit_zoom(Visit *visit, Vec2 pixel_in_pane, bool in);

#endif
