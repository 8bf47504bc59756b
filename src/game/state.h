/* The true state of a game: with the Map, all that a save must hold.
 *
 * Every field is a plain number of fixed width; a comment names the enum that it holds. A "tick"
 * field is a value of GameState.tick, so a thing that does nothing need not be touched. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "game/command.h"
#include "world/catalog.h"

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;
typedef enum { MODE_CAMPAIGN, MODE_ARENA, MODE_COUNT } GameMode;
typedef enum { OUTCOME_PLAYING, OUTCOME_EXIT, OUTCOME_DEAD, OUTCOME_COUNT } Outcome;
typedef enum { AMMO_NONE, AMMO_BULLETS, AMMO_SHELLS, AMMO_SLUGS, AMMO_ROCKETS, AMMO_COUNT } Ammo;
typedef enum { POWER_OVERDRIVE, POWER_SHIELD, POWER_COUNT } Power;

enum { FULL_HEALTH = 100, FULL_ARMOUR = 100, POWER_TICKS = 15 * TICKS_PER_SECOND };

/* What the player takes from one level to the next. */
typedef struct {
    int16_t health, armour;
    int16_t ammo[AMMO_COUNT];       /* in reserve, not counting magazines */
    int16_t magazine[WEAPON_COUNT]; /* 0 for weapons that have none */
    uint8_t weapons;                /* bit 1 << Weapon for each one owned */
    uint8_t weapon;                 /* Weapon: the one in hand */
} Inventory;

/* What the player's hands are doing. A switch is LOWERING the old weapon, then RAISING the new. */
typedef enum {
    HANDS_READY,
    HANDS_FIRING, /* from the shot until the next may follow */
    HANDS_RELOADING,
    HANDS_LOWERING,
    HANDS_RAISING,
    HANDS_COUNT
} Hands;

typedef struct {
    Point at;
    Point velocity; /* a tick */
    Angle facing;
    Inventory inventory;
    uint8_t keys;                 /* bit 1 << KeyColour for each one held */
    uint8_t buttons;              /* those of the last command */
    uint8_t hands;                /* Hands */
    uint8_t wanted_weapon;        /* Weapon: differs from the one in hand while a switch is due */
    uint16_t hands_ticks;         /* spent so far on what the hands are doing */
    uint16_t hands_length;        /* ticks that it takes; 0 when ready */
    uint16_t bloom;               /* Angle of spread that recent shots have added */
    Fixed zoom;                   /* 0 to FIXED_ONE */
    Fixed stride;                 /* 0 up to FIXED_ONE, once round for every two footsteps */
    uint16_t powers[POWER_COUNT]; /* ticks left */
    uint32_t hurt_tick;           /* of the last damage; 0 if there was none */
    Angle hurt_from;              /* the direction, on the map, of what did it */
} Player;

/* What an enemy has in mind. All other things are MIND_ASLEEP. */
typedef enum {
    MIND_ASLEEP,
    MIND_RESTING, /* a patroller too far from the player to be worth moving */
    MIND_PATROLLING,
    MIND_HUNTING,
    MIND_COUNT
} Mind;

/* How a hunting enemy walks until it next thinks. */
typedef enum { GAIT_STAND, GAIT_HEADING, GAIT_PATH, GAIT_COUNT } Gait;

/* An enemy, pickup, prop or shot. A free slot is all zeros. */
typedef struct {
    uint32_t id;  /* never 0, never used twice */
    uint8_t kind; /* ThingKind */
    uint8_t pose; /* Pose */
    Point at;
    Angle facing;
    Point push;           /* a shot's velocity; an enemy's knock-back */
    Point aim;            /* the point that an enemy is attacking */
    uint32_t pose_tick;   /* when the pose began */
    uint16_t pose_length; /* ticks; 0 for a pose that loops, and for a corpse */
    uint32_t hurt_tick;   /* of the last hit; 0 if there was none */
    int16_t health;       /* of an enemy or barrel; the damage of a shot */
    uint8_t mind;         /* Mind */
    uint8_t phase;        /* of a boss, from 0 */
    uint8_t attack;       /* AttackKind: the one under way, or the last */
    uint8_t attacks_left; /* in this burst */
    uint8_t cooldown;     /* ticks until it may attack again */
    uint8_t gait;         /* Gait */
    uint8_t detour;       /* ticks left of getting round something that stopped it */
    Angle heading;        /* the way an enemy walks, whichever way it looks */
    bool sees_player;
    bool keeps_left; /* the side on which it goes round things */
    bool dropped;    /* a pickup that an enemy left, which holds less */
} Thing;

/* The slots of GameState.things come in these runs, so that no kind of thing can crowd out another.
 */
typedef enum { POOL_MAP, POOL_ROCKETS, POOL_DROPS, POOL_ENEMIES, POOL_SHOTS, POOL_COUNT } Pool;

/* Names a thing in a way that shows when it has gone and its slot is another's. */
typedef struct {
    int32_t slot;
    uint32_t id;
} ThingRef;

/* A pushwall goes from SHUT through OPENING to OPEN, and stays there. */
typedef enum { MOTION_SHUT, MOTION_OPENING, MOTION_OPEN, MOTION_CLOSING, MOTION_COUNT } Motion;

/* A door or pushwall. */
typedef struct {
    uint8_t motion; /* Motion */
    uint8_t toward; /* Face: the way a pushwall goes */
    uint16_t slide; /* SLIDE_FULL to a cell */
    uint16_t wait;  /* ticks until an open door tries to close */
    bool unlocked;  /* the player has used the key on it, so enemies can open it too */
} Mover;

typedef struct {
    int32_t kills, enemies; /* in an arena, `enemies` are those that have entered so far */
    int32_t secrets_found, secrets;
    int32_t cells_found, cells; /* power cells */
    int32_t score;
    uint32_t ticks; /* played; it stops with the outcome */
} Tally;

typedef struct {
    int32_t wave;        /* from 1; 0 before the first */
    int32_t to_enter;    /* enemies of this wave that are still to come */
    int32_t wait;        /* ticks until the next of them; between waves, until the next wave */
    int32_t chain;       /* kills in quick succession, which multiply the score */
    int32_t chain_ticks; /* until the chain breaks */
} Arena;

/* The pools are sized by game_new, from the map and the mode alone, and never grow. */
typedef struct {
    uint32_t tick; /* ticks run so far */
    uint64_t random;
    uint32_t last_id;
    uint8_t difficulty; /* Difficulty */
    uint8_t mode;       /* GameMode */
    uint8_t outcome;    /* Outcome */
    Player player;
    Tally tally;
    Arena arena;

    int32_t thing_slots;
    Thing *things; /* the map's things in their order, then slots for whatever appears in play */
    Mover *movers; /* one for each of the map's */
    bool *hints_shown; /* one for each of the map's */
    uint8_t *explored; /* a bit for each cell: bit (index % 8) of byte (index / 8) */
} GameState;

#endif
