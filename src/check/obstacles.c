#include "check/obstacles.h"

#include "game/movers.h"
#include "game/things.h"

#include <stdlib.h>

Cell pushwall_get_track_cell(const Pushwall *pushwall, Face direction, int32_t distance) {
    const Cell step = face_get_step(direction);
    return (Cell){pushwall->cell.x + step.x * distance, pushwall->cell.y + step.y * distance};
}

Box pushwall_get_swept_box(const Pushwall *pushwall, Face direction, int32_t distance) {
    constexpr Fixed first_shift = PUSHWALL_SPEED * (FIXED_ONE / SLIDE_FULL);
    const Cell step = face_get_step(direction);
    const Box first = box_around(
        point_add(cell_centre(pushwall->cell), (Point){step.x * first_shift, step.y * first_shift}),
        FIXED_HALF);
    const Box last = cell_get_box(pushwall_get_track_cell(pushwall, direction, distance));
    return step.x + step.y > 0 ? (Box){first.low, last.high} : (Box){last.low, first.high};
}

bool pushwall_can_sweep(const Pushwall *pushwall, Box box) {
    for (Face direction = 0; direction < FACE_COUNT; direction++) {
        const int32_t distance = pushwall->max_distances[direction];
        if (distance > 0 &&
            boxes_overlap(box, pushwall_get_swept_box(pushwall, direction, distance))) {
            return true;
        }
    }
    return false;
}

static int compare_pushwall_cell(const void *cell, const void *pushwall) {
    return cells_compare(*(const Cell *)cell, ((const Pushwall *)pushwall)->cell);
}

int32_t obstacles_find_pushwall(const Obstacles *obstacles, CellIterator *cells) {
    const GArray *pushwalls = obstacles->pushwalls;
    for (Cell cell; pushwalls->len > 0 && cell_iterator_next(cells, &cell);) {
        if (obstacles_get_flags(obstacles, cell) & CELL_IS_PUSHWALL) {
            const Pushwall *found = bsearch(&cell, pushwalls->data, pushwalls->len, sizeof *found,
                                            compare_pushwall_cell);
            return (int32_t)(found - obstacles_get_pushwall(obstacles, 0));
        }
    }
    return NO_PUSHWALL;
}

bool obstacles_can_sweep(const Obstacles *obstacles, Box box) {
    CellIterator cells = box_iterate_cells(box, PUSHWALL_CELLS);
    for (int32_t index; (index = obstacles_find_pushwall(obstacles, &cells)) != NO_PUSHWALL;) {
        if (pushwall_can_sweep(obstacles_get_pushwall(obstacles, index), box)) {
            return true;
        }
    }
    return false;
}

static uint8_t *get_flags_pointer(const Obstacles *obstacles, Cell cell) {
    return &obstacles->cell_flags[grid_index(&obstacles->grid, cell)];
}

static bool can_be_empty(const Obstacles *obstacles, Cell cell) {
    return grid_shape(&obstacles->grid, cell) == SHAPE_EMPTY ||
           obstacles_get_flags(obstacles, cell) & CELL_IS_PUSHWALL;
}

/* A use ray reaches a face through any cell but a wall: a door's or a pane's too. */
static uint8_t measure_track(const Obstacles *obstacles, const Pushwall *pushwall, Face direction) {
    const Cell front = pushwall_get_track_cell(pushwall, direction, -1);
    const Shape front_shape = grid_shape(&obstacles->grid, front);
    if (!can_be_empty(obstacles, front) && !shape_is_door(front_shape) &&
        !shape_is_pane(front_shape)) {
        return 0;
    }
    uint8_t distance = 0;
    while (distance < PUSHWALL_CELLS &&
           can_be_empty(obstacles, pushwall_get_track_cell(pushwall, direction, distance + 1))) {
        distance++;
    }
    return distance;
}

static void add_pushwall(Obstacles *obstacles, Pushwall pushwall) {
    bool can_move = false;
    for (Face direction = 0; direction < FACE_COUNT; direction++) {
        const uint8_t distance = measure_track(obstacles, &pushwall, direction);
        pushwall.max_distances[direction] = distance;
        can_move |= distance > 0;
        for (int32_t i = 0; distance > 0 && i <= distance; i++) {
            *get_flags_pointer(obstacles, pushwall_get_track_cell(&pushwall, direction, i)) |=
                CELL_IS_DYNAMIC;
        }
    }
    if (can_move) {
        g_array_append_val(obstacles->pushwalls, pushwall);
    } else {
        *get_flags_pointer(obstacles, pushwall.cell) &= (uint8_t)~CELL_IS_PUSHWALL;
    }
}

static void add_movers(Obstacles *obstacles) {
    const GArray *movers = obstacles->map->movers;
    for (guint i = 0; i < movers->len; i++) {
        const MapMover *mover = &g_array_index(movers, MapMover, i);
        if (mover->kind == MOVER_PUSHWALL) {
            *get_flags_pointer(obstacles, mover->cell) = CELL_IS_PUSHWALL;
        } else if (mover->lock != KEY_NONE) {
            *get_flags_pointer(obstacles, mover->cell) = CELL_IS_DYNAMIC;
            g_array_append_val(obstacles->locked_doors[mover->lock], mover->cell);
        }
    }
    for (guint i = 0; i < movers->len; i++) {
        const MapMover *mover = &g_array_index(movers, MapMover, i);
        if (mover->kind == MOVER_PUSHWALL) {
            add_pushwall(obstacles, (Pushwall){.cell = mover->cell, .mover_index = (int32_t)i});
        }
    }
}

static void add_props(Obstacles *obstacles) {
    const GArray *things = obstacles->map->things;
    for (guint i = 0; i < things->len; i++) {
        const MapThing *thing = &g_array_index(things, MapThing, i);
        if (thing->kind != THING_BARREL && thing_is_solid(&(Thing){.kind = (uint8_t)thing->kind})) {
            SolidProp prop = {.kind = thing->kind, .position = point_of(thing->position)};
            prop.is_crushable = obstacles_can_sweep(obstacles, prop_get_box(&prop));
            g_array_append_val(obstacles->props, prop);
            *get_flags_pointer(obstacles, cell_at(thing->position)) |= CELL_HAS_PROP;
        }
    }
}

Obstacles *obstacles_new(const Map *map) {
    Obstacles *obstacles = g_new(Obstacles, 1);
    *obstacles = (Obstacles){.map = map,
                             .grid = map_grid(map),
                             .cell_flags = g_new0(uint8_t, map_cell_count(map)),
                             .pushwalls = g_array_new(FALSE, FALSE, sizeof(Pushwall)),
                             .props = g_array_new(FALSE, FALSE, sizeof(SolidProp))};
    for (KeyColour key = KEY_NONE; key < KEY_COUNT; key++) {
        obstacles->locked_doors[key] = g_array_new(FALSE, FALSE, sizeof(Cell));
    }
    add_movers(obstacles);
    add_props(obstacles);
    return obstacles;
}

void obstacles_free(Obstacles *obstacles) {
    for (KeyColour key = KEY_NONE; key < KEY_COUNT; key++) {
        g_array_unref(obstacles->locked_doors[key]);
    }
    g_array_unref(obstacles->pushwalls);
    g_array_unref(obstacles->props);
    g_free(obstacles->cell_flags);
    g_free(obstacles);
}
