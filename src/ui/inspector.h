/* The inspector's face: its panes and buttons, laid out for a window and painted on one canvas.
 *
 *   tabs: the passes, collision; the time bar
 *   the map from above  |  the picture so far
 *                       |  the depth buffer
 *   the step in words, in numbers, and as a figure
 *   buttons
 *
 * It only shows. app/inspector_visit.h acts on it. */
#ifndef UI_INSPECTOR_H
#define UI_INSPECTOR_H

#include "game/game.h"
#include "render/quads.h"
#include "ui/inspection.h"
#include "ui/lens.h"
#include "ui/time_bar.h"

/* Everything that can be asked of it. Each has a button. */
typedef enum {
    DO_SHOW_PASS, /* one for each Pass */
    DO_COLLISION = DO_SHOW_PASS + PASS_COUNT,
    DO_LEAVE,
    DO_EARLIER,
    DO_LATER,
    DO_STEP_BACK, /* a pair for each Grain */
    DO_STEP_ON,
    DO_ITEM_BACK,
    DO_ITEM_ON,
    DO_PASS_BACK,
    DO_PASS_ON,
    DO_RUN,
    DO_SLOWER,
    DO_FASTER,
    DO_ZOOM_OUT,
    DO_ZOOM_IN,
    DO_FIT,
    DO_FORWARD,
    DO_BACKWARD,
    DO_LEFT,
    DO_RIGHT,
    DO_TURN_LEFT,
    DO_TURN_RIGHT,
    DO_RESET,
    DO_MISTAKE, /* one for each Mistake */
    DO_COUNT = DO_MISTAKE + MISTAKE_COUNT
} Deed;

/* Below this size the text would not fit, so a smaller window shows the canvas shrunk. */
enum { INSPECTOR_LEAST_WIDTH = 640, INSPECTOR_LEAST_HEIGHT = 480 };

typedef struct {
    int32_t width, height;
    int32_t unit; /* the scale of text */
    Rect map, view, depths, words, time_bar;
    Rect buttons[DO_COUNT]; /* empty for those that are not shown */
} InspectorLayout;

typedef struct {
    Inspection inspection;
    const Game *game;

    /* The finished frame's window, its canvas's place in that, and the quads on top. */
    Rect window, place;
    const Quads *overlay;

    /* Whoever opened the visit shows the game of this tick. */
    TimeBar time;
    bool ends_in_the_present; /* it is live play that is rewound, not a replay */

    bool shows_collision;
    bool running;
    int32_t speed; /* steps a second */
    Lens lens;
    const char *keys[DO_COUNT]; /* as shown on the buttons; all NULL for a picture without them */
    bool held[DO_COUNT];
    Deed hovered; /* or DO_COUNT */

    InspectorLayout layout;
    Quads letters; /* scratch */
} Inspector;

void inspector_release(Inspector *inspector);

/* Lays it out for `window` and `keys`. */
void inspector_lay_out(Inspector *inspector);

/* Sets the lens to show the fan of rays, or the player's surroundings. */
void inspector_fit_map(Inspector *inspector);

/* These pan, if need be, so that the map pane shows a point, or where the step is happening. */
void inspector_keep_in_view(Inspector *inspector, Vec2 point);
void inspector_follow(Inspector *inspector);

/* Sizes the canvas to the layout, and paints all of it. */
void inspector_paint(Inspector *inspector, Canvas *canvas);

#endif
