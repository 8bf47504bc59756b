/* The New game page's previews: the first level, drawn side by side with the classic ray count and
 * with one ray for each pixel. Each is a crop of the full window's view, not a reduction of it, so
 * its pixels have the size that they will have in play. */
#ifndef APP_RAY_PREVIEW_H
#define APP_RAY_PREVIEW_H

#include "app/frame.h"

/* The camera pans for this many microseconds and then stops, so an idle menu draws no frames. */
constexpr int64_t RAY_PREVIEW_PAN_DURATION = 24 * G_TIME_SPAN_SECOND;

typedef struct RayPreview RayPreview;

typedef struct {
    Rect area;             /* of the window, for both previews; if too small, none is drawn */
    int32_t selected_rays; /* the preview with this ray count, if any, is highlighted */
    double fov;            /* of the whole window, in degrees */
    int64_t elapsed;       /* microseconds since the page opened */
} RayPreviewRequest;

[[nodiscard]] RayPreview *ray_preview_new(void);
void ray_preview_free(RayPreview *preview);

/* Draws over `frame`, which holds a backdrop. Its canvas is enlarged to the window's size. */
void ray_preview_draw(RayPreview *preview, Frame *frame, Renderer *renderer,
                      const RayPreviewRequest *request);

/* Returns whether the window pixel `point` is on a preview. If so, sets `rays` to its ray count. */
[[nodiscard]] bool ray_preview_hit_test(Rect area, Vec2 point, int32_t *rays);

/* Returns "Classic" for CLASSIC_RAYS, "Sharp" for RAYS_NATIVE, and otherwise nullptr. */
[[nodiscard]] const char *ray_preview_get_name(int32_t rays);

#endif
