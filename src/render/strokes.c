#include "render/strokes.h"

#include "render/visible_light.h"
#include "world/limits.h"

#include <math.h>

enum { USUAL_STROKES = 8192, SHADOW_STRENGTH = 88 };

void strokes_init(Strokes *strokes) {
    strokes->list = g_array_sized_new(FALSE, FALSE, sizeof(Stroke), USUAL_STROKES);
    strokes->figures = g_array_sized_new(FALSE, FALSE, sizeof(Figure), USUAL_STROKES);
    strokes->panes_left = g_malloc(LIMIT_FRAME_WIDTH);
    strokes->shadow = (Sprite){.style = SPRITE_HAZE, .strength = SHADOW_STRENGTH};
}

void strokes_release(Strokes *strokes) {
    g_array_unref(strokes->list);
    g_array_unref(strokes->figures);
    g_free(strokes->panes_left);
}

static void add_stroke(Strokes *strokes, Stroke stroke, int32_t horizon) {
    GArray *list = strokes->list;
    stroke.reach = MAX(horizon - stroke.area.y, stroke.area.y + stroke.area.height - horizon);
    if (list->len > 0) {
        stroke.reach = MAX(stroke.reach, g_array_index(list, Stroke, list->len - 1).reach);
    }
    g_array_append_val(list, stroke);
}

/* Lists the panes in `run` that lie beyond `depth` and are not listed yet. */
static void add_panes_beyond(Strokes *strokes, const Painting *painting, ColumnRun run,
                             double depth) {
    const int32_t horizon = painting->scene->horizon;
    uint8_t *left = strokes->panes_left;
    uint8_t deepest = 0;
    for (int32_t x = run.first; x < run.end; x++) {
        deepest = MAX(deepest, left[x]);
    }
    for (int32_t layer = deepest; layer > 0; layer--) {
        for (int32_t x = run.first; x < run.end; x++) {
            const int32_t first = x;
            int32_t reach = 0;
            for (; x < run.end && left[x] == layer &&
                   painting->columns[x].panes[layer - 1].depth > depth;
                 x++) {
                left[x]--;
                reach = MAX(reach, painting->layers[layer].reach[x]);
            }
            if (reach > 0) {
                const Rect area = {first, horizon - reach, x - first, 2 * reach};
                add_stroke(strokes, (Stroke){area, .pane_layer = layer}, horizon);
            }
        }
    }
}

static bool find_next_run(const Strokes *strokes, const Sight *sight, const Projection *projection,
                          ColumnRun *run) {
    return strokes->batch ? pane_batch_find_next_run(strokes->batch, projection, run)
                          : billboard_next_run(projection, sight->depth_buffer, run);
}

/* `panes` is NULL if none are to be painted. */
static void add_figure(Strokes *strokes, const Sight *sight, const Sprite *sprite, Vec2 position,
                       const Projection *projection, const Painting *panes) {
    const Scene *scene = &sight->scene;
    const int32_t top = first_pixel_from(scene->horizon + projection->top, 0, scene->rows);
    const int32_t bottom = first_pixel_from(scene->horizon + projection->bottom, 0, scene->rows);
    ColumnRun run = {0};
    if (top == bottom || !find_next_run(strokes, sight, projection, &run)) {
        return;
    }
    do {
        if (panes) {
            add_panes_beyond(strokes, panes, run, projection->depth);
        }
        const Rect area = {run.first, top, run.end - run.first, bottom - top};
        add_stroke(strokes, (Stroke){area, .figure = strokes->figures->len}, scene->horizon);
    } while (find_next_run(strokes, sight, projection, &run));
    const Figure figure = {.sprite = sprite,
                           .position = position,
                           .depth = (float)projection->depth,
                           .left = projection->left,
                           .top = scene->horizon + projection->top,
                           .width = projection->right - projection->left,
                           .height = projection->bottom - projection->top};
    g_array_append_val(strokes->figures, figure);
}

/* A circle on the floor looks like an ellipse, flatter with distance: just another billboard. */
static void add_shadow(Strokes *strokes, const Sight *sight, const Sprite *sprite, double depth,
                       const Painting *panes) {
    const float radius = sprite->shadow;
    const float half_height = radius * (float)(EYE_HEIGHT / MAX(depth, EYE_HEIGHT));
    const Billboard ellipse = {sprite->billboard.position, -radius, -half_height, 2 * radius,
                               2 * half_height};
    Projection projection;
    if (billboard_project(&ellipse, &sight->scene.camera, 0, &projection)) {
        add_figure(strokes, sight, &strokes->shadow, ellipse.position, &projection, panes);
    }
}

void strokes_plan(Strokes *strokes, const Sight *sight, Painting *painting, const PaneBatch *batch,
                  size_t count, bool has_panes) {
    const ColumnRun all = batch ? batch->run : (ColumnRun){0, sight->scene.camera.columns};
    const Painting *panes = has_panes ? painting : NULL;
    g_array_set_size(strokes->list, 0);
    g_array_set_size(strokes->figures, 0);
    strokes->batch = batch;
    for (int32_t x = all.first; x < all.end && has_panes; x++) {
        strokes->panes_left[x] = (uint8_t)MIN(painting->columns[x].pane_count, COLUMN_PANES);
    }
    for (const Projection *projection = sight->projections; projection < sight->projections + count;
         projection++) {
        if (batch &&
            (projection->depth < batch->min_depth || projection->depth >= batch->max_depth)) {
            continue;
        }
        const Sprite *sprite = &sight->sprites[projection->index];
        if (sprite->shadow > 0) {
            add_shadow(strokes, sight, sprite, projection->depth, panes);
        }
        add_figure(strokes, sight, sprite, sprite->billboard.position, projection, panes);
    }
    if (has_panes) {
        add_panes_beyond(strokes, painting, all, -INFINITY);
    }
    Figure *figures = &g_array_index(strokes->figures, Figure, 0);
    visible_light_load_figures(painting, figures, strokes->figures->len);
    kernels_current()->prepare_figures(painting, figures, (int32_t)strokes->figures->len);
}

int32_t strokes_get_reach(const Strokes *strokes) {
    const GArray *list = strokes->list;
    return list->len > 0 ? g_array_index(list, Stroke, list->len - 1).reach : 0;
}

void strokes_paint(const Strokes *strokes, const Painting *painting, Band band) {
    const Kernels *kernels = kernels_current();
    const int32_t horizon = painting->scene->horizon;
    const int32_t tops[] = {horizon - band.end, horizon + band.first};
    /* Far strokes come first, and stay near the horizon. */
    const Stroke *const list = &g_array_index(strokes->list, Stroke, 0);
    const Stroke *const end = list + strokes->list->len;
    const Stroke *stroke = end;
    while (stroke > list && stroke[-1].reach > band.first) {
        stroke--;
    }
    for (; stroke < end; stroke++) {
        const Rect area = stroke->area;
        if (stroke->pane_layer > 0) {
            if (area.height / 2 > band.first) {
                kernels->paint_panes(painting, stroke->pane_layer,
                                     (ColumnRun){area.x, area.x + area.width}, band);
            }
            continue;
        }
        for (size_t half = 0; half < G_N_ELEMENTS(tops); half++) {
            const int32_t top = MAX(area.y, tops[half]);
            const int32_t bottom = MIN(area.y + area.height, tops[half] + band.end - band.first);
            if (top < bottom) {
                kernels->paint_figure(painting->canvas,
                                      &g_array_index(strokes->figures, Figure, stroke->figure),
                                      (Rect){area.x, top, area.width, bottom - top});
            }
        }
    }
}
