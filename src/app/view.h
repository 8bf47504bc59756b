/* How a ray count and a field of view fit a window of any shape. */
#ifndef APP_VIEW_H
#define APP_VIEW_H

#include "render/canvas.h"

#define DEFAULT_FOV 75.0

enum { CLASSIC_WIDTH = 960, CLASSIC_HEIGHT = 640 };

/* As a ray count: one ray for each pixel of the window's width. */
enum { RAYS_NATIVE = 0 };

/* The canvas for a window: a column for each ray, and square pixels. */
typedef struct {
    int32_t columns, rows;
    Rect place; /* where it goes in the window; it may overhang at the top and bottom */
} ViewLayout;

ViewLayout view_layout(int32_t rays, int32_t width, int32_t height);

/* The horizontal field of view. `base_fov` holds for the classic 3:2 window and narrower ones; a
 * wider window keeps the same view from top to bottom, and shows more at the sides. */
double view_fov(double base_fov, int32_t width, int32_t height);

/* The field of view that shows things `magnification` times as large. */
double view_zoomed(double fov, double magnification);

#endif
