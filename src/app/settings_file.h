/* Settings and bindings to and from the lines of settings.ini. */
#ifndef APP_SETTINGS_FILE_H
#define APP_SETTINGS_FILE_H

#include "app/settings.h"
#include "world/problem.h"

/* What the file leaves out has its default. So has whatever a bad line names, with a warning in
 * `problems`. */
Settings settings_read(const char *path, Problems *problems);

/* Rewrites just the lines of the settings that differ between `before` and `after`, so that edits
 * made meanwhile survive. Keys that the file lacks are added, each with its default and a comment.
 * A file that cannot be read is left alone. */
bool settings_write(const char *path, const Settings *before, const Settings *after,
                    GError **error);

#endif
