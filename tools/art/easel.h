/* A picture in the making. Each texel holds a ramp, a shade and a height; easel_make lights the
 * relief from the upper left and rounds to the palette, so recipes never draw bevels or shadows. */
#ifndef TOOLS_ART_EASEL_H
#define TOOLS_ART_EASEL_H

#include "noise.h"
#include "outline.h"
#include "palette.h"

enum { EASEL_MAX_TEXELS = 1024 * 128 };

typedef struct {
    bool drawn, glows;
    Ramp ramp;
    double shade, height;
} Dab;

/* Painting wraps around both edges, unless it is clipped. */
typedef struct {
    int32_t width, height;
    double time;  /* 0 up to 1 through an animation's loop */
    int32_t seed; /* each stroke takes the next, so no two are worn alike */
    Outline clip; /* if it has a cover, nothing outside is painted */
    Dab dabs[EASEL_MAX_TEXELS];
} Easel;

typedef enum {
    BRUSH_SOLID, /* replaces all that was there */
    BRUSH_COAT,  /* a new colour over the old relief and dirt */
    BRUSH_TONE,  /* adds its shade and height to what was there */
    BRUSH_CUT    /* makes clear */
} BrushKind;

typedef struct {
    BrushKind kind;
    Ramp ramp;
    double shade;
    bool glows;
    double height;
    double bevel; /* texels over which the edge slopes up */
    double round; /* strength of the shading of a pipe or dome */
    double fade;  /* shades gained from top to bottom */
    double heart; /* shades gained with each texel from the edge */
    double grain; /* shades of mottling */
    double vary;  /* shades by which copies differ */
    double chip;  /* texels that may be broken from the edge */
    double wear;  /* 0 to 1: how much is missing, in patches */
} Brush;

/* A shade, then any named fields: SOLID(STEEL, 6, .height = 2). */
#define SOLID(name, ...) ((Brush){.ramp = RAMP_##name, .shade = __VA_ARGS__})
#define GLOW(name, ...) ((Brush){.ramp = RAMP_##name, .glows = true, .shade = __VA_ARGS__})
#define COAT(name, ...) ((Brush){.kind = BRUSH_COAT, .ramp = RAMP_##name, .shade = __VA_ARGS__})
#define TONE(...) ((Brush){.kind = BRUSH_TONE, .shade = __VA_ARGS__})
#define CUT ((Brush){.kind = BRUSH_CUT})

/* Where a wash is asked for a texel. u and v run from 0 to 1 over the whole easel. */
typedef struct {
    int32_t x, y;
    double u, v, time;
} Place;

/* Gives a texel's new dab, for what is a formula rather than an outline: fire, rock, cloud. */
typedef Dab (*Wash)(Place place, Dab under);

typedef void (*Recipe)(Easel *easel);

void paint(Easel *easel, Outline outline, Brush brush);
void wash(Easel *easel, Outline outline, Wash formula);

Dab dab_solid(Ramp ramp, double shade, double height);
Dab dab_glowing(Ramp ramp, double shade, double height);

Outline easel_whole(const Easel *easel);
void easel_unclip(Easel *easel);

/* Runs the recipe on a clear easel. The result, a first level only, lasts until the next call. */
Picture easel_make(int32_t width, int32_t height, Recipe recipe, double time);

#endif
