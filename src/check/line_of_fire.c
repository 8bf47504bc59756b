#include "check/line_of_fire.h"

#include "game/movers.h"
#include "game/sight.h"
#include "game/things.h"

enum {
    DIRECTION_COUNT = 4096,
    DIRECTION_SPACING = ANGLE_TURN / DIRECTION_COUNT,
    DIRECTION_STRIDE = 1565, /* odd, and near the golden angle: any few in a row are spread out */
    RAY_STEPS = 10,
};

/* In cells. */
static constexpr double min_line_spacing = 1.0 / 512;
static constexpr double max_line_spacing = 0.3;

/* Rays here run backward, from where the bullet would hit to where the player would stand. */
typedef struct {
    double max_depth; /* at which the player can stand */
    const void
        *blocker; /* identifies the prop or cell that set it; nullptr for the weapon's range */
    bool crosses_region;
} RayResult;

/* Parallel lines that hit one enemy. */
typedef struct {
    LevelState *state;
    Vec2 origin; /* of the middle one */
    Vec2 direction;
} Beam;

static void clip_result(RayResult *result, double max_depth, const void *blocker) {
    if (max_depth < result->max_depth) {
        *result = (RayResult){.max_depth = max_depth, .blocker = blocker};
    }
}

static void clip_to_cover(const LevelState *state, const Ray *ray, RayResult *result) {
    const CellPartition *partition = free_space_get_partition(state->space, ray->cell);
    for (int32_t i = 0; partition && i < partition->prop_count; i++) {
        const int32_t index = free_space_get_prop_index(state->space, partition, i);
        const SolidProp *prop = obstacles_get_prop(state->obstacles, index);
        const Vec2 centre = point_vec(prop->position);
        const Vec2 offset = {centre.x - ray->origin.x, centre.y - ray->origin.y};
        const double radius = fixed_cells(sight_get_hit_radius(prop->kind));
        const double depth = offset.x * ray->dir.x + offset.y * ray->dir.y;
        if (state->crush_counts[index] == 0 &&
            thing_is_cover(&(Thing){.kind = (uint8_t)prop->kind}) &&
            fabs(offset.x * ray->dir.y - offset.y * ray->dir.x) <= radius && depth + radius > 0) {
            clip_result(result, depth, prop);
        }
    }
}

static void clip_to_grid(LevelState *state, const Ray *ray, RayResult *result) {
    if (!grid_contains(&state->grid, ray->cell)) {
        clip_result(result, ray->depth, nullptr);
        return;
    }
    const uint8_t *shape = &state->shapes[grid_index(&state->grid, ray->cell)];
    const Grid *initial_grid = &state->obstacles->grid;
    RayHit hit;
    if (*shape != SHAPE_EMPTY) {
        if (!shape_is_pane(*shape) && ray_hit(ray, &state->grid, &hit)) {
            clip_result(result, hit.depth, shape);
        }
    } else if (shape_is_door(grid_shape(initial_grid, ray->cell)) &&
               !level_state_region_enters(state, ray->cell) && ray_hit(ray, initial_grid, &hit)) {
        /* A door that the player cannot walk to must be opened from where they shoot. */
        clip_result(result, hit.depth + USE_DISTANCE, shape);
    }
}

static bool crosses_region_in_cell(LevelState *state, const Ray *ray, double max_depth) {
    if (!level_state_region_enters(state, ray->cell)) {
        return false;
    }
    CellParts parts;
    free_space_get_uniform_parts(state->space, ray->cell, &parts);
    for (const SpaceRectangle *part = parts.items; part < parts.items + parts.count; part++) {
        if (state->node_is_in_region[part->node] &&
            box_get_entry_depth(part->box, ray) < max_depth &&
            level_state_is_free(state, part->box.low)) {
            return true;
        }
    }
    return false;
}

/* Casts the line that lies `offset` cells to the side of the beam's middle one. */
static RayResult cast_line(const Beam *beam, double offset) {
    LevelState *state = beam->state;
    const Vec2 origin = {beam->origin.x - offset * beam->direction.y,
                         beam->origin.y + offset * beam->direction.x};
    RayResult result = {.max_depth = fixed_cells(state->progress.weapon_range)};
    state->step_count += RAY_STEPS;
    for (Ray ray = ray_begin(origin, beam->direction);
         ray.depth < result.max_depth && !result.crosses_region; ray_step(&ray)) {
        clip_to_cover(state, &ray, &result);
        clip_to_grid(state, &ray, &result);
        result.crosses_region = crosses_region_in_cell(state, &ray, result.max_depth);
    }
    return result;
}

/* Two lines that different things stop may have a gap between them. */
static bool bisect_beam(const Beam *beam, double low, RayResult low_result, double high,
                        RayResult high_result) {
    if (low_result.crosses_region || high_result.crosses_region) {
        return true;
    }
    if (high - low < min_line_spacing ||
        (low_result.blocker == high_result.blocker && high - low < max_line_spacing)) {
        return false;
    }
    const double middle = (low + high) / 2;
    const RayResult middle_result = cast_line(beam, middle);
    return bisect_beam(beam, low, low_result, middle, middle_result) ||
           bisect_beam(beam, middle, middle_result, high, high_result);
}

/* A quick test that spares most of the rays: whether any path in range, straight or not, leads from
 * the cells around `origin` to the region without entering a wall. */
static bool is_region_exposed(LevelState *state, Cell origin) {
    const int32_t radius = fixed_floor(state->progress.weapon_range) + 2;
    const Grid window = {.width = 2 * radius + 1, .height = 2 * radius + 1};
    bool *is_visited = g_new0(bool, (size_t)(window.width * window.height));
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Cell));
    CellIterator cells = box_iterate_cells(cell_get_box(origin), 1);
    for (Cell cell; cell_iterator_next(&cells, &cell);) {
        g_array_append_val(stack, cell);
    }
    bool is_exposed = false;
    while (!is_exposed && stack->len > 0) {
        const Cell cell = g_array_index(stack, Cell, stack->len - 1);
        g_array_set_size(stack, stack->len - 1);
        const Cell local = {cell.x - origin.x + radius, cell.y - origin.y + radius};
        const Shape shape = grid_shape(&state->grid, cell);
        if (!grid_contains(&window, local) || is_visited[grid_index(&window, local)] ||
            shape == SHAPE_WALL || shape == SHAPE_OUTSIDE) {
            continue;
        }
        is_exposed = level_state_region_enters(state, cell);
        is_visited[grid_index(&window, local)] = true;
        state->step_count += RAY_STEPS;
        for (Face face = 0; face < FACE_COUNT; face++) {
            const Cell neighbour = cell_beside(cell, face);
            g_array_append_val(stack, neighbour);
        }
    }
    g_free(is_visited);
    return is_exposed;
}

bool line_of_fire_exists(LevelState *state, ThingKind kind, Point position) {
    if (level_state_region_contains(state, position)) {
        return true;
    }
    if (!is_region_exposed(state, point_cell(position))) {
        return false;
    }
    const Vec2 centre = point_vec(position);
    const double radius = fixed_cells(sight_get_hit_radius(kind));
    for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
        /* Between the multiples of the spacing: an exact diagonal can pass between two corners in
         * one sense and not in the other. */
        const Angle angle =
            (Angle)(i * DIRECTION_STRIDE * DIRECTION_SPACING + DIRECTION_SPACING / 2);
        const Vec2 direction = point_vec(point_along(angle, FIXED_ONE));
        const Beam beam = {
            state, {centre.x + radius * direction.x, centre.y + radius * direction.y}, direction};
        if (bisect_beam(&beam, -radius, cast_line(&beam, -radius), radius,
                        cast_line(&beam, radius))) {
            return true;
        }
    }
    return false;
}
