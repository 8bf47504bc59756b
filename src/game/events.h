/* What happened in a tick. The rules emit these and never read them; sound, particles and the HUD
 * react. */
#ifndef GAME_EVENTS_H
#define GAME_EVENTS_H

#include "game/state.h"

/* Each comment names the fields that are set beside `at`. */
typedef enum {
    /* The player; `at` is where they stand. */
    EVENT_SHOT,     /* weapon; toward. Once for all of a shotgun's pellets; a wrench's swing too */
    EVENT_DRY_FIRE, /* weapon */
    EVENT_RELOAD,   /* weapon: it begins */
    EVENT_RELOADED, /* weapon */
    EVENT_SWITCH,   /* weapon: the new one comes up */
    EVENT_FOOTSTEP, /* amount: 0 left, 1 right */
    EVENT_PLAYER_HURT, /* amount: health lost, 0 under a shield; toward: what did it */
    EVENT_PLAYER_DIED,
    EVENT_PICKUP,     /* thing; amount: of health, armour, ammunition or score */
    EVENT_POWER_OVER, /* thing: the overdrive or shield has run out */
    EVENT_HINT,       /* amount: an index into the map's hints */
    EVENT_EXIT,
    EVENT_EXIT_SEALED, /* the player stepped on the exit while a dynamo lives */

    /* Doors and pushwalls; `at` is the cell's centre. */
    EVENT_DOOR_OPENING,
    EVENT_DOOR_CLOSING,
    EVENT_DOOR_SHUT,
    EVENT_DOOR_LOCKED,   /* key: the one that is needed */
    EVENT_DOOR_UNLOCKED, /* key */
    EVENT_PUSHWALL,      /* it starts to move, and a secret is found */
    EVENT_PUSHWALL_STOPPED,

    /* Arenas and bosses. */
    EVENT_WAVE,         /* amount: its number */
    EVENT_WAVE_CLEARED, /* amount: its number */
    EVENT_BOSS_PHASE,   /* thing; amount: the new phase, 1 or 2 */

    /* From here on, events are left out if they are far from the player, or in a flood. */
    EVENT_WALL_IMPACT, /* weapon, or thing for an enemy's shot; toward: back along the shot; height.
                          Also on props. `at` is just clear of the surface */
    EVENT_BODY_IMPACT, /* the same on an enemy or barrel, with thing: what was hit; amount: damage
                        */
    EVENT_EXPLOSION,   /* thing: the rocket, barrel or dynamo; height */
    EVENT_SPAWN,       /* thing: an enemy or pickup has appeared from nowhere */
    EVENT_ALERT,       /* thing: an enemy has noticed the player */
    EVENT_WINDUP,      /* thing; amount: ticks until the attack */
    EVENT_ATTACK,      /* thing; toward; height; end: where a lancer's beam stops */
    EVENT_PAIN,        /* thing */
    EVENT_DEATH,       /* thing; amount: score; height */
    EVENT_COUNT
} EventType;

typedef struct {
    EventType type;
    Point at, end;
    Fixed height; /* above the floor */
    Angle toward;
    ThingKind thing; /* THING_EXIT (0) where it is not set */
    Weapon weapon;
    KeyColour key;
    int32_t amount;
} Event;

enum { EVENTS_PER_TICK = 256 };

typedef struct {
    int32_t count;
    Event list[EVENTS_PER_TICK];
} Events;

/* For the rules. `listener` is where the player is. */
void events_add(Events *events, Point listener, Event event);

#endif
