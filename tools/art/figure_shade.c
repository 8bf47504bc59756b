#include "figure_shade.h"

#include "noise.h"
#include "palette.h"

#include <glib.h>

typedef struct {
    Ramp ramp;
    double shade;
    double gloss; /* shades added by a highlight */
} PaintInfo;

static const PaintInfo paints[PAINT_COUNT] = {
    [STEEL] = {RAMP_STEEL, .shade = 6, .gloss = 3},
    [CHROME] = {RAMP_STEEL, .shade = 8.3, .gloss = 4},
    [GUNMETAL] = {RAMP_STEEL, .shade = 3.7, .gloss = 3},
    [BLACK] = {RAMP_IRON, .shade = 2.4, .gloss = 2},
    [ASH] = {RAMP_IRON, .shade = 4.6},
    [WHITE] = {RAMP_CERAMIC, .shade = 7.8, .gloss = 2},
    [RED] = {RAMP_RED, .shade = 6.5, .gloss = 3},
    [ORANGE] = {RAMP_ORANGE, .shade = 6.8, .gloss = 3},
    [YELLOW] = {RAMP_YELLOW, .shade = 7, .gloss = 2},
    [GREEN] = {RAMP_GREEN, .shade = 6.2, .gloss = 3},
    [OLIVE] = {RAMP_OLIVE, .shade = 6, .gloss = 1},
    [TEAL] = {RAMP_TEAL, .shade = 6.8, .gloss = 2},
    [BLUE] = {RAMP_BLUE, .shade = 6.2, .gloss = 3},
    [VIOLET] = {RAMP_VIOLET, .shade = 5.6, .gloss = 3},
    [BRASS] = {RAMP_BRASS, .shade = 7.8, .gloss = 4},
    [COPPER] = {RAMP_RUST, .shade = 7.4, .gloss = 4},
    [RUST] = {RAMP_RUST, .shade = 5, .gloss = 1},
    [WOOD] = {RAMP_WOOD, .shade = 6},
    [STONE] = {RAMP_CONCRETE, .shade = 6},
    [ROCK] = {RAMP_BASALT, .shade = 6, .gloss = 1},
    [GLOWING_RED] = {RAMP_RED, .shade = 7, .gloss = 3},
    [GLOWING_YELLOW] = {RAMP_YELLOW, .shade = 8, .gloss = 3},
    [GLOWING_BLUE] = {RAMP_BLUE, .shade = 7.2, .gloss = 3},
    [GLOWING_VIOLET] = {RAMP_VIOLET, .shade = 7, .gloss = 3},
    [LIT_RED] = {RAMP_RED, .shade = 8.1},
    [LIT_FIRE] = {RAMP_FIRE, .shade = 7.6},
    [LIT_YELLOW] = {RAMP_YELLOW, .shade = 8.6},
    [LIT_GREEN] = {RAMP_GREEN, .shade = 7.6},
    [LIT_CYAN] = {RAMP_CYAN, .shade = 8},
    [LIT_BLUE] = {RAMP_BLUE, .shade = 7.6},
    [LIT_VIOLET] = {RAMP_VIOLET, .shade = 8},
    [LIT_WHITE] = {RAMP_CERAMIC, .shade = 10.5},
};

/* Directions to the lights, and to where the key light's highlight falls. */
static const Vec KEY_LIGHT = {-0.52, 0.58, 0.63};
static const Vec HIGHLIGHT = {-0.30, 0.86, 0.41};
static const Vec RIM_LIGHT = {0.96, -0.2, 0.2};

/* All in shades. */
static const double AMBIENT = -2.7, KEY = 5, RIM = 3.4, GRADIENT = 1.1, CAST_SHADOW = -1.7;
static const double LIT_EDGE = 1.1, INNER_EDGE = -2.6, SEAM = -0.9, GROOVE = -2.6;
static const double SOOT = -2.4, GRIME = -1.2;
static const double DEAD_LAMP = -6.8, LAMP_CORE = 3.2, LAMP_RIM = -1.8, LAMP_MODELLING = 0.3;

static const double CHIPPED_SHARE = 0.12;

/* In texels. */
static const double EDGE_DEPTH = 2.2, RIVET_INSET = 3, GRIME_HEIGHT = 24;
enum { SHADOW_REACH = 5, OUTLINE_SHADE = 0 };

static const int32_t neighbours[4][2] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};

Texel paint_texel(Paint paint, double lighter) {
    const int32_t shade = (int32_t)lround(fmax(paints[paint].shade + lighter, 1));
    return (paint >= GLOWING_RED ? palette_glowing : palette_texel)(paints[paint].ramp, shade);
}

static const Surface *surface_at(const Relief *relief, int32_t column, int32_t row) {
    static const Surface nothing;
    // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): on_sheet checks both indices.
    return on_sheet(column, row) ? &relief->at[row][column] : &nothing;
}

static bool in_shadow(const Relief *relief, int32_t column, int32_t row) {
    const Surface *here = &relief->at[row][column];
    for (int32_t step = 1; step <= SHADOW_REACH; step++) {
        const Surface *other = surface_at(relief, column - step / 2, row - step);
        if (other->piece && other->piece != here->piece &&
            other->point.y - here->point.y > step * 1.1) {
            return true;
        }
    }
    return false;
}

static double edge_shades(const Relief *relief, int32_t column, int32_t row) {
    const Surface *here = &relief->at[row][column];
    double shades = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(neighbours); i++) {
        const Surface *other =
            surface_at(relief, column + neighbours[i][0], row + neighbours[i][1]);
        if (other->piece == here->piece) {
            continue;
        }
        const double nearer = other->piece ? other->point.y - here->point.y : -INFINITY;
        const bool above = neighbours[i][1] < 0;
        if (nearer > EDGE_DEPTH) {
            return INNER_EDGE;
        }
        if (above) {
            shades = nearer < -EDGE_DEPTH ? LIT_EDGE : nearer > 0 ? SEAM : 0;
        }
    }
    return shades;
}

static double light_shades(const Surface *surface, double gloss) {
    const Piece *piece = surface->piece;
    const Vec normal = surface->normal;
    const double facing = vec_dot(normal, HIGHLIGHT);
    /* A flat face would be one dull shade, so each piece also pales towards the light. */
    const double towards =
        vec_dot(vec_sub(surface->point, piece->place.origin), (Vec){KEY_LIGHT.x, 0, KEY_LIGHT.z});
    return AMBIENT + KEY * fmax(vec_dot(normal, KEY_LIGHT), -0.1) +
           RIM * pow(fmax(vec_dot(normal, RIM_LIGHT), 0), 3) + gloss * pow(fmax(facing, 0), 26) +
           GRADIENT * 2 * towards / vec_length(piece->size);
}

static bool in_band(double position, double period, double width) {
    return position - period * floor(position / period) < width;
}

static double grain(Vec point, double size) {
    return noise_hash((int32_t)floor(point.x / size), (int32_t)floor(point.z / size),
                      (int32_t)floor(point.y / size));
}

/* A seam across each upright face of a box, and a rivet in each of its corners. */
static double plate_shades(const Surface *surface, Vec p) {
    const Piece *piece = surface->piece;
    const Vec normal = unplaced_direction(&piece->place, surface->normal);
    const double girth = 1 - piece->part->taper * (p.z / piece->size.z + 1) / 2;
    const double from_side = fabs(normal.y) > fabs(normal.x) ? piece->size.x * girth - fabs(p.x)
                                                             : piece->size.y * girth - fabs(p.y);
    const double from_end = piece->size.z - fabs(p.z);
    if (fabs(from_side - RIVET_INSET) < 0.6 && fabs(from_end - RIVET_INSET) < 0.6) {
        return GROOVE;
    }
    return p.z < -1 || p.z >= 1 ? 0 : p.z < 0 ? LIT_EDGE : GROOVE;
}

/* Streaks of dirt, more of it near the floor, and corners knocked back to bare metal. */
static double wear_shades(const Model *model, const Surface *surface, Paint *paint) {
    const Piece *piece = surface->piece;
    const Vec p = unplaced_point(&piece->place, surface->point);
    const Vec normal = unplaced_direction(&piece->place, surface->normal);
    const bool on_bevel = piece->part->shape == BOX &&
                          fmax(fabs(normal.x), fmax(fabs(normal.y), fabs(normal.z))) < 0.85;
    if (on_bevel && *paint >= RED && *paint <= VIOLET &&
        grain(p, 1.4) > 1 - CHIPPED_SHARE * 2 * model->wear) {
        *paint = STEEL;
    }
    const double streak = grain((Vec){p.x, p.y / 3, p.z / 3}, 1.3) + grain(p, 3.7);
    const double low = model->flies ? 0 : fmax(1 - surface->point.z / GRIME_HEIGHT, 0);
    return model->wear * GRIME * (fmax(streak, 0) * 0.7 + low);
}

/* May also change the paint. */
static double pattern_shades(const Model *model, const Surface *surface, Paint *paint) {
    const Piece *piece = surface->piece;
    const Vec p = unplaced_point(&piece->place, surface->point);
    const int32_t line = (int32_t)floor(p.z / 2) - model->frame;
    switch (piece->part->pattern) {
    case HAZARD:
        *paint = in_band(p.x + p.y + p.z, 7, 3.2) ? BLACK : *paint;
        return 0;
    case BANDS:
        *paint = in_band(p.z, 5, 2.2) ? BLACK : *paint;
        return 0;
    case RIBS:
        return in_band(p.z, 2, 1) ? GROOVE : 0;
    case SLATS:
        return (in_band(p.x + p.y, 5, 1) ? GROOVE : 0) + grain((Vec){p.x, p.y, p.z / 6}, 1) / 2;
    case PLATED:
        return plate_shades(surface, p);
    case ROUGH:
        return (grain(p, 3.1) + grain(p, 1.3)) / 2;
    case DIM:
        return -4;
    case SCREEN:
        return in_band(p.z, 2, 1) && p.x < piece->size.x * (noise_hash(line, 0, 1) + 0.4) &&
                       fabs(p.x) < piece->size.x - 1 && noise_hash((int32_t)p.x, line, 2) < 0.6
                   ? 0.5
                   : -6;
    case BUBBLES:
        return noise_hash((int32_t)floor(p.x), (int32_t)floor(p.z) - 2 * model->frame, 3) > 0.92
                   ? 1
                   : -2.5;
    case ROTOR:
        return in_band(atan2(p.y, p.x) / M_PI + model->frame / 2.0, 1, 0.45) ? 1 : -4;
    case PLAIN:
        break;
    }
    return 0;
}

static Texel surface_texel(const Model *model, const Relief *relief, int32_t column, int32_t row) {
    const Surface *surface = &relief->at[row][column];
    Paint paint = surface->piece->part->paint;
    double shades = pattern_shades(model, surface, &paint);
    const double light = light_shades(surface, paints[paint].gloss);
    if (paint >= LIT_RED && model->soot > 0.5) {
        return paint_texel(paint, DEAD_LAMP + light / 2) | TEXEL_OPAQUE;
    }
    if (paint >= LIT_RED) {
        shades += LAMP_RIM + LAMP_CORE * pow(surface->normal.y, 4) + LAMP_MODELLING * light;
        return paint_texel(paint, shades + model->flare);
    }
    shades += wear_shades(model, surface, &paint);
    shades += light + edge_shades(relief, column, row);
    shades += in_shadow(relief, column, row) ? CAST_SHADOW : 0;
    shades += model->soot * SOOT * (1 + grain(surface->point, 3.3) / 2);
    return paint_texel(paint, shades);
}

/* Lamps have no outline. */
static Texel outline_texel(const Relief *relief, int32_t column, int32_t row) {
    for (size_t i = 0; i < G_N_ELEMENTS(neighbours); i++) {
        const Piece *piece =
            surface_at(relief, column + neighbours[i][0], row + neighbours[i][1])->piece;
        if (piece && piece->part->paint < LIT_RED) {
            return palette_texel(paints[piece->part->paint].ramp, OUTLINE_SHADE);
        }
    }
    return TEXEL_CLEAR;
}

/* Whether a texel lies just outside the outline. */
static bool in_halo(const Relief *relief, int32_t column, int32_t row) {
    for (size_t i = 0; i < G_N_ELEMENTS(neighbours); i++) {
        if (outline_texel(relief, column + neighbours[i][0], row + neighbours[i][1])) {
            return true;
        }
    }
    return false;
}

static Texel border_texel(const Model *model, const Relief *relief, int32_t column, int32_t row) {
    const Texel outline = outline_texel(relief, column, row);
    if (!outline && model->halo && in_halo(relief, column, row)) {
        return paint_texel(LIT_YELLOW, 1.5 * sin(2 * M_PI * model->phase));
    }
    return outline;
}

void figure_shade(const Model *model, const Relief *relief, Texel *sheet) {
    for (int32_t row = 0; row < THING_SHEET_SIZE; row++) {
        for (int32_t column = 0; column < THING_SHEET_SIZE; column++) {
            *sheet++ = relief->at[row][column].piece ? surface_texel(model, relief, column, row)
                                                     : border_texel(model, relief, column, row);
        }
    }
}
