/* Sprites: billboards in the world, and the overlay figure in front of it.
 *
 * A billboard is a flat picture that always faces the camera. This file works out where each one
 * lands on the screen, in which order to paint them, and which of their columns the walls hide.
 * Painting is the caller's. Units are those of raycast.h; the eye is half a cell above the floor.
 * Nothing here allocates, and only libc is needed. */
#ifndef SPRITES_H
#define SPRITES_H

#include "raycast.h"

#include <stddef.h>

/* ---- Billboards ---- */

/* Nearer than this a billboard is in the camera's own plane, and is not drawn. */
#define BILLBOARD_NEAREST 0.01
#define EYE_HEIGHT 0.5

typedef struct {
    Vec2 position;
    float left;   /* of the picture, in cells to the viewer's right of `position` */
    float bottom; /* height above the floor */
    float width, height;
} Billboard;

typedef struct {
    double sideways, depth;          /* its position in camera space */
    double left, right, top, bottom; /* in pixels, unclipped; y is measured down from the horizon */
    int32_t first, end;              /* the screen columns whose centres it covers */
    int32_t index;                   /* the caller's name for it */
} Projection;

/* Neighbouring columns, from `first` up to but not including `end`. */
typedef struct {
    int32_t first, end;
} ColumnRun;

/* False if the billboard is behind the camera or covers no column; then only `sideways`, `depth`
 * and `index` mean anything. */
bool billboard_project(const Billboard *billboard, const Camera *camera, int32_t index,
                       Projection *projection);

/* Farthest first. Ties go by place on the screen, so the order of the list does not matter. */
void billboards_sort(Projection *projections, size_t count);

/* The depth test of one column. */
bool billboard_shows_in(const Projection *projection, const float *depth_buffer, int32_t column);

/* Moves `run` on to the next stretch of columns that pass the depth test. Start it at {0, 0}. */
bool billboard_next_run(const Projection *projection, const float *depth_buffer, ColumnRun *run);

/* The first pixel whose centre lies at or beyond `edge`, kept within `low` to `high`. */
int32_t first_pixel_from(double edge, int32_t low, int32_t high);

/* ---- The overlay ---- */

/* A flat rectangle in window pixels, y down. The colour is 0xAARRGGBB, and blends by its alpha. */
typedef struct {
    int32_t x, y, width, height;
    uint32_t colour;
} Quad;

enum { OVERLAY_CELLS = 32, OVERLAY_QUADS_MAX = OVERLAY_CELLS * OVERLAY_CELLS };

/* The two frames of a pair alternate with the footsteps. */
typedef enum {
    OVERLAY_PLAYER_1,
    OVERLAY_PLAYER_2,
    OVERLAY_ZOOM_1,
    OVERLAY_ZOOM_2,
    OVERLAY_FIRE,
    OVERLAY_ZOOM_FIRE,
    OVERLAY_FRAME_COUNT
} OverlayFrame;

typedef enum {
    HELD_WRENCH,
    HELD_PISTOL,
    HELD_SMG,
    HELD_SHOTGUN,
    HELD_RIFLE,
    HELD_LAUNCHER,
    HELD_COUNT
} Held;

/* The player's pose. */
typedef struct {
    OverlayFrame frame;
    Held held;
    double sunk;  /* how much of the figure is below the window's edge, 0 to 1 */
    double scale; /* 1 for the default size */
} Overlay;

/* A grid of square cells, positioned in the window. Initialise it as {0}. */
typedef struct {
    char inks[OVERLAY_CELLS][OVERLAY_CELLS]; /* keys of `inks` in sprites.c; 0 is clear */
    uint8_t transparency[OVERLAY_CELLS][OVERLAY_CELLS]; /* 0 is opaque; see overlay_reveal */
    Cell origin;                                        /* the top left corner, in window pixels */
    int32_t cell_size;                                  /* in window pixels, at least 1 */
} OverlayLayer;

/* Fills `layer` with the player, seen over the shoulder. The figure stands left of the window's
 * centre, with the weapon pointing at the crosshair. */
void overlay_build_figure(OverlayLayer *layer, const Overlay *overlay, int32_t window_width,
                          int32_t window_height);

/* Copies `art`, which is size.y strings of size.x inks, to the cell `position` of `layer`. '.' is
 * skipped. Art beyond the right edge is clipped; it must fit within the other three. */
void overlay_stamp(OverlayLayer *layer, const void *art, Cell size, Cell position);

/* Makes the cells in front of a rectangle of the window translucent, with a soft edge around it.
 * `strength` is 0 to 1. Where rectangles overlap, the greater transparency applies. */
void overlay_reveal(OverlayLayer *layer, Vec2 top_left, Vec2 bottom_right, double strength);

/* Writes one quad for each run of equal cells in a row, and returns how many. `light` is the
 * 0xRRGGBB that tints all but the flash. */
size_t overlay_quads(const OverlayLayer *layer, uint32_t light, int32_t window_height,
                     Quad quads[OVERLAY_QUADS_MAX]);

#endif
