/* Keys, supplies, weapons and power-ups: taking them, and enemies dropping them. */
#ifndef GAME_PICKUPS_H
#define GAME_PICKUPS_H

#include "game/game.h"

typedef enum {
    GIFT_KEY,
    GIFT_HEALTH,
    GIFT_ARMOUR,
    GIFT_AMMO,
    GIFT_WEAPON,
    GIFT_SCORE,
    GIFT_POWER
} Gift;

typedef struct {
    Gift gift;
    int32_t amount; /* with a weapon, of its ammunition */
    Weapon weapon;  /* the one given, or one that fires the ammunition */
    Power power;
} PickupInfo;

/* Rows are set for CLASS_KEY and CLASS_PICKUP. */
extern const PickupInfo pickup_info[THING_COUNT];

/* Whether the player would take one. What would be wholly wasted stays on the floor. */
bool pickups_is_wanted(const Player *player, ThingKind kind);

/* Takes a key or pickup, if it is wanted. */
void pickups_take(Game *game, Thing *pickup);

/* Perhaps leaves something where an enemy has died. */
void pickups_drop(Game *game, const Thing *enemy);

#endif
