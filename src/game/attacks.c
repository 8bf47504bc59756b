#include "game/attacks.h"

#include "game/damage.h"
#include "game/enemies.h"
#include "game/gait.h"
#include "game/shots.h"
#include "game/sight.h"
#include "game/things.h"

#include <stdlib.h>

enum {
    BEAM_REACH = 2 * FARTHEST_SIGHT * FIXED_ONE,
    LONGEST_LEAD_TICKS = 45,
    IMPATIENCE = 8, /* percent, each time it thinks: that a flanker attacks from the front */
};

static const DifficultyInfo *difficulty(const Game *game) {
    return &difficulty_info[game->state.difficulty];
}

static Fixed shot_speed(const Game *game, const AttackInfo *attack) {
    return percent_of(attack->speed, difficulty(game)->shot_speed);
}

static void take_aim(Game *game, Thing *enemy) {
    const AttackInfo *attack = &attack_info[enemy->attack];
    const Player *player = &game->state.player;
    enemy->aim = player->at;
    if (attack->leads) {
        const int32_t flight = point_distance(enemy->at, player->at) / shot_speed(game, attack);
        const Fixed lead = MIN(flight, LONGEST_LEAD_TICKS) * FIXED_ONE;
        enemy->aim = point_add(player->at, point_scale(player->velocity, lead));
    }
    enemy->facing = point_bearing(enemy->at, enemy->aim);
}

static bool player_has_cover(const Game *game, const Thing *enemy, Fixed distance) {
    const LineOfFire line = {.from = enemy->at,
                             .angle = point_bearing(enemy->at, game->state.player.at),
                             .reach = distance};
    return sight_trace(game, line).thing;
}

static AttackKind choose_attack(Game *game, const Thing *enemy) {
    const Fixed distance = point_distance(enemy->at, game->state.player.at);
    const int32_t first = random_below(&game->state.random, ATTACK_CHOICES);
    for (int32_t i = 0; i < ATTACK_CHOICES; i++) {
        const AttackKind kind = enemy_phase(enemy)->attacks[(first + i) % ATTACK_CHOICES];
        const AttackInfo *attack = &attack_info[kind];
        if (kind != ATTACK_NONE && distance >= attack->nearest && distance <= attack->farthest &&
            (attack->style == STYLE_BLOW || !player_has_cover(game, enemy, distance))) {
            return kind;
        }
    }
    return ATTACK_NONE;
}

bool attacks_begin(Game *game, Thing *enemy) {
    if (enemy_info(enemy->kind)->approach == APPROACH_FLANK && gait_is_watched(game, enemy) &&
        !random_chance(&game->state.random, IMPATIENCE)) {
        return false;
    }
    const AttackKind kind = choose_attack(game, enemy);
    if (kind == ATTACK_NONE) {
        return false;
    }
    const AttackInfo *attack = &attack_info[kind];
    enemy->attack = (uint8_t)kind;
    enemy->attacks_left = attack->repeats;
    take_aim(game, enemy);
    enemy->push = point_add(enemy->push, point_along(enemy->facing, attack->lunge));
    things_set_pose(game, enemy, POSE_WINDUP, attack->windup);
    emit(game, (Event){.type = EVENT_WINDUP,
                       .at = enemy->at,
                       .thing = enemy->kind,
                       .amount = attack->windup});
    return true;
}

static Blow blow_of(const Thing *enemy) {
    const AttackInfo *attack = &attack_info[enemy->attack];
    return (Blow){.damage = attack->damage, .toward = enemy->facing, .knock_back = attack->shove};
}

static void land_blow(Game *game, const Thing *enemy) {
    const Point player = game->state.player.at;
    if (point_distance(enemy->at, player) <= attack_info[enemy->attack].farthest &&
        sight_is_clear(game, enemy->at, player)) {
        damage_player(game, blow_of(enemy));
    }
}

static void launch_shots(Game *game, const Thing *enemy) {
    const AttackInfo *attack = &attack_info[enemy->attack];
    /* Every other fan is turned by half a gap, so that no one place is safe from a whole burst. */
    const int32_t shift = (attack->repeats - enemy->attacks_left) % 2;
    for (int32_t shot = 0; shot < attack->count; shot++) {
        const int32_t place = (2 * shot + 1 - attack->count + shift) * attack->spacing / 2;
        const int32_t stray = random_within(&game->state.random, attack->scatter);
        shots_launch(game,
                     (ShotLaunch){attack->shot, enemy->at, (Angle)(enemy->facing + place + stray),
                                  shot_speed(game, attack), attack->damage});
    }
}

static Fixed beam_length(const Game *game, const Thing *enemy) {
    const LineOfFire line = {.from = enemy->at, .angle = enemy->facing, .reach = BEAM_REACH};
    return sight_trace(game, line).depth;
}

Point attacks_beam_end(const Game *game, const Thing *enemy) {
    return point_add(enemy->at, point_along(enemy->facing, beam_length(game, enemy)));
}

/* Returns where it stops. */
static Point fire_beam(Game *game, const Thing *enemy) {
    const Fixed length = beam_length(game, enemy);
    const Point dir = point_along(enemy->facing, FIXED_ONE);
    const Point to_player = point_sub(game->state.player.at, enemy->at);
    const Fixed along = point_dot(to_player, dir);
    if (along > 0 && along < length && abs(point_cross(to_player, dir)) <= PLAYER_HALF_WIDTH) {
        damage_player(game, blow_of(enemy));
        return point_add(enemy->at, point_scale(dir, along));
    }
    return point_add(enemy->at, point_scale(dir, length));
}

static void strike(Game *game, Thing *enemy) {
    const AttackInfo *attack = &attack_info[enemy->attack];
    Event event = {.type = EVENT_ATTACK,
                   .at = enemy->at,
                   .end = enemy->aim,
                   .height = SHOT_HEIGHT,
                   .toward = enemy->facing,
                   .thing = enemy->kind};
    things_set_pose(game, enemy, POSE_ATTACK, attack->recovery);
    if (attack->style == STYLE_BLOW) {
        land_blow(game, enemy);
    } else if (attack->style == STYLE_SHOT) {
        launch_shots(game, enemy);
    } else {
        event.end = fire_beam(game, enemy);
    }
    emit(game, event);
}

static void rest(Game *game, Thing *enemy) {
    const int32_t mean =
        percent_of(attack_info[enemy->attack].cooldown, difficulty(game)->cooldown);
    enemy->cooldown = (uint8_t)(mean + random_within(&game->state.random, mean / 2));
    things_set_pose(game, enemy, POSE_IDLE, 0);
}

bool attacks_aim_is_locked(const Game *game, const Thing *enemy) {
    return thing_pose_ticks(game, enemy) + attack_info[enemy->attack].locked > enemy->pose_length;
}

void attacks_continue(Game *game, Thing *enemy) {
    const bool is_over = thing_pose_is_over(game, enemy);
    if (enemy->pose == POSE_WINDUP) {
        /* It cannot follow a player who has ducked out of sight. */
        if (!attacks_aim_is_locked(game, enemy) &&
            sight_is_clear(game, enemy->at, game->state.player.at)) {
            take_aim(game, enemy);
        }
        if (is_over) {
            strike(game, enemy);
        }
    } else if (is_over && enemy->attacks_left > 0 &&
               sight_is_clear(game, enemy->at, game->state.player.at)) {
        enemy->attacks_left--;
        take_aim(game, enemy);
        strike(game, enemy);
    } else if (is_over) {
        rest(game, enemy);
    }
}
