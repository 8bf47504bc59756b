#include "formats/map_outline.h"

#include "formats/image_folder.h"
#include "formats/map_defaults.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

enum { QUARTER_TURN = 90 };

/* What tells one CellKind of a plane from another. */
typedef union {
    struct {
        Surface surface;
        uint8_t shape;
        uint8_t lock : 2, is_pushwall : 1, names_axis : 1;
    };
    uint32_t bits;
} CellKey;

G_GNUC_PRINTF(2, 3)
static const char *text_of(const MapOutline *outline, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    return g_string_chunk_insert_const(outline->texts, text);
}

const char *map_outline_number(const MapOutline *outline, double number) {
    const char *text = text_of(outline, "%.*g", DBL_DIG, number);
    return g_ascii_strtod(text, NULL) == number ? text
                                                : text_of(outline, "%.*g", DBL_DECIMAL_DIG, number);
}

static bool add_images(MapOutline *outline, const char *path, OutputBatch *batch, GError **error) {
    const GArray *images = outline->map->images;
    for (guint i = 0; i < images->len; i++) {
        const MapImage *image = &g_array_index(images, MapImage, i);
        char *look = image->path ? image_folder_add_image(batch, path, image, error)
                                 : g_strdup(image->source);
        if (!look) {
            return false;
        }
        g_ptr_array_add(outline->images, look);
    }
    return true;
}

/* ---- Clauses ---- */

static void add(Clauses *clauses, const char *name, const char *value) {
    clauses->items[clauses->count++] = (Clause){name, value, false};
}

static void add_image(const MapOutline *outline, Clauses *clauses, const char *name,
                      int32_t image) {
    const char *look = g_ptr_array_index(outline->images, image);
    clauses->items[clauses->count++] = (Clause){name, look, look[0] != '#'};
}

static bool differs_by_face(const Map *map, Surface surface) {
    for (Face face = 1; surface >= MATERIAL_COUNT && face < FACE_COUNT; face++) {
        if (map_skin(map, surface)->images[face] != map_skin(map, surface)->images[0]) {
            return true;
        }
    }
    return false;
}

static void add_look(const MapOutline *outline, Clauses *clauses, const char *name,
                     Surface surface) {
    if (surface < MATERIAL_COUNT) {
        add(clauses, name, material_info[surface].name);
    } else {
        add_image(outline, clauses, name, map_skin(outline->map, surface)->images[0]);
    }
}

static void add_angle(const MapOutline *outline, Clauses *clauses, const char *name, double angle) {
    for (int32_t quarter = 0; quarter < FACE_COUNT; quarter++) {
        if (angle == quarter * QUARTER_TURN) {
            add(clauses, name, face_name((FACE_EAST + FACE_COUNT - (Face)quarter) % FACE_COUNT));
            return;
        }
    }
    add(clauses, name, map_outline_number(outline, angle));
}

static Clauses wall_clauses(const MapOutline *outline, CellKey key) {
    Clauses clauses = {0};
    const char *build = key.shape == SHAPE_OUTSIDE ? "outside" : "wall";
    int32_t implied = outline->plain[PLANE_WALLS];
    if (key.shape == SHAPE_EMPTY) {
        add(&clauses, "floor", "");
        return clauses;
    }
    if (shape_is_door(key.shape)) {
        build = "door";
        implied = (int32_t)door_defaults[key.lock];
    } else if (shape_is_pane(key.shape)) {
        build = "pane";
        implied = MATERIAL_GRATE;
    } else if (key.is_pushwall) {
        build = "pushwall";
        implied = -1; /* a loader would copy a neighbour's */
    }
    const bool by_face = differs_by_face(outline->map, key.surface);
    if (key.surface != implied && !by_face) {
        add_look(outline, &clauses, build, key.surface);
    } else if (key.lock == KEY_NONE) {
        add(&clauses, build, "");
    }
    if (key.lock != KEY_NONE) {
        add(&clauses, "lock", key_names[key.lock]);
    }
    for (Face face = 0; by_face && face < FACE_COUNT; face++) {
        add_image(outline, &clauses, face_name(face),
                  map_skin(outline->map, key.surface)->images[face]);
    }
    if (key.names_axis) {
        add(&clauses, "axis",
            key.shape == SHAPE_DOOR_NS || key.shape == SHAPE_PANE_NS ? "ns" : "ew");
    }
    return clauses;
}

/* ---- Cells ---- */

/* Whether a loader is sure to give this door or pane its direction unprompted: both its ends are
 * held, and one of its sides is open. */
static bool has_plain_axis(const Grid *grid, Cell cell) {
    const Shape shape = grid_shape(grid, cell);
    const Face end = shape == SHAPE_DOOR_NS || shape == SHAPE_PANE_NS ? FACE_NORTH : FACE_EAST;
    bool is_open[FACE_COUNT];
    for (Face turn = 0; turn < FACE_COUNT; turn++) {
        is_open[turn] =
            grid_shape(grid, cell_beside(cell, (end + turn) % FACE_COUNT)) == SHAPE_EMPTY;
    }
    return !is_open[0] && !is_open[2] && (is_open[1] || is_open[3]);
}

/* `next_mover` follows the map's movers, which are in the order of their cells. */
static CellKey wall_key(const MapOutline *outline, int32_t index, Surface unseen,
                        guint *next_mover) {
    const Map *map = outline->map;
    const Grid grid = map_grid(map);
    CellKey key = {.bits = 0};
    key.shape = map->shapes[index];
    const bool has_no_look =
        key.shape == SHAPE_EMPTY || (key.shape == SHAPE_OUTSIDE && map->walls[index] == unseen);
    key.surface = has_no_look ? outline->plain[PLANE_WALLS] : map->walls[index];
    if (shape_is_door(key.shape) || shape_is_pane(key.shape)) {
        key.names_axis = !has_plain_axis(&grid, (Cell){index % map->width, index / map->width});
    }
    if (*next_mover < map->movers->len) {
        const MapMover *mover = &g_array_index(map->movers, MapMover, *next_mover);
        if (grid_index(&grid, mover->cell) == index) {
            key.lock = mover->lock % KEY_COUNT;
            key.is_pushwall = mover->kind == MOVER_PUSHWALL;
            ++*next_mover;
        }
    }
    return key;
}

static uint32_t kind_for(MapOutline *outline, GHashTable *known, Plane plane, CellKey key) {
    void *found = NULL;
    if (g_hash_table_lookup_extended(known, GUINT_TO_POINTER(key.bits), NULL, &found)) {
        return GPOINTER_TO_UINT(found);
    }
    CellKind kind = {.plane = plane,
                     .surface = key.surface,
                     .shape = key.shape,
                     .lock = key.lock,
                     .is_pushwall = key.is_pushwall};
    if (plane == PLANE_WALLS) {
        kind.clauses = wall_clauses(outline, key);
    } else {
        add_look(outline, &kind.clauses, plane == PLANE_FLOORS ? "floor" : "ceiling", key.surface);
    }
    g_hash_table_insert(known, GUINT_TO_POINTER(key.bits), GUINT_TO_POINTER(outline->kinds->len));
    g_array_append_val(outline->kinds, kind);
    return outline->kinds->len - 1;
}

/* The map's own plain wall, which its loader left in every cell of floor. */
static Surface unseen_wall(const Map *map) {
    const uint8_t *floor = memchr(map->shapes, SHAPE_EMPTY, map_cell_count(map));
    return map->walls[floor ? floor - map->shapes : 0];
}

static void add_plane(MapOutline *outline, Plane plane) {
    const Map *map = outline->map;
    const int32_t count = map->width * map->height;
    const Surface *surfaces = plane == PLANE_FLOORS ? map->floors : map->ceilings;
    const Surface unseen = unseen_wall(map);
    uint32_t *cells = outline->cells[plane] = g_new(uint32_t, (size_t)count);
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    guint next_mover = 0;
    CellKey last = {.bits = 0};
    for (int32_t i = 0; i < count; i++) {
        CellKey key = {.bits = 0};
        key.surface = surfaces[i];
        key = plane == PLANE_WALLS ? wall_key(outline, i, unseen, &next_mover) : key;
        cells[i] =
            i > 0 && key.bits == last.bits ? cells[i - 1] : kind_for(outline, known, plane, key);
        last = key;
    }
}

static Surface commonest(const Map *map, const Surface *plane) {
    int32_t *counts = g_new0(int32_t, MATERIAL_COUNT + map->skins->len);
    Surface best = plane[0];
    for (int32_t i = 0; i < map->width * map->height; i++) {
        best = ++counts[plane[i]] > counts[best] ? plane[i] : best;
    }
    g_free(counts);
    return best;
}

/* ---- The whole map ---- */

static void add_settings(MapOutline *outline) {
    static const char *const plane_names[PLANE_COUNT] = {"wall", "floor", "ceiling"};
    const Map *map = outline->map;
    const ThemeDefaults *theme = &theme_defaults[map->theme];
    const Atmosphere *air = &map->atmosphere;
    Clauses *settings = &outline->settings;
    if (*map->name) {
        add(settings, "name", map->name);
    }
    add(settings, "theme", theme_names[map->theme]);
    if (map->par_seconds > 0) {
        add(settings, "par", text_of(outline, "%d", map->par_seconds));
    }
    if (air->ambient != theme->atmosphere.ambient) {
        add(settings, "ambient", text_of(outline, "#%06x", air->ambient));
    }
    if (air->fog != theme->atmosphere.fog || air->fog_distance != theme->atmosphere.fog_distance) {
        add(settings, "fog",
            text_of(outline, "#%06x %s", air->fog, map_outline_number(outline, air->fog_distance)));
    }
    if (air->sky != theme->atmosphere.sky) {
        add(settings, "sky", sky_names[air->sky]);
    }
    const Material usual[PLANE_COUNT] = {theme->walls[0], theme->floor, theme->ceiling};
    const Surface wall = unseen_wall(map);
    outline->plain[PLANE_WALLS] = differs_by_face(map, wall) ? (Surface)usual[PLANE_WALLS] : wall;
    outline->plain[PLANE_FLOORS] = commonest(map, map->floors);
    outline->plain[PLANE_CEILINGS] = commonest(map, map->ceilings);
    for (Plane plane = 0; plane < PLANE_COUNT; plane++) {
        if (outline->plain[plane] != usual[plane]) {
            add_look(outline, settings, plane_names[plane], outline->plain[plane]);
        }
    }
}

/* The clauses last until the next item is added. */
static Clauses *add_item(MapOutline *outline, Item item) {
    g_array_append_val(outline->items, item);
    return &g_array_index(outline->items, Item, outline->items->len - 1).clauses;
}

static void add_thing(MapOutline *outline, const MapThing *thing) {
    Clauses *clauses = add_item(outline, (Item){ITEM_THING, thing->position, .thing = thing});
    add(clauses, "thing", thing_info[thing->kind].name);
    if (thing->image != NO_IMAGE) {
        add_image(outline, clauses, "sprite", thing->image);
    }
    if (thing->angle != 0) {
        add_angle(outline, clauses, "facing", thing->angle);
    }
    if (thing->patrols) {
        add(clauses, "patrol", "");
    }
}

static void add_items(MapOutline *outline) {
    const Map *map = outline->map;
    if (map->has_start) {
        add_angle(outline, add_item(outline, (Item){ITEM_START, .position = map->start}), "start",
                  map->start_angle);
    }
    for (guint i = 0; i < map->things->len; i++) {
        add_thing(outline, &g_array_index(map->things, MapThing, i));
    }
    for (guint i = 0; i < map->lamps->len; i++) {
        const MapLamp *lamp = &g_array_index(map->lamps, MapLamp, i);
        add(add_item(outline, (Item){ITEM_LAMP, .position = lamp->position}), "lamp",
            text_of(outline, "#%06x %s", lamp->colour, map_outline_number(outline, lamp->radius)));
    }
    for (guint i = 0; i < map->hints->len; i++) {
        const MapHint *hint = &g_array_index(map->hints, MapHint, i);
        add(add_item(outline, (Item){ITEM_HINT, .position = cell_middle(hint->cell)}), "hint",
            hint->text);
    }
    for (guint i = 0; i < map->spawns->len; i++) {
        const Vec2 position = cell_middle(g_array_index(map->spawns, Cell, i));
        add(add_item(outline, (Item){ITEM_SPAWN, .position = position}), "spawn", "");
    }
}

MapOutline *map_outline_new(const Map *map, const char *path, OutputBatch *batch, GError **error) {
    MapOutline *outline = g_new(MapOutline, 1);
    *outline = (MapOutline){.map = map,
                            .kinds = g_array_new(FALSE, FALSE, sizeof(CellKind)),
                            .items = g_array_new(FALSE, FALSE, sizeof(Item)),
                            .images = g_ptr_array_new_with_free_func(g_free),
                            .texts = g_string_chunk_new(BUFSIZ)};
    if (!add_images(outline, path, batch, error)) {
        map_outline_free(outline);
        return NULL;
    }
    add_settings(outline);
    for (Plane plane = 0; plane < PLANE_COUNT; plane++) {
        add_plane(outline, plane);
    }
    add_items(outline);
    return outline;
}

void map_outline_free(MapOutline *outline) {
    for (Plane plane = 0; plane < PLANE_COUNT; plane++) {
        g_free(outline->cells[plane]);
    }
    g_array_unref(outline->kinds);
    g_array_unref(outline->items);
    g_ptr_array_unref(outline->images);
    g_string_chunk_free(outline->texts);
    g_free(outline);
}
