#include "goals.h"

#include "game/pickups.h"
#include "game/weapons.h"

/* How many cells the bot will walk for something. */
enum { A_STEP = 5, A_STROLL = 14, A_TRIP = 45, ANY_WAY = ROUTE_SECRET_COST - 1 };

enum { WEAK_HEALTH = 45, HURT_HEALTH = 75, LOW_SHARE = 6 /* of the most ammunition */ };

static int32_t worth(const Player *player, ThingKind kind) {
    const Inventory *inventory = &player->inventory;
    const PickupInfo *info = &pickup_info[kind];
    const Ammo ammo = weapon_info[info->weapon].ammo;
    const bool is_owned = inventory_has(inventory, info->weapon);
    switch (info->gift) {
    case GIFT_HEALTH:
        if (inventory->health + info->amount / 2 > FULL_HEALTH) {
            return 0;
        }
        return inventory->health < WEAK_HEALTH   ? ANY_WAY
               : inventory->health < HURT_HEALTH ? A_TRIP
                                                 : A_STROLL;
    case GIFT_ARMOUR:
        return inventory->armour < FULL_ARMOUR / 2 ? A_TRIP : A_STEP;
    case GIFT_WEAPON:
        return is_owned ? A_STROLL : ANY_WAY;
    case GIFT_AMMO:
        return is_owned && inventory->ammo[ammo] < ammo_info[ammo].most / LOW_SHARE ? A_TRIP
                                                                                    : A_STROLL;
    default:
        return A_STROLL;
    }
}

static GoalKind pickup_goal(const Player *player, const Thing *thing, int32_t cost, bool thorough) {
    if (!pickups_is_wanted(player, thing->kind)) {
        return GOAL_NONE;
    }
    const int32_t most = worth(player, thing->kind);
    const Gift gift = pickup_info[thing->kind].gift;
    if (cost <= most) {
        const bool is_urgent = most >= A_TRIP || gift == GIFT_POWER;
        return is_urgent && cost <= MIN(most, A_TRIP) / 2 ? GOAL_RESCUE : GOAL_SUPPLY;
    }
    return thorough && (gift == GIFT_SCORE || gift == GIFT_WEAPON) ? GOAL_TASK : GOAL_NONE;
}

static GoalKind goal_of(const Game *game, const Thing *thing, int32_t cost, bool thorough) {
    const Player *player = &game->state.player;
    const bool is_arena = game->state.mode == MODE_ARENA;
    switch (thing_info[thing->kind].class) {
    case CLASS_EXIT:
        return game_exit_is_open(game) && !is_arena ? GOAL_EXIT : GOAL_NONE;
    case CLASS_KEY:
        if (player->keys >> thing_key(thing->kind) & 1) {
            return GOAL_NONE;
        }
        return cost <= ANY_WAY || thorough ? GOAL_TASK : GOAL_SECRET_KEY;
    case CLASS_PICKUP:
        return pickup_goal(player, thing, cost, thorough);
    case CLASS_ENEMY:
        if (thing->health <= 0) {
            return GOAL_NONE;
        }
        return thing->kind == THING_DYNAMO ? GOAL_BOSS
               : thorough || is_arena      ? GOAL_TASK
                                           : GOAL_NONE;
    default:
        return GOAL_NONE;
    }
}

static void prefer(Goal *best, Goal goal) {
    if (goal.kind < best->kind || (goal.kind == best->kind && goal.cost < best->cost)) {
        *best = goal;
    }
}

/* An enemy may stand where a route cannot end, as a flyer over a desk does. */
static Goal approach(const Route *route, const Thing *thing) {
    const Cell cell = point_cell(thing->at);
    Goal goal = {.at = thing->at, .cost = route_cost(route, cell)};
    for (Face side = 0; goal.cost == ROUTE_NONE && thing->health > 0 && side < FACE_COUNT; side++) {
        const Cell beside = cell_beside(cell, side);
        goal = (Goal){.at = cell_centre(beside), .cost = route_cost(route, beside)};
    }
    return goal;
}

Goal goals_choose(const Game *game, const Route *route, bool thorough) {
    Goal best = {.kind = GOAL_NONE};
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        const Thing *thing = &game->state.things[slot];
        Goal goal = thing->id != 0 ? approach(route, thing) : (Goal){.cost = ROUTE_NONE};
        if (goal.cost != ROUTE_NONE) {
            goal.kind = goal_of(game, thing, goal.cost, thorough);
            goal.thing = (ThingRef){slot, thing->id};
            prefer(&best, goal);
        }
    }
    const GArray *movers = game->map->movers;
    for (guint i = 0; thorough && i < movers->len; i++) {
        const MapMover *mover = &g_array_index(movers, MapMover, i);
        const int32_t cost = route_cost(route, mover->cell);
        if (mover->kind == MOVER_PUSHWALL && game->state.movers[i].motion == MOTION_SHUT &&
            cost != ROUTE_NONE) {
            prefer(&best, (Goal){GOAL_TASK, cell_centre(mover->cell), .cost = cost});
        }
    }
    return best;
}
