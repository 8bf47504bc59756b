/* The names of everything built in. Maps, rules and art each keep their own table by these ids.
 * Files store the names, never the numbers, so the lists may be reordered and extended. */
#ifndef WORLD_CATALOG_H
#define WORLD_CATALOG_H

#include "world/picture.h"

/* The four depths of the station. A theme gives a map its default look and its music. */
typedef enum { THEME_WORKS, THEME_FOUNDRY, THEME_LAB, THEME_CORE, THEME_COUNT } Theme;

typedef enum { SKY_DUSK, SKY_EMBERS, SKY_NIGHT, SKY_COUNT } Sky;

typedef enum {
    MATERIAL_CONCRETE,
    MATERIAL_BRICK,
    MATERIAL_BLOCKS,
    MATERIAL_PIPES,
    MATERIAL_HAZARD,
    MATERIAL_FAN,
    MATERIAL_FUSE_BOX,
    MATERIAL_POSTER,
    MATERIAL_PLATES,
    MATERIAL_FIREBRICK,
    MATERIAL_FURNACE,
    MATERIAL_GIRDERS,
    MATERIAL_BOILER,
    MATERIAL_CHUTE,
    MATERIAL_GAUGES,
    MATERIAL_HEAT_SIGN,
    MATERIAL_TILES,
    MATERIAL_PANELS,
    MATERIAL_SCREENS,
    MATERIAL_SERVERS,
    MATERIAL_TANK,
    MATERIAL_LAB_STRIPE,
    MATERIAL_LOCKERS,
    MATERIAL_LAB_SIGN,
    MATERIAL_BASALT,
    MATERIAL_MASONRY,
    MATERIAL_CRYSTAL,
    MATERIAL_CONDUIT,
    MATERIAL_COILS,
    MATERIAL_GLYPHS,
    MATERIAL_LAVAFALL,
    MATERIAL_STRATA,
    MATERIAL_SLABS,
    MATERIAL_DRAIN,
    MATERIAL_COBBLES,
    MATERIAL_TREADPLATE,
    MATERIAL_EMBER_GRATE,
    MATERIAL_LAVA,
    MATERIAL_CHEQUER,
    MATERIAL_LINO,
    MATERIAL_COOLANT,
    MATERIAL_FLAGSTONES,
    MATERIAL_CIRCUIT,
    MATERIAL_BEAMS,
    MATERIAL_DUCTS,
    MATERIAL_CEILING_TILES,
    MATERIAL_LIGHT_PANEL,
    MATERIAL_ROCK,
    MATERIAL_DOOR,
    MATERIAL_DOOR_RED,
    MATERIAL_DOOR_BLUE,
    MATERIAL_DOOR_YELLOW,
    MATERIAL_DOOR_FRAME,
    MATERIAL_GRATE,
    MATERIAL_WINDOW,
    MATERIAL_FENCE,
    MATERIAL_EXIT_SIGN,
    MATERIAL_EXIT_PAD,
    MATERIAL_SKY,
    MATERIAL_COUNT
} Material;

typedef enum { USE_WALL, USE_FLOOR, USE_CEILING, USE_DOOR, USE_PANE } MaterialUse;

typedef struct {
    const char *name;
    MaterialUse use; /* what it was drawn for; any material may go anywhere */
    Theme theme;
} MaterialInfo;

typedef enum {
    THING_EXIT,
    THING_RED_KEY,
    THING_BLUE_KEY,
    THING_YELLOW_KEY,
    THING_BANDAGE,
    THING_MEDKIT,
    THING_ARMOUR,
    THING_BULLETS,
    THING_SHELLS,
    THING_SLUGS,
    THING_ROCKETS,
    THING_SMG,
    THING_SHOTGUN,
    THING_RIFLE,
    THING_LAUNCHER,
    THING_POWER_CELL,
    THING_OVERDRIVE,
    THING_SHIELD,
    THING_SKITTER,
    THING_SENTRY,
    THING_LOADER,
    THING_STALKER,
    THING_LANCER,
    THING_WASP,
    THING_DYNAMO,
    THING_BARREL,
    THING_CRATE,
    THING_PILLAR,
    THING_CEILING_LAMP,
    THING_FLOOR_LAMP,
    THING_ALARM_LAMP,
    THING_BRAZIER,
    THING_TERMINAL,
    THING_DESK,
    THING_PLANT,
    THING_SPECIMEN,
    THING_TRANSFORMER,
    THING_CRYSTALS,
    THING_STALAGMITE,
    THING_GAS_BOTTLES,
    THING_VALVE,
    THING_ANVIL,
    THING_CHAINS,
    THING_CONE,
    THING_SCRAP,
    THING_BOLT,
    THING_PLASMA,
    THING_ROCKET,
    THING_BLAST,
    THING_COUNT
} ThingKind;

/* A map may place every class but CLASS_SHOT. */
typedef enum {
    CLASS_EXIT,
    CLASS_KEY,
    CLASS_PICKUP,
    CLASS_ENEMY,
    CLASS_PROP,
    CLASS_SHOT
} ThingClass;

typedef struct {
    const char *name;
    ThingClass class;
    int32_t half_width; /* of its body in hundredths of a cell; 0 if it blocks nothing */
    Rgb light;          /* that it sheds, if it has a radius */
    int32_t light_radius;
} ThingInfo;

/* What a thing is seen doing. Only enemies leave POSE_IDLE. POSE_DEATH ends in a corpse. */
typedef enum {
    POSE_IDLE,
    POSE_WALK,
    POSE_WINDUP,
    POSE_ATTACK,
    POSE_PAIN,
    POSE_DEATH,
    POSE_COUNT
} Pose;

typedef enum { KEY_NONE, KEY_RED, KEY_BLUE, KEY_YELLOW, KEY_COUNT } KeyColour;

typedef enum {
    WEAPON_WRENCH,
    WEAPON_PISTOL,
    WEAPON_SMG,
    WEAPON_SHOTGUN,
    WEAPON_RIFLE,
    WEAPON_LAUNCHER,
    WEAPON_COUNT
} Weapon;

extern const char *const theme_names[THEME_COUNT];
extern const char *const sky_names[SKY_COUNT];
extern const char *const key_names[KEY_COUNT];
extern const MaterialInfo material_info[MATERIAL_COUNT];
extern const ThingInfo thing_info[THING_COUNT];

/* These ignore letter case, and give the list's count for a name that a map may not use. */
Material material_named(const char *name);
ThingKind thing_named(const char *name);

/* The lock that a thing opens, or KEY_NONE. */
KeyColour thing_key(ThingKind kind);

#endif
