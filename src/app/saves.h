/* Writing and loading the player's saved games, in the `saves` directory of their data.
 *
 * app/save_target.h has the rule for which file a save may replace. Only the player deletes one. A
 * dead player is never saved. */
#ifndef APP_SAVES_H
#define APP_SAVES_H

#include "app/app.h"
#include "app/save_slots.h"

/* The caller frees the result. */
char *saves_get_directory(const App *app);

/* A random id for a save or a playthrough; never 0. */
uint64_t saves_generate_id(void);

/* Reads the directory again into app->slots, as slots_read does. */
void saves_list(App *app);

/* Of that list: the save that Continue opens, and the last save of the current playthrough that is
 * past the level's start. NULL if there is none. */
const Slot *saves_latest(const App *app);
const Slot *saves_latest_here(const App *app);

/* These tell the player of a failure. A NULL `path` makes a new slot. */
bool saves_write(App *app, const char *path, const char *name);
void saves_delete(App *app, const char *path);

/* Autosaves the level in play first, unless `path` is a save of the same playthrough. If that
 * autosave fails, it opens unsaved_page instead of loading, and returns false. */
bool saves_load(App *app, const char *path);

/* Does nothing, and succeeds, if there is nothing new worth keeping. */
bool saves_autosave(App *app);

/* Makes the autosave that the ended arena fight was continued from a SAVE_KIND_ENDED_FIGHT, which
 * Continue skips. */
void saves_mark_fight_ended(App *app);

void saves_quick_save(App *app);
void saves_quick_load(App *app);

/* The player's view now. */
void saves_take_thumbnail(App *app, Texel thumbnail[THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT]);

#endif
