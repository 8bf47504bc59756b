#include "app/pilot.h"

#include "app/app_state.h"
#include "app/player_map.h"
#include "ui/look.h"

#include <math.h>
#include <string.h>

/* With the speed settings at 100%. */
#define DEGREES_PER_COUNT 0.1
#define DEGREES_PER_TICK 3.0
#define POINTER_UNITS_PER_COUNT 0.5

/* A turn starts gently, so that a tap can aim. */
enum { TICKS_TO_FULL_TURN = 8 };

/* More than this many presses between two ticks is a spun wheel, not a wish. */
enum { WAITING_PRESSES = 3 };

/* Where the map's pointer first appears, in cells ahead of the player. */
#define POINTER_LEAD 2.0

static const struct {
    Action action;
    Button button;
} buttons[] = {{ACTION_FIRE, BUTTON_FIRE},
               {ACTION_ZOOM, BUTTON_ZOOM},
               {ACTION_USE, BUTTON_USE},
               {ACTION_RELOAD, BUTTON_RELOAD}};

static const Player *player_of(const App *app) {
    return &app->level.game->state.player;
}

/* Zooming slows all turning, so that it keeps its pace on the screen. */
static double turn_units(const App *app, double degrees, Setting speed) {
    return degrees * settings_share(&app->settings, speed) / angle_degrees(1) /
           view_player(app->level.game, 1).magnification;
}

static Vec2 pixel_ahead(const App *app) {
    const FrameRequest request = level_request(app, 1);
    const Vec2 corner = player_map_point(app->level.game, &request, (Vec2){0, 0});
    const double cells_per_pixel =
        player_map_point(app->level.game, &request, (Vec2){1, 0}).x - corner.x;
    const Vec2 way = direction_of(request.eye.angle);
    return (Vec2){(request.eye.position.x + POINTER_LEAD * way.x - corner.x) / cells_per_pixel,
                  (request.eye.position.y + POINTER_LEAD * way.y - corner.y) / cells_per_pixel};
}

static void move_pointer(Pilot *pilot, const App *app, Vec2 counts) {
    const Vec2 from = pilot->has_pointer ? pilot->pointer : pixel_ahead(app);
    const double pixels = POINTER_UNITS_PER_COUNT * look_scale(app->width, app->height) *
                          settings_share(&app->settings, SETTING_MOUSE_SPEED);
    pilot->has_pointer = true;
    pilot->pointer = (Vec2){CLAMP(from.x + counts.x * pixels, 0, app->width - 1),
                            CLAMP(from.y + counts.y * pixels, 0, app->height - 1)};
}

static uint8_t choice_of(Action action) {
    if (action >= ACTION_WRENCH && action <= ACTION_LAUNCHER) {
        return (uint8_t)(CHOOSE_WEAPON + action - ACTION_WRENCH);
    }
    return action == ACTION_NEXT_WEAPON       ? CHOOSE_NEXT
           : action == ACTION_PREVIOUS_WEAPON ? CHOOSE_PREVIOUS
                                              : CHOOSE_NOTHING;
}

static void note_press(Pilot *pilot, Action action) {
    pilot->presses[action] = (uint8_t)MIN(pilot->presses[action] + 1, WAITING_PRESSES);
    pilot->armed[action] = true;
    if (choice_of(action) != CHOOSE_NOTHING && pilot->choice_count < PILOT_WAITING_CHOICES) {
        pilot->choices[pilot->choice_count++] = choice_of(action);
    }
    if (action == ACTION_MAP) {
        pilot->from_above = !pilot->from_above;
        pilot->has_pointer = false;
    }
}

void pilot_event(Pilot *pilot, const App *app, const InputEvent *event) {
    const Action action = app_pressed(app, event);
    if (action != ACTION_COUNT) {
        note_press(pilot, action);
    } else if (event->kind == INPUT_LOOK && pilot->from_above) {
        move_pointer(pilot, app, event->point);
    } else if (event->kind == INPUT_LOOK) {
        pilot->mouse_turn -=
            turn_units(app, event->point.x * DEGREES_PER_COUNT, SETTING_MOUSE_SPEED);
    }
}

void pilot_forget(Pilot *pilot) {
    *pilot = (Pilot){.from_above = pilot->from_above,
                     .has_pointer = pilot->has_pointer,
                     .pointer = pilot->pointer};
}

/* A press that is already over counts as held for one tick. */
static double take_strength(Pilot *pilot, const App *app, Action action) {
    const double strength = bindings_strength(&app->settings.bindings, &app->controls, action);
    const bool tapped = pilot->presses[action] > 0;
    pilot->presses[action] = 0;
    return strength == 0 && tapped ? 1 : strength;
}

static double take_axis(Pilot *pilot, const App *app, Action positive, Action negative) {
    return take_strength(pilot, app, positive) - take_strength(pilot, app, negative);
}

/* The game must see a button come up before it can see the next press. */
static uint8_t take_buttons(Pilot *pilot, const App *app) {
    uint8_t down = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        const Action action = buttons[i].action;
        const bool waiting = pilot->presses[action] > 0;
        const bool fresh = waiting && !(pilot->buttons & buttons[i].button);
        const bool held = !waiting && pilot->armed[action] &&
                          bindings_held(&app->settings.bindings, &app->controls, action);
        pilot->presses[action] -= fresh;
        down |= fresh || held ? (uint8_t)buttons[i].button : 0;
    }
    pilot->buttons = down;
    return down;
}

static uint8_t take_choice(Pilot *pilot) {
    if (pilot->choice_count == 0) {
        return CHOOSE_NOTHING;
    }
    const uint8_t choice = pilot->choices[0];
    memmove(pilot->choices, pilot->choices + 1, (size_t)--pilot->choice_count);
    return choice;
}

/* A stick's tilt is squared, for fine aim near the middle. */
static int16_t take_turn(Pilot *pilot, const App *app) {
    const double tilt = take_axis(pilot, app, ACTION_TURN_LEFT, ACTION_TURN_RIGHT);
    pilot->ticks_turning = tilt == 0 ? 0 : MIN(pilot->ticks_turning + 1, TICKS_TO_FULL_TURN);
    const double pace = tilt * fabs(tilt) * pilot->ticks_turning / TICKS_TO_FULL_TURN;
    pilot->key_turn = turn_units(app, pace * DEGREES_PER_TICK, SETTING_TURN_SPEED);

    const double wanted = remainder(pilot->key_turn + pilot->mouse_turn, ANGLE_TURN);
    const int16_t turn = (int16_t)CLAMP(round(wanted), INT16_MIN, INT16_MAX);
    pilot->mouse_turn = wanted - turn;
    return turn;
}

/* The tilt of whichever stick turns the player. */
static Vec2 aiming_stick(const App *app) {
    const bool left = app->settings.bindings.slots[ACTION_TURN_LEFT][SLOT_PAD] == CONTROL_LS_LEFT;
    const double *tilt = app->controls.strength;
    return left ? (Vec2){tilt[CONTROL_LS_RIGHT] - tilt[CONTROL_LS_LEFT],
                         tilt[CONTROL_LS_DOWN] - tilt[CONTROL_LS_UP]}
                : (Vec2){tilt[CONTROL_RS_RIGHT] - tilt[CONTROL_RS_LEFT],
                         tilt[CONTROL_RS_DOWN] - tilt[CONTROL_RS_UP]};
}

/* On the map the player faces the stick or the pointer, whichever moved last, or turns by keys. */
static void aim_from_above(Pilot *pilot, const App *app, Command *command) {
    const Player *player = player_of(app);
    Point aim = point_of(aiming_stick(app));
    pilot->has_pointer = pilot->has_pointer && point_is_zero(aim) && pilot->key_turn == 0;
    if (pilot->has_pointer) {
        const FrameRequest request = level_request(app, 1);
        aim = point_sub(point_of(player_map_point(app->level.game, &request, pilot->pointer)),
                        player->at);
    }
    if (!point_is_zero(aim)) {
        command_face(command, player->facing, point_angle(aim));
        pilot->key_turn = command->turn;
    }
}

Command pilot_command(Pilot *pilot, const App *app) {
    Command command = {.turn = take_turn(pilot, app),
                       .buttons = take_buttons(pilot, app),
                       .choice = take_choice(pilot)};
    const double forward = take_axis(pilot, app, ACTION_FORWARD, ACTION_BACK);
    const double right = take_axis(pilot, app, ACTION_RIGHT, ACTION_LEFT);
    if (pilot->from_above) {
        aim_from_above(pilot, app, &command);
        command_walk(&command, player_of(app)->facing, (Vec2){right, -forward});
    } else {
        command.forward = (int8_t)lround(forward * COMMAND_FULL_SPEED);
        command.strafe = (int8_t)lround(right * COMMAND_FULL_SPEED);
    }
    return command;
}

double pilot_angle(const Pilot *pilot, const App *app, double blend) {
    const double ahead = pilot->mouse_turn - (1 - blend) * pilot->key_turn;
    return (player_of(app)->facing + ahead) * angle_degrees(1);
}
