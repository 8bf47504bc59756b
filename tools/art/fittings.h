/* What many materials share. `height` is that of the surface that a fitting is mounted on. */
#ifndef TOOLS_ART_FITTINGS_H
#define TOOLS_ART_FITTINGS_H

#include "easel.h"
#include "lettering.h"

/* Rows of bricks from `top`, each row shifted by half a brick. The size counts the joint. */
typedef struct {
    double top, width, height, joint;
    int32_t rows;
} Bond;

void fit_bricks(Easel *easel, Bond bond, Brush brick);

/* The dark foot of a wall, from `top` down, and the dirt that gathers above it. */
void fit_skirting(Easel *easel, double top, Brush brush);

/* Heads on whatever lies under the outline, in its own metal. */
void fit_rivets(Easel *easel, Outline heads);
Outline rivet(double x, double y);

void fit_hazard_stripes(Easel *easel, Outline area);
void fit_louvres(Easel *easel, Spot corner, double width, int32_t slats, Ramp ramp);
void fit_dial(Easel *easel, Spot middle, double radius, double needle_turn, double height);
void fit_handwheel(Easel *easel, Spot middle, double radius, double height);
void fit_lamp(Easel *easel, Spot middle, double radius, Ramp ramp, double height);

/* A crack that wanders down from a spot. */
void fit_crack(Easel *easel, Spot start, int32_t length);

/* Stains that run down from a level line. */
void fit_drips(Easel *easel, Spot start, int32_t width, double length, Brush stain);

/* A jagged bolt, different in each frame. */
void fit_arc(Easel *easel, Spot from, Spot to, double stray, Brush brush);

/* A sine with a period of 1. */
double wave(double turns);

extern const char *const lightning_sign[];

#endif
