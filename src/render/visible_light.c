#include "render/visible_light.h"

#include "world/limits.h"

#include <math.h>

/* Floors are tested against the farthest wall of this many columns. */
static constexpr int32_t GROUP_COLUMNS = 16;

/* In cells. */
static constexpr double TILE_CELLS = (double)LIGHT_TILE_SIDE / LIGHT_SAMPLES_PER_CELL;
static constexpr double KNOT_MARGIN =
    3.5; /* kernel_flats.c blends light from this far along a row */

/* A factor on depths, which the kernels round to floats. */
static constexpr double DEPTH_TOLERANCE = 1.001;

static void refresh_samples(Painting *painting) {
    painting->light = lightmap_samples(painting->scene->lightmap);
}

/* The depth beyond which a wall or pane is lost in fog, or less than a pixel tall. */
static double get_hit_depth_limit(const Scene *scene) {
    return MIN(scene_get_fog_limit(scene), camera_focal_length(&scene->camera) * DEPTH_TOLERANCE);
}

/* `last` is the cell of the last hit that was loaded: neighbouring columns mostly share it. */
static inline void load_hit(const Scene *scene, const RayHit *hit, double depth_limit, Cell *last) {
    if ((hit->cell.x != last->x || hit->cell.y != last->y) && hit->depth < depth_limit) {
        *last = hit->cell;
        lightmap_load(scene->lightmap, (Vec2){last->x, last->y}, (Vec2){last->x + 1, last->y + 1});
    }
}

void visible_light_load_panes(Painting *painting, ColumnRun run) {
    if (!painting->light.tile_offsets) {
        return;
    }
    const double depth_limit = get_hit_depth_limit(painting->scene);
    Cell last_cells[COLUMN_PANES];
    for (int32_t i = 0; i < COLUMN_PANES; i++) {
        last_cells[i] = (Cell){INT32_MIN, INT32_MIN};
    }
    for (int32_t x = run.first; x < run.end; x++) {
        const Column *column = &painting->columns[x];
        for (int32_t i = 0; i < MIN(column->pane_count, COLUMN_PANES); i++) {
            load_hit(painting->scene, &column->panes[i], depth_limit, &last_cells[i]);
        }
    }
    refresh_samples(painting);
}

/* The point at `depth` that is `sideways` cells to the right of the view's axis. */
static Vec2 get_floor_point(const Camera *camera, double depth, double sideways) {
    return (Vec2){camera->origin.x + camera->forward.x * depth + camera->right.x * sideways,
                  camera->origin.y + camera->forward.y * depth + camera->right.y * sideways};
}

/* Loads the line that `run` shows at `depth`, in pieces whose bounding boxes stay close to it. */
static void load_floor_line(const Scene *scene, double depth, ColumnRun run) {
    constexpr double piece_length = TILE_CELLS / 2;
    const Camera *camera = &scene->camera;
    const double cells_per_column = depth / camera_focal_length(camera);
    const double start = (run.first - camera->columns / 2.0) * cells_per_column - KNOT_MARGIN;
    const double end = (run.end - camera->columns / 2.0) * cells_per_column + KNOT_MARGIN;
    for (int32_t piece = 0; start + piece * piece_length < end; piece++) {
        const double from = start + piece * piece_length;
        lightmap_load(scene->lightmap, get_floor_point(camera, depth, from),
                      get_floor_point(camera, depth, MIN(from + piece_length, end)));
    }
}

/* `wall_depths` holds the greatest depth in each group of columns. */
static void load_floor_row(const Scene *scene, double depth, const double *wall_depths) {
    const int32_t group_count = (scene->camera.columns + GROUP_COLUMNS - 1) / GROUP_COLUMNS;
    for (int32_t group = 0; group < group_count; group++) {
        const int32_t first = group;
        while (group < group_count && depth < wall_depths[group]) {
            group++;
        }
        if (group > first) {
            load_floor_line(scene, depth,
                            (ColumnRun){first * GROUP_COLUMNS,
                                        MIN(group * GROUP_COLUMNS, scene->camera.columns)});
        }
    }
}

/* Far rows lie many cells apart, and are loaded one by one. Near rows all lie in a box. */
static void load_floors(const Painting *painting, const double *wall_depths, double farthest) {
    const Scene *scene = painting->scene;
    const Camera *camera = &scene->camera;
    const double near_depth = TILE_CELLS / hypot(1, camera->plane);
    const double depth_limit = MIN(farthest, scene_get_fog_limit(scene));
    const double focal = camera_focal_length(camera);
    for (int32_t pair = 0; pair < painting->pairs; pair++) {
        const double depth = EYE_HEIGHT * focal / (pair + 0.5);
        if (depth < near_depth) {
            const double radius = TILE_CELLS + KNOT_MARGIN;
            const Vec2 eye = camera->origin;
            lightmap_load(scene->lightmap, (Vec2){eye.x - radius, eye.y - radius},
                          (Vec2){eye.x + radius, eye.y + radius});
            return;
        }
        if (depth < depth_limit) {
            load_floor_row(scene, depth, wall_depths);
        }
    }
}

void visible_light_load_view(Painting *painting) {
    const Scene *scene = painting->scene;
    lightmap_load(scene->lightmap, scene->camera.origin, scene->camera.origin);
    refresh_samples(painting);
    if (!painting->light.tile_offsets) {
        return;
    }
    const double depth_limit = get_hit_depth_limit(scene);
    double wall_depths[LIMIT_FRAME_WIDTH / GROUP_COLUMNS] = {};
    double farthest = 0;
    Cell last_cell = {INT32_MIN, INT32_MIN};
    for (int32_t x = 0; x < scene->camera.columns; x++) {
        const RayHit *wall = &painting->columns[x].wall;
        double *group_depth = &wall_depths[x / GROUP_COLUMNS];
        *group_depth = MAX(*group_depth, wall->depth * DEPTH_TOLERANCE);
        farthest = MAX(farthest, *group_depth);
        load_hit(scene, wall, depth_limit, &last_cell);
    }
    load_floors(painting, wall_depths, farthest);
    visible_light_load_panes(painting, (ColumnRun){0, scene->camera.columns});
}

void visible_light_load_figures(Painting *painting, const Figure *figures, size_t count) {
    const double depth_limit = scene_get_fog_limit(painting->scene);
    for (size_t i = 0; i < count && painting->light.tile_offsets; i++) {
        if (figures[i].depth < depth_limit) {
            lightmap_load(painting->scene->lightmap, figures[i].position, figures[i].position);
        }
    }
    refresh_samples(painting);
}
