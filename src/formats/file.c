#include "formats/file.h"

#include "world/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_fail(GError **error, const char *prefix) {
    const int code = errno;
    g_set_error(error, G_FILE_ERROR, (gint)g_file_error_from_errno(code), "%s%s", prefix,
                g_strerror(code));
    return false;
}

/* Reads no more than the size first seen, so a file that grows meanwhile stays within the limit. */
static GBytes *read_up_to(int descriptor, size_t size, GError **error) {
    g_autofree char *data = g_malloc(size + 1);
    size_t length = 0;
    while (length < size) {
        const ssize_t count = read(descriptor, data + length, size - length);
        if (count < 0) {
            file_fail(error, "");
            return NULL;
        }
        if (count == 0) {
            break;
        }
        length += (size_t)count;
    }
    return g_bytes_new_take(g_steal_pointer(&data), length);
}

/* Returns a descriptor, or -1. */
static int open_regular_file(const char *path, struct stat *status, GError **error) {
    if (stat(path, status) != 0) {
        file_fail(error, "");
        return -1;
    }
    if (!S_ISREG(status->st_mode)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                            S_ISDIR(status->st_mode) ? "it is a folder" : "not a regular file");
        return -1;
    }
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        file_fail(error, "");
    }
    return descriptor;
}

GBytes *file_read(const char *path, GError **error) {
    struct stat status;
    const int descriptor = open_regular_file(path, &status, error);
    if (descriptor < 0) {
        return NULL;
    }
    GBytes *bytes = NULL;
    if (status.st_size > LIMIT_FILE_BYTES) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOMEM, "larger than the limit of %d MiB",
                    LIMIT_FILE_BYTES >> 20);
    } else {
        bytes = read_up_to(descriptor, (size_t)status.st_size, error);
    }
    close(descriptor);
    return bytes;
}

GBytes *file_map_contents(const char *path, GError **error) {
    struct stat status;
    const int descriptor = open_regular_file(path, &status, error);
    if (descriptor < 0) {
        return nullptr;
    }
    g_autoptr(GMappedFile) mapping = g_mapped_file_new_from_fd(descriptor, false, error);
    close(descriptor);
    return mapping ? g_mapped_file_get_bytes(mapping) : nullptr;
}

char *file_follow_links(const char *path) {
    constexpr int32_t MAX_LINK_COUNT = 40; /* as in Linux; ends a cycle */
    char *current = g_strdup(path);
    for (int32_t count = 0; count < MAX_LINK_COUNT; count++) {
        g_autofree char *target = g_file_read_link(current, nullptr);
        if (!target) {
            break;
        }
        g_autofree char *directory = g_path_get_dirname(current);
        g_free(current);
        current = g_path_is_absolute(target) ? g_strdup(target)
                                             : g_build_filename(directory, target, nullptr);
    }
    return current;
}

char *file_get_target_directory(const char *path) {
    g_autofree char *target = file_follow_links(path);
    return g_path_get_dirname(target);
}

char *file_get_identity(const char *path) {
    g_autofree char *target = file_follow_links(path);
    struct stat status;
    const bool exists = stat(target, &status) == 0;
    g_autofree char *directory = g_path_get_dirname(target);
    if (!exists && stat(directory, &status) != 0) {
        return nullptr;
    }
    g_autofree char *name = exists ? g_strdup("") : g_path_get_basename(target);
    return g_strdup_printf("%ju:%ju/%s", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino, name);
}
