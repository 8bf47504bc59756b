/* Every instruction set and thread count paints the same picture, and paints all of it. */
#include "support/rig.h"
#include "support/testing.h"

#include "app/particles.h"
#include "art/art.h"
#include "render/instruction_set.h"

#include <string.h>

enum { SIDE = 20, SPRITES = 60, SCENES = 24 };

/* Every shape and material, a large texture and an awkward one, sky, lamps, and no outer wall. */
static Map *random_map(GRand *random) {
    Map *map = map_new(SIDE, SIDE);
    g_autofree Texel *noise = g_new(Texel, 300 * 200);
    for (int32_t i = 0; i < 300 * 200; i++) {
        noise[i] = g_rand_int(random);
    }
    rig_surface(map, 300, 200, noise);
    const int32_t surfaces = rig_surface(map, 3, 5, noise) + 1;
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        const int32_t roll = g_rand_int_range(random, 0, 5 * SHAPE_COUNT);
        map->shapes[cell] = (uint8_t)(roll < SHAPE_COUNT ? roll : SHAPE_EMPTY);
        map->walls[cell] = (Surface)g_rand_int_range(random, 0, surfaces);
        map->floors[cell] = (Surface)g_rand_int_range(random, 0, MATERIAL_COUNT);
        map->ceilings[cell] = cell % 3 ? map->floors[cell] : MATERIAL_SKY;
    }
    for (int32_t i = 0; i < 12; i++) {
        const MapLamp lamp = {{g_rand_double(random) * SIDE, g_rand_double(random) * SIDE},
                              g_rand_int(random) & TEXEL_RGB,
                              5};
        g_array_append_val(map->lamps, lamp);
    }
    map->atmosphere.ambient = 0x706050;
    return map;
}

static Sprite random_sprite(GRand *random, Vec2 near) {
    const Vec2 at = {near.x + g_rand_double_range(random, -4, 4),
                     near.y + g_rand_double_range(random, -4, 4)};
    Sprite sprite = disc_sprite(
        (SpriteStyle)g_rand_int_range(random, 0, SPRITE_HAZE + 1), at, (float)g_rand_double(random),
        (float)g_rand_double_range(random, 0.01, 0.5), g_rand_int(random) & 0x7F7F7F,
        g_rand_int_range(random, 0, SPRITE_FULL_STRENGTH));
    sprite.picture =
        art_thing((ThingKind)g_rand_int_range(random, 0, THING_COUNT), POSE_IDLE, 0, 0).picture;
    sprite.shadow = g_rand_boolean(random) ? 0.3F : 0.0F;
    return sprite;
}

static uint64_t draw(Rig *rig, InstructionSet instruction_set, const Sprite *sprites, int rubbish) {
    instruction_set_limit(instruction_set);
    canvas_resize(&rig->canvas, rig->scene.camera.columns, rig->scene.rows);
    memset(rig->canvas.pixels, rubbish,
           (size_t)rig->canvas.stride * (size_t)rig->canvas.height * sizeof(Pixel));
    rig_draw(rig, sprites, SPRITES);
    return canvas_checksum(&rig->canvas);
}

TEST(random_scenes_come_out_the_same_on_every_path) {
    static const Cell sizes[] = {{120, 80}, {1, 1}, {7, 300}, {1001, 563}, {333, 2}, {7680, 64}};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Map) map = random_map(random);
    g_autoptr(Rig) alone = rig_new(map, 1);
    g_autoptr(Rig) together = rig_new(map, 3);
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        alone->slides[cell] = together->slides[cell] =
            (int16_t)g_rand_int_range(random, 0, SLIDE_FULL);
    }
    for (size_t scene = 0; scene < SCENES; scene++) {
        const Cell size = sizes[scene % G_N_ELEMENTS(sizes)];
        const Vec2 at = {g_rand_double(random) * SIDE, g_rand_double(random) * SIDE};
        const double angle = g_rand_double_range(random, 0, 360);
        const double fov =
            scene % 5 ? g_rand_double_range(random, 40, 120) : 1 + 178 * (double)(scene % 2);
        Sprite sprites[SPRITES];
        for (int32_t i = 0; i < SPRITES; i++) {
            sprites[i] = random_sprite(random, at);
        }
        rig_look(alone, at, angle, fov, size.x, size.y);
        rig_look(together, at, angle, fov, size.x, size.y);
        alone->scene.horizon = together->scene.horizon = g_rand_int_range(random, 0, size.y);
        const uint64_t expected = draw(alone, INSTRUCTIONS_BASELINE, sprites, 0x00);
        for (InstructionSet set = 0; set < INSTRUCTION_SET_COUNT; set++) {
            assert_int_equal(draw(alone, set, sprites, 0x55), expected);
            assert_int_equal(draw(together, set, sprites, 0xFF), expected);
        }
    }
}

TEST(a_head_start_never_changes_what_a_ray_hits) {
    enum { WIDE = 200, RAYS = 700 };
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(Map) map = map_new(WIDE, WIDE);
    for (int32_t i = 0; i < 400; i++) {
        map->shapes[g_rand_int_range(random, 0, WIDE * WIDE)] =
            (uint8_t)g_rand_int_range(random, 0, SHAPE_COUNT);
    }
    const Grid grid = map_grid(map);
    g_autofree Column *columns = g_new(Column, RAYS);
    float depth_buffer[RAYS];
    for (int32_t view = 0; view < 200; view++) {
        /* Every other view is from a grid corner, along an axis or a diagonal. */
        const Vec2 at = {g_rand_int_range(random, 1, WIDE) + view % 2 * g_rand_double(random),
                         g_rand_int_range(random, 1, WIDE) + view % 2 * g_rand_double(random)};
        const double angle = view % 2 ? g_rand_double_range(random, 0, 360) : 22.5 * view;
        const Camera camera = camera_make(at, angle, g_rand_double_range(random, 10, 170),
                                          g_rand_int_range(random, 1, RAYS));
        raycast_view(&grid, &camera, 0, camera.columns, columns, depth_buffer);
        for (int32_t x = 0; x < camera.columns; x++) {
            Column alone;
            raycast_column(&grid, at, camera_ray(&camera, x), &alone);
            assert_near(columns[x].wall.depth, alone.wall.depth, 0);
            assert_near(columns[x].wall.u, alone.wall.u, 0);
            assert_int_equal(columns[x].wall.face, alone.wall.face);
            assert_int_equal(columns[x].pane_count, alone.pane_count);
            assert_near(depth_buffer[x], (float)alone.wall.depth, 0);
        }
    }
}

static Pixel blended(Pixel under, uint32_t colour) {
    const uint32_t weight = (colour >> 24) + (colour >> 31);
    Pixel result = 0;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        result |= ((under >> shift & 255) * (256 - weight) + (colour >> shift & 255) * weight) / 256
                  << shift;
    }
    return result;
}

TEST(quads_fill_just_their_own_pixels) {
    enum { WIDTH = 45, HEIGHT = 6 };
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    Canvas canvas = {0};
    canvas_resize(&canvas, WIDTH, HEIGHT);
    memset(canvas.pixels, 0, (size_t)canvas.stride * HEIGHT * sizeof(Pixel));
    Pixel expected[WIDTH * HEIGHT] = {0};
    for (int32_t i = 0; i < 2000; i++) {
        const Quad quad = {g_rand_int_range(random, -9, WIDTH),
                           g_rand_int_range(random, -2, HEIGHT), g_rand_int_range(random, 0, 30),
                           g_rand_int_range(random, 0, 5),
                           g_rand_int(random) | (i % 3 ? 0 : TEXEL_OPAQUE)};
        instruction_set_limit((InstructionSet)(i / 3 % INSTRUCTION_SET_COUNT));
        canvas_fill_quads(&canvas, &quad, 1);
        for (int32_t pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
            const Cell at = {pixel % WIDTH, pixel / WIDTH};
            if (at.x >= quad.x && at.x < quad.x + quad.width && at.y >= quad.y &&
                at.y < quad.y + quad.height) {
                expected[pixel] = blended(expected[pixel], quad.colour);
            }
            assert_int_equal(canvas_row(&canvas, at.y)[at.x] & TEXEL_RGB, expected[pixel]);
        }
    }
    canvas_release(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_scenes_come_out_the_same_on_every_path),
        cmocka_unit_test(a_head_start_never_changes_what_a_ray_hits),
        cmocka_unit_test(quads_fill_just_their_own_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
