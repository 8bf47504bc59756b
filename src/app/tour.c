#include "app/tour.h"

#include "game/weapons.h"

enum { PATIENCE_TICKS = 70, TURN_PER_TICK = ANGLE_TURN / 72 };

struct Tour {
    GRand *random;
    uint8_t *visits; /* by cell */
    Cell goal;
    int32_t patience; /* ticks left in which to reach it */
};

Tour *tour_new(const Map *map, uint32_t seed) {
    Tour *tour = g_new0(Tour, 1);
    tour->random = g_rand_new_with_seed(seed);
    tour->visits = g_new0(uint8_t, (size_t)map->width *(size_t)map->height);
    return tour;
}

void tour_free(Tour *tour) {
    g_rand_free(tour->random);
    g_free(tour->visits);
    g_free(tour);
}

static void choose_goal(Tour *tour, const Game *game) {
    enum { VISIT_COST = 16, TURN_COST = 5, WHIM = 8 };
    const Grid grid = game_grid(game);
    const Player *player = &game->state.player;
    const Cell here = point_cell(player->at);
    int32_t least_cost = INT32_MAX;
    tour->goal = here;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Cell next = cell_beside(here, face);
        const Shape shape = grid_shape(&grid, next);
        if (shape != SHAPE_EMPTY && !shape_is_door(shape)) {
            continue;
        }
        const Angle way = point_angle(point_sub(cell_centre(next), player->at));
        const int32_t cost = VISIT_COST * tour->visits[grid_index(&grid, next)] +
                             TURN_COST * abs(angle_between(player->facing, way)) / ANGLE_QUARTER +
                             g_rand_int_range(tour->random, 0, WHIM);
        if (cost < least_cost) {
            least_cost = cost;
            tour->goal = next;
        }
    }
    uint8_t *visits = &tour->visits[grid_index(&grid, tour->goal)];
    *visits = (uint8_t)MIN(*visits + 1, UINT8_MAX);
    tour->patience = PATIENCE_TICKS;
}

static const Thing *nearest_attacker(const GameState *state) {
    const Thing *nearest = NULL;
    for (const Thing *thing = state->things; thing < state->things + state->thing_slots; thing++) {
        if (thing->sees_player && thing->health > 0 &&
            (!nearest || point_distance(thing->at, state->player.at) <
                             point_distance(nearest->at, state->player.at))) {
            nearest = thing;
        }
    }
    return nearest;
}

static void keep_going(GameState *state) {
    Inventory *inventory = &state->player.inventory;
    inventory->health = FULL_HEALTH;
    inventory->armour = FULL_ARMOUR;
    inventory->weapons |= 1U << WEAPON_SMG;
    inventory->ammo[AMMO_BULLETS] = ammo_info[AMMO_BULLETS].most;
    state->player.keys = 1U << KEY_RED | 1U << KEY_BLUE | 1U << KEY_YELLOW;
    state->outcome = OUTCOME_PLAYING;
}

void tour_tick(Tour *tour, Game *game) {
    const Player *player = &game->state.player;
    keep_going(&game->state);
    if (--tour->patience < 0 || point_distance(player->at, cell_centre(tour->goal)) < FIXED(0.3)) {
        choose_goal(tour, game);
    }
    const Point way = point_sub(cell_centre(tour->goal), player->at);
    const Thing *attacker = nearest_attacker(&game->state);
    const Angle wanted = point_angle(attacker ? point_sub(attacker->at, player->at) : way);
    Command command = {
        .turn =
            (int16_t)CLAMP(angle_between(player->facing, wanted), -TURN_PER_TICK, TURN_PER_TICK),
        .buttons = (attacker ? BUTTON_FIRE : 0) | (game->state.tick % 2 ? BUTTON_USE : 0),
        .choice =
            player->wanted_weapon == WEAPON_SMG ? CHOOSE_NOTHING : CHOOSE_WEAPON + WEAPON_SMG};
    command_walk(&command, player->facing, point_vec(point_with_length(way, FIXED_ONE)));
    game_tick(game, command);
}
