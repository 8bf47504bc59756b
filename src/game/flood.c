#include "game/flood.h"

#include <glib.h>

Flood flood_new(int32_t width, int32_t height, const uint8_t *ways, uint8_t mask,
                int32_t capacity) {
    const int32_t most = MIN(capacity, width * height + FACE_COUNT);
    return (Flood){.width = width,
                   .height = height,
                   .ways = ways,
                   .mask = mask,
                   .marks = g_new0(uint16_t, (size_t)(width * height)),
                   .cells = g_new(Cell, (size_t)most),
                   .capacity = most};
}

void flood_free(Flood *flood) {
    g_free(flood->marks);
    g_free(flood->cells);
}

static inline bool contains(const Flood *flood, Cell cell) {
    return (uint32_t)cell.x < (uint32_t)flood->width && (uint32_t)cell.y < (uint32_t)flood->height;
}

static inline int32_t index_of(const Flood *flood, Cell cell) {
    return cell.y * flood->width + cell.x;
}

static inline bool is_passable(const Flood *flood, Cell cell) {
    return contains(flood, cell) && flood->ways[index_of(flood, cell)] & flood->mask;
}

/* What is known so far. */
static inline int32_t known_steps(const Flood *flood, Cell cell) {
    const int32_t mark = contains(flood, cell) ? flood->marks[index_of(flood, cell)] : 0;
    return mark > 0 ? mark - 1 : FLOOD_UNREACHED;
}

void flood_clear(Flood *flood) {
    for (int32_t i = 0; i < flood->count; i++) {
        flood->marks[index_of(flood, flood->cells[i])] = 0;
    }
    flood->count = flood->spread_from = 0;
}

void flood_begin(Flood *flood, Cell source) {
    flood_clear(flood);
    flood->cells[flood->count++] = source;
    flood->marks[index_of(flood, source)] = 1;
}

static inline void reach(Flood *flood, Cell cell, uint16_t mark) {
    if (is_passable(flood, cell) && flood->marks[index_of(flood, cell)] == 0) {
        flood->marks[index_of(flood, cell)] = mark;
        flood->cells[flood->count++] = cell;
    }
}

static inline bool can_spread(const Flood *flood) {
    return flood->spread_from < flood->count && flood->count + FACE_COUNT <= flood->capacity;
}

static void spread_once(Flood *flood) {
    const Cell from = flood->cells[flood->spread_from++];
    const uint16_t mark = (uint16_t)(flood->marks[index_of(flood, from)] + 1);
    reach(flood, (Cell){from.x - 1, from.y}, mark);
    reach(flood, (Cell){from.x + 1, from.y}, mark);
    reach(flood, (Cell){from.x, from.y - 1}, mark);
    reach(flood, (Cell){from.x, from.y + 1}, mark);
}

void flood_spread(Flood *flood, int32_t steps) {
    while (can_spread(flood) && known_steps(flood, flood->cells[flood->spread_from]) < steps) {
        spread_once(flood);
    }
}

int32_t flood_steps(Flood *flood, Cell cell) {
    if (is_passable(flood, cell)) {
        while (flood->marks[index_of(flood, cell)] == 0 && can_spread(flood)) {
            spread_once(flood);
        }
    }
    return known_steps(flood, cell);
}

/* Of the two neighbours along one axis, the offset of one that is nearer than `steps`, or 0. */
static int32_t nearer_side(const Flood *flood, Cell from, Cell axis, int32_t steps) {
    if (known_steps(flood, (Cell){from.x - axis.x, from.y - axis.y}) < steps) {
        return -1;
    }
    return known_steps(flood, (Cell){from.x + axis.x, from.y + axis.y}) < steps;
}

static bool way_out(Flood *flood, Cell from, Cell *next) {
    int32_t fewest = FLOOD_UNREACHED;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const int32_t steps = flood_steps(flood, cell_beside(from, face));
        if (steps < fewest) {
            fewest = steps;
            *next = cell_beside(from, face);
        }
    }
    return fewest != FLOOD_UNREACHED;
}

bool flood_way_back(Flood *flood, Cell from, Cell *next) {
    const int32_t steps = flood_steps(flood, from);
    if (steps == FLOOD_UNREACHED) {
        return !is_passable(flood, from) && way_out(flood, from, next);
    }
    /* Every nearer cell was reached before this one, so there is no need to spread further. */
    *next = (Cell){from.x + nearer_side(flood, from, (Cell){1, 0}, steps),
                   from.y + nearer_side(flood, from, (Cell){0, 1}, steps)};
    if (known_steps(flood, *next) >= steps) {
        next->y = from.y;
    }
    return steps > 0;
}
