/* Saved games. A save holds its own copy of the map, so it needs no other file. */
#ifndef FORMATS_SAVE_H
#define FORMATS_SAVE_H

#include "game/game.h"

enum { THUMBNAIL_WIDTH = 120, THUMBNAIL_HEIGHT = 80 };

/* The history of a game state, as far as it decides which saves that state may replace. An id is a
 * random number; 0 means none. */
typedef struct {
    /* Assigned on entering a level, and kept through retries and loads. */
    uint64_t playthrough_id;
    /* The SaveLabel.id of the last autosave and quick save that are ancestors of the state. */
    uint64_t autosave_id, quick_save_id;
    /* `quick_save_id` on entering the level, which a retry restores. */
    uint64_t entry_quick_save_id;
    /* The level has not been played yet, so its GameSetup is all that the state holds. */
    bool is_level_start;
} SaveLineage;

/* What a list of saves shows. */
typedef struct {
    char *name;   /* the player's own for it */
    char *level;  /* a shipped map's id, which is the place in the campaign, or a file's path */
    int64_t time; /* microseconds since 1970 */
    /* Differs for each write. If a file has none, as in version 1, reading sets this and
     * `lineage.playthrough_id` to `time`. */
    uint64_t id;
    SaveLineage lineage;

    /* Writing takes these from the game. */
    char *map_name;
    uint32_t ticks;
    uint8_t difficulty;
    int16_t health;
} SaveLabel;

typedef struct {
    SaveLabel label;
    GameSetup setup; /* as the level began */
    Game *game;
    Texel thumbnail[THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT];
} Save;

typedef enum { SAVE_WHOLE, SAVE_LABEL_ONLY /* leaves `game` NULL */ } SaveDepth;

/* Fails only if the result could not be loaded, as when it would be past LIMIT_FILE_BYTES. */
GBytes *save_encode(const Save *save, GError **error);

/* An old file survives a failed write. */
bool save_write(const char *path, const Save *save, GError **error);

/* Whatever the bytes, a save that these return is safe to play and to draw. */
Save *save_decode(GBytes *bytes, SaveDepth depth, GError **error);
Save *save_read(const char *path, SaveDepth depth, GError **error);
void save_free(Save *save);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Save, save_free)

/* Reads only the start of the file, so the time does not depend on the size of its map, and damage
 * beyond the label goes undetected. Call save_label_clear afterwards, also on failure. */
bool save_read_label(const char *path, SaveLabel *label, GameSetup *setup, GError **error);
void save_label_clear(SaveLabel *label);

#endif
