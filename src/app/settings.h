/* The user's settings. Each is one row of setting_info, which gives its key in the settings file,
 * its bounds and its row in a menu. */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

#include "app/bindings.h"

typedef enum {
    SETTING_RAYS,
    SETTING_FOV,
    SETTING_FIRST_PERSON,
    SETTING_FIGURE_SIZE,
    SETTING_FULLSCREEN,
    SETTING_VSYNC,
    SETTING_FRAME_CAP,
    SETTING_EFFECTS_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_MINIMAP,
    SETTING_BOB,
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_MOUSE_SPEED,
    SETTING_TURN_SPEED,
    SETTING_DEAD_ZONE,
    SETTING_DIFFICULTY,
    SETTING_COUNT
} Setting;

enum { FRAME_CAP_AUTO = -1, FRAME_CAP_OFF = 0, SETTING_TEXT_BYTES = 32 };

/* A value that a menu offers. A list of them ends with a NULL word. */
typedef struct {
    const char *word;
    int32_t value;
} SettingStop;

typedef struct {
    const char *key;
    const char *group; /* a section of the file, and a heading in the menu */
    const char *label, *help;
    double fallback;
    const SettingStop *stops; /* NULL for a slider */
    int32_t least, most;      /* of the numbers allowed; both 0 if only the stops are */
    int32_t step;             /* of a slider */
    const char *unit;
} SettingInfo;

extern const SettingInfo setting_info[SETTING_COUNT];

typedef struct {
    double values[SETTING_COUNT];
    Bindings bindings;
} Settings;

Settings settings_default(void);
bool settings_equal(const Settings *a, const Settings *b);

static inline bool settings_on(const Settings *settings, Setting setting) {
    return settings->values[setting] != 0;
}

/* Of a setting in per cent: 1 for 100. */
static inline double settings_share(const Settings *settings, Setting setting) {
    return settings->values[setting] / 100;
}

/* One notch up (1) or down (-1). Stops go round; sliders stay within their bounds. */
void settings_step(Settings *settings, Setting setting, int32_t direction);

/* Sets a slider to the notch nearest a share of its length. */
void settings_slide(Settings *settings, Setting setting, double share);

/* Leaves `value` alone, and returns false, if the text is not one that the setting allows. The
 * decimal separator is a point or a comma. */
bool setting_parse(Setting setting, const char *text, double *value);

/* As setting_parse reads it, without the unit. Returns `text`. */
char *setting_format(Setting setting, double value, char text[SETTING_TEXT_BYTES]);

/* Such as "1 to 7680, or native". The caller frees it. */
char *setting_allowed(Setting setting);

#endif
