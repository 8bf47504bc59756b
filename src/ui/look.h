/* The look that the HUD, menus, map and inspector share: colours (0xAARRGGBB) and scale. */
#ifndef UI_LOOK_H
#define UI_LOOK_H

#include "world/catalog.h"

#define LOOK_TEXT 0xFFECE8DCU
#define LOOK_DIM 0xFF98A0B0U    /* labels and help */
#define LOOK_FAINT 0xFF5A6274U  /* what is switched off */
#define LOOK_ACCENT 0xFFFFB52EU /* what is chosen; headings */
#define LOOK_GOOD 0xFF6EE07AU
#define LOOK_BAD 0xFFFF5A4AU
#define LOOK_COOL 0xFF58C8FFU
#define LOOK_SHADOW 0xFF06070AU
#define LOOK_BACKDROP 0xFF0E1016U
#define LOOK_PANEL 0xFF181C26U
#define LOOK_RAISED 0xFF2A3040U /* buttons, borders and the empty part of bars */

/* The interface is laid out for at least this many units, whatever the window. */
enum { LOOK_WIDTH = 480, LOOK_HEIGHT = 320 };

/* Window pixels to a unit, and so the scale of ordinary text: 2 at 960x640, 3 at 1920x1080. */
int32_t look_scale(int32_t window_width, int32_t window_height);

/* The colour with its alpha multiplied by `opacity`, which is kept within 0 to 1. */
uint32_t look_faded(uint32_t colour, double opacity);

/* The colour of a key and its doors; LOOK_TEXT for KEY_NONE. */
uint32_t look_key_colour(KeyColour key);

#endif
