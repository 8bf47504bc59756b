/* What follows what: from the launch or the title into a level, and from its end onward. */
#ifndef APP_FLOW_H
#define APP_FLOW_H

#include "app/app.h"
#include "formats/save.h"
#include "formats/shipped_maps.h"

/* Opens the first screen. False if the launch's map or replay cannot be played. */
bool flow_launch(App *app);

/* These two autosave any level in play, and ask the player first if that fails. */
void flow_title(App *app);
void flow_quit(App *app);

/* Takes ownership of `save->game`, and plays on with `lineage`. */
void flow_resume(App *app, Save *save, SaveLineage lineage);

/* Starts a shipped map afresh, at the difficulty in the settings. */
void flow_play(App *app, Shelf shelf, int32_t index);

/* Starts the level in play again, with what the player had on entering it. */
void flow_retry(App *app);

/* For a level that has been won or lost. Store its result in that very tick, as the player may
 * quit before the page for it opens. */
void flow_store_result(App *app);
void flow_show_result(App *app);

/* From a won level of the campaign to the next, or to the ending. */
void flow_onward(App *app);

/* Swaps in the user's map if its files have changed, keeping the player's place. */
void flow_reload_if_changed(App *app);

#endif
