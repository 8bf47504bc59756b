#include "play.h"

#include "maps.h"
#include "testing.h"

#include "game/things.h"
#include "game/weapons.h"

Play *play_new(const char *map_text) {
    return play_new_with(map_text, (GameSetup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
}

Play *play_new_with(const char *map_text, GameSetup setup) {
    g_autoptr(Map) map = test_map(map_text);
    setup.mode = MODE_ARENA;
    Game *game = game_new(map, &setup);
    Play *play = g_new(Play, 1);
    *play = (Play){.game = game,
                   .player = &game->state.player,
                   .inventory = &game->state.player.inventory,
                   .things = game->state.things};
    return play;
}

void play_free(Play *play) {
    game_free(play->game);
    g_free(play);
}

void play_for(Play *play, Command command, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        game_tick(play->game, command);
        for (int32_t i = 0; i < play->game->events.count; i++) {
            const Event *event = &play->game->events.list[i];
            play->counts[event->type]++;
            play->last[event->type] = *event;
        }
    }
}

int32_t play_until(Play *play, Command command, EventType type) {
    const int32_t before = play->counts[type];
    int32_t ticks = 0;
    for (; play->counts[type] == before; ticks++) {
        if (ticks == 60 * TICKS_PER_SECOND) {
            fail_msg("event %d never came", type);
        }
        play_for(play, command, 1);
    }
    return ticks;
}

void play_arm(Play *play, Weapon weapon) {
    const WeaponInfo *info = &weapon_info[weapon];
    play->inventory->weapons |= (uint8_t)(1 << weapon);
    play->inventory->weapon = play->player->wanted_weapon = (uint8_t)weapon;
    play->inventory->magazine[weapon] = info->magazine;
    play->inventory->ammo[info->ammo] = ammo_info[info->ammo].most;
}

void play_shield(Play *play) {
    play->player->powers[POWER_SHIELD] = UINT16_MAX;
}

void play_wake_all(Play *play) {
    for (int32_t slot = 0; slot < play->game->state.thing_slots; slot++) {
        if (thing_info[play->things[slot].kind].class == CLASS_ENEMY) {
            play->things[slot].mind = MIND_HUNTING;
        }
    }
    game_rebuild(play->game);
}

int32_t play_count_things(const Play *play, ThingKind kind) {
    int32_t count = 0;
    for (int32_t slot = 0; slot < play->game->state.thing_slots; slot++) {
        count += play->things[slot].id != 0 && play->things[slot].kind == kind;
    }
    return count;
}

/* The fields are listed here afresh, as a game's hash sees only those that a save holds. */
#define ASSERT_SAME(field) assert_memory_equal(&a->field, &b->field, sizeof a->field)

static void assert_players_alike(const Player *a, const Player *b) {
    ASSERT_SAME(at);
    ASSERT_SAME(velocity);
    ASSERT_SAME(facing);
    ASSERT_SAME(inventory);
    ASSERT_SAME(keys);
    /* A command may set bits that are no button, and a save drops those. */
    const int32_t buttons = BUTTON_FIRE | BUTTON_ZOOM | BUTTON_USE | BUTTON_RELOAD;
    assert_int_equal(a->buttons & buttons, b->buttons & buttons);
    ASSERT_SAME(hands);
    ASSERT_SAME(wanted_weapon);
    ASSERT_SAME(hands_ticks);
    ASSERT_SAME(hands_length);
    ASSERT_SAME(bloom);
    ASSERT_SAME(zoom);
    ASSERT_SAME(stride);
    ASSERT_SAME(powers);
    ASSERT_SAME(hurt_tick);
    ASSERT_SAME(hurt_from);
}

static void assert_things_alike(const Thing *a, const Thing *b) {
    ASSERT_SAME(id);
    ASSERT_SAME(kind);
    ASSERT_SAME(pose);
    ASSERT_SAME(at);
    ASSERT_SAME(facing);
    ASSERT_SAME(push);
    ASSERT_SAME(aim);
    ASSERT_SAME(pose_tick);
    ASSERT_SAME(pose_length);
    ASSERT_SAME(hurt_tick);
    ASSERT_SAME(health);
    ASSERT_SAME(mind);
    ASSERT_SAME(phase);
    ASSERT_SAME(attack);
    ASSERT_SAME(attacks_left);
    ASSERT_SAME(cooldown);
    ASSERT_SAME(gait);
    ASSERT_SAME(detour);
    ASSERT_SAME(heading);
    ASSERT_SAME(sees_player);
    ASSERT_SAME(keeps_left);
    ASSERT_SAME(dropped);
}

static void assert_movers_alike(const Mover *a, const Mover *b) {
    ASSERT_SAME(motion);
    ASSERT_SAME(toward);
    ASSERT_SAME(slide);
    ASSERT_SAME(wait);
    ASSERT_SAME(unlocked);
}

static void assert_states_alike(const GameState *a, const GameState *b, const Map *map) {
    ASSERT_SAME(tick);
    ASSERT_SAME(random);
    ASSERT_SAME(last_id);
    ASSERT_SAME(difficulty);
    ASSERT_SAME(mode);
    ASSERT_SAME(outcome);
    ASSERT_SAME(tally);
    ASSERT_SAME(arena);
    assert_players_alike(&a->player, &b->player);
    for (int32_t slot = 0; slot < a->thing_slots; slot++) {
        assert_things_alike(&a->things[slot], &b->things[slot]);
    }
    for (guint i = 0; i < map->movers->len; i++) {
        assert_movers_alike(&a->movers[i], &b->movers[i]);
    }
    for (guint i = 0; i < map->hints->len; i++) {
        ASSERT_SAME(hints_shown[i]);
    }
    assert_memory_equal(a->explored, b->explored, game_explored_bytes(map));
}

void assert_games_alike(const Game *a, const Game *b) {
    assert_states_alike(&a->state, &b->state, a->map);
    const size_t cells = (size_t)a->map->width * (size_t)a->map->height;
    assert_memory_equal(game_grid(a).shapes, game_grid(b).shapes, cells);
    assert_memory_equal(game_walls(a), game_walls(b), cells * sizeof(Surface));
}

void assert_nobody_is_in_a_wall(const Game *game) {
    const Grid grid = game_grid(game);
    assert_false(
        collision_overlaps(&grid, (Body){game->state.player.at, PLAYER_HALF_WIDTH, false}));
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        const Thing *thing = &game->state.things[slot];
        assert_true(grid_contains(&grid, point_cell(thing->at)));
        if (thing_is_live_enemy(thing)) {
            assert_false(
                collision_overlaps(&grid, (Body){thing->at, kind_half_width(thing->kind), false}));
            assert_false(boxes_overlap(thing_box(thing), player_box(game)));
        }
    }
}

Command play_restless_command(GRand *random, Command last) {
    if (g_rand_int_range(random, 0, 20) != 0) {
        last.choice = CHOOSE_NOTHING;
        return last;
    }
    Command command;
    command.turn = (int16_t)g_rand_int_range(random, -700, 700);
    command.forward = (int8_t)g_rand_int_range(random, -60, INT8_MAX + 1);
    command.strafe = (int8_t)g_rand_int_range(random, INT8_MIN, INT8_MAX + 1);
    command.buttons = (uint8_t)g_rand_int(random);
    command.choice = (uint8_t)g_rand_int_range(random, 0, 30);
    return command;
}

enum { ROOM = 7 }; /* cells from one wall to the next */

static char pick(GRand *random, const char *choices) {
    return choices[g_rand_int_range(random, 0, (int32_t)strlen(choices))];
}

/* Neither in a wall nor in line with the links between rooms. */
static bool is_off_the_lanes(int32_t coordinate) {
    return coordinate % ROOM != 0 && coordinate % ROOM != ROOM / 2;
}

static void strew(GRand *random, char *grid, int32_t width, char character) {
    for (;;) {
        const int32_t x = g_rand_int_range(random, 0, width);
        const int32_t y = g_rand_int_range(random, 0, width);
        char *cell = &grid[y * (width + 1) + x];
        if (*cell == '.' && is_off_the_lanes(x) && is_off_the_lanes(y)) {
            *cell = character;
            return;
        }
    }
}

char *play_random_map(uint32_t seed, int32_t side, int32_t enemies) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const int32_t width = side * ROOM + 1;
    GString *text = g_string_new("P = sentry, patrol\nL = floor lava\np = launcher\n");
    const size_t start = text->len;
    for (int32_t y = 0; y < width; y++) {
        for (int32_t x = 0; x < width; x++) {
            const bool is_wall = x % ROOM == 0 || y % ROOM == 0;
            const bool is_edge = x == 0 || y == 0 || x == width - 1 || y == width - 1;
            const bool is_link = is_wall && !is_edge && x % ROOM + y % ROOM == ROOM / 2;
            const char *choices = is_link ? "...DDDDRB?G#" : is_wall ? "#" : ".";
            g_string_append_c(text, pick(random, choices));
        }
        g_string_append_c(text, '\n');
    }
    for (const char *needed = "EXrbgp"; *needed != '\0'; needed++) {
        strew(random, text->str + start, width, *needed);
    }
    for (int32_t i = 0; i < side * side * 5; i++) {
        strew(random, text->str + start, width, pick(random, "####oI%iLLaauhHv$"));
    }
    for (int32_t i = 0; i < enemies; i++) {
        strew(random, text->str + start, width, pick(random, "kkkttPzzffcl"));
    }
    return g_string_free(text, FALSE);
}
