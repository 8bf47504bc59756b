#include "formats/stored_map.h"

#include "formats/stored_fields.h"
#include "world/limits.h"

enum { MAP_PLANES = 4 };

static const struct {
    const char *name;
    const Layout *layout;
    size_t offset, most;
} lists[] = {
    {"things", &map_thing_layout, offsetof(Map, things), LIMIT_THINGS},
    {"movers", &map_mover_layout, offsetof(Map, movers), LIMIT_MOVERS},
    {"lamps", &lamp_layout, offsetof(Map, lamps), LIMIT_LAMPS},
    {"hints", &hint_layout, offsetof(Map, hints), LIMIT_MARKS},
    {"spawns", &spawn_layout, offsetof(Map, spawns), LIMIT_MARKS},
    {"images", &image_layout, offsetof(Map, images), LIMIT_MAP_IMAGES},
    {"skins", &skin_layout, offsetof(Map, skins), UINT16_MAX},
};

static GArray *list_of(const Map *map, size_t list) {
    return *(GArray *const *)((const char *)map + lists[list].offset);
}

static Table list_table(const Map *map, size_t list) {
    const GArray *rows = list_of(map, list);
    return (Table){lists[list].name, lists[list].layout, rows->data, rows->len};
}

static Table plane_table(const Map *map, size_t plane) {
    const size_t cells = map_cell_count(map);
    const Table planes[MAP_PLANES] = {{"shapes", &shape_layout, map->shapes, cells},
                                      {"walls", &surface_layout, map->walls, cells},
                                      {"floors", &surface_layout, map->floors, cells},
                                      {"ceilings", &surface_layout, map->ceilings, cells}};
    return planes[plane];
}

static size_t texel_count(const MapImage *image) {
    return (size_t)image->width * (size_t)image->height;
}

/* Either way between this machine's byte order and the file's. */
static void copy_texels(Texel *to, const Texel *from, size_t count) {
    for (size_t i = 0; i < count; i++) {
        to[i] = GUINT32_TO_LE(from[i]);
    }
}

void stored_map_write(GByteArray *file, const Map *map) {
    g_autoptr(GByteArray) document = g_byte_array_new();
    Map heading = *map;
    table_write(document, (Table){"map", &map_layout, &heading, 1});
    for (size_t plane = 0; plane < MAP_PLANES; plane++) {
        table_write(document, plane_table(map, plane));
    }
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        table_write(document, list_table(map, list));
    }
    chunks_add(file, CHUNK_MAP, span_of_array(document), (Span){0});
    for (guint i = 0; i < map->images->len; i++) {
        const MapImage *image = &g_array_index(map->images, MapImage, i);
        g_autofree Texel *texels = g_new(Texel, texel_count(image));
        copy_texels(texels, image->texels, texel_count(image));
        const Span content = {.at = (uint8_t *)texels, .size = texel_count(image) * sizeof(Texel)};
        chunks_add(file, CHUNK_PICTURE, content, (Span){0});
    }
}

/* ---- What no single field's range can say ---- */

static bool cells_fit(const Map *map) {
    const guint surfaces = MATERIAL_COUNT + map->skins->len;
    int64_t doors = 0;
    Surface highest = 0;
    for (size_t i = 0; i < map_cell_count(map); i++) {
        doors += shape_is_door(map->shapes[i]);
        highest = MAX(MAX(highest, map->walls[i]), MAX(map->floors[i], map->ceilings[i]));
    }
    const Grid grid = map_grid(map);
    int32_t last = -1;
    for (guint i = 0; i < map->movers->len; i++) {
        const MapMover *mover = &g_array_index(map->movers, MapMover, i);
        const Shape shape = grid_shape(&grid, mover->cell);
        const bool is_door = mover->kind == MOVER_DOOR;
        if (!(is_door ? shape_is_door(shape) : shape == SHAPE_WALL) ||
            grid_index(&grid, mover->cell) <= last) {
            return false;
        }
        last = grid_index(&grid, mover->cell);
        doors -= is_door;
    }
    return doors == 0 && highest < surfaces;
}

static bool contents_fit(const Map *map) {
    const Grid grid = map_grid(map);
    const int32_t images = (int32_t)map->images->len;
    bool fits = grid_contains(&grid, cell_at(map->start));
    for (guint i = 0; i < map->things->len; i++) {
        const MapThing *thing = &g_array_index(map->things, MapThing, i);
        fits &= thing_info[thing->kind].class != CLASS_SHOT && thing->image < images &&
                grid_contains(&grid, cell_at(thing->position));
    }
    for (guint i = 0; i < map->lamps->len; i++) {
        fits &= grid_contains(&grid, cell_at(g_array_index(map->lamps, MapLamp, i).position));
    }
    for (guint i = 0; i < map->hints->len; i++) {
        fits &= grid_contains(&grid, g_array_index(map->hints, MapHint, i).cell);
    }
    for (guint i = 0; i < map->spawns->len; i++) {
        fits &= grid_contains(&grid, g_array_index(map->spawns, Cell, i));
    }
    for (guint i = 0; i < map->skins->len * FACE_COUNT; i++) {
        fits &= g_array_index(map->skins, MapSkin, i / FACE_COUNT).images[i % FACE_COUNT] < images;
    }
    return fits;
}

/* ---- Reading ---- */

static bool read_tables(Span document, Map *map, GError **error) {
    if (!table_read(document, (Table){"map", &map_layout, map, 1}, error)) {
        return false;
    }
    map->has_start = true;
    map_make_cells(map, map->width, map->height);
    for (size_t plane = 0; plane < MAP_PLANES; plane++) {
        if (!table_read(document, plane_table(map, plane), error)) {
            return false;
        }
    }
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        size_t count;
        if (!table_count(document, lists[list].name, lists[list].most, &count, error)) {
            return false;
        }
        g_autofree void *zeros = g_malloc0_n(count, lists[list].layout->row_size);
        g_array_append_vals(list_of(map, list), zeros, (guint)count);
        if (!table_read(document, list_table(map, list), error)) {
            return false;
        }
    }
    return (cells_fit(map) && contents_fit(map)) ||
           refuse_damaged(error, "the parts of its map do not fit together");
}

static bool read_picture(Chunk chunk, MapImage *image, GError **error) {
    g_autoptr(GBytes) content = chunk_unpack(chunk, (Span){0}, error);
    if (!content) {
        return false;
    }
    if (chunk.kind != CHUNK_PICTURE ||
        g_bytes_get_size(content) != texel_count(image) * sizeof(Texel)) {
        return refuse_damaged(error, "a picture has the wrong size");
    }
    image->texels = g_new(Texel, picture_texel_count(image->width, image->height));
    copy_texels(image->texels, g_bytes_get_data(content, NULL), texel_count(image));
    picture_build_levels(image->texels, image->width, image->height);
    return true;
}

static bool read_pictures(const GArray *chunks, guint first, const Map *map, GError **error) {
    uint64_t texels = 0;
    for (guint i = 0; i < map->images->len; i++) {
        texels += texel_count(&g_array_index(map->images, MapImage, i));
    }
    if (texels > LIMIT_MAP_TEXELS) {
        return refuse_damaged(error, "its pictures pass the limit of %d pixels", LIMIT_MAP_TEXELS);
    }
    if (map->images->len > chunks->len - first) {
        return refuse_damaged(error, "a picture is missing");
    }
    for (guint i = 0; i < map->images->len; i++) {
        if (!read_picture(g_array_index(chunks, Chunk, first + i),
                          &g_array_index(map->images, MapImage, i), error)) {
            return false;
        }
    }
    return true;
}

Map *stored_map_read(const GArray *chunks, guint first, GError **error) {
    g_autoptr(GBytes) document =
        chunk_unpack(g_array_index(chunks, Chunk, first), (Span){0}, error);
    g_autoptr(Map) map = map_new(0, 0);
    const bool is_read = document && read_tables(span_of_bytes(document), map, error) &&
                         read_pictures(chunks, first + 1, map, error);
    return is_read ? g_steal_pointer(&map) : NULL;
}
