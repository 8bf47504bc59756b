/* What the mouse does in the inspector. */
#include "app/inspector_visit.h"

#include <math.h>

/* In units of the layout. */
enum { GRIP_RADIUS = 9, CLICK_SLACK = 3 };

/* From the window to the inspector's canvas, which is larger than a very small window. */
static Vec2 on_canvas(const Visit *visit, Vec2 pixel) {
    const Inspector *inspector = &visit->inspector;
    return (Vec2){pixel.x * inspector->layout.width / inspector->window.width,
                  pixel.y * inspector->layout.height / inspector->window.height};
}

static bool is_near(const Visit *visit, Vec2 a, Vec2 b, int32_t units) {
    return hypot(a.x - b.x, a.y - b.y) <= units * visit->inspector.layout.unit;
}

static Deed button_at(const InspectorLayout *layout, Vec2 pixel) {
    Deed deed = 0;
    while (deed < DO_COUNT && !rect_holds(layout->buttons[deed], pixel)) {
        deed++;
    }
    return deed;
}

static Vec2 pointer_in_map_pane(const Visit *visit) {
    const Rect map = visit->inspector.layout.map;
    return (Vec2){visit->pointer.x - map.x, visit->pointer.y - map.y};
}

static Vec2 point_under_pointer(const Visit *visit) {
    return lens_point(visit->inspector.lens, pointer_in_map_pane(visit));
}

static void choose_column(Visit *visit, int32_t column) {
    Inspection *inspection = &visit->inspector.inspection;
    visit_refresh(visit);
    visit->inspector.running = false;
    inspection_choose_column(inspection, column);
    visit_go(visit, inspection->now);
}

static void choose_column_under_pointer(Visit *visit) {
    const Rect view = visit->inspector.layout.view;
    const int32_t columns = visit->inspector.inspection.columns;
    const double column = (visit->pointer.x - view.x) * columns / view.width;
    choose_column(visit, (int32_t)CLAMP(column, 0, columns - 1));
}

/* The ray that points most nearly at the pointer. */
static void choose_ray_on_map(Visit *visit) {
    const Inspection *inspection = &visit->inspector.inspection;
    const Vec2 point = point_under_pointer(visit);
    const Vec2 eye = visit->request.eye.position;
    int32_t best = -1;
    double best_alignment = 0;
    for (int32_t x = 0; x < inspection->columns; x++) {
        const Vec2 dir = inspection_ray_dir(inspection, x);
        const double alignment =
            (dir.x * (point.x - eye.x) + dir.y * (point.y - eye.y)) / hypot(dir.x, dir.y);
        if (alignment > best_alignment) {
            best_alignment = alignment;
            best = x;
        }
    }
    if (best >= 0) {
        choose_column(visit, best);
    }
}

static void choose_time_under_pointer(Visit *visit) {
    Inspector *inspector = &visit->inspector;
    inspector->time.tick =
        time_bar_tick_at(inspector->time, inspector->layout.time_bar, visit->pointer.x);
    visit->changed = true;
}

static Drag grip_on_map(const Visit *visit) {
    const Eye *eye = &visit->request.eye;
    const Lens lens = visit->inspector.lens;
    const Vec2 pointer = pointer_in_map_pane(visit);
    if (visit->inspector.shows_collision) {
        return DRAG_MAP;
    }
    if (is_near(visit, pointer, lens_pixel(lens, eye->position), GRIP_RADIUS)) {
        return DRAG_EYE;
    }
    const Vec2 way = direction_of(eye->angle);
    const Vec2 handle = lens_pixel(lens, (Vec2){eye->position.x + way.x, eye->position.y + way.y});
    return is_near(visit, pointer, handle, GRIP_RADIUS) ? DRAG_PLANE : DRAG_MAP;
}

Deed visit_pointer_press(Visit *visit, Vec2 pixel, bool only_pans) {
    const InspectorLayout *layout = &visit->inspector.layout;
    visit_pointer_release(visit);
    pixel = visit->pointer = visit->pressed_at = on_canvas(visit, pixel);
    visit->pressed = only_pans ? DO_COUNT : button_at(layout, pixel);
    if (visit->pressed != DO_COUNT) {
        visit->drag = DRAG_BUTTON;
        visit_press(visit, visit->pressed);
    } else if (!only_pans && rect_holds(layout->time_bar, pixel)) {
        visit->drag = DRAG_TIME;
        choose_time_under_pointer(visit);
    } else if (rect_holds(layout->map, pixel)) {
        visit->drag = only_pans ? DRAG_MAP : grip_on_map(visit);
        visit->may_click = !only_pans && !visit->inspector.shows_collision;
    } else if (!only_pans &&
               (rect_holds(layout->view, pixel) || rect_holds(layout->depths, pixel))) {
        visit->drag = DRAG_COLUMN;
        choose_column_under_pointer(visit);
    }
    return visit->pressed;
}

static void drag_camera(Visit *visit) {
    Eye *eye = &visit->request.eye;
    const Vec2 point = point_under_pointer(visit);
    const Grid grid = game_grid(visit->inspector.game);
    const Shape shape = grid_shape(&grid, cell_at(point));
    if (visit->drag == DRAG_PLANE) {
        eye->angle = atan2(eye->position.y - point.y, point.x - eye->position.x) / radians_of(1);
    } else if (shape == SHAPE_EMPTY || shape_is_door(shape) || shape_is_pane(shape)) {
        eye->position = point;
    }
    visit->stale = true;
}

void visit_pointer_move(Visit *visit, Vec2 pixel) {
    Inspector *inspector = &visit->inspector;
    const Vec2 before = visit->pointer;
    pixel = visit->pointer = on_canvas(visit, pixel);
    visit->may_click &= is_near(visit, pixel, visit->pressed_at, CLICK_SLACK);
    const Deed hovered = button_at(&inspector->layout, pixel);
    visit->changed |= hovered != inspector->hovered || visit->drag != DRAG_NOTHING;
    inspector->hovered = hovered;
    if (visit->drag == DRAG_COLUMN) {
        choose_column_under_pointer(visit);
    } else if (visit->drag == DRAG_TIME) {
        choose_time_under_pointer(visit);
    } else if (visit->drag == DRAG_MAP) {
        inspector->lens.corner.x -= (pixel.x - before.x) / inspector->lens.cell_size;
        inspector->lens.corner.y -= (pixel.y - before.y) / inspector->lens.cell_size;
    } else if ((visit->drag == DRAG_EYE || visit->drag == DRAG_PLANE) && !visit->may_click) {
        drag_camera(visit);
    }
}

void visit_pointer_release(Visit *visit) {
    if (visit->drag == DRAG_BUTTON) {
        visit_release(visit, visit->pressed);
    } else if (visit->may_click && visit->drag != DRAG_EYE) {
        choose_ray_on_map(visit);
    }
    visit->drag = DRAG_NOTHING;
    visit->may_click = false;
}

void visit_wheel(Visit *visit, Vec2 pixel, bool up) {
    visit->pointer = on_canvas(visit, pixel);
    if (rect_holds(visit->inspector.layout.map, visit->pointer)) {
        visit_zoom(visit, pointer_in_map_pane(visit), up);
    } else {
        visit_do(visit, up ? DO_STEP_BACK : DO_STEP_ON);
    }
}
