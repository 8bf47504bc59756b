#include "ui/hud_parts.h"
#include "ui/look.h"

#include <math.h>

enum {
    CROSSHAIR_LEAST_GAP = 2,
    CROSSHAIR_MOST_GAP = 40,
    CROSSHAIR_ARM = 4,
    MARKER_FROM = 5,
    MARKER_LENGTH = 4,
    WOUND_RADIUS = 44,
    WOUND_DOTS = 6, /* to each side of the middle */
    WOUND_DOT_DEGREES = 3,
    SCOPE_RIM = 5,
    SCOPE_BAND = 2, /* the rim is a stack of rows this tall */
    SCOPE_MARKS = 3,
    NORTH = 90,
};

#define SCOPE_FROM_ZOOM 0.6
#define SCOPE_RADIUS 0.28 /* of the window's shorter side */
#define OUTLINE_OPACITY 0.65

/* A rectangle about its own centre, and turned by each quarter about `centre`. All in pixels. */
static void draw_four(const HudPainter *painter, Vec2 centre, Vec2 offset, Vec2 size,
                      uint32_t colour) {
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        quads_add(painter->quads, (Quad){(int32_t)floor(centre.x + offset.x - size.x / 2),
                                         (int32_t)floor(centre.y + offset.y - size.y / 2),
                                         (int32_t)size.x, (int32_t)size.y, colour});
        offset = (Vec2){-offset.y, offset.x};
        size = (Vec2){size.y, size.x};
    }
}

static void draw_dot(const HudPainter *painter, Vec2 centre, int32_t size, uint32_t colour) {
    quads_add(painter->quads, (Quad){(int32_t)floor(centre.x - size / 2.0),
                                     (int32_t)floor(centre.y - size / 2.0), size, size, colour});
}

/* How far from the centre a shot may land, in pixels. */
static double spread_radius(const HudPainter *painter) {
    const HudView *view = painter->view;
    const double distance = view->from_above
                                ? hypot(view->aim.x - view->player.x, view->aim.y - view->player.y)
                                : view->width / (2 * tan(radians_of(view->fov / 2)));
    return distance * tan(radians_of(painter->player.spread));
}

static void draw_crosshair(const HudPainter *painter, Vec2 centre) {
    const int32_t unit = painter->unit;
    const double gap =
        fmin(CROSSHAIR_LEAST_GAP * unit + round(spread_radius(painter)), CROSSHAIR_MOST_GAP * unit);
    const Vec2 offset = {gap + CROSSHAIR_ARM * unit / 2.0, 0};
    const uint32_t outline = look_faded(LOOK_SHADOW, OUTLINE_OPACITY);
    const int32_t edge = 2 * MAX(unit / 2, 1);
    draw_four(painter, centre, offset, (Vec2){CROSSHAIR_ARM * unit + edge, unit + edge}, outline);
    draw_four(painter, centre, offset, (Vec2){CROSSHAIR_ARM * unit, unit}, LOOK_TEXT);
    draw_dot(painter, centre, unit + edge, outline);
    draw_dot(painter, centre, unit, LOOK_TEXT);
}

static void draw_scope_rim(const HudPainter *painter, Vec2 centre, double radius) {
    const int32_t band = SCOPE_BAND * painter->unit;
    const double outer = radius + SCOPE_RIM * painter->unit;
    const int32_t bands = (int32_t)(outer / band);
    for (int32_t row = -bands; row < bands; row++) {
        const double y = (row + 0.5) * band;
        const int32_t from = (int32_t)sqrt(fmax(radius * radius - y * y, 0));
        const int32_t to = (int32_t)sqrt(outer * outer - y * y);
        const int32_t top = (int32_t)centre.y + row * band;
        quads_add(painter->quads,
                  (Quad){(int32_t)centre.x - to, top, to - from, band, LOOK_SHADOW});
        quads_add(painter->quads,
                  (Quad){(int32_t)centre.x + from, top, to - from, band, LOOK_SHADOW});
    }
}

static void draw_scope(const HudPainter *painter, Vec2 centre) {
    const int32_t unit = painter->unit;
    const double radius =
        SCOPE_RADIUS * MIN(painter->view->width, painter->view->height) * painter->player.zoom;
    const double hair = round(radius / 2);
    draw_scope_rim(painter, centre, radius);
    draw_four(painter, centre, (Vec2){1.5 * hair + unit, 0}, (Vec2){hair + 2 * unit, 3 * unit},
              LOOK_SHADOW);
    draw_four(painter, centre, (Vec2){hair / 2 + 3 * unit, 0}, (Vec2){hair, unit}, LOOK_BAD);
    for (int32_t mark = 1; mark <= SCOPE_MARKS; mark++) {
        draw_four(painter, centre, (Vec2){hair * mark / (SCOPE_MARKS + 1), 0},
                  (Vec2){unit, 5 * unit}, LOOK_BAD);
    }
    draw_dot(painter, centre, unit, LOOK_TEXT);
}

static void draw_hit_marker(const HudPainter *painter, Vec2 centre) {
    const Hud *hud = painter->hud;
    if (hud->hit_ticks == 0 && hud->kill_ticks == 0) {
        return;
    }
    const bool kill = hud->kill_ticks > 0;
    const uint32_t colour = kill ? look_faded(LOOK_BAD, 2.0 * hud->kill_ticks / HUD_KILL_TICKS)
                                 : look_faded(LOOK_TEXT, 2.0 * hud->hit_ticks / HUD_HIT_TICKS);
    const double size = painter->unit * (kill ? 2 : 1);
    for (int32_t i = 0; i < MARKER_LENGTH; i++) {
        const double out = MARKER_FROM * painter->unit + i * size;
        draw_four(painter, centre, (Vec2){out, out}, (Vec2){size, size}, colour);
    }
}

/* An arc, thickest toward what did the damage. `up` is the map direction at the screen's top. */
static void draw_wound(const HudPainter *painter, HudWound wound, Vec2 centre, double up) {
    const uint32_t colour = look_faded(LOOK_BAD, wound.ticks / (double)HUD_FADE_TICKS);
    const double radius = WOUND_RADIUS * painter->unit;
    for (int32_t dot = -WOUND_DOTS; dot <= WOUND_DOTS; dot++) {
        const Vec2 way =
            direction_of(angle_degrees(wound.from) - up + NORTH + dot * WOUND_DOT_DEGREES);
        draw_dot(painter, (Vec2){centre.x + way.x * radius, centre.y + way.y * radius},
                 (WOUND_DOTS + 2 - ABS(dot)) * painter->unit * 3 / 4 + 1, colour);
    }
}

void hud_draw_aim(const HudPainter *painter) {
    const HudView *view = painter->view;
    const Vec2 middle = {view->width / 2.0, view->height / 2.0};
    const Vec2 aim = view->from_above ? view->aim : middle;
    if (!view->from_above && painter->game->state.player.inventory.weapon == WEAPON_RIFLE &&
        painter->player.zoom > SCOPE_FROM_ZOOM) {
        draw_scope(painter, aim);
    } else {
        draw_crosshair(painter, aim);
    }
    draw_hit_marker(painter, aim);
    for (int32_t i = 0; i < HUD_WOUNDS && painter->hud->wounds[i].ticks > 0; i++) {
        draw_wound(painter, painter->hud->wounds[i], view->from_above ? view->player : middle,
                   view->from_above ? NORTH : painter->player.angle);
    }
}
