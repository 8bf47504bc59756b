/* A hash of a game's whole state. It is made of names and values, so it is the same on every
 * machine, and stays so when lists are reordered, pools resized, or unused fields added. */
#ifndef FORMATS_DIGEST_H
#define FORMATS_DIGEST_H

#include "game/game.h"

uint64_t game_hash(const Game *game);

/* The same hash, tick after tick: it keeps a copy of the state, and redoes only what changed. */
typedef struct Digest Digest;

/* The game must outlive every digest_update. */
Digest *digest_new(const Game *game);
void digest_free(Digest *digest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Digest, digest_free)

uint64_t digest_update(Digest *digest);

#endif
