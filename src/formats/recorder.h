/* Writing a replay as it is played. The file grows at each keyframe and is always playable, so a
 * crash loses only the last seconds. After a failure, only recorder_close may be called. */
#ifndef FORMATS_RECORDER_H
#define FORMATS_RECORDER_H

#include "game/game.h"

typedef struct Recorder Recorder;

/* Refuses a file that holds anything but a replay, or that another program is recording into.
 * An old replay is replaced only once a game begins. */
Recorder *recorder_open(const char *path, GError **error);

/* Whether the next recorder_begin would replace an earlier recording. */
bool recorder_would_replace_file(const Recorder *recorder);

/* Play goes on from a new game, which must outlive its last recorder_tick. */
bool recorder_begin(Recorder *recorder, const Game *game, GError **error);

/* Call after each game_tick, with its command. */
bool recorder_tick(Recorder *recorder, Command command, GError **error);

/* Call before that game is freed, or changed other than by a tick. */
bool recorder_end(Recorder *recorder, GError **error);

/* Ends any game, finishes the file and frees the recorder. Reports no failure twice. */
bool recorder_close(Recorder *recorder, GError **error);

#endif
