/* The bare game, played by the bot and at random, with frames, saves and rewinds in between. */
#include "support/play.h"
#include "support/soak.h"
#include "support/testing.h"

#include "app/player_map.h"
#include "formats/history.h"
#include "formats/save.h"
#include "game/pickups.h"
#include "game/restore.h"
#include "game/things.h"
#include "game/validity.h"
#include "tools/bot/bot.h"

#include <inttypes.h>

enum {
    ROUND_TICKS = 10000,
    LONGEST_SPELL = POWER_TICKS, /* ticks of one player's play */
    CROWDED_MAPS = 2, /* made at random, beside the shipped ones: an arena, and a boss's */
    SHOWN_TICKS = 2 * TICKS_PER_SECOND, /* before a frame; older particles would be gone */
    LATEST_WAVE = 120,
    WIDEST_FRAME = 1400,
    TALLEST_FRAME = 900,
};

typedef struct {
    int64_t ticks, frames, loads, rewinds, exits, deaths;
    int64_t evictions; /* things that gave up their slot in a full pool */
} Totals;

/* What a slot held before a tick. */
typedef struct {
    uint32_t id;
    uint8_t kind;
    bool is_needed;
} Tenant;

typedef struct {
    GRand *random;
    Totals *totals;
    char *map_text;
    GameSetup setup;
    bool is_helped;
    Game *game;
    History *history;
    Stage *stage;
    Hud hud;
    Tenant *tenants;
    int32_t spell_ticks; /* of the last spell */
    uint64_t hash_before_spell;
    Renderer *renderer;
    Frame frame;
    Canvas spare;
} Soak;

/* ---- What must hold after every tick ---- */

/* Only corpses, enemies' shots and the supplies that enemies drop may make room for others. */
static bool is_needed(const Thing *thing) {
    const ThingClass class = thing_class(thing);
    return class == CLASS_KEY || thing_is_live_enemy(thing) || thing->kind == THING_ROCKET ||
           (class == CLASS_PICKUP &&
            (!thing->dropped || pickup_info[thing->kind].gift == GIFT_WEAPON));
}

static bool was_taken(const Game *game, ThingKind kind) {
    for (int32_t i = 0; i < game->events.count; i++) {
        if (game->events.list[i].type == EVENT_PICKUP && game->events.list[i].thing == kind) {
            return true;
        }
    }
    return false;
}

static bool left_fairly(const Game *game, int32_t slot, ThingKind kind, int32_t kills_before) {
    const GameState *state = &game->state;
    if (kind == THING_ROCKET) {
        /* It may blow up, and the next take its slot, but not for want of another. */
        return state->things[slot].id == 0 ||
               state->things[game_pool_start(game, POOL_ROCKETS + 1) - 1].id == 0;
    }
    return thing_info[kind].class == CLASS_ENEMY ? state->tally.kills > kills_before
                                                 : was_taken(game, kind);
}

static void note_tenant(Soak *soak, int32_t slot) {
    const Thing *thing = &soak->game->state.things[slot];
    soak->tenants[slot] = (Tenant){thing->id, thing->kind, thing->id != 0 && is_needed(thing)};
}

static void assert_nothing_needed_was_dropped(Soak *soak, int32_t kills_before) {
    const Game *game = soak->game;
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        const Tenant held = soak->tenants[slot];
        const uint32_t id = game->state.things[slot].id;
        if (id != held.id && held.is_needed && !left_fairly(game, slot, held.kind, kills_before)) {
            fail_msg("a %s vanished at tick %u", thing_info[held.kind].name, game->state.tick);
        }
        soak->totals->evictions +=
            id != held.id && id != 0 && held.id != 0 && thing_info[held.kind].class != CLASS_SHOT;
        if (id != 0 || held.id != 0) {
            note_tenant(soak, slot);
        }
    }
}

/* ---- Games ---- */

static void end_game(Soak *soak) {
    g_clear_pointer(&soak->history, history_free);
    g_clear_pointer(&soak->game, game_free);
    g_clear_pointer(&soak->tenants, g_free);
}

static void go_on_with(Soak *soak, Game *game) {
    if (!soak->game || soak->game->map != game->map) {
        g_clear_pointer(&soak->stage, stage_free);
        soak->stage = stage_new(game->map);
    }
    end_game(soak);
    soak->game = game;
    soak->history = history_new(game);
    soak->hud = (Hud){0};
    soak->tenants = g_new(Tenant, (size_t)game->state.thing_slots);
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        note_tenant(soak, slot);
    }
}

static void begin_game(Soak *soak) {
    GRand *random = soak->random;
    soak->setup = (GameSetup){.seed = g_rand_int(random)};
    soak->setup.difficulty = (Difficulty)soak_below(random, DIFFICULTY_COUNT);
    soak->is_helped = soak_one_in(random, 2);
    g_autoptr(Play) play = play_new_with(soak->map_text, soak->setup);
    if (soak->is_helped && play->game->state.mode == MODE_ARENA) {
        play->game->state.arena.wave = soak_length(random, LATEST_WAVE);
    }
    go_on_with(soak, game_copy(play->game));
}

/* An honest game seldom lasts until its pools are full. */
static void help_the_player(Soak *soak) {
    Game *game = game_copy(soak->game);
    Player *player = &game->state.player;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        play_arm(&(Play){.player = player, .inventory = &player->inventory}, weapon);
    }
    for (Power power = 0; power < POWER_COUNT; power++) {
        player->powers[power] = POWER_TICKS;
    }
    go_on_with(soak, game);
}

static void play_a_spell(Soak *soak, int32_t ticks) {
    GRand *random = soak->random;
    Game *game = soak->game;
    BotStyle style = {.seed = g_rand_int(random)};
    style.skill = soak_below(random, BOT_BEST_SKILL + 1);
    style.thorough = soak_one_in(random, 2);
    g_autoptr(Bot) bot = soak_one_in(random, 3) ? NULL : bot_new(game, style);
    Command command = {0};
    soak->hash_before_spell = game_hash(game);
    soak->spell_ticks = 0;
    for (; soak->spell_ticks < ticks && game->state.outcome != OUTCOME_EXIT; soak->spell_ticks++) {
        const int32_t kills = game->state.tally.kills;
        command = bot ? bot_command(bot) : play_restless_command(random, command);
        game_tick(game, command);
        history_tick(soak->history, command);
        if (ticks - soak->spell_ticks <= SHOWN_TICKS) {
            stage_react(soak->stage, game);
        }
        hud_react(&soak->hud, game);
        assert_nobody_is_in_a_wall(game);
        assert_nothing_needed_was_dropped(soak, kills);
    }
    assert_null(game_state_fault(game));
}

/* ---- Between spells ---- */

static void draw(Soak *soak) {
    GRand *random = soak->random;
    FrameRequest request = {.hud = &soak->hud};
    request.width = soak_length(random, WIDEST_FRAME);
    request.height = soak_length(random, TALLEST_FRAME);
    request.rays = soak_one_in(random, 3) ? RAYS_NATIVE : soak_length(random, WIDEST_FRAME);
    const double fov = view_fov(g_rand_double_range(random, 1, 179), request.width, request.height);
    request.eye = stage_player_eye(soak->game, g_rand_double(random), fov);
    const uint64_t hash = game_hash(soak->game);
    if (soak_one_in(random, 4)) {
        player_map_compose(&soak->frame, soak->stage, soak->game, &request, NULL);
    } else {
        frame_compose(&soak->frame, soak->renderer, soak->stage, soak->game, &request);
    }
    const Canvas *picture = frame_flatten(&soak->frame, &soak->spare);
    assert_true(picture->width == request.width && picture->height == request.height);
    assert_int_equal(game_hash(soak->game), hash);
    soak->totals->frames++;
}

static void save_and_load(Soak *soak) {
    const Save save = {.label = {.name = (char[]){"soak"}, .level = (char[]){"soak"}},
                       .setup = soak->setup,
                       .game = soak->game};
    g_autoptr(GBytes) bytes = save_encode(&save, NULL);
    assert_non_null(bytes);
    g_autoptr(Save) loaded = save_decode(bytes, SAVE_WHOLE, NULL);
    assert_non_null(loaded);
    assert_games_alike(loaded->game, soak->game);
    assert_int_equal(game_hash(loaded->game), game_hash(soak->game));
    go_on_with(soak, game_copy(loaded->game));
    soak->totals->loads++;
}

static Game *earlier_game(const Soak *soak) {
    g_autoptr(Timeline) timeline = history_timeline(soak->history, NULL);
    assert_non_null(timeline);
    timeline_seek(timeline, timeline->ticks);
    assert_int_equal(game_hash(timeline->game), game_hash(soak->game));
    timeline_seek(timeline, timeline->ticks - soak->spell_ticks);
    assert_int_equal(game_hash(timeline->game), soak->hash_before_spell);
    timeline_seek(timeline, timeline->ticks - soak_length(soak->random, LONGEST_SPELL));
    assert_null(timeline->error);
    return game_copy(timeline->game);
}

static void interrupt(Soak *soak) {
    const Outcome outcome = soak->game->state.outcome;
    draw(soak);
    if (soak_one_in(soak->random, 6)) {
        go_on_with(soak, earlier_game(soak));
        soak->totals->rewinds++;
    } else if (soak_one_in(soak->random, 6)) {
        save_and_load(soak);
    } else if (outcome != OUTCOME_PLAYING) {
        soak->totals->exits += outcome == OUTCOME_EXIT;
        soak->totals->deaths += outcome == OUTCOME_DEAD;
        begin_game(soak);
    }
    if (soak->is_helped && soak->game->state.outcome == OUTCOME_PLAYING) {
        help_the_player(soak);
    }
}

/* ---- Rounds ---- */

static char *map_text_for(uint32_t seed) {
    g_autoptr(GPtrArray) paths = soak_map_paths();
    const uint32_t index = seed % (CROWDED_MAPS + paths->len);
    char *text = NULL;
    if (index < CROWDED_MAPS) {
        text = play_random_map(seed, 3, 30);
        *strchr(text, 'X') = index == 0 ? '!' : 'M';
    } else {
        assert_true(g_file_get_contents(paths->pdata[index - CROWDED_MAPS], &text, NULL, NULL));
    }
    return text;
}

static void run_round(Round round) {
    Soak soak = {.random = round.random,
                 .totals = round.context,
                 .map_text = map_text_for(round.seed),
                 .renderer = renderer_new(1 + soak_below(round.random, 3))};
    begin_game(&soak);
    for (int32_t left = ROUND_TICKS; left > 0; left -= soak.spell_ticks) {
        const int32_t ticks = soak_length(soak.random, LONGEST_SPELL);
        play_a_spell(&soak, MIN(ticks, left));
        soak.totals->ticks += soak.spell_ticks;
        interrupt(&soak);
    }
    end_game(&soak);
    stage_free(soak.stage);
    renderer_free(soak.renderer);
    frame_release(&soak.frame);
    canvas_release(&soak.spare);
    g_free(soak.map_text);
}

TEST(long_play_keeps_bodies_out_of_walls_and_loses_nothing) {
    Totals totals = {0};
    soak_run("game", 4, run_round, &totals);
    print_message("%" PRId64 " ticks, %" PRId64 " frames, %" PRId64 " loads, %" PRId64
                  " rewinds, %" PRId64 " exits, %" PRId64 " deaths, %" PRId64 " evictions\n",
                  totals.ticks, totals.frames, totals.loads, totals.rewinds, totals.exits,
                  totals.deaths, totals.evictions);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_play_keeps_bodies_out_of_walls_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
