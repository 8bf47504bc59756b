/* Turns a game's state into what the renderer draws. A Stage holds all that is only for the eye:
 * the map's textures and light, particles, flashes and shake. It never changes the game. */
#ifndef APP_STAGE_H
#define APP_STAGE_H

#include "app/particles.h"
#include "app/view.h"
#include "game/view.h"
#include "render/scene.h"

typedef struct Stage Stage;

/* Motion that some players would rather do without. */
typedef struct {
    bool bob, shake, flashes;
} Effects;

/* Where a frame is seen from, and when. */
typedef struct {
    Vec2 position;
    double angle;
    double fov;   /* horizontal, zoom included */
    double blend; /* from 0 at the tick before to 1 at the latest tick */
    Effects effects;
} Eye;

/* An enemy, projectile or pickup: a sprite that the overlay must not hide. */
typedef struct {
    size_t sprite_index;
    Billboard bounds; /* encloses each frame of its looping animations */
    float strength;   /* 1, falling to 0 as an enemy dies */
} RevealTarget;

/* Keeps a reference to the map. Nothing below allocates. */
Stage *stage_new(Map *map);
void stage_free(Stage *stage);

/* Call after each tick: moves the particles on, and answers that tick's events. */
void stage_react(Stage *stage, const Game *game);

/* Drops particles and flashes, as after a jump in time. */
void stage_calm(Stage *stage);

/* Through the player's eyes, with every effect on. `fov` is before zoom. */
Eye stage_player_eye(const Game *game, double blend, double fov);

/* The scene lasts until the next call. */
Scene stage_scene(Stage *stage, const Game *game, const Eye *eye, ViewLayout layout);

/* The things and particles that may show in the last scene, up to a depth. They last until the
 * next call. */
const Sprite *stage_sprites(Stage *stage, const Game *game, double reach, size_t *count);

/* Returns the targets among the last result of stage_sprites. They last as long as that does. */
const RevealTarget *stage_get_reveal_targets(const Stage *stage, size_t *count);

const Particles *stage_particles(const Stage *stage);

#endif
