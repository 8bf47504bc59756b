/* Hurting things and the player, and explosions. */
#ifndef GAME_DAMAGE_H
#define GAME_DAMAGE_H

#include "game/game.h"

/* Shots fly, and blasts are centred, a little below the eye. */
enum { SHOT_HEIGHT = FIXED_ONE * 2 / 5 };

typedef struct {
    int32_t damage;
    Angle toward;     /* the way it travels */
    Fixed knock_back; /* the speed that it gives the player, or an enemy of mass 100 */
    int32_t stagger;  /* percent added to an enemy's chance to flinch */
} Blow;

/* For what thing_can_be_hurt. It neither moves, makes nor removes any thing. */
void damage_thing(Game *game, Thing *thing, Blow blow);

/* Scaled by the difficulty, and softened by armour. */
void damage_player(Game *game, Blow blow);

/* Hurts everything near that no wall shelters. */
void damage_explode(Game *game, ThingKind cause, Point at);

/* Only the sight and sound of an explosion. */
void damage_show_blast(Game *game, ThingKind cause, Point at);

#endif
