#include "support/maps.h"
#include "support/play.h"
#include "support/testing.h"

#include "check/reach.h"
#include "tools/bot/trial.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

static const BotStyle best = {.skill = BOT_BEST_SKILL};

static bool exit_is_reachable(const Map *map) {
    g_autoptr(Reach) reach = reach_new(map, reach_get_default_limits(map));
    return reach_get_win_verdict(reach) == VERDICT_REACHABLE;
}

TEST(it_wins_random_levels_that_the_checker_passes) {
    int32_t played = 0;
    for (uint32_t seed = 0; seed < 30; seed++) {
        g_autofree char *text = play_random_map(seed, 3, 12);
        g_autoptr(Play) play = play_new_with(text, (GameSetup){.seed = seed});
        if (exit_is_reachable(play->game->map)) {
            trial_play(play->game, (BotStyle){BOT_BEST_SKILL, seed % 2, seed}, 5 * MINUTE);
            if (play->game->state.outcome != OUTCOME_EXIT) {
                fail_msg("seed %u:\n%s", seed, text);
            }
            played++;
        }
    }
    assert_true(played >= 20);
}

TEST(it_shoots_barrels_wades_lava_and_pushes_walls_when_it_must) {
    g_autoptr(Play) play = play_new(
        "L = floor lava\n###########\n#E...o.LL.#\n#R#######?#\n#X####r...#\n#########.#\n###########");
    trial_play(play->game, best, MINUTE);
    assert_int_equal(play->game->state.outcome, OUTCOME_EXIT);
}

TEST(it_takes_secrets_only_if_it_is_thorough) {
    for (int32_t thorough = 0; thorough <= 1; thorough++) {
        g_autoptr(Play) play = play_new("#######\n#E...X#\n#?##D##\n#.$#t.#\n#.#####\n#######");
        trial_play(play->game, (BotStyle){.skill = 50, .thorough = thorough}, MINUTE);
        const Tally *tally = &play->game->state.tally;
        assert_int_equal(play->game->state.outcome, OUTCOME_EXIT);
        assert_true(tally->secrets_found == thorough && tally->cells_found == thorough &&
                    tally->kills == thorough);
    }
}

TEST(it_does_not_leave_by_accident_for_what_lies_beyond_the_exit) {
    g_autoptr(Play) play = play_new("######\n#E.X$#\n#?####\n#.####\n######");
    trial_play(play->game, (BotStyle){.thorough = true}, MINUTE);
    assert_int_equal(play->game->state.outcome, OUTCOME_EXIT);
    assert_int_equal(play->game->state.tally.secrets_found, 1);
}

TEST(it_beats_the_dynamo_with_several_weapons) {
    g_autoptr(Play) play =
        play_new("..............\n..I.......I..H\nE.....M......X\n..I.......I..H\n..............");
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        play_arm(play, weapon);
    }
    const Trial trial = trial_play(play->game, best, 3 * MINUTE);
    assert_int_equal(play->game->state.outcome, OUTCOME_EXIT);
    assert_true(trial.ticks_firing[WEAPON_LAUNCHER] > 0 && trial.ticks_firing[WEAPON_SHOTGUN] > 0);
}

TEST(skill_tells_in_an_arena) {
    int32_t lost[2] = {0};
    for (uint32_t run = 0; run < 4; run++) {
        g_autoptr(Play) play =
            play_new("!............!\n..............\n....I....I....\n......E.......\n"
                     "....I....I....\n..............\n!............!");
        const BotStyle style = {.skill = run % 2 ? BOT_BEST_SKILL : 0, .seed = run};
        lost[run % 2] += trial_play(play->game, style, MINUTE).health_lost;
        assert_true(play->game->state.arena.wave >= 2);
    }
    assert_true(lost[0] > 2 * lost[1]);
}

TEST(the_same_seeds_give_the_same_play) {
    g_autoptr(Map) map = test_map_load("maps/01-intake.map");
    g_autoptr(Game) first = game_new(map, &(GameSetup){.seed = 7});
    g_autoptr(Game) second = game_copy(first);
    trial_play(first, (BotStyle){.skill = 30, .seed = 7}, MINUTE);
    trial_play(second, (BotStyle){.skill = 30, .seed = 7}, MINUTE);
    assert_int_equal(first->state.outcome, OUTCOME_EXIT);
    assert_games_alike(first, second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_random_levels_that_the_checker_passes),
        cmocka_unit_test(it_shoots_barrels_wades_lava_and_pushes_walls_when_it_must),
        cmocka_unit_test(it_takes_secrets_only_if_it_is_thorough),
        cmocka_unit_test(it_does_not_leave_by_accident_for_what_lies_beyond_the_exit),
        cmocka_unit_test(it_beats_the_dynamo_with_several_weapons),
        cmocka_unit_test(skill_tells_in_an_arena),
        cmocka_unit_test(the_same_seeds_give_the_same_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
