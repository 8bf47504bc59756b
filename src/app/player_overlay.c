#include "app/player_overlay.h"

#include "app/first_person.h"
#include "render/rgb.h"

#include <math.h>

static OverlayFrame overlay_frame_of(const PlayerView *player) {
    const bool second_step = player->speed > 0.1 && player->stride >= 0.5;
    if (player->zoom >= 0.5) {
        const OverlayFrame aiming = second_step ? OVERLAY_ZOOM_2 : OVERLAY_ZOOM_1;
        return player->muzzle_flash ? OVERLAY_ZOOM_FIRE : aiming;
    }
    const OverlayFrame walking = second_step ? OVERLAY_PLAYER_2 : OVERLAY_PLAYER_1;
    return player->muzzle_flash ? OVERLAY_FIRE : walking;
}

/* The figure ducks to reload and to change weapons, and falls out of sight when it dies. */
static double overlay_sunk(const PlayerView *player) {
    const double ducked = 0.3;
    switch (player->hands) {
    case HANDS_RELOADING:
        return MAX(player->dying,
                   ducked / 2 * MIN(2 * sin(radians_of(180 * player->hands_progress)), 1.0));
    case HANDS_LOWERING:
        return MAX(player->dying, ducked * player->hands_progress);
    case HANDS_RAISING:
        return MAX(player->dying, ducked * (1.0 - player->hands_progress));
    default:
        return player->dying;
    }
}

static void build_layer(OverlayLayer *layer, const Game *game, const FrameRequest *request) {
    static const Held held[WEAPON_COUNT] = {
        [WEAPON_WRENCH] = HELD_WRENCH, [WEAPON_PISTOL] = HELD_PISTOL,
        [WEAPON_SMG] = HELD_SMG,       [WEAPON_SHOTGUN] = HELD_SHOTGUN,
        [WEAPON_RIFLE] = HELD_RIFLE,   [WEAPON_LAUNCHER] = HELD_LAUNCHER};
    const Weapon weapon = game->state.player.inventory.weapon;
    const PlayerView player = view_player(game, request->eye.blend);
    const double scale = request->overlay_scale > 0 ? request->overlay_scale : 1;
    if (request->is_first_person) {
        const FirstPersonPose pose = {weapon, &player, scale, request->eye.effects.bob};
        first_person_build_layer(layer, &pose, request->width, request->height);
    } else {
        const Overlay overlay = {overlay_frame_of(&player), held[weapon], overlay_sunk(&player),
                                 scale};
        overlay_build_figure(layer, &overlay, request->width, request->height);
    }
}

/* Converts a canvas column, and a row relative to the horizon, to window pixels. */
static Vec2 convert_to_window(const Frame *frame, const Scene *scene, double column, double row) {
    return (Vec2){frame->place.x + column * frame->place.width / scene->camera.columns,
                  frame->place.y + (scene->horizon + row) * frame->place.height / scene->rows};
}

/* Reveals the columns of `target` that pass the depth test. */
static void reveal_target(OverlayLayer *layer, const Frame *frame, const Sight *sight,
                          const RevealTarget *target) {
    const Scene *scene = &sight->scene;
    Projection picture;
    Projection bounds;
    ColumnRun run = {0};
    if (!billboard_project(&sight->sprites[target->sprite_index].billboard, &scene->camera, 0,
                           &picture) ||
        !billboard_next_run(&picture, sight->depth_buffer, &run) ||
        !billboard_project(&target->bounds, &scene->camera, 0, &bounds)) {
        return;
    }
    /* The picture's size changes with each animation frame, which would make the translucent area
     * flicker. So it is padded to the constant bounds, in proportion to how much of it is visible.
     */
    const double top = MIN(picture.top, bounds.top);
    const double bottom = MAX(picture.bottom, bounds.bottom);
    const double left_padding = MAX(picture.left - bounds.left, 0);
    const double right_padding = MAX(bounds.right - picture.right, 0);
    do {
        const double visible_fraction =
            MIN((run.end - run.first) / (picture.right - picture.left), 1);
        const double left =
            run.first - (run.first == picture.first) * visible_fraction * left_padding;
        const double right = run.end + (run.end == picture.end) * visible_fraction * right_padding;
        overlay_reveal(layer, convert_to_window(frame, scene, left, top),
                       convert_to_window(frame, scene, right, bottom), target->strength);
    } while (billboard_next_run(&picture, sight->depth_buffer, &run));
}

void player_overlay_draw(Frame *frame, const Sight *sight, const Stage *stage, const Game *game,
                         const FrameRequest *request) {
    OverlayLayer layer = {0};
    build_layer(&layer, game, request);

    size_t target_count = 0;
    const RevealTarget *targets = stage_get_reveal_targets(stage, &target_count);
    for (size_t i = 0; i < target_count; i++) {
        reveal_target(&layer, frame, sight, &targets[i]);
    }

    /* The room's light tints the figure, but never hides it. */
    constexpr Rgb MIN_LIGHT = 0x808080;
    const Rgb light =
        rgb_add(MIN_LIGHT, lightmap_nearest(sight->scene.lightmap, sight->scene.camera.origin));
    Quad quads[OVERLAY_QUADS_MAX];
    const size_t quad_count = overlay_quads(&layer, light, request->height, quads);
    for (size_t i = 0; i < quad_count; i++) {
        quads_add(&frame->quads, quads[i]);
    }
}
