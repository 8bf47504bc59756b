/* What enemies notice, how they get about, and the role of each. They face east unless told. */
#include "support/play.h"
#include "support/testing.h"

#include "game/enemies.h"
#include "game/things.h"
#include "game/view.h"

#include <stdlib.h>

enum { SECOND = TICKS_PER_SECOND };

/* The player in the middle of an open square, looking east at an enemy that is awake. */
static Play *duel(ThingKind kind, double distance, GameSetup setup) {
    enum { SIDE = 61 };
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "at 30.5,30.5: start east\nat %g,30.5: %s, facing west\n",
                    30.5 + distance, thing_info[kind].name);
    g_autofree char *row = g_strnfill(SIDE, '.');
    for (int32_t y = 0; y < SIDE; y++) {
        g_string_append_printf(text, "%s\n", row);
    }
    Play *play = play_new_with(text->str, setup);
    play_wake_all(play);
    return play;
}

static const GameSetup normal = {.seed = 1, .difficulty = DIFFICULTY_NORMAL};
static const Command sidestep = {.strafe = COMMAND_FULL_SPEED};

static double distance_to(const Play *play, const Thing *thing) {
    return fixed_cells(point_distance(play->player->at, thing->at));
}

TEST(enemies_see_ahead_and_through_panes_but_not_behind) {
    g_autoptr(Play) play = play_new("#########\n#tG.E..t#\n#########");
    play_for(play, IDLE, SECOND);
    assert_int_equal(play->things[0].mind, MIND_HUNTING);
    assert_int_equal(play->things[1].mind, MIND_ASLEEP);
}

TEST(nothing_sees_or_hears_into_a_sealed_room_from_anywhere) {
    /* Two of the room's corners are walls that only touch. */
    g_autoptr(Play) play = play_new("c = lancer, facing north\nC = lancer, facing south\n"
                                    "E.......\n...###..\n..#CCD..\n..#cc#..\n..###...\n........");
    const Grid grid = game_grid(play->game);
    for (Fixed y = FIXED(0.25); y < FIXED(6); y += FIXED(0.25)) {
        for (Fixed x = FIXED(0.25); x < FIXED(8); x += FIXED(0.25)) {
            const bool is_inside = x > FIXED(3) && x < FIXED(5) && y > FIXED(2) && y < FIXED(4);
            if (!is_inside &&
                !collision_overlaps(&grid, (Body){{x, y}, PLAYER_HALF_WIDTH, false})) {
                play->player->at = (Point){x, y};
                play_arm(play, WEAPON_SMG);
                play_for(play, (Command){.turn = 1111, .buttons = BUTTON_FIRE}, 12);
                assert_false(view_in_sight(play->game, 0) || view_in_sight(play->game, 3));
            }
        }
    }
    assert_int_equal(play->counts[EVENT_ALERT], 0);
}

TEST(gunfire_carries_round_corners_but_only_so_far) {
    g_autoptr(Play) play = play_new("#W..##############\n###.#............#\n#t..............t#");
    play_for(play, PRESS(BUTTON_FIRE), 1);
    assert_int_equal(play->things[0].mind, MIND_HUNTING);
    assert_int_equal(play->things[1].mind, MIND_ASLEEP);
}

TEST(every_kind_finds_its_way_round_corners_props_and_doors) {
    for (const char *kind = "ktlzcfM"; *kind != '\0'; kind++) {
        g_autofree char *text =
            g_strdup_printf("###########\n#%c.#...#E.#\n#..#.#.##.#\n#.I#.#.D..#\n"
                            "#.%%#.######\n#.........#\n###########",
                            *kind);
        g_autoptr(Play) play = play_new(text);
        play_wake_all(play);
        play_until(play, IDLE, EVENT_WINDUP);
        assert_true(play->counts[EVENT_DOOR_OPENING] > 0);
    }
}

TEST(a_whole_pack_gets_through_one_door_and_keeps_apart) {
    enum { PACK = 12 };
    g_autoptr(Play) play = play_new("#############\n#kkkk#......#\n#kkkk#......#\n#kkkkD......#\n"
                                    "######....E.#\n######......#\n#############");
    play_shield(play);
    play_wake_all(play);
    for (int32_t tick = 0; tick < 12 * SECOND; tick++) {
        play_for(play, IDLE, 1);
        for (int32_t i = 0; i < PACK; i++) {
            assert_false(boxes_overlap(thing_box(&play->things[i]), player_box(play->game)));
            for (int32_t j = 0; j < i; j++) {
                assert_false(
                    boxes_overlap(thing_box(&play->things[i]), thing_box(&play->things[j])));
            }
        }
    }
    for (int32_t i = 0; i < PACK; i++) {
        assert_true(play->things[i].at.x > FIXED(6));
    }
}

TEST(enemies_do_not_open_locked_doors) {
    g_autoptr(Play) play = play_new("#######\n#k.R.E#\n#######");
    play_wake_all(play);
    play_for(play, IDLE, 10 * SECOND);
    assert_int_equal(play->counts[EVENT_DOOR_OPENING], 0);
}

TEST(a_patrol_walks_round_its_loop) {
    g_autoptr(Play) play =
        play_new("P = sentry, patrol\n#######\n#P..#E#\n#.#.###\n#...D.#\n#######");
    bool visited[5][7] = {0};
    int32_t cells = 0;
    for (int32_t tick = 0; tick < 15 * SECOND; tick++) {
        play_for(play, IDLE, 1);
        const Cell cell = point_cell(play->things[0].at);
        cells += !visited[cell.y][cell.x];
        visited[cell.y][cell.x] = true;
    }
    assert_int_equal(cells, 8);
}

TEST(every_attack_is_announced_and_hurts_a_player_who_stands_still) {
    for (ThingKind kind = THING_SKITTER; kind <= THING_DYNAMO; kind++) {
        g_autoptr(Play) play = duel(kind, 5, normal);
        play_until(play, IDLE, EVENT_WINDUP);
        assert_true(play_until(play, IDLE, EVENT_ATTACK) >= SECOND / 3);
        play_for(play, IDLE, 5 * SECOND);
        assert_true(play->inventory->health < FULL_HEALTH);
    }
}

TEST(a_hit_flashes_knocks_back_and_leaves_a_corpse_and_a_drop) {
    g_autoptr(Play) play = play_new("E..t....");
    const Thing *sentry = &play->things[0];
    ThingView view;
    play_for(play, PRESS(BUTTON_FIRE), 1);
    assert_true(view_thing(play->game, 0, 1, &view) && view.flash > 0.9 && sentry->push.x > 0);
    play_until(play, PRESS(BUTTON_FIRE), EVENT_DEATH);
    play_for(play, IDLE, SECOND);
    assert_true(view_thing(play->game, 0, 1, &view) && view.pose == POSE_DEATH);
    assert_true(view.pose_ticks > view.pose_length && !thing_is_busy(sentry));
    play_for(play, FORWARD, 2 * SECOND);
    assert_int_equal(play->last[EVENT_PICKUP].thing, THING_BULLETS);
    assert_int_equal(play->player->at.x, FIXED(7.75));
}

TEST(their_shots_do_not_hurt_their_own_side) {
    g_autoptr(Play) play = play_new(
        "###############\n#.Go.o.o.o....#\n#EGk.t.l.z.f.c#\n#.Go.o.o.o....#\n###############");
    play_shield(play);
    play_wake_all(play);
    play_for(play, IDLE, 20 * SECOND);
    assert_true(play->counts[EVENT_PLAYER_HURT] > 20);
    for (guint i = 0; i < play->game->map->things->len; i++) {
        assert_true(play->things[i].id != 0 && play->things[i].hurt_tick == 0);
    }
}

TEST(a_skitter_closes_in_fast_and_a_backward_step_escapes_its_bite) {
    g_autoptr(Play) play = duel(THING_SKITTER, 10, normal);
    assert_true(play_until(play, IDLE, EVENT_WINDUP) < 3 * SECOND);
    play_until(play, (Command){.forward = -127}, EVENT_ATTACK);
    assert_int_equal(play->inventory->health, FULL_HEALTH);
}

TEST(a_blow_or_a_beam_that_is_under_way_does_not_pass_a_wall) {
    static const AttackKind attacks[] = {ATTACK_SLAM, ATTACK_LANCE};
    static const char *const grids[] = {"####\n#..#\n#..#\n####\n", "####\n#.##\n##.#\n####\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(attacks) * G_N_ELEMENTS(grids); i++) {
        const bool is_sheltered = i % 2 == 1;
        g_autofree char *text =
            g_strconcat("at 2.4,2.3: start east\nat 1.5,1.5: lancer\n", grids[is_sheltered], NULL);
        g_autoptr(Play) play = play_new(text);
        play_wake_all(play);
        Thing *enemy = &play->things[0];
        enemy->attack = (uint8_t)attacks[i / 2];
        enemy->facing = point_bearing(enemy->at, play->player->at);
        things_set_pose(play->game, enemy, POSE_WINDUP, 1);
        play_until(play, IDLE, EVENT_ATTACK);
        assert_int_equal(play->inventory->health == FULL_HEALTH, is_sheltered);
    }
}

TEST(a_sentrys_bolt_can_be_dodged_after_it_is_fired) {
    g_autoptr(Play) play = duel(THING_SENTRY, 5, normal);
    play_until(play, IDLE, EVENT_ATTACK);
    play_for(play, IDLE, SECOND / 4);
    play_for(play, sidestep, SECOND / 4);
    play_for(play, IDLE, SECOND / 2);
    assert_int_equal(play->inventory->health, FULL_HEALTH);
}

TEST(a_loader_shrugs_off_a_magazine_and_slams_what_is_near) {
    g_autoptr(Play) play = duel(THING_LOADER, 1, normal);
    play_until(play, PRESS(BUTTON_FIRE), EVENT_PLAYER_HURT);
    assert_int_equal(play->last[EVENT_PLAYER_HURT].amount, attack_info[ATTACK_SLAM].damage);
    play_until(play, PRESS(BUTTON_FIRE), EVENT_RELOAD);
    assert_true(play->things[0].health > 0 && play->counts[EVENT_PAIN] <= 2);
}

TEST(a_stalker_mostly_attacks_from_the_side) {
    int32_t flanked = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        g_autoptr(Play) play = duel(THING_STALKER, 10, (GameSetup){.seed = seed});
        play_until(play, IDLE, EVENT_WINDUP);
        flanked += abs(angle_between(0, point_bearing(play->player->at, play->things[0].at))) >
                   DEGREES(39);
    }
    assert_true(flanked >= 15);
}

TEST(a_lancer_shows_its_aim_and_misses_a_player_who_moves_once_it_locks) {
    g_autoptr(Play) play = duel(THING_LANCER, 20, normal);
    play_until(play, IDLE, EVENT_WINDUP);
    ThingView view = {0};
    while (view_thing(play->game, 0, 1, &view) && !view.aim_locked) {
        assert_true(view.aiming && view.aim.x < 30);
        play_for(play, IDLE, 1);
    }
    play_for(play, IDLE, SECOND / 5);
    play_until(play, sidestep, EVENT_ATTACK);
    assert_int_equal(play->inventory->health, FULL_HEALTH);
    play_until(play, IDLE, EVENT_ATTACK);
    assert_int_equal(play->inventory->health, FULL_HEALTH - attack_info[ATTACK_LANCE].damage);
    assert_true(distance_to(play, &play->things[0]) > 15);
}

TEST(a_wasp_flies_over_a_crowd_and_leads_its_target) {
    g_autoptr(Play) corridor = play_new("################\n#E..........l.f#\n################");
    play_shield(corridor);
    play_wake_all(corridor);
    play_for(corridor, IDLE, 4 * SECOND);
    ThingView view;
    assert_true(view_thing(corridor->game, 1, 1, &view) && view.height > 0.2);
    assert_true(corridor->things[1].at.x < corridor->things[0].at.x);

    g_autoptr(Play) play = duel(THING_WASP, 4, normal);
    play_until(play, IDLE, EVENT_WINDUP);
    play_until(play, sidestep, EVENT_ATTACK);
    assert_true(play->last[EVENT_ATTACK].end.y > play->player->at.y + FIXED(2));
}

TEST(the_dynamo_has_three_phases_and_calls_for_help) {
    g_autoptr(Play) play = duel(THING_DYNAMO, 6, normal);
    Thing *boss = &play->things[0];
    assert_int_equal(view_boss(play->game), 0);
    play_shield(play);
    for (int32_t phase = 1; phase < BOSS_PHASES; phase++) {
        boss->health = (int16_t)(boss->health - enemy_info(boss->kind)->health / BOSS_PHASES);
        play_until(play, IDLE, EVENT_BOSS_PHASE);
        assert_int_equal(play->last[EVENT_BOSS_PHASE].amount, phase);
        assert_int_equal(play_count_things(play, enemy_phase(boss)->summons),
                         enemy_phase(boss)->summon_count);
    }
    while (boss->attack != ATTACK_RING) {
        play_until(play, IDLE, EVENT_WINDUP);
    }
}

TEST(each_difficulty_hurts_more_than_the_last) {
    int32_t health = FULL_HEALTH;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        g_autoptr(Play) play = duel(THING_SENTRY, 5, (GameSetup){.difficulty = difficulty});
        play_for(play, IDLE, 8 * SECOND);
        assert_true(play->inventory->health < health - 10);
        health = play->inventory->health;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enemies_see_ahead_and_through_panes_but_not_behind),
        cmocka_unit_test(nothing_sees_or_hears_into_a_sealed_room_from_anywhere),
        cmocka_unit_test(gunfire_carries_round_corners_but_only_so_far),
        cmocka_unit_test(every_kind_finds_its_way_round_corners_props_and_doors),
        cmocka_unit_test(a_whole_pack_gets_through_one_door_and_keeps_apart),
        cmocka_unit_test(enemies_do_not_open_locked_doors),
        cmocka_unit_test(a_patrol_walks_round_its_loop),
        cmocka_unit_test(every_attack_is_announced_and_hurts_a_player_who_stands_still),
        cmocka_unit_test(a_hit_flashes_knocks_back_and_leaves_a_corpse_and_a_drop),
        cmocka_unit_test(their_shots_do_not_hurt_their_own_side),
        cmocka_unit_test(a_skitter_closes_in_fast_and_a_backward_step_escapes_its_bite),
        cmocka_unit_test(a_blow_or_a_beam_that_is_under_way_does_not_pass_a_wall),
        cmocka_unit_test(a_sentrys_bolt_can_be_dodged_after_it_is_fired),
        cmocka_unit_test(a_loader_shrugs_off_a_magazine_and_slams_what_is_near),
        cmocka_unit_test(a_stalker_mostly_attacks_from_the_side),
        cmocka_unit_test(a_lancer_shows_its_aim_and_misses_a_player_who_moves_once_it_locks),
        cmocka_unit_test(a_wasp_flies_over_a_crowd_and_leads_its_target),
        cmocka_unit_test(the_dynamo_has_three_phases_and_calls_for_help),
        cmocka_unit_test(each_difficulty_hurts_more_than_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
