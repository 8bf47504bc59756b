/* The lit texels of a vector of neighbouring wall columns. */
#ifndef RENDER_WALL_TEXELS_H
#define RENDER_WALL_TEXELS_H

#include "render/kernels.h"
#include "render/shading.h"

/* Light and fog are the same all the way down a column. */
struct WallTexels {
    Ints middle; /* offset of the first texel below the middle */
    Ints size;   /* of the mip level */
    Lanes light;
    Fog fog;
};

_Static_assert(sizeof(WallTexels) == LANES * WALL_TEXELS_BYTES, "the renderer allocates these");

typedef struct {
    Lanes above, below;
} TexelPair;

/* The texels that lie `out` rows above and below the middle. Columns that are `side_by_side` in one
 * row of one texture need no gather. A `large` texture will not be in the cache unless asked for.
 */
INLINE TexelPair wall_texels_at(const WallTexels *wall, const Texel *texels, Ints out,
                                bool side_by_side, bool large) {
    const Ints size = wall->size;
    const Ints offset =
        side_by_side ? out * size : ints_clamp(out, ints_of(0), (size - 1) >> 1) * size;
    const Ints above = wall->middle - (size & (size > 1)) - offset;
    const Ints below = wall->middle + offset;
    if (large) {
        __builtin_prefetch(texels + above[0] + TEXTURES_READ_AHEAD);
        __builtin_prefetch(texels + below[0] + TEXTURES_READ_AHEAD);
    }
    return (TexelPair){shade(lanes_read(texels, above, side_by_side), wall->light, &wall->fog),
                       shade(lanes_read(texels, below, side_by_side), wall->light, &wall->fog)};
}

/* Some rows of shaded texels, each a vector above and a vector below. */
typedef struct {
    Texel *texels;
    int32_t stride;
    int32_t first; /* the row at `texels`, counted out from the middle */
} Strip;

static inline Strip strip_of(const Painting *painting, const WallLayer *layer, int32_t x) {
    return (Strip){layer->strips + 2 * x, 2 * painting->canvas->stride, 0};
}

INLINE void strip_shade(Strip strip, int32_t end, const WallTexels *wall, const Texel *texels,
                        bool side_by_side, bool large) {
    for (int32_t out = strip.first; out < end; out++, strip.texels += strip.stride) {
        const TexelPair pair = wall_texels_at(wall, texels, ints_of(out), side_by_side, large);
        lanes_store(strip.texels, pair.above);
        lanes_store(strip.texels + LANES, pair.below);
    }
}

#endif
