#include "formats/stored_game.h"

#include "formats/stored_fields.h"
#include "game/restore.h"
#include "world/limits.h"

/* However the pools were sized in the release that wrote a file. */
enum { MOST_POOL_SLOTS = 4 * LIMIT_THINGS };

static Table pool_table(const Game *game, const char *name, Pool pool) {
    const int32_t start = game_pool_start(game, pool);
    return (Table){name, &thing_layout, game->state.things + start,
                   (size_t)(game_pool_start(game, pool + 1) - start)};
}

GameTables game_tables(const Game *game, GameState *state) {
    return (GameTables){{
        {"game", &state_layout, state, 1},
        {"player", &player_layout, &state->player, 1},
        {"inventory", &inventory_layout, &state->player.inventory, 1},
        {"tally", &tally_layout, &state->tally, 1},
        {"arena", &arena_layout, &state->arena, 1},
        {"movers", &mover_layout, state->movers, game->map->movers->len},
        {"hints", &hint_shown_layout, state->hints_shown, game->map->hints->len},
        {"explored", &explored_layout, state->explored, game_explored_bytes(game->map)},
        pool_table(game, "things", POOL_MAP),
        pool_table(game, "rockets", POOL_ROCKETS),
        pool_table(game, "drops", POOL_DROPS),
        pool_table(game, "entered", POOL_ENEMIES),
        pool_table(game, "shots", POOL_SHOTS),
    }};
}

static bool is_pool(Table table) {
    return table.layout == &thing_layout;
}

void stored_game_write(GByteArray *document, const Game *game) {
    GameState state = game->state;
    const GameTables tables = game_tables(game, &state);
    for (size_t i = 0; i < GAME_TABLES; i++) {
        Table table = tables.list[i];
        while (is_pool(table) && table.count > 0 && !((Thing *)table.rows)[table.count - 1].id) {
            table.count--;
        }
        table_write(document, table);
    }
}

size_t stored_game_most_bytes(const Game *game) {
    GameState state = game->state;
    const GameTables tables = game_tables(game, &state);
    size_t bytes = 0;
    for (size_t i = 0; i < GAME_TABLES; i++) {
        bytes += table_most_bytes(tables.list[i]);
    }
    return bytes;
}

/* Things keep their slots. Those past the end of a pool that has shrunk take what is free. */
static bool read_pool(Span document, Table pool, GError **error) {
    Table stored = pool;
    if (!table_count(document, pool.name, MOST_POOL_SLOTS, &stored.count, error)) {
        return false;
    }
    g_autofree Thing *read = g_new0(Thing, MAX(stored.count, pool.count) + 1);
    stored.rows = read;
    if (!table_read(document, stored, error)) {
        return false;
    }
    Thing *slots = pool.rows;
    size_t extra = pool.count;
    for (size_t slot = 0; slot < pool.count; slot++) {
        slots[slot] = read[slot];
        while (slots[slot].id == 0 && extra < stored.count) {
            slots[slot] = read[extra++];
        }
    }
    return true;
}

bool stored_game_read(Span document, Game *game, GError **error) {
    const GameTables tables = game_tables(game, &game->state);
    for (size_t i = 0; i < GAME_TABLES; i++) {
        const Table table = tables.list[i];
        const bool is_read =
            is_pool(table) ? read_pool(document, table, error) : table_read(document, table, error);
        if (!is_read) {
            return false;
        }
    }
    const char *fault = game_restore(game);
    return !fault || refuse_damaged(error, "it holds %s", fault);
}
