/* The fuzzer's seeds, and every input with which it ever found a fault. */
#include "support/fuzz_targets.h"
#include "support/testing.h"

/* A seed that is refused would teach the fuzzer little, so only findings may be. */
static int32_t run_folder(const FuzzTarget *target) {
    g_autofree char *folder = g_build_filename("tests/fuzz", target->name, NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    int32_t count = 0;
    for (const char *name = NULL; (name = g_dir_read_name(entries)); count++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *bytes = NULL;
        gsize size = 0;
        assert_true(g_file_get_contents(path, &bytes, &size, NULL));
        if (!target->run(bytes, size) && !g_str_has_prefix(name, "found-")) {
            fail_msg("%s is refused", path);
        }
    }
    return count;
}

TEST(seeds_load_and_findings_stay_fixed) {
    g_autoptr(GDir) folders = g_dir_open("tests/fuzz", 0, NULL);
    int32_t count = 0;
    for (const char *name = NULL; (name = g_dir_read_name(folders));) {
        const FuzzTarget *target = fuzz_target_named(name);
        count += target ? run_folder(target) : 0;
    }
    assert_true(count > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(seeds_load_and_findings_stay_fixed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
