/* Reading and identifying a file that a user or a map has named. */
#ifndef FORMATS_FILE_H
#define FORMATS_FILE_H

#include <glib.h>
#include <stdbool.h>

/* Refuses anything but a regular file of up to LIMIT_FILE_BYTES, without blocking on it. The error
 * is a G_FILE_ERROR (G_FILE_ERROR_NOMEM past the limit) whose message does not repeat the path. */
GBytes *file_read(const char *path, GError **error);

/* Maps a regular file of any size into memory. The errors are those of file_read. */
[[nodiscard]] GBytes *file_map_contents(const char *path, GError **error);

/* Returns a key, for the caller to free, that is equal for all paths to one file: through symbolic
 * links, hard links or relative components. A missing file is identified by its directory and its
 * name. Returns nullptr if the directory is missing too. */
[[nodiscard]] char *file_get_identity(const char *path);

/* Sets a G_FILE_ERROR from errno: `prefix`, then the system's reason. Returns false. */
bool file_fail(GError **error, const char *prefix);

/* Returns a new path with the symbolic links in its last component followed. Unlike with realpath,
 * the target need not exist. */
[[nodiscard]] char *file_follow_links(const char *path);

/* Returns a new path of the directory in which a write to `path` creates its file. */
[[nodiscard]] char *file_get_target_directory(const char *path);

#endif
