#include "outline.h"

#include <glib.h>
#include <math.h>
#include <string.h>

static Cover bar_cover(const Outline *outline, Spot spot) {
    const Spot axis = outline->axis;
    const double sideways = spot.x * axis.y - spot.y * axis.x;
    const double along = spot.x * axis.x + spot.y * axis.y;
    const double radius = outline->radius;
    const Spot excess = {fabs(sideways) - outline->half.x + radius,
                         fabs(along) - outline->half.y + radius};
    const Spot out = {copysign(fmax(excess.x, 0), sideways), copysign(fmax(excess.y, 0), along)};
    const double distance = hypot(out.x, out.y);
    double depth = radius - distance - fmin(fmax(excess.x, excess.y), 0);
    Spot slope = {sideways / outline->half.x, 0};
    if (radius > 0) {
        const double steepness =
            outline->rim > 0 ? (1 - 2 * depth / outline->rim) / fmax(distance, 1) : 1 / radius;
        slope = (Spot){out.x * steepness, out.y * steepness};
    }
    if (outline->rim > 0) {
        depth = fmin(depth, outline->rim - depth);
    }
    return (Cover){depth,
                   {slope.x * axis.y + slope.y * axis.x, slope.y * axis.y - slope.x * axis.x}};
}

static Cover polygon_cover(const Outline *outline, Spot spot) {
    const Spot at = {spot.x + outline->middle.x, spot.y + outline->middle.y};
    bool inside = false;
    double depth = INFINITY;
    for (int32_t i = 0; i < outline->corner_count; i++) {
        const Spot from = outline->corners[i];
        const Spot to = outline->corners[(i + 1) % outline->corner_count];
        const Spot side = {to.x - from.x, to.y - from.y};
        const Spot off = {at.x - from.x, at.y - from.y};
        inside ^= (from.y > at.y) != (to.y > at.y) && off.x < side.x * off.y / side.y;
        const double part = (off.x * side.x + off.y * side.y) / (side.x * side.x + side.y * side.y);
        const double nearest = CLAMP(part, 0, 1);
        depth = fmin(depth, hypot(off.x - side.x * nearest, off.y - side.y * nearest));
    }
    return (Cover){inside ? depth + 1e-9 : -depth, {spot.x / outline->reach.x, 0}};
}

static Cover stencil_cover(const Outline *outline, Spot spot) {
    if (fabs(spot.x) >= outline->reach.x || fabs(spot.y) >= outline->reach.y) {
        return (Cover){0};
    }
    double row = 0;
    double column = 0;
    const double y = modf((spot.y + outline->reach.y) / outline->scale, &row);
    const double x = modf((spot.x + outline->reach.x) / outline->scale, &column);
    const double slack = 0.01;
    const char cell = outline->rows[(int32_t)row][(int32_t)column];
    return (Cover){.depth = cell == '#' || (cell == 'P' && x + y < 1 + slack) ||
                            (cell == 'J' && x + y > 1 - slack) || (cell == 'L' && x < y + slack) ||
                            (cell == '7' && x > y - slack)};
}

Outline bar(double x0, double y0, double x1, double y1, double thickness) {
    const double length = hypot(x1 - x0, y1 - y0);
    const Spot axis = {(x1 - x0) / length, (y1 - y0) / length};
    return (Outline){.cover = bar_cover,
                     .middle = {(x0 + x1) / 2, (y0 + y1) / 2},
                     .reach = {(fabs(x1 - x0) + thickness * fabs(axis.y)) / 2,
                               (fabs(y1 - y0) + thickness * fabs(axis.x)) / 2},
                     .axis = axis,
                     .half = {thickness / 2, length / 2}};
}

Spot towards(double x, double y, double turn, double length) {
    const double angle = turn * 2 * G_PI;
    return (Spot){x + length * sin(angle), y - length * cos(angle)};
}

Outline spoke(double x, double y, double turn, double length, double thickness) {
    const Spot tip = towards(x, y, turn, length);
    return bar(x, y, tip.x, tip.y, thickness);
}

Outline box(double x, double y, double width, double height) {
    return bar(x + width / 2, y, x + width / 2, y + height, width);
}

Outline rounded(double x, double y, double width, double height, double radius) {
    Outline outline = box(x, y, width, height);
    outline.radius = radius;
    return outline;
}

Outline disc(double x, double y, double radius) {
    return rounded(x - radius, y - radius, 2 * radius, 2 * radius, radius);
}

Outline polygon(const Spot *corners, int32_t count) {
    g_assert(count <= OUTLINE_MAX_CORNERS);
    Spot low = corners[0];
    Spot high = corners[0];
    for (int32_t i = 1; i < count; i++) {
        low = (Spot){fmin(low.x, corners[i].x), fmin(low.y, corners[i].y)};
        high = (Spot){fmax(high.x, corners[i].x), fmax(high.y, corners[i].y)};
    }
    Outline outline = box(low.x, low.y, high.x - low.x, high.y - low.y);
    outline.cover = polygon_cover;
    outline.corner_count = count;
    memcpy(outline.corners, corners, (size_t)count * sizeof(Spot));
    return outline;
}

Outline stencil(const char *const *rows, double x, double top, double scale) {
    int32_t height = 1;
    while (rows[height] != NULL) {
        height++;
    }
    const double width = (double)strlen(rows[0]) * scale;
    Outline outline = box(floor(x - width / 2), top, width, height * scale);
    outline.cover = stencil_cover;
    outline.rows = rows;
    outline.scale = scale;
    return outline;
}

Outline hollow(Outline outline, double rim) {
    outline.rim = rim;
    return outline;
}

Outline grid(Outline outline, int32_t columns, double x_pitch, int32_t lines, double y_pitch) {
    outline.columns = columns;
    outline.lines = lines;
    outline.pitch = (Spot){x_pitch, y_pitch};
    return outline;
}

Outline across(Outline outline, int32_t count, double pitch) {
    return grid(outline, count, pitch, 1, 0);
}

Outline down(Outline outline, int32_t count, double pitch) {
    return grid(outline, 1, 0, count, pitch);
}

Cover outline_cover(const Outline *outline, Spot spot) {
    return outline->cover(outline, (Spot){spot.x - outline->middle.x, spot.y - outline->middle.y});
}
