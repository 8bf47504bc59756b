#include "formats/output_batch.h"

#include "formats/file.h"
#include "formats/file_backup.h"
#include "formats/file_write.h"
#include "formats/temporary_file.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static void free_output_file(void *element) {
    OutputFile *file = element;
    g_free(file->path);
    g_bytes_unref(file->contents);
    g_free(file->backup_path);
    g_free(file);
}

OutputBatch *output_batch_new(MapInputs *inputs) {
    OutputBatch *batch = g_new(OutputBatch, 1);
    *batch = (OutputBatch){.inputs = inputs,
                           .files = g_ptr_array_new_with_free_func(free_output_file),
                           .files_by_path = g_hash_table_new(g_str_hash, g_str_equal)};
    return batch;
}

void output_batch_free(OutputBatch *batch) {
    g_hash_table_unref(batch->files_by_path);
    g_ptr_array_unref(batch->files);
    g_free(batch);
}

static bool has_contents(const char *path, GBytes *contents) {
    g_autoptr(GBytes) existing = file_map_contents(path, nullptr);
    return existing && g_bytes_get_size(existing) > 0 && g_bytes_equal(existing, contents);
}

bool output_batch_add_file(OutputBatch *batch, const char *path, GBytes *contents,
                           bool creates_directory) {
    const OutputFile *queued = g_hash_table_lookup(batch->files_by_path, path);
    if (queued) {
        return g_bytes_equal(queued->contents, contents);
    }
    if (batch->inputs && g_file_test(path, G_FILE_TEST_EXISTS) &&
        map_inputs_find(batch->inputs, path)) {
        return has_contents(path, contents);
    }
    OutputFile *file = g_new(OutputFile, 1);
    *file = (OutputFile){.path = g_strdup(path),
                         .contents = g_bytes_ref(contents),
                         .creates_directory = creates_directory};
    g_ptr_array_add(batch->files, file);
    g_hash_table_insert(batch->files_by_path, file->path, file);
    return true;
}

bool output_batch_add_text(OutputBatch *batch, const char *path, const GString *text,
                           GError **error) {
    g_autoptr(GBytes) contents = g_bytes_new(text->str, text->len);
    if (!output_batch_add_file(batch, path, contents, false)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                            "the output would overwrite an input");
        return false;
    }
    return true;
}

static bool back_up_if_different(OutputFile *file, GError **error) {
    file->is_unchanged = has_contents(file->path, file->contents);
    if (file->is_unchanged || !g_file_test(file->path, G_FILE_TEST_EXISTS)) {
        return true;
    }
    file->backup_path = file_create_backup(file->path, error);
    return file->backup_path != nullptr;
}

static bool write_output_file(const OutputFile *file, GError **error) {
    if (file->is_unchanged) {
        return true;
    }
    g_autofree char *directory = g_path_get_dirname(file->path);
    if (file->creates_directory && mkdir(directory, ACCESSPERMS) != 0 && errno != EEXIST) {
        return file_fail(error, "cannot create its directory: ");
    }
    return file_write(file->path, g_bytes_get_data(file->contents, nullptr),
                      g_bytes_get_size(file->contents), error);
}

/* Removes the backups of the files from `written_count` on, whose originals are intact. */
static bool abort_commit(OutputBatch *batch, guint written_count, guint failed_index,
                         GError **error) {
    for (guint i = written_count; i < batch->files->len; i++) {
        OutputFile *file = batch->files->pdata[i];
        if (file->backup_path) {
            unlink(file->backup_path);
            g_clear_pointer(&file->backup_path, g_free);
        }
    }
    if (failed_index + 1 < batch->files->len) {
        const OutputFile *failed_file = batch->files->pdata[failed_index];
        g_prefix_error(error, "%s: ", failed_file->path);
    }
    return false;
}

static void remove_stale_temporary_files(const OutputBatch *batch) {
    g_autoptr(GHashTable) directories =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; i < batch->files->len; i++) {
        const OutputFile *file = batch->files->pdata[i];
        g_autofree char *directory = file_get_target_directory(file->path);
        if (g_hash_table_add(directories, g_strdup(directory))) {
            temporary_files_remove_stale(directory, nullptr);
        }
    }
}

bool output_batch_commit(OutputBatch *batch, GError **error) {
    remove_stale_temporary_files(batch);
    for (guint i = 0; i < batch->files->len; i++) {
        if (!back_up_if_different(batch->files->pdata[i], error)) {
            return abort_commit(batch, 0, i, error);
        }
    }
    for (guint i = 0; i < batch->files->len; i++) {
        if (!write_output_file(batch->files->pdata[i], error)) {
            return abort_commit(batch, i, i, error);
        }
    }
    return true;
}
