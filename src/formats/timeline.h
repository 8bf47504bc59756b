/* A Replay as a game that can be set to any tick. It serves --verify, the viewer, the title and
 * rewinding. Playing on and seeking give the same state, since both take up every keyframe. */
#ifndef FORMATS_TIMELINE_H
#define FORMATS_TIMELINE_H

#include "formats/digest.h"
#include "formats/replay.h"

typedef struct {
    Replay *replay;
    Game *game;               /* always safe to draw; a change of map replaces it */
    int32_t tick, ticks;      /* `game` is as it was after `tick` of the `ticks` */
    int32_t first_difference; /* the earliest tick seen to differ from the recording, or 0 */
    uint32_t jumps;           /* rises whenever `game` does not follow from how it last was */
    GError *error;            /* a damaged part was reached, and the timeline moves no more */
    Digest *digest;           /* of `game` */

    /* For timeline.c alone. */
    int32_t keyframe, base_keyframe;
    GBytes *base;
    uint32_t map_number;
} Timeline;

/* Takes the replay, also when it fails. Starts at tick 0. */
Timeline *timeline_new(Replay *replay, GError **error);
Timeline *timeline_read(const char *path, GError **error);
void timeline_free(Timeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Timeline, timeline_free)

/* Runs one tick, and leaves its events in the game. False at the end, and after an error. */
bool timeline_step(Timeline *timeline);

/* To the nearest tick that there is. Runs at most the ticks between two keyframes, and checks only
 * the last. */
void timeline_seek(Timeline *timeline, int32_t tick);

#endif
