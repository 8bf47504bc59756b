/* Adds light to a row of the lightmap. */
#include "render/kernel_set.h"

/* Changes the first `count` of a vector of samples. */
INLINE void brighten_vector(Rgb *samples, Floats strengths, int32_t count, Rgb colour) {
    /* Less is added where it is bright already, so that overlapping pools do not bleach the art. */
    enum { BRIGHTEST = 192 };
    const Lanes old = lanes_load(samples);
    const Ints level = (Ints)(bytes_max(bytes_max(old >> 16, old >> 8), old) & 0xFF);
    const Floats room =
        floats_clamp(floats_from_ints(BRIGHTEST - level), 0.0F, BRIGHTEST) * (256.0F / BRIGHTEST);
    const Ints share = ints_from_floats(strengths * room);
    lanes_store_where(samples, ints_from(0) < count,
                      bytes_add(old, bytes_mix(lanes_of(0), lanes_of(colour), share)));
}

Rgb KERNEL(brighten)(Rgb sample, Rgb colour) {
    Rgb samples[LANES] = {sample};
    brighten_vector(samples, floats_of(1.0F), 1, colour);
    return samples[0];
}

/* Bright under the lamp, and fading to nothing where `remaining` does: 1 - (distance / reach)^2. */
INLINE Floats falloff(Floats remaining) {
    return remaining * remaining * (0.26F + 0.26F * remaining * remaining * remaining);
}

void KERNEL(add_lamp_row)(Rgb *samples, const float *seen, const LampRow *shared_row, Rgb colour) {
    const LampRow row = *shared_row;
    for (int32_t i = 0; i < row.count; i += LANES) {
        const Floats dx = row.off_centre + floats_from_ints(ints_from(row.first + i));
        const Floats remaining = 1.0F - (dx * dx + row.dy * row.dy) * row.per_reach_squared;
        brighten_vector(samples + i,
                        (Floats)lanes_load(seen + i) * falloff(floats_clamp(remaining, 0.0F, 1.0F)),
                        row.count - i, colour);
    }
}
