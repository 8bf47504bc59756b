/* The inspector, driven as its screen drives it, and `trace -o`. */
#include "app/inspector_visit.h"
#include "support/play.h"
#include "support/rig.h"
#include "support/session.h"
#include "support/set.h"
#include "support/testing.h"
#include "ui/explanation.h"

#include <string.h>

/* From the start: a barrel, a sentry behind it, a grate, a door, and barrels behind those. */
static const char busy_room[] = "##########\n"
                                "#....#...#\n"
                                "#....G.o.#\n"
                                "#Eo.t#.o.#\n"
                                "#....D...#\n"
                                "#....?..r#\n"
                                "##########\n";

/* The far wall is 3.5 ahead, and fills the view. */
static const char hall[] = "######\n#....#\n#....#\n#....#\n#....#\n#E...#\n"
                           "#....#\n#....#\n#....#\n#....#\n######\n";

static Visit *inspect_request(FilmSet *set, FrameRequest request) {
    const char *keys[DO_COUNT];
    for (Deed deed = 0; deed < DO_COUNT; deed++) {
        keys[deed] = deed >= DO_STEP_BACK && deed <= DO_RUN ? "Page Up" : "K";
    }
    Visit *visit = visit_new(set->renderer, set->stage, set->game, &request);
    visit_name_keys(visit, keys);
    return visit;
}

static Visit *inspect(FilmSet *set) {
    return inspect_request(set, set_request(set));
}

static uint64_t picture_of(Visit *visit) {
    visit_refresh(visit);
    return canvas_checksum(inspection_picture(&visit->inspector.inspection));
}

static void assert_at(const Visit *visit, Moment moment) {
    assert_memory_equal(&visit->inspector.inspection.now, &moment, sizeof moment);
}

static Vec2 middle_of(Rect rect) {
    return (Vec2){rect.x + rect.width / 2.0, rect.y + rect.height / 2.0};
}

static Vec2 pixel_on_map(const Visit *visit, Vec2 point) {
    const Vec2 pixel = lens_pixel(visit->inspector.lens, point);
    return (Vec2){pixel.x + visit->inspector.layout.map.x, pixel.y + visit->inspector.layout.map.y};
}

static void drag(Visit *visit, Vec2 from, Vec2 to) {
    visit_pointer_press(visit, from, false);
    visit_pointer_move(visit, to);
    visit_pointer_release(visit);
    visit_refresh(visit);
}

static void check_stepping_to_the_end(int32_t rays, int32_t width, int32_t height) {
    g_autoptr(FilmSet) normal = set_new(busy_room);
    g_autoptr(FilmSet) set = set_new(busy_room);
    FrameRequest request = set_request(set);
    request.rays = rays;
    request.width = width;
    request.height = height;
    frame_compose(&normal->frame, normal->renderer, normal->stage, normal->game, &request);
    g_autoptr(Visit) visit = inspect_request(set, request);
    Inspection *inspection = &visit->inspector.inspection;
    const Sight *wanted = renderer_sight(normal->renderer);

    visit_go(visit, (Moment){0});
    uint64_t before_overlay = 0;
    while (inspection->now.pass != PASS_OVERLAY) {
        if (inspection->now.pass == PASS_RAYS && !inspection_crossing(inspection)) {
            assert_true((float)ray_trace_hit(&inspection->trace)->depth ==
                        wanted->depth_buffer[inspection->ray]);
        }
        before_overlay = inspection->now.pass == PASS_SPRITES ? picture_of(visit) : 0;
        assert_true(inspection_step(inspection, GRAIN_STEP, true));
    }
    assert_false(inspection_step(inspection, GRAIN_STEP, true));
    assert_int_equal(before_overlay, canvas_checksum(&normal->frame.canvas));
    assert_int_equal(picture_of(visit), before_overlay);
    assert_memory_equal(inspection->sight->depth_buffer, wanted->depth_buffer,
                        (size_t)inspection->columns * sizeof(float));
    assert_int_equal(visit->inspector.overlay->count, normal->frame.quads.count);
    assert_memory_equal(visit->inspector.overlay->items, normal->frame.quads.items,
                        normal->frame.quads.count * sizeof(Quad));
}

TEST(stepping_to_the_end_gives_the_normal_frame_and_depth_buffer) {
    check_stepping_to_the_end(CLASSIC_RAYS, CLASSIC_WIDTH, CLASSIC_HEIGHT);
    check_stepping_to_the_end(RAYS_NATIVE, 203, 117);
}

TEST(back_then_forward_returns_to_the_same_state_at_every_grain) {
    g_autoptr(FilmSet) set = set_new(busy_room);
    g_autoptr(Visit) visit = inspect(set);
    Inspection *inspection = &visit->inspector.inspection;
    for (Grain grain = GRAIN_STEP; grain <= GRAIN_PASS; grain++) {
        visit_go(visit, (Moment){0});
        for (int32_t taken = 0; inspection_step(inspection, grain, true); taken++) {
            const bool looks = taken % 61 == 0 || grain == GRAIN_PASS;
            const Moment was = inspection->now;
            visit->changed = true;
            const uint64_t seen = looks ? canvas_checksum(&visit_draw(visit)->canvas) : 0;
            assert_true(inspection_step(inspection, grain, false));
            visit->changed = true;
            assert_true(!looks || canvas_checksum(&visit_draw(visit)->canvas) != seen);
            inspection_step(inspection, grain, true);
            assert_at(visit, was);
            visit->changed = true;
            assert_true(!looks || canvas_checksum(&visit_draw(visit)->canvas) == seen);
        }
        assert_at(visit, (Moment){.pass = PASS_OVERLAY});
    }
}

TEST(the_picture_is_filled_only_as_far_as_the_current_column) {
    g_autoptr(FilmSet) set = set_new(hall);
    g_autoptr(Visit) visit = inspect(set);
    visit_go(visit, (Moment){PASS_FLOORS, 50, 0});
    const Canvas *picture = inspection_picture(&visit->inspector.inspection);
    const Pixel *row = canvas_row(picture, picture->height - 1);
    const Pixel *finished = canvas_row(&visit->normal.canvas, picture->height - 1);
    for (int32_t x = 0; x < CLASSIC_RAYS; x++) {
        assert_int_equal(row[x] & TEXEL_RGB, x <= 50 ? finished[x] & TEXEL_RGB : 0);
    }
    visit_go(visit, (Moment){PASS_RAYS, 50, 1});
    assert_int_equal(inspection_rays_cast(&visit->inspector.inspection), 50);
}

/* With two rays at 90 degrees, ray 1 has direction (1, 0.5) from (1.5, 5.5). */
TEST(explanations_give_the_numbers_of_the_geometry) {
    g_autoptr(FilmSet) set = set_new(hall);
    FrameRequest request = set_request(set);
    request.rays = 2;
    g_autoptr(Visit) visit = inspect_request(set, request);
    visit_go(visit, (Moment){PASS_RAYS, 1, 2});
    Explanation told = explain_step(&visit->inspector.inspection);
    assert_contains(told.story, "vertical line is at depth 1.500");
    assert_contains(told.story, "horizontal line at depth 1.000");
    assert_contains(told.story, "south into cell (2, 6)");
    visit_do(visit, DO_ITEM_ON);
    told = explain_step(&visit->inspector.inspection);
    assert_contains(told.story, "3.913 away"); /* hypot(3.5, 1.75) */
    assert_contains(told.story, "depth, 3.500");
    assert_contains(told.facts[0].value, "west face of wall (5, 7)");
    assert_contains(told.facts[1].value, "0.250 → texture column 16 of 64");
}

static void assert_told_of_middle_ray(FilmSet *set, int32_t step, const char *words) {
    FrameRequest request = set_request(set);
    request.rays = 1;
    g_autoptr(Visit) visit = inspect_request(set, request);
    visit_go(visit, (Moment){PASS_RAYS, 0, step});
    const Explanation told = explain_step(&visit->inspector.inspection);
    assert_contains(told.story, words);
}

TEST(doors_panes_and_moving_pushwalls_show_their_extra_test) {
    g_autoptr(FilmSet) door = set_new("######\n#EDG.#\n######\n");
    assert_told_of_middle_ray(door, 1, "hits the door");
    set_play(door, (Command){.buttons = BUTTON_USE}, TICKS_PER_SECOND);
    assert_told_of_middle_ray(door, 1, "passes through the gap");
    assert_told_of_middle_ray(door, 2, "hits the pane and goes on");
    g_autoptr(FilmSet) secret = set_new("######\n#E?..#\n######\n");
    set_play(secret, (Command){.buttons = BUTTON_USE}, 10);
    assert_told_of_middle_ray(secret, 1, "moving pushwall");
}

TEST(fisheye_and_equal_angles_give_the_depths_of_their_formulas) {
    g_autoptr(FilmSet) set = set_new(hall);
    g_autoptr(Visit) visit = inspect(set);
    const Sight *sight = visit->inspector.inspection.sight;
    visit_do(visit, DO_MISTAKE + MISTAKE_FISHEYE);
    visit_refresh(visit);
    for (int32_t x = 0; x < CLASSIC_RAYS; x++) {
        assert_near(sight->depth_buffer[x], 3.5 * hypot(1, (x + 0.5) / 60 - 1), 1e-5);
    }
    visit_do(visit, DO_MISTAKE + MISTAKE_EQUAL_ANGLES);
    visit_refresh(visit);
    for (int32_t x = 0; x < CLASSIC_RAYS; x++) {
        assert_near(sight->depth_buffer[x], 3.5 / cos(radians_of((x + 0.5) * 0.75 - 45)), 1e-5);
    }
}

TEST(each_mistake_spoils_the_picture_until_it_is_switched_off) {
    g_autoptr(FilmSet) set = set_new(busy_room);
    g_autoptr(Visit) visit = inspect(set);
    const uint64_t right = canvas_checksum(&visit->normal.canvas);
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        visit_do(visit, DO_MISTAKE + mistake);
        assert_int_not_equal(picture_of(visit), right);
        visit_do(visit, DO_MISTAKE + mistake);
        assert_int_equal(picture_of(visit), right);
    }
}

TEST(ticks_slide_along_a_wall_on_a_copy_and_can_be_taken_back) {
    g_autoptr(FilmSet) set = set_new("######\n#E...#\n######\n");
    const GameState before = set->game->state;
    g_autoptr(Visit) visit = inspect(set);
    visit_do(visit, DO_COLLISION);
    visit_press(visit, DO_LEFT);
    for (int32_t tick = 0; tick < 20; tick++) {
        visit_do(visit, DO_FORWARD);
    }
    visit_release(visit, DO_LEFT);
    const Point slid = visit->inspector.game->state.player.at;
    assert_int_equal(slid.y, FIXED(1.25));
    assert_true(slid.x > FIXED(1.9));
    const Explanation told = explain_move(view_last_move(visit->inspector.game), 0);
    assert_contains(told.story, "flush against cell (");

    visit_do(visit, DO_STEP_ON);
    visit_do(visit, DO_STEP_BACK);
    assert_int_equal(visit->inspector.game->state.tick, 21);
    assert_int_equal(visit->inspector.game->state.player.at.x, slid.x);
    assert_int_equal(set->game->state.tick, before.tick);
    assert_int_equal(set->game->state.player.at.x, before.player.at.x);
    visit_do(visit, DO_RESET);
    assert_ptr_equal(visit->inspector.game, set->game);
}

TEST(holding_runs_at_the_chosen_speed_and_an_idle_inspector_rests) {
    g_autoptr(FilmSet) set = set_new(hall);
    g_autoptr(Visit) visit = inspect(set);
    visit_go(visit, (Moment){PASS_WALLS, 0, 0});
    visit_do(visit, DO_FASTER);
    visit_press(visit, DO_ITEM_ON);
    for (int32_t frame = 0; frame < 125; frame++) {
        visit_update(visit, 0.01);
    }
    visit_release(visit, DO_ITEM_ON);
    /* The press, then a quarter of a second's wait and a second at 30. */
    assert_in_range(visit->inspector.inspection.ray, 31, 32);
    visit_draw(visit);
    assert_false(visit_update(visit, 1));

    visit_do(visit, DO_RUN);
    for (int32_t frame = 0; frame < 10; frame++) {
        assert_true(visit_update(visit, 0.001)); /* also between steps, or the window would wait */
        visit_draw(visit);
    }
    for (int32_t frame = 0; frame < 100; frame++) {
        visit_update(visit, 0.1);
    }
    assert_at(visit, (Moment){.pass = PASS_OVERLAY});
    assert_false(visit->inspector.running);
}

TEST(the_mouse_chooses_rays_in_every_pane_and_moves_the_camera) {
    g_autoptr(FilmSet) set = set_new(hall);
    g_autoptr(Visit) visit = inspect(set);
    const InspectorLayout *layout = &visit->inspector.layout;
    const Inspection *inspection = &visit->inspector.inspection;
    const Vec2 left = {layout->view.x + 0.5, layout->view.y + 9};
    drag(visit, left, left);
    assert_int_equal(inspection->ray, 0);
    drag(visit, middle_of(layout->depths), (Vec2){5000, 0});
    assert_int_equal(inspection->ray, CLASSIC_RAYS - 1);
    const Vec2 on_ray_90 = pixel_on_map(visit, (Vec2){1.5 + 2, 5.5 + 2 * 30.5 / 60});
    drag(visit, on_ray_90, on_ray_90);
    assert_int_equal(inspection->ray, 90);

    drag(visit, pixel_on_map(visit, (Vec2){1.5, 5.5}), pixel_on_map(visit, (Vec2){3, 5}));
    assert_near(inspection->sight->depth_buffer[60], 2, 1e-5);
    drag(visit, pixel_on_map(visit, (Vec2){3, 5}), pixel_on_map(visit, (Vec2){0.5, 5}));
    assert_near(inspection->sight->scene.camera.origin.x, 3, 1e-9); /* never into a wall */
    drag(visit, pixel_on_map(visit, (Vec2){4, 5}), pixel_on_map(visit, (Vec2){3, 3}));
    assert_near(visit->request.eye.angle, 90, 1e-6);
}

TEST(every_button_can_be_clicked_at_any_window_size) {
    static const Rect windows[] = {{0, 0, 960, 640},  {0, 0, 1920, 1080}, {0, 0, 640, 480},
                                   {0, 0, 2560, 700}, {0, 0, 700, 1200},  {0, 0, 320, 200}};
    g_autoptr(FilmSet) set = set_new(busy_room);
    g_autoptr(Visit) visit = inspect(set);
    const InspectorLayout *layout = &visit->inspector.layout;
    for (const Rect *window = windows; window < windows + G_N_ELEMENTS(windows); window++) {
        visit_resize(visit, window->width, window->height, CLASSIC_RAYS, 90);
        const double shrunk = window->width / (double)layout->width;
        for (Deed deed = 0; deed < DO_COUNT; deed++) {
            const Rect button = layout->buttons[deed];
            const Vec2 middle = middle_of(button);
            assert_true(button.x + button.width <= layout->width);
            assert_true(button.y + button.height <= layout->height);
            const Vec2 pixel = {middle.x * shrunk, middle.y * shrunk};
            assert_int_equal(visit_pointer_press(visit, pixel, false), deed);
            visit_pointer_release(visit);
        }
    }
}

TEST(random_use_in_odd_windows_leaves_the_game_and_its_frame_as_they_were) {
    g_autoptr(FilmSet) set = set_new(busy_room);
    set_play(set, (Command){.buttons = BUTTON_FIRE}, 20);
    const FrameRequest request = set_request(set);
    frame_compose(&set->frame, set->renderer, set->stage, set->game, &request);
    const uint64_t before = canvas_checksum(&set->frame.canvas);
    g_autoptr(Visit) visit = inspect(set);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int32_t i = 0; i < 240; i++) {
        if (i % 20 == 19) {
            visit_resize(visit, g_rand_int_range(random, 40, 1000),
                         g_rand_int_range(random, 40, 700), g_rand_int_range(random, 0, 5) * 40,
                         g_rand_double_range(random, 1, 175));
        }
        const Rect window = visit->inspector.window;
        const Vec2 from = {g_rand_double(random) * window.width,
                           g_rand_double(random) * window.height};
        drag(visit, from, (Vec2){from.x + g_rand_int_range(random, -1, 2) * 70, from.y});
        visit_wheel(visit, from, g_rand_boolean(random));
        visit_do(visit, (Deed)g_rand_int_range(random, 0, DO_COUNT));
        visit_update(visit, 0.1);
        assert_int_equal(visit_draw(visit)->width, window.width);
    }
    frame_compose(&set->frame, set->renderer, set->stage, set->game, &request);
    assert_int_equal(canvas_checksum(&set->frame.canvas), before);
}

TEST(leaving_resumes_the_fight_as_if_it_had_never_stopped) {
    static const Control fiddling[] = {CONTROL_RIGHT, CONTROL_W, CONTROL_Z,
                                       CONTROL_6,     CONTROL_W, CONTROL_SPACE};
    g_autoptr(Session) straight = session_in_map(busy_room);
    g_autoptr(Session) stopped = session_in_map(busy_room);
    session_wait(straight, 1);
    session_wait(stopped, 1);
    session_tap(stopped, CONTROL_F3);
    assert_string_equal(session_screen(stopped), "inspector");
    for (size_t i = 0; i < G_N_ELEMENTS(fiddling); i++) {
        session_tap(stopped, fiddling[i]);
        session_wait(stopped, 1);
        session_picture(stopped);
    }
    session_tap(stopped, CONTROL_ESCAPE);
    session_wait(straight, 1);
    session_wait(stopped, 1);
    assert_games_alike(stopped->app->level.game, straight->app->level.game);
    assert_int_equal(canvas_checksum(session_picture(stopped)),
                     canvas_checksum(session_picture(straight)));
}

TEST(another_game_can_be_shown) {
    g_autoptr(FilmSet) set = set_new(hall);
    g_autoptr(Game) earlier = game_copy(set->game);
    set_play(set, (Command){.forward = COMMAND_FULL_SPEED}, 20);
    g_autoptr(Visit) visit = inspect(set);
    assert_true(visit->inspector.inspection.sight->depth_buffer[60] < 3);
    FrameRequest request = set_request(set);
    request.eye = stage_player_eye(earlier, 1, request.eye.fov);
    visit_show(visit, set->stage, earlier, &request);
    assert_near(visit->inspector.inspection.sight->depth_buffer[60], 3.5, 1e-6);
}

static char *traced_picture(Scratch *scratch, const char *options) {
    g_autoptr(Run) run =
        program_run(scratch, "trace room.map -o out.ppm --size 800x500 %s", options);
    assert_status(run, 0);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(scratch_path(scratch, "out.ppm"), &bytes, &size, NULL));
    assert_true(g_str_has_prefix(bytes, "P6\n800 500\n"));
    return g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)bytes, size);
}

TEST(trace_draws_the_step_that_its_options_name) {
    static const char *const options[] = {"--ray 9",    "--ray 9 --step 1", "--ray 9 --stage 3",
                                          "--sprite 2", "--no-sorting",     "--stage 5"};
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    scratch_write(scratch, "room.map", busy_room);
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        assert_true(g_hash_table_add(seen, traced_picture(scratch, options[i])));
    }
    assert_false(g_hash_table_add(seen, traced_picture(scratch, "--stage 1 --ray 9 --json")));
}

TEST(trace_refuses_steps_that_do_not_exist) {
    static const struct {
        const char *options, *error;
    } cases[] = {{"--fisheye", "needs -o"},
                 {"-o out.png --step 99", "no step 99"},
                 {"-o out.png --sprite 99", "no sprite 99"}};
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "room.map", busy_room);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = program_run(scratch, "trace room.map %s", cases[i].options);
        assert_status(run, 2);
        assert_contains(run->err, cases[i].error);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stepping_to_the_end_gives_the_normal_frame_and_depth_buffer),
        cmocka_unit_test(back_then_forward_returns_to_the_same_state_at_every_grain),
        cmocka_unit_test(the_picture_is_filled_only_as_far_as_the_current_column),
        cmocka_unit_test(explanations_give_the_numbers_of_the_geometry),
        cmocka_unit_test(doors_panes_and_moving_pushwalls_show_their_extra_test),
        cmocka_unit_test(fisheye_and_equal_angles_give_the_depths_of_their_formulas),
        cmocka_unit_test(each_mistake_spoils_the_picture_until_it_is_switched_off),
        cmocka_unit_test(ticks_slide_along_a_wall_on_a_copy_and_can_be_taken_back),
        cmocka_unit_test(holding_runs_at_the_chosen_speed_and_an_idle_inspector_rests),
        cmocka_unit_test(the_mouse_chooses_rays_in_every_pane_and_moves_the_camera),
        cmocka_unit_test(every_button_can_be_clicked_at_any_window_size),
        cmocka_unit_test(random_use_in_odd_windows_leaves_the_game_and_its_frame_as_they_were),
        cmocka_unit_test(leaving_resumes_the_fight_as_if_it_had_never_stopped),
        cmocka_unit_test(another_game_can_be_shown),
        cmocka_unit_test(trace_draws_the_step_that_its_options_name),
        cmocka_unit_test(trace_refuses_steps_that_do_not_exist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
