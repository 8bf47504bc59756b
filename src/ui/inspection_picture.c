/* The unfinished frame. It is always two layers side by side: one with the work in hand done, and
 * the one before. Layers are kept, so most steps paint nothing. */
#include "render/draw.h"
#include "ui/inspection.h"

#include <string.h>

/* LEVEL_FLOORS + N has the first N sprites too. */
enum { LEVEL_GHOST = 1, LEVEL_PLAIN_WALLS, LEVEL_WALLS, LEVEL_FLOORS };

enum { GHOST_BRIGHTNESS = 80, SIDE_BRIGHTNESS = 180 };

#define PLAIN_WALL 0xA8B0C4U
#define PLAIN_DOOR 0xC89858U

static void paint_with_sprites(Inspection *inspection, Canvas *canvas, size_t count) {
    Sight *sight = inspection->sight;
    const Sight whole = *sight;
    sight->projection_count = count;
    if (inspection->mistakes.made[MISTAKE_NO_DEPTH_TEST]) {
        sight->depth_buffer = inspection->endless_depths;
    }
    renderer_paint(inspection->renderer, canvas, PAINT_ALL);
    *sight = whole;
}

static void paint_ghost(Inspection *inspection, Canvas *canvas) {
    paint_with_sprites(inspection, canvas, inspection->sight->projection_count);
    draw_rect(canvas, (Rect){0, 0, canvas->width, canvas->height},
              (uint32_t)(DRAW_FULL_BRIGHTNESS - GHOST_BRIGHTNESS) << 24);
}

/* All that depths alone can show: a bar for each column, shaded by its face and its distance. */
static void paint_plain_walls(const Inspection *inspection, Canvas *canvas) {
    const Scene *scene = &inspection->sight->scene;
    int32_t reaches[LIMIT_FRAME_WIDTH];
    Pixel colours[LIMIT_FRAME_WIDTH];
    const int32_t columns = inspection->columns;
    for (int32_t x = 0; x < columns; x++) {
        const RayHit *hit = &inspection->sight->columns[x].wall;
        const bool side = hit->face == FACE_NORTH || hit->face == FACE_SOUTH;
        const double nearness = 0.5 + 2 / (hit->depth + 4);
        reaches[x] =
            first_pixel_from(EYE_HEIGHT * inspection_wall_height(inspection, x), 0, scene->rows);
        colours[x] =
            draw_dimmed(shape_is_door(hit->shape) ? PLAIN_DOOR : PLAIN_WALL,
                        (uint32_t)((side ? SIDE_BRIGHTNESS : DRAW_FULL_BRIGHTNESS) * nearness));
    }
    canvas_resize(canvas, columns, scene->rows);
    for (int32_t y = 0; y < scene->rows; y++) {
        const int32_t from_horizon = MAX(y - scene->horizon, scene->horizon - 1 - y);
        Pixel *row = canvas_row(canvas, y);
        for (int32_t x = 0; x < columns; x++) {
            row[x] = from_horizon < reaches[x] ? colours[x] : 0;
        }
    }
}

/* Neighbouring levels differ in parity, so they never evict each other. */
static const Canvas *layer_at(Inspection *inspection, int32_t level) {
    Layer *layer = &inspection->layers[level % 2];
    if (layer->level == level) {
        return &layer->canvas;
    }
    layer->level = level;
    if (level == LEVEL_GHOST) {
        paint_ghost(inspection, &layer->canvas);
    } else if (level == LEVEL_PLAIN_WALLS) {
        paint_plain_walls(inspection, &layer->canvas);
    } else if (level == LEVEL_WALLS) {
        renderer_paint(inspection->renderer, &layer->canvas, PAINT_WALLS);
    } else {
        paint_with_sprites(inspection, &layer->canvas, (size_t)(level - LEVEL_FLOORS));
    }
    return &layer->canvas;
}

static int32_t level_in_hand(const Inspection *inspection) {
    const Moment moment = inspection->now;
    if (moment.pass < PASS_SPRITES) {
        return LEVEL_PLAIN_WALLS + (int32_t)moment.pass;
    }
    return LEVEL_FLOORS + (inspection_sprite(inspection)
                               ? moment.item + 1
                               : (int32_t)inspection->sight->projection_count);
}

static int32_t columns_done(const Inspection *inspection) {
    const Moment moment = inspection->now;
    if (moment.pass == PASS_RAYS) {
        return inspection_rays_cast(inspection);
    }
    /* A sprite's shadow may reach beyond its last column. */
    const bool finished = moment.pass >= PASS_SPRITES && moment.step == inspection->steps - 1;
    return finished ? inspection->columns : inspection_column(inspection) + 1;
}

const Canvas *inspection_picture(Inspection *inspection) {
    const int32_t level = level_in_hand(inspection);
    const int32_t split = columns_done(inspection);
    const Canvas *done = layer_at(inspection, level);
    if (split == done->width) {
        return done;
    }
    const Canvas *before = layer_at(inspection, level - 1);
    Canvas *picture = &inspection->picture;
    canvas_resize(picture, done->width, done->height);
    for (int32_t y = 0; y < picture->height; y++) {
        memcpy(canvas_row(picture, y), canvas_row(done, y), (size_t)split * sizeof(Pixel));
        memcpy(canvas_row(picture, y) + split, canvas_row(before, y) + split,
               (size_t)(picture->width - split) * sizeof(Pixel));
    }
    return picture;
}
