#include "support/maps.h"
#include "support/program.h"
#include "support/testing.h"

#include "formats/map_defaults.h"
#include "world/limits.h"

#include <string.h>

static MapFile *parse(const char *text) {
    return map_file_parse("test.map", text, strlen(text), &(MapOptions){.start_optional = true});
}

static int32_t at(const Map *map, int32_t x, int32_t y) {
    return y * map->width + x;
}

static const MapThing *thing(const Map *map, guint index) {
    assert_true(index < map->things->len);
    return &g_array_index(map->things, MapThing, index);
}

static Texel face_texel(const Map *map, Surface surface, Face face) {
    assert_true(surface >= MATERIAL_COUNT);
    const MapSkin *skin = &g_array_index(map->skins, MapSkin, surface - MATERIAL_COUNT);
    return map_picture(map, skin->images[face]).texels[0];
}

TEST(the_first_level_is_the_classic_eight_by_eight) {
    g_autoptr(Map) map = test_map_load("maps/01-intake.map");
    assert_int_equal(map->width, 8);
    assert_int_equal(map->height, 8);
    assert_true(map->has_start);
    assert_int_equal(g_array_index(map->movers, MapMover, 0).lock, KEY_RED);
}

TEST(a_bare_grid_is_a_whole_map) {
    g_autoptr(Map) map = test_map(" #####\n#.W0R.#\n##D####\n#rbyX#\n######");
    assert_sketch(map, " ##### \n#...|.#\n##-####\n#....# \n###### ");
    assert_near(map->start.x, 2.5, 0);
    assert_near(map->start.y, 1.5, 0);
    assert_near(map->start_angle, 180, 0);
    assert_int_equal(map->walls[at(map, 4, 1)], MATERIAL_DOOR_RED);
    assert_int_equal(map->walls[at(map, 2, 2)], MATERIAL_DOOR);
    assert_int_equal(thing(map, 1)->kind, THING_BLUE_KEY);
    assert_int_equal(thing(map, 3)->kind, THING_EXIT);
    assert_int_equal(map->floors[at(map, 4, 3)], MATERIAL_EXIT_PAD);
    assert_int_equal(map->floors[at(map, 3, 3)], MATERIAL_SLABS);
}

TEST(the_digits_are_distinct_walls_in_every_theme) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        g_autofree char *text = g_strdup_printf("123456789\ntheme: %s", theme_names[theme]);
        g_autoptr(Map) map = test_map(text);
        assert_int_equal(material_info[map->walls[0]].theme, theme);
        for (int32_t i = 0; i < NUMBERED_WALLS * NUMBERED_WALLS; i++) {
            const int32_t a = i / NUMBERED_WALLS;
            const int32_t b = i % NUMBERED_WALLS;
            assert_int_equal(map->walls[a] == map->walls[b], a == b);
        }
    }
}

TEST(every_built_in_character_loads) {
    for (const LegendDefault *known = legend_defaults; known->symbol != 0; known++) {
        g_autofree char *text = g_strdup_printf("##%c##", known->symbol);
        g_autoptr(MapFile) file = parse(text);
        assert_problems(file->problems, "");
        assert_int_equal(file->map->width, 5);
    }
}

TEST(the_manual_names_every_material_thing_and_character) {
    g_autofree char *manual = NULL;
    assert_true(g_file_get_contents("docs/maps.md", &manual, NULL, NULL));
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        g_autofree char *name = g_strdup_printf("`%s`", material_info[material].name);
        assert_contains(manual, name);
    }
    for (ThingKind kind = 0; kind < THING_COUNT; kind++) {
        g_autofree char *name = g_strdup_printf("`%s`", thing_info[kind].name);
        assert_contains(manual, thing_info[kind].class == CLASS_SHOT ? "" : name);
    }
    for (const LegendDefault *known = legend_defaults; known->symbol != 0; known++) {
        g_autofree char *name = g_strdup_printf("`%c`", known->symbol);
        assert_contains(manual, known->symbol == ' ' ? "space" : name);
    }
}

TEST(settings_override_the_theme_in_any_order) {
    g_autoptr(Map) map = test_map("Name: Pump hall // two\nfog: #123 7.5 // thin\npar: 2:05\n"
                                  "ambient: #405060\nTHEME: Lab\nfloor: lava\nwall: brick\n#.1");
    assert_string_equal(map->name, "Pump hall // two");
    assert_int_equal(map->par_seconds, 125);
    assert_int_equal(map->atmosphere.fog, 0x112233);
    assert_near(map->atmosphere.fog_distance, 7.5, 0);
    assert_int_equal(map->atmosphere.ambient, 0x405060);
    assert_int_equal(map->atmosphere.sky, SKY_NIGHT);
    assert_int_equal(map->floors[1], MATERIAL_LAVA);
    assert_int_equal(map->ceilings[1], MATERIAL_CEILING_TILES);
    assert_int_equal(map->walls[0], MATERIAL_BRICK);
    assert_int_equal(map->walls[2], MATERIAL_BRICK);
}

TEST(a_legend_line_combines_clauses) {
    g_autoptr(Map) map = test_map("T = sentry, facing south-west, patrol, drain, sky // guard\n"
                                  "é = lamp #ff8000 2.5, spawn, hint Go on, \"quickly\"\n"
                                  "Q=hint \"a, \"\"b\"\"\", start 30\n"
                                  "#TéQ#");
    assert_sketch(map, "#...#");
    assert_int_equal(thing(map, 0)->kind, THING_SENTRY);
    assert_near(thing(map, 0)->angle, 225, 0);
    assert_true(thing(map, 0)->patrols);
    assert_int_equal(map->floors[1], MATERIAL_DRAIN);
    assert_int_equal(map->ceilings[1], MATERIAL_SKY);
    assert_int_equal(g_array_index(map->lamps, MapLamp, 0).colour, 0xFF8000);
    assert_near(g_array_index(map->lamps, MapLamp, 0).radius, 2.5, 0);
    assert_int_equal(g_array_index(map->spawns, Cell, 0).x, 2);
    assert_string_equal(g_array_index(map->hints, MapHint, 0).text, "Go on, \"quickly\"");
    assert_string_equal(g_array_index(map->hints, MapHint, 1).text, "a, \"b\"");
    assert_near(map->start_angle, 30, 0);
}

TEST(faces_take_their_own_looks) {
    g_autoptr(Map) map = test_map("A = #ff0000, east #00ff00\nC = south #0000ff\nAC");
    assert_int_equal(face_texel(map, map->walls[0], FACE_NORTH), 0xFFFF0000);
    assert_int_equal(face_texel(map, map->walls[0], FACE_EAST), 0xFF00FF00);
    assert_int_equal(face_texel(map, map->walls[1], FACE_WEST), 0xFF0000FF);
}

TEST(panels_run_between_their_neighbours) {
    g_autoptr(Map) map = test_map("V = window, axis ns\n"
                                  "########\n#..G...#\n#..G...#\n#DD##V##\n#......#\n########");
    assert_sketch(map, "########\n#..:...#\n#..:...#\n#--##:##\n#......#\n########");
    assert_int_equal(map->walls[at(map, 3, 1)], MATERIAL_GRATE);
    assert_int_equal(map->walls[at(map, 5, 3)], MATERIAL_WINDOW);
}

TEST(a_pushwall_looks_like_the_wall_it_is_in) {
    g_autoptr(Map) map = test_map("P = pushwall, poster\n...\n2?2\n.P.");
    assert_int_equal(map->walls[at(map, 1, 1)], MATERIAL_BRICK);
    assert_int_equal(map->walls[at(map, 1, 2)], MATERIAL_POSTER);
    assert_int_equal(map->movers->len, 2);
    assert_int_equal(g_array_index(map->movers, MapMover, 1).kind, MOVER_PUSHWALL);
}

TEST(further_layers_change_only_what_they_name) {
    g_autoptr(Map) map = test_map("~ = lava\nat 1.25, 1.75: barrel, facing 12.5\n"
                                  "#####\n#.k.#\n#####\n"
                                  "layer: floor\n#####\n#~k2#\n"
                                  "layer: things\n.\n...h\n");
    assert_sketch(map, "#####\n#...#\n#####");
    assert_int_equal(map->floors[at(map, 1, 1)], MATERIAL_LAVA);
    assert_int_equal(map->floors[at(map, 3, 1)], MATERIAL_BRICK);
    assert_int_equal(map->things->len, 3);
    assert_near(thing(map, 0)->position.x, 1.25, 0);
    assert_near(thing(map, 0)->angle, 12.5, 0);
    assert_int_equal(thing(map, 1)->kind, THING_SKITTER);
    assert_int_equal(thing(map, 2)->kind, THING_BANDAGE);
}

TEST(every_way_of_writing_a_grid_gives_the_same_map) {
    static const char *const texts[] = {
        "1111\n1021\n1111\n",
        "\uFEFF1111 \t\r\n\r\n1021  \r\n1111\r\n\r\n",
        "1111\r1021\r1111",
        "```\n1111\n1021 // a pillar\n1111\n```",
        "1,1,1,1\n1,0,2,1\n,,,\n1,1,1,1\n",
        "1, 1, 1, 1,\n1, 0, 2, 1,\n1, 1, 1, 1",
        "1;1;1;1;;\n1;0;2;1;;\n1;1;1;1;;",
        "1\t1\t1\t1\n1\t0\t2\t1\n1\t1\t1\t1",
        "\"1\",\"1\",\"1\",\"1\"\n\"1\",\"0\",\"2\",\"1\"\n\"1\",\"1\",\"1\",\"1\"",
        "1 1 1 1\n1 0 2 1\n1 1 1 1",
        "  1  1  1  1\n  1  0  2  1\n  1  1  1  1",
        "1.0,1.0,1.0,1.0\n1.0,0.0,2.0,1.0\n1.0,1.0,1.0,1.0",
        "1.0e+00 1E+00 1 1\n1 0.0e+00 2.0e+00 1\n1 1 1 1",
        "#define W 4\nint map[H][W] =\n{\n\t{1,1,1,1}, // top\n\t{1,0,/* x */2,1},\n\t{1,1,1,1}\n};",
        "int mapX=4, mapY=3;\nint map[]= //walls\n{\n 1,1,1,1,\n 1,0,2,1,\n 1,1,1,1,\n};\nx = mapX;",
        "static const int m[3][4] = {1,1,1,1,1,0,0x02,1,1,1,1,1};",
        ("float dir[2] = {1, 0};\n/* int old[] = {\n1,1,1,1,1,1,1,1,1}; */\n"
         "void f() { int m[3][4] = {{1,1,1,1},{1,0,2,1},{1,1,1,1}}; }"),
        "level = [[1, 1, 1, 1],\n         [1, _, 2, 1],  # middle\n         [1, 1, 1, 1]]",
        "local map = { -- walls\n{1,1,1,1},\n{1,0,2,1}, -- a pillar\n{1,1,1,1}}",
        "const MAP: [[u8; 4]; 3] = [[1,1,1,1], [1,0,2,1], [1,1,1,1]];",
        "m = [(1,1,1,1),(1,0,2,1),(1,1,1,1)]",
        "{\"walls\": [[1,1,1,1],[1,0,2,1],[1,1,1,1]]}",
        "char m[3][4] = {{'#','#','#','#'},{'#','.','2','#'},{'#','#','#','#'}};",
        "const char *rows[] = {\"####\", \"#.2#\",\n\"####\"};",
        "map += L\"####\";\nmap += L\"#.2#\";\nmap += L\"####\";",
        "P\u00A0=\u00A0brick\n{\n\u00A0\u00A0{1,1,1,1},\n\u00A0\u00A0{1,0,P,1},\n\u00A0\u00A0{1,1,1,1}}",
        "space = floor\n####\n# 2#\n####",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(MapFile) file = parse(texts[i]);
        assert_problems(file->problems, "");
        assert_sketch(file->map, "####\n#.##\n####");
        assert_int_equal(file->map->walls[at(file->map, 2, 1)], MATERIAL_BRICK);
    }
}

TEST(gaps_keep_their_place_in_separated_grids) {
    static const char *const texts[] = {" 11\n1001\n11 1", "  1 1\n1 0 0 1\n1 1   1",
                                        ",1,1\n1,0,0,1\n1,1,,1", "\t1\t1\n1\t0\t0\t1\n1\t1\t\t1"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Map) map = test_map(texts[i]);
        assert_sketch(map, " ## \n#..#\n## #");
    }
}

TEST(numbers_above_nine_are_walls_unless_defined) {
    g_autoptr(Map) map = test_map("12 = barrel\n-1 = floor\n10 11 250\n 1 12  -1\n");
    assert_sketch(map, "###\n#..");
    assert_int_not_equal(map->walls[0], map->walls[1]);
    assert_int_equal(thing(map, 0)->kind, THING_BARREL);
}

TEST(a_flat_array_on_one_line_is_square) {
    g_autoptr(Map) map = test_map("[1,1,1,1,0,0,1,1,1]");
    assert_sketch(map, "###\n#..\n###");
}

TEST(each_fault_is_named_with_its_place) {
    static const struct {
        const char *text, *problems;
    } cases[] = {
        {"", "no-map@1:1"},
        {"name: Only a name\n", "no-map@1:1"},
        {"####\n#P.#\n#P.#\n#Q.#\n####", "unknown-character@2:2 unknown-character@4:2"},
        {"####\n#..#\n#Q##", "inferred-legend@3:2"},
        {"é = wall\néé\u200B", "unknown-character@2:3"},
        {"1,1,1\n1,x1,1\n1,1,1", "unknown-character@2:3"},
        {"#N#\n#S#\n#W#", "many-starts@2:2 many-starts@3:2"},
        {"theme: moon\npar: 1:75\nfog: red\n#", "bad-value@1:8 bad-value@2:6 bad-value@3:6"},
        {"T = sentry, facing up, jumps\nT = wall\n#",
         "bad-value@1:13 unknown-name@1:24 duplicate@2:1"},
        {"T = sentry, barrel\nU = lamp #fff 13\nV = rocket\n#",
         "bad-value@1:13 bad-value@2:5 unknown-name@3:5"},
        {"A = brick, north #fff\nC = north brick\n#", "bad-value@1:12 bad-value@2:5"},
        {"A = wall bricks\nA", "missing-texture@1:5"},
        {"at 1: barrel\nat 9,0: barrel\nat nan,0: cone\n..",
         "bad-value@1:1 beyond-map@2:1 bad-value@3:1"},
        {"at 0.5,0.5: start\n#.", "start-in-wall@1:1"},
        {"..\nlayer: things\n..k\nk", "beyond-map@3:3 beyond-map@4:1"},
        {"name: Caf\xE9\n#", "not-utf8@1:10"},
        {"author: me\n#", "unknown-key@1:1"},
        {"My first level\n# made on Monday\n###\nThe end",
         "not-a-row@1:1 not-a-row@2:1 not-a-row@4:1"},
        {"A.A\n...\n...", "unknown-character@1:1"},
        {"X = exit, next two.map\n#X#", "unknown-name@1:11"},
        {"X = exit, two.png\n#X#", "missing-texture@1:11"},
        {"A = my wall.png\nA", "missing-texture@1:5"},
        {"grid: 2\n###\n#.#\n###", "bad-value@1:7"},
        {"_ = False\nm = [[1,1,1],[1,_,1],[1,1,1]]\nx = player.x\nx = self.x", ""},
        {"k = sentri\nm = [[1,1,1],[1,k,1],[1,1,1]]", "not-a-legend@1:5"},
        {"2 = brik\nm = [[1,1,1],[1,2,1],[1,1,1]]", "unknown-name@1:5"},
        {"{1,1,1,1,1,1,1,1,1,1}", "bad-array@1:1"},
        {"{{1,1,1},\n{1,0,1},\n{1,1,1;", "bad-array@3:7"},
        {"[1,1,1,1,1,1,1,1,1]\n[1,1,1,1,1,1,1,1,1]", "extra-array@2:1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MapFile) file = parse(cases[i].text);
        assert_problems(file->problems, cases[i].problems);
        assert_int_equal(file->map == NULL, file->problems->errors > 0);
    }
}

TEST(a_given_start_stands_in_for_the_maps) {
    static const char text[] = "####\n#..#\n####";
    g_autoptr(MapFile) without = map_file_parse("a.map", text, strlen(text), NULL);
    assert_problems(without->problems, "no-start@1:1");
    MapOptions options = {.has_start = true, .start = {2.25, 1.5}};
    g_autoptr(MapFile) with = map_file_parse("a.map", text, strlen(text), &options);
    assert_near(with->map->start.x, 2.25, 0);
    static const char two[] = "####\n#NS#\n####";
    g_autoptr(MapFile) chosen = map_file_parse("a.map", two, strlen(two), &options);
    assert_problems(chosen->problems, "many-starts@2:3");
    assert_near(chosen->map->start.x, 2.25, 0);
    options.start = (Vec2){-1e30, 1.5};
    g_autoptr(MapFile) beyond = map_file_parse("a.map", text, strlen(text), &options);
    assert_problems(beyond->problems, "start-in-wall@0:0");
}

static char *repeated(const char *part, int32_t times) {
    GString *text = g_string_new(NULL);
    for (int32_t i = 0; i < times; i++) {
        g_string_append(text, part);
    }
    return g_string_free(text, FALSE);
}

TEST(limits_hold_exactly) {
    static const struct {
        const char *part;
        int32_t most;
    } cases[] = {
        {"#", LIMIT_MAP_SIDE},
        {"#\n", LIMIT_MAP_SIDE},
        {"12,", LIMIT_MAP_SIDE},
        {"kkkkkkkkkkkkkkkk\n", LIMIT_THINGS / 16},
        {"DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD\n", LIMIT_MOVERS / 64}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (int32_t over = 0; over <= 1; over++) {
            g_autofree char *text = repeated(cases[i].part, cases[i].most + over);
            g_autoptr(MapFile) file = parse(text);
            assert_int_equal(problems_count(file->problems, "limit"), over);
            assert_int_equal(file->map == NULL, over);
        }
    }
}

TEST(a_flood_of_problems_is_counted_but_not_kept) {
    g_autofree char *text = repeated("NNNNNNNNNN\n", 1000);
    g_autoptr(MapFile) file = parse(text);
    assert_int_equal(file->problems->errors, 9999);
    assert_int_equal(file->problems->kept->len, PROBLEMS_KEPT_PER_CODE);
    g_autofree char *report = problems_text(file->problems, SEVERITY_ERROR);
    assert_contains(report, "test.map: note: and 9899 more [many-starts]\n");
}

TEST(problems_print_as_a_compiler_does) {
    g_autofree char *filler = repeated("// filler, to pass the first milestones\n", 400);
    g_autofree char *wide = repeated("#", 200);
    g_autofree char *text = g_strconcat(filler, "世 = wall\n#\n世é\x1B\n", wide, "P", wide, NULL);
    g_autoptr(MapFile) file = parse(text);
    g_autofree char *report = problems_text(file->problems, SEVERITY_ERROR);
    assert_contains(report, "test.map:403:2: error: 'é' (U+00E9) stands for nothing");
    assert_contains(report, "[unknown-character]\n  403 | 世é \n      |   ^\n");
    assert_null(strchr(report, '\x1B'));
    const Problem *last = &g_array_index(file->problems->kept, Problem, 2);
    assert_int_equal(last->position.column, 201);
    assert_int_equal(last->excerpt[last->caret], 'P');
    assert_true(strlen(last->excerpt) < 100);
}

TEST(what_is_not_text_or_not_a_file_is_refused) {
    static const char utf16[] = "\xFF\xFE#\0#\0";
    g_autoptr(MapFile) wide = map_file_parse("a.map", utf16, sizeof utf16 - 1, NULL);
    assert_problems(wide->problems, "not-text@0:0");
    static const char *const paths[] = {"maps", "/dev/null", "maps/absent.map"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(MapFile) file = map_file_load(paths[i], NULL);
        assert_problems(file->problems, "unreadable@0:0");
        assert_string_equal(file->paths->pdata[0], paths[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_level_is_the_classic_eight_by_eight),
        cmocka_unit_test(a_bare_grid_is_a_whole_map),
        cmocka_unit_test(the_digits_are_distinct_walls_in_every_theme),
        cmocka_unit_test(every_built_in_character_loads),
        cmocka_unit_test(the_manual_names_every_material_thing_and_character),
        cmocka_unit_test(settings_override_the_theme_in_any_order),
        cmocka_unit_test(a_legend_line_combines_clauses),
        cmocka_unit_test(faces_take_their_own_looks),
        cmocka_unit_test(panels_run_between_their_neighbours),
        cmocka_unit_test(a_pushwall_looks_like_the_wall_it_is_in),
        cmocka_unit_test(further_layers_change_only_what_they_name),
        cmocka_unit_test(every_way_of_writing_a_grid_gives_the_same_map),
        cmocka_unit_test(gaps_keep_their_place_in_separated_grids),
        cmocka_unit_test(numbers_above_nine_are_walls_unless_defined),
        cmocka_unit_test(a_flat_array_on_one_line_is_square),
        cmocka_unit_test(each_fault_is_named_with_its_place),
        cmocka_unit_test(a_given_start_stands_in_for_the_maps),
        cmocka_unit_test(limits_hold_exactly),
        cmocka_unit_test(a_flood_of_problems_is_counted_but_not_kept),
        cmocka_unit_test(problems_print_as_a_compiler_does),
        cmocka_unit_test(what_is_not_text_or_not_a_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
