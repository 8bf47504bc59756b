/* The seven enemies, their attacks and the three difficulties, as tables. Times are ticks, and
 * speeds are lengths a tick. What the rows mean in play is in mind.c, gait.c and attacks.c. */
#ifndef GAME_ENEMIES_H
#define GAME_ENEMIES_H

#include "game/state.h"

typedef enum {
    ATTACK_NONE,
    ATTACK_BITE,
    ATTACK_BOLT,
    ATTACK_SLAM,
    ATTACK_FAN,
    ATTACK_BURST,
    ATTACK_LANCE,
    ATTACK_STING,
    ATTACK_VOLLEY,
    ATTACK_STREAM,
    ATTACK_RING,
    ATTACK_COUNT
} AttackKind;

typedef enum { STYLE_BLOW, STYLE_SHOT, STYLE_BEAM } AttackStyle;

typedef struct {
    AttackStyle style;
    Fixed nearest, farthest; /* distances to the player at which it may begin */
    uint8_t windup;          /* the warning */
    uint8_t locked;          /* the end of the wind-up, in which the aim no longer follows */
    uint8_t repeats;         /* further attacks in the burst */
    uint8_t recovery;        /* after each of them */
    uint8_t cooldown;        /* the mean pause after the burst; at most 100 */
    int16_t damage;
    Fixed lunge; /* the speed at which a blow throws the attacker forward as it winds up */
    Fixed shove; /* the speed that a hit gives the player */
    ThingKind shot;
    Fixed speed;
    int32_t count;   /* shots side by side */
    int32_t spacing; /* Angle between them */
    int32_t scatter; /* Angle by which each may stray */
    bool leads;      /* it aims where a moving player will be */
} AttackInfo;

/* How an enemy closes in on a player whom it can see. */
typedef enum {
    APPROACH_STRAIGHT,
    APPROACH_WEAVE, /* in zigzags */
    APPROACH_FLANK, /* round the side of the player's view; it prefers to attack from outside it */
} Approach;

enum { BOSS_PHASES = 3, ATTACK_CHOICES = 2 };

typedef struct {
    AttackKind attacks[ATTACK_CHOICES];
    Fixed speed;
    ThingKind summons; /* as the phase begins */
    int32_t summon_count;
} PhaseInfo;

typedef struct {
    int16_t health;
    int32_t mass;   /* percent: divides knock-back and the chance to flinch */
    int32_t flinch; /* percent for each hit */
    Fixed sight;    /* how far off it notices the player */
    Fixed height;   /* at which it flies; 0 for a walker */
    Approach approach;
    Fixed keeps_from, keeps_within; /* between these distances from the player it circles */
    bool holds_still;               /* or stands */
    PhaseInfo phases[BOSS_PHASES];  /* only a boss has more than the first */
    uint16_t death_ticks;
    ThingKind drop;
    int32_t drop_chance; /* percent */
    int32_t score;
    int32_t first_wave, weight; /* in arenas */
} EnemyInfo;

/* Percentages. */
typedef struct {
    int32_t damage, shot_speed, cooldown; /* of enemies */
    int32_t ammo;                         /* in pickups */
    int32_t score;
} DifficultyInfo;

enum { ENEMY_KINDS = THING_DYNAMO - THING_SKITTER + 1, FARTHEST_SIGHT = 28 };

extern const EnemyInfo enemy_table[ENEMY_KINDS];
extern const AttackInfo attack_info[ATTACK_COUNT];
extern const DifficultyInfo difficulty_info[DIFFICULTY_COUNT];

/* These three are for kinds of CLASS_ENEMY. */
static inline const EnemyInfo *enemy_info(ThingKind kind) {
    return &enemy_table[kind - THING_SKITTER];
}

static inline bool enemy_flies(ThingKind kind) {
    return enemy_info(kind)->height > 0;
}

static inline bool enemy_is_boss(ThingKind kind) {
    return enemy_info(kind)->phases[1].speed > 0;
}

/* For any kind. */
static inline bool thing_kind_is_boss(ThingKind kind) {
    return thing_info[kind].class == CLASS_ENEMY && enemy_is_boss(kind);
}

static inline const PhaseInfo *enemy_phase(const Thing *enemy) {
    return &enemy_info(enemy->kind)->phases[enemy->phase];
}

static inline int32_t percent_of(int32_t amount, int32_t percent) {
    return (int32_t)((int64_t)amount * percent / 100);
}

#endif
