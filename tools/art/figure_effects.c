#include "figure_effects.h"

#include "figure_shade.h"
#include "noise.h"

#include <glib.h>
#include <string.h>

enum { SPARK_COUNT = 11, PUFF_COUNT = 13, FLASH_POINTS = 8 };

static const double ARC_JOINT = 3.5, ARC_WANDER = 3;

typedef struct {
    const Model *model;
    const Relief *relief;
    Texel *sheet;
    const Piece *piece;
    Vec centre; /* on the sheet */
    int32_t seed;
} Brush;

/* A point of a round effect, from -1 to 1 each way with v upwards, and how it is to be shaded. */
typedef bool Blot(const Brush *brush, double u, double v, double *lighter);

static void dab(const Brush *brush, double x, double y, double lighter) {
    const int32_t column = (int32_t)floor(x), row = (int32_t)floor(y);
    if (on_sheet(column, row)) {
        const Surface *surface = &brush->relief->at[row][column];
        if (!surface->piece || surface->point.y <= brush->centre.y) {
            brush->sheet[row * THING_SHEET_SIZE + column] =
                paint_texel(brush->piece->part->paint, lighter);
        }
    }
}

/* From -1 to 1. */
static double chance(const Brush *brush, int32_t index, int32_t which) {
    return noise_hash(index, which, brush->seed);
}

static double turbulence(const Brush *brush, double u, double v) {
    return noise_cloudy(u / 2 + 1, v / 2 + 1, (Lattice){5, 5, brush->seed}) * 1.6;
}

static bool flash(const Brush *brush, double u, double v, double *lighter) {
    const double around = (atan2(v, u) / (2 * M_PI) + 1) * FLASH_POINTS;
    const int32_t point = (int32_t)lround(around) % FLASH_POINTS;
    const double length = (point % 2 ? 0.72 : 0.86) + 0.14 * chance(brush, point, 0);
    const double edge = 0.44 + (length - 0.44) * pow(1 - 2 * fabs(around - round(around)), 1.5);
    const double out = hypot(u, v) / edge;
    *lighter = 6 - 7 * out;
    return out < 1;
}

static bool orb(const Brush *brush, double u, double v, double *lighter) {
    const double out = hypot(u, v) + 0.06 * sin(9 * atan2(v, u) + 3 * chance(brush, 0, 0));
    *lighter = 5 - 7.5 * out * out;
    return out < 0.93;
}

static bool flame(const Brush *brush, double u, double v, double *lighter) {
    const double up = (v + 1) / 2, time = 2 * M_PI * brush->model->phase;
    const double across = u + 0.3 * up * sin(7 * up - time);
    const double tongues = 0.16 * sin(9 * across + time) + 0.1 * sin(15 * across - 2 * time);
    const double heat = 1 - across * across * (1 + 1.5 * up) - up * 1.15 + tongues * (0.3 + up);
    *lighter = 8.5 * heat - 3.2;
    return heat > 0;
}

/* A cloud is a heap of balls. This gives how far the nearest bulges at a point, from 0 to 1, and
 * how much it faces upwards there. A part's taper hollows the cloud out, as it burns away. */
static double cloud(const Brush *brush, double u, double v, double *upwards) {
    const double hollow = brush->piece->part->taper;
    const double swirl_u = turbulence(brush, u, v), swirl_v = turbulence(brush, v + 1, u);
    u += 0.11 * swirl_u;
    v += 0.11 * swirl_v;
    double nearest = 0, bulge = 0;
    for (int32_t i = 0; i < PUFF_COUNT; i++) {
        const double golden_angle = 2.39996;
        const double out = 0.66 * fmax(sqrt((double)i / PUFF_COUNT), hollow);
        const double angle = i * golden_angle + 0.6 * chance(brush, i, 0);
        const double radius = (0.5 - 0.24 * out + 0.05 * chance(brush, i, 1)) * (1 - 0.6 * hollow);
        const double x = (u - out * cos(angle)) / radius, y = (v - out * sin(angle)) / radius;
        const double square = 1 - x * x - y * y;
        if (square > 0 && sqrt(square) * radius + 0.4 * (1 - out) > nearest) {
            bulge = sqrt(square);
            nearest = bulge * radius + 0.4 * (1 - out);
            *upwards = 0.8 * y - 0.5 * x;
        }
    }
    return bulge;
}

static bool fireball(const Brush *brush, double u, double v, double *lighter) {
    double upwards = 0;
    const double bulge = cloud(brush, u, v, &upwards);
    *lighter = 5 * bulge + upwards + 2 * turbulence(brush, v, u) - 5 * hypot(u, v) - 0.8 -
               2 * brush->piece->part->taper;
    return bulge > 0;
}

static bool smoke(const Brush *brush, double u, double v, double *lighter) {
    double upwards = 0;
    const double bulge = cloud(brush, u, v, &upwards);
    *lighter = 1.8 * upwards + bulge + turbulence(brush, v, u);
    return bulge > 0;
}

static void draw_blot(const Brush *brush, Blot *blot) {
    const Vec size = brush->piece->size;
    const int32_t columns = (int32_t)ceil(size.x), rows = (int32_t)ceil(size.z);
    for (int32_t y = -rows; y <= rows; y++) {
        for (int32_t x = -columns; x <= columns; x++) {
            double lighter = 0;
            if (blot(brush, x / size.x, -y / size.z, &lighter)) {
                dab(brush, brush->centre.x + x, brush->centre.z + y, lighter);
            }
        }
    }
}

static void draw_line(const Brush *brush, Vec from, Vec to, double first, double last) {
    const int32_t steps = 1 + (int32_t)fmax(fabs(to.x - from.x), fabs(to.z - from.z));
    for (int32_t i = 0; i <= steps; i++) {
        const double share = (double)i / steps;
        const Vec point = vec_add(from, vec_scale(vec_sub(to, from), share));
        dab(brush, point.x, point.z, first + (last - first) * share);
    }
}

static void draw_sparks(const Brush *brush) {
    for (int32_t i = 0; i < SPARK_COUNT; i++) {
        const double angle = (i + 0.4 * chance(brush, i, 0)) * 2 * M_PI / SPARK_COUNT;
        const double out = brush->piece->size.x * (0.75 + 0.25 * chance(brush, i, 1));
        const Vec way = {cos(angle), 0, sin(angle) * 0.7};
        const Vec tip = vec_add(brush->centre, vec_scale(way, out));
        if (brush->model->flies || tip.z < THING_SHEET_FLOOR) {
            draw_line(brush, vec_sub(tip, vec_scale(way, 2)), tip, -2, 3);
        }
    }
}

static void draw_arc(const Brush *brush) {
    const Piece *piece = brush->piece;
    const int32_t joints = 1 + (int32_t)(2 * piece->size.z / ARC_JOINT);
    Vec last = {0};
    for (int32_t i = 0; i <= joints; i++) {
        const Vec along = {0, 0, piece->size.z * (2.0 * i / joints - 1)};
        Vec next = sheet_point(brush->model, placed_point(&piece->place, along));
        if (i > 0 && i < joints) {
            next.x += ARC_WANDER * chance(brush, i, 0) / 2;
            next.z += ARC_WANDER * chance(brush, i, 1);
        }
        if (i > 0) {
            const Vec below = {0, 0, 1};
            draw_line(brush, vec_add(last, below), vec_add(next, below), -1, -1);
            draw_line(brush, last, next, 3, 3);
        }
        last = next;
    }
}

static void draw_stamp(const Brush *brush) {
    const char *const *grid = brush->piece->part->grid;
    int32_t rows = 0;
    while (grid[rows]) {
        rows++;
    }

    const double top = brush->centre.z + 0.5 - rows / 2.0;
    for (int32_t row = 0; row < rows; row++) {
        const double left = brush->centre.x + 0.5 - (double)strlen(grid[row]) / 2;
        for (int32_t column = 0; grid[row][column]; column++) {
            if (grid[row][column] != '.') {
                dab(brush, left + column, top + row, grid[row][column] == '+' ? 3 : 0);
            }
        }
    }
}

void figure_draw_effects(const Model *model, const Relief *relief, Texel *sheet) {
    static Blot *const blots[] = {
        [FLASH] = flash, [ORB] = orb, [FLAME] = flame, [FIREBALL] = fireball, [SMOKE] = smoke};
    Brush brush = {.model = model, .relief = relief};
    brush.sheet = sheet;
    for (int32_t i = 0; i < model->count; i++) {
        brush.piece = &model->pieces[i];
        brush.centre = sheet_point(model, brush.piece->place.origin);
        brush.seed = model->frame * MODEL_MAX_PIECES + i;
        const Shape shape = brush.piece->part->shape;
        if (shape == STAMP) {
            draw_stamp(&brush);
        } else if (shape == ARC) {
            draw_arc(&brush);
        } else if (shape == SPARKS) {
            draw_sparks(&brush);
        } else if (!piece_is_solid(brush.piece)) {
            draw_blot(&brush, blots[shape]);
        }
    }
}
