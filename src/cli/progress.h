/* A line on the terminal that shows long work going on. Nothing appears for the first half second,
 * or at all unless stderr is a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <glib.h>

typedef struct Progress Progress;

Progress *progress_new(void);
void progress_free(Progress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Progress, progress_free)

/* Says what is being done now. It is cheap enough to call for each row of a map. */
void progress_show(Progress *progress, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Clears the line until the next progress_show, so that something else can be printed. */
void progress_hide(Progress *progress);

#endif
