/* Screens: what fills the window and takes the input. They form a stack, and only the top one is
 * called. Each is a constant Screen in a file of its own; any of its functions may be NULL. */
#ifndef APP_SCREEN_H
#define APP_SCREEN_H

#include "app/frame.h"
#include "app/input.h"

typedef struct App App; /* see app/app_state.h */

/* `self` is the screen's own state: `state_size` bytes, zeroed before `enter`. */
typedef struct {
    const char *name;
    size_t state_size;
    bool runs_world;    /* the level's own sounds are heard */
    bool allows_reload; /* it keeps no pointer into the level, which may be replaced under it */
    void (*enter)(App *app, void *self, const void *argument);
    void (*leave)(App *app, void *self);
    /* It is on top again. */
    void (*uncover)(App *app, void *self);
    /* Sticks and triggers arrive as presses. What is held is in app->controls. */
    void (*event)(App *app, void *self, const InputEvent *event);
    /* Time has passed. A frame is drawn after every event. Return true for as long as anything
     * moves, however slowly: after false, the next call may be a long time coming. */
    bool (*update)(App *app, void *self, int64_t microseconds);
    /* The frame lasts until the next call, and notices are added to its quads. */
    Frame *(*draw)(App *app, void *self);
    /* Whether to hide and hold the mouse, and send INPUT_LOOK rather than INPUT_POINTER. */
    bool (*captures_mouse)(const App *app, const void *self);
    /* Whether it needs every control for itself just now, even those for fullscreen and the like.
     */
    bool (*captures_controls)(const App *app, const void *self);
} Screen;

void screen_push(App *app, const Screen *screen, const void *argument);

/* Leaves the top screen; leaving the last one quits. `self` lasts until the caller returns. */
void screen_pop(App *app);

/* Leaves every screen, and enters this one. */
void screen_replace_all(App *app, const Screen *screen, const void *argument);

/* The rest is for app.c. */

typedef struct {
    const Screen *screen;
    void *self;
} OpenScreen;

typedef struct {
    GArray *open;       /* of OpenScreen, the top one last */
    GPtrArray *retired; /* the states of screens that were left, until screens_tidy */
} ScreenStack;

ScreenStack screens_new(void);
/* Leaves every screen, and frees the stack. */
void screens_free(App *app);
void screens_tidy(ScreenStack *stack);

/* With no screens left, a blank one that does nothing. */
OpenScreen screens_top(const ScreenStack *stack);

#endif
