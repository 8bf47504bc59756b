/* What the eye gets from a game's events: particles, flashes of light, a tint and a shake. */
#ifndef APP_SPECTACLE_H
#define APP_SPECTACLE_H

#include "app/particles.h"
#include "game/view.h"

enum { FLARES_MAX = 8 };

/* A light that dies away. */
typedef struct {
    MapLamp lamp;
    int32_t ticks_left, ticks;
} Flare;

/* Start it as {0}. */
typedef struct {
    Particles particles;
    Flare flares[FLARES_MAX];
    int32_t next_flare;
    Rgb tint;    /* of the whole view */
    float shake; /* 0 to 1 */
} Spectacle;

/* Call after each tick. */
void spectacle_react(Spectacle *spectacle, const Game *game);

/* Writes the flares that still burn, at most FLARES_MAX, and returns how many. */
size_t spectacle_lamps(const Spectacle *spectacle, double blend, MapLamp *lamps);

/* The height at which a lancer aims and fires. */
#define BEAM_HEIGHT 0.42F

#endif
