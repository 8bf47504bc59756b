/* From a game's state to what is drawn: facings, frames, particles and moving light. */
#include "support/play.h"
#include "support/testing.h"

#include "app/frame.h"
#include "app/thing_sprite.h"
#include "art/art.h"

static const char RANGE[] = "ambient: #202020\n#######\n#.....#\n#E....#\n#.....#\n#######\n";

static size_t live_particles(const Stage *stage) {
    static Sprite sprites[PARTICLES_MAX];
    return particles_sprites(stage_particles(stage), 0, sprites);
}

static void tick(Play *play, Stage *stage, Command command) {
    game_tick(play->game, command);
    stage_react(stage, play->game);
}

static Rgb light_at_player(Stage *stage, const Game *game, Effects effects) {
    Eye eye = stage_player_eye(game, 0, DEFAULT_FOV);
    eye.effects = effects;
    const Scene scene = stage_scene(stage, game, &eye, view_layout(CLASSIC_RAYS, 960, 640));
    return lightmap_nearest(scene.lightmap, eye.position);
}

TEST(an_enemy_shows_the_side_that_is_toward_the_viewer) {
    for (int32_t turn = 0; turn < ART_FACINGS; turn++) {
        /* It faces west. A viewer looking east sees its front, and one looking south has it face
         * right. */
        const ThingView sentry = {.kind = THING_SENTRY, .image = NO_IMAGE, .angle = 180};
        const Sprite sprite = thing_sprite(NULL, &sentry, direction_of(-45.0 * turn + 20));
        assert_ptr_equal(sprite.picture.texels,
                         art_thing(THING_SENTRY, POSE_IDLE, 0, turn).picture.texels);
    }
}

TEST(a_death_plays_once_and_stays_on_its_wreck) {
    const int32_t frames = art_pose_frames(THING_SKITTER, POSE_DEATH);
    for (int32_t step = 0; step < 3 * frames; step++) {
        const ThingView dying = {.kind = THING_SKITTER,
                                 .image = NO_IMAGE,
                                 .pose = POSE_DEATH,
                                 .pose_ticks = 10 * step + 5,
                                 .pose_length = 10 * frames};
        assert_ptr_equal(
            thing_sprite(NULL, &dying, (Vec2){1, 0}).picture.texels,
            art_thing(THING_SKITTER, POSE_DEATH, MIN(step, frames - 1), 0).picture.texels);
    }
}

TEST(a_shot_lights_the_room_and_throws_sparks_and_both_die_away) {
    const Effects all = {true, true, true};
    g_autoptr(Play) play = play_new(RANGE);
    Stage *stage = stage_new(play->game->map);
    const Rgb dark = light_at_player(stage, play->game, all);
    for (int32_t i = 0; i < TICKS_PER_SECOND && live_particles(stage) == 0; i++) {
        tick(play, stage, PRESS(BUTTON_FIRE));
    }
    assert_true(live_particles(stage) > 0);
    assert_true(light_at_player(stage, play->game, all) > 2 * dark);
    assert_int_equal(light_at_player(stage, play->game, (Effects){0}), dark);
    for (int32_t i = 0; i < 3 * TICKS_PER_SECOND; i++) {
        tick(play, stage, IDLE);
    }
    assert_int_equal(live_particles(stage), 0);
    assert_int_equal(light_at_player(stage, play->game, all), dark);
    stage_free(stage);
}

TEST(particles_stay_in_the_room_and_a_full_pool_gives_up_its_oldest) {
    g_autoptr(Play) play = play_new(RANGE);
    const Grid grid = game_grid(play->game);
    g_autofree Particles *particles = g_new0(Particles, 1);
    static Sprite sprites[PARTICLES_MAX];
    for (int32_t i = 0; i < 500; i++) {
        particles_burst(particles, BURST_EMBERS, (Vec2){1.2, 1.2}, 0.5, (Vec2){0, 0});
    }
    assert_int_equal(particles_sprites(particles, 0, sprites), PARTICLES_MAX);
    for (int32_t i = 0; i < 30; i++) {
        particles_tick(particles, &grid);
        for (size_t n = particles_sprites(particles, 0, sprites); n > 0; n--) {
            const Billboard *billboard = &sprites[n - 1].billboard;
            assert_int_equal(grid_shape(&grid, cell_at(billboard->position)), SHAPE_EMPTY);
            assert_near(billboard->bottom + billboard->height / 2, 0.5, 0.501);
        }
    }
}

TEST(drawing_never_changes_the_game) {
    g_autofree char *text = play_random_map(7, 3, 20);
    g_autoptr(Play) watched = play_new(text);
    g_autoptr(Play) unseen = play_new(text);
    Stage *stage = stage_new(watched->game->map);
    Renderer *renderer = renderer_new(1);
    Frame frame = {0};
    const Hud hud = {0};
    for (int32_t i = 0; i < 400; i++) {
        const Command command = {
            .turn = 200, .forward = 100, .buttons = i % 2 ? BUTTON_USE : BUTTON_FIRE};
        tick(watched, stage, command);
        game_tick(unseen->game, command);
        const FrameRequest request = {
            160, 100, CLASSIC_RAYS, stage_player_eye(watched->game, i % 7 / 7.0, 90), .hud = &hud};
        frame_compose(&frame, renderer, stage, watched->game, &request);
    }
    assert_games_alike(watched->game, unseen->game);
    frame_release(&frame);
    renderer_free(renderer);
    stage_free(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enemy_shows_the_side_that_is_toward_the_viewer),
        cmocka_unit_test(a_death_plays_once_and_stays_on_its_wreck),
        cmocka_unit_test(a_shot_lights_the_room_and_throws_sparks_and_both_die_away),
        cmocka_unit_test(particles_stay_in_the_room_and_a_full_pool_gives_up_its_oldest),
        cmocka_unit_test(drawing_never_changes_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
