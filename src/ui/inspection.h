/* A moment in the making of one frame, which can be moved forward and back: the inspector's model.
 *
 * The real renderer has already cast and projected the frame. This only says how much of that work
 * is shown, so going back is as cheap as going on. A frame is five passes ("stages", on screen),
 * a pass is a list of items, and an item is a list of steps:
 *
 *   pass      items               steps of an item
 *   rays      each ray            its start, each grid line that it crosses, its result
 *   walls     each column         one
 *   floors    each column         one
 *   sprites   each, far to near   its projection, then the depth test of each of its columns
 *   overlay   one                 one */
#ifndef UI_INSPECTION_H
#define UI_INSPECTION_H

#include "ui/mistakes.h"
#include "world/limits.h"
#include "world/ray_trace.h"

typedef enum { PASS_RAYS, PASS_WALLS, PASS_FLOORS, PASS_SPRITES, PASS_OVERLAY, PASS_COUNT } Pass;

typedef enum { GRAIN_STEP, GRAIN_ITEM, GRAIN_PASS } Grain;

/* As an item or a step: the last, however many there are. */
enum { MOMENT_LAST = INT32_MAX };

typedef struct {
    Pass pass;
    int32_t item, step;
} Moment;

/* The frame with some of its work done. */
typedef struct {
    Canvas canvas;
    int32_t level; /* how much; 0 if the canvas is out of date */
} Layer;

/* Start it as {0}. Read the fields freely; set only `mistakes`. */
typedef struct {
    Mistakes mistakes; /* they take effect at the next inspection_begin */
    Renderer *renderer;
    Sight *sight;
    Moment now;
    int32_t items, steps; /* in this pass, and in this item */
    int32_t ray;          /* chosen last; the item of the first three passes */
    RayTrace trace;       /* of that ray */
    int32_t columns;
    float true_depths[LIMIT_FRAME_WIDTH]; /* the depth buffer without mistakes */

    float endless_depths[LIMIT_FRAME_WIDTH];
    Layer layers[2];
    Canvas picture;
} Inspection;

void inspection_release(Inspection *inspection);

/* Takes up the frame that the renderer has just cast and projected, and makes the mistakes in it.
 * The moment stays as near as it can to where it was; at first it is a telling ray's start. */
void inspection_begin(Inspection *inspection, Renderer *renderer);

/* The item and the step are brought within range. */
void inspection_go(Inspection *inspection, Moment moment);

/* As in a debugger, a coarse step forward finishes the item or pass in hand, or else the next, and
 * one back goes to the end of the one before. False at the frame's two ends. */
bool inspection_step(Inspection *inspection, Grain grain, bool forward);

/* To a pass, at the chosen ray or at a telling sprite. */
void inspection_show_pass(Inspection *inspection, Pass pass);

/* To what is being done in a column: among sprites, a sprite that covers it, and else its ray. */
void inspection_choose_column(Inspection *inspection, int32_t column);

Vec2 inspection_ray_dir(const Inspection *inspection, int32_t column);

/* The column that is being worked on, or -1. */
int32_t inspection_column(const Inspection *inspection);

/* How many columns of the depth buffer are filled so far. */
int32_t inspection_rays_cast(const Inspection *inspection);

/* The crossing that a ray has reached while it walks; NULL from its result on. */
const RayCrossing *inspection_crossing(const Inspection *inspection);

/* The sprite that is being worked on, or NULL. */
const Projection *inspection_sprite(const Inspection *inspection);

int32_t inspection_columns_passing(const Inspection *inspection, const Projection *sprite);

/* How tall the wall in a column is drawn, in pixels. */
double inspection_wall_height(const Inspection *inspection, int32_t column);

/* One of a few floor pixels in the chosen ray's column, from the wall's foot down. */
enum { FLOOR_SAMPLES = 3 };
typedef struct {
    double rows_down; /* from the horizon to its centre */
    double depth;
    Vec2 point;
} FloorSample;

/* False if the wall leaves no floor in view. */
bool inspection_floor_sample(const Inspection *inspection, int32_t index, FloorSample *sample);

/* The frame as far as it has got, without the overlay. Columns that no ray has reached show a dim
 * ghost of what is to come. It lasts until the next call. */
const Canvas *inspection_picture(Inspection *inspection);

#endif
