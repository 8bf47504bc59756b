/* Walking, doors, pushwalls, pickups and exits. */
#include "support/play.h"
#include "support/testing.h"

#include "game/player.h"
#include "game/view.h"
#include "game/weapons.h"

#include <string.h>

static const char hall[] = "###########\n#.........#\n#.........#\n#.........#\n#....E....#\n"
                           "#.........#\n#.........#\n#.........#\n###########";

TEST(no_input_is_faster_than_the_cap) {
    static const Command commands[] = {{.forward = 127},
                                       {.forward = 127, .strafe = 127},
                                       {.forward = -128, .strafe = -128},
                                       {.strafe = -128, .turn = 3}};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(Play) play = play_new(hall);
        for (int32_t tick = 0; tick < 30; tick++) {
            const Point before = play->player->at;
            play_for(play, commands[i], 1);
            const Fixed speed = point_distance(before, play->player->at);
            assert_in_range(speed, tick < 6 ? 1 : PLAYER_SPEED * 9 / 10, PLAYER_SPEED);
        }
    }
}

TEST(the_player_stops_within_a_quarter_of_a_cell_and_zoom_halves_speed) {
    g_autoptr(Play) play = play_new(hall);
    play_for(play, FORWARD, 20);
    const Point released = play->player->at;
    play_for(play, IDLE, 40);
    assert_true(point_is_zero(play->player->velocity));
    assert_true(point_distance(released, play->player->at) < FIXED(0.25));
    play_for(play, (Command){.forward = -127, .buttons = BUTTON_ZOOM}, 40);
    assert_near(play->player->velocity.x, -PLAYER_SPEED / 2.0, 2);
    assert_true(view_player(play->game, 1).magnification > 1.5);
}

TEST(top_down_commands_walk_along_the_screen_whatever_the_facing) {
    for (int32_t facing = 0; facing < ANGLE_TURN; facing += 5000) {
        g_autoptr(Play) play = play_new(hall);
        for (int32_t tick = 0; tick < 25; tick++) {
            Command command = {0};
            command_face(&command, play->player->facing, (Angle)facing);
            command_walk(&command, play->player->facing, (Vec2){0, -3});
            play_for(play, command, 1);
        }
        assert_int_equal(play->player->facing, facing);
        assert_near(fixed_cells(play->player->at.x), 5.5, 0.02);
        assert_near(play->player->velocity.y, -PLAYER_SPEED, PLAYER_SPEED / 100.0);
    }
}

TEST(pushed_into_a_corner_the_position_settles) {
    for (int16_t turn = -30720; turn < 28000; turn += 4096) {
        g_autoptr(Play) play = play_new("####\n#E.#\n#..#\n####");
        play_for(play, (Command){.turn = turn}, 1);
        play_for(play, FORWARD, 600);
        const Point settled = play->player->at;
        for (int32_t tick = 0; tick < 200; tick++) {
            play_for(play, FORWARD, 1);
            assert_true(point_is_zero(point_sub(settled, play->player->at)));
        }
    }
}

TEST(sliding_along_a_wall_never_catches) {
    g_autoptr(Play) play = play_new("#12D45G78#\n#E.......#\n##########");
    const Command slant = {.forward = 127, .strafe = -127};
    play_for(play, slant, 30);
    while (play->player->at.x < FIXED(8.5)) {
        play_for(play, slant, 1);
        assert_near(play->player->velocity.x, PLAYER_SPEED / sqrt(2), 3);
    }
}

TEST(a_shoulder_caught_on_a_doorway_is_steered_in) {
    g_autoptr(Play) play = play_new("#######\n#..####\n#E....#\n#..####\n#######");
    play->player->at.y = FIXED(2.05);
    play_for(play, FORWARD, 70);
    assert_int_equal(play->player->at.x, FIXED(5.75));
}

TEST(props_block_and_the_last_move_is_logged) {
    g_autoptr(Play) play = play_new("######\n#E.I.#\n######");
    play_for(play, FORWARD, 60);
    assert_near(fixed_cells(play->player->at.x), 3.5 - 0.22 - 0.25, 1e-4);
    assert_true(view_last_move(play->game)->steps[0].met_body);
}

TEST(a_door_opens_lets_the_player_through_and_shuts) {
    g_autoptr(Play) play = play_new("#######\n#E.D..#\n#######");
    play_for(play, FORWARD, 60);
    assert_int_equal(play->player->at.x, FIXED(2.75));
    assert_false(view_explored(play->game, (Cell){4, 1}));
    play_for(play, PRESS(BUTTON_USE), 2);
    const Grid half_way = view_grid(play->game, 0.5);
    assert_near(grid_slide(&half_way, (Cell){3, 1}), 1.5 / 20, 1e-3);
    play_for(play, FORWARD, 90);
    assert_int_equal(play->player->at.x, FIXED(5.75));
    assert_true(view_explored(play->game, (Cell){6, 1}));
    play_until(play, IDLE, EVENT_DOOR_SHUT);
    const Grid grid = game_grid(play->game);
    assert_near(grid_slide(&grid, (Cell){3, 1}), 0, 0);
}

TEST(a_door_waits_for_any_body_that_overlaps_its_cell) {
    for (int32_t is_enemy = 0; is_enemy <= 1; is_enemy++) {
        g_autoptr(Play) play = play_new("#######\n#.ED.t#\n#######");
        Point *body = is_enemy ? &play->things[0].at : &play->player->at;
        play_for(play, PRESS(BUTTON_USE), 30);
        body->x = is_enemy ? FIXED(4.24) : FIXED(2.76);
        game_rebuild(play->game);
        play_for(play, IDLE, 1000);
        assert_int_equal(play->counts[EVENT_DOOR_CLOSING], 0);
        body->x = is_enemy ? FIXED(4.25) : FIXED(2.75);
        play_until(play, IDLE, EVENT_DOOR_SHUT);
    }
}

TEST(a_door_stays_open_over_a_corpse) {
    g_autoptr(Play) play = play_new("#######\n#.ED.t#\n#######");
    play_for(play, PRESS(BUTTON_USE), 30);
    play->things[0].at.x = FIXED(3.5);
    game_rebuild(play->game);
    play_until(play, PRESS(BUTTON_FIRE), EVENT_DEATH);
    play_for(play, IDLE, 200);
    play->things[0].at.x = FIXED(3.5);
    game_rebuild(play->game);
    play_for(play, IDLE, 1000);
    assert_int_equal(play->counts[EVENT_DOOR_CLOSING], 0);
}

TEST(a_lock_needs_its_own_key) {
    g_autoptr(Play) play = play_new("########\n#b.ErB.#\n########");
    play_for(play, FORWARD, 40);
    play_for(play, PRESS(BUTTON_USE), 40);
    assert_int_equal(play->counts[EVENT_DOOR_LOCKED], 1);
    assert_int_equal(play->last[EVENT_DOOR_LOCKED].key, KEY_BLUE);
    play_for(play, (Command){.forward = -127}, 60);
    play_for(play, (Command){.forward = 127, .buttons = BUTTON_USE}, 120);
    assert_int_equal(play->counts[EVENT_DOOR_UNLOCKED], 1);
    assert_int_equal(play->player->at.x, FIXED(6.75));
}

TEST(a_pushwall_takes_its_look_two_cells_and_counts_once) {
    g_autoptr(Play) play = play_new("? = pushwall brick\n########\n#....?W#\n########");
    play_until(play, PRESS(BUTTON_USE), EVENT_PUSHWALL);
    play_for(play, IDLE, 31);
    const Grid grid = game_grid(play->game);
    assert_near(ray_clear_depth(&grid, (Vec2){6.5, 1.5}, (Vec2){-1, 0}, 9), 1.0, 1e-9);
    play_for(play, (Command){.forward = 127, .buttons = BUTTON_USE}, 400);
    assert_int_equal(play->player->at.x, FIXED(4.25));
    assert_int_equal(game_walls(play->game)[grid_index(&grid, (Cell){3, 1})], MATERIAL_BRICK);
    assert_int_equal(play->game->state.tally.secrets_found, 1);
    assert_int_equal(play->game->state.tally.secrets, 1);
}

/* `way` is the two cells that the wall crosses. */
static void assert_secret_opens(const char *way) {
    g_autofree char *text = g_strdup_printf("######\n#E?%s#\n###.##\n######", way);
    g_autoptr(Play) play = play_new(text);
    play_shield(play);
    play_until(play, PRESS(BUTTON_USE), EVENT_PUSHWALL_STOPPED);
    assert_int_equal(play->last[EVENT_PUSHWALL_STOPPED].at.x, FIXED(4.5));
    play_for(play, FORWARD, 60);
    assert_int_equal(play->player->at.x, FIXED(3.75));
    assert_int_equal(play->player->keys != 0, strchr(way, 'r') != NULL);
    assert_int_equal(play->game->state.tally.cells_found, strchr(way, '$') != NULL);
}

TEST(nothing_in_a_pushwalls_way_seals_its_secret) {
    for (const char *thing = "lkoIr$"; *thing != '\0'; thing++) {
        assert_secret_opens((char[]){*thing, '.', '\0'});
        assert_secret_opens((char[]){'.', *thing, '\0'});
    }
}

TEST(what_would_be_wasted_stays_on_the_floor) {
    g_autoptr(Play) play = play_new("########\n#EHHgav#\n########");
    play->inventory->health = 80;
    play->inventory->ammo[AMMO_BULLETS] = ammo_info[AMMO_BULLETS].most;
    play_for(play, FORWARD, 90);
    assert_int_equal(play->inventory->health, FULL_HEALTH);
    assert_int_equal(play->inventory->armour, 50);
    assert_int_equal(play->inventory->weapon, WEAPON_SHOTGUN);
    assert_int_equal(play_count_things(play, THING_MEDKIT), 1);
    assert_int_equal(play_count_things(play, THING_BULLETS), 1);
}

TEST(lava_burns_armour_takes_half_and_a_shield_all_until_it_ends) {
    g_autoptr(Play) play = play_new("E = start east, floor lava, shield\n###\n#E#\n###");
    play->inventory->armour = 3;
    assert_in_range(play_until(play, IDLE, EVENT_POWER_OVER), POWER_TICKS, POWER_TICKS + 1);
    assert_int_equal(play->inventory->health, FULL_HEALTH);
    play_until(play, IDLE, EVENT_PLAYER_HURT);
    assert_int_equal(play->inventory->health, FULL_HEALTH - 3);
    assert_int_equal(play->inventory->armour, 0);
    play_until(play, IDLE, EVENT_PLAYER_DIED);
    const uint32_t played = play->game->state.tally.ticks;
    play_for(play, (Command){.turn = 99, .buttons = BUTTON_FIRE}, 90);
    assert_int_equal(play->game->state.outcome, OUTCOME_DEAD);
    assert_true(play->game->state.tally.ticks == played && play->counts[EVENT_SHOT] == 0);
    assert_near(view_player(play->game, 1).dying, 1, 0);
}

TEST(a_hint_shows_once) {
    g_autoptr(Play) play = play_new("U = hint Hello\n#####\n#EU.#\n#####");
    play_for(play, FORWARD, 40);
    game_rebuild(play->game);
    play_for(play, (Command){.forward = -127}, 40);
    assert_int_equal(play->counts[EVENT_HINT], 1);
}

TEST(the_exit_ends_the_level_and_the_inventory_carries_on) {
    g_autoptr(Play) play = play_new("#####\n#EgX#\n#####");
    play_until(play, FORWARD, EVENT_EXIT);
    assert_int_equal(play->game->state.outcome, OUTCOME_EXIT);
    g_autoptr(Play) next = play_new_with(hall, (GameSetup){.inventory = *play->inventory});
    assert_true(inventory_can_fire(next->inventory, WEAPON_SHOTGUN));
}

TEST(a_dynamo_seals_the_exit_while_it_lives) {
    g_autoptr(Play) play = play_new("########\n#EXG..M#\n########");
    play_shield(play);
    play_for(play, FORWARD, 60);
    assert_int_equal(play->counts[EVENT_EXIT_SEALED], 1);
    play_arm(play, WEAPON_LAUNCHER);
    play->things[1].health = 1;
    play_until(play, PRESS(BUTTON_FIRE), EVENT_EXIT);
    assert_int_equal(play->things[1].health, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_input_is_faster_than_the_cap),
        cmocka_unit_test(the_player_stops_within_a_quarter_of_a_cell_and_zoom_halves_speed),
        cmocka_unit_test(top_down_commands_walk_along_the_screen_whatever_the_facing),
        cmocka_unit_test(pushed_into_a_corner_the_position_settles),
        cmocka_unit_test(sliding_along_a_wall_never_catches),
        cmocka_unit_test(a_shoulder_caught_on_a_doorway_is_steered_in),
        cmocka_unit_test(props_block_and_the_last_move_is_logged),
        cmocka_unit_test(a_door_opens_lets_the_player_through_and_shuts),
        cmocka_unit_test(a_door_waits_for_any_body_that_overlaps_its_cell),
        cmocka_unit_test(a_door_stays_open_over_a_corpse),
        cmocka_unit_test(a_lock_needs_its_own_key),
        cmocka_unit_test(a_pushwall_takes_its_look_two_cells_and_counts_once),
        cmocka_unit_test(nothing_in_a_pushwalls_way_seals_its_secret),
        cmocka_unit_test(what_would_be_wasted_stays_on_the_floor),
        cmocka_unit_test(lava_burns_armour_takes_half_and_a_shield_all_until_it_ends),
        cmocka_unit_test(a_hint_shows_once),
        cmocka_unit_test(the_exit_ends_the_level_and_the_inventory_carries_on),
        cmocka_unit_test(a_dynamo_seals_the_exit_while_it_lives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
