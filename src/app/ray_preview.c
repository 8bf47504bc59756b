#include "app/ray_preview.h"

#include "formats/shipped_maps.h"
#include "render/draw.h"
#include "ui/look.h"
#include "ui/text.h"

#include <math.h>

static const struct {
    const char *name;
    int32_t rays;
} presets[] = {{"Classic", CLASSIC_RAYS}, {"Sharp", RAYS_NATIVE}};

static constexpr int32_t PRESET_COUNT = G_N_ELEMENTS(presets);

/* In the units of look_scale. */
enum { BORDER_WIDTH = 2, CAPTION_HEIGHT = 13 };

/* In pixels: a smaller preview would be little more than its caption. */
static constexpr int32_t MIN_CARD_HEIGHT = 36;

struct RayPreview {
    Game *game; /* at its first tick, which never advances */
    Stage *stage;
    Frame view;
    Canvas spare_canvas; /* exchanged with the frame's canvas in each draw */
};

RayPreview *ray_preview_new(void) {
    Map *map = shipped_map(shipped_id(SHELF_CAMPAIGN, 0));
    RayPreview *preview = g_new0(RayPreview, 1);
    preview->game = game_new(map, &(GameSetup){.difficulty = DIFFICULTY_NORMAL});
    preview->stage = stage_new(map);
    return preview;
}

void ray_preview_free(RayPreview *preview) {
    canvas_release(&preview->spare_canvas);
    frame_release(&preview->view);
    stage_free(preview->stage);
    game_free(preview->game);
    g_free(preview);
}

/* A card is a preview with its border and caption. Returns an empty Rect if `area` is too small. */
static Rect get_card_rect(Rect area, int32_t index) {
    const int32_t gap = area.width / 50;
    const int32_t width = (area.width - gap) / PRESET_COUNT;
    const int32_t height = MIN(area.height, width * 3 / 4);
    if (height < MIN_CARD_HEIGHT) {
        return (Rect){};
    }
    return (Rect){area.x + index * (area.width - width), area.y + area.height - height, width,
                  height};
}

bool ray_preview_hit_test(Rect area, Vec2 point, int32_t *rays) {
    for (int32_t i = 0; i < PRESET_COUNT; i++) {
        if (rect_holds(get_card_rect(area, i), point)) {
            *rays = presets[i].rays;
            return true;
        }
    }
    return false;
}

const char *ray_preview_get_name(int32_t rays) {
    for (int32_t i = 0; i < PRESET_COUNT; i++) {
        if (presets[i].rays == rays) {
            return presets[i].name;
        }
    }
    return nullptr;
}

/* Degrees left of the start direction. The pan starts and ends at rest, facing the first enemy. */
static double get_pan_angle(int64_t elapsed) {
    constexpr double START_ANGLE = -23;
    constexpr double AMPLITUDE = 16;
    constexpr double CYCLE_COUNT = 2;
    const double progress = MIN((double)elapsed / RAY_PREVIEW_PAN_DURATION, 1.0);
    return START_ANGLE + AMPLITUDE * (1 - cos(radians_of(360 * CYCLE_COUNT * progress)));
}

static void draw_view(RayPreview *preview, Frame *frame, Renderer *renderer,
                      const RayPreviewRequest *request, Rect rect, int32_t rays) {
    const double magnification = (double)frame->width / rect.width;
    FrameRequest view = {
        .width = rect.width,
        .height = rect.height,
        .rays = rays == RAYS_NATIVE ? rays : MAX((int32_t)lround(rays / magnification), 1),
        .eye = stage_player_eye(preview->game, 1, view_zoomed(request->fov, magnification))};
    view.eye.angle += get_pan_angle(request->elapsed);
    frame_compose(&preview->view, renderer, preview->stage, preview->game, &view);
    Canvas destination = draw_within(&frame->canvas, rect);
    canvas_stretch(&destination, preview->view.place, &preview->view.canvas);
}

static void draw_card(RayPreview *preview, Frame *frame, Renderer *renderer,
                      const RayPreviewRequest *request, int32_t index) {
    const int32_t scale = look_scale(frame->width, frame->height);
    const int32_t border = BORDER_WIDTH * scale;
    const int32_t caption_height = CAPTION_HEIGHT * scale;
    const int32_t rays = presets[index].rays;
    const bool is_selected = rays == request->selected_rays;
    const Rect card = get_card_rect(request->area, index);
    const Rect view = {card.x + border, card.y + border, card.width - 2 * border,
                       card.height - border - caption_height};
    draw_rect(&frame->canvas, card, is_selected ? LOOK_ACCENT : LOOK_RAISED);
    draw_view(preview, frame, renderer, request, view, rays);

    const TextStyle style = {.scale = scale,
                             .colour = is_selected ? LOOK_SHADOW : LOOK_TEXT,
                             .align = ALIGN_CENTRE,
                             .bold = true};
    char caption[TEXT_PRINT_BYTES];
    g_snprintf(caption, sizeof caption, "%s · %d rays", presets[index].name,
               view_layout(rays, frame->width, frame->height).columns);
    text_draw(&frame->quads, card.x + card.width / 2,
              view.y + view.height + (caption_height - FONT_CAP_HEIGHT * scale) / 2, style,
              text_measure(style, caption).width <= view.width ? caption : presets[index].name);
}

/* Dims the backdrop, and gives the frame a canvas with one pixel for each of the window's. */
static void enlarge_backdrop(RayPreview *preview, Frame *frame) {
    constexpr double DIMMING = 0.6;
    Canvas backdrop = frame->canvas;
    draw_rect(&backdrop, (Rect){0, 0, backdrop.width, backdrop.height},
              look_faded(LOOK_SHADOW, DIMMING));
    frame->canvas = preview->spare_canvas;
    canvas_resize(&frame->canvas, frame->width, frame->height);
    canvas_stretch(&frame->canvas, frame->place, &backdrop);
    frame->place = (Rect){0, 0, frame->width, frame->height};
    preview->spare_canvas = backdrop;
}

void ray_preview_draw(RayPreview *preview, Frame *frame, Renderer *renderer,
                      const RayPreviewRequest *request) {
    if (get_card_rect(request->area, 0).height == 0) {
        return;
    }
    enlarge_backdrop(preview, frame);
    for (int32_t i = 0; i < PRESET_COUNT; i++) {
        draw_card(preview, frame, renderer, request, i);
    }
}
