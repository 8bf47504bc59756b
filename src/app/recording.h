/* --record: every level that is played goes into one replay. A failure is reported once, and play
 * goes on. Without that option, these do nothing. */
#ifndef APP_RECORDING_H
#define APP_RECORDING_H

#include "app/app.h"

/* False, with the reason on stderr, if the file cannot be recorded into. */
bool recording_open(App *app);
void recording_close(App *app);

/* Call before each tick. A level is begun only here, so a launch that fails spoils no old file. */
void recording_join_level(App *app);
void recording_note_tick(App *app, Command command);
void recording_leave_level(App *app);

#endif
