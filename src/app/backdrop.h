/* What lies behind a menu: the level, standing still, or with no level the title picture and
 * then a replay. */
#ifndef APP_BACKDROP_H
#define APP_BACKDROP_H

#include "app/app.h"

/* Behind the ending, the station goes dark over this many microseconds. */
enum { BACKDROP_SHUTDOWN_TIME = 4000000 };

/* Returns whether it has changed. */
bool backdrop_update(App *app, int64_t microseconds);

/* Fills the app's frame, and leaves it with no quads. */
void backdrop_compose(App *app);

#endif
