#include "cli/check_picture.h"

#include "ui/look.h"
#include "ui/text.h"
#include "ui/top_down.h"

#include <math.h>

enum {
    MAP_PIXELS = 800,
    LIST_HEIGHT = 1000, /* to which the picture grows for a long list */
    LARGEST_CELL = 64,
    MARGIN = 24,
    LIST_WIDTH = 560,
    NUMBER_WIDTH = 44,
    GAP = 12,
    TEXT_SCALE = 2,
    LINE = FONT_LINE * TEXT_SCALE,
    LEAST_MARK = 7, /* pixels from a mark's centre to its ring */
    RING = 3,
    FIRST_TAG_ANGLE = 45, /* further numbers for the same cell go on round its ring */
    TAG_TURN = 90,
    MESSAGE_CHARACTERS = 150,
};

#define UNREACHED_TINT 0x48FFB52EU

static uint32_t colour_of(const Problem *problem) {
    return problem->severity == SEVERITY_ERROR ? LOOK_BAD : LOOK_ACCENT;
}

static void draw_map(Canvas *canvas, Lens lens, const Map *map, const Reach *reach) {
    const Grid grid = map_grid(map);
    top_down_draw_cells(canvas, lens,
                        &(TopDown){.map = map, .grid = grid, .grid_lines = true, .secrets = true});
    for (int32_t y = 0; map->has_start && y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const Cell cell = {x, y};
            if (grid_shape(&grid, cell) == SHAPE_EMPTY &&
                reach_get_cell_verdict(reach, cell) == VERDICT_UNREACHABLE) {
                draw_area(canvas, lens_cell(lens, cell), UNREACHED_TINT);
            }
        }
    }
    for (guint i = 0; i < map->things->len; i++) {
        const MapThing *thing = &g_array_index(map->things, MapThing, i);
        top_down_draw_thing(canvas, lens, thing->kind, thing->position, thing->angle);
    }
    if (map->has_start) {
        top_down_draw_player(canvas, lens, map->start, map->start_angle);
    }
}

static Vec2 mark_centre(Lens lens, const MapFile *file, const Problem *problem) {
    const Cell corner = file->places.corner;
    return lens_pixel(lens,
                      cell_middle((Cell){problem->cell.x - corner.x, problem->cell.y - corner.y}));
}

static int32_t earlier_in_cell(const GPtrArray *problems, guint index) {
    const Cell cell = ((const Problem *)problems->pdata[index])->cell;
    int32_t count = 0;
    for (guint i = 0; i < index; i++) {
        const Problem *other = problems->pdata[i];
        count += other->has_cell && cells_compare(other->cell, cell) == 0;
    }
    return count;
}

/* Rings every problem that has a cell, and numbers the first `listed`. Errors lie on top. */
static void draw_marks(Canvas *canvas, Quads *quads, Lens lens, const MapFile *file,
                       const GPtrArray *problems, guint listed) {
    const double radius = fmax(lens.cell_size / 2, LEAST_MARK);
    for (guint i = problems->len; i-- > 0;) {
        const Problem *problem = problems->pdata[i];
        if (!problem->has_cell) {
            continue;
        }
        const Vec2 centre = mark_centre(lens, file, problem);
        draw_ring(canvas, centre, radius, RING * 2, LOOK_SHADOW);
        draw_ring(canvas, centre, radius, RING, colour_of(problem));
        if (i < listed) {
            const TextStyle style = {TEXT_SCALE, LOOK_SHADOW, ALIGN_CENTRE, .bold = true};
            const Vec2 toward =
                direction_of(FIRST_TAG_ANGLE + TAG_TURN * earlier_in_cell(problems, i));
            const Vec2 tag = {centre.x + toward.x * (radius + RING),
                              centre.y + toward.y * (radius + RING)};
            draw_disc(canvas, tag, GAP, colour_of(problem));
            text_print(quads, (int32_t)tag.x, (int32_t)tag.y - LEAST_MARK, style, "%u", i + 1);
        }
    }
}

/* Returns how many fit, and shrinks `place` to them. */
static guint draw_list(Quads *quads, Rect *place, const MapFile *file, const GPtrArray *problems) {
    const TextStyle plain = {TEXT_SCALE, LOOK_TEXT, .wrap = place->width - NUMBER_WIDTH};
    const TextStyle dim = {TEXT_SCALE, LOOK_DIM, .wrap = place->width};
    const int64_t total = file->problems->errors + file->problems->warnings;
    g_autofree char *name = g_path_get_basename(file->problems->file);
    int32_t y = place->y;
    y += text_draw(quads, place->x, y,
                   (TextStyle){TEXT_SCALE, LOOK_TEXT, .bold = true, .wrap = place->width}, name)
             .height;
    y += text_print(quads, place->x, y, dim, "%dx%d cells%s", file->draft->width,
                    file->draft->height, total == 0 ? ", no problems" : "")
             .height +
         GAP;
    guint listed = 0;
    for (; listed < problems->len; listed++) {
        const Problem *problem = problems->pdata[listed];
        g_autofree char *message = g_strndup(problem->message, MESSAGE_CHARACTERS);
        if (y + 2 * LINE + GAP + text_measure(plain, message).height > place->y + place->height) {
            break;
        }
        const TextStyle heading = {TEXT_SCALE, colour_of(problem), .bold = true};
        text_print(quads, place->x, y, heading, "%u", listed + 1);
        const int32_t x = place->x + NUMBER_WIDTH;
        const int32_t after = x + text_draw(quads, x, y, heading, problem->code).width + GAP;
        if (problem->has_cell) {
            text_print(quads, after, y, dim, "cell %d,%d", problem->cell.x, problem->cell.y);
        } else if (problem->position.line > 0) {
            text_print(quads, after, y, dim, "line %d", problem->position.line);
        }
        y += LINE + text_draw(quads, x, y + LINE, plain, message).height + GAP;
    }
    if (listed < total) {
        text_print(quads, place->x, y, dim, "and %" G_GINT64_FORMAT " more", total - listed);
        y += LINE;
    }
    place->height = y - place->y;
    return listed;
}

static GPtrArray *errors_first(const Problems *problems) {
    GPtrArray *list = g_ptr_array_new();
    for (int32_t severity = SEVERITY_ERROR; severity >= SEVERITY_WARNING; severity--) {
        for (guint i = 0; i < problems->kept->len; i++) {
            Problem *problem = &g_array_index(problems->kept, Problem, i);
            if (problem->severity == (Severity)severity) {
                g_ptr_array_add(list, problem);
            }
        }
    }
    return list;
}

void check_picture_draw(Canvas *canvas, const MapFile *file, const Reach *reach) {
    const Map *map = file->draft;
    const int32_t side = MAX(map->width, map->height);
    const int32_t cell = MIN((MAP_PIXELS + side - 1) / side, LARGEST_CELL);
    const int32_t width = map->width * cell + 2 * MARGIN;
    Quads quads = {0};
    g_autoptr(GPtrArray) problems = errors_first(file->problems);
    Rect list = {width + MARGIN, MARGIN, LIST_WIDTH - 2 * MARGIN,
                 MAX(map->height * cell, LIST_HEIGHT)};
    const guint listed = draw_list(&quads, &list, file, problems);

    const int32_t height = MAX(map->height * cell, list.height) + 2 * MARGIN;
    const Lens lens = {{-(double)MARGIN / cell, -(double)MARGIN / cell}, cell};
    canvas_resize(canvas, width + LIST_WIDTH, height);
    draw_map(canvas, lens, map, reach);
    draw_rect(canvas, (Rect){width, 0, LIST_WIDTH, height}, LOOK_PANEL);
    draw_marks(canvas, &quads, lens, file, problems, listed);
    canvas_fill_quads(canvas, quads.items, quads.count);
    quads_release(&quads);
}
