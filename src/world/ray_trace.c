#include "world/ray_trace.h"

#include <math.h>

static RayCrossing examine(const Ray *ray, const Grid *grid, Vec2 candidates) {
    RayCrossing crossing = {.ray = *ray,
                            .candidates = candidates,
                            .crossed_x = ray->face == FACE_EAST || ray->face == FACE_WEST,
                            .shape = grid_shape(grid, ray->cell)};
    if (shape_is_door(crossing.shape) || shape_is_pane(crossing.shape)) {
        crossing.panel = ray_test_panel(ray, grid);
    }
    crossing.hits = ray_hit(ray, grid, &crossing.hit);
    return crossing;
}

void ray_trace_record(RayTrace *trace, const Grid *grid, Vec2 origin, Vec2 dir) {
    if (!trace->crossings) {
        trace->crossings = g_array_new(FALSE, FALSE, sizeof(RayCrossing));
    }
    g_array_set_size(trace->crossings, 0);
    Ray ray = ray_begin(origin, dir);
    for (Vec2 candidates = ray.next;; ray_step(&ray)) {
        const RayCrossing crossing = examine(&ray, grid, candidates);
        g_array_append_val(trace->crossings, crossing);
        if (crossing.hits && !shape_is_pane(crossing.shape)) {
            return;
        }
        candidates = ray.next;
    }
}

void ray_trace_release(RayTrace *trace) {
    g_clear_pointer(&trace->crossings, g_array_unref);
}

int32_t ray_trace_crossings(const RayTrace *trace) {
    return (int32_t)trace->crossings->len - 1;
}

const RayCrossing *ray_trace_at(const RayTrace *trace, int32_t index) {
    return &g_array_index(trace->crossings, RayCrossing, index);
}

const RayHit *ray_trace_hit(const RayTrace *trace) {
    return &ray_trace_at(trace, ray_trace_crossings(trace))->hit;
}

double ray_trace_distance(const RayTrace *trace) {
    const Vec2 dir = ray_trace_at(trace, 0)->ray.dir;
    return ray_trace_hit(trace)->depth * hypot(dir.x, dir.y);
}

const char *shape_name(Shape shape) {
    static const char *const names[SHAPE_COUNT] = {
        [SHAPE_EMPTY] = "empty",  [SHAPE_WALL] = "wall",        [SHAPE_OUTSIDE] = "outside",
        [SHAPE_DOOR_NS] = "door", [SHAPE_DOOR_EW] = "door",     [SHAPE_PANE_NS] = "pane",
        [SHAPE_PANE_EW] = "pane", [SHAPE_BLOCK_X] = "pushwall", [SHAPE_BLOCK_Y] = "pushwall"};
    return names[shape];
}

const char *ray_crossing_verdict(const RayCrossing *crossing) {
    const PanelTest *panel = &crossing->panel;
    if (crossing->hits) {
        return shape_is_pane(crossing->shape) ? "hits the pane and goes on" : "hits the door";
    }
    if (!isfinite(panel->depth)) {
        return "runs parallel to it";
    }
    if (panel->depth < crossing->ray.depth) {
        return "is already past it";
    }
    if (panel->depth > fmin(crossing->ray.next.x, crossing->ray.next.y)) {
        return "leaves the cell first";
    }
    return "passes through the gap";
}
