#include "formats/recorder.h"

#include "formats/digest.h"
#include "formats/file.h"
#include "formats/replay.h"
#include "formats/stored_game.h"
#include "formats/stored_map.h"
#include "world/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HEADING_BYTES = 32 };

struct Recorder {
    char *path;
    int file;
    bool is_new, has_failed;
    size_t written;
    int32_t ticks;
    GByteArray *pending, *document, *base;

    GPtrArray *map_sums; /* of each map in the file */
    Map *map;            /* the last one played */
    uint32_t map_number;

    const Game *game;
    Digest *digest;
    ReplayStep steps[KEYFRAME_TICKS];
    size_t step_count;
};

static const char cannot_record[] = "cannot record: ";

static bool refuse(GError **error, const char *reason) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s%s", cannot_record, reason);
    return false;
}

static bool claim(int file, GError **error) {
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        return refuse(error, "not a regular file");
    }
    if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return refuse(error, "another program is recording into the file");
    }
    uint8_t heading[HEADING_BYTES];
    const ssize_t size = pread(file, heading, sizeof heading, 0);
    return size == 0 ||
           (size > 0 &&
            chunks_are_of_kind((Span){.at = heading, .size = (size_t)size}, STORED_REPLAY)) ||
           refuse(error, "the file holds something other than a replay");
}

Recorder *recorder_open(const char *path, GError **error) {
    const bool is_new = !g_file_test(path, G_FILE_TEST_EXISTS);
    const int file = open(path, O_RDWR | O_CREAT | O_NONBLOCK | O_CLOEXEC, DEFFILEMODE);
    if (file < 0) {
        file_fail(error, cannot_record);
        return NULL;
    }
    if (!claim(file, error)) {
        close(file);
        return NULL;
    }
    Recorder *recorder = g_new(Recorder, 1);
    *recorder = (Recorder){.path = g_strdup(path),
                           .file = file,
                           .is_new = is_new,
                           .pending = g_byte_array_new(),
                           .document = g_byte_array_new(),
                           .base = g_byte_array_new(),
                           .map_sums = g_ptr_array_new_with_free_func(g_free)};
    chunks_begin(recorder->pending, STORED_REPLAY);
    return recorder;
}

bool recorder_would_replace_file(const Recorder *recorder) {
    struct stat status;
    return recorder->written == 0 && fstat(recorder->file, &status) == 0 && status.st_size > 0;
}

static bool write_pending(Recorder *recorder, GError **error) {
    const GByteArray *pending = recorder->pending;
    if (recorder->written + pending->len > LIMIT_FILE_BYTES || recorder->ticks > LONGEST_REPLAY) {
        return refuse(error, "the replay is as long as one can be");
    }
    if (recorder->written == 0 && ftruncate(recorder->file, 0) != 0) {
        return file_fail(error, cannot_record);
    }
    for (size_t done = 0; done < pending->len;) {
        const ssize_t count = write(recorder->file, pending->data + done, pending->len - done);
        if (count < 0) {
            return file_fail(error, cannot_record);
        }
        done += (size_t)count;
    }
    recorder->written += pending->len;
    return true;
}

static bool flush(Recorder *recorder, GError **error) {
    recorder->has_failed = !write_pending(recorder, error);
    g_byte_array_set_size(recorder->pending, 0);
    return !recorder->has_failed;
}

/* A loaded save brings its own copy of a map, so maps are told apart by their bytes. */
static void add_map(Recorder *recorder, Map *map) {
    GByteArray *pending = recorder->pending;
    const guint start = pending->len;
    stored_map_write(pending, map);
    char *sum =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, pending->data + start, pending->len - start);
    guint number = recorder->map_sums->len;
    if (g_ptr_array_find_with_equal_func(recorder->map_sums, sum, g_str_equal, &number)) {
        g_byte_array_set_size(pending, start);
        g_free(sum);
    } else {
        g_ptr_array_add(recorder->map_sums, sum);
    }
    g_clear_pointer(&recorder->map, map_unref);
    recorder->map = map_ref(map);
    recorder->map_number = number;
}

bool recorder_begin(Recorder *recorder, const Game *game, GError **error) {
    if (game->map != recorder->map) {
        add_map(recorder, game->map);
    }
    recorder->game = game;
    recorder->digest = digest_new(game);
    g_byte_array_set_size(recorder->base, 0);
    table_write(recorder->base, replay_map_number(&recorder->map_number));
    stored_game_write(recorder->base, game);
    chunks_add(recorder->pending, CHUNK_GAME, span_of_array(recorder->base), (Span){0});
    return flush(recorder, error);
}

/* The steps since the last keyframe, and the keyframe that they lead to. */
static bool write_stretch(Recorder *recorder, GError **error) {
    GByteArray *document = recorder->document;
    g_byte_array_set_size(document, 0);
    table_write(document, (Table){"steps", &step_layout, recorder->steps, recorder->step_count});
    chunks_add(recorder->pending, CHUNK_STEPS, span_of_array(document), (Span){0});
    recorder->step_count = 0;

    g_byte_array_set_size(document, 0);
    stored_game_write(document, recorder->game);
    chunks_add(recorder->pending, CHUNK_KEYFRAME, span_of_array(document),
               span_of_array(recorder->base));
    return flush(recorder, error);
}

bool recorder_tick(Recorder *recorder, Command command, GError **error) {
    ReplayStep *step = &recorder->steps[recorder->step_count++];
    *step = replay_step(command);
    step->check = (uint16_t)digest_update(recorder->digest);
    recorder->ticks++;
    return recorder->step_count < KEYFRAME_TICKS || write_stretch(recorder, error);
}

bool recorder_end(Recorder *recorder, GError **error) {
    const bool is_written = recorder->step_count == 0 || write_stretch(recorder, error);
    g_clear_pointer(&recorder->digest, digest_free);
    recorder->game = NULL;
    return is_written;
}

static bool finish(Recorder *recorder, GError **error) {
    if (!recorder_end(recorder, error)) {
        return false;
    }
    chunks_add(recorder->pending, CHUNK_END, (Span){0}, (Span){0});
    return flush(recorder, error);
}

bool recorder_close(Recorder *recorder, GError **error) {
    bool is_sound = recorder->has_failed || recorder->written == 0 || finish(recorder, error);
    if (recorder->written == 0 && recorder->is_new) {
        unlink(recorder->path);
    }
    if (close(recorder->file) != 0 && is_sound) {
        is_sound = file_fail(error, cannot_record);
    }
    g_clear_pointer(&recorder->digest, digest_free);
    g_clear_pointer(&recorder->map, map_unref);
    g_ptr_array_unref(recorder->map_sums);
    g_byte_array_unref(recorder->pending);
    g_byte_array_unref(recorder->document);
    g_byte_array_unref(recorder->base);
    g_free(recorder->path);
    g_free(recorder);
    return is_sound;
}
