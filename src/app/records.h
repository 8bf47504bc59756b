/* What the player has achieved: the best result in each level, and each arena's high scores. They
 * are lines of records.ini, which is read again before each change, so two games can share it. A
 * change that cannot be stored still holds until the program ends. */
#ifndef APP_RECORDS_H
#define APP_RECORDS_H

#include "formats/ini.h"
#include "game/state.h"

enum { HIGH_SCORES = 8, NAME_CHARACTERS = 12, NAME_BYTES = 4 * NAME_CHARACTERS + 1 };

typedef struct {
    char *path;
    Ini *ini;
    GArray *path_scores; /* the scores of own arenas that version 1 stored */
    bool unstored;
} Records;

/* Each is the best of all finished runs. */
typedef struct {
    int32_t ticks;
    int32_t kills, secrets; /* per cent */
} LevelRecord;

typedef struct {
    int32_t score, wave;
    Difficulty difficulty;
    char name[NAME_BYTES];
} HighScore;

typedef struct {
    int32_t count;
    HighScore rows[HIGH_SCORES]; /* best first */
} ScoreTable;

/* On an error the records are empty but usable, and the file will be left alone. */
bool records_open(Records *records, const char *folder, GError **error);
void records_close(Records *records);

/* False if the level was never finished. */
bool records_level(const Records *records, const char *id, LevelRecord *record);
bool records_add_level(Records *records, const char *id, const Tally *tally, GError **error);

/* `id` is that of a shipped arena, or the path_resolve of an own map. */
ScoreTable records_scores(const Records *records, const char *id);

/* Sets `rank` to the row that the score took, or to -1 if it is too low. */
bool records_add_score(Records *records, const char *id, const HighScore *score, int32_t *rank,
                       GError **error);

/* Changes the name beside a score that was added, and remembers it for the next. A name holds no
 * '#' or ';'. */
bool records_rename(Records *records, const char *id, const HighScore *score, const char *name,
                    GError **error);
const char *records_last_name(const Records *records);

#endif
