/* Which sound answers which of the game's events. */
#include "app/sound_cues.h"

static const double THROUGH_WALL_CELLS = 20; /* further off, what is behind a wall goes unheard */
/* A door or pushwall is heard from its cell's centre, so its own face is not in the way. */
static const double OWN_WALL_CELLS = 0.75;

static const Sound weapon_sounds[WEAPON_COUNT] = {
    [WEAPON_WRENCH] = SOUND_WRENCH, [WEAPON_PISTOL] = SOUND_PISTOL,
    [WEAPON_SMG] = SOUND_SMG,       [WEAPON_SHOTGUN] = SOUND_SHOTGUN,
    [WEAPON_RIFLE] = SOUND_RIFLE,   [WEAPON_LAUNCHER] = SOUND_LAUNCHER,
};

typedef struct {
    bool sounds, placed;
    Sound sound;
} Reaction;

// clang-format off
#define OWN(sound) {true, false, (sound)}
#define PLACED(sound) {true, true, (sound)}
// clang-format on

/* The events that always sound alike. reaction_to has the others. */
static const Reaction plain_reactions[EVENT_COUNT] = {
    [EVENT_DRY_FIRE] = OWN(SOUND_DRY_FIRE),
    [EVENT_RELOAD] = OWN(SOUND_RELOAD),
    [EVENT_RELOADED] = OWN(SOUND_RELOADED),
    [EVENT_SWITCH] = OWN(SOUND_SWITCH),
    [EVENT_FOOTSTEP] = OWN(SOUND_STEP),
    [EVENT_PLAYER_DIED] = OWN(SOUND_DEATH),
    [EVENT_POWER_OVER] = OWN(SOUND_POWER_OVER),
    [EVENT_HINT] = OWN(SOUND_HINT),
    [EVENT_EXIT] = OWN(SOUND_LEVEL_END),
    [EVENT_EXIT_SEALED] = OWN(SOUND_LOCKED),
    [EVENT_DOOR_OPENING] = PLACED(SOUND_DOOR_OPEN),
    [EVENT_DOOR_CLOSING] = PLACED(SOUND_DOOR_CLOSE),
    [EVENT_DOOR_SHUT] = PLACED(SOUND_SLAM),
    [EVENT_DOOR_LOCKED] = PLACED(SOUND_LOCKED),
    [EVENT_DOOR_UNLOCKED] = PLACED(SOUND_UNLOCKED),
    [EVENT_PUSHWALL] = PLACED(SOUND_PUSHWALL),
    [EVENT_PUSHWALL_STOPPED] = PLACED(SOUND_SLAM),
    [EVENT_WAVE] = OWN(SOUND_WAVE),
    [EVENT_WAVE_CLEARED] = OWN(SOUND_WAVE_CLEARED),
    [EVENT_EXPLOSION] = PLACED(SOUND_EXPLOSION),
    [EVENT_SPAWN] = PLACED(SOUND_SPAWN),
};

static Sound pickup_sound(ThingKind kind) {
    switch (kind) {
    case THING_BANDAGE:
    case THING_MEDKIT:
        return SOUND_HEALTH;
    case THING_ARMOUR:
        return SOUND_ARMOUR;
    case THING_SMG:
    case THING_SHOTGUN:
    case THING_RIFLE:
    case THING_LAUNCHER:
        return SOUND_NEW_WEAPON;
    case THING_POWER_CELL:
        return SOUND_POWER_CELL;
    case THING_OVERDRIVE:
    case THING_SHIELD:
        return SOUND_POWER_UP;
    default:
        return thing_info[kind].class == CLASS_KEY ? SOUND_KEY : SOUND_AMMO;
    }
}

static Sound impact_sound(const Event *event) {
    const bool on_wall = event->type == EVENT_WALL_IMPACT;
    if (on_wall && event->thing != THING_EXIT) {
        return SOUND_BOLT_HIT;
    }
    if (event->weapon == WEAPON_WRENCH) {
        return SOUND_WRENCH_HIT;
    }
    return on_wall ? SOUND_WALL_HIT : SOUND_METAL_HIT;
}

/* Barrels are hurt and die too, but have no voice. */
static Reaction call_of(ThingKind kind, Call call) {
    return thing_info[kind].class == CLASS_ENEMY ? (Reaction)PLACED(sound_of_call(kind, call))
                                                 : (Reaction){.sounds = false};
}

static Reaction reaction_to(const Event *event) {
    switch (event->type) {
    case EVENT_SHOT:
        return (Reaction)OWN(weapon_sounds[event->weapon]);
    case EVENT_PLAYER_HURT:
        return (Reaction)OWN(event->amount > 0 ? SOUND_HURT : SOUND_SHIELDED);
    case EVENT_PICKUP:
        return (Reaction)OWN(pickup_sound(event->thing));
    case EVENT_WALL_IMPACT:
    case EVENT_BODY_IMPACT:
        return (Reaction)PLACED(impact_sound(event));
    case EVENT_ALERT:
    case EVENT_BOSS_PHASE:
        return call_of(event->thing, CALL_ALERT);
    case EVENT_WINDUP:
        return call_of(event->thing, CALL_WINDUP);
    case EVENT_ATTACK:
        return call_of(event->thing, CALL_ATTACK);
    case EVENT_PAIN:
        return call_of(event->thing, CALL_PAIN);
    case EVENT_DEATH:
        return call_of(event->thing, CALL_DEATH);
    default:
        return plain_reactions[event->type];
    }
}

static void put_placed(SoundCues *cues, const Grid *grid, Sound sound, Vec2 at) {
    SoundCue cue = {sound, .placed = true, .position = at};
    const double distance = sound_cue_distance(&cues->setting, &cue);
    const double reach = distance - OWN_WALL_CELLS;
    if (reach > 0) {
        const Vec2 from = cues->setting.listener;
        const Vec2 toward = {(at.x - from.x) / distance, (at.y - from.y) / distance};
        cue.muffled = ray_clear_depth(grid, from, toward, reach) < reach;
    }
    if (!cue.muffled || distance <= THROUGH_WALL_CELLS) {
        sound_cues_put(cues, cue);
    }
}

void sound_cues_react(SoundCues *cues, const Game *game) {
    cues->setting.listener = point_vec(game->state.player.at);
    cues->setting.angle = angle_degrees(game->state.player.facing);
    const Grid grid = game_grid(game);
    for (int32_t i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.list[i];
        const Reaction reaction = reaction_to(event);
        if (reaction.placed) {
            put_placed(cues, &grid, reaction.sound, point_vec(event->at));
        } else if (reaction.sounds) {
            sound_cues_add(cues, reaction.sound);
        }
        if (event->type == EVENT_PUSHWALL) {
            sound_cues_add(cues, SOUND_SECRET);
        }
    }
}
