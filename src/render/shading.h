/* Light and fog on a vector of texels, the same for walls, floors and billboards. */
#ifndef RENDER_SHADING_H
#define RENDER_SHADING_H

#include "render/lanes.h"
#include "render/scene.h"

typedef struct {
    Lanes clarity;    /* how much of the light gets through, of LIGHT_FULL, in each channel */
    Lanes glow_limit; /* glowing texels carry further than lit ones */
    Lanes veil;       /* the colour that is added */
} Fog;

/* 0 to 255 in each lane, as a grey. */
INLINE Lanes grey_of(Ints level) {
    return bytes_grey_from_top((Lanes)level << 24);
}

INLINE Fog fog_at(const Scene *scene, Floats depth) {
    const float per_cell =
        scene->fog_distance > 0 ? 1.0F / MAX((float)scene->fog_distance, FOG_DISTANCE_MIN) : 0.0F;
    const Floats ratio = depth * per_cell;
    const Ints clarity = ints_from_floats((float)LIGHT_FULL / (1.0F + ratio * ratio) + 0.5F);
    const Ints haze = LIGHT_FULL - clarity;
    const Lanes veil = bytes_scale(lanes_of(scene->fog), grey_of(haze));
    return (Fog){.clarity = grey_of(clarity),
                 .glow_limit = grey_of(LIGHT_FULL - (haze * haze >> 7)),
                 .veil = bytes_add(veil, lanes_of(scene->flash))};
}

/* The offsets of samples (x, y) in light->samples. */
INLINE Ints find_light_samples(const LightSamples *light, Ints x, Ints y) {
    if (!light->tile_offsets) {
        return y * light->stride + x;
    }
    const Ints tiles = (y >> LIGHT_TILE_LOG2) * light->tiles_per_row + (x >> LIGHT_TILE_LOG2);
    return (Ints)lanes_gather((const uint32_t *)light->tile_offsets, tiles) +
           (y & (LIGHT_TILE_SIDE - 1)) * light->stride + (x & (LIGHT_TILE_SIDE - 1));
}

/* The light at points of the floor plan, as much as gets through the fog. Its top byte is
 * LIGHT_FULL, so that shading keeps a texel's own top byte. */
INLINE Lanes light_at(const LightSamples *light, Floats x, Floats y, Lanes clarity) {
    enum { FRACTION_BITS = 8, ONE = 1 << FRACTION_BITS };
    const float scale = LIGHT_SAMPLES_PER_CELL * ONE;
    const Ints across = ints_from_floats(
        floats_clamp(x * scale - ONE / 2.0F, 0.0F, (float)((light->width - 1) * ONE - 1)));
    const Ints down = ints_from_floats(
        floats_clamp(y * scale - ONE / 2.0F, 0.0F, (float)((light->height - 1) * ONE - 1)));
    const Ints index = find_light_samples(light, across >> FRACTION_BITS, down >> FRACTION_BITS);
    const Rgb *upper = light->samples;
    const Rgb *lower = upper + light->stride;
    const Lanes mixed = bytes_mix(
        bytes_mix(lanes_gather(upper, index), lanes_gather(upper + 1, index), across & (ONE - 1)),
        bytes_mix(lanes_gather(lower, index), lanes_gather(lower + 1, index), across & (ONE - 1)),
        down & (ONE - 1));
    return bytes_scale(mixed, clarity) | (uint32_t)LIGHT_FULL << 24;
}

/* A drawn texel stays negative as an Ints lane, and a clear one does not. */
INLINE Lanes shade(Lanes texels, Lanes light, const Fog *fog) {
    const Lanes glow = bytes_min(bytes_grey_from_top(~texels), fog->glow_limit);
    return bytes_add(bytes_scale(texels, bytes_max(light, glow)), fog->veil);
}

#endif
