/* A breadth-first flood over the cells of a map, from one source, that spreads only as far as it
 * is asked about. The answers do not depend on the order of the questions, and the work is bounded
 * by the flood's capacity whatever the size of the map. */
#ifndef GAME_FLOOD_H
#define GAME_FLOOD_H

#include "raycast.h"

enum { FLOOD_UNREACHED = INT32_MAX };

typedef struct {
    int32_t width, height;
    const uint8_t *ways; /* borrowed: the flood enters cells that have a bit of `mask` set here */
    uint8_t mask;
    uint16_t *marks; /* for each cell: its steps from the source plus 1, or 0 */
    Cell *cells;     /* those reached, nearest first */
    int32_t count, capacity;
    int32_t spread_from; /* how many of them have had their neighbours reached */
} Flood;

/* It reaches at most `capacity` cells, which is below 65,536. */
Flood flood_new(int32_t width, int32_t height, const uint8_t *ways, uint8_t mask, int32_t capacity);
void flood_free(Flood *flood);

/* Forgets everything. Call this, or flood_begin, when `ways` changes. */
void flood_clear(Flood *flood);

/* The source is in the map, and need not be passable. */
void flood_begin(Flood *flood, Cell source);

/* Spreads until `cells` holds all that are within so many steps. */
void flood_spread(Flood *flood, int32_t steps);

/* Steps north, south, east or west from the source to any cell, or FLOOD_UNREACHED. */
int32_t flood_steps(Flood *flood, Cell cell);

/* The neighbour that leads back to the source: a diagonal one where that cuts no corner. It also
 * leads out of an impassable cell. False at the source, and where there is no way. */
bool flood_way_back(Flood *flood, Cell from, Cell *next);

#endif
