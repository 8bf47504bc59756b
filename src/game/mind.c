#include "game/mind.h"

#include "game/attacks.h"
#include "game/damage.h"
#include "game/enemies.h"
#include "game/gait.h"
#include "game/pickups.h"
#include "game/sight.h"
#include "game/things.h"

#include <stdlib.h>

enum {
    WATCH_TURNS = 12,
    THINK_TICKS = 8,
    HALF_FIELD_OF_VIEW = ANGLE_TURN * 100 / 360,
    TOUCH_DISTANCE = FIXED_ONE * 3 / 4,
    PATROL_DISTANCE =
        FARTHEST_SIGHT * FIXED_ONE * 3 / 2, /* beyond the corners of what is watched */
    QUICKEST_REACTION = 10,
    REACTION_RANGE = 30,
    PHASE_CHANGE_TICKS = 60,
    SUMMON_PLACES = 12,
    SUMMON_DISTANCE = FIXED_ONE * 5 / 4,
    DROP_TICK = 14, /* into dying, when knock-back has nearly run out */
    BOSS_BLAST_TICKS = 16,
};

/* ---- Noticing ---- */

static bool can_see_player(const Game *game, const Thing *enemy, Fixed range) {
    const Point player = game->state.player.at;
    return game->state.outcome == OUTCOME_PLAYING && point_distance(enemy->at, player) <= range &&
           sight_is_clear(game, enemy->at, player);
}

static bool notices_player(const Game *game, const Thing *enemy) {
    const Angle bearing = point_bearing(enemy->at, game->state.player.at);
    const bool is_ahead = abs(angle_between(enemy->facing, bearing)) <= HALF_FIELD_OF_VIEW;
    return can_see_player(game, enemy, is_ahead ? enemy_info(enemy->kind)->sight : TOUCH_DISTANCE);
}

static void begin_hunting(Game *game, Thing *enemy, EventType type) {
    enemy->mind = MIND_HUNTING;
    enemy->cooldown =
        (uint8_t)(QUICKEST_REACTION + random_below(&game->state.random, REACTION_RANGE));
    things_set_pose(game, enemy, POSE_IDLE, 0);
    emit(game, (Event){.type = type, .at = enemy->at, .thing = enemy->kind});
}

void mind_alert(Game *game, Thing *enemy) {
    if (enemy->mind != MIND_HUNTING) {
        begin_hunting(game, enemy, EVENT_ALERT);
    }
}

bool mind_summon(Game *game, ThingKind kind, Point at) {
    if (!things_have_room(game, at, kind_half_width(kind))) {
        return false;
    }
    Thing *enemy =
        things_spawn(game, POOL_ENEMIES, kind, at, point_bearing(at, game->state.player.at));
    if (enemy) {
        begin_hunting(game, enemy, EVENT_SPAWN);
    }
    return enemy;
}

static void look_round(Game *game, Thing *enemy) {
    if (notices_player(game, enemy)) {
        mind_alert(game, enemy);
    } else if (enemy->mind == MIND_RESTING) {
        enemy->mind = MIND_PATROLLING;
        things_set_pose(game, enemy, POSE_WALK, 0);
    }
}

void mind_watch(Game *game) {
    const Cell player = point_cell(game->state.player.at);
    const int32_t west = MAX(player.x - FARTHEST_SIGHT, 0);
    const int32_t east = MIN(player.x + FARTHEST_SIGHT, game->map->width - 1);
    const int32_t south = MIN(player.y + FARTHEST_SIGHT, game->map->height - 1);
    for (int32_t y = MAX(player.y - FARTHEST_SIGHT, 0); y <= south; y++) {
        if ((uint32_t)y % WATCH_TURNS != game->state.tick % WATCH_TURNS) {
            continue;
        }
        Nearby nearby = things_in_cells(game, (Cell){west, y}, (Cell){east, y});
        for (Thing *thing; (thing = nearby_next(&nearby));) {
            if (thing_is_live_enemy(thing) && thing->mind != MIND_HUNTING) {
                look_round(game, thing);
            }
        }
    }
}

void mind_hear(Game *game, Point source, int32_t cells) {
    Flood *noise = &game->derived->noise;
    if (!grid_contains(&game->derived->grid, point_cell(source))) {
        return;
    }
    flood_begin(noise, point_cell(source));
    flood_spread(noise, cells);
    for (int32_t i = 0; i < noise->count; i++) {
        Nearby nearby = things_in_cells(game, noise->cells[i], noise->cells[i]);
        for (Thing *thing; (thing = nearby_next(&nearby));) {
            if (thing_is_live_enemy(thing)) {
                mind_alert(game, thing);
            }
        }
    }
}

/* ---- Acting ---- */

static void die_on(Game *game, Thing *enemy) {
    const uint32_t ticks = thing_pose_ticks(game, enemy);
    if (ticks == DROP_TICK) {
        pickups_drop(game, enemy);
    }
    if (enemy_is_boss(enemy->kind) && ticks % BOSS_BLAST_TICKS == 1) {
        const Angle side = (Angle)random_below(&game->state.random, ANGLE_TURN);
        const Point offset = point_along(side, kind_half_width(enemy->kind) * 3 / 4);
        damage_show_blast(game, enemy->kind, point_add(enemy->at, offset));
    }
    if (thing_pose_is_over(game, enemy)) {
        /* A corpse keeps nothing that it does not need, so that saves stay small. */
        *enemy = (Thing){.id = enemy->id,
                         .kind = enemy->kind,
                         .pose = POSE_DEATH,
                         .at = enemy->at,
                         .facing = enemy->facing,
                         .pose_tick = enemy->pose_tick};
    }
}

static void summon_helpers(Game *game, const Thing *boss) {
    const PhaseInfo *phase = enemy_phase(boss);
    int32_t left = phase->summon_count;
    for (int32_t place = 0; place < SUMMON_PLACES && left > 0; place++) {
        /* Five places on each time, which scatters them and still visits all twelve. */
        const Angle side = (Angle)(boss->facing + place * 5 * ANGLE_TURN / SUMMON_PLACES);
        const Point at = point_add(boss->at, point_along(side, SUMMON_DISTANCE));
        left -= sight_is_clear(game, boss->at, at) && mind_summon(game, phase->summons, at);
    }
}

static void change_phase_if_due(Game *game, Thing *boss) {
    const int32_t full = enemy_info(boss->kind)->health;
    if (boss->phase < (full - boss->health) * BOSS_PHASES / full) {
        boss->phase++;
        things_set_pose(game, boss, POSE_PAIN, PHASE_CHANGE_TICKS);
        emit(game, (Event){.type = EVENT_BOSS_PHASE,
                           .at = boss->at,
                           .thing = boss->kind,
                           .amount = boss->phase});
        summon_helpers(game, boss);
    }
}

static void hunt(Game *game, Thing *enemy) {
    if (enemy->pose == POSE_WINDUP || enemy->pose == POSE_ATTACK) {
        attacks_continue(game, enemy);
        return;
    }
    if (enemy->pose == POSE_PAIN && !thing_pose_is_over(game, enemy)) {
        return;
    }
    if (enemy->cooldown > 0) {
        enemy->cooldown--;
    }
    if ((game->state.tick + enemy->id) % THINK_TICKS == 0) {
        enemy->sees_player = can_see_player(game, enemy, FARTHEST_SIGHT * FIXED_ONE);
        if (enemy->sees_player && enemy->cooldown == 0 && attacks_begin(game, enemy)) {
            return;
        }
        gait_plan(game, enemy);
    }
    gait_hunt(game, enemy);
}

void mind_tick(Game *game, Thing *enemy) {
    gait_slide(game, enemy);
    if (enemy->health <= 0) {
        die_on(game, enemy);
    } else if (enemy->mind == MIND_HUNTING) {
        if (enemy_is_boss(enemy->kind)) {
            change_phase_if_due(game, enemy);
        }
        hunt(game, enemy);
    } else if (point_distance(enemy->at, game->state.player.at) > PATROL_DISTANCE) {
        enemy->mind = MIND_RESTING;
        things_set_pose(game, enemy, POSE_IDLE, 0);
    } else {
        gait_patrol(game, enemy);
    }
}
