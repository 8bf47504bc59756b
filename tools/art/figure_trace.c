#include "figure_trace.h"

#include <glib.h>

/* Each texel takes a vote among a grid of rays. Edges stay hard, but thin parts stay unbroken. */
enum { GRID = 3, RAYS = GRID * GRID, RAYS_TO_COVER = 4 };
enum { BOX_SIDES = 4, GEM_SIDES = 6, TUBE_SIDES = 16, MAX_PLANES = 18 };

static const double BEVEL_SHARE = 0.4, BEVEL_MOST = 1.3;
static const double TUBE_LIP = 0.8;
static const double GEM_POINT_SLOPE = 0.6;

/* The points p with dot(normal, p) <= offset. */
typedef struct {
    Vec normal;
    double offset;
} Plane;

/* A piece made ready for rays, in its own space. All but balls are bounded by planes. */
typedef struct {
    const Piece *piece;
    Vec ray; /* one step towards the viewer */
    double left, right, top, bottom;
    Plane planes[MAX_PLANES];
    double per_slope[MAX_PLANES];
    int32_t plane_count;
} Hull;

typedef struct {
    const Hull *hull;
    double nearness;
    int32_t plane;
} Hit;

static void add_plane(Hull *hull, Vec normal, double offset) {
    const double length = vec_length(normal);
    const Plane plane = {vec_scale(normal, 1 / length), offset / length};
    const double slope = vec_dot(plane.normal, hull->ray);
    hull->per_slope[hull->plane_count] = 1 / (fabs(slope) < 1e-9 ? 1e-9 : slope);
    hull->planes[hull->plane_count++] = plane;
}

static void add_bevel(Hull *hull, int32_t first, int32_t second, double bevel) {
    const Plane a = hull->planes[first], b = hull->planes[second];
    add_plane(hull, vec_add(a.normal, b.normal), a.offset + b.offset - bevel);
}

/* The sides come first, then the top and the bottom. */
static void add_prism(Hull *hull, int32_t sides) {
    const Vec size = hull->piece->size;
    const double taper = hull->piece->part->taper;
    for (int32_t i = 0; i < sides; i++) {
        const double angle = 2 * M_PI * i / sides;
        add_plane(hull, (Vec){cos(angle) / size.x, sin(angle) / size.y, taper / 2 / size.z},
                  1 - taper / 2);
    }
    add_plane(hull, (Vec){0, 0, 1}, size.z);
    add_plane(hull, (Vec){0, 0, -1}, size.z);
}

static void add_box(Hull *hull) {
    const Vec size = hull->piece->size;
    const double given = hull->piece->part->bevel;
    const double bevel =
        given > 0 ? given : fmin(BEVEL_MOST, BEVEL_SHARE * fmin(size.x, fmin(size.y, size.z)));
    add_prism(hull, BOX_SIDES);
    for (int32_t side = 0; side < BOX_SIDES; side++) {
        add_bevel(hull, side, (side + 1) % BOX_SIDES, bevel);
        add_bevel(hull, side, BOX_SIDES, bevel);
        add_bevel(hull, side, BOX_SIDES + 1, bevel);
    }
}

static void add_gem(Hull *hull) {
    add_prism(hull, GEM_SIDES);
    for (int32_t side = 0; side < GEM_SIDES; side++) {
        const Vec out = hull->planes[side].normal;
        add_plane(hull, (Vec){out.x, out.y, GEM_POINT_SLOPE},
                  GEM_POINT_SLOPE * hull->piece->size.z);
    }
}

static void build_hull(const Model *model, const Piece *piece, Hull *hull) {
    *hull = (Hull){
        .piece = piece,
        .ray = unplaced_direction(&piece->place, (Vec){0, 1, model->tilt}),
        .left = THING_SHEET_COLUMN - piece_reach(piece, (Vec){-1, 0, 0}),
        .right = THING_SHEET_COLUMN + piece_reach(piece, (Vec){1, 0, 0}),
        .top = THING_SHEET_FLOOR - piece_reach(piece, (Vec){0, -model->tilt, 1}),
        .bottom = THING_SHEET_FLOOR + piece_reach(piece, (Vec){0, model->tilt, -1}),
    };
    if (piece->part->shape == BOX) {
        add_box(hull);
    } else if (piece->part->shape == GEM) {
        add_gem(hull);
    } else if (piece->part->shape != BALL) {
        add_prism(hull, TUBE_SIDES);
    }
}

static Hit meet_ball(const Hull *hull, Vec start) {
    const Vec from = vec_over(start, hull->piece->size);
    const Vec along = vec_over(hull->ray, hull->piece->size);
    const double a = vec_dot(along, along), b = vec_dot(from, along);
    const double square = b * b - a * (vec_dot(from, from) - 1);
    return square < 0 ? (Hit){0} : (Hit){.hull = hull, .nearness = (sqrt(square) - b) / a};
}

static Hit meet_planes(const Hull *hull, Vec start) {
    Hit hit = {.hull = hull, .nearness = INFINITY};
    double back = -INFINITY;
    for (int32_t i = 0; i < hull->plane_count; i++) {
        const Plane *plane = &hull->planes[i];
        const double crossing =
            (plane->offset - vec_dot(plane->normal, start)) * hull->per_slope[i];
        if (hull->per_slope[i] < 0) {
            back = MAX(back, crossing);
        } else if (crossing < hit.nearness) {
            hit.nearness = crossing;
            hit.plane = i;
        }
        if (back > hit.nearness) {
            return (Hit){0};
        }
    }
    return hit;
}

static Vec hit_normal(Hit hit, Vec point) {
    const Piece *piece = hit.hull->piece;
    const Vec local = unplaced_point(&piece->place, point);
    Vec normal = hit.hull->planes[hit.plane].normal;
    if (piece->part->shape == BALL) {
        normal = vec_over(vec_over(local, piece->size), piece->size);
    } else if (piece->part->shape == TUBE && hit.plane < TUBE_SIDES) {
        const bool at_lip = piece->size.z > 2 && piece->size.z - fabs(local.z) < TUBE_LIP;
        const Vec out = vec_unit((Vec){local.x / pow(piece->size.x, 2) + normal.x * 1e-6,
                                       local.y / pow(piece->size.y, 2) + normal.y * 1e-6, 0});
        normal = vec_add(vec_scale(out, hypot(normal.x, normal.y)),
                         (Vec){0, 0, normal.z + (at_lip ? copysign(TUBE_LIP, local.z) : 0)});
    }
    return vec_unit(placed_direction(&piece->place, normal));
}

/* Ray 0 goes through the texel's centre, and the later ones further from it. */
static Vec ray_point(const Model *model, int32_t column, int32_t row, int32_t ray, double y) {
    static const double offsets[RAYS][2] = {{0, 0},   {0, -1}, {-1, 0}, {1, 0}, {0, 1},
                                            {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    return (Vec){column + 0.5 + offsets[ray][0] / GRID - THING_SHEET_COLUMN, y,
                 THING_SHEET_FLOOR - (row + 0.5 + offsets[ray][1] / GRID) + model->tilt * y};
}

static void cast_rays(const Model *model, const Hull *hull, int32_t column, int32_t row,
                      Hit *hits) {
    for (int32_t ray = 0; ray < RAYS; ray++) {
        const Vec from = ray_point(model, column, row, ray, 0);
        const Vec start = unplaced_point(&hull->piece->place, from);
        const Hit hit = hull->plane_count ? meet_planes(hull, start) : meet_ball(hull, start);
        if (hit.hull && (!hits[ray].hull || hit.nearness > hits[ray].nearness) &&
            (model->flies || from.z + model->tilt * hit.nearness >= 0)) {
            hits[ray] = hit;
        }
    }
}

/* Lamps count double, so that an eye of a texel or two never drops out. */
static Surface vote(const Model *model, int32_t column, int32_t row, const Hit *hits) {
    int32_t covered = 0, winner = 0, most = 0;
    for (int32_t ray = 0; ray < RAYS; ray++) {
        if (!hits[ray].hull) {
            continue;
        }
        const int32_t weight = hits[ray].hull->piece->part->paint >= LIT_RED ? 2 : 1;
        int32_t votes = 0;
        for (int32_t other = ray; other < RAYS; other++) {
            votes += hits[other].hull == hits[ray].hull ? weight : 0;
        }
        covered++;
        if (votes > most) {
            most = votes;
            winner = ray;
        }
    }
    if (covered < RAYS_TO_COVER) {
        return (Surface){0};
    }
    const Vec point = ray_point(model, column, row, winner, hits[winner].nearness);
    return (Surface){hits[winner].hull->piece, point, hit_normal(hits[winner], point)};
}

void figure_trace(const Model *model, Relief *relief) {
    Hull *hulls = g_new(Hull, (size_t)model->count);
    Hull *end = hulls;
    for (const Piece *piece = model->pieces; piece < model->pieces + model->count; piece++) {
        if (piece_is_solid(piece)) {
            build_hull(model, piece, end++);
        }
    }
    for (int32_t row = 0; row < THING_SHEET_SIZE; row++) {
        Hit hits[THING_SHEET_SIZE][RAYS] = {0};
        for (const Hull *hull = hulls; hull < end; hull++) {
            if (row + 1 < hull->top || row > hull->bottom) {
                continue;
            }
            const double stop = fmin(hull->right, THING_SHEET_SIZE);
            for (int32_t column = MAX((int32_t)hull->left, 0); column < stop; column++) {
                cast_rays(model, hull, column, row, hits[column]);
            }
        }
        for (int32_t column = 0; column < THING_SHEET_SIZE; column++) {
            relief->at[row][column] = vote(model, column, row, hits[column]);
        }
    }
    g_free(hulls);
}
