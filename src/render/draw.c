#include "render/draw.h"

#include <glib.h>
#include <math.h>

enum { FULL_WEIGHT = 256, DASH_WIDTHS = 4, TEXEL_FRACTION_BITS = 16 };

/* Pixels from `first` up to but not including `end`. */
typedef struct {
    int32_t first, end;
} Span;

static Span span_of(double low, double high, int32_t limit) {
    return (Span){first_pixel_from(low, 0, limit), first_pixel_from(high, 0, limit)};
}

static void blend(Pixel *pixel, uint32_t colour, double coverage) {
    const uint32_t weight = (uint32_t)(((colour >> 24) + (colour >> 31)) * coverage);
    *pixel = (draw_dimmed(*pixel, FULL_WEIGHT - weight) & TEXEL_RGB) +
             (draw_dimmed(colour, weight) & TEXEL_RGB);
}

Canvas draw_within(const Canvas *canvas, Rect place) {
    return (Canvas){.width = place.width,
                    .height = place.height,
                    .stride = canvas->stride,
                    .pixels = canvas_row(canvas, place.y) + place.x};
}

void draw_rect(Canvas *canvas, Rect rect, uint32_t colour) {
    canvas_fill_quads(canvas, &(Quad){rect.x, rect.y, rect.width, rect.height, colour}, 1);
}

void draw_area(Canvas *canvas, Area area, uint32_t colour) {
    const Span x = span_of(area.low.x, area.high.x, canvas->width);
    const Span y = span_of(area.low.y, area.high.y, canvas->height);
    draw_rect(canvas, (Rect){x.first, y.first, x.end - x.first, y.end - y.first}, colour);
}

void draw_outline(Canvas *canvas, Area area, double width, uint32_t colour) {
    const Vec2 low = {area.low.x + width, area.low.y + width};
    const Vec2 high = {area.high.x - width, area.high.y - width};
    draw_area(canvas, (Area){area.low, {area.high.x, low.y}}, colour);
    draw_area(canvas, (Area){{area.low.x, high.y}, area.high}, colour);
    draw_area(canvas, (Area){{area.low.x, low.y}, {low.x, high.y}}, colour);
    draw_area(canvas, (Area){{high.x, low.y}, {area.high.x, high.y}}, colour);
}

/* Walks the longer axis, called x here, a pixel at a time. `dash` is 0 for a solid line. */
static void walk_line(Canvas *canvas, Vec2 from, Vec2 to, double width, double dash,
                      uint32_t colour) {
    const bool steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    if (steep) {
        from = (Vec2){from.y, from.x};
        to = (Vec2){to.y, to.x};
    }
    const int32_t breadth = steep ? canvas->width : canvas->height;
    const Span along =
        span_of(fmin(from.x, to.x), fmax(from.x, to.x), steep ? canvas->height : canvas->width);
    const double slope = (to.y - from.y) / (to.x - from.x);
    const double stretch = sqrt(1 + slope * slope);
    for (int32_t x = along.first; x < along.end; x++) {
        const double run = x + 0.5 - from.x;
        if (dash > 0 && fmod(fabs(run) * stretch, 2 * dash) >= dash) {
            continue;
        }
        const double low = from.y + run * slope - width * stretch / 2;
        const double high = low + width * stretch;
        const Span across = span_of(low - 0.5, high + 0.5, breadth);
        for (int32_t y = across.first; y < across.end; y++) {
            blend(steep ? canvas_row(canvas, x) + y : canvas_row(canvas, y) + x, colour,
                  MAX(MIN(high, y + 1.0) - MAX(low, y), 0.0));
        }
    }
}

void draw_line(Canvas *canvas, Vec2 from, Vec2 to, double width, uint32_t colour) {
    walk_line(canvas, from, to, width, 0, colour);
}

void draw_dashes(Canvas *canvas, Vec2 from, Vec2 to, double width, uint32_t colour) {
    walk_line(canvas, from, to, width, DASH_WIDTHS * width, colour);
}

void draw_ring(Canvas *canvas, Vec2 centre, double radius, double width, uint32_t colour) {
    const double outer = radius + 0.5;
    const double inner = radius - width - 0.5;
    const Span columns = span_of(centre.x - outer, centre.x + outer, canvas->width);
    const Span rows = span_of(centre.y - outer, centre.y + outer, canvas->height);
    for (int32_t y = rows.first; y < rows.end; y++) {
        for (int32_t x = columns.first; x < columns.end; x++) {
            const Vec2 offset = {x + 0.5 - centre.x, y + 0.5 - centre.y};
            const double distance = sqrt(offset.x * offset.x + offset.y * offset.y);
            const double coverage = MIN(outer - distance, distance - inner);
            if (coverage > 0) {
                blend(canvas_row(canvas, y) + x, colour, MIN(coverage, 1.0));
            }
        }
    }
}

void draw_disc(Canvas *canvas, Vec2 centre, double radius, uint32_t colour) {
    draw_ring(canvas, centre, radius, radius + 1, colour);
}

static Span triangle_rows(const Canvas *canvas, const Vec2 corners[3]) {
    return span_of(fmin(corners[0].y, fmin(corners[1].y, corners[2].y)),
                   fmax(corners[0].y, fmax(corners[1].y, corners[2].y)), canvas->height);
}

static Span triangle_columns(const Canvas *canvas, const Vec2 corners[3], int32_t row) {
    const double y = row + 0.5;
    double left = INFINITY;
    double right = -INFINITY;
    for (int32_t i = 0; i < 3; i++) {
        /* Each edge is taken from its top, so both its triangles round it alike. */
        const Vec2 other = corners[(i + 1) % 3];
        const Vec2 top = corners[i].y < other.y ? corners[i] : other;
        const Vec2 bottom = corners[i].y < other.y ? other : corners[i];
        if (top.y <= y && y < bottom.y) {
            const double x = top.x + (y - top.y) * (bottom.x - top.x) / (bottom.y - top.y);
            left = MIN(left, x);
            right = MAX(right, x);
        }
    }
    return span_of(left, right, canvas->width);
}

void draw_triangle(Canvas *canvas, const Vec2 corners[3], uint32_t colour) {
    const Span rows = triangle_rows(canvas, corners);
    for (int32_t y = rows.first; y < rows.end; y++) {
        const Span span = triangle_columns(canvas, corners, y);
        draw_rect(canvas, (Rect){span.first, y, span.end - span.first, 1}, colour);
    }
}

void draw_light(Canvas *canvas, const Vec2 corners[3]) {
    const Span rows = triangle_rows(canvas, corners);
    for (int32_t y = rows.first; y < rows.end; y++) {
        const Span span = triangle_columns(canvas, corners, y);
        Pixel *row = canvas_row(canvas, y);
        for (int32_t x = span.first; x < span.end; x++) {
            /* Halves of the channels cannot carry into each other; one that tops out stays full. */
            const uint32_t half = (row[x] >> 1 & 0x7F7F7FU) + (row[x] >> 2 & 0x3F3F3FU);
            row[x] = (half & 0x7F7F7FU) << 1 | ((half & 0x808080U) >> 7) * 0xFFU;
        }
    }
}

void draw_picture(Canvas *canvas, Picture picture, Area area, uint32_t brightness) {
    const Vec2 size = {area.high.x - area.low.x, area.high.y - area.low.y};
    const Span columns = span_of(area.low.x, area.high.x, canvas->width);
    const Span rows = span_of(area.low.y, area.high.y, canvas->height);
    if (columns.first >= columns.end || rows.first >= rows.end) {
        return;
    }
    while (picture.width > 1 && picture.width > 1.5 * size.x && picture.height > 1.5 * size.y) {
        picture = picture_smaller(picture);
    }
    const double per_column = ldexp(picture.width / size.x, TEXEL_FRACTION_BITS);
    const int64_t start = (int64_t)((columns.first + 0.5 - area.low.x) * per_column);
    const int64_t step = (int64_t)per_column;
    for (int32_t y = rows.first; y < rows.end; y++) {
        const int32_t texel_y = (int32_t)((y + 0.5 - area.low.y) * picture.height / size.y);
        const Texel *texels = picture.texels + MIN(texel_y, picture.height - 1) * picture.width;
        Pixel *row = canvas_row(canvas, y);
        int64_t u = start;
        for (int32_t x = columns.first; x < columns.end; x++, u += step) {
            const Texel texel = texels[MIN(u >> TEXEL_FRACTION_BITS, picture.width - 1)];
            if (texel_is_drawn(texel)) {
                row[x] = draw_dimmed(texel, brightness) & TEXEL_RGB;
            }
        }
    }
}
