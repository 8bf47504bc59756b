#include "app/records.h"

#include "formats/chunk.h"
#include "formats/user_files.h"
#include "formats/words.h"
#include "game/game.h"

#include <glob.h>
#include <string.h>

enum { PER_CENT = 100, SCORE_FIELDS = 4 };

/* A score of an own arena as version 1 stored it: under the map's unresolved path, with each '_'
 * written as '-'. These lines are read, and never rewritten. */
typedef struct {
    char *key_prefix;     /* the key without its rank */
    GPtrArray *level_ids; /* of the existing files that the key can stand for */
    HighScore score;
} PathScore;

static void refresh(Records *records) {
    Ini *fresh = records->unstored ? NULL : ini_load(records->path, NULL);
    if (fresh) {
        ini_free(records->ini);
        records->ini = fresh;
    }
}

static bool store(Records *records, GError **error) {
    const char *version_text = ini_get(records->ini, "version");
    int32_t version;
    if (!version_text || !words_integer(version_text, STORED_VERSION, INT32_MAX, &version)) {
        g_autofree char *text = g_strdup_printf("%d", STORED_VERSION);
        ini_set(records->ini, NULL, "version", text, "Gridfire's best results and high scores.");
    }
    g_autoptr(Ini) readable = ini_load(records->path, error);
    records->unstored = !readable || !ini_save(records->ini, records->path, error);
    return !records->unstored;
}

/* An id may be a path, so whatever could upset a line is escaped. */
static char *key_of(const char *id, const char *field) {
    g_autofree char *escaped = g_uri_escape_string(id, "/", FALSE);
    return g_strdelimit(g_strconcat(escaped, ".", field, NULL), "_", '-');
}

static bool get_number(const Records *records, const char *id, const char *field, int32_t *number) {
    g_autofree char *key = key_of(id, field);
    const char *text = ini_get(records->ini, key);
    return text && words_integer(text, 0, INT32_MAX, number);
}

static void set_number(Records *records, const char *id, const char *field, int32_t number) {
    g_autofree char *key = key_of(id, field);
    g_autofree char *text = g_strdup_printf("%d", number);
    ini_set(records->ini, "levels", key, text, NULL);
}

bool records_level(const Records *records, const char *id, LevelRecord *record) {
    *record = (LevelRecord){.ticks = INT32_MAX};
    get_number(records, id, "kills", &record->kills);
    get_number(records, id, "secrets", &record->secrets);
    return get_number(records, id, "ticks", &record->ticks);
}

static int32_t share_of(int32_t part, int32_t whole) {
    return part < whole ? (int32_t)((int64_t)part * PER_CENT / whole) : PER_CENT;
}

bool records_add_level(Records *records, const char *id, const Tally *tally, GError **error) {
    refresh(records);
    LevelRecord best;
    records_level(records, id, &best);
    set_number(records, id, "ticks", (int32_t)MIN((uint32_t)best.ticks, tally->ticks));
    set_number(records, id, "kills", MAX(best.kills, share_of(tally->kills, tally->enemies)));
    set_number(records, id, "secrets",
               MAX(best.secrets, share_of(tally->secrets_found, tally->secrets)));
    return store(records, error);
}

/* Keys ignore letter case and read '_' as '-', so the path of an own map is hashed. */
static char *score_key(const char *id, int32_t rank) {
    g_autofree char *place = g_strdup_printf("%d", rank + 1);
    if (!g_path_is_absolute(id)) {
        return key_of(id, place);
    }
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, id, -1);
    return g_strdup_printf("map-%s.%s", digest, place);
}

/* "1200, 5, normal, NAME": the score, the wave, the difficulty and the name. */
static bool parse_score(const char *text, HighScore *score) {
    g_auto(GStrv) fields = g_strsplit(text ? text : "", ",", SCORE_FIELDS);
    if (g_strv_length(fields) != SCORE_FIELDS) {
        return false;
    }
    score->difficulty =
        (Difficulty)words_choice(g_strstrip(fields[2]), difficulty_names, DIFFICULTY_COUNT);
    g_strlcpy(score->name, g_strstrip(fields[3]), sizeof score->name);
    return words_integer(g_strstrip(fields[0]), 0, INT32_MAX, &score->score) &&
           words_integer(g_strstrip(fields[1]), 0, INT32_MAX, &score->wave) &&
           score->difficulty != DIFFICULTY_COUNT;
}

/* A tie goes to the score that was there first. */
static int32_t insert_score(ScoreTable *table, const HighScore *score) {
    int32_t rank = 0;
    while (rank < table->count && table->rows[rank].score >= score->score) {
        rank++;
    }
    if (rank == HIGH_SCORES) {
        return -1;
    }
    table->count = MIN(table->count + 1, HIGH_SCORES);
    memmove(table->rows + rank + 1, table->rows + rank,
            (size_t)(table->count - rank - 1) * sizeof *score);
    table->rows[rank] = *score;
    return rank;
}

static void insert_stored_scores(ScoreTable *table, const Records *records, const char *id) {
    for (int32_t rank = 0; rank < HIGH_SCORES; rank++) {
        g_autofree char *key = score_key(id, rank);
        HighScore score;
        if (parse_score(ini_get(records->ini, key), &score)) {
            insert_score(table, &score);
        }
    }
}

ScoreTable records_scores(const Records *records, const char *id) {
    ScoreTable table = {0};
    g_autofree char *key_prefix = key_of(id, "");
    for (guint i = 0; i < records->path_scores->len; i++) {
        const PathScore *entry = &g_array_index(records->path_scores, PathScore, i);
        if (strcmp(entry->key_prefix, key_prefix) == 0 ||
            g_ptr_array_find_with_equal_func(entry->level_ids, id, g_str_equal, nullptr)) {
            insert_score(&table, &entry->score);
        }
    }
    insert_stored_scores(&table, records, id);
    return table;
}

static bool store_scores(Records *records, const char *id, const ScoreTable *table,
                         GError **error) {
    g_autofree char *escaped_id = g_uri_escape_string(id, "/ ", TRUE);
    for (int32_t rank = 0; rank < HIGH_SCORES; rank++) {
        const HighScore *row = &table->rows[rank];
        g_autofree char *key = score_key(id, rank);
        g_autofree char *text = g_strdup_printf("%d, %d, %s, %s", row->score, row->wave,
                                                difficulty_names[row->difficulty], row->name);
        if (rank < table->count || ini_get(records->ini, key)) {
            ini_set(records->ini, "scores", key, rank < table->count ? text : "",
                    rank == 0 && g_path_is_absolute(id) ? escaped_id : nullptr);
        }
    }
    return store(records, error);
}

bool records_add_score(Records *records, const char *id, const HighScore *score, int32_t *rank,
                       GError **error) {
    refresh(records);
    ScoreTable shown = records_scores(records, id);
    *rank = score->score > 0 ? insert_score(&shown, score) : -1;
    if (*rank < 0) {
        return true;
    }
    ScoreTable table = {};
    insert_stored_scores(&table, records, id);
    insert_score(&table, score);
    return store_scores(records, id, &table, error);
}

bool records_rename(Records *records, const char *id, const HighScore *score, const char *name,
                    GError **error) {
    refresh(records);
    ScoreTable table = {};
    insert_stored_scores(&table, records, id);
    for (int32_t rank = table.count - 1; rank >= 0; rank--) {
        HighScore *row = &table.rows[rank];
        if (row->score == score->score && strcmp(row->name, score->name) == 0) {
            g_strlcpy(row->name, name, sizeof row->name);
            break;
        }
    }
    ini_set(records->ini, "scores", "name", name, NULL);
    return store_scores(records, id, &table, error);
}

const char *records_last_name(const Records *records) {
    const char *name = ini_get(records->ini, "name");
    return name && *name && g_utf8_validate(name, -1, NULL) && strlen(name) < NAME_BYTES
               ? name
               : "ENGINEER";
}

/* ---- Opening and closing ---- */

/* The path_resolve of each file whose path is `escaped_path` with any of its '-' read as '_'. */
static GPtrArray *find_level_ids(const char *escaped_path) {
    g_autofree char *path = g_uri_unescape_string(escaped_path, nullptr);
    g_autoptr(GString) pattern = g_string_new(nullptr);
    for (const char *cursor = path; cursor && *cursor; cursor++) {
        if (*cursor == '-') {
            g_string_append(pattern, "[-_]");
        } else {
            g_string_append_printf(pattern, strchr("*?[\\", *cursor) ? "\\%c" : "%c", *cursor);
        }
    }
    GPtrArray *level_ids = g_ptr_array_new_with_free_func(g_free);
    glob_t matches = {};
    glob(pattern->str, 0, nullptr, &matches);
    for (size_t i = 0; i < matches.gl_pathc; i++) {
        g_ptr_array_add(level_ids, path_resolve(matches.gl_pathv[i]));
    }
    globfree(&matches);
    return level_ids;
}

static void clear_path_score(void *element) {
    PathScore *entry = element;
    g_free(entry->key_prefix);
    g_ptr_array_unref(entry->level_ids);
}

static GArray *read_path_scores(const Ini *ini) {
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(PathScore));
    g_array_set_clear_func(entries, clear_path_score);
    for (guint i = 0; i < ini->lines->len; i++) {
        const IniLine *line = &g_array_index(ini->lines, IniLine, i);
        const char *dot = line->kind == INI_ENTRY ? strrchr(line->key, '.') : nullptr;
        PathScore entry;
        if (dot && g_path_is_absolute(line->key) && parse_score(line->value, &entry.score)) {
            g_autofree char *escaped_path = g_strndup(line->key, (size_t)(dot - line->key));
            entry.key_prefix = g_strconcat(escaped_path, ".", nullptr);
            entry.level_ids = find_level_ids(escaped_path);
            g_array_append_val(entries, entry);
        }
    }
    return entries;
}

bool records_open(Records *records, const char *folder, GError **error) {
    char *path = g_build_filename(folder, "records.ini", NULL);
    Ini *ini = ini_load(path, error);
    *records = (Records){.path = path, .ini = ini ? ini : ini_new()};
    records->path_scores = read_path_scores(records->ini);
    return ini != NULL;
}

void records_close(Records *records) {
    g_free(records->path);
    ini_free(records->ini);
    g_array_unref(records->path_scores);
}
