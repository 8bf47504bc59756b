#include "easel.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { MID_SHADE = 6, SHADOW_REACH = 4, HALO_REACH = 2 };

/* In shades, for a step of full height. */
static const double top_light = 1.7, left_light = 1.0, bottom_dark = 1.3, right_dark = 0.9;
static const double cast_dark = 1.7, halo_light = 0.16, full_step = 1.2;
static const double coat_show_through = 0.55, bevel_slope = 0.8;

static int32_t index_of(const Easel *easel, int32_t x, int32_t y) {
    return noise_wrap(y, easel->height) * easel->width + noise_wrap(x, easel->width);
}

/* Cloudy noise whose largest patches are about `size` texels wide. */
static double patches(const Easel *easel, Place place, int32_t size) {
    const Lattice lattice = {MAX(easel->width / size, 1), MAX(easel->height / size, 1),
                             easel->seed};
    return noise_cloudy(place.u, place.v, lattice);
}

/* A highlight towards the light, a core shadow opposite, and some reflected light beyond that. */
static double roundness(Spot slope) {
    const double steepness = hypot(slope.x, slope.y);
    const double up = sqrt(fmax(1 - steepness * steepness, 0));
    const double lit = -0.48 * slope.x - 0.52 * slope.y + 0.71 * up;
    const double glint = pow(fmax(lit, 0) / 0.88, 14);
    return 5 * (fmax(lit, -lit) - 0.62) + fmin(glint, 1.3) * 1.4;
}

static double brush_shade(const Easel *easel, const Brush *brush, Place place, Cover cover) {
    double shade = brush->shade + brush->heart * cover.depth;
    if (brush->round != 0) {
        shade += brush->round * roundness(cover.slope);
    }
    if (brush->grain != 0) {
        const double speck = noise_hash(place.x, place.y, easel->seed);
        shade += brush->grain * (patches(easel, place, 12) + 0.3 * speck + 0.5 * pow(speck, 15));
    }
    return shade;
}

static void touch(Dab *dab, const Brush *brush, double shade, double height) {
    switch (brush->kind) {
    case BRUSH_SOLID:
        *dab = (Dab){true, brush->glows, brush->ramp, shade, height};
        break;
    case BRUSH_COAT:
        dab->ramp = brush->ramp;
        dab->shade = shade + coat_show_through * (dab->shade - MID_SHADE);
        break;
    case BRUSH_TONE:
        dab->shade += shade;
        dab->height += height;
        break;
    case BRUSH_CUT:
        *dab = (Dab){0};
        break;
    }
}

/* Worn patches have crumbling edges. */
static bool is_worn(const Easel *easel, const Brush *brush, Place place) {
    return brush->wear != 0 && patches(easel, place, 14) + 0.1 * noise_hash(place.x, place.y, 0) <
                                   1.4 * brush->wear - 0.7;
}

static void touch_texel(Easel *easel, const Brush *brush, Place place, Cover cover, double extra) {
    if (brush->chip != 0) {
        cover.depth -= brush->chip * fmax(2.5 * patches(easel, place, 5) - 0.3, 0);
    }
    if (cover.depth <= 0 || is_worn(easel, brush, place)) {
        return;
    }
    const double short_of_top = brush->bevel > 0 ? fmax(brush->bevel + 0.5 - cover.depth, 0) : 0;
    touch(&easel->dabs[index_of(easel, place.x, place.y)], brush,
          brush_shade(easel, brush, place, cover) + extra,
          brush->height - bevel_slope * short_of_top);
}

static bool is_clipped(const Easel *easel, Spot spot) {
    return easel->clip.cover != NULL && outline_cover(&easel->clip, spot).depth <= 0;
}

/* One copy of the outline, with the formula if there is one and else with the brush. */
static void apply(Easel *easel, const Outline *outline, Spot shift, const Brush *brush,
                  Wash formula) {
    const double left = outline->middle.x + shift.x - outline->reach.x;
    const double top = outline->middle.y + shift.y - outline->reach.y;
    const double luck = noise_hash((int32_t)left, (int32_t)top, easel->seed);
    for (int32_t y = (int32_t)floor(top); y < top + 2 * outline->reach.y; y++) {
        for (int32_t x = (int32_t)floor(left); x < left + 2 * outline->reach.x; x++) {
            const Spot spot = {x + 0.5, y + 0.5};
            const Cover cover = outline_cover(outline, (Spot){spot.x - shift.x, spot.y - shift.y});
            if (cover.depth <= 0 || is_clipped(easel, spot)) {
                continue;
            }
            const Place place = {x, y, spot.x / easel->width, spot.y / easel->height, easel->time};
            if (formula != NULL) {
                Dab *dab = &easel->dabs[index_of(easel, x, y)];
                *dab = formula(place, *dab);
            } else {
                const double fade = brush->fade * (spot.y - top) / (2 * outline->reach.y);
                touch_texel(easel, brush, place, cover, fade + brush->vary * luck);
            }
        }
    }
}

void paint(Easel *easel, Outline outline, Brush brush) {
    easel->seed++;
    for (int32_t line = 0; line < MAX(outline.lines, 1); line++) {
        for (int32_t column = 0; column < MAX(outline.columns, 1); column++) {
            const Spot shift = {column * outline.pitch.x, line * outline.pitch.y};
            apply(easel, &outline, shift, &brush, NULL);
        }
    }
}

void wash(Easel *easel, Outline outline, Wash formula) {
    apply(easel, &outline, (Spot){0, 0}, &(Brush){0}, formula);
}

Dab dab_solid(Ramp ramp, double shade, double height) {
    return (Dab){true, false, ramp, shade, height};
}

Dab dab_glowing(Ramp ramp, double shade, double height) {
    return (Dab){true, true, ramp, shade, height};
}

Outline easel_whole(const Easel *easel) {
    return box(0, 0, easel->width, easel->height);
}

void easel_unclip(Easel *easel) {
    easel->clip = (Outline){0};
}

/* How far the texel stands above another. */
static double rise(const Easel *easel, int32_t x, int32_t y, int32_t dx, int32_t dy) {
    return easel->dabs[index_of(easel, x, y)].height -
           easel->dabs[index_of(easel, x + dx, y + dy)].height;
}

static double step(const Easel *easel, int32_t x, int32_t y, int32_t dx, int32_t dy) {
    return fmin(fmax(rise(easel, x, y, dx, dy) / full_step, 0), 1);
}

static double relief(const Easel *easel, int32_t x, int32_t y) {
    double shadow = 0;
    for (int32_t reach = 1; reach <= SHADOW_REACH; reach++) {
        shadow = fmax(shadow, -rise(easel, x, y, -(reach + 1) / 2, -reach) - reach + 0.6);
    }
    return top_light * step(easel, x, y, 0, -1) + left_light * step(easel, x, y, -1, 0) -
           bottom_dark * step(easel, x, y, 0, 1) - right_dark * step(easel, x, y, 1, 0) -
           cast_dark * fmin(shadow, 1);
}

/* Bright glowing texels light what is next to them. */
static double halo(const Easel *easel, int32_t x, int32_t y) {
    double light = 0;
    for (int32_t dy = -HALO_REACH; dy <= HALO_REACH; dy++) {
        for (int32_t dx = -HALO_REACH; dx <= HALO_REACH; dx++) {
            const Dab *dab = &easel->dabs[index_of(easel, x + dx, y + dy)];
            light += dab->glows && dab->shade > MID_SHADE ? halo_light : 0;
        }
    }
    return light;
}

static Texel finish(const Easel *easel, int32_t x, int32_t y) {
    const Dab dab = easel->dabs[index_of(easel, x, y)];
    if (!dab.drawn) {
        return TEXEL_CLEAR;
    }
    if (dab.glows) {
        return palette_glowing(dab.ramp, (int32_t)lround(dab.shade));
    }
    return palette_texel(dab.ramp,
                         (int32_t)lround(dab.shade + relief(easel, x, y) + halo(easel, x, y)));
}

Picture easel_make(int32_t width, int32_t height, Recipe recipe, double time) {
    static Easel easel;
    static Texel texels[EASEL_MAX_TEXELS];
    g_assert(width * height <= EASEL_MAX_TEXELS);
    memset(easel.dabs, 0, (size_t)(width * height) * sizeof(Dab));
    easel.width = width;
    easel.height = height;
    easel.time = time;
    easel.seed = 0;
    easel_unclip(&easel);
    recipe(&easel);
    for (int32_t i = 0; i < width * height; i++) {
        texels[i] = finish(&easel, i % width, i / width);
    }
    return (Picture){width, height, texels};
}
