#include "game/weapons.h"

const WeaponInfo weapon_info[WEAPON_COUNT] = {
    /* Free and silent, always makes its target flinch, and does triple damage to the unwary. */
    [WEAPON_WRENCH] = {"wrench", .fire_ticks = 22, .damage = 35, .pellets = 1, .reach = FIXED(1.25),
                       .knock_back = FIXED(0.11), .stagger = 100, .magnification = FIXED(1.2)},
    /* The most damage for each bullet, and true at any range. */
    [WEAPON_PISTOL] = {"pistol", .ammo = AMMO_BULLETS, .magazine = 12, .reload_ticks = 54,
                       .fire_ticks = 15, .damage = 17, .pellets = 1, .reach = FIXED(48),
                       .spread = DEGREES(0.8), .zoomed_spread = DEGREES(0.15),
                       .bloom = DEGREES(0.9), .knock_back = FIXED(0.03), .stagger = 15, .noise = 10,
                       .magnification = FIXED(1.6)},
    /* Keeps one target flinching, or mows down a swarm, and eats bullets. */
    [WEAPON_SMG] = {"smg", .ammo = AMMO_BULLETS, .magazine = 36, .reload_ticks = 78,
                    .fire_ticks = 5, .damage = 11, .pellets = 1, .reach = FIXED(48),
                    .spread = DEGREES(2), .zoomed_spread = DEGREES(0.8), .bloom = DEGREES(0.6),
                    .knock_back = FIXED(0.018), .noise = 12, .magnification = FIXED(1.5)},
    /* One shot for most things within four cells. */
    [WEAPON_SHOTGUN] = {"shotgun", .ammo = AMMO_SHELLS, .fire_ticks = 44, .damage = 12,
                        .pellets = 8, .reach = FIXED(24), .spread = DEGREES(7.5),
                        .zoomed_spread = DEGREES(5), .knock_back = FIXED(0.022), .noise = 14,
                        .magnification = FIXED(1.3)},
    /* Wild from the hip; through the scope it is exact, and goes through a line of enemies. */
    [WEAPON_RIFLE] = {"rifle", .ammo = AMMO_SLUGS, .magazine = 5, .reload_ticks = 90,
                      .fire_ticks = 50, .damage = 110, .pellets = 1, .pierces = 2,
                      .reach = FIXED(96), .spread = DEGREES(6), .knock_back = FIXED(0.12),
                      .stagger = 60, .noise = 16, .magnification = FIXED(4)},
    /* For crowds and heavies. This is the damage of a direct hit; the blast comes on top. */
    [WEAPON_LAUNCHER] = {"launcher", .ammo = AMMO_ROCKETS, .fire_ticks = 52, .damage = 70,
                         .pellets = 1, .noise = 12, .magnification = FIXED(1.5),
                         .fires_rocket = true},
};

const AmmoInfo ammo_info[AMMO_COUNT] = {
    [AMMO_NONE] = {"none", .most = 0},        [AMMO_BULLETS] = {"bullets", .most = 240},
    [AMMO_SHELLS] = {"shells", .most = 40},   [AMMO_SLUGS] = {"slugs", .most = 25},
    [AMMO_ROCKETS] = {"rockets", .most = 15},
};

int32_t inventory_rounds(const Inventory *inventory, Weapon weapon) {
    return inventory->magazine[weapon] + inventory->ammo[weapon_info[weapon].ammo];
}

bool inventory_can_fire(const Inventory *inventory, Weapon weapon) {
    return inventory_has(inventory, weapon) &&
           (weapon_info[weapon].ammo == AMMO_NONE || inventory_rounds(inventory, weapon) > 0);
}
