/* What the rules work out from the state and the map, to be fast or to be drawn. game_rebuild makes
 * all of it afresh, and no result of the rules may depend on when that was last done.
 * Only src/game includes this. */
#ifndef GAME_DERIVED_H
#define GAME_DERIVED_H

#include "game/bits.h"
#include "game/flood.h"
#include "game/game.h"
#include "game/random.h"
#include "game/router.h"
#include "world/collision.h"

/* Buckets tile the map, so there are as many on the largest as on the smallest. */
enum { BUCKET_SIDE = 128, NO_SLOT = -1 };

/* Where a thing was before the tick in which it last acted. */
typedef struct {
    Point at;
    Angle facing;
    uint32_t tick;
} ThingBefore;

struct Derived {
    /* The live map: movers.c */
    Grid grid;
    uint8_t *shapes;
    int16_t *slides, *drawn_slides;
    Surface *walls;
    Bits busy_movers;
    int16_t *mover_steps; /* how far each slid in the last tick */

    /* things.c */
    int32_t pool_starts[POOL_COUNT + 1];
    int32_t bucket_heads[BUCKET_SIDE * BUCKET_SIDE]; /* lists of slots, in rising order */
    int32_t *bucket_links;
    Bits busy_things;
    ThingBefore *things_before;
    int32_t bosses; /* alive */

    /* ways.c */
    uint8_t *ways; /* of Way, for each cell */
    Flood to_player, noise;
    Router *walk_router;  /* over WAY_WALK; nullptr if `to_player` is all that enemies need */
    Router *floor_router; /* over WAY_FLOOR; nullptr if the map has no spawns */

    /* player.c */
    Player player_before;
    CollisionLog last_move;
};

/* An endless arena must not overflow the score. */
static inline void tally_add_score(Tally *tally, int32_t points) {
    tally->score = (int32_t)MIN((int64_t)tally->score + points, INT32_MAX);
}

static inline void emit(Game *game, Event event) {
    events_add(&game->events, game->state.player.at, event);
}

#endif
