/* The first-person overlay: the weapon and hands, below the crosshair. */
#ifndef APP_FIRST_PERSON_H
#define APP_FIRST_PERSON_H

#include "game/view.h"
#include "sprites.h"

typedef struct {
    Weapon weapon;
    const PlayerView *player;
    double scale; /* 1 for the default size */
    bool has_bob; /* the weapon sways with the footsteps */
} FirstPersonPose;

/* Fills `layer`, which must be {0}. The layer reaches the window's bottom edge, and stays below its
 * centre. */
void first_person_build_layer(OverlayLayer *layer, const FirstPersonPose *pose,
                              int32_t window_width, int32_t window_height);

#endif
