#include "check/use_positions.h"

#include "game/movers.h"

/* The window is the block of cells in front of a face from which it can be used. Its depth is
 * USE_DISTANCE, rounded up. */
enum { WINDOW_DEPTH = 2, WINDOW_CELL_COUNT = WINDOW_DEPTH * (2 * WINDOW_DEPTH + 1) };

enum { FACE_INTERVAL_COUNT = 32, RAY_STEPS = 12 };

/* These exceed the rounding of an Angle at USE_DISTANCE. */
static constexpr double face_inset = 1.0 / 1024;
static constexpr double corner_clearance = 1.0 / 1024;

/* A part of the window, and a position in it from which the face can be used. */
typedef struct {
    SpaceRectangle part;
    bool is_found;
    UsePosition use;
} Candidate;

typedef struct {
    LevelState *state;
    const Pushwall *pushwall;
    Face direction;
    GArray *candidates; /* of Candidate */
} FaceSearch;

static Angle face_get_angle(Face face) {
    const Cell step = face_get_step(face);
    return point_angle((Point){step.x, step.y});
}

static CellIterator iterate_window(const Pushwall *pushwall, Face direction) {
    const Cell near = pushwall_get_track_cell(pushwall, direction, -1);
    const Cell far = pushwall_get_track_cell(pushwall, direction, -WINDOW_DEPTH);
    const Cell side = near.x == far.x ? (Cell){WINDOW_DEPTH, 0} : (Cell){0, WINDOW_DEPTH};
    const Cell first = {MIN(near.x, far.x) - side.x, MIN(near.y, far.y) - side.y};
    return (CellIterator){first, {MAX(near.x, far.x) + side.x, MAX(near.y, far.y) + side.y}, first};
}

static bool hits_face(LevelState *state, const Pushwall *pushwall, Face direction,
                      UsePosition use) {
    RayHit hit;
    state->step_count += RAY_STEPS;
    return movers_cast_use_ray(&state->grid, use.position, use.angle, &hit) &&
           cells_equal(hit.cell, pushwall->cell) && hit.face == face_get_opposite(direction);
}

bool use_position_is_valid(LevelState *state, int32_t pushwall, Face direction, UsePosition use) {
    return level_state_region_contains(state, use.position) &&
           hits_face(state, obstacles_get_pushwall(state->obstacles, pushwall), direction, use);
}

bool use_positions_find_adjacent(LevelState *state, int32_t pushwall, Face direction,
                                 UsePosition *use) {
    const Pushwall *definition = obstacles_get_pushwall(state->obstacles, pushwall);
    const Cell front = pushwall_get_track_cell(definition, direction, -1);
    use->angle = face_get_angle(direction);
    use->position = cell_centre(front);
    return (level_state_region_contains(state, use->position) ||
            level_state_find_position(state, cell_get_box(front), &use->position)) &&
           hits_face(state, definition, direction, *use);
}

bool use_positions_may_exist(LevelState *state, int32_t pushwall, Face direction) {
    CellIterator cells =
        iterate_window(obstacles_get_pushwall(state->obstacles, pushwall), direction);
    for (Cell cell; cell_iterator_next(&cells, &cell);) {
        if (level_state_region_enters(state, cell)) {
            return true;
        }
    }
    return false;
}

/* ---- Searching a window ----
 * Of the positions in a box that see a point of the face, the nearest is either the box's nearest,
 * or lies on a line that grazes a corner of a wall or a panel. */

static void try_position(const FaceSearch *search, Candidate *candidate, Vec2 position,
                         Vec2 target) {
    const Point clamped = box_clamp_point(candidate->part.box, point_of(position));
    if (point_distance(clamped, point_of(target)) <= FIXED(USE_DISTANCE)) {
        candidate->use = (UsePosition){clamped, point_bearing(clamped, point_of(target))};
        candidate->is_found =
            hits_face(search->state, search->pushwall, search->direction, candidate->use);
    }
}

static void try_line(const FaceSearch *search, Vec2 target, Vec2 direction) {
    Ray ray = ray_begin(target, direction);
    search->state->step_count += search->candidates->len;
    for (guint i = 0; i < search->candidates->len; i++) {
        Candidate *candidate = &g_array_index(search->candidates, Candidate, i);
        const double depth =
            candidate->is_found ? INFINITY : box_get_entry_depth(candidate->part.box, &ray);
        if (depth <= USE_DISTANCE) {
            try_position(search, candidate, ray_point(&ray, depth), target);
        }
    }
}

static void try_grazing_lines(const FaceSearch *search, Vec2 target, Vec2 corner) {
    const Vec2 offset = {corner.x - target.x, corner.y - target.y};
    const double distance = hypot(offset.x, offset.y);
    for (int32_t side = -1; side <= 1 && distance < USE_DISTANCE; side += 2) {
        const double turn = side * corner_clearance / distance;
        const double length = distance * hypot(1, turn);
        try_line(
            search, target,
            (Vec2){(offset.x - turn * offset.y) / length, (offset.y + turn * offset.x) / length});
    }
}

static void try_target(const FaceSearch *search, Vec2 target) {
    for (guint i = 0; i < search->candidates->len; i++) {
        Candidate *candidate = &g_array_index(search->candidates, Candidate, i);
        if (!candidate->is_found) {
            try_position(search, candidate, target, target);
        }
    }
    /* The face's own line is a limit too, and a ray that runs almost along it may miss by rounding.
     */
    const Angle normal = face_get_angle(face_get_opposite(search->direction));
    static const int32_t turns[] = {DEGREES(89), DEGREES(80), DEGREES(-80), DEGREES(-89)};
    for (size_t i = 0; i < G_N_ELEMENTS(turns); i++) {
        try_line(search, target, point_vec(point_along((Angle)(normal + turns[i]), FIXED_ONE)));
    }
    CellIterator cells = iterate_window(search->pushwall, search->direction);
    for (Cell cell; cell_iterator_next(&cells, &cell);) {
        const Shape shape = grid_shape(&search->state->grid, cell);
        /* A panel is a box with no width or no height. */
        const bool is_north_south = shape == SHAPE_DOOR_NS || shape == SHAPE_PANE_NS;
        const bool is_east_west = shape == SHAPE_DOOR_EW || shape == SHAPE_PANE_EW;
        const Vec2 centre = cell_middle(cell);
        const Vec2 half = {is_north_south ? 0 : 0.5, is_east_west ? 0 : 0.5};
        for (int32_t corner = 0; shape != SHAPE_EMPTY && corner < 4; corner++) {
            try_grazing_lines(search, target,
                              (Vec2){centre.x + (corner & 1 ? half.x : -half.x),
                                     centre.y + (corner & 2 ? half.y : -half.y)});
        }
    }
}

/* The parts of the window that are within range of the face, and in no wall. */
static GArray *list_candidates(const LevelState *state, const Pushwall *pushwall, Face direction) {
    const Box wall = cell_get_box(pushwall->cell);
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    CellIterator cells = iterate_window(pushwall, direction);
    for (Cell cell; cell_iterator_next(&cells, &cell);) {
        CellParts parts;
        free_space_get_uniform_parts(state->space, cell, &parts);
        for (const SpaceRectangle *part = parts.items; part < parts.items + parts.count; part++) {
            const Point nearest = box_clamp_point(part->box, cell_centre(pushwall->cell));
            const Body body = {.at = nearest, .half_width = PLAYER_HALF_WIDTH};
            if (point_distance(nearest, box_clamp_point(wall, nearest)) <= FIXED(USE_DISTANCE) &&
                grid_shape(&state->grid, cell) == SHAPE_EMPTY &&
                !boxes_overlap(box_around(body.at, body.half_width), wall)) {
                g_array_append_vals(candidates, &(Candidate){.part = *part}, 1);
            }
        }
    }
    return candidates;
}

/* Returns every Candidate that has a position, in the region or not. */
static GArray *search_window(LevelState *state, const Pushwall *pushwall, Face direction) {
    const FaceSearch search = {state, pushwall, direction,
                               list_candidates(state, pushwall, direction)};
    const Cell step = face_get_step(direction);
    const Vec2 centre = cell_middle(pushwall->cell);
    for (int32_t i = 0; i <= FACE_INTERVAL_COUNT; i++) {
        const double offset = (1 - 2 * face_inset) * ((double)i / FACE_INTERVAL_COUNT - 0.5);
        try_target(&search, (Vec2){centre.x - 0.5 * step.x + offset * step.y,
                                   centre.y - 0.5 * step.y + offset * step.x});
    }
    for (guint i = search.candidates->len; i-- > 0;) {
        if (!g_array_index(search.candidates, Candidate, i).is_found) {
            g_array_remove_index_fast(search.candidates, i);
        }
    }
    return search.candidates;
}

static void free_array(void *array) {
    g_array_unref(array);
}

GHashTable *use_positions_new_cache(void) {
    return g_hash_table_new_full(nullptr, nullptr, nullptr, free_array);
}

GArray *use_positions_find_all(LevelState *state, GHashTable *cache, int32_t pushwall,
                               Face direction) {
    const Pushwall *definition = obstacles_get_pushwall(state->obstacles, pushwall);
    GArray *positions = g_array_new(FALSE, FALSE, sizeof(UsePosition));
    guint key = (guint)pushwall * FACE_COUNT + direction;
    bool has_only_walls = true;
    CellIterator cells = iterate_window(definition, direction);
    for (Cell cell; cell_iterator_next(&cells, &cell);) {
        const Shape shape = grid_shape(&state->grid, cell);
        key = key << 1 | (shape == SHAPE_EMPTY);
        has_only_walls &= !shape_is_door(shape) && !shape_is_pane(shape) &&
                          !free_space_get_partition(state->space, cell);
    }
    state->step_count += 2 * WINDOW_CELL_COUNT;
    if (has_only_walls) {
        /* The player can then walk along any ray, to the cell in front. */
        UsePosition use;
        return use_positions_find_adjacent(state, pushwall, direction, &use)
                   ? g_array_append_val(positions, use)
                   : positions;
    }
    if (!use_positions_may_exist(state, pushwall, direction)) {
        return positions;
    }
    GArray *candidates = g_hash_table_lookup(cache, GUINT_TO_POINTER(key));
    if (!candidates) {
        candidates = search_window(state, definition, direction);
        g_hash_table_insert(cache, GUINT_TO_POINTER(key), candidates);
    }
    int32_t last_node = NO_NODE;
    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);
        if (candidate->part.node != last_node && state->node_is_in_region[candidate->part.node] &&
            level_state_is_free(state, candidate->use.position)) {
            g_array_append_val(positions, candidate->use);
            last_node = candidate->part.node;
        }
    }
    return positions;
}
