#include "formats/user_files.h"

#include "formats/file.h"
#include "formats/file_write.h"
#include "formats/image_write.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *lasting_path(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_intern_string(path);
}

UserFolders user_folders(void) {
    const char *pictures = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
    const char *data = lasting_path(g_get_user_data_dir(), "gridfire");
    return (UserFolders){.config = lasting_path(g_get_user_config_dir(), "gridfire"),
                         .data = data,
                         .screenshots = pictures ? lasting_path(pictures, "Gridfire")
                                                 : lasting_path(data, "screenshots")};
}

/* Creating the file is what claims the name, so two programs cannot both choose it. */
static char *claim_name(const char *folder, GError **error) {
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%F-%H%M%S");
    for (int32_t copy = 1;; copy++) {
        g_autofree char *path = g_strdup_printf("%s/gridfire-%s-%d.png", folder, time, copy);
        if (!file_make_folder_for(path, error)) {
            return NULL;
        }
        const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, DEFFILEMODE);
        if (file >= 0) {
            close(file);
            return g_steal_pointer(&path);
        }
        if (errno != EEXIST) {
            file_fail(error, "cannot write the file: ");
            return NULL;
        }
    }
}

char *screenshot_write(const char *folder, const Canvas *canvas, GError **error) {
    g_autofree char *path = claim_name(folder, error);
    if (path && !image_write_canvas(path, canvas, error)) {
        unlink(path);
        return NULL;
    }
    return g_steal_pointer(&path);
}

char *path_resolve(const char *path) {
    char *resolved = realpath(path, nullptr);
    return resolved ? resolved : g_canonicalize_filename(path, nullptr);
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    const uint64_t facts[] = {status.st_ino, (uint64_t)status.st_size,
                              (uint64_t)status.st_ctim.tv_sec, (uint64_t)status.st_ctim.tv_nsec};
    g_autoptr(GBytes) bytes = g_bytes_new_static(facts, sizeof facts);
    return (uint64_t)g_bytes_hash(bytes) + 1;
}
