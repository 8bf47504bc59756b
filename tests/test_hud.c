/* The HUD, fed by real games. */
#include "support/set.h"
#include "support/testing.h"
#include "ui/look.h"

#include <string.h>

static const Command walk = {.forward = COMMAND_FULL_SPEED};

static char last_prompt[HUD_MESSAGE_BYTES];

static void note_prompt(G_GNUC_UNUSED const void *context, const char *text, char *out,
                        size_t size) {
    g_strlcpy(last_prompt, text, sizeof last_prompt);
    g_strlcpy(out, text, size);
}

static const Quads *draw_hud(FilmSet *set) {
    const HudView view = {CLASSIC_WIDTH,
                          CLASSIC_HEIGHT,
                          .blend = 1,
                          .fov = set_request(set).eye.fov,
                          .icons = frame_hud_icons(),
                          .namer = {note_prompt}};
    last_prompt[0] = '\0';
    set->frame.quads.count = 0;
    hud_draw(&set->frame.quads, &set->hud, set->game, &view);
    return &set->frame.quads;
}

/* The box round the quads of one colour within a part of the window. */
static Rect extent_of(const Quads *quads, uint32_t colour, Rect within) {
    Cell low = {INT16_MAX, INT16_MAX};
    Cell high = {0, 0};
    for (const Quad *quad = quads->items; quad < quads->items + quads->count; quad++) {
        const Rect part =
            rect_intersection((Rect){quad->x, quad->y, quad->width, quad->height}, within);
        if (quad->colour == colour && part.width > 0 && part.height > 0) {
            low = (Cell){MIN(low.x, part.x), MIN(low.y, part.y)};
            high = (Cell){MAX(high.x, part.x + part.width), MAX(high.y, part.y + part.height)};
        }
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static const Rect around_crosshair = {330, 170, 300, 300};

TEST(pickups_and_locks_leave_messages_that_fade) {
    g_autoptr(FilmSet) set = set_new("######\n#EbR.#\n######\n");
    set_play(set, walk, 40);
    set_play(set, (Command){.buttons = BUTTON_USE}, 1);
    assert_string_equal(set->hud.messages[1].text, "Got the blue key");
    assert_string_equal(set->hud.messages[0].text, "Find the red key");
    const size_t with_messages = draw_hud(set)->count;
    set_play(set, (Command){0}, 4 * TICKS_PER_SECOND);
    assert_true(draw_hud(set)->count < with_messages);
}

TEST(doors_prompt_for_the_use_control_and_secrets_do_not) {
    g_autoptr(FilmSet) door = set_new("#####\n#ED.#\n#####\n");
    draw_hud(door);
    assert_non_null(strstr(last_prompt, "{use}"));
    g_autoptr(FilmSet) secret = set_new("######\n#E?..#\n######\n");
    draw_hud(secret);
    assert_string_equal(last_prompt, "");
}

TEST(the_crosshair_is_centred_and_tightens_when_zoomed) {
    g_autoptr(FilmSet) set = set_new("####\n#E.#\n####\n");
    const Rect loose = extent_of(draw_hud(set), LOOK_TEXT, around_crosshair);
    assert_int_equal(2 * loose.x + loose.width, CLASSIC_WIDTH);
    assert_int_equal(2 * loose.y + loose.height, CLASSIC_HEIGHT);
    set_play(set, (Command){.buttons = BUTTON_ZOOM}, TICKS_PER_SECOND);
    assert_true(extent_of(draw_hud(set), LOOK_TEXT, around_crosshair).width < loose.width);
}

TEST(damage_shows_on_the_side_that_it_came_from) {
    g_autoptr(FilmSet) set = set_new("T = sentry, facing west\n\n#######\n#N...T#\n#######\n");
    for (int32_t tick = 0; tick < 600 && set->hud.wounds[0].ticks == 0; tick++) {
        set_play(set, (Command){0}, 1);
    }
    const Rect arc = extent_of(draw_hud(set), LOOK_BAD, around_crosshair);
    assert_true(arc.width > 0 && arc.x > CLASSIC_WIDTH / 2 + 50);
    assert_near(arc.y + arc.height / 2.0, CLASSIC_HEIGHT / 2.0, 12);
}

TEST(a_full_hud_stays_in_the_window_and_clear_of_the_figure) {
    g_autoptr(FilmSet) set = set_new("####\n#E.#\n####\n");
    assert_true(draw_hud(set)->count < 500);
    Player *player = &set->game->state.player;
    player->inventory.armour = FULL_ARMOUR;
    player->keys = UINT8_MAX;
    player->powers[POWER_OVERDRIVE] = player->powers[POWER_SHIELD] = POWER_TICKS;
    set->hud.switch_ticks = 1;
    for (int32_t i = 0; i < HUD_MESSAGES; i++) {
        hud_say(&set->hud, LOOK_TEXT, "Message %d", i);
    }
    const Quads *quads = draw_hud(set);
    for (const Quad *quad = quads->items; quad < quads->items + quads->count; quad++) {
        const bool aims =
            ABS(quad->x - CLASSIC_WIDTH / 2) < 40 && ABS(quad->y - CLASSIC_HEIGHT / 2) < 40;
        assert_true(aims || quad->x >= 480 || quad->y + quad->height <= CLASSIC_HEIGHT - 480);
        assert_in_range(quad->x + quad->width, 0, CLASSIC_WIDTH);
        assert_in_range(quad->y + quad->height, 0, CLASSIC_HEIGHT);
    }
}

TEST(in_first_person_the_gauges_leave_the_middle_third_to_the_weapon) {
    static const Cell window_sizes[] = {{320, 240}, {400, 700}, {480, 320}, {960, 640}};
    g_autoptr(FilmSet) set = set_new("###\n#E#\n###\n");
    for (size_t i = 0; i < G_N_ELEMENTS(window_sizes); i++) {
        FrameRequest request = set_request(set);
        request.width = window_sizes[i].x;
        request.height = window_sizes[i].y;
        request.is_first_person = true;
        frame_compose(&set->frame, set->renderer, set->stage, set->game, &request);
        const Rect bottom = {0, request.height * 3 / 4, request.width, request.height / 4};
        const Rect health_bar = extent_of(&set->frame.quads, LOOK_GOOD, bottom);
        const Rect ammunition_bar = extent_of(&set->frame.quads, LOOK_ACCENT, bottom);
        assert_true(health_bar.width > 0 && ammunition_bar.width > 0);
        assert_true(health_bar.x + health_bar.width <= request.width / 3);
        assert_true(ammunition_bar.x >= request.width * 2 / 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pickups_and_locks_leave_messages_that_fade),
        cmocka_unit_test(doors_prompt_for_the_use_control_and_secrets_do_not),
        cmocka_unit_test(the_crosshair_is_centred_and_tightens_when_zoomed),
        cmocka_unit_test(damage_shows_on_the_side_that_it_came_from),
        cmocka_unit_test(a_full_hud_stays_in_the_window_and_clear_of_the_figure),
        cmocka_unit_test(in_first_person_the_gauges_leave_the_middle_third_to_the_weapon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
