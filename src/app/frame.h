/* One frame of the game, as the window, `render` and `bench` all draw it. */
#ifndef APP_FRAME_H
#define APP_FRAME_H

#include "app/stage.h"
#include "render/quads.h"
#include "render/renderer.h"
#include "ui/hud.h"

/* A canvas stretched over `place`, and quads on top. Start it as {0}, and use it again and again.
 */
typedef struct {
    int32_t width, height; /* of the window */
    Canvas canvas;
    Rect place;
    Quads quads;
} Frame;

typedef struct {
    int32_t width, height; /* of the window */
    int32_t rays;          /* or RAYS_NATIVE */
    Eye eye;
    const Hud *hud; /* NULL draws the world alone, without overlay or HUD */
    ControlNamer namer;
    bool is_first_person; /* the overlay is the weapon and hands alone */
    double overlay_scale; /* 0 selects the default, which is 1 */
} FrameRequest;

void frame_release(Frame *frame);

void frame_compose(Frame *frame, Renderer *renderer, Stage *stage, const Game *game,
                   const FrameRequest *request);

HudIcons frame_hud_icons(void);

/* The picture that a window would show. It lies in `spare`, or in the frame's own canvas if that
 * has the window's size; so call this once for each frame. */
const Canvas *frame_flatten(Frame *frame, Canvas *spare);

#endif
