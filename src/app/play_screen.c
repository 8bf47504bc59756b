#include "app/play_screen.h"

#include "app/app_state.h"
#include "app/flow.h"
#include "app/inspector_screen.h"
#include "app/pages.h"
#include "app/pilot.h"

/* How long the level goes on once it is won or lost, so that its end can sink in. */
static const int32_t closing_ticks[OUTCOME_COUNT] = {[OUTCOME_EXIT] = TICKS_PER_SECOND / 4,
                                                     [OUTCOME_DEAD] = 3 * TICKS_PER_SECOND / 2};

typedef struct {
    Pilot pilot;
    int64_t progress; /* toward the next tick, in millionths of one: whole numbers never drift */
    int32_t ticks_since_end;
} Play;

static void open_pause(App *app) {
    page_open(app, &pause_page, 0);
}

static void open_help(App *app) {
    page_open(app, &help_page, 0);
}

static void open_inspector(App *app) {
    screen_push(app, &inspector_screen, NULL);
}

/* The actions that leave the fight. The pilot has the others. */
static void (*const interruptions[ACTION_COUNT])(App *app) = {
    [ACTION_PAUSE] = open_pause,
    [ACTION_HELP] = open_help,
    [ACTION_INSPECT] = open_inspector,
};

/* So that no rebinding can leave the player without a way to the menu. */
static bool is_spare_pause(const InputEvent *event, Action action) {
    return event->kind == INPUT_PRESS && action == ACTION_COUNT &&
           (event->control == CONTROL_ESCAPE || event->control == CONTROL_PAD_START);
}

static void play_event(App *app, void *self, const InputEvent *event) {
    Play *play = self;
    const Action action = app_pressed(app, event);
    const bool left_alone = event->kind == INPUT_FOCUS_LOST ||
                            (event->kind == INPUT_PAD_REMOVED && app->controls.pad_in_use);
    if (left_alone || is_spare_pause(event, action)) {
        open_pause(app);
    } else if (action != ACTION_COUNT && interruptions[action]) {
        interruptions[action](app);
    } else {
        pilot_event(&play->pilot, app, event);
    }
}

static void play_uncover(G_GNUC_UNUSED App *app, void *self) {
    pilot_forget(&((Play *)self)->pilot);
}

static bool play_update(App *app, void *self, int64_t microseconds) {
    Play *play = self;
    play->progress += microseconds * TICKS_PER_SECOND;
    for (; play->progress >= G_USEC_PER_SEC; play->progress -= G_USEC_PER_SEC) {
        level_tick(app, pilot_command(&play->pilot, app));
        const Outcome outcome = app->level.game->state.outcome;
        if (outcome == OUTCOME_PLAYING) {
            continue;
        }
        if (play->ticks_since_end++ == 0) {
            flow_store_result(app);
        }
        if (play->ticks_since_end >= closing_ticks[outcome]) {
            play->progress = 0;
            flow_show_result(app);
            break;
        }
    }
    return true;
}

static Frame *play_draw(App *app, void *self) {
    const Play *play = self;
    const Pilot *pilot = &play->pilot;
    const Level *level = &app->level;
    const double blend = (double)play->progress / G_USEC_PER_SEC;
    FrameRequest request = level_request(app, blend);
    if (level->game->state.outcome == OUTCOME_PLAYING) {
        request.eye.angle = pilot_angle(pilot, app, blend);
    }
    level_compose(app, level->stage, level->game, &request, pilot->from_above,
                  pilot->has_pointer ? &pilot->pointer : NULL);
    return &app->frame;
}

static bool always(G_GNUC_UNUSED const App *app, G_GNUC_UNUSED const void *self) {
    return true;
}

const Screen play_screen = {.name = "play",
                            .state_size = sizeof(Play),
                            .runs_world = true,
                            .allows_reload = true,
                            .uncover = play_uncover,
                            .event = play_event,
                            .update = play_update,
                            .draw = play_draw,
                            .captures_mouse = always};
