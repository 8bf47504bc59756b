/* The kernels of one instruction set. KERNEL_SET is its name, which the Makefile sets. */
#ifndef RENDER_KERNEL_SET_H
#define RENDER_KERNEL_SET_H

#include "render/kernels.h"
#include "render/lanes.h"
#include "world/limits.h"

#ifndef KERNEL_SET
#define KERNEL_SET baseline
#endif
#define KERNEL(name) G_PASTE(name##_, KERNEL_SET)

extern const Kernels kernels_baseline, kernels_avx2, kernels_avx512;

typedef struct {
    const Texel *texels; /* the panorama's row that `pixels` shows, or NULL */
    _Alignas(Lanes) Pixel pixels[LIMIT_FRAME_WIDTH];
} SkyRow;

/* Makes `row` the sky of a pair, unless it is already. */
void KERNEL(find_sky)(const Painting *painting, double focal, int32_t pair, SkyRow *row);

void KERNEL(shade_walls)(const Painting *painting, int32_t layer, ColumnRun run);
void KERNEL(paint_walls)(const Painting *painting, Band band);
void KERNEL(paint_panes)(const Painting *painting, int32_t layer, ColumnRun run, Band band);
void KERNEL(aim_sky)(SkyView *view, const Scene *scene, const float *bearings, float heading);
void KERNEL(paint_flats)(const Painting *painting, Band band);
void KERNEL(prepare_figures)(const Painting *painting, Figure *figures, int32_t count);
void KERNEL(paint_figure)(Canvas *canvas, const Figure *figure, Rect area);
void KERNEL(fill)(Canvas *canvas, Rect area, uint32_t colour);
void KERNEL(stretch_row)(Pixel *out, int32_t count, const Pixel *from, int32_t start, int32_t step);
Rgb KERNEL(brighten)(Rgb sample, Rgb colour);
void KERNEL(add_lamp_row)(Rgb *samples, const float *seen, const LampRow *row, Rgb colour);

/* Whether a picture's smaller levels leave room to load a whole vector at its last texel. */
static inline bool picture_can_pick(Picture picture) {
    return picture.width * picture.height >= 4 * PICK_WINDOW;
}

/* The mip level for a surface that passes this many texels in one pixel. Up to one and a half are
 * allowed: any less blurs the classic 120-ray picture. */
INLINE Ints mip_levels(Floats texels_per_pixel, Ints last_level) {
    enum { MANTISSA_BITS = 23, EXPONENT_BIAS = 127 };
    const Ints exponent =
        ((Ints)(texels_per_pixel * (2.0F / 1.5F)) >> MANTISSA_BITS) - EXPONENT_BIAS;
    return ints_clamp(exponent, ints_of(0), last_level);
}

INLINE int32_t mip_level(float texels_per_pixel, int32_t last_level) {
    return mip_levels(floats_of(texels_per_pixel), ints_of(last_level))[0];
}

#endif
