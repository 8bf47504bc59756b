#include "app/viewer_screen.h"

#include "app/app_state.h"
#include "app/inspector_screen.h"
#include "ui/transport.h"

#include <math.h>

/* Speeds are powers of two. */
enum { SLOWEST = -3, FASTEST = 4, FASTEST_HEARD = 1 };

/* While the replay plays, the panel goes after this many microseconds without input. */
enum { PANEL_TIME = 4000000 };

typedef struct {
    int32_t speed;
    bool is_paused, from_above, is_dragging, has_reported;
    int32_t dragged_to; /* a tick; only the last of a frame's moves is sought */
    int64_t idle;       /* microseconds */
    bool is_hidden;     /* until the pointer moves */
    char warning[NOTICE_BYTES];
} Viewer;

/* These cannot be rebound: the buttons always show them. */
static const struct {
    Control key, pad;
    const char *pad_label;
    bool repeats;
} controls[TRANSPORT_COUNT] = {
    [TRANSPORT_PAUSE] = {CONTROL_SPACE, CONTROL_PAD_A, "A"},
    [TRANSPORT_BACK] = {CONTROL_LEFT, CONTROL_PAD_LEFT, "←", .repeats = true},
    [TRANSPORT_ON] = {CONTROL_RIGHT, CONTROL_PAD_RIGHT, "→", .repeats = true},
    [TRANSPORT_TICK_BACK] = {CONTROL_COMMA, CONTROL_PAD_LB, "LB", .repeats = true},
    [TRANSPORT_TICK_ON] = {CONTROL_PERIOD, CONTROL_PAD_RB, "RB", .repeats = true},
    [TRANSPORT_SLOWER] = {CONTROL_DOWN, CONTROL_PAD_DOWN, "↓"},
    [TRANSPORT_FASTER] = {CONTROL_UP, CONTROL_PAD_UP, "↑"},
    [TRANSPORT_RESTART] = {CONTROL_R, CONTROL_PAD_LT, "LT"},
    [TRANSPORT_MAP] = {CONTROL_TAB, CONTROL_PAD_BACK, "Back"},
    [TRANSPORT_INSPECT] = {CONTROL_F3, CONTROL_PAD_Y, "Y"},
    [TRANSPORT_HIDE] = {CONTROL_H, CONTROL_PAD_X, "X"},
    [TRANSPORT_QUIT] = {CONTROL_ESCAPE, CONTROL_PAD_B, "B"},
};

static bool shows_panel(const Viewer *viewer) {
    return !viewer->is_hidden && (viewer->is_paused || viewer->idle < PANEL_TIME);
}

static const char *warning_of(const Timeline *timeline, Viewer *viewer) {
    if (timeline->error) {
        return "The rest is damaged";
    }
    if (timeline->first_difference > 0) {
        g_snprintf(viewer->warning, sizeof viewer->warning, "Out of sync at tick %d",
                   timeline->first_difference);
        return viewer->warning;
    }
    return timeline->replay->is_finished ? NULL : "The recording was cut short";
}

static TransportLayout lay_out(const App *app, Viewer *viewer, Transport *transport) {
    const Timeline *timeline = app->playback->timeline;
    *transport = (Transport){.time = {timeline->tick, timeline->ticks},
                             .speed = ldexp(1, viewer->speed),
                             .is_paused = viewer->is_paused,
                             .title = timeline->game->map->name,
                             .warning = warning_of(timeline, viewer)};
    for (TransportButton button = 0; button < TRANSPORT_COUNT; button++) {
        const Control key = controls[button].key;
        const bool is_arrow = key >= CONTROL_UP && key <= CONTROL_RIGHT;
        transport->keys[button] = app->controls.pad_in_use || is_arrow
                                      ? controls[button].pad_label
                                      : controls_label(&app->controls, key);
    }
    const TransportLayout layout = transport_layout(transport, app->width, app->height);
    transport->hovered = transport_button_at(&layout, app->controls.pointer);
    return layout;
}

/* ---- Input ---- */

static void pause_at(App *app, Viewer *viewer, int32_t tick) {
    viewer->is_paused = true;
    playback_seek(app->playback, tick);
}

static void toggle_pause(App *app, Viewer *viewer) {
    const Timeline *timeline = app->playback->timeline;
    if (!viewer->is_paused) {
        pause_at(app, viewer, timeline->tick);
        return;
    }
    viewer->is_paused = false;
    if (timeline->tick == timeline->ticks) {
        playback_seek(app->playback, 0);
    }
}

static void press(App *app, Viewer *viewer, TransportButton button) {
    const int32_t jump = TRANSPORT_JUMP_SECONDS * TICKS_PER_SECOND;
    const int32_t tick = app->playback->timeline->tick;
    switch (button) {
    case TRANSPORT_PAUSE:
        toggle_pause(app, viewer);
        break;
    case TRANSPORT_BACK:
    case TRANSPORT_ON:
        playback_seek(app->playback, tick + (button == TRANSPORT_ON ? jump : -jump));
        break;
    case TRANSPORT_TICK_BACK:
    case TRANSPORT_TICK_ON:
        pause_at(app, viewer, tick + (button == TRANSPORT_TICK_ON ? 1 : -1));
        break;
    case TRANSPORT_SLOWER:
        viewer->speed = MAX(viewer->speed - 1, SLOWEST);
        break;
    case TRANSPORT_FASTER:
        viewer->speed = MIN(viewer->speed + 1, FASTEST);
        break;
    case TRANSPORT_RESTART:
        playback_seek(app->playback, 0);
        break;
    case TRANSPORT_MAP:
        viewer->from_above = !viewer->from_above;
        break;
    case TRANSPORT_INSPECT:
        pause_at(app, viewer, tick);
        screen_push(app, &inspector_screen, NULL);
        break;
    case TRANSPORT_QUIT:
        screen_pop(app);
        break;
    default:
        break;
    }
}

static TransportButton button_of(const App *app, const InputEvent *event) {
    for (TransportButton button = 0; button < TRANSPORT_COUNT; button++) {
        if (event->control == controls[button].key || event->control == controls[button].pad) {
            return event->kind == INPUT_PRESS || controls[button].repeats ? button
                                                                          : TRANSPORT_COUNT;
        }
    }
    return app_pressed(app, event) == ACTION_INSPECT ? TRANSPORT_INSPECT : TRANSPORT_COUNT;
}

/* Returns the button that was clicked. A click on the picture pauses. */
static TransportButton follow_pointer(App *app, Viewer *viewer, const InputEvent *event) {
    Transport transport;
    const TransportLayout layout = lay_out(app, viewer, &transport);
    const bool clicks = event->kind == INPUT_PRESS;
    const bool on_panel = shows_panel(viewer) && rect_holds(layout.panel, event->point);
    viewer->is_dragging |= clicks && on_panel && rect_holds(layout.bar, event->point);
    if (event->kind != INPUT_RELEASE) {
        viewer->dragged_to = time_bar_tick_at(transport.time, layout.bar, event->point.x);
    } else if (viewer->is_dragging) {
        viewer->is_dragging = false;
        playback_seek(app->playback, viewer->dragged_to);
    }
    return !clicks    ? TRANSPORT_COUNT
           : on_panel ? transport_button_at(&layout, event->point)
                      : TRANSPORT_PAUSE;
}

static void take_event(App *app, void *self, const InputEvent *event) {
    Viewer *viewer = self;
    const bool presses = event->kind == INPUT_PRESS || event->kind == INPUT_REPEAT;
    TransportButton button = TRANSPORT_COUNT;
    if (event->kind == INPUT_POINTER || event->control == CONTROL_MOUSE_LEFT) {
        button = follow_pointer(app, viewer, event);
    } else if (presses) {
        button = button_of(app, event);
    }
    if (button == TRANSPORT_HIDE) {
        viewer->is_hidden = shows_panel(viewer);
    } else if (event->kind == INPUT_POINTER) {
        viewer->is_hidden = false;
    }
    if (presses || event->kind == INPUT_POINTER) {
        viewer->idle = 0;
        press(app, viewer, button);
    }
}

/* ---- Time and the picture ---- */

static bool update(App *app, void *self, int64_t microseconds) {
    Viewer *viewer = self;
    Playback *playback = app->playback;
    const bool plays = !viewer->is_paused && !viewer->is_dragging;
    if (plays) {
        const double ticks =
            ldexp((double)microseconds * TICKS_PER_SECOND / G_USEC_PER_SEC, viewer->speed);
        viewer->idle += microseconds;
        viewer->is_paused =
            !playback_run(playback, ticks, viewer->speed <= FASTEST_HEARD ? &app->sound : NULL);
    }
    if (playback->timeline->error && !viewer->has_reported) {
        viewer->has_reported = true;
        app_report(app, app->launch.replay, playback->timeline->error);
    }
    return plays;
}

static Frame *draw(App *app, void *self) {
    Viewer *viewer = self;
    Playback *playback = app->playback;
    if (viewer->is_dragging) {
        playback_seek(playback, viewer->dragged_to);
    }
    const Game *game = playback->timeline->game;
    const FrameRequest request = level_request_of(app, game, &playback->hud, playback->blend);
    level_compose(app, playback->stage, game, &request, viewer->from_above, NULL);
    if (shows_panel(viewer)) {
        Transport transport;
        const TransportLayout layout = lay_out(app, viewer, &transport);
        transport_draw(&app->frame.quads, &transport, &layout);
    }
    return &app->frame;
}

const Screen viewer_screen = {.name = "viewer",
                              .state_size = sizeof(Viewer),
                              .runs_world = true,
                              .event = take_event,
                              .update = update,
                              .draw = draw};

bool viewer_launch(App *app) {
    g_autoptr(GError) error = NULL;
    Timeline *timeline = timeline_read(app->launch.replay, &error);
    if (!timeline) {
        app_report(app, app->launch.replay, error);
        return false;
    }
    app->playback = playback_new(timeline);
    screen_replace_all(app, &viewer_screen, NULL);
    return true;
}
