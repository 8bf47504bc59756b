/* The game as a whole: what must always hold, going on from a copy, full pools, and arenas. */
#include "support/play.h"
#include "support/testing.h"

#include "game/arena.h"
#include "game/damage.h"
#include "game/enemies.h"
#include "game/things.h"
#include "game/validity.h"
#include "game/view.h"
#include "game/weapons.h"
#include "world/limits.h"

static Play *restless_game(uint32_t seed) {
    g_autofree char *text = play_random_map(seed, 3, 30);
    if (seed % 3 == 0) {
        *strchr(text, 'X') = '!';
    } else {
        *strchr(text, 'X') = 'M';
    }
    Play *play =
        play_new_with(text, (GameSetup){.seed = seed, .difficulty = seed % DIFFICULTY_COUNT});
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        play_arm(play, weapon);
    }
    play_shield(play);
    return play;
}

TEST(in_random_play_nobody_enters_a_wall) {
    for (uint32_t seed = 0; seed < 12; seed++) {
        g_autoptr(Play) play = restless_game(seed);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Command command = {0};
        for (int32_t tick = 0; tick < 2000; tick++) {
            command = play_restless_command(random, command);
            play_for(play, command, 1);
            assert_nobody_is_in_a_wall(play->game);
            assert_null(game_state_fault(play->game));
        }
        assert_true(play->counts[EVENT_ALERT] > 0);
    }
}

static void look_at_everything(const Game *game) {
    view_player(game, 0.3);
    view_grid(game, 0.3);
    ThingView view;
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        assert_true(!view_thing(game, slot, 0.3, &view) || isfinite(view.height + view.angle));
    }
}

TEST(a_game_that_is_copied_rebuilt_and_drawn_goes_on_like_an_unbroken_one) {
    for (uint32_t seed = 0; seed < 12; seed++) {
        g_autoptr(Play) play = restless_game(seed);
        g_autoptr(Game) broken = game_copy(play->game);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Command command = {0};
        for (int32_t tick = 1; tick <= 3000; tick++) {
            command = play_restless_command(random, command);
            game_tick(play->game, command);
            game_tick(broken, command);
            assert_int_equal(broken->events.count, play->game->events.count);
            if (tick % 37 == 0) {
                look_at_everything(broken);
                Game *copy = game_copy(broken);
                game_free(broken);
                broken = copy;
            } else if (tick % 23 == 0) {
                game_rebuild(broken);
            }
        }
        assert_games_alike(play->game, broken);
    }
}

/* Changes one byte of a struct, but never to something that a bool cannot hold. */
static void damage_a_byte(GRand *random, void *record, size_t size, size_t first_bool,
                          size_t bools) {
    const size_t offset = (size_t)g_rand_int_range(random, 0, (int32_t)size);
    const int32_t values = offset - first_bool < bools ? 2 : g_rand_boolean(random) ? 8 : 256;
    ((uint8_t *)record)[offset] = (uint8_t)g_rand_int_range(random, 0, values);
}

static void damage_state(GRand *random, Game *game) {
    GameState *state = &game->state;
    const int32_t slot = g_rand_int_range(random, 0, (int32_t)game->map->things->len * 2);
    const int32_t mover = g_rand_int_range(random, 0, (int32_t)game->map->movers->len);
    const int32_t part = g_rand_int_range(random, 0, 3);
    if (part == 0) {
        damage_a_byte(random, state, offsetof(GameState, thing_slots), 0, 0);
    } else if (part == 1) {
        damage_a_byte(random, &state->things[slot], sizeof(Thing), offsetof(Thing, sees_player), 3);
    } else {
        damage_a_byte(random, &state->movers[mover], sizeof(Mover), offsetof(Mover, unlocked), 1);
    }
}

/* This one has teeth under the sanitizers. */
TEST(a_damaged_state_is_refused_or_safe_to_play) {
    int32_t refused = 0;
    enum { GAMES = 6, ROUNDS = 150 };
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        g_autoptr(Play) play = restless_game(seed);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Command command = {0};
        for (int32_t round = 0; round < ROUNDS; round++) {
            command = play_restless_command(random, command);
            play_for(play, command, 5);
            g_autoptr(Game) game = game_copy(play->game);
            for (int32_t i = 0; i < 3; i++) {
                damage_state(random, game);
            }
            if (game_state_fault(game)) {
                refused++;
                continue;
            }
            game_rebuild(game);
            for (int32_t tick = 0; tick < 30; tick++) {
                game_tick(game, command);
            }
            look_at_everything(game);
        }
    }
    assert_in_range(refused, GAMES * ROUNDS / 5, GAMES * ROUNDS * 4 / 5);
}

TEST(drawing_lies_between_the_last_two_ticks) {
    g_autoptr(Play) play = play_new("E.......");
    play_for(play, FORWARD, 10);
    const double before = fixed_cells(play->player->at.x);
    play_for(play, (Command){.forward = 127, .turn = -DEGREES(10)}, 1);
    const PlayerView view = view_player(play->game, 0.25);
    assert_near(view.position.x, before * 0.75 + fixed_cells(play->player->at.x) * 0.25, 1e-9);
    assert_near(remainder(view.angle, 360), -2.5, 0.01);
}

TEST(a_reference_goes_stale_with_its_thing) {
    g_autoptr(Play) play = play_new("E.r");
    const ThingRef key = {0, play->things[0].id};
    assert_ptr_equal(game_thing(play->game, key), &play->things[0]);
    play_until(play, FORWARD, EVENT_PICKUP);
    assert_null(game_thing(play->game, key));
}

TEST(a_storm_of_shots_crowds_out_no_rocket_drop_or_news) {
    g_autoptr(Play) play = play_new("E.....t.");
    for (int32_t i = 0; i < 2 * play->game->state.thing_slots; i++) {
        damage_show_blast(play->game, THING_BARREL, play->things[0].at);
    }
    assert_true(play->game->events.count < EVENTS_PER_TICK);
    play_arm(play, WEAPON_LAUNCHER);
    play_for(play, PRESS(BUTTON_FIRE), 1);
    assert_int_equal(play_count_things(play, THING_ROCKET), 1);
    play_for(play, IDLE, TICKS_PER_SECOND);
    assert_int_equal(play_count_things(play, THING_BULLETS), 1);
}

TEST(on_the_largest_map_only_what_is_near_stirs) {
    g_autoptr(Map) map = map_new(LIMIT_MAP_SIDE, LIMIT_MAP_SIDE);
    map->start = (Vec2){LIMIT_MAP_SIDE - 0.5, LIMIT_MAP_SIDE - 0.5};
    for (int32_t i = 0; i < LIMIT_THINGS; i++) {
        const Cell cell = {i % 128 * 16 + 8, i / 128 * 16 + 8};
        const MapThing thing = {THING_SENTRY, point_vec(cell_centre(cell)), 315, NO_IMAGE, true};
        g_array_append_val(map->things, thing);
    }
    g_autoptr(Game) game = game_new(map, &(GameSetup){0});
    for (int32_t tick = 0; tick < 300; tick++) {
        game_tick(game, IDLE);
    }
    int32_t busy = 0;
    for (int32_t slot = 0; slot < LIMIT_THINGS; slot++) {
        busy += thing_is_busy(&game->state.things[slot]);
    }
    assert_in_range(busy, 1, 4);
    assert_true(game->state.player.inventory.health < FULL_HEALTH);
}

static const char arena[] =
    "!...........!\n.............\n......E.....H\n.............\n!...........!";

/* Destroys each enemy as it enters, counting them by kind, and returns how many there were. */
static int32_t clear_a_wave(Play *play, int32_t kinds[THING_COUNT]) {
    const int32_t cleared = play->counts[EVENT_WAVE_CLEARED];
    const int32_t kills = play->game->state.tally.kills;
    while (play->counts[EVENT_WAVE_CLEARED] == cleared) {
        play_for(play, IDLE, 1);
        for (int32_t slot = 0; slot < play->game->state.thing_slots; slot++) {
            Thing *thing = &play->things[slot];
            if (thing_is_live_enemy(thing)) {
                kinds[thing->kind]++;
                damage_thing(play->game, thing, (Blow){.damage = thing->health});
            }
        }
    }
    return play->game->state.tally.kills - kills;
}

TEST(waves_grow_bring_every_enemy_and_arm_the_player) {
    g_autoptr(Play) play = play_new(arena);
    int32_t kinds[THING_COUNT] = {0};
    int32_t size = clear_a_wave(play, kinds);
    assert_int_equal(kinds[THING_SKITTER] + kinds[THING_SENTRY], size);
    for (int32_t wave = 2; wave <= 12; wave++) {
        const int32_t next = clear_a_wave(play, kinds);
        assert_true(next > size && play->game->state.arena.wave == wave);
        size = next;
    }
    for (ThingKind kind = THING_SKITTER; kind <= THING_DYNAMO; kind++) {
        assert_true(kinds[kind] > 0);
    }
    assert_true(kinds[THING_SKITTER] > kinds[THING_LOADER] && kinds[THING_DYNAMO] == 1);
    assert_int_equal(play->inventory->weapons, (1 << WEAPON_COUNT) - 1);
    assert_true(play_count_things(play, THING_OVERDRIVE) + play_count_things(play, THING_SHIELD) >
                0);
}

TEST(supplies_return_between_waves_and_quick_kills_multiply) {
    g_autoptr(Play) play = play_new(arena);
    int32_t kinds[THING_COUNT] = {0};
    play->inventory->health = 50;
    play_until(play, FORWARD, EVENT_PICKUP);
    assert_int_equal(play->things[0].id, 0);
    clear_a_wave(play, kinds);
    assert_int_equal(play->last[EVENT_SPAWN].thing, THING_MEDKIT);
    assert_int_equal(arena_multiplier(&play->game->state.arena), 3);
    play_until(play, IDLE, EVENT_WAVE);
    assert_int_equal(arena_multiplier(&play->game->state.arena), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_random_play_nobody_enters_a_wall),
        cmocka_unit_test(a_game_that_is_copied_rebuilt_and_drawn_goes_on_like_an_unbroken_one),
        cmocka_unit_test(a_damaged_state_is_refused_or_safe_to_play),
        cmocka_unit_test(drawing_lies_between_the_last_two_ticks),
        cmocka_unit_test(a_reference_goes_stale_with_its_thing),
        cmocka_unit_test(a_storm_of_shots_crowds_out_no_rocket_drop_or_news),
        cmocka_unit_test(on_the_largest_map_only_what_is_near_stirs),
        cmocka_unit_test(waves_grow_bring_every_enemy_and_arm_the_player),
        cmocka_unit_test(supplies_return_between_waves_and_quick_kills_multiply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
