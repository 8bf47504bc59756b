#include "gunnery.h"

#include "game/random.h"
#include "game/sight.h"
#include "game/weapons.h"

#include <stdlib.h>

enum {
    BLAST_SAFETY = FIXED_ONE * 11 / 4,
    BLAST_CATCHES = FIXED_ONE * 3 / 2,
    LOYALTY = 2 * FIXED_ONE, /* another target must be this much nearer to draw its fire */
    CHOICE_TICKS = 50,
    QUIET_TICKS = 40,
    RECKLESS_TICKS =
        3 * TICKS_PER_SECOND, /* then it shoots a barrel that it cannot back away from */
    ERROR_TICKS = 10,
    HEAVY_HEALTH = 150,
    CROWD = 3,
    PLENTY_OF_BULLETS = 60,
    LONG_RANGE = 8 * FIXED_ONE,
};

typedef struct {
    Fixed nearest, best, farthest;
} Ranges;

static const Ranges ranges[WEAPON_COUNT] = {
    [WEAPON_WRENCH] = {0, FIXED(0.9), FIXED(1.4)},
    [WEAPON_PISTOL] = {0, FIXED(5), FIXED(30)},
    [WEAPON_SMG] = {0, FIXED(4), FIXED(9)},
    [WEAPON_SHOTGUN] = {0, FIXED(3), FIXED(5.5)},
    [WEAPON_RIFLE] = {FIXED(4), FIXED(10), FIXED(30)},
    [WEAPON_LAUNCHER] = {FIXED(3.5), FIXED(6), FIXED(13)},
};

static Impact trace(const Senses *senses, Point from, Angle angle) {
    const LineOfFire line = {from, angle, ranges[WEAPON_RIFLE].farthest, .hits_enemies = true};
    return sight_trace(senses->game, line);
}

static bool is_enemy(const Thing *thing) {
    return thing && thing_info[thing->kind].class == CLASS_ENEMY;
}

static bool is_exposed(const Senses *senses, const Thing *thing) {
    const Point from = senses->player->at;
    const Thing *first = trace(senses, from, point_bearing(from, thing->at)).thing;
    return first == thing || is_enemy(first);
}

static int32_t enemies_near(const Senses *senses, Point at, Fixed distance) {
    int32_t count = 0;
    for (int32_t i = 0; i < senses->enemies.count; i++) {
        count += point_distance(senses->enemies.list[i]->at, at) < distance;
    }
    return count;
}

/* Lower is more pressing. */
static Fixed urgency(const Gunnery *gunnery, const Senses *senses, const Thing *thing) {
    const Fixed distance = senses_distance(senses, thing);
    const bool is_aiming = thing->kind == THING_LANCER && thing->pose == POSE_WINDUP;
    return (is_aiming ? distance / 3 : distance) - (thing->id == gunnery->target_id ? LOYALTY : 0) +
           (thing->kind == THING_DYNAMO ? 2 * LOYALTY : 0) -
           (thing->kind == THING_BARREL ? LOYALTY : 0);
}

static const Thing *most_pressing(const Gunnery *gunnery, const Senses *senses) {
    const Thing *best = NULL;
    const int32_t enemies = senses->enemies.count;
    for (int32_t i = 0; i < enemies + senses->barrels.count; i++) {
        const Thing *thing =
            i < enemies ? senses->enemies.list[i] : senses->barrels.list[i - enemies];
        const bool is_worth_it =
            i < enemies || (senses_distance(senses, thing) > BLAST_SAFETY &&
                            enemies_near(senses, thing->at, BLAST_CATCHES) > 0);
        if (is_worth_it &&
            (!best || urgency(gunnery, senses, thing) < urgency(gunnery, senses, best)) &&
            is_exposed(senses, thing)) {
            best = thing;
        }
    }
    return best;
}

const Thing *gunnery_choose_target(Gunnery *gunnery, const Senses *senses, const Thing *obstacle) {
    const Thing *target = most_pressing(gunnery, senses);
    if (!target && obstacle && is_exposed(senses, obstacle)) {
        target = obstacle;
    }
    const uint32_t id = target ? target->id : 0;
    if (id != gunnery->target_id) {
        gunnery->target_id = id;
        gunnery->ticks_on_target = 0;
    }
    gunnery->ticks_on_target++;
    gunnery->choice_wait--;
    if (target) {
        const bool is_hurt = target->hurt_tick == senses->game->state.tick;
        gunnery->ticks_unhurt = is_hurt ? 0 : gunnery->ticks_unhurt + 1;
    } else if (gunnery->ticks_on_target > RECKLESS_TICKS) {
        gunnery->ticks_unhurt = 0;
    }
    return target;
}

/* How much the bot would like a weapon for this target, range aside. */
static int32_t liking(const Senses *senses, const Thing *target, Weapon weapon) {
    const Inventory *inventory = &senses->player->inventory;
    const bool is_heavy = target->health >= HEAVY_HEALTH;
    const bool is_frail = target->health <= 2 * weapon_info[WEAPON_PISTOL].damage;
    const bool is_crowd = enemies_near(senses, target->at, BLAST_CATCHES) >= CROWD;
    const bool is_pressed = enemies_near(senses, senses->player->at, BLAST_SAFETY) > 0;
    switch (weapon) {
    case WEAPON_WRENCH:
        return is_enemy(target) && (is_frail || target->mind != MIND_HUNTING) && !is_crowd ? 5 : 1;
    case WEAPON_SMG:
        return inventory_rounds(inventory, weapon) > PLENTY_OF_BULLETS && is_enemy(target) ? 5 : 2;
    case WEAPON_SHOTGUN:
        return is_frail && !is_crowd ? 4 : 6;
    case WEAPON_RIFLE:
        return !is_frail && (is_heavy || senses_distance(senses, target) > LONG_RANGE) ? 7 : 2;
    case WEAPON_LAUNCHER:
        return (is_heavy || is_crowd) && !is_pressed ? 8 : 2;
    default:
        return 3;
    }
}

static Weapon best_weapon(const Senses *senses, const Thing *target) {
    const Inventory *inventory = &senses->player->inventory;
    const Fixed distance = senses_distance(senses, target);
    Weapon best = WEAPON_WRENCH;
    int32_t most = -1;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        const bool suits =
            distance >= ranges[weapon].nearest && distance <= ranges[weapon].farthest;
        const int32_t liked = suits ? 2 * liking(senses, target, weapon) : weapon != WEAPON_WRENCH;
        const int32_t score = 2 * liked + (weapon == inventory->weapon);
        if (inventory_can_fire(inventory, weapon) && score > most) {
            most = score;
            best = weapon;
        }
    }
    return best;
}

Fixed gunnery_best_range(const Senses *senses, const Thing *target) {
    const Weapon weapon = senses->player->wanted_weapon;
    const bool keeps_off = target->kind == THING_BARREL && weapon != WEAPON_WRENCH;
    return keeps_off ? BLAST_SAFETY + FIXED_ONE : ranges[weapon].best;
}

void gunnery_turn(const Senses *senses, Angle wanted, Command *command) {
    const int32_t fastest = senses_by_skill(senses, DEGREES(4), DEGREES(14));
    const int32_t rest = angle_between(senses->player->facing, wanted);
    const int32_t turn = rest * senses_by_skill(senses, 25, 80) / 100;
    command->turn = (int16_t)CLAMP(turn, -fastest, fastest);
}

/* A rocket is wider than a line. */
static bool is_safe_to_fire(const Gunnery *gunnery, const Senses *senses, Angle angle) {
    const Player *player = senses->player;
    const Impact impact = trace(senses, player->at, angle);
    if (player->inventory.weapon == WEAPON_LAUNCHER) {
        const Point side = point_along((Angle)(angle + ANGLE_QUARTER), PLAYER_HALF_WIDTH * 3 / 4);
        return impact.depth > BLAST_SAFETY &&
               trace(senses, point_add(player->at, side), angle).depth > BLAST_SAFETY &&
               trace(senses, point_sub(player->at, side), angle).depth > BLAST_SAFETY;
    }
    const bool sets_off_barrel = impact.thing && impact.thing->kind == THING_BARREL;
    return !sets_off_barrel || impact.depth > BLAST_SAFETY ||
           gunnery->ticks_unhurt > RECKLESS_TICKS;
}

void gunnery_engage(Gunnery *gunnery, const Senses *senses, const Thing *target, Command *command) {
    const Player *player = senses->player;
    if (gunnery->ticks_on_target < senses_reaction(senses)) {
        return;
    }
    const Weapon wanted = best_weapon(senses, target);
    if (wanted != player->wanted_weapon && gunnery->choice_wait <= 0) {
        command->choice = (uint8_t)(CHOOSE_WEAPON + wanted);
        gunnery->choice_wait = CHOICE_TICKS;
    }
    if (senses->game->state.tick % ERROR_TICKS == 0) {
        const int32_t shake = senses_by_skill(senses, DEGREES(9), DEGREES(0.2));
        gunnery->aim_error = random_within(&gunnery->random, player->zoom > 0 ? shake / 3 : shake);
    }
    const Angle aim = (Angle)(point_bearing(player->at, target->at) + gunnery->aim_error);
    gunnery_turn(senses, aim, command);

    const Weapon weapon = player->inventory.weapon;
    const Fixed distance = senses_distance(senses, target);
    if (weapon == WEAPON_RIFLE ? distance > BLAST_SAFETY : distance > LONG_RANGE) {
        command->buttons |= BUTTON_ZOOM;
    }
    const Angle facing = (Angle)(player->facing + command->turn);
    const int32_t leeway =
        point_angle((Point){distance, -PLAYER_HALF_WIDTH}) + senses_by_skill(senses, DEGREES(3), 0);
    const bool awaits_scope =
        weapon == WEAPON_RIFLE && command->buttons & BUTTON_ZOOM && player->zoom < FIXED_ONE;
    if (abs(angle_between(facing, aim)) <= leeway && distance <= ranges[weapon].farthest * 5 / 4 &&
        !awaits_scope && is_safe_to_fire(gunnery, senses, facing)) {
        command->buttons |= BUTTON_FIRE;
    }
}

void gunnery_rest(const Gunnery *gunnery, const Senses *senses, Command *command) {
    const Inventory *inventory = &senses->player->inventory;
    if (gunnery->ticks_on_target > QUIET_TICKS &&
        inventory->magazine[inventory->weapon] * 3 < weapon_info[inventory->weapon].magazine * 2) {
        command->buttons |= BUTTON_RELOAD;
    }
}
