#include "ui/look.h"

#include <glib.h>

int32_t look_scale(int32_t window_width, int32_t window_height) {
    const int32_t fitting = MIN(window_width / LOOK_WIDTH, window_height / LOOK_HEIGHT);
    return MAX(fitting, 1);
}

uint32_t look_faded(uint32_t colour, double opacity) {
    const uint32_t alpha = (uint32_t)((colour >> 24) * CLAMP(opacity, 0.0, 1.0) + 0.5);
    return alpha << 24 | (colour & TEXEL_RGB);
}

uint32_t look_key_colour(KeyColour key) {
    static const uint32_t colours[KEY_COUNT] = {[KEY_NONE] = LOOK_TEXT,
                                                [KEY_RED] = 0xFFFF4438U,
                                                [KEY_BLUE] = 0xFF4A8CFFU,
                                                [KEY_YELLOW] = 0xFFFFDC38U};
    return colours[key];
}
