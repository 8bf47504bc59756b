#include "game/pickups.h"

#include "game/enemies.h"
#include "game/things.h"
#include "game/weapons.h"

enum {
    DROPPED_SHARE = 50, /* percent of a pickup's ammunition */
    LOW_HEALTH = 35,
    MERCY_CHANCE = 40,      /* percent: that an enemy with nothing to drop helps a dying player */
    ARENA_POWER_CHANCE = 4, /* percent */
    ARENA_HEALTH_CHANCE = 8,
};

const PickupInfo pickup_info[THING_COUNT] = {
    [THING_RED_KEY] = {.gift = GIFT_KEY},
    [THING_BLUE_KEY] = {.gift = GIFT_KEY},
    [THING_YELLOW_KEY] = {.gift = GIFT_KEY},
    [THING_BANDAGE] = {GIFT_HEALTH, .amount = 10},
    [THING_MEDKIT] = {GIFT_HEALTH, .amount = 35},
    [THING_ARMOUR] = {GIFT_ARMOUR, .amount = 50},
    [THING_BULLETS] = {GIFT_AMMO, .amount = 20, .weapon = WEAPON_PISTOL},
    [THING_SHELLS] = {GIFT_AMMO, .amount = 6, .weapon = WEAPON_SHOTGUN},
    [THING_SLUGS] = {GIFT_AMMO, .amount = 5, .weapon = WEAPON_RIFLE},
    [THING_ROCKETS] = {GIFT_AMMO, .amount = 3, .weapon = WEAPON_LAUNCHER},
    [THING_SMG] = {GIFT_WEAPON, .amount = 48, .weapon = WEAPON_SMG},
    [THING_SHOTGUN] = {GIFT_WEAPON, .amount = 8, .weapon = WEAPON_SHOTGUN},
    [THING_RIFLE] = {GIFT_WEAPON, .amount = 8, .weapon = WEAPON_RIFLE},
    [THING_LAUNCHER] = {GIFT_WEAPON, .amount = 4, .weapon = WEAPON_LAUNCHER},
    [THING_POWER_CELL] = {GIFT_SCORE, .amount = 100},
    [THING_OVERDRIVE] = {GIFT_POWER, .power = POWER_OVERDRIVE},
    [THING_SHIELD] = {GIFT_POWER, .power = POWER_SHIELD},
};

bool pickups_is_wanted(const Player *player, ThingKind kind) {
    const Inventory *inventory = &player->inventory;
    const PickupInfo *info = &pickup_info[kind];
    const Ammo ammo = weapon_info[info->weapon].ammo;
    const bool has_room = inventory->ammo[ammo] < ammo_info[ammo].most;
    switch (info->gift) {
    case GIFT_HEALTH:
        return inventory->health < FULL_HEALTH;
    case GIFT_ARMOUR:
        return inventory->armour < FULL_ARMOUR;
    case GIFT_AMMO:
        return has_room;
    case GIFT_WEAPON:
        return has_room || !inventory_has(inventory, info->weapon);
    default:
        return true;
    }
}

/* Returns how much fitted. */
static int32_t top_up(int16_t *store, int32_t amount, int32_t most) {
    const int32_t added = MIN(amount, most - *store);
    *store = (int16_t)(*store + added);
    return added;
}

/* A new weapon comes loaded, and straight to hand. */
static int32_t give_arms(Game *game, const Thing *pickup) {
    Player *player = &game->state.player;
    Inventory *inventory = &player->inventory;
    const PickupInfo *info = &pickup_info[pickup->kind];
    const WeaponInfo *weapon = &weapon_info[info->weapon];
    int32_t rounds = percent_of(info->amount, difficulty_info[game->state.difficulty].ammo);
    if (pickup->dropped && info->gift == GIFT_AMMO) {
        rounds = percent_of(rounds, DROPPED_SHARE);
    }
    int32_t loaded = 0;
    if (info->gift == GIFT_WEAPON && !inventory_has(inventory, info->weapon)) {
        inventory->weapons |= (uint8_t)(1 << info->weapon);
        player->wanted_weapon = (uint8_t)info->weapon;
        loaded = top_up(&inventory->magazine[info->weapon], rounds, weapon->magazine);
    }
    return loaded +
           top_up(&inventory->ammo[weapon->ammo], rounds - loaded, ammo_info[weapon->ammo].most);
}

/* Returns the amount for the event. */
static int32_t give(Game *game, const Thing *pickup) {
    Player *player = &game->state.player;
    const PickupInfo *info = &pickup_info[pickup->kind];
    switch (info->gift) {
    case GIFT_KEY:
        player->keys |= (uint8_t)(1 << thing_key(pickup->kind));
        return 0;
    case GIFT_HEALTH:
        return top_up(&player->inventory.health, info->amount, FULL_HEALTH);
    case GIFT_ARMOUR:
        return top_up(&player->inventory.armour, info->amount, FULL_ARMOUR);
    case GIFT_SCORE:
        game->state.tally.cells_found++;
        tally_add_score(&game->state.tally, info->amount);
        return info->amount;
    case GIFT_POWER:
        player->powers[info->power] = POWER_TICKS;
        return 0;
    default:
        return give_arms(game, pickup);
    }
}

void pickups_take(Game *game, Thing *pickup) {
    if (pickups_is_wanted(&game->state.player, pickup->kind)) {
        const int32_t amount = give(game, pickup);
        emit(game, (Event){.type = EVENT_PICKUP,
                           .at = game->state.player.at,
                           .thing = pickup->kind,
                           .amount = amount});
        things_remove(game, pickup);
    }
}

/* THING_COUNT for nothing. */
static ThingKind choose_drop(Game *game, const EnemyInfo *info) {
    uint64_t *random = &game->state.random;
    const Inventory *inventory = &game->state.player.inventory;
    if (game->state.mode == MODE_ARENA) {
        if (random_chance(random, ARENA_POWER_CHANCE)) {
            return random_chance(random, 50) ? THING_OVERDRIVE : THING_SHIELD;
        }
        if (random_chance(random, ARENA_HEALTH_CHANCE)) {
            return random_chance(random, 50) ? THING_MEDKIT : THING_ARMOUR;
        }
    }
    if (random_chance(random, info->drop_chance)) {
        const PickupInfo *drop = &pickup_info[info->drop];
        const bool is_useless = drop->gift == GIFT_AMMO && !inventory_has(inventory, drop->weapon);
        return is_useless ? THING_BULLETS : info->drop;
    }
    const bool is_merciful = inventory->health <= LOW_HEALTH && random_chance(random, MERCY_CHANCE);
    return is_merciful ? THING_BANDAGE : THING_COUNT;
}

void pickups_drop(Game *game, const Thing *enemy) {
    const ThingKind kind = choose_drop(game, enemy_info(enemy->kind));
    if (kind != THING_COUNT) {
        /* A little toward the player, so that the corpse does not hide it. */
        const Point toward = point_sub(game->state.player.at, enemy->at);
        const Point toss = point_with_length(toward, kind_half_width(enemy->kind) * 3 / 4);
        things_spawn(game, POOL_DROPS, kind, point_add(enemy->at, toss), 0)->dropped = true;
    }
}
