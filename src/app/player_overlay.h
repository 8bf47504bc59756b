/* The player's overlay in a frame: selects its pose and view, and makes it translucent in front of
 * visible enemies, projectiles and pickups. It keeps no state between frames, so a screenshot, a
 * replay and the inspector all show the same pixels. */
#ifndef APP_PLAYER_OVERLAY_H
#define APP_PLAYER_OVERLAY_H

#include "app/frame.h"

/* Appends to frame->quads. `sight` and `stage` must hold this frame's depth buffer and sprites. */
void player_overlay_draw(Frame *frame, const Sight *sight, const Stage *stage, const Game *game,
                         const FrameRequest *request);

#endif
