#include "app/backdrop.h"

#include "app/app_state.h"
#include "app/pages.h"
#include "art/art.h"
#include "render/draw.h"
#include "ui/look.h"

#define LEVEL_DIMMING 0.45
#define REPLAY_DIMMING 0.2
#define COOLING 0.7 /* the share of a pixel's excess of red that turns blue */

enum { MOST_REPLAY_RAYS = 2 * CLASSIC_RAYS };

/* The picture covers the window, and loses its sides or its top and bottom. */
static void compose_picture(Frame *frame, int32_t width, int32_t height) {
    const Picture picture = art_emblem(EMBLEM_TITLE);
    const int32_t covered_width =
        MAX(width, (height * picture.width + picture.height - 1) / picture.height);
    const int32_t covered_height = MAX(height, covered_width * picture.height / picture.width);
    frame->width = width;
    frame->height = height;
    frame->place = (Rect){(width - covered_width) / 2, (height - covered_height) / 2, covered_width,
                          covered_height};
    frame->quads.count = 0;
    canvas_resize(&frame->canvas, picture.width, picture.height);
    draw_picture(&frame->canvas, picture, (Area){{0, 0}, {picture.width, picture.height}},
                 DRAW_FULL_BRIGHTNESS);
}

/* The heat drains from the picture: red sinks below blue, and the hotter a pixel the darker. */
static void cool_down(Canvas *canvas, double progress) {
    for (int32_t y = 0; y < canvas->height; y++) {
        for (Pixel *pixel = canvas_row(canvas, y); pixel < canvas_row(canvas, y) + canvas->width;
             pixel++) {
            const double red = (uint8_t)(*pixel >> 16);
            const double green = (uint8_t)(*pixel >> 8);
            const double blue = (uint8_t)*pixel;
            const double heat = MAX(red - blue, 0) * progress;
            const double kept = 1 - heat / UINT8_MAX;
            *pixel = (Pixel)((red - heat * COOLING) * kept) << 16 | (Pixel)(green * kept) << 8 |
                     (Pixel)((blue + heat * COOLING) * kept);
        }
    }
}

/* It is behind a menu for as long as anyone likes, so it is never drawn at a costly size. */
static void compose_replay(App *app, const Playback *playback) {
    const Game *game = playback->timeline->game;
    FrameRequest request = level_request_of(app, game, NULL, playback->blend);
    request.rays =
        request.rays == RAYS_NATIVE ? MOST_REPLAY_RAYS : MIN(request.rays, MOST_REPLAY_RAYS);
    frame_compose(&app->frame, app->renderer, playback->stage, game, &request);
}

/* Only the title's menus have the replay: the ending has the picture. */
static bool is_at_title(const App *app) {
    const OpenScreen *first = &g_array_index(app->screens.open, OpenScreen, 0);
    return !app->level.game && app->screens.open->len > 0 && first->screen == &page_screen &&
           ((const Sheet *)first->self)->page == &title_page;
}

bool backdrop_update(App *app, int64_t microseconds) {
    return is_at_title(app) && attract_update(&app->attract, microseconds);
}

void backdrop_compose(App *app) {
    Frame *frame = &app->frame;
    const Level *level = &app->level;
    double dimming = 0;
    if (level->game) {
        const FrameRequest request = level_request_of(app, level->game, NULL, 1);
        frame_compose(frame, app->renderer, level->stage, level->game, &request);
        dimming = LEVEL_DIMMING;
    } else if (app->attract.playback) {
        compose_replay(app, app->attract.playback);
        dimming = REPLAY_DIMMING;
    } else {
        compose_picture(frame, app->width, app->height);
    }
    const Sheet *sheet = page_top(app);
    if (sheet && sheet->page == &ending_page) {
        cool_down(&frame->canvas, MIN((double)sheet->age / BACKDROP_SHUTDOWN_TIME, 1.0));
    }
    draw_rect(&frame->canvas, (Rect){0, 0, frame->canvas.width, frame->canvas.height},
              look_faded(LOOK_SHADOW, 1 - (1 - dimming) * attract_brightness(&app->attract)));
}
