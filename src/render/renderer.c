#include "render/renderer.h"

#include "render/strokes.h"
#include "render/visible_light.h"
#include "render/workers.h"
#include "world/limits.h"

#include <math.h>
#include <string.h>

enum {
    SLAB_COLUMNS = 64, /* one job's share of the rays */
    SLABS_MAX = LIMIT_FRAME_WIDTH / SLAB_COLUMNS,
    NARROWEST_GROUP = 4,
    VECTOR_BYTES = CANVAS_ALIGNMENT * sizeof(Pixel),
    /* Below this a frame is done before another thread could wake. */
    THREADED_PIXELS = 400 * 1000,
    AUTOMATIC_THREADS_MAX = 4,
    USUAL_SPRITES = 4096,
};

struct Renderer {
    Sight sight;
    Painting painting;
    PaintLayers layers;
    Strokes strokes;
    PaneBatch batch;
    GArray *projections;

    int32_t threads;
    Workers *workers;

    struct {
        float farthest;
        int32_t most_panes;
    } slabs[SLABS_MAX];

    float *sky_bearings;
    Camera bearings_camera; /* that sky_bearings was worked out for */
};

/* Buffers are sized for the widest frame. Pages that a narrower one never touches cost nothing. */
Renderer *renderer_new(int32_t threads) {
    Renderer *renderer = g_new0(Renderer, 1);
    renderer->threads = threads == THREADS_AUTOMATIC
                            ? MIN((int32_t)g_get_num_processors(), AUTOMATIC_THREADS_MAX)
                            : threads;
    renderer->sight.columns = g_new(Column, LIMIT_FRAME_WIDTH);
    renderer->sight.depth_buffer = g_new(float, LIMIT_FRAME_WIDTH);
    renderer->projections = g_array_sized_new(FALSE, FALSE, sizeof(Projection), USUAL_SPRITES);
    renderer->sky_bearings = g_new0(float, LIMIT_FRAME_WIDTH);
    renderer->painting.sky.texel_columns =
        g_aligned_alloc(LIMIT_FRAME_WIDTH, sizeof(int32_t), VECTOR_BYTES);
    strokes_init(&renderer->strokes);
    pane_batch_init(&renderer->batch);
    for (int32_t i = 0; i < WALL_LAYERS; i++) {
        renderer->painting.layers[i] = (WallLayer){
            .reach = g_new(int32_t, LIMIT_FRAME_WIDTH),
            .steps = g_new(uint32_t, LIMIT_FRAME_WIDTH),
            .groups = g_new(ColumnGroup, LIMIT_FRAME_WIDTH / NARROWEST_GROUP),
            .texels = g_aligned_alloc(LIMIT_FRAME_WIDTH, WALL_TEXELS_BYTES, VECTOR_BYTES),
            .strips = g_aligned_alloc((STRIP_LENGTH + STRIP_OVERRUN) * 2,
                                      LIMIT_FRAME_WIDTH * sizeof(Texel), VECTOR_BYTES)};
    }
    return renderer;
}

void renderer_free(Renderer *renderer) {
    if (renderer->workers) {
        workers_free(renderer->workers);
    }
    for (int32_t i = 0; i < WALL_LAYERS; i++) {
        const WallLayer *layer = &renderer->painting.layers[i];
        g_free(layer->reach);
        g_free(layer->steps);
        g_free(layer->groups);
        g_aligned_free(layer->texels);
        g_aligned_free(layer->strips);
    }
    strokes_release(&renderer->strokes);
    pane_batch_release(&renderer->batch);
    g_aligned_free(renderer->painting.sky.texel_columns);
    g_free(renderer->sky_bearings);
    g_array_unref(renderer->projections);
    g_free(renderer->sight.depth_buffer);
    g_free(renderer->sight.columns);
    g_free(renderer);
}

Sight *renderer_sight(Renderer *renderer) {
    return &renderer->sight;
}

static void run_jobs(Renderer *renderer, Job job, int32_t count) {
    const Scene *scene = &renderer->sight.scene;
    const bool threaded =
        renderer->threads > 1 && scene->camera.columns * scene->rows >= THREADED_PIXELS;
    if (threaded && !renderer->workers) {
        renderer->workers = workers_new(renderer->threads);
    }
    workers_run(threaded ? renderer->workers : NULL, job, renderer, count);
}

static int32_t slab_count(const Renderer *renderer) {
    return (renderer->sight.scene.camera.columns + SLAB_COLUMNS - 1) / SLAB_COLUMNS;
}

static ColumnRun slab_columns(int32_t slab, int32_t limit) {
    return (ColumnRun){slab * SLAB_COLUMNS, MIN((slab + 1) * SLAB_COLUMNS, limit)};
}

static void cast_slab(void *context, int32_t slab) {
    Renderer *renderer = context;
    Sight *sight = &renderer->sight;
    const ColumnRun run = slab_columns(slab, sight->scene.camera.columns);
    raycast_view(&sight->scene.grid, &sight->scene.camera, run.first, run.end, sight->columns,
                 sight->depth_buffer);
    float farthest = 0;
    for (int32_t x = run.first; x < run.end; x++) {
        farthest = MAX(farthest, sight->depth_buffer[x]);
    }
    renderer->slabs[slab].farthest = farthest;
}

double renderer_cast_rays(Renderer *renderer, const Scene *scene) {
    renderer->sight.scene = *scene;
    renderer->sight.projection_count = 0;
    run_jobs(renderer, cast_slab, slab_count(renderer));
    float farthest = 0;
    for (int32_t slab = 0; slab < slab_count(renderer); slab++) {
        farthest = MAX(farthest, renderer->slabs[slab].farthest);
    }
    return farthest;
}

void renderer_project_billboards(Renderer *renderer, const Sprite *sprites, size_t count) {
    Sight *sight = &renderer->sight;
    g_array_set_size(renderer->projections, (guint)count);
    sight->sprites = sprites;
    sight->projections = &g_array_index(renderer->projections, Projection, 0);
    sight->projection_count = 0;
    for (size_t i = 0; i < count; i++) {
        sight->projection_count +=
            billboard_project(&sprites[i].billboard, &sight->scene.camera, (int32_t)i,
                              &sight->projections[sight->projection_count]);
    }
    billboards_sort(sight->projections, sight->projection_count);
}

static float turns_of(double y, double x) {
    return (float)(atan2(y, x) / radians_of(360));
}

static void aim_at_sky(Renderer *renderer) {
    const Camera *camera = &renderer->sight.scene.camera;
    if (camera->plane != renderer->bearings_camera.plane ||
        camera->columns != renderer->bearings_camera.columns) {
        renderer->bearings_camera = *camera;
        const double focal = camera_focal_length(camera);
        for (int32_t x = 0; x < renderer->painting.canvas->stride; x++) {
            renderer->sky_bearings[x] = turns_of(x + 0.5 - camera->columns / 2.0, focal);
        }
    }
    kernels_current()->aim_sky(&renderer->painting.sky, &renderer->sight.scene,
                               renderer->sky_bearings,
                               turns_of(camera->forward.y, camera->forward.x));
}

static void shade_slab(void *context, int32_t slab) {
    Renderer *renderer = context;
    const Painting *painting = &renderer->painting;
    const ColumnRun run = slab_columns(slab, painting->canvas->width);
    int32_t most_panes = 0;
    for (int32_t x = run.first; x < run.end; x++) {
        most_panes = MAX(most_panes, painting->columns[x].pane_count);
    }
    renderer->slabs[slab].most_panes = most_panes;
    for (int32_t layer = 0; layer <= MIN(most_panes, COLUMN_PANES); layer++) {
        kernels_current()->shade_walls(painting, layer, run);
    }
}

/* The layers of the current batch that a slab has panes in. */
static int32_t count_batch_layers(const Renderer *renderer, int32_t slab) {
    return CLAMP(renderer->slabs[slab].most_panes - renderer->batch.index * COLUMN_PANES, 0,
                 COLUMN_PANES);
}

static ColumnRun get_batch_columns(const Renderer *renderer, int32_t slab) {
    const ColumnRun run = slab_columns(slab, renderer->batch.run.end);
    return (ColumnRun){MAX(run.first, renderer->batch.run.first), run.end};
}

static void load_batch_slab(void *context, int32_t slab) {
    Renderer *renderer = context;
    pane_batch_load(&renderer->batch, &renderer->sight, get_batch_columns(renderer, slab));
}

static void shade_batch_slab(void *context, int32_t slab) {
    const Renderer *renderer = context;
    for (int32_t layer = 1; layer <= count_batch_layers(renderer, slab); layer++) {
        kernels_current()->shade_walls(&renderer->painting, layer,
                                       get_batch_columns(renderer, slab));
    }
}

/* Finds and shades the panes of batch `index`, in the slabs that have any. */
static void prepare_batch(Renderer *renderer, int32_t index) {
    PaneBatch *batch = &renderer->batch;
    batch->index = index;
    const int32_t width = renderer->sight.scene.camera.columns;
    batch->run = (ColumnRun){width, 0};
    for (int32_t slab = 0; slab < slab_count(renderer); slab++) {
        if (index == 0 || count_batch_layers(renderer, slab) > 0) {
            const ColumnRun run = slab_columns(slab, width);
            batch->run = (ColumnRun){MIN(batch->run.first, run.first), run.end};
        }
    }
    run_jobs(renderer, load_batch_slab, slab_count(renderer));
    pane_batch_find_depths(batch);
    renderer->painting.columns = batch->columns;
    visible_light_load_panes(&renderer->painting, batch->run);
    run_jobs(renderer, shade_batch_slab, slab_count(renderer));
}

/* A band stays in the cache from its floor to its last billboard. */
static void paint_band(void *context, int32_t number) {
    const Renderer *renderer = context;
    const Kernels *kernels = kernels_current();
    Pixel spare_row[LIMIT_FRAME_WIDTH];
    Painting painting = renderer->painting;
    painting.spare_row = spare_row;
    const Band band = {number * BAND_PAIRS, MIN((number + 1) * BAND_PAIRS, painting.pairs)};
    if (renderer->layers & PAINT_FLOORS) {
        kernels->paint_flats(&painting, band);
    }
    if (renderer->layers & PAINT_WALLS) {
        kernels->paint_walls(&painting, band);
    }
    strokes_paint(&renderer->strokes, &painting, band);
}

void renderer_paint(Renderer *renderer, Canvas *canvas, PaintLayers layers) {
    const Sight *sight = &renderer->sight;
    const Scene *scene = &sight->scene;
    canvas_resize(canvas, scene->camera.columns, scene->rows);
    if (!(layers & PAINT_FLOORS)) {
        memset(canvas->pixels, 0, (size_t)canvas->stride * (size_t)canvas->height * sizeof(Pixel));
    }
    Painting *painting = &renderer->painting;
    painting->scene = scene;
    painting->columns = sight->columns;
    painting->canvas = canvas;
    painting->pairs = MAX(scene->horizon, scene->rows - scene->horizon);
    renderer->layers = layers;
    if (scene->textures->shows_sky) {
        aim_at_sky(renderer);
    }

    visible_light_load_view(painting);
    run_jobs(renderer, shade_slab, slab_count(renderer));
    int32_t most_panes = 0;
    for (int32_t slab = 0; slab < slab_count(renderer) && (layers & PAINT_WALLS); slab++) {
        most_panes = MAX(most_panes, renderer->slabs[slab].most_panes);
    }
    const int32_t batch_count = pane_batch_count(most_panes);
    for (int32_t index = batch_count - 1; index >= 0; index--) {
        if (batch_count > 1) {
            prepare_batch(renderer, index);
        }
        strokes_plan(&renderer->strokes, sight, painting,
                     batch_count > 1 ? &renderer->batch : nullptr,
                     layers & PAINT_BILLBOARDS ? sight->projection_count : 0, most_panes > 0);
        /* Floors and walls are painted with the farthest batch. */
        const int32_t pairs =
            index == batch_count - 1 ? painting->pairs : strokes_get_reach(&renderer->strokes);
        run_jobs(renderer, paint_band, (pairs + BAND_PAIRS - 1) / BAND_PAIRS);
        renderer->layers = layers & PAINT_BILLBOARDS;
    }
}
