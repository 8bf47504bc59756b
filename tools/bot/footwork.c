#include "footwork.h"

#include "game/enemies.h"
#include "game/player.h"

#include <stdlib.h>

enum {
    WAYS = 12,
    STEP_TICKS = 14, /* each way is tried for this long, followed by standing */
    FORESIGHT_TICKS = 36,
    SAMPLE_TICKS = 2,
    SHOT_CLEARANCE = FIXED_ONE / 2,
    BEAM_CLEARANCE = FIXED_ONE * 2 / 3,
    BLOW_CLEARANCE = FIXED_ONE / 2,
    /* Prices, against 100 for a full step the wanted way. */
    HARM_PRICE = 30, /* for each point of damage */
    RISK_PRICE = 500,
    TURN_PRICE = 25, /* for changing direction, which stops dithering */
};

static Point place_after(Point from, Point to, int32_t ticks) {
    return point_add(
        from, point_scale(point_sub(to, from), MIN(ticks, STEP_TICKS) * FIXED_ONE / STEP_TICKS));
}

static int32_t shot_harm(const Thing *shot, Point from, Point to) {
    for (int32_t ticks = SAMPLE_TICKS; ticks <= FORESIGHT_TICKS; ticks += SAMPLE_TICKS) {
        const Point at = point_add(shot->at, point_scale(shot->push, ticks * FIXED_ONE));
        const Point gap = point_sub(at, place_after(from, to, ticks));
        if (abs(gap.x) < SHOT_CLEARANCE && abs(gap.y) < SHOT_CLEARANCE) {
            return shot->health * (2 * FORESIGHT_TICKS - ticks) / FORESIGHT_TICKS;
        }
    }
    return 0;
}

static int32_t enemy_harm(const Senses *senses, const Thing *enemy, Point to) {
    const uint32_t wound = senses->game->state.tick - enemy->pose_tick;
    if (enemy->pose != POSE_WINDUP || wound < (uint32_t)senses_reaction(senses) / 2) {
        return 0;
    }
    const AttackInfo *attack = &attack_info[enemy->attack];
    const Point offset = point_sub(to, enemy->at);
    if (attack->style == STYLE_BLOW) {
        return point_length(offset) < attack->farthest + BLOW_CLEARANCE ? attack->damage : 0;
    }
    const bool is_due = wound + attack->locked + STEP_TICKS / 2 > enemy->pose_length;
    const Fixed off_line = abs(point_cross(offset, point_along(enemy->facing, FIXED_ONE)));
    return attack->style == STYLE_BEAM && is_due && off_line < BEAM_CLEARANCE ? attack->damage : 0;
}

static int32_t merit(const Senses *senses, Point way, Point wanted, bool takes_risk) {
    const Player *player = senses->player;
    const Fixed stride = fixed_mul(PLAYER_SPEED * STEP_TICKS, FIXED_ONE - player->zoom / 2);
    const Point to = senses_try_walk(senses, point_scale(way, stride)).at;
    const Point moved = point_sub(to, player->at);
    int32_t harm = 0;
    for (int32_t i = 0; i < senses->shots.count; i++) {
        harm += shot_harm(senses->shots.list[i], player->at, to);
    }
    for (int32_t i = 0; i < senses->enemies.count; i++) {
        harm += enemy_harm(senses, senses->enemies.list[i], to);
    }
    const int32_t progress =
        point_is_zero(wanted) ? -point_length(moved) : point_dot(moved, wanted);
    return progress * 100 / stride + point_dot(way, player->velocity) * TURN_PRICE / PLAYER_SPEED -
           harm * HARM_PRICE - (!takes_risk && senses_walk_is_risky(senses, to) ? RISK_PRICE : 0);
}

Point footwork_choose(const Senses *senses, Point wanted, bool takes_risk) {
    Point best = wanted;
    int32_t most = merit(senses, wanted, wanted, takes_risk) + TURN_PRICE / 2;
    for (int32_t i = 0; i <= WAYS; i++) {
        const Point way = point_along((Angle)(i * ANGLE_TURN / WAYS), i < WAYS ? FIXED_ONE : 0);
        const int32_t found = merit(senses, way, wanted, takes_risk);
        if (found > most) {
            most = found;
            best = way;
        }
    }
    return best;
}
