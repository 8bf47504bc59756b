#include "program.h"

#include "testing.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 16, PRIVATE_FOLDER = 0700, HIGHEST_STATUS = 2 };

Scratch *scratch_new(void) {
    Scratch *scratch = g_new(Scratch, 1);
    *scratch = (Scratch){g_dir_make_tmp("gridfire-XXXXXX", NULL), g_string_chunk_new(1)};
    assert_non_null(scratch->folder);
    g_autofree char *maps = g_canonicalize_filename("maps", NULL);
    assert_int_equal(symlink(maps, scratch_path(scratch, "maps")), 0);
    return scratch;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int kind, G_GNUC_UNUSED struct FTW *place) {
    return remove(path);
}

void scratch_free(Scratch *scratch) {
    nftw(scratch->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    g_free(scratch->folder);
    g_string_chunk_free(scratch->paths);
    g_free(scratch);
}

const char *scratch_path(Scratch *scratch, const char *name) {
    g_autofree char *path = g_build_filename(scratch->folder, name, NULL);
    return g_string_chunk_insert(scratch->paths, path);
}

const char *scratch_write_bytes(Scratch *scratch, const char *name, const void *bytes,
                                size_t size) {
    const char *path = scratch_path(scratch, name);
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, PRIVATE_FOLDER), 0);
    remove(path); /* GLib would wait for the disk before replacing a file */
    assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
    return path;
}

const char *scratch_write(Scratch *scratch, const char *name, const char *text) {
    return scratch_write_bytes(scratch, name, text, strlen(text));
}

char **scratch_environment(const Scratch *scratch) {
    static const char *const unset[] = {"DISPLAY",       "WAYLAND_DISPLAY", "XDG_CONFIG_HOME",
                                        "XDG_DATA_HOME", "XDG_STATE_HOME",  "XDG_CACHE_HOME"};
    char **environment = g_get_environ();
    for (size_t i = 0; i < G_N_ELEMENTS(unset); i++) {
        environment = g_environ_unsetenv(environment, unset[i]);
    }
    /* Left alone, the sanitizers exit with 1, which would pass for a refusal. */
    environment = g_environ_setenv(environment, "ASAN_OPTIONS", "exitcode=99", TRUE);
    environment = g_environ_setenv(environment, "UBSAN_OPTIONS", "exitcode=99", TRUE);
    return g_environ_setenv(environment, "HOME", scratch->folder, TRUE);
}

Run *program_run(const Scratch *scratch, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *arguments = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *line = g_strconcat("exec \"$GRIDFIRE\" ", arguments, NULL);
    char *shell[] = {(char[]){"/bin/sh"}, (char[]){"-c"}, line, NULL};
    g_auto(GStrv) environment = scratch_environment(scratch);

    Run *run = g_new0(Run, 1);
    int ending = 0;
    assert_true(g_spawn_sync(scratch->folder, shell, environment, G_SPAWN_DEFAULT, NULL, NULL,
                             &run->out, &run->err, &ending, NULL));
    run->status = WEXITSTATUS(ending);
    if (!WIFEXITED(ending) || run->status > HIGHEST_STATUS) {
        fail_msg("gridfire %s crashed: %s", arguments, run->err);
    }
    run->json = json_loads(run->out, 0, NULL);
    return run;
}

void run_free(Run *run) {
    g_free(run->out);
    g_free(run->err);
    json_decref(run->json);
    g_free(run);
}

json_t *run_json(const Run *run, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *path = g_strdup_vprintf(format, values);
    va_end(values);
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    json_t *value = run->json;
    for (char **step = steps; *step; step++) {
        value = json_is_array(value) ? json_array_get(value, g_ascii_strtoull(*step, NULL, 10))
                                     : json_object_get(value, *step);
    }
    if (!value) {
        fail_msg("no %s in: %s%s", path, run->out, run->err);
    }
    return value;
}
