#include "formats/digest.h"

#include "formats/stored_game.h"
#include "world/hash.h"

#include <string.h>

/* About this much is compared at once, before looking row by row. */
enum { BLOCK_BYTES = 2048 };

typedef struct {
    TableColumn column;
    size_t size;
    uint64_t key;
} KeyedColumn;

typedef struct {
    Table table;
    GArray *columns; /* of KeyedColumn */
    char *seen;      /* the rows as they were last hashed */
} Tracked;

struct Digest {
    const Game *game;
    GameState state;
    Tracked tracked[GAME_TABLES];
    uint64_t sum;
};

/* FNV-1a. */
static uint64_t hash_of_name(const char *name) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (; *name; name++) {
        hash = (hash ^ (uint8_t)*name) * UINT64_C(0x100000001B3);
    }
    return hash;
}

static uint64_t term(const KeyedColumn *keyed, size_t row, int64_t value) {
    const TableColumn *column = &keyed->column;
    if (value == 0 || value == column->field->fallback) {
        return 0;
    }
    const uint64_t meaning =
        column->names ? hash_of_name(names_at(column->names, value)) : (uint64_t)value;
    return hash_mix_bits(hash_mix_bits(keyed->key + row) ^ meaning);
}

/* Most columns of a row that has changed have not, and this is the quick way to tell. */
static inline bool differs(const KeyedColumn *keyed, const char *now, const char *seen) {
    const size_t at = keyed->column.offset;
    switch (keyed->size) {
    case sizeof(uint8_t):
        return now[at] != seen[at];
    case sizeof(uint16_t):
        return memcmp(now + at, seen + at, sizeof(uint16_t)) != 0;
    case sizeof(uint32_t):
        return memcmp(now + at, seen + at, sizeof(uint32_t)) != 0;
    default:
        return true;
    }
}

/* Returns what the changes in a row add to the sum. */
static uint64_t update_row(const Tracked *tracked, size_t row) {
    const size_t size = tracked->table.layout->row_size;
    const char *now = (const char *)tracked->table.rows + row * size;
    char *seen = tracked->seen + row * size;
    if (memcmp(now, seen, size) == 0) {
        return 0;
    }
    uint64_t change = 0;
    for (guint i = 0; i < tracked->columns->len; i++) {
        const KeyedColumn *keyed = &g_array_index(tracked->columns, KeyedColumn, i);
        if (differs(keyed, now, seen)) {
            change += term(keyed, row, column_value(&keyed->column, now)) -
                      term(keyed, row, column_value(&keyed->column, seen));
        }
    }
    memcpy(seen, now, size);
    return change;
}

static uint64_t update_table(const Tracked *tracked) {
    const Table table = tracked->table;
    const size_t size = table.layout->row_size;
    const size_t block_rows = BLOCK_BYTES / size + 1;
    uint64_t change = 0;
    for (size_t first = 0; first < table.count; first += block_rows) {
        const size_t count = MIN(block_rows, table.count - first);
        if (memcmp((char *)table.rows + first * size, tracked->seen + first * size, count * size) !=
            0) {
            for (size_t row = first; row < first + count; row++) {
                change += update_row(tracked, row);
            }
        }
    }
    return change;
}

uint64_t digest_update(Digest *digest) {
    digest->state = digest->game->state;
    for (size_t i = 0; i < GAME_TABLES; i++) {
        digest->sum += update_table(&digest->tracked[i]);
    }
    return digest->sum;
}

Digest *digest_new(const Game *game) {
    Digest *digest = g_new0(Digest, 1);
    digest->game = game;
    digest->state = game->state;
    const GameTables tables = game_tables(game, &digest->state);
    for (size_t i = 0; i < GAME_TABLES; i++) {
        const Table table = tables.list[i];
        GArray *columns = g_array_new(FALSE, FALSE, sizeof(KeyedColumn));
        for (KeyedColumn keyed = {0}; layout_next_column(table.layout, &keyed.column);) {
            keyed.size = keyed.column.field->size;
            keyed.key = hash_mix_bits(hash_of_name(table.name)) ^ hash_of_name(keyed.column.name);
            g_array_append_val(columns, keyed);
        }
        digest->tracked[i] =
            (Tracked){table, columns, g_malloc0_n(table.count, table.layout->row_size)};
    }
    return digest;
}

void digest_free(Digest *digest) {
    for (size_t i = 0; i < GAME_TABLES; i++) {
        g_array_unref(digest->tracked[i].columns);
        g_free(digest->tracked[i].seen);
    }
    g_free(digest);
}

uint64_t game_hash(const Game *game) {
    g_autoptr(Digest) digest = digest_new(game);
    return digest_update(digest);
}
