/* Billboards: pictures, and the soft discs of particles and shadows. */
#include "render/kernel_set.h"
#include "render/rgb.h"
#include "render/shading.h"

enum { TEXEL_BITS = 18 };

static void fit_picture(Figure *figure, int32_t canvas_width) {
    enum { LEVELS_MAX = 12 };
    /* A figure is small and its outline matters, so it stays sharp for longer than a wall does. */
    const float sharpness = 0.75F;
    Picture picture = figure->sprite->picture;
    for (int32_t level =
             mip_level(sharpness * (float)picture.height / (float)figure->height, LEVELS_MAX);
         level > 0; level--) {
        picture = picture_smaller(picture);
    }
    const double across = MIN(picture.width / figure->width, picture.width) * (1 << TEXEL_BITS);
    figure->picture = picture;
    figure->anchor = first_pixel_from(figure->left, 0, canvas_width);
    figure->start = (uint32_t)(MAX(figure->anchor + 0.5 - figure->left, 0) * across);
    figure->step = (uint32_t)(across + 0.5);
    figure->rows_per_texel = figure->height / picture.height;
    figure->veil = rgb_add(figure->veil, figure->sprite->colour);
}

/* Here a vector's lanes are different figures. */
void KERNEL(prepare_figures)(const Painting *painting, Figure *figures, int32_t count) {
    for (int32_t first = 0; first < count; first += LANES) {
        Floats x = {0};
        Floats y = {0};
        Floats depth = {0};
        for (int32_t lane = 0; lane < MIN(LANES, count - first); lane++) {
            const Figure *figure = &figures[first + lane];
            x[lane] = (float)figure->position.x;
            y[lane] = (float)figure->position.y;
            depth[lane] = figure->depth;
        }
        const Fog fog = fog_at(painting->scene, depth);
        const Lanes light = light_at(&painting->light, x, y, fog.clarity);
        for (int32_t lane = 0; lane < MIN(LANES, count - first); lane++) {
            Figure *figure = &figures[first + lane];
            figure->light = light[lane];
            figure->glow_limit = fog.glow_limit[lane];
            figure->veil = fog.veil[lane];
            if (figure->sprite->style == SPRITE_PICTURE) {
                fit_picture(figure, painting->canvas->width);
            }
        }
    }
}

INLINE Ints columns_within(Ints columns, Rect area) {
    return (columns >= area.x) & (columns < area.x + area.width);
}

INLINE Fog fog_of(const Figure *figure) {
    return (Fog){.glow_limit = lanes_of(figure->glow_limit), .veil = lanes_of(figure->veil)};
}

/* Fetches and shades a row of texels once, for all the rows of `area`. */
INLINE void paint_texel_row(const Canvas *canvas, const Figure *figure, const Texel *texels,
                            Rect area, bool magnified) {
    const Fog fog = fog_of(figure);
    const Lanes light = lanes_of(figure->light);
    const Ints last_texel = ints_of(figure->picture.width - 1);
    const uint32_t step = figure->step;
    const ptrdiff_t stride = canvas->stride;
    const int32_t left = area.x / LANES * LANES;
    Pixel *const top = canvas_row(canvas, area.y);
    Ints columns = ints_from(left);
    Lanes position = figure->start + (Lanes)(columns - figure->anchor) * step;
    for (int32_t x = left; x < area.x + area.width;
         x += LANES, columns += LANES, position += LANES * step) {
        const Ints u = ints_clamp((Ints)position >> TEXEL_BITS, ints_of(0), last_texel);
        const Lanes fetched = lanes_read(texels, u, magnified);
        const Ints drawn = (Ints)fetched & columns_within(columns, area);
        if (!any_negative(drawn)) {
            continue;
        }
        const Lanes pixels = shade(fetched, light, &fog);
        Pixel *to = top + x;
        for (int32_t rows = area.height; rows > 0; rows--, to += stride) {
            lanes_store_where(to, drawn, pixels);
        }
    }
}

static void paint_picture(const Canvas *canvas, const Figure *figure, Rect area) {
    const Picture picture = figure->picture;
    const bool magnified = figure->step <= 1 << TEXEL_BITS && picture_can_pick(picture);
    const int32_t bottom = area.y + area.height;
    /* Start a texel early, in case of rounding. */
    int32_t v = CLAMP((int32_t)((area.y + 0.5 - figure->top) / figure->rows_per_texel) - 1, 0,
                      picture.height - 1);
    for (int32_t y = area.y, end = 0; y < bottom; y = end, v++) {
        end = v + 1 < picture.height
                  ? first_pixel_from(figure->top + (v + 1) * figure->rows_per_texel, y, bottom)
                  : bottom;
        const Texel *texels = picture.texels + v * picture.width;
        const Rect rows = {area.x, y, area.width, end - y};
        if (end > y && magnified) {
            paint_texel_row(canvas, figure, texels, rows, true);
        } else if (end > y) {
            paint_texel_row(canvas, figure, texels, rows, false);
        }
    }
}

/* A disc's strength falls from its centre as 1 - r * r. `area` is no taller than a band. */
INLINE void paint_disc(const Canvas *canvas, const Figure *figure, Rect area, bool adds) {
    const Sprite *sprite = figure->sprite;
    const Fog fog = fog_of(figure);
    const Lanes colour =
        adds ? bytes_scale(lanes_of(sprite->colour), fog.glow_limit)
             : shade(lanes_of(sprite->colour | TEXEL_OPAQUE), lanes_of(figure->light), &fog);
    const float centre_x = (float)(figure->left + figure->width / 2 - 0.5);
    const float centre_y = (float)(figure->top + figure->height / 2 - 0.5);
    const float per_column = 2.0F / (float)figure->width;
    const float per_row = 2.0F / (float)figure->height;
    const float strength = (float)sprite->strength * (adds ? 1.0F : 2.0F);
    const ptrdiff_t stride = canvas->stride;
    Pixel *const top = canvas_row(canvas, area.y);

    int32_t row_loss[BAND_PAIRS];
    int32_t least_loss = INT32_MAX;
    for (int32_t y = 0; y < area.height; y++) {
        const float down = ((float)(area.y + y) - centre_y) * per_row;
        row_loss[y] = (int32_t)(down * down * strength);
        least_loss = MIN(least_loss, row_loss[y]);
    }
    for (int32_t x = area.x / LANES * LANES; x < area.x + area.width; x += LANES) {
        const Ints columns = ints_from(x);
        const Floats across =
            floats_clamp((floats_from_ints(columns) - centre_x) * per_column, -1.0F, 1.0F);
        const Ints peak =
            ints_from_floats((1.0F - across * across) * strength) & columns_within(columns, area);
        for (int32_t y = 0; y < area.height && any_negative(least_loss - peak); y++) {
            const Ints signed_weight = peak - row_loss[y];
            const Ints weight = signed_weight & (signed_weight > 0);
            Pixel *to = top + y * stride + x;
            lanes_store(to, adds ? bytes_add(lanes_load(to), bytes_scale(colour, grey_of(weight)))
                                 : bytes_mix(lanes_load(to), colour, weight));
        }
    }
}

void KERNEL(paint_figure)(Canvas *canvas, const Figure *figure, Rect area) {
    switch (figure->sprite->style) {
    case SPRITE_PICTURE:
        paint_picture(canvas, figure, area);
        break;
    case SPRITE_GLOW:
        paint_disc(canvas, figure, area, true);
        break;
    case SPRITE_HAZE:
        paint_disc(canvas, figure, area, false);
        break;
    }
}
