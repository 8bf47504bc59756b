#include "game/hands.h"

#include "game/damage.h"
#include "game/mind.h"
#include "game/shots.h"
#include "game/sight.h"
#include "game/things.h"
#include "game/weapons.h"

enum {
    LOWERING_TICKS = 6,
    RAISING_TICKS = 8,
    DRY_FIRE_TICKS = 12,
    RECOIL_TICKS = 14, /* after a shot, before the weapon can be put away */
    ZOOM_SPEED = FIXED_ONE / 8,
    BLOOM_KEPT = FIXED_ONE * 15 / 16, /* each tick */
    ROCKET_SPEED = FIXED_ONE / 4,
    SWING_STEP = ANGLE_TURN / 24, /* a swing covers two of these to either side */
    SNEAK_FACTOR = 3,
    IMPACT_CLEARANCE = FIXED_ONE / 16,
};

int32_t hands_spread(const Player *player) {
    const WeaponInfo *info = &weapon_info[player->inventory.weapon];
    return info->spread + fixed_mul(info->zoomed_spread - info->spread, player->zoom) +
           fixed_mul(player->bloom, FIXED_ONE - player->zoom / 2);
}

/* ---- What a shot does ---- */

static void land(Game *game, const LineOfFire *line, Impact impact, int32_t damage) {
    const Weapon weapon = game->state.player.inventory.weapon;
    const Fixed depth = MAX(impact.depth - IMPACT_CLEARANCE, 0);
    Event event = {.type = EVENT_WALL_IMPACT,
                   .at = point_add(line->from, point_along(line->angle, depth)),
                   .height = FIXED_HALF,
                   .toward = (Angle)(line->angle + ANGLE_HALF),
                   .weapon = weapon};
    if (impact.thing && thing_can_be_hurt(impact.thing)) {
        event.type = EVENT_BODY_IMPACT;
        event.thing = impact.thing->kind;
        event.amount = damage;
        emit(game, event);
        const WeaponInfo *info = &weapon_info[weapon];
        damage_thing(game, impact.thing,
                     (Blow){damage, line->angle, info->knock_back, info->stagger});
    } else if (impact.depth < line->reach) {
        emit(game, event);
    }
}

static void shoot_pellet(Game *game, const WeaponInfo *info, Angle angle) {
    const Player *player = &game->state.player;
    LineOfFire line = {player->at, angle, info->reach, .hits_enemies = true};
    for (int32_t left = player->zoom == FIXED_ONE ? info->pierces : 0; left >= 0; left--) {
        const Impact impact = sight_trace(game, line);
        land(game, &line, impact, info->damage);
        if (!impact.thing || thing_class(impact.thing) != CLASS_ENEMY) {
            return;
        }
        line.beyond =
            point_dot(point_sub(impact.thing->at, line.from), point_along(angle, FIXED_ONE));
    }
}

/* Each pellet strays within its own slice of the spread, so a shotgun's pattern has no holes. */
static void shoot(Game *game, const WeaponInfo *info) {
    const Player *player = &game->state.player;
    const int32_t slice = hands_spread(player) / info->pellets;
    for (int32_t pellet = 0; pellet < info->pellets; pellet++) {
        const int32_t middle = (2 * pellet + 1 - info->pellets) * slice;
        const int32_t stray = random_within(&game->state.random, slice);
        shoot_pellet(game, info, (Angle)(player->facing + middle + stray));
    }
}

static void swing(Game *game, const WeaponInfo *info) {
    static const int32_t steps[] = {0, 1, -1, 2, -2};
    const Player *player = &game->state.player;
    const LineOfFire ahead = {player->at, player->facing, info->reach, .hits_enemies = true};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        LineOfFire line = ahead;
        line.angle = (Angle)(ahead.angle + steps[i] * SWING_STEP);
        const Impact impact = sight_trace(game, line);
        if (impact.thing && thing_is_live_enemy(impact.thing)) {
            const bool is_unwary = impact.thing->mind != MIND_HUNTING;
            land(game, &line, impact, info->damage * (is_unwary ? SNEAK_FACTOR : 1));
            return;
        }
    }
    land(game, &ahead, sight_trace(game, ahead), info->damage);
}

/* ---- What the hands are doing ---- */

static void begin(Player *player, Hands hands, int32_t length) {
    player->hands = (uint8_t)hands;
    player->hands_ticks = 0;
    player->hands_length = (uint16_t)length;
}

static void announce(Game *game, EventType type) {
    const Player *player = &game->state.player;
    emit(game, (Event){.type = type,
                       .at = player->at,
                       .toward = player->facing,
                       .weapon = player->inventory.weapon});
}

/* Where the weapon in hand takes its next round from. */
static int16_t *feed(Inventory *inventory) {
    const WeaponInfo *info = &weapon_info[inventory->weapon];
    return info->magazine > 0 ? &inventory->magazine[inventory->weapon]
                              : &inventory->ammo[info->ammo];
}

/* Overdrive fires twice as fast, and for nothing. */
static bool fires_free(const Player *player) {
    return player->powers[POWER_OVERDRIVE] > 0 ||
           weapon_info[player->inventory.weapon].ammo == AMMO_NONE;
}

static void fire(Game *game) {
    Player *player = &game->state.player;
    const WeaponInfo *info = &weapon_info[player->inventory.weapon];
    if (!fires_free(player)) {
        --*feed(&player->inventory);
    }
    begin(player, HANDS_FIRING,
          player->powers[POWER_OVERDRIVE] > 0 ? (info->fire_ticks + 1) / 2 : info->fire_ticks);
    announce(game, EVENT_SHOT);
    if (info->fires_rocket) {
        shots_launch(game, (ShotLaunch){THING_ROCKET, player->at, player->facing, ROCKET_SPEED,
                                        info->damage});
    } else if (info->ammo == AMMO_NONE) {
        swing(game, info);
    } else {
        shoot(game, info);
    }
    player->bloom = (uint16_t)(player->bloom + info->bloom);
    if (info->noise > 0) {
        mind_hear(game, player->at, info->noise);
    }
}

/* Never the launcher: nobody wants a rocket by surprise. */
static Weapon fallback_weapon(const Inventory *inventory) {
    static const Weapon preferred[] = {WEAPON_SMG, WEAPON_SHOTGUN, WEAPON_PISTOL, WEAPON_RIFLE};
    for (size_t i = 0; i < G_N_ELEMENTS(preferred); i++) {
        if (inventory_can_fire(inventory, preferred[i])) {
            return preferred[i];
        }
    }
    return WEAPON_WRENCH;
}

static void choose(Player *player, int32_t choice) {
    const Inventory *inventory = &player->inventory;
    if (choice == CHOOSE_NEXT || choice == CHOOSE_PREVIOUS) {
        const int32_t step = choice == CHOOSE_NEXT ? 1 : WEAPON_COUNT - 1;
        for (int32_t tried = 0; tried < WEAPON_COUNT; tried++) {
            player->wanted_weapon = (uint8_t)((player->wanted_weapon + step) % WEAPON_COUNT);
            if (inventory_can_fire(inventory, player->wanted_weapon)) {
                return;
            }
        }
    } else if (choice >= CHOOSE_WEAPON && choice < CHOOSE_WEAPON + WEAPON_COUNT &&
               inventory_has(inventory, (Weapon)(choice - CHOOSE_WEAPON))) {
        player->wanted_weapon = (uint8_t)(choice - CHOOSE_WEAPON);
    }
}

/* The rounds that a reload would move into the magazine. */
static int32_t rounds_to_load(const Inventory *inventory) {
    const WeaponInfo *info = &weapon_info[inventory->weapon];
    return MIN(info->magazine - inventory->magazine[inventory->weapon],
               inventory->ammo[info->ammo]);
}

static void finish(Game *game) {
    Player *player = &game->state.player;
    Inventory *inventory = &player->inventory;
    if (player->hands == HANDS_LOWERING) {
        inventory->weapon = player->wanted_weapon;
        begin(player, HANDS_RAISING, RAISING_TICKS);
        announce(game, EVENT_SWITCH);
        return;
    }
    if (player->hands == HANDS_RELOADING) {
        const int32_t rounds = rounds_to_load(inventory);
        int16_t *reserve = &inventory->ammo[weapon_info[inventory->weapon].ammo];
        *reserve = (int16_t)(*reserve - rounds);
        *feed(inventory) = (int16_t)(*feed(inventory) + rounds);
        announce(game, EVENT_RELOADED);
    }
    begin(player, HANDS_READY, 0);
}

static bool can_put_away(const Player *player) {
    return player->hands == HANDS_FIRING ? player->hands_ticks >= RECOIL_TICKS
                                         : player->hands != HANDS_LOWERING;
}

static void act(Game *game, Command command) {
    Player *player = &game->state.player;
    Inventory *inventory = &player->inventory;
    const bool is_loaded = fires_free(player) || *feed(inventory) > 0;
    const bool is_ready = player->hands == HANDS_READY;
    const bool pulls = command.buttons & BUTTON_FIRE;
    const bool pulls_afresh = pulls && !(player->buttons & BUTTON_FIRE);
    if (player->wanted_weapon != inventory->weapon) {
        if (can_put_away(player)) {
            begin(player, HANDS_LOWERING, LOWERING_TICKS);
        }
    } else if (is_ready && rounds_to_load(inventory) > 0 &&
               (!is_loaded || command.buttons & BUTTON_RELOAD)) {
        begin(player, HANDS_RELOADING, weapon_info[inventory->weapon].reload_ticks);
        announce(game, EVENT_RELOAD);
    } else if (is_loaded && (is_ready ? pulls : pulls_afresh && player->hands == HANDS_RELOADING)) {
        fire(game);
    } else if (is_ready && pulls) {
        announce(game, EVENT_DRY_FIRE);
        player->wanted_weapon = (uint8_t)fallback_weapon(inventory);
        begin(player, HANDS_LOWERING, DRY_FIRE_TICKS);
    }
}

void hands_tick(Game *game, Command command) {
    Player *player = &game->state.player;
    const bool zooms = command.buttons & BUTTON_ZOOM &&
                       (player->hands == HANDS_READY || player->hands == HANDS_FIRING);
    player->zoom = CLAMP(player->zoom + (zooms ? ZOOM_SPEED : -ZOOM_SPEED), 0, FIXED_ONE);
    player->bloom = (uint16_t)fixed_mul(player->bloom, BLOOM_KEPT);
    choose(player, command.choice);
    if (player->hands != HANDS_READY && ++player->hands_ticks >= player->hands_length) {
        finish(game);
    }
    act(game, command);
}
