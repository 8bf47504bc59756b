/* The replay that plays behind the title's menus. It follows the title picture, so it costs the
 * start nothing, and it plays once, so a title that is left alone comes to rest. */
#ifndef APP_ATTRACT_H
#define APP_ATTRACT_H

#include "app/playback.h"

/* Start it as {0}. */
typedef struct {
    Playback *playback; /* NULL while the picture shows */
    int64_t age;        /* microseconds that it, or the picture before it, has shown */
    bool has_played;
} Attract;

/* Frames a second that the replay is worth. */
enum { ATTRACT_FRAME_CAP = 30 };

/* Returns whether it is moving. */
bool attract_update(Attract *attract, int64_t microseconds);

/* 1, falling to 0 on either side of a change between the picture and the replay. */
double attract_brightness(const Attract *attract);

/* Leaves it as {0}. */
void attract_reset(Attract *attract);

#endif
