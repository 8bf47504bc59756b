#include "app/inspector_screen.h"

#include "app/app_state.h"

/* These cannot be rebound: the buttons always show them. */
static const struct {
    Control key, pad;
} controls[DO_COUNT] = {
    [DO_SHOW_PASS + PASS_RAYS] = {CONTROL_1},
    [DO_SHOW_PASS + PASS_WALLS] = {CONTROL_2},
    [DO_SHOW_PASS + PASS_FLOORS] = {CONTROL_3},
    [DO_SHOW_PASS + PASS_SPRITES] = {CONTROL_4},
    [DO_SHOW_PASS + PASS_OVERLAY] = {CONTROL_5},
    [DO_COLLISION] = {CONTROL_6},
    [DO_LEAVE] = {CONTROL_ESCAPE, CONTROL_PAD_B},
    [DO_EARLIER] = {CONTROL_COMMA, CONTROL_PAD_X},
    [DO_LATER] = {CONTROL_PERIOD, CONTROL_PAD_Y},
    [DO_STEP_BACK] = {CONTROL_LEFT, CONTROL_PAD_LEFT},
    [DO_STEP_ON] = {CONTROL_RIGHT, CONTROL_PAD_RIGHT},
    [DO_ITEM_BACK] = {CONTROL_UP, CONTROL_PAD_UP},
    [DO_ITEM_ON] = {CONTROL_DOWN, CONTROL_PAD_DOWN},
    [DO_PASS_BACK] = {CONTROL_PAGE_UP, CONTROL_PAD_LB},
    [DO_PASS_ON] = {CONTROL_PAGE_DOWN, CONTROL_PAD_RB},
    [DO_RUN] = {CONTROL_SPACE, CONTROL_PAD_A},
    [DO_SLOWER] = {CONTROL_LEFT_BRACKET, CONTROL_PAD_LT},
    [DO_FASTER] = {CONTROL_RIGHT_BRACKET, CONTROL_PAD_RT},
    [DO_ZOOM_OUT] = {CONTROL_MINUS},
    [DO_ZOOM_IN] = {CONTROL_EQUALS},
    [DO_FIT] = {CONTROL_F},
    [DO_FORWARD] = {CONTROL_W, CONTROL_LS_UP},
    [DO_BACKWARD] = {CONTROL_S, CONTROL_LS_DOWN},
    [DO_LEFT] = {CONTROL_A, CONTROL_LS_LEFT},
    [DO_RIGHT] = {CONTROL_D, CONTROL_LS_RIGHT},
    [DO_TURN_LEFT] = {CONTROL_Q, CONTROL_RS_LEFT},
    [DO_TURN_RIGHT] = {CONTROL_E, CONTROL_RS_RIGHT},
    [DO_RESET] = {CONTROL_R},
    [DO_MISTAKE + MISTAKE_FISHEYE] = {CONTROL_Z},
    [DO_MISTAKE + MISTAKE_EQUAL_ANGLES] = {CONTROL_X},
    [DO_MISTAKE + MISTAKE_NO_DEPTH_TEST] = {CONTROL_C},
    [DO_MISTAKE + MISTAKE_NO_SORTING] = {CONTROL_V},
};

static Deed deed_of(Control control) {
    Deed deed = 0;
    while (deed < DO_COUNT && control != controls[deed].key && control != controls[deed].pad) {
        deed++;
    }
    return deed;
}

static void name_keys(const App *app, Visit *visit) {
    const char *keys[DO_COUNT];
    for (Deed deed = 0; deed < DO_COUNT; deed++) {
        keys[deed] = controls_label(&app->controls, controls[deed].key);
    }
    visit_name_keys(visit, keys);
}

/* ---- Which moment is shown ---- */

typedef struct {
    Stage *stage;
    const Game *game;
    FrameRequest request;
} Shown;

static Shown shown_by(const App *app, const InspectorScreen *screen) {
    const Playback *playback = app->playback        ? app->playback
                               : screen->is_rewound ? screen->past
                                                    : NULL;
    if (!playback) {
        return (Shown){app->level.stage, app->level.game, level_request(app, 1)};
    }
    const Game *game = playback->timeline->game;
    return (Shown){playback->stage, game, level_request_of(app, game, &playback->hud, 1)};
}

/* The past is set up only when it is first asked for. */
static Playback *playback_of(App *app, InspectorScreen *screen) {
    if (!app->playback && !screen->past) {
        g_autoptr(GError) error = NULL;
        Timeline *timeline = history_timeline(app->level.history, &error);
        if (!timeline) {
            app_report(app, app->level.id, error);
            return NULL;
        }
        screen->past = playback_new(timeline);
    }
    return app->playback ? app->playback : screen->past;
}

/* Goes to the tick that the time bar has been set to. */
static void follow_time(App *app, InspectorScreen *screen) {
    TimeBar *time = &screen->visit->inspector.time;
    Playback *playback = time->tick != screen->tick ? playback_of(app, screen) : NULL;
    if (playback) {
        playback_seek(playback, time->tick);
        screen->tick = playback->timeline->tick;
        screen->is_rewound = screen->tick < time->ticks;
        const Shown shown = shown_by(app, screen);
        visit_show(screen->visit, shown.stage, shown.game, &shown.request);
    }
    time->tick = screen->tick;
}

/* ---- The screen ---- */

static void enter(App *app, void *self, G_GNUC_UNUSED const void *argument) {
    InspectorScreen *screen = self;
    const Shown shown = shown_by(app, screen);
    screen->visit = visit_new(app->renderer, shown.stage, shown.game, &shown.request);
    Inspector *inspector = &screen->visit->inspector;
    if (app->playback) {
        inspector->time = (TimeBar){app->playback->timeline->tick, app->playback->timeline->ticks};
    } else {
        inspector->time.tick = inspector->time.ticks = history_ticks(app->level.history);
        inspector->ends_in_the_present = true;
    }
    screen->tick = inspector->time.tick;
    name_keys(app, screen->visit);
}

static void leave(G_GNUC_UNUSED App *app, void *self) {
    InspectorScreen *screen = self;
    visit_free(screen->visit);
    g_clear_pointer(&screen->past, playback_free);
}

/* Returns the deed that the press was, or DO_COUNT. */
static Deed press(Visit *visit, const InputEvent *event) {
    const Control control = event->control;
    if (control == CONTROL_WHEEL_UP || control == CONTROL_WHEEL_DOWN) {
        visit_wheel(visit, event->point, control == CONTROL_WHEEL_UP);
        return DO_COUNT;
    }
    if (control >= CONTROL_MOUSE_LEFT && control <= CONTROL_MOUSE_RIGHT) {
        return visit_pointer_press(visit, event->point, control != CONTROL_MOUSE_LEFT);
    }
    const Deed deed = deed_of(control);
    if (deed != DO_COUNT) {
        visit_press(visit, deed);
    }
    return deed;
}

static void release(Visit *visit, Control control) {
    if (control >= CONTROL_MOUSE_LEFT && control <= CONTROL_MOUSE_RIGHT) {
        visit_pointer_release(visit);
    } else if (deed_of(control) != DO_COUNT) {
        visit_release(visit, deed_of(control));
    }
}

static void take_event(App *app, void *self, const InputEvent *event) {
    Visit *visit = ((InspectorScreen *)self)->visit;
    if (event->kind == INPUT_PRESS) {
        if (app_pressed(app, event) == ACTION_INSPECT || press(visit, event) == DO_LEAVE) {
            screen_pop(app);
        }
    } else if (event->kind == INPUT_RELEASE) {
        release(visit, event->control);
    } else if (event->kind == INPUT_POINTER) {
        visit_pointer_move(visit, event->point);
    } else if (event->kind == INPUT_LABEL) {
        name_keys(app, visit);
    }
}

static bool update(G_GNUC_UNUSED App *app, void *self, int64_t microseconds) {
    return visit_update(((InspectorScreen *)self)->visit, (double)microseconds / G_USEC_PER_SEC);
}

static Frame *draw(App *app, void *self) {
    Visit *visit = ((InspectorScreen *)self)->visit;
    follow_time(app, self);
    const FrameRequest request = shown_by(app, self).request;
    visit_resize(visit, request.width, request.height, request.rays, request.eye.fov);
    return visit_draw(visit);
}

const Screen inspector_screen = {.name = "inspector",
                                 .state_size = sizeof(InspectorScreen),
                                 .enter = enter,
                                 .leave = leave,
                                 .event = take_event,
                                 .update = update,
                                 .draw = draw};
