/* Whole-number positions and angles, so that the rules give the same result on every machine.
 *
 * Lengths are 16.16 fixed point, in cells. Axes and the sense of angles are those of raycast.h. */
#ifndef WORLD_FIXED_H
#define WORLD_FIXED_H

#include "raycast.h"

typedef int32_t Fixed;

enum { FIXED_ONE = 1 << 16, FIXED_HALF = FIXED_ONE / 2 };

/* No length is greater than this, four times the largest map, so sums of a few cannot overflow. */
enum { FIXED_LIMIT = 8192 * FIXED_ONE };

/* A constant, such as FIXED(0.25). */
#define FIXED(cells) ((Fixed)((cells) * (double)FIXED_ONE))

/* A position, or a move. */
typedef struct {
    Fixed x, y;
} Point;

/* 65,536 to the full turn, so it wraps by itself. 0 is east and ANGLE_QUARTER is north. */
typedef uint16_t Angle;

enum { ANGLE_QUARTER = 1 << 14, ANGLE_HALF = 1 << 15, ANGLE_TURN = 1 << 16 };

/* A constant amount of turning, such as DEGREES(2.5). */
#define DEGREES(degrees) ((int32_t)((degrees) * (ANGLE_TURN / 360.0)))

/* These round to the nearest, and keep within FIXED_LIMIT. NaN gives 0. */
Fixed fixed_of(double cells);
Point point_of(Vec2 vector);

/* Any finite number of degrees. */
Angle angle_of(double degrees);

static inline double fixed_cells(Fixed length) {
    return length / (double)FIXED_ONE;
}

static inline Vec2 point_vec(Point point) {
    return (Vec2){fixed_cells(point.x), fixed_cells(point.y)};
}

/* Of an Angle, or of a signed turn. */
static inline double angle_degrees(int32_t angle) {
    return angle * (360.0 / ANGLE_TURN);
}

/* Rounds down, also below zero. */
static inline int32_t fixed_floor(Fixed length) {
    return (length - (length & (FIXED_ONE - 1))) / FIXED_ONE;
}

/* Rounds toward zero, so a thing behaves alike in every direction. */
static inline Fixed fixed_mul(Fixed a, Fixed b) {
    return (Fixed)((int64_t)a * b / FIXED_ONE);
}

static inline Cell point_cell(Point point) {
    return (Cell){fixed_floor(point.x), fixed_floor(point.y)};
}

static inline Point cell_centre(Cell cell) {
    return (Point){cell.x * FIXED_ONE + FIXED_HALF, cell.y * FIXED_ONE + FIXED_HALF};
}

static inline bool cells_equal(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline Face face_get_opposite(Face face) {
    return (face + FACE_COUNT / 2) % FACE_COUNT;
}

/* The offset to the cell beyond `face`. */
static inline Cell face_get_step(Face face) {
    return cell_beside((Cell){0, 0}, face);
}

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_scale(Point point, Fixed factor) {
    return (Point){fixed_mul(point.x, factor), fixed_mul(point.y, factor)};
}

static inline bool point_is_zero(Point point) {
    return point.x == 0 && point.y == 0;
}

/* With a `b` of length 1: how far `a` reaches along it, and how far to its left. */
static inline Fixed point_dot(Point a, Point b) {
    return fixed_mul(a.x, b.x) + fixed_mul(a.y, b.y);
}

static inline Fixed point_cross(Point a, Point b) {
    return fixed_mul(a.x, b.y) - fixed_mul(a.y, b.x);
}

Fixed point_length(Point move);
Fixed point_distance(Point a, Point b);

/* The same direction at another length. Zero stays zero. */
Point point_with_length(Point move, Fixed length);

/* The same move, shortened if it is longer than `most`. */
Point point_limit(Point move, Fixed most);

/* The move of a given length along an angle; exact along the axes. */
Point point_along(Angle angle, Fixed length);

/* The direction of a move, within 0.01 degrees; 0 for no move. */
Angle point_angle(Point move);

static inline Angle point_bearing(Point from, Point to) {
    return point_angle(point_sub(to, from));
}

/* The shorter turn from one angle to another: positive is to the left. */
static inline int32_t angle_between(Angle from, Angle to) {
    return (Angle)(to - from + ANGLE_HALF) - ANGLE_HALF;
}

#endif
