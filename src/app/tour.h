/* A seeded tour of a map, for benchmarks. It plays the real game: it wanders to wherever it has
 * been least, opens doors, and shoots at what attacks it. It carries every key, and cannot die, run
 * dry or leave. */
#ifndef APP_TOUR_H
#define APP_TOUR_H

#include "game/game.h"

typedef struct Tour Tour;

Tour *tour_new(const Map *map, uint32_t seed);
void tour_free(Tour *tour);

/* Runs one tick of the game. */
void tour_tick(Tour *tour, Game *game);

#endif
