#include "read_only.h"

#include "testing.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* These calls change nothing for other users. */
void read_only_begin(void) {
    struct __user_cap_header_struct self = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct rights[_LINUX_CAPABILITY_U32S_3] = {0};
    syscall(SYS_capget, &self, rights);
    rights[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
    rights[0].inheritable &= ~(1U << CAP_DAC_OVERRIDE);
    syscall(SYS_capset, &self, rights);
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
}

void read_only_set(const Scratch *scratch, bool is_read_only) {
    g_autofree char *folder = g_shell_quote(scratch->folder);
    /* -f, as a running game's temporary files come and go. */
    g_autofree char *line = g_strdup_printf("chmod -fR u%cw %s", is_read_only ? '-' : '+', folder);
    assert_true(g_spawn_command_line_sync(line, NULL, NULL, NULL, NULL));
    assert_int_equal(faccessat(AT_FDCWD, scratch->folder, W_OK, AT_EACCESS) != 0, is_read_only);
}
