/* The frames of every ThingKind. */
#ifndef TOOLS_ART_THINGS_H
#define TOOLS_ART_THINGS_H

#include "world/catalog.h"

/* A thing is drawn on a square sheet. It stands at the left edge of THING_SHEET_COLUMN, and
 * THING_SHEET_FLOOR is the first row below the floor. */
enum { THING_SHEET_SIZE = 128, THING_SHEET_COLUMN = 64, THING_SHEET_FLOOR = 96 };

/* 0 if the thing lacks the pose. Every thing has POSE_IDLE. */
int32_t thing_frames(ThingKind kind, Pose pose);

/* 1 or ART_FACINGS. */
int32_t thing_facings(ThingKind kind, Pose pose);

/* Draws onto a clear sheet, row by row from the top left. */
void thing_draw(ThingKind kind, Pose pose, int32_t frame, int32_t facing, Texel *out);

#endif
