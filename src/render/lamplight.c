#include "render/lamplight.h"

#include "render/kernels.h"
#include "world/limits.h"

enum { PER_CELL = LIGHT_SAMPLES_PER_CELL, REACH_MAX = LIMIT_LAMP_RADIUS * PER_CELL };

/* One row of a lamp's reach, with the lamp's column at REACH_MAX. */
typedef float Row[2 * REACH_MAX + 1 + CANVAS_ALIGNMENT];

Rect lamp_bounds(const Lamp *lamp) {
    const Cell centre = cell_at(lamp->position);
    return (Rect){centre.x - lamp->reach, centre.y - lamp->reach, 2 * lamp->reach + 1,
                  2 * lamp->reach + 1};
}

/* The light on one side of the lamp's column, as it goes from row to row. Arrays are by distance
 * from that column. */
typedef struct {
    int32_t heading;     /* along x: -1 or 1 */
    int32_t clear_count; /* of the samples from the column on that nothing has shadowed yet */
    float passed[REACH_MAX + 1];
    float openness[REACH_MAX + 1];
} Quadrant;

/* Reads the cells of row `y` out to sample `end`, inclusive. */
static void read_openness(Quadrant *quadrant, const Grid *grid, int32_t centre_x, int32_t y,
                          int32_t end) {
    const int32_t row = y / PER_CELL * grid->width;
    for (int32_t i = 0; i <= end; i++) {
        const int32_t x = (int32_t)((uint32_t)(centre_x + i * quadrant->heading) / PER_CELL);
        const int32_t openness = grid_get_openness(grid, row + x);
        quadrant->openness[i] = (float)openness / OPENNESS_FULL;
        while (openness != OPENNESS_FULL && quadrant->clear_count > i) {
            quadrant->passed[--quadrant->clear_count] = 1.0F;
        }
    }
}

/* Advances to row `j` from the lamp. A sample gets the light that its two neighbours on the lamp's
 * side pass on, each in the measure that the lamp lies that way. Where neither is shadowed, that is
 * exactly 1, which `seen` holds already. Returns whether any light is passed on. */
static bool propagate_row(Quadrant *quadrant, int32_t j, int32_t end, float *seen) {
    float beside = 1.0F;
    float total = (float)quadrant->clear_count;
    for (int32_t i = quadrant->clear_count; i <= end; i++) {
        const float sideways = (float)i / (float)MAX(i + j, 1);
        const float arriving = sideways * beside + (1.0F - sideways) * quadrant->passed[i];
        seen[i * quadrant->heading] = arriving;
        quadrant->passed[i] = beside = arriving * quadrant->openness[i];
        total += beside;
    }
    return total > 0.0F;
}

/* Lights the rows on one side of the lamp. */
static void shine_half(const Lamp *lamp, const Lattice *lattice, Rect area, int32_t heading) {
    const Kernels *kernels = kernels_current();
    const Cell centre = cell_at(lamp->position);
    const int32_t rows = heading > 0 ? area.y + area.height - 1 - centre.y : centre.y - area.y;
    LampRow row = {.off_centre = (float)(centre.x + 0.5 - lamp->position.x),
                   .per_reach_squared = 1.0F / (float)(lamp->reach * lamp->reach)};
    Quadrant quadrants[2];
    for (int32_t side = 0; side < 2; side++) {
        quadrants[side].heading = 2 * side - 1;
        quadrants[side].clear_count = lamp->reach + 1;
    }
    Row seen_row;
    for (size_t i = 0; i < G_N_ELEMENTS(seen_row); i++) {
        seen_row[i] = 1.0F;
    }
    float *const seen = seen_row + REACH_MAX;

    int32_t half_width = lamp->reach;
    bool has_light = true;
    for (int32_t j = 0; j <= rows && has_light; j++) {
        while (half_width * half_width + j * j > lamp->reach * lamp->reach) {
            half_width--;
        }
        const int32_t y = centre.y + j * heading;
        const int32_t first = MAX(area.x - centre.x, -half_width);
        const int32_t last = MIN(area.x + area.width - 1 - centre.x, half_width);
        if (first > last) {
            return;
        }
        has_light = false;
        for (int32_t side = 0; side < 2; side++) {
            const int32_t end = MAX(side == 0 ? -first : last, 0);
            if (j == 0 || y / PER_CELL != (y - heading) / PER_CELL) {
                read_openness(&quadrants[side], lattice->grid, centre.x, y, end);
            }
            has_light |= propagate_row(&quadrants[side], j, end, seen);
        }
        /* The halves share the lamp's own row; only one of them lights it. */
        if (y >= area.y && y < area.y + area.height && (j > 0 || heading > 0)) {
            row.first = first;
            row.count = last + 1 - first;
            row.dy = (float)(y + 0.5 - lamp->position.y);
            kernels->add_lamp_row(lattice_get_sample(lattice, (Cell){centre.x + first, y}),
                                  seen + first, &row, lamp->colour);
        }
    }
}

void lamp_shine(const Lamp *lamp, const Lattice *lattice, Rect area) {
    shine_half(lamp, lattice, area, -1);
    shine_half(lamp, lattice, area, 1);
}
