/* Files that are written together without data loss: a converted map and its images. They are held
 * in memory until output_batch_commit. */
#ifndef FORMATS_OUTPUT_BATCH_H
#define FORMATS_OUTPUT_BATCH_H

#include "formats/map_inputs.h"

typedef struct {
    char *path;
    GBytes *contents;
    bool creates_directory; /* its parent directory is created if it is missing */
    bool is_unchanged;      /* set by the commit: the file already had `contents` */
    char *backup_path;      /* set by the commit if it replaced a file; else nullptr */
} OutputFile;

typedef struct {
    MapInputs *inputs;         /* borrowed; may be nullptr */
    GPtrArray *files;          /* of OutputFile, in the order of writing */
    GHashTable *files_by_path; /* borrows from `files` */
} OutputBatch;

/* `inputs`, which may be nullptr, are the files that the batch must not change. */
[[nodiscard]] OutputBatch *output_batch_new(MapInputs *inputs);
void output_batch_free(OutputBatch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OutputBatch, output_batch_free)

/* Queues a file, and takes a reference to `contents`. Returns false, and queues nothing, if `path`
 * is an input or a queued file that has other contents. */
[[nodiscard]] bool output_batch_add_file(OutputBatch *batch, const char *path, GBytes *contents,
                                         bool creates_directory);

/* The same for text, with an error that does not repeat `path`. */
[[nodiscard]] bool output_batch_add_text(OutputBatch *batch, const char *path, const GString *text,
                                         GError **error);

/* Backs up every existing file whose contents differ (file_backup.h), then writes the files in
 * order. If a backup fails, nothing is written. After a failure, only the files that were replaced
 * keep their backups. The error begins with the failed file's path, unless that is the last file.
 */
[[nodiscard]] bool output_batch_commit(OutputBatch *batch, GError **error);

#endif
