/* The classic mistakes of a first raycaster. Each is made by spoiling what the real renderer has
 * found, after it has cast and projected, so normal play pays nothing for them. */
#ifndef UI_MISTAKES_H
#define UI_MISTAKES_H

#include "render/renderer.h"

typedef enum {
    MISTAKE_FISHEYE,
    MISTAKE_EQUAL_ANGLES,
    MISTAKE_NO_DEPTH_TEST,
    MISTAKE_NO_SORTING,
    MISTAKE_COUNT
} Mistake;

typedef struct {

    const char *label;
    const char *why; /* the picture is wrong */
    const char *cure;
} MistakeInfo;

extern const MistakeInfo mistake_info[MISTAKE_COUNT];

typedef struct {
    bool made[MISTAKE_COUNT];
} Mistakes;

bool mistakes_any(Mistakes mistakes);

/* Whether any of them changes the walls. */
bool mistakes_bend_walls(Mistakes mistakes);

/* As camera_ray, unless the rays are spaced by equal angles. */
Vec2 mistakes_ray(Mistakes mistakes, const Camera *camera, int32_t column);

/* Spoils a fresh sight's columns, depth buffer and order. Skipping the depth test is left to
 * whoever paints. */
void mistakes_make(Mistakes mistakes, Sight *sight);

#endif
