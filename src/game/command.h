/* The game's only input: one small command a tick. It is quantised before use, so that playing and
 * playing back are the same thing. Every value of every field is valid, and all zeros does nothing.
 */
#ifndef GAME_COMMAND_H
#define GAME_COMMAND_H

#include "world/fixed.h"

enum { TICKS_PER_SECOND = 60, COMMAND_FULL_SPEED = 127 };

/* Set for as long as the control is held. */
typedef enum {
    BUTTON_FIRE = 1 << 0,
    BUTTON_ZOOM = 1 << 1,
    BUTTON_USE = 1 << 2,
    BUTTON_RELOAD = 1 << 3,
} Button;

/* Sent for one tick. CHOOSE_WEAPON + WEAPON_SHOTGUN asks for the shotgun. */
typedef enum { CHOOSE_NOTHING, CHOOSE_NEXT, CHOOSE_PREVIOUS, CHOOSE_WEAPON } WeaponChoice;

typedef struct {
    int16_t turn;   /* in Angle units, positive to the left; applied in full, before walking */
    int8_t forward; /* to COMMAND_FULL_SPEED either way; with `strafe`, no faster than that */
    int8_t strafe;  /* positive to the right */
    uint8_t buttons;
    uint8_t choice;
} Command;

/* Sets `turn` so that a player who is `facing` one way will face `wanted`. */
void command_face(Command *command, Angle facing, Angle wanted);

/* Sets `forward` and `strafe` to walk along the map's axes, as the top-down view does. A `way` of
 * length 1 or more is full speed. Set `turn` first. */
void command_walk(Command *command, Angle facing, Vec2 way);

#endif
