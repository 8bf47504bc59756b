#include "render/base_light.h"

#include "render/kernels.h"
#include "render/rgb.h"

#include <math.h>

enum { PER_CELL = LIGHT_SAMPLES_PER_CELL };

/* The share of ambient light inside walls, which darkens the floor along their foot. */
#define WALL_FOOT 0.45F

/* The cells whose Cover makes a pattern, from its lowest digit in base COVER_COUNT. */
enum { OWN_CELL, CELL_ALONG_X, CELL_ALONG_Y, DIAGONAL_CELL, PATTERN_CELL_COUNT };

/* What full daylight adds to the ambient light. */
static Rgb daylight_over(Rgb ambient, Sky sky) {
    static const Rgb daylights[SKY_COUNT] = {
        [SKY_DUSK] = 0x584838, [SKY_EMBERS] = 0x582C18, [SKY_NIGHT] = 0x243450};
    return kernels_current()->brighten(ambient, daylights[sky]) - ambient;
}

/* Blends the four cells that are nearest to one of a cell's samples. */
static float blend_at(const float cells[PATTERN_CELL_COUNT], Cell sample) {
    const float x = fabsf(((float)sample.x + 0.5F) / PER_CELL - 0.5F);
    const float y = fabsf(((float)sample.y + 0.5F) / PER_CELL - 0.5F);
    const float in_row = cells[OWN_CELL] + x * (cells[CELL_ALONG_X] - cells[OWN_CELL]);
    const float in_other_row =
        cells[CELL_ALONG_Y] + x * (cells[DIAGONAL_CELL] - cells[CELL_ALONG_Y]);
    return in_row + y * (in_other_row - in_row);
}

/* Walls take no part in blending daylight, so that it does not leak through them. */
static Rgb compute_sample(Rgb ambient, Rgb sky_light, int32_t pattern, Cell sample) {
    if (pattern % COVER_COUNT == COVER_WALL) {
        return rgb_scale(ambient, WALL_FOOT);
    }
    float is_floor[PATTERN_CELL_COUNT];
    float under_sky[PATTERN_CELL_COUNT];
    for (int32_t i = 0; i < PATTERN_CELL_COUNT; i++, pattern /= COVER_COUNT) {
        is_floor[i] = pattern % COVER_COUNT != COVER_WALL;
        under_sky[i] = pattern % COVER_COUNT == COVER_SKY;
    }
    return ambient + rgb_scale(sky_light, blend_at(under_sky, sample) / blend_at(is_floor, sample));
}

void base_light_init(BaseLight *base, const Map *map, bool has_sky) {
    base->map = map;
    base->has_sky = has_sky;
    base->ambient = rgb_add(rgb_scale(map->atmosphere.ambient, LIGHT_FULL / 256.0F),
                            map->atmosphere.ambient & 0x010101U);
    const Rgb sky_light = daylight_over(base->ambient, map->atmosphere.sky);
    for (int32_t pattern = 0; pattern < COVER_PATTERN_COUNT; pattern++) {
        for (int32_t i = 0; i < PER_CELL * PER_CELL; i++) {
            const Cell sample = {i % PER_CELL, i / PER_CELL};
            base->samples[pattern][sample.y][sample.x] =
                compute_sample(base->ambient, sky_light, pattern, sample);
        }
    }
}

static inline Cover get_cover(const BaseLight *base, const Grid *grid, Cell cell) {
    if (grid_shape(grid, cell) == SHAPE_WALL) {
        return COVER_WALL;
    }
    return base->has_sky && grid_contains(grid, cell) &&
                   base->map->ceilings[grid_index(grid, cell)] == MATERIAL_SKY
               ? COVER_SKY
               : COVER_ROOF;
}

/* Fills the rows of `area` that lie in one half of a row of cells: at most two. */
static void fill_half_row(const BaseLight *base, const Lattice *lattice, Rect area) {
    constexpr int32_t along_x = COVER_COUNT;
    constexpr int32_t along_y = COVER_COUNT * COVER_COUNT;
    const Grid *grid = lattice->grid;
    const int32_t y = area.y / PER_CELL;
    const int32_t other_y = area.y % PER_CELL < PER_CELL / 2 ? y - 1 : y + 1;
    /* For the cells west of, at and east of a sample: the pattern's digits in those two rows. */
    int32_t digits[3] = {};
    const int32_t first = area.x / PER_CELL;
    for (int32_t x = first - 2; x * PER_CELL < area.x + area.width; x++) {
        digits[0] = digits[1];
        digits[1] = digits[2];
        digits[2] = get_cover(base, grid, (Cell){x + 1, y}) +
                    get_cover(base, grid, (Cell){x + 1, other_y}) * along_y;
        const int32_t end = MIN((x + 1) * PER_CELL, area.x + area.width);
        for (int32_t i = MAX(x * PER_CELL, area.x); i < end; i++) {
            const int32_t within = i - x * PER_CELL;
            const int32_t pattern = digits[1] + digits[within < PER_CELL / 2 ? 0 : 2] * along_x;
            for (int32_t j = area.y; j < area.y + area.height; j++) {
                *lattice_get_sample(lattice, (Cell){i, j}) =
                    base->samples[pattern][j - y * PER_CELL][within];
            }
        }
    }
}

void base_light_fill(const BaseLight *base, const Lattice *lattice, Rect area) {
    constexpr int32_t half = PER_CELL / 2;
    for (int32_t y = area.y, end = 0; y < area.y + area.height; y = end) {
        end = MIN((y / half + 1) * half, area.y + area.height);
        fill_half_row(base, lattice, (Rect){area.x, y, area.width, end - y});
    }
}
