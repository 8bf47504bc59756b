/* The replay viewer, which shows app->playback. */
#ifndef APP_VIEWER_SCREEN_H
#define APP_VIEWER_SCREEN_H

#include "app/screen.h"

extern const Screen viewer_screen;

/* Opens the launch's replay in it. False, with the reason on stderr, if that cannot be read. */
bool viewer_launch(App *app);

#endif
