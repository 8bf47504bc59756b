/* The panorama: a column's bearing picks the texel across, and a row's height the texel down. */
#include "render/kernel_set.h"

/* The panorama's top edge is this far above the horizon, at depth 1. */
#define SKY_HEIGHT 0.6F

void KERNEL(aim_sky)(SkyView *view, const Scene *scene, const float *bearings, float heading) {
    const float focal = (float)camera_focal_length(&scene->camera);
    Picture sky = scene->sky;
    for (int32_t level = mip_level((float)sky.height / (SKY_HEIGHT * focal), 4); level > 0;
         level--) {
        sky = picture_smaller(sky);
    }
    view->picture = sky;
    view->scattered = (ColumnRun){0, 0};
    for (int32_t x = 0; x < scene->camera.columns; x += LANES) {
        const Floats turns = (Floats)lanes_load(bearings + x) + (heading + 1.0F);
        const Ints u = ints_from_floats(turns * (float)sky.width) & (sky.width - 1);
        lanes_store(view->texel_columns + x, (Lanes)u);
        if (!picture_can_pick(sky) || !lanes_can_pick(u)) {
            view->scattered =
                (ColumnRun){view->scattered.end > 0 ? view->scattered.first : x, x + LANES};
        }
    }
}

INLINE void stretch(const Painting *painting, ColumnRun run, bool can_pick, SkyRow *row) {
    const Texel *texels = row->texels;
    const int32_t *columns = painting->sky.texel_columns;
    const Lanes flash = lanes_of(painting->scene->flash);
    for (int32_t x = run.first; x < run.end; x += LANES) {
        const Lanes seen = lanes_read(texels, (Ints)lanes_load(columns + x), can_pick);
        lanes_store(row->pixels + x, bytes_add(seen, flash));
    }
}

void KERNEL(find_sky)(const Painting *painting, double focal, int32_t pair, SkyRow *row) {
    const Picture sky = painting->sky.picture;
    const float up = MIN(((float)pair + 0.5F) / (SKY_HEIGHT * (float)focal), 1.0F);
    const Texel *texels =
        sky.texels + MAX(sky.height - 1 - (int32_t)(up * (float)sky.height), 0) * sky.width;
    if (texels == row->texels) {
        return;
    }
    row->texels = texels;
    const ColumnRun scattered = painting->sky.scattered;
    stretch(painting, (ColumnRun){0, scattered.first}, true, row);
    stretch(painting, scattered, false, row);
    stretch(painting, (ColumnRun){scattered.end, painting->canvas->width}, true, row);
}
