#include "game/movers.h"

#include "game/damage.h"
#include "game/things.h"
#include "game/ways.h"

#include <stdlib.h>
#include <string.h>

enum {
    DOOR_SPEED = SLIDE_FULL / 20,
    DOOR_OPEN_TICKS = 5 * TICKS_PER_SECOND,
    CRUSH_DAMAGE = 4, /* a tick */
    SECRET_SCORE = 500,
};

static const MapMover *placed(const Game *game, int32_t index) {
    return &g_array_index(game->map->movers, MapMover, index);
}

static int compare_cells(const void *wanted, const void *mover) {
    return cells_compare(*(const Cell *)wanted, ((const MapMover *)mover)->cell);
}

int32_t game_mover_at(const Game *game, Cell cell) {
    const GArray *movers = game->map->movers;
    const MapMover *found =
        movers->len ? bsearch(&cell, movers->data, movers->len, sizeof *found, compare_cells)
                    : NULL;
    return found ? (int32_t)(found - placed(game, 0)) : -1;
}

bool movers_is_locked(const Game *game, int32_t index) {
    return placed(game, index)->lock != KEY_NONE && !game->state.movers[index].unlocked;
}

static void announce(Game *game, int32_t index, EventType type) {
    const MapMover *mover = placed(game, index);
    emit(game, (Event){.type = type, .at = cell_centre(mover->cell), .key = mover->lock});
}

static void set_motion(Game *game, int32_t index, Motion motion) {
    game->state.movers[index].motion = (uint8_t)motion;
    bits_add(&game->derived->busy_movers, index);
    ways_refresh(game, placed(game, index)->cell);
}

/* ---- The live grid ---- */

static void set_cell(Game *game, Cell cell, Shape shape, Surface wall) {
    Derived *derived = game->derived;
    derived->shapes[grid_index(&derived->grid, cell)] = (uint8_t)shape;
    derived->walls[grid_index(&derived->grid, cell)] = wall;
}

static void empty_cell(Game *game, Cell cell) {
    set_cell(game, cell, SHAPE_EMPTY, game->map->walls[grid_index(&game->derived->grid, cell)]);
}

static Cell pushwall_way(const Mover *mover) {
    return face_get_step(mover->toward);
}

/* The cell that holds a mover, or the rear part of a pushwall. */
static Cell rear_cell(const Game *game, int32_t index) {
    const Mover *mover = &game->state.movers[index];
    const Cell home = placed(game, index)->cell;
    const Cell way = pushwall_way(mover);
    const int32_t cells = placed(game, index)->kind == MOVER_DOOR ? 0 : mover->slide / SLIDE_FULL;
    return (Cell){home.x + way.x * cells, home.y + way.y * cells};
}

/* Writes a mover's slide, less `behind`, into a plane. */
static void write_slides(const Game *game, int32_t index, int32_t behind, int16_t *slides) {
    const Grid *grid = &game->derived->grid;
    const Mover *mover = &game->state.movers[index];
    const Cell rear = rear_cell(game, index);
    if (placed(game, index)->kind == MOVER_DOOR) {
        slides[grid_index(grid, rear)] = (int16_t)(mover->slide - behind);
    } else if (mover->slide % SLIDE_FULL != 0) {
        const int32_t sign = pushwall_way(mover).x + pushwall_way(mover).y;
        const int32_t part = MAX(mover->slide % SLIDE_FULL - behind, 1);
        slides[grid_index(grid, rear)] = (int16_t)(sign * part);
        slides[grid_index(grid, cell_beside(rear, mover->toward))] =
            (int16_t)(sign * (part - SLIDE_FULL));
    }
}

static void paint(Game *game, int32_t index) {
    const Mover *mover = &game->state.movers[index];
    if (placed(game, index)->kind == MOVER_PUSHWALL) {
        const Cell rear = rear_cell(game, index);
        const Surface wall =
            game->map->walls[grid_index(&game->derived->grid, placed(game, index)->cell)];
        const Shape block = pushwall_way(mover).x != 0 ? SHAPE_BLOCK_X : SHAPE_BLOCK_Y;
        const bool is_between_cells = mover->slide % SLIDE_FULL != 0;
        set_cell(game, rear, is_between_cells ? block : SHAPE_WALL, wall);
        if (is_between_cells) {
            set_cell(game, cell_beside(rear, mover->toward), block, wall);
        }
    }
    write_slides(game, index, 0, game->derived->slides);
    write_slides(game, index, 0, game->derived->drawn_slides);
}

void movers_rebuild(Game *game) {
    Derived *derived = game->derived;
    const Map *map = game->map;
    const size_t cells = map_cell_count(map);
    memcpy(derived->shapes, map->shapes, cells * sizeof *map->shapes);
    memcpy(derived->walls, map->walls, cells * sizeof *map->walls);
    /* One pushwall may stand where another began, so all are lifted before any is put down. */
    for (int32_t index = 0; index < (int32_t)map->movers->len; index++) {
        if (placed(game, index)->kind == MOVER_PUSHWALL) {
            empty_cell(game, placed(game, index)->cell);
        }
    }
    for (int32_t index = 0; index < (int32_t)map->movers->len; index++) {
        paint(game, index);
        derived->mover_steps[index] = 0;
        bits_add(&derived->busy_movers, index);
    }
}

void movers_blend(const Game *game, double blend) {
    const Derived *derived = game->derived;
    for (int32_t index = -1; (index = bits_next(&derived->busy_movers, index)) >= 0;) {
        const int32_t behind = (int32_t)(derived->mover_steps[index] * (1.0 - blend));
        write_slides(game, index, behind, derived->drawn_slides);
    }
}

/* ---- Doors ---- */

void movers_open_door(Game *game, int32_t index) {
    Mover *door = &game->state.movers[index];
    door->wait = DOOR_OPEN_TICKS;
    if (door->motion == MOTION_SHUT || door->motion == MOTION_CLOSING) {
        set_motion(game, index, MOTION_OPENING);
        announce(game, index, EVENT_DOOR_OPENING);
    }
}

/* Corpses hold a door too: it would look wrong closing through one. */
static bool doorway_is_occupied(const Game *game, int32_t index) {
    const Box doorway = cell_get_box(placed(game, index)->cell);
    Nearby nearby = things_near(game, doorway);
    for (const Thing *thing; (thing = nearby_next(&nearby));) {
        if (thing_class(thing) == CLASS_ENEMY && boxes_overlap(doorway, thing_box(thing))) {
            return true;
        }
    }
    return boxes_overlap(doorway, player_box(game));
}

static void tick_door(Game *game, int32_t index) {
    Mover *door = &game->state.movers[index];
    if (door->motion == MOTION_OPENING) {
        door->slide = (uint16_t)MIN(door->slide + DOOR_SPEED, SLIDE_FULL);
        if (door->slide == SLIDE_FULL) {
            set_motion(game, index, MOTION_OPEN);
        }
    } else if (door->motion == MOTION_OPEN && door->wait > 0) {
        door->wait--;
    } else if (doorway_is_occupied(game, index)) {
        movers_open_door(game, index);
    } else if (door->motion == MOTION_OPEN) {
        set_motion(game, index, MOTION_CLOSING);
        announce(game, index, EVENT_DOOR_CLOSING);
    } else {
        door->slide = (uint16_t)MAX(door->slide - DOOR_SPEED, 0);
        if (door->slide == 0) {
            set_motion(game, index, MOTION_SHUT);
            announce(game, index, EVENT_DOOR_SHUT);
        }
    }
}

/* ---- Pushwalls ---- */

/* Nothing can stop a pushwall for good, or be buried by it: it crushes what is solid, and leaves
 * the rest behind in the cell where it began. Returns whether the way is clear now. */
static bool clear_the_way(Game *game, Box wall, Cell home) {
    bool is_clear = !boxes_overlap(wall, player_box(game));
    Nearby nearby = things_near(game, wall);
    for (Thing *thing; (thing = nearby_next(&nearby));) {
        if (!boxes_overlap(wall, movers_get_crush_box(thing->kind, thing->at))) {
            continue;
        }
        if (thing_can_be_hurt(thing)) {
            damage_thing(game, thing, (Blow){.damage = CRUSH_DAMAGE});
            is_clear = false;
        } else if (thing->kind == THING_BARREL) {
            is_clear = false; /* it is about to go off */
        } else if (thing_is_solid(thing)) {
            const Cell cell = point_cell(thing->at);
            things_remove(game, thing);
            ways_refresh(game, cell);
        } else if (thing_class(thing) != CLASS_PROP && thing_class(thing) != CLASS_SHOT) {
            things_put(game, thing, cell_centre(home));
        }
    }
    return is_clear;
}

static void tick_pushwall(Game *game, int32_t index) {
    Mover *wall = &game->state.movers[index];
    const Cell rear = rear_cell(game, index);
    const Cell front = cell_beside(rear, wall->toward);
    if (wall->slide % SLIDE_FULL == 0 && (wall->slide >= PUSHWALL_CELLS * SLIDE_FULL ||
                                          grid_shape(&game->derived->grid, front) != SHAPE_EMPTY)) {
        set_motion(game, index, MOTION_OPEN);
        emit(game, (Event){.type = EVENT_PUSHWALL_STOPPED, .at = cell_centre(rear)});
        return;
    }
    const int32_t part = MIN(wall->slide % SLIDE_FULL + PUSHWALL_SPEED, SLIDE_FULL);
    const Fixed shift = part * (FIXED_ONE / SLIDE_FULL);
    const Cell way = pushwall_way(wall);
    const Point centre = point_add(cell_centre(rear), (Point){way.x * shift, way.y * shift});
    if (clear_the_way(game, box_around(centre, FIXED_HALF), placed(game, index)->cell)) {
        wall->slide = (uint16_t)(wall->slide - wall->slide % SLIDE_FULL + part);
        empty_cell(game, rear);
        paint(game, index);
        ways_refresh(game, rear);
        ways_refresh(game, front);
    }
}

void movers_tick(Game *game) {
    Derived *derived = game->derived;
    for (int32_t index = -1; (index = bits_next(&derived->busy_movers, index)) >= 0;) {
        const Mover *mover = &game->state.movers[index];
        const int32_t before = mover->slide;
        const bool is_door = placed(game, index)->kind == MOVER_DOOR;
        if (is_door && mover->motion != MOTION_SHUT) {
            tick_door(game, index);
        } else if (mover->motion == MOTION_OPENING) {
            tick_pushwall(game, index);
        } else {
            bits_remove(&derived->busy_movers, index);
        }
        derived->mover_steps[index] = (int16_t)(mover->slide - before);
        paint(game, index);
    }
}

/* ---- Using ---- */

static bool can_be_opened(const Game *game, int32_t index) {
    if (index < 0) {
        return false;
    }
    const Motion motion = game->state.movers[index].motion;
    return motion == MOTION_SHUT || motion == MOTION_CLOSING;
}

bool movers_cast_use_ray(const Grid *grid, Point position, Angle angle, RayHit *hit) {
    Ray ray = ray_begin(point_vec(position), point_vec(point_along(angle, FIXED_ONE)));
    return ray_cast(&ray, grid, USE_DISTANCE, hit);
}

/* The mover that the player looks at, or else a door right beside them. */
static int32_t find_in_reach(const Game *game, Face *face) {
    const Player *player = &game->state.player;
    const Grid *grid = &game->derived->grid;
    RayHit hit;
    if (movers_cast_use_ray(grid, player->at, player->facing, &hit) &&
        can_be_opened(game, game_mover_at(game, hit.cell))) {
        *face = hit.face;
        return game_mover_at(game, hit.cell);
    }
    for (Face side = 0; side < FACE_COUNT; side++) {
        const Cell cell = cell_beside(point_cell(player->at), side);
        if (shape_is_door(grid_shape(grid, cell)) &&
            can_be_opened(game, game_mover_at(game, cell))) {
            return game_mover_at(game, cell);
        }
    }
    return -1;
}

int32_t game_mover_in_reach(const Game *game) {
    Face face;
    return find_in_reach(game, &face);
}

static void push(Game *game, int32_t index, Face face) {
    const Face toward = face_get_opposite(face);
    const Cell behind = cell_beside(placed(game, index)->cell, toward);
    if (grid_shape(&game->derived->grid, behind) == SHAPE_EMPTY) {
        game->state.movers[index].toward = (uint8_t)toward;
        game->state.tally.secrets_found++;
        tally_add_score(&game->state.tally, SECRET_SCORE);
        set_motion(game, index, MOTION_OPENING);
        announce(game, index, EVENT_PUSHWALL);
    }
}

void movers_use(Game *game, bool is_fresh_press) {
    Face face = FACE_NORTH;
    const int32_t index = find_in_reach(game, &face);
    if (index < 0) {
        return;
    }
    if (movers_is_locked(game, index)) {
        if (!(game->state.player.keys >> placed(game, index)->lock & 1)) {
            if (is_fresh_press) {
                announce(game, index, EVENT_DOOR_LOCKED);
            }
            return;
        }
        game->state.movers[index].unlocked = true;
        announce(game, index, EVENT_DOOR_UNLOCKED);
    }
    if (placed(game, index)->kind == MOVER_DOOR) {
        movers_open_door(game, index);
    } else {
        push(game, index, face);
    }
}
