#include "app/stage.h"

#include "app/spectacle.h"
#include "app/thing_sprite.h"
#include "art/art.h"
#include "render/rgb.h"
#include "world/limits.h"

#include <math.h>

enum { MATERIAL_FRAMES_PER_SECOND = 8, LASER_DOTS_MAX = 512 };

struct Stage {
    Map *map;
    Textures *textures;
    Lightmap *lightmap;
    Spectacle spectacle;
    Camera camera; /* of the last scene */
    double blend;
    double max_sprite_depth; /* from here on, a sprite changes no pixel */
    GArray *lamps;           /* of MapLamp: the moving lights of the last scene */
    GArray *sprites;
    GArray *reveal_targets;
    Billboard kind_bounds[THING_COUNT];
    GArray *shining; /* of int32_t: the slots of the map's things that shed moving light */
};

/* Props and exits stay put, so the lightmap has their light already. A blast has its flare. */
static bool sheds_moving_light(ThingKind kind) {
    const ThingInfo *info = &thing_info[kind];
    return info->light_radius > 0 && info->class != CLASS_PROP && info->class != CLASS_EXIT &&
           kind != THING_BLAST;
}

Stage *stage_new(Map *map) {
    enum { ROOM_FOR_SHOTS = 2048 };
    Stage *stage = g_new0(Stage, 1);
    stage->map = map_ref(map);
    stage->textures = textures_new(map, (MaterialSource){art_material_frames, art_material});
    stage->lightmap = lightmap_new(map, stage->textures->shows_sky);
    stage->sprites =
        g_array_sized_new(FALSE, FALSE, sizeof(Sprite),
                          map->things->len + ROOM_FOR_SHOTS + PARTICLES_MAX + LASER_DOTS_MAX);
    stage->reveal_targets =
        g_array_sized_new(FALSE, FALSE, sizeof(RevealTarget), map->things->len + ROOM_FOR_SHOTS);
    for (ThingKind kind = 0; kind < THING_COUNT; kind++) {
        stage->kind_bounds[kind] = thing_sprite_compute_bounds(kind);
    }
    stage->lamps =
        g_array_sized_new(FALSE, FALSE, sizeof(MapLamp), map->things->len + ROOM_FOR_SHOTS);
    stage->shining = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t slot = 0; slot < (int32_t)map->things->len; slot++) {
        if (sheds_moving_light(g_array_index(map->things, MapThing, slot).kind)) {
            g_array_append_val(stage->shining, slot);
        }
    }
    return stage;
}

void stage_free(Stage *stage) {
    g_array_unref(stage->shining);
    g_array_unref(stage->lamps);
    g_array_unref(stage->reveal_targets);
    g_array_unref(stage->sprites);
    lightmap_free(stage->lightmap);
    textures_free(stage->textures);
    map_unref(stage->map);
    g_free(stage);
}

void stage_react(Stage *stage, const Game *game) {
    spectacle_react(&stage->spectacle, game);
}

void stage_calm(Stage *stage) {
    stage->spectacle = (Spectacle){0};
}

const Particles *stage_particles(const Stage *stage) {
    return &stage->spectacle.particles;
}

Eye stage_player_eye(const Game *game, double blend, double fov) {
    const PlayerView player = view_player(game, blend);
    return (Eye){.position = player.position,
                 .angle = player.angle,
                 .fov = view_zoomed(fov, player.magnification),
                 .blend = blend,
                 .effects = {.bob = true, .shake = true, .flashes = true}};
}

/* The first and cheapest test, which is all that most things on a large map get. */
static bool is_within(const Thing *thing, Point viewer, Fixed range) {
    return MAX(abs(thing->at.x - viewer.x), abs(thing->at.y - viewer.y)) < range;
}

static void add_thing_light(Stage *stage, const Game *game, int32_t slot, double blend) {
    const ThingKind kind = game->state.things[slot].kind;
    ThingView view;
    if (sheds_moving_light(kind) && view_thing(game, slot, blend, &view)) {
        const MapLamp lamp = {view.position, thing_info[kind].light, thing_info[kind].light_radius};
        g_array_append_val(stage->lamps, lamp);
    }
}

static void update_light(Stage *stage, const Game *game, const Eye *eye, const Grid *grid) {
    MapLamp flares[FLARES_MAX];
    const size_t flare_count =
        eye->effects.flashes ? spectacle_lamps(&stage->spectacle, eye->blend, flares) : 0;
    g_array_set_size(stage->lamps, 0);
    g_array_append_vals(stage->lamps, flares, (guint)flare_count);
    for (guint i = 0; i < stage->shining->len; i++) {
        add_thing_light(stage, game, g_array_index(stage->shining, int32_t, i), eye->blend);
    }
    for (int32_t slot = (int32_t)stage->map->things->len; slot < game->state.thing_slots; slot++) {
        if (game->state.things[slot].id != 0) {
            add_thing_light(stage, game, slot, eye->blend);
        }
    }
    lightmap_update(stage->lightmap, grid, &g_array_index(stage->lamps, MapLamp, 0),
                    stage->lamps->len);
}

/* How far the horizon is moved down, as a share of the view's height. */
static double sway_of(const Stage *stage, const PlayerView *player, const Eye *eye, double ticks) {
    const double bob =
        0.005 * player->speed * (1.0 - player->zoom) * sin(radians_of(720 * player->stride));
    const double shake = 0.022 * stage->spectacle.shake * sin(radians_of(100 * ticks));
    const double fall = -0.3 * player->dying * player->dying;
    return (eye->effects.bob ? bob : 0) + (eye->effects.shake ? shake : 0) + fall;
}

Scene stage_scene(Stage *stage, const Game *game, const Eye *eye, ViewLayout layout) {
    const Rgb death_tint = 0x480000;
    const Map *map = stage->map;
    const PlayerView player = view_player(game, eye->blend);
    const Grid grid = view_grid(game, eye->blend);
    const uint32_t tick = game->state.tick;
    textures_animate(stage->textures,
                     (uint32_t)((uint64_t)tick * MATERIAL_FRAMES_PER_SECOND / TICKS_PER_SECOND));
    update_light(stage, game, eye, &grid);
    stage->camera = camera_make(eye->position, eye->angle, eye->fov, layout.columns);
    stage->blend = eye->blend;
    const Scene scene = {
        .camera = stage->camera,
        .rows = layout.rows,
        .horizon = layout.rows / 2 +
                   (int32_t)lround(layout.rows * sway_of(stage, &player, eye, tick + eye->blend)),
        .grid = grid,
        .walls = game_walls(game),
        .floors = map->floors,
        .ceilings = map->ceilings,
        .textures = stage->textures,
        .lightmap = stage->lightmap,
        .sky = art_sky(map->atmosphere.sky),
        .fog = map->atmosphere.fog,
        .fog_distance = map->atmosphere.fog_distance,
        .flash = rgb_add(eye->effects.flashes ? stage->spectacle.tint : 0,
                         rgb_scale(death_tint, (float)player.dying))};
    /* The sky has no fog, so a thing that is lost in fog still shows against it. */
    stage->max_sprite_depth = stage->textures->shows_sky ? INFINITY : scene_get_fog_limit(&scene);
    return scene;
}

/* How far a thing's sprite may be from its place, with a tick's move. */
static const double margin = THING_SPRITE_REACH + 0.5;

/* A generous test, so that things out of view cost no more than this. */
static bool may_show(const Camera *camera, Vec2 at, double reach) {
    const Vec2 seen = camera_space(camera, at);
    return (fabs(seen.y - reach / 2) <= reach / 2 + margin) &
           (fabs(seen.x) < (seen.y + margin) * camera->plane + margin);
}

/* A lancer's line of fire, as a row of dots. Returns how many. */
static int32_t add_laser(Stage *stage, const ThingView *lancer, int32_t most) {
    enum { DOTS_PER_CELL = 8 };
    const Vec2 line = {lancer->aim.x - lancer->position.x, lancer->aim.y - lancer->position.y};
    const int32_t dots = MIN((int32_t)(hypot(line.x, line.y) * DOTS_PER_CELL), most);
    for (int32_t i = 1; i < dots; i++) {
        const Vec2 at = {lancer->position.x + line.x * i / dots,
                         lancer->position.y + line.y * i / dots};
        const Sprite dot =
            disc_sprite(SPRITE_GLOW, at, BEAM_HEIGHT, lancer->aim_locked ? 0.022F : 0.013F,
                        lancer->aim_locked ? 0xFFB0A0 : 0xFF1810, 2 * SPRITE_FULL_STRENGTH - 1);
        g_array_append_val(stage->sprites, dot);
    }
    return dots;
}

/* Particles thin out as they come at the eye, so that smoke never blinds the player. */
static void add_particles(Stage *stage) {
    const double gone_at = 4; /* radii away */
    const double whole_at = 8;
    const Camera *camera = &stage->camera;
    g_array_set_size(stage->sprites, PARTICLES_MAX);
    Sprite *sprites = &g_array_index(stage->sprites, Sprite, 0);
    const size_t count = particles_sprites(&stage->spectacle.particles, stage->blend, sprites);
    guint kept = 0;
    for (Sprite *sprite = sprites; sprite < sprites + count; sprite++) {
        const double radii =
            camera_space(camera, sprite->billboard.position).y / (sprite->billboard.width / 2);
        if (radii > gone_at) {
            sprite->strength =
                (int32_t)(sprite->strength * MIN((radii - gone_at) / (whole_at - gone_at), 1.0));
            sprites[kept++] = *sprite;
        }
    }
    g_array_set_size(stage->sprites, kept);
}

/* A blast is of CLASS_SHOT too, but has no body: it is an effect, not a projectile. */
static float get_reveal_strength(const ThingView *thing) {
    const ThingInfo *info = &thing_info[thing->kind];
    switch (info->class) {
    case CLASS_ENEMY:
        return thing->pose == POSE_DEATH ? 1 - (float)thing_sprite_get_pose_progress(thing) : 1;
    case CLASS_SHOT:
        return info->half_width > 0 ? 1 : 0;
    case CLASS_KEY:
    case CLASS_PICKUP:
        return 1;
    default:
        return 0;
    }
}

static void add_thing_sprite(Stage *stage, const ThingView *thing) {
    const Vec2 viewer = stage->camera.origin;
    const Sprite sprite = thing_sprite(
        stage->map, thing, (Vec2){thing->position.x - viewer.x, thing->position.y - viewer.y});
    RevealTarget target = {stage->sprites->len, sprite.billboard, get_reveal_strength(thing)};
    g_array_append_val(stage->sprites, sprite);
    if (target.strength == 0) {
        return;
    }
    if (thing->image == NO_IMAGE) {
        target.bounds = stage->kind_bounds[thing->kind];
        target.bounds.position = thing->position;
        target.bounds.bottom += (float)thing->height;
    }
    g_array_append_val(stage->reveal_targets, target);
}

const RevealTarget *stage_get_reveal_targets(const Stage *stage, size_t *count) {
    *count = stage->reveal_targets->len;
    return &g_array_index(stage->reveal_targets, RevealTarget, 0);
}

const Sprite *stage_sprites(Stage *stage, const Game *game, double reach, size_t *count) {
    const Vec2 viewer = stage->camera.origin;
    reach = MIN(reach, stage->max_sprite_depth);
    add_particles(stage);
    g_array_set_size(stage->reveal_targets, 0);

    const Point centre = point_of(viewer);
    const double to_corners = (reach + 2 * margin) * hypot(1, stage->camera.plane) + margin;
    const Fixed range = (Fixed)MIN(to_corners + 1, 2 * LIMIT_MAP_SIDE) * FIXED_ONE;
    int32_t dots_left = LASER_DOTS_MAX;
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        const Thing *thing = &game->state.things[slot];
        const bool may_aim = thing->pose == POSE_WINDUP;
        ThingView view;
        if (!(may_aim || (is_within(thing, centre, range) &&
                          may_show(&stage->camera, point_vec(thing->at), reach))) ||
            !view_thing(game, slot, stage->blend, &view)) {
            continue;
        }
        add_thing_sprite(stage, &view);
        if (view.aiming) {
            dots_left -= add_laser(stage, &view, dots_left);
        }
    }
    *count = stage->sprites->len;
    return &g_array_index(stage->sprites, Sprite, 0);
}
