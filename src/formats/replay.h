/* Recorded play: a command for every tick, and the whole state every few seconds. Those keyframes
 * give seeking, and let rules that have been retuned play it through. A Timeline plays it. */
#ifndef FORMATS_REPLAY_H
#define FORMATS_REPLAY_H

#include "formats/chunk.h"
#include "formats/table.h"
#include "game/game.h"

enum {
    KEYFRAME_TICKS = 4 * TICKS_PER_SECOND,
    LONGEST_REPLAY_HOURS = 24,
    LONGEST_REPLAY = LONGEST_REPLAY_HOURS * 60 * 60 * TICKS_PER_SECOND,
};

/* One tick. */
typedef struct {
    Command command; /* its `choice` stops at CHOOSE_WEAPON */
    uint8_t weapon;  /* which then is this one */
    uint16_t check;  /* the low bits of the hash after the tick */
} ReplayStep;

ReplayStep replay_step(Command command);
Command replay_command(ReplayStep step);

typedef struct {
    int32_t tick;  /* how many steps come before it */
    int32_t first; /* the keyframe at which unbroken play began: a new level, a retry or a load */
    Span state;
} Keyframe;

typedef struct {
    GArray *steps;     /* of ReplayStep */
    GArray *keyframes; /* of Keyframe: at least one, and the first at tick 0 */
    bool is_finished;  /* false if the recording was cut short */

    /* Either it is from a file: the states are packed, and each `first` one numbers its map... */
    GBytes *file;
    GArray *chunks;
    GArray *maps; /* of guint: indices into `chunks` */
    /* ...or from memory, with plain states, no checks, and this one map. */
    Map *map;
} Replay;

Replay *replay_new(void);
void replay_free(Replay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_free)

/* These check every checksum and read the steps. States and maps are read as play reaches them. */
Replay *replay_decode(GBytes *bytes, GError **error);
Replay *replay_read(const char *path, GError **error);

/* For the recorder and the timeline. */
extern const Layout step_layout;
Table replay_map_number(uint32_t *number);

#endif
