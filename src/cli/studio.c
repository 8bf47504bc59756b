#include "cli/studio.h"

#include "cli/command.h"
#include "cli/viewpoint.h"

Studio *studio_new(const Arguments *arguments, Map *map) {
    const Viewpoint view = viewpoint_of(arguments, map);
    const GameSetup setup = {.seed = (uint64_t)arguments_number(arguments, &option_seed),
                             .difficulty = DIFFICULTY_NORMAL,
                             .mode = MODE_ARENA}; /* only if the map has spawns */
    Studio *studio = g_new0(Studio, 1);
    studio->game = game_new(map, &setup);
    studio->stage = stage_new(map);
    studio->renderer = renderer_new(arguments_integer(arguments, &option_threads));
    studio->request = (FrameRequest){
        .width = view.size.width,
        .height = view.size.height,
        .rays = view.rays,
        .eye = {.position = view.at, .angle = view.angle, .fov = view.fov, .blend = 1.0},
        .hud = &studio->hud};
    return studio;
}

void studio_free(Studio *studio) {
    canvas_release(&studio->spare);
    frame_release(&studio->frame);
    renderer_free(studio->renderer);
    stage_free(studio->stage);
    game_free(studio->game);
    g_free(studio);
}

const Canvas *studio_draw(Studio *studio) {
    frame_compose(&studio->frame, studio->renderer, studio->stage, studio->game, &studio->request);
    return frame_flatten(&studio->frame, &studio->spare);
}
