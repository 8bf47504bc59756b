#include "app/thing_sprite.h"

#include "art/art.h"
#include "render/rgb.h"

#include <math.h>

enum { TICKS_PER_FRAME = 8, HIT_TINT = 0xB09078 };

static int32_t frame_of(const ThingView *thing) {
    const int32_t frames = art_pose_frames(thing->kind, thing->pose);
    if (thing->pose_length > 0) {
        return (int32_t)MIN(thing->pose_ticks / thing->pose_length * frames, frames - 1);
    }
    return (int32_t)((uint32_t)(thing->pose_ticks / TICKS_PER_FRAME) % (uint32_t)frames);
}

static int32_t facing_of(const ThingView *thing, Vec2 direction) {
    if (thing_info[thing->kind].class != CLASS_ENEMY) {
        return 0;
    }
    const double toward_viewer = atan2(direction.y, -direction.x) / radians_of(1);
    const long steps = lround((thing->angle - toward_viewer) * ART_FACINGS / 360);
    return (int32_t)((steps % ART_FACINGS + ART_FACINGS) % ART_FACINGS);
}

/* A map's own picture stands on the floor, as large as fits in a cell. */
static Sprite own_sprite(const Map *map, const ThingView *thing) {
    const Picture picture = map_picture(map, thing->image);
    const float texel = 1.0F / (float)MAX(picture.width, picture.height);
    const float width = (float)picture.width * texel;
    return (Sprite){
        .picture = picture,
        .billboard = {.left = -width / 2, .width = width, .height = (float)picture.height * texel}};
}

static Sprite built_in_sprite(const ThingView *thing, Vec2 direction) {
    const float texel = 1.0F / ART_TEXELS_PER_CELL;
    const ArtSprite art =
        art_thing(thing->kind, thing->pose, frame_of(thing), facing_of(thing, direction));
    const ThingInfo *info = &thing_info[thing->kind];
    const float width = (float)art.picture.width * texel;
    const bool casts_shadow = info->class != CLASS_SHOT && info->class != CLASS_EXIT &&
                              art.bottom < ART_TEXELS_PER_CELL / 4;
    /* A body's own size keeps the shadow still while its limbs move. */
    const float shadow = info->half_width > 0 ? (float)info->half_width / 100 * 1.3F : width * 0.6F;
    return (Sprite){.picture = art.picture,
                    .billboard = {.left = (float)art.left * texel,
                                  .bottom = (float)art.bottom * texel,
                                  .width = width,
                                  .height = (float)art.picture.height * texel},
                    .shadow = casts_shadow ? shadow : 0.0F};
}

Sprite thing_sprite(const Map *map, const ThingView *thing, Vec2 direction) {
    Sprite sprite =
        thing->image == NO_IMAGE ? built_in_sprite(thing, direction) : own_sprite(map, thing);
    sprite.kind = thing->kind;
    sprite.colour = rgb_scale(HIT_TINT, (float)thing->flash);
    sprite.billboard.position = thing->position;
    sprite.billboard.bottom += (float)thing->height;
    /* A map's own picture has no wreck to show, so it collapses. */
    if (thing->image != NO_IMAGE && thing->pose == POSE_DEATH) {
        sprite.billboard.height *= (float)(1.0 - 0.85 * thing_sprite_get_pose_progress(thing));
    }
    return sprite;
}

Billboard thing_sprite_compute_bounds(ThingKind kind) {
    Cell low = {INT32_MAX, INT32_MAX};
    Cell high = {INT32_MIN, INT32_MIN};
    for (Pose pose = 0; pose <= POSE_WALK; pose++) {
        for (int32_t i = 0; i < art_pose_frames(kind, pose) * ART_FACINGS; i++) {
            const ArtSprite art = art_thing(kind, pose, i / ART_FACINGS, i % ART_FACINGS);
            low = (Cell){MIN(low.x, art.left), MIN(low.y, art.bottom)};
            high = (Cell){MAX(high.x, art.left + art.picture.width),
                          MAX(high.y, art.bottom + art.picture.height)};
        }
    }
    return (Billboard){.left = (float)low.x / ART_TEXELS_PER_CELL,
                       .bottom = (float)low.y / ART_TEXELS_PER_CELL,
                       .width = (float)(high.x - low.x) / ART_TEXELS_PER_CELL,
                       .height = (float)(high.y - low.y) / ART_TEXELS_PER_CELL};
}

double thing_sprite_get_pose_progress(const ThingView *thing) {
    return MIN(thing->pose_ticks / MAX(thing->pose_length, 1.0), 1.0);
}
