#include "formats/tiled_spelling.h"

#include <math.h>
#include <string.h>

static constexpr size_t MAX_NAME_LENGTH = 16;

/* In shorter names, another first letter nearly always makes another word: ball, block, tint. */
static constexpr size_t MIN_LENGTH_FOR_WRONG_INITIAL = 6;

/* The names that the loader reads, with the scopes in which it reads them. */
static const struct {
    uint8_t scopes;
    int32_t max_edit_count;
    const char *names[20];
} known_names[] = {
    {PROPERTY_SCOPE_MAP | PROPERTY_SCOPE_OBJECT, 1, {"wall", "floor"}},
    {PROPERTY_SCOPE_MAP | PROPERTY_SCOPE_OBJECT, 2, {"ceiling"}},
    {PROPERTY_SCOPE_MAP, 1, {"name", "theme", "par", "fog", "sky"}},
    {PROPERTY_SCOPE_MAP, 2, {"ambient"}},
    {PROPERTY_SCOPE_OBJECT,
     1,
     {"door", "pane", "outside", "north", "east", "south", "west", "lock", "axis", "thing",
      "facing", "patrol", "sprite", "start", "lamp", "hint", "spawn"}},
    {PROPERTY_SCOPE_OBJECT, 2, {"pushwall"}},
    {PROPERTY_SCOPE_OBJECT, 1, {TILED_SOLID_PROPERTIES}},
    {PROPERTY_SCOPE_TILESET, 1, {TILED_BUILT_IN}},
};

/* Words and abbreviations near a known name that a game may use for a property of its own. */
static const char unrelated_words[] =
    " absent all ambiance ambience amp ancient axes blocker calling chilling clocked collide"
    " collided collider collisions cooling curling cycling doom ease easy eat eats fading flood foe"
    " foo for fov fow fox frog hilt hit hunt int lamb lap limp locked loci look luck named names"
    " nave odor pace pacing pad page pair pan panel park part pat patron pawn pay per pine plane"
    " racing say ski smart sold span spy star stars stat there thin think walk well wet will ";

/* The optimal string alignment distance: insertions, deletions, substitutions and swaps. */
static int32_t get_edit_distance(const char *left, const char *right) {
    const size_t left_length = strlen(left);
    const size_t right_length = strlen(right);
    int32_t distances[MAX_NAME_LENGTH + 1][MAX_NAME_LENGTH + 1] = {};
    for (size_t i = 0; i <= left_length; i++) {
        for (size_t j = 0; j <= right_length; j++) {
            int32_t distance = (int32_t)(i + j);
            if (i > 0 && j > 0) {
                distance = MIN(MIN(distances[i - 1][j], distances[i][j - 1]) + 1,
                               distances[i - 1][j - 1] + (left[i - 1] != right[j - 1]));
            }
            if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1]) {
                distance = MIN(distance, distances[i - 2][j - 2] + 1);
            }
            distances[i][j] = distance;
        }
    }
    return distances[left_length][right_length];
}

/* Lower case, without separators. Returns false if the result exceeds MAX_NAME_LENGTH. */
static bool normalize_name(const char *name, char normalized[MAX_NAME_LENGTH + 1]) {
    size_t length = 0;
    for (; *name && length < MAX_NAME_LENGTH; name++) {
        if (!strchr(" \t-_", *name)) {
            normalized[length++] = g_ascii_tolower(*name);
        }
    }
    normalized[length] = '\0';
    return *name == '\0';
}

/* Whether `name` is `known_name` with a suffix that has a meaning of its own: an index (door2), a
 * coordinate (spawnX) or a count (floors = 3). */
static bool has_meaningful_suffix(const char *name, const char *known_name, bool is_numeric) {
    if (!g_str_has_prefix(name, known_name) || strcmp(name, known_name) == 0) {
        return false;
    }
    const char *suffix = name + strlen(known_name);
    return strlen(suffix) > 1 ? suffix[0] != suffix[-1]
                              : g_ascii_isdigit(*suffix) || strchr("xyz", *suffix) ||
                                    (is_numeric && *suffix != suffix[-1]);
}

/* Both names are normalized. */
static bool is_near_miss(const char *name, const char *known_name, int32_t max_edit_count,
                         bool is_numeric) {
    const bool has_same_initial = name[0] == known_name[0];
    if (ABS((int32_t)strlen(name) - (int32_t)strlen(known_name)) > max_edit_count ||
        has_meaningful_suffix(name, known_name, is_numeric) ||
        (!has_same_initial && name[0] != known_name[1] &&
         strlen(known_name) < MIN_LENGTH_FOR_WRONG_INITIAL)) {
        return false;
    }
    return get_edit_distance(name, known_name) <= (has_same_initial ? max_edit_count : 1);
}

/* Returns the known name that `property` misspells, and sets `scopes` to where that name is read.
 * Returns nullptr if there is none. */
static const char *suggest_name(const json_t *property, uint8_t *scopes) {
    const char *name = tiled_text(property, "name");
    char normalized[MAX_NAME_LENGTH + 1];
    if (!normalize_name(name, normalized)) {
        return nullptr;
    }
    const bool is_numeric = !isnan(tiled_number(property, "value", NAN));
    const uint8_t searched_scopes = *scopes;
    const char *suggestion = nullptr;
    for (size_t row = 0; row < G_N_ELEMENTS(known_names); row++) {
        for (const char *const *known_name = known_names[row].names; *known_name; known_name++) {
            if (g_ascii_strcasecmp(name, *known_name) == 0) {
                return nullptr;
            }
            char normalized_known[MAX_NAME_LENGTH + 1];
            if (!suggestion && (known_names[row].scopes & searched_scopes) &&
                normalize_name(*known_name, normalized_known) &&
                is_near_miss(normalized, normalized_known, known_names[row].max_edit_count,
                             is_numeric)) {
                suggestion = *known_name;
                *scopes = known_names[row].scopes;
            }
        }
    }
    g_autofree char *word = suggestion ? g_strconcat(" ", normalized, " ", nullptr) : nullptr;
    return word && !strstr(unrelated_words, word) ? suggestion : nullptr;
}

void tiled_check_spelling(TiledFiles *files, const TiledFile *file, const json_t *node,
                          PropertyScope scope, Place location) {
    const size_t property_count = tiled_count_properties(node);
    if (property_count == 0 ||
        !g_hash_table_add(files->spell_checked_nodes, (void *)(uintptr_t)node)) {
        return;
    }
    for (size_t i = 0; i < property_count; i++) {
        const json_t *property = tiled_get_property(node, i);
        uint8_t scopes =
            scope == PROPERTY_SCOPE_LAYER ? PROPERTY_SCOPE_OBJECT | PROPERTY_SCOPE_MAP : scope;
        const char *suggestion = suggest_name(property, &scopes);
        if (!suggestion) {
            continue;
        }
        Place property_location = location;
        property_location.file = file->source ? file->source->name : nullptr;
        property_location.position.line = tiled_line(property);
        const char *owner = scopes & PROPERTY_SCOPE_OBJECT ? "a tile or an object" : "the map";
        g_autofree char *advice = scope == PROPERTY_SCOPE_LAYER
                                      ? g_strdup_printf(" Set it on %s, not on a layer", owner)
                                      : g_strdup("");
        problems_warning(files->builder->problems, "misspelt-property", property_location,
                         "unknown property '%s' is ignored; did you mean '%s'?%s",
                         tiled_text(property, "name"), suggestion, advice);
    }
}
