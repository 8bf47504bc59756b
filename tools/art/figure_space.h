/* The space that figures stand in, in texels: x runs to the viewer's right, y towards the viewer
 * and z up from the floor. An unturned figure looks along y. */
#ifndef TOOLS_ART_FIGURE_SPACE_H
#define TOOLS_ART_FIGURE_SPACE_H

#include <math.h>

typedef struct {
    double x, y, z;
} Vec;

/* A rigid placement, perhaps mirrored: where the three axes and the origin end up. */
typedef struct {
    Vec x, y, z, origin;
} Placement;

#define UNMOVED ((Placement){.x = {1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, 1}})
#define REFLECTED ((Placement){.x = {-1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, 1}})

static inline double radians(double degrees) {
    return degrees * M_PI / 180;
}

static inline Vec vec_of(const double xyz[3]) {
    return (Vec){xyz[0], xyz[1], xyz[2]};
}

static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec vec_sub(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec vec_scale(Vec a, double factor) {
    return (Vec){a.x * factor, a.y * factor, a.z * factor};
}

static inline Vec vec_over(Vec a, Vec divisors) {
    return (Vec){a.x / divisors.x, a.y / divisors.y, a.z / divisors.z};
}

static inline double vec_dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline double vec_length(Vec a) {
    return sqrt(vec_dot(a, a));
}

static inline Vec vec_unit(Vec a) {
    return vec_scale(a, 1 / vec_length(a));
}

static inline Vec placed_direction(const Placement *place, Vec v) {
    return vec_add(vec_add(vec_scale(place->x, v.x), vec_scale(place->y, v.y)),
                   vec_scale(place->z, v.z));
}

static inline Vec placed_point(const Placement *place, Vec point) {
    return vec_add(placed_direction(place, point), place->origin);
}

static inline Vec unplaced_direction(const Placement *place, Vec v) {
    return (Vec){vec_dot(place->x, v), vec_dot(place->y, v), vec_dot(place->z, v)};
}

static inline Vec unplaced_point(const Placement *place, Vec point) {
    return unplaced_direction(place, vec_sub(point, place->origin));
}

/* First `inner`, then `outer`. */
static inline Placement placement_within(Placement outer, Placement inner) {
    return (Placement){placed_direction(&outer, inner.x), placed_direction(&outer, inner.y),
                       placed_direction(&outer, inner.z), placed_point(&outer, inner.origin)};
}

/* In degrees, and applied last to first: yaw turns the front towards x, pitch tips the top
 * forward, and roll tips the top towards x. */
static inline Placement placement_turned(double pitch, double yaw, double roll) {
    const double cp = cos(radians(pitch)), sp = sin(radians(pitch));
    const double cy = cos(radians(yaw)), sy = sin(radians(yaw));
    const double cr = cos(radians(roll)), sr = sin(radians(roll));
    const Placement pitched = {.x = {1, 0, 0}, .y = {0, cp, -sp}, .z = {0, sp, cp}};
    const Placement yawed = {.x = {cy, -sy, 0}, .y = {sy, cy, 0}, .z = {0, 0, 1}};
    const Placement rolled = {.x = {cr, 0, -sr}, .y = {0, 1, 0}, .z = {sr, 0, cr}};
    return placement_within(yawed, placement_within(pitched, rolled));
}

#endif
