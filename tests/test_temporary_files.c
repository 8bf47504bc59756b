/* Starting the app removes the temporary files of killed processes, and no other file. */
#include "formats/file.h"
#include "formats/file_write.h"
#include "formats/temporary_file.h"
#include "support/full_disk.h"
#include "support/session.h"
#include "support/testing.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

static int32_t count_files(Scratch *scratch, const char *directory) {
    g_autoptr(GDir) listing = g_dir_open(scratch_path(scratch, directory), 0, nullptr);
    int32_t count = 0;
    while (g_dir_read_name(listing)) {
        count++;
    }
    return count;
}

static void kill_self(int) {
    raise(SIGKILL);
}

/* Kills a child process after it has written the first bytes of a new version of `path`. */
static void kill_during_write(const char *path) {
    const pid_t child = fork();
    if (child == 0) {
        disk_fill_at(4);
        signal(SIGXFSZ, kill_self);
        file_write(path, "# new contents\n", 15, nullptr);
        _exit(0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
}

TEST(the_temporary_file_of_a_killed_process_is_removed) {
    g_autoptr(Session) session = session_new();
    Scratch *scratch = session->scratch;
    const char *const paths[] = {scratch_write(scratch, "data/saves/a.save", "# old\n"),
                                 scratch_write(scratch, "data/records.ini", "# old\n"),
                                 scratch_path(scratch, "config/settings.ini")};
    assert_int_equal(g_mkdir(scratch_path(scratch, "config"), S_IRWXU), 0);
    assert_int_equal(symlink(scratch_write(scratch, "dotfiles/game.ini", "# old\n"), paths[2]), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        kill_during_write(paths[i]);
    }
    assert_int_equal(count_files(scratch, "data/saves"), 2);
    assert_int_equal(count_files(scratch, "data"), 3);
    assert_int_equal(count_files(scratch, "dotfiles"), 2);

    session_launch(session, (Launch){});
    assert_int_equal(count_files(scratch, "data/saves"), 1);
    assert_int_equal(count_files(scratch, "data"), 2);
    assert_int_equal(count_files(scratch, "dotfiles"), 1);
    g_autofree char *text = session_read(session, "data/records.ini");
    assert_string_equal(text, "# old\n");
}

TEST(a_temporary_file_that_is_being_written_is_kept) {
    g_autoptr(Session) session = session_new();
    scratch_write(session->scratch, "data/saves/notes.txt", "");
    g_autofree char *path = nullptr;
    const int descriptor =
        temporary_file_create(scratch_path(session->scratch, "data/saves"), S_IRWXU, &path);
    assert_int_equal(g_utime(path, &(struct utimbuf){}), 0);
    session_launch(session, (Launch){});
    assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
    close(descriptor);
    session_launch(session, (Launch){});
    assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

TEST(of_files_named_as_in_version_1_only_old_incomplete_ones_are_removed) {
    g_autoptr(GBytes) save = file_read("tests/fixtures/1/sampler.save", nullptr);
    const char *save_data = g_bytes_get_data(save, nullptr);
    const size_t save_size = g_bytes_get_size(save);
    static const char zeros[100];
    const struct {
        const char *name, *data;
        size_t size;
        bool is_recent, is_removed;
    } files[] = {
        {"data/saves/a.save.62ES13", "", 0, .is_removed = true},
        {"data/saves/b.save.62ES13", zeros, sizeof zeros, .is_removed = true},
        {"data/saves/c.save.62ES13", save_data, save_size / 2, .is_removed = true},
        {"data/records.ini.QX0A7Z", zeros, sizeof zeros, .is_removed = true},
        {"config/settings.ini.QX0A7Z", "", 0, .is_removed = true},
        {"data/saves/d.save.62ES13", zeros, sizeof zeros, .is_recent = true},
        {"data/saves/a.save.BACKUP", save_data, save_size, .is_removed = false},
        {"data/saves/a.save.broken", save_data, save_size / 2, .is_removed = false},
        {"data/saves/notes.txt.202701", "", 0, .is_removed = false},
        {"data/saves/.gridfire-notes.tmp", "", 0, .is_removed = false},
        {"config/settings.ini.270108", "fov = 90", 8, .is_removed = false},
    };
    g_autoptr(Session) session = session_new();
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        const char *path =
            scratch_write_bytes(session->scratch, files[i].name, files[i].data, files[i].size);
        /* A future time stays recent however slowly the test runs. */
        const time_t time = files[i].is_recent ? g_get_real_time() / G_USEC_PER_SEC + 3600 : 0;
        assert_int_equal(g_utime(path, &(struct utimbuf){time, time}), 0);
    }
    session_launch(session, (Launch){});
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        if (g_file_test(scratch_path(session->scratch, files[i].name), G_FILE_TEST_EXISTS) ==
            files[i].is_removed) {
            fail_msg("%s was %s", files[i].name, files[i].is_removed ? "kept" : "removed");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_temporary_file_of_a_killed_process_is_removed),
        cmocka_unit_test(a_temporary_file_that_is_being_written_is_kept),
        cmocka_unit_test(of_files_named_as_in_version_1_only_old_incomplete_ones_are_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
