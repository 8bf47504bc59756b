#include "same_map.h"

#include <string.h>

static bool same_image(const Map *a, int32_t in_a, const Map *b, int32_t in_b) {
    if (in_a == NO_IMAGE || in_b == NO_IMAGE) {
        return in_a == in_b;
    }
    const Picture left = map_picture(a, in_a);
    const Picture right = map_picture(b, in_b);
    return left.width == right.width && left.height == right.height &&
           memcmp(left.texels, right.texels, sizeof(Texel) * (size_t)(left.width * left.height)) ==
               0;
}

static bool same_surface(const Map *a, Surface in_a, const Map *b, Surface in_b, int32_t faces) {
    if (in_a < MATERIAL_COUNT || in_b < MATERIAL_COUNT) {
        return in_a == in_b;
    }
    const MapSkin *left = &g_array_index(a->skins, MapSkin, in_a - MATERIAL_COUNT);
    const MapSkin *right = &g_array_index(b->skins, MapSkin, in_b - MATERIAL_COUNT);
    bool same = true;
    for (int32_t face = 0; face < faces; face++) {
        same &= same_image(a, left->images[face], b, right->images[face]);
    }
    return same;
}

/* Only walls, doors and panes show their entry in `walls`. */
static const char *cell_difference(const Map *a, const Map *b) {
    for (int32_t i = 0; i < a->width * a->height; i++) {
        const bool shows_wall = a->shapes[i] != SHAPE_EMPTY && a->shapes[i] != SHAPE_OUTSIDE;
        if (a->shapes[i] != b->shapes[i]) {
            return "shapes";
        }
        if (shows_wall && !same_surface(a, a->walls[i], b, b->walls[i], FACE_COUNT)) {
            return "walls";
        }
        if (!same_surface(a, a->floors[i], b, b->floors[i], 1)) {
            return "floors";
        }
        if (!same_surface(a, a->ceilings[i], b, b->ceilings[i], 1)) {
            return "ceilings";
        }
    }
    return NULL;
}

static bool same_point(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static bool same_things(const Map *a, const Map *b) {
    bool same = a->things->len == b->things->len;
    for (guint i = 0; same && i < a->things->len; i++) {
        const MapThing *left = &g_array_index(a->things, MapThing, i);
        const MapThing *right = &g_array_index(b->things, MapThing, i);
        same = left->kind == right->kind && same_point(left->position, right->position) &&
               left->angle == right->angle && left->patrols == right->patrols &&
               same_image(a, left->image, b, right->image);
    }
    return same;
}

static bool same_hints(const Map *a, const Map *b) {
    bool same = a->hints->len == b->hints->len;
    for (guint i = 0; same && i < a->hints->len; i++) {
        const MapHint *left = &g_array_index(a->hints, MapHint, i);
        const MapHint *right = &g_array_index(b->hints, MapHint, i);
        same = left->cell.x == right->cell.x && left->cell.y == right->cell.y &&
               strcmp(left->text, right->text) == 0;
    }
    return same;
}

/* For lists of plain values without padding. */
static bool same_atmosphere(Atmosphere a, Atmosphere b) {
    return a.ambient == b.ambient && a.fog == b.fog && a.fog_distance == b.fog_distance &&
           a.sky == b.sky;
}

static bool same_lamps(const GArray *a, const GArray *b) {
    bool same = a->len == b->len;
    for (guint i = 0; same && i < a->len; i++) {
        const MapLamp left = g_array_index(a, MapLamp, i);
        const MapLamp right = g_array_index(b, MapLamp, i);
        same = same_point(left.position, right.position) && left.colour == right.colour &&
               left.radius == right.radius;
    }
    return same;
}

static bool same_list(GArray *a, const GArray *b) {
    return a->len == b->len &&
           (a->len == 0 || memcmp(a->data, b->data, a->len * g_array_get_element_size(a)) == 0);
}

const char *map_difference(const Map *a, const Map *b) {
    const struct {
        const char *name;
        bool is_same;
    } parts[] = {
        {"size", a->width == b->width && a->height == b->height},
        {"name", strcmp(a->name, b->name) == 0},
        {"theme", a->theme == b->theme},
        {"par", a->par_seconds == b->par_seconds},
        {"atmosphere", same_atmosphere(a->atmosphere, b->atmosphere)},
        {"start", a->has_start == b->has_start && same_point(a->start, b->start) &&
                      a->start_angle == b->start_angle},
        {"things", same_things(a, b)},
        {"hints", same_hints(a, b)},
        {"movers", same_list(a->movers, b->movers)},
        {"lamps", same_lamps(a->lamps, b->lamps)},
        {"spawns", same_list(a->spawns, b->spawns)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (!parts[i].is_same) {
            return parts[i].name;
        }
    }
    return cell_difference(a, b);
}
