#include "check/partition.h"

/* Splitting one rectangle gives at most five. */
enum { MAX_SPLIT_COUNT = 5 };

typedef struct {
    int32_t count;
    SpaceRectangle items[MAX_CELL_RECTANGLES + MAX_SPLIT_COUNT];
} RectangleList;

typedef struct {
    int32_t cell_index, prop_index;
} PropInCell;

static void add_unless_empty(RectangleList *list, Box box, int32_t node) {
    if (box.low.x < box.high.x && box.low.y < box.high.y) {
        list->items[list->count++] = (SpaceRectangle){box, node};
    }
}

/* Cuts the positions at which the player overlaps `obstacle` out of the list. If it `is_dynamic`,
 * they stay, as rectangles of their own. Stops once the list is longer than MAX_CELL_RECTANGLES. */
static void split_rectangles(RectangleList *list, Box obstacle, bool is_dynamic) {
    const Box blocked = box_expand(obstacle, PLAYER_HALF_WIDTH);
    for (int32_t i = list->count - 1; i >= 0 && list->count <= MAX_CELL_RECTANGLES; i--) {
        const Box outer = list->items[i].box;
        const int32_t node = list->items[i].node;
        if (!boxes_overlap(outer, blocked)) {
            continue;
        }
        const Box inner = box_intersect(outer, blocked);
        list->items[i] = list->items[--list->count];
        add_unless_empty(list, (Box){outer.low, {outer.high.x, inner.low.y}}, node);
        add_unless_empty(list, (Box){{outer.low.x, inner.high.y}, outer.high}, node);
        add_unless_empty(list, (Box){{outer.low.x, inner.low.y}, {inner.low.x, inner.high.y}},
                         node);
        add_unless_empty(list, (Box){{inner.high.x, inner.low.y}, {outer.high.x, inner.high.y}},
                         node);
        if (is_dynamic) {
            add_unless_empty(list, inner, RECTANGLE_DYNAMIC);
        }
    }
}

/* Applies the static obstacles near `cell`, or the dynamic ones. */
static void apply_obstacles(const FreeSpace *space, Cell cell, const CellPartition *partition,
                            bool is_dynamic, RectangleList *list) {
    const Obstacles *obstacles = space->obstacles;
    CellIterator cells = box_iterate_cells(cell_get_box(cell), 1);
    for (Cell neighbour; cell_iterator_next(&cells, &neighbour);) {
        if (is_dynamic ? obstacles_get_flags(obstacles, neighbour) & CELL_IS_DYNAMIC
                       : obstacles_is_always_solid(obstacles, neighbour)) {
            split_rectangles(list, cell_get_box(neighbour), is_dynamic);
        }
    }
    for (int32_t i = 0; i < partition->prop_count; i++) {
        const SolidProp *prop =
            obstacles_get_prop(obstacles, free_space_get_prop_index(space, partition, i));
        if (prop->is_crushable == is_dynamic) {
            split_rectangles(list, prop_get_box(prop), is_dynamic);
        }
    }
}

static bool add_partition(FreeSpace *space, Cell cell, CellPartition partition) {
    RectangleList list;
    list.count = 0;
    add_unless_empty(&list, cell_get_box(cell), RECTANGLE_STATIC);
    apply_obstacles(space, cell, &partition, false, &list);
    apply_obstacles(space, cell, &partition, true, &list);
    partition.first_rectangle = (int32_t)space->rectangles->len;
    partition.rectangle_count = list.count;
    g_array_append_vals(space->rectangles, list.items, (guint)list.count);
    space->cell_nodes[grid_index(&space->obstacles->grid, cell)] =
        -2 - (int32_t)space->partitions->len;
    g_array_append_val(space->partitions, partition);
    return list.count <= MAX_CELL_RECTANGLES;
}

static int compare_cell_indices(const void *a, const void *b) {
    return ((const PropInCell *)a)->cell_index - ((const PropInCell *)b)->cell_index;
}

/* Returns a PropInCell for each open cell in which a prop blocks some position, sorted by cell. */
static GArray *list_props_by_cell(const Obstacles *obstacles) {
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(PropInCell));
    for (int32_t i = 0; i < (int32_t)obstacles->props->len; i++) {
        const Box blocked =
            box_expand(prop_get_box(obstacles_get_prop(obstacles, i)), PLAYER_HALF_WIDTH);
        CellIterator cells = box_iterate_cells(blocked, 0);
        for (Cell cell; cell_iterator_next(&cells, &cell);) {
            if (!obstacles_is_always_solid(obstacles, cell)) {
                const PropInCell pair = {grid_index(&obstacles->grid, cell), i};
                g_array_append_val(pairs, pair);
            }
        }
    }
    g_array_sort(pairs, compare_cell_indices);
    return pairs;
}

bool partition_cells(FreeSpace *space, Cell *complex_cell) {
    const int32_t width = space->obstacles->grid.width;
    g_autoptr(GArray) pairs = list_props_by_cell(space->obstacles);
    for (guint i = 0; i < pairs->len;) {
        const int32_t cell_index = g_array_index(pairs, PropInCell, i).cell_index;
        CellPartition partition = {.first_prop = (int32_t)i};
        for (; i < pairs->len && g_array_index(pairs, PropInCell, i).cell_index == cell_index;
             i++) {
            g_array_append_val(space->prop_indices, g_array_index(pairs, PropInCell, i).prop_index);
            partition.prop_count++;
        }
        const Cell cell = {cell_index % width, cell_index / width};
        if (!add_partition(space, cell, partition)) {
            *complex_cell = cell;
            return false;
        }
    }
    return true;
}
