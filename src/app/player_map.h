/* The player's map: the explored level from above, in its real materials, with the game going on in
 * it. The camera follows the player, and zooming pulls it back. Nothing here keeps any state. */
#ifndef APP_PLAYER_MAP_H
#define APP_PLAYER_MAP_H

#include "app/frame.h"

/* As frame_compose; the request's eye places and turns the player, and its rays are ignored. The
 * crosshair is at `pointer`, in window pixels, or with NULL a little ahead of the player. */
void player_map_compose(Frame *frame, Stage *stage, const Game *game, const FrameRequest *request,
                        const Vec2 *pointer);

/* The point of the map under a pixel of the window, in the frame for that request. */
Vec2 player_map_point(const Game *game, const FrameRequest *request, Vec2 pixel);

#endif
