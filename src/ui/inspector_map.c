/* The inspector's map: the grid, the fan of rays, and the step in hand drawn over them. */
#include "game/view.h"
#include "ui/inspector_panes.h"
#include "ui/top_down.h"

#include <math.h>

enum {
    FAN_MOST_RAYS = CLASSIC_RAYS, /* more would merge into a blot */
    RULERS_FROM = 24,             /* the cell size, in units, from which cells are numbered */
    DOTS_FROM = 6,                /* and from which crossings get a dot */
    THINGS_FROM = 1,              /* things a symbol */
    NAMES_FROM = 40,              /* and things a name */
    NOTE_PADDING = 5,
};

#define DOT_RADIUS 3.0
#define FAN_OPACITY 0.22
#define VISITED_OPACITY 0.10
#define ENTERED_OPACITY 0.26
#define NAME_OPACITY 0.7
#define NAME_DROP 0.27      /* cells below the thing */
#define UPRIGHT_NAME_X 0.95 /* beside a panel that runs from north to south */
#define NOTE_OPACITY 0.92
#define FARTHEST_DRAWN 8192.0 /* a candidate beyond this depth is off any map */

static Vec2 pixel_of(const Pane *pane, Vec2 point) {
    return lens_pixel(pane->inspector->lens, point);
}

static Vec2 eye_pixel(const Pane *pane) {
    return pixel_of(pane, pane->camera->origin);
}

/* The pixel of a point in camera space. */
static Vec2 camera_pixel(const Pane *pane, double sideways, double depth) {
    const Camera *camera = pane->camera;
    return pixel_of(
        pane, (Vec2){camera->origin.x + camera->forward.x * depth + camera->right.x * sideways,
                     camera->origin.y + camera->forward.y * depth + camera->right.y * sideways});
}

static Vec2 scaled(Vec2 vector, double factor) {
    return (Vec2){vector.x * factor, vector.y * factor};
}

static Vec2 halfway(Vec2 a, Vec2 b) {
    return (Vec2){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static void draw_dot(Pane *pane, Vec2 pixel, double size, uint32_t colour) {
    draw_disc(&pane->canvas, pixel, (size * DOT_RADIUS + 1) * pane->unit, LOOK_SHADOW);
    draw_disc(&pane->canvas, pixel, size * DOT_RADIUS * pane->unit, colour);
}

static void draw_rulers(Pane *pane) {
    const Lens lens = pane->inspector->lens;
    const Rect cells =
        lens_visible_cells(lens, &pane->inspection->sight->scene.grid, &pane->canvas);
    if (lens.cell_size < RULERS_FROM * pane->unit) {
        return;
    }
    TextStyle style = pane_style(pane, LOOK_TEXT);
    style.shadow = true;
    const int32_t inset = 2 * pane->unit;
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        const double at = pixel_of(pane, (Vec2){0, y + 0.5}).y - FONT_CAP_HEIGHT * pane->unit / 2.0;
        if (at > FONT_LINE * pane->unit) {
            pane_print(pane, inset, (int32_t)at, style, "%d", y);
        }
    }
    style.align = ALIGN_CENTRE;
    for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
        pane_print(pane, (int32_t)pixel_of(pane, (Vec2){x + 0.5, 0}).x, inset, style, "%d", x);
    }
}

static void draw_name(Pane *pane, Vec2 point, const char *name) {
    TextStyle style = pane_style(pane, look_faded(LOOK_DIM, NAME_OPACITY));
    style.align = ALIGN_CENTRE;
    const Vec2 below = pixel_of(pane, (Vec2){point.x, point.y + NAME_DROP});
    pane_print(pane, (int32_t)below.x, (int32_t)below.y, style, "%s", name);
}

static void draw_panel_names(Pane *pane) {
    const Grid *grid = &pane->inspection->sight->scene.grid;
    const Rect cells = lens_visible_cells(pane->inspector->lens, grid, &pane->canvas);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            const Shape shape = grid_shape(grid, (Cell){x, y});
            if (shape > SHAPE_OUTSIDE) {
                const bool upright = shape == SHAPE_DOOR_NS || shape == SHAPE_PANE_NS;
                draw_name(pane, (Vec2){x + (upright ? UPRIGHT_NAME_X : 0.5), y + 0.5},
                          shape_name(shape));
            }
        }
    }
}

static void draw_things(Pane *pane) {
    const Game *game = pane->inspector->game;
    const Lens lens = pane->inspector->lens;
    const bool named = lens.cell_size >= NAMES_FROM * pane->unit;
    if (named) {
        draw_panel_names(pane);
    }
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        ThingView thing;
        if (!view_thing(game, slot, 1, &thing) ||
            !lens_shows(lens, &pane->canvas, thing.position, 1)) {
            continue;
        }
        const ThingKind kind = thing.pose == POSE_DEATH ? THING_SCRAP : thing.kind;
        top_down_draw_thing(&pane->canvas, lens, kind, thing.position, thing.angle);
        if (named) {
            draw_name(pane, thing.position, thing_info[kind].name);
        }
    }
}

static void draw_ray_to_wall(Pane *pane, int32_t column, double width, uint32_t colour) {
    draw_line(&pane->canvas, eye_pixel(pane),
              pixel_of(pane, pane->inspection->sight->columns[column].wall.point), width, colour);
}

static void draw_fan(Pane *pane) {
    const Inspection *inspection = pane->inspection;
    const int32_t every = (inspection->columns + FAN_MOST_RAYS - 1) / FAN_MOST_RAYS;
    const double opacity = FAN_OPACITY / (inspection->now.pass == PASS_SPRITES ? 2 : 1);
    for (int32_t x = 0; x < inspection_rays_cast(inspection); x += every) {
        draw_ray_to_wall(pane, x, pane->unit, look_faded(COLOUR_RAY, opacity));
    }
}

static void draw_camera(Pane *pane) {
    const double plane = pane->camera->plane;
    const Vec2 ends[] = {camera_pixel(pane, -plane, 1), camera_pixel(pane, plane, 1)};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        draw_line(&pane->canvas, eye_pixel(pane), ends[i], pane->unit, LOOK_DIM);
    }
    draw_line(&pane->canvas, ends[0], ends[1], 2 * pane->unit, LOOK_TEXT);
}

static void label_camera(Pane *pane) {
    const Camera *camera = pane->camera;
    if (pane->inspector->keys[DO_LEAVE]) { /* the handle by which the camera is turned */
        draw_ring(&pane->canvas, camera_pixel(pane, 0, 1), 1.6 * DOT_RADIUS * pane->unit,
                  pane->unit, LOOK_TEXT);
    }
    draw_dot(pane, eye_pixel(pane), 1.6, LOOK_TEXT);
    pane_tag(pane, eye_pixel(pane), scaled(camera->forward, -1), LOOK_TEXT, "eye");
    if (pane->inspector->lens.cell_size >= RULERS_FROM * pane->unit) {
        const double side = 2 * pane->inspection->ray < camera->columns ? 1 : -1;
        pane_tag(pane, camera_pixel(pane, side * camera->plane, 1), scaled(camera->right, side),
                 LOOK_TEXT, "camera plane");
    }
}

/* The cells that the chosen ray has entered, its path through them, and a dot at each crossing. */
static void draw_walk(Pane *pane, int32_t last, double depth) {
    const RayTrace *trace = &pane->inspection->trace;
    const Lens lens = pane->inspector->lens;
    for (int32_t i = 0; i <= last; i++) {
        draw_area(&pane->canvas, lens_cell(lens, ray_trace_at(trace, i)->ray.cell),
                  look_faded(LOOK_TEXT, i == last ? ENTERED_OPACITY : VISITED_OPACITY));
    }
    draw_line(&pane->canvas, eye_pixel(pane),
              pixel_of(pane, ray_point(&ray_trace_at(trace, 0)->ray, depth)), 2 * pane->unit,
              COLOUR_RAY);
    for (int32_t i = 1; i <= last && lens.cell_size >= DOTS_FROM * pane->unit; i++) {
        const RayCrossing *crossing = ray_trace_at(trace, i);
        draw_dot(pane, pixel_of(pane, ray_point(&crossing->ray, crossing->ray.depth)), 1,
                 crossing->crossed_x ? COLOUR_X : COLOUR_Y);
    }
}

/* The grid line that a ray in `before` would cross next along one axis, and where it would. */
static void draw_candidate(Pane *pane, const Ray *before, bool along_x, bool won) {
    const double depth = along_x ? before->next.x : before->next.y;
    const uint32_t colour = along_x ? COLOUR_X : COLOUR_Y;
    const Vec2 line = pixel_of(pane, (Vec2){before->cell.x + (before->heading.x > 0),
                                            before->cell.y + (before->heading.y > 0)});
    const Vec2 from = along_x ? (Vec2){line.x, 0} : (Vec2){0, line.y};
    const Vec2 to =
        along_x ? (Vec2){line.x, pane->canvas.height} : (Vec2){pane->canvas.width, line.y};
    draw_line(&pane->canvas, from, to, pane->unit * (won ? 2 : 1), colour);

    const Vec2 pixel = pixel_of(pane, ray_point(before, fmin(depth, FARTHEST_DRAWN)));
    const Vec2 aside = scaled((Vec2){-before->dir.y, before->dir.x}, along_x ? 1 : -1);
    if (won) {
        draw_dot(pane, pixel, 1.6, colour);
    } else {
        draw_ring(&pane->canvas, pixel, 2 * DOT_RADIUS * pane->unit, 2 * pane->unit, colour);
    }
    /* One that lies beyond the pane is labelled where its line leaves. */
    const Vec2 shown = {CLAMP(pixel.x, 0, pane->canvas.width),
                        CLAMP(pixel.y, 0, pane->canvas.height)};

    pane_tag(pane, along_x ? (Vec2){line.x, shown.y} : (Vec2){shown.x, line.y}, aside, colour,
             "%s %s%s", along_x ? "vertical" : "horizontal", explain_length(depth).text,
             won ? " ✓" : "");
}

static void draw_panel_test(Pane *pane, const RayCrossing *crossing) {
    const PanelTest *panel = &crossing->panel;
    if (panel->depth >= 0 && panel->depth < FARTHEST_DRAWN) {
        const Vec2 pixel = pixel_of(pane, ray_point(&crossing->ray, panel->depth));
        const uint32_t colour = crossing->hits ? COLOUR_RAY : LOOK_GOOD;
        draw_dot(pane, pixel, 1.3, colour);
        pane_tag(pane, pixel, crossing->ray.dir, colour, "middle line: %s",
                 crossing->hits ? "hit" : "miss");
    }
}

static void draw_crossing(Pane *pane, const RayCrossing *crossing) {
    const int32_t step = pane->inspection->now.step;
    const Ray *before = &ray_trace_at(&pane->inspection->trace, MAX(step - 1, 0))->ray;
    const double farther = fmin(fmax(before->next.x, before->next.y), FARTHEST_DRAWN);
    draw_dashes(&pane->canvas, pixel_of(pane, ray_point(before, crossing->ray.depth)),
                pixel_of(pane, ray_point(before, fmax(farther, 1))), pane->unit, COLOUR_RAY);
    draw_walk(pane, step, crossing->ray.depth);
    draw_candidate(pane, before, true, step > 0 && crossing->crossed_x);
    draw_candidate(pane, before, false, step > 0 && !crossing->crossed_x);
    if (shape_is_door(crossing->shape) || shape_is_pane(crossing->shape)) {
        draw_panel_test(pane, crossing);
    }
}

/* A point in camera space as the two legs of a right triangle: ahead, then sideways. */
static void draw_legs(Pane *pane, double sideways, double depth, uint32_t sideways_colour) {
    const Vec2 corner = camera_pixel(pane, 0, depth);
    draw_dashes(&pane->canvas, corner, camera_pixel(pane, sideways, depth), 1.5 * pane->unit,
                sideways_colour);
    pane_arrow(pane, eye_pixel(pane), corner, 2 * pane->unit, LOOK_GOOD);
    pane_tag(pane, halfway(eye_pixel(pane), corner),
             scaled(pane->camera->right, sideways < 0 ? 1 : -1), LOOK_GOOD, "depth %.3f", depth);
}

static void draw_result(Pane *pane) {
    const RayTrace *trace = &pane->inspection->trace;
    const RayHit *hit = ray_trace_hit(trace);
    const Vec2 dir = ray_trace_at(trace, 0)->ray.dir;
    const Vec2 right = pane->camera->right;
    const double sideways = hit->depth * (dir.x * right.x + dir.y * right.y);
    const Vec2 pixel = pixel_of(pane, hit->point);
    draw_walk(pane, ray_trace_crossings(trace), hit->depth);
    if (pane->inspection->now.pass == PASS_RAYS) {
        draw_legs(pane, sideways, hit->depth, LOOK_DIM);
        pane_tag(pane, halfway(eye_pixel(pane), pixel), scaled(right, sideways < 0 ? -1 : 1),
                 COLOUR_RAY, "distance %.3f", ray_trace_distance(trace));
    }
    draw_dot(pane, pixel, 1.6, COLOUR_RAY);
    pane_tag(pane, pixel, dir, LOOK_TEXT, "%s face, u = %.3f", face_name(hit->face), hit->u);
}

static void draw_floor_samples(Pane *pane) {
    draw_ray_to_wall(pane, pane->inspection->ray, 2 * pane->unit, COLOUR_RAY);
    FloorSample sample;
    for (int32_t i = 0; i < FLOOR_SAMPLES && inspection_floor_sample(pane->inspection, i, &sample);
         i++) {
        const Vec2 pixel = pixel_of(pane, sample.point);
        draw_dot(pane, pixel, 1.3, floor_sample_colours[i]);
        pane_tag(pane, pixel, pane->camera->right, floor_sample_colours[i], "%.3f", sample.depth);
    }
}

/* Where a screen position lies on the map, at a sprite's depth. */
static Vec2 billboard_pixel(const Pane *pane, const Projection *sprite, double screen_x) {
    const double from_middle = screen_x - pane->camera->columns / 2.0;
    return camera_pixel(pane, from_middle * sprite->depth / camera_focal_length(pane->camera),
                        sprite->depth);
}

static void draw_billboards(Pane *pane) {
    const Sight *sight = pane->inspection->sight;
    for (size_t i = 0; i < sight->projection_count; i++) {
        const Projection *sprite = &sight->projections[i];
        draw_line(&pane->canvas, billboard_pixel(pane, sprite, sprite->left),
                  billboard_pixel(pane, sprite, sprite->right), 2 * pane->unit, COLOUR_SPRITE);
    }
}

static void draw_sprite(Pane *pane, const Projection *sprite) {
    const int32_t column = inspection_column(pane->inspection);
    if (column < 0) {
        draw_legs(pane, sprite->sideways, sprite->depth, COLOUR_SPRITE);
        pane_tag(pane, camera_pixel(pane, sprite->sideways / 2, sprite->depth),
                 pane->camera->forward, COLOUR_SPRITE, "sideways %.3f", sprite->sideways);
        return;
    }
    for (int32_t x = sprite->first; x <= column; x++) {
        draw_triangle(&pane->canvas,
                      (Vec2[]){eye_pixel(pane), billboard_pixel(pane, sprite, x),
                               billboard_pixel(pane, sprite, x + 1)},
                      look_faded(pane_test_colour(pane, sprite, x), 2 * FAN_OPACITY));
    }
    const RayHit *wall = &pane->inspection->sight->columns[column].wall;
    const Vec2 pixel = billboard_pixel(pane, sprite, column + 0.5);
    draw_ray_to_wall(pane, column, 1.5 * pane->unit, COLOUR_RAY);
    draw_dot(pane, pixel_of(pane, wall->point), 1.3, COLOUR_RAY);
    draw_dot(pane, pixel, 1.3, COLOUR_SPRITE);
    pane_tag(pane, pixel, pane->camera->right, COLOUR_SPRITE, "sprite %.3f", sprite->depth);
    pane_tag(pane, pixel_of(pane, wall->point), scaled(pane->camera->right, -1), COLOUR_RAY,
             "wall %.3f", wall->depth);
}

static void draw_step(Pane *pane) {
    const Inspection *inspection = pane->inspection;
    const Pass pass = inspection->now.pass;
    if (pass >= PASS_SPRITES) {
        draw_billboards(pane);
    }
    if (inspection_crossing(inspection)) {
        draw_crossing(pane, inspection_crossing(inspection));
    } else if (inspection_sprite(inspection)) {
        draw_sprite(pane, inspection_sprite(inspection));
    } else if (pass == PASS_FLOORS) {
        draw_floor_samples(pane);
    } else if (pass <= PASS_WALLS) {
        draw_result(pane);
    }
}

static void draw_mistake_notes(Pane *pane) {
    const int32_t padding = NOTE_PADDING * pane->unit;
    TextStyle style = pane_style(pane, LOOK_TEXT);
    style.wrap = pane->canvas.width - 2 * padding;
    int32_t y = pane->canvas.height;
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (pane->inspection->mistakes.made[mistake]) {
            char note[TEXT_PRINT_BYTES];
            g_snprintf(note, sizeof note, INK_BAD "%s: " INK_END "%s", mistake_info[mistake].label,
                       mistake_info[mistake].why);
            const int32_t height = text_measure(style, note).height + padding;
            y -= height;
            draw_rect(&pane->canvas, (Rect){0, y, pane->canvas.width, height},
                      look_faded(LOOK_SHADOW, NOTE_OPACITY));
            draw_rect(&pane->canvas, (Rect){0, y, pane->canvas.width, pane->unit}, LOOK_BAD);
            pane_print(pane, padding, y + padding, style, "%s", note);
        }
    }
}

void pane_paint_map(Pane *pane) {
    const Inspector *inspector = pane->inspector;
    const TopDown top_down = {inspector->game->map, pane->inspection->sight->scene.grid,
                              .grid_lines = true};
    top_down_draw_cells(&pane->canvas, inspector->lens, &top_down);
    if (inspector->lens.cell_size >= THINGS_FROM * pane->unit) {
        draw_things(pane);
    }
    if (inspector->shows_collision) {
        pane_paint_bodies(pane);
    } else {
        draw_fan(pane);
        draw_camera(pane);
        draw_step(pane);
        label_camera(pane);
    }
    draw_rulers(pane);
    draw_mistake_notes(pane);
}
