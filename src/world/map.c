#include "world/map.h"

static void clear_hint(void *hint) {
    g_free(((MapHint *)hint)->text);
}

static void clear_image(void *element) {
    MapImage *image = element;
    g_free(image->source);
    g_free(image->path);
    g_free(image->texels);
}

static GArray *new_list(guint element_size, GDestroyNotify clear) {
    GArray *list = g_array_new(FALSE, FALSE, element_size);
    g_array_set_clear_func(list, clear);
    return list;
}

Map *map_new(int32_t width, int32_t height) {
    Map *map = g_rc_box_new(Map);
    *map = (Map){.name = g_strdup(""),
                 .atmosphere = {.ambient = 0xFFFFFF, .fog = 0x080A10, .fog_distance = 14},
                 .things = new_list(sizeof(MapThing), NULL),
                 .movers = new_list(sizeof(MapMover), NULL),
                 .lamps = new_list(sizeof(MapLamp), NULL),
                 .hints = new_list(sizeof(MapHint), clear_hint),
                 .spawns = new_list(sizeof(Cell), NULL),
                 .images = new_list(sizeof(MapImage), clear_image),
                 .skins = new_list(sizeof(MapSkin), NULL)};
    map_make_cells(map, width, height);
    return map;
}

void map_make_cells(Map *map, int32_t width, int32_t height) {
    map->width = width;
    map->height = height;
    map->shapes = g_new0(uint8_t, map_cell_count(map));
    map->walls = g_new0(Surface, map_cell_count(map));
    map->floors = g_new0(Surface, map_cell_count(map));
    map->ceilings = g_new0(Surface, map_cell_count(map));
}

Map *map_ref(Map *map) {
    return g_rc_box_acquire(map);
}

static void clear_map(void *box) {
    Map *map = box;
    g_free(map->name);
    g_free(map->shapes);
    g_free(map->walls);
    g_free(map->floors);
    g_free(map->ceilings);
    g_array_unref(map->things);
    g_array_unref(map->movers);
    g_array_unref(map->lamps);
    g_array_unref(map->hints);
    g_array_unref(map->spawns);
    g_array_unref(map->images);
    g_array_unref(map->skins);
}

void map_unref(Map *map) {
    g_rc_box_release_full(map, clear_map);
}

Grid map_grid(const Map *map) {
    return (Grid){.width = map->width, .height = map->height, .shapes = map->shapes};
}

Picture map_picture(const Map *map, int32_t image) {
    const MapImage *own = &g_array_index(map->images, MapImage, image);
    return (Picture){own->width, own->height, own->texels};
}
