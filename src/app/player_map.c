#include "app/player_map.h"

#include "app/thing_sprite.h"
#include "game/weapons.h"
#include "ui/look.h"
#include "ui/minimap.h"
#include "ui/top_down.h"

#include <math.h>
#include <stdlib.h>

/* Cells along the window's shorter side. A small map is shown closer, down to the first. */
enum { CELLS_CLOSEST = 9, CELLS_USUAL = 15, CELLS_ZOOMED = 36 };

/* The canvas is coarser than a large window, to at most this many pixels on its shorter side. */
enum { CANVAS_SHORT_SIDE = 800 };

enum { SIGHT_RAYS = 720, MOST_STANDING = 1024, FULL_TURN = 360 };

/* In cells. */
#define PAD_AIM_DISTANCE 3.0
#define THING_REACH 1.5
#define THING_SINKS 0.3 /* upright pictures stand this far south, so as to cover their bodies */
#define HANGS_FROM 0.9  /* a prop that is this high and has no body is on the ceiling */
#define HEALTH_BAR_HEIGHT 0.06
#define RING_WIDTH 0.045
#define MUZZLE_AHEAD 0.6
#define FLASH_RADIUS 0.2

#define SAME_LINE 0.01 /* pixels */

/* Pictures are enlarged, to be told apart at a glance. */
#define THING_SCALE 1.3
#define SHOT_SCALE 2.0
#define FAR_SYMBOL_SCALE 1.7
#define RING_SCALE 1.7 /* of an enemy's body */

#define FAR_FROM_ZOOM 0.5
#define PARTICLE_OPACITY 0.6
#define THING_SHADOW 0x70000000U
#define TRACER 0xB0FFE090U

typedef struct {
    Canvas *canvas;
    Lens lens;
    const Game *game;
    const Eye *eye;
    Grid grid;
    bool far; /* too far out to tell small pictures apart */
} MapPainter;

/* The player from above, as discs joined into limbs. Lengths are hundredths of a cell. */
static const struct {
    int8_t ahead, right, to_ahead, to_right, radius;
    uint32_t colour;
} figure[] = {
    {0, -17, 0, 17, 13, LOOK_SHADOW}, {0, 17, 26, 5, 8, LOOK_SHADOW},
    {0, -17, 24, 1, 8, LOOK_SHADOW},  {18, 4, 46, 4, 6, LOOK_SHADOW},
    {18, 4, 46, 4, 3, LOOK_DIM},      {0, 17, 26, 5, 5, LOOK_TEXT},
    {0, -17, 24, 1, 5, LOOK_TEXT},    {0, -17, 0, 17, 10, LOOK_TEXT},
    {0, 0, 3, 0, 14, LOOK_SHADOW},    {0, 0, 3, 0, 11, LOOK_ACCENT},
};

static int32_t pixel_size(const FrameRequest *request) {
    return (MIN(request->width, request->height) + CANVAS_SHORT_SIDE - 1) / CANVAS_SHORT_SIDE;
}

static Rect canvas_size(const FrameRequest *request) {
    const int32_t pixel = pixel_size(request);
    return (Rect){0, 0, (request->width + pixel - 1) / pixel,
                  (request->height + pixel - 1) / pixel};
}

static Lens lens_for(const Game *game, const FrameRequest *request) {
    const Grid grid = game_grid(game);
    const Rect size = canvas_size(request);
    const int32_t side = MAX(grid.width, grid.height);
    const double usual = CLAMP(side, CELLS_CLOSEST, CELLS_USUAL);
    const double zoomed = CLAMP(side, usual, CELLS_ZOOMED);
    const double cells = usual + (zoomed - usual) * view_player(game, request->eye.blend).zoom;
    return lens_following(&grid, request->eye.position, ceil(MIN(size.width, size.height) / cells),
                          size.width, size.height);
}

Vec2 player_map_point(const Game *game, const FrameRequest *request, Vec2 pixel) {
    const int32_t size = pixel_size(request);
    return lens_point(lens_for(game, request), (Vec2){pixel.x / size, pixel.y / size});
}

/* The pixel of a point that lies ahead of the player and to their right. */
static Vec2 pixel_from_player(const MapPainter *painter, double angle, double ahead, double right) {
    const Vec2 way = direction_of(angle);
    const Vec2 at = painter->eye->position;
    return lens_pixel(painter->lens, (Vec2){at.x + way.x * ahead - way.y * right,
                                            at.y + way.y * ahead + way.x * right});
}

/* Where sight ends, at a wall or on a square that holds the whole canvas. */
static Vec2 sight_end(const MapPainter *painter, double angle) {
    const Vec2 way = direction_of(angle);
    const double reach = MAX(painter->canvas->width, painter->canvas->height) /
                         painter->lens.cell_size / fmax(fabs(way.x), fabs(way.y));
    const double depth = ray_clear_depth(&painter->grid, painter->eye->position, way, reach);
    return pixel_from_player(painter, angle, depth, 0);
}

/* Lights what the player could see by turning, which is where enemies show. Rays that end on the
 * same wall share one triangle. */
static void draw_sight(const MapPainter *painter) {
    const Vec2 first = sight_end(painter, 0);
    Vec2 corners[3] = {lens_pixel(painter->lens, painter->eye->position), first, first};
    for (int32_t ray = 1; ray <= SIGHT_RAYS; ray++) {
        const Vec2 end = sight_end(painter, ray * (double)FULL_TURN / SIGHT_RAYS);
        const bool level = fabs(end.y - corners[1].y) + fabs(end.y - corners[2].y) < SAME_LINE;
        const bool upright = fabs(end.x - corners[1].x) + fabs(end.x - corners[2].x) < SAME_LINE;
        if (!level && !upright) {
            draw_light(painter->canvas, corners);
            corners[1] = corners[2];
        }
        corners[2] = end;
    }
    draw_light(painter->canvas, corners);
}

static void draw_health(const MapPainter *painter, const ThingView *thing, Area picture) {
    const double height = ceil(HEALTH_BAR_HEIGHT * painter->lens.cell_size);
    Area bar = {{picture.low.x, picture.low.y - 2 * height},
                {picture.high.x, picture.low.y - height}};
    draw_area(painter->canvas, bar, LOOK_SHADOW);
    bar.high.x = bar.low.x + (bar.high.x - bar.low.x) * thing->health;
    draw_area(painter->canvas, bar, LOOK_BAD);
}

/* Things stand upright, as if seen from the south, so their own pictures serve. */
static void draw_thing(const MapPainter *painter, const ThingView *thing) {
    const Sprite sprite = thing_sprite(painter->game->map, thing, (Vec2){0, -1});
    const Billboard *board = &sprite.billboard;
    const ThingInfo *info = &thing_info[thing->kind];
    const bool threat = info->class == CLASS_ENEMY && thing->pose != POSE_DEATH;
    const Lens lens = painter->lens;
    const Vec2 centre = lens_pixel(lens, thing->position);
    const double radius = RING_SCALE * fixed_cells(kind_half_width(thing->kind)) * lens.cell_size;
    if (info->class == CLASS_PROP && info->half_width == 0 &&
        board->bottom + board->height > HANGS_FROM) {
        return;
    }
    if (painter->far && (info->class == CLASS_KEY || info->class == CLASS_EXIT)) {
        top_down_draw_thing(painter->canvas,
                            lens_zoomed(lens, centre, FAR_SYMBOL_SCALE * lens.cell_size),
                            thing->kind, thing->position, 0);
        return;
    }
    if (thing->aiming) {
        draw_line(painter->canvas, centre, lens_pixel(lens, thing->aim), 1 + thing->aim_locked,
                  thing->aim_locked ? LOOK_TEXT : LOOK_BAD);
    }
    if (threat) {
        const uint32_t warning = thing->pose == POSE_WINDUP ? LOOK_ACCENT : LOOK_BAD;
        draw_disc(painter->canvas, centre, radius,
                  thing->flash > 0 ? look_faded(LOOK_TEXT, thing->flash) : THING_SHADOW);
        draw_ring(painter->canvas, centre, radius, RING_WIDTH * lens.cell_size, warning);
    }
    const double scale =
        info->class == CLASS_SHOT && info->half_width > 0 ? SHOT_SCALE : THING_SCALE;
    const double foot = thing->position.y + fmin(scale * board->height / 2, THING_SINKS);
    const double left = thing->position.x + scale * board->left;
    const Area area = {lens_pixel(lens, (Vec2){left, foot - scale * board->height}),
                       lens_pixel(lens, (Vec2){left + scale * board->width, foot})};
    draw_picture(painter->canvas, sprite.picture, area, DRAW_FULL_BRIGHTNESS);
    if (threat && thing->health < 1) {
        draw_health(painter, thing, area);
    }
}

static int compare_north_to_south(const void *first, const void *second) {
    const ThingView *a = first;
    const ThingView *b = second;
    return (a->position.y > b->position.y) - (a->position.y < b->position.y);
}

static void draw_things(const MapPainter *painter) {
    const Game *game = painter->game;
    ThingView standing[MOST_STANDING];
    size_t count = 0;
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        ThingView thing;
        if (!view_thing(game, slot, painter->eye->blend, &thing) ||
            !(thing.aiming ||
              lens_shows(painter->lens, painter->canvas, thing.position, THING_REACH)) ||
            !minimap_knows(game, slot, &thing)) {
            continue;
        }
        if (thing.pose == POSE_DEATH || count == MOST_STANDING) {
            draw_thing(painter, &thing);
        } else {
            standing[count++] = thing;
        }
    }
    qsort(standing, count, sizeof *standing, compare_north_to_south);
    for (size_t i = 0; i < count; i++) {
        draw_thing(painter, &standing[i]);
    }
}

/* Sparks and smoke, where the player has been able to see. */
static void draw_particles(const MapPainter *painter, const Particles *particles) {
    Sprite sprites[PARTICLES_MAX];
    const size_t count = particles_sprites(particles, painter->eye->blend, sprites);
    for (const Sprite *sprite = sprites; sprite < sprites + count; sprite++) {
        const Billboard *board = &sprite->billboard;
        if (view_explored(painter->game, cell_at(board->position))) {
            const double opacity = PARTICLE_OPACITY * sprite->strength / SPRITE_FULL_STRENGTH;
            draw_disc(painter->canvas, lens_pixel(painter->lens, board->position),
                      fmax(board->width / 2 * painter->lens.cell_size, 1),
                      look_faded(sprite->colour | TEXEL_OPAQUE, opacity));
        }
    }
}

static void draw_shot(const MapPainter *painter) {
    const WeaponInfo *weapon = &weapon_info[painter->game->state.player.inventory.weapon];
    const double angle = painter->eye->angle;
    const double radius = FLASH_RADIUS * painter->lens.cell_size;
    const Vec2 muzzle = pixel_from_player(painter, angle, MUZZLE_AHEAD, 0);
    if (weapon->ammo != AMMO_NONE && !weapon->fires_rocket) {
        for (int32_t pellet = 0; pellet < weapon->pellets; pellet++) {
            const double stray = (2.0 * pellet + 1) / weapon->pellets - 1;
            draw_line(painter->canvas, muzzle,
                      sight_end(painter, angle + stray * angle_degrees(weapon->spread)), 1, TRACER);
        }
    }
    draw_disc(painter->canvas, muzzle, radius, weapon->ammo != AMMO_NONE ? LOOK_ACCENT : TRACER);
    draw_disc(painter->canvas, muzzle, radius / 2, LOOK_TEXT);
}

static void draw_player(const MapPainter *painter) {
    const PlayerView player = view_player(painter->game, painter->eye->blend);
    const double angle = painter->eye->angle;
    if (painter->far) {
        draw_ring(painter->canvas, lens_pixel(painter->lens, painter->eye->position),
                  painter->lens.cell_size, 2, LOOK_TEXT);
    }
    if (player.muzzle_flash) {
        draw_shot(painter);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(figure); i++) {
        const Vec2 from =
            pixel_from_player(painter, angle, figure[i].ahead / 100.0, figure[i].right / 100.0);
        const Vec2 to = pixel_from_player(painter, angle, figure[i].to_ahead / 100.0,
                                          figure[i].to_right / 100.0);
        const double radius = figure[i].radius / 100.0 * painter->lens.cell_size;
        const bool reddens = figure[i].colour == LOOK_TEXT && player.hurt + player.dying > 0.5;
        const uint32_t colour = reddens ? LOOK_BAD : figure[i].colour;
        draw_line(painter->canvas, from, to, 2 * radius, colour);
        draw_disc(painter->canvas, from, radius, colour);
        draw_disc(painter->canvas, to, radius, colour);
    }
}

static void add_hud(Frame *frame, const MapPainter *painter, const FrameRequest *request,
                    const Vec2 *pointer) {
    const int32_t pixel = pixel_size(request);
    const Vec2 player = lens_pixel(painter->lens, request->eye.position);
    const Vec2 ahead = pixel_from_player(painter, request->eye.angle, PAD_AIM_DISTANCE, 0);
    const HudView view = {.width = request->width,
                          .height = request->height,
                          .blend = request->eye.blend,
                          .icons = frame_hud_icons(),
                          .namer = request->namer,
                          .from_above = true,
                          .player = {player.x * pixel, player.y * pixel},
                          .aim = pointer ? *pointer : (Vec2){ahead.x * pixel, ahead.y * pixel}};
    hud_draw(&frame->quads, request->hud, painter->game, &view);
}

void player_map_compose(Frame *frame, Stage *stage, const Game *game, const FrameRequest *request,
                        const Vec2 *pointer) {
    const Rect size = canvas_size(request);
    frame->width = request->width;
    frame->height = request->height;
    frame->place =
        (Rect){0, 0, size.width * pixel_size(request), size.height * pixel_size(request)};
    frame->quads.count = 0;
    canvas_resize(&frame->canvas, size.width, size.height);

    const Scene scene = stage_scene(stage, game, &request->eye,
                                    view_layout(CLASSIC_RAYS, request->width, request->height));
    const MapPainter painter = {
        &frame->canvas, lens_for(game, request),
        game,           &request->eye,
        scene.grid,     .far = view_player(game, request->eye.blend).zoom > FAR_FROM_ZOOM};
    const TopDown top_down = {game->map, scene.grid, scene.textures, scene.walls,
                              .explored = game->state.explored};
    top_down_draw_cells(painter.canvas, painter.lens, &top_down);
    draw_sight(&painter);
    draw_things(&painter);
    draw_particles(&painter, stage_particles(stage));
    draw_player(&painter);
    if (request->hud) {
        add_hud(frame, &painter, request, pointer);
    }
}
