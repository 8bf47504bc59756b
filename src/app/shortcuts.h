/* What works on every screen: the quick keys, fullscreen, screenshots, the ray count, and pads
 * coming and going. */
#ifndef APP_SHORTCUTS_H
#define APP_SHORTCUTS_H

#include "app/app.h"

/* Returns whether the event was used up. */
bool shortcuts_take(App *app, const InputEvent *event);

#endif
