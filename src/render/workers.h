/* A few threads that share out numbered jobs with the caller, and sleep in between. The caller
 * never waits for a thread to wake, so a busy machine costs no more than working alone. */
#ifndef RENDER_WORKERS_H
#define RENDER_WORKERS_H

#include <stdint.h>

typedef struct Workers Workers;

typedef void (*Job)(void *context, int32_t number);

/* `threads` counts the caller's. */
Workers *workers_new(int32_t threads);
void workers_free(Workers *workers);

/* Runs jobs 0 to `count - 1`, at most INT16_MAX, in any order, and returns once all are done. NULL
 * `workers` runs them here. */
void workers_run(Workers *workers, Job job, void *context, int32_t count);

#endif
