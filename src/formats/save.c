#include "formats/save.h"

#include "formats/file.h"
#include "formats/file_write.h"
#include "formats/stored_fields.h"
#include "formats/stored_game.h"
#include "formats/stored_map.h"
#include "game/restore.h"
#include "game/validity.h"
#include "world/limits.h"

#include <glib/gstdio.h>

enum { LABEL_TABLES = 3 };

/* Holds the label chunk of any save but one of version 1 or with very long names. */
static constexpr size_t LABEL_PREFIX_BYTES = 2048;

/* In the year 5138, well within what a GDateTime holds. */
#define LATEST_TIME INT64_C(100000000000000000)

static const Field label_fields[] = {
    {"name", IN(SaveLabel, name)},
    {"level", IN(SaveLabel, level), .is_path = true},
    {"time", IN(SaveLabel, time), .max = LATEST_TIME},
    {"map_name", IN(SaveLabel, map_name)},
    {"ticks", IN(SaveLabel, ticks)},
    {"difficulty", IN(SaveLabel, difficulty), .names = &stored_difficulty_names},
    {"health", IN(SaveLabel, health)},
    {"id", IN(SaveLabel, id)},
    {"playthrough_id", IN(SaveLabel, lineage.playthrough_id)},
    {"autosave_id", IN(SaveLabel, lineage.autosave_id)},
    {"quick_save_id", IN(SaveLabel, lineage.quick_save_id)},
    {"entry_quick_save_id", IN(SaveLabel, lineage.entry_quick_save_id)},
    {"is_level_start", IN(SaveLabel, lineage.is_level_start)},
};
static const Field thumbnail_fields[] = {{"colour", WHOLE(Texel)}};

static const Layout label_layout = LAYOUT(SaveLabel, label_fields);
static const Layout thumbnail_layout = LAYOUT(Texel, thumbnail_fields);

static Table label_table(SaveLabel *label, GameSetup *setup, size_t index) {
    const Table tables[LABEL_TABLES] = {
        {"label", &label_layout, label, 1},
        {"setup", &setup_layout, setup, 1},
        {"carried", &inventory_layout, &setup->inventory, 1},
    };
    return tables[index];
}

static Table get_thumbnail_table(Save *save) {
    return (Table){"thumbnail", &thumbnail_layout, save->thumbnail, G_N_ELEMENTS(save->thumbnail)};
}

static void write_label(GByteArray *file, const Save *save) {
    const GameState *state = &save->game->state;
    g_autofree Save *copy = g_memdup2(save, sizeof *save);
    copy->label.time = CLAMP(save->label.time, 0, LATEST_TIME);
    copy->label.map_name = save->game->map->name;
    copy->label.ticks = state->tally.ticks;
    copy->label.difficulty = state->difficulty;
    copy->label.health = state->player.inventory.health;
    g_autoptr(GByteArray) document = g_byte_array_new();
    for (size_t i = 0; i < LABEL_TABLES; i++) {
        table_write(document, label_table(&copy->label, &copy->setup, i));
    }
    chunks_add(file, CHUNK_LABEL, span_of_array(document), (Span){0});
    g_byte_array_set_size(document, 0);
    table_write(document, get_thumbnail_table(copy));
    chunks_add(file, CHUNK_THUMBNAIL, span_of_array(document), (Span){0});
}

GBytes *save_encode(const Save *save, GError **error) {
    const char *fault = game_state_fault(save->game);
    if (fault) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "cannot save a game with %s", fault);
        return NULL;
    }
    g_autoptr(GByteArray) file = g_byte_array_new();
    g_autoptr(GByteArray) state = g_byte_array_new();
    chunks_begin(file, STORED_SAVE);
    write_label(file, save);
    stored_map_write(file, save->game->map);
    stored_game_write(state, save->game);
    chunks_add(file, CHUNK_GAME, span_of_array(state), (Span){0});
    chunks_add(file, CHUNK_END, (Span){0}, (Span){0});
    if (file->len > LIMIT_FILE_BYTES) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOMEM,
                    "with this map's pictures, a save would pass the limit of %d MiB",
                    LIMIT_FILE_BYTES >> 20);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&file));
}

bool save_write(const char *path, const Save *save, GError **error) {
    g_autoptr(GBytes) bytes = save_encode(save, error);
    return bytes && file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static bool find_chunk(const GArray *chunks, ChunkKind kind, guint *index, GError **error) {
    for (*index = 0; *index < chunks->len; ++*index) {
        if (g_array_index(chunks, Chunk, *index).kind == kind) {
            return true;
        }
    }
    return refuse_damaged(error, "a part is missing");
}

static GBytes *find_document(const GArray *chunks, ChunkKind kind, GError **error) {
    guint index;
    return find_chunk(chunks, kind, &index, error)
               ? chunk_unpack(g_array_index(chunks, Chunk, index), (Span){0}, error)
               : NULL;
}

static bool read_label_tables(Span document, SaveLabel *label, GameSetup *setup, GError **error) {
    for (size_t i = 0; i < LABEL_TABLES; i++) {
        if (!table_read(document, label_table(label, setup, i), error)) {
            return false;
        }
    }
    inventory_restore(&setup->inventory);
    if (label->id == 0) {
        label->id = label->lineage.playthrough_id = (uint64_t)label->time;
    }
    return true;
}

static bool read_label(const GArray *chunks, Save *save, GError **error) {
    g_autoptr(GBytes) document = find_document(chunks, CHUNK_LABEL, error);
    if (!document ||
        !read_label_tables(span_of_bytes(document), &save->label, &save->setup, error)) {
        return false;
    }
    /* Version 1 has the thumbnail's table in the label chunk. */
    guint index;
    g_autoptr(GBytes) thumbnail = find_chunk(chunks, CHUNK_THUMBNAIL, &index, nullptr)
                                      ? find_document(chunks, CHUNK_THUMBNAIL, error)
                                      : g_bytes_ref(document);
    return thumbnail && table_read(span_of_bytes(thumbnail), get_thumbnail_table(save), error);
}

static bool read_game(const GArray *chunks, Save *save, GError **error) {
    guint first;
    g_autoptr(Map) map =
        find_chunk(chunks, CHUNK_MAP, &first, error) ? stored_map_read(chunks, first, error) : NULL;
    g_autoptr(GBytes) document = map ? find_document(chunks, CHUNK_GAME, error) : NULL;
    if (!document) {
        return false;
    }
    save->game = game_new(map, &save->setup);
    return stored_game_read(span_of_bytes(document), save->game, error);
}

static GArray *split_whole_file(GBytes *bytes, GError **error) {
    g_autoptr(GArray) chunks = chunks_split(span_of_bytes(bytes), STORED_SAVE, error);
    const bool is_whole =
        chunks && (chunks_are_finished(chunks) || refuse_damaged(error, "it is cut short"));
    return is_whole ? g_steal_pointer(&chunks) : nullptr;
}

Save *save_decode(GBytes *bytes, SaveDepth depth, GError **error) {
    g_autoptr(GArray) chunks = split_whole_file(bytes, error);
    Save *save = g_new0(Save, 1);
    const bool is_read = chunks && read_label(chunks, save, error) &&
                         (depth == SAVE_LABEL_ONLY || read_game(chunks, save, error));
    if (!is_read) {
        g_clear_pointer(&save, save_free);
    }
    return save;
}

Save *save_read(const char *path, SaveDepth depth, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, error);
    return bytes ? save_decode(bytes, depth, error) : NULL;
}

void save_free(Save *save) {
    save_label_clear(&save->label);
    game_free(save->game);
    g_free(save);
}

/* The first `max_size` bytes of a regular file that is longer than that, or else nullptr. */
static GBytes *read_prefix(const char *path, size_t max_size) {
    GStatBuf status;
    if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        (size_t)status.st_size <= max_size) {
        return nullptr;
    }
    FILE *file = g_fopen(path, "rb");
    if (!file) {
        return nullptr;
    }
    void *data = g_malloc(max_size);
    const size_t size = fread(data, 1, max_size, file);
    fclose(file);
    return g_bytes_new_take(data, size);
}

static bool decode_label(GBytes *bytes, bool is_whole_file, SaveLabel *label, GameSetup *setup,
                         GError **error) {
    g_autoptr(GArray) chunks = is_whole_file
                                   ? split_whole_file(bytes, error)
                                   : chunks_split(span_of_bytes(bytes), STORED_SAVE, error);
    g_autoptr(GBytes) document = chunks ? find_document(chunks, CHUNK_LABEL, error) : nullptr;
    return document && read_label_tables(span_of_bytes(document), label, setup, error);
}

bool save_read_label(const char *path, SaveLabel *label, GameSetup *setup, GError **error) {
    *label = (SaveLabel){};
    *setup = (GameSetup){};
    g_autoptr(GBytes) prefix = read_prefix(path, LABEL_PREFIX_BYTES);
    if (prefix && decode_label(prefix, false, label, setup, nullptr)) {
        return true;
    }
    g_autoptr(GBytes) bytes = file_read(path, error);
    return bytes && decode_label(bytes, true, label, setup, error);
}

void save_label_clear(SaveLabel *label) {
    g_free(label->name);
    g_free(label->level);
    g_free(label->map_name);
    *label = (SaveLabel){};
}
