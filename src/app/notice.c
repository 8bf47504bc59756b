#include "app/notice.h"

#include "ui/look.h"
#include "ui/text.h"

#include <string.h>

enum { LEAST_TIME = 1200000, TIME_PER_CHARACTER = 50000 };

/* In the units of look_scale. */
enum { MARGIN = 4, PADDING = 5, STRIPE = 2 };

void notice_show(Notice *notice, uint32_t colour, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->colour = colour;
    notice->time_left = LEAST_TIME + TIME_PER_CHARACTER * (int64_t)strlen(notice->text);
    notice->is_new = true;
}

bool notice_age(Notice *notice, int64_t microseconds) {
    const bool changes =
        notice->is_new || (notice->time_left > 0 && notice->time_left <= microseconds);
    notice->is_new = false;
    notice->time_left = MAX(notice->time_left - microseconds, 0);
    return changes;
}

/* Returns the y below it. */
static int32_t draw_plate(Frame *frame, int32_t y, uint32_t colour, const char *text) {
    const int32_t scale = look_scale(frame->width, frame->height);
    const TextStyle style = {.scale = scale,
                             .colour = LOOK_TEXT,
                             .wrap =
                                 MAX(frame->width - 2 * (MARGIN + PADDING + STRIPE) * scale, 1)};
    const TextSize size = text_measure(style, text);
    const int32_t width = size.width + (2 * PADDING + STRIPE) * scale;
    const int32_t height = size.height + (2 * PADDING - (FONT_LINE - FONT_CAP_HEIGHT)) * scale;
    const int32_t x = (frame->width - width) / 2;
    y += MARGIN * scale;
    quads_add(&frame->quads, (Quad){x, y, width, height, LOOK_PANEL});
    quads_add(&frame->quads, (Quad){x, y, STRIPE * scale, height, colour});
    text_draw(&frame->quads, x + (STRIPE + PADDING) * scale, y + PADDING * scale, style, text);
    return y + height;
}

void notice_draw(Frame *frame, const Notice *notice, const char *fault) {
    const int32_t y = fault ? draw_plate(frame, 0, LOOK_BAD, fault) : 0;
    if (notice->time_left > 0) {
        draw_plate(frame, y, notice->colour, notice->text);
    }
}
