#include "game/view.h"

#include "game/attacks.h"
#include "game/damage.h"
#include "game/enemies.h"
#include "game/hands.h"
#include "game/movers.h"
#include "game/player.h"
#include "game/sight.h"
#include "game/things.h"
#include "game/weapons.h"

#include <limits.h>

enum {
    MUZZLE_FLASH_TICKS = 4,
    STRIKE_TICKS = 9,
    HURT_TICKS = 40,
    HIT_FLASH_TICKS = 7,
    HOVER_TICKS = 80, /* for a flyer to rise and sink once */
    HOVER_HEIGHT = FIXED_ONE / 20,
    SIGHT_DISTANCE = 64 * FIXED_ONE,
};

static double mix(double before, double now, double blend) {
    return before + (now - before) * blend;
}

static Vec2 mix_points(Point before, Point now, double blend) {
    return (Vec2){mix(fixed_cells(before.x), fixed_cells(now.x), blend),
                  mix(fixed_cells(before.y), fixed_cells(now.y), blend)};
}

static double mix_angles(Angle before, Angle now, double blend) {
    return angle_degrees(now) - angle_degrees(angle_between(before, now)) * (1.0 - blend);
}

static double ticks_since(const Game *game, uint32_t tick, double blend) {
    return MAX(game->state.tick - tick - (1.0 - blend), 0.0);
}

/* 1 at a hit, and 0 from `length` ticks after it. */
static double fading(const Game *game, uint32_t hurt_tick, double blend, int32_t length) {
    return hurt_tick == 0 ? 0.0 : MAX(1.0 - ticks_since(game, hurt_tick, blend) / length, 0.0);
}

PlayerView view_player(const Game *game, double blend) {
    const Player *now = &game->state.player;
    const Player *before = &game->derived->player_before;
    const WeaponInfo *weapon = &weapon_info[now->inventory.weapon];
    const double zoom = mix(fixed_cells(before->zoom), fixed_cells(now->zoom), blend);
    const Fixed strode = (now->stride - before->stride + FIXED_ONE) % FIXED_ONE;
    const double stride = fixed_cells(before->stride) + fixed_cells(strode) * blend;
    PlayerView view = {
        .position = mix_points(before->at, now->at, blend),
        .angle = mix_angles(before->facing, now->facing, blend),
        .stride = stride < 1.0 ? stride : stride - 1.0,
        .spread = angle_degrees(hands_spread(now)),
        .hurt = fading(game, now->hurt_tick, blend, HURT_TICKS),
        .zoom = zoom,
    };
    if (game->state.outcome == OUTCOME_DEAD) {
        view.dying = 1.0 - fading(game, now->hurt_tick, blend, TICKS_PER_SECOND);
        view.zoom *= 1.0 - view.dying;
    } else if (game->state.outcome == OUTCOME_PLAYING) {
        const double speed =
            mix(point_length(before->velocity), point_length(now->velocity), blend);
        const int32_t flash = weapon->ammo == AMMO_NONE ? STRIKE_TICKS : MUZZLE_FLASH_TICKS;
        view.speed = MIN(speed / PLAYER_SPEED, 1.0);
        view.hands = now->hands;
        view.hands_progress =
            now->hands_length ? (now->hands_ticks + blend) / now->hands_length : 0.0;
        view.muzzle_flash =
            now->hands == HANDS_FIRING && now->hands_ticks < MIN(flash, now->hands_length * 2 / 3);
    }
    view.magnification = mix(1.0, fixed_cells(weapon->magnification), view.zoom);
    return view;
}

/* A flyer bobs while it lives, and then falls ever faster. */
static double flying_height(const Game *game, const Thing *enemy, const ThingView *view,
                            double blend) {
    const double height = fixed_cells(enemy_info(enemy->kind)->height);
    if (enemy->pose == POSE_DEATH) {
        const double fallen = MIN(view->pose_ticks / view->pose_length, 1.0);
        return height * (1.0 - fallen * fallen);
    }
    const double turns = ((game->state.tick + enemy->id * 29) % HOVER_TICKS + blend) / HOVER_TICKS;
    return height + fixed_cells(point_along(angle_of(turns * 360.0), HOVER_HEIGHT).y);
}

static void view_enemy(const Game *game, const Thing *enemy, double blend, ThingView *view) {
    const EnemyInfo *info = enemy_info(enemy->kind);
    view->health = (double)enemy->health / info->health;
    if (enemy->pose == POSE_DEATH) {
        view->pose_length = info->death_ticks;
    }
    if (enemy_flies(enemy->kind)) {
        view->height = flying_height(game, enemy, view, blend);
    }
    if (enemy->pose == POSE_WINDUP && attack_info[enemy->attack].style == STYLE_BEAM) {
        view->aiming = true;
        view->aim_locked = attacks_aim_is_locked(game, enemy);
        view->aim = point_vec(attacks_beam_end(game, enemy));
    }
}

bool view_thing(const Game *game, int32_t slot, double blend, ThingView *view) {
    const Thing *thing = &game->state.things[slot];
    if (thing->id == 0) {
        return false;
    }
    const GArray *placed = game->map->things;
    const ThingBefore *before = &game->derived->things_before[slot];
    const double moved = before->tick == game->state.tick ? blend : 1.0;
    *view = (ThingView){
        .kind = thing->kind,
        .image = (guint)slot < placed->len ? g_array_index(placed, MapThing, slot).image : NO_IMAGE,
        .position = moved < 1.0 ? mix_points(before->at, thing->at, moved) : point_vec(thing->at),
        .angle = mix_angles(before->facing, thing->facing, moved),
        .height = thing_class(thing) == CLASS_SHOT ? fixed_cells(SHOT_HEIGHT) : 0.0,
        .pose = thing->pose,
        .pose_ticks = ticks_since(game, thing->pose_tick, blend),
        .pose_length = thing->pose_length,
        .flash = fading(game, thing->hurt_tick, blend, HIT_FLASH_TICKS),
    };
    if (thing_class(thing) == CLASS_ENEMY) {
        view_enemy(game, thing, blend, view);
    }
    return true;
}

Grid view_grid(const Game *game, double blend) {
    Grid grid = game->derived->grid;
    movers_blend(game, game->state.outcome == OUTCOME_EXIT ? 1.0 : blend);
    grid.slides = game->derived->drawn_slides;
    return grid;
}

bool view_explored(const Game *game, Cell cell) {
    const Grid *grid = &game->derived->grid;
    if (!grid_contains(grid, cell)) {
        return false;
    }
    const int32_t index = grid_index(grid, cell);
    return game->state.explored[index / CHAR_BIT] >> index % CHAR_BIT & 1;
}

bool view_in_sight(const Game *game, int32_t slot) {
    const Thing *thing = &game->state.things[slot];
    const Point eye = game->state.player.at;
    const Point line = point_sub(thing->at, eye);
    if (thing->id == 0 || point_length(line) > SIGHT_DISTANCE) {
        return false;
    }
    const Point edge = point_with_length((Point){line.y, -line.x}, kind_half_width(thing->kind));
    return sight_is_clear(game, eye, thing->at) ||
           sight_is_clear(game, eye, point_add(thing->at, edge)) ||
           sight_is_clear(game, eye, point_sub(thing->at, edge));
}

int32_t view_boss(const Game *game) {
    const Derived *derived = game->derived;
    for (int32_t slot = -1;
         derived->bosses > 0 && (slot = bits_next(&derived->busy_things, slot)) >= 0;) {
        const Thing *thing = &game->state.things[slot];
        if (thing->mind == MIND_HUNTING && enemy_is_boss(thing->kind)) {
            return slot;
        }
    }
    return -1;
}

const CollisionLog *view_last_move(const Game *game) {
    return &game->derived->last_move;
}

Fixed view_half_width(const Game *game, int32_t slot) {
    const Thing *thing = &game->state.things[slot];
    return thing_is_solid(thing) ? kind_half_width(thing->kind) : 0;
}
