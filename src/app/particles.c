#include "app/particles.h"

#include "render/rgb.h"

/* Lengths are cells and times are ticks. Pairs give a value at birth and at death. */
typedef struct {
    SpriteStyle style;
    int32_t count, life;
    float scatter, lean; /* speed in any direction, and along the burst's own */
    float rise, drag;    /* gained upward each tick; the share of speed lost */
    float radius[2];
    Rgb colour[2];
    int32_t strength;
} BurstInfo;

#define GRAVITY (-0.0016F)

static const BurstInfo burst_info[BURST_COUNT] = {
    [BURST_SPARKS] = {SPRITE_GLOW, .count = 8, .life = 20, .scatter = 0.022F, .lean = 0.016F,
                      .rise = GRAVITY, .drag = 0.04F, .radius = {0.022F, 0.01F},
                      .colour = {0xFFF4C0, 0xFF5010}, .strength = 255},
    [BURST_DUST] = {SPRITE_HAZE, .count = 2, .life = 36, .scatter = 0.003F, .lean = 0.005F,
                    .rise = 0.00012F, .drag = 0.05F, .radius = {0.04F, 0.12F},
                    .colour = {0xC8C0B4, 0x908880}, .strength = 72},
    [BURST_CHIPS] = {SPRITE_HAZE, .count = 3, .life = 40, .scatter = 0.012F, .lean = 0.012F,
                     .rise = GRAVITY, .radius = {0.012F, 0.012F}, .colour = {0x58524C, 0x38342F},
                     .strength = 128},
    [BURST_OIL] = {SPRITE_HAZE, .count = 4, .life = 34, .scatter = 0.014F, .lean = 0.008F,
                   .rise = GRAVITY, .radius = {0.022F, 0.016F}, .colour = {0x14121A, 0x14121A},
                   .strength = 128},
    [BURST_DEBRIS] = {SPRITE_HAZE, .count = 14, .life = 80, .scatter = 0.03F, .rise = GRAVITY,
                      .drag = 0.01F, .radius = {0.026F, 0.018F}, .colour = {0x9098A4, 0x30323A},
                      .strength = 128},
    [BURST_EMBERS] = {SPRITE_GLOW, .count = 28, .life = 48, .scatter = 0.045F, .rise = GRAVITY / 2,
                      .drag = 0.05F, .radius = {0.03F, 0.01F}, .colour = {0xFFE8A0, 0xD02808},
                      .strength = 255},
    [BURST_SMOKE] = {SPRITE_HAZE, .count = 5, .life = 90, .scatter = 0.009F, .rise = 0.0002F,
                     .drag = 0.04F, .radius = {0.1F, 0.26F}, .colour = {0x34302E, 0x606060},
                     .strength = 88},
    [BURST_FIREBALL] = {SPRITE_GLOW, .count = 5, .life = 20, .scatter = 0.024F, .rise = 0.0004F,
                        .drag = 0.1F, .radius = {0.16F, 0.3F}, .colour = {0xFFC860, 0xC02000},
                        .strength = 110},
    [BURST_EXHAUST] = {SPRITE_HAZE, .count = 1, .life = 26, .scatter = 0.002F, .rise = 0.0001F,
                       .radius = {0.03F, 0.1F}, .colour = {0xD8D0C8, 0x808080}, .strength = 64},
    [BURST_MUZZLE] = {SPRITE_GLOW, .count = 3, .life = 7, .scatter = 0.008F, .lean = 0.03F,
                      .radius = {0.08F, 0.03F}, .colour = {0xFFE0A0, 0xFF6020}, .strength = 128},
    [BURST_GLITTER] = {SPRITE_GLOW, .count = 10, .life = 30, .scatter = 0.008F, .rise = 0.0005F,
                       .drag = 0.03F, .radius = {0.016F, 0.008F}, .colour = {0xFFFFFF, 0x60FFB0},
                       .strength = 200},
    [BURST_ARRIVAL] = {SPRITE_GLOW, .count = 26, .life = 34, .scatter = 0.026F, .rise = 0.0006F,
                       .drag = 0.08F, .radius = {0.07F, 0.015F}, .colour = {0xC0F8FF, 0x3060FF},
                       .strength = 160},
    [BURST_BEAM] = {SPRITE_GLOW, .count = 1, .life = 18, .scatter = 0.001F,
                    .radius = {0.05F, 0.015F}, .colour = {0xFFFFFF, 0xFF2040}, .strength = 200},
};

/* From -1 to 1. */
static float random_signed(Particles *particles) {
    particles->random = particles->random * 1664525U + 1013904223U;
    return (float)(particles->random >> 16) / 32768.0F - 1.0F;
}

void particles_burst(Particles *particles, Burst burst, Vec2 at, double height, Vec2 toward) {
    const BurstInfo *info = &burst_info[burst];
    for (int32_t i = 0; i < info->count; i++) {
        Particle *particle = &particles->pool[particles->next];
        particles->next = (particles->next + 1) % PARTICLES_MAX;
        *particle = (Particle){.at = {(float)at.x, (float)at.y, (float)height}, .burst = burst};
        particle->velocity.x =
            info->scatter * random_signed(particles) + info->lean * (float)toward.x;
        particle->velocity.y =
            info->scatter * random_signed(particles) + info->lean * (float)toward.y;
        particle->velocity.z = info->scatter * (random_signed(particles) + 0.3F) * 0.7F;
        particle->life = (int16_t)((float)info->life * (1.0F + 0.35F * random_signed(particles)));
    }
}

static bool is_in_wall(const Grid *grid, float x, float y) {
    return grid_shape(grid, cell_at((Vec2){x, y})) == SHAPE_WALL;
}

static void move(Particle *particle, const Grid *grid) {
    const float bounce = -0.35F;
    const BurstInfo *info = &burst_info[particle->burst];
    Vec3 *at = &particle->at;
    Vec3 *velocity = &particle->velocity;
    *at = (Vec3){at->x + velocity->x, at->y + velocity->y, at->z + velocity->z};

    /* Turn aside a tick early, since drawing runs up to a tick ahead of `at`. */
    const float kept = 1.0F - info->drag;
    *velocity = (Vec3){velocity->x * kept, velocity->y * kept, velocity->z * kept + info->rise};
    if (is_in_wall(grid, at->x + velocity->x, at->y)) {
        velocity->x *= bounce;
    }
    if (is_in_wall(grid, at->x, at->y + velocity->y)) {
        velocity->y *= bounce;
    }
    if (at->z + velocity->z < 0.0F || at->z + velocity->z > 1.0F) {
        *velocity = (Vec3){velocity->x / 2, velocity->y / 2, velocity->z * bounce};
    }
}

void particles_tick(Particles *particles, const Grid *grid) {
    for (Particle *particle = particles->pool; particle < particles->pool + PARTICLES_MAX;
         particle++) {
        if (particle->age < particle->life) {
            particle->age++;
            move(particle, grid);
        }
    }
}

Sprite disc_sprite(SpriteStyle style, Vec2 at, float height, float radius, Rgb colour,
                   int32_t strength) {
    return (Sprite){.billboard = {at, -radius, height - radius, 2 * radius, 2 * radius},
                    .style = style,
                    .colour = colour,
                    .strength = strength,
                    .kind = THING_COUNT};
}

size_t particles_sprites(const Particles *particles, double blend, Sprite *sprites) {
    size_t count = 0;
    for (const Particle *particle = particles->pool; particle < particles->pool + PARTICLES_MAX;
         particle++) {
        if (particle->age >= particle->life) {
            continue;
        }
        const BurstInfo *info = &burst_info[particle->burst];
        const float ahead = (float)blend;
        const float spent = ((float)particle->age + ahead) / (float)particle->life;
        sprites[count++] = disc_sprite(
            info->style,
            (Vec2){particle->at.x + particle->velocity.x * ahead,
                   particle->at.y + particle->velocity.y * ahead},
            particle->at.z + particle->velocity.z * ahead,
            info->radius[0] + (info->radius[1] - info->radius[0]) * spent,
            rgb_add(rgb_scale(info->colour[0], 1.0F - spent), rgb_scale(info->colour[1], spent)),
            (int32_t)((float)info->strength * (1.0F - spent * spent)));
    }
    return count;
}
