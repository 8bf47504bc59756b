#include "check/free_space.h"

#include "check/partition.h"

/* ---- Looking up cells ---- */

void free_space_get_uniform_parts(const FreeSpace *space, Cell cell, CellParts *parts) {
    free_space_get_nodes(space, cell, parts);
    if (parts->items != parts->storage || parts->count == 0) {
        return;
    }
    static constexpr Fixed cuts[] = {0, PLAYER_HALF_WIDTH, FIXED_ONE - PLAYER_HALF_WIDTH + 1,
                                     FIXED_ONE};
    const SpaceRectangle whole = parts->storage[0];
    parts->count = G_N_ELEMENTS(parts->storage);
    for (int32_t i = 0; i < parts->count; i++) {
        const Box box = {point_add(whole.box.low, (Point){cuts[i % 3], cuts[i / 3]}),
                         point_add(whole.box.low, (Point){cuts[i % 3 + 1], cuts[i / 3 + 1]})};
        parts->storage[i] = (SpaceRectangle){box, whole.node};
    }
}

int32_t free_space_find_node(const FreeSpace *space, Point position) {
    CellParts parts;
    free_space_get_nodes(space, point_cell(position), &parts);
    for (int32_t i = 0; i < parts.count; i++) {
        if (boxes_overlap(parts.items[i].box, point_get_box(position))) {
            return parts.items[i].node;
        }
    }
    return NO_NODE;
}

/* ---- Building the graph: connected-component labelling, in one pass over the rows ---- */

typedef struct {
    int32_t from, to;
} Edge;

typedef struct {
    FreeSpace *space; /* its nodes are labels until merge_labels has run */
    int32_t
        *parents; /* a disjoint-set forest of labels; a parent is never greater than its child */
    int32_t label_count;
    GArray *edges; /* of Edge, between labels of which at least one is dynamic */
} GraphBuilder;

static int32_t add_label(GraphBuilder *builder, int32_t cell_index, bool is_dynamic) {
    const int32_t label = builder->label_count++;
    builder->parents[label] = label;
    builder->space->node_cell_indices[label] = cell_index;
    builder->space->node_is_dynamic[label] = is_dynamic;
    return label;
}

static inline int32_t find_root(int32_t *parents, int32_t label) {
    while (parents[label] != label) {
        label = parents[label] = parents[parents[label]];
    }
    return label;
}

static inline void connect_labels(GraphBuilder *builder, int32_t a, int32_t b) {
    if (builder->space->node_is_dynamic[a] || builder->space->node_is_dynamic[b]) {
        g_array_append_vals(builder->edges, &(Edge){a, b}, 1);
        return;
    }
    const int32_t root_a = find_root(builder->parents, a);
    const int32_t root_b = find_root(builder->parents, b);
    builder->parents[MAX(root_a, root_b)] = MIN(root_a, root_b);
}

/* For disjoint boxes: whether one step along an axis leads from one into the other. */
static bool boxes_share_edge(Box a, Box b) {
    const Box common = box_intersect(a, b);
    const Point size = point_sub(common.high, common.low);
    return MIN(size.x, size.y) == 0 && MAX(size.x, size.y) > 0;
}

/* `other_cell` may be `cell`. */
static void connect_cells(GraphBuilder *builder, Cell cell, Cell other_cell) {
    CellParts parts;
    CellParts other_parts;
    free_space_get_nodes(builder->space, cell, &parts);
    free_space_get_nodes(builder->space, other_cell, &other_parts);
    for (int32_t i = 0; i < parts.count; i++) {
        const int32_t end = cells_equal(cell, other_cell) ? i : other_parts.count;
        for (int32_t j = 0; j < end; j++) {
            if (boxes_share_edge(parts.items[i].box, other_parts.items[j].box)) {
                connect_labels(builder, parts.items[i].node, other_parts.items[j].node);
            }
        }
    }
}

static void label_partition(GraphBuilder *builder, Cell cell) {
    const FreeSpace *space = builder->space;
    const CellPartition *partition = free_space_get_partition(space, cell);
    for (int32_t i = 0; i < partition->rectangle_count; i++) {
        int32_t *node =
            &g_array_index(space->rectangles, SpaceRectangle, partition->first_rectangle + i).node;
        *node = add_label(builder, grid_index(&space->obstacles->grid, cell),
                          *node == RECTANGLE_DYNAMIC);
    }
    connect_cells(builder, cell, cell);
    connect_cells(builder, cell, cell_beside(cell, FACE_WEST));
    connect_cells(builder, cell, cell_beside(cell, FACE_NORTH));
}

/* `entry` is that of `neighbour` in `cell_nodes`. */
static inline void connect_neighbour(GraphBuilder *builder, Cell cell, int32_t label,
                                     Cell neighbour, int32_t entry) {
    if (entry < NO_NODE) {
        connect_cells(builder, cell, neighbour);
    } else if (entry != NO_NODE && entry != label) {
        connect_labels(builder, label, entry);
    }
}

static void label_row(GraphBuilder *builder, int32_t y) {
    const FreeSpace *space = builder->space;
    const Obstacles obstacles = *space->obstacles;
    int32_t *entries = space->cell_nodes;
    int32_t west = NO_NODE;
    for (Cell cell = {0, y}; cell.x < obstacles.grid.width; cell.x++) {
        const int32_t index = grid_index(&obstacles.grid, cell);
        if (obstacles_is_always_solid(&obstacles, cell)) {
            entries[index] = NO_NODE;
        } else if (entries[index] < NO_NODE) {
            label_partition(builder, cell);
        } else {
            const int32_t north = y > 0 ? entries[index - obstacles.grid.width] : NO_NODE;
            const bool is_dynamic = obstacles.cell_flags[index] & CELL_IS_DYNAMIC;
            const int32_t joined = north >= 0 ? north : west;
            const int32_t label = !is_dynamic && joined >= 0 && !space->node_is_dynamic[joined]
                                      ? joined
                                      : add_label(builder, index, is_dynamic);
            entries[index] = label;
            connect_neighbour(builder, cell, label, (Cell){cell.x - 1, y}, west);
            connect_neighbour(builder, cell, label, (Cell){cell.x, y - 1}, north);
        }
        west = entries[index];
    }
}

/* Makes each set of labels a node, and leaves each label's node in `parents`. */
static void merge_labels(GraphBuilder *builder) {
    FreeSpace *space = builder->space;
    int32_t *nodes = builder->parents;
    for (int32_t label = 0; label < builder->label_count; label++) {
        if (nodes[label] == label) {
            space->node_cell_indices[space->node_count] = space->node_cell_indices[label];
            space->node_is_dynamic[space->node_count] = space->node_is_dynamic[label];
            nodes[label] = space->node_count++;
        } else {
            nodes[label] = nodes[nodes[label]];
        }
    }
    const size_t cell_count = map_cell_count(space->obstacles->map);
    for (size_t i = 0; i < cell_count; i++) {
        const int32_t entry = space->cell_nodes[i];
        space->cell_nodes[i] = entry >= 0 ? nodes[entry] : entry;
    }
    for (guint i = 0; i < space->rectangles->len; i++) {
        int32_t *node = &g_array_index(space->rectangles, SpaceRectangle, i).node;
        *node = nodes[*node];
    }
}

static void build_adjacency(const GraphBuilder *builder) {
    FreeSpace *space = builder->space;
    const GArray *edges = builder->edges;
    int32_t *offsets = space->edge_offsets = g_new0(int32_t, (size_t)space->node_count + 1);
    space->edges = g_new(int32_t, 2 * (size_t)edges->len);
    for (guint i = 0; i < edges->len; i++) {
        Edge *edge = &g_array_index(edges, Edge, i);
        *edge = (Edge){builder->parents[edge->from], builder->parents[edge->to]};
        offsets[edge->from]++;
        offsets[edge->to]++;
    }
    for (int32_t node = 0; node < space->node_count; node++) {
        offsets[node + 1] += offsets[node];
    }
    for (guint i = 0; i < edges->len; i++) {
        const Edge edge = g_array_index(edges, Edge, i);
        space->edges[--offsets[edge.from]] = edge.to;
        space->edges[--offsets[edge.to]] = edge.from;
    }
}

FreeSpace *free_space_new(const Obstacles *obstacles, Cell *complex_cell) {
    FreeSpace *space = g_new(FreeSpace, 1);
    *space = (FreeSpace){.obstacles = obstacles,
                         .cell_nodes = g_new0(int32_t, map_cell_count(obstacles->map)),
                         .partitions = g_array_new(FALSE, FALSE, sizeof(CellPartition)),
                         .rectangles = g_array_new(FALSE, FALSE, sizeof(SpaceRectangle)),
                         .prop_indices = g_array_new(FALSE, FALSE, sizeof(int32_t))};
    if (!partition_cells(space, complex_cell)) {
        free_space_free(space);
        return nullptr;
    }
    /* Few of these entries are ever written, and the others use no memory. */
    const size_t max_label_count = map_cell_count(obstacles->map) + space->rectangles->len;
    space->node_cell_indices = g_new(int32_t, max_label_count);
    space->node_is_dynamic = g_new(bool, max_label_count);
    int32_t *parents = g_new(int32_t, max_label_count);
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    GraphBuilder builder = {.space = space, .parents = parents, .edges = edges};
    for (int32_t y = 0; y < obstacles->grid.height; y++) {
        label_row(&builder, y);
    }
    merge_labels(&builder);
    build_adjacency(&builder);
    g_free(parents);
    return space;
}

void free_space_free(FreeSpace *space) {
    g_free(space->cell_nodes);
    g_array_unref(space->partitions);
    g_array_unref(space->rectangles);
    g_array_unref(space->prop_indices);
    g_free(space->node_cell_indices);
    g_free(space->node_is_dynamic);
    g_free(space->edge_offsets);
    g_free(space->edges);
    g_free(space);
}
