/* Doors and pushwalls, and the live grid that shows where they are. An `index` is into the map's
 * movers. */
#ifndef GAME_MOVERS_H
#define GAME_MOVERS_H

#include "game/derived.h"

/* Of a slide, each tick. It divides SLIDE_FULL, so that a pushwall halts on each cell. */
enum { PUSHWALL_SPEED = SLIDE_FULL / 64 };

/* From the player's centre to the face of a door or pushwall, in cells. */
constexpr double USE_DISTANCE = 1.6;

/* Finds what a player at `position`, facing `angle`, would use. Things do not stop the ray. */
bool movers_cast_use_ray(const Grid *grid, Point position, Angle angle, RayHit *hit);

/* A moving pushwall crushes or displaces a thing of `kind` once it overlaps this box. */
static inline Box movers_get_crush_box(ThingKind kind, Point position) {
    return box_around(position, MAX(kind_half_width(kind), 1));
}

void movers_rebuild(Game *game);
void movers_tick(Game *game);

/* Whether it has a lock on which the key has not yet been used. */
bool movers_is_locked(const Game *game, int32_t index);

/* Starts a door opening, or keeps it open, whatever its lock. */
void movers_open_door(Game *game, int32_t index);

/* The player tries what is in reach. A locked door answers only a fresh press. */
void movers_use(Game *game, bool is_fresh_press);

/* Fills `drawn_slides` for a moment in the last tick. */
void movers_blend(const Game *game, double blend);

#endif
