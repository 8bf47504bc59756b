#include "game/shots.h"

#include "game/damage.h"
#include "game/things.h"

enum {
    FLIGHT_TICKS = 6 * TICKS_PER_SECOND,
    MUZZLE_DISTANCE = FIXED_ONE * 3 / 8,
    SHOT_KNOCK_BACK = FIXED_ONE / 32,
};

static Thing *thing_struck(const Game *game, const Thing *shot) {
    Nearby nearby = things_near(game, thing_box(shot));
    for (Thing *thing; (thing = nearby_next(&nearby));) {
        const bool stops_it =
            thing_is_cover(thing) || (shot->kind == THING_ROCKET && thing_is_live_enemy(thing));
        if (stops_it && boxes_overlap(thing_box(shot), thing_box(thing))) {
            return thing;
        }
    }
    return NULL;
}

static void fly(Game *game, Thing *shot, Point move) {
    const Body body = {shot->at, kind_half_width(shot->kind), .is_shot = true};
    const MoveResult moved =
        collision_move(&(Surroundings){.grid = &game->derived->grid}, body, move);
    things_put(game, shot, moved.at);

    const ThingKind kind = shot->kind;
    const Blow blow = {shot->health, shot->facing, .knock_back = SHOT_KNOCK_BACK};
    const bool hits_player =
        kind != THING_ROCKET && boxes_overlap(thing_box(shot), player_box(game));
    Thing *struck = thing_struck(game, shot);
    if (!hits_player && !struck && !moved.blocked[AXIS_X] && !moved.blocked[AXIS_Y]) {
        return;
    }
    things_remove(game, shot);
    if (hits_player) {
        damage_player(game, blow);
        return;
    }
    if (kind == THING_ROCKET) {
        if (struck && thing_can_be_hurt(struck)) {
            damage_thing(game, struck, blow);
        }
        damage_explode(game, kind, moved.at);
    } else {
        emit(game, (Event){.type = EVENT_WALL_IMPACT,
                           .at = moved.at,
                           .height = SHOT_HEIGHT,
                           .toward = (Angle)(blow.toward + ANGLE_HALF),
                           .thing = kind});
    }
}

void shots_launch(Game *game, ShotLaunch launch) {
    const Pool pool = launch.kind == THING_ROCKET ? POOL_ROCKETS : POOL_SHOTS;
    Thing *shot = things_spawn(game, pool, launch.kind, launch.from, launch.angle);
    shot->push = point_along(launch.angle, launch.speed);
    shot->health = launch.damage;
    fly(game, shot, point_along(launch.angle, MUZZLE_DISTANCE));
}

void shots_tick(Game *game, Thing *shot) {
    if (thing_pose_is_over(game, shot) || thing_pose_ticks(game, shot) > FLIGHT_TICKS) {
        things_remove(game, shot);
    } else if (shot->kind != THING_BLAST) {
        fly(game, shot, shot->push);
    }
}
