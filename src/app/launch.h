/* How the game was asked to start. {0} is a plain `gridfire`. Options given here override the
 * user's settings for this run, and are not stored. */
#ifndef APP_LAUNCH_H
#define APP_LAUNCH_H

#include "raycast.h"

typedef struct {
    const char *map;    /* a file to start in at once, or NULL for the title */
    const char *replay; /* a file to show in place of a game, or NULL */
    const char *record; /* a file to record into, or NULL */
    bool has_at, has_angle, has_rays, has_seed;
    Vec2 at;
    double angle;
    int32_t rays; /* 0 for native */
    uint32_t seed;
    double fov;            /* 0 if not given */
    int32_t width, height; /* 0 if not given */
    bool fullscreen, debug, mute;
} Launch;

#endif
