/* The tables of fields: that they miss nothing, and that files outlive changes to them. */
#include "formats/digest.h"
#include "formats/stored_fields.h"
#include "formats/stored_game.h"
#include "game/restore.h"
#include "support/play.h"
#include "support/program.h"
#include "support/sampler.h"
#include "support/testing.h"

#include <string.h>

/* ---- Nothing is missed ---- */

/* Takes the bytes that a layout stores out of those that are `wanted`. */
static void cross_off(void *wanted, const Layout *layout) {
    for (TableColumn column = {0}; layout_next_column(layout, &column);) {
        memset((char *)wanted + column.offset, 0, column.field->size);
    }
}

static void assert_none_left(const uint8_t *wanted, size_t size, const char *type) {
    for (size_t i = 0; i < size; i++) {
        if (wanted[i]) {
            fail_msg("byte %zu of %s has no row in src/formats/stored_fields.c", i, type);
        }
    }
}

#if __has_builtin(__builtin_clear_padding)
#define WANT_ALL(value)                                                                            \
    (memset(&(value), UINT8_MAX, sizeof(value)), __builtin_clear_padding(&(value)))
#else
#define WANT_ALL(value) (memset(&(value), 0, sizeof(value)), skip())
#endif

#define assert_stored_whole(Type, layout)                                                          \
    do {                                                                                           \
        Type wanted;                                                                               \
        WANT_ALL(wanted);                                                                          \
        cross_off(&wanted, &(layout));                                                             \
        assert_none_left((uint8_t *)&wanted, sizeof wanted, #Type);                                \
    } while (0)

TEST(every_member_has_a_field) {
    assert_stored_whole(Thing, thing_layout);
    assert_stored_whole(Mover, mover_layout);
    assert_stored_whole(MapThing, map_thing_layout);
    assert_stored_whole(MapMover, map_mover_layout);
    assert_stored_whole(MapLamp, lamp_layout);
    assert_stored_whole(MapHint, hint_layout);
    GameState whole;
    WANT_ALL(whole);
    cross_off(&whole, &state_layout);
    cross_off(&whole.player, &player_layout);
    cross_off(&whole.player.inventory, &inventory_layout);
    cross_off(&whole.tally, &tally_layout);
    cross_off(&whole.arena, &arena_layout);
    assert_none_left((uint8_t *)&whole, offsetof(GameState, thing_slots), "GameState");
}

static void assert_well_named(const Layout *layout) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (TableColumn column = {0}; layout_next_column(layout, &column);) {
        assert_true(strlen(column.name) + 1 < COLUMN_NAME_BYTES);
        assert_true(g_hash_table_add(seen, g_strdup(column.name)));
        for (int32_t i = 0; column.names && i < column.names->count; i++) {
            assert_non_null(names_at(column.names, i));
            assert_true(g_hash_table_add(
                seen, g_strjoin("=", column.name, names_at(column.names, i), NULL)));
        }
    }
}

TEST(every_column_and_value_has_a_name_of_its_own) {
    const Layout *const layouts[] = {&state_layout,   &player_layout,   &inventory_layout,
                                     &tally_layout,   &arena_layout,    &thing_layout,
                                     &mover_layout,   &map_layout,      &shape_layout,
                                     &surface_layout, &map_mover_layout};
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        assert_well_named(layouts[i]);
    }
}

TEST(the_hash_follows_every_field) {
    g_autoptr(Save) save = sampler_save();
    g_autoptr(Digest) digest = digest_new(save->game);
    const uint64_t before = digest_update(digest);
    const GameTables tables = game_tables(save->game, &save->game->state);
    for (size_t i = 0; i < GAME_TABLES; i++) {
        const Table table = tables.list[i];
        char *last = (char *)table.rows + (table.count - 1) * table.layout->row_size;
        for (TableColumn column = {0}; layout_next_column(table.layout, &column);) {
            const bool goes_down = column.names && last[column.offset] > 0;
            const char was = last[column.offset];
            last[column.offset] = (char)(goes_down ? was - 1 : was ^ MAX(column.bit, 1));
            assert_true(digest_update(digest) != before);
            assert_true(digest_update(digest) == game_hash(save->game));
            last[column.offset] = was;
        }
    }
    assert_true(digest_update(digest) == before);
}

/* ---- Another release ---- */

typedef struct {
    uint8_t fruit, owned;
    int16_t counts[3];
    uint16_t surface;
    int32_t other;
} Basket;

static const char *const old_fruit[] = {"none", "apple"};
static const char *const new_fruit[] = {"none", "quince", "apple"};
static const Names old_names = {old_fruit, sizeof *old_fruit, 2};
static const Names new_names = {new_fruit, sizeof *new_fruit, 3};

#define FRUIT_FIELDS(list)                                                                         \
    {"fruit", IN(Basket, fruit), .names = &(list)},                                                \
        {"owns", IN(Basket, owned), .names = &(list), .naming = NAMED_BITS},                       \
        {"count", IN(Basket, counts[0]), .names = &(list), .naming = NAMED_ELEMENTS}, {            \
        "surface", IN(Basket, surface), .names = &(list), .naming = NAMED_OR_BEYOND                \
    }

static const Field old_fields[] = {{"dropped_since", IN(Basket, other)}, FRUIT_FIELDS(old_names)};
static const Field new_fields[] = {FRUIT_FIELDS(new_names),
                                   {"added_since", IN(Basket, other), .fallback = 42}};
static const Layout old_layout = LAYOUT(Basket, old_fields);
static const Layout new_layout = LAYOUT(Basket, new_fields);

static bool carry_over(Basket *basket, const Layout *from, const Layout *to, GError **error) {
    g_autoptr(GByteArray) document = g_byte_array_new();
    table_write(document, (Table){"unknown", from, basket, 1});
    table_write(document, (Table){"basket", from, basket, 1});
    memset(basket, UINT8_MAX, sizeof *basket);
    return table_read(span_of_array(document), (Table){"basket", to, basket, 1}, error);
}

TEST(lists_may_be_reordered_and_fields_added_or_dropped) {
    Basket basket = {.fruit = 1, .owned = 1 << 1, .counts = {3, -5}, .surface = 2 + 9, .other = 7};
    assert_true(carry_over(&basket, &old_layout, &new_layout, NULL));
    assert_int_equal(basket.fruit, 2);
    assert_int_equal(basket.owned, 1 << 2);
    assert_memory_equal(basket.counts, ((int16_t[]){3, 0, -5}), sizeof basket.counts);
    assert_int_equal(basket.surface, 3 + 9);
    assert_int_equal(basket.other, 42);
}

TEST(an_unknown_name_is_refused_only_if_it_is_used) {
    g_autoptr(GError) error = NULL;
    assert_true(carry_over(&(Basket){.fruit = 2}, &new_layout, &old_layout, NULL));
    assert_false(carry_over(&(Basket){.fruit = 1}, &new_layout, &old_layout, &error));
    assert_contains(error->message, "'fruit' that this release does not know");
}

TEST(a_larger_pool_and_more_generous_rules_still_load) {
    g_autoptr(Play) play = play_new("#####\n#E.k#\n#####\n");
    Game *game = play->game;
    const int32_t drops = game_pool_start(game, POOL_DROPS);
    const size_t roomier = (size_t)(game_pool_start(game, POOL_DROPS + 1) - drops) + 50;
    g_autofree Thing *pool = g_new0(Thing, roomier);
    pool[0] = (Thing){.id = 8, .kind = THING_MEDKIT, .at = play->player->at};
    pool[roomier - 1] = (Thing){.id = 9, .kind = THING_SHELLS, .at = play->player->at};
    game->state.last_id = 9;
    play->inventory->health = 2 * FULL_HEALTH;
    play->things[0].health = INT16_MAX;

    g_autoptr(GByteArray) document = g_byte_array_new();
    table_write(document, (Table){"drops", &thing_layout, pool, roomier});
    stored_game_write(document, game);
    g_autoptr(Game) loaded = game_new(game->map, &(GameSetup){0});
    const int16_t usual_health = loaded->state.things[0].health;
    assert_true(stored_game_read(span_of_array(document), loaded, NULL));
    assert_int_equal(loaded->state.things[drops].kind, THING_MEDKIT);
    assert_int_equal(loaded->state.things[drops + 1].kind, THING_SHELLS);
    assert_int_equal(loaded->state.player.inventory.health, FULL_HEALTH);
    assert_int_equal(loaded->state.things[0].health, usual_health);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_has_a_field),
        cmocka_unit_test(every_column_and_value_has_a_name_of_its_own),
        cmocka_unit_test(the_hash_follows_every_field),
        cmocka_unit_test(lists_may_be_reordered_and_fields_added_or_dropped),
        cmocka_unit_test(an_unknown_name_is_refused_only_if_it_is_used),
        cmocka_unit_test(a_larger_pool_and_more_generous_rules_still_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
