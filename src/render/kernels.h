/* The inner loops of the renderer, and what they work on. Only src/render includes this.
 *
 * The eye is half way up the walls, so a frame is symmetrical about the horizon. Kernels count rows
 * outward from it, and paint "pair" d, the d-th row above and the d-th row below, together. */
#ifndef RENDER_KERNELS_H
#define RENDER_KERNELS_H

#include "render/canvas.h"
#include "render/scene.h"

/* Pairs of rows from `first` up to `end`. */
typedef struct {
    int32_t first, end;
} Band;

enum { BAND_PAIRS = 16 };

/* Walls are stepped through in fixed point, by no more than STEP_MAX texels a pair. */
enum { STEP_BITS = 22, STEP_MAX = 2 };

/* A strip holds this many texels each way from the middle; painting may read a few rows past it. */
enum { STRIP_LENGTH = 64, STRIP_OVERRUN = 8 };

/* One for each group; its size depends on the instruction set, and is this much a column. */
typedef struct WallTexels WallTexels;
enum { WALL_TEXELS_BYTES = 24 };

/* A summary of one vector of neighbouring columns. */
typedef struct {
    int32_t least_reach, most_reach;
    uint32_t least_step, most_step;
    int16_t length;    /* in texels out from the middle; past STRIP_LENGTH it has no strip */
    bool side_by_side; /* in one level of one texture */
} ColumnGroup;

/* Layer 0 holds each column's wall, and layer n its n-th pane in the PaneBatch. Light and fog are
 * the same all the way down a column, so its texels are shaded once, into a strip that painting
 * only stretches. A large texture is hardly stretched and would crowd the cache, so it is shaded
 * band by band. */
typedef struct {
    int32_t *reach;  /* by column: the pairs that it covers */
    uint32_t *steps; /* by column: texels a pair, with STEP_BITS of fraction */
    ColumnGroup *groups;
    WallTexels *texels; /* of the groups without strips */
    Texel *strips; /* by texel out from the middle, then by group: a vector above, a vector below */
} WallLayer;

enum { WALL_LAYERS = 1 + COLUMN_PANES };

typedef struct {
    Picture picture;        /* the mip level that is shown */
    int32_t *texel_columns; /* by column */
    ColumnRun scattered;    /* holds every group that needs a gather, as at the panorama's seam */
} SkyView;

typedef struct {
    const Scene *scene;
    const Column *columns;
    Canvas *canvas;
    LightSamples light;
    int32_t pairs; /* that reach the canvas's farther edge */
    WallLayer layers[WALL_LAYERS];
    Pixel *spare_row; /* stands in for the half of a pair that is off the canvas */
    SkyView sky;
} Painting;

/* A sprite on the screen. Edges are in canvas pixels, unclipped. */
typedef struct {
    const Sprite *sprite;
    Vec2 position;
    float depth;
    double left, top, width, height;

    /* Worked out by prepare_figures. */
    uint32_t light, glow_limit, veil; /* as in shading.h */
    Picture picture;                  /* the mip level that is shown */
    int32_t anchor;                   /* its first column */
    uint32_t start, step;             /* texel columns in fixed point, from the anchor */
    double rows_per_texel;
} Figure;

/* Part of one row of a lamp's reach, in samples. */
typedef struct {
    int32_t first, count; /* from the lamp's column */
    float off_centre, dy; /* from the lamp to the centres of that column and of this row */
    float per_reach_squared;
} LampRow;

typedef struct {
    /* `run` starts on a multiple of CANVAS_ALIGNMENT. */
    void (*shade_walls)(const Painting *painting, int32_t layer, ColumnRun run);
    void (*paint_walls)(const Painting *painting, Band band);
    void (*paint_panes)(const Painting *painting, int32_t layer, ColumnRun run, Band band);
    /* `bearings` are by column, from the view direction. They and `heading` are turns clockwise. */
    void (*aim_sky)(SkyView *view, const Scene *scene, const float *bearings, float heading);
    /* Paints at least what the walls leave open. */
    void (*paint_flats)(const Painting *painting, Band band);
    void (*prepare_figures)(const Painting *painting, Figure *figures, int32_t count);
    /* `area` lies within the figure, and within one half of a band. */
    void (*paint_figure)(Canvas *canvas, const Figure *figure, Rect area);
    void (*fill)(Canvas *canvas, Rect area, uint32_t colour);
    /* out[x] = from[(start + x * step) >> 16] */
    void (*stretch_row)(Pixel *out, int32_t count, const Pixel *from, int32_t start, int32_t step);
    /* A sample of the lightmap with `colour` added at full strength. */
    Rgb (*brighten)(Rgb sample, Rgb colour);
    /* Adds `colour` to samples. `seen` is the share of the lamp that each one sees, from 0 to 1.
     * Reads whole vectors. */
    void (*add_lamp_row)(Rgb *samples, const float *seen, const LampRow *row, Rgb colour);
} Kernels;

/* The set in use; see instruction_set.h. */
const Kernels *kernels_current(void);

static inline Pixel *painting_row(const Painting *painting, int32_t y) {
    const bool on_canvas = (uint32_t)y < (uint32_t)painting->canvas->height;
    return on_canvas ? canvas_row(painting->canvas, y) : painting->spare_row;
}

#endif
