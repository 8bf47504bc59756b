/* The over-the-shoulder figure, the first-person weapon, and how a view fits its window. */
#include "support/testing.h"

#include "app/first_person.h"
#include "app/view.h"

enum { CELL = 15, TOP = CLASSIC_HEIGHT - OVERLAY_CELLS * CELL };

typedef struct {
    uint32_t cells[OVERLAY_CELLS][OVERLAY_CELLS]; /* 0 where clear */
} Sheet;

/* Also checks that the quads are whole 15 px cells at the bottom left, and never overlap. */
static Sheet sheet_of(OverlayFrame frame, Held held) {
    Quad quads[OVERLAY_QUADS_MAX];
    OverlayLayer layer = {0};
    overlay_build_figure(&layer, &(Overlay){frame, held, .scale = 1}, CLASSIC_WIDTH,
                         CLASSIC_HEIGHT);
    const size_t count = overlay_quads(&layer, 0xFFFFFF, CLASSIC_HEIGHT, quads);
    Sheet sheet = {0};
    for (const Quad *quad = quads; quad < quads + count; quad++) {
        assert_int_equal(quad->height, CELL);
        assert_int_equal(quad->x % CELL + quad->width % CELL + (quad->y - TOP) % CELL, 0);
        assert_in_range(quad->y, TOP, CLASSIC_HEIGHT - CELL);
        assert_in_range(quad->x, 0, OVERLAY_CELLS * CELL - quad->width);
        assert_int_equal(quad->colour >> 24, 0xFF);
        for (int32_t x = quad->x / CELL; x < (quad->x + quad->width) / CELL; x++) {
            assert_int_equal(sheet.cells[(quad->y - TOP) / CELL][x], 0);
            sheet.cells[(quad->y - TOP) / CELL][x] = quad->colour;
        }
    }
    return sheet;
}

static bool is_drawn(uint32_t colour) {
    return colour != 0;
}

static bool is_grey(uint32_t colour) {
    return colour != 0 && abs((int)(colour >> 16 & 255) - (int)(colour & 255)) < 24;
}

static bool is_yellow(uint32_t colour) {
    return (colour >> 16 & 255) > 220 && (colour >> 8 & 255) > 180 && (colour & 255) < 80;
}

static int32_t count_cells(const Sheet *sheet, bool (*counts)(uint32_t)) {
    int32_t count = 0;
    for (int32_t i = 0; i < OVERLAY_CELLS * OVERLAY_CELLS; i++) {
        count += counts(sheet->cells[i / OVERLAY_CELLS][i % OVERLAY_CELLS]);
    }
    return count;
}

TEST(every_frame_of_every_weapon_is_its_own_picture) {
    enum { SHEETS = HELD_COUNT * OVERLAY_FRAME_COUNT };
    static Sheet sheets[SHEETS];
    for (int32_t i = 0; i < SHEETS; i++) {
        sheets[i] =
            sheet_of((OverlayFrame)(i % OVERLAY_FRAME_COUNT), (Held)(i / OVERLAY_FRAME_COUNT));
        for (int32_t earlier = 0; earlier < i; earlier++) {
            assert_memory_not_equal(&sheets[i], &sheets[earlier], sizeof(Sheet));
        }
    }
}

TEST(it_is_mostly_black_and_white_with_a_flash_only_when_a_gun_fires) {
    for (Held held = 0; held < HELD_COUNT; held++) {
        for (OverlayFrame frame = 0; frame < OVERLAY_FRAME_COUNT; frame++) {
            const Sheet sheet = sheet_of(frame, held);
            assert_true(count_cells(&sheet, is_grey) > count_cells(&sheet, is_drawn) * 3 / 4);
            assert_int_equal(count_cells(&sheet, is_yellow) > 0,
                             frame >= OVERLAY_FIRE && held != HELD_WRENCH);
        }
    }
}

TEST(it_leaves_the_crosshair_clear) {
    const int32_t crosshair_row = (CLASSIC_HEIGHT / 2 - TOP) / CELL;
    for (int32_t i = 0; i < HELD_COUNT * OVERLAY_FRAME_COUNT; i++) {
        const Sheet sheet =
            sheet_of((OverlayFrame)(i % OVERLAY_FRAME_COUNT), (Held)(i / OVERLAY_FRAME_COUNT));
        for (int32_t row = 0; row <= crosshair_row; row++) {
            assert_int_equal(
                sheet.cells[row][OVERLAY_CELLS - 1] | sheet.cells[row][OVERLAY_CELLS - 2], 0);
        }
    }
}

TEST(the_figure_scales_within_the_left_half_of_the_window) {
    const struct {
        double scale;
        int32_t cell_size, left;
    } cases[] = {{0.6, 9, 0}, {1, 15, 0}, {1.2, 18, 480 - 32 * 18}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        OverlayLayer layer = {0};
        overlay_build_figure(&layer, &(Overlay){.scale = cases[i].scale}, 960, 640);
        assert_int_equal(layer.cell_size, cases[i].cell_size);
        assert_int_equal(layer.origin.x, cases[i].left);
        assert_int_equal(layer.origin.y, 640 - 32 * cases[i].cell_size);
    }
}

TEST(a_revealed_rectangle_is_transparent_with_a_linear_edge_of_three_cells) {
    OverlayLayer layer = {.origin = {100, 200}, .cell_size = 10};
    overlay_reveal(&layer, (Vec2){200, 300}, (Vec2){260, 340}, 1);
    overlay_reveal(&layer, (Vec2){200, 300}, (Vec2){260, 340}, 0.5);
    /* Columns 10 to 15 are inside; 9 and 16 touch the rectangle. */
    const uint8_t expected[] = {0, 85, 170, 255, 255, 255, 255, 255, 255, 255, 255, 170, 85, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        assert_near(layer.transparency[12][6 + i], expected[i], 1);
        assert_int_equal(layer.transparency[6][6 + i] + layer.transparency[17][6 + i], 0);
    }
}

static OverlayLayer build_first_person(Weapon weapon, PlayerView player, double scale, Cell size) {
    OverlayLayer layer = {0};
    first_person_build_layer(&layer, &(FirstPersonPose){weapon, &player, scale, true}, size.x,
                             size.y);
    return layer;
}

static size_t count_first_person_quads(Weapon weapon, PlayerView player) {
    const OverlayLayer layer = build_first_person(weapon, player, 1, (Cell){960, 640});
    Quad quads[OVERLAY_QUADS_MAX];
    return overlay_quads(&layer, 0xFFFFFF, 640, quads);
}

TEST(each_first_person_weapon_and_action_has_distinct_quads) {
    const PlayerView players[] = {{.hands = HANDS_READY},
                                  {.hands = HANDS_FIRING, .muzzle_flash = true},
                                  {.hands = HANDS_RELOADING, .hands_progress = 0.5},
                                  {.zoom = 1},
                                  {.speed = 1, .stride = 0.25}};
    constexpr size_t POSE_TOTAL = WEAPON_COUNT * G_N_ELEMENTS(players);
    static Quad quads[POSE_TOTAL][OVERLAY_QUADS_MAX];
    for (size_t i = 0; i < POSE_TOTAL; i++) {
        const OverlayLayer layer = build_first_person(
            (Weapon)(i % WEAPON_COUNT), players[i / WEAPON_COUNT], 1, (Cell){960, 640});
        overlay_quads(&layer, 0xFFFFFF, 640, quads[i]);
        for (size_t earlier = 0; earlier < i; earlier++) {
            assert_memory_not_equal(quads[i], quads[earlier], sizeof quads[i]);
        }
    }
}

TEST(the_first_person_weapon_is_hidden_by_a_scope_a_switch_or_death) {
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        assert_int_equal(count_first_person_quads(weapon, (PlayerView){.zoom = 1}) == 0,
                         weapon == WEAPON_RIFLE);
        assert_int_equal(count_first_person_quads(weapon, (PlayerView){.hands = HANDS_RAISING}), 0);
        assert_int_equal(count_first_person_quads(weapon, (PlayerView){.dying = 1}), 0);
    }
}

TEST(the_first_person_weapon_reaches_the_bottom_edge_and_stays_below_the_crosshair) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int32_t i = 0; i < 5000; i++) {
        const Cell size = {g_rand_int_range(random, 1, 4000), g_rand_int_range(random, 1, 2400)};
        const PlayerView player = {.zoom = g_rand_double(random),
                                   .speed = g_rand_double(random),
                                   .stride = g_rand_double(random),
                                   .hands = (Hands)g_rand_int_range(random, 0, HANDS_RAISING + 1),
                                   .hands_progress = g_rand_double(random),
                                   .muzzle_flash = g_rand_boolean(random)};
        const OverlayLayer layer = build_first_person((Weapon)(i % WEAPON_COUNT), player,
                                                      g_rand_double_range(random, 0.5, 1.2), size);
        const int32_t layer_size = OVERLAY_CELLS * layer.cell_size;
        assert_in_range(layer.origin.y, MAX(size.y / 2, size.y - layer_size), INT32_MAX);
        assert_near(layer.origin.x + layer_size / 2.0, size.x / 2.0, 1.5 * layer.cell_size + 1);
    }
}

TEST(the_classic_view_is_120_by_80_cells_of_8_pixels) {
    const ViewLayout layout = view_layout(CLASSIC_RAYS, CLASSIC_WIDTH, CLASSIC_HEIGHT);
    const ViewLayout expected = {120, 80, {0, 0, 960, 640}};
    assert_memory_equal(&layout, &expected, sizeof layout);
}

TEST(a_view_covers_any_window_with_square_pixels_and_the_horizon_at_its_centre) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int32_t i = 0; i < 10000; i++) {
        const int32_t width = g_rand_int_range(random, 1, 7681);
        const int32_t height = g_rand_int_range(random, 1, 4321);
        const ViewLayout layout = view_layout(g_rand_int_range(random, 0, 2000), width, height);
        assert_true(layout.place.y <= 0 && layout.place.y + layout.place.height >= height);
        assert_near(layout.place.height, (double)layout.rows * width / layout.columns, 0.5);
        assert_near(layout.place.y + layout.place.height / 2.0, height / 2.0, 0.5);
    }
}

TEST(a_wider_window_shows_more_at_the_same_size) {
    const Camera classic = camera_make((Vec2){0, 0}, 0, view_fov(DEFAULT_FOV, 960, 640), 960);
    const Camera wide = camera_make((Vec2){0, 0}, 0, view_fov(DEFAULT_FOV, 1600, 640), 1600);
    assert_near(camera_focal_length(&wide), camera_focal_length(&classic), 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_of_every_weapon_is_its_own_picture),
        cmocka_unit_test(it_is_mostly_black_and_white_with_a_flash_only_when_a_gun_fires),
        cmocka_unit_test(it_leaves_the_crosshair_clear),
        cmocka_unit_test(the_figure_scales_within_the_left_half_of_the_window),
        cmocka_unit_test(a_revealed_rectangle_is_transparent_with_a_linear_edge_of_three_cells),
        cmocka_unit_test(each_first_person_weapon_and_action_has_distinct_quads),
        cmocka_unit_test(the_first_person_weapon_is_hidden_by_a_scope_a_switch_or_death),
        cmocka_unit_test(
            the_first_person_weapon_reaches_the_bottom_edge_and_stays_below_the_crosshair),
        cmocka_unit_test(the_classic_view_is_120_by_80_cells_of_8_pixels),
        cmocka_unit_test(a_view_covers_any_window_with_square_pixels_and_the_horizon_at_its_centre),
        cmocka_unit_test(a_wider_window_shows_more_at_the_same_size),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
