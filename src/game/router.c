#include "game/router.h"

#include "game/region_graph.h"
#include "world/fixed.h"

#include <string.h>

/* The goal's cell or, if that is impassable, its passable neighbours. */
typedef struct {
    int32_t count;
    Cell cells[FACE_COUNT];
    int32_t regions[FACE_COUNT];
} Targets;

/* The cached step counts of one block. */
typedef struct {
    uint32_t version;            /* of the BlockPortals that they were counted with */
    uint64_t valid_labels;       /* bit 1 << label for each region that has them */
    uint64_t exits[LABEL_COUNT]; /* by label: bit 1 << index for each portal that they lead to */
    uint16_t steps[BLOCK_CELLS]; /* to the nearest exit or target, plus 1; 0 if there is none */
} BlockField;

struct Router {
    RegionGraph graph;
    Cell goal;
    Targets targets;
    int32_t *hops;  /* by region: portals to the goal, plus 1; 0 until the search reaches it */
    int32_t *queue; /* the regions that the search has reached, nearest first */
    int32_t reached_count, expanded_count;
    BlockField *fields;
};

static constexpr Cell no_goal = {INT32_MIN, INT32_MIN};
static constexpr int32_t UNREACHED = INT32_MAX;

Router *router_new(int32_t width, int32_t height, const uint8_t *ways, uint8_t mask) {
    Router *router = g_new0(Router, 1);
    router->graph = region_graph_new(width, height, ways, mask);
    router->goal = no_goal;
    const size_t block_count = (size_t)router->graph.block_count;
    router->hops = g_new0(int32_t, block_count *LABEL_COUNT);
    router->queue = g_new(int32_t, block_count *LABEL_COUNT);
    router->fields = g_new0(BlockField, block_count);
    return router;
}

void router_free(Router *router) {
    region_graph_free(&router->graph);
    g_free(router->hops);
    g_free(router->queue);
    g_free(router->fields);
    g_free(router);
}

/* ---- The search over regions ---- */

static void clear_search(Router *router) {
    while (router->reached_count > 0) {
        router->hops[router->queue[--router->reached_count]] = 0;
    }
    router->expanded_count = 0;
}

static void update_graph(Router *router) {
    if (region_graph_update(&router->graph)) {
        clear_search(router);
        router->goal = no_goal;
    }
}

void router_rebuild(Router *router) {
    region_graph_invalidate_all(&router->graph);
    update_graph(router);
}

void router_invalidate_cell(Router *router, Cell cell) {
    region_graph_invalidate_cell(&router->graph, cell);
}

static void enqueue_region(Router *router, int32_t region, int32_t hops) {
    if (router->hops[region] == 0) {
        router->hops[region] = hops;
        router->queue[router->reached_count++] = region;
    }
}

static void add_target(const RegionGraph *graph, Targets *targets, Cell cell) {
    const int32_t region = region_graph_get_region(graph, cell);
    if (region != NO_REGION) {
        targets->cells[targets->count] = cell;
        targets->regions[targets->count++] = region;
    }
}

static Targets find_targets(const RegionGraph *graph, Cell cell) {
    Targets targets = {};
    add_target(graph, &targets, cell);
    const bool is_passable = targets.count > 0;
    for (Face face = 0; face < FACE_COUNT && !is_passable; face++) {
        add_target(graph, &targets, cell_beside(cell, face));
    }
    return targets;
}

/* The search over regions restarts only if the goal has moved to other regions. */
static void set_goal(Router *router, Cell goal) {
    update_graph(router);
    if (cells_equal(goal, router->goal)) {
        return;
    }
    const Targets targets = find_targets(&router->graph, goal);
    if (memcmp(targets.regions, router->targets.regions, sizeof targets.regions) != 0) {
        clear_search(router);
    }
    router->goal = goal;
    router->targets = targets;
    for (int32_t i = 0; i < targets.count; i++) {
        const int32_t region = targets.regions[i];
        enqueue_region(router, region, 1);
        router->fields[region / LABEL_COUNT].valid_labels &= ~(UINT64_C(1) << region % LABEL_COUNT);
    }
}

/* Searches until `region` is reached. All regions with fewer hops have been reached by then. */
static int32_t count_hops(Router *router, int32_t region) {
    while (router->hops[region] == 0 && router->expanded_count < router->reached_count) {
        const int32_t from = router->queue[router->expanded_count++];
        const int32_t block = from / LABEL_COUNT;
        const BlockPortals *portals = &router->graph.portals[block];
        const uint8_t *start = &portals->portal_starts[from % LABEL_COUNT];
        for (int32_t i = start[0]; i < start[1]; i++) {
            enqueue_region(router,
                           region_graph_get_neighbour(&router->graph, block, portals->portals[i]),
                           router->hops[from] + 1);
        }
    }
    return router->hops[region] > 0 ? router->hops[region] : UNREACHED;
}

/* The search must have reached `other`. */
static bool is_nearer_region(const Router *router, int32_t region, int32_t other) {
    return router->hops[region] > 0 && router->hops[region] < router->hops[other];
}

/* ---- The search within a region ---- */

/* The portals of a reached region that lead nearer to the goal: none, if it holds a target. */
static uint64_t find_exits(const Router *router, int32_t region) {
    const int32_t block = region / LABEL_COUNT;
    const BlockPortals *portals = &router->graph.portals[block];
    const uint8_t *start = &portals->portal_starts[region % LABEL_COUNT];
    uint64_t exits = 0;
    for (int32_t i = start[0]; i < start[1]; i++) {
        const int32_t next = region_graph_get_neighbour(&router->graph, block, portals->portals[i]);
        exits |= (uint64_t)is_nearer_region(router, next, region) << i;
    }
    return exits;
}

typedef struct {
    const uint8_t *labels;
    uint16_t *steps;
    int32_t count;
    uint16_t queue[BLOCK_CELLS];
} CellSearch;

static inline void enqueue_cell(CellSearch *search, int32_t index, int32_t steps) {
    if (search->steps[index] == 0 && search->labels[index] != LABEL_IMPASSABLE) {
        search->steps[index] = (uint16_t)steps;
        search->queue[search->count++] = (uint16_t)index;
    }
}

static void expand_cells(CellSearch *search) {
    for (int32_t i = 0; i < search->count; i++) {
        const int32_t index = search->queue[i];
        const int32_t steps = search->steps[index] + 1;
        /* At the block's border the neighbour is the cell itself, which is reached already. */
        enqueue_cell(search, index - (index % BLOCK_SIDE > 0), steps);
        enqueue_cell(search, index + (index % BLOCK_SIDE < BLOCK_SIDE - 1), steps);
        enqueue_cell(search, index >= BLOCK_SIDE ? index - BLOCK_SIDE : index, steps);
        enqueue_cell(search, index < BLOCK_CELLS - BLOCK_SIDE ? index + BLOCK_SIDE : index, steps);
    }
}

static void fill_steps(Router *router, int32_t region, uint64_t exits) {
    const int32_t block = region / LABEL_COUNT;
    CellSearch search = {.labels = router->graph.cells[block].labels,
                         .steps = router->fields[block].steps};
    for (int32_t index = 0; index < BLOCK_CELLS; index++) {
        search.steps[index] =
            search.labels[index] == region % LABEL_COUNT ? 0 : search.steps[index];
    }
    for (int32_t i = 0; i < router->targets.count; i++) {
        if (router->targets.regions[i] == region) {
            enqueue_cell(&search, block_get_cell_index(router->targets.cells[i]), 1);
        }
    }
    for (; exits != 0; exits &= exits - 1) {
        const Portal portal = router->graph.portals[block].portals[__builtin_ctzll(exits)];
        for (int32_t offset = portal.first; offset < portal.end; offset++) {
            enqueue_cell(&search, block_get_border_index(portal.face, offset), 1);
        }
    }
    expand_cells(&search);
}

/* The step counts of the block of a reached region. Those of that region's cells are current. */
static const uint16_t *get_steps(Router *router, int32_t region) {
    BlockField *field = &router->fields[region / LABEL_COUNT];
    const uint32_t version = router->graph.portals[region / LABEL_COUNT].version;
    const uint32_t label = (uint32_t)region % LABEL_COUNT;
    const uint64_t exits = find_exits(router, region);
    if (field->version != version) {
        field->version = version;
        field->valid_labels = 0;
    }
    if (!(field->valid_labels >> label & 1) || field->exits[label] != exits) {
        field->valid_labels |= UINT64_C(1) << label;
        field->exits[label] = exits;
        fill_steps(router, region, exits);
    }
    return field->steps;
}

/* ---- Routes ---- */

/* Sets `start` to `from` or, if that is impassable, to its neighbour with the fewest hops. Returns
 * false if no route leads from there to the goal. */
static bool find_start(Router *router, Cell from, Cell *start) {
    const Targets candidates = find_targets(&router->graph, from);
    int32_t fewest_hops = UNREACHED;
    for (int32_t i = 0; i < candidates.count; i++) {
        const int32_t region = candidates.regions[i];
        const int32_t hops = count_hops(router, region);
        /* The cells that share LABEL_ENCLOSED need not be connected. */
        if (hops < fewest_hops &&
            (region % LABEL_COUNT != LABEL_ENCLOSED ||
             get_steps(router, region)[block_get_cell_index(candidates.cells[i])] > 0)) {
            fewest_hops = hops;
            *start = candidates.cells[i];
        }
    }
    return fewest_hops != UNREACHED;
}

bool router_has_route(Router *router, Cell from, Cell goal) {
    set_goal(router, goal);
    Cell start;
    return find_start(router, from, &start);
}

static bool can_move_diagonally(const RegionGraph *graph, Cell from, Cell to, uint8_t mask) {
    return graph->ways[from.y * graph->width + to.x] & graph->ways[to.y * graph->width + from.x] &
           graph->ways[to.y * graph->width + to.x] & mask;
}

bool router_find_step(Router *router, Cell from, Cell goal, uint8_t diagonal_mask, Cell *next) {
    set_goal(router, goal);
    if (cells_equal(from, goal) || !find_start(router, from, next)) {
        return false;
    }
    if (!cells_equal(*next, from)) {
        return true;
    }
    const int32_t region = region_graph_get_region(&router->graph, from);
    const uint16_t *steps = get_steps(router, region);
    /* Of the neighbours that make progress, take the nearest to the goal in a straight line. */
    int32_t least_distance = UNREACHED;
    for (Cell cell = {.y = from.y - 1}; cell.y <= from.y + 1; cell.y++) {
        for (cell.x = from.x - 1; cell.x <= from.x + 1; cell.x++) {
            const int32_t other = region_graph_get_region(&router->graph, cell);
            const Cell offset = {goal.x - cell.x, goal.y - cell.y};
            const int32_t distance = offset.x * offset.x + offset.y * offset.y;
            if (other == NO_REGION || distance >= least_distance ||
                (cell.x != from.x && cell.y != from.y &&
                 !can_move_diagonally(&router->graph, from, cell, diagonal_mask))) {
                continue;
            }
            if (other == region
                    ? steps[block_get_cell_index(cell)] < steps[block_get_cell_index(from)]
                    : is_nearer_region(router, other, region)) {
                least_distance = distance;
                *next = cell;
            }
        }
    }
    return least_distance != UNREACHED;
}
