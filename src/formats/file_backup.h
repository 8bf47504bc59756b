/* Numbered backups, named as GNU cp names them: level.map.~1~, level.map.~2~ and so on. */
#ifndef FORMATS_FILE_BACKUP_H
#define FORMATS_FILE_BACKUP_H

#include <glib.h>

/* Copies the regular file at `path`, with its permissions, and flushes the copy to the disk. The
 * newest backup has the highest number, and no existing file is overwritten. If `path` is a
 * symbolic link, the copy is created beside its target. Returns the copy's path, which the caller
 * frees. On failure, returns nullptr and leaves no file behind; the error does not repeat `path`.
 */
[[nodiscard]] char *file_create_backup(const char *path, GError **error);

/* Tells the user on stderr that `path` is replaced, and where its backup is. */
void file_report_backup(const char *path, const char *backup_path);

#endif
