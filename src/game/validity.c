#include "game/validity.h"

#include "game/enemies.h"
#include "game/things.h"

/* No count is higher, which leaves room to go on counting. */
enum { MOST_COUNTED = INT32_MAX / 4 };

static bool is_within(int64_t value, int64_t least, int64_t most) {
    return value >= least && value <= most;
}

static bool is_speed(Point move) {
    return is_within(move.x, -FIXED_ONE, FIXED_ONE) && is_within(move.y, -FIXED_ONE, FIXED_ONE);
}

static bool is_on_map(const Game *game, Point at, Fixed half_width) {
    return is_within(at.x, half_width, game->map->width * FIXED_ONE - MAX(half_width, 1)) &&
           is_within(at.y, half_width, game->map->height * FIXED_ONE - MAX(half_width, 1));
}

static bool inventory_is_sound(const Inventory *inventory) {
    bool is_sound =
        inventory->health >= 0 && inventory->armour >= 0 && inventory->weapon < WEAPON_COUNT;
    for (Ammo ammo = 0; ammo < AMMO_COUNT; ammo++) {
        is_sound &= inventory->ammo[ammo] >= 0;
    }
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        is_sound &= inventory->magazine[weapon] >= 0;
    }
    return is_sound;
}

static bool player_is_sound(const Game *game) {
    const Player *player = &game->state.player;
    return is_on_map(game, player->at, PLAYER_HALF_WIDTH) && is_speed(player->velocity) &&
           inventory_is_sound(&player->inventory) && player->hands < HANDS_COUNT &&
           player->hands_ticks <= player->hands_length && player->wanted_weapon < WEAPON_COUNT &&
           is_within(player->zoom, 0, FIXED_ONE) && is_within(player->stride, 0, FIXED_ONE - 1);
}

static bool counts_are_sound(const GameState *state) {
    const Tally *tally = &state->tally;
    const Arena *arena = &state->arena;
    const int64_t counts[] = {tally->kills,   tally->enemies,     tally->secrets_found,
                              tally->secrets, tally->cells_found, tally->cells,
                              arena->wave,    arena->to_enter,    arena->wait,
                              arena->chain,   arena->chain_ticks, state->last_id,
                              state->tick,    tally->ticks};
    bool is_sound = tally->score >= 0 && (arena->wave > 0 || arena->to_enter == 0);
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        is_sound &= is_within(counts[i], 0, MOST_COUNTED);
    }
    return is_sound;
}

static bool enemy_is_sound(const Game *game, const Thing *enemy) {
    const int32_t *starts = game->derived->pool_starts;
    const int32_t slot = thing_slot(game, enemy);
    const bool is_in_its_pool = slot < starts[POOL_MAP + 1] ||
                                is_within(slot, starts[POOL_ENEMIES], starts[POOL_ENEMIES + 1] - 1);
    const bool is_dead = enemy->health == 0;
    return is_in_its_pool && is_dead == (enemy->pose == POSE_DEATH) && enemy->mind < MIND_COUNT &&
           (!is_dead || enemy->mind == MIND_ASLEEP) && enemy->phase < BOSS_PHASES &&
           enemy->attack < ATTACK_COUNT && enemy->gait < GAIT_COUNT &&
           is_within(enemy->aim.x, -FIXED_LIMIT, FIXED_LIMIT) &&
           is_within(enemy->aim.y, -FIXED_LIMIT, FIXED_LIMIT) &&
           is_on_map(game, enemy->at, is_dead ? 0 : kind_half_width(enemy->kind));
}

static bool thing_is_sound(const Game *game, const Thing *thing) {
    if (thing->kind >= THING_COUNT || thing->pose >= POSE_COUNT || thing->health < 0 ||
        !is_speed(thing->push) || !is_on_map(game, thing->at, 0) ||
        (thing->id == 0 && (thing->kind != 0 || thing->dropped))) {
        return false;
    }
    if (thing_class(thing) == CLASS_ENEMY) {
        return enemy_is_sound(game, thing);
    }
    const bool can_act = thing_class(thing) == CLASS_SHOT || thing->kind == THING_BARREL;
    return thing->mind == MIND_ASLEEP && thing->pose == POSE_IDLE &&
           (can_act || (thing->health == 0 && thing->pose_length == 0));
}

static bool mover_is_sound(const Game *game, const Mover *mover, const MapMover *placed) {
    if (mover->motion >= MOTION_COUNT || mover->toward >= FACE_COUNT ||
        (mover->motion == MOTION_SHUT && mover->slide != 0)) {
        return false;
    }
    if (placed->kind == MOVER_DOOR) {
        return mover->slide <= SLIDE_FULL;
    }
    Cell front = placed->cell;
    for (int32_t slid = 0; slid < mover->slide; slid += SLIDE_FULL) {
        front = cell_beside(front, mover->toward);
    }
    return mover->motion != MOTION_CLOSING && grid_contains(&game->derived->grid, front);
}

const char *game_state_fault(const Game *game) {
    const GameState *state = &game->state;
    const Map *map = game->map;
    if (state->difficulty >= DIFFICULTY_COUNT || state->outcome >= OUTCOME_COUNT ||
        state->mode >= MODE_COUNT || (state->mode == MODE_ARENA && map->spawns->len == 0)) {
        return "an impossible kind of game";
    }
    if (!player_is_sound(game)) {
        return "an impossible player";
    }
    if (!counts_are_sound(state)) {
        return "an impossible count";
    }
    for (int32_t slot = 0; slot < state->thing_slots; slot++) {
        if (!thing_is_sound(game, &state->things[slot])) {
            return "an impossible thing";
        }
    }
    for (guint i = 0; i < map->movers->len; i++) {
        if (!mover_is_sound(game, &state->movers[i], &g_array_index(map->movers, MapMover, i))) {
            return "an impossible door or pushwall";
        }
    }
    return NULL;
}
