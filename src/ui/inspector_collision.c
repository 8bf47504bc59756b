/* The inspector's collision view: bodies, the cells that the last move tested, and its two legs. */
#include "game/view.h"
#include "ui/inspector_panes.h"
#include "ui/top_down.h"

#include <math.h>

enum { FIGURE_MARGIN = 12 };

#define FILL_OPACITY 0.2
#define BLOCKED_OPACITY 0.45
#define FACING_LENGTH 0.6 /* cells */

static uint32_t axis_colour(Axis axis) {
    return axis == AXIS_X ? COLOUR_X : COLOUR_Y;
}

static void draw_body(Pane *pane, Point at, Fixed half_width, uint32_t colour) {
    const Area area = lens_square(pane->inspector->lens, point_vec(at), fixed_cells(half_width));
    draw_area(&pane->canvas, area, look_faded(colour, FILL_OPACITY));
    draw_outline(&pane->canvas, area, pane->unit, colour);
}

/* A cell may be tested for both axes, so the y test's frame lies inside the x test's. */
static void draw_test(Pane *pane, const CollisionLog *log, const CollisionTest *test) {
    const Axis axis = log->steps[test->step].axis;
    const Lens lens = pane->inspector->lens;
    const Vec2 centre = cell_middle(test->cell);
    const double width = 2 * pane->unit;
    const Area area =
        lens_square(lens, centre, 0.5 - (axis == AXIS_Y) * 2 * width / lens.cell_size);
    if (test->blocked) {
        draw_area(&pane->canvas, area, look_faded(LOOK_BAD, BLOCKED_OPACITY));
    }
    draw_outline(&pane->canvas, area, width, axis_colour(axis));
    const bool at_top = point_vec(log->end).y > centre.y; /* away from the body */
    const Vec2 edge = {(area.low.x + area.high.x) / 2, at_top ? area.low.y : area.high.y};
    if (test->step < AXIS_COUNT) {
        pane_tag(pane, edge, (Vec2){0, at_top ? 1 : -1}, axis_colour(axis), "%s: %s",
                 axis == AXIS_X ? "x test" : "y test", test->blocked ? INK_BAD "blocks" : "clear");
    }
}

/* Each step as an arrow; what was cut off it goes on in red. */
static void draw_steps(Pane *pane, Lens lens, const CollisionLog *log) {
    for (const CollisionStep *step = log->steps; step < log->steps + log->step_count; step++) {
        const Point along = {step->axis == AXIS_X ? FIXED_ONE : 0,
                             step->axis == AXIS_Y ? FIXED_ONE : 0};
        const Point reached = point_add(step->from, point_scale(along, step->moved));
        const Point wanted = point_add(step->from, point_scale(along, step->wanted));
        const Vec2 end = lens_pixel(lens, point_vec(reached));
        draw_dashes(&pane->canvas, end, lens_pixel(lens, point_vec(wanted)), pane->unit, LOOK_BAD);
        pane_arrow(pane, lens_pixel(lens, point_vec(step->from)), end, 2 * pane->unit,
                   axis_colour(step->axis));
    }
}

void pane_paint_bodies(Pane *pane) {
    const Game *game = pane->inspector->game;
    const Lens lens = pane->inspector->lens;
    const CollisionLog *log = view_last_move(game);
    for (int32_t i = 0; i < log->test_count; i++) {
        draw_test(pane, log, &log->tests[i]);
    }
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        const Thing *thing = &game->state.things[slot];
        if (thing->id != 0 && view_half_width(game, slot) > 0) {
            draw_body(pane, thing->at, view_half_width(game, slot),
                      top_down_thing_colour(thing->kind));
        }
    }
    const Player *player = &game->state.player;
    if (log->step_count > 0) {
        draw_outline(&pane->canvas,
                     lens_square(lens, point_vec(log->body.at), fixed_cells(log->body.half_width)),
                     pane->unit, LOOK_FAINT);
    }
    draw_body(pane, player->at, PLAYER_HALF_WIDTH, LOOK_TEXT);
    const Point ahead = point_add(player->at, point_along(player->facing, FIXED(FACING_LENGTH)));
    pane_arrow(pane, lens_pixel(lens, point_vec(player->at)), lens_pixel(lens, point_vec(ahead)),
               pane->unit, LOOK_DIM);
    draw_steps(pane, lens, log);
    const Point behind = point_sub(player->at, point_along(player->facing, PLAYER_HALF_WIDTH));
    pane_tag(pane, lens_pixel(lens, point_vec(behind)), point_vec(point_sub(behind, player->at)),
             LOOK_TEXT, "player");
}

void pane_paint_move(Pane *pane) {
    const CollisionLog *log = view_last_move(pane->inspector->game);
    if (log->step_count == 0) {
        return;
    }
    const Vec2 from = point_vec(log->body.at);
    const Vec2 to = point_vec(point_add(log->body.at, log->wanted));
    const int32_t height = pane->canvas.height - FONT_LINE * pane->unit;
    const double half = fmax(fabs(to.x - from.x), fabs(to.y - from.y)) / 2;
    const double reach = half * height / (height - FIGURE_MARGIN * pane->unit);
    const Vec2 middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    const Lens lens = lens_fitting(
        (Area){{middle.x - reach, middle.y - reach}, {middle.x + reach, middle.y + reach}},
        pane->canvas.width, height);
    pane_arrow(pane, lens_pixel(lens, from), lens_pixel(lens, to), pane->unit, LOOK_DIM);
    draw_steps(pane, lens, log);
    draw_disc(&pane->canvas, lens_pixel(lens, from), 3 * pane->unit, LOOK_TEXT);
    pane_print(pane, 0, pane->canvas.height - FONT_HEIGHT * pane->unit, pane_style(pane, LOOK_DIM),
               "enlarged: wanted, " INK_X "x" INK_END ", " INK_Y "y" INK_END ", " INK_BAD
               "cut off");
}
