#include "bot.h"

#include "footwork.h"
#include "game/random.h"
#include "goals.h"
#include "gunnery.h"

enum {
    PLAN_TICKS = 20,
    CELLS_SEARCHED_A_TICK = 200,           /* on a huge map it plans less often */
    PATIENCE_TICKS = 4 * TICKS_PER_SECOND, /* in a fight that gets nowhere, before it walks on */
    STUCK_TICKS = 2 * TICKS_PER_SECOND,
    WRIGGLE_TICKS = 15,
    COASTING_TICKS = 3,
    EXIT_CLEARANCE = FIXED_ONE / 8,
    BARREL_LOOK_AHEAD = 4,          /* cells */
    ENGAGING_RANGE = 5 * FIXED_ONE, /* beyond its weapon's best, it carries on with its route */
    SIDE_CHANGE_CHANCE = 1,         /* percent a tick */
};

struct Bot {
    const Game *game;
    BotStyle style;
    uint64_t random;
    Senses senses;
    Gunnery gunnery;
    Route *route;
    Goal goal;
    int32_t plan_wait;
    bool circles_left;
    Point stuck_at;
    int32_t stuck_ticks;
    Point wriggle;
};

Bot *bot_new(const Game *game, BotStyle style) {
    Bot *bot = g_new0(Bot, 1);
    bot->game = game;
    bot->style = style;
    bot->random = style.seed;
    bot->gunnery.random = ~style.seed;
    bot->route = route_new(game);
    return bot;
}

void bot_free(Bot *bot) {
    if (bot) {
        route_free(bot->route);
        g_free(bot);
    }
}

/* Returns the point to walk toward: its own place if it has nowhere to go. */
static Point navigate(Bot *bot) {
    Point toward = bot->senses.player->at;
    const bool is_gone = bot->goal.thing.id != 0 && !game_thing(bot->game, bot->goal.thing);
    if (--bot->plan_wait > 0 && !is_gone &&
        (bot->goal.kind == GOAL_NONE || route_follow(bot->route, &bot->senses, &toward))) {
        return toward;
    }
    bot->plan_wait = MAX(PLAN_TICKS, route_search(bot->route) / CELLS_SEARCHED_A_TICK);
    bot->goal = goals_choose(bot->game, bot->route, bot->style.thorough);
    if (bot->goal.kind == GOAL_NONE) {
        bot->goal.thing.id = 0;
        return bot->senses.player->at;
    }
    route_choose(bot->route, bot->goal.at);
    route_follow(bot->route, &bot->senses, &toward);
    return toward;
}

static const Thing *barrel_on_route(const Bot *bot) {
    const Sensed *barrels = &bot->senses.barrels;
    for (int32_t cells = 1; bot->goal.kind != GOAL_NONE && cells <= BARREL_LOOK_AHEAD; cells++) {
        for (int32_t i = 0; i < barrels->count; i++) {
            if (cells_equal(point_cell(barrels->list[i]->at), route_ahead(bot->route, cells))) {
                return barrels->list[i];
            }
        }
    }
    return NULL;
}

/* Whether `use` would open a door or pushwall that is on the route. */
static bool wants_to_use(const Bot *bot) {
    const int32_t mover = bot->goal.kind == GOAL_NONE ? -1 : game_mover_in_reach(bot->game);
    return mover >= 0 && mover == game_mover_at(bot->game, route_ahead(bot->route, 1));
}

/* Round the target at the weapon's best range. Only the skilled keep moving sideways. */
static Point fighting_way(Bot *bot, const Thing *target) {
    const Senses *senses = &bot->senses;
    const Point toward = point_with_length(point_sub(target->at, senses->player->at), FIXED_ONE);
    const Fixed too_far = senses_distance(senses, target) - gunnery_best_range(senses, target);
    const Point side =
        bot->circles_left ? (Point){toward.y, -toward.x} : (Point){-toward.y, toward.x};
    const MoveResult step = senses_try_walk(senses, point_scale(side, FIXED_HALF));
    if (step.blocked[AXIS_X] || step.blocked[AXIS_Y] ||
        random_chance(&bot->random, SIDE_CHANGE_CHANCE)) {
        bot->circles_left = !bot->circles_left;
    }
    const Fixed circling = target->kind == THING_BARREL ? 0 : senses_by_skill(senses, 0, FIXED_ONE);
    const Point way = point_add(point_scale(toward, CLAMP(too_far, -FIXED_ONE, FIXED_ONE)),
                                point_scale(side, circling));
    return point_length(way) < FIXED_HALF ? (Point){0, 0} : point_with_length(way, FIXED_ONE);
}

static bool stands_and_fights(const Bot *bot, const Thing *target) {
    const Senses *senses = &bot->senses;
    const bool is_near =
        senses_distance(senses, target) < gunnery_best_range(senses, target) + ENGAGING_RANGE;
    return bot->goal.kind != GOAL_RESCUE && bot->gunnery.ticks_unhurt < PATIENCE_TICKS &&
           (is_near || senses->player->wanted_weapon != WEAPON_WRENCH);
}

/* When a route gets nowhere, it steps aside at random and looks for another. */
static Point unstick(Bot *bot, Point way) {
    const Point at = bot->senses.player->at;
    if (point_distance(at, bot->stuck_at) > FIXED_ONE || bot->goal.kind == GOAL_NONE) {
        bot->stuck_at = at;
        bot->stuck_ticks = 0;
    }
    if (++bot->stuck_ticks == STUCK_TICKS) {
        route_shun_next(bot->route);
        bot->wriggle = point_along((Angle)random_below(&bot->random, ANGLE_TURN), FIXED_ONE);
    }
    bot->stuck_ticks %= STUCK_TICKS + WRIGGLE_TICKS;
    return bot->stuck_ticks >= STUCK_TICKS ? bot->wriggle : way;
}

/* A corner cut, or a moment's momentum, would end the level before the bot is done with it. */
static Point keep_off_exits(const Senses *senses, Point way) {
    const Point soon = point_add(senses->player->at,
                                 point_scale(senses->player->velocity, COASTING_TICKS * FIXED_ONE));
    for (int32_t i = 0; i < senses->exits.count; i++) {
        const Point centre = cell_centre(point_cell(senses->exits.list[i]->at));
        if (boxes_overlap(box_around(soon, EXIT_CLEARANCE), box_around(centre, FIXED_HALF))) {
            return point_add(way,
                             point_with_length(point_sub(senses->player->at, centre), FIXED_ONE));
        }
    }
    return way;
}

Command bot_command(Bot *bot) {
    const Senses *senses = &bot->senses;
    Command command = {0};
    senses_gather(&bot->senses, bot->game, bot->style.skill,
                  bot->goal.kind < GOAL_EXIT && game_exit_is_open(bot->game));
    const Player *player = senses->player;
    const Point toward = navigate(bot);
    const Thing *target = gunnery_choose_target(&bot->gunnery, senses, barrel_on_route(bot));
    const bool fights = target && stands_and_fights(bot, target);
    Point way = fights ? fighting_way(bot, target)
                       : unstick(bot, point_with_length(point_sub(toward, player->at), FIXED_ONE));
    if (target) {
        gunnery_engage(&bot->gunnery, senses, target, &command);
    } else {
        gunnery_rest(&bot->gunnery, senses, &command);
        gunnery_turn(senses, point_is_zero(way) ? player->facing : point_angle(way), &command);
    }
    if (fights || senses->shots.count > 0 || (target && target->pose == POSE_WINDUP)) {
        way = footwork_choose(senses, way, !fights && senses_walk_is_risky(senses, toward));
    }
    if (!fights && wants_to_use(bot)) {
        command.buttons |= BUTTON_USE;
    }
    command_walk(&command, player->facing, point_vec(keep_off_exits(senses, way)));
    return command;
}
