#include "formats/file_write.h"

#include "formats/file.h"
#include "formats/temporary_file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_all(int descriptor, const char *bytes, size_t size) {
    for (size_t offset = 0; offset < size;) {
        const ssize_t count = write(descriptor, bytes + offset, size - offset);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        offset += count > 0 ? (size_t)count : 0;
    }
    return true;
}

/* Reports the write errors that a network file system defers until a close. Closing a duplicate
 * keeps the lock on the temporary file. */
static bool flush_descriptor(int descriptor) {
    const int duplicate = dup(descriptor);
    return duplicate >= 0 && close(duplicate) == 0;
}

/* Makes a rename in `directory` durable. A failure leaves the old or the new file, each whole. */
static void sync_directory(const char *directory) {
    const int descriptor = open(directory, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        g_fsync(descriptor);
        close(descriptor);
    }
}

bool file_write(const char *path, const void *bytes, size_t size, GError **error) {
    g_autofree char *target = file_follow_links(path);
    struct stat old = {.st_mode = S_IFREG | DEFFILEMODE};
    if (stat(target, &old) == 0 && !S_ISREG(old.st_mode)) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "cannot write the file: %s",
                    S_ISDIR(old.st_mode) ? "it is a folder" : "not a regular file");
        return false;
    }
    g_autofree char *directory = g_path_get_dirname(target);
    g_autofree char *temporary_path = nullptr;
    const int descriptor =
        temporary_file_create(directory, (int)(old.st_mode & ACCESSPERMS), &temporary_path);
    if (descriptor < 0) {
        return file_fail(error, "cannot write the file: ");
    }
    /* A power failure must not replace old data with data that has not reached the disk. */
    const bool needs_sync = old.st_size > 0;
    const bool is_written =
        write_all(descriptor, bytes, size) &&
        (needs_sync ? g_fsync(descriptor) == 0 : flush_descriptor(descriptor)) &&
        g_rename(temporary_path, target) == 0;
    if (!is_written) {
        file_fail(error, "cannot write the file: ");
        g_unlink(temporary_path);
    } else if (needs_sync) {
        sync_directory(directory);
    }
    close(descriptor);
    return is_written;
}

bool file_make_folder_for(const char *path, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    return g_mkdir_with_parents(folder, S_IRWXU) == 0 ||
           file_fail(error, "cannot make the folder: ");
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, extension) == 0;
}
