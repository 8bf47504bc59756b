#include "render/canvas.h"

#include "render/kernels.h"

#include <glib.h>
#include <string.h>
#include <sys/mman.h>

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

Pixel *pixels_new(size_t count) {
    const size_t bytes = count * sizeof(Pixel);
    if (bytes < HUGE_PAGE) {
        return g_aligned_alloc(1, bytes, CACHE_LINE);
    }
    /* With small pages, finding a large frame's memory takes a tenth of the time to paint it. */
    const size_t pages = (bytes + HUGE_PAGE - 1) / HUGE_PAGE;
    Pixel *pixels = g_aligned_alloc(pages, HUGE_PAGE, HUGE_PAGE);
#ifdef MADV_HUGEPAGE
    madvise(pixels, pages * HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return pixels;
}

void canvas_resize(Canvas *canvas, int32_t width, int32_t height) {
    canvas->width = width;
    canvas->height = height;
    canvas->stride = (width + CANVAS_ALIGNMENT - 1) / CANVAS_ALIGNMENT * CANVAS_ALIGNMENT;
    const size_t needed = (size_t)canvas->stride * (size_t)height;
    if (needed > canvas->capacity) {
        g_aligned_free(canvas->pixels);
        canvas->pixels = pixels_new(needed);
        canvas->capacity = needed;
    }
}

void canvas_release(Canvas *canvas) {
    g_aligned_free(canvas->pixels);
    *canvas = (Canvas){0};
}

Rect rect_intersection(Rect a, Rect b) {
    const int32_t left = MAX(a.x, b.x);
    const int32_t top = MAX(a.y, b.y);
    const int32_t right = MIN(a.x + a.width, b.x + b.width);
    const int32_t bottom = MIN(a.y + a.height, b.y + b.height);
    return (Rect){left, top, MAX(right - left, 0), MAX(bottom - top, 0)};
}

static Rect clipped(const Canvas *canvas, Rect rect) {
    return rect_intersection(rect, (Rect){0, 0, canvas->width, canvas->height});
}

void canvas_fill_quads(Canvas *canvas, const Quad *quads, size_t count) {
    const Kernels *kernels = kernels_current();
    for (const Quad *quad = quads; quad < quads + count; quad++) {
        const Rect area = clipped(canvas, (Rect){quad->x, quad->y, quad->width, quad->height});
        if (area.width > 0 && area.height > 0) {
            kernels->fill(canvas, area, quad->colour);
        }
    }
}

/* The source position under the centre of a target pixel, in 16.16 fixed point. */
static int32_t source_of(int32_t target, int32_t target_size, int32_t source_size) {
    return (int32_t)(((2 * (int64_t)target + 1) * source_size << 15) / target_size);
}

void canvas_stretch(Canvas *target, Rect place, const Canvas *source) {
    const Rect area = clipped(target, place);
    if (area.width == 0) {
        return;
    }
    const int32_t start = source_of(area.x - place.x, place.width, source->width);
    const int32_t step = (int32_t)(((int64_t)source->width << 16) / place.width);
    int32_t previous = -1;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const int32_t source_y = source_of(y - place.y, place.height, source->height) >> 16;
        Pixel *row = canvas_row(target, y) + area.x;
        if (source_y == previous) {
            memcpy(row, row - target->stride, (size_t)area.width * sizeof *row);
        } else {
            kernels_current()->stretch_row(row, area.width, canvas_row(source, source_y), start,
                                           step);
        }
        previous = source_y;
    }
}
