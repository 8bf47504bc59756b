#include "formats/map_settings.h"

#include "formats/words.h"
#include "world/limits.h"

#include <string.h>

enum { MINUTE = 60, LONGEST_PAR = 24 * 60 * MINUTE, USUAL_FOG_DISTANCE = 14 };

static bool set_name(MapBuilder *builder, const char *value) {
    g_free(builder->map->name);
    builder->map->name = words_tidy(g_strdup(value));
    return true;
}

static bool set_theme(MapBuilder *builder, const char *value) {
    const int32_t theme = words_choice(value, theme_names, THEME_COUNT);
    if (theme == THEME_COUNT) {
        return false;
    }
    builder->map->theme = (Theme)theme;
    return true;
}

static bool set_sky(MapBuilder *builder, const char *value) {
    const int32_t sky = words_choice(value, sky_names, SKY_COUNT);
    if (sky == SKY_COUNT) {
        return false;
    }
    builder->map->atmosphere.sky = (Sky)sky;
    builder->has_sky = true;
    return true;
}

static bool set_par(MapBuilder *builder, const char *value) {
    const char *colon = strchr(value, ':');
    if (colon == NULL) {
        return words_integer(value, 0, LONGEST_PAR, &builder->map->par_seconds);
    }
    g_autofree char *before = g_strndup(value, (size_t)(colon - value));
    int32_t minutes = 0;
    int32_t seconds = 0;
    if (!words_integer(before, 0, LONGEST_PAR / MINUTE - 1, &minutes) ||
        !words_integer(colon + 1, 0, MINUTE - 1, &seconds)) {
        return false;
    }
    builder->map->par_seconds = minutes * MINUTE + seconds;
    return true;
}

static bool set_ambient(MapBuilder *builder, const char *value) {
    const bool valid = words_colour(value, &builder->map->atmosphere.ambient);
    builder->has_ambient |= valid;
    return valid;
}

static bool set_fog(MapBuilder *builder, const char *value) {
    Atmosphere air = builder->map->atmosphere;
    const bool none = g_ascii_strcasecmp(value, "none") == 0;
    air.fog_distance = none ? 0 : USUAL_FOG_DISTANCE;
    if (!none &&
        !words_parse_colour_and_distance(value, &air.fog, 0, LIMIT_MAP_SIDE, &air.fog_distance)) {
        return false;
    }
    builder->map->atmosphere = air;
    builder->has_fog = true;
    return true;
}

static const struct {
    const char *name;
    bool (*set)(MapBuilder *builder, const char *value);
    const char *expects;
} settings[] = {
    {"name", set_name, "any text"},
    {"theme", set_theme, "works, foundry, lab or core"},
    {"sky", set_sky, "dusk, embers or night"},
    {"par", set_par, "a time such as 90 or 1:30"},
    {"ambient", set_ambient, "a colour such as #807060"},
    {"fog", set_fog, "none, or a colour and a distance in cells such as #080a10 14"},
};

bool map_settings_set(MapBuilder *builder, const char *name, const char *value, Place place) {
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        if (g_ascii_strcasecmp(name, settings[i].name) == 0) {
            if (!settings[i].set(builder, value)) {
                problems_error(builder->problems, "bad-value", place, "%s must be %s, not '%s'",
                               settings[i].name, settings[i].expects, value);
            }
            return true;
        }
    }
    static const char *const planes[] = {"wall", "floor", "ceiling"};
    Surface *const surfaces[] = {&builder->wall, &builder->floor, &builder->ceiling};
    const size_t plane = (size_t)words_choice(name, planes, G_N_ELEMENTS(planes));
    if (plane >= G_N_ELEMENTS(planes)) {
        return false;
    }
    *surfaces[plane] = map_looks_surface(builder->looks, value, place);
    return true;
}
