#include "senses.h"

#include "game/player.h"
#include "game/random.h"
#include "game/sight.h"
#include "game/view.h"

#include <stdlib.h>

enum {
    SIGHT = 30 * FIXED_ONE,
    SHOT_RANGE = 7 * FIXED_ONE,
    BUMP_RANGE = 6 * FIXED_ONE,
    HEARING = 4 * FIXED_ONE,
    HALF_VIEW = ANGLE_TURN / 7,
};

int32_t senses_by_skill(const Senses *senses, int32_t worst, int32_t best) {
    return worst + (best - worst) * senses->skill / BOT_BEST_SKILL;
}

int32_t senses_reaction(const Senses *senses) {
    return senses_by_skill(senses, 36, 4);
}

Fixed senses_distance(const Senses *senses, const Thing *thing) {
    return point_distance(senses->player->at, thing->at);
}

static void note(const Senses *senses, Sensed *sensed, const Thing *thing) {
    if (sensed->count < SENSED_MOST) {
        sensed->list[sensed->count++] = thing;
        return;
    }
    for (int32_t i = 0; i < SENSED_MOST; i++) {
        if (senses_distance(senses, sensed->list[i]) > senses_distance(senses, thing)) {
            const Thing *farther = sensed->list[i];
            sensed->list[i] = thing;
            thing = farther;
        }
    }
}

static bool is_on_screen(const Senses *senses, const Thing *thing) {
    const Player *player = senses->player;
    return abs(angle_between(player->facing, point_bearing(player->at, thing->at))) < HALF_VIEW;
}

/* Some shots are never noticed, and always the same ones. */
static bool notices_shot(const Senses *senses, const Thing *shot) {
    uint64_t luck = shot->id;
    const int32_t chance = is_on_screen(senses, shot) ? senses_by_skill(senses, 35, 100)
                                                      : senses_by_skill(senses, -40, 90);
    return senses->game->state.tick - shot->pose_tick >= (uint32_t)senses_reaction(senses) / 2 &&
           random_chance(&luck, chance);
}

/* Off the screen, an enemy gives itself away by being near, or by having attacked. */
static bool notices_enemy(const Senses *senses, const Thing *enemy, Fixed distance) {
    const bool is_heard = enemy->mind == MIND_HUNTING && (distance < HEARING || enemy->attack != 0);
    return is_heard || is_on_screen(senses, enemy);
}

static void consider(Senses *senses, int32_t slot) {
    const Game *game = senses->game;
    const Thing *thing = &game->state.things[slot];
    const Fixed distance = senses_distance(senses, thing);
    if (distance > SIGHT) {
        return;
    }
    if (distance < BUMP_RANGE && view_half_width(game, slot) > 0) {
        note(senses, &senses->solids, thing);
    }
    if (thing->kind == THING_EXIT) {
        note(senses, &senses->exits, thing);
    } else if (thing->kind == THING_BOLT || thing->kind == THING_PLASMA) {
        if (distance < SHOT_RANGE && notices_shot(senses, thing)) {
            note(senses, &senses->shots, thing);
        }
    } else if (thing->health > 0 && thing->kind != THING_ROCKET &&
               (thing->kind == THING_BARREL || notices_enemy(senses, thing, distance)) &&
               sight_is_clear(game, senses->player->at, thing->at)) {
        note(senses, thing->kind == THING_BARREL ? &senses->barrels : &senses->enemies, thing);
    }
}

void senses_gather(Senses *senses, const Game *game, int32_t skill, bool shuns_exits) {
    senses->game = game;
    senses->player = &game->state.player;
    senses->grid = game_grid(game);
    senses->skill = skill;
    senses->enemies.count = senses->shots.count = senses->barrels.count = senses->solids.count = 0;
    senses->exits.count = 0;
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        const Thing *thing = &game->state.things[slot];
        if (thing->id != 0 && (shuns_exits || thing->kind != THING_EXIT)) {
            consider(senses, slot);
        }
    }
}

static Fixed clip_to_solids(void *context, const Body *body, Axis axis, Fixed step) {
    const Senses *senses = *(const Senses **)context;
    for (int32_t i = 0; i < senses->solids.count; i++) {
        const Thing *solid = senses->solids.list[i];
        const int32_t slot = (int32_t)(solid - senses->game->state.things);
        step = collision_clip(body, axis, step,
                              box_around(solid->at, view_half_width(senses->game, slot)));
    }
    return step;
}

MoveResult senses_try_walk(const Senses *senses, Point move) {
    const Surroundings surroundings = {
        .grid = &senses->grid, .clip_to_bodies = clip_to_solids, .context = &senses};
    const Body body = {.at = senses->player->at, .half_width = PLAYER_HALF_WIDTH};
    return collision_move(&surroundings, body, move);
}

static bool is_hazard(const Senses *senses, Cell cell) {
    for (int32_t i = 0; i < senses->exits.count; i++) {
        if (cells_equal(point_cell(senses->exits.list[i]->at), cell)) {
            return true;
        }
    }
    return player_is_burnt_by(senses->game->map, cell);
}

bool senses_walk_is_risky(const Senses *senses, Point to) {
    const Point from = senses->player->at;
    const Point line = point_sub(to, from);
    if (point_is_zero(line)) {
        return is_hazard(senses, point_cell(from));
    }
    /* The cell underfoot does not count, so that walking out of lava beats staying in it. */
    Ray ray = ray_begin(point_vec(from), point_vec(line));
    for (ray_step(&ray); ray.depth < 1.0 && grid_contains(&senses->grid, ray.cell);
         ray_step(&ray)) {
        if (is_hazard(senses, ray.cell)) {
            return true;
        }
    }
    return is_hazard(senses, point_cell(to));
}
