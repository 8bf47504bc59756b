/* A pool of sparks, debris and smoke. They are only for the eye, and have their own random stream,
 * so the game never knows of them. When the pool is full, new ones replace the oldest. */
#ifndef APP_PARTICLES_H
#define APP_PARTICLES_H

#include "render/scene.h"

enum { PARTICLES_MAX = 2048 };

typedef enum {
    BURST_SPARKS,
    BURST_DUST,
    BURST_CHIPS,
    BURST_OIL,
    BURST_DEBRIS,
    BURST_EMBERS,
    BURST_SMOKE,
    BURST_FIREBALL,
    BURST_EXHAUST,
    BURST_MUZZLE,
    BURST_GLITTER,
    BURST_ARRIVAL,
    BURST_BEAM,
    BURST_COUNT
} Burst;

typedef struct {
    float x, y, z;
} Vec3;

typedef struct {
    Vec3 at, velocity; /* z is the height above the floor; velocity is a tick's move */
    Burst burst;
    int16_t age, life; /* in ticks; a free slot is as old as its life */
} Particle;

/* Start it as {0}. */
typedef struct {
    Particle pool[PARTICLES_MAX];
    int32_t next;
    uint32_t random;
} Particles;

/* `toward` is a unit vector along which the burst leans, or zero. */
void particles_burst(Particles *particles, Burst burst, Vec2 at, double height, Vec2 toward);

void particles_tick(Particles *particles, const Grid *grid);

/* Writes a sprite for each live particle, at most PARTICLES_MAX, and returns how many. */
size_t particles_sprites(const Particles *particles, double blend, Sprite *sprites);

/* A soft disc, centred at a height. */
Sprite disc_sprite(SpriteStyle style, Vec2 at, float height, float radius, Rgb colour,
                   int32_t strength);

#endif
