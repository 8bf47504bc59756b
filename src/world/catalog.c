#include "world/catalog.h"

#include <strings.h>

const char *const theme_names[THEME_COUNT] = {"works", "foundry", "lab", "core"};
const char *const sky_names[SKY_COUNT] = {"dusk", "embers", "night"};
const char *const key_names[KEY_COUNT] = {"none", "red", "blue", "yellow"};

const MaterialInfo material_info[MATERIAL_COUNT] = {
    [MATERIAL_CONCRETE] = {"concrete", USE_WALL, THEME_WORKS},
    [MATERIAL_BRICK] = {"brick", USE_WALL, THEME_WORKS},
    [MATERIAL_BLOCKS] = {"blocks", USE_WALL, THEME_WORKS},
    [MATERIAL_PIPES] = {"pipes", USE_WALL, THEME_WORKS},
    [MATERIAL_HAZARD] = {"hazard", USE_WALL, THEME_WORKS},
    [MATERIAL_FAN] = {"fan", USE_WALL, THEME_WORKS},
    [MATERIAL_FUSE_BOX] = {"fuse-box", USE_WALL, THEME_WORKS},
    [MATERIAL_POSTER] = {"poster", USE_WALL, THEME_WORKS},
    [MATERIAL_PLATES] = {"plates", USE_WALL, THEME_FOUNDRY},
    [MATERIAL_FIREBRICK] = {"firebrick", USE_WALL, THEME_FOUNDRY},
    [MATERIAL_FURNACE] = {"furnace", USE_WALL, THEME_FOUNDRY},
    [MATERIAL_GIRDERS] = {"girders", USE_WALL, THEME_FOUNDRY},
    [MATERIAL_BOILER] = {"boiler", USE_WALL, THEME_FOUNDRY},
    [MATERIAL_CHUTE] = {"chute", USE_WALL, THEME_FOUNDRY},
    [MATERIAL_GAUGES] = {"gauges", USE_WALL, THEME_FOUNDRY},
    [MATERIAL_HEAT_SIGN] = {"heat-sign", USE_WALL, THEME_FOUNDRY},
    [MATERIAL_TILES] = {"tiles", USE_WALL, THEME_LAB},
    [MATERIAL_PANELS] = {"panels", USE_WALL, THEME_LAB},
    [MATERIAL_SCREENS] = {"screens", USE_WALL, THEME_LAB},
    [MATERIAL_SERVERS] = {"servers", USE_WALL, THEME_LAB},
    [MATERIAL_TANK] = {"tank", USE_WALL, THEME_LAB},
    [MATERIAL_LAB_STRIPE] = {"lab-stripe", USE_WALL, THEME_LAB},
    [MATERIAL_LOCKERS] = {"lockers", USE_WALL, THEME_LAB},
    [MATERIAL_LAB_SIGN] = {"lab-sign", USE_WALL, THEME_LAB},
    [MATERIAL_BASALT] = {"basalt", USE_WALL, THEME_CORE},
    [MATERIAL_MASONRY] = {"masonry", USE_WALL, THEME_CORE},
    [MATERIAL_CRYSTAL] = {"crystal", USE_WALL, THEME_CORE},
    [MATERIAL_CONDUIT] = {"conduit", USE_WALL, THEME_CORE},
    [MATERIAL_COILS] = {"coils", USE_WALL, THEME_CORE},
    [MATERIAL_GLYPHS] = {"glyphs", USE_WALL, THEME_CORE},
    [MATERIAL_LAVAFALL] = {"lavafall", USE_WALL, THEME_CORE},
    [MATERIAL_STRATA] = {"strata", USE_WALL, THEME_CORE},
    [MATERIAL_SLABS] = {"slabs", USE_FLOOR, THEME_WORKS},
    [MATERIAL_DRAIN] = {"drain", USE_FLOOR, THEME_WORKS},
    [MATERIAL_COBBLES] = {"cobbles", USE_FLOOR, THEME_WORKS},
    [MATERIAL_TREADPLATE] = {"treadplate", USE_FLOOR, THEME_FOUNDRY},
    [MATERIAL_EMBER_GRATE] = {"ember-grate", USE_FLOOR, THEME_FOUNDRY},
    [MATERIAL_LAVA] = {"lava", USE_FLOOR, THEME_FOUNDRY},
    [MATERIAL_CHEQUER] = {"chequer", USE_FLOOR, THEME_LAB},
    [MATERIAL_LINO] = {"lino", USE_FLOOR, THEME_LAB},
    [MATERIAL_COOLANT] = {"coolant", USE_FLOOR, THEME_LAB},
    [MATERIAL_FLAGSTONES] = {"flagstones", USE_FLOOR, THEME_CORE},
    [MATERIAL_CIRCUIT] = {"circuit", USE_FLOOR, THEME_CORE},
    [MATERIAL_BEAMS] = {"beams", USE_CEILING, THEME_WORKS},
    [MATERIAL_DUCTS] = {"ducts", USE_CEILING, THEME_FOUNDRY},
    [MATERIAL_CEILING_TILES] = {"ceiling-tiles", USE_CEILING, THEME_LAB},
    [MATERIAL_LIGHT_PANEL] = {"light-panel", USE_CEILING, THEME_LAB},
    [MATERIAL_ROCK] = {"rock", USE_CEILING, THEME_CORE},
    [MATERIAL_DOOR] = {"door", USE_DOOR, THEME_WORKS},
    [MATERIAL_DOOR_RED] = {"door-red", USE_DOOR, THEME_WORKS},
    [MATERIAL_DOOR_BLUE] = {"door-blue", USE_DOOR, THEME_WORKS},
    [MATERIAL_DOOR_YELLOW] = {"door-yellow", USE_DOOR, THEME_WORKS},
    [MATERIAL_DOOR_FRAME] = {"door-frame", USE_DOOR, THEME_WORKS},
    [MATERIAL_GRATE] = {"grate", USE_PANE, THEME_WORKS},
    [MATERIAL_WINDOW] = {"window", USE_PANE, THEME_LAB},
    [MATERIAL_FENCE] = {"fence", USE_PANE, THEME_FOUNDRY},
    [MATERIAL_EXIT_SIGN] = {"exit-sign", USE_WALL, THEME_WORKS},
    [MATERIAL_EXIT_PAD] = {"exit-pad", USE_FLOOR, THEME_WORKS},
    [MATERIAL_SKY] = {"sky", USE_CEILING, THEME_WORKS},
};

const ThingInfo thing_info[THING_COUNT] = {
    [THING_EXIT] = {"exit", .class = CLASS_EXIT, .light = 0x40FF90, .light_radius = 3},
    [THING_RED_KEY] = {"red-key", .class = CLASS_KEY, .light = 0x801810, .light_radius = 2},
    [THING_BLUE_KEY] = {"blue-key", .class = CLASS_KEY, .light = 0x103080, .light_radius = 2},
    [THING_YELLOW_KEY] = {"yellow-key", .class = CLASS_KEY, .light = 0x706010, .light_radius = 2},
    [THING_BANDAGE] = {"bandage", .class = CLASS_PICKUP},
    [THING_MEDKIT] = {"medkit", .class = CLASS_PICKUP},
    [THING_ARMOUR] = {"armour", .class = CLASS_PICKUP},
    [THING_BULLETS] = {"bullets", .class = CLASS_PICKUP},
    [THING_SHELLS] = {"shells", .class = CLASS_PICKUP},
    [THING_SLUGS] = {"slugs", .class = CLASS_PICKUP},
    [THING_ROCKETS] = {"rockets", .class = CLASS_PICKUP},
    [THING_SMG] = {"smg", .class = CLASS_PICKUP},
    [THING_SHOTGUN] = {"shotgun", .class = CLASS_PICKUP},
    [THING_RIFLE] = {"rifle", .class = CLASS_PICKUP},
    [THING_LAUNCHER] = {"launcher", .class = CLASS_PICKUP},
    [THING_POWER_CELL] = {"power-cell", .class = CLASS_PICKUP},
    [THING_OVERDRIVE] = {"overdrive", .class = CLASS_PICKUP},
    [THING_SHIELD] = {"shield", .class = CLASS_PICKUP},
    [THING_SKITTER] = {"skitter", .class = CLASS_ENEMY, .half_width = 20},
    [THING_SENTRY] = {"sentry", .class = CLASS_ENEMY, .half_width = 25},
    [THING_LOADER] = {"loader", .class = CLASS_ENEMY, .half_width = 38},
    [THING_STALKER] = {"stalker", .class = CLASS_ENEMY, .half_width = 25},
    [THING_LANCER] = {"lancer", .class = CLASS_ENEMY, .half_width = 22},
    [THING_WASP] = {"wasp", .class = CLASS_ENEMY, .half_width = 22},
    [THING_DYNAMO] = {"dynamo", .class = CLASS_ENEMY, .half_width = 45},
    [THING_BARREL] = {"barrel", .class = CLASS_PROP, .half_width = 20},
    [THING_CRATE] = {"crate", .class = CLASS_PROP, .half_width = 28},
    [THING_PILLAR] = {"pillar", .class = CLASS_PROP, .half_width = 22},
    [THING_CEILING_LAMP] = {"ceiling-lamp", .class = CLASS_PROP, .light = 0xFFE0A8,
                            .light_radius = 5},
    [THING_FLOOR_LAMP] = {"floor-lamp", .class = CLASS_PROP, .half_width = 10, .light = 0xD8ECFF,
                          .light_radius = 5},
    [THING_ALARM_LAMP] = {"alarm-lamp", .class = CLASS_PROP, .light = 0xFF3020, .light_radius = 4},
    [THING_BRAZIER] = {"brazier", .class = CLASS_PROP, .half_width = 18, .light = 0xFF9038,
                       .light_radius = 5},
    [THING_TERMINAL] = {"terminal", .class = CLASS_PROP, .half_width = 22, .light = 0x30A080,
                        .light_radius = 2},
    [THING_DESK] = {"desk", .class = CLASS_PROP, .half_width = 30},
    [THING_PLANT] = {"plant", .class = CLASS_PROP, .half_width = 14},
    [THING_SPECIMEN] = {"specimen", .class = CLASS_PROP, .half_width = 22, .light = 0x40E070,
                        .light_radius = 3},
    [THING_TRANSFORMER] = {"transformer", .class = CLASS_PROP, .half_width = 28, .light = 0x5070E0,
                           .light_radius = 3},
    [THING_CRYSTALS] = {"crystals", .class = CLASS_PROP, .half_width = 20, .light = 0xA060FF,
                        .light_radius = 4},
    [THING_STALAGMITE] = {"stalagmite", .class = CLASS_PROP, .half_width = 18},
    [THING_GAS_BOTTLES] = {"gas-bottles", .class = CLASS_PROP, .half_width = 18},
    [THING_VALVE] = {"valve", .class = CLASS_PROP, .half_width = 14},
    [THING_ANVIL] = {"anvil", .class = CLASS_PROP, .half_width = 20},
    [THING_CHAINS] = {"chains", .class = CLASS_PROP},
    [THING_CONE] = {"cone", .class = CLASS_PROP},
    [THING_SCRAP] = {"scrap", .class = CLASS_PROP},
    [THING_BOLT] = {"bolt", .class = CLASS_SHOT, .half_width = 6, .light = 0xFF6030,
                    .light_radius = 2},
    [THING_PLASMA] = {"plasma", .class = CLASS_SHOT, .half_width = 10, .light = 0x8070FF,
                      .light_radius = 3},
    [THING_ROCKET] = {"rocket", .class = CLASS_SHOT, .half_width = 8, .light = 0xFFA050,
                      .light_radius = 3},
    [THING_BLAST] = {"blast", .class = CLASS_SHOT, .light = 0xFFB060, .light_radius = 5},
};

Material material_named(const char *name) {
    Material material = 0;
    while (material < MATERIAL_COUNT && strcasecmp(name, material_info[material].name) != 0) {
        material++;
    }
    return material;
}

ThingKind thing_named(const char *name) {
    ThingKind kind = 0;
    while (kind < THING_COUNT &&
           (thing_info[kind].class == CLASS_SHOT || strcasecmp(name, thing_info[kind].name) != 0)) {
        kind++;
    }
    return kind;
}

KeyColour thing_key(ThingKind kind) {
    return thing_info[kind].class == CLASS_KEY ? KEY_RED + (kind - THING_RED_KEY) : KEY_NONE;
}
