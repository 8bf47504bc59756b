#include "formats/tiled_plot.h"

typedef enum { MARK_EMPTY, MARK_PAINTED, MARK_BUILT, MARK_COLLISION } Mark;

TiledPlot tiled_plot_begin(TiledFiles *files, const TiledLayout *layout) {
    return (TiledPlot){.files = files,
                       .layout = layout,
                       .marks = g_new0(uint8_t, (size_t)(layout->width * layout->height))};
}

void tiled_plot_cover(TiledPlot *plot, Cell cell, const TiledEntry *entry, uint32_t origin) {
    MapBuilder *builder = plot->files->builder;
    const int32_t index = cell.y * builder->map->width + cell.x;
    uint8_t *mark = &plot->marks[index];
    const MapEntry *whole = &entry->entry;
    if (entry->only_blocks && *mark >= MARK_BUILT) {
        return;
    }
    if (entry->is_prop) {
        *mark = whole->build == BUILD_KEEP ? MAX(*mark, MARK_PAINTED) : *mark;
        return;
    }
    if (whole->build != BUILD_KEEP) {
        const uint8_t built_mark = entry->only_blocks ? MARK_COLLISION : MARK_BUILT;
        *mark = whole->build == BUILD_FLOOR ? MARK_PAINTED : built_mark;
    } else if (whole->floor != NO_SURFACE || whole->ceiling != NO_SURFACE) {
        *mark = MAX(*mark, MARK_PAINTED);
    }
    /* A collision mark raises whatever is drawn under it into a wall. */
    const MapEntry cover = {.build = whole->build,
                            .axis = whole->axis,
                            .lock = whole->lock,
                            .wall = entry->only_blocks ? builder->map->floors[index] : whole->wall,
                            .floor = whole->floor,
                            .ceiling = whole->ceiling,
                            .thing = THING_COUNT,
                            .sprite = NO_IMAGE};
    map_builder_put(builder, cell, &cover, origin);
}

void tiled_plot_place(TiledPlot *plot, Vec2 position, const TiledEntry *entry, Place place) {
    const Cell cell = cell_at(position);
    if (entry->is_decoration && plot->marks[cell.y * plot->layout->width + cell.x] >= MARK_BUILT) {
        return;
    }
    if (entry->may_be_start && !plot->has_candidate) {
        plot->has_candidate = true;
        plot->candidate = position;
        plot->candidate_angle = entry->entry.angle;
        plot->candidate_place = place;
    }
    MapEntry contents = entry->entry;
    contents.build = BUILD_KEEP;
    contents.wall = contents.floor = contents.ceiling = NO_SURFACE;
    map_builder_put_at(plot->files->builder, position, &contents, place);
}

void tiled_plot_place_prop(TiledPlot *plot, Cell cell, const TiledEntry *entry, Place location) {
    Map *map = plot->files->builder->map;
    const int32_t index = cell.y * map->width + cell.x;
    if (entry->coverage == COVERAGE_BLANK) {
        return;
    }
    if (plot->marks[index] == MARK_COLLISION) {
        map->walls[index] = surface_or(entry->entry.wall, entry->entry.floor);
    }
    TiledEntry decoration = {.entry = map_entry_blank(), .is_decoration = true};
    decoration.entry.sprite = entry->image;
    tiled_plot_place(plot, cell_middle(cell), &decoration, location);
}

/* Gives an entry to every empty cell that is joined to `from` by empty cells. */
static void flood(TiledPlot *plot, Cell from, const TiledEntry *entry, GArray *stack) {
    const Grid grid = map_grid(plot->files->builder->map);
    if (!grid_contains(&grid, from) || plot->marks[grid_index(&grid, from)] != MARK_EMPTY) {
        return;
    }
    g_array_append_val(stack, from);
    while (stack->len > 0) {
        Cell cell = g_array_index(stack, Cell, stack->len - 1);
        g_array_set_size(stack, stack->len - 1);
        const uint8_t *row = &plot->marks[cell.y * grid.width];
        while (cell.x > 0 && row[cell.x] == MARK_EMPTY && row[cell.x - 1] == MARK_EMPTY) {
            cell.x--;
        }
        /* Fills the run, and notes the first cell of each run that touches it above or below. */
        for (const int32_t first = cell.x; cell.x < grid.width && row[cell.x] == MARK_EMPTY;
             cell.x++) {
            tiled_plot_cover(plot, cell, entry, 0);
            for (int32_t y = MAX(cell.y - 1, 0); y <= MIN(cell.y + 1, grid.height - 1); y++) {
                const uint8_t *mark = &plot->marks[y * grid.width + cell.x];
                if (*mark == MARK_EMPTY && (cell.x == first || mark[-1] != MARK_EMPTY)) {
                    g_array_append_vals(stack, &(Cell){cell.x, y}, 1);
                }
            }
        }
    }
}

static void settle_start(TiledPlot *plot) {
    MapBuilder *builder = plot->files->builder;
    if (!builder->map->has_start && plot->has_candidate) {
        MapEntry start = map_entry_blank();
        start.is_start = true;
        start.angle = plot->candidate_angle;
        map_builder_put_at(builder, plot->candidate, &start, plot->candidate_place);
    }
    MapOptions *options = &builder->options;
    if (!builder->map->has_start && !options->has_start && !options->start_optional) {
        problems_error(builder->problems, "no-start", (Place){0},
                       "the map has no start; add an object named 'start', or give --at X,Y");
        options->start_optional = true; /* the builder's own advice is for text maps */
    }
}

/* Empty cells that lead to the edge are outside, unless the start is among them: then a wall has a
 * hole, which the checker should point at. */
static void settle_outside(TiledPlot *plot) {
    const MapBuilder *builder = plot->files->builder;
    const Map *map = builder->map;
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Cell));
    TiledEntry fill = {.entry = map_entry_blank()};
    fill.entry.build = BUILD_FLOOR;
    if (map->has_start) {
        flood(plot, cell_at(map->start), &fill, stack);
    }
    if (builder->options.has_start) {
        flood(plot, cell_at(builder->options.start), &fill, stack);
    }
    fill.entry.build = BUILD_OUTSIDE;
    for (int32_t i = 0; i < MAX(map->width, map->height); i++) {
        const Cell edges[] = {{i, 0}, {i, map->height - 1}, {0, i}, {map->width - 1, i}};
        for (size_t edge = 0; edge < G_N_ELEMENTS(edges); edge++) {
            flood(plot, edges[edge], &fill, stack);
        }
    }
}

void tiled_plot_finish(TiledPlot *plot) {
    settle_start(plot);
    settle_outside(plot);
}

void tiled_plot_release(TiledPlot *plot) {
    g_free(plot->marks);
}
