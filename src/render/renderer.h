/* Draws a Scene in three steps: cast the rays, project the billboards, paint.
 *
 * What each step finds lies open in the Sight, where the inspector reads it, and spoils it on
 * purpose to show a mistake. The pixels are the same for any instruction set and thread count. */
#ifndef RENDER_RENDERER_H
#define RENDER_RENDERER_H

#include "render/canvas.h"
#include "render/scene.h"

typedef struct Renderer Renderer;

typedef struct {
    Scene scene;
    Column *columns;     /* one for each ray; walls are painted from these */
    float *depth_buffer; /* one for each ray; billboards are tested against this */
    const Sprite *sprites;
    Projection *projections; /* of the sprites on screen, in painting order; `index` names each */
    size_t projection_count;
} Sight;

/* Panes are painted with the walls, or among the billboards when those are painted too. */
typedef enum {
    PAINT_WALLS = 1,
    PAINT_FLOORS = 2, /* and ceilings and sky; only together with the walls */
    PAINT_BILLBOARDS = 4,
    PAINT_ALL = PAINT_WALLS | PAINT_FLOORS | PAINT_BILLBOARDS,
} PaintLayers;

enum { THREADS_AUTOMATIC = 0, THREADS_MAX = 64 };

/* Threads start with the first frame that is large enough to gain from them. */
Renderer *renderer_new(int32_t threads);
void renderer_free(Renderer *renderer);

Sight *renderer_sight(Renderer *renderer);

/* Starts a frame: fills the columns and the depth buffer, and returns the greatest depth. What the
 * scene points to must last until the frame is painted. */
double renderer_cast_rays(Renderer *renderer, const Scene *scene);

/* Projects and sorts. The sprites must last until the frame is painted. */
void renderer_project_billboards(Renderer *renderer, const Sprite *sprites, size_t count);

/* Sizes the canvas to the scene and paints it; what no layer covers is black. */
void renderer_paint(Renderer *renderer, Canvas *canvas, PaintLayers layers);

#endif
