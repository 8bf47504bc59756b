#include "ui/mistakes.h"

#include <math.h>
#include <stdlib.h>

const MistakeInfo mistake_info[MISTAKE_COUNT] = {
    [MISTAKE_FISHEYE] = {"Fisheye",
                         "Heights come from straight-line distance, not depth. Rays at the sides "
                         "travel farther to the same wall, so it bulges in the middle.",
                         "Divide by the depth along the view direction, not the ray's length."},
    [MISTAKE_EQUAL_ANGLES] = {"Equal angles",
                              "Rays fan out by equal angles, but columns are evenly spaced on a "
                              "flat screen. Slanting walls bend, and sprites slip against them.",
                              "Aim the rays through evenly spaced points on the camera plane."},
    [MISTAKE_NO_DEPTH_TEST] = {"No depth test",
                               "Sprites are painted without asking the depth buffer, so those "
                               "behind a wall show through it.",
                               "Paint a sprite's column only if it is nearer than the wall there."},
    [MISTAKE_NO_SORTING] = {"No sorting",
                            "Sprites are painted in list order, not from far to near. Where two "
                            "overlap, the far one can cover the near one.",
                            "Sort the sprites by depth, and paint the farthest first."},
};

bool mistakes_any(Mistakes mistakes) {
    return mistakes_bend_walls(mistakes) || mistakes.made[MISTAKE_NO_DEPTH_TEST] ||
           mistakes.made[MISTAKE_NO_SORTING];
}

bool mistakes_bend_walls(Mistakes mistakes) {
    return mistakes.made[MISTAKE_FISHEYE] || mistakes.made[MISTAKE_EQUAL_ANGLES];
}

Vec2 mistakes_ray(Mistakes mistakes, const Camera *camera, int32_t column) {
    if (!mistakes.made[MISTAKE_EQUAL_ANGLES]) {
        return camera_ray(camera, column);
    }
    const double sideways = tan(atan(camera->plane) * ((2.0 * column + 1) / camera->columns - 1));
    return (Vec2){camera->forward.x + camera->right.x * sideways,
                  camera->forward.y + camera->right.y * sideways};
}

static void spoil_column(Mistakes mistakes, Sight *sight, int32_t x) {
    const Scene *scene = &sight->scene;
    const Vec2 dir = mistakes_ray(mistakes, &scene->camera, x);
    /* Along a unit vector, depth is straight-line distance. */
    const double length = mistakes.made[MISTAKE_FISHEYE] ? hypot(dir.x, dir.y) : 1.0;
    Column *column = &sight->columns[x];
    raycast_column(&scene->grid, scene->camera.origin, (Vec2){dir.x / length, dir.y / length},
                   column);
    sight->depth_buffer[x] = (float)column->wall.depth;
}

static int compare_list_order(const void *first, const void *second) {
    return ((const Projection *)first)->index - ((const Projection *)second)->index;
}

void mistakes_make(Mistakes mistakes, Sight *sight) {
    for (int32_t x = 0; x < sight->scene.camera.columns && mistakes_bend_walls(mistakes); x++) {
        spoil_column(mistakes, sight, x);
    }
    if (mistakes.made[MISTAKE_NO_SORTING]) {
        qsort(sight->projections, sight->projection_count, sizeof(Projection), compare_list_order);
    }
}
