#include "formats/temporary_file.h"

#include "formats/chunk.h"
#include "formats/file.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* A version 1 writer takes no lock, so only the age of its file shows that it has stopped. */
static constexpr int64_t MIN_UNLOCKED_AGE_SECONDS = 60;

int temporary_file_create(const char *directory, int mode, char **path) {
    for (;;) {
        *path = g_build_filename(directory, ".gridfire-XXXXXX.tmp", nullptr);
        const int descriptor = g_mkstemp_full(*path, O_WRONLY | O_CLOEXEC, mode);
        /* Where flock is unsupported, it also fails in remove_if_unlocked. */
        struct stat status;
        if (descriptor < 0 || flock(descriptor, LOCK_EX) != 0 || fstat(descriptor, &status) != 0 ||
            status.st_nlink > 0) {
            return descriptor;
        }
        /* Another process removed the file between its creation and the lock. */
        close(descriptor);
        g_free(*path);
    }
}

static void remove_if_unlocked(const char *path) {
    const int descriptor = open(path, O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor >= 0) {
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
            g_unlink(path);
        }
        close(descriptor);
    }
}

/* Version 1 allocated the full size before writing, so an incomplete file is empty or ends in
 * zeros. On a file system without fallocate, it is truncated. */
static bool is_incomplete(Span content) {
    if (chunks_are_of_kind(content, STORED_SAVE)) {
        g_autoptr(GArray) chunks = chunks_split(content, STORED_SAVE, nullptr);
        if (chunks) {
            return !chunks_are_finished(chunks);
        }
    }
    static const uint8_t zeros[16];
    const size_t tail_size = MIN(content.size, sizeof zeros);
    return tail_size == 0 || memcmp(content.at + content.size - tail_size, zeros, tail_size) == 0;
}

static void remove_if_abandoned(const char *path) {
    GStatBuf status;
    if (g_lstat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        g_get_real_time() / G_USEC_PER_SEC - status.st_mtime < MIN_UNLOCKED_AGE_SECONDS) {
        return;
    }
    g_autoptr(GBytes) bytes = file_read(path, nullptr);
    if (bytes && is_incomplete(span_of_bytes(bytes))) {
        g_unlink(path);
    }
}

/* Whether `name` is a match of `prefix_pattern`, six characters of g_mkstemp, and `suffix`. */
static bool is_generated_name(const char *name, const char *prefix_pattern, const char *suffix) {
    const size_t random_length = strlen("XXXXXX");
    if (strlen(name) < random_length + strlen(suffix) || !g_str_has_suffix(name, suffix)) {
        return false;
    }
    const size_t prefix_length = strlen(name) - strlen(suffix) - random_length;
    g_autofree char *prefix = g_strndup(name, prefix_length);
    return strspn(name + prefix_length, G_CSET_A_2_Z G_CSET_DIGITS) == random_length &&
           g_pattern_match_simple(prefix_pattern, prefix);
}

void temporary_files_remove_stale(const char *directory, const char *target_pattern) {
    g_autofree char *version_1_prefix =
        target_pattern ? g_strconcat(target_pattern, ".", nullptr) : nullptr;
    g_autoptr(GDir) listing = g_dir_open(directory, 0, nullptr);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(directory, name, nullptr);
        if (is_generated_name(name, ".gridfire-", ".tmp")) {
            remove_if_unlocked(path);
        } else if (version_1_prefix && is_generated_name(name, version_1_prefix, "")) {
            remove_if_abandoned(path);
        }
    }
}
