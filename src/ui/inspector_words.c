/* The inspector's bottom pane: the step in words, in numbers, and as a small figure. */
#include "game/view.h"
#include "ui/inspector_panes.h"

#include <stdarg.h>

enum {
    PADDING = 7,
    GUTTER = 14,
    LABEL_WIDTH = 108,
    FACTS_WIDTH = 284,
    FIGURE_WIDTH = 200,
    STORY_LEAST_WIDTH = 300,
    STORY_MOST_WIDTH = 520,
    HEADLINE_GAP = 3,
    LARGE_HEADLINE_FROM = 380, /* the story's width */
    STRIP_WIDTH = 8,
};

static int32_t line_height(const Pane *pane) {
    return FONT_LINE * pane->unit;
}

static void paint_story(Pane *pane, const Explanation *explanation) {
    TextStyle style = pane_style(pane, LOOK_TEXT);
    style.wrap = pane->canvas.width;
    TextStyle heading = style;
    heading.bold = pane->canvas.width < LARGE_HEADLINE_FROM * pane->unit;
    heading.scale *= heading.bold ? 1 : 2;
    pane_print(pane, 0, 0, heading, "%s", explanation->headline);
    int32_t y = FONT_HEIGHT * heading.scale + HEADLINE_GAP * pane->unit;
    y += pane_print(pane, 0, y, style, "%s", explanation->story).height;

    const Inspector *inspector = pane->inspector;
    const Moment now = pane->inspection->now;
    if (inspector->keys[DO_STEP_ON] && now.pass == PASS_RAYS && now.step == 0) {
        pane_print(pane, 0, y, pane_style(pane, LOOK_DIM),
                   "Press " INK_RAY "%s" INK_END " to take the first hop, or hold it to run.",
                   inspector->keys[DO_STEP_ON]);
    }
}

static void paint_facts(Pane *pane, const Explanation *explanation) {
    for (int32_t i = 0; i < explanation->fact_count; i++) {
        const int32_t y = i * (line_height(pane) + pane->unit);
        pane_print(pane, 0, y, pane_style(pane, LOOK_DIM), "%s", explanation->facts[i].label);
        pane_print(pane, LABEL_WIDTH * pane->unit, y, pane_style(pane, LOOK_TEXT), "%s",
                   explanation->facts[i].value);
    }
}

G_GNUC_PRINTF(5, 6)
static void print_in_table(Pane *pane, int32_t column, int32_t row, uint32_t colour,
                           const char *format, ...) {
    static const int32_t column_ends[] = {26, 76, 134, FIGURE_WIDTH};
    char text[EXPLANATION_LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    TextStyle style = pane_style(pane, colour);
    style.align = ALIGN_RIGHT;
    pane_print(pane, column_ends[column] * pane->unit, row * line_height(pane), style, "%s", text);
}

/* The latest crossings, with each one's winner in colour. */
static void paint_crossings(Pane *pane) {
    const int32_t last = pane->inspection->now.step;
    const int32_t rows = pane->canvas.height / line_height(pane) - 1;
    print_in_table(pane, 0, 0, LOOK_DIM, "hop");
    print_in_table(pane, 1, 0, COLOUR_X, "vertical");
    print_in_table(pane, 2, 0, COLOUR_Y, "horizontal");
    print_in_table(pane, 3, 0, LOOK_DIM, "cell");
    for (int32_t step = MAX(last - rows + 1, 0), row = 1; step <= last; step++, row++) {
        const RayCrossing *crossing = ray_trace_at(&pane->inspection->trace, step);
        const uint32_t plain = step == last ? LOOK_TEXT : LOOK_DIM;
        print_in_table(pane, 3, row, plain, "%d, %d", crossing->ray.cell.x, crossing->ray.cell.y);
        if (step == 0) {
            print_in_table(pane, 0, row, plain, "start");
            continue;
        }
        print_in_table(pane, 0, row, plain, "%d", step);
        print_in_table(pane, 1, row, crossing->crossed_x ? COLOUR_X : LOOK_FAINT, "%s",
                       explain_length(crossing->candidates.x).text);
        print_in_table(pane, 2, row, crossing->crossed_x ? LOOK_FAINT : COLOUR_Y, "%s",
                       explain_length(crossing->candidates.y).text);
    }
}

/* As large as fits at the pane's left, above a line for a caption. */
static Area paint_picture(Pane *pane, Picture picture) {
    const double side = pane->canvas.height - line_height(pane);
    const double scale = side / MAX(picture.width, picture.height);
    const Area area = {{0, 0}, {picture.width * scale, picture.height * scale}};
    draw_area(&pane->canvas, area, LOOK_RAISED);
    draw_picture(&pane->canvas, picture, area, DRAW_FULL_BRIGHTNESS);
    return area;
}

/* Frames the part of a picture between two shares of its width. */
static void mark_strip(Pane *pane, Area picture, double from, double to, uint32_t colour) {
    const double width = picture.high.x;
    const Area strip = {{from * width - pane->unit, 0}, {to * width + pane->unit, picture.high.y}};
    draw_outline(&pane->canvas, strip, pane->unit, colour);
}

static void paint_caption(Pane *pane, int32_t x, const char *caption) {
    pane_print(pane, x, pane->canvas.height - FONT_HEIGHT * pane->unit, pane_style(pane, LOOK_DIM),
               "%s", caption);
}

/* The texture with the hit's column marked, and that column by itself. */
static void paint_texture(Pane *pane) {
    int32_t column = 0;
    const Picture texture = explain_texture(pane->inspection, &column);
    const Area area = paint_picture(pane, texture);
    mark_strip(pane, area, column / (double)texture.width, (column + 1.0) / texture.width,
               COLOUR_RAY);
    paint_caption(pane, 0, "the texture");

    const double gap = GUTTER * pane->unit;
    const double middle = area.high.y / 2;
    const Area strip = {{area.high.x + 3 * gap, 0},
                        {area.high.x + 3 * gap + STRIP_WIDTH * pane->unit, area.high.y}};
    pane_arrow(pane, (Vec2){area.high.x + gap / 2, middle}, (Vec2){strip.low.x - gap / 2, middle},
               2 * pane->unit, COLOUR_RAY);
    for (int32_t y = 0; y < texture.height; y++) {
        const double texel = area.high.y / texture.height;
        draw_area(&pane->canvas, (Area){{strip.low.x, y * texel}, {strip.high.x, (y + 1) * texel}},
                  texture.texels[y * texture.width + column] | TEXEL_OPAQUE);
    }
    paint_caption(pane, (int32_t)(strip.low.x - 1.5 * gap), "one column");
}

static void paint_sprite(Pane *pane, const Projection *projection) {
    const Sprite *sprite = &pane->inspection->sight->sprites[projection->index];
    const int32_t column = inspection_column(pane->inspection);
    if (sprite->style != SPRITE_PICTURE) {
        const double radius = (pane->canvas.height - line_height(pane)) / 2.0;
        draw_disc(&pane->canvas, (Vec2){radius, radius}, radius / 2, sprite->colour | TEXEL_OPAQUE);
        paint_caption(pane, 0, "a particle is only a soft disc of colour");
        return;
    }
    const Area area = paint_picture(pane, sprite->picture);
    const double width = projection->right - projection->left;
    if (column >= 0) {
        mark_strip(pane, area, (column - projection->left) / width,
                   (column + 1 - projection->left) / width,
                   pane_test_colour(pane, projection, column));
    }
    paint_caption(pane, 0, "the sprite's picture");
}

/* The chosen ray from the side, with the eye's lines down to the floor. */
static void paint_side_view(Pane *pane) {
    const double unit = pane->unit;
    const double floor = pane->canvas.height - line_height(pane) - unit;
    const double wall = pane->canvas.width - PADDING * unit;
    const Vec2 eye = {PADDING * unit, floor * (1 - EYE_HEIGHT)};
    const double depth = pane->inspection->sight->depth_buffer[pane->inspection->ray];
    draw_area(&pane->canvas, (Area){{0, floor}, {wall, floor + unit}}, LOOK_DIM);
    draw_area(&pane->canvas, (Area){{0, 0}, {wall, unit}}, LOOK_DIM);
    draw_area(&pane->canvas, (Area){{wall, 0}, {pane->canvas.width, floor + unit}}, LOOK_DIM);
    draw_dashes(&pane->canvas, eye, (Vec2){wall, eye.y}, unit, COLOUR_RAY);
    FloorSample sample;
    for (int32_t i = 0; i < FLOOR_SAMPLES && inspection_floor_sample(pane->inspection, i, &sample);
         i++) {
        const Vec2 seen = {eye.x + (wall - eye.x) * sample.depth / depth, floor};
        draw_line(&pane->canvas, eye, seen, unit, floor_sample_colours[i]);
        draw_disc(&pane->canvas, seen, 3 * unit, floor_sample_colours[i]);
    }
    draw_disc(&pane->canvas, eye, 4 * unit, LOOK_TEXT);
    paint_caption(pane, 0, "from the side: eye, floor and wall");
}

static void paint_figure(Pane *pane) {
    const Inspection *inspection = pane->inspection;
    if (pane->inspector->shows_collision) {
        pane_paint_move(pane);
    } else if (inspection_crossing(inspection)) {
        paint_crossings(pane);
    } else if (inspection_sprite(inspection)) {
        paint_sprite(pane, inspection_sprite(inspection));
    } else if (inspection->now.pass == PASS_FLOORS) {
        paint_side_view(pane);
    } else if (inspection->now.pass <= PASS_WALLS) {
        paint_texture(pane);
    }
}

void pane_paint_words(Pane *pane) {
    const Game *game = pane->inspector->game;
    const Explanation explanation = pane->inspector->shows_collision
                                        ? explain_move(view_last_move(game), game->state.tick)
                                        : explain_step(pane->inspection);
    const int32_t unit = pane->unit;
    const int32_t room = pane->canvas.width / unit - 2 * PADDING - GUTTER - FACTS_WIDTH;
    const bool has_figure = room - GUTTER - FIGURE_WIDTH >= STORY_LEAST_WIDTH;
    const int32_t story = MIN(has_figure ? room - GUTTER - FIGURE_WIDTH : room, STORY_MOST_WIDTH);
    pane_fill(pane, LOOK_PANEL);

    Rect place = {PADDING * unit, PADDING * unit, story * unit,
                  pane->canvas.height - (PADDING + HEADLINE_GAP) * unit};
    Pane part = pane_within(pane, place);
    paint_story(&part, &explanation);

    place.x += place.width + GUTTER * unit;
    place.width = FACTS_WIDTH * unit;
    part = pane_within(pane, place);
    paint_facts(&part, &explanation);

    if (has_figure) {
        place.x += place.width + GUTTER * unit;
        place.width = FIGURE_WIDTH * unit;
        part = pane_within(pane, place);
        paint_figure(&part);
    }
}
