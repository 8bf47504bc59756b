/* The built-in sound effects. Each is a table row of synthesiser layers, rendered on request. */
#ifndef ART_SOUND_H
#define ART_SOUND_H

#include "game/enemies.h"

#include <stdint.h>

/* What an enemy is heard doing. */
typedef enum { CALL_ALERT, CALL_WINDUP, CALL_ATTACK, CALL_PAIN, CALL_DEATH, CALL_COUNT } Call;

typedef enum {
    SOUND_WRENCH,
    SOUND_PISTOL,
    SOUND_SMG,
    SOUND_SHOTGUN,
    SOUND_RIFLE,
    SOUND_LAUNCHER,
    SOUND_RELOAD,
    SOUND_RELOADED,
    SOUND_DRY_FIRE,
    SOUND_SWITCH,
    SOUND_WALL_HIT,
    SOUND_METAL_HIT,
    SOUND_WRENCH_HIT,
    SOUND_BOLT_HIT,
    SOUND_EXPLOSION,
    SOUND_DOOR_OPEN,
    SOUND_DOOR_CLOSE,
    SOUND_SLAM,
    SOUND_LOCKED,
    SOUND_UNLOCKED,
    SOUND_PUSHWALL,
    SOUND_SECRET,
    SOUND_KEY,
    SOUND_HEALTH,
    SOUND_ARMOUR,
    SOUND_AMMO,
    SOUND_NEW_WEAPON,
    SOUND_POWER_CELL,
    SOUND_POWER_UP,
    SOUND_POWER_OVER,
    SOUND_SHIELDED,
    SOUND_HURT,
    SOUND_DEATH,
    SOUND_STEP,
    SOUND_HINT,
    SOUND_LEVEL_END,
    SOUND_WAVE,
    SOUND_WAVE_CLEARED,
    SOUND_SPAWN,
    SOUND_MENU_MOVE,
    SOUND_MENU_CHOOSE,
    SOUND_MENU_BACK,
    SOUND_FIRST_CALL, /* see sound_of_call */
    SOUND_COUNT = SOUND_FIRST_CALL + ENEMY_KINDS * CALL_COUNT
} Sound;

/* No effect is longer than this many samples. */
enum { SOUND_MAX_LENGTH = 96000 };

typedef struct {
    float level;     /* of its loudest tenth of a second, in decibels below full scale */
    float variation; /* the share by which its pitch should differ from one playing to the next */
    bool over_pause; /* belongs to the screens rather than the world, so a pause lets it sound */
} SoundInfo;

/* `enemy` is of CLASS_ENEMY. */
Sound sound_of_call(ThingKind enemy, Call call);

SoundInfo sound_info(Sound sound);

/* Writes mono samples at SYNTH_RATE, the same each time, and returns how many. */
int32_t sound_render(Sound sound, int16_t samples[SOUND_MAX_LENGTH]);

#endif
