#include "app/first_person.h"

#include "art/first_person_art.h"

#include <math.h>

/* The weapon is centred at the bottom of the layer; the rows above it are for the flash. */
static constexpr Cell WEAPON_POSITION = {(OVERLAY_CELLS - WEAPON_ART_WIDTH) / 2,
                                         OVERLAY_CELLS - WEAPON_ART_HEIGHT};

/* Lengths are in overlay cells. */
typedef struct {
    Vec2 offset;  /* right and down from the aiming position */
    double shear; /* rightward shift of the top row, relative to the bottom row */
} WeaponTransform;

/* Returns 0 at either end of an action, and 1 for its middle two thirds. */
static double get_action_envelope(double progress) {
    return MIN(2 * sin(radians_of(180 * progress)), 1.0);
}

static WeaponTransform get_action_transform(const PlayerView *player, const WeaponArt *art) {
    constexpr double RELOAD_DROP = 5;
    constexpr double RELOAD_SHEAR = 8;
    const double progress = MIN(player->hands_progress, 1.0);
    switch (player->hands) {
    case HANDS_FIRING:
        return (WeaponTransform){.offset.y = art->recoil * (1 - progress) * (1 - progress)};
    case HANDS_RELOADING:
        return (WeaponTransform){.offset.y = RELOAD_DROP * get_action_envelope(progress),
                                 .shear = RELOAD_SHEAR * get_action_envelope(progress)};
    case HANDS_LOWERING:
        return (WeaponTransform){.offset.y = WEAPON_ART_HEIGHT * progress};
    case HANDS_RAISING:
        return (WeaponTransform){.offset.y = WEAPON_ART_HEIGHT * (1 - progress)};
    default:
        return (WeaponTransform){};
    }
}

static WeaponTransform get_transform(const FirstPersonPose *pose, const WeaponArt *art) {
    constexpr double HIP_DROP = 3;
    constexpr Vec2 BOB_AMPLITUDE = {1.5, 1};
    const PlayerView *player = pose->player;
    const double hip = 1 - player->zoom;
    const double sway =
        pose->has_bob ? hip * player->speed * sin(radians_of(360 * player->stride)) : 0;
    const double hidden = MAX(player->dying, art->has_scope ? player->zoom : 0);
    WeaponTransform transform = get_action_transform(player, art);
    transform.offset.x += BOB_AMPLITUDE.x * sway;
    transform.offset.y += HIP_DROP * hip + BOB_AMPLITUDE.y * sway * sway + OVERLAY_CELLS * hidden;
    return transform;
}

static void stamp_weapon(OverlayLayer *layer, const WeaponArt *art, bool is_firing, double shear) {
    if (is_firing && !art->strike) {
        overlay_stamp(layer, first_person_flash, (Cell){FLASH_ART_WIDTH, FLASH_ART_HEIGHT},
                      (Cell){(OVERLAY_CELLS - FLASH_ART_WIDTH) / 2, 0});
    }
    const WeaponRows *rows = is_firing && art->strike ? art->strike : art->idle;
    for (int32_t y = 0; y < WEAPON_ART_HEIGHT; y++) {
        const int32_t shift = (int32_t)lround(shear * (1 - (double)y / WEAPON_ART_HEIGHT));
        overlay_stamp(layer, (*rows)[y], (Cell){WEAPON_ART_WIDTH, 1},
                      (Cell){WEAPON_POSITION.x + shift, WEAPON_POSITION.y + y});
    }
}

void first_person_build_layer(OverlayLayer *layer, const FirstPersonPose *pose,
                              int32_t window_width, int32_t window_height) {
    constexpr double ZOOM_GROWTH = 0.2;
    const WeaponArt *art = &first_person_weapons[pose->weapon];
    const WeaponTransform transform = get_transform(pose, art);
    stamp_weapon(layer, art, pose->player->muzzle_flash, transform.shear);

    /* A third of the window's width and half its height at most: 10 px cells at 960x640. */
    const double default_size = MIN(window_width / 3.0, window_height / 2.0) / OVERLAY_CELLS;
    const double scale = pose->scale * (1 + ZOOM_GROWTH * pose->player->zoom);
    const int32_t size = MAX((int32_t)lround(default_size * scale), 1);
    const int32_t top = MAX(window_height - OVERLAY_CELLS * size, window_height / 2);
    layer->cell_size = size;
    layer->origin.x =
        window_width / 2 + (int32_t)lround((transform.offset.x - OVERLAY_CELLS / 2.0) * size);
    layer->origin.y = top + (int32_t)lround(transform.offset.y * size);
}
