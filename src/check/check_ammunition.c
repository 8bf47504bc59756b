#include "check/check_ammunition.h"

#include "game/enemies.h"
#include "game/pickups.h"
#include "game/player.h"
#include "game/weapons.h"

static int64_t get_total_damage(const Map *map, const Reach *reach) {
    Inventory inventory = player_at_start(map, &(Inventory){0}).inventory;
    int64_t round_counts[AMMO_COUNT] = {};
    for (int32_t i = 0; i < (int32_t)map->things->len; i++) {
        const PickupInfo *pickup = &pickup_info[g_array_index(map->things, MapThing, i).kind];
        if ((pickup->gift == GIFT_AMMO || pickup->gift == GIFT_WEAPON) &&
            reach_get_thing_verdict(reach, i) != VERDICT_UNREACHABLE) {
            round_counts[weapon_info[pickup->weapon].ammo] +=
                percent_of(pickup->amount, difficulty_info[DIFFICULTY_NORMAL].ammo);
            inventory.weapons |= (uint8_t)((pickup->gift == GIFT_WEAPON) << pickup->weapon);
        }
    }
    int64_t round_damages[AMMO_COUNT] = {};
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        const WeaponInfo *info = &weapon_info[weapon];
        round_counts[info->ammo] += inventory.magazine[weapon];
        if (inventory_has(&inventory, weapon)) {
            round_damages[info->ammo] =
                MAX(round_damages[info->ammo], info->damage * info->pellets);
        }
    }
    int64_t damage = 0;
    for (Ammo ammo = 0; ammo < AMMO_COUNT; ammo++) {
        damage += (round_counts[ammo] + inventory.ammo[ammo]) * round_damages[ammo];
    }
    return damage;
}

void check_ammunition(const Map *map, const MapPlaces *places, const Reach *reach,
                      Problems *problems) {
    if (reach_get_win_verdict(reach) != VERDICT_REACHABLE) {
        return;
    }
    const int64_t damage = get_total_damage(map, reach);
    int64_t health = 0;
    for (guint i = 0; i < map->things->len && health <= damage; i++) {
        const MapThing *thing = &g_array_index(map->things, MapThing, i);
        if (thing_kind_is_boss(thing->kind) && reach_is_cut_off(reach, cell_at(thing->position)) &&
            (health += enemy_info(thing->kind)->health) > damage) {
            problems_warning(
                problems, "low-ammunition", g_array_index(places->things, Place, i),
                "this %s seals the exit and the player cannot walk to it; all ammunition in reach does %" G_GINT64_FORMAT
                " damage, and %" G_GINT64_FORMAT " is needed",
                thing_info[thing->kind].name, damage, health);
        }
    }
}
