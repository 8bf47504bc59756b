/* The container of saves and replays: a heading, then compressed chunks with checksums. */
#ifndef FORMATS_CHUNK_H
#define FORMATS_CHUNK_H

#include "formats/span.h"

/* Raise this whenever a file may hold something that the last release would not understand. */
enum { STORED_VERSION = 2 };

typedef enum { STORED_SAVE, STORED_REPLAY, STORED_KIND_COUNT } StoredKind;

typedef enum {
    CHUNK_LABEL,    /* what a list of saves shows */
    CHUNK_MAP,      /* followed by its pictures */
    CHUNK_PICTURE,  /* texels, and no tables */
    CHUNK_GAME,     /* a state that does not follow from the one before */
    CHUNK_KEYFRAME, /* one that does, compressed against the last CHUNK_GAME */
    CHUNK_STEPS,
    CHUNK_END,
    CHUNK_THUMBNAIL, /* of a save */
    CHUNK_UNKNOWN
} ChunkKind;

typedef struct {
    ChunkKind kind;
    Span packed;
} Chunk;

void chunks_begin(GByteArray *file, StoredKind kind);

/* Unpacking will need the same `base`: bytes that the content is much like, or none. */
void chunks_add(GByteArray *file, ChunkKind kind, Span content, Span base);

/* Checks the heading and every checksum, and lists the chunks, which borrow from `file`. One that
 * stops early, as after a crash, gives those that are whole; its last is not CHUNK_END. */
GArray *chunks_split(Span file, StoredKind kind, GError **error);

/* Whether a list is of a whole file. */
bool chunks_are_finished(const GArray *chunks);

/* Whether a file begins as one of that kind does, in any version. */
bool chunks_are_of_kind(Span file, StoredKind kind);

/* Refuses content of more than LIMIT_FILE_BYTES before allocating for it. */
GBytes *chunk_unpack(Chunk chunk, Span base, GError **error);

#endif
