/* A game's state as tables in a document. The map is stored apart from it. */
#ifndef FORMATS_STORED_GAME_H
#define FORMATS_STORED_GAME_H

#include "formats/table.h"
#include "game/game.h"

enum { GAME_TABLES = 8 + POOL_COUNT };

typedef struct {
    Table list[GAME_TABLES];
} GameTables;

/* All of `state`, which is the game's own or a shallow copy of it. */
GameTables game_tables(const Game *game, GameState *state);

/* Allocates nothing if `document` has room for stored_game_most_bytes more. */
void stored_game_write(GByteArray *document, const Game *game);
size_t stored_game_most_bytes(const Game *game);

/* Into a game of the same map. After a failure, that is fit only to be read into again or freed. */
bool stored_game_read(Span document, Game *game, GError **error);

#endif
