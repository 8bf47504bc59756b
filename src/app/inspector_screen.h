/* The inspector as a screen over the level in play, or over the replay viewer: its keys, going back
 * in time, and the way out. Push it with NULL. */
#ifndef APP_INSPECTOR_SCREEN_H
#define APP_INSPECTOR_SCREEN_H

#include "app/inspector_visit.h"
#include "app/playback.h"
#include "app/screen.h"

extern const Screen inspector_screen;

/* The screen's state. */
typedef struct {
    Visit *visit;
    int32_t tick;    /* of the time bar, that the visit shows */
    Playback *past;  /* the level's last seconds, once they have been asked for */
    bool is_rewound; /* the visit shows `past`, not the level */
} InspectorScreen;

#endif
