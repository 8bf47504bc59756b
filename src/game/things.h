/* The pool of things: making and removing them, finding them by place, and moving them as bodies.
 */
#ifndef GAME_THINGS_H
#define GAME_THINGS_H

#include "game/derived.h"

/* A walk over the things whose centres are in a block of cells, row by row and then by slot. The
 * thing last returned may be moved or removed; no other may, and none may be made. */
typedef struct {
    const Game *game;
    Cell low, high, cell;
    int32_t slot;
} Nearby;

static inline int32_t bucket_of(Cell cell) {
    return (int32_t)((uint32_t)cell.y % BUCKET_SIDE * BUCKET_SIDE + (uint32_t)cell.x % BUCKET_SIDE);
}

static inline Nearby things_in_cells(const Game *game, Cell low, Cell high) {
    return (Nearby){game, low, high, low, game->derived->bucket_heads[bucket_of(low)]};
}

/* All things whose bodies might overlap a box, and some more. */
static inline Nearby things_near(const Game *game, Box box) {
    const Point margin = {FIXED_HALF, FIXED_HALF}; /* no body is wider than a cell */
    return things_in_cells(game, point_cell(point_sub(box.low, margin)),
                           point_cell(point_add(box.high, margin)));
}

/* NULL after the last. */
static inline Thing *nearby_next(Nearby *nearby) {
    const Derived *derived = nearby->game->derived;
    for (;;) {
        while (nearby->slot != NO_SLOT) {
            Thing *thing = &nearby->game->state.things[nearby->slot];
            nearby->slot = derived->bucket_links[nearby->slot];
            if (cells_equal(point_cell(thing->at), nearby->cell)) {
                return thing;
            }
        }
        if (nearby->cell.x < nearby->high.x) {
            nearby->cell.x++;
        } else if (nearby->cell.y < nearby->high.y) {
            nearby->cell = (Cell){nearby->low.x, nearby->cell.y + 1};
        } else {
            return NULL;
        }
        nearby->slot = derived->bucket_heads[bucket_of(nearby->cell)];
    }
}

static inline int32_t thing_slot(const Game *game, const Thing *thing) {
    return (int32_t)(thing - game->state.things);
}

static inline ThingClass thing_class(const Thing *thing) {
    return thing_info[thing->kind].class;
}

static inline bool thing_is_live_enemy(const Thing *thing) {
    return thing_class(thing) == CLASS_ENEMY && thing->health > 0;
}

/* A live enemy, or a barrel that has not been set off. */
static inline bool thing_can_be_hurt(const Thing *thing) {
    return thing->health > 0 && thing_class(thing) != CLASS_SHOT;
}

static inline Box thing_box(const Thing *thing) {
    return box_around(thing->at, kind_half_width(thing->kind));
}

/* Whether it is in a walker's way. */
static inline bool thing_is_solid(const Thing *thing) {
    return thing_class(thing) == CLASS_PROP ? thing_info[thing->kind].half_width > 0
                                            : thing_is_live_enemy(thing);
}

static inline uint32_t thing_pose_ticks(const Game *game, const Thing *thing) {
    return game->state.tick - thing->pose_tick;
}

static inline bool thing_pose_is_over(const Game *game, const Thing *thing) {
    return thing->pose_length > 0 && thing_pose_ticks(game, thing) >= thing->pose_length;
}

static inline Box player_box(const Game *game) {
    return box_around(game->state.player.at, PLAYER_HALF_WIDTH);
}

/* A prop that stands high enough to stop shots and flyers. */
bool thing_is_cover(const Thing *thing);

/* Whether it has anything to do in a tick. */
bool thing_is_busy(const Thing *thing);

/* Where a body that the map places really starts: clear of the walls beside its cell. */
Point things_settle(const Map *map, Vec2 position, Fixed half_width);

/* Fills `pool_starts`, and returns the number of slots. */
int32_t things_lay_out(const Map *map, int32_t pool_starts[POOL_COUNT + 1]);
void things_rebuild(Game *game);

/* Makes one of the map's things in its own slot, which is free. */
Thing *things_place(Game *game, int32_t slot);

/* In a full pool the oldest thing makes room, but never a live enemy: so this gives NULL only for
 * POOL_ENEMIES. */
Thing *things_spawn(Game *game, Pool pool, ThingKind kind, Point at, Angle facing);
void things_remove(Game *game, Thing *thing);

/* Every change of pose or place goes through these. A `length` of 0 loops. */
void things_set_pose(Game *game, Thing *thing, Pose pose, int32_t length);
void things_put(Game *game, Thing *thing, Point at);

/* Whether a new body would overlap no wall, no solid thing and not the player. */
bool things_have_room(const Game *game, Point at, Fixed half_width);

/* Where a move among walls and other bodies ends. A NULL `thing` is the player. */
MoveResult things_try_move(const Game *game, const Thing *thing, Point move);

#endif
