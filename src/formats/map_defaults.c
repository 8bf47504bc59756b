#include "formats/map_defaults.h"

const ThemeDefaults theme_defaults[THEME_COUNT] = {
    [THEME_WORKS] = {.walls = {MATERIAL_CONCRETE, MATERIAL_BRICK, MATERIAL_BLOCKS, MATERIAL_PIPES,
                               MATERIAL_HAZARD, MATERIAL_FAN, MATERIAL_FUSE_BOX, MATERIAL_POSTER,
                               MATERIAL_PLATES},
                     .floor = MATERIAL_SLABS,
                     .ceiling = MATERIAL_BEAMS,
                     .atmosphere = {0xFFFFFF, 0x080A10, 14, SKY_DUSK}},
    [THEME_FOUNDRY] = {.walls = {MATERIAL_PLATES, MATERIAL_FIREBRICK, MATERIAL_FURNACE,
                                 MATERIAL_GIRDERS, MATERIAL_BOILER, MATERIAL_CHUTE, MATERIAL_GAUGES,
                                 MATERIAL_HEAT_SIGN, MATERIAL_HAZARD},
                       .floor = MATERIAL_TREADPLATE,
                       .ceiling = MATERIAL_DUCTS,
                       .atmosphere = {0xFFFFFF, 0x1C0A04, 14, SKY_EMBERS}},
    [THEME_LAB] = {.walls = {MATERIAL_TILES, MATERIAL_PANELS, MATERIAL_SCREENS, MATERIAL_SERVERS,
                             MATERIAL_TANK, MATERIAL_LAB_STRIPE, MATERIAL_LOCKERS,
                             MATERIAL_LAB_SIGN, MATERIAL_PIPES},
                   .floor = MATERIAL_LINO,
                   .ceiling = MATERIAL_CEILING_TILES,
                   .atmosphere = {0xFFFFFF, 0x06141A, 16, SKY_NIGHT}},
    [THEME_CORE] = {.walls = {MATERIAL_BASALT, MATERIAL_MASONRY, MATERIAL_CRYSTAL, MATERIAL_CONDUIT,
                              MATERIAL_COILS, MATERIAL_GLYPHS, MATERIAL_LAVAFALL, MATERIAL_STRATA,
                              MATERIAL_GIRDERS},
                    .floor = MATERIAL_FLAGSTONES,
                    .ceiling = MATERIAL_ROCK,
                    .atmosphere = {0xFFFFFF, 0x0E0618, 14, SKY_NIGHT}},
};

const Material door_defaults[KEY_COUNT] = {[KEY_NONE] = MATERIAL_DOOR,
                                           [KEY_RED] = MATERIAL_DOOR_RED,
                                           [KEY_BLUE] = MATERIAL_DOOR_BLUE,
                                           [KEY_YELLOW] = MATERIAL_DOOR_YELLOW};

/* Lower-case n, e, s, w, d and x stay free: they are more often a slip of the Shift key. */
const LegendDefault legend_defaults[] = {
    {'#', "wall"},        {'.', "floor"},       {'0', "floor"},        {'_', "floor"},
    {' ', "outside"},     {'N', "start north"}, {'E', "start east"},   {'S', "start south"},
    {'W', "start west"},  {'D', "door"},        {'R', "lock red"},     {'B', "lock blue"},
    {'Y', "lock yellow"}, {'r', "red-key"},     {'b', "blue-key"},     {'y', "yellow-key"},
    {'X', "exit"},        {'?', "pushwall"},    {'G', "pane"},         {'!', "spawn"},
    {'k', "skitter"},     {'t', "sentry"},      {'l', "loader"},       {'z', "stalker"},
    {'c', "lancer"},      {'f', "wasp"},        {'M', "dynamo"},       {'h', "bandage"},
    {'H', "medkit"},      {'v', "armour"},      {'a', "bullets"},      {'u', "shells"},
    {'g', "shotgun"},     {'$', "power-cell"},  {'*', "ceiling-lamp"}, {'i', "floor-lamp"},
    {'o', "barrel"},      {'%', "crate"},       {'I', "pillar"},       {0, NULL},
};

Material map_default_wall(Theme theme, uint32_t number) {
    if (number <= NUMBERED_WALLS) {
        return theme_defaults[theme].walls[number - 1];
    }
    const uint32_t each_theme = NUMBERED_WALLS - 1; /* the ninth is borrowed from another */
    return theme_defaults[(theme + (number - 2) / each_theme) % THEME_COUNT]
        .walls[(number - 2) % each_theme];
}

const char *map_default_clauses(uint32_t symbol) {
    const LegendDefault *known = legend_defaults;
    while (known->symbol != 0 && (uint32_t)known->symbol != symbol) {
        known++;
    }
    return known->clauses;
}
