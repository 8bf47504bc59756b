/* Enemies reach the player at any distance, and nothing stalls an arena's wave. */
#include "support/play.h"
#include "support/testing.h"

#include "game/damage.h"
#include "game/router.h"
#include "game/things.h"
#include "game/ways.h"

#include <stdlib.h>
#include <string.h>

static constexpr int32_t SECOND = TICKS_PER_SECOND;
static constexpr uint8_t PASSABLE = 1 << 2;

/* ---- The router, against a plain flood fill ---- */

typedef struct {
    int32_t width, height;
    uint8_t *ways;
} Plane;

static bool is_passable(const Plane *plane, Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < plane->width && cell.y < plane->height &&
           plane->ways[cell.y * plane->width + cell.x] & PASSABLE;
}

/* By cell: whether passable cells connect it to `goal`. The caller frees the result. */
static bool *find_connected_cells(const Plane *plane, Cell goal) {
    bool *is_connected = g_new0(bool, (size_t)plane->width *(size_t)plane->height);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_array_append_val(queue, goal);
    is_connected[goal.y * plane->width + goal.x] = true;
    for (guint i = 0; i < queue->len; i++) {
        for (Face face = 0; face < FACE_COUNT; face++) {
            const Cell cell = cell_beside(g_array_index(queue, Cell, i), face);
            if (is_passable(plane, cell) && !is_connected[cell.y * plane->width + cell.x]) {
                is_connected[cell.y * plane->width + cell.x] = true;
                g_array_append_val(queue, cell);
            }
        }
    }
    return is_connected;
}

static Cell pick_cell(const Plane *plane, GRand *random) {
    const int32_t x = g_rand_int_range(random, 0, plane->width);
    return (Cell){x, g_rand_int_range(random, 0, plane->height)};
}

/* Follows the route from `from`, comparing each step with that of `fresh`. Returns its length. */
static int32_t follow_route(const Plane *plane, Router *router, Router *fresh, Cell from,
                            Cell goal) {
    int32_t step_count = 0;
    for (Cell next; router_find_step(router, from, goal, PASSABLE, &next); from = next) {
        Cell expected;
        assert_true(router_find_step(fresh, from, goal, PASSABLE, &expected));
        assert_memory_equal(&next, &expected, sizeof next);
        assert_int_equal(MAX(abs(next.x - from.x), abs(next.y - from.y)), 1);
        assert_true(is_passable(plane, next));
        assert_true(is_passable(plane, (Cell){from.x, next.y}));
        assert_true(is_passable(plane, (Cell){next.x, from.y}));
        assert_in_range(++step_count, 1, plane->width * plane->height);
    }
    assert_int_equal(abs(goal.x - from.x) + abs(goal.y - from.y), !is_passable(plane, goal));
    return step_count;
}

TEST(a_route_arrives_from_exactly_the_connected_cells_whatever_came_before) {
    static const Cell sizes[] = {{1, 1}, {20, 9}, {32, 32}, {33, 65}, {150, 97}, {300, 3}};
    static const double wall_shares[] = {0.0, 0.2, 0.38, 0.42, 0.6};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int32_t step_count = 0;
    for (size_t round = 0; round < G_N_ELEMENTS(sizes) * G_N_ELEMENTS(wall_shares); round++) {
        const Cell size = sizes[round % G_N_ELEMENTS(sizes)];
        g_autofree uint8_t *ways = g_malloc((size_t)size.x * (size_t)size.y);
        const Plane plane = {size.x, size.y, ways};
        for (int32_t i = 0; i < size.x * size.y; i++) {
            const bool is_wall = g_rand_double(random) < wall_shares[round / G_N_ELEMENTS(sizes)];
            ways[i] =
                (uint8_t)((g_rand_int(random) & ~(uint32_t)PASSABLE) | (is_wall ? 0 : PASSABLE));
        }
        Router *router = router_new(size.x, size.y, ways, PASSABLE);
        router_rebuild(router);
        for (int32_t change = 0; change < 20; change++) {
            const Cell goal = pick_cell(&plane, random);
            for (int32_t i = 0; i < change % 3 * 4; i++) {
                const Cell cell = pick_cell(&plane, random);
                ways[cell.y * size.x + cell.x] ^= PASSABLE;
                router_invalidate_cell(router, cell);
            }
            Router *fresh = router_new(size.x, size.y, ways, PASSABLE);
            router_rebuild(fresh);
            g_autofree bool *is_connected = find_connected_cells(&plane, goal);
            for (int32_t i = 0; i < 20; i++) {
                const Cell from = pick_cell(&plane, random);
                if (is_passable(&plane, from)) {
                    const bool expected = is_connected[from.y * size.x + from.x];
                    assert_int_equal(router_has_route(router, from, goal), expected);
                    step_count += expected ? follow_route(&plane, router, fresh, from, goal) : 0;
                }
            }
            router_free(fresh);
        }
        router_free(router);
    }
    assert_in_range(step_count, 50000, INT32_MAX);
}

TEST(a_route_follows_a_corridor_of_two_million_cells) {
    constexpr int32_t side = 2048;
    g_autofree uint8_t *ways = g_malloc0((size_t)side * side);
    for (int32_t y = 0; y < side; y += 2) {
        memset(ways + y * side, PASSABLE, side);
        ways[(y + 1) * side + (y % 4 == 0 ? side - 1 : 0)] = PASSABLE;
    }
    Router *router = router_new(side, side, ways, PASSABLE);
    router_rebuild(router);
    const Cell goal = {0, side - 1};
    Cell cell = {0, 0};
    int32_t step_count = 0;
    while (router_find_step(router, cell, goal, PASSABLE, &cell)) {
        step_count++;
    }
    assert_memory_equal(&cell, &goal, sizeof cell);
    assert_int_equal(step_count, side / 2 * (side + 1) - 1);
    router_free(router);
}

TEST(a_route_crosses_open_ground_diagonally) {
    constexpr int32_t side = 400;
    uint8_t *ways = g_malloc((size_t)side * side);
    memset(ways, PASSABLE, (size_t)side * side);
    const Plane plane = {side, side, ways};
    Router *router = router_new(side, side, ways, PASSABLE);
    router_rebuild(router);
    assert_in_range(follow_route(&plane, router, router, (Cell){3, 390}, (Cell){380, 7}), 383, 420);
    router_free(router);
    g_free(ways);
}

/* ---- Enemies ---- */

/* Runs the game until an enemy starts an attack. Fails after `timeout` ticks. */
static void wait_for_attack(Play *play, int32_t timeout) {
    play_shield(play);
    const int32_t before = play->counts[EVENT_WINDUP];
    for (int32_t tick = 0; play->counts[EVENT_WINDUP] == before; tick++) {
        if (tick == timeout) {
            fail_msg("no enemy attacked within %d ticks", timeout);
        }
        play_for(play, IDLE, 1);
    }
}

/* An open square of more cells than the flood from the player holds. `symbol` is in the far corner,
 * in a pocket whose door faces away from the player. */
static Play *create_far_pocket(char symbol) {
    constexpr int32_t side = 230;
    g_autoptr(GString) text = g_string_new(nullptr);
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            const int32_t ring = MAX(abs(x - 220), abs(y - 220));
            const char wall = x == 224 && y == 220 ? 'D' : '#';
            g_string_append_c(text, x + y == 0 ? 'E' : ring == 0 ? symbol : ring == 4 ? wall : '.');
        }
        g_string_append_c(text, '\n');
    }
    return play_new(text->str);
}

TEST(a_far_wave_arrives_and_a_copy_made_on_the_way_plays_the_same) {
    g_autoptr(Play) play = create_far_pocket('!');
    play_for(play, IDLE, 9 * SECOND);
    g_autoptr(Game) copy = game_copy(play->game);
    for (int32_t tick = 0; tick < 20 * SECOND; tick++) {
        const Command command = {.forward = COMMAND_FULL_SPEED, .turn = tick < 10 ? -800 : 0};
        play_for(play, command, 1);
        game_tick(copy, command);
    }
    assert_games_alike(play->game, copy);
    wait_for_attack(play, 200 * SECOND);
}

TEST(a_far_hunter_of_any_kind_arrives_in_the_campaign) {
    for (const char *kind = "ktlzcfM"; *kind != '\0'; kind++) {
        g_autoptr(Play) play = create_far_pocket(*kind);
        play_wake_all(play);
        wait_for_attack(play, 400 * SECOND);
    }
}

/* ---- Arenas ---- */

/* Stalkers and lancers may keep their distance from a player who stands still and watches them. */
static bool has_arrived(const Thing *thing) {
    const bool keeps_distance = thing->kind == THING_STALKER || thing->kind == THING_LANCER;
    return thing_is_live_enemy(thing) &&
           (thing->pose == POSE_WINDUP || (keeps_distance && thing->sees_player));
}

/* Kills each enemy when it arrives, until `wave` is cleared. Fails if none arrives within `timeout`
 * ticks. */
static void clear_waves(Play *play, int32_t wave, int32_t timeout) {
    for (int32_t idle_ticks = 0; play->counts[EVENT_WAVE_CLEARED] < wave; idle_ticks++) {
        if (idle_ticks == timeout) {
            fail_msg("wave %d stalled for %d ticks with %d enemies left",
                     play->game->state.arena.wave, timeout, game_enemies_left(play->game));
        }
        play_shield(play);
        play_for(play, IDLE, 1);
        for (int32_t slot = 0; slot < play->game->state.thing_slots; slot++) {
            Thing *thing = &play->things[slot];
            if (has_arrived(thing)) {
                damage_thing(play->game, thing, (Blow){.damage = thing->health});
                idle_ticks = 0;
            }
        }
    }
}

TEST(no_layout_stalls_a_wave) {
    static const char *const maps[] = {
        /* Props plug the corridor, straight and at a corner. */
        "#######\n#!.%..#\n#####.#\n#E....#\n#######",
        "P = floor-lamp\n#######\n#!.P..#\n#####P#\n#E....#\n#######",
        "P = plant\n#######\n#!...P#\n#####.#\n#E....#\n#######",
        /* Props enclose the spawn, and the player. */
        "#########\n#III#...#\n#I!I#.#.#\n#IoI..#E#\n#########",
        "#########\n#.......#\n#!..%%%.#\n#...%E%.#\n#...%%%.#\n#########",
        /* A prop stands on the spawn, and one projects into the only free lane. */
        "at 1.5,1.5: crate\n#######\n#!....#\n#####.#\n#E....#\n#######",
        "at 3.5,1.99: desk\n#######\n#!....#\n#.....#\n#####.#\n#E....#\n#######",
        /* Walls, a locked door and a grate cut off all spawns but one. */
        "###########\n#!#!R....!#\n#####.#####\n#!.G..#E..#\n#.###.###.#\n#.###.....#\n###########",
        /* Walls enclose the map's own enemies. */
        "#########\n#kl#...!#\n####.####\n#E...####\n#########",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autoptr(Play) play = play_new(maps[i]);
        clear_waves(play, 10, 60 * SECOND);
    }
}

TEST(a_pushwall_on_the_only_spawn_does_not_stall_a_wave) {
    g_autoptr(Play) play = play_new("#######\n#E?.!##\n#######");
    play_until(play, PRESS(BUTTON_USE), EVENT_PUSHWALL_STOPPED);
    clear_waves(play, 2, 30 * SECOND);
}

TEST(props_that_enemies_can_walk_round_stay) {
    g_autoptr(Play) play =
        play_new("#########\n#!..%...#\n#.%.%.%.#\n#...%.%E#\n#.%...%.#\n#########");
    clear_waves(play, 10, 60 * SECOND);
    assert_int_equal(play_count_things(play, THING_CRATE), 8);
}

TEST(props_stay_a_barricade_in_the_campaign) {
    g_autoptr(Play) play = play_new("#######\n#k.%..#\n#####.#\n#E....#\n#######");
    play_wake_all(play);
    play_for(play, IDLE, 20 * SECOND);
    assert_int_equal(play_count_things(play, THING_CRATE), 1);
    assert_int_equal(play->counts[EVENT_WINDUP], 0);
}

/* A maze with a few loops, and solid props at random positions. The caller frees the result. */
static char *create_cluttered_maze(uint32_t seed) {
    static const char *const props[] = {"crate", "barrel", "pillar", "desk", "plant", "floor-lamp"};
    constexpr int32_t side = 13;
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    char rows[side][side + 1];
    memset(rows, '#', sizeof rows);
    for (int32_t y = 1; y < side; y += 2) {
        for (int32_t x = 1; x < side; x += 2) {
            const bool opens_north = x == 1 || (y > 1 && g_rand_boolean(random));
            const bool opens_both = g_rand_int_range(random, 0, 10) < (int32_t)(seed % 10);
            rows[y][x] = '.';
            rows[y - 1][x] = y > 1 && (opens_north || opens_both) ? '.' : '#';
            rows[y][x - 1] = x > 1 && (!opens_north || opens_both) ? '.' : '#';
            rows[y - 1][x - 1] = x > 1 && y > 1 && opens_both && seed % 3 == 0 ? '.' : '#';
        }
    }
    rows[1][1] = 'E';
    rows[side - 2][side - 2] = rows[1][side - 2] = '!';
    GString *text = g_string_new(nullptr);
    for (int32_t i = 0; i < 30; i++) {
        const Cell cell = {g_rand_int_range(random, 3, side), g_rand_int_range(random, 1, side)};
        const int32_t spread = seed % 2 ? 45 : 0; /* in hundredths of a cell */
        const int32_t x = 50 + g_rand_int_range(random, -spread, spread + 1);
        const int32_t y = 50 + g_rand_int_range(random, -spread, spread + 1);
        if (rows[cell.y][cell.x] != '#') {
            g_string_append_printf(text, "at %d.%02d,%d.%02d: %s\n", cell.x, x, cell.y, y,
                                   props[(size_t)i % G_N_ELEMENTS(props)]);
        }
    }
    for (int32_t y = 0; y < side; y++) {
        g_string_append_printf(text, "%.*s\n", side, rows[y]);
    }
    return g_string_free(text, FALSE);
}

TEST(no_random_clutter_stalls_a_wave) {
    for (uint32_t seed = 0; seed < 30; seed++) {
        g_autofree char *text = create_cluttered_maze(seed);
        g_autoptr(Play) play = play_new(text);
        clear_waves(play, 4, 120 * SECOND);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_arrives_from_exactly_the_connected_cells_whatever_came_before),
        cmocka_unit_test(a_route_follows_a_corridor_of_two_million_cells),
        cmocka_unit_test(a_route_crosses_open_ground_diagonally),
        cmocka_unit_test(a_far_wave_arrives_and_a_copy_made_on_the_way_plays_the_same),
        cmocka_unit_test(a_far_hunter_of_any_kind_arrives_in_the_campaign),
        cmocka_unit_test(no_layout_stalls_a_wave),
        cmocka_unit_test(a_pushwall_on_the_only_spawn_does_not_stall_a_wave),
        cmocka_unit_test(props_that_enemies_can_walk_round_stay),
        cmocka_unit_test(props_stay_a_barricade_in_the_campaign),
        cmocka_unit_test(no_random_clutter_stalls_a_wave),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
