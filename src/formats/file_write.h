/* Writing a file so that it appears whole or not at all. */
#ifndef FORMATS_FILE_WRITE_H
#define FORMATS_FILE_WRITE_H

#include <glib.h>
#include <stdbool.h>

/* Writes through a symbolic link, and keeps a private file private. An old file survives a failed
 * write. The error says why, and leaves the path to the caller. */
bool file_write(const char *path, const void *bytes, size_t size, GError **error);

/* Makes the folders that a file is to go in, for this user alone. */
bool file_make_folder_for(const char *path, GError **error);

/* Whether a path ends in an extension such as ".png", in any letter case. */
bool path_has_extension(const char *path, const char *extension);

#endif
