/* From what the player presses and holds to one Command a tick. Presses wait for their tick, so
 * none is lost however brief; the mouse's turning shows at once, ahead of its tick. */
#ifndef APP_PILOT_H
#define APP_PILOT_H

#include "app/app.h"
#include "app/bindings.h"

enum { PILOT_WAITING_CHOICES = 6 };

/* Start it as {0}. */
typedef struct {
    bool from_above; /* the player's map: walk along the screen's axes, and face the pointer */
    bool has_pointer;
    Vec2 pointer; /* in window pixels */

    uint8_t presses[ACTION_COUNT]; /* that no tick has seen yet */
    bool armed[ACTION_COUNT];      /* pressed during play, and not just held over from a menu */
    uint8_t buttons;               /* of the last command */
    uint8_t choices[PILOT_WAITING_CHOICES];
    int32_t choice_count;

    double mouse_turn; /* in Angle units, still to be sent */
    double key_turn;   /* the keys' or stick's part of the last command's turn */
    int32_t ticks_turning;
} Pilot;

void pilot_event(Pilot *pilot, const App *app, const InputEvent *event);

/* Drops what is waiting, as after a pause. */
void pilot_forget(Pilot *pilot);

Command pilot_command(Pilot *pilot, const App *app);

/* The way to look in a frame that is `blend` of the way to the last tick, in degrees. */
double pilot_angle(const Pilot *pilot, const App *app, double blend);

#endif
