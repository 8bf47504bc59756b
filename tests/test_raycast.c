/* The stepper against a brute-force reference that knows nothing of stepping: it lists every side
 * of everything in the grid as a line segment, and takes the nearest that the ray crosses. */
#include "raycast.h"
#include "support/testing.h"
#include "world/ray_trace.h"

#include <string.h>

enum { SIDE = 12, CELLS = SIDE * SIDE, GRIDS = 60, RAYS_PER_GRID = 200, SEED = 20 };

static const double tolerance = 1e-9;

typedef struct {
    uint8_t shapes[CELLS];
    int16_t slides[CELLS];
    Grid grid;
} World;

static void world_clear(World *world) {
    memset(world, 0, sizeof *world);
    world->grid = (Grid){SIDE, SIDE, world->shapes, world->slides};
}

static void put(World *world, int32_t x, int32_t y, Shape shape, int32_t slide) {
    world->shapes[y * SIDE + x] = (uint8_t)shape;
    world->slides[y * SIDE + x] = (int16_t)slide;
}

static RayHit cast(const World *world, Vec2 origin, Vec2 dir) {
    Column column;
    raycast_column(&world->grid, origin, dir, &column);
    return column.wall;
}

/* ---- The reference ---- */

typedef struct {
    Vec2 left, right; /* its ends, as seen from the side that it shows */
    double shown;     /* a door shows only this much, counted from its leading edge */
    Face face;
    bool is_pane;
} Segment;

typedef struct {
    double depth, u;
    Face face;
} Meeting;

static void add_side(GArray *segments, Vec2 low, Vec2 high, Face face, double shown, bool is_pane) {
    const Vec2 corners[] = {high, {high.x, low.y}, low, {low.x, high.y}};
    static const int32_t left_corner[FACE_COUNT] = {
        [FACE_EAST] = 0, [FACE_NORTH] = 1, [FACE_WEST] = 2, [FACE_SOUTH] = 3};
    const Segment segment = {corners[left_corner[face]], corners[(left_corner[face] + 1) % 4],
                             shown, face, is_pane};
    g_array_append_val(segments, segment);
}

static void add_box(GArray *segments, Vec2 low) {
    for (Face face = 0; face < FACE_COUNT; face++) {
        add_side(segments, low, (Vec2){low.x + 1, low.y + 1}, face, 1, false);
    }
}

/* A panel is a box of no thickness, moved along itself by its slide. */
static void add_panel(GArray *segments, Vec2 corner, Shape shape, double slide) {
    const bool north_south = shape == SHAPE_DOOR_NS || shape == SHAPE_PANE_NS;
    const Vec2 low = north_south ? (Vec2){corner.x + 0.5, corner.y + slide}
                                 : (Vec2){corner.x + slide, corner.y + 0.5};
    const Vec2 high = north_south ? (Vec2){low.x, low.y + 1} : (Vec2){low.x + 1, low.y};
    const bool is_pane = shape_is_pane(shape);
    add_side(segments, low, high, north_south ? FACE_EAST : FACE_NORTH, 1 - slide, is_pane);
    add_side(segments, low, high, north_south ? FACE_WEST : FACE_SOUTH, 1 - slide, is_pane);
}

static GArray *list_segments(const World *world) {
    GArray *segments = g_array_new(FALSE, FALSE, sizeof(Segment));
    for (int32_t y = -1; y <= SIDE; y++) {
        for (int32_t x = -1; x <= SIDE; x++) {
            const bool inside = x >= 0 && x < SIDE && y >= 0 && y < SIDE;
            const Shape shape = inside ? world->shapes[y * SIDE + x] : SHAPE_OUTSIDE;
            const double slide = inside ? world->slides[y * SIDE + x] / (double)SLIDE_FULL : 0;
            if (shape == SHAPE_WALL || shape == SHAPE_OUTSIDE) {
                add_box(segments, (Vec2){x, y});
            } else if (shape_is_door(shape) || shape_is_pane(shape)) {
                add_panel(segments, (Vec2){x, y}, shape, slide);
            } else if (shape != SHAPE_EMPTY && slide > 0) {
                /* Both cells of a moving pushwall describe the one box. */
                add_box(segments,
                        shape == SHAPE_BLOCK_X ? (Vec2){x + slide, y} : (Vec2){x, y + slide});
            }
        }
    }
    return segments;
}

static double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static bool meet(const Segment *segment, Vec2 origin, Vec2 dir, Meeting *meeting) {
    const Vec2 span = {segment->right.x - segment->left.x, segment->right.y - segment->left.y};
    const Vec2 offset = {segment->left.x - origin.x, segment->left.y - origin.y};
    const double facing = cross(dir, span);
    if (facing <= 0) {
        return false;
    }
    *meeting = (Meeting){cross(offset, span) / facing, cross(offset, dir) / facing, segment->face};
    const double from_edge = span.x + span.y > 0 ? meeting->u : 1 - meeting->u;
    return meeting->depth >= 0 && from_edge >= 0 && from_edge <= segment->shown;
}

/* The nearest wall, or pane, that is deeper than `beyond`. */
static Meeting nearest(const GArray *segments, Vec2 origin, Vec2 dir, bool pane, double beyond) {
    Meeting best = {.depth = INFINITY};
    for (guint i = 0; i < segments->len; i++) {
        const Segment *segment = &g_array_index(segments, Segment, i);
        Meeting meeting;
        if (segment->is_pane == pane && meet(segment, origin, dir, &meeting) &&
            meeting.depth > beyond && meeting.depth < best.depth) {
            best = meeting;
        }
    }
    return best;
}

/* ---- Random worlds ---- */

static void add_pushwall(World *world, GRand *random) {
    const bool in_x = g_rand_boolean(random);
    const int32_t x = g_rand_int_range(random, 0, SIDE - 1);
    const int32_t y = g_rand_int_range(random, 0, SIDE - 1);
    const int32_t slide = g_rand_int_range(random, 1, SLIDE_FULL);
    if (world->shapes[y * SIDE + x] == SHAPE_EMPTY &&
        world->shapes[(y + !in_x) * SIDE + x + in_x] == SHAPE_EMPTY) {
        put(world, x, y, in_x ? SHAPE_BLOCK_X : SHAPE_BLOCK_Y, slide);
        put(world, x + in_x, y + !in_x, in_x ? SHAPE_BLOCK_X : SHAPE_BLOCK_Y, slide - SLIDE_FULL);
    }
}

static void fill_at_random(World *world, GRand *random) {
    world_clear(world);
    for (int32_t i = 0; i < CELLS / 4; i++) {
        const Shape shape = (Shape)g_rand_int_range(random, SHAPE_WALL, SHAPE_PANE_EW + 1);
        /* A quarter of the doors are shut, and a quarter wide open. */
        const int32_t slide = g_rand_int_range(random, -SLIDE_FULL / 2, SLIDE_FULL * 3 / 2);
        const int32_t x = g_rand_int_range(random, 0, SIDE);
        put(world, x, g_rand_int_range(random, 0, SIDE), shape,
            shape_is_door(shape) ? CLAMP(slide, 0, SLIDE_FULL) : 0);
    }
    for (int32_t i = 0; i < SIDE; i++) {
        add_pushwall(world, random);
    }
}

/* Anywhere that is not solid, so also in doorways and in the free part of a pushwall's cell. */
static Vec2 free_place(const World *world, GRand *random) {
    for (;;) {
        const double x = g_rand_double_range(random, 0, SIDE);
        const double y = g_rand_double_range(random, 0, SIDE);
        const int32_t index = (int32_t)y * SIDE + (int32_t)x;
        const Shape shape = world->shapes[index];
        const double into_block =
            fmod(shape == SHAPE_BLOCK_X ? x : y, 1) - world->slides[index] / (double)SLIDE_FULL;
        const bool is_block = shape == SHAPE_BLOCK_X || shape == SHAPE_BLOCK_Y;
        if (is_block ? into_block < 0 || into_block > 1
                     : shape != SHAPE_WALL && shape != SHAPE_OUTSIDE) {
            return (Vec2){x, y};
        }
    }
}

static Vec2 random_dir(GRand *random) {
    const bool along_axis = g_rand_int_range(random, 0, 8) == 0;
    const double angle =
        along_axis ? 90.0 * g_rand_int_range(random, 0, 4) : g_rand_double_range(random, 0, 360);
    const Vec2 unit = direction_of(angle);
    const double length = g_rand_double_range(random, 0.5, 3);
    return (Vec2){unit.x * length, unit.y * length};
}

static void assert_same_hit(const RayHit *hit, Meeting expected) {
    assert_near(hit->depth, expected.depth, tolerance);
    assert_near(hit->u, expected.u, tolerance);
    assert_int_equal(hit->face, expected.face);
}

static void check_record(const World *world, Vec2 origin, Vec2 dir, Meeting wall) {
    g_auto(RayTrace) trace = {0};
    ray_trace_record(&trace, &world->grid, origin, dir);
    assert_same_hit(ray_trace_hit(&trace), wall);
    for (int32_t step = 1; step <= ray_trace_crossings(&trace); step++) {
        const Ray *before = &ray_trace_at(&trace, step - 1)->ray;
        const RayCrossing *crossing = ray_trace_at(&trace, step);
        const Cell behind = cell_beside(crossing->ray.cell, crossing->ray.face);
        assert_memory_equal(&behind, &before->cell, sizeof behind);
        assert_true(crossing->ray.depth == fmin(crossing->candidates.x, crossing->candidates.y));
        const Vec2 point = ray_point(before, crossing->ray.depth);
        assert_near(remainder(crossing->crossed_x ? point.x : point.y, 1), 0, tolerance);
    }
}

static Shape check_ray(const World *world, const GArray *segments, Vec2 origin, Vec2 dir) {
    Column column;
    raycast_column(&world->grid, origin, dir, &column);
    const Meeting wall = nearest(segments, origin, dir, false, -1);
    assert_same_hit(&column.wall, wall);

    int32_t panes = 0;
    for (Meeting pane = nearest(segments, origin, dir, true, -1); pane.depth < wall.depth;
         pane = nearest(segments, origin, dir, true, pane.depth), panes++) {
        assert_in_range(panes, 0, column.pane_count - 1);
        if (panes < COLUMN_PANES) {
            assert_same_hit(&column.panes[panes], pane);
        }
    }
    assert_int_equal(column.pane_count, panes);

    const double reach = 2;
    assert_near(ray_clear_depth(&world->grid, origin, dir, reach), fmin(wall.depth, reach),
                tolerance);
    check_record(world, origin, dir, wall);
    return panes > 0 ? column.panes[0].shape : column.wall.shape;
}

TEST(random_rays_agree_with_brute_force) {
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    int32_t met[SHAPE_COUNT] = {0};
    for (int32_t round = 0; round < GRIDS; round++) {
        World world;
        fill_at_random(&world, random);
        g_autoptr(GArray) segments = list_segments(&world);
        for (int32_t i = 0; i < RAYS_PER_GRID; i++) {
            const Vec2 origin = free_place(&world, random);
            met[check_ray(&world, segments, origin, random_dir(random))]++;
        }
    }
    for (Shape shape = SHAPE_WALL; shape < SHAPE_COUNT; shape++) {
        assert_true(met[shape] > RAYS_PER_GRID);
    }
}

/* ---- Faults that raycasters really ship ---- */

TEST(no_ray_slips_between_walls_that_touch_at_a_corner) {
    static const double hairs[] = {0, 1e-15, -1e-15, 1e-12, -1e-12, 1e-7, -1e-7};
    for (int32_t quadrant = 0; quadrant < 4; quadrant++) {
        const Cell way = {quadrant % 2 ? 1 : -1, quadrant / 2 ? 1 : -1};
        World world;
        world_clear(&world);
        put(&world, 5 + 3 * way.x, 5 + 2 * way.y, SHAPE_WALL, 0);
        put(&world, 5 + 2 * way.x, 5 + 3 * way.y, SHAPE_WALL, 0);
        for (size_t i = 0; i < G_N_ELEMENTS(hairs); i++) {
            const RayHit hit = cast(&world, (Vec2){5.5, 5.5}, (Vec2){way.x, way.y + hairs[i]});
            assert_int_equal(hit.shape, SHAPE_WALL);
            assert_near(hit.depth, 2.5, 1e-6);
        }
    }
}

TEST(a_flat_wall_is_equally_deep_in_every_column) {
    World world;
    world_clear(&world);
    Column columns[CLASSIC_RAYS];
    float depths[CLASSIC_RAYS];
    const Camera camera = camera_make((Vec2){6.3, 2.25}, 90, 110, CLASSIC_RAYS);
    raycast_view(&world.grid, &camera, 0, CLASSIC_RAYS, columns, depths);
    for (int32_t x = 0; x < CLASSIC_RAYS; x++) {
        assert_near(depths[x], 2.25, 1e-6);
        assert_int_equal(columns[x].wall.face, FACE_SOUTH);
    }
}

TEST(an_oblique_wall_has_a_straight_top_in_a_wide_view) {
    enum { COLUMNS = 1920 };
    World world;
    world_clear(&world);
    const Camera camera = camera_make((Vec2){4, 1}, 70, 110, COLUMNS);
    double tops[COLUMNS];
    for (int32_t x = 0; x < COLUMNS; x++) {
        const RayHit hit = cast(&world, camera.origin, camera_ray(&camera, x));
        assert_int_equal(hit.face, FACE_SOUTH);
        tops[x] = camera_focal_length(&camera) / hit.depth / 2;
    }
    assert_true(tops[0] > 2 * tops[COLUMNS - 1]);
    for (int32_t x = 0; x < COLUMNS; x++) {
        assert_near(tops[x], tops[0] + (tops[COLUMNS - 1] - tops[0]) * x / (COLUMNS - 1), 1e-6);
    }
}

TEST(depth_is_exact_along_each_axis_and_on_grid_lines) {
    static const Vec2 origins[] = {{3.5, 7.25}, {3, 7.25}, {3.5, 7}, {3, 7}, {0, 0}};
    static const Face faces[] = {FACE_WEST, FACE_SOUTH, FACE_EAST, FACE_NORTH};
    World world;
    world_clear(&world);
    for (size_t i = 0; i < G_N_ELEMENTS(origins); i++) {
        const Vec2 at = origins[i];
        const double depths[] = {SIDE - at.x, at.y, at.x, SIDE - at.y};
        for (int32_t quarter = -4; quarter < 8; quarter++) {
            const Camera camera = camera_make(at, 90.0 * quarter, 60, 1);
            const RayHit hit = cast(&world, at, camera_ray(&camera, 0));
            assert_near(hit.depth, depths[(quarter + 4) % 4], 0);
            assert_int_equal(hit.face, faces[(quarter + 4) % 4]);
            assert_true(hit.u >= 0 && hit.u <= 1);
        }
    }
}

/* From a thousandth of a cell and from afar, u grows from left to right at the true rate. */
TEST(every_face_reads_left_to_right_however_near) {
    static const double gaps[] = {0.001, 0.4};
    World world;
    world_clear(&world);
    put(&world, 5, 5, SHAPE_WALL, 0);
    for (int32_t i = 0; i < 8; i++) {
        const double gap = gaps[i / 4];
        const Vec2 forward = direction_of(90.0 * i);
        const Vec2 at = {5.5 - forward.x * (0.5 + gap), 5.5 - forward.y * (0.5 + gap)};
        const Camera camera = camera_make(at, 90.0 * i, 90, CLASSIC_RAYS);
        for (int32_t x = 0; x < CLASSIC_RAYS; x++) {
            const RayHit hit = cast(&world, at, camera_ray(&camera, x));
            assert_near(hit.depth, gap, 1e-12);
            assert_near(hit.u, 0.5 + gap * (2 * (x + 0.5) / CLASSIC_RAYS - 1), 1e-12);
        }
    }
}

TEST(just_west_or_north_of_the_grid_is_outside) {
    World world;
    world_clear(&world);
    assert_int_equal(grid_shape(&world.grid, cell_at((Vec2){-1e-9, 3})), SHAPE_OUTSIDE);
    assert_int_equal(grid_shape(&world.grid, cell_at((Vec2){3, -1e-9})), SHAPE_OUTSIDE);
    assert_int_equal(grid_shape(&world.grid, cell_at((Vec2){0, 0})), SHAPE_EMPTY);
}

TEST(a_ray_that_runs_on_a_grid_line_meets_a_door) {
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        const bool along_x = quarter % 2 == 0;
        const Vec2 dir = direction_of(90.0 * quarter);
        World world;
        world_clear(&world);
        put(&world, 5, 5, along_x ? SHAPE_DOOR_NS : SHAPE_DOOR_EW, 0);
        const Vec2 at = along_x ? (Vec2){5.5 - 3 * dir.x, 5} : (Vec2){5, 5.5 - 3 * dir.y};
        assert_near(cast(&world, at, dir).depth, 3, 0);
    }
}

TEST(a_shut_door_leaves_no_crack_at_either_jamb) {
    World world;
    world_clear(&world);
    put(&world, 6, 4, SHAPE_WALL, 0);
    put(&world, 6, 5, SHAPE_DOOR_NS, 0);
    put(&world, 6, 6, SHAPE_WALL, 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (int32_t i = 0; i < GRIDS * RAYS_PER_GRID; i++) {
        const double x = g_rand_double_range(random, 1, 6.4);
        const Vec2 at = {x, g_rand_double_range(random, 5, 6)};
        const Vec2 jamb = {6.5, 5 + i % 2};
        assert_near(cast(&world, at, (Vec2){jamb.x - at.x, jamb.y - at.y}).depth, 1, tolerance);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_rays_agree_with_brute_force),
        cmocka_unit_test(no_ray_slips_between_walls_that_touch_at_a_corner),
        cmocka_unit_test(a_flat_wall_is_equally_deep_in_every_column),
        cmocka_unit_test(an_oblique_wall_has_a_straight_top_in_a_wide_view),
        cmocka_unit_test(depth_is_exact_along_each_axis_and_on_grid_lines),
        cmocka_unit_test(every_face_reads_left_to_right_however_near),
        cmocka_unit_test(just_west_or_north_of_the_grid_is_outside),
        cmocka_unit_test(a_ray_that_runs_on_a_grid_line_meets_a_door),
        cmocka_unit_test(a_shut_door_leaves_no_crack_at_either_jamb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
