/* Reading Tiled's maps. Most cases give a .tmx or .tmj, and the .map that it should equal. */
#include "formats/image_write.h"
#include "support/maps.h"
#include "support/program.h"
#include "support/same_map.h"
#include "support/testing.h"
#include "support/tiled_maps.h"

#include <string.h>

static void assert_problem(const char *tiled, const char *says, bool is_fatal) {
    g_autoptr(Scratch) scratch = create_tiled_scratch();
    g_autoptr(MapFile) file = load_tiled_text(scratch, tiled);
    g_autofree char *problems = problems_text(file->problems, SEVERITY_WARNING);
    assert_contains(problems, says);
    assert_int_equal(file->map == NULL, is_fatal);
}

/* The ring again, with a mirrored brick as its eighth tile, as other programs encoded it. */
static const struct {
    const char *compression, *text;
} encodings[] = {
    {"", "AQAAAAEAAAABAAAAAQAAAAAAAAABAAAAAQAAAAIAAIABAAAA"},
    {"zlib", "eJxjZGBgYETCDEhsJgaGBhANAANMAIo="},
    {"gzip", "H4sIAAAAAAACA2NkYGBgRMIMSGwmBoYGEA0ApPY+8CQAAAA="},
    {"zstd", "KLUv/SAktQAAYAEAAAACAACAAQAAAAMAMwlAAOYcEQ=="},
};

TEST(every_encoding_gives_the_same_cells) {
    static const char expected[] = "###\n#.#\n#2#";
    g_autoptr(Scratch) scratch = scratch_new();
    write_tiled_file(scratch, "set.tsx", BUILT_IN);
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autofree char *xml = g_strdup_printf(
            MAP_3X3 BUILT_IN
            "<layer><data encoding='base64' compression='%s'>\n %s\n</data></layer></map>",
            encodings[i].compression, encodings[i].text);
        g_autofree char *json = g_strdup_printf(
            JSON_3X3
            "'tilesets':[{'firstgid':1, 'source':'set.tsx'}], 'layers':[{'type':'tilelayer',"
            "'encoding':'base64', 'compression':'%s', 'data':'%s'}]}",
            encodings[i].compression, encodings[i].text);
        assert_tiled_equals_map_in(scratch, xml, expected);
        assert_tiled_equals_map_in(scratch, json, expected);
    }
    assert_tiled_equals_map(
        "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n" MAP_3X3 BUILT_IN
        "<layer name=''>" CSV "\r\n1,1,1,\r\n1,0,1,\r\n1,2147483650,1\r\n" END_LAYER
        "</map>\r\n\r\n",
        expected);
    assert_tiled_equals_map(
        MAP_3X3 BUILT_IN
        "<layer><data><tile gid='1'/><tile gid='1'/><tile gid='1'/><tile gid='1'/>"
        "<tile/><tile gid='1'/><tile gid='1'/><tile gid='2'/><tile gid='1'/></data></layer></map>",
        expected);
    assert_tiled_equals_map_in(
        scratch,
        JSON_3X3
        "'tilesets':[{'firstgid':1, 'source':'set.tsx'}], 'layers':[{"
        "'name':'a \\'data\\':[ trap', 'type':'tilelayer', 'data' : [1,1,1,\n1,0,1,\n1,2.0,1]}]}",
        expected);
}

TEST(an_infinite_map_is_the_box_around_its_tiles) {
    static const char tiled[] =
        "<map width='99999' height='1' tilewidth='8' tileheight='8' infinite='1'>" BUILT_IN
        "<layer name='walls'><data encoding='csv'>"
        "<chunk x='-3' y='-10' width='3' height='3'>0,1,1, 0,1,0, 0,1,1</chunk>"
        "<chunk x='0' y='-10' width='2' height='3'>1,0, 0,0, 2,0</chunk></data></layer>"
        "<layer name='floor'><data encoding='csv'/></layer>"
        "<objectgroup><object name='start' x='-4' y='-68'/></objectgroup></map>";
    assert_tiled_equals_map(tiled, "###\n#E.\n##2");
    g_autoptr(Scratch) scratch = scratch_new();
    write_tiled_file(scratch, "open.TMX", tiled);
    g_autoptr(Run) run = program_run(scratch, "check open.TMX");
    assert_status(run, 1);
    assert_contains(run->err, "open.TMX: error: layer \"walls\", cell 0,-9: ");
}

TEST(built_in_tiles_go_where_their_layer_says) {
    assert_tiled_equals_map(
        MAP_3X3 BUILT_IN "<layer name='Floor'>" CSV "0,0,0, 0,2,0, 0,0,0" END_LAYER
                         "<group name='Ceilings' visible='0'><group>"
                         "<layer name='1'>" CSV "0,0,0, 0,4,0, 0,0,0" END_LAYER "</group></group>"
                         "<layer name='walls'>" CSV "1,3,4, 7,5,8, 1,1,1" END_LAYER "</map>",
        "A = start east, floor brick, ceiling lava\nF = wall lava\n#RF\nGA?\n###");
    assert_tiled_equals_map(
        MAP_3X3 BUILT_IN
        "<layer name='Tile Layer 1'>" CSV "1,1,1, 1,4,1, 1,1,1" END_LAYER
        "<layer name='Tile Layer 2'>" CSV "0,0,0, 0,6,0, 0,0,0" END_LAYER
        "<layer visible='0'><data encoding='csv'>2,2,2,2,2,2,2,2,2</data></layer></map>",
        "A = sentry, floor lava\n###\n#A#\n###");
}

TEST(other_maps_are_read_by_their_names) {
    /* A lone layer with gaps is walls; a full one under it is floor. */
    assert_tiled_equals_map(MAP_3X3 OWN "<layer name='Tile Layer 1'>" CSV RING END_LAYER "</map>",
                            OWN_LEGEND "AAA\nA.A\nAAA");
    assert_tiled_equals_map(MAP_3X3 OWN "<layer name='a'>" CSV "2,2,2,2,2,2,2,2,2" END_LAYER
                                        "<layer name='b'>" CSV RING END_LAYER "</map>",
                            OWN_LEGEND "floor: #00ff00\nAAA\nA.A\nAAA");
    /* One full layer: the tiles of its rim, or those marked solid, are the walls. */
    assert_tiled_equals_map(MAP_3X3 OWN "<layer name='a'>" CSV "1,3,1, 1,2,1, 1,1,1" END_LAYER
                                        "</map>",
                            OWN_LEGEND "L = floor #00ff00\nAJA\nALA\nAAA");
    assert_tiled_equals_map(MAP_3X3 OWN_OPENED
                            "<tile id='0'>"
                            "<properties><property name='Collides' value='true'/></properties>"
                            "</tile></tileset>"
                            "<layer name='ground'>" CSV "1,1,1, 1,2,2, 1,1,1" END_LAYER "</map>",
                            OWN_LEGEND "L = floor #00ff00\nAAA\nALL\nAAA");
    /* A collision mark raises the ground, but leaves a door, which keeps its own picture. */
    assert_tiled_equals_map(
        MAP_3X3 OWN_OPENED "<tile id='2' class='blueDoor'/></tileset>"
                           "<layer name='collision'>" CSV "4,4,4, 4,0,4, 4,4,4" END_LAYER
                           "<layer name='art'>" CSV "1,3,0, 0,0,0, 0,0,0" END_LAYER
                           "<layer name='player'>" CSV "0,0,0, 0,4,0, 0,0,0" END_LAYER "</map>",
        "A = wall #ff0000, floor #ff0000\nJ = door #0000ff, lock blue\nAJ#\n#E#\n###");
}

TEST(empty_cells_that_lead_to_the_edge_are_outside) {
    assert_tiled_equals_map("<map width='5' height='4' tilewidth='8' tileheight='8'>" BUILT_IN
                            "<layer name='walls'>" CSV
                            "0,0,1,0,0, 0,1,0,1,0, 0,0,1,0,1, 1,0,0,0,0" END_LAYER "</map>",
                            "~ = outside\n~~#~~\n~#.#~\n~~#~#\n#~~~~");
    assert_tiled_equals_map(MAP_3X3 BUILT_IN "<layer name='walls'>" CSV
                                             "1,0,1, 1,5,1, 1,1,0" END_LAYER "</map>",
                            "#.#\n#E#\n## ");
}

TEST(objects_stand_where_tiled_draws_them) {
    assert_tiled_equals_map(
        MAP_3X3 BUILT_IN
        "<objectgroup name='things' offsetx='8'>"
        "<object type='wall' x='-8' y='0' width='24' height='8'/>"
        "<object class='brick' x='16' y='8' width='16' height='8' rotation='90'/>"
        "<object gid='5' x='0' y='8' width='8' height='8' rotation='90'/>"
        "<object gid='2147483654' x='-8' y='24' width='8' height='8'>"
        "<properties><property name='patrol' value='true'/></properties>"
        "</object>"
        "<object name='Medkit' x='1' y='17' width='2' height='2'><ellipse/></object>"
        "<object name='Spawn point' x='1' y='9'/><object name='exit'><text>a note</text></object>"
        "</objectgroup></map>",
        "T = sentry, facing west, patrol\n###\n.S2\nT.2\nat 1.25,2.25: medkit");
}

TEST(templates_and_tilesets_may_be_in_either_syntax_and_any_folder) {
    g_autoptr(Scratch) scratch = create_tiled_scratch();
    write_tiled_file(scratch, "sets/own.tsj",
                     "{'type':'tileset', 'objectalignment':'center', 'tiles':["
                     "{'id':5, 'image':'../art.png', 'x':1, 'y':1, 'width':1, 'height':1}]}");
    write_tiled_file(scratch, "sets/more/pot.tx",
                     "<template><tileset firstgid='3' source='..\\own.tsj'/>"
                     "<object type='barrel' gid='8'>"
                     "<properties><property name='facing' value='north'/></properties>"
                     "</object></template>");
    write_tiled_file(
        scratch, "guard.tj",
        "{'type':'template', 'object':{'class':'sentry', 'properties':["
        "{'name':'facing', 'type':'float', 'value':10}, {'name':'patrol', 'value':true}]}}");
    assert_tiled_equals_map_in(
        scratch,
        JSON_3X3 "'properties':[{'name':'Par', 'type':'int', 'value':75}],"
                 "'tilesets':[{'firstgid':1, 'source':'unused-and-absent.tsx'}],"
                 "'layers':[{'type':'objectgroup', 'objects':[{'type':'start', 'x':4, 'y':4},"
                 "{'template':'sets/more/pot.tx', 'x':12, 'y':12},"
                 "{'template':'guard.tj', 'x':20, 'y':20,"
                 " 'properties':[{'name':'facing', 'value':22.5}]}]}]}",
        "par: 75\nP = barrel, facing north, sprite #ffffff\n"
        "T = sentry, facing 22.5, patrol\nE..\n.P.\n..T");
}

#define MAP_7X5 "<map width='7' height='5' tilewidth='8' tileheight='8'>"
#define OUTSIDE "~ = outside\n"

TEST(round_shapes_cover_the_cells_whose_centres_they_contain) {
    /* Semi-axes 3.5 and 2.5: (x/a)^2 + (y/b)^2 is 0.89 at (3, 1), 0.97 at (2, 2), 1.37 at (3, 2).
     */
    static const char ellipse[] = OUTSIDE "~#####~\n#######\n#######\n#######\n~#####~";
    assert_tiled_equals_map(MAP_7X5 "<objectgroup><object type='wall' width='56' height='40'>"
                                    "<ellipse/></object></objectgroup></map>",
                            ellipse);
    assert_tiled_equals_map("{'width':7, 'height':5, 'tilewidth':8, 'tileheight':8, 'layers':[{"
                            "'type':'objectgroup', 'objects':[{'type':'wall', 'x':56, 'y':0,"
                            "'width':40, 'height':56, 'rotation':90, 'ellipse':true,"
                            "'point':false}]}]}",
                            ellipse);
    /* With a radius of 1.25, the centre at (3, 1) is exactly on the outline. */
    assert_tiled_equals_map(MAP_7X5
                            "<objectgroup><object type='wall' y='10' width='56' height='20'>"
                            "<capsule/></object></objectgroup></map>",
                            OUTSIDE "~~~~~~~\n~#####~\n#######\n~#####~\n~~~~~~~");
    /* A radius of 1.5 includes (3, 1), which an ellipse of that size, at 1.18, would not. */
    assert_tiled_equals_map(MAP_7X5 "<objectgroup><object type='wall' y='8' width='56' height='24'>"
                                    "<capsule/></object></objectgroup></map>",
                            OUTSIDE "~~~~~~~\n#######\n#######\n#######\n~~~~~~~");
}

TEST(tile_objects_take_their_size_and_offset_from_the_tileset) {
    static const struct {
        const char *attributes, *position;
    } cases[] = {
        /* The tile is 16x8 with an offset of 4,-2, and the pivot is at 16,24. */
        {"gid='1'", "3.5,2.25"},
        {"gid='1' width='0' height='16'", "3.5,1.5"},
        {"gid='1' width='32' height='8'", "5,2.25"},
        {"gid='1' rotation='90'", "2.75,4.5"},
        {"gid='2147483649'", "3.5,2.25"},
        {"template='sized.tx' width='4'", "5,2.25"},
        {"template='sized.tx' width='16' height='8'", "3.5,2.25"},
        /* A collection's tile is as large as its image, 2x2, or its part of the image. */
        {"gid='11'", "2.125,2.875"},
        {"gid='12'", "2.0625,2.875"},
    };
    g_autoptr(Scratch) scratch = create_tiled_scratch();
    write_tiled_file(scratch, "offset.tsx",
                     "<tileset tilewidth='16' tileheight='8'>"
                     "<tileoffset x='4' y='-2'/></tileset>");
    write_tiled_file(scratch, "sized.tx",
                     "<template><tileset firstgid='1' source='offset.tsx'/>"
                     "<object gid='1' width='32' height='8'/></template>");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *tiled = g_strdup_printf(
            MAP_7X5 "<tileset firstgid='1' source='offset.tsx'/>"
                    "<tileset firstgid='11' tilewidth='64' tileheight='64'>"
                    "<tile id='0'><image source='art.png'/></tile>"
                    "<tile id='1' width='1' height='2'><image source='art.png'/></tile></tileset>"
                    "<objectgroup><object type='medkit' x='16' y='24' %s/></objectgroup></map>",
            cases[i].attributes);
        g_autoptr(MapFile) file = load_tiled_text(scratch, tiled);
        assert_int_equal(file->map->things->len, 1);
        const Vec2 position = g_array_index(file->map->things, MapThing, 0).position;
        g_autofree char *actual = g_strdup_printf("%g,%g", position.x, position.y);
        assert_string_equal(actual, cases[i].position);
    }
}

TEST(json_from_before_tiled_1_2_is_read) {
    g_autoptr(Scratch) scratch = create_tiled_scratch();
    write_tiled_file(
        scratch, "sets/old.json",
        "{'tilewidth':1, 'tileheight':1, 'image':'../art.png',"
        "'tiles':{'3':{'type':'sentry'}},"
        "'tileproperties':{'0':{'solid':'1'}, '2':{'door':'blue.png'}, '3':{'patrol':'1'}},"
        "'tilepropertytypes':{'2':{'door':'file'}, '3':{'patrol':'bool'}}}");
    assert_true(image_write_picture(scratch_path(scratch, "sets/blue.png"),
                                    (Picture){1, 1, &tiled_test_texels[2]}, nullptr));
    assert_tiled_equals_map_in(
        scratch,
        JSON_3X3
        "'infinite':true, 'properties':{'par':'75'}, 'propertytypes':{'par':'string'},"
        "'tilesets':[{'firstgid':1, 'source':'sets/old.json'}], 'layers':[{'type':'tilelayer',"
        "'name':'ground', 'startx':-1, 'starty':0, 'width':3, 'height':3, 'data':[1,3,1, 1,4,1, 1,1,1]},"
        "{'type':'objectgroup', 'objects':[{'x':4, 'y':12, 'properties':{'hint':'Hello'}}]}]}",
        "par: 75\nA = #ff0000\nD = door #0000ff\nT = sentry, patrol, hint Hello\nADA\nATA\nAAA");
}

/* A sheet of 2x2 tiles with a margin and spacing of 1, whose last tile is art.png. */
TEST(tiles_are_cut_keyed_and_flipped_as_tiled_shows_them) {
    enum { SIDE = 7, CORNER = 4 * SIDE + 4, FLIP_SHIFT = 29 };
    /* For each set of flip bits (diagonal 1, vertical 2, horizontal 4), where each texel is from.
     */
    static const int32_t orders[8][4] = {{0, 1, 2, 3}, {0, 2, 1, 3}, {2, 3, 0, 1}, {1, 3, 0, 2},
                                         {1, 0, 3, 2}, {2, 0, 3, 1}, {3, 2, 1, 0}, {3, 1, 2, 0}};
    const Texel sheet[SIDE * SIDE] = {[CORNER] = tiled_test_texels[0],
                                      tiled_test_texels[1],
                                      [CORNER + SIDE] = tiled_test_texels[2],
                                      tiled_test_texels[3]};
    g_autoptr(Scratch) scratch = scratch_new();
    assert_true(
        image_write_picture(scratch_path(scratch, "s.png"), (Picture){SIDE, SIDE, sheet}, NULL));
    for (uint32_t flips = 0; flips < G_N_ELEMENTS(orders); flips++) {
        g_autofree char *tiled = g_strdup_printf(
            "<map width='1' height='1' tilewidth='2' tileheight='2'>"
            "<tileset firstgid='11' tilewidth='2' "
            "tileheight='2' margin='1' spacing='1'><image source='s.png' trans='00ff00'/></tileset>"
            "<layer name='walls'>" CSV "%u" END_LAYER "</map>",
            flips << FLIP_SHIFT | 14);
        g_autoptr(MapFile) file = load_tiled_text(scratch, tiled);
        assert_non_null(file->map);
        for (int32_t i = 0; i < 4; i++) {
            const int32_t from = orders[flips][i];
            assert_int_equal(map_picture(file->map, 0).texels[i],
                             from == 1 ? TEXEL_CLEAR : tiled_test_texels[from]);
        }
    }
}

TEST(faults_are_refused_with_their_place) {
    static const struct {
        const char *tiled, *says;
    } cases[] = {
        {"", "the file is empty"},
        {"<map orientation='hexagonal'/>", "this map is hexagonal"},
        {"{'orientation':'isometric'}", "this map is isometric"},
        {BUILT_IN, "this is a tileset, not a Tiled map"},
        {"<html/>", "<html> does not belong"},
        {MAP_3X3 "\n<layer>\n</map>", "level.tmx:3:"},
        {"{'data':[1,\n2,\n3]\n'width':3}", "level.tmj:4:7: error: this is not well-formed JSON"},
        {MAP_3X3 "\n\n"
                 "<layer name='walls'>" CSV "1,1" END_LAYER "</map>",
         "level.tmx:3:1: error: layer \"walls\": it holds 2 tiles, but its size needs 9"},
        {MAP_3X3 "<layer name='walls'>" CSV RING ",1" END_LAYER "</map>", "more than the 9 tiles"},
        {MAP_3X3 "<layer name='walls'>" CSV "1,-1" END_LAYER "</map>", "entry 2 of its data"},
        {MAP_3X3 "<layer name='walls'>" CSV "4294967296" END_LAYER "</map>", "entry 1 of its data"},
        {MAP_3X3 "<layer><data encoding='base64' compression='zlib'>eJxjZGBg</data></layer></map>",
         "cut short"},
        {MAP_3X3 "<layer><data encoding='base64' compression='lzma'/></layer></map>", "'lzma'"},
        {MAP_3X3 "<layer name='walls'>" CSV RING END_LAYER "</map>",
         "layer \"walls\", cell 0,0: tile 1 is in no tileset"},
        {MAP_3X3 "<tileset firstgid='1' source='absent.tsx'/>"
                 "<layer name=''>" CSV RING END_LAYER "</map>",
         "absent.tsx: No such file"},
        {MAP_3X3 "<objectgroup><object template='.'/></objectgroup></map>",
         "cannot read the template"},
        {MAP_3X3 OWN "<layer name='walls'>" CSV "0,0,0, 0,0,9, 0,0,0" END_LAYER "</map>",
         "cell 2,1: the part to use lies beyond"},
        {MAP_3X3 "<properties><property name='floor' value='absent.png'/></properties></map>",
         "[missing-texture]"},
        {MAP_3X3 BUILT_IN "<layer name='walls'>" CSV "5,5,0,0,0,0,0,0,0" END_LAYER "</map>",
         "cell 1,0: another start"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_problem(cases[i].tiled, cases[i].says, true);
    }
}

TEST(what_other_engines_mean_by_our_names_is_only_warned_of) {
    assert_problem(MAP_3X3
                   "<properties><property name='theme' value='dungeon'/></properties></map>",
                   "not 'dungeon' [ignored-property]", false);
    assert_problem(MAP_3X3 "<objectgroup><object>"
                           "<properties><property name='floor' value='2'/></properties>"
                           "</object></objectgroup></map>",
                   "[ignored-property]", false);
    assert_problem(MAP_3X3 "<objectgroup name='things'><object type='sentri'/></objectgroup></map>",
                   "'sentri'", false);
    assert_problem(MAP_3X3
                   "<objectgroup><object type='wasp' x='1e308' width='1e308'/></objectgroup></map>",
                   "beyond the map", false);
}

#define FOREIGN_DOOR(x)                                                                            \
    "<object x='" #x                                                                               \
    "' y='12'><properties><property name='door' value='cellar'/></properties></object>"

TEST(an_ignored_property_changes_nothing_however_often_it_is_met) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(MapFile) file = load_tiled_text(
        scratch, MAP_3X3
        "<properties><property name='theme' value='lab'/><property name='sky' value='day'/>"
        "<property name='fog' value='thick'/><property name='par' value='2:late'/></properties>"
        "<objectgroup>" FOREIGN_DOOR(4) FOREIGN_DOOR(12) "</objectgroup></map>");
    g_autoptr(Map) plain = test_map("theme: lab\n~ = outside\n~~~\n~~~\n~~~");
    assert_null(map_difference(file->map, plain));
}

static char *repeated(const char *before, const char *part, int32_t times, const char *after) {
    GString *text = g_string_new(before);
    for (int32_t i = 0; i < times; i++) {
        g_string_append(text, part);
    }
    return g_string_free(g_string_append(text, after), FALSE);
}

TEST(limits_are_refused) {
    /* 16 MiB of zeros, in zstd's run-length blocks of 128 KiB. */
    g_autoptr(GByteArray) frame = g_byte_array_new();
    g_byte_array_append(frame, (const guint8[]){0x28, 0xB5, 0x2F, 0xFD, 0x00, 0x38}, 6);
    for (int32_t block = 1; block <= 128; block++) {
        g_byte_array_append(frame, (const guint8[]){0x02 | (block == 128), 0x00, 0x10, 0x00}, 4);
    }
    g_autofree char *zeros = g_base64_encode(frame->data, frame->len);
    g_autofree char *layer = g_strdup_printf(
        "<layer><data encoding='base64' compression='zstd'>%s</data></layer>", zeros);
    g_autofree char *bomb = repeated(MAP_3X3, layer, 1, "</map>");
    g_autofree char *five = repeated(
        "<map width='2048' height='2048' tilewidth='8' tileheight='8'>", layer, 5, "</map>");
    g_autofree char *deep = repeated(MAP_3X3, "<group>", 1000, "");
    g_autofree char *crowded = repeated("{'a':[", "0,", 3000000, "0]}");
    assert_problem(bomb, "more than the 9 tiles", true);
    assert_problem(five, "unpack to more than the limit", true);
    assert_problem(deep, "[limit]", true);
    assert_problem(crowded, "[limit]", true);
    assert_problem("<map width='2049' height='1e30'/>", "[limit]", true);
    assert_problem("<map tilewidth='8' tileheight='8' infinite='1'><layer><data encoding='csv'>"
                   "<chunk x='-9e99' width='1' height='1'>1</chunk>"
                   "<chunk x='9e99' width='1' height='1'>1</chunk>"
                   "</data></layer></map>",
                   "[limit]", true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_cells),
        cmocka_unit_test(an_infinite_map_is_the_box_around_its_tiles),
        cmocka_unit_test(built_in_tiles_go_where_their_layer_says),
        cmocka_unit_test(other_maps_are_read_by_their_names),
        cmocka_unit_test(empty_cells_that_lead_to_the_edge_are_outside),
        cmocka_unit_test(objects_stand_where_tiled_draws_them),
        cmocka_unit_test(templates_and_tilesets_may_be_in_either_syntax_and_any_folder),
        cmocka_unit_test(round_shapes_cover_the_cells_whose_centres_they_contain),
        cmocka_unit_test(tile_objects_take_their_size_and_offset_from_the_tileset),
        cmocka_unit_test(json_from_before_tiled_1_2_is_read),
        cmocka_unit_test(tiles_are_cut_keyed_and_flipped_as_tiled_shows_them),
        cmocka_unit_test(faults_are_refused_with_their_place),
        cmocka_unit_test(an_ignored_property_changes_nothing_however_often_it_is_met),
        cmocka_unit_test(what_other_engines_mean_by_our_names_is_only_warned_of),
        cmocka_unit_test(limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
