#include "formats/tiled_names.h"

#include "formats/words.h"

#include <string.h>

enum { LONGEST_NAME = 200 };

/* Each also counts with an "s" after it. */
static const char *const role_words[ROLE_NONE] = {
    [ROLE_COLLISION] = " collision collider solid blocked obstacle ",
    [ROLE_SECRET] = " secret pushwall ",
    [ROLE_EXIT] = " exit goal finish ",
    [ROLE_KEY] = " key keycard ",
    [ROLE_ENEMY] = " enemy enemies monster ",
    [ROLE_SPRITE] = (" sprite thing object item pickup prop decor decoration entity entities npc "
                     " fringe overlay foreground "),
    [ROLE_START] = " start player playerstart spawn spawnpoint hero ",
    [ROLE_CEILING] = " ceiling ceil roof ",
    [ROLE_WALL] = " wall ",
    [ROLE_DOOR] = " door ",
    [ROLE_PANE] = " pane window grate fence ",
    [ROLE_FLOOR] = " floor ground background terrain ",
};

/* Objects that are commonly named after the surface that they are fixed to. */
static const char prop_words[] =
    " banner barrel bell bone box boxes button cage candle chain chandelier chest clock cobweb crate "
    " fan flag lamp lantern lever light mat painting picture plant poster pot sconce shelf shelves "
    " sign skull statue switch switches torch torches vase vine ";

static bool contains_word(const char *words, const char *word, int length) {
    g_autofree char *as_it_is = g_strdup_printf(" %.*s ", length, word);
    g_autofree char *singular = g_strdup_printf(" %.*s ", length - (word[length - 1] == 's'), word);
    return strstr(words, as_it_is) || (length > 1 && strstr(words, singular));
}

static Role role_of_word(const char *word, int length) {
    Role role = 0;
    while (role < ROLE_NONE && !contains_word(role_words[role], word, length)) {
        role++;
    }
    return role;
}

static void add_word(Meaning *meaning, const char *word) {
    const int length = (int)strlen(word);
    const Role role = role_of_word(word, length);
    const int32_t colour = words_choice(word, key_names, KEY_COUNT);
    if (colour < KEY_COUNT) {
        meaning->colour = (KeyColour)colour;
    } else if (role != ROLE_NONE) {
        /* A "key door" is a door, and a "door key" is a key. */
        const bool is_key_door = meaning->role == ROLE_KEY && role == ROLE_DOOR;
        meaning->role = is_key_door ? role : MIN(meaning->role, role);
        meaning->last_role = role;
        meaning->is_modifier = meaning->names_prop = false;
    } else if (meaning->role != ROLE_NONE) {
        meaning->is_modifier = true;
        meaning->names_prop = contains_word(prop_words, word, length);
    }
}

Meaning tiled_name_meaning(const char *name) {
    Meaning meaning = {.role = ROLE_NONE, .last_role = ROLE_NONE};
    const char *end = name + strnlen(name, LONGEST_NAME);
    for (const char *at = name; at < end;) {
        const char *start = at++;
        if (!g_ascii_isalpha(*start)) {
            continue;
        }
        while (at < end && g_ascii_isalpha(*at) &&
               !(g_ascii_isupper(*at) && g_ascii_islower(at[-1]))) {
            at++;
        }
        g_autofree char *word = g_ascii_strdown(start, at - start);
        add_word(&meaning, word);
    }
    return meaning;
}

bool role_is_surface(Role role) {
    return role >= ROLE_CEILING && role <= ROLE_FLOOR;
}

static bool is_barrier_role(Role role) {
    return role == ROLE_WALL || role == ROLE_DOOR || role == ROLE_PANE;
}

/* Whether a name that begins with a surface stands for a prop. Doors and panes may be transparent
 * themselves, and an opaque "wall torch" in a layer of walls or floors is a texture. */
static bool is_prop_name(Meaning name, Meaning layer, bool is_transparent) {
    if (name.names_prop) {
        return layer.role == ROLE_SPRITE || layer.role == ROLE_NONE ||
               (is_transparent &&
                (layer.is_guess || !is_barrier_role(layer.role) || !is_barrier_role(name.role)));
    }
    return is_transparent && layer.role == ROLE_SPRITE && name.role != ROLE_DOOR &&
           name.role != ROLE_PANE;
}

Meaning tiled_reconcile_meanings(Meaning name, Meaning layer, bool has_image, bool is_transparent) {
    const bool modifies_surface = name.is_modifier && role_is_surface(name.role);
    if (layer.role == ROLE_ENEMY && (modifies_surface || name.role == ROLE_START)) {
        return layer; /* "WallTurret", "Spawn" */
    }
    if (modifies_surface && is_prop_name(name, layer, is_transparent)) {
        return (Meaning){.role = has_image ? ROLE_SPRITE : ROLE_NONE};
    }
    if ((name.role == ROLE_KEY || name.role == ROLE_ENEMY || name.role == ROLE_SPRITE) &&
        is_barrier_role(name.last_role) && is_barrier_role(layer.role) && !layer.is_guess) {
        name.role = name.last_role; /* "MonsterDoor" */
    }
    if (name.role == layer.role && name.colour == KEY_NONE) {
        name.colour = layer.colour; /* "door" in "red doors" */
    }
    return name;
}
