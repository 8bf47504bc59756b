#include "app/view.h"

#include <glib.h>
#include <math.h>

/* Keeps a letterbox-shaped window short of the 180 degrees that no flat picture can show. */
#define WIDEST_FOV 160.0

ViewLayout view_layout(int32_t rays, int32_t width, int32_t height) {
    if (rays == RAYS_NATIVE || rays >= width) {
        return (ViewLayout){width, height, {0, 0, width, height}};
    }
    /* An even number of rows puts the horizon at the window's centre, under the crosshair. */
    const int32_t rows = 2 * ((height * rays + 2 * width - 1) / (2 * width));
    const int32_t covered = (rows * width + rays / 2) / rays;
    return (ViewLayout){rays, rows, {0, (height - covered) / 2, width, covered}};
}

double view_zoomed(double fov, double magnification) {
    if (magnification == 1.0) {
        return fov;
    }
    return 2.0 * atan(tan(radians_of(fov / 2.0)) / magnification) / radians_of(1.0);
}

double view_fov(double base_fov, int32_t width, int32_t height) {
    const double narrowness = (double)(height * CLASSIC_WIDTH) / (width * CLASSIC_HEIGHT);
    return MIN(view_zoomed(base_fov, MIN(narrowness, 1.0)), MAX(WIDEST_FOV, base_fov));
}
