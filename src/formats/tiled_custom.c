#include "formats/tiled_custom.h"

#include "formats/map_settings.h"
#include "formats/tiled_spelling.h"
#include "formats/words.h"

#include <string.h>

/* A property of an entry at one level. */
typedef struct {
    const char *name;
    char *value; /* from property_text */
    PropertyLevel level;
    int32_t overridden_index; /* the previous property of the same name, or -1 */
    bool is_overridden;
} EntryProperty;

/* The value as a .map would spell it: "" for a ticked box, and NULL for one that is not ticked or
 * a field left empty. Before properties had types, a box was the text "true" or "false". */
static char *property_text(const TiledFile *file, const json_t *property) {
    static const char *const prose[] = {"name", "hint"};
    static const char *const booleans[] = {"false", "true"};
    const json_t *value = json_object_get(property, "value");
    const char *text = tiled_text(property, "value");
    const char *type = tiled_text(property, "type");
    const bool is_prose = words_choice(tiled_text(property, "name"), prose, 2) < 2;
    if (json_is_boolean(value) || strcmp(type, "bool") == 0 ||
        (!is_prose && words_choice(text, booleans, 2) < 2)) {
        return tiled_as_flag(value, false) ? g_strdup("") : NULL;
    }
    if (json_is_number(value)) {
        return g_strdup_printf("%.17g", json_number_value(value));
    }
    g_autofree char *trimmed = words_tidy(g_strdup(text));
    if (!*trimmed) {
        return NULL;
    }
    return strcmp(type, "file") == 0 ? tiled_file_path(file, text) : g_steal_pointer(&trimmed);
}

/* Other engines use names such as `spawn` and `sky` too, so a value that makes no sense here is
 * only warned of. A picture that cannot be had stays an error. */
static void pass_on(const Problems *trial, Problems *problems, const char *value, Place place) {
    const Problem *problem = problems_first_error(trial);
    const bool names_a_file = strchr(value, '.') && !words_number(value, &(double){0});
    if (strcmp(problem->code, "limit") == 0 ||
        (g_str_has_suffix(problem->code, "-texture") && names_a_file)) {
        problems_error(problems, problem->code, place, "%s", problem->message);
    } else {
        problems_warning(problems, "ignored-property", place, "%s", problem->message);
    }
}

/* Sets a property of the entry, or of the whole map if there is no entry. Returns whether the
 * value was valid. */
static bool set_property(MapBuilder *builder, MapEntry *entry, const char *name, const char *value,
                         Place place) {
    Problems *problems = builder->problems;
    g_autoptr(Problems) trial = problems_new(problems->file);
    MapEntry changed = entry ? *entry : map_entry_blank();
    const int64_t failures = builder->looks->failures;
    builder->problems = builder->looks->problems = trial;
    if (!entry) {
        map_settings_set(builder, name, value, place);
    } else {
        map_entry_set(&changed, builder->looks, name, value, place);
    }
    builder->problems = builder->looks->problems = problems;
    if (trial->errors > 0) {
        pass_on(trial, problems, value, place);
    }
    const bool is_valid = trial->errors == 0 && builder->looks->failures == failures;
    if (entry && is_valid) {
        *entry = changed;
    }
    return is_valid;
}

static void clear_entry_property(void *element) {
    g_free(((EntryProperty *)element)->value);
}

static void collect_properties(GArray *properties, const PropertyOwner *owner,
                               PropertyLevel level) {
    for (size_t i = 0, count = tiled_count_properties(owner->node); i < count; i++) {
        const json_t *node = tiled_get_property(owner->node, i);
        EntryProperty property = {
            .name = tiled_text(node, "name"), .level = level, .overridden_index = -1};
        if (!map_entry_has_property(property.name)) {
            continue;
        }
        for (int32_t j = (int32_t)properties->len - 1; j >= 0 && property.overridden_index < 0;
             j--) {
            EntryProperty *earlier = &g_array_index(properties, EntryProperty, j);
            if (g_ascii_strcasecmp(earlier->name, property.name) == 0) {
                earlier->is_overridden = true;
                property.overridden_index = j;
            }
        }
        property.value = property_text(owner->file, node);
        g_array_append_val(properties, property);
    }
}

static const EntryProperty *get_overridden(const GArray *properties,
                                           const EntryProperty *property) {
    return property->overridden_index >= 0
               ? &g_array_index(properties, EntryProperty, property->overridden_index)
               : nullptr;
}

/* Records what the effective value of a property rules out. A false or empty value that overrides
 * nothing on a tile or a template is only an unused default. */
static void record_override(PropertyFlags *flags, MapEntry *entry, const EntryProperty *property,
                            const EntryProperty *overridden) {
    static const char *const role_properties[] = {"wall", "door", "pane", "pushwall", "start"};
    static const Role roles[] = {ROLE_WALL,   ROLE_DOOR,  ROLE_PANE,
                                 ROLE_SECRET, ROLE_START, ROLE_NONE};
    const char *inherited_value = overridden ? overridden->value : nullptr;
    const bool is_cancelled =
        !property->value && (inherited_value || property->level == PROPERTY_LEVEL_OBJECT);
    if (g_ascii_strcasecmp(property->name, "lock") == 0) {
        flags->is_unlocked = is_cancelled || (property->value && entry->lock == KEY_NONE);
        /* The inherited lock made it a door, and unlocking leaves it one. */
        const int32_t inherited_lock =
            inherited_value ? words_choice(inherited_value, key_names, KEY_COUNT) : KEY_NONE;
        if (inherited_lock != KEY_NONE && inherited_lock != KEY_COUNT &&
            entry->build <= BUILD_WALL) {
            entry->build = BUILD_DOOR;
        }
    } else if (is_cancelled) {
        const Role role =
            roles[words_choice(property->name, role_properties, G_N_ELEMENTS(role_properties))];
        flags->is_role_disabled[role] = role != ROLE_NONE;
        if (role == ROLE_DOOR && inherited_value && entry->build == BUILD_DOOR) {
            entry->build = BUILD_KEEP;
        }
    }
}

static bool is_face_property(const char *name) {
    static const char *const names[FACE_COUNT] = {"north", "east", "south", "west"};
    return words_choice(name, names, FACE_COUNT) < FACE_COUNT;
}

static bool is_marked_solid(const PropertyOwner owners[PROPERTY_LEVEL_COUNT]) {
    static const char *const names[] = {TILED_SOLID_PROPERTIES};
    bool is_solid = false;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        bool value = false;
        for (PropertyLevel level = 0; level < PROPERTY_LEVEL_COUNT; level++) {
            value = tiled_flag_property(owners[level].node, names[i], value);
        }
        is_solid |= value;
    }
    return is_solid;
}

PropertyFlags tiled_custom_apply(TiledFiles *files, MapEntry *entry,
                                 const PropertyOwner owners[PROPERTY_LEVEL_COUNT], Place location) {
    g_autoptr(GArray) properties = g_array_new(false, false, sizeof(EntryProperty));
    g_array_set_clear_func(properties, clear_entry_property);
    for (PropertyLevel level = 0; level < PROPERTY_LEVEL_COUNT; level++) {
        tiled_check_spelling(files, owners[level].file, owners[level].node, PROPERTY_SCOPE_OBJECT,
                             location);
        collect_properties(properties, &owners[level], level);
    }
    PropertyFlags flags = {.is_solid = is_marked_solid(owners)};
    /* Faces come in a second pass: `wall` resets them, and Tiled saves in alphabetical order. */
    for (guint step = 0; step < 2 * properties->len; step++) {
        const EntryProperty *property =
            &g_array_index(properties, EntryProperty, step % properties->len);
        if (property->is_overridden ||
            is_face_property(property->name) != (step >= properties->len)) {
            continue;
        }
        while (property && property->value &&
               !set_property(files->builder, entry, property->name, property->value, location)) {
            property = get_overridden(properties, property);
        }
        if (property) {
            record_override(&flags, entry, property, get_overridden(properties, property));
        }
    }
    return flags;
}

void tiled_custom_settings(TiledFiles *files) {
    const json_t *root = files->map.tree.root;
    const Place location = {.position.line = tiled_line(root)};
    tiled_check_spelling(files, &files->map, root, PROPERTY_SCOPE_MAP, location);
    for (size_t i = 0; i < tiled_count_properties(root); i++) {
        const json_t *property = tiled_get_property(root, i);
        g_autofree char *value = property_text(&files->map, property);
        if (value) {
            set_property(files->builder, nullptr, tiled_text(property, "name"), value, location);
        }
    }
}
