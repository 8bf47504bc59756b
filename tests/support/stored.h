/* Saves and replays for tests: games worth storing, and files with their checksums put right. */
#ifndef TESTS_SUPPORT_STORED_H
#define TESTS_SUPPORT_STORED_H

#include "formats/chunk.h"
#include "game/game.h"

/* A file's chunks unpacked: each is its kind as a byte, a 32-bit length, and the content. */
GByteArray *stored_loosen(GBytes *file, StoredKind kind);

/* The file that holds those, whatever they are: so damage to them reaches past the checksums. */
GBytes *stored_seal(Span loose, StoredKind kind);

/* What a restless player sends on a tick: it walks, turns, fires, uses and changes weapons. */
Command stored_command(uint32_t tick);

/* Goes on playing so. */
void stored_play(Game *game, int32_t ticks);

#endif
