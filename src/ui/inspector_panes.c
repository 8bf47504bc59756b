#include "ui/inspector_panes.h"

#include <math.h>
#include <stdarg.h>

enum { TAG_PADDING = 2, TAG_DISTANCE = 7, TAG_TRIES = 8, ARROW_HEAD_WIDTHS = 4 };

#define TAG_OPACITY 0.85

static const uint32_t inks[TEXT_ACCENTS] = {COLOUR_X, COLOUR_Y,      COLOUR_RAY, LOOK_GOOD,
                                            LOOK_BAD, COLOUR_SPRITE, LOOK_DIM};

const uint32_t floor_sample_colours[FLOOR_SAMPLES] = {COLOUR_X, COLOUR_Y, LOOK_GOOD};

Pane pane_within(const Pane *pane, Rect place) {
    const Rect inside =
        rect_intersection(place, (Rect){0, 0, pane->canvas.width, pane->canvas.height});
    Pane part = *pane;
    part.canvas = draw_within(&pane->canvas, inside.width && inside.height ? inside : (Rect){0});
    part.tag_count = 0;
    return part;
}

void pane_fill(Pane *pane, uint32_t colour) {
    draw_rect(&pane->canvas, (Rect){0, 0, pane->canvas.width, pane->canvas.height}, colour);
}

TextStyle pane_style(const Pane *pane, uint32_t colour) {
    return (TextStyle){.scale = pane->unit, .colour = colour, .accents = inks};
}

TextSize pane_print(Pane *pane, int32_t x, int32_t y, TextStyle style, const char *format, ...) {
    char text[TEXT_PRINT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    pane->letters->count = 0;
    const TextSize size = text_draw(pane->letters, x, y, style, text);
    canvas_fill_quads(&pane->canvas, pane->letters->items, pane->letters->count);
    return size;
}

static bool is_taken(const Pane *pane, Rect place) {
    for (int32_t i = 0; i < pane->tag_count; i++) {
        const Rect shared = rect_intersection(place, pane->tags[i]);
        if (shared.width > 0 && shared.height > 0) {
            return true;
        }
    }
    return false;
}

/* Tries the wanted side and the opposite one, ever farther out. */
static Rect place_tag(const Pane *pane, Vec2 pixel, Vec2 toward, Rect tag) {
    const double length = fmax(fabs(toward.x), fabs(toward.y));
    const Vec2 way = length > 0 ? (Vec2){toward.x / length, toward.y / length} : (Vec2){0, -1};
    for (int32_t try = 0; try < TAG_TRIES; try++) {
        const double side = try % 2 ? -1 : 1;
        const int32_t out = TAG_DISTANCE * pane->unit + try / 2 * tag.height;
        const double x = pixel.x + side * way.x * (out + tag.width / 2.0) - tag.width / 2.0;
        const double y = pixel.y + side * way.y * (out + tag.height / 2.0) - tag.height / 2.0;
        tag.x = (int32_t)fmax(fmin(x, pane->canvas.width - tag.width), 0);
        tag.y = (int32_t)fmax(fmin(y, pane->canvas.height - tag.height), 0);
        if (!is_taken(pane, tag)) {
            break;
        }
    }
    return tag;
}

void pane_tag(Pane *pane, Vec2 pixel, Vec2 toward, uint32_t colour, const char *format, ...) {
    if (!(pixel.x >= 0 && pixel.y >= 0 && pixel.x <= pane->canvas.width &&
          pixel.y <= pane->canvas.height)) {
        return;
    }
    char text[EXPLANATION_LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const TextStyle style = pane_style(pane, colour);
    const int32_t padding = TAG_PADDING * pane->unit;
    const Rect tag = place_tag(pane, pixel, toward,
                               (Rect){.width = text_measure(style, text).width + 2 * padding,
                                      .height = FONT_LINE * pane->unit});
    if (pane->tag_count < PANE_TAGS) {
        pane->tags[pane->tag_count++] = tag;
    }
    draw_rect(&pane->canvas, tag, look_faded(LOOK_SHADOW, TAG_OPACITY));
    pane_print(pane, tag.x + padding, tag.y + padding, style, "%s", text);
}

void pane_arrow(Pane *pane, Vec2 from, Vec2 to, double width, uint32_t colour) {
    const double length = hypot(to.x - from.x, to.y - from.y);
    if (length == 0) {
        return;
    }
    const double share = fmin(ARROW_HEAD_WIDTHS * width / length, 1);
    const Vec2 head = {(to.x - from.x) * share, (to.y - from.y) * share};
    const Vec2 neck = {to.x - head.x, to.y - head.y};
    draw_line(&pane->canvas, from, neck, width, colour);
    draw_triangle(&pane->canvas,
                  (Vec2[]){to,
                           {neck.x - head.y / 2, neck.y + head.x / 2},
                           {neck.x + head.y / 2, neck.y - head.x / 2}},
                  colour);
}

uint32_t pane_test_colour(const Pane *pane, const Projection *sprite, int32_t column) {
    return billboard_shows_in(sprite, pane->inspection->sight->depth_buffer, column) ? LOOK_GOOD
                                                                                     : LOOK_BAD;
}
