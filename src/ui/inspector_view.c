/* The inspector's picture and, column for column beneath it, the depth buffer. */
#include "ui/inspector_panes.h"

#include <math.h>

enum { POINTER_SIZE = 6, TEST_STRIP = 4, DEPTH_LINES = 4, SEPARATE_BARS_FROM = 3 };

#define BAR_COLOUR 0xFF8A6A30U
#define GUIDE_OPACITY 0.55
#define DEPTH_HEADROOM 1.1

static double column_x(const Pane *pane, double column) {
    return column * pane->canvas.width / pane->inspection->columns;
}

static double window_scale(const Pane *pane) {
    return pane->canvas.height / (double)pane->inspector->window.height;
}

/* Of a height that is measured down from the horizon, in the picture's pixels. */
static double row_y(const Pane *pane, double below_horizon) {
    const Scene *scene = &pane->inspection->sight->scene;
    const Rect place = pane->inspector->place;
    const double row = CLAMP(scene->horizon + below_horizon, -scene->rows, 2 * scene->rows);
    return (place.y + row * place.height / scene->rows) * window_scale(pane);
}

/* A column between two heights, widened if need be so that it can be seen. */
static Area column_area(const Pane *pane, int32_t column, double top, double bottom) {
    const double middle = column_x(pane, column + 0.5);
    const double half = fmax(column_x(pane, 1), pane->unit) / 2;
    return (Area){{middle - half, top}, {middle + half, bottom}};
}

static Area grown(Area area, double margin) {
    return (Area){{area.low.x - margin, area.low.y - margin},
                  {area.high.x + margin, area.high.y + margin}};
}

static void draw_column_guide(Pane *pane, int32_t column) {
    const double x = column_x(pane, column + 0.5);
    const double size = POINTER_SIZE * pane->unit;
    const double bottom = pane->canvas.height;
    draw_outline(&pane->canvas, grown(column_area(pane, column, 0, bottom), pane->unit), pane->unit,
                 look_faded(COLOUR_RAY, GUIDE_OPACITY));
    draw_triangle(&pane->canvas, (Vec2[]){{x - size, 0}, {x + size, 0}, {x, size}}, COLOUR_RAY);
}

static Vec2 roomier_side(const Pane *pane, int32_t column) {
    return (Vec2){4 * column < 3 * pane->inspection->columns ? 1 : -1, 0};
}

static void draw_wall_height(Pane *pane, int32_t column) {
    const double height = inspection_wall_height(pane->inspection, column);
    const Area wall = column_area(pane, column, row_y(pane, -height / 2), row_y(pane, height / 2));
    draw_outline(&pane->canvas, grown(wall, 2 * pane->unit), 2 * pane->unit, COLOUR_RAY);
    pane_tag(pane, (Vec2){column_x(pane, column + 0.5), row_y(pane, 0)}, roomier_side(pane, column),
             COLOUR_RAY, "%.1f pixels tall", height);
}

static void draw_floor_samples(Pane *pane, int32_t column) {
    const double horizon = row_y(pane, 0);
    draw_dashes(&pane->canvas, (Vec2){0, horizon}, (Vec2){pane->canvas.width, horizon}, pane->unit,
                LOOK_TEXT);
    pane_tag(pane, (Vec2){0, horizon}, (Vec2){0, -1}, LOOK_TEXT, "horizon");
    FloorSample sample;
    for (int32_t i = 0; i < FLOOR_SAMPLES && inspection_floor_sample(pane->inspection, i, &sample);
         i++) {
        const Vec2 pixel = {column_x(pane, column + 0.5), row_y(pane, sample.rows_down)};
        draw_disc(&pane->canvas, pixel, 4 * pane->unit, floor_sample_colours[i]);
        pane_tag(pane, pixel, roomier_side(pane, column), floor_sample_colours[i], "%.1f down",
                 sample.rows_down);
    }
}

/* A strip across a sprite's columns: green or red for those that have been tested. */
static void draw_tests(Pane *pane, const Projection *sprite, double y) {
    const int32_t tested = inspection_column(pane->inspection);
    const double half = TEST_STRIP * pane->unit / 2.0;
    for (int32_t x = sprite->first; x < sprite->end; x++) {
        draw_area(&pane->canvas,
                  (Area){{column_x(pane, x), y - half}, {column_x(pane, x + 1), y + half}},
                  x <= tested ? pane_test_colour(pane, sprite, x) : COLOUR_SPRITE);
    }
}

static void draw_sprite_frame(Pane *pane, const Projection *sprite) {
    const Area area = {{column_x(pane, sprite->first), row_y(pane, sprite->top)},
                       {column_x(pane, sprite->end), row_y(pane, sprite->bottom)}};
    const double strip = TEST_STRIP * pane->unit;
    draw_outline(&pane->canvas, grown(area, pane->unit), pane->unit, COLOUR_SPRITE);
    draw_tests(pane, sprite, fmin(area.high.y + strip, pane->canvas.height - strip));
}

/* Where the walls' tops and feet would be without the mistakes. */
static void draw_true_walls(Pane *pane) {
    const Inspection *inspection = pane->inspection;
    const double focal = camera_focal_length(pane->camera);
    double lowest_top = 0;
    for (int32_t x = 0; x < inspection_rays_cast(inspection); x++) {
        const double half = EYE_HEIGHT * focal / inspection->true_depths[x];
        for (int32_t side = -1; side <= 1; side += 2) {
            const double y = row_y(pane, side * half);
            draw_area(&pane->canvas, column_area(pane, x, y - pane->unit, y + pane->unit),
                      LOOK_GOOD);
        }
        lowest_top = fmax(lowest_top, row_y(pane, -half));
    }
    if (lowest_top > 0) {
        pane_tag(pane, (Vec2){0, 0}, (Vec2){0, -1}, LOOK_GOOD, "green: where the walls belong");
    }
}

static void draw_overlay(Pane *pane) {
    const Quads *overlay = pane->inspector->overlay;
    const Vec2 scale = {pane->canvas.width / (double)pane->inspector->window.width,
                        window_scale(pane)};
    if (mistakes_any(pane->inspection->mistakes)) {
        return; /* it would cover what is wrong */
    }
    for (const Quad *quad = overlay->items; quad < overlay->items + overlay->count; quad++) {
        draw_area(&pane->canvas,
                  (Area){{quad->x * scale.x, quad->y * scale.y},
                         {(quad->x + quad->width) * scale.x, (quad->y + quad->height) * scale.y}},
                  quad->colour);
    }
}

void pane_paint_view(Pane *pane, const Canvas *picture) {
    const Inspection *inspection = pane->inspection;
    const Rect place = pane->inspector->place;
    const int32_t top = (int32_t)floor(place.y * window_scale(pane));
    canvas_stretch(&pane->canvas, (Rect){0, top, pane->canvas.width, pane->canvas.height - 2 * top},
                   picture);
    if (mistakes_bend_walls(inspection->mistakes)) {
        draw_true_walls(pane);
    }
    if (pane->inspector->shows_collision) {
        return;
    }
    const int32_t column = inspection_column(inspection);
    if (column >= 0) {
        draw_column_guide(pane, column);
    }
    if (inspection_sprite(inspection)) {
        draw_sprite_frame(pane, inspection_sprite(inspection));
    } else if (inspection->now.pass == PASS_OVERLAY) {
        draw_overlay(pane);
    } else if (inspection->now.pass == PASS_FLOORS) {
        draw_floor_samples(pane, column);
    } else if (inspection_crossing(inspection)) {
        pane_tag(pane, (Vec2){column_x(pane, column + 0.5), row_y(pane, 0)},
                 roomier_side(pane, column), COLOUR_RAY, "column %d waits for its ray", column);
    } else if (column >= 0) {
        draw_wall_height(pane, column);
    }
}

/* ---- The depth buffer ---- */

/* The depth at the graph's top. */
static double depth_range(const Inspection *inspection) {
    const Projection *sprite = inspection_sprite(inspection);
    double farthest = sprite ? sprite->depth : 1;
    for (int32_t x = 0; x < inspection->columns; x++) {
        farthest = MAX(farthest, inspection->sight->depth_buffer[x]);
    }
    return farthest * DEPTH_HEADROOM;
}

static double depth_y(const Pane *pane, double depth, double range) {
    return pane->canvas.height * (1 - depth / range);
}

static void draw_depth_scale(Pane *pane, double range) {
    const int32_t lines = CLAMP(pane->canvas.height / (FONT_LINE * pane->unit), 1, DEPTH_LINES);
    int32_t interval = 1;
    while (interval * lines < range) {
        interval *= 2;
    }
    TextStyle style = pane_style(pane, LOOK_TEXT);
    style.shadow = true;
    for (int32_t depth = interval; depth < range; depth += interval) {
        const int32_t y = (int32_t)depth_y(pane, depth, range);
        draw_rect(&pane->canvas, (Rect){FONT_LINE * pane->unit, y, pane->canvas.width, 1},
                  look_faded(LOOK_DIM, GUIDE_OPACITY / 2));
        pane_print(pane, 2 * pane->unit, MAX(y - FONT_CAP_HEIGHT / 2 * pane->unit, 0), style, "%d",
                   depth);
    }
}

static void draw_depth_in_hand(Pane *pane, int32_t column, double range) {
    const RayCrossing *crossing = inspection_crossing(pane->inspection);
    const double depth =
        crossing ? crossing->ray.depth : pane->inspection->sight->depth_buffer[column];
    const double y = depth_y(pane, depth, range);
    draw_area(&pane->canvas, column_area(pane, column, y, pane->canvas.height), COLOUR_RAY);
    pane_tag(pane, (Vec2){column_x(pane, column + 0.5), y}, roomier_side(pane, column), COLOUR_RAY,
             "%.3f%s", depth, crossing ? " so far" : "");
}

void pane_paint_depths(Pane *pane) {
    const Inspection *inspection = pane->inspection;
    const double range = depth_range(inspection);
    const double gap = column_x(pane, 1) >= SEPARATE_BARS_FROM;
    pane_fill(pane, LOOK_PANEL);
    for (int32_t x = 0; x < inspection_rays_cast(inspection); x++) {
        const double y = depth_y(pane, inspection->sight->depth_buffer[x], range);
        draw_area(
            &pane->canvas,
            (Area){{column_x(pane, x), y}, {column_x(pane, x + 1) - gap, pane->canvas.height}},
            BAR_COLOUR);
    }
    draw_depth_scale(pane, range);
    if (pane->inspector->shows_collision) {
        return;
    }
    const Projection *sprite = inspection_sprite(inspection);
    if (inspection_column(inspection) >= 0) {
        draw_depth_in_hand(pane, inspection_column(inspection), range);
    }
    if (sprite) {
        const double y = depth_y(pane, sprite->depth, range);
        draw_tests(pane, sprite, y);
        pane_tag(pane, (Vec2){column_x(pane, sprite->first), y}, (Vec2){-1, 0}, COLOUR_SPRITE,
                 "sprite %.3f", sprite->depth);
    }
}
