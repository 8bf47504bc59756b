/* Stretches the strips of walls and panes over their pixels. A vector's lanes are neighbouring
 * columns. */
#include "render/kernel_set.h"
#include "render/wall_texels.h"

/* The strip texel that a pair of rows shows, in fixed point, taken at the pixel's centre. */
INLINE uint64_t strip_position(uint32_t step, int32_t pair) {
    return (uint64_t)(step / 2) * (uint32_t)(2 * pair + 1);
}

INLINE int32_t strip_row(uint32_t step, int32_t pair) {
    return (int32_t)(strip_position(step, pair) >> STEP_BITS);
}

/* The rows of a band. */
typedef struct {
    Pixel *above[BAND_PAIRS], *below[BAND_PAIRS];
    const Painting *painting;
} BandRows;

INLINE BandRows rows_of(const Painting *painting, Band band) {
    BandRows rows = {.painting = painting};
    for (int32_t i = 0; i < BAND_PAIRS; i++) {
        rows.above[i] = painting_row(painting, painting->scene->horizon - 1 - band.first - i);
        rows.below[i] = painting_row(painting, painting->scene->horizon + band.first + i);
    }
    return rows;
}

/* Where a group's pixels come from, quickest first. If no lane is far ahead of the slowest, each
 * row is a choice among a few strip vectors, and needs no gather. */
typedef enum {
    FROM_TWO_ROWS = 2,
    FROM_FOUR_ROWS = 4,
    FROM_EIGHT_ROWS = 8,
    FROM_ANY_ROW,
    FROM_TEXTURE
} Supply;

INLINE Supply supply_of(const ColumnGroup *group, int32_t last_pair) {
    const uint64_t lead =
        strip_position(group->most_step, last_pair) - strip_position(group->least_step, last_pair);
    if (lead < 1 << STEP_BITS) {
        return FROM_TWO_ROWS;
    }
    if (lead < 3 << STEP_BITS) {
        return FROM_FOUR_ROWS;
    }
    return lead < 7 << STEP_BITS ? FROM_EIGHT_ROWS : FROM_ANY_ROW;
}

/* `ahead` is how far each lane is past the strip's row `near`, in fixed point. Each of its bits
 * halves the rows that are left to choose from. */
INLINE Lanes choose_row(const Texel *near, ptrdiff_t stride, Lanes ahead, int32_t count) {
    Lanes rows[FROM_EIGHT_ROWS];
#pragma GCC unroll 8
    for (int32_t i = 0; i < count; i++) {
        rows[i] = lanes_load(near + i * stride);
    }
#pragma GCC unroll 3
    for (int32_t bit = 0, left = count / 2; left > 0; bit++, left /= 2) {
        const Ints odd = (Ints)(ahead << (31 - STEP_BITS - bit));
#pragma GCC unroll 4
        for (int32_t i = 0; i < left; i++) {
            rows[i] = lanes_select(odd, rows[2 * i + 1], rows[2 * i]);
        }
    }
    return rows[0];
}

/* Paints `pairs` pairs of one group. Lanes are painted within their reach if `masked`, and where
 * their texel is drawn if `see_through`. */
INLINE void paint_group(const WallLayer *layer, const BandRows *rows, Strip strip, int32_t x,
                        int32_t first, int32_t pairs, Ints reach, Supply supply, bool masked,
                        bool see_through) {
    const ColumnGroup *group = &layer->groups[x / LANES];
    const Texel *texels = rows->painting->scene->textures->texels;
    const Lanes half_step = lanes_load(layer->steps + x) / 2;
    Lanes position = half_step * (uint32_t)(2 * first + 1);
    uint64_t slowest = strip_position(group->least_step, first);
    const uint64_t slowest_step = group->least_step / 2 * 2;
    Lanes slowest_lanes = lanes_of((uint32_t)slowest);

#pragma GCC unroll 4
    for (int32_t i = 0; i < pairs; i++) {
        const Ints inside = first + i < reach;
        const Ints out = (Ints)(position >> STEP_BITS);
        TexelPair pair;
        if (supply == FROM_TEXTURE) {
            pair = wall_texels_at(&layer->texels[x / LANES], texels, out, false, true);
        } else if (supply == FROM_ANY_ROW) {
            const Ints index = (out & inside) * strip.stride + ints_from(0);
            pair = (TexelPair){lanes_gather(strip.texels, index),
                               lanes_gather(strip.texels + LANES, index)};
        } else {
            const Texel *near =
                strip.texels + ((ptrdiff_t)(slowest >> STEP_BITS) - strip.first) * strip.stride;
            const Lanes ahead = supply == FROM_TWO_ROWS
                                    ? position ^ slowest_lanes
                                    : position - (slowest_lanes & ~0U << STEP_BITS);
            pair = (TexelPair){choose_row(near, strip.stride, ahead, (int32_t)supply),
                               choose_row(near + LANES, strip.stride, ahead, (int32_t)supply)};
        }
        if (masked) {
            lanes_store_where(rows->above[i] + x, see_through ? inside & (Ints)pair.above : inside,
                              pair.above);
            lanes_store_where(rows->below[i] + x, see_through ? inside & (Ints)pair.below : inside,
                              pair.below);
        } else {
            lanes_store(rows->above[i] + x, pair.above);
            lanes_store(rows->below[i] + x, pair.below);
        }
        position += 2 * half_step;
        slowest += slowest_step;
        slowest_lanes += (uint32_t)slowest_step;
    }
}

/* Chooses the supply; the loop is compiled once for each. A group without a strip gets a short one
 * for this band, if that can be made without gathers. */
INLINE void paint_supplied(const WallLayer *layer, const BandRows *rows, int32_t x, int32_t first,
                           int32_t pairs, Ints reach, bool masked, bool see_through) {
    const ColumnGroup *group = &layer->groups[x / LANES];
    Supply supply = supply_of(group, first + pairs - 1);
    Strip strip = strip_of(rows->painting, layer, x);
    _Alignas(Lanes) Texel band_strip[(STEP_MAX * BAND_PAIRS + STRIP_OVERRUN + 1) * 2 * LANES];
    if (group->length > STRIP_LENGTH && group->side_by_side && supply != FROM_ANY_ROW) {
        strip = (Strip){band_strip, 2 * LANES, strip_row(group->least_step, first)};
        strip_shade(strip, MIN(strip_row(group->most_step, first + pairs - 1) + 1, group->length),
                    &layer->texels[x / LANES], rows->painting->scene->textures->texels, true, true);
    } else if (group->length > STRIP_LENGTH) {
        supply = FROM_TEXTURE;
    }
    switch (supply) {
    case FROM_TWO_ROWS:
        paint_group(layer, rows, strip, x, first, pairs, reach, FROM_TWO_ROWS, masked, see_through);
        break;
    case FROM_FOUR_ROWS:
        paint_group(layer, rows, strip, x, first, pairs, reach, FROM_FOUR_ROWS, masked,
                    see_through);
        break;
    case FROM_EIGHT_ROWS:
        paint_group(layer, rows, strip, x, first, pairs, reach, FROM_EIGHT_ROWS, masked,
                    see_through);
        break;
    case FROM_ANY_ROW:
        paint_group(layer, rows, strip, x, first, pairs, reach, FROM_ANY_ROW, masked, see_through);
        break;
    case FROM_TEXTURE:
        paint_group(layer, rows, strip, x, first, pairs, reach, FROM_TEXTURE, masked, see_through);
        break;
    }
}

void KERNEL(paint_walls)(const Painting *painting, Band band) {
    const int32_t width = painting->canvas->width;
    const WallLayer layer = painting->layers[0];
    const BandRows rows = rows_of(painting, band);
    for (int32_t x = 0; x < width; x += LANES) {
        const ColumnGroup *group = &layer.groups[x / LANES];
        const Ints reach = (Ints)lanes_load(layer.reach + x);
        const int32_t pairs = MIN(band.end, group->most_reach) - band.first;
        if (group->least_reach >= band.first + BAND_PAIRS) {
            paint_supplied(&layer, &rows, x, band.first, BAND_PAIRS, reach, false, false);
        } else if (pairs > 0) {
            paint_supplied(&layer, &rows, x, band.first, pairs, reach, true, false);
        }
    }
}

void KERNEL(paint_panes)(const Painting *painting, int32_t layer_index, ColumnRun run, Band band) {
    const WallLayer layer = painting->layers[layer_index];
    const BandRows rows = rows_of(painting, band);
    for (int32_t x = run.first / LANES * LANES; x < run.end; x += LANES) {
        const int32_t pairs = MIN(band.end, layer.groups[x / LANES].most_reach) - band.first;
        if (pairs > 0) {
            const Ints in_run = (ints_from(x) >= run.first) & (ints_from(x) < run.end);
            const Ints reach = (Ints)lanes_load(layer.reach + x) & in_run;
            paint_supplied(&layer, &rows, x, band.first, pairs, reach, true, true);
        }
    }
}
