/* A disk that fills up, for this process alone. */
#ifndef TESTS_SUPPORT_FULL_DISK_H
#define TESTS_SUPPORT_FULL_DISK_H

#include <stddef.h>

/* Until disk_empty, a write fails once its file has reached this size. Assert nothing in between:
 * the test's own output may be going to a file. */
void disk_fill_at(size_t bytes);
void disk_empty(void);

#endif
