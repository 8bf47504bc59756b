/* Any number of panes in a column, with billboards between them. */
#include "support/rig.h"
#include "support/testing.h"

#include "app/particles.h"
#include "render/instruction_set.h"

static const Texel colours[] = {RED_TEXEL, GREEN_TEXEL, BLUE_TEXEL};

static Map *create_black_map(int32_t width, int32_t height) {
    Map *map = map_new(width, height);
    const Surface black = rig_plain(map, TEXEL_OPAQUE);
    rig_cover(map, black, black, black);
    return map;
}

static void put_pane(Map *map, int32_t index, Shape shape, Surface surface) {
    map->shapes[index] = (uint8_t)shape;
    map->walls[index] = surface;
}

TEST(walking_back_finds_the_panes_that_walking_forward_does) {
    constexpr int32_t side = 40;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Map) map = map_new(side, side);
    for (int32_t i = 0; i < side * side; i++) {
        static const Shape shapes[] = {SHAPE_EMPTY, SHAPE_PANE_NS, SHAPE_PANE_EW};
        map->shapes[i] = (uint8_t)shapes[g_rand_int_range(random, 0, G_N_ELEMENTS(shapes))];
    }
    const Grid grid = map_grid(map);
    for (int32_t round = 0; round < 4000; round++) {
        /* Every other ray starts on a grid line or a pane, and passes through cell corners. */
        const double jitter = round % 2 * g_rand_double(random);
        const Vec2 origin = {g_rand_int_range(random, 0, 2 * side - 2) / 2.0 + jitter,
                             g_rand_int_range(random, 0, 2 * side - 2) / 2.0 + jitter / 3};
        const Vec2 dir = {g_rand_int_range(random, -3, 4) + jitter,
                          g_rand_int_range(random, -3, 4)};
        if (dir.x == 0 && dir.y == 0) {
            continue;
        }
        RayHit expected[2 * side + 1];
        int32_t count = 0;
        for (Ray ray = ray_begin(origin, dir); ray_cast(&ray, &grid, INFINITY, &expected[count]) &&
                                               shape_is_pane(expected[count].shape);
             ray_step(&ray)) {
            count++;
        }
        Column column;
        raycast_column(&grid, origin, dir, &column);
        assert_int_equal(column.pane_count, count);
        for (Cell cell = column.wall.cell; count > 0;) {
            RayHit found[5];
            const int32_t batch_size = MIN(count, 1 + round % 5);
            raycast_find_panes(&grid, origin, dir, cell, batch_size, found);
            count -= batch_size;
            for (int32_t i = 0; i < batch_size; i++) {
                assert_memory_equal(&found[i].cell, &expected[count + i].cell, sizeof(Cell));
                assert_near(found[i].depth, expected[count + i].depth, 0);
                assert_near(found[i].u, expected[count + i].u, 0);
                assert_int_equal(found[i].face, expected[count + i].face);
            }
            cell = found[0].cell;
        }
    }
}

TEST(the_last_of_any_number_of_panes_hides_only_what_is_behind_it) {
    static const int32_t pane_counts[] = {1, 6, 7, 12, 13, 50, 2000};
    for (size_t i = 0; i < G_N_ELEMENTS(pane_counts); i++) {
        const int32_t count = pane_counts[i];
        g_autoptr(Map) map = create_black_map(count + 3, 1);
        const Surface clear = rig_plain(map, TEXEL_CLEAR);
        for (int32_t x = 1; x <= count; x++) {
            put_pane(map, x, SHAPE_PANE_NS, x < count ? clear : rig_plain(map, GREEN_TEXEL));
        }
        g_autoptr(Rig) rig = rig_new(map, 1);
        /* The last pane is half as wide as the view: 60 pixels. */
        rig_look(rig, (Vec2){0.5, 0.5}, 0, 2 * atan(1.0 / count) / radians_of(1), 120, 80);
        const Sprite sprites[] = {
            {.billboard = {{count + 0.45, 0.5}, -0.1F, 0.4F, 0.2F, 0.2F},
             .picture = {1, 1, &colours[0]}},
            {.billboard = {{count + 0.55, 0.5}, -0.4F, 0.1F, 0.8F, 0.8F},
             .picture = {1, 1, &colours[2]}},
        };
        rig_draw(rig, sprites, G_N_ELEMENTS(sprites));
        for (int32_t x = 0; x < 120; x++) {
            const double offset = fabs(x - 59.5);
            assert_int_equal(rig_texel(rig, x, 40), offset < 6    ? RED_TEXEL
                                                    : offset < 30 ? GREEN_TEXEL
                                                                  : TEXEL_OPAQUE);
        }
    }
}

TEST(fifty_panes_cover_each_other_in_order) {
    constexpr int32_t nearest = 50;
    constexpr int32_t count = 50;
    constexpr int32_t size = 16;
    constexpr int32_t rows = 1200;
    constexpr double focal = 60000;
    g_autoptr(Map) map = create_black_map(nearest + count + 1, 1);
    for (int32_t i = 0; i < count; i++) {
        /* Only the top row of texels is opaque. */
        Texel texels[size * size];
        for (int32_t texel = 0; texel < size * size; texel++) {
            texels[texel] = texel < size ? colours[i % 3] : TEXEL_CLEAR;
        }
        put_pane(map, nearest + i, SHAPE_PANE_NS, rig_surface(map, size, size, texels));
    }
    g_autoptr(Rig) rig = rig_new(map, 1);
    rig_look(rig, (Vec2){0.5, 0.5}, 0, 2 * atan(8 / focal) / radians_of(1), 16, rows);
    rig_draw(rig, nullptr, 0);
    for (int32_t i = 0; i < count; i++) {
        /* The lower edge of a pane's opaque row is below those of all nearer panes. */
        const double lower_edge = rows / 2.0 - focal / (nearest + i) * (0.5 - 1.0 / size);
        assert_int_equal(rig_texel(rig, 8, (int32_t)(lower_edge - 1)), colours[i % 3]);
    }
}

/* Fences in six rows, so that no ray crosses more. With `has_clear_panes`, most other cells hold a
 * pane with no opaque texel. */
static Rig *create_fenced_rig(bool has_clear_panes, int32_t threads) {
    constexpr int32_t width = 140;
    constexpr int32_t height = 30;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Map) map = map_new(width, height);
    rig_cover(map, MATERIAL_BRICK, MATERIAL_SLABS, MATERIAL_BEAMS);
    const Surface clear = rig_plain(map, TEXEL_CLEAR);
    for (int32_t i = 0; i < width * height; i++) {
        const int32_t roll = g_rand_int_range(random, 0, 100);
        if (i % width % 7 == 6 && i % width < 7 * COLUMN_PANES) {
            put_pane(map, i, SHAPE_PANE_NS, MATERIAL_FENCE);
        } else if (roll < 1) {
            map->shapes[i] = SHAPE_WALL;
        } else if (roll < 3) {
            const MapLamp lamp = {cell_middle((Cell){i % width, i / width}), 0xFFC080, 4};
            g_array_append_val(map->lamps, lamp);
        } else if (roll < 80 && has_clear_panes) {
            put_pane(map, i, roll % 2 ? SHAPE_PANE_NS : SHAPE_PANE_EW, clear);
        }
    }
    map->atmosphere.ambient = 0x606060;
    return rig_new(map, threads);
}

TEST(clear_panes_change_no_pixel_among_fences_and_billboards) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Rig) reference = create_fenced_rig(false, 1);
    g_autoptr(Rig) rig = create_fenced_rig(true, 3);
    Sprite sprites[300];
    for (int32_t i = 0; i < (int32_t)G_N_ELEMENTS(sprites); i++) {
        const Vec2 position = {g_rand_double(random) * 50, g_rand_double(random) * 30};
        sprites[i] = disc_sprite((SpriteStyle)(i % (SPRITE_HAZE + 1)), position, 0.5F, 0.3F,
                                 0x304050, SPRITE_FULL_STRENGTH / 2);
        sprites[i].picture = (Picture){1, 1, &colours[i / 3 % 3]};
        sprites[i].shadow = 0.3F;
    }
    for (int32_t view = 0; view < 24; view++) {
        const Vec2 position = {g_rand_double(random) * 50, g_rand_double(random) * 30};
        const double angle = g_rand_double_range(random, -40, 40) + 180 * (position.x > 30);
        const Cell size = view % 4 == 0 ? (Cell){901, 500} : (Cell){200, 120};
        instruction_set_limit((InstructionSet)(view % INSTRUCTION_SET_COUNT));
        rig_look(reference, position, angle, 10 + 4 * view, size.x, size.y);
        rig_look(rig, position, angle, 10 + 4 * view, size.x, size.y);
        rig_draw(reference, sprites, G_N_ELEMENTS(sprites));
        rig_draw(rig, sprites, G_N_ELEMENTS(sprites));
        assert_int_equal(canvas_checksum(&rig->canvas), canvas_checksum(&reference->canvas));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_back_finds_the_panes_that_walking_forward_does),
        cmocka_unit_test(the_last_of_any_number_of_panes_hides_only_what_is_behind_it),
        cmocka_unit_test(fifty_panes_cover_each_other_in_order),
        cmocka_unit_test(clear_panes_change_no_pixel_among_fences_and_billboards),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
