#include "support/maps.h"
#include "support/program.h"
#include "support/testing.h"

#include "check/check.h"

#define WALLS "NO ./n.ppm\nSO s.ppm\nWE w.ppm\nEA e.ppm\n"
#define HEADER WALLS "F 220,100,0\nC 1, 2 ,3\n"
#define ROOM "1111\n1N01\n1111\n"

/* Each texture is one pixel, whose blue is the first letter of its name. */
static MapFile *load(const char *name, const char *text, bool strict) {
    g_autoptr(Scratch) scratch = scratch_new();
    static const char *const textures[] = {"n.ppm", "s.ppm", "w.ppm", "e.ppm", "d.ppm", "x y.ppm"};
    for (size_t i = 0; i < G_N_ELEMENTS(textures); i++) {
        g_autofree char *pixel = g_strdup_printf("P3 1 1 255 0 0 %d\n", *textures[i]);
        scratch_write(scratch, textures[i], pixel);
    }
    scratch_write(scratch, "barrel.ppm", "P2 5 3 255  0 0 9 0 0  0 9 0 9 0  0 0 9 0 0\n");
    MapFile *file =
        map_file_load(scratch_write(scratch, name, text), &(MapOptions){.strict = strict});
    if (file->draft != NULL) {
        check_closed(file->draft, &file->places, file->problems);
    }
    return file;
}

static Rgb image_colour(const Map *map, int32_t image) {
    return map_picture(map, image).texels[0] & TEXEL_RGB;
}

static Rgb colour_of(const Map *map, Surface surface, Face face) {
    assert_true(surface >= MATERIAL_COUNT);
    return image_colour(map,
                        g_array_index(map->skins, MapSkin, surface - MATERIAL_COUNT).images[face]);
}

static void assert_the_plain_room(const MapFile *file) {
    assert_problems(file->problems, "");
    const Map *map = file->map;
    assert_sketch(map, "####\n#..#\n####");
    for (Face face = 0; face < FACE_COUNT; face++) {
        assert_int_equal(colour_of(map, map->walls[0], face), *face_name(face));
    }
    assert_int_equal(colour_of(map, map->floors[5], 0), 0xDC6400);
    assert_int_equal(colour_of(map, map->ceilings[5], 0), 0x010203);
    assert_int_equal(map->atmosphere.ambient, 0xFFFFFF);
    assert_near(map->atmosphere.fog_distance, 0, 0);
    assert_near(map->start.x, 1.5, 0);
    assert_near(map->start_angle, 90, 0);
}

TEST(a_scene_loads_however_it_was_saved) {
    static const char *const texts[] = {
        HEADER ROOM,
        "\xEF\xBB\xBF"
        "C 1,2,3 \r\n\r\n  EA\te.ppm\r\nF   220,100,000\r\nWE w.ppm \r\nSO s.ppm\r\nNO n.ppm\r\n"
        " \r\n1111  \r\n1N01\r\n1111\r\n\r\n"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(texts); i++) {
        g_autoptr(MapFile) file = load("deep/Mön niveau.CUB", texts[i / 2], i % 2);
        assert_the_plain_room(file);
    }
}

TEST(dialects_give_the_same_room) {
    static const char *const texts[] = {
        "R 1920 1080\nS unused.xpm\n" HEADER "1 1 1 1\n1 N 0 1\n1 1 1 1",
        "# my level\n" HEADER "1111\n\n1N01  # the start\n1111",
        ROOM HEADER,
        "NO./n.ppm\nSO./s.ppm\nWE w.ppm\nEA e.ppm\nF220,100,0\nC1, 2, 3\n" ROOM,
        "no n.ppm n2.ppm\nso s.ppm\nwe w.ppm\nea e.ppm\nf 220 100 0\nc #010203\n" ROOM,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(MapFile) file = load("a.cub", texts[i], false);
        assert_the_plain_room(file);
        g_autoptr(MapFile) strict = load("a.cub", texts[i], true);
        assert_true(strict->problems->errors > 0);
    }
}

TEST(dialects_add_doors_sprites_and_textured_floors) {
    g_autoptr(MapFile) file = load("a.cub",
                                   WALLS "F x y.ppm\nC 1,2,3\nCT e.ppm\nS s.ppm\nD d.ppm\n"
                                         "7 w.ppm w2.ppm\n1111111\n1W2D7A1\n1111111",
                                   false);
    assert_problems(file->problems, "unknown-character@12:6");
    const Map *map = file->map;
    assert_sketch(map, "#######\n#..|..#\n#######");
    assert_int_equal(colour_of(map, map->floors[8], 0), 'x');
    assert_int_equal(colour_of(map, map->ceilings[8], 0), 'e');
    assert_int_equal(colour_of(map, map->walls[10], FACE_WEST), 'd');
    assert_int_equal(map->things->len, 2);
    assert_int_equal(image_colour(map, g_array_index(map->things, MapThing, 0).image), 's');
    assert_int_equal(image_colour(map, g_array_index(map->things, MapThing, 1).image), 'w');
}

TEST(other_keys_name_the_floor_and_ceiling) {
    g_autoptr(MapFile) textured = load("a.cub", HEADER "FL d.ppm\nCE e.ppm\n" ROOM, false);
    assert_problems(textured->problems, "");
    assert_int_equal(colour_of(textured->map, textured->map->floors[5], 0), 'd');
    assert_int_equal(colour_of(textured->map, textured->map->ceilings[5], 0), 'e');
    g_autoptr(MapFile) spelt_out = load("a.cub",
                                        "NORTH n.ppm\nSOUTH s.ppm\nWEST w.ppm\nEAST e.ppm\n"
                                        "FLOOR 220,100,0\nCEILING 1,2,3\n" ROOM,
                                        false);
    assert_the_plain_room(spelt_out);
}

TEST(the_only_closed_reading_is_inferred_unless_strict) {
    static const struct {
        const char *text, *sketch;
    } cases[] = {
        {HEADER "    1111\n\t1N01\n    1111", "    ####\n    #..#\n    ####"},
        {HEADER "  1111\n\t1N01\n  1111", "  ####\n  #..#\n  ####"},
        {HEADER "        111\n  \t1N1\n        111", "        ###\n        #.#\n        ###"},
        {HEADER " 11111\n1  N  1\n1   111\n11111", " ##### \n#.....#\n#...###\n#####  "},
        {HEADER "55555\n7N007\n70007\n11111", "#####\n#...#\n#...#\n#####"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MapFile) file = load("a.cub", cases[i].text, false);
        assert_problems(file->problems, "");
        assert_sketch(file->map, cases[i].sketch);
        g_autoptr(MapFile) strict = load("a.cub", cases[i].text, true);
        assert_true(strict->problems->errors > 0);
    }
}

TEST(spaces_beside_zeros_are_holes) {
    g_autoptr(MapFile) file = load("a.cub", HEADER "11111111\n1N0    1\n11111111", false);
    assert_problems(file->problems, "open-wall@8:3");
}

TEST(two_is_a_door_where_only_doors_have_a_picture) {
    g_autoptr(MapFile) file = load("a.cub", HEADER "DO d.ppm\n11111\n1N201\n11111", false);
    assert_sketch(file->map, "#####\n#.|.#\n#####");
}

TEST(a_sprite_on_black_loses_its_background_but_not_its_own_black) {
    g_autoptr(MapFile) file = load("a.cub", HEADER "S barrel.ppm\n1111\n1N21\n1111", false);
    const Picture sprite =
        map_picture(file->map, g_array_index(file->map->things, MapThing, 0).image);
    static const char expected[] = "..9.."
                                   ".909."
                                   "..9..";
    for (size_t i = 0; expected[i] != '\0'; i++) {
        const Texel drawn = expected[i] == '9' ? 0xFF090909 : TEXEL_OPAQUE;
        assert_int_equal(sprite.texels[i], expected[i] == '.' ? TEXEL_CLEAR : drawn);
    }
}

TEST(lapses_are_warnings_unless_strict) {
    static const struct {
        const char *text, *problems;
    } cases[] = {
        {HEADER "NO s.ppm\n" ROOM, "duplicate@7:1"},
        {HEADER "DARK 1\n" ROOM, "unknown-key@7:1"},
        {WALLS "F 1,2,3\n" ROOM, "missing-element@1:1"},
        {HEADER "1111\n1Nx1\n1111", "unknown-character@8:3"},
    };
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autoptr(MapFile) file = load("a.cub", cases[i / 2].text, i % 2);
        assert_problems(file->problems, cases[i / 2].problems);
        assert_int_equal(file->problems->errors, i % 2);
    }
}

TEST(strict_names_each_broken_rule) {
    static const struct {
        const char *text, *problems;
    } cases[] = {
        {WALLS "F 1,2,3\n" ROOM "C 1,2,3\n", "map-not-last@9:1"},
        {HEADER ROOM "\n111\n", "empty-line@10:1"},
        {HEADER "R 1000 1000\n" ROOM, "unknown-key@7:1"},
        {HEADER "1111\n1N21\n1111", "unknown-character@8:3"},
        {HEADER "1111\n1001\n1111", "no-start@7:1"},
        {HEADER "1111\n1NS1\n1111", "many-starts@8:3"},
        {HEADER "1111\n1N01\n11", "open-wall@8:3"},
        {HEADER "11111\n1N0 1\n11111", "open-wall@8:3"},
        {HEADER " 11\n1N01\n 11", ""},
        {HEADER, "no-map@1:1"},
        {"NO\nSO s.ppm w.ppm\nWE brick\nEA a.cub\nF 1,2,3\nC 1,2,3\n" ROOM,
         "missing-texture@1:3 missing-texture@2:4 missing-texture@3:4 bad-texture@4:4"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MapFile) file = load("a.cub", cases[i].text, true);
        assert_problems(file->problems, cases[i].problems);
        assert_int_equal(file->problems->warnings, 0);
    }
}

TEST(a_colour_is_three_numbers_up_to_255) {
    static const char *const colours[] = {"",        "1,2",     "1,2,3,4", "1,2,3,",
                                          "1,,3",    "256,0,0", "1,-0,3",  "1,2+2,3",
                                          "1,2,3 4", "1,x,3",   "1 2 3",   "n.ppm"};
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++) {
        g_autofree char *text = g_strdup_printf(WALLS "C 0,0,255\nF %s\n" ROOM, colours[i]);
        g_autoptr(MapFile) file = load("a.cub", text, true);
        assert_int_equal(problems_count(file->problems, "bad-colour"), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_loads_however_it_was_saved),
        cmocka_unit_test(dialects_give_the_same_room),
        cmocka_unit_test(dialects_add_doors_sprites_and_textured_floors),
        cmocka_unit_test(other_keys_name_the_floor_and_ceiling),
        cmocka_unit_test(the_only_closed_reading_is_inferred_unless_strict),
        cmocka_unit_test(spaces_beside_zeros_are_holes),
        cmocka_unit_test(two_is_a_door_where_only_doors_have_a_picture),
        cmocka_unit_test(a_sprite_on_black_loses_its_background_but_not_its_own_black),
        cmocka_unit_test(lapses_are_warnings_unless_strict),
        cmocka_unit_test(strict_names_each_broken_rule),
        cmocka_unit_test(a_colour_is_three_numbers_up_to_255),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
