/* Flat 2D work on a canvas. */
#include "render/kernel_set.h"

INLINE void fill_area(Canvas *canvas, Rect area, Lanes colour, Ints weight, bool opaque) {
    const int32_t right = area.x + area.width;
    const int32_t first = area.x / LANES * LANES;
    const int32_t last = (right - 1) / LANES * LANES;
    const Ints in_first = (ints_from(first) >= area.x) & (ints_from(first) < right);
    const Ints in_last = (ints_from(last) < right) & -(last > first);
    const ptrdiff_t stride = canvas->stride;
    Pixel *row = canvas_row(canvas, area.y);
    for (int32_t y = 0; y < area.height; y++, row += stride) {
        if (opaque && area.width >= LANES) {
            lanes_store(row + area.x, colour);
            lanes_store(row + right - LANES, colour);
        } else {
            lanes_store(row + first, bytes_mix(lanes_load(row + first), colour, weight & in_first));
            lanes_store(row + last, bytes_mix(lanes_load(row + last), colour, weight & in_last));
        }
        for (int32_t x = first + LANES; x < last; x += LANES) {
            lanes_store(row + x, opaque ? colour : bytes_mix(lanes_load(row + x), colour, weight));
        }
    }
}

void KERNEL(fill)(Canvas *canvas, Rect area, uint32_t colour) {
    const int32_t weight = (int32_t)((colour >> 24) + (colour >> 31));
    if (weight == 256) {
        fill_area(canvas, area, lanes_of(colour), ints_of(weight), true);
    } else {
        fill_area(canvas, area, lanes_of(colour), ints_of(weight), false);
    }
}

void KERNEL(stretch_row)(Pixel *out, int32_t count, const Pixel *from, int32_t start,
                         int32_t step) {
    int32_t x = 0;
    for (; x + LANES <= count; x += LANES) {
        lanes_store(out + x, lanes_gather(from, (start + ints_from(x) * step) >> 16));
    }
    for (; x < count; x++) {
        out[x] = from[(start + x * step) >> 16];
    }
}
