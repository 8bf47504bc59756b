/* All that it takes to draw a map's frames without a window, as `render` and `bench` do. */
#ifndef CLI_STUDIO_H
#define CLI_STUDIO_H

#include "app/frame.h"
#include "cli/options.h"

typedef struct {
    Game *game;
    Stage *stage;
    Renderer *renderer;
    Hud hud;
    FrameRequest request; /* as the VIEW_OPTIONS say */
    Frame frame;
    Canvas spare;
} Studio;

/* Starts a new game of the map. */
Studio *studio_new(const Arguments *arguments, Map *map);
void studio_free(Studio *studio);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Studio, studio_free)

/* The finished picture of the request. It lasts until the next call. */
const Canvas *studio_draw(Studio *studio);

#endif
