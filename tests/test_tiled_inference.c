/* What Tiled's tiles become when no property says: transparent images, and compound names. */
#include "formats/image_write.h"
#include "support/maps.h"
#include "support/testing.h"
#include "support/tiled_maps.h"

#include <string.h>

static constexpr int32_t TILE_SIZE = 4;

/* Layers are drawn with these symbols, and with spaces for empty cells. */
static const struct {
    char symbol;
    const char *pixels;
} tiles[] = {
    {'#', "################"}, /* a wall */
    {'.', "################"}, /* a floor */
    {'p', "     ##  ##     "}, /* a prop */
    {'h', "        ########"}, /* half drawn */
    {'w', "#####  ##  #####"}, /* a window in a frame */
    {'_', "                "}, /* blank */
};

static Scratch *create_scratch_with_tiles() {
    Scratch *scratch = scratch_new();
    Texel sheet[G_N_ELEMENTS(tiles) * TILE_SIZE * TILE_SIZE];
    for (size_t i = 0; i < G_N_ELEMENTS(sheet); i++) {
        const size_t tile = i / (TILE_SIZE * TILE_SIZE);
        const bool is_drawn = tiles[tile].pixels[i % (TILE_SIZE * TILE_SIZE)] == '#';
        sheet[i] = is_drawn ? TEXEL_OPAQUE | (Texel)tiles[tile].symbol : TEXEL_CLEAR;
    }
    const Picture picture = {TILE_SIZE, G_N_ELEMENTS(tiles) * TILE_SIZE, sheet};
    assert_true(image_write_picture(scratch_path(scratch, "tiles.png"), picture, nullptr));
    return scratch;
}

static size_t get_gid(char symbol) {
    for (size_t i = 0; i < G_N_ELEMENTS(tiles); i++) {
        if (tiles[i].symbol == symbol) {
            return i + 1;
        }
    }
    return 0;
}

/* Each layer is "NAME:ROW|ROW|...". `tile_elements` go into the tileset. */
static MapFile *load_layers(Scratch *scratch, const char *const *layers,
                            const char *tile_elements) {
    const char *first_rows = strchr(layers[0], ':') + 1;
    const size_t width = strcspn(first_rows, "|");
    g_autoptr(GString) xml = g_string_new(nullptr);
    g_string_printf(xml,
                    "<map width='%zu' height='%zu' tilewidth='4' tileheight='4'>"
                    "<tileset firstgid='1' tilewidth='4' tileheight='4' columns='1'>"
                    "<image source='tiles.png'/>%s</tileset>",
                    width, (strlen(first_rows) + 1) / (width + 1), tile_elements);
    for (; *layers; layers++) {
        const char *colon = strchr(*layers, ':');
        g_string_append_printf(xml, "<layer name='%.*s'>" CSV, (int)(colon - *layers), *layers);
        for (const char *symbol = colon + 1; *symbol; symbol++) {
            if (*symbol != '|') {
                g_string_append_printf(xml, "%zu,", get_gid(*symbol));
            }
        }
        g_string_append(xml, END_LAYER);
    }
    MapFile *file = load_tiled_text(scratch, g_string_append(xml, "</map>")->str);
    assert_problems(file->problems, "");
    return file;
}

static char get_cell_symbol(const Map *map, int32_t index) {
    const Shape shape = map->shapes[index];
    if (shape == SHAPE_WALL || shape == SHAPE_OUTSIDE) {
        return shape == SHAPE_WALL ? '#' : '~';
    }
    if (shape_is_pane(shape)) {
        return 'G';
    }
    return map->ceilings[index] >= MATERIAL_COUNT ? 'c' : '.';
}

/* The map as rows: # wall, ~ outside, . floor, D door, R locked door, G pane, * prop, e enemy,
 * k pickup, c a ceiling from the tileset. */
static char *describe_map(const Map *map) {
    char *text = g_strnfill(map_cell_count(map) + (size_t)map->height - 1, '|');
    for (int32_t i = 0; i < map->width * map->height; i++) {
        text[i + i / map->width] = get_cell_symbol(map, i);
    }
    for (guint i = 0; i < map->movers->len; i++) {
        const MapMover *mover = &g_array_index(map->movers, MapMover, i);
        text[mover->cell.y * (map->width + 1) + mover->cell.x] =
            mover->lock != KEY_NONE ? 'R' : 'D';
    }
    for (guint i = 0; i < map->things->len; i++) {
        const MapThing *thing = &g_array_index(map->things, MapThing, i);
        const Cell cell = cell_at(thing->position);
        const bool is_prop = thing_info[thing->kind].class == CLASS_PROP;
        text[cell.y * (map->width + 1) + cell.x] = is_prop                       ? '*'
                                                   : thing->kind == THING_SENTRY ? 'e'
                                                                                 : 'k';
    }
    return text;
}

TEST(transparent_tiles_in_unnamed_layers_are_props_unless_they_are_needed_as_walls) {
    static const struct {
        const char *layers[4];
        const char *expected;
    } cases[] = {
        /* In a layer of their own, above or below the walls. An opaque tile there is a wall. */
        {{"a:#####|#   #|#####", "b:     | ph# |     "}, "#####|#**##|#####"},
        {{"a:     | p   |     ", "walls:#####|#   #|#####"}, "#####|#*..#|#####"},
        {{"a:.....|.....|.....", "b:#####|#   #|#####", "c: p   |  p  |     "},
         "#####|#.*.#|#####"},
        /* Among the walls, only an isolated image is a prop. */
        {{"a:######|#phw #|######"}, "######|#*##.#|######"},
        /* A named layer says what its tiles are. */
        {{"walls:#####|# p #|#####"}, "#####|#.#.#|#####"},
        /* Tiles that close the map stay walls, in all their cells. */
        {{"a:##p##|#   #|# p #|#####"}, "#####|#...#|#.#.#|#####"},
        {{"a:## ##|#   #|#####", "b:  h  |  p  |     "}, "#####|#.*.#|#####"},
        {{"a:hhhhh|h   h|hhhhh", "b:     |     |     "}, "#####|#...#|#####"},
        {{"a:ppppp|p    |ppppp"}, "#####|#~~~~|#####"},
        /* Props outside the map are left out, and a blank tile is an empty cell. */
        {{"a:### p|#p#  |###  "}, "###~~|#*#~~|###~~"},
        {{"a:.....|.....|.....", "b:#####|#___#|#####"}, "#####|#...#|#####"},
        /* Props do not keep the rim of a single full layer from being its walls. */
        {{"a:#####|#...#|#####", "b:     |  p  |     "}, "#####|#.*.#|#####"},
        {{"a:#####|#.p.#|#####"}, "#####|#.*.#|#####"},
        /* Under a collision layer, the edge of a terrain is still floor. */
        {{"a:.....|.....|.....", "b:p    | ph  |     ", "collision:#####|#   #|#####"},
         "#####|#*..#|#####"},
        {{"a:ppp|ppp|ppp", "walls:###|# #|###"}, "###|#.#|###"},
    };
    g_autoptr(Scratch) scratch = create_scratch_with_tiles();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MapFile) file = load_layers(scratch, cases[i].layers, "");
        g_autofree char *actual = describe_map(file->map);
        if (strcmp(actual, cases[i].expected) != 0) {
            fail_msg("case %zu is %s; expected %s", i, actual, cases[i].expected);
        }
    }
}

static Texel get_wall_texel(const Map *map, int32_t cell_index) {
    const Picture picture = map_picture(map, map_skin(map, map->walls[cell_index])->images[0]);
    return picture.texels[TILE_SIZE + 1];
}

TEST(a_prop_textures_a_collision_cell_but_not_a_wall) {
    g_autoptr(Scratch) scratch = create_scratch_with_tiles();
    g_autoptr(MapFile) file = load_layers(
        scratch, (const char *[]){"a:...", "walls:#  ", "b:pp ", "collision:## ", nullptr}, "");
    assert_int_equal(get_wall_texel(file->map, 0), TEXEL_OPAQUE | '#');
    assert_int_equal(get_wall_texel(file->map, 1), TEXEL_OPAQUE | 'p');
    assert_int_equal(file->map->things->len, 0);
}

TEST(a_compound_name_is_read_with_its_layer_and_its_image) {
    static const struct {
        const char *class, *layer_name;
        char tile, expected;
    } cases[] = {
        {"CeilingLight", "items", 'p', '*'},   {"CeilingLight", "items", '.', '*'},
        {"CeilingLight", "ceiling", '.', 'c'}, {"CeilingLight", "Layer 2", 'p', '*'},
        {"wall_torch", "decor", '.', '*'},     {"wall_torch", "walls", '.', '#'},
        {"FloorLamp", "floor", 'p', '*'},      {"CeilingHook", "props", 'p', '*'},
        {"WallBrick", "objects", '.', '#'},    {"TorchWall", "objects", 'p', '#'},
        {"DoorIron", "objects", 'p', 'D'},     {"DoorSwitch", "objects", 'p', '*'},
        {"FenceWood", "objects", 'p', 'G'},    {"ceiling", "items", '.', 'c'},
        {"WallTurret", "enemies", 'p', 'e'},   {"Spawn", "enemies", 'p', 'e'},
        {"RedKeyDoor", "objects", '.', 'R'},   {"RedDoorKey", "doors", 'p', 'k'},
        {"MonsterDoor", "doors", '.', 'D'},    {"door", "blue doors", '.', 'R'},
        {"", "ceiling lights", 'p', '*'},      {"", "ceiling lights", '.', 'c'},
        {"solid", "Layer 2", 'p', '#'},
    };
    g_autoptr(Scratch) scratch = create_scratch_with_tiles();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *layer =
            g_strdup_printf("%s:   | %c |   ", cases[i].layer_name, cases[i].tile);
        g_autofree char *tile_element = g_strdup_printf("<tile id='%zu' type='%s'/>",
                                                        get_gid(cases[i].tile) - 1, cases[i].class);
        g_autoptr(MapFile) file = load_layers(
            scratch, (const char *[]){"walls:###|# #|###", layer, nullptr}, tile_element);
        g_autofree char *actual = describe_map(file->map);
        g_autofree char *expected = g_strdup_printf("###|#%c#|###", cases[i].expected);
        if (strcmp(actual, expected) != 0) {
            fail_msg("class '%s' in layer '%s' gives %s; expected %s", cases[i].class,
                     cases[i].layer_name, actual, expected);
        }
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            transparent_tiles_in_unnamed_layers_are_props_unless_they_are_needed_as_walls),
        cmocka_unit_test(a_prop_textures_a_collision_cell_but_not_a_wall),
        cmocka_unit_test(a_compound_name_is_read_with_its_layer_and_its_image),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
