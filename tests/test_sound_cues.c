/* From the game's events to the list of cues. */
#include "app/sound_cues.h"

#include "support/maps.h"
#include "support/testing.h"

static Game *game;

static int start_game(G_GNUC_UNUSED void **state) {
    g_autoptr(Map) map = test_map("################################\n"
                                  "#N.............................#\n"
                                  "#D##############################\n"
                                  "#..............................#\n"
                                  "################################\n");
    game = game_new(map, &(GameSetup){0});
    return 0;
}

static int end_game(G_GNUC_UNUSED void **state) {
    game_free(game);
    return 0;
}

static SoundCues cues_of(Event event, Cell cell) {
    event.at = cell_centre(cell);
    game->events.list[0] = event;
    game->events.count = 1;
    SoundCues cues = {0};
    sound_cues_react(&cues, game);
    return cues;
}

static Sound sound_of(Event event) {
    const SoundCues cues = cues_of(event, (Cell){3, 1});
    if (cues.count == 0) {
        fail_msg("event %d is silent", event.type);
    }
    return cues.list[0].sound;
}

TEST(every_event_sounds_and_every_effect_but_the_menus_has_an_event) {
    bool used[SOUND_COUNT] = {
        [SOUND_MENU_MOVE] = true, [SOUND_MENU_CHOOSE] = true, [SOUND_MENU_BACK] = true};
    for (EventType type = 0; type < EVENT_COUNT; type++) {
        sound_of((Event){type, .thing = THING_DYNAMO});
        for (int32_t i = 0; i < THING_COUNT * WEAPON_COUNT; i++) {
            const Event event = {type, .thing = (ThingKind)(i / WEAPON_COUNT),
                                 .weapon = (Weapon)(i % WEAPON_COUNT), .amount = i % 2};
            const SoundCues cues = cues_of(event, (Cell){3, 1});
            for (int32_t cue = 0; cue < cues.count; cue++) {
                assert_in_range(cues.list[cue].sound, 0, SOUND_COUNT - 1);
                used[cues.list[cue].sound] = true;
            }
        }
    }
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        assert_true(used[sound]);
    }
}

TEST(the_sound_tells_what_happened) {
    assert_int_equal(sound_of((Event){EVENT_SHOT, .weapon = WEAPON_RIFLE}), SOUND_RIFLE);
    assert_int_equal(sound_of((Event){EVENT_PICKUP, .thing = THING_BLUE_KEY}), SOUND_KEY);
    assert_int_equal(sound_of((Event){EVENT_PICKUP, .thing = THING_SHELLS}), SOUND_AMMO);
    assert_int_equal(sound_of((Event){EVENT_PLAYER_HURT, .amount = 0}), SOUND_SHIELDED);
    assert_int_equal(sound_of((Event){EVENT_WALL_IMPACT, .thing = THING_BOLT}), SOUND_BOLT_HIT);
    assert_int_equal(sound_of((Event){EVENT_WALL_IMPACT, .weapon = WEAPON_SMG}), SOUND_WALL_HIT);
    assert_int_equal(cues_of((Event){EVENT_DEATH, .thing = THING_BARREL}, (Cell){3, 1}).count, 0);
}

TEST(walls_muffle_and_far_off_they_silence) {
    const Event shot = {EVENT_ATTACK, .thing = THING_LANCER};
    const SoundCues open = cues_of(shot, (Cell){30, 1});
    assert_near(open.setting.angle, 90, 0.01);
    assert_near(sound_cue_distance(&open.setting, &open.list[0]), 29, 0.001);
    assert_false(open.list[0].muffled);
    assert_true(cues_of(shot, (Cell){1, 3}).list[0].muffled);
    assert_int_equal(cues_of(shot, (Cell){30, 3}).count, 0);

    const SoundCues door = cues_of((Event){.type = EVENT_DOOR_OPENING}, (Cell){1, 2});
    assert_true(door.list[0].placed && !door.list[0].muffled);
}

TEST(pellets_merge_and_a_full_list_keeps_the_nearest) {
    SoundCues cues = {0};
    for (int32_t pellet = 0; pellet < 8; pellet++) {
        sound_cues_put(&cues,
                       (SoundCue){SOUND_WALL_HIT, .placed = true, .position = {900, pellet / 8.0}});
    }
    assert_int_equal(cues.count, 1);
    for (int32_t i = 3 * SOUND_CUES_MAX; i > 0; i--) {
        sound_cues_put(&cues, (SoundCue){SOUND_SLAM, .placed = true, .position = {2 * i, 0}});
    }
    sound_cues_put(&cues, (SoundCue){SOUND_SLAM, .placed = true, .position = {500, 0}});
    assert_int_equal(cues.count, SOUND_CUES_MAX);
    for (int32_t i = 0; i < cues.count; i++) {
        assert_true(cues.list[i].position.x <= 2 * SOUND_CUES_MAX);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_sounds_and_every_effect_but_the_menus_has_an_event),
        cmocka_unit_test(the_sound_tells_what_happened),
        cmocka_unit_test(walls_muffle_and_far_off_they_silence),
        cmocka_unit_test(pellets_merge_and_a_full_list_keeps_the_nearest),
    };
    return cmocka_run_group_tests(tests, start_game, end_game);
}
