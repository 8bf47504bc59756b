/* Ranges here keep the rules and the renderer safe. They must not follow the tuning, or a retuned
 * release would refuse old files; game/restore.c fits amounts to it. */
#include "formats/stored_fields.h"

#include "game/enemies.h"
#include "game/game.h"
#include "game/weapons.h"
#include "world/limits.h"

#define NAMES(list, count) {(list), sizeof *(list), (count)}
#define NAMES_IN(infos, count) {&(infos)[0].name, sizeof *(infos), (count)}

/* Each list's first entry is what a zeroed field means, and stays first. */
static const char *const modes[MODE_COUNT] = {[MODE_CAMPAIGN] = "campaign", [MODE_ARENA] = "arena"};
static const char *const outcomes[OUTCOME_COUNT] = {
    [OUTCOME_PLAYING] = "playing", [OUTCOME_EXIT] = "exit", [OUTCOME_DEAD] = "dead"};
static const char *const powers[POWER_COUNT] = {[POWER_OVERDRIVE] = "overdrive",
                                                [POWER_SHIELD] = "shield"};
static const char *const buttons[] = {"fire", "zoom", "use", "reload"}; /* lowest bit first */
static const char *const hands[HANDS_COUNT] = {[HANDS_READY] = "ready",
                                               [HANDS_FIRING] = "firing",
                                               [HANDS_RELOADING] = "reloading",
                                               [HANDS_LOWERING] = "lowering",
                                               [HANDS_RAISING] = "raising"};
static const char *const poses[POSE_COUNT] = {[POSE_IDLE] = "idle",     [POSE_WALK] = "walk",
                                              [POSE_WINDUP] = "windup", [POSE_ATTACK] = "attack",
                                              [POSE_PAIN] = "pain",     [POSE_DEATH] = "death"};
static const char *const minds[MIND_COUNT] = {[MIND_ASLEEP] = "asleep",
                                              [MIND_RESTING] = "resting",
                                              [MIND_PATROLLING] = "patrolling",
                                              [MIND_HUNTING] = "hunting"};
static const char *const gaits[GAIT_COUNT] = {
    [GAIT_STAND] = "stand", [GAIT_HEADING] = "heading", [GAIT_PATH] = "path"};
static const char *const attacks[ATTACK_COUNT] = {
    [ATTACK_NONE] = "none",     [ATTACK_BITE] = "bite",   [ATTACK_BOLT] = "bolt",
    [ATTACK_SLAM] = "slam",     [ATTACK_FAN] = "fan",     [ATTACK_BURST] = "burst",
    [ATTACK_LANCE] = "lance",   [ATTACK_STING] = "sting", [ATTACK_VOLLEY] = "volley",
    [ATTACK_STREAM] = "stream", [ATTACK_RING] = "ring"};
static const char *const motions[MOTION_COUNT] = {[MOTION_SHUT] = "shut",
                                                  [MOTION_OPENING] = "opening",
                                                  [MOTION_OPEN] = "open",
                                                  [MOTION_CLOSING] = "closing"};
static const char *const faces[FACE_COUNT] = {
    [FACE_NORTH] = "north", [FACE_EAST] = "east", [FACE_SOUTH] = "south", [FACE_WEST] = "west"};
static const char *const mover_kinds[] = {[MOVER_DOOR] = "door", [MOVER_PUSHWALL] = "pushwall"};
/* Only play makes the other shapes. */
static const char *const shapes[] = {[SHAPE_EMPTY] = "empty",     [SHAPE_WALL] = "wall",
                                     [SHAPE_OUTSIDE] = "outside", [SHAPE_DOOR_NS] = "door-ns",
                                     [SHAPE_DOOR_EW] = "door-ew", [SHAPE_PANE_NS] = "pane-ns",
                                     [SHAPE_PANE_EW] = "pane-ew"};

const Names weapon_names = NAMES_IN(weapon_info, WEAPON_COUNT);
const Names button_names = NAMES(buttons, G_N_ELEMENTS(buttons));
const Names stored_difficulty_names = NAMES(difficulty_names, DIFFICULTY_COUNT);
static const Names ammo_names = NAMES_IN(ammo_info, AMMO_COUNT);
static const Names kind_names = NAMES_IN(thing_info, THING_COUNT);
static const Names material_names = NAMES_IN(material_info, MATERIAL_COUNT);
static const Names lock_names = NAMES(key_names, KEY_COUNT);
static const Names stored_theme_names = NAMES(theme_names, THEME_COUNT);
static const Names stored_sky_names = NAMES(sky_names, SKY_COUNT);
static const Names mode_names = NAMES(modes, MODE_COUNT);
static const Names outcome_names = NAMES(outcomes, OUTCOME_COUNT);
static const Names power_names = NAMES(powers, POWER_COUNT);
static const Names hands_names = NAMES(hands, HANDS_COUNT);
static const Names pose_names = NAMES(poses, POSE_COUNT);
static const Names mind_names = NAMES(minds, MIND_COUNT);
static const Names gait_names = NAMES(gaits, GAIT_COUNT);
static const Names attack_names = NAMES(attacks, ATTACK_COUNT);
static const Names motion_names = NAMES(motions, MOTION_COUNT);
static const Names face_names = NAMES(faces, FACE_COUNT);
static const Names mover_kind_names = NAMES(mover_kinds, G_N_ELEMENTS(mover_kinds));
static const Names shape_names = NAMES(shapes, G_N_ELEMENTS(shapes));

/* Counters stop well short of what their type holds, so that play cannot overflow them. */
#define CLOCK .max = (INT32_MAX / 4)
#define COUNT .max = 10000000
#define AMOUNT .max = INT16_MAX
#define PLACE .max = (LIMIT_MAP_SIDE * FIXED_ONE)
#define FAR_PLACE .min = -FIXED_LIMIT / 2, .max = FIXED_LIMIT / 2
#define SPEED .min = -FIXED_ONE, .max = FIXED_ONE
#define ON_MAP .max = LIMIT_MAP_SIDE
#define HEADING .min = INT32_MIN, .max = INT32_MAX
#define COLOUR .max = TEXEL_RGB

/* ---- The game ---- */

static const Field state_fields[] = {
    {"tick", IN(GameState, tick), CLOCK},
    {"random", IN(GameState, random)},
    {"last_id", IN(GameState, last_id), CLOCK},
    {"difficulty", IN(GameState, difficulty), .names = &stored_difficulty_names},
    {"mode", IN(GameState, mode), .names = &mode_names},
    {"outcome", IN(GameState, outcome), .names = &outcome_names},
};

static const Field player_fields[] = {
    {"x", IN(Player, at.x), PLACE},
    {"y", IN(Player, at.y), PLACE},
    {"velocity_x", IN(Player, velocity.x), SPEED},
    {"velocity_y", IN(Player, velocity.y), SPEED},
    {"facing", IN(Player, facing)},
    {"key", IN(Player, keys), .names = &lock_names, .naming = NAMED_BITS},
    {"button", IN(Player, buttons), .names = &button_names, .naming = NAMED_BITS},
    {"hands", IN(Player, hands), .names = &hands_names},
    {"wanted_weapon", IN(Player, wanted_weapon), .names = &weapon_names},
    {"hands_ticks", IN(Player, hands_ticks)},
    {"hands_length", IN(Player, hands_length)},
    {"bloom", IN(Player, bloom), .max = ANGLE_QUARTER / 2},
    {"zoom", IN(Player, zoom), .max = FIXED_ONE},
    {"stride", IN(Player, stride), .max = FIXED_ONE - 1},
    {"power", IN(Player, powers[0]), .names = &power_names, .naming = NAMED_ELEMENTS},
    {"hurt_tick", IN(Player, hurt_tick), CLOCK},
    {"hurt_from", IN(Player, hurt_from)},
};

static const Field inventory_fields[] = {
    {"health", IN(Inventory, health), AMOUNT},
    {"armour", IN(Inventory, armour), AMOUNT},
    {"ammo", IN(Inventory, ammo[0]), AMOUNT, .names = &ammo_names, .naming = NAMED_ELEMENTS},
    {"magazine", IN(Inventory, magazine[0]), AMOUNT, .names = &weapon_names,
     .naming = NAMED_ELEMENTS},
    {"owns", IN(Inventory, weapons), .names = &weapon_names, .naming = NAMED_BITS},
    {"weapon", IN(Inventory, weapon), .names = &weapon_names},
};

static const Field tally_fields[] = {
    {"kills", IN(Tally, kills), COUNT},
    {"enemies", IN(Tally, enemies), COUNT},
    {"secrets_found", IN(Tally, secrets_found), COUNT},
    {"secrets", IN(Tally, secrets), COUNT},
    {"cells_found", IN(Tally, cells_found), COUNT},
    {"cells", IN(Tally, cells), COUNT},
    {"score", IN(Tally, score), .max = INT32_MAX},
    {"ticks", IN(Tally, ticks), CLOCK},
};

static const Field arena_fields[] = {
    {"wave", IN(Arena, wave), COUNT},
    {"to_enter", IN(Arena, to_enter), COUNT},
    {"wait", IN(Arena, wait), COUNT},
    {"chain", IN(Arena, chain), COUNT},
    {"chain_ticks", IN(Arena, chain_ticks), COUNT},
};

static const Field thing_fields[] = {
    {"id", IN(Thing, id), CLOCK},
    {"kind", IN(Thing, kind), .names = &kind_names},
    {"pose", IN(Thing, pose), .names = &pose_names},
    {"x", IN(Thing, at.x), PLACE},
    {"y", IN(Thing, at.y), PLACE},
    {"facing", IN(Thing, facing)},
    {"push_x", IN(Thing, push.x), SPEED},
    {"push_y", IN(Thing, push.y), SPEED},
    {"aim_x", IN(Thing, aim.x), FAR_PLACE},
    {"aim_y", IN(Thing, aim.y), FAR_PLACE},
    {"pose_tick", IN(Thing, pose_tick), CLOCK},
    {"pose_length", IN(Thing, pose_length)},
    {"hurt_tick", IN(Thing, hurt_tick), CLOCK},
    {"health", IN(Thing, health), AMOUNT},
    {"mind", IN(Thing, mind), .names = &mind_names},
    {"phase", IN(Thing, phase)},
    {"attack", IN(Thing, attack), .names = &attack_names},
    {"attacks_left", IN(Thing, attacks_left)},
    {"cooldown", IN(Thing, cooldown)},
    {"gait", IN(Thing, gait), .names = &gait_names},
    {"detour", IN(Thing, detour)},
    {"heading", IN(Thing, heading)},
    {"sees_player", IN(Thing, sees_player)},
    {"keeps_left", IN(Thing, keeps_left)},
    {"dropped", IN(Thing, dropped)},
};

static const Field mover_fields[] = {
    {"motion", IN(Mover, motion), .names = &motion_names},
    {"toward", IN(Mover, toward), .names = &face_names},
    {"slide", IN(Mover, slide)},
    {"wait", IN(Mover, wait)},
    {"unlocked", IN(Mover, unlocked)},
};

static const Field hint_shown_fields[] = {{"shown", WHOLE(bool)}};
static const Field explored_fields[] = {{"cells", WHOLE(uint8_t)}};

static const Field setup_fields[] = {
    {"seed", IN(GameSetup, seed)},
    {"difficulty", IN(GameSetup, difficulty), .names = &stored_difficulty_names},
    {"mode", IN(GameSetup, mode), .names = &mode_names},
};

const Layout state_layout = LAYOUT(GameState, state_fields);
const Layout player_layout = LAYOUT(Player, player_fields);
const Layout inventory_layout = LAYOUT(Inventory, inventory_fields);
const Layout tally_layout = LAYOUT(Tally, tally_fields);
const Layout arena_layout = LAYOUT(Arena, arena_fields);
const Layout thing_layout = LAYOUT(Thing, thing_fields);
const Layout mover_layout = LAYOUT(Mover, mover_fields);
const Layout hint_shown_layout = LAYOUT(bool, hint_shown_fields);
const Layout explored_layout = LAYOUT(uint8_t, explored_fields);
const Layout setup_layout = LAYOUT(GameSetup, setup_fields);

/* ---- The map ---- */

static const Field map_fields[] = {
    {"name", IN(Map, name)},
    {"width", IN(Map, width), .min = 1, ON_MAP},
    {"height", IN(Map, height), .min = 1, ON_MAP},
    {"start_x", IN(Map, start.x), ON_MAP},
    {"start_y", IN(Map, start.y), ON_MAP},
    {"start_angle", IN(Map, start_angle), HEADING},
    {"theme", IN(Map, theme), .names = &stored_theme_names},
    {"ambient", IN(Map, atmosphere.ambient), COLOUR, .fallback = TEXEL_RGB},
    {"fog", IN(Map, atmosphere.fog), COLOUR},
    {"fog_half_distance", IN(Map, atmosphere.fog_distance), ON_MAP, .integer_name = "fog_distance"},
    {"sky", IN(Map, atmosphere.sky), .names = &stored_sky_names},
    {"par_seconds", IN(Map, par_seconds), COUNT},
};

static const Field shape_fields[] = {{"shape", WHOLE(uint8_t), .names = &shape_names}};
static const Field surface_fields[] = {
    {"surface", WHOLE(Surface), .names = &material_names, .naming = NAMED_OR_BEYOND}};

static const Field map_thing_fields[] = {
    {"kind", IN(MapThing, kind), .names = &kind_names},
    {"x", IN(MapThing, position.x), ON_MAP},
    {"y", IN(MapThing, position.y), ON_MAP},
    {"angle", IN(MapThing, angle), HEADING},
    {"image", IN(MapThing, image), .min = NO_IMAGE, .max = LIMIT_MAP_IMAGES, .fallback = NO_IMAGE},
    {"patrols", IN(MapThing, patrols)},
};

static const Field map_mover_fields[] = {
    {"kind", IN(MapMover, kind), .names = &mover_kind_names},
    {"x", IN(MapMover, cell.x), ON_MAP},
    {"y", IN(MapMover, cell.y), ON_MAP},
    {"lock", IN(MapMover, lock), .names = &lock_names},
};

static const Field lamp_fields[] = {
    {"x", IN(MapLamp, position.x), ON_MAP},
    {"y", IN(MapLamp, position.y), ON_MAP},
    {"colour", IN(MapLamp, colour), COLOUR},
    {"light_radius", IN(MapLamp, radius), .min = 1, .max = LIMIT_LAMP_RADIUS,
     .integer_name = "radius"},
};

static const Field hint_fields[] = {
    {"x", IN(MapHint, cell.x), ON_MAP},
    {"y", IN(MapHint, cell.y), ON_MAP},
    {"text", IN(MapHint, text)},
};

static const Field spawn_fields[] = {{"x", IN(Cell, x), ON_MAP}, {"y", IN(Cell, y), ON_MAP}};

static const Field image_fields[] = {
    {"source", IN(MapImage, source)},
    {"width", IN(MapImage, width), .min = 1, .max = LIMIT_IMAGE_SIDE},
    {"height", IN(MapImage, height), .min = 1, .max = LIMIT_IMAGE_SIDE},
};

static const Field skin_fields[] = {{"image", IN(MapSkin, images[0]), .max = LIMIT_MAP_IMAGES,
                                     .names = &face_names, .naming = NAMED_ELEMENTS}};

const Layout map_layout = LAYOUT(Map, map_fields);
const Layout shape_layout = LAYOUT(uint8_t, shape_fields);
const Layout surface_layout = LAYOUT(Surface, surface_fields);
const Layout map_thing_layout = LAYOUT(MapThing, map_thing_fields);
const Layout map_mover_layout = LAYOUT(MapMover, map_mover_fields);
const Layout lamp_layout = LAYOUT(MapLamp, lamp_fields);
const Layout hint_layout = LAYOUT(MapHint, hint_fields);
const Layout spawn_layout = LAYOUT(Cell, spawn_fields);
const Layout image_layout = LAYOUT(MapImage, image_fields);
const Layout skin_layout = LAYOUT(MapSkin, skin_fields);
