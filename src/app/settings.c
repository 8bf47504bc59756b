#include "app/settings.h"

#include "app/view.h"
#include "formats/words.h"
#include "game/state.h"
#include "world/limits.h"

#include <math.h>
#include <string.h>

static const SettingStop off_on[] = {{"off", 0}, {"on", 1}, {0}};
static const SettingStop ray_counts[] = {
    {"120", CLASSIC_RAYS}, {"240", 240}, {"480", 480}, {"native", RAYS_NATIVE}, {0}};
static const SettingStop frame_caps[] = {
    {"auto", FRAME_CAP_AUTO}, {"30", 30}, {"60", 60}, {"120", 120}, {"144", 144}, {"240", 240},
    {"off", FRAME_CAP_OFF},   {0}};
static const SettingStop difficulties[] = {
    {"easy", DIFFICULTY_EASY}, {"normal", DIFFICULTY_NORMAL}, {"hard", DIFFICULTY_HARD}, {0}};

/* clang-format off */
const SettingInfo setting_info[SETTING_COUNT] = {
    [SETTING_RAYS] = {
        .key = "rays", .group = "picture", .label = "Rays",
        .help = "One for each column of the picture. 120 is the classic look.",
        .fallback = CLASSIC_RAYS, .stops = ray_counts, .least = 1, .most = LIMIT_FRAME_WIDTH},
    [SETTING_FOV] = {
        .key = "fov", .group = "picture", .label = "Field of view",
        .help = "In a 3:2 window. A wider one shows more at the sides.",
        .fallback = DEFAULT_FOV, .least = 50, .most = 120, .step = 5, .unit = "°"},
    [SETTING_FIRST_PERSON] = {
        .key = "first-person", .group = "picture", .label = "First person",
        .help = "Shows only your hands and weapon, instead of the figure.",
        .fallback = false, .stops = off_on},
    [SETTING_FIGURE_SIZE] = {
        .key = "figure-size", .group = "picture", .label = "Figure size",
        .help = "Of the player's figure, or of the weapon in first person.",
        .fallback = 100, .least = 50, .most = 120, .step = 10, .unit = "%"},
    [SETTING_FULLSCREEN] = {
        .key = "fullscreen", .group = "picture", .label = "Fullscreen",
        .help = "Fills the screen.",
        .fallback = false, .stops = off_on},
    [SETTING_VSYNC] = {
        .key = "vsync", .group = "picture", .label = "Vsync",
        .help = "Waits for the monitor, so that the picture never tears.",
        .fallback = true, .stops = off_on},
    [SETTING_FRAME_CAP] = {
        .key = "frame-cap", .group = "picture", .label = "Frame cap",
        .help = "Frames a second. Auto follows vsync, and without it is 60.",
        .fallback = FRAME_CAP_AUTO, .stops = frame_caps, .least = 10, .most = 1000},
    [SETTING_EFFECTS_VOLUME] = {
        .key = "effects-volume", .group = "sound", .label = "Effects",
        .help = "Guns, machines, doors and menus.",
        .fallback = 90, .most = 100, .step = 5, .unit = "%"},
    [SETTING_MUSIC_VOLUME] = {
        .key = "music-volume", .group = "sound", .label = "Music",
        .help = "Each depth of the station has its own.",
        .fallback = 70, .most = 100, .step = 5, .unit = "%"},
    [SETTING_MINIMAP] = {
        .key = "minimap", .group = "comfort", .label = "Minimap",
        .help = "Shows what you have explored, at the top right.",
        .fallback = false, .stops = off_on},
    [SETTING_BOB] = {
        .key = "bob", .group = "comfort", .label = "Bob",
        .help = "The view sways as you walk.",
        .fallback = true, .stops = off_on},
    [SETTING_SHAKE] = {
        .key = "shake", .group = "comfort", .label = "Shake",
        .help = "Blasts and wounds shake the view.",
        .fallback = true, .stops = off_on},
    [SETTING_FLASHES] = {
        .key = "flashes", .group = "comfort", .label = "Flashes",
        .help = "Shots, wounds and pickups light up the view.",
        .fallback = true, .stops = off_on},
    [SETTING_MOUSE_SPEED] = {
        .key = "mouse-speed", .group = "aim", .label = "Mouse speed",
        .help = "How far the mouse turns you. It is never accelerated.",
        .fallback = 100, .least = 5, .most = 400, .step = 5, .unit = "%"},
    [SETTING_TURN_SPEED] = {
        .key = "turn-speed", .group = "aim", .label = "Turn speed",
        .help = "How fast keys and sticks turn you.",
        .fallback = 100, .least = 30, .most = 200, .step = 10, .unit = "%"},
    [SETTING_DEAD_ZONE] = {
        .key = "dead-zone", .group = "aim", .label = "Dead zone",
        .help = "Raise it if a stick moves you when you are not touching it.",
        .fallback = 20, .most = 50, .step = 2, .unit = "%"},
    [SETTING_DIFFICULTY] = {
        .key = "difficulty", .group = "game", .label = "Difficulty",
        .help = "For each level or arena that you start from now on.",
        .fallback = DIFFICULTY_NORMAL, .stops = difficulties},
};
/* clang-format on */

Settings settings_default(void) {
    Settings settings = {.bindings = bindings_default()};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        settings.values[setting] = setting_info[setting].fallback;
    }
    return settings;
}

bool settings_equal(const Settings *a, const Settings *b) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (a->values[setting] != b->values[setting]) {
            return false;
        }
    }
    return memcmp(&a->bindings, &b->bindings, sizeof a->bindings) == 0;
}

static bool is_number(const SettingStop *stop) {
    return g_ascii_isdigit(stop->word[0]);
}

/* A value that is no stop lies just after the numbered stops that are below it. */
static double stepped(const SettingStop *stops, double value, int32_t direction) {
    int32_t count = 0;
    int32_t at = -1;
    int32_t above = 0;
    for (; stops[count].word; count++) {
        at = stops[count].value == value ? count : at;
        above = is_number(&stops[count]) && stops[count].value < value ? count + 1 : above;
    }
    const int32_t next = at >= 0 ? at + direction : above - (direction < 0);
    return stops[next < 0 ? count - 1 : next < count ? next : 0].value;
}

static double notch_near(const SettingInfo *info, double value) {
    return CLAMP(round(value / info->step) * info->step, info->least, info->most);
}

void settings_step(Settings *settings, Setting setting, int32_t direction) {
    const SettingInfo *info = &setting_info[setting];
    double *value = &settings->values[setting];
    *value = info->stops ? stepped(info->stops, *value, direction)
                         : notch_near(info, *value + direction * info->step);
}

void settings_slide(Settings *settings, Setting setting, double share) {
    const SettingInfo *info = &setting_info[setting];
    settings->values[setting] = notch_near(info, info->least + share * (info->most - info->least));
}

static bool parse_stop(const SettingStop *stops, const char *text, double *value) {
    static const char *const noes_and_yeses[] = {"no", "yes", "false", "true", "0", "1"};
    const int32_t answers = G_N_ELEMENTS(noes_and_yeses);
    const int32_t answer = words_choice(text, noes_and_yeses, answers);
    const char *word = answer < answers ? off_on[answer % 2].word : text;
    for (const SettingStop *stop = stops; stop && stop->word; stop++) {
        if (g_ascii_strcasecmp(word, stop->word) == 0) {
            *value = stop->value;
            return true;
        }
    }
    return false;
}

/* Whether `digits` has the form of "1.000", which is either 1 or 1000. */
static bool has_thousands_group(const char *digits) {
    const char *point = strchr(digits, '.');
    return point && strlen(point) == strlen(".000");
}

bool setting_parse(Setting setting, const char *text, double *value) {
    /* The names that the New game page gives to two ray counts. */
    static const SettingStop ray_aliases[] = {
        {"classic", CLASSIC_RAYS}, {"sharp", RAYS_NATIVE}, {}};
    const SettingInfo *info = &setting_info[setting];
    if (parse_stop(info->stops, text, value) ||
        (setting == SETTING_RAYS && parse_stop(ray_aliases, text, value))) {
        return true;
    }
    const size_t unit = info->unit && g_str_has_suffix(text, info->unit) ? strlen(info->unit) : 0;
    g_autofree char *digits = g_strdelimit(g_strndup(text, strlen(text) - unit), ",", '.');
    double number = 0;
    if (info->most == 0 || !words_number(g_strchomp(digits), &number) || number < info->least ||
        number > info->most ||
        (info->stops && (number != floor(number) || has_thousands_group(digits)))) {
        return false;
    }
    *value = number;
    return true;
}

char *setting_format(Setting setting, double value, char text[SETTING_TEXT_BYTES]) {
    for (const SettingStop *stop = setting_info[setting].stops; stop && stop->word; stop++) {
        if (stop->value == value) {
            g_strlcpy(text, stop->word, SETTING_TEXT_BYTES);
            return text;
        }
    }
    return g_ascii_formatd(text, SETTING_TEXT_BYTES, "%g", value);
}

char *setting_allowed(Setting setting) {
    const SettingInfo *info = &setting_info[setting];
    GString *text = g_string_new(NULL);
    if (info->most > 0) {
        g_string_printf(text, "%d to %d", info->least, info->most);
    }
    for (const SettingStop *stop = info->stops; stop && stop->word; stop++) {
        if (!is_number(stop)) {
            g_string_append(text, text->len == 0 ? "" : stop[1].word ? ", " : " or ");
            g_string_append(text, stop->word);
        }
    }
    return g_string_free(text, FALSE);
}
