/* The user's own files: where they live, screenshots, and noticing that a file has changed. */
#ifndef FORMATS_USER_FILES_H
#define FORMATS_USER_FILES_H

#include "render/canvas.h"

#include <glib.h>

/* The folders need not exist yet. */
typedef struct {
    const char *config, *data, *screenshots;
} UserFolders;

/* Gridfire's places in the XDG folders. The strings last for good. */
UserFolders user_folders(void);

/* Writes a PNG under a name that no file has, and returns its path for the caller to free. */
char *screenshot_write(const char *folder, const Canvas *canvas, GError **error);

/* The absolute path with symbolic links resolved, which is the same for every path to one file. If
 * the file does not exist, links are left unresolved. The caller frees the result. */
char *path_resolve(const char *path);

/* A number that changes when the file is written, replaced, made or removed. */
uint64_t file_stamp(const char *path);

#endif
