#include "ui/time_bar.h"

#include "ui/look.h"

#include <glib.h>
#include <math.h>

enum { SECONDS_PER_MINUTE = 60, BAR_HEIGHT = 4, KNOB_WIDTH = 4, KNOB_HEIGHT = 12 };

const char *clock_of(int64_t seconds, char text[CLOCK_BYTES]) {
    g_snprintf(text, CLOCK_BYTES, "%d:%02d", (int)(seconds / SECONDS_PER_MINUTE),
               (int)(seconds % SECONDS_PER_MINUTE));
    return text;
}

void time_bar_draw(Quads *quads, TimeBar bar, Rect place, int32_t scale) {
    const int32_t middle = place.y + place.height / 2;
    const int32_t top = middle - BAR_HEIGHT * scale / 2;
    const int32_t done =
        bar.ticks > 0 ? (int32_t)((int64_t)place.width * bar.tick / bar.ticks) : place.width;
    quads_add(quads, (Quad){place.x, top, place.width, BAR_HEIGHT * scale, LOOK_FAINT});
    quads_add(quads, (Quad){place.x, top, done, BAR_HEIGHT * scale, LOOK_ACCENT});
    quads_add(quads,
              (Quad){place.x + done - KNOB_WIDTH * scale / 2, middle - KNOB_HEIGHT * scale / 2,
                     KNOB_WIDTH * scale, KNOB_HEIGHT * scale, LOOK_TEXT});
}

int32_t time_bar_tick_at(TimeBar bar, Rect place, double x) {
    const double share = (x - place.x) / MAX(place.width, 1);
    return (int32_t)lround(CLAMP(share, 0.0, 1.0) * bar.ticks);
}
