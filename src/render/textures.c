#include "render/textures.h"

#include "render/canvas.h"

#include <string.h>

enum {
    LARGEST_WALL_LOG2 = 10,
    LARGEST_FLAT_LOG2 = 8,
    /* Floors are lit texel by texel, so even a plain colour needs this many. */
    SMALLEST_FLAT_LOG2 = 6,
    BUDGET_TEXELS = (128 << 20) / sizeof(Texel),
};

enum { ON_WALL = 1, ON_FLAT = 2 };

/* One built-in material or one of the map's images, in that order. */
typedef struct {
    uint8_t uses;
    int32_t frames;
    int32_t natural_log2;
    Texture texture; /* of the first frame */
} Source;

typedef struct {
    const Map *map;
    MaterialSource materials;
    Source *sources;
    int32_t source_count, surface_count;
} Plan;

static int32_t source_of(const Map *map, int32_t surface, Face face) {
    if (surface < MATERIAL_COUNT) {
        return surface;
    }
    return MATERIAL_COUNT +
           g_array_index(map->skins, MapSkin, surface - MATERIAL_COUNT).images[face];
}

static Picture source_picture(const Plan *plan, int32_t source, int32_t frame) {
    return source < MATERIAL_COUNT ? plan->materials.picture((Material)source, frame)
                                   : map_picture(plan->map, source - MATERIAL_COUNT);
}

static int32_t natural_size_log2(Picture picture) {
    enum { SMALL_LOG2 = 7 };
    const int32_t side = MAX(picture.width, picture.height);
    const int32_t log2 = side > 1 ? (int32_t)g_bit_storage((gulong)side - 1) : 0;
    /* Pixel art of an awkward size gets room to keep its texels nearly even. */
    const bool divides = (1 << log2) % picture.width == 0 && (1 << log2) % picture.height == 0;
    return log2 + (!divides && log2 <= SMALL_LOG2);
}

/* Returns whether any ceiling is open to the sky. */
static bool find_uses(Plan *plan) {
    const Map *map = plan->map;
    uint8_t *uses = g_new0(uint8_t, (size_t)plan->surface_count);
    for (int32_t cell = 0; cell < map->width * map->height; cell++) {
        uses[map->walls[cell]] |= ON_WALL;
        uses[map->floors[cell]] |= ON_FLAT;
        uses[map->ceilings[cell]] |= ON_FLAT;
    }
    uses[MATERIAL_DOOR_FRAME] |= ON_WALL;
    uses[MATERIAL_SKY] |= ON_WALL;

    for (int32_t surface = 0; surface < plan->surface_count; surface++) {
        for (Face face = 0; face < FACE_COUNT && uses[surface]; face++) {
            const int32_t index = source_of(map, surface, face);
            Source *source = &plan->sources[index];
            source->uses |= uses[surface];
            source->frames = index < MATERIAL_COUNT ? plan->materials.frames((Material)index) : 1;
            source->natural_log2 = natural_size_log2(source_picture(plan, index, 0));
        }
    }
    const bool shows_sky = uses[MATERIAL_SKY] & ON_FLAT;
    g_free(uses);
    return shows_sky;
}

/* Places every source with no side above 1 << cap, unless that would pass the budget. Returns how
 * many texels that takes, or 0. */
static int32_t lay_out(Plan *plan, Textures *textures, int32_t cap) {
    int32_t flat = SMALLEST_FLAT_LOG2;
    for (int32_t i = 0; i < plan->source_count; i++) {
        if (plan->sources[i].uses & ON_FLAT) {
            flat = MAX(flat, MIN(plan->sources[i].natural_log2, LARGEST_FLAT_LOG2));
        }
    }
    textures->flat_size_log2 = MIN(flat, cap);

    int32_t total = 0;
    for (Source *source = plan->sources; source < plan->sources + plan->source_count; source++) {
        const int32_t size = MAX(source->uses & ON_WALL ? MIN(source->natural_log2, cap) : 0,
                                 source->uses & ON_FLAT ? textures->flat_size_log2 : 0);
        source->texture = (Texture){total + TEXTURE_LEVEL_SPAN(size), size};
        total += source->frames * TEXTURE_LEVEL_SPAN(size);
        if (total > BUDGET_TEXELS) {
            return 0;
        }
    }
    return total;
}

static void resample(Picture picture, Texel *out, int32_t size) {
    if (picture.width == size && picture.height == size) {
        memcpy(out, picture.texels, picture_texel_count(size, size) * sizeof *out);
        return;
    }
    while (picture.width >= 2 * size && picture.height >= 2 * size) {
        picture = picture_smaller(picture);
    }
    const int32_t step = (picture.width << 16) / size;
    for (int32_t y = 0; y < size; y++) {
        const Texel *row =
            picture.texels + (2 * y + 1) * picture.height / (2 * size) * picture.width;
        for (int32_t x = 0; x < size; x++) {
            out[y * size + x] = row[(step / 2 + x * step) >> 16];
        }
    }
    picture_build_levels(out, size, size);
}

Textures *textures_new(const Map *map, MaterialSource source) {
    Plan plan = {.map = map,
                 .materials = source,
                 .source_count = MATERIAL_COUNT + (int32_t)map->images->len,
                 .surface_count = MATERIAL_COUNT + (int32_t)map->skins->len};
    plan.sources = g_new0(Source, (size_t)plan.source_count);
    Textures *textures = g_new0(Textures, 1);
    textures->shows_sky = find_uses(&plan);

    int32_t total = 0;
    for (int32_t cap = LARGEST_WALL_LOG2; total == 0; cap--) {
        total = lay_out(&plan, textures, cap);
    }
    textures->texels = pixels_new((size_t)total + TEXTURES_READ_AHEAD);
    for (int32_t i = 0; i < plan.source_count; i++) {
        const Texture first = plan.sources[i].texture;
        g_assert(first.size_log2 >= 0);
        for (int32_t frame = 0; frame < plan.sources[i].frames; frame++) {
            const int32_t start = first.end + (frame - 1) * TEXTURE_LEVEL_SPAN(first.size_log2);
            resample(source_picture(&plan, i, frame), textures->texels + start,
                     1 << first.size_log2);
        }
    }

    textures->surfaces = g_new(SurfaceTextures, (size_t)plan.surface_count);
    for (int32_t surface = 0; surface < plan.surface_count; surface++) {
        for (Face face = 0; face < FACE_COUNT; face++) {
            textures->surfaces[surface].faces[face] =
                plan.sources[source_of(map, surface, face)].texture;
        }
    }
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        textures->animations[material].frames = plan.sources[material].frames;
        textures->animations[material].first_end = plan.sources[material].texture.end;
    }
    g_free(plan.sources);
    return textures;
}

void textures_free(Textures *textures) {
    g_aligned_free(textures->texels);
    g_free(textures->surfaces);
    g_free(textures);
}

void textures_animate(Textures *textures, uint32_t frame) {
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        const int32_t frames = textures->animations[material].frames;
        for (Face face = 0; face < FACE_COUNT && frames > 1; face++) {
            Texture *texture = &textures->surfaces[material].faces[face];
            texture->end =
                textures->animations[material].first_end +
                (int32_t)(frame % (uint32_t)frames) * TEXTURE_LEVEL_SPAN(texture->size_log2);
        }
    }
}

Picture textures_picture(const Textures *textures, Texture texture) {
    const int32_t size = 1 << texture.size_log2;
    return (Picture){size, size,
                     textures->texels + texture.end - TEXTURE_LEVEL_SPAN(texture.size_log2)};
}
