/* One ray's whole walk, written down as the real stepper makes it. `trace` prints this record and
 * the inspector draws it. */
#ifndef WORLD_RAY_TRACE_H
#define WORLD_RAY_TRACE_H

#include "raycast.h"

#include <glib.h>

typedef struct {
    /* The ray in the cell that it entered: `cell`, `depth` and `face` say where and how, and `next`
     * holds the candidates of the crossing after this one. */
    Ray ray;
    Vec2 candidates; /* depth at the next vertical (x) and horizontal (y) line; the smaller won */
    bool crossed_x;  /* whether the vertical line won */
    Shape shape;     /* of the cell */
    PanelTest panel; /* if that is a door or a pane */
    bool hits;       /* a pane, or on the last step what stops the ray */
    RayHit hit;
} RayCrossing;

/* Start it as {0}. */
typedef struct {
    /* Of RayCrossing, never empty. The first is the ray in its own cell, where nothing has been
     * crossed yet, but a door or pane may be hit. */
    GArray *crossings;
} RayTrace;

/* Replaces the record, reusing its memory. The ray ends where raycast_column's does. */
void ray_trace_record(RayTrace *trace, const Grid *grid, Vec2 origin, Vec2 dir);
/* Frees the record, leaving {0}. */
void ray_trace_release(RayTrace *trace);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RayTrace, ray_trace_release)

/* How many grid lines the ray crossed. */
int32_t ray_trace_crossings(const RayTrace *trace);

/* From 0, the start, up to and including ray_trace_crossings. */
const RayCrossing *ray_trace_at(const RayTrace *trace, int32_t index);

/* What stopped the ray. */
const RayHit *ray_trace_hit(const RayTrace *trace);

/* From the origin to the hit in a straight line. Using it in place of depth gives a fisheye. */
double ray_trace_distance(const RayTrace *trace);

/* "empty", "wall", "outside", "door", "pane" or "pushwall". */
const char *shape_name(Shape shape);

/* For a crossing into a door's or pane's cell: a few words on why its test came out as it did. */
const char *ray_crossing_verdict(const RayCrossing *crossing);

#endif
