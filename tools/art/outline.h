/* Flat outlines to paint, in texels from the top left. Their makers have short names, because the
 * recipes consist of little else. */
#ifndef TOOLS_ART_OUTLINE_H
#define TOOLS_ART_OUTLINE_H

#include <stdbool.h>
#include <stdint.h>

enum { OUTLINE_MAX_CORNERS = 10 };

typedef struct {
    double x, y;
} Spot;

/* How a spot lies in an outline. */
typedef struct {
    double depth; /* from the edge; not positive outside */
    Spot slope;   /* where the surface would face if it were round: 0 on top, length 1 at the rim */
} Cover;

typedef struct Outline Outline;
struct Outline {
    Cover (*cover)(const Outline *outline, Spot from_middle);
    Spot middle, reach; /* its bounds */
    Spot axis, half;    /* of a bar: its direction, and half its size across and along that */
    double radius;      /* of its corners */
    double rim;         /* if not 0, it is hollow within this */
    Spot corners[OUTLINE_MAX_CORNERS];
    int32_t corner_count;
    const char *const *rows; /* a text grid */
    const char *text;
    double scale;
    int32_t columns, lines; /* of copies */
    Spot pitch;
};

Outline box(double x, double y, double width, double height);
Outline rounded(double x, double y, double width, double height, double radius);
Outline disc(double x, double y, double radius);
Outline bar(double x0, double y0, double x1, double y1, double thickness);

/* A spot away from x, y, and a bar out to it. `turn` goes clockwise from straight up, 0 to 1. */
Spot towards(double x, double y, double turn, double length);
Outline spoke(double x, double y, double turn, double length, double thickness);

/* POLYGON({x, y}, {x, y}, ...) */
Outline polygon(const Spot *corners, int32_t count);
#define POLYGON(...)                                                                               \
    polygon((const Spot[]){__VA_ARGS__}, sizeof((const Spot[]){__VA_ARGS__}) / sizeof(Spot))

/* A text grid that ends in NULL, centred on x. '#' is a full cell, and 'P', '7', 'L' and 'J' are
 * the halves that they look like. */
Outline stencil(const char *const *rows, double x, double top, double scale);

Outline hollow(Outline outline, double rim);
Outline grid(Outline outline, int32_t columns, double x_pitch, int32_t lines, double y_pitch);
Outline across(Outline outline, int32_t count, double pitch);
Outline down(Outline outline, int32_t count, double pitch);

Cover outline_cover(const Outline *outline, Spot spot);

#endif
