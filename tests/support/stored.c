#include "stored.h"

#include "game/random.h"

GByteArray *stored_loosen(GBytes *file, StoredKind kind) {
    g_autoptr(GArray) chunks = chunks_split(span_of_bytes(file), kind, NULL);
    g_autoptr(GBytes) base = g_bytes_new(NULL, 0);
    GByteArray *loose = g_byte_array_new();
    for (guint i = 0; i < chunks->len; i++) {
        const Chunk chunk = g_array_index(chunks, Chunk, i);
        g_autoptr(GBytes) content = chunk_unpack(chunk, span_of_bytes(base), NULL);
        const Span span = span_of_bytes(content);
        g_byte_array_append(loose, &(uint8_t){(uint8_t)chunk.kind}, 1);
        bytes_put_u32(loose, (uint32_t)span.size);
        if (span.size > 0) {
            g_byte_array_append(loose, span.at, (guint)span.size);
        }
        if (chunk.kind == CHUNK_GAME) {
            g_bytes_unref(base);
            base = g_bytes_ref(content);
        }
    }
    return loose;
}

GBytes *stored_seal(Span loose, StoredKind kind) {
    enum { MOST_CHUNKS = 32 };
    GByteArray *file = g_byte_array_new();
    chunks_begin(file, kind);
    for (int32_t count = 0; loose.size > 0 && count < MOST_CHUNKS; count++) {
        const ChunkKind chunk = *span_take(&loose, 1).at % (CHUNK_UNKNOWN + 1);
        const size_t size = span_take_u32(&loose);
        chunks_add(file, chunk, span_take(&loose, MIN(size, loose.size)), (Span){0});
    }
    return g_byte_array_free_to_bytes(file);
}

Command stored_command(uint32_t tick) {
    enum { WHIM_TICKS = 20, FASTEST_TURN = 700 };
    uint64_t whim = tick / WHIM_TICKS;
    Command command = {.forward = COMMAND_FULL_SPEED};
    command.turn = (int16_t)random_within(&whim, FASTEST_TURN);
    command.strafe = (int8_t)random_within(&whim, COMMAND_FULL_SPEED);
    command.buttons = (uint8_t)random_below(&whim, 2 * BUTTON_RELOAD);
    if (tick % (4 * WHIM_TICKS) == 0) {
        command.choice = (uint8_t)random_below(&whim, CHOOSE_WEAPON + WEAPON_COUNT);
    }
    return command;
}

void stored_play(Game *game, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        game_tick(game, stored_command(game->state.tick));
    }
}
