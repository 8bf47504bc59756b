/* A game as it is drawn. Nothing here changes the state.
 *
 * `blend` runs from 0, the tick before the last, to 1, the last. Lengths are cells, and angles are
 * degrees. */
#ifndef GAME_VIEW_H
#define GAME_VIEW_H

#include "game/game.h"
#include "world/collision.h"

typedef struct {
    Vec2 position;
    double angle;
    double zoom;          /* 0 to 1 */
    double magnification; /* 1 or more: divide the camera's plane by it */
    double speed;         /* 0 to 1, for bobbing */
    double stride;        /* 0 to 1, once round for every two footsteps */
    double spread;        /* the most that the next shot may stray to either side */
    Hands hands;
    double hands_progress; /* 0 to 1 */
    bool muzzle_flash;     /* also the striking part of a wrench's swing */
    double hurt;           /* 1 just after damage, fading to 0; see Player.hurt_from */
    double dying;          /* 0 while alive, then rising to 1 over a second */
} PlayerView;

typedef struct {
    ThingKind kind;
    int32_t image; /* the map's own picture for it, or NO_IMAGE */
    Vec2 position;
    double angle;
    double height; /* above the floor: of a flyer's underside, or a shot's centre */
    Pose pose;
    double pose_ticks;  /* spent in the pose; goes on rising for a corpse */
    double pose_length; /* ticks; 0 for a pose that loops. A corpse is POSE_DEATH past its length */
    double flash;       /* 1 when hit, fading to 0 */
    double health;      /* of an enemy, 0 to 1 */
    bool aiming;        /* a lancer is showing its line of fire */
    bool aim_locked;    /* the line has stopped following the player: the shot is coming */
    Vec2 aim;           /* where that line ends */
} ThingView;

PlayerView view_player(const Game *game, double blend);

/* For a slot below state.thing_slots. False if it is free. */
bool view_thing(const Game *game, int32_t slot, double blend, ThingView *view);

/* As game_grid, with doors and pushwalls part-way. Its slides last until the next call or tick. */
Grid view_grid(const Game *game, double blend);

/* Whether the player has seen a cell. Any cell may be asked for. */
bool view_explored(const Game *game, Cell cell);

/* Whether the player, by turning, could see some of the thing in a slot. */
bool view_in_sight(const Game *game, int32_t slot);

/* The slot of a boss that is fighting, for a health bar, or -1. */
int32_t view_boss(const Game *game);

/* The player's last move that was not zero. */
const CollisionLog *view_last_move(const Game *game);

/* Half the width of a thing's body as it blocks others now; 0 for corpses, pickups and shots. */
Fixed view_half_width(const Game *game, int32_t slot);

#endif
