#include "ui/inspector.h"

#include "game/view.h"
#include "ui/inspector_panes.h"

#include <math.h>

/* In units. Text grows a size each time the window holds another ROOMY one. */
enum {
    ROOMY_WIDTH = 900,
    ROOMY_HEIGHT = 530,
    WORDS_HEIGHT = 116,
    DEPTHS_LEAST_HEIGHT = 48,
    VIEW_LEAST_SIDE = 16,
};

/* In cells. Longer rays are followed as they go, so that the first crossings stay large. */
enum { FIT_LEAST = 6, FIT_MOST = 9, FIT_COLLISION = 4 };

#define VIEW_MOST_SHARE 0.52 /* of the width */
#define FIT_MARGIN 0.9       /* cells */
#define FOLLOW_MARGIN 0.08   /* of the pane */

void inspector_release(Inspector *inspector) {
    inspection_release(&inspector->inspection);
    quads_release(&inspector->letters);
}

void inspector_lay_out(Inspector *inspector) {
    const Rect window = inspector->window;
    const double growth = fmax(1, fmax(INSPECTOR_LEAST_WIDTH / (double)window.width,
                                       INSPECTOR_LEAST_HEIGHT / (double)window.height));
    InspectorLayout *layout = &inspector->layout;
    *layout =
        (InspectorLayout){.width = (int32_t)fmin(window.width * growth, LIMIT_FRAME_WIDTH),
                          .height = (int32_t)fmin(window.height * growth, LIMIT_FRAME_HEIGHT)};
    const int32_t unit = MAX(MIN(layout->width / ROOMY_WIDTH, layout->height / ROOMY_HEIGHT), 1);
    layout->unit = unit;

    const Rect room = inspector_place_buttons(inspector);
    const int32_t gap = PANE_GAP * unit;
    const int32_t title = PANE_TITLE * unit;
    const int32_t words = WORDS_HEIGHT * unit;
    layout->words = (Rect){room.x, room.y + room.height - words, room.width, words};

    /* The picture keeps the window's shape, and the map and the depths take what is left. */
    const int32_t top = room.y + title;
    const int32_t height = layout->words.y - gap - top;
    const double scale =
        fmin(room.width * VIEW_MOST_SHARE / window.width,
             (height - title - DEPTHS_LEAST_HEIGHT * unit) / (double)window.height);
    const int32_t view_width = MAX((int32_t)(window.width * scale), VIEW_LEAST_SIDE);
    const int32_t view_height = MAX((int32_t)(window.height * scale), VIEW_LEAST_SIDE);
    const int32_t left = room.x + room.width - view_width;
    layout->view = (Rect){left, top, view_width, view_height};
    layout->depths =
        (Rect){left, top + view_height + title, view_width, height - view_height - title};
    layout->map = (Rect){room.x, top, left - gap - room.x, height};
}

/* The point of the map where the step is happening. */
static Vec2 focus_of(const Inspector *inspector) {
    const Inspection *inspection = &inspector->inspection;
    const RayCrossing *crossing = inspection_crossing(inspection);
    const Projection *sprite = inspection_sprite(inspection);
    if (inspector->shows_collision) {
        return point_vec(inspector->game->state.player.at);
    }
    if (crossing) {
        return ray_point(&crossing->ray, crossing->ray.depth);
    }
    if (sprite) {
        return inspection->sight->sprites[sprite->index].billboard.position;
    }
    return inspection->now.pass <= PASS_WALLS ? ray_trace_hit(&inspection->trace)->point
                                              : inspection->sight->scene.camera.origin;
}

static Area including(Area area, Vec2 point, double margin) {
    return (Area){{fmin(area.low.x, point.x - margin), fmin(area.low.y, point.y - margin)},
                  {fmax(area.high.x, point.x + margin), fmax(area.high.y, point.y + margin)}};
}

void inspector_fit_map(Inspector *inspector) {
    const Inspection *inspection = &inspector->inspection;
    const Rect pane = inspector->layout.map;
    const Vec2 eye = inspection->sight->scene.camera.origin;
    Area region = including((Area){eye, eye}, eye,
                            inspector->shows_collision ? FIT_COLLISION / 2.0 : FIT_MARGIN);
    for (int32_t x = 0; x < inspection->columns && !inspector->shows_collision; x++) {
        const Ray ray = ray_begin(eye, inspection_ray_dir(inspection, x));
        const double depth = fmin(inspection->sight->columns[x].wall.depth, FIT_MOST);
        region = including(region, ray_point(&ray, depth), FIT_MARGIN);
    }
    const Vec2 middle = {(region.low.x + region.high.x) / 2, (region.low.y + region.high.y) / 2};
    if (!inspector->shows_collision) {
        region = including(region, middle, FIT_LEAST / 2.0);
    }
    const double cell_size = lens_fitting(region, pane.width, pane.height).cell_size;
    inspector->lens =
        lens_following(&inspection->sight->scene.grid, middle, cell_size, pane.width, pane.height);
    inspector_keep_in_view(inspector, eye);
    inspector_follow(inspector);
}

/* How far a pixel lies beyond the middle part of a length. */
static double overshoot(double pixel, int32_t length) {
    return pixel - fmin(fmax(pixel, FOLLOW_MARGIN * length), (1 - FOLLOW_MARGIN) * length);
}

void inspector_keep_in_view(Inspector *inspector, Vec2 point) {
    Lens *lens = &inspector->lens;
    const Vec2 pixel = lens_pixel(*lens, point);
    lens->corner.x += overshoot(pixel.x, inspector->layout.map.width) / lens->cell_size;
    lens->corner.y += overshoot(pixel.y, inspector->layout.map.height) / lens->cell_size;
}

void inspector_follow(Inspector *inspector) {
    inspector_keep_in_view(inspector, focus_of(inspector));
}

/* Writes a title and a note above a pane, and returns the pane. */
static Pane titled(Pane *whole, Rect place, const char *title, const char *note) {
    const int32_t unit = whole->unit;
    Pane heading = pane_within(
        whole, (Rect){place.x, place.y - PANE_TITLE * unit, place.width, PANE_TITLE * unit});
    TextStyle style = pane_style(whole, LOOK_TEXT);
    style.bold = true;
    const int32_t y = (PANE_TITLE - FONT_LINE + 1) * unit;
    const int32_t x = pane_print(&heading, 0, y, style, "%s", title).width + PANE_GAP * unit;
    style = pane_style(whole, LOOK_DIM);
    if (x + text_measure(style, note).width <= place.width) {
        pane_print(&heading, x, y, style, "%s", note);
    }
    return pane_within(whole, place);
}

void inspector_paint(Inspector *inspector, Canvas *canvas) {
    const InspectorLayout *layout = &inspector->layout;
    const bool live = inspector->keys[DO_LEAVE] != NULL;
    canvas_resize(canvas, layout->width, layout->height);
    Pane whole = {.canvas = *canvas,
                  .inspector = inspector,
                  .inspection = &inspector->inspection,
                  .camera = &inspector->inspection.sight->scene.camera,
                  .unit = layout->unit,
                  .letters = &inspector->letters};
    pane_fill(&whole, LOOK_BACKDROP);
    pane_paint_buttons(&whole);

    Pane pane = titled(&whole, layout->map, "From above",
                       !live ? "north is up"
                       : inspector->shows_collision
                           ? "drag to pan, wheel to zoom"
                           : "click a ray, drag the eye or the map, wheel to zoom");
    pane_paint_map(&pane);
    pane = titled(&whole, layout->view, "The picture so far",
                  live ? "one column for each ray: click one" : "one column for each ray");
    pane_paint_view(&pane, inspection_picture(&inspector->inspection));
    pane = titled(&whole, layout->depths, "Depth buffer", "one number a column: higher is farther");
    pane_paint_depths(&pane);
    pane = pane_within(&whole, layout->words);
    pane_paint_words(&pane);
}
