#include "game/restore.h"

#include "game/enemies.h"
#include "game/things.h"
#include "game/validity.h"
#include "game/weapons.h"

int32_t game_pool_start(const Game *game, Pool pool) {
    return game->derived->pool_starts[pool];
}

void inventory_restore(Inventory *inventory) {
    inventory->health = MIN(inventory->health, FULL_HEALTH);
    inventory->armour = MIN(inventory->armour, FULL_ARMOUR);
    for (Ammo ammo = 0; ammo < AMMO_COUNT; ammo++) {
        inventory->ammo[ammo] = MIN(inventory->ammo[ammo], ammo_info[ammo].most);
    }
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        inventory->magazine[weapon] =
            MIN(inventory->magazine[weapon], weapon_info[weapon].magazine);
    }
}

static void restore_player(Player *player) {
    inventory_restore(&player->inventory);
    for (Power power = 0; power < POWER_COUNT; power++) {
        player->powers[power] = MIN(player->powers[power], POWER_TICKS);
    }
}

/* Enemies are counted afresh, since a pool that has shrunk may have lost some. */
static void restore_things(GameState *state) {
    state->tally.enemies = state->tally.kills;
    for (int32_t slot = 0; slot < state->thing_slots; slot++) {
        Thing *thing = &state->things[slot];
        if (thing->id == 0) {
            *thing = (Thing){0};
        } else if (thing_is_live_enemy(thing)) {
            thing->health = MIN(thing->health, enemy_info(thing->kind)->health);
            thing->phase = MIN(thing->phase, enemy_is_boss(thing->kind) ? BOSS_PHASES - 1 : 0);
            state->tally.enemies++;
        }
    }
}

const char *game_restore(Game *game) {
    restore_player(&game->state.player);
    restore_things(&game->state);
    const char *fault = game_state_fault(game);
    if (!fault) {
        game_rebuild(game);
    }
    return fault;
}
