/* The parts of a map that can stop the player, as the reachability search needs them.
 *
 * Barrels and enemies are not among them: a player who touches one can also destroy it. */
#ifndef CHECK_OBSTACLES_H
#define CHECK_OBSTACLES_H

#include "check/boxes.h"
#include "world/map.h"

/* Bits of Obstacles.cell_flags. */
enum : uint8_t {
    CELL_IS_PUSHWALL = 1 << 0, /* the initial cell of one of `pushwalls` */
    CELL_IS_DYNAMIC = 1 << 1,  /* solid in some states only: a track or a locked door */
    CELL_HAS_PROP = 1 << 2,    /* holds the centre of one of `props` */
};

typedef struct {
    Cell cell;
    int32_t mover_index;
    uint8_t
        max_distances[FACE_COUNT]; /* in cells, by direction, if no other pushwall is in the way */
} Pushwall;

typedef struct {
    ThingKind kind;
    Point position;
    bool is_crushable; /* some push may remove it */
} SolidProp;

typedef struct {
    const Map *map;
    Grid grid;
    uint8_t *cell_flags;
    GArray *pushwalls; /* of Pushwall, in reading order: those that have room to move */
    GArray *props;     /* of SolidProp */
    GArray *locked_doors[KEY_COUNT]; /* of Cell */
} Obstacles;

/* Borrows `map`. */
[[nodiscard]] Obstacles *obstacles_new(const Map *map);
void obstacles_free(Obstacles *obstacles);

static inline const Pushwall *obstacles_get_pushwall(const Obstacles *obstacles, int32_t index) {
    return &g_array_index(obstacles->pushwalls, Pushwall, index);
}

static inline const SolidProp *obstacles_get_prop(const Obstacles *obstacles, int32_t index) {
    return &g_array_index(obstacles->props, SolidProp, index);
}

/* Returns 0 for a cell outside the grid. */
static inline uint8_t obstacles_get_flags(const Obstacles *obstacles, Cell cell) {
    const Grid *grid = &obstacles->grid;
    return grid_contains(grid, cell) ? obstacles->cell_flags[grid_index(grid, cell)] : 0;
}

/* Whether `cell` is solid to the player in every state. */
static inline bool obstacles_is_always_solid(const Obstacles *obstacles, Cell cell) {
    const Shape shape = grid_shape(&obstacles->grid, cell);
    return shape != SHAPE_EMPTY && !shape_is_door(shape) &&
           !(obstacles_get_flags(obstacles, cell) & CELL_IS_PUSHWALL);
}

static inline Box prop_get_box(const SolidProp *prop) {
    return box_around(prop->position, kind_half_width(prop->kind));
}

/* ---- Pushwalls ---- */

enum { NO_PUSHWALL = -1 };

/* The index of the next pushwall whose initial cell is one of `cells`, or NO_PUSHWALL. */
int32_t obstacles_find_pushwall(const Obstacles *obstacles, CellIterator *cells);

/* The cell `distance` cells from the pushwall's initial one. */
Cell pushwall_get_track_cell(const Pushwall *pushwall, Face direction, int32_t distance);

/* The area in which a push of `distance` cells, at least 1, crushes or displaces things. */
Box pushwall_get_swept_box(const Pushwall *pushwall, Face direction, int32_t distance);

/* Whether any push of `pushwall` may sweep over part of `box`. */
bool pushwall_can_sweep(const Pushwall *pushwall, Box box);

/* Whether any push of any pushwall may. */
bool obstacles_can_sweep(const Obstacles *obstacles, Box box);

#endif
