/* Maps of other programs: finding the grid, inferring its symbols, and reporting ambiguity. */
#include "support/maps.h"
#include "support/program.h"
#include "support/testing.h"

#include "check/check.h"
#include "formats/grid_candidate.h"

#include <string.h>

#define ROOM_SKETCH "#####\n#...#\n#.#.#\n#####"
#define ROOM_DIGITS "1 1 1 1 1\n1 0 0 0 1\n1 0 2 0 1\n1 1 1 1 1\n"
#define ROOM_ARRAY "[[1,1,1,1,1],\n[1,0,0,0,1],\n[1,0,2,0,1],\n[1,1,1,1,1]]"
#define HALL_SKETCH "######\n#....#\n######"
#define HALL_ARRAY "[[1,1,1,1,1,1],[1,0,0,0,0,1],[1,1,1,1,1,1]]"
#define OPEN_SKETCH "#####\n#....\n#...#\n#####"

/* Also runs the check that reports `open-wall`. */
static MapFile *parse_text(const char *name, const char *text) {
    const MapOptions options = {.has_start = true, .start = {1.5, 1.5}};
    MapFile *file = map_file_parse(name, text, strlen(text), &options);
    if (file->draft != nullptr) {
        check_closed(file->draft, &file->places, file->problems);
        problems_sort(file->problems);
    }
    return file;
}

static void assert_loads(const char *name, const char *text, const char *expected_sketch) {
    g_autoptr(MapFile) file = parse_text(name, text);
    if (file->map == nullptr) {
        fail_msg("%s\n%s", text, problems_text(file->problems, SEVERITY_ERROR));
    }
    assert_sketch(file->map, expected_sketch);
}

/* Asserts that `text` gives one `ambiguous-map` error which offers `line`, and that adding `line`
 * at either end of the file gives the map of `expected_sketch`. */
static void assert_line_resolves(const char *name, const char *text, const char *line,
                                 const char *expected_sketch) {
    g_autoptr(MapFile) file = parse_text(name, text);
    assert_int_equal(file->problems->errors, 1);
    const Problem *error = problems_first_error(file->problems);
    assert_string_equal(error->code, "ambiguous-map");
    g_auto(GStrv) lines = g_strsplit(line, "\n", -1);
    for (size_t i = 0; lines[i] != nullptr; i++) {
        g_autofree char *quoted = g_strdup_printf("'%s'", lines[i]);
        assert_contains(error->message, quoted);
    }
    g_autofree char *appended = g_strdup_printf("%s\n%s\n", text, line);
    g_autofree char *prepended = g_strdup_printf("%s\n%s", line, text);
    assert_loads(name, appended, expected_sketch);
    assert_loads(name, prepended, expected_sketch);
}

TEST(grids_in_programs_load_without_problems) {
    static const char *const texts[] = {
        "void f() {\n  s += L\"#####\";\n  s += L\"#...#\"; // a \"row\"\n  s += L\"#.#.#\";\n"
        "  s += L\"#####\";\n  show(\"a\", 3);\n}",
        "title = 'cellar'; plan = '#####' + '#...#' + '#.#.#' + '#####';",
        "########\n# demo\n########\nPLAN = (\n '#####'\n '#...#'\n '#.#.#'\n '#####'\n)",
        "char *p = \"#####\\n\" \\\n \"#...#\\n\" \\\n \"#.#.#\\n\" \\\n \"#####\\n\";",
        "p = \"#####\\n#...#\\n#.#.#\\n#####\"",
        "def f():\n    \"\"\"Doc: it's\n    here.\"\"\"\n    p = \"\"\"\n    #####\n    #...#\n"
        "    #.#.#\n    #####\n    \"\"\"",
        "const p = `#####\n#...#\n#.#.#\n#####`;",
        "auto p = R\"(\n#####\n#...#\n#.#.#\n#####\n)\";",
        "const P: &'static str = \"\\\n  #####\\n\\\n  #...#\\n\\\n  #.#.#\\n\\\n  #####\";",
        "--[[\n" HALL_ARRAY "\n]]\nlocal p = [[\n#####\n#...#\n#.#.#\n#####\n]]",
        "#define SCREEN_WIDTH 4\n#define MAP_WIDTH 5\nchar *p = \"######...##.#.######\";",
        "p = [1,1,1,1,1,1,0,0,0,1,1,0,2,0,1,1,1,1,1,1]",
        "const P: [u8; 4] = [\n 0b1_1111,\n 0b1_0001,\n 0b1_0101,\n 0b1_1111,\n];",
        "byte p[] = {B11111, B10001, B10101, B11111};",
        "game = {\n  name: 'x',\n  floor: '#333',\n  grid: 32,\n  map: " ROOM_ARRAY ",\n};",
        "vec![vec![1,1,1,1,1], vec![1,0,0,0,1], vec![1,0,2,0,1], vec![1,1,1,1,1]]",
        "p[1] = {1,1,1,1,1}\np[2] = {1,0,0,0,1}\np[3] = {1,0,2,0,1}\np[4] = {1,1,1,1,1}",
        "{{WALL,WALL,WALL,WALL,WALL},{true,false,false,false,true},{1,EMPTY,1,0,1},{1,1,1,1,1}}",
        "int a[] = {\n0,0,1,1,\n0,0,1,1,\n1,1,0,0,\n1,1,0,0};\nb = " ROOM_ARRAY
        ";\nc = [[0,0,0],[0,3,0],[0,0,0]]",
        "keys = ['red', 'tan', 'sky']\nc(0,1,1); c(1,0,1); c(1,1,1);\np = " ROOM_ARRAY,
        "class A:\n    floor: int\n    def f(self):\n        a = wall * 2\np = " ROOM_ARRAY,
        "DATA 1,1,1,1,1\nDATA 1,0,0,0,1\nDATA 1,0,2,0,1\nDATA 1,1,1,1,1",
        "rows:\n  - 11111\n  - 10001\n  - 10201\n  - 11111",
        "1 1 1 1 1 # top\n1 0 0 0 1\n1 0 2 0 1  # the pillar\n1 1 1 1 1",
        "5 4\n" ROOM_DIGITS,
        "4\n5\n11111\n10001\n10201\n11111",
        "5x4\n" ROOM_SKETCH,
        "5*4\n" ROOM_DIGITS,
        "# 5 x 4\n" ROOM_SKETCH,
        "uint8_t p[4] = {0x1F, 0x11, 0x15, 0x1F};",
        "uint16_t p[] = {\n 0x001fu,\n 0x0011u, // north\n 0x0015u,\n 0x001fu,\n};",
        "{{0x0F,0x0F,0x0F,0x0F,0x0F}, {0x0F,0,0,0,0x0F}, {0x0F,0,1,0,0x0F}, {1,1,1,1,1}}",
        "at = is_open ? 1 : 2;\np = " ROOM_ARRAY,
        "5 × 4\n" ROOM_DIGITS,
        "p = [1 1 1 1 1; 1 0 0 0 1; 1 0 2 0 1; 1 1 1 1 1];",
        "p = [\n  1,1,1,1,1; ...\n  1,0,0,0,1; ...\n  1,0,2,0,1;\n  1,1,1,1,1;\n];",
        "[[1u8,1,1,1,1], [1.0f,0.0f,0.f,0.,1.], [1L,0U,2i32,0usize,1], [1,1,1,1,1]]",
        "10 DATA 1,1,1,1,1\n20 DATA 1,0,0,0,1\n30 DATA 1,0,2,0,1\n40 DATA 1,1,1,1,1",
        "map db 1,1,1,1,1\n    db 1,0,0,0,1\n    db 1,0,2,0,1\n    db 1,1,1,1,1",
        "p = [\n\"=====\",\n\"=...=\",\n\"=.=.=\",\n\"=====\"]",
        "1|1|1|1|1\n1|0|0|0|1\n1|0|2|0|1\n1|1|1|1|1",
        "001 001 001 001 001\n001 000 000 000 001\n001 000 012 000 001\n001 001 001 001 001",
        "[walls]\n" ROOM_DIGITS,
        "wall:\n01 01 01 01 01\n01 00 00 00 01\n01 00 12 00 01\n01 01 01 01 01",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        assert_loads("a.txt", texts[i], ROOM_SKETCH);
        g_autoptr(MapFile) file = parse_text("a.txt", texts[i]);
        assert_problems(file->problems, "");
    }
}

TEST(skipped_lines_and_grids_are_reported) {
    static const struct {
        const char *text, *problems;
    } cases[] = {
        {"# My big lab\n" ROOM_SKETCH, "not-a-row@1:1"},
        {"Hall\n----\n" ROOM_SKETCH "\nEND", "not-a-row@1:1 not-a-row@2:1 not-a-row@7:1"},
        {"24 24\n" ROOM_DIGITS "1.5 2.5 90", "not-a-row@1:1 not-a-row@6:1"},
        {"A,B,C,D,E\n1,1,1,1,1\n1,0,0,0,1\n1,0,2,0,1\n1,1,1,1,1", "not-a-row@1:1"},
        {",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,0,1\n2,1,0,2,0,1\n3,1,1,1,1,1", "not-a-row@1:1"},
        {"#####\n#...#\nthe lower half\n#.#.#\n#####", "not-a-row@3:1"},
        {"# 9 9\n" ROOM_DIGITS, "not-a-row@1:1"},
        {"E1M1\n" ROOM_DIGITS "P 2 2", "not-a-row@1:1 not-a-row@6:1"},
        {"9 9\n" ROOM_SKETCH "\n2 2", "not-a-row@1:1 not-a-row@6:1"},
        {"PLAN = <<~END\n  #####\n  #...#\n  #.#.#\n  #####", "not-a-row@1:1"},
        {"rows: |\n  #####\n  #...#\n  #.#.#\n  #####", "not-a-row@1:1"},
        {"floor:\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\nwalls:\n" ROOM_DIGITS, "extra-array@2:1"},
        {"one\ntwo\nthree\nfour\n" ROOM_SKETCH, "not-a-row@1:1"},
        {"[ROOF]\n3 3 3\n3 3 3\n3 3 3\n[WALLS]\n" ROOM_DIGITS, "extra-array@2:1"},
        {ROOM_DIGITS "\n0 0 0 0 0\n0 4 0 0 0\n0 0 0 0 0\n0 0 0 0 0", "extra-array@6:1"},
        {"texture = " HALL_ARRAY "\np = " ROOM_ARRAY, "extra-array@1:12"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_loads("a.txt", cases[i].text, ROOM_SKETCH);
        g_autoptr(MapFile) file = parse_text("a.txt", cases[i].text);
        assert_problems(file->problems, cases[i].problems);
    }
}

TEST(the_only_closed_reading_is_inferred) {
    static const char *const texts[] = {
        "#####\n#   #\n# # #\n#####", "WWWWW\nW...W\nW.W.W\nWWWWW",
        "WWWWW\nWOOOW\nWOWOW\nWWWWW", "XXXXX\nX   X\nX X X\nXXXXX",
        "00110\n2   0\n0 0 3\n00030", "+---+\n|   |\n| + |\n+---+",
        "#####\n#---#\n#-#-#\n#####", "#####\n#ooo#\n#o#o#\n#####",
        "█████\n█   █\n█ █ █\n█████", "0,0,0,0,0\n0,-1,-1,-1,0\n0,-1,3,-1,0\n0,0,0,0,0",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(MapFile) file = parse_text("a.txt", texts[i]);
        assert_problems(file->problems, "");
        assert_sketch(file->map, ROOM_SKETCH);
        assert_int_equal(file->map->things->len, 0);
    }
    assert_loads("a.txt", "### ###\n# ### #\n#     #\n ##### ",
                 "### ###\n#.###.#\n#.....#\n ##### ");
    assert_loads("a.txt", "########\n#......#\n####..##\n\t#..#\n    ####",
                 "########\n#......#\n####..##\n    #..#\n    ####");
}

TEST(open_maps_keep_their_documented_reading) {
    static const struct {
        const char *text, *problems;
    } cases[] = {
        {OPEN_SKETCH, "open-wall@2:5"},
        {"#####\n#...X\n#####", "open-wall@2:5"},
        {"#####\n#...0\n#####", "open-wall@2:5"},
        {"########\n#.     #\n########", "open-wall@2:2"},
        {"#####\n#...#\n\n#...#\n##.##", "open-wall@5:3"},
        {"#####\n#...#\n#####\n\n#...#\n##.##", "open-wall@6:3"},
        {"s += '#####'\ns += '#....'\ns += '#####'", "open-wall@2:11"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MapFile) file = parse_text("a.map", cases[i].text);
        assert_problems(file->problems, cases[i].problems);
        assert_non_null(file->map);
    }
    assert_loads("a.map", "X = exit\nXXXXX\nX...X\nXXXXX", ".....\n.....\n.....");
    assert_loads("a.map", "####\n#E.#\n####\n\n####\n#..#\n####",
                 "####\n#..#\n####\n####\n#..#\n####");
}

TEST(wall_digits_that_resemble_a_size_or_a_position_stay_rows) {
    assert_loads("a.txt", " ,5,3,4, \n1,0,0,0,1\n1,0,0,0,1\n1,1,1,1,1",
                 " ### \n#...#\n#...#\n#####");
    assert_loads("a.txt", "1,1,1,1,1,1,1\n1,0,0,0,0,0,1\n1,1,0,0,1,1,1\n , ,2,3, , , ",
                 "#######\n#.....#\n##..###\n  ##   ");
    assert_loads("a.map", "#####\n#.E.#\n#####\n2 2", "#####\n#...#\n#####\n# #  ");
    g_autoptr(MapFile) digits = parse_text("a.map", "5,3,2\n1,1,1,1,1\n1,0,E,0,1\n1,1,1,1,1");
    assert_int_equal(digits->draft->height, 4);
    assert_loads("a.map", "5 3\n11111\n10E01\n11111\n22222\n22222\n22222", "#####\n#...#\n#####");
    g_autoptr(MapFile) grate = parse_text("a.map", "G\n#####\n#.E.#\n#####");
    assert_int_equal(grate->draft->height, 4);
    assert_loads("a.map", "5 3\n#####\n#.E.#\n#####", "#####\n#...#\n#####");
}

TEST(the_offered_line_selects_a_grid) {
    static const struct {
        const char *name, *text;
    } cases[] = {
        {"a.js", "one = " ROOM_ARRAY ";\ntwo = " HALL_ARRAY ";"},
        {"a.json", "{\"levels\": [" ROOM_ARRAY "," HALL_ARRAY "]}"},
        {"a.py", "p = ['#####' '#...#' '#.#.#' '#####', '######' '#....#' '######']"},
        {"a.map", ROOM_SKETCH "\n\n" HALL_SKETCH},
        {"a.txt", ROOM_SKETCH "\n// the second level\n" HALL_SKETCH},
        {"a.txt", "Level 1\n" ROOM_SKETCH "\nLevel 2\n" HALL_SKETCH},
        {"a.txt", "5 4\n11111\n10001\n10201\n11111\n6 3\n111111\n100001\n111111"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_line_resolves(cases[i].name, cases[i].text, "grid: 1", ROOM_SKETCH);
        assert_line_resolves(cases[i].name, cases[i].text, "grid: 2", HALL_SKETCH);
    }
    g_autoptr(MapFile) file = parse_text(cases[0].name, cases[0].text);
    assert_contains(problems_first_error(file->problems)->message,
                    "'grid: 2' for two, the closed 6x3 grid on line 5");
    assert_line_resolves("a.js", "p = " HALL_ARRAY "\nmap = ['#####','#....','#...#','#####']",
                         "grid: 2", OPEN_SKETCH);
}

TEST(the_offered_lines_select_a_reading) {
    assert_line_resolves("a.txt", "#####\n#   #\n# P #\n#####", "P = wall", ROOM_SKETCH);
    assert_line_resolves("a.txt", "WWWWW\nW....\nW...W\nWWWWW", "W = wall", OPEN_SKETCH);
    assert_line_resolves("a.txt", "## ##\n#   #\n# # #\n#####", "space = floor",
                         "##.##\n#...#\n#.#.#\n#####");
    assert_line_resolves("a.txt", "11111\n10001\n1PA01\n11111", "P = floor\nA = wall", ROOM_SKETCH);
    assert_line_resolves("a.txt", "00000\n01110\n01010\n00000", "0 = wall\n1 = floor", ROOM_SKETCH);
    assert_line_resolves("a.txt", "#######\n#.....#\n#.ACFJ#\n#######",
                         "A = wall\nC = floor\nF = wall\nJ = floor",
                         "#######\n#.....#\n#.#.#.#\n#######");
}

TEST(a_layer_line_selects_an_array_or_lays_it_over_the_map) {
    static const char *const texts[] = {
        "a = " HALL_ARRAY "\nlayer: walls\nb = " ROOM_ARRAY "\nc = " HALL_ARRAY,
        "a = " HALL_ARRAY "\nlayer: second\nb = " ROOM_ARRAY,
        "a = [[0,0,1],[0,0,1],[1,1,0]]\nlayer: walls\nb = " ROOM_ARRAY,
        "#include <stdio.h>\nint x;\nlayer: walls\nb = " ROOM_ARRAY,
        "a = " ROOM_ARRAY "\nb = " HALL_ARRAY,
        "a = [[1,1,1,1,1],[1,0,0,0,1],[1,0,0,0,1],[1,1,1,1,1]]\nlayer: walls\n"
        "b = [[0,0,0,0,0],[0,0,0,0,0],[0,0,2,0,0],[0,0,0,0,0]]",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        assert_loads("a.map", texts[i], ROOM_SKETCH);
    }
    g_autoptr(MapFile) file = parse_text(
        "a.c", "a = " ROOM_ARRAY "\nlayer: floor\nb = [0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0]");
    assert_sketch(file->map, ROOM_SKETCH);
    assert_int_equal(file->map->floors[6], MATERIAL_BRICK);
}

TEST(a_file_without_a_grid_gives_one_error) {
    g_autoptr(MapFile) program =
        parse_text("a.js", "function f() {\n  walls.push(new Wall(0, 0, w, 0));\n"
                           "  walls.push(new Wall(w, 0, w, h));\n"
                           "  walls.push(new Wall(w, h, 0, h));\n}");
    assert_problems(program->problems, "no-map@1:1");
    g_autoptr(MapFile) prose =
        parse_text("a.txt", "one\ntwo\nthree\nfour\n#\nfive\nsix\n1.\nseven\neight\nnine");
    assert_problems(prose->problems, "no-map@1:1");
    g_autoptr(MapFile) triples =
        parse_text("a.txt", "1:0:3 1:0:3 1:0:3\n1:0:3 0:2:3 1:0:3\n1:0:3 1:0:3 1:0:3");
    assert_problems(triples->problems, "no-map@1:2");
    g_autoptr(GString) text = g_string_new(nullptr);
    for (guint i = 0; i <= GRID_MAX_CANDIDATES; i++) {
        g_string_append(text, HALL_ARRAY ";\n");
    }
    g_autoptr(MapFile) many = parse_text("a.js", text->str);
    assert_problems(many->problems, "limit@0:0");
}

typedef struct {
    const char *prefix, *row_prefix, *cell_separator, *row_suffix, *suffix;
} Notation;

TEST(random_rooms_load_in_any_notation_with_any_symbols) {
    static const Notation notations[] = {
        {"", "", "", "\n", ""},
        {"A title\n", "", "", "\r\n", "Drawn on Monday"},
        {"int f() {\n", "  m += \"", "", "\";\n", "}"},
        {"rows = [\n", "'", "", "',\n", "]"},
        {"m = \"\"\"\n", "\t", "", "\n", "\"\"\""},
        {"char m[][] = {\n", "{'", "','", "'},\n", "};"},
    };
    static const char *const symbols[] = {"#.", "10", "# ", "W.", "WO", "X ", "0 ", "*-", "A_"};
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    for (int32_t i = 0; i < 1000; i++) {
        const Notation *notation = &notations[(size_t)i % G_N_ELEMENTS(notations)];
        const char *pair = symbols[g_rand_int_range(random, 0, G_N_ELEMENTS(symbols))];
        const int32_t width = g_rand_int_range(random, 5, 14);
        const int32_t height = g_rand_int_range(random, 4, 10);
        g_autoptr(GString) text = g_string_new(notation->prefix);
        g_autoptr(GString) expected = g_string_new(nullptr);
        for (int32_t y = 0; y < height; y++) {
            g_string_append(text, notation->row_prefix);
            g_string_append(expected, y > 0 ? "\n" : "");
            for (int32_t x = 0; x < width; x++) {
                const bool is_wall = x % (width - 1) == 0 || y % (height - 1) == 0 ||
                                     (y > 1 && g_rand_int_range(random, 0, 3) == 0);
                g_string_append_c(g_string_append(text, x > 0 ? notation->cell_separator : ""),
                                  pair[!is_wall]);
                g_string_append_c(expected, is_wall ? '#' : '.');
            }
            g_string_append(text, notation->row_suffix);
        }
        assert_loads("a.txt", g_string_append(text, notation->suffix)->str, expected->str);
    }
}

/* ---- Images ---- */

/* An XPM of `rows`, in which k is black, w white, r red, and a space transparent. */
static MapFile *parse_image(const char *rows, const MapOptions *options) {
    g_auto(GStrv) lines = g_strsplit(rows, "\n", -1);
    g_autofree char *pixels = g_strjoinv("\",\n\"", lines);
    g_autofree char *text = g_strdup_printf(
        "/* XPM */\nstatic char *a[] = {\n\"%zu %u 4 1\",\n\"k c #000000\",\n\"w c #ffffff\",\n"
        "\"r c #ff0000\",\n\"  c None\",\n\"%s\"};\n",
        strlen(lines[0]), g_strv_length(lines), pixels);
    return map_file_parse("a.xpm", text, strlen(text), options);
}

TEST(an_image_has_a_cell_for_each_pixel) {
    static const struct {
        const char *rows, *sketch;
    } cases[] = {
        {"kkkkk\nkwwwk\nkwrwk\nkkkkk", ROOM_SKETCH},
        {"wwwww\nwkkkw\nwkrkw\nwwwww", ROOM_SKETCH},
        {"kkkkk\nk   k\nk r k\nkkkkk", ROOM_SKETCH},
        {" kkk \nkwwwk\nkwrwk\n kkk ", " ### \n#...#\n#.#.#\n ### "},
        {"kkkkk\nkwwww\nkwrwk\nkkkkk", "#####\n#....\n#.#.#\n#####"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MapFile) file = parse_image(cases[i].rows, &(MapOptions){.start_optional = true});
        assert_problems(file->problems, "");
        assert_sketch(file->map, cases[i].sketch);
        assert_int_equal(file->source->length, 0);
        const Map *map = file->map;
        assert_int_equal(map->walls[1], MATERIAL_CONCRETE);
        assert_int_equal(map_picture(map, map_skin(map, map->walls[12])->images[0]).texels[0],
                         0xFFFF0000);
    }
    g_autoptr(MapFile) without_start = parse_image(cases[0].rows, nullptr);
    assert_problems(without_start->problems, "no-start@0:0");
}

TEST(the_start_selects_the_floor_of_an_image_with_a_margin) {
    constexpr int32_t side = 11;
    g_autoptr(GString) rows = g_string_new(nullptr);
    for (int32_t i = 0; i < side * side; i++) {
        const int32_t distance = MAX(abs(i % side - side / 2), abs(i / side - side / 2));
        g_string_append(rows, i > 0 && i % side == 0 ? "\n" : "");
        g_string_append_c(rows, distance == side / 2 - 1 ? 'k' : 'w');
    }
    g_autoptr(MapFile) ambiguous = parse_image(rows->str, nullptr);
    assert_problems(ambiguous->problems, "ambiguous-map@0:0");
    assert_contains(problems_first_error(ambiguous->problems)->message,
                    "--at 1.5,1.5 for #000000, or --at 2.5,2.5 for #ffffff");
    for (int32_t start = 1; start <= 2; start++) {
        g_autoptr(MapFile) file = parse_image(
            rows->str, &(MapOptions){.has_start = true, .start = {start + 0.5, start + 0.5}});
        assert_int_equal(file->map->shapes[0], start == 1 ? SHAPE_WALL : SHAPE_OUTSIDE);
        assert_int_equal(file->map->shapes[side * side / 2], start == 1 ? SHAPE_WALL : SHAPE_EMPTY);
    }
}

TEST(a_picture_is_refused_as_an_image) {
    g_autoptr(MapFile) stripes = parse_image("kwkw\nkwkw\nkwkw\nkwkw", nullptr);
    assert_problems(stripes->problems, "no-map@0:0");
    assert_contains(problems_first_error(stripes->problems)->message, "4x4 image is a picture");
    g_autoptr(MapFile) dithered = parse_image("kkkkkkkkkkk\nkwkwkwkwkwk\nkkwkwkwkwkk\nkwkwkwkwkwk\n"
                                              "kkwkwkwkwkk\nkwkwkwkwkwk\nkkkkkkkkkkk",
                                              nullptr);
    assert_problems(dithered->problems, "no-map@0:0");
    /* A binary image is recognised by its content. */
    g_autoptr(GString) gradient = g_string_new("P5 16 16 255\n");
    for (int32_t i = 0; i <= UINT8_MAX; i++) {
        g_string_append_c(gradient, (char)i);
    }
    g_autoptr(MapFile) photo = map_file_parse("photo", gradient->str, gradient->len, nullptr);
    assert_problems(photo->problems, "no-map@0:0");
    assert_contains(problems_first_error(photo->problems)->message, "more than 64 colours");
    g_autoptr(MapFile) damaged = parse_text("a.png", ROOM_SKETCH);
    assert_problems(damaged->problems, "unreadable@0:0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_in_programs_load_without_problems),
        cmocka_unit_test(skipped_lines_and_grids_are_reported),
        cmocka_unit_test(the_only_closed_reading_is_inferred),
        cmocka_unit_test(open_maps_keep_their_documented_reading),
        cmocka_unit_test(wall_digits_that_resemble_a_size_or_a_position_stay_rows),
        cmocka_unit_test(the_offered_line_selects_a_grid),
        cmocka_unit_test(the_offered_lines_select_a_reading),
        cmocka_unit_test(a_layer_line_selects_an_array_or_lays_it_over_the_map),
        cmocka_unit_test(a_file_without_a_grid_gives_one_error),
        cmocka_unit_test(random_rooms_load_in_any_notation_with_any_symbols),
        cmocka_unit_test(an_image_has_a_cell_for_each_pixel),
        cmocka_unit_test(the_start_selects_the_floor_of_an_image_with_a_margin),
        cmocka_unit_test(a_picture_is_refused_as_an_image),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
