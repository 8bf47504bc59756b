/* How a map looks, and what its characters mean, where it does not say. */
#ifndef FORMATS_MAP_DEFAULTS_H
#define FORMATS_MAP_DEFAULTS_H

#include "world/map.h"

enum { NUMBERED_WALLS = 9 };

typedef struct {
    Material walls[NUMBERED_WALLS]; /* for the digits 1 to 9; the first is also the plain wall */
    Material floor, ceiling;
    Atmosphere atmosphere;
} ThemeDefaults;

typedef struct {
    char symbol;
    const char *clauses;
} LegendDefault;

extern const ThemeDefaults theme_defaults[THEME_COUNT];
extern const Material door_defaults[KEY_COUNT];

/* Every built-in character but the digits 1 to 9. It ends with a symbol of 0. */
extern const LegendDefault legend_defaults[];

/* What a character means by that table, or NULL. */
const char *map_default_clauses(uint32_t symbol);

/* The wall for a number from 1 up. Past 9 they go round all the wall materials. */
Material map_default_wall(Theme theme, uint32_t number);

#endif
