/* A Timeline as it is seen and heard: in the viewer, behind the title, and when rewinding. It has
 * its own stage and HUD, so a level in play is not disturbed. */
#ifndef APP_PLAYBACK_H
#define APP_PLAYBACK_H

#include "app/sound_cues.h"
#include "app/stage.h"
#include "formats/timeline.h"
#include "ui/hud.h"

/* Read the fields freely. Moving it may replace the game and the stage. */
typedef struct {
    Timeline *timeline;
    Stage *stage;
    Hud hud;
    double blend; /* how much of the last tick is shown, as in game/view.h */

    const Map *staged;
    uint32_t jumps;
} Playback;

/* Takes the timeline. */
Playback *playback_new(Timeline *timeline);
void playback_free(Playback *playback);

/* Plays on by a time in ticks. `sound` may be NULL. False once there is no more. */
bool playback_run(Playback *playback, double ticks, SoundCues *sound);

/* Shows the whole of a tick, with the sparks and messages of the moments before it. */
void playback_seek(Playback *playback, int32_t tick);

#endif
