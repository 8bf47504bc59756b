/* The temporary files of atomic writes, and the removal of those that a killed process left.
 *
 * A temporary file is named .gridfire-XXXXXX.tmp, which no user file is, and its writer holds an
 * flock on it, which the kernel releases when the process dies. */
#ifndef FORMATS_TEMPORARY_FILE_H
#define FORMATS_TEMPORARY_FILE_H

/* Creates and locks an empty file in `directory` with the permissions `mode`, and returns its
 * descriptor, or -1 with errno set. Rename or remove the file before closing the descriptor. The
 * caller frees `*path`, also on failure. */
[[nodiscard]] int temporary_file_create(const char *directory, int mode, char **path);

/* Removes the unlocked temporary files in `directory`. Errors are ignored.
 *
 * Version 1 named a temporary file TARGET.XXXXXX, as a user might name a backup. Where TARGET
 * matches the glob `target_pattern`, such a file is removed only if its write was never completed
 * and it has not been modified for a minute. With `target_pattern` nullptr, none is. */
void temporary_files_remove_stale(const char *directory, const char *target_pattern);

#endif
