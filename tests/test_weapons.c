/* What each weapon is for. Enemies face east, away from the player, until they are woken. */
#include "support/play.h"
#include "support/testing.h"

#include "game/enemies.h"
#include "game/weapons.h"

static const Command fire = {.buttons = BUTTON_FIRE};

static int32_t damage_taken(const Thing *enemy) {
    return enemy_info(enemy->kind)->health - enemy->health;
}

/* The mean damage of a first shot at a loader so many cells away. */
static double mean_damage(Weapon weapon, int32_t cells, bool zoomed) {
    enum { SEEDS = 30 };
    g_autofree char *gap = g_strnfill((gsize)cells - 1, '.');
    g_autofree char *text = g_strdup_printf(".%s.\nE%sl\n.%s.", gap, gap, gap);
    int32_t total = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Play) play = play_new_with(text, (GameSetup){.seed = seed});
        play_arm(play, weapon);
        play_for(play, PRESS(zoomed ? BUTTON_ZOOM : 0), 10);
        play_for(play, PRESS(zoomed ? BUTTON_ZOOM | BUTTON_FIRE : BUTTON_FIRE), 1);
        total += damage_taken(&play->things[0]);
    }
    return (double)total / SEEDS;
}

TEST(the_wrench_is_short_silent_and_deadly_from_behind) {
    assert_near(mean_damage(WEAPON_WRENCH, 2, false), 0, 0);
    g_autoptr(Play) play = play_new("######\n#Ez.t#\n######");
    play_arm(play, WEAPON_WRENCH);
    play_for(play, (Command){.turn = DEGREES(30), .buttons = BUTTON_FIRE}, 1);
    play_for(play, IDLE, 60);
    assert_int_equal(play->things[0].health, 0);
    assert_int_equal(play->things[1].mind, MIND_ASLEEP);
}

TEST(the_pistol_is_true_at_range_and_the_smg_is_not_but_hits_harder) {
    const WeaponInfo *pistol = &weapon_info[WEAPON_PISTOL];
    const WeaponInfo *smg = &weapon_info[WEAPON_SMG];
    assert_near(mean_damage(WEAPON_PISTOL, 25, false), pistol->damage, 0);
    assert_true(mean_damage(WEAPON_SMG, 25, false) < smg->damage * 0.75);
    int32_t in_a_second[WEAPON_COUNT] = {0};
    for (Weapon weapon = WEAPON_PISTOL; weapon <= WEAPON_SMG; weapon++) {
        g_autoptr(Play) play = play_new("E..l");
        play_arm(play, weapon);
        play_for(play, fire, TICKS_PER_SECOND);
        in_a_second[weapon] = damage_taken(&play->things[0]);
    }
    assert_true(in_a_second[WEAPON_SMG] > in_a_second[WEAPON_PISTOL] * 3 / 2);
}

TEST(a_magazine_empties_reloads_and_loses_no_rounds) {
    g_autoptr(Play) play = play_new("#E.#");
    const int32_t rounds = inventory_rounds(play->inventory, WEAPON_PISTOL);
    play_until(play, fire, EVENT_RELOAD);
    assert_int_equal(play->counts[EVENT_SHOT], weapon_info[WEAPON_PISTOL].magazine);
    assert_int_equal(play_until(play, fire, EVENT_SHOT), weapon_info[WEAPON_PISTOL].reload_ticks);
    play_until(play, PRESS(BUTTON_RELOAD), EVENT_RELOADED);
    assert_int_equal(play->inventory->magazine[WEAPON_PISTOL], weapon_info[WEAPON_PISTOL].magazine);
    play_until(play, fire, EVENT_DRY_FIRE);
    assert_int_equal(play->counts[EVENT_SHOT], rounds);
    play_until(play, IDLE, EVENT_SWITCH);
    assert_int_equal(play->inventory->weapon, WEAPON_WRENCH);
}

TEST(a_fresh_pull_cuts_a_reload_short) {
    g_autoptr(Play) play = play_new("#E.#");
    play_for(play, fire, 1);
    play_until(play, PRESS(BUTTON_RELOAD), EVENT_RELOAD);
    assert_int_equal(play_until(play, fire, EVENT_SHOT), 1);
    assert_int_equal(play->counts[EVENT_RELOADED], 0);
}

TEST(the_wheel_skips_what_is_missing_or_empty) {
    g_autoptr(Play) play = play_new("#E.#");
    play_arm(play, WEAPON_LAUNCHER);
    play_arm(play, WEAPON_SHOTGUN);
    play->inventory->ammo[AMMO_ROCKETS] = 0;
    static const struct {
        uint8_t choice;
        Weapon then;
    } steps[] = {{CHOOSE_NEXT, WEAPON_WRENCH},
                 {CHOOSE_PREVIOUS, WEAPON_SHOTGUN},
                 {CHOOSE_WEAPON + WEAPON_RIFLE, WEAPON_SHOTGUN},
                 {UINT8_MAX, WEAPON_SHOTGUN},
                 {CHOOSE_WEAPON + WEAPON_PISTOL, WEAPON_PISTOL}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        play_for(play, (Command){.choice = steps[i].choice}, 1);
        play_for(play, IDLE, 15);
        assert_int_equal(play->inventory->weapon, steps[i].then);
        assert_int_equal(play->player->hands, HANDS_READY);
    }
}

TEST(the_shotgun_spreads_eight_pellets) {
    g_autoptr(Play) play = play_new("#E.#");
    play_arm(play, WEAPON_SHOTGUN);
    play_for(play, fire, 1);
    assert_true(play->counts[EVENT_SHOT] == 1 && play->counts[EVENT_WALL_IMPACT] == 8);
    assert_near(mean_damage(WEAPON_SHOTGUN, 3, false), 8 * weapon_info[WEAPON_SHOTGUN].damage, 0);
    assert_true(mean_damage(WEAPON_SHOTGUN, 14, false) < 3 * weapon_info[WEAPON_SHOTGUN].damage);
}

TEST(the_rifle_rewards_the_scope) {
    assert_near(mean_damage(WEAPON_RIFLE, 40, true), weapon_info[WEAPON_RIFLE].damage, 0);
    assert_true(mean_damage(WEAPON_RIFLE, 20, false) < weapon_info[WEAPON_RIFLE].damage / 2.0);
    g_autoptr(Play) play = play_new("E..t.t.t.t");
    play_arm(play, WEAPON_RIFLE);
    play_for(play, PRESS(BUTTON_ZOOM), 10);
    play_for(play, PRESS(BUTTON_ZOOM | BUTTON_FIRE), 1);
    assert_int_equal(play->game->state.tally.kills, 3);
}

TEST(a_rocket_kills_a_crowd_but_not_through_a_wall) {
    g_autoptr(Play) play = play_new("......t.\nE.....tt\n########\n......t.");
    play_arm(play, WEAPON_LAUNCHER);
    play_for(play, fire, 1);
    play_until(play, IDLE, EVENT_EXPLOSION);
    assert_int_equal(play->game->state.tally.kills, 3);
    assert_int_equal(damage_taken(&play->things[3]), 0);
    assert_int_equal(play->inventory->health, FULL_HEALTH);
}

TEST(a_rocket_at_a_near_wall_hurts_and_throws_the_player) {
    g_autoptr(Play) play = play_new("#...E#");
    play_arm(play, WEAPON_LAUNCHER);
    play_for(play, fire, 20);
    assert_in_range(play->inventory->health, 30, 60);
    assert_true(play->player->at.x < FIXED(4.2));
}

TEST(barrels_go_off_one_after_another) {
    g_autoptr(Play) play = play_new("......t.\nE...o.o.\n.......o");
    play_for(play, fire, 1);
    play_until(play, IDLE, EVENT_EXPLOSION);
    assert_true(play_until(play, IDLE, EVENT_EXPLOSION) > 1);
    play_for(play, FORWARD, 120);
    assert_int_equal(play->counts[EVENT_EXPLOSION], 3);
    assert_int_equal(play->game->state.tally.kills, 1);
    assert_int_equal(play_count_things(play, THING_BLAST), 0);
    assert_int_equal(play->player->at.x, FIXED(7.75));
}

TEST(shots_pass_open_doorways_on_both_axes_and_panes_but_not_cover) {
    static const struct {
        const char *map;
        bool opens, hits;
    } cases[] = {{"#####\nED..l\n#####", true, true},
                 {"#####\nED..l\n#####", false, false},
                 {"l = loader, facing south\n#S#\n#D#\n#.#\n#.#\n#l#", true, true},
                 {"#####\nEG..l\n#####", false, true},
                 {"#####\nE.I.l\n#####", false, false}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autoptr(Play) play = play_new(cases[i / 2].map);
        play_arm(play, i % 2 ? WEAPON_LAUNCHER : WEAPON_PISTOL);
        play_for(play, PRESS(cases[i / 2].opens ? BUTTON_USE : 0), 30);
        play_for(play, fire, 20);
        const Thing *loader = &play->things[play->game->map->things->len - 1];
        assert_int_equal(damage_taken(loader) >= weapon_info[play->inventory->weapon].damage,
                         cases[i / 2].hits);
    }
}

TEST(overdrive_fires_twice_as_fast_for_nothing) {
    g_autoptr(Play) play = play_new("E = start east, overdrive\n#E.#");
    play_arm(play, WEAPON_SHOTGUN);
    play_for(play, IDLE, 1);
    play_for(play, fire, 4 * weapon_info[WEAPON_SHOTGUN].fire_ticks);
    assert_int_equal(play->counts[EVENT_SHOT], 8);
    assert_int_equal(play->inventory->ammo[AMMO_SHELLS], ammo_info[AMMO_SHELLS].most);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wrench_is_short_silent_and_deadly_from_behind),
        cmocka_unit_test(the_pistol_is_true_at_range_and_the_smg_is_not_but_hits_harder),
        cmocka_unit_test(a_magazine_empties_reloads_and_loses_no_rounds),
        cmocka_unit_test(a_fresh_pull_cuts_a_reload_short),
        cmocka_unit_test(the_wheel_skips_what_is_missing_or_empty),
        cmocka_unit_test(the_shotgun_spreads_eight_pellets),
        cmocka_unit_test(the_rifle_rewards_the_scope),
        cmocka_unit_test(a_rocket_kills_a_crowd_but_not_through_a_wall),
        cmocka_unit_test(a_rocket_at_a_near_wall_hurts_and_throws_the_player),
        cmocka_unit_test(barrels_go_off_one_after_another),
        cmocka_unit_test(shots_pass_open_doorways_on_both_axes_and_panes_but_not_cover),
        cmocka_unit_test(overdrive_fires_twice_as_fast_for_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
