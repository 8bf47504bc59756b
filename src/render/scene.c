#include "render/scene.h"

#include <math.h>

static bool is_door_jamb(const Grid *grid, const RayHit *hit) {
    const bool faces_along_x = hit->face == FACE_EAST || hit->face == FACE_WEST;
    const Shape in_front = grid_shape(grid, cell_beside(hit->cell, hit->face));
    return hit->shape == SHAPE_WALL && in_front == (faces_along_x ? SHAPE_DOOR_EW : SHAPE_DOOR_NS);
}

Texture scene_texture(const Scene *scene, const RayHit *hit) {
    Surface surface = MATERIAL_SKY; /* it is clear, so a gap in a map's walls shows as darkness */
    if (is_door_jamb(&scene->grid, hit)) {
        surface = MATERIAL_DOOR_FRAME;
    } else if (hit->shape != SHAPE_OUTSIDE) {
        surface = scene->walls[grid_index(&scene->grid, hit->cell)];
    }
    return scene->textures->surfaces[surface].faces[hit->face];
}

double scene_get_fog_limit(const Scene *scene) {
    /* In fog_at, LIGHT_FULL / (1 + ratio * ratio) rounds to 0 from here on. */
    constexpr double opaque_ratio = 16;
    return scene->fog_distance > 0 ? opaque_ratio * MAX(scene->fog_distance, FOG_DISTANCE_MIN)
                                   : INFINITY;
}
