#include "game/gait.h"

#include "game/enemies.h"
#include "game/mind.h"
#include "game/movers.h"
#include "game/things.h"
#include "game/ways.h"

#include <stdlib.h>

enum {
    TURN_SPEED = ANGLE_TURN / 36,
    WATCHED_ANGLE = ANGLE_TURN * 40 / 360,
    WEAVE_ANGLE = ANGLE_TURN * 32 / 360,
    FLANK_ANGLE = ANGLE_TURN * 62 / 360,
    WEAVE_CHANCE = 35, /* percent, for each plan: that it changes side */
    CIRCLE_CHANCE = 6,
    ELBOW_ROOM = FIXED_ONE * 5 / 4,
    ARMS_LENGTH = FIXED_ONE * 4 / 5, /* no enemy walks closer than this, plus its own half width */
    LAST_STRETCH = 2 * FIXED_ONE,    /* from here a rusher runs straight */
    DETOUR_TICKS = 64,
    SIDESTEP_TICKS = 14, /* the first part of a detour */
    PUSH_KEPT = FIXED_ONE * 4 / 5,
    SLOWEST_PUSH = FIXED_ONE / 500,
};

static int32_t to_side(const Thing *enemy, int32_t angle) {
    return enemy->keeps_left ? angle : -angle;
}

static void turn_toward(Thing *enemy, Angle wanted) {
    const int32_t turn = angle_between(enemy->facing, wanted);
    enemy->facing = (Angle)(enemy->facing + CLAMP(turn, -TURN_SPEED, TURN_SPEED));
}

static MoveResult shift(Game *game, Thing *enemy, Point move) {
    const MoveResult moved = things_try_move(game, enemy, move);
    things_put(game, enemy, moved.at);
    return moved;
}

void gait_slide(Game *game, Thing *enemy) {
    if (!point_is_zero(enemy->push)) {
        shift(game, enemy, enemy->push);
        enemy->push = point_length(enemy->push) > SLOWEST_PUSH ? point_scale(enemy->push, PUSH_KEPT)
                                                               : (Point){0, 0};
    }
}

bool gait_is_watched(const Game *game, const Thing *enemy) {
    const Player *player = &game->state.player;
    return abs(angle_between(player->facing, point_bearing(player->at, enemy->at))) < WATCHED_ANGLE;
}

/* ---- Planning ---- */

static RouteStep find_step(const Game *game, const Thing *enemy) {
    return ways_find_step(game,
                          (Walker){.at = enemy->at,
                                   .half_width = kind_half_width(enemy->kind),
                                   .sidestep_length = enemy_phase(enemy)->speed * SIDESTEP_TICKS,
                                   .is_stuck = enemy->detour > 0 && !enemy->sees_player});
}

/* A push away from other enemies that are too close. Any that sleep are jostled awake. */
static Point crowding(Game *game, const Thing *enemy) {
    Point away = {0, 0};
    Nearby nearby = things_near(game, box_around(enemy->at, ELBOW_ROOM - FIXED_HALF));
    for (Thing *other; (other = nearby_next(&nearby));) {
        if (other == enemy || !thing_is_live_enemy(other)) {
            continue;
        }
        const Point apart = point_sub(enemy->at, other->at);
        const Fixed distance = point_length(apart);
        if (distance < ELBOW_ROOM) {
            away = point_add(away, point_with_length(apart, ELBOW_ROOM - distance));
            mind_alert(game, other);
        }
    }
    return point_limit(away, FIXED_ONE * 3 / 4);
}

/* The turn away from straight at the player. */
static int32_t approach_angle(Game *game, Thing *enemy, Fixed distance) {
    const EnemyInfo *info = enemy_info(enemy->kind);
    const Player *player = &game->state.player;
    if (info->approach == APPROACH_FLANK && gait_is_watched(game, enemy)) {
        /* It leaves the player's view by the nearer edge. */
        enemy->keeps_left = angle_between(player->facing, point_bearing(player->at, enemy->at)) < 0;
        return to_side(enemy, distance > info->keeps_within ? FLANK_ANGLE : ANGLE_QUARTER);
    }
    const bool weaves = info->approach == APPROACH_WEAVE;
    enemy->keeps_left ^= random_chance(&game->state.random, weaves ? WEAVE_CHANCE : CIRCLE_CHANCE);
    if (distance < info->keeps_from) {
        return to_side(enemy, ANGLE_HALF - WEAVE_ANGLE);
    }
    if (distance < info->keeps_within) {
        return to_side(enemy, ANGLE_QUARTER);
    }
    return weaves && distance > LAST_STRETCH ? to_side(enemy, WEAVE_ANGLE) : 0;
}

static Gait choose_gait(const Game *game, const Thing *enemy, Fixed distance) {
    const EnemyInfo *info = enemy_info(enemy->kind);
    const Cell own = point_cell(enemy->at);
    const Cell goal = point_cell(game->state.player.at);
    const RouteKind route = find_step(game, enemy).kind;
    const bool has_path = route != ROUTE_NONE;
    if (!enemy->sees_player) {
        return has_path ? GAIT_PATH : GAIT_STAND;
    }
    /* An enemy whose cooldown is over and that has not attacked lacks a clear line of fire. */
    if (route == ROUTE_THROUGH_PROPS && enemy->cooldown == 0) {
        return GAIT_PATH;
    }
    const bool is_in_range = distance < info->keeps_within;
    if (distance < ARMS_LENGTH + kind_half_width(enemy->kind) && !is_in_range) {
        return GAIT_STAND;
    }
    /* A sniper that is ready and has not fired lacks a clear line, and must move to find one. */
    if (info->holds_still && is_in_range && distance >= info->keeps_from) {
        return enemy->cooldown > 0 ? GAIT_STAND : GAIT_HEADING;
    }
    const bool is_open_ground =
        flood_steps(ways_to_player(game), own) <= abs(own.x - goal.x) + abs(own.y - goal.y);
    return has_path && !is_in_range && (enemy->detour > 0 || !is_open_ground) ? GAIT_PATH
                                                                              : GAIT_HEADING;
}

void gait_plan(Game *game, Thing *enemy) {
    const Point away = crowding(game, enemy);
    if (game->state.outcome != OUTCOME_PLAYING) {
        enemy->gait = GAIT_STAND;
        return;
    }
    if (enemy->detour > DETOUR_TICKS - SIDESTEP_TICKS) {
        return;
    }
    const Point to_player = point_sub(game->state.player.at, enemy->at);
    const Fixed distance = point_length(to_player);
    enemy->gait = (uint8_t)choose_gait(game, enemy, distance);
    if (enemy->gait == GAIT_HEADING) {
        const int32_t turn = approach_angle(game, enemy, distance);
        const Point way = point_along((Angle)(point_angle(to_player) + turn), FIXED_ONE);
        enemy->heading = point_angle(point_add(way, away));
    }
}

/* ---- Walking ---- */

static void begin_detour(Game *game, Thing *enemy) {
    enemy->keeps_left = random_chance(&game->state.random, 50);
    enemy->heading = (Angle)(enemy->heading + to_side(enemy, ANGLE_QUARTER));
    enemy->gait = GAIT_HEADING;
    enemy->detour = DETOUR_TICKS;
}

/* Opens the door in a cell, if there is one, and returns whether it still bars the way. */
static bool waits_for_door(Game *game, Cell cell) {
    if (!shape_is_door(grid_shape(&game->derived->grid, cell)) ||
        !ways_allow(game, cell, WAY_FLOOR)) {
        return false;
    }
    const int32_t door = game_mover_at(game, cell);
    movers_open_door(game, door);
    return game->state.movers[door].slide < DOOR_PASSABLE_SLIDE;
}

/* Destroys the props that touch a blocked enemy and overlap the cells of its `step`. On a clear
 * route those are only props that project from other cells. */
static void destroy_blocking_props(Game *game, const Thing *enemy, RouteStep step, Fixed speed) {
    const Cell own = point_cell(enemy->at);
    const bool is_leaving_prop = step.kind == ROUTE_CLEAR && !ways_allow(game, own, WAY_WALK);
    const Box from = cell_get_box(is_leaving_prop ? step.next : own);
    const Box to = cell_get_box(step.next);
    const Box touching = box_around(enemy->at, kind_half_width(enemy->kind) + speed);
    const Box both = {{MIN(from.low.x, to.low.x), MIN(from.low.y, to.low.y)},
                      {MAX(from.high.x, to.high.x), MAX(from.high.y, to.high.y)}};
    const Box area = box_intersect(both, touching);
    if (area.low.x < area.high.x && area.low.y < area.high.y) {
        ways_destroy_props(game, area);
    }
}

/* Returns false if it stands and waits. */
static bool follow_path(Game *game, Thing *enemy, Fixed speed) {
    const Cell own = point_cell(enemy->at);
    const RouteStep step = find_step(game, enemy);
    const Cell next = step.next;
    if (step.kind == ROUTE_NONE) {
        return false;
    }
    if (waits_for_door(game, (Cell){next.x, own.y}) ||
        waits_for_door(game, (Cell){own.x, next.y}) || waits_for_door(game, next)) {
        return false;
    }
    const Point way = point_sub(cell_centre(next), enemy->at);
    enemy->heading = point_angle(way);
    const MoveResult moved = shift(game, enemy, point_with_length(way, speed));
    if (game->state.mode == MODE_ARENA && (moved.blocked[AXIS_X] || moved.blocked[AXIS_Y])) {
        destroy_blocking_props(game, enemy, step, speed);
    }
    if (moved.blocked[AXIS_X] != moved.blocked[AXIS_Y]) {
        /* Caught on an edge: it lines itself up with the gap. */
        const Point rest = point_sub(cell_centre(next), enemy->at);
        const Point aside = moved.blocked[AXIS_X] ? (Point){0, rest.y} : (Point){rest.x, 0};
        shift(game, enemy, point_limit(aside, speed / 2));
    }
    return true;
}

void gait_hunt(Game *game, Thing *enemy) {
    const Fixed speed = enemy_phase(enemy)->speed;
    const Point from = enemy->at;
    if (enemy->detour > 0) {
        enemy->detour--;
    }
    if (enemy->gait == GAIT_HEADING) {
        shift(game, enemy, point_along(enemy->heading, speed));
    }
    const bool walks =
        enemy->gait == GAIT_PATH ? follow_path(game, enemy, speed) : enemy->gait == GAIT_HEADING;
    const bool is_sidestepping = enemy->detour > DETOUR_TICKS - SIDESTEP_TICKS;
    if (walks && !is_sidestepping && point_distance(from, enemy->at) < speed / 3) {
        /* Where props enclose an enemy, every sidestep would end in another. */
        if (enemy->gait == GAIT_HEADING && game->state.mode == MODE_ARENA &&
            find_step(game, enemy).kind == ROUTE_THROUGH_PROPS) {
            enemy->gait = GAIT_PATH;
        } else {
            begin_detour(game, enemy);
        }
    }
    const bool looks_ahead =
        walks && (!enemy->sees_player || enemy_info(enemy->kind)->approach == APPROACH_FLANK);
    turn_toward(enemy,
                looks_ahead ? enemy->heading : point_bearing(enemy->at, game->state.player.at));
    things_set_pose(game, enemy, walks ? POSE_WALK : POSE_IDLE, 0);
}

/* A patrol keeps to its own room. */
static bool can_patrol_toward(const Game *game, const Thing *enemy, Angle heading, Fixed look) {
    const Cell ahead = point_cell(point_add(enemy->at, point_along(heading, look)));
    return grid_shape(&game->derived->grid, ahead) == SHAPE_EMPTY &&
           ways_allow(game, ahead, WAY_WALK);
}

void gait_patrol(Game *game, Thing *enemy) {
    turn_toward(enemy, enemy->heading);
    if (enemy->facing != enemy->heading) {
        return;
    }
    if (can_patrol_toward(game, enemy, enemy->heading, FIXED_HALF)) {
        const Point step = point_along(enemy->heading, enemy_phase(enemy)->speed / 2);
        const MoveResult moved = shift(game, enemy, step);
        if (!moved.blocked[AXIS_X] && !moved.blocked[AXIS_Y]) {
            return;
        }
    }
    const Angle left = (Angle)(enemy->heading + ANGLE_QUARTER);
    const Angle right = (Angle)(enemy->heading - ANGLE_QUARTER);
    enemy->heading = can_patrol_toward(game, enemy, right, FIXED_ONE) ? right
                     : can_patrol_toward(game, enemy, left, FIXED_ONE)
                         ? left
                         : (Angle)(left + ANGLE_QUARTER);
}
