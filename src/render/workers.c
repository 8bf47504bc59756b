#include "render/workers.h"

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

/* The steps of a frame follow each other within microseconds, and waking a thread takes longer than
 * that. So a thread watches this long for what it awaits, and only then sleeps. */
enum { WATCH_MICROSECONDS = 200 };

/* Small enough to be swapped in one atomic step on any processor. */
typedef struct {
    int16_t first, end;
} Range;

struct Workers {
    GMutex lock;
    GCond changed;
    GPtrArray *threads;
    Job job;
    void *context;
    _Atomic Range unclaimed;
    atomic_int unfinished, sleepers, started;
    atomic_bool closing;
};

static bool has_work(Workers *workers) {
    const Range left = workers->unclaimed;
    return left.first < left.end || workers->closing;
}

static bool is_finished(Workers *workers) {
    return workers->unfinished == 0;
}

/* An idle helper is `yielding`, in case it shares its core with the thread that makes its work. */
static void await(Workers *workers, bool (*condition)(Workers *), bool yielding) {
    const gint64 until = g_get_monotonic_time() + WATCH_MICROSECONDS;
    while (!condition(workers)) {
        if (yielding) {
            g_thread_yield();
        }
        if (g_get_monotonic_time() >= until) {
            g_mutex_lock(&workers->lock);
            workers->sleepers++;
            while (!condition(workers)) {
                g_cond_wait(&workers->changed, &workers->lock);
            }
            workers->sleepers--;
            g_mutex_unlock(&workers->lock);
        }
    }
}

static void announce(Workers *workers) {
    if (workers->sleepers > 0) {
        /* Taking the lock waits out a thread that has checked its condition but is not yet asleep.
         */
        g_mutex_lock(&workers->lock);
        g_mutex_unlock(&workers->lock);
        g_cond_broadcast(&workers->changed);
    }
}

/* Threads work inward from the two ends, so that each mostly gets the jobs that it had last time,
 * whose memory is still in its own cache. */
static void take_jobs(Workers *workers, bool from_first) {
    for (Range left = workers->unclaimed; left.first < left.end; left = workers->unclaimed) {
        Range rest = left;
        const int32_t number = from_first ? rest.first++ : --rest.end;
        if (atomic_compare_exchange_weak(&workers->unclaimed, &left, rest)) {
            workers->job(workers->context, number);
            if (--workers->unfinished == 0) {
                announce(workers);
            }
        }
    }
}

static void *work(void *data) {
    Workers *workers = data;
    const bool from_first = workers->started++ % 2 == 0;
    while (!workers->closing) {
        take_jobs(workers, from_first);
        await(workers, has_work, true);
    }
    return NULL;
}

Workers *workers_new(int32_t threads) {
    Workers *workers = g_new0(Workers, 1);
    g_mutex_init(&workers->lock);
    g_cond_init(&workers->changed);
    workers->threads = g_ptr_array_new();
    for (int32_t i = 1; i < threads; i++) {
        g_ptr_array_add(workers->threads, g_thread_new("painter", work, workers));
    }
    return workers;
}

void workers_free(Workers *workers) {
    workers->closing = true;
    announce(workers);
    for (guint i = 0; i < workers->threads->len; i++) {
        g_thread_join(g_ptr_array_index(workers->threads, i));
    }
    g_ptr_array_unref(workers->threads);
    g_cond_clear(&workers->changed);
    g_mutex_clear(&workers->lock);
    g_free(workers);
}

void workers_run(Workers *workers, Job job, void *context, int32_t count) {
    if (!workers) {
        while (count > 0) {
            job(context, --count);
        }
        return;
    }
    workers->job = job;
    workers->context = context;
    workers->unfinished = count;
    workers->unclaimed = (Range){0, (int16_t)count};
    announce(workers);
    take_jobs(workers, false);
    await(workers, is_finished, false);
}
