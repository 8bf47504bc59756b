#include "check/check.h"

#include "check/check_ammunition.h"
#include "check/check_reach.h"
#include "world/collision.h"

#include <string.h>

typedef struct {
    const Map *map;
    Grid grid;
    const MapPlaces *places;
    Problems *problems;
} Checker;

static void check_cell_closed(const Grid *grid, Cell cell, const MapPlaces *places,
                              Problems *problems) {
    for (Face face = 0; face < FACE_COUNT; face++) {
        if (grid_shape(grid, cell_beside(cell, face)) == SHAPE_OUTSIDE) {
            problems_error(problems, "open-wall", map_places_cell(places, cell),
                           "no wall closes this cell on its %s side", face_name(face));
            return;
        }
    }
}

/* Most rows of a large map have no outside near them, and only their ends need a look. */
static bool is_near_outside(const Grid *grid, int32_t y) {
    return y == 0 || y == grid->height - 1 ||
           memchr(grid->shapes + (y - 1) * grid->width, SHAPE_OUTSIDE, 3 * (size_t)grid->width);
}

void check_closed(const Map *map, const MapPlaces *places, Problems *problems) {
    const Grid grid = map_grid(map);
    for (int32_t y = 0; y < grid.height; y++) {
        const int32_t stride = is_near_outside(&grid, y) ? 1 : MAX(grid.width - 1, 1);
        for (int32_t x = 0; x < grid.width; x += stride) {
            const Shape shape = grid_shape(&grid, (Cell){x, y});
            if (shape == SHAPE_EMPTY || shape_is_door(shape)) {
                check_cell_closed(&grid, (Cell){x, y}, places, problems);
            }
        }
    }
}

/* "inside a wall" or "outside the map", or NULL for a cell that can hold something. */
static const char *burial(const Checker *checker, Cell cell) {
    const Shape shape = grid_shape(&checker->grid, cell);
    if (shape == SHAPE_OUTSIDE) {
        return "outside the map";
    }
    return shape == SHAPE_WALL ? "inside a wall" : NULL;
}

static bool is_stuck(const Checker *checker, Vec2 position, Fixed half_width) {
    return collision_overlaps(&checker->grid,
                              (Body){.at = point_of(position), .half_width = half_width});
}

static void check_thing(const Checker *checker, const MapThing *thing, Place place) {
    const ThingInfo *info = &thing_info[thing->kind];
    const Cell cell = cell_at(thing->position);
    if (burial(checker, cell) != NULL) {
        problems_error(checker->problems, "thing-in-wall", place, "this %s is %s",
                       thing->image != NO_IMAGE ? "sprite" : info->name, burial(checker, cell));
    } else if (info->class == CLASS_ENEMY) {
        if (is_stuck(checker, thing->position, kind_half_width(thing->kind))) {
            problems_error(
                checker->problems, "thing-in-wall", place,
                "this %s overlaps a wall or a door; it needs %.2f of a cell on each side",
                info->name, fixed_cells(kind_half_width(thing->kind)));
        }
    }
}

static void check_door(const Checker *checker, const MapMover *door, Place place) {
    const Face first =
        grid_shape(&checker->grid, door->cell) == SHAPE_DOOR_NS ? FACE_NORTH : FACE_EAST;
    for (Face end = first; end < FACE_COUNT; end += 2) {
        if (grid_shape(&checker->grid, cell_beside(door->cell, end)) == SHAPE_EMPTY) {
            problems_warning(checker->problems, "door-without-frame", place,
                             "this door has no wall at its %s end", face_name(end));
            break;
        }
    }
}

static void check_movers(const Checker *checker) {
    for (guint i = 0; i < checker->map->movers->len; i++) {
        const MapMover *mover = &g_array_index(checker->map->movers, MapMover, i);
        const Place place = map_places_cell(checker->places, mover->cell);
        if (mover->kind == MOVER_DOOR) {
            check_door(checker, mover, place);
        }
    }
}

static void check_spawns(const Checker *checker) {
    for (guint i = 0; i < checker->map->spawns->len; i++) {
        const Cell cell = g_array_index(checker->map->spawns, Cell, i);
        const Place place = map_places_cell(checker->places, cell);
        if (grid_shape(&checker->grid, cell) != SHAPE_EMPTY) {
            problems_error(checker->problems, "thing-in-wall", place, "this spawn is not on floor");
        }
    }
}

static void check_lamps(const Checker *checker) {
    for (guint i = 0; i < checker->map->lamps->len; i++) {
        const Cell cell = cell_at(g_array_index(checker->map->lamps, MapLamp, i).position);
        if (burial(checker, cell) != NULL) {
            problems_warning(checker->problems, "lamp-in-wall",
                             map_places_cell(checker->places, cell), "a lamp is %s here",
                             burial(checker, cell));
        }
    }
}

void check_map(const Map *map, const MapPlaces *places, const Reach *reach, Problems *problems) {
    const Checker checker = {map, map_grid(map), places, problems};
    check_closed(map, places, problems);
    for (guint i = 0; i < map->things->len; i++) {
        check_thing(&checker, &g_array_index(map->things, MapThing, i),
                    g_array_index(places->things, Place, i));
    }
    check_movers(&checker);
    check_spawns(&checker);
    check_lamps(&checker);
    if (map->has_start) {
        if (is_stuck(&checker, map->start, PLAYER_HALF_WIDTH)) {
            problems_error(problems, "start-in-wall", places->start,
                           "the player would start overlapping a wall or a door");
        }
        check_reach(map, places, reach, problems);
        check_ammunition(map, places, reach, problems);
    }
}
