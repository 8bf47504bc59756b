#include "check/level_state.h"

#include "game/movers.h"
#include "game/things.h"

/* What these count in `step_count`. */
enum { CELL_STEPS = 2, COLLISION_TEST_STEPS = 8, LOCATION_STEPS = 24 };

/* ---- Which nodes are blocked ---- */

bool level_state_is_free(LevelState *state, Point position) {
    const CellPartition *partition = free_space_get_partition(state->space, point_cell(position));
    const int32_t prop_count = partition ? partition->prop_count : 0;
    const Body body = {.at = position, .half_width = PLAYER_HALF_WIDTH};
    state->step_count += COLLISION_TEST_STEPS + prop_count;
    for (int32_t i = 0; i < prop_count; i++) {
        const int32_t prop = free_space_get_prop_index(state->space, partition, i);
        if (state->crush_counts[prop] == 0 &&
            boxes_overlap(box_around(position, body.half_width),
                          prop_get_box(obstacles_get_prop(state->obstacles, prop)))) {
            return false;
        }
    }
    return !collision_overlaps(&state->grid, body);
}

static void set_blocked(LevelState *state, int32_t node, bool is_blocked) {
    if (state->node_is_blocked[node] && !is_blocked) {
        g_array_append_val(state->unblocked_nodes, node);
    }
    state->node_is_blocked[node] = is_blocked;
}

/* Updates the nodes that hold positions at which the player overlaps `obstacle`. */
static void update_nodes(LevelState *state, Box obstacle) {
    const Box affected = box_expand(obstacle, PLAYER_HALF_WIDTH);
    CellIterator cells = box_iterate_cells(affected, 0);
    for (Cell cell; cell_iterator_next(&cells, &cell);) {
        const bool is_partitioned = free_space_get_partition(state->space, cell);
        CellParts parts;
        free_space_get_nodes(state->space, cell, &parts);
        state->step_count += CELL_STEPS + parts.count;
        for (const SpaceRectangle *part = parts.items; part < parts.items + parts.count; part++) {
            if (state->space->node_is_dynamic[part->node] && boxes_overlap(part->box, affected)) {
                set_blocked(state, part->node,
                            is_partitioned ? !level_state_is_free(state, part->box.low)
                                           : grid_shape(&state->grid, cell) != SHAPE_EMPTY);
            }
        }
    }
}

static void set_shape(LevelState *state, Cell cell, Shape shape) {
    state->shapes[grid_index(&state->grid, cell)] = (uint8_t)shape;
    update_nodes(state, cell_get_box(cell));
}

/* Adds `change`, 1 or -1, to the counts of the props that `push` sweeps over. */
static void crush_props(LevelState *state, Push push, int32_t change) {
    const Box swept = pushwall_get_swept_box(
        obstacles_get_pushwall(state->obstacles, push.pushwall), push.direction, push.distance);
    CellIterator cells = box_iterate_cells(swept, 0);
    for (Cell cell; cell_iterator_next(&cells, &cell);) {
        const CellPartition *partition = free_space_get_partition(state->space, cell);
        state->step_count += CELL_STEPS + (partition ? partition->prop_count : 0);
        for (int32_t i = 0; partition && i < partition->prop_count; i++) {
            const int32_t prop = free_space_get_prop_index(state->space, partition, i);
            const Box box = prop_get_box(obstacles_get_prop(state->obstacles, prop));
            if (boxes_overlap(swept, box) &&
                (state->crush_counts[prop] += change) == (change > 0)) {
                update_nodes(state, box);
            }
        }
    }
}

/* ---- Changes ---- */

void level_state_set_relaxed(LevelState *state, int32_t pushwall, bool is_relaxed) {
    if (state->pushwalls[pushwall].is_relaxed == is_relaxed) {
        return;
    }
    state->pushwalls[pushwall].is_relaxed = is_relaxed;
    const Pushwall *definition = obstacles_get_pushwall(state->obstacles, pushwall);
    set_shape(state, definition->cell, is_relaxed ? SHAPE_EMPTY : SHAPE_WALL);
    for (Face direction = 0; direction < FACE_COUNT; direction++) {
        if (definition->max_distances[direction] > 0) {
            crush_props(state, (Push){pushwall, direction, definition->max_distances[direction]},
                        is_relaxed ? 1 : -1);
        }
    }
}

static bool can_relaxed_pushwall_sweep(const LevelState *state, Box box) {
    CellIterator cells = box_iterate_cells(box, PUSHWALL_CELLS);
    for (int32_t i; (i = obstacles_find_pushwall(state->obstacles, &cells)) != NO_PUSHWALL;) {
        if (state->pushwalls[i].is_relaxed &&
            pushwall_can_sweep(obstacles_get_pushwall(state->obstacles, i), box)) {
            return true;
        }
    }
    return false;
}

uint32_t level_state_get_push_distances(const LevelState *state, int32_t pushwall, Face direction) {
    const Pushwall *definition = obstacles_get_pushwall(state->obstacles, pushwall);
    uint32_t distances = 0;
    int32_t distance = 0;
    for (; distance < definition->max_distances[direction]; distance++) {
        const Cell next = pushwall_get_track_cell(definition, direction, distance + 1);
        if (grid_shape(&state->grid, next) != SHAPE_EMPTY) {
            break;
        }
        if (distance > 0 && can_relaxed_pushwall_sweep(state, cell_get_box(next))) {
            distances |= 1U << distance;
        }
    }
    return distance > 0 ? distances | 1U << distance : 0;
}

static void apply_push(LevelState *state, Push push, bool is_pushed) {
    const Pushwall *definition = obstacles_get_pushwall(state->obstacles, push.pushwall);
    state->pushwalls[push.pushwall].push_number = is_pushed ? (int32_t)state->pushes->len : 0;
    set_shape(state, pushwall_get_track_cell(definition, push.direction, push.distance),
              is_pushed ? SHAPE_WALL : SHAPE_EMPTY);
    set_shape(state, definition->cell, is_pushed ? SHAPE_EMPTY : SHAPE_WALL);
    crush_props(state, push, is_pushed ? 1 : -1);
}

void level_state_push(LevelState *state, Push push) {
    g_array_append_val(state->pushes, push);
    apply_push(state, push, true);
}

void level_state_undo_push(LevelState *state) {
    apply_push(state, g_array_index(state->pushes, Push, state->pushes->len - 1), false);
    g_array_set_size(state->pushes, state->pushes->len - 1);
}

static void set_keys(LevelState *state, uint8_t keys) {
    for (KeyColour key = KEY_RED; key < KEY_COUNT; key++) {
        const GArray *doors = state->obstacles->locked_doors[key];
        for (guint i = 0; (keys ^ state->progress.keys) >> key & 1 && i < doors->len; i++) {
            const Cell door = g_array_index(doors, Cell, i);
            set_shape(state, door,
                      keys >> key & 1 ? SHAPE_EMPTY : grid_shape(&state->obstacles->grid, door));
        }
    }
    state->progress.keys = keys;
}

void level_state_add_key(LevelState *state, KeyColour key) {
    set_keys(state, (uint8_t)(state->progress.keys | 1 << key));
}

void level_state_kill(LevelState *state, int32_t thing_index) {
    state->thing_is_dead[thing_index] = true;
    g_array_append_val(state->kills, thing_index);
    state->progress.kill_count++;
}

void level_state_restore_progress(LevelState *state, PlayerProgress progress) {
    for (guint i = progress.kill_count; i < state->kills->len; i++) {
        state->thing_is_dead[g_array_index(state->kills, int32_t, i)] = false;
    }
    g_array_set_size(state->kills, progress.kill_count);
    set_keys(state, progress.keys);
    state->progress = progress;
}

/* ---- The region ---- */

static inline void add_node_if_free(LevelState *state, int32_t node) {
    if (!state->node_is_in_region[node] && !state->node_is_blocked[node]) {
        state->node_is_in_region[node] = true;
        state->region[state->region_size++] = node;
    }
}

/* A breadth-first search from `node`, whose queue is the end of `region`. */
static void flood_from(LevelState *state, int32_t node) {
    const int32_t *offsets = state->space->edge_offsets;
    const int32_t *edges = state->space->edges;
    int32_t next = state->region_size;
    add_node_if_free(state, node);
    for (; next < state->region_size; next++) {
        const int32_t first = offsets[state->region[next]];
        const int32_t end = offsets[state->region[next] + 1];
        for (int32_t edge = first; edge < end; edge++) {
            add_node_if_free(state, edges[edge]);
        }
        state->step_count += 1 + end - first;
    }
}

void level_state_fill_region(LevelState *state, Point position) {
    while (state->region_size > 0) {
        state->node_is_in_region[state->region[--state->region_size]] = false;
    }
    g_array_set_size(state->unblocked_nodes, 0);
    if (level_state_is_free(state, position)) {
        flood_from(state, free_space_find_node(state->space, position));
    }
}

void level_state_extend_region(LevelState *state) {
    const FreeSpace *space = state->space;
    for (guint i = 0; i < state->unblocked_nodes->len; i++) {
        const int32_t node = g_array_index(state->unblocked_nodes, int32_t, i);
        for (int32_t edge = space->edge_offsets[node]; edge < space->edge_offsets[node + 1];
             edge++) {
            if (state->node_is_in_region[space->edges[edge]]) {
                flood_from(state, node);
                break;
            }
        }
    }
    g_array_set_size(state->unblocked_nodes, 0);
}

bool level_state_region_contains(LevelState *state, Point position) {
    const int32_t node = free_space_find_node(state->space, position);
    return node != NO_NODE && state->node_is_in_region[node] &&
           level_state_is_free(state, position);
}

bool level_state_region_enters(LevelState *state, Cell cell) {
    CellParts parts;
    free_space_get_nodes(state->space, cell, &parts);
    state->step_count += CELL_STEPS + parts.count;
    for (int32_t i = 0; i < parts.count; i++) {
        if (state->node_is_in_region[parts.items[i].node]) {
            return true;
        }
    }
    return false;
}

bool level_state_find_position(LevelState *state, Box box, Point *position) {
    CellIterator cells = box_iterate_cells(box, 0);
    for (Cell cell; cell_iterator_next(&cells, &cell);) {
        if (!level_state_region_enters(state, cell)) {
            continue;
        }
        CellParts parts;
        free_space_get_uniform_parts(state->space, cell, &parts);
        for (const SpaceRectangle *part = parts.items; part < parts.items + parts.count; part++) {
            if (state->node_is_in_region[part->node] && boxes_overlap(part->box, box) &&
                level_state_is_free(state, part->box.low)) {
                if (position) {
                    *position = box_intersect(part->box, box).low;
                }
                return true;
            }
        }
    }
    return false;
}

/* ---- Things ---- */

/* The first push after `push_number` that sweeps over `box`, as a push number; or 0. */
static int32_t find_next_sweep(const LevelState *state, Box box, int32_t push_number) {
    int32_t first = 0;
    CellIterator cells = box_iterate_cells(box, PUSHWALL_CELLS);
    for (int32_t i; (i = obstacles_find_pushwall(state->obstacles, &cells)) != NO_PUSHWALL;) {
        const int32_t number = state->pushwalls[i].push_number;
        if (number > push_number && (first == 0 || number < first)) {
            const Push push = g_array_index(state->pushes, Push, number - 1);
            const Box swept = pushwall_get_swept_box(obstacles_get_pushwall(state->obstacles, i),
                                                     push.direction, push.distance);
            first = boxes_overlap(swept, box) ? number : first;
        }
    }
    return first;
}

ThingLocation level_state_locate_thing(LevelState *state, int32_t thing_index) {
    const Map *map = state->obstacles->map;
    const MapThing *thing = &g_array_index(map->things, MapThing, thing_index);
    ThingLocation location = {
        .position = things_settle(map, thing->position, kind_half_width(thing->kind))};
    for (int32_t push_number = 0;;) {
        const Box box = movers_get_crush_box(thing->kind, location.position);
        state->step_count += LOCATION_STEPS;
        location.is_relaxed = can_relaxed_pushwall_sweep(state, box);
        push_number = location.is_relaxed ? 0 : find_next_sweep(state, box, push_number);
        if (push_number == 0) {
            return location;
        }
        const Push push = g_array_index(state->pushes, Push, push_number - 1);
        location.position =
            cell_centre(obstacles_get_pushwall(state->obstacles, push.pushwall)->cell);
        location.is_swept = true;
    }
}

/* ---- Lifetime ---- */

static void block_initial_nodes(LevelState *state) {
    const Map *map = state->obstacles->map;
    for (guint i = 0; i < map->movers->len; i++) {
        const MapMover *mover = &g_array_index(map->movers, MapMover, i);
        if (mover->kind == MOVER_DOOR && mover->lock == KEY_NONE) {
            state->shapes[grid_index(&state->grid, mover->cell)] = SHAPE_EMPTY;
        }
    }
    for (guint i = 0; i < map->movers->len; i++) {
        const Cell cell = g_array_index(map->movers, MapMover, i).cell;
        if (obstacles_get_flags(state->obstacles, cell) & CELL_IS_DYNAMIC) {
            update_nodes(state, cell_get_box(cell));
        }
    }
    for (int32_t i = 0; i < (int32_t)state->obstacles->props->len; i++) {
        const SolidProp *prop = obstacles_get_prop(state->obstacles, i);
        if (prop->is_crushable) {
            update_nodes(state, prop_get_box(prop));
        }
    }
}

LevelState *level_state_new(const FreeSpace *space, Fixed weapon_range) {
    const Obstacles *obstacles = space->obstacles;
    const size_t node_count = (size_t)space->node_count;
    LevelState *state = g_new(LevelState, 1);
    *state =
        (LevelState){.space = space,
                     .obstacles = obstacles,
                     .grid = obstacles->grid,
                     .shapes = g_memdup2(obstacles->grid.shapes, map_cell_count(obstacles->map)),
                     .pushwalls = g_new0(PushwallState, obstacles->pushwalls->len),
                     .pushes = g_array_new(FALSE, FALSE, sizeof(Push)),
                     .crush_counts = g_new0(int32_t, obstacles->props->len),
                     .node_is_blocked = g_new0(bool, node_count),
                     .progress = {.weapon_range = weapon_range},
                     .kills = g_array_new(FALSE, FALSE, sizeof(int32_t)),
                     .thing_is_dead = g_new0(bool, obstacles->map->things->len),
                     .region = g_new(int32_t, node_count),
                     .node_is_in_region = g_new0(bool, node_count),
                     .unblocked_nodes = g_array_new(FALSE, FALSE, sizeof(int32_t))};
    state->grid.shapes = state->shapes;
    block_initial_nodes(state);
    return state;
}

void level_state_free(LevelState *state) {
    g_free(state->shapes);
    g_free(state->pushwalls);
    g_array_unref(state->pushes);
    g_free(state->crush_counts);
    g_free(state->node_is_blocked);
    g_array_unref(state->kills);
    g_free(state->thing_is_dead);
    g_free(state->region);
    g_free(state->node_is_in_region);
    g_array_unref(state->unblocked_nodes);
    g_free(state);
}
