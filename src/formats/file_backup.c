#include "formats/file_backup.h"

#include "formats/file.h"
#include "formats/file_write.h"
#include "world/problem.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The highest number among the backups of `path`, or 0. */
static guint64 find_last_backup_number(const char *path) {
    g_autofree char *directory_path = g_path_get_dirname(path);
    g_autofree char *base_name = g_path_get_basename(path);
    g_autofree char *prefix = g_strconcat(base_name, ".~", nullptr);
    g_autoptr(GDir) directory = g_dir_open(directory_path, 0, nullptr);
    guint64 last_number = 0;
    for (const char *name; directory && (name = g_dir_read_name(directory));) {
        if (g_str_has_prefix(name, prefix)) {
            const guint64 number = g_ascii_strtoull(name + strlen(prefix), nullptr, 10);
            last_number = number <= G_MAXUINT32 ? MAX(last_number, number) : last_number;
        }
    }
    return last_number;
}

/* Creates an empty file with the next number. O_EXCL keeps two processes from choosing the same. */
static char *reserve_backup_path(const char *path, mode_t mode, GError **error) {
    for (guint64 number = find_last_backup_number(path) + 1;; number++) {
        g_autofree char *backup_path = g_strdup_printf("%s.~%" G_GUINT64_FORMAT "~", path, number);
        const int descriptor = open(backup_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0) {
            close(descriptor);
            return g_steal_pointer(&backup_path);
        }
        if (errno != EEXIST) {
            file_fail(error, "");
            return nullptr;
        }
    }
}

/* file_write does not flush a file that was empty. */
static bool flush_file(const char *path, GError **error) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return file_fail(error, "");
    }
    const bool is_flushed = fsync(descriptor) == 0 || file_fail(error, "");
    close(descriptor);
    return is_flushed;
}

static char *copy_to_backup(const char *path, GError **error) {
    struct stat status;
    if (stat(path, &status) != 0) {
        file_fail(error, "");
        return nullptr;
    }
    g_autoptr(GBytes) contents = file_map_contents(path, error);
    g_autofree char *backup_path =
        contents ? reserve_backup_path(path, (status.st_mode & ACCESSPERMS) | S_IRUSR, error)
                 : nullptr;
    if (!backup_path) {
        return nullptr;
    }
    size_t size = 0;
    const void *data = g_bytes_get_data(contents, &size);
    if ((size > 0 && !file_write(backup_path, data, size, error)) ||
        !flush_file(backup_path, error)) {
        unlink(backup_path);
        return nullptr;
    }
    return g_steal_pointer(&backup_path);
}

char *file_create_backup(const char *path, GError **error) {
    g_autofree char *link_target =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? realpath(path, nullptr) : nullptr;
    char *backup_path = copy_to_backup(link_target ? link_target : path, error);
    if (!backup_path) {
        g_prefix_error(error, "not replaced, because its backup cannot be created: ");
    }
    return backup_path;
}

void file_report_backup(const char *path, const char *backup_path) {
    print_diagnostic(path, "note", "replaced; the previous file is saved as %s", backup_path);
}
