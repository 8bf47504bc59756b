/* The save format: what comes back, and what no file can do. */
#include "formats/digest.h"
#include "formats/stored_fields.h"
#include "formats/stored_game.h"
#include "formats/stored_map.h"
#include "formats/timeline.h"
#include "support/full_disk.h"
#include "support/play.h"
#include "support/program.h"
#include "support/same_map.h"
#include "support/sampler.h"
#include "support/stored.h"
#include "support/testing.h"
#include "world/limits.h"

#include <string.h>

static GBytes *sampler_bytes(void) {
    g_autoptr(Save) save = sampler_save();
    return save_encode(save, NULL);
}

static Save *reloaded(const Save *save) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = save_encode(save, &error);
    Save *loaded = bytes ? save_decode(bytes, SAVE_WHOLE, &error) : NULL;
    if (!loaded) {
        fail_msg("%s", error->message);
    }
    return loaded;
}

static void assert_refused(GBytes *bytes, const char *reason) {
    g_autoptr(GError) error = NULL;
    assert_null(save_decode(bytes, SAVE_WHOLE, &error));
    assert_contains(error->message, reason);
}

/* ---- What comes back ---- */

static void assert_goes_on_alike(const Save *save) {
    g_autoptr(Save) loaded = reloaded(save);
    assert_null(map_difference(loaded->game->map, save->game->map));
    assert_games_alike(loaded->game, save->game);
    stored_play(loaded->game, 500);
    stored_play(save->game, 500);
    assert_games_alike(loaded->game, save->game);
    assert_true(game_hash(loaded->game) == game_hash(save->game));
}

TEST(a_loaded_game_goes_on_like_one_that_was_never_saved) {
    g_autoptr(Save) sampler = sampler_save();
    assert_goes_on_alike(sampler);
    for (uint32_t seed = 1; seed <= 4; seed++) {
        g_autofree char *text = play_random_map(seed, 3, 30);
        g_autoptr(Play) play = play_new(text);
        play_arm(play, (Weapon)(WEAPON_COUNT - seed));
        play_wake_all(play);
        for (int32_t round = 0; round < 3; round++) {
            play->player->powers[POWER_SHIELD] = POWER_TICKS;
            stored_play(play->game, 37);
            assert_goes_on_alike(&(Save){.game = play->game});
        }
    }
}

static void assert_is_the_sampler(const Save *save) {
    const SaveLabel *label = &save->label;
    assert_string_equal(label->name, "Zoë's");
    assert_string_equal(label->level, "/maps/sampler.map");
    assert_string_equal(label->map_name, "Sampler");
    assert_true(label->time == INT64_C(1798761600000000));
    assert_int_equal(label->ticks, 360);
    assert_int_equal(save->thumbnail[THUMBNAIL_WIDTH + 1], 0xFF123456);
    assert_int_equal(save->setup.seed, 7);
    assert_int_equal(save->setup.inventory.health, 80);

    const Map *map = save->game->map;
    const MapSkin *skin = &g_array_index(map->skins, MapSkin, map->walls[3 * 11] - MATERIAL_COUNT);
    const Picture wall = map_picture(map, skin->images[FACE_EAST]);
    assert_int_equal(wall.width, 3);
    assert_int_equal(wall.texels[5], 0xFF010203);
    assert_string_equal(g_array_index(map->hints, MapHint, 0).text, "Press {use}");

    const GameState *state = &save->game->state;
    assert_int_equal(state->mode, MODE_ARENA);
    assert_int_equal(state->arena.wave, 1);
    assert_int_equal(state->player.inventory.weapon, WEAPON_PISTOL);
    assert_int_equal(state->player.inventory.magazine[WEAPON_PISTOL], 11);
    assert_int_equal(state->things[0].kind, THING_LAUNCHER);
    assert_int_equal(game_grid(save->game).shapes[1 * 11 + 5], SHAPE_BLOCK_X);
    assert_int_equal(game_grid(save->game).slides[3 * 11 + 4], SLIDE_FULL / 2);
}

TEST(what_random_play_seldom_changes_comes_back_too) {
    g_autoptr(Play) play = play_new_with("H = hint Hello\nZ = dynamo\nb = bullets\n"
                                         "#########\n#EHR.Z!b#\n#########\n",
                                         (GameSetup){.difficulty = DIFFICULTY_HARD});
    GameState *game = &play->game->state;
    game->outcome = OUTCOME_EXIT;
    game->tally = (Tally){1, 2, 3, 4, 5, 6, 7, 8};
    game->arena = (Arena){1, 2, 3, 4, 5};
    game->hints_shown[0] = true;
    game->movers[0].unlocked = true;
    game->player.keys = 1 << KEY_RED;
    game->player.inventory.armour = 9;
    game->player.zoom = FIXED_HALF;
    game->player.hurt_tick = game->player.hurt_from = game->player.bloom = 1;
    game->things[0].phase = game->things[0].attacks_left = game->things[0].detour = 1;
    game->things[1].dropped = true;
    game_rebuild(play->game);
    assert_goes_on_alike(&(Save){.game = play->game});
}

TEST(a_save_needs_no_other_file) {
    g_autoptr(Save) save = sampler_save();
    g_autoptr(Save) loaded = reloaded(save);
    assert_is_the_sampler(loaded);
}

TEST(the_first_format_opens_for_good) {
    g_autoptr(Save) save = save_read("tests/fixtures/1/sampler.save", SAVE_WHOLE, NULL);
    assert_non_null(save);
    assert_is_the_sampler(save);
    /* Version 1 stored these two as integers. */
    g_autoptr(Game) fresh = sampler_new();
    assert_true(fresh->map->atmosphere.fog_distance > 0);
    assert_near(save->game->map->atmosphere.fog_distance, fresh->map->atmosphere.fog_distance, 0);
    assert_near(g_array_index(save->game->map->lamps, MapLamp, 0).radius, 4, 0);
    stored_play(save->game, 100);
    sampler_draw(save->game);
}

static void assert_has_decimal_lighting(const Map *map) {
    assert_near(map->atmosphere.fog_distance, 7.5, 0);
    assert_near(g_array_index(map->lamps, MapLamp, 0).radius, 2.5, 0);
}

TEST(the_version_2_fixtures_open) {
    g_autoptr(Save) save = save_read("tests/fixtures/2/sampler.save", SAVE_WHOLE, nullptr);
    assert_non_null(save);
    assert_is_the_sampler(save);
    assert_has_decimal_lighting(save->game->map);
    assert_int_equal(save->label.id, UINT64_C(0xF000000000000001));
    assert_int_equal(save->label.lineage.playthrough_id, 2);
    assert_int_equal(save->label.lineage.autosave_id, 3);
    assert_int_equal(save->label.lineage.quick_save_id, 4);
    assert_int_equal(save->label.lineage.entry_quick_save_id, 5);
    assert_false(save->label.lineage.is_level_start);
    stored_play(save->game, 100);
    sampler_draw(save->game);

    g_autoptr(Timeline) timeline = timeline_read("tests/fixtures/2/sampler.replay", nullptr);
    assert_non_null(timeline);
    while (timeline_step(timeline)) {
    }
    assert_null(timeline->error);
    assert_int_equal(timeline->game->state.tick, 600);
    assert_has_decimal_lighting(timeline->game->map);
}

TEST(the_old_save_survives_a_write_that_fails_midway) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Save) save = sampler_save();
    g_autoptr(GError) error = NULL;
    const char *path = scratch_path(scratch, "saves/a.save");
    scratch_write(scratch, "saves/a.save", "");
    assert_true(save_write(path, save, NULL));
    stored_play(save->game, 10);

    disk_fill_at(1000);
    const bool is_written = save_write(path, save, &error);
    disk_empty();
    assert_false(is_written);
    assert_contains(error->message, "cannot write the file");
    g_autoptr(Save) old = save_read(path, SAVE_WHOLE, NULL);
    assert_is_the_sampler(old);
    g_autoptr(GDir) folder = g_dir_open(scratch_path(scratch, "saves"), 0, NULL);
    assert_string_equal(g_dir_read_name(folder), "a.save");
    assert_null(g_dir_read_name(folder));
}

/* ---- Damage ---- */

TEST(every_truncation_and_every_damaged_byte_is_refused) {
    g_autoptr(GBytes) whole = sampler_bytes();
    const Span span = span_of_bytes(whole);
    for (size_t i = 0; i < span.size; i++) {
        g_autoptr(GBytes) start = g_bytes_new(span.at, i);
        assert_refused(start, i < 16 ? "not a Gridfire saved game" : "damaged");
        uint8_t *copy = g_memdup2(span.at, span.size);
        copy[i] ^= (uint8_t)(1 << i % 8);
        g_autoptr(GBytes) damaged = g_bytes_new_take(copy, span.size);
        assert_refused(damaged, "");
    }
}

TEST(other_kinds_of_file_are_told_apart) {
    g_autoptr(GBytes) replay = sampler_replay(1);
    assert_refused(replay, "it is a replay, not a saved game");
    GByteArray *next = g_bytes_unref_to_array(sampler_bytes());
    bytes_set_u32(next, 16, STORED_VERSION + 1);
    g_autoptr(GBytes) newer = g_byte_array_free_to_bytes(next);
    assert_refused(newer, "needs a newer Gridfire");
}

/* Returns whether it loaded. */
static bool survives(GBytes *bytes) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Save) save = save_decode(bytes, SAVE_WHOLE, &error);
    assert_true((save == NULL) == (error != NULL));
    if (save) {
        stored_play(save->game, 12);
        sampler_draw(save->game);
    }
    return save != NULL;
}

TEST(damage_behind_sound_checksums_does_no_harm) {
    enum { TRIES = 300 };
    g_autoptr(GBytes) whole = sampler_bytes();
    g_autoptr(GByteArray) loose = stored_loosen(whole, STORED_SAVE);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int32_t loaded = 0;
    for (int32_t i = 0; i < TRIES; i++) {
        g_autofree uint8_t *copy = g_memdup2(loose->data, loose->len);
        for (int32_t hits = 0; hits <= i % 4; hits++) {
            copy[g_rand_int_range(random, 0, (gint32)loose->len)] = (uint8_t)g_rand_int(random);
        }
        g_autoptr(GBytes) sealed = stored_seal((Span){copy, .size = loose->len}, STORED_SAVE);
        loaded += survives(sealed);
    }
    assert_in_range(loaded, TRIES / 20, TRIES - TRIES / 20);
}

/* Whatever is in it, which save_encode would not allow. */
static GBytes *unchecked_save(const Game *game) {
    GByteArray *file = g_byte_array_new();
    g_autoptr(GByteArray) document = g_byte_array_new();
    chunks_begin(file, STORED_SAVE);
    chunks_add(file, CHUNK_LABEL, (Span){0}, (Span){0});
    stored_map_write(file, game->map);
    stored_game_write(document, game);
    chunks_add(file, CHUNK_GAME, span_of_array(document), (Span){0});
    chunks_add(file, CHUNK_END, (Span){0}, (Span){0});
    return g_byte_array_free_to_bytes(file);
}

/* Sets each column of a row in turn to the ends of its range, and to all ones. */
static void try_extremes(const Game *game, const Layout *layout, void *row) {
    for (TableColumn column = {0}; layout_next_column(layout, &column);) {
        const Field *field = column.field;
        const int64_t most = column.names ? column.names->count - 1 : field->max;
        const int64_t values[] = {field->min, most, -1};
        char *at = (char *)row + column.offset;
        char was[sizeof(int64_t)];
        memcpy(was, at, field->size);
        for (size_t i = 0; i < G_N_ELEMENTS(values) && field->type != FIELD_TEXT; i++) {
            const double real = i < 2 ? (double)values[i] : NAN;
            memcpy(at, field->type == FIELD_DOUBLE ? (const void *)&real : &values[i], field->size);
            if (memcmp(at, was, field->size) != 0 && column.part == 0) {
                g_autoptr(GBytes) bytes = unchecked_save(game);
                survives(bytes);
            }
        }
        memcpy(at, was, field->size);
    }
}

TEST(no_value_of_any_field_does_harm) {
    g_autoptr(Save) save = sampler_save();
    Game *game = save->game;
    const Map *map = game->map;
    const GameTables tables = game_tables(game, &game->state);
    for (size_t i = 0; i < GAME_TABLES - POOL_COUNT; i++) {
        try_extremes(game, tables.list[i].layout, tables.list[i].rows);
    }
    try_extremes(game, &thing_layout, &game->state.things[0]);
    try_extremes(game, &thing_layout, &game->state.things[map->things->len - 1]);
    try_extremes(game, &shape_layout, &map->shapes[1 * 11 + 3]);
    try_extremes(game, &surface_layout, map->walls);
    try_extremes(game, &map_mover_layout, map->movers->data);
    try_extremes(game, &map_thing_layout, map->things->data);
    try_extremes(game, &lamp_layout, map->lamps->data);
    try_extremes(game, &hint_layout, map->hints->data);
    try_extremes(game, &spawn_layout, map->spawns->data);
    try_extremes(game, &skin_layout, map->skins->data);
}

/* ---- Limits ---- */

static void assert_map_refused(int32_t side, Table list, const char *reason) {
    g_autoptr(GByteArray) document = g_byte_array_new();
    table_write(document, (Table){"map", &map_layout, &(Map){.width = side, .height = side}, 1});
    table_write(document, list);
    g_autoptr(GByteArray) file = g_byte_array_new();
    chunks_begin(file, STORED_SAVE);
    chunks_add(file, CHUNK_MAP, span_of_array(document), (Span){0});
    g_autoptr(GArray) chunks = chunks_split(span_of_array(file), STORED_SAVE, NULL);
    g_autoptr(GError) error = NULL;
    assert_null(stored_map_read(chunks, 0, &error));
    assert_contains(error->message, reason);
}

TEST(limits_are_refused_before_anything_large_is_made) {
    g_autofree MapThing *things = g_new0(MapThing, LIMIT_THINGS + 1);
    const Table too_many = {"things", &map_thing_layout, things, LIMIT_THINGS + 1};
    assert_map_refused(LIMIT_MAP_SIDE + 1, too_many, "'width' out of range");
    assert_map_refused(1, too_many, "longer than its limit of 16384");

    MapImage images[LIMIT_MAP_TEXELS / LIMIT_IMAGE_SIDE / LIMIT_IMAGE_SIDE + 1];
    for (size_t i = 0; i < G_N_ELEMENTS(images); i++) {
        images[i] = (MapImage){.width = LIMIT_IMAGE_SIDE, .height = LIMIT_IMAGE_SIDE};
    }
    assert_map_refused(1, (Table){"images", &image_layout, images, G_N_ELEMENTS(images)},
                       "pictures pass the limit");

    /* The heading of a zstd frame that says it holds 2 GiB. */
    const uint8_t frame[] = {0x28, 0xB5, 0x2F, 0xFD, 0xA0, 0, 0, 0, 0x80};
    g_autoptr(GError) error = NULL;
    assert_null(chunk_unpack((Chunk){.packed = {frame, .size = sizeof frame}}, (Span){0}, &error));
    assert_contains(error->message, "within 64 MiB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_game_goes_on_like_one_that_was_never_saved),
        cmocka_unit_test(what_random_play_seldom_changes_comes_back_too),
        cmocka_unit_test(a_save_needs_no_other_file),
        cmocka_unit_test(the_first_format_opens_for_good),
        cmocka_unit_test(the_version_2_fixtures_open),
        cmocka_unit_test(the_old_save_survives_a_write_that_fails_midway),
        cmocka_unit_test(every_truncation_and_every_damaged_byte_is_refused),
        cmocka_unit_test(other_kinds_of_file_are_told_apart),
        cmocka_unit_test(damage_behind_sound_checksums_does_no_harm),
        cmocka_unit_test(no_value_of_any_field_does_harm),
        cmocka_unit_test(limits_are_refused_before_anything_large_is_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
