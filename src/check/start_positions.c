#include "check/start_positions.h"

enum { STEP_LENGTH = FIXED_ONE / 16, MAX_VISITED_COUNT = 4096 };

static Fixed clip_to_props(void *context, const Body *body, Axis axis, Fixed step) {
    const FreeSpace *space = ((const LevelState *)context)->space;
    CellIterator cells = box_iterate_cells(box_around(body->at, STEP_LENGTH + 1), 0);
    for (Cell cell; cell_iterator_next(&cells, &cell);) {
        const CellPartition *partition = free_space_get_partition(space, cell);
        for (int32_t i = 0; partition && i < partition->prop_count && step != 0; i++) {
            const int32_t prop = free_space_get_prop_index(space, partition, i);
            step = collision_clip(body, axis, step,
                                  prop_get_box(obstacles_get_prop(space->obstacles, prop)));
        }
    }
    return step;
}

static void add_if_new(GArray *points, Point point) {
    for (guint i = 0; i < points->len; i++) {
        if (point_is_zero(point_sub(g_array_index(points, Point, i), point))) {
            return;
        }
    }
    g_array_append_val(points, point);
}

GArray *start_positions_find(LevelState *state, Point start) {
    const Surroundings surroundings = {
        .grid = &state->grid, .clip_to_bodies = clip_to_props, .context = state};
    GArray *positions = g_array_new(FALSE, FALSE, sizeof(Point));
    g_autoptr(GArray) visited = g_array_new(FALSE, FALSE, sizeof(Point));
    g_array_append_val(visited, start);
    for (guint i = 0; i < visited->len && i < MAX_VISITED_COUNT; i++) {
        const Body body = {.at = g_array_index(visited, Point, i), .half_width = PLAYER_HALF_WIDTH};
        if (level_state_is_free(state, body.at)) {
            g_array_append_val(positions, body.at);
            continue;
        }
        for (uint32_t angle = 0; angle < ANGLE_TURN; angle += ANGLE_QUARTER) {
            add_if_new(
                visited,
                collision_move(&surroundings, body, point_along((Angle)angle, STEP_LENGTH)).at);
        }
    }
    return positions;
}
