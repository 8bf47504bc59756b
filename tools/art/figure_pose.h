/* Puts a figure into one frame of a pose, as a flat list of placed pieces. */
#ifndef TOOLS_ART_FIGURE_POSE_H
#define TOOLS_ART_FIGURE_POSE_H

#include "figure.h"
#include "figure_space.h"

enum { WALK_FRAMES = 4, DEATH_FRAMES = 6, MODEL_MAX_PIECES = 512 };

typedef struct {
    const Part *part;
    Placement place; /* of its centre */
    Vec size;
    int32_t joint;
} Piece;

typedef struct {
    Piece pieces[MODEL_MAX_PIECES];
    int32_t count;
    double tilt, wear;
    bool flies, halo;
    int32_t frame;
    double phase; /* how far through the idle loop, from 0 to 1 */
    double flare; /* shades added to its lamps */
    double soot;  /* from 0 to 1; past a half, its lamps are out */
} Model;

void figure_pose(const Figure *figure, Pose pose, int32_t frame, int32_t facing, Model *model);

static inline bool piece_is_solid(const Piece *piece) {
    return piece->part->shape < FLASH;
}

/* The furthest that a solid piece gets along a direction, as a dot product with it. */
double piece_reach(const Piece *piece, Vec direction);

#endif
