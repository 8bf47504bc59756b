/* Time as it is shown: on a clock, and as a bar to seek along. */
#ifndef UI_TIME_BAR_H
#define UI_TIME_BAR_H

#include "render/canvas.h"
#include "render/quads.h"

enum { CLOCK_BYTES = 16 };

/* Minutes and seconds, such as "12:05". Returns `text`. */
const char *clock_of(int64_t seconds, char text[CLOCK_BYTES]);

typedef struct {
    int32_t tick, ticks;
} TimeBar;

/* `place` is all that takes the pointer; the bar runs along its middle. */
void time_bar_draw(Quads *quads, TimeBar bar, Rect place, int32_t scale);

/* The tick nearest to a pixel's column, wherever that is. */
int32_t time_bar_tick_at(TimeBar bar, Rect place, double x);

#endif
