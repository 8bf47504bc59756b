#include "formats/map_entry.h"

#include "formats/file_look.h"
#include "formats/words.h"
#include "world/limits.h"

#include <string.h>

enum { USUAL_LAMP_RADIUS = 5, LONGEST_HINT = 240 };

typedef struct {
    MapEntry *entry;
    MapLooks *looks;
    const char *value;
    Place place;
    int32_t variant; /* the Build, Face or MaterialUse that the property's name stands for */
} Clause;

MapEntry map_entry_blank(void) {
    return (MapEntry){.wall = NO_SURFACE,
                      .floor = NO_SURFACE,
                      .ceiling = NO_SURFACE,
                      .faces = {{NO_IMAGE, NO_IMAGE, NO_IMAGE, NO_IMAGE}},
                      .thing = THING_COUNT,
                      .sprite = NO_IMAGE};
}

bool map_entry_has_contents(const MapEntry *entry) {
    return entry->thing != THING_COUNT || entry->sprite != NO_IMAGE || entry->is_start ||
           entry->is_spawn || entry->lamp_radius > 0 || entry->hint != NULL;
}

static bool set_build(const Clause *clause) {
    MapEntry *entry = clause->entry;
    /* In `pushwall, brick` the wall only lends its look. */
    if (clause->variant != BUILD_WALL || entry->build < BUILD_DOOR) {
        entry->build = (Build)clause->variant;
    }
    if (*clause->value != '\0') {
        entry->wall = map_looks_surface(clause->looks, clause->value, clause->place);
        if (entry->wall != NO_SURFACE && entry->wall >= MATERIAL_COUNT) {
            entry->faces = *map_skin(clause->looks->map, entry->wall);
        }
    }
    return true;
}

static bool set_face(const Clause *clause) {
    MapEntry *entry = clause->entry;
    if (entry->wall < MATERIAL_COUNT || *clause->value == '\0') {
        return false;
    }
    entry->build = entry->build < BUILD_WALL ? BUILD_WALL : entry->build;
    entry->faces.images[clause->variant] =
        map_looks_image(clause->looks, clause->value, clause->place);
    entry->wall = map_looks_skin(clause->looks, entry->faces, clause->place);
    return true;
}

static bool set_plane(const Clause *clause) {
    MapEntry *entry = clause->entry;
    if (*clause->value == '\0') {
        entry->build = BUILD_FLOOR;
        return clause->variant == USE_FLOOR;
    }
    Surface *plane = clause->variant == USE_FLOOR ? &entry->floor : &entry->ceiling;
    *plane = map_looks_surface(clause->looks, clause->value, clause->place);
    return true;
}

static bool set_lock(const Clause *clause) {
    const int32_t lock = words_choice(clause->value, key_names, KEY_COUNT);
    clause->entry->lock = (KeyColour)(lock % KEY_COUNT);
    if (clause->entry->lock != KEY_NONE) {
        clause->entry->build = BUILD_DOOR;
    }
    return lock < KEY_COUNT;
}

static bool set_axis(const Clause *clause) {
    static const char *const names[] = {[AXIS_FROM_NEIGHBOURS] = "auto", "ns", "ew"};
    const int32_t count = G_N_ELEMENTS(names);
    const int32_t axis = words_choice(clause->value, names, count);
    clause->entry->axis = (PanelAxis)(axis % count);
    return axis < count;
}

static bool set_thing(const Clause *clause) {
    const ThingKind kind = thing_named(clause->value);
    MapEntry *entry = clause->entry;
    if (kind != THING_COUNT && entry->thing != THING_COUNT && entry->thing != kind) {
        problems_error(clause->looks->problems, "bad-value", clause->place,
                       "this already stands for a %s; put the %s on another layer",
                       thing_info[entry->thing].name, thing_info[kind].name);
    }
    entry->thing = kind;
    return kind != THING_COUNT;
}

static bool set_facing(const Clause *clause) {
    return words_angle(clause->value, &clause->entry->angle);
}

static bool set_start(const Clause *clause) {
    clause->entry->is_start = true;
    return *clause->value == '\0' || set_facing(clause);
}

static bool set_patrol(const Clause *clause) {
    clause->entry->patrols = true;
    return *clause->value == '\0';
}

static bool set_spawn(const Clause *clause) {
    clause->entry->is_spawn = true;
    return *clause->value == '\0';
}

static bool set_sprite(const Clause *clause) {
    clause->entry->sprite = map_looks_image(clause->looks, clause->value, clause->place);
    return true;
}

static bool set_lamp(const Clause *clause) {
    MapEntry *entry = clause->entry;
    entry->lamp_radius = USUAL_LAMP_RADIUS;
    return words_parse_colour_and_distance(clause->value, &entry->lamp, 1, LIMIT_LAMP_RADIUS,
                                           &entry->lamp_radius);
}

static bool set_hint(const Clause *clause) {
    if (*clause->value == '\0' || g_utf8_strlen(clause->value, -1) > LONGEST_HINT) {
        return false;
    }
    clause->entry->hint = words_tidy(g_string_chunk_insert(clause->looks->texts, clause->value));
    return true;
}

typedef struct {
    const char *name;
    bool (*set)(const Clause *clause);
    int32_t variant;
    const char *expects;
} Property;

static const char a_face[] = "a colour or an image file, on a wall that is no built-in material";
static const char an_angle[] = "degrees, or a direction such as north or south-west";

static const Property properties[] = {
    {"wall", set_build, BUILD_WALL, NULL},
    {"door", set_build, BUILD_DOOR, NULL},
    {"pane", set_build, BUILD_PANE, NULL},
    {"pushwall", set_build, BUILD_PUSHWALL, NULL},
    {"outside", set_build, BUILD_OUTSIDE, NULL},
    {"floor", set_plane, USE_FLOOR, NULL},
    {"ceiling", set_plane, USE_CEILING, "a material, a colour or an image file"},
    {"north", set_face, FACE_NORTH, a_face},
    {"east", set_face, FACE_EAST, a_face},
    {"south", set_face, FACE_SOUTH, a_face},
    {"west", set_face, FACE_WEST, a_face},
    {"lock", set_lock, 0, "red, blue or yellow"},
    {"axis", set_axis, 0, "ns or ew"},
    {"thing", set_thing, 0, "the name of an enemy, a pickup or a prop"},
    {"facing", set_facing, 0, an_angle},
    {"start", set_start, 0, an_angle},
    {"patrol", set_patrol, 0, "nothing more"},
    {"spawn", set_spawn, 0, "nothing more"},
    {"sprite", set_sprite, 0, NULL},
    {"lamp", set_lamp, 0, "a colour and a radius from 1 to 12, such as #ffe0a8 5"},
    {"hint", set_hint, 0, "a line of up to 240 characters"},
};

static const Property *find_property(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(properties); i++) {
        if (g_ascii_strcasecmp(name, properties[i].name) == 0) {
            return &properties[i];
        }
    }
    return NULL;
}

bool map_entry_has_property(const char *name) {
    return find_property(name) != NULL;
}

void map_entry_set(MapEntry *entry, MapLooks *looks, const char *name, const char *value,
                   Place place) {
    const Property *property = find_property(name);
    if (property == NULL) {
        problems_error(looks->problems, "unknown-name", place,
                       "'%s' is not a material, a thing or a property", name);
    } else if (!property->set(&(Clause){entry, looks, value, place, property->variant})) {
        problems_error(looks->problems, "bad-value", place, "%s takes %s, not '%s'", property->name,
                       property->expects, value);
    }
}

/* The property that a name alone is short for, or NULL. */
static const char *implied_property(const char *word) {
    static const char *const uses[] = {[USE_WALL] = "wall",
                                       [USE_FLOOR] = "floor",
                                       [USE_CEILING] = "ceiling",
                                       [USE_DOOR] = "door",
                                       [USE_PANE] = "pane"};
    const Material material = material_named(word);
    if (material != MATERIAL_COUNT) {
        return uses[material_info[material].use];
    }
    if (thing_named(word) != THING_COUNT) {
        return "thing";
    }
    return *word == '#' || strchr(word, '.') != NULL ? "wall" : NULL;
}

bool map_entry_set_short(MapEntry *entry, MapLooks *looks, const char *word, Place place) {
    const char *property = implied_property(word);
    if (property != NULL) {
        map_entry_set(entry, looks, property, word, place);
    }
    return property != NULL;
}

bool map_entry_begins_clause(MapLooks *looks, const char *text) {
    g_autofree char *word = g_strndup(text, strcspn(text, " \t,\n"));
    if (*word == '"' || *word == '#' || find_property(word) != NULL) {
        return true;
    }
    return strchr(word, '.') != NULL ? map_looks_finds(looks, word)
                                     : implied_property(word) != NULL;
}

static bool begins_comment(const char *at) {
    return at[0] == '/' && at[1] == '/';
}

/* Reads a value up to a comma or a comment outside quotes, and returns where it stopped. */
static const char *read_value(const char *at, bool to_the_end, GString *value) {
    bool quoted = false;
    to_the_end &= *at != '"';
    for (; *at != '\0' && (quoted || to_the_end || *at != ','); at++) {
        if (!quoted && !to_the_end && g_ascii_isspace(*at) && begins_comment(at + 1)) {
            break;
        }
        if (*at != '"' || to_the_end) {
            g_string_append_c(value, *at);
        } else if (quoted && at[1] == '"') {
            g_string_append_c(value, *at++);
        } else {
            quoted = !quoted;
        }
    }
    words_tidy(value->str);
    return at;
}

/* True for `next two.map`, as opposed to the name of an image file with a space in it. */
static bool is_unknown_clause(MapLooks *looks, const char *first_word, const char *clause) {
    if (*first_word == '"' || strpbrk(first_word, "./#") != nullptr ||
        strchr(clause, '.') == nullptr) {
        return false;
    }
    g_auto(FileLook) look = {};
    return !file_look_parse(clause, &look) ||
           (!image_has_known_extension(look.file) && !map_looks_finds(looks, look.file));
}

static const char *parse_clause(MapEntry *entry, MapLooks *looks, const char *at, Place place) {
    g_autofree char *name = g_strndup(at, strcspn(at, " \t,"));
    const Property *property = find_property(name);
    if (property != NULL) {
        at += strlen(name);
        at += strspn(at, " \t");
        at += begins_comment(at) ? strlen(at) : 0;
    }
    g_autoptr(GString) value = g_string_new(NULL);
    const char *end = read_value(at, property != NULL && property->set == set_hint, value);
    if (property != NULL) {
        map_entry_set(entry, looks, name, value->str, place);
    } else if (is_unknown_clause(looks, name, value->str)) {
        problems_error(looks->problems, "unknown-name", place,
                       "unknown clause '%s': it is not a material, a thing or a property", name);
    } else if (!map_entry_set_short(entry, looks, value->str, place)) {
        const char *hint = implied_property(name) != NULL ? "; is a comma missing?" : "";
        problems_error(looks->problems, "unknown-name", place,
                       "'%s' is not a material, a thing or a property%s", value->str, hint);
    }
    return end;
}

void map_entry_parse(MapEntry *entry, MapLooks *looks, const char *clauses, Place place) {
    const char *first = place.at;
    const int64_t failures = looks->failures;
    for (const char *at = clauses; *(at += strspn(at, " \t,")) != '\0' && !begins_comment(at);) {
        place.at = first != NULL ? first + (at - clauses) : NULL;
        at = parse_clause(entry, looks, at, place);
    }
    /* A missing file has been reported; burying the cell's contents would add false errors. */
    if (looks->failures > failures && entry->build == BUILD_WALL && map_entry_has_contents(entry)) {
        entry->build = BUILD_KEEP;
    }
}
