/* Playing the level, through the player's eyes or on the map: fixed ticks, drawn in between. */
#ifndef APP_PLAY_SCREEN_H
#define APP_PLAY_SCREEN_H

#include "app/screen.h"

/* It needs a level, and takes no argument. */
extern const Screen play_screen;

#endif
