/* Lights the texels that each column's wall or pane shows. A vector's lanes are neighbouring
 * columns. */
#include "render/kernel_set.h"
#include "render/wall_texels.h"

/* North and south faces are a little darker, so that corners show in any light. */
enum { SIDE_LIGHT = 108 };

enum { PIXEL_ART_LOG2 = 7 };

/* The hits of a group of columns. */
typedef struct {
    Ints present; /* in this layer */
    Floats depth, u, x, y;
    Ints face, texture_end, size_log2;
} Hits;

/* Where the columns' texels are. */
typedef struct {
    Ints middle; /* offset of the first one below the middle */
    Ints size;   /* of the mip level */
    Floats per_pixel;
} Sources;

/* Neighbouring columns mostly hit the same face. */
typedef struct {
    const RayHit *hit;
    Texture texture;
} LastTexture;

/* A column with nothing in this layer borrows its wall, so that every lane holds sound numbers. */
INLINE Hits read_hits(const Painting *painting, int32_t layer, int32_t x, LastTexture *last) {
    Hits hits = {0};
#pragma GCC unroll 16
    for (int32_t lane = 0; lane < LANES; lane++) {
        const Column *column = &painting->columns[MIN(x + lane, painting->canvas->width - 1)];
        const bool present = layer <= column->pane_count;
        const RayHit *hit = present && layer > 0 ? &column->panes[layer - 1] : &column->wall;
        if (!last->hit || hit->cell.x != last->hit->cell.x || hit->cell.y != last->hit->cell.y ||
            hit->face != last->hit->face) {
            *last = (LastTexture){hit, scene_texture(painting->scene, hit)};
        }
        hits.present[lane] = -present;
        hits.depth[lane] = (float)hit->depth;
        hits.u[lane] = (float)hit->u;
        hits.x[lane] = (float)hit->point.x;
        hits.y[lane] = (float)hit->point.y;
        hits.face[lane] = (int32_t)hit->face;
        hits.texture_end[lane] = last->texture.end;
        hits.size_log2[lane] = last->texture.size_log2;
    }
    return hits;
}

INLINE Ints faces_along_x(const Hits *hits) {
    return (hits->face == FACE_EAST) | (hits->face == FACE_WEST);
}

INLINE Sources find_sources(const Camera *camera, const Hits *hits, float focal) {
    /* Seen at a slant, texels crowd sideways by depth / distance from the wall's plane. Following
     * only half of that keeps corridors sharp. */
    const Lanes from_plane =
        lanes_select(faces_along_x(hits), (Lanes)(hits->x - (float)camera->origin.x),
                     (Lanes)(hits->y - (float)camera->origin.y)) &
        INT32_MAX;
    const Floats slant = floats_clamp(hits->depth / (2.0F * (Floats)from_plane), 1.0F, 1e6F);
    const Floats cells_per_pixel = hits->depth / focal;
    const Floats crowding = cells_per_pixel * slant * floats_from_ints(1 << hits->size_log2);
    /* The fine levels of a large texture shimmer unless every texel has a pixel to itself. */
    const Ints last_fine_level =
        ints_clamp(hits->size_log2 - PIXEL_ART_LOG2, ints_of(0), hits->size_log2);
    const Ints size_log2 =
        hits->size_log2 - ints_clamp(mip_levels(crowding, hits->size_log2),
                                     mip_levels(1.5F * crowding, last_fine_level), hits->size_log2);
    const Ints size = 1 << size_log2;
    const Ints across =
        ints_clamp(ints_from_floats(hits->u * floats_from_ints(size)), ints_of(0), size - 1);
    return (Sources){.middle = hits->texture_end - TEXTURE_LEVEL_SPAN(size_log2) +
                               ((size >> 1) << size_log2) + across,
                     .size = size,
                     .per_pixel = cells_per_pixel * floats_from_ints(size)};
}

/* A face takes the light of the first sample in front of it. */
INLINE Lanes light_on_faces(const Painting *painting, const Hits *hits, const Fog *fog) {
    const float to_sample = 0.5F / LIGHT_SAMPLES_PER_CELL;
    const Floats east = floats_from_ints((hits->face == FACE_WEST) - (hits->face == FACE_EAST));
    const Floats south = floats_from_ints((hits->face == FACE_NORTH) - (hits->face == FACE_SOUTH));
    const Ints face_light = SIDE_LIGHT + ((LIGHT_FULL - SIDE_LIGHT) & faces_along_x(hits));
    return light_at(&painting->light, hits->x + east * to_sample, hits->y + south * to_sample,
                    bytes_scale(fog->clarity, grey_of(face_light)));
}

INLINE void shade_group(const Painting *painting, const WallLayer *layer, int32_t x,
                        const Hits *hits, float focal) {
    const Sources sources = find_sources(&painting->scene->camera, hits, focal);
    const Lanes steps =
        (Lanes)ints_from_floats(floats_clamp(sources.per_pixel, 0.0F, STEP_MAX) * (1 << STEP_BITS));
    /* A wall covers the pairs whose centres lie within half its height. */
    const Floats half_height =
        floats_clamp((float)EYE_HEIGHT * focal / hits->depth, 0.0F, (float)painting->pairs);
    const Ints reach = ints_from_floats(half_height + 0.5F) & hits->present;
    const Ints lengths =
        (Ints)((steps / 2 * (Lanes)(2 * reach - 1) >> STEP_BITS) + 1) & (reach > 0);
    lanes_store(layer->reach + x, (Lanes)reach);
    lanes_store(layer->steps + x, steps);
    const int32_t length = ints_most(lengths);
    const Fog fog = fog_at(painting->scene, hits->depth);
    const WallTexels wall = {sources.middle, sources.size, light_on_faces(painting, hits, &fog),
                             fog};
    const bool side_by_side = lanes_can_pick(wall.middle) &&
                              !any_negative(wall.size != wall.size[0]) &&
                              length <= (wall.size[0] + 1) / 2;
    layer->groups[x / LANES] = (ColumnGroup){ints_least(reach),
                                             ints_most(reach),
                                             (uint32_t)ints_least((Ints)steps),
                                             (uint32_t)ints_most((Ints)steps),
                                             (int16_t)length,
                                             side_by_side};

    const Texel *texels = painting->scene->textures->texels;
    if (length > STRIP_LENGTH) {
        layer->texels[x / LANES] = wall;
    } else if (side_by_side) {
        strip_shade(strip_of(painting, layer, x), length, &wall, texels, true, false);
    } else {
        strip_shade(strip_of(painting, layer, x), length, &wall, texels, false, false);
    }
}

void KERNEL(shade_walls)(const Painting *painting, int32_t layer, ColumnRun run) {
    const float focal = (float)camera_focal_length(&painting->scene->camera);
    LastTexture last = {0};
    for (int32_t x = run.first; x < run.end; x += LANES) {
        const Hits hits = read_hits(painting, layer, x, &last);
        shade_group(painting, &painting->layers[layer], x, &hits, focal);
    }
}
