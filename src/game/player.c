#include "game/player.h"

#include "game/damage.h"
#include "game/enemies.h"
#include "game/hands.h"
#include "game/movers.h"
#include "game/pickups.h"
#include "game/things.h"
#include "game/ways.h"
#include "game/weapons.h"

#include <stdlib.h>

enum {
    STARTING_BULLETS = 36,
    GRIP = FIXED_ONE * 3 / 10, /* of the way to the wanted velocity, each tick */
    OVERDRIVE_SPEED = 120,     /* percent */
    STRIDE_LENGTH = 3,         /* cells for two footsteps */
    BURN_DAMAGE = 6,
    BURN_TICKS = 20,
};

Player player_at_start(const Map *map, const Inventory *carried) {
    const Inventory fresh = {.health = FULL_HEALTH,
                             .ammo[AMMO_BULLETS] = STARTING_BULLETS,
                             .magazine[WEAPON_PISTOL] = weapon_info[WEAPON_PISTOL].magazine,
                             .weapons = 1 << WEAPON_WRENCH | 1 << WEAPON_PISTOL,
                             .weapon = WEAPON_PISTOL};
    const Inventory *inventory = carried->health > 0 ? carried : &fresh;
    return (Player){.at = things_settle(map, map->start, PLAYER_HALF_WIDTH),
                    .facing = angle_of(map->start_angle),
                    .inventory = *inventory,
                    .wanted_weapon = inventory->weapon};
}

/* ---- Walking ---- */

static Point wanted_velocity(const Player *player, Command command) {
    const Point ahead = point_along(player->facing, FIXED_ONE);
    const Point way = {(ahead.x * command.forward - ahead.y * command.strafe) / COMMAND_FULL_SPEED,
                       (ahead.y * command.forward + ahead.x * command.strafe) / COMMAND_FULL_SPEED};
    const Fixed top =
        percent_of(PLAYER_SPEED, player->powers[POWER_OVERDRIVE] ? OVERDRIVE_SPEED : 100);
    return point_scale(point_limit(way, FIXED_ONE), fixed_mul(top, FIXED_ONE - player->zoom / 2));
}

static Fixed approach(Fixed speed, Fixed wanted) {
    const Fixed change = fixed_mul(wanted - speed, GRIP);
    return change == 0 ? wanted : speed + change;
}

/* A player who walks at an opening and catches its edge with a shoulder is steered into it. */
static Point round_corners(const Game *game, Point wanted) {
    const Grid *grid = &game->derived->grid;
    const Point at = game->state.player.at;
    const bool along_x = abs(wanted.x) > abs(wanted.y);
    const Point ahead = along_x ? (Point){wanted.x, 0} : (Point){0, wanted.y};
    const Point to_centre = point_sub(cell_centre(point_cell(at)), at);
    const Point aside = along_x ? (Point){0, to_centre.y} : (Point){to_centre.x, 0};
    const Body caught = {.at = point_add(at, ahead), .half_width = PLAYER_HALF_WIDTH};
    const Body lined_up = {.at = point_add(caught.at, aside), .half_width = PLAYER_HALF_WIDTH};
    const Fixed speed = point_length(wanted);
    const bool is_leaving = point_dot(wanted, point_with_length(aside, FIXED_ONE)) < -speed / 3;
    if (is_leaving || !collision_overlaps(grid, caught) || collision_overlaps(grid, lined_up)) {
        return wanted;
    }
    return point_with_length(point_add(ahead, point_with_length(aside, speed)), speed);
}

static void stride_on(Game *game, Fixed distance) {
    Player *player = &game->state.player;
    const int32_t foot = player->stride / FIXED_HALF;
    player->stride = (player->stride + distance / STRIDE_LENGTH) % FIXED_ONE;
    if (player->stride / FIXED_HALF != foot) {
        emit(game, (Event){.type = EVENT_FOOTSTEP, .at = player->at, .amount = foot});
    }
}

static void walk(Game *game, Command command) {
    Player *player = &game->state.player;
    const Point wanted = round_corners(game, wanted_velocity(player, command));
    player->velocity =
        (Point){approach(player->velocity.x, wanted.x), approach(player->velocity.y, wanted.y)};
    if (!point_is_zero(player->velocity)) {
        const Point end = things_try_move(game, NULL, player->velocity).at;
        player->velocity = point_sub(end, player->at);
        player->at = end;
        stride_on(game, point_length(player->velocity));
    }
}

/* ---- What is underfoot ---- */

static void step_on_exit(Game *game) {
    const Point at = game->state.player.at;
    if (game_exit_is_open(game)) {
        game->state.outcome = OUTCOME_EXIT;
        emit(game, (Event){.type = EVENT_EXIT, .at = at});
    } else if (!cells_equal(point_cell(at), point_cell(game->derived->player_before.at))) {
        emit(game, (Event){.type = EVENT_EXIT_SEALED, .at = at});
    }
}

static void touch_things(Game *game) {
    const Point at = game->state.player.at;
    const Box grasp = box_around(at, GRAB_HALF_WIDTH);
    Nearby nearby = things_in_cells(game, point_cell(grasp.low), point_cell(grasp.high));
    for (Thing *thing; (thing = nearby_next(&nearby));) {
        const ThingClass class = thing_class(thing);
        if (class == CLASS_EXIT && cells_equal(point_cell(thing->at), point_cell(at))) {
            step_on_exit(game);
        } else if ((class == CLASS_KEY || class == CLASS_PICKUP) &&
                   boxes_overlap(grasp, box_around(thing->at, 0))) {
            pickups_take(game, thing);
        }
    }
}

static void show_hints(Game *game, Cell cell) {
    if (!ways_allow(game, cell, WAY_HINT)) {
        return;
    }
    game->derived->ways[grid_index(&game->derived->grid, cell)] &= (uint8_t)~WAY_HINT;
    const GArray *hints = game->map->hints;
    for (int32_t i = 0; i < (int32_t)hints->len; i++) {
        if (cells_equal(g_array_index(hints, MapHint, i).cell, cell)) {
            game->state.hints_shown[i] = true;
            emit(game, (Event){.type = EVENT_HINT, .at = game->state.player.at, .amount = i});
        }
    }
}

bool player_is_burnt_by(const Map *map, Cell cell) {
    return map->floors[cell.y * map->width + cell.x] == MATERIAL_LAVA;
}

static void run_down_powers(Game *game) {
    static const ThingKind sources[POWER_COUNT] = {[POWER_OVERDRIVE] = THING_OVERDRIVE,
                                                   [POWER_SHIELD] = THING_SHIELD};
    Player *player = &game->state.player;
    for (Power power = 0; power < POWER_COUNT; power++) {
        if (player->powers[power] > 0 && --player->powers[power] == 0) {
            emit(game,
                 (Event){.type = EVENT_POWER_OVER, .at = player->at, .thing = sources[power]});
        }
    }
}

void player_tick(Game *game, Command command) {
    Player *player = &game->state.player;
    run_down_powers(game);
    player->facing = (Angle)(player->facing + command.turn);
    /* Firing comes before walking, so that a shot leaves from where the player saw themself. */
    hands_tick(game, command);
    walk(game, command);
    if (command.buttons & BUTTON_USE) {
        movers_use(game, !(player->buttons & BUTTON_USE));
    }
    player->buttons = command.buttons;

    const Cell cell = point_cell(player->at);
    show_hints(game, cell);
    if (game->state.tick % BURN_TICKS == 0 && player_is_burnt_by(game->map, cell)) {
        damage_player(game, (Blow){.damage = BURN_DAMAGE, .toward = player->facing});
    }
    if (game->state.outcome == OUTCOME_PLAYING) {
        touch_things(game);
    }
}
