#include "world/collision.h"

#include <glib.h>
#include <stdlib.h>

static inline Fixed along(Point point, Axis axis) {
    return axis == AXIS_X ? point.x : point.y;
}

static inline Fixed across(Point point, Axis axis) {
    return axis == AXIS_X ? point.y : point.x;
}

static inline Point shifted(Point point, Axis axis, Fixed length) {
    return point_add(point, axis == AXIS_X ? (Point){length, 0} : (Point){0, length});
}

static Fixed slide_of(const Grid *grid, Cell cell) {
    return grid->slides ? grid->slides[grid_index(grid, cell)] * (FIXED_ONE / SLIDE_FULL) : 0;
}

/* Narrows a door's cell to what is left of its panel. */
static bool panel_part(Shape shape, Fixed slide, Box *box) {
    if (shape == SHAPE_DOOR_NS) {
        box->low = (Point){box->low.x + FIXED_HALF, box->low.y + slide};
        box->high.x = box->low.x;
    } else {
        box->low = (Point){box->low.x + slide, box->low.y + FIXED_HALF};
        box->high.y = box->low.y;
    }
    return slide < FIXED_ONE;
}

/* The part of a cell that is solid to a body, if any is. */
static bool solid_part(const Grid *grid, Cell cell, bool is_shot, Box *box) {
    const Shape shape = grid_shape(grid, cell);
    if (shape == SHAPE_EMPTY) {
        return false;
    }
    *box = cell_get_box(cell);
    if (shape_is_door(shape)) {
        const Fixed slide = slide_of(grid, cell);
        return is_shot ? panel_part(shape, slide, box)
                       : slide < DOOR_PASSABLE_SLIDE * (FIXED_ONE / SLIDE_FULL);
    }
    if (shape == SHAPE_BLOCK_X || shape == SHAPE_BLOCK_Y) {
        const Fixed shift = slide_of(grid, cell);
        Point *end = shift > 0 ? &box->low : &box->high;
        *end = shifted(*end, shape == SHAPE_BLOCK_X ? AXIS_X : AXIS_Y, shift);
        return abs(shift) < FIXED_ONE;
    }
    return !(is_shot && shape_is_pane(shape));
}

Fixed collision_clip(const Body *body, Axis axis, Fixed step, Box box) {
    const Box own = box_around(body->at, body->half_width);
    if (across(own.high, axis) <= across(box.low, axis) ||
        across(own.low, axis) >= across(box.high, axis)) {
        return step;
    }
    const Fixed gap = step > 0 ? along(box.low, axis) - along(own.high, axis)
                               : along(own.low, axis) - along(box.high, axis);
    if (gap < 0) {
        /* The box is behind, or the body is already in it and may only go outward. */
        const Fixed to_middle =
            (along(box.low, axis) + along(box.high, axis)) / 2 - along(body->at, axis);
        return (step > 0 ? to_middle > 0 : to_middle < 0) ? 0 : step;
    }
    if (gap >= abs(step)) {
        return step;
    }
    return step > 0 ? gap : -gap;
}

static void log_test(CollisionLog *log, Cell cell, bool blocked) {
    if (log && log->test_count < COLLISION_LOG_TESTS && log->step_count < COLLISION_LOG_STEPS) {
        log->tests[log->test_count++] = (CollisionTest){cell, log->step_count, blocked};
    }
}

/* Tests the cells that the body's leading edge sweeps. */
static Fixed clip_to_cells(const Surroundings *surroundings, const Body *body, Axis axis,
                           Fixed step) {
    const Fixed edge = along(body->at, axis) + (step > 0 ? body->half_width : -body->half_width);
    const int32_t first = fixed_floor(MIN(edge, edge + step));
    const int32_t last = fixed_floor(MAX(edge, edge + step) - 1);
    const int32_t first_lane = fixed_floor(across(body->at, axis) - body->half_width);
    const int32_t last_lane = fixed_floor(across(body->at, axis) + body->half_width - 1);
    Fixed allowed = step;
    for (int32_t line = first; line <= last; line++) {
        for (int32_t lane = first_lane; lane <= last_lane; lane++) {
            const Cell cell = axis == AXIS_X ? (Cell){line, lane} : (Cell){lane, line};
            Box box;
            const Fixed clipped = solid_part(surroundings->grid, cell, body->is_shot, &box)
                                      ? collision_clip(body, axis, step, box)
                                      : step;
            log_test(surroundings->log, cell, clipped != step);
            allowed = abs(clipped) < abs(allowed) ? clipped : allowed;
        }
    }
    return allowed;
}

/* Moves the body, and returns whether it went the whole step. */
static bool take_step(const Surroundings *surroundings, Body *body, Axis axis, Fixed step) {
    if (step == 0) {
        return true;
    }
    const Fixed clear = clip_to_cells(surroundings, body, axis, step);
    const Fixed moved = surroundings->clip_to_bodies && clear != 0
                            ? surroundings->clip_to_bodies(surroundings->context, body, axis, clear)
                            : clear;
    CollisionLog *log = surroundings->log;
    if (log && log->step_count < COLLISION_LOG_STEPS) {
        log->steps[log->step_count++] =
            (CollisionStep){axis, body->at, step, moved, moved != clear};
    }
    body->at = shifted(body->at, axis, moved);
    return moved == step;
}

MoveResult collision_move(const Surroundings *surroundings, Body body, Point move) {
    CollisionLog *log = surroundings->log;
    if (log) {
        log->body = body;
        log->wanted = move;
        log->step_count = log->test_count = 0;
    }
    MoveResult result = {0};
    const int32_t steps = (MAX(abs(move.x), abs(move.y)) + COLLISION_STEP - 1) / COLLISION_STEP;
    Point asked = {0, 0};
    for (int32_t step = 1; step <= steps; step++) {
        /* Each step's end comes from the whole move, so that rounding loses nothing. */
        const Point goal = step == steps ? move
                                         : (Point){(Fixed)((int64_t)move.x * step / steps),
                                                   (Fixed)((int64_t)move.y * step / steps)};
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            const Fixed length = along(goal, axis) - along(asked, axis);
            result.blocked[axis] |= !take_step(surroundings, &body, axis, length);
        }
        asked = goal;
        if (body.is_shot && (result.blocked[AXIS_X] || result.blocked[AXIS_Y])) {
            break;
        }
    }
    result.at = body.at;
    if (log) {
        log->end = body.at;
    }
    return result;
}

bool collision_overlaps(const Grid *grid, Body body) {
    const Box own = box_around(body.at, body.half_width);
    for (int32_t y = fixed_floor(own.low.y); y <= fixed_floor(own.high.y - 1); y++) {
        for (int32_t x = fixed_floor(own.low.x); x <= fixed_floor(own.high.x - 1); x++) {
            Box box;
            if (solid_part(grid, (Cell){x, y}, body.is_shot, &box) && boxes_overlap(own, box)) {
                return true;
            }
        }
    }
    return false;
}
