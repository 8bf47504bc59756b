#include "formats/chunk.h"

#include "world/limits.h"

#include <string.h>
#include <zstd.h>

enum { SIGNATURE_BYTES = 16, TAG_BYTES = 4, CHECKSUM_BYTES = 8, MD5_BYTES = 16 };

static const struct {
    char signature[SIGNATURE_BYTES + 1];
    const char *noun;
} kinds[STORED_KIND_COUNT] = {
    [STORED_SAVE] = {"Gridfire save\n", "saved game"},
    [STORED_REPLAY] = {"Gridfire replay\n", "replay"},
};

static const char tags[CHUNK_UNKNOWN + 1][TAG_BYTES + 1] = {
    [CHUNK_LABEL] = "LABL", [CHUNK_MAP] = "MAP ",       [CHUNK_PICTURE] = "PICT",
    [CHUNK_GAME] = "GAME",  [CHUNK_KEYFRAME] = "KEYF",  [CHUNK_STEPS] = "STEP",
    [CHUNK_END] = "END ",   [CHUNK_THUMBNAIL] = "THMB", [CHUNK_UNKNOWN] = "????",
};

static void checksum_of(const uint8_t *bytes, size_t size, uint8_t sum[MD5_BYTES]) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    gsize length = MD5_BYTES;
    g_checksum_update(checksum, bytes, (gssize)size);
    g_checksum_get_digest(checksum, sum, &length);
}

/* ---- Writing ---- */

static void put_checksum(GByteArray *file, guint from) {
    uint8_t sum[MD5_BYTES];
    checksum_of(file->data + from, file->len - from, sum);
    g_byte_array_append(file, sum, CHECKSUM_BYTES);
}

void chunks_begin(GByteArray *file, StoredKind kind) {
    g_byte_array_append(file, (const uint8_t *)kinds[kind].signature, SIGNATURE_BYTES);
    bytes_put_u32(file, STORED_VERSION);
}

/* The length has a checksum of its own, so that damage to it cannot pass for an early end. */
void chunks_add(GByteArray *file, ChunkKind kind, Span content, Span base) {
    const size_t room = ZSTD_compressBound(content.size);
    g_autofree uint8_t *packed = g_malloc(room);
    ZSTD_CCtx *context = ZSTD_createCCtx();
    ZSTD_CCtx_refPrefix(context, base.at, base.size);
    const size_t size = ZSTD_compress2(context, packed, room, content.at, content.size);
    ZSTD_freeCCtx(context);
    if (ZSTD_isError(size)) {
        g_error("cannot compress: %s", ZSTD_getErrorName(size)); /* only for want of memory */
    }
    const guint start = file->len;
    g_byte_array_append(file, (const uint8_t *)tags[kind], TAG_BYTES);
    bytes_put_u32(file, (uint32_t)size);
    put_checksum(file, start);
    g_byte_array_append(file, packed, (guint)size);
    put_checksum(file, file->len - (guint)size);
}

/* ---- Reading ---- */

bool chunks_are_of_kind(Span file, StoredKind kind) {
    return file.size >= SIGNATURE_BYTES && !memcmp(file.at, kinds[kind].signature, SIGNATURE_BYTES);
}

static bool read_heading(Span *file, StoredKind kind, GError **error) {
    if (!chunks_are_of_kind(*file, kind)) {
        const StoredKind other = kind == STORED_SAVE ? STORED_REPLAY : STORED_SAVE;
        if (chunks_are_of_kind(*file, other)) {
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "it is a %s, not a %s",
                        kinds[other].noun, kinds[kind].noun);
        } else {
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "it is %s a Gridfire %s",
                        file->size > 0 ? "not" : "empty, and not", kinds[kind].noun);
        }
        return false;
    }
    span_take(file, SIGNATURE_BYTES);
    const uint32_t version = span_take_u32(file);
    if (version > STORED_VERSION) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                    "it needs a newer Gridfire: its format is %u, and this one reads up to %d",
                    version, STORED_VERSION);
        return false;
    }
    return version > 0 || refuse_damaged(error, "it has no version");
}

/* Takes some bytes and the checksum behind them. Only the end of the file excuses a mismatch. */
static bool take_checked(Span *file, size_t size, Span *taken) {
    *taken = span_take(file, size);
    const Span stored = span_take(file, CHECKSUM_BYTES);
    if (!stored.at) {
        return true;
    }
    uint8_t sum[MD5_BYTES];
    checksum_of(taken->at, taken->size, sum);
    return memcmp(sum, stored.at, CHECKSUM_BYTES) == 0;
}

/* After a power cut, a file that was growing may end in zeros. */
static bool is_blank(Span rest) {
    return rest.size == 0 || (rest.at[0] == 0 && memcmp(rest.at, rest.at + 1, rest.size - 1) == 0);
}

static ChunkKind kind_tagged(Span tag) {
    ChunkKind kind = 0;
    while (kind < CHUNK_UNKNOWN && (!tag.at || memcmp(tag.at, tags[kind], TAG_BYTES) != 0)) {
        kind++;
    }
    return kind;
}

bool chunks_are_finished(const GArray *chunks) {
    return chunks->len > 0 && g_array_index(chunks, Chunk, chunks->len - 1).kind == CHUNK_END;
}

GArray *chunks_split(Span file, StoredKind kind, GError **error) {
    const size_t file_size = file.size;
    if (!read_heading(&file, kind, error)) {
        return NULL;
    }
    g_autoptr(GArray) chunks = g_array_new(FALSE, FALSE, sizeof(Chunk));
    while (!chunks_are_finished(chunks) && !is_blank(file)) {
        const size_t offset = file_size - file.size;
        Span head;
        const bool is_head_sound = take_checked(&file, TAG_BYTES + sizeof(uint32_t), &head);
        Chunk chunk = {.kind = kind_tagged(span_take(&head, TAG_BYTES))};
        if (!is_head_sound || !take_checked(&file, span_take_u32(&head), &chunk.packed)) {
            refuse_damaged(error, "the checksum of the part at byte %zu is wrong", offset);
            return NULL;
        }
        if (!file.overrun) {
            g_array_append_val(chunks, chunk);
        }
    }
    return g_steal_pointer(&chunks);
}

GBytes *chunk_unpack(Chunk chunk, Span base, GError **error) {
    const unsigned long long size = ZSTD_getFrameContentSize(chunk.packed.at, chunk.packed.size);
    if (size > LIMIT_FILE_BYTES) {
        refuse_damaged(error, "a part does not unpack within %d MiB", LIMIT_FILE_BYTES >> 20);
        return NULL;
    }
    g_autofree uint8_t *content = g_malloc((size_t)size);
    ZSTD_DCtx *context = ZSTD_createDCtx();
    ZSTD_DCtx_refPrefix(context, base.at, base.size);
    const size_t unpacked =
        ZSTD_decompressDCtx(context, content, (size_t)size, chunk.packed.at, chunk.packed.size);
    ZSTD_freeDCtx(context);
    if (unpacked != size) {
        refuse_damaged(error, "a part does not unpack");
        return NULL;
    }
    return g_bytes_new_take(g_steal_pointer(&content), unpacked);
}
