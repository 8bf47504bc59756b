#include "ui/inspection.h"

#include <math.h>

void inspection_release(Inspection *inspection) {
    ray_trace_release(&inspection->trace);
    for (size_t i = 0; i < G_N_ELEMENTS(inspection->layers); i++) {
        canvas_release(&inspection->layers[i].canvas);
    }
    canvas_release(&inspection->picture);
}

Vec2 inspection_ray_dir(const Inspection *inspection, int32_t column) {
    return mistakes_ray(inspection->mistakes, &inspection->sight->scene.camera, column);
}

static void choose_ray(Inspection *inspection, int32_t ray) {
    const Scene *scene = &inspection->sight->scene;
    inspection->ray = ray;
    ray_trace_record(&inspection->trace, &scene->grid, scene->camera.origin,
                     inspection_ray_dir(inspection, ray));
}

static int32_t count_items(const Inspection *inspection, Pass pass) {
    if (pass < PASS_SPRITES) {
        return inspection->columns;
    }
    return pass == PASS_SPRITES ? MAX((int32_t)inspection->sight->projection_count, 1) : 1;
}

static int32_t count_steps(const Inspection *inspection) {
    if (inspection->now.pass == PASS_RAYS) {
        return 1 + ray_trace_crossings(&inspection->trace) + 1;
    }
    const Projection *sprite = inspection_sprite(inspection);
    return sprite ? 1 + sprite->end - sprite->first : 1;
}

void inspection_go(Inspection *inspection, Moment moment) {
    inspection->items = count_items(inspection, moment.pass);
    inspection->now.pass = moment.pass;
    inspection->now.item = CLAMP(moment.item, 0, inspection->items - 1);
    if (moment.pass < PASS_SPRITES && inspection->now.item != inspection->ray) {
        choose_ray(inspection, inspection->now.item);
    }
    inspection->steps = count_steps(inspection);
    inspection->now.step = CLAMP(moment.step, 0, inspection->steps - 1);
}

static bool item_is_done(const Inspection *inspection) {
    return inspection->now.step == inspection->steps - 1;
}

static bool pass_is_done(const Inspection *inspection) {
    return item_is_done(inspection) && inspection->now.item == inspection->items - 1;
}

static int32_t crossings_of(const Sight *sight, int32_t column) {
    const Cell home = cell_at(sight->scene.camera.origin);
    const Cell end = sight->columns[column].wall.cell;
    return ABS(end.x - home.x) + ABS(end.y - home.y);
}

/* The middle ray is the dullest: its distance is its depth. Prefer a walk of several crossings,
 * well off centre, whose neighbours go as far: one that grazes a corner is hard to read. */
static int32_t most_telling_ray(const Sight *sight) {
    enum { ENOUGH_CROSSINGS = 7, EDGE_SHARE = 5, NEIGHBOUR_SHARE = 30 };
    const int32_t columns = sight->scene.camera.columns;
    const int32_t aside = columns / NEIGHBOUR_SHARE;
    int32_t best = 0;
    int32_t best_score = -1;
    for (int32_t x = columns / EDGE_SHARE; x < columns - columns / EDGE_SHARE; x++) {
        const int32_t beside = MIN(crossings_of(sight, x - aside), crossings_of(sight, x + aside));
        const int32_t crossings = MIN(crossings_of(sight, x), beside);
        const int32_t score =
            MIN(crossings, ENOUGH_CROSSINGS) * columns + 2 * ABS(2 * x + 1 - columns);
        if (score >= best_score) {
            best_score = score;
            best = x;
        }
    }
    return best;
}

void inspection_begin(Inspection *inspection, Renderer *renderer) {
    Sight *sight = renderer_sight(renderer);
    const int32_t columns = sight->scene.camera.columns;
    const int32_t ray = inspection->columns == 0
                            ? most_telling_ray(sight)
                            : (2 * inspection->ray + 1) * columns / (2 * inspection->columns);
    Moment moment = inspection->now;
    moment.step = item_is_done(inspection) ? MOMENT_LAST : moment.step;
    moment.item = pass_is_done(inspection)     ? MOMENT_LAST
                  : moment.pass < PASS_SPRITES ? ray
                                               : moment.item;

    inspection->renderer = renderer;
    inspection->sight = sight;
    inspection->columns = columns;
    for (int32_t x = 0; x < columns; x++) {
        inspection->true_depths[x] = sight->depth_buffer[x];
        inspection->endless_depths[x] = INFINITY;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(inspection->layers); i++) {
        inspection->layers[i].level = 0;
    }
    mistakes_make(inspection->mistakes, sight);
    choose_ray(inspection, ray);
    inspection_go(inspection, moment);
}

static Moment moment_after(const Inspection *inspection, Grain grain) {
    const Moment now = inspection->now;
    const int32_t step = grain == GRAIN_STEP ? 0 : MOMENT_LAST;
    if (pass_is_done(inspection)) {
        return now.pass == PASS_COUNT - 1
                   ? now
                   : (Moment){now.pass + 1, grain == GRAIN_PASS ? MOMENT_LAST : 0, step};
    }
    if (grain == GRAIN_PASS) {
        return (Moment){now.pass, MOMENT_LAST, MOMENT_LAST};
    }
    if (item_is_done(inspection)) {
        return (Moment){now.pass, now.item + 1, step};
    }
    return (Moment){now.pass, now.item, grain == GRAIN_STEP ? now.step + 1 : MOMENT_LAST};
}

static Moment moment_before(Moment now, Grain grain) {
    if (grain == GRAIN_STEP && now.step > 0) {
        return (Moment){now.pass, now.item, now.step - 1};
    }
    if (grain != GRAIN_PASS && now.item > 0) {
        return (Moment){now.pass, now.item - 1, MOMENT_LAST};
    }
    return now.pass > 0 ? (Moment){now.pass - 1, MOMENT_LAST, MOMENT_LAST} : (Moment){0};
}

bool inspection_step(Inspection *inspection, Grain grain, bool forward) {
    const Moment was = inspection->now;
    inspection_go(inspection,
                  forward ? moment_after(inspection, grain) : moment_before(was, grain));
    const Moment now = inspection->now;
    return now.pass != was.pass || now.item != was.item || now.step != was.step;
}

int32_t inspection_columns_passing(const Inspection *inspection, const Projection *sprite) {
    int32_t passing = 0;
    for (ColumnRun run = {0}; billboard_next_run(sprite, inspection->sight->depth_buffer, &run);) {
        passing += run.end - run.first;
    }
    return passing;
}

/* The widest that shows, preferring one that a wall cuts into, and never a mere particle. */
static int32_t most_telling_sprite(const Inspection *inspection) {
    const Sight *sight = inspection->sight;
    int32_t best = 0;
    int32_t best_score = 0;
    for (int32_t i = 0; i < (int32_t)sight->projection_count; i++) {
        const Projection *sprite = &sight->projections[i];
        const int32_t passing = inspection_columns_passing(inspection, sprite);
        const bool cut = passing > 0 && passing < sprite->end - sprite->first;
        const int32_t score = passing + (cut ? inspection->columns : 0);
        if (sight->sprites[sprite->index].style == SPRITE_PICTURE && score > best_score) {
            best_score = score;
            best = i;
        }
    }
    return best;
}

void inspection_show_pass(Inspection *inspection, Pass pass) {
    const int32_t item = pass == PASS_SPRITES ? most_telling_sprite(inspection) : inspection->ray;
    inspection_go(inspection, (Moment){pass, item, 0});
}

/* The sprite in hand if it covers the column, else the one painted there last, else -1. */
static int32_t sprite_covering(const Inspection *inspection, int32_t column) {
    const Projection *projections = inspection->sight->projections;
    int32_t found = -1;
    for (int32_t i = 0; i < (int32_t)inspection->sight->projection_count; i++) {
        if (projections[i].first <= column && column < projections[i].end &&
            found != inspection->now.item) {
            found = i;
        }
    }
    return found;
}

void inspection_choose_column(Inspection *inspection, int32_t column) {
    const Pass pass = inspection->now.pass;
    const int32_t sprite = pass == PASS_SPRITES ? sprite_covering(inspection, column) : -1;
    if (sprite >= 0) {
        const int32_t step = 1 + column - inspection->sight->projections[sprite].first;
        inspection_go(inspection, (Moment){PASS_SPRITES, sprite, step});
    } else {
        inspection_go(inspection,
                      (Moment){pass < PASS_SPRITES ? pass : PASS_RAYS, column, MOMENT_LAST});
    }
}

int32_t inspection_column(const Inspection *inspection) {
    const Moment moment = inspection->now;
    const Projection *sprite = inspection_sprite(inspection);
    if (sprite && moment.step > 0) {
        return sprite->first + moment.step - 1;
    }
    return moment.pass < PASS_SPRITES ? moment.item : -1;
}

int32_t inspection_rays_cast(const Inspection *inspection) {
    return inspection->now.pass == PASS_RAYS ? inspection->ray + item_is_done(inspection)
                                             : inspection->columns;
}

const RayCrossing *inspection_crossing(const Inspection *inspection) {
    return inspection->now.pass == PASS_RAYS && !item_is_done(inspection)
               ? ray_trace_at(&inspection->trace, inspection->now.step)
               : NULL;
}

const Projection *inspection_sprite(const Inspection *inspection) {
    return inspection->now.pass == PASS_SPRITES && inspection->sight->projection_count > 0
               ? &inspection->sight->projections[inspection->now.item]
               : NULL;
}

double inspection_wall_height(const Inspection *inspection, int32_t column) {
    const Sight *sight = inspection->sight;
    return camera_focal_length(&sight->scene.camera) / sight->columns[column].wall.depth;
}

bool inspection_floor_sample(const Inspection *inspection, int32_t index, FloorSample *sample) {
    const Scene *scene = &inspection->sight->scene;
    const int32_t rows = scene->rows - scene->horizon;
    const int32_t foot =
        first_pixel_from(EYE_HEIGHT * inspection_wall_height(inspection, inspection->ray), 0, rows);
    /* Closer together near the horizon, where depth changes fastest. */
    const double share = (index + 0.5) / FLOOR_SAMPLES;
    sample->rows_down = foot + floor((rows - foot) * share * share) + 0.5;
    sample->depth = EYE_HEIGHT * camera_focal_length(&scene->camera) / sample->rows_down;
    sample->point = ray_point(&ray_trace_at(&inspection->trace, 0)->ray, sample->depth);
    return foot < rows;
}
