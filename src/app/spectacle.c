#include "app/spectacle.h"

#include "render/rgb.h"

#include <math.h>

#define BURSTS(burst) (1U << (burst))

typedef struct {
    uint32_t bursts; /* BURSTS(a) | BURSTS(b) */
    Rgb light;
    int32_t light_radius, light_ticks;
    Rgb tint;
    float shake; /* when it happens beside the player */
} Reaction;

static const Reaction reactions[EVENT_COUNT] = {
    [EVENT_SHOT] = {.light = 0xFFD090, .light_radius = 4, .light_ticks = 6, .shake = 0.12F},
    [EVENT_PLAYER_HURT] = {.tint = 0x500400, .shake = 0.5F},
    [EVENT_PICKUP] = {.bursts = BURSTS(BURST_GLITTER), .tint = 0x1C1C10},
    [EVENT_PUSHWALL_STOPPED] = {.shake = 0.4F},
    [EVENT_BOSS_PHASE] = {.bursts = BURSTS(BURST_ARRIVAL) | BURSTS(BURST_EMBERS),
                          .light = 0xA0C0FF,
                          .light_radius = 7,
                          .light_ticks = 40,
                          .shake = 1.0F},
    [EVENT_WALL_IMPACT] = {.bursts =
                               BURSTS(BURST_SPARKS) | BURSTS(BURST_DUST) | BURSTS(BURST_CHIPS)},
    [EVENT_BODY_IMPACT] = {.bursts = BURSTS(BURST_SPARKS) | BURSTS(BURST_OIL)},
    [EVENT_EXPLOSION] = {.bursts = BURSTS(BURST_FIREBALL) | BURSTS(BURST_EMBERS) |
                                   BURSTS(BURST_SMOKE) | BURSTS(BURST_DEBRIS),
                         .light = 0xFFB060,
                         .light_radius = 6,
                         .light_ticks = 30,
                         .shake = 1.0F},
    [EVENT_SPAWN] = {.bursts = BURSTS(BURST_ARRIVAL),
                     .light = 0x60C0FF,
                     .light_radius = 3,
                     .light_ticks = 24},
    [EVENT_ATTACK] = {.bursts = BURSTS(BURST_MUZZLE),
                      .light = 0xFFA060,
                      .light_radius = 3,
                      .light_ticks = 6},
    [EVENT_DEATH] = {.bursts = BURSTS(BURST_EMBERS) | BURSTS(BURST_DEBRIS) | BURSTS(BURST_SMOKE),
                     .light = 0xFFC080,
                     .light_radius = 3,
                     .light_ticks = 16},
};

static void draw_beam(Spectacle *spectacle, Vec2 from, Vec2 to) {
    enum { DOTS_PER_CELL = 12, DOTS_MAX = 240 };
    const int32_t dots =
        MIN((int32_t)(hypot(to.x - from.x, to.y - from.y) * DOTS_PER_CELL), DOTS_MAX);
    for (int32_t i = 0; i < dots; i++) {
        const double along = (double)i / dots;
        particles_burst(&spectacle->particles, BURST_BEAM,
                        (Vec2){from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along},
                        BEAM_HEIGHT, (Vec2){0, 0});
    }
}

/* A wrench and a skitter's blades strike without fire. */
static bool is_a_blow(const Event *event) {
    return (event->type == EVENT_SHOT && event->weapon == WEAPON_WRENCH) ||
           (event->type == EVENT_ATTACK && event->thing == THING_SKITTER);
}

static void react_to(Spectacle *spectacle, const Event *event, Point player) {
    const double usual_height = 0.3;
    const float shake_halves_at = 3.0F;
    const Reaction *reaction = &reactions[event->type];
    const Vec2 at = point_vec(event->at);
    for (Burst burst = 0; burst < BURST_COUNT; burst++) {
        if (reaction->bursts & BURSTS(burst)) {
            particles_burst(&spectacle->particles, burst, at,
                            event->height ? fixed_cells(event->height) : usual_height,
                            point_vec(point_along(event->toward, FIXED_ONE)));
        }
    }
    if (reaction->light_ticks > 0) {
        spectacle->flares[spectacle->next_flare] =
            (Flare){{at, reaction->light, reaction->light_radius},
                    reaction->light_ticks,
                    reaction->light_ticks};
        spectacle->next_flare = (spectacle->next_flare + 1) % FLARES_MAX;
    }
    if (event->type == EVENT_ATTACK && event->thing == THING_LANCER) {
        draw_beam(spectacle, at, point_vec(event->end));
    }
    const float distance = (float)fixed_cells(point_distance(event->at, player)) / shake_halves_at;
    spectacle->shake = MAX(spectacle->shake, reaction->shake / (1.0F + distance * distance));
    spectacle->tint = MAX(spectacle->tint, reaction->tint);
}

void spectacle_react(Spectacle *spectacle, const Game *game) {
    const float lasts = 0.88F;
    const Grid grid = game_grid(game);
    particles_tick(&spectacle->particles, &grid);
    for (Flare *flare = spectacle->flares; flare < spectacle->flares + FLARES_MAX; flare++) {
        flare->ticks_left -= flare->ticks_left > 0;
    }
    spectacle->tint = rgb_scale(spectacle->tint, lasts);
    spectacle->shake = spectacle->shake > 0.01F ? spectacle->shake * lasts : 0.0F;

    for (int32_t i = 0; i < game->events.count; i++) {
        if (!is_a_blow(&game->events.list[i])) {
            react_to(spectacle, &game->events.list[i], game->state.player.at);
        }
    }
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        ThingView rocket;
        if (game->state.things[slot].kind == THING_ROCKET && view_thing(game, slot, 0.0, &rocket)) {
            particles_burst(&spectacle->particles, BURST_EXHAUST, rocket.position, rocket.height,
                            (Vec2){0, 0});
        }
    }
}

size_t spectacle_lamps(const Spectacle *spectacle, double blend, MapLamp *lamps) {
    size_t count = 0;
    for (const Flare *flare = spectacle->flares; flare < spectacle->flares + FLARES_MAX; flare++) {
        if (flare->ticks_left > 0) {
            lamps[count] = flare->lamp;
            lamps[count++].colour =
                rgb_scale(flare->lamp.colour, (float)((flare->ticks_left - blend) / flare->ticks));
        }
    }
    return count;
}
