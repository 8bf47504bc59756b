/* The six weapons and their ammunition, as tables. Times are ticks. */
#ifndef GAME_WEAPONS_H
#define GAME_WEAPONS_H

#include "game/state.h"

typedef struct {
    const char *name;
    Ammo ammo;
    int16_t magazine; /* 0: it feeds straight from the reserve */
    uint16_t reload_ticks;
    uint16_t fire_ticks;
    int16_t damage; /* of each pellet */
    int32_t pellets;
    int32_t pierces; /* further enemies that a zoomed shot goes through */
    Fixed reach;
    int32_t spread, zoomed_spread; /* Angle to either side */
    int32_t bloom;                 /* Angle that each shot adds to that for a while */
    Fixed knock_back;              /* of each pellet, a tick */
    int32_t stagger;               /* percent added to the target's chance to flinch */
    int32_t noise;                 /* cells of open space through which it is heard */
    Fixed magnification;           /* when zoomed */
    bool fires_rocket;
} WeaponInfo;

typedef struct {
    const char *name;
    int16_t most; /* in reserve */
} AmmoInfo;

extern const WeaponInfo weapon_info[WEAPON_COUNT];
extern const AmmoInfo ammo_info[AMMO_COUNT];

static inline bool inventory_has(const Inventory *inventory, Weapon weapon) {
    return inventory->weapons >> weapon & 1;
}

/* Shots left for a weapon, in its magazine and in reserve. */
int32_t inventory_rounds(const Inventory *inventory, Weapon weapon);

/* Whether the weapon is owned, and has ammunition or needs none. */
bool inventory_can_fire(const Inventory *inventory, Weapon weapon);

#endif
