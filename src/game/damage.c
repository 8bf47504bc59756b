#include "game/damage.h"

#include "game/arena.h"
#include "game/enemies.h"
#include "game/mind.h"
#include "game/sight.h"
#include "game/things.h"

enum {
    PAIN_TICKS = 13,
    BARREL_FUSE_TICKS = 8, /* so that a row of them goes off one by one */
    BLAST_DAMAGE = 130,    /* at its centre, falling evenly to nothing at its edge */
    BLAST_ON_PLAYER = 45,  /* percent of that */
    BLAST_STAGGER = 100,
    BLAST_TICKS = 28,
    BLAST_NOISE = 14,
    BLAST_RADIUS = FIXED_ONE * 9 / 4,
    BLAST_KNOCK_BACK = FIXED_ONE / 4,
    FASTEST_KNOCK_BACK = FIXED_ONE * 2 / 5,
};

static Point knocked(Point speed, Angle toward, Fixed added) {
    return point_limit(point_add(speed, point_along(toward, added)), FASTEST_KNOCK_BACK);
}

static Event event_at(EventType type, const Thing *enemy) {
    return (Event){.type = type,
                   .at = enemy->at,
                   .thing = enemy->kind,
                   .height = enemy_info(enemy->kind)->height};
}

static void destroy(Game *game, Thing *enemy) {
    GameState *state = &game->state;
    const EnemyInfo *info = enemy_info(enemy->kind);
    enemy->mind = MIND_ASLEEP;
    things_set_pose(game, enemy, POSE_DEATH, info->death_ticks);
    game->derived->bosses -= enemy_is_boss(enemy->kind);
    state->tally.kills++;
    Event death = event_at(EVENT_DEATH, enemy);
    death.amount =
        percent_of(info->score, difficulty_info[state->difficulty].score) * arena_count_kill(game);
    tally_add_score(&state->tally, death.amount);
    emit(game, death);
}

void damage_thing(Game *game, Thing *thing, Blow blow) {
    thing->health = (int16_t)MAX(thing->health - blow.damage, 0);
    thing->hurt_tick = game->state.tick;
    if (thing->kind == THING_BARREL) {
        if (thing->health == 0) {
            things_set_pose(game, thing, POSE_IDLE, BARREL_FUSE_TICKS);
        }
        return;
    }
    const EnemyInfo *info = enemy_info(thing->kind);
    thing->push = knocked(thing->push, blow.toward, blow.knock_back * 100 / info->mass);
    if (thing->health == 0) {
        destroy(game, thing);
        return;
    }
    mind_alert(game, thing);
    const int32_t flinch = (info->flinch + blow.stagger) * 100 / info->mass;
    if (thing->pose != POSE_PAIN && random_chance(&game->state.random, flinch)) {
        things_set_pose(game, thing, POSE_PAIN, PAIN_TICKS);
        emit(game, event_at(EVENT_PAIN, thing));
    }
}

void damage_player(Game *game, Blow blow) {
    GameState *state = &game->state;
    Player *player = &state->player;
    Inventory *inventory = &player->inventory;
    if (state->outcome != OUTCOME_PLAYING) {
        return;
    }
    const int32_t scaled = percent_of(blow.damage, difficulty_info[state->difficulty].damage);
    const int32_t damage = player->powers[POWER_SHIELD] > 0 ? 0 : MAX(scaled, 1);
    const int32_t absorbed = MIN(damage / 2, inventory->armour);
    const int32_t lost = MIN(damage - absorbed, inventory->health);
    inventory->armour = (int16_t)(inventory->armour - absorbed);
    inventory->health = (int16_t)(inventory->health - lost);
    player->velocity = knocked(player->velocity, blow.toward, blow.knock_back);
    if (damage > 0) {
        player->hurt_tick = state->tick;
        player->hurt_from = (Angle)(blow.toward + ANGLE_HALF);
    }
    emit(game, (Event){.type = EVENT_PLAYER_HURT,
                       .at = player->at,
                       .toward = (Angle)(blow.toward + ANGLE_HALF),
                       .amount = lost});
    if (inventory->health == 0) {
        state->outcome = OUTCOME_DEAD;
        emit(game, (Event){.type = EVENT_PLAYER_DIED, .at = player->at});
    }
}

void damage_show_blast(Game *game, ThingKind cause, Point at) {
    things_set_pose(game, things_spawn(game, POOL_SHOTS, THING_BLAST, at, 0), POSE_IDLE,
                    BLAST_TICKS);
    emit(game, (Event){.type = EVENT_EXPLOSION, .at = at, .thing = cause, .height = SHOT_HEIGHT});
}

/* What a blast does to a body; no damage if it is out of reach or sheltered. */
static Blow blast_on(const Game *game, Point blast, Point body, Fixed half_width) {
    const Fixed gap = MAX(point_distance(blast, body) - half_width, 0);
    if (gap >= BLAST_RADIUS || !sight_is_clear(game, blast, body)) {
        return (Blow){0};
    }
    const int32_t percent = (BLAST_RADIUS - gap) * 100 / BLAST_RADIUS;
    return (Blow){.damage = percent_of(BLAST_DAMAGE, percent),
                  .toward = point_bearing(blast, body),
                  .knock_back = percent_of(BLAST_KNOCK_BACK, percent),
                  .stagger = BLAST_STAGGER};
}

void damage_explode(Game *game, ThingKind cause, Point at) {
    damage_show_blast(game, cause, at);
    Nearby nearby = things_near(game, box_around(at, BLAST_RADIUS));
    for (Thing *thing; (thing = nearby_next(&nearby));) {
        if (thing_can_be_hurt(thing)) {
            const Blow blow = blast_on(game, at, thing->at, kind_half_width(thing->kind));
            if (blow.damage > 0) {
                damage_thing(game, thing, blow);
            }
        }
    }
    Blow blow = blast_on(game, at, game->state.player.at, PLAYER_HALF_WIDTH);
    blow.damage = percent_of(blow.damage, BLAST_ON_PLAYER);
    if (blow.damage > 0) {
        damage_player(game, blow);
    }
    mind_hear(game, at, BLAST_NOISE);
}
