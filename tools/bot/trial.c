#include "trial.h"

#include "game/weapons.h"

/* Each kind of ammunition counts once, in the owned weapon that makes the most of it. */
static int32_t firepower(const Inventory *inventory) {
    int32_t reserves[AMMO_COUNT] = {0};
    int32_t total = 0;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        const WeaponInfo *info = &weapon_info[weapon];
        const int32_t damage = inventory_has(inventory, weapon) ? info->damage * info->pellets : 0;
        reserves[info->ammo] = MAX(reserves[info->ammo], damage * inventory->ammo[info->ammo]);
        total += damage * inventory->magazine[weapon];
    }
    for (Ammo ammo = 0; ammo < AMMO_COUNT; ammo++) {
        total += reserves[ammo];
    }
    return total;
}

static void measure(Trial *trial, const Game *game) {
    const Player *player = &game->state.player;
    trial->lowest_health = MIN(trial->lowest_health, player->inventory.health);
    trial->firepower = firepower(&player->inventory);
    trial->lowest_firepower = MIN(trial->lowest_firepower, trial->firepower);
    trial->ticks_firing[player->inventory.weapon] += player->hands == HANDS_FIRING;
    for (int32_t i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.list[i];
        trial->health_lost += event->type == EVENT_PLAYER_HURT ? event->amount : 0;
    }
}

static bool goes_on(const Game *game, uint32_t most_ticks) {
    return game->state.outcome == OUTCOME_PLAYING && game->state.tick < most_ticks;
}

Trial trial_play(Game *game, BotStyle style, uint32_t most_ticks) {
    g_autoptr(Bot) bot = bot_new(game, style);
    Trial trial = {.lowest_health = INT32_MAX, .lowest_firepower = INT32_MAX};
    measure(&trial, game);
    while (goes_on(game, most_ticks)) {
        game_tick(game, bot_command(bot));
        measure(&trial, game);
    }
    return trial;
}

bool trial_record(Game *game, BotStyle style, uint32_t most_ticks, Recorder *recorder,
                  GError **error) {
    g_autoptr(Bot) bot = bot_new(game, style);
    bool is_written = recorder_begin(recorder, game, error);
    while (is_written && goes_on(game, most_ticks)) {
        const Command command = bot_command(bot);
        game_tick(game, command);
        is_written = recorder_tick(recorder, command, error);
    }
    return is_written && recorder_end(recorder, error);
}
