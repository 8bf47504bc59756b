#include "world/fixed.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>

/* Sines and arctangents are odd polynomials over 0 to 1, worked with 30 bits of fraction. */
#define UNIT (INT64_C(1) << 30)
#define TERM(coefficient) ((int64_t)((coefficient) * (double)UNIT))

enum { TERMS = 5 };

/* sin(x * pi / 2): Taylor's series, with the last term trimmed so that a quarter turn gives 1. */
static const int64_t sine_terms[TERMS] = {TERM(1.570796327), TERM(-0.645964098), TERM(0.079692626),
                                          TERM(-0.004681754), TERM(0.000156899)};

/* atan(x) in radians, within 0.00002 (Abramowitz and Stegun, 4.4.47). */
static const int64_t arctangent_terms[TERMS] = {TERM(0.9998660), TERM(-0.3302995), TERM(0.1801410),
                                                TERM(-0.0851330), TERM(0.0208351)};

static int64_t odd_polynomial(const int64_t terms[TERMS], int64_t x) {
    const int64_t square = x * x / UNIT;
    int64_t sum = 0;
    for (size_t term = TERMS; term-- > 0;) {
        sum = sum * square / UNIT + terms[term];
    }
    return sum * x / UNIT;
}

Fixed fixed_of(double cells) {
    return isnan(cells) ? 0
                        : (Fixed)round(fmax(-FIXED_LIMIT, fmin(cells * FIXED_ONE, FIXED_LIMIT)));
}

Point point_of(Vec2 vector) {
    return (Point){fixed_of(vector.x), fixed_of(vector.y)};
}

Angle angle_of(double degrees) {
    return (Angle)lround(fmod(degrees, 360.0) * ANGLE_TURN / 360.0);
}

Fixed point_length(Point move) {
    /* Unlike trigonometry, a square root is rounded the same way everywhere: IEEE 754 says how. */
    return (Fixed)sqrt((double)((int64_t)move.x * move.x + (int64_t)move.y * move.y));
}

Fixed point_distance(Point a, Point b) {
    return point_length(point_sub(a, b));
}

Point point_with_length(Point move, Fixed length) {
    const Fixed was = point_length(move);
    if (was == 0) {
        return move;
    }
    return (Point){(Fixed)((int64_t)move.x * length / was),
                   (Fixed)((int64_t)move.y * length / was)};
}

Point point_limit(Point move, Fixed most) {
    return point_length(move) > most ? point_with_length(move, most) : move;
}

static Fixed sine(Angle angle) {
    const int32_t in_half = angle % ANGLE_HALF;
    const int32_t in_quarter = in_half > ANGLE_QUARTER ? ANGLE_HALF - in_half : in_half;
    const int64_t exact = odd_polynomial(sine_terms, in_quarter * (UNIT / ANGLE_QUARTER));
    const Fixed size = (Fixed)((exact * FIXED_ONE + UNIT / 2) / UNIT);
    return angle < ANGLE_HALF ? size : -size;
}

Point point_along(Angle angle, Fixed length) {
    return point_scale((Point){sine((Angle)(angle + ANGLE_QUARTER)), -sine(angle)}, length);
}

/* Of a slope from 0 to 1. */
static int32_t arctangent(int64_t rise, int64_t run) {
    const int64_t half_turn = TERM(3.141592654);
    const int64_t radians = odd_polynomial(arctangent_terms, rise * UNIT / run);
    return (int32_t)((radians * ANGLE_HALF + half_turn / 2) / half_turn);
}

Angle point_angle(Point move) {
    if (point_is_zero(move)) {
        return 0;
    }
    const int64_t across = llabs(move.x);
    const int64_t up = llabs(move.y);
    const int32_t in_quarter =
        up <= across ? arctangent(up, across) : ANGLE_QUARTER - arctangent(across, up);
    const int32_t in_half = move.x < 0 ? ANGLE_HALF - in_quarter : in_quarter;
    return (Angle)(move.y > 0 ? -in_half : in_half);
}
