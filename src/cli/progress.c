#include "cli/progress.h"

#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

enum { TEXT_BYTES = 64, FIRST_WAIT_MS = 500, WAIT_MS = 100 };

#define CLEAR_LINE "\r\033[K"

/* A thread of its own draws the line, so it keeps counting through a single long call. */
struct Progress {
    GThread *thread; /* NULL without a terminal */
    GMutex lock;
    GCond ending;
    bool ended, drawn;
    char text[TEXT_BYTES];
};

static void *keep_drawing(void *data) {
    Progress *progress = data;
    const gint64 began = g_get_monotonic_time();
    gint64 due = began + FIRST_WAIT_MS * G_TIME_SPAN_MILLISECOND;
    g_mutex_lock(&progress->lock);
    while (!progress->ended) {
        if (!g_cond_wait_until(&progress->ending, &progress->lock, due)) {
            const gint64 now = g_get_monotonic_time();
            if (*progress->text != '\0') {
                fprintf(stderr, CLEAR_LINE "%s (%.1f s)", progress->text,
                        (double)(now - began) / G_TIME_SPAN_SECOND);
                progress->drawn = true;
            }
            due = now + WAIT_MS * G_TIME_SPAN_MILLISECOND;
        }
    }
    g_mutex_unlock(&progress->lock);
    return NULL;
}

Progress *progress_new(void) {
    Progress *progress = g_new0(Progress, 1);
    g_mutex_init(&progress->lock);
    g_cond_init(&progress->ending);
    if (isatty(STDERR_FILENO)) {
        progress->thread = g_thread_try_new("progress", keep_drawing, progress, NULL);
    }
    return progress;
}

void progress_show(Progress *progress, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_mutex_lock(&progress->lock);
    g_vsnprintf(progress->text, sizeof progress->text, format, arguments);
    g_mutex_unlock(&progress->lock);
    va_end(arguments);
}

void progress_hide(Progress *progress) {
    g_mutex_lock(&progress->lock);
    if (progress->drawn) {
        fputs(CLEAR_LINE, stderr);
    }
    progress->drawn = false;
    *progress->text = '\0';
    g_mutex_unlock(&progress->lock);
}

void progress_free(Progress *progress) {
    progress_hide(progress);
    g_mutex_lock(&progress->lock);
    progress->ended = true;
    g_cond_signal(&progress->ending);
    g_mutex_unlock(&progress->lock);
    if (progress->thread != NULL) {
        g_thread_join(progress->thread);
    }
    g_cond_clear(&progress->ending);
    g_mutex_clear(&progress->lock);
    g_free(progress);
}
