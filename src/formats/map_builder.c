#include "formats/map_builder.h"

#include "formats/map_cells.h"
#include "formats/map_defaults.h"
#include "world/limits.h"

/* What a sprite is when its entry names no thing: a prop that blocks nothing. */
static const ThingKind plain_prop = THING_SCRAP;

typedef struct {
    MapThing thing;
    Place place;
} PlacedThing;

MapBuilder *map_builder_new(MapFile *file, MapOptions options) {
    Map *map = map_new(0, 0);
    MapBuilder *builder = g_new(MapBuilder, 1);
    *builder = (MapBuilder){.file = file,
                            .problems = file->problems,
                            .options = options,
                            .looks = map_looks_new(map, file->problems, file->paths),
                            .map = map,
                            .wall = NO_SURFACE,
                            .floor = NO_SURFACE,
                            .ceiling = NO_SURFACE,
                            .things = g_array_new(FALSE, FALSE, sizeof(PlacedThing))};
    return builder;
}

bool map_builder_fits(MapBuilder *builder, int64_t width, int64_t height, Place place) {
    const bool fits = width <= LIMIT_MAP_SIDE && height <= LIMIT_MAP_SIDE;
    if (!fits) {
        problems_error(builder->problems, "limit", place,
                       "the map is %s than the limit of %d cells",
                       width > LIMIT_MAP_SIDE ? "wider" : "taller", LIMIT_MAP_SIDE);
    }
    return fits;
}

bool map_builder_size(MapBuilder *builder, int64_t width, int64_t height, Build fill, Place place) {
    if (width < 1 || height < 1) {
        problems_error(builder->problems, "no-map", place, "the file holds no grid of cells");
        return false;
    }
    if (!map_builder_fits(builder, width, height, place)) {
        return false;
    }
    Map *map = builder->map;
    map_make_cells(map, (int32_t)width, (int32_t)height);
    const size_t cells = map_cell_count(map);
    builder->plans = g_new(CellPlan, cells);
    for (size_t i = 0; i < cells; i++) {
        builder->plans[i] = (CellPlan){.build = (uint8_t)fill};
        map->walls[i] = map->floors[i] = map->ceilings[i] = NO_SURFACE;
    }
    builder->file->places.width = map->width;
    builder->file->places.origins = g_new0(uint32_t, cells);
    return true;
}

uint32_t map_builder_add_layer(MapBuilder *builder, const char *name) {
    GPtrArray *layers = builder->file->places.layers;
    g_ptr_array_add(layers, g_strdup(name));
    return layers->len - 1;
}

bool map_builder_append(MapBuilder *builder, GArray *list, const void *element, guint limit,
                        const char *what, const Place *place) {
    if (list->len < limit) {
        g_array_append_vals(list, element, 1);
        return true;
    }
    if (problems_count(builder->problems, "limit") == 0) {
        problems_error(builder->problems, "limit", *place, "a map may have at most %u %s", limit,
                       what);
    }
    return false;
}

static void put_start(MapBuilder *builder, Vec2 position, double angle, const Place *place) {
    Map *map = builder->map;
    if (map->has_start) {
        const Cell first = cell_at(map->start);
        const Cell corner = builder->file->places.corner;
        if (!builder->options.has_start || builder->options.strict) {
            problems_error(builder->problems, "many-starts", *place,
                           "another start; the first is in cell %d,%d", first.x + corner.x,
                           first.y + corner.y);
        } else {
            problems_warning(builder->problems, "many-starts", *place,
                             "another start; --at stands in for all of them");
        }
        return;
    }
    map->has_start = true;
    map->start = position;
    map->start_angle = angle;
    builder->file->places.start = *place;
}

static void put_contents(MapBuilder *builder, Vec2 position, const MapEntry *entry,
                         const Place *place) {
    Map *map = builder->map;
    const Cell cell = cell_at(position);
    if (entry->is_start) {
        put_start(builder, position, entry->angle, place);
    }
    if (entry->thing != THING_COUNT || entry->sprite != NO_IMAGE) {
        const MapThing thing = {.kind = entry->thing != THING_COUNT ? entry->thing : plain_prop,
                                .position = position,
                                .angle = entry->angle,
                                .image = entry->sprite,
                                .patrols = entry->patrols};
        map_builder_append(builder, builder->things, &(PlacedThing){thing, *place}, LIMIT_THINGS,
                           "things", place);
    }
    if (entry->lamp_radius > 0) {
        map_builder_append(builder, map->lamps,
                           &(MapLamp){position, entry->lamp, entry->lamp_radius}, LIMIT_LAMPS,
                           "lamps", place);
    }
    if (entry->is_spawn) {
        map_builder_append(builder, map->spawns, &cell, LIMIT_MARKS, "spawns", place);
    }
    if (entry->hint != NULL && map_builder_append(builder, map->hints, &(MapHint){cell, NULL},
                                                  LIMIT_MARKS, "hints", place)) {
        g_array_index(map->hints, MapHint, map->hints->len - 1).text = g_strdup(entry->hint);
    }
}

static void put_cell(MapBuilder *builder, int32_t index, const MapEntry *entry) {
    Map *map = builder->map;
    if (entry->build != BUILD_KEEP) {
        builder->plans[index] =
            (CellPlan){(uint8_t)entry->build, (uint8_t)entry->lock, (uint8_t)entry->axis};
    }
    if (entry->wall != NO_SURFACE || entry->build != BUILD_KEEP) {
        map->walls[index] = entry->wall;
    }
    if (entry->floor != NO_SURFACE) {
        map->floors[index] = entry->floor;
    }
    if (entry->ceiling != NO_SURFACE) {
        map->ceilings[index] = entry->ceiling;
    }
}

void map_builder_put(MapBuilder *builder, Cell cell, const MapEntry *entry, uint32_t origin) {
    MapPlaces *places = &builder->file->places;
    const int32_t index = cell.y * builder->map->width + cell.x;
    const uint32_t earlier = places->origins[index];
    places->origins[index] = origin;
    put_cell(builder, index, entry);
    if (map_entry_has_contents(entry)) {
        const Place place = map_places_cell(places, cell);
        put_contents(builder, cell_middle(cell), entry, &place);
    }
    if (entry->build == BUILD_KEEP) {
        places->origins[index] = earlier;
    }
}

static bool lies_within(const Map *map, Vec2 position) {
    return position.x >= 0 && position.x < map->width && position.y >= 0 &&
           position.y < map->height;
}

void map_builder_put_at(MapBuilder *builder, Vec2 position, const MapEntry *entry, Place place) {
    const Map *map = builder->map;
    if (!lies_within(map, position)) {
        problems_error(builder->problems, "beyond-map", place,
                       "%g,%g is beyond the map's %dx%d cells", position.x, position.y, map->width,
                       map->height);
        return;
    }
    const Cell cell = cell_at(position);
    const Cell corner = builder->file->places.corner;
    place.has_cell = true;
    place.cell = (Cell){cell.x + corner.x, cell.y + corner.y};
    put_cell(builder, cell.y * map->width + cell.x, entry);
    put_contents(builder, position, entry, &place);
}

static int compare_things(const void *left, const void *right) {
    return cells_compare(cell_at(((const PlacedThing *)left)->thing.position),
                         cell_at(((const PlacedThing *)right)->thing.position));
}

static int compare_lamps(const void *left, const void *right) {
    return cells_compare(cell_at(((const MapLamp *)left)->position),
                         cell_at(((const MapLamp *)right)->position));
}

static int compare_hints(const void *left, const void *right) {
    return cells_compare(((const MapHint *)left)->cell, ((const MapHint *)right)->cell);
}

static int compare_spawns(const void *left, const void *right) {
    return cells_compare(*(const Cell *)left, *(const Cell *)right);
}

static void finish_contents(MapBuilder *builder) {
    Map *map = builder->map;
    const Grid grid = map_grid(map);
    g_array_sort(builder->things, compare_things);
    g_array_sort(map->lamps, compare_lamps);
    g_array_sort(map->hints, compare_hints);
    g_array_sort(map->spawns, compare_spawns);
    for (guint i = 0; i < builder->things->len; i++) {
        const PlacedThing *placed = &g_array_index(builder->things, PlacedThing, i);
        g_array_append_val(map->things, placed->thing);
        g_array_append_val(builder->file->places.things, placed->place);
        if (placed->thing.kind == THING_EXIT) {
            Surface *floor = &map->floors[grid_index(&grid, cell_at(placed->thing.position))];
            *floor = surface_or(*floor, MATERIAL_EXIT_PAD);
        }
    }
}

static void apply_theme(MapBuilder *builder) {
    const ThemeDefaults *theme = &theme_defaults[builder->map->theme];
    Atmosphere *air = &builder->map->atmosphere;
    builder->wall = surface_or(builder->wall, (Surface)theme->walls[0]);
    builder->floor = surface_or(builder->floor, (Surface)theme->floor);
    builder->ceiling = surface_or(builder->ceiling, (Surface)theme->ceiling);
    air->ambient = builder->has_ambient ? air->ambient : theme->atmosphere.ambient;
    air->sky = builder->has_sky ? air->sky : theme->atmosphere.sky;
    if (!builder->has_fog) {
        air->fog = theme->atmosphere.fog;
        air->fog_distance = theme->atmosphere.fog_distance;
    }
}

static void finish_start(MapBuilder *builder) {
    Map *map = builder->map;
    const MapOptions *options = &builder->options;
    Place *place = &builder->file->places.start;
    if (options->has_start) {
        map->has_start = true;
        map->start = options->start;
        *place = (Place){0};
    }
    if (!map->has_start) {
        if (!options->start_optional) {
            const MapPlaces *places = &builder->file->places;
            problems_error(
                builder->problems, "no-start",
                places->layers->len > 0 || places->source == nullptr
                    ? (Place){0}
                    : place_in(places->source, places->source->text + places->origins[0]),
                "the map has no start; %sgive --at X,Y",
                places->source != nullptr ? "mark one with N, E, S or W, or " : "");
        }
        return;
    }
    const Grid grid = map_grid(map);
    const Shape shape =
        lies_within(map, map->start) ? grid_shape(&grid, cell_at(map->start)) : SHAPE_OUTSIDE;
    if (shape == SHAPE_WALL || shape == SHAPE_OUTSIDE) {
        problems_error(builder->problems, "start-in-wall", *place, "the start, %g,%g, is %s",
                       map->start.x, map->start.y,
                       shape == SHAPE_WALL ? "inside a wall" : "outside the map");
        map->has_start = false;
    }
}

void map_builder_finish(MapBuilder *builder) {
    Map *map = builder->map;
    if (builder->plans != NULL) {
        apply_theme(builder);
        finish_contents(builder);
        map_cells_finish(builder);
        finish_start(builder);
        builder->file->draft = map_ref(map);
    }
    map_unref(map);
    map_looks_free(builder->looks);
    g_array_unref(builder->things);
    g_free(builder->plans);
    g_free(builder);
}
