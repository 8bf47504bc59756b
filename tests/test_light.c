/* Lamps, shadows and glowing texels. */
#include "support/maps.h"
#include "support/rig.h"
#include "support/testing.h"

#include "app/stage.h"
#include "render/instruction_set.h"
#include "render/rgb.h"
#include "world/limits.h"

/* Two rooms joined by a door, and a third that touches the first only at a corner. */
static const char ROOMS[] = "###########\n"
                            "#....#....#\n"
                            "#....D....#\n"
                            "#....#....#\n"
                            "#####.#####\n"
                            "###########\n";
enum { DOOR = 2 * 11 + 5 };

static Rig *lamplit_rig(Map *map, Texel surface, MapLamp lamp) {
    const Surface plain = rig_plain(map, surface);
    rig_cover(map, plain, plain, plain);
    map->atmosphere.ambient = 0;
    g_array_append_val(map->lamps, lamp);
    return rig_new(map, 1);
}

TEST(colours_add_channel_by_channel) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int32_t i = 0; i < 100000; i++) {
        const Rgb a = g_rand_int(random) & TEXEL_RGB;
        const Rgb b = g_rand_int(random) & TEXEL_RGB;
        Rgb expected = 0;
        for (int32_t shift = 0; shift < 24; shift += 8) {
            expected |= MIN((a >> shift & 255) + (b >> shift & 255), 255U) << shift;
        }
        assert_int_equal(rgb_add(a, b), expected);
    }
}

TEST(walls_and_shut_doors_stop_light_and_open_doors_pass_it) {
    g_autoptr(Map) map = test_map(ROOMS);
    g_autoptr(Rig) rig = lamplit_rig(map, WHITE_TEXEL, (MapLamp){{3.5, 2.5}, 0xFF0000, 8});
    rig_look(rig, (Vec2){2, 2}, 0, 75, 8, 8);
    assert_true(lightmap_nearest(rig->lightmap, (Vec2){4.9, 3.9}) > 0);
    for (int32_t i = 0; i < 16 * 12; i++) {
        const Cell sample = {24 + i % 16, 4 + i / 16};
        assert_int_equal(lightmap_nearest(rig->lightmap, (Vec2){sample.x / 4.0, sample.y / 4.0}),
                         0);
    }
    assert_int_equal(lightmap_nearest(rig->lightmap, (Vec2){5.1, 4.1}), 0);

    rig->slides[DOOR] = SLIDE_FULL;
    rig_look(rig, (Vec2){2, 2}, 0, 75, 8, 8);
    const Rgb in_line = lightmap_nearest(rig->lightmap, (Vec2){6.5, 2.5});
    assert_true(in_line > 4 * lightmap_nearest(rig->lightmap, (Vec2){6.2, 1.2}));
}

TEST(a_lamp_colours_walls_floors_ceilings_and_billboards_smoothly) {
    g_autoptr(Map) map = test_map(ROOMS);
    g_autoptr(Rig) rig = lamplit_rig(map, 0xFF909090, (MapLamp){{2.5, 2.5}, 0x00FF00, 5});
    const Texel white = WHITE_TEXEL;
    const Sprite sprite = {.billboard = {{2.5, 2.5}, -0.05F, 0.45F, 0.1F, 0.1F},
                           .picture = {1, 1, &white}};
    rig_look(rig, (Vec2){4.5, 2.5}, 180, 60, 480, 320);
    rig_draw(rig, &sprite, 1);
    const Cell places[] = {{240, 5}, {240, 315}, {200, 160}, {240, 160}};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        assert_int_equal(rig_texel(rig, places[i].x, places[i].y), GREEN_TEXEL);
    }
    for (int32_t x = 1; x < 480; x++) {
        assert_near(rig_pixel(rig, x, 300) >> 8, rig_pixel(rig, x - 1, 300) >> 8, 4);
    }
    assert_true(rig_pixel(rig, 240, 300) > rig_pixel(rig, 0, 300));
}

TEST(daylight_falls_under_open_sky_and_not_through_walls) {
    g_autoptr(Map) map = test_map(ROOMS);
    map->atmosphere.ambient = 0;
    for (int32_t cell = 0; cell < map->width * map->height; cell++) {
        map->ceilings[cell] = cell % map->width <= 5 && cell != DOOR ? MATERIAL_SKY : MATERIAL_ROCK;
    }
    g_autoptr(Rig) rig = rig_new(map, 1);
    rig_look(rig, (Vec2){2, 2}, 0, 75, 8, 8);
    const Rgb in_the_open = lightmap_nearest(rig->lightmap, (Vec2){2.5, 2.5});
    assert_true(in_the_open > 0);
    assert_int_equal(lightmap_nearest(rig->lightmap, (Vec2){4.9, 1.1}), in_the_open);
    assert_int_equal(lightmap_nearest(rig->lightmap, (Vec2){6.1, 1.1}), 0);
}

TEST(glowing_texels_show_in_the_dark) {
    g_autoptr(Map) map = test_map(ROOMS);
    g_autoptr(Rig) rig =
        lamplit_rig(map, TEXEL_GLOWING | 0xC80000, (MapLamp){{8.5, 2.5}, 0xFFFFFF, 2});
    rig_look(rig, (Vec2){4.5, 2.5}, 180, 60, 120, 80);
    rig_draw(rig, NULL, 0);
    for (int32_t y = 0; y < 80; y++) {
        assert_near(rig_pixel(rig, 60, y) >> 16, 200, 2);
    }
}

/* A square of random walls, doors, pushwalls, panes, sky and lamps, with its north-west corner at
 * (`offset`, `offset`) on a map of `side` cells. One cell in `sparseness` is not plain floor. */
static Map *create_random_map(int32_t side, int32_t offset, int32_t square, int32_t sparseness) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    Map *map = map_new(side, side);
    rig_cover(map, MATERIAL_TILES, MATERIAL_SLABS, MATERIAL_ROCK);
    map->atmosphere.ambient = 0x303030;
    for (int32_t i = 0; i < square * square; i++) {
        const Cell cell = {offset + i % square, offset + i / square};
        const int32_t index = cell.y * side + cell.x;
        const int32_t roll = g_rand_int_range(random, 0, 8 * sparseness);
        static const Shape shapes[] = {SHAPE_WALL, SHAPE_DOOR_NS, SHAPE_WALL, SHAPE_PANE_EW};
        map->ceilings[index] = i % 7 < 4 ? MATERIAL_SKY : MATERIAL_ROCK;
        if (roll < 4) {
            map->shapes[index] = (uint8_t)shapes[roll];
            map->walls[index] = roll == 3 ? MATERIAL_GRATE : MATERIAL_TILES;
        }
        if (roll < 2) {
            const MapMover mover = {roll == 0 ? MOVER_PUSHWALL : MOVER_DOOR, cell, KEY_NONE};
            g_array_append_val(map->movers, mover);
        } else if (roll == 4) {
            const Rgb colour = g_rand_int(random) & TEXEL_RGB;
            const MapLamp lamp = {
                {cell.x + 0.375, cell.y + 0.5}, colour, 1 + i % LIMIT_LAMP_RADIUS};
            g_array_append_val(map->lamps, lamp);
        }
    }
    return map;
}

/* Opens a door by a random amount, or toggles the cell east of a pushwall and its own. */
static void change_mover(const Rig *rig, GRand *random) {
    const GArray *movers = rig->map->movers;
    const MapMover *mover =
        &g_array_index(movers, MapMover, g_rand_int_range(random, 0, (int32_t)movers->len));
    const int32_t index = grid_index(&rig->scene.grid, mover->cell);
    uint8_t *shapes = rig->map->shapes;
    if (mover->kind == MOVER_DOOR) {
        rig->slides[index] = (int16_t)g_rand_int_range(random, 0, SLIDE_FULL + 1);
    } else if (mover->cell.x + 1 < rig->map->width &&
               shapes[index] + shapes[index + 1] == SHAPE_EMPTY + SHAPE_WALL) {
        shapes[index + 1] = shapes[index];
        shapes[index] = shapes[index] == SHAPE_WALL ? SHAPE_EMPTY : SHAPE_WALL;
    }
}

/* Compares a square of `side` cells, whose corner is at (offset, offset) in each lightmap. */
static void assert_same_light(Lightmap *actual, int32_t actual_offset, Lightmap *expected,
                              int32_t expected_offset, int32_t side) {
    const int32_t per_row = side * LIGHT_SAMPLES_PER_CELL;
    for (int32_t i = 0; i < per_row * per_row; i++) {
        const Cell sample = {i % per_row, i / per_row};
        const Vec2 point = {(sample.x + 0.5) / LIGHT_SAMPLES_PER_CELL,
                            (sample.y + 0.5) / LIGHT_SAMPLES_PER_CELL};
        assert_int_equal(
            lightmap_nearest(actual, (Vec2){point.x + actual_offset, point.y + actual_offset}),
            lightmap_nearest(expected,
                             (Vec2){point.x + expected_offset, point.y + expected_offset}));
    }
}

TEST(the_light_does_not_depend_on_what_came_before) {
    for (int32_t side = 60; side <= 140; side += 80) { /* one tile, and many */
        g_autoptr(GRand) random = g_rand_new_with_seed(3);
        g_autoptr(Map) map = create_random_map(side, 0, 60, 4);
        g_autoptr(Rig) rig = rig_new(map, 1);
        const Grid *grid = &rig->scene.grid;
        for (int32_t step = 0; step < 60; step++) {
            for (int32_t change = 0; change < step % 7 * 3; change++) {
                change_mover(rig, random);
            }
            const Vec2 point = {g_rand_double(random) * 60, g_rand_double(random) * 60};
            const MapLamp moving = {point, 0x808080, 6};
            lightmap_update(rig->lightmap, grid, &moving, 1);
            lightmap_load(rig->lightmap, point, (Vec2){point.x + 9, point.y - 9});
            if (step % 4 == 0) {
                Lightmap *fresh = lightmap_new(map, true);
                lightmap_update(fresh, grid, &moving, 1);
                assert_same_light(rig->lightmap, 0, fresh, 0, 64);
                lightmap_free(fresh);
            }
        }
    }
}

TEST(the_light_is_the_same_anywhere_on_the_largest_map_as_on_a_small_one) {
    g_autoptr(Map) small_map = create_random_map(80, 15, 50, 4);
    g_autoptr(Rig) small = rig_new(small_map, 1);
    g_autoptr(Map) large_map = create_random_map(LIMIT_MAP_SIDE, 1901, 50, 4);
    g_autoptr(Rig) large = rig_new(large_map, 1);
    rig_look(large, (Vec2){1, 1}, 0, 75, 8, 8);
    assert_same_light(large->lightmap, 1901 - 14, small->lightmap, 1, 78);
}

TEST(a_lamp_lights_walls_floors_and_billboards_at_any_distance) {
    constexpr int32_t length = LIMIT_MAP_SIDE;
    g_autoptr(Map) map = map_new(length, 3);
    map->shapes[2 * length - 1] = SHAPE_WALL;
    g_autoptr(Rig) rig =
        lamplit_rig(map, 0xFF909090, (MapLamp){{length - 3, 1.5}, 0x00FF00, LIMIT_LAMP_RADIUS});
    const Texel white = WHITE_TEXEL;
    const Sprite sprite = {.billboard = {{length - 1.5, 1.5}, -0.05F, 0.45F, 0.1F, 0.1F},
                           .picture = {1, 1, &white}};
    Rgb nearest_wall = 0;
    for (int32_t distance = 10; distance < length; distance = distance * 3 / 2) {
        /* The end wall is 400 pixels tall at every distance. */
        rig_look(rig, (Vec2){length - 1 - distance, 1.5}, 0,
                 2 * atan(0.1 / distance) / radians_of(1), 80, 420);
        rig_draw(rig, &sprite, 1);
        nearest_wall = distance == 10 ? rig_pixel(rig, 40, 100) : nearest_wall;
        assert_int_equal(rig_texel(rig, 40, 100), GREEN_TEXEL);
        assert_near(rig_pixel(rig, 40, 100) >> 8, nearest_wall >> 8, 1);
        assert_int_equal(rig_texel(rig, 40, 410), GREEN_TEXEL);
        assert_int_equal(rig_texel(rig, 40, 9), GREEN_TEXEL);
        assert_true(rig_pixel(rig, 40, 210) > nearest_wall);
    }
}

TEST(a_frame_loads_every_tile_that_shows) {
    constexpr int32_t side = 300;
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(Map) map = create_random_map(side, 0, side, 30);
    g_autoptr(Rig) complete = rig_new(map, 1);
    g_autoptr(Rig) rig = rig_new(map, 3);
    const Texel white = WHITE_TEXEL;
    Sprite sprites[400];
    for (size_t i = 0; i < G_N_ELEMENTS(sprites); i++) {
        const Vec2 position = {g_rand_double(random) * side, g_rand_double(random) * side};
        sprites[i] = (Sprite){.billboard = {position, -0.5F, 0, 1, 1}, .picture = {1, 1, &white}};
    }
    for (int32_t view = 0; view < 90; view++) {
        static const double fovs[] = {2, 20, 75, 110, 175};
        static const Cell sizes[] = {{120, 80}, {901, 450}, {17, 300}, {2000, 9}};
        const Cell size = sizes[(size_t)view % G_N_ELEMENTS(sizes)];
        const Vec2 position = {g_rand_double(random) * side, g_rand_double(random) * side};
        rig_look(complete, position, g_rand_double(random) * 360,
                 fovs[(size_t)view % G_N_ELEMENTS(fovs)], size.x, size.y);
        complete->scene.fog_distance = view % 7 == 0 ? 2 : 0;
        lightmap_load(complete->lightmap, (Vec2){0, 0}, (Vec2){side, side});
        instruction_set_limit(INSTRUCTIONS_BASELINE);
        rig_draw(complete, sprites, G_N_ELEMENTS(sprites));

        lightmap_free(rig->lightmap);
        rig->scene = complete->scene;
        rig->scene.lightmap = rig->lightmap = lightmap_new(map, true);
        instruction_set_limit((InstructionSet)(view % INSTRUCTION_SET_COUNT));
        rig_draw(rig, sprites, G_N_ELEMENTS(sprites));
        assert_int_equal(canvas_checksum(&rig->canvas), canvas_checksum(&complete->canvas));
    }
}

TEST(tiles_are_right_after_the_cache_reuses_slots_and_grows) {
    constexpr int32_t side = 800; /* 10,000 tiles */
    g_autoptr(Map) map = create_random_map(side, 0, 40, 4);
    g_autoptr(Rig) expected = rig_new(map, 1);
    g_autoptr(Rig) rig = rig_new(map, 1);
    for (int32_t y = 0; y < side; y += 40) {
        rig_look(rig, (Vec2){1, 1}, 0, 75, 8, 8);
        lightmap_load(rig->lightmap, (Vec2){0, y}, (Vec2){side, y + 40});
    }
    assert_same_light(rig->lightmap, 0, expected->lightmap, 0, 60);
    lightmap_load(rig->lightmap, (Vec2){0, 0}, (Vec2){side, side});
    assert_same_light(rig->lightmap, 0, expected->lightmap, 0, 60);
}

/* A dark row of `count` things of `kind`, ten cells apart, which starts east of the player. */
static Game *create_row_of_things(ThingKind kind, int32_t count, Surface ceiling) {
    g_autoptr(Map) map = map_new(10 * count + 5, 1);
    rig_cover(map, MATERIAL_TILES, MATERIAL_SLABS, ceiling);
    map->atmosphere = (Atmosphere){.fog_distance = 2};
    map->start = (Vec2){0.5, 0.5};
    for (int32_t i = 1; i <= count; i++) {
        const MapThing thing = {.kind = kind, .position = {10 * i + 0.5, 0.5}, .image = NO_IMAGE};
        g_array_append_val(map->things, thing);
    }
    return game_new(map, &(GameSetup){});
}

static Scene create_scene(Stage *stage, const Game *game) {
    const Eye eye = stage_player_eye(game, 0, DEFAULT_FOV);
    return stage_scene(stage, game, &eye, view_layout(CLASSIC_RAYS, 960, 640));
}

TEST(any_number_of_moving_lights_shine_at_any_distance) {
    constexpr int32_t key_count = 100;
    g_autoptr(Game) game = create_row_of_things(THING_RED_KEY, key_count, MATERIAL_ROCK);
    Stage *stage = stage_new(game->map);
    const Scene scene = create_scene(stage, game);
    const Rgb expected = lightmap_nearest(scene.lightmap, (Vec2){10.5, 0.5});
    assert_int_not_equal(expected, 0);
    for (int32_t i = 1; i <= key_count; i++) {
        assert_int_equal(lightmap_nearest(scene.lightmap, (Vec2){10 * i + 0.5, 0.5}), expected);
        assert_int_equal(lightmap_nearest(scene.lightmap, (Vec2){10 * i - 4.5, 0.5}), 0);
    }
    stage_free(stage);
}

TEST(things_are_left_out_only_where_the_fog_is_opaque_and_there_is_no_sky) {
    /* With a fog distance of 2, no light is left from a depth of 32. */
    static const struct {
        Surface ceiling;
        size_t expected_count;
    } cases[] = {{MATERIAL_ROCK, 3}, {MATERIAL_SKY, 9}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = create_row_of_things(THING_PILLAR, 9, cases[i].ceiling);
        Stage *stage = stage_new(game->map);
        create_scene(stage, game);
        size_t count = 0;
        stage_sprites(stage, game, game->map->width, &count);
        assert_int_equal(count, cases[i].expected_count);
        stage_free(stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_add_channel_by_channel),
        cmocka_unit_test(walls_and_shut_doors_stop_light_and_open_doors_pass_it),
        cmocka_unit_test(a_lamp_colours_walls_floors_ceilings_and_billboards_smoothly),
        cmocka_unit_test(daylight_falls_under_open_sky_and_not_through_walls),
        cmocka_unit_test(glowing_texels_show_in_the_dark),
        cmocka_unit_test(the_light_does_not_depend_on_what_came_before),
        cmocka_unit_test(the_light_is_the_same_anywhere_on_the_largest_map_as_on_a_small_one),
        cmocka_unit_test(a_lamp_lights_walls_floors_and_billboards_at_any_distance),
        cmocka_unit_test(a_frame_loads_every_tile_that_shows),
        cmocka_unit_test(tiles_are_right_after_the_cache_reuses_slots_and_grows),
        cmocka_unit_test(any_number_of_moving_lights_shine_at_any_distance),
        cmocka_unit_test(things_are_left_out_only_where_the_fog_is_opaque_and_there_is_no_sky),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
