#include "app/settings_file.h"

#include "formats/ini.h"
#include "formats/ini_value.h"
#include "formats/words.h"

#include <string.h>

#define SETTINGS_VERSION 2

static const char binding_prefix[] = "bind-";

typedef struct {
    Settings settings;
    Problems *problems;
    const IniLine *line;
    int32_t line_number;
    bool is_newer; /* from a later release, whose new keys are no mistake */
} Reader;

static Place line_place(const Reader *reader) {
    return (Place){.position = {reader->line_number, 1}};
}

static Place value_place(const Reader *reader) {
    return (Place){.position = {reader->line_number, reader->line->value_offset + 1}};
}

static void read_setting(Reader *reader, Setting setting) {
    const SettingInfo *info = &setting_info[setting];
    g_autofree char *text = ini_unquote(reader->line->value);
    if (!setting_parse(setting, words_tidy(text), &reader->settings.values[setting])) {
        char fallback[SETTING_TEXT_BYTES];
        g_autofree char *allowed = setting_allowed(setting);
        problems_warning(reader->problems, "bad-value", value_place(reader),
                         "%s must be %s, not '%s'; using %s", info->key, allowed, text,
                         setting_format(setting, info->fallback, fallback));
        reader->settings.values[setting] = info->fallback;
    }
}

/* Accepts a control's name, or the symbol on a punctuation key. Returns CONTROL_NONE otherwise. */
static Control parse_control(const char *name) {
    /* US keyboards have no '#' key. British and German ones have it at the Backslash position. */
    static const Control symbol_keys[UINT8_MAX + 1] = {
        ['`'] = CONTROL_GRAVE,         ['-'] = CONTROL_MINUS,     ['='] = CONTROL_EQUALS,
        ['\\'] = CONTROL_BACKSLASH,    ['#'] = CONTROL_BACKSLASH, ['['] = CONTROL_LEFT_BRACKET,
        [']'] = CONTROL_RIGHT_BRACKET, [';'] = CONTROL_SEMICOLON, ['\''] = CONTROL_APOSTROPHE,
        [','] = CONTROL_COMMA,         ['.'] = CONTROL_PERIOD,    ['/'] = CONTROL_SLASH,
        ['<'] = CONTROL_LESS};
    const Control key = strlen(name) == 1 ? symbol_keys[(uint8_t)*name] : CONTROL_NONE;
    return key != CONTROL_NONE ? key : control_named(name);
}

/* Warns where punctuation that was parsed as a separator or a comment may have meant a control. */
static void warn_of_ambiguous_punctuation(const Reader *reader, char **names) {
    const char *suffix = reader->line->suffix;
    g_autofree char *comment_item = g_strdup(suffix + (*suffix == ';'));
    comment_item[strcspn(comment_item, ",;#")] = '\0';
    if (*suffix == ';' && parse_control(words_tidy(comment_item)) != CONTROL_NONE) {
        problems_warning(reader->problems, "bad-value", value_place(reader),
                         "';' begins a comment, so %s is not bound; separate controls with ','",
                         comment_item);
    }
    for (char **name = names; *name; name++) {
        if (**name == '\0' && (name[1] || *ini_skip_whitespace(suffix) != '\0')) {
            problems_warning(reader->problems, "bad-value", value_place(reader),
                             "%s has an empty item; write Comma, Semicolon or \"#\" for those keys",
                             reader->line->key);
            return;
        }
    }
}

/* Each control goes into the first free slot that suits its device. */
static bool parse_controls(const Reader *reader, Control slots[SLOT_COUNT]) {
    g_auto(GStrv) names = ini_split_list(reader->line->value);
    if (*names[0] == '\0' && !names[1]) {
        problems_warning(reader->problems, "bad-value", value_place(reader),
                         "%s names no control; write a name such as Semicolon, or None to unbind "
                         "it; using the default",
                         reader->line->key);
        return false;
    }
    warn_of_ambiguous_punctuation(reader, names);
    for (char **name = names; *name; name++) {
        const Control control = parse_control(words_tidy(*name));
        const BindingSlot slot = control_is_pad(control) ? SLOT_PAD
                                 : slots[SLOT_FIRST]     ? SLOT_SECOND
                                                         : SLOT_FIRST;
        if (**name == '\0' || g_ascii_strcasecmp(*name, control_name(CONTROL_NONE)) == 0) {
            continue;
        }
        if (control == CONTROL_NONE || slots[slot] != CONTROL_NONE) {
            problems_warning(reader->problems, "bad-value", value_place(reader),
                             "'%s' is %s; using the default", *name,
                             control == CONTROL_NONE
                                 ? "not the name of a key or button"
                                 : "one too many: give two keys and one pad button at most");
            return false;
        }
        slots[slot] = control;
    }
    return true;
}

/* A control that an action has by choice is taken from one that has it only by default. */
static void read_binding(Reader *reader, Action action) {
    const Bindings defaults = bindings_default();
    Bindings *bindings = &reader->settings.bindings;
    Control slots[SLOT_COUNT] = {CONTROL_NONE};
    if (!parse_controls(reader, slots)) {
        return;
    }
    memset(bindings->slots[action], 0, sizeof slots);
    for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++) {
        const Action usual = bindings_holder(&defaults, slots[slot]);
        const Action holder = bindings_holder(bindings, slots[slot]);
        if (usual == action && holder != ACTION_COUNT) {
            continue;
        }
        const Action loser = bindings_set(bindings, action, slot, slots[slot]);
        if (loser != ACTION_COUNT && loser != usual) {
            problems_warning(reader->problems, "bound-twice", value_place(reader),
                             "%s is also bound to %s, which loses it", control_name(slots[slot]),
                             action_info[loser].name);
        }
    }
}

static void read_entry(Reader *reader) {
    const char *key = reader->line->key;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (g_ascii_strcasecmp(key, setting_info[setting].key) == 0) {
            read_setting(reader, setting);
            return;
        }
    }
    const size_t prefix = strlen(binding_prefix);
    if (g_ascii_strncasecmp(key, binding_prefix, prefix) == 0 &&
        action_named(key + prefix) != ACTION_COUNT) {
        read_binding(reader, action_named(key + prefix));
    } else if (!reader->is_newer && g_ascii_strcasecmp(key, "version") != 0) {
        problems_warning(reader->problems, "unknown-key", line_place(reader),
                         "there is no setting '%s'", key);
    }
}

Settings settings_read(const char *path, Problems *problems) {
    Reader reader = {.settings = settings_default(), .problems = problems};
    g_autoptr(GError) error = NULL;
    g_autoptr(Ini) ini = ini_load(path, &error);
    if (!ini) {
        problems_warning(problems, "unreadable", (Place){0}, "cannot read the settings: %s",
                         error->message);
        return reader.settings;
    }
    const char *version = ini_get(ini, "version");
    int32_t number = 0;
    reader.is_newer = version && words_integer(version, SETTINGS_VERSION + 1, INT32_MAX, &number);
    for (guint i = 0; i < ini->lines->len; i++) {
        reader.line = &g_array_index(ini->lines, IniLine, i);
        reader.line_number = (int32_t)i + 1;
        if (reader.line->kind == INI_ENTRY) {
            read_entry(&reader);
        } else if (reader.line->kind == INI_MALFORMED) {
            problems_warning(problems, "bad-line", line_place(&reader), "expected 'name = value'");
        }
    }
    return reader.settings;
}

static void write_setting(Ini *ini, Setting setting, double before, double after) {
    const SettingInfo *info = &setting_info[setting];
    if (before != after || !ini_get(ini, info->key)) {
        char text[SETTING_TEXT_BYTES];
        g_autofree char *allowed = setting_allowed(setting);
        g_autofree char *comment = g_strdup_printf("%s (%s)", info->help, allowed);
        ini_set(ini, info->group, info->key,
                setting_format(setting, before != after ? after : info->fallback, text), comment);
    }
}

static bool same_controls(const Control a[SLOT_COUNT], const Control b[SLOT_COUNT]) {
    return memcmp(a, b, SLOT_COUNT * sizeof *a) == 0;
}

static void write_binding(Ini *ini, Action action, const Control *before, const Control *after) {
    g_autofree char *key = g_strconcat(binding_prefix, action_info[action].name, NULL);
    if (same_controls(before, after) && ini_get(ini, key)) {
        return;
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++) {
        if (after[slot] != CONTROL_NONE) {
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   control_name(after[slot]));
        }
    }
    ini_set(ini, "controls", key, names->len ? names->str : control_name(CONTROL_NONE),
            action == 0 ? "Up to two keys or mouse buttons, and one pad button. A key is named "
                          "by its place on a US keyboard."
                        : NULL);
}

/* The changes go on top of the file's own bindings, which another game may have changed, so that no
 * control ends up with two actions. A changed action goes whole, as the file keeps no empty slots.
 */
static void write_bindings(Ini *ini, const char *path, const Bindings *before,
                           const Bindings *after) {
    g_autoptr(Problems) ignored = problems_new(path);
    const Bindings stored = settings_read(path, ignored).bindings;
    Bindings merged = stored;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!same_controls(before->slots[action], after->slots[action])) {
            for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++) {
                bindings_set(&merged, action, slot, after->slots[action][slot]);
            }
        }
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        write_binding(ini, action, stored.slots[action], merged.slots[action]);
    }
}

bool settings_write(const char *path, const Settings *before, const Settings *after,
                    GError **error) {
    g_autoptr(Ini) ini = ini_load(path, error);
    if (!ini) {
        return false;
    }
    if (!ini_get(ini, "version")) {
        ini_set(ini, NULL, "version", G_STRINGIFY(SETTINGS_VERSION),
                "Gridfire's settings. Your own comments are kept.");
    }
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        write_setting(ini, setting, before->values[setting], after->values[setting]);
    }
    write_bindings(ini, path, &before->bindings, &after->bindings);
    return ini_save(ini, path, error);
}
