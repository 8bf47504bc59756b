#include "full_disk.h"

#include <signal.h>
#include <sys/resource.h>

static struct rlimit usual;

void disk_fill_at(size_t bytes) {
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, usual.rlim_max});
}

void disk_empty(void) {
    setrlimit(RLIMIT_FSIZE, &usual);
}
