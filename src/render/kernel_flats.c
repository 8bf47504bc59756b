/* Floors and ceilings, through which the sky may show.
 *
 * A row of the screen shows a straight line on the floor, and at high resolution each texel on that
 * line fills many pixels. So a row is painted in two passes: list the texels that the line crosses,
 * lit and fogged, and then spread the list over the pixels.
 *
 * Mirror the axes so that the line runs toward +x and +y, and count texels from the one where it
 * starts. Each crossing adds 1 to x or to y, so texel (x, y) is number x + y in the list. And the
 * line is inside texel number n at the point where its real coordinates add up to n + 1. Both
 * passes are therefore even steps, with no branches, and texel edges fall exactly where they
 * should. */
#include "render/kernel_set.h"
#include "render/shading.h"

#include <math.h>

enum { FRACTION_BITS = 18 };

/* Mip levels keep a line to 1.5 texels a pixel, which is under 2.2 crossings. */
enum { LIST_MAX = LIMIT_FRAME_WIDTH * 22 / 10 + 4 * PICK_WINDOW };

/* Light is read at every few texels of the list, and blended in between. */
enum { LIGHT_SPACING_MAX_LOG2 = 4, LIGHT_SAMPLES_LOG2 = 2 };

/* One coordinate of the line, mirrored if need be. */
typedef struct {
    int32_t base;              /* the first texel */
    int32_t mirror;            /* -1 or 0: exclusive-or with it to undo the mirroring */
    uint32_t start, step;      /* in fixed point, at column 0 and for each column */
    float at_first, per_texel; /* in texels from `base`, for each entry of the list */
} Axis;

typedef struct {
    Axis x, y;
    int32_t size_log2;
    Fog fog;
} Line;

typedef struct {
    _Alignas(Lanes) Texel floor[LIST_MAX], ceiling[LIST_MAX];
    Rgb light[LIST_MAX];
} Lists;

/* Some columns of a pair of rows, and the entries that they show. */
typedef struct {
    Pixel *above, *below;
    ColumnRun columns;
    int32_t first, end;
} Span;

static Axis make_axis(double start, double step) {
    const double sign = step < 0 ? -1.0 : 1.0;
    const int64_t fixed = (int64_t)floor(sign * start * (1 << FRACTION_BITS));
    return (Axis){.base = (int32_t)(fixed >> FRACTION_BITS),
                  .mirror = step < 0 ? -1 : 0,
                  .start = (uint32_t)fixed & ((1U << FRACTION_BITS) - 1),
                  .step = (uint32_t)(sign * step * (1 << FRACTION_BITS) + 0.5)};
}

static void space_entries(Axis *axis, const Axis *other) {
    const float one = 1 << FRACTION_BITS;
    axis->per_texel = (float)axis->step / (float)MAX(axis->step + other->step, 1U);
    axis->at_first =
        ((float)axis->start + (one - (float)(axis->start + other->start)) * axis->per_texel) / one;
}

static Line line_of(const Scene *scene, double focal, int32_t pair) {
    const double depth = EYE_HEIGHT * focal / (pair + 0.5);
    const int32_t largest_log2 = scene->textures->flat_size_log2;
    /* Rows are much farther apart on the floor than columns are; the mip level splits the
     * difference, so that the distance neither shimmers nor smears. */
    const float slant = (float)(depth / EYE_HEIGHT);
    const float crowding = MAX(MAX(sqrtf(slant), slant / 1.5F), 1.0F);
    const float cells_per_pixel = (float)(depth / focal);
    const int32_t size_log2 =
        largest_log2 -
        mip_level(cells_per_pixel * crowding * (float)(1 << largest_log2), largest_log2);

    const Camera *camera = &scene->camera;
    const Vec2 dir = camera_ray(camera, 0);
    const double size = 1 << size_log2;
    const double step = depth / focal * size;
    Line line = {.x = make_axis((camera->origin.x + depth * dir.x) * size, camera->right.x * step),
                 .y = make_axis((camera->origin.y + depth * dir.y) * size, camera->right.y * step),
                 .size_log2 = size_log2,
                 .fog = fog_at(scene, floats_of((float)depth))};
    space_entries(&line.x, &line.y);
    space_entries(&line.y, &line.x);
    return line;
}

static int32_t entry_at(const Line *line, int32_t column) {
    return (int32_t)(((line->x.start + (uint32_t)column * line->x.step) >> FRACTION_BITS) +
                     ((line->y.start + (uint32_t)column * line->y.step) >> FRACTION_BITS));
}

INLINE Floats position_of(const Axis *axis, Floats entries, int32_t size_log2) {
    const float cells_per_texel = (axis->mirror ? -1.0F : 1.0F) / (float)(1 << size_log2);
    return ((float)axis->base + (axis->at_first + entries * axis->per_texel)) * cells_per_texel;
}

static void list_light(const Painting *painting, const Line *line, int32_t spacing_log2,
                       int32_t first, int32_t end, Rgb *light) {
    for (int32_t i = first >> spacing_log2; i <= (end >> spacing_log2) + 1; i += LANES) {
        const Floats entries = floats_from_ints(ints_from(i) << spacing_log2);
        lanes_store(light + i,
                    light_at(&painting->light, position_of(&line->x, entries, line->size_log2),
                             position_of(&line->y, entries, line->size_log2), line->fog.clarity));
    }
}

/* The textures of one cell, which the next entries are likely to share. */
typedef struct {
    Ints x, y;           /* a texel in it */
    Ints floor, ceiling; /* where the textures' levels start */
} KnownCell;

/* Finds the textures of the cell in each lane, and remembers the last. */
INLINE void find_textures(const Scene *scene, int32_t size_log2, Ints x, Ints y, Ints *floor,
                          Ints *ceiling, KnownCell *known) {
    const SurfaceTextures *surfaces = scene->textures->surfaces;
    const int32_t width = scene->grid.width;
    const int32_t span = TEXTURE_LEVEL_SPAN(size_log2);
    const Ints cells =
        ints_clamp(y >> size_log2, ints_of(0), ints_of(scene->grid.height - 1)) * width +
        ints_clamp(x >> size_log2, ints_of(0), ints_of(width - 1));
    const int32_t first = cells[0];
    const int32_t last = cells[LANES - 1];
    *known = (KnownCell){ints_of(x[LANES - 1]), ints_of(y[LANES - 1]),
                         ints_of(surfaces[scene->floors[last]].faces[0].end - span),
                         ints_of(surfaces[scene->ceilings[last]].faces[0].end - span)};
    const Ints in_last = cells == last;
    *floor = (Ints)lanes_select(in_last, (Lanes)known->floor,
                                (Lanes)ints_of(surfaces[scene->floors[first]].faces[0].end - span));
    *ceiling =
        (Ints)lanes_select(in_last, (Lanes)known->ceiling,
                           (Lanes)ints_of(surfaces[scene->ceilings[first]].faces[0].end - span));
    if (any_negative(~(in_last | (cells == first)))) {
#pragma GCC unroll 16
        for (int32_t lane = 1; lane < LANES - 1; lane++) {
            (*floor)[lane] = surfaces[scene->floors[cells[lane]]].faces[0].end - span;
            (*ceiling)[lane] = surfaces[scene->ceilings[cells[lane]]].faces[0].end - span;
        }
    }
}

/* Listing takes three short loops, which the processor overlaps far better than one long one.
 * First, each entry gets the offset of its texel. */
static void locate_texels(const Scene *scene, const Line *shared_line, int32_t first, int32_t end,
                          Lists *restrict lists) {
    const Line line = *shared_line;
    const int32_t within = (1 << line.size_log2) - 1;
    /* The slower coordinate is the one that floats hold well; the other is the rest of the sum. */
    const bool x_is_slower = line.x.step < line.y.step;
    const Axis slower = x_is_slower ? line.x : line.y;
    KnownCell known = {.x = ints_of(INT32_MAX)};
    Ints entries = ints_from(first);
    for (int32_t n = first; n < end; n += LANES, entries += LANES) {
        const Ints slow =
            ints_from_floats(slower.at_first + floats_from_ints(entries) * slower.per_texel);
        const Ints along_x = x_is_slower ? slow : entries - slow;
        const Ints x = (line.x.base + along_x) ^ line.x.mirror;
        const Ints y = (line.y.base + entries - along_x) ^ line.y.mirror;
        Ints floor = known.floor;
        Ints ceiling = known.ceiling;
        const Ints moved = (x ^ known.x) | (y ^ known.y);
        if (any_negative(moved | (moved > within))) {
            find_textures(scene, line.size_log2, x, y, &floor, &ceiling, &known);
        }
        const Ints texel = ((y & within) << line.size_log2) + (x & within);
        lanes_store(lists->floor + n, (Lanes)(floor + texel));
        lanes_store(lists->ceiling + n, (Lanes)(ceiling + texel));
    }
}

/* Then the texel itself. The sky is known to be clear without looking. */
static void fetch_texels(const Textures *textures, int32_t first, int32_t end,
                         Lists *restrict lists) {
    const Texel *texels = textures->texels;
    const Texture sky = textures->surfaces[MATERIAL_SKY].faces[0];
    const int32_t sky_start = sky.end - TEXTURE_LEVEL_SPAN(sky.size_log2);
    for (int32_t n = first; n < end; n += LANES) {
        const Ints ceiling = (Ints)lanes_load(lists->ceiling + n);
        const bool roofed = any_negative((ceiling - sky_start) | (sky.end - 1 - ceiling));
        lanes_store(lists->floor + n, lanes_gather(texels, (Ints)lanes_load(lists->floor + n)));
        lanes_store(lists->ceiling + n,
                    roofed ? lanes_gather(texels, ceiling) : lanes_of(TEXEL_CLEAR));
    }
}

/* Then its light. Returns whether the sky shows in any. This loop only computes and the spreading
 * only writes, so meanwhile it asks for the span's pixels to be brought into the cache. */
static bool shade_texels(const Painting *painting, const Line *line, Span span,
                         Lists *restrict lists) {
    const Fog fog = line->fog;
    const int32_t spacing_log2 =
        CLAMP(line->size_log2 - LIGHT_SAMPLES_LOG2, 1, LIGHT_SPACING_MAX_LOG2);
    list_light(painting, line, spacing_log2, span.first, span.end - 1, lists->light);

    const int32_t columns_a_turn =
        (span.columns.end - span.columns.first) * LANES / (span.end - span.first + LANES);
    int32_t asked = span.columns.first;
    int32_t due = asked;
    const bool has_sky = painting->scene->textures->shows_sky;
    Ints all_drawn = ints_of(-1);
    Ints entries = ints_from(span.first);
    for (int32_t n = span.first; n < span.end; n += LANES, entries += LANES) {
        for (due += columns_a_turn; asked < due; asked += CANVAS_ALIGNMENT) {
            __builtin_prefetch(span.above + asked, 1);
            __builtin_prefetch(span.below + asked, 1);
        }
        const Rgb *knot = lists->light + (n >> spacing_log2);
        const Ints weight = (entries << (8 - spacing_log2)) & 0xFF;
        const Lanes light =
            1 << spacing_log2 >= LANES
                ? bytes_mix(lanes_of(knot[0]), lanes_of(knot[1]), weight)
                : bytes_mix(lanes_pick(lists->light, entries >> spacing_log2),
                            lanes_pick(lists->light + 1, entries >> spacing_log2), weight);
        const Lanes overhead = lanes_load(lists->ceiling + n);
        all_drawn &= (Ints)overhead;
        lanes_store(lists->floor + n, shade(lanes_load(lists->floor + n), light, &fog));
        if (!has_sky || any_negative((Ints)overhead)) {
            lanes_store(lists->ceiling + n, shade(overhead, light, &fog));
        }
    }
    return has_sky && any_negative(~all_drawn);
}

INLINE void spread(const Line *line, const Lists *lists, const Pixel *sky, Span span,
                   bool magnified) {
    const uint32_t x_step = line->x.step;
    const uint32_t y_step = line->y.step;
    Lanes x = line->x.start + (Lanes)ints_from(span.columns.first) * x_step;
    Lanes y = line->y.start + (Lanes)ints_from(span.columns.first) * y_step;
    for (int32_t column = span.columns.first; column < span.columns.end; column += LANES) {
        const Ints entry = (Ints)((x >> FRACTION_BITS) + (y >> FRACTION_BITS));
        const Lanes floor = lanes_read(lists->floor, entry, magnified);
        const Lanes ceiling = lanes_read(lists->ceiling, entry, magnified);
        lanes_store(span.below + column, floor);
        lanes_store(span.above + column,
                    sky ? lanes_select((Ints)ceiling, ceiling, lanes_load(sky + column)) : ceiling);
        x += LANES * x_step;
        y += LANES * y_step;
    }
}

static void spread_span(const Line *line, const Lists *lists, const Pixel *sky, Span span) {
    /* Rounding can add a crossing on each axis. */
    const bool magnified = (line->x.step + line->y.step) * (LANES - 1) <= (PICK_WINDOW - 2U)
                                                                              << FRACTION_BITS;
    if (!magnified) {
        spread(line, lists, sky, span, false);
    } else if (sky) {
        spread(line, lists, sky, span, true);
    } else {
        spread(line, lists, NULL, span, true);
    }
}

/* The runs of columns that walls do not cover all the way out to `pair`. Painting behind a narrow
 * wall is cheaper than starting another run. */
static int32_t find_open_runs(const Painting *painting, int32_t pair, ColumnRun *runs) {
    enum { NARROW_GAP = 48 };
    const ColumnGroup *groups = painting->layers[0].groups;
    int32_t count = 0;
    for (int32_t x = 0; x < painting->canvas->width; x += LANES) {
        if (groups[x / LANES].least_reach > pair) {
            continue;
        }
        if (count == 0 || x - runs[count - 1].end > NARROW_GAP) {
            runs[count++].first = x;
        }
        runs[count - 1].end = x + LANES;
    }
    return count;
}

void KERNEL(paint_flats)(const Painting *painting, Band band) {
    const Scene *scene = painting->scene;
    const double focal = camera_focal_length(&scene->camera);
    ColumnRun runs[LIMIT_FRAME_WIDTH / LANES / 2 + 1];
    const int32_t run_count = find_open_runs(painting, band.end - 1, runs);
    Lists lists;
    SkyRow sky;
    sky.texels = NULL;
    for (int32_t pair = band.first; pair < band.end && run_count > 0; pair++) {
        const Line line = line_of(scene, focal, pair);
        for (const ColumnRun *run = runs; run < runs + run_count; run++) {
            const Span span = {.above = painting_row(painting, scene->horizon - 1 - pair),
                               .below = painting_row(painting, scene->horizon + pair),
                               .columns = *run,
                               .first = entry_at(&line, run->first) / LANES * LANES,
                               .end = entry_at(&line, run->end - 1) + 1};
            locate_texels(scene, &line, span.first, span.end, &lists);
            fetch_texels(scene->textures, span.first, span.end, &lists);
            const bool open = shade_texels(painting, &line, span, &lists);
            if (open) {
                KERNEL(find_sky)(painting, focal, pair, &sky);
            }
            spread_span(&line, &lists, open ? sky.pixels : NULL, span);
        }
    }
}
