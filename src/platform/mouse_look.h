/* How far a captured mouse moved, from the two things that X reports of it.
 *
 * A real mouse gives raw counts, which go on at the window's edge and are not accelerated. Tablets,
 * virtual machines and remote desktops give places instead, some of them dressed up as counts, so
 * their motion is the step from one place to the next. The pointer is never warped. */
#ifndef PLATFORM_MOUSE_LOOK_H
#define PLATFORM_MOUSE_LOOK_H

#include "raycast.h"

/* Start it as {.place = where the pointer is}. Each call returns the motion that became certain. */
typedef struct {
    Vec2 place; /* on the screen */
    Vec2 counts;
    uint32_t counts_time;
    bool counts_seen, counts_waiting;
    bool counts_are_places;
} MouseLook;

/* A report from a device that claims to be relative. It comes before the move that it causes. */
Vec2 mouse_look_counts(MouseLook *look, Vec2 counts, uint32_t time);

/* The pointer moved. At the window's edge, being confined may be what moved it. */
Vec2 mouse_look_place(MouseLook *look, Vec2 place, uint32_t time, bool at_edge);

/* There are no more reports for now. */
Vec2 mouse_look_flush(MouseLook *look);

#endif
