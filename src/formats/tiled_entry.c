#include "formats/tiled_entry.h"

#include "formats/map_defaults.h"
#include "formats/tiled_cells.h"
#include "formats/tiled_custom.h"
#include "formats/tiled_spelling.h"

#include <math.h>

enum { HALF_TURN = 180, THREE_QUARTER_TURN = 270, FULL_TURN = 360 };

/* ---- Names ---- */

typedef struct {
    TiledFiles *files;
    const TiledSubject *subject;
    TiledEntry result;
    char *picture;     /* the tile's, as a LOOK; or NULL */
    Material material; /* that stands in for a picture; or MATERIAL_COUNT */
    Meaning meaning;
    PropertyFlags flags;
} Reading;

const json_t *tiled_get_template_object(const TiledSubject *subject) {
    return subject->template ? json_object_get(subject->template->tree.root, "object") : NULL;
}

const json_t *tiled_subject_field(const TiledSubject *subject, const char *field) {
    const json_t *own = json_object_get(subject->object, field);
    return own ? own : json_object_get(tiled_get_template_object(subject), field);
}

/* An object shares the class of its template, and of its tile. */
static const char *class_of(const TiledSubject *subject) {
    const char *class = tiled_class(subject->object);
    if (!*class) {
        class = tiled_class(tiled_get_template_object(subject));
    }
    return !*class && subject->tile ? tiled_class(subject->tile->node) : class;
}

/* Loads the tile's image into `result.image`. COVERAGE_UNKNOWN if there is none. */
static Coverage measure_coverage(Reading *reading) {
    TiledFiles *files = reading->files;
    const int32_t image =
        reading->picture
            ? map_looks_image(files->builder->looks, reading->picture, reading->subject->place)
            : NO_IMAGE;
    reading->result.image = image;
    if (image == NO_IMAGE) {
        return COVERAGE_UNKNOWN;
    }
    if (files->coverages[image] == COVERAGE_UNKNOWN) {
        files->coverages[image] = picture_measure_coverage(map_picture(files->builder->map, image));
    }
    return files->coverages[image];
}

static bool is_transparent(Reading *reading) {
    const Coverage coverage = measure_coverage(reading);
    return coverage == COVERAGE_PARTIAL || coverage == COVERAGE_ISOLATED;
}

/* Returns ROLE_NONE in place of a role that a property has disabled. */
static Meaning filter_meaning(const Reading *reading, Meaning meaning) {
    return reading->flags.is_role_disabled[meaning.role] ? (Meaning){.role = ROLE_NONE} : meaning;
}

/* Whether the name says anything. */
static bool read_name(Reading *reading, const char *name) {
    MapEntry *entry = &reading->result.entry;
    const ThingKind kind = thing_named(name);
    if (kind != THING_COUNT) {
        entry->thing = entry->thing == THING_COUNT ? kind : entry->thing;
        return true;
    }
    if (g_ascii_strcasecmp(name, "start") == 0 && !reading->flags.is_role_disabled[ROLE_START]) {
        entry->is_start = true;
        return true;
    }
    const Meaning meaning = filter_meaning(reading, tiled_name_meaning(name));
    reading->meaning = tiled_reconcile_meanings(
        meaning, reading->subject->layer, reading->picture != nullptr,
        meaning.is_modifier && role_is_surface(meaning.role) && is_transparent(reading));
    return reading->meaning.role != ROLE_NONE;
}

/* A material goes where its layer says, but on a layer of walls a door is still a door. */
static Meaning material_meaning(Material material, Meaning layer) {
    static const Role roles[] = {[USE_WALL] = ROLE_WALL,
                                 [USE_FLOOR] = ROLE_FLOOR,
                                 [USE_CEILING] = ROLE_CEILING,
                                 [USE_DOOR] = ROLE_DOOR,
                                 [USE_PANE] = ROLE_PANE};
    Meaning own = {.role = material == MATERIAL_DOOR_FRAME ? ROLE_WALL
                                                           : roles[material_info[material].use]};
    for (KeyColour colour = KEY_NONE; colour < KEY_COUNT; colour++) {
        own.colour = door_defaults[colour] == material ? colour : own.colour;
    }
    const bool is_panel = own.role == ROLE_DOOR || own.role == ROLE_PANE;
    const bool layer_holds_looks =
        layer.role == ROLE_SECRET || (layer.role >= ROLE_CEILING && layer.role != ROLE_NONE);
    return layer.is_guess || !layer_holds_looks || (layer.role == ROLE_WALL && is_panel) ? own
                                                                                         : layer;
}

/* What is left to go by when neither properties nor names have settled it. */
static Meaning meaning_by_place(Reading *reading) {
    const TiledSubject *subject = reading->subject;
    const Meaning layer = filter_meaning(reading, subject->layer);
    if (layer.role == ROLE_FLOOR && reading->flags.is_solid) {
        return (Meaning){.role = ROLE_WALL};
    }
    if (layer.names_prop &&
        (layer.role == ROLE_CEILING || layer.role == ROLE_FLOOR || layer.role == ROLE_WALL) &&
        is_transparent(reading)) {
        return (Meaning){.role = ROLE_SPRITE}; /* "ceiling lights" */
    }
    if (subject->tile && (layer.role == ROLE_WALL || layer.is_guess)) {
        const Meaning tileset = tiled_name_meaning(tiled_text(subject->tile->tileset, "name"));
        if (tileset.role == ROLE_DOOR || tileset.role == ROLE_PANE) {
            return tileset;
        }
    }
    return layer.role == ROLE_NONE && subject->tile ? (Meaning){.role = ROLE_SPRITE} : layer;
}

static void find_meaning(Reading *reading) {
    const TiledSubject *subject = reading->subject;
    const MapEntry *entry = &reading->result.entry;
    const char *class = class_of(subject);
    const char *own_name = tiled_text(subject->object, "name");
    const char *name =
        *own_name ? own_name : tiled_text(tiled_get_template_object(subject), "name");
    if (!reading->picture && material_named(class) != MATERIAL_COUNT) {
        reading->material = material_named(class);
        reading->meaning =
            filter_meaning(reading, material_meaning(reading->material, subject->layer));
        return;
    }
    /* Without a picture to place, one property says it all. With one, a hint or a lamp does not. */
    const bool says_where = entry->build != BUILD_KEEP || entry->floor != NO_SURFACE ||
                            entry->ceiling != NO_SURFACE || entry->thing != THING_COUNT ||
                            entry->is_start;
    const bool is_settled =
        says_where || (!reading->picture && tiled_entry_has_contents(&reading->result));
    if (read_name(reading, class) || is_settled || read_name(reading, name)) {
        return;
    }
    reading->meaning = meaning_by_place(reading);
    if (reading->meaning.is_guess && !reading->flags.is_solid) {
        reading->result.coverage = measure_coverage(reading);
    }
    const Role role = reading->meaning.role;
    if (*class && !subject->tile && (role == ROLE_NONE || role == ROLE_SPRITE)) {
        problems_warning(reading->files->builder->problems, "unknown-name", subject->place,
                         "the class '%s' is no thing, material or role; the object is ignored",
                         class);
    }
}

/* ---- From a meaning to an entry ---- */

static Surface surface_of(const Reading *reading, Surface named) {
    if (named != NO_SURFACE || (reading->material == MATERIAL_COUNT && !reading->picture)) {
        return named;
    }
    return reading->picture ? map_looks_surface(reading->files->builder->looks, reading->picture,
                                                reading->subject->place)
                            : (Surface)reading->material;
}

static void build_as(Reading *reading, Build build) {
    MapEntry *entry = &reading->result.entry;
    if (entry->build == BUILD_KEEP) {
        entry->build = build;
        entry->lock =
            build == BUILD_DOOR && !reading->flags.is_unlocked ? reading->meaning.colour : KEY_NONE;
    }
}

/* Returns whether the picture is to stand in the cell as a sprite. */
static bool apply_role(Reading *reading) {
    static const Build builds[ROLE_NONE + 1] = {[ROLE_COLLISION] = BUILD_WALL,
                                                [ROLE_SECRET] = BUILD_PUSHWALL,
                                                [ROLE_WALL] = BUILD_WALL,
                                                [ROLE_DOOR] = BUILD_DOOR,
                                                [ROLE_PANE] = BUILD_PANE};
    TiledEntry *result = &reading->result;
    MapEntry *entry = &result->entry;
    const Meaning meaning = reading->meaning;
    const bool is_free = entry->thing == THING_COUNT;
    build_as(reading, builds[meaning.role]);
    switch (meaning.role) {
    case ROLE_FLOOR:
        entry->floor = surface_of(reading, entry->floor);
        return false;
    case ROLE_CEILING:
        entry->ceiling = surface_of(reading, entry->ceiling);
        return false;
    case ROLE_START:
        result->may_be_start = !entry->is_spawn && !entry->is_start && is_free;
        return false;
    case ROLE_EXIT:
        entry->thing = is_free ? THING_EXIT : entry->thing;
        return false;
    case ROLE_ENEMY:
        entry->thing = is_free ? THING_SENTRY : entry->thing;
        return true;
    case ROLE_KEY:
        if (is_free && meaning.colour != KEY_NONE) {
            entry->thing = THING_RED_KEY + (meaning.colour - KEY_RED);
        }
        return meaning.colour == KEY_NONE;
    default:
        return meaning.role == ROLE_SPRITE ||
               (!is_free && thing_info[entry->thing].class == CLASS_PROP);
    }
}

static void apply_meaning(Reading *reading) {
    TiledEntry *result = &reading->result;
    MapEntry *entry = &result->entry;
    if (apply_role(reading) && reading->picture && entry->sprite == NO_IMAGE) {
        entry->sprite = map_looks_image(reading->files->builder->looks, reading->picture,
                                        reading->subject->place);
        result->is_decoration = entry->thing == THING_COUNT;
    }
    /* The tiles of collision marks and of secrets are signs for the editor, not textures. */
    result->only_blocks = reading->subject->layer.role == ROLE_COLLISION &&
                          entry->build == BUILD_WALL && entry->wall == NO_SURFACE &&
                          reading->material == MATERIAL_COUNT;
    const bool shows_picture = entry->build == BUILD_WALL || entry->build == BUILD_DOOR ||
                               entry->build == BUILD_PANE ||
                               (entry->build == BUILD_PUSHWALL && !reading->picture);
    if (shows_picture && !result->only_blocks) {
        entry->wall = surface_of(reading, entry->wall);
    }
}

/* A start or a thing faces wherever its tile has been turned to. */
static double turned(double angle, const TiledSubject *subject) {
    const uint32_t flips = subject->tile ? subject->tile->flips : 0;
    const double rotation = tiled_as_number(tiled_subject_field(subject, "rotation"), 0);
    if (flips == 0 && rotation == 0) {
        return angle;
    }
    angle = flips & GID_FLIP_DIAGONAL ? THREE_QUARTER_TURN - angle : angle;
    angle = flips & GID_FLIP_X ? HALF_TURN - angle : angle;
    angle = flips & GID_FLIP_Y ? -angle : angle;
    return fmod(fmod(angle - rotation, FULL_TURN) + FULL_TURN, FULL_TURN);
}

bool tiled_entry_has_contents(const TiledEntry *entry) {
    return entry->may_be_start || map_entry_has_contents(&entry->entry);
}

TiledEntry tiled_entry(TiledFiles *files, const TiledSubject *subject) {
    Reading reading = {.files = files,
                       .subject = subject,
                       .result.entry = map_entry_blank(),
                       .material = MATERIAL_COUNT,
                       .meaning.role = ROLE_NONE};
    MapEntry *entry = &reading.result.entry;
    const TiledTile *tile = subject->tile;
    const PropertyOwner owners[PROPERTY_LEVEL_COUNT] = {
        [PROPERTY_LEVEL_TILE] = {tile ? tile->file : nullptr, tile ? tile->node : nullptr},
        [PROPERTY_LEVEL_TEMPLATE] = {subject->template, tiled_get_template_object(subject)},
        [PROPERTY_LEVEL_OBJECT] = {&files->map, subject->object}};
    reading.flags = tiled_custom_apply(files, entry, owners, subject->place);
    if (tile) {
        tiled_check_spelling(files, tile->file, tile->tileset, PROPERTY_SCOPE_TILESET, (Place){});
        if (!tiled_flag_property(tile->tileset, TILED_BUILT_IN, false)) {
            reading.picture = tiled_tile_look(files, tile);
        }
    }
    find_meaning(&reading);
    apply_meaning(&reading);
    entry->angle = turned(entry->angle, subject);
    g_free(reading.picture);
    return reading.result;
}
