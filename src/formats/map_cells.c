#include "formats/map_cells.h"

#include "formats/map_defaults.h"
#include "world/limits.h"

static Build build_beside(const MapBuilder *builder, Cell cell, Face face) {
    const Grid grid = map_grid(builder->map);
    const Cell beside = cell_beside(cell, face);
    return grid_contains(&grid, beside) ? builder->plans[grid_index(&grid, beside)].build
                                        : BUILD_OUTSIDE;
}

/* A panel runs between the neighbours that hold it best: walls, or else more panels. */
static bool runs_north_to_south(const MapBuilder *builder, Cell cell, PanelAxis axis) {
    static const int32_t hold[] = {[BUILD_WALL] = 3,
                                   [BUILD_PUSHWALL] = 3,
                                   [BUILD_OUTSIDE] = 1,
                                   [BUILD_DOOR] = 2,
                                   [BUILD_PANE] = 2};
    if (axis != AXIS_FROM_NEIGHBOURS) {
        return axis == AXIS_NS;
    }
    int32_t held[FACE_COUNT];
    for (Face face = 0; face < FACE_COUNT; face++) {
        held[face] = hold[build_beside(builder, cell, face)];
    }
    const int32_t north_south = held[FACE_NORTH] + held[FACE_SOUTH];
    const int32_t east_west = held[FACE_EAST] + held[FACE_WEST];
    const bool spans_north_south = held[FACE_NORTH] > 0 && held[FACE_SOUTH] > 0;
    const bool spans_east_west = held[FACE_EAST] > 0 && held[FACE_WEST] > 0;
    return spans_north_south != spans_east_west ? spans_north_south : north_south > east_west;
}

/* A secret looks like the wall that it is set in. */
static Surface disguise(const MapBuilder *builder, Cell cell) {
    const Grid grid = map_grid(builder->map);
    for (Face face = 0; face < FACE_COUNT; face++) {
        if (build_beside(builder, cell, face) == BUILD_WALL) {
            const Surface wall = builder->map->walls[grid_index(&grid, cell_beside(cell, face))];
            return surface_or(wall, builder->wall);
        }
    }
    return builder->wall;
}

static void add_mover(MapBuilder *builder, MapMover mover) {
    const Place place = map_places_cell(&builder->file->places, mover.cell);
    map_builder_append(builder, builder->map->movers, &mover, LIMIT_MOVERS, "doors and pushwalls",
                       &place);
}

static void finish_cell(MapBuilder *builder, Cell cell, int32_t index) {
    Map *map = builder->map;
    const Build build = builder->plans[index].build;
    const KeyColour lock = builder->plans[index].lock;
    const PanelAxis axis = builder->plans[index].axis;
    Shape shape = build == BUILD_FLOOR ? SHAPE_EMPTY : SHAPE_WALL;
    Surface wall = builder->wall;
    if (build == BUILD_OUTSIDE) {
        shape = SHAPE_OUTSIDE;
    } else if (build == BUILD_DOOR) {
        shape = runs_north_to_south(builder, cell, axis) ? SHAPE_DOOR_NS : SHAPE_DOOR_EW;
        wall = (Surface)door_defaults[lock];
        add_mover(builder, (MapMover){MOVER_DOOR, cell, lock});
    } else if (build == BUILD_PANE) {
        shape = runs_north_to_south(builder, cell, axis) ? SHAPE_PANE_NS : SHAPE_PANE_EW;
        wall = MATERIAL_GRATE;
    } else if (build == BUILD_PUSHWALL) {
        wall = disguise(builder, cell);
        add_mover(builder, (MapMover){MOVER_PUSHWALL, cell, KEY_NONE});
    }
    map->shapes[index] = (uint8_t)shape;
    map->walls[index] = surface_or(map->walls[index], wall);
    map->floors[index] = surface_or(map->floors[index], builder->floor);
    map->ceilings[index] = surface_or(map->ceilings[index], builder->ceiling);
}

void map_cells_finish(MapBuilder *builder) {
    const Map *map = builder->map;
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            finish_cell(builder, (Cell){x, y}, y * map->width + x);
        }
    }
}
