/* The weapons and hands of the first-person view, as rows of the inks in sprites.c. */
#ifndef ART_FIRST_PERSON_ART_H
#define ART_FIRST_PERSON_ART_H

#include "world/catalog.h"

/* In overlay cells. A gun's muzzle is at the centre of its top row. */
constexpr int32_t WEAPON_ART_WIDTH = 28;
constexpr int32_t WEAPON_ART_HEIGHT = 26;
constexpr int32_t FLASH_ART_WIDTH = 16;
constexpr int32_t FLASH_ART_HEIGHT = 11;

typedef char WeaponRows[WEAPON_ART_HEIGHT][WEAPON_ART_WIDTH + 1];

typedef struct {
    const WeaponRows *idle;
    const WeaponRows *strike; /* of a melee weapon, shown instead of a flash; otherwise nullptr */
    double recoil;            /* downward offset at the moment of firing, in cells */
    bool has_scope;           /* zoom hides the weapon, because the HUD draws the scope */
} WeaponArt;

extern const WeaponArt first_person_weapons[WEAPON_COUNT];
extern const char first_person_flash[FLASH_ART_HEIGHT][FLASH_ART_WIDTH + 1];

#endif
