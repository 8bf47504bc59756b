/* The one palette of the game: ramps that run from a cool shadow to a warm highlight. */
#ifndef TOOLS_ART_PALETTE_H
#define TOOLS_ART_PALETTE_H

#include "world/picture.h"

typedef enum {
    RAMP_STEEL,    /* blue-grey */
    RAMP_IRON,     /* dark warm grey; shade 0 is the game's black */
    RAMP_CONCRETE, /* warm grey */
    RAMP_CERAMIC,  /* cool white */
    RAMP_BASALT,   /* violet-grey */
    RAMP_BRICK,
    RAMP_RUST,
    RAMP_WOOD,
    RAMP_BRASS,
    RAMP_YELLOW,
    RAMP_ORANGE,
    RAMP_RED,
    RAMP_FIRE, /* black through red and yellow to white */
    RAMP_OLIVE,
    RAMP_GREEN,
    RAMP_TEAL, /* paint */
    RAMP_CYAN, /* light */
    RAMP_BLUE,
    RAMP_VIOLET,
    RAMP_DUSK, /* indigo through rose to gold */
    RAMP_COUNT
} Ramp;

/* Shade 0 is nearly black, 6 is a surface's own colour, and 11 its highlight. */
enum { RAMP_SHADES = 12 };

/* Both clamp the shade to the ramp. */
Texel palette_texel(Ramp ramp, int32_t shade);
Texel palette_glowing(Ramp ramp, int32_t shade);

#endif
