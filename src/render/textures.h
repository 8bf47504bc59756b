/* The textures of one map, gathered in one block of memory so that a vector of offsets can reach
 * any of them. Each is a square whose side is a power of two, with all its mip levels. */
#ifndef RENDER_TEXTURES_H
#define RENDER_TEXTURES_H

#include "world/map.h"

typedef struct {
    int32_t end;       /* offset just past its last, 1x1 level */
    int32_t size_log2; /* of its first level */
} Texture;

typedef struct {
    Texture faces[FACE_COUNT];
} SurfaceTextures;

/* Where the built-in materials come from. */
typedef struct {
    int32_t (*frames)(Material material);
    Picture (*picture)(Material material, int32_t frame);
} MaterialSource;

/* Kernels load whole vectors, and ask for what is next, up to this far past any texel. */
enum { TEXTURES_READ_AHEAD = 48 };

/* Read the fields freely. Only surfaces that the map uses are filled in. */
typedef struct {
    Texel *texels;
    SurfaceTextures *surfaces; /* by Surface, at the current frame of animation */
    int32_t flat_size_log2;    /* every floor and ceiling has a level of this size */
    bool shows_sky;
    struct {
        int32_t frames, first_end;
    } animations[MATERIAL_COUNT];
} Textures;

/* A map's own pictures are resampled to squares: up to 1024 texels on walls and 256 on floors, and
 * smaller if together they would pass 128 MiB. */
Textures *textures_new(const Map *map, MaterialSource source);
void textures_free(Textures *textures);

/* Shows each animated material's frame for a count that only ever goes up. */
void textures_animate(Textures *textures, uint32_t frame);

/* How far before a texture's end its level of a given size starts: 1 + 4 + 16 and so on. It is a
 * macro so that it also serves for vectors. */
#define TEXTURE_LEVEL_SPAN(size_log2) (0x55555555 & ((4 << 2 * (size_log2)) - 1))

Picture textures_picture(const Textures *textures, Texture texture);

#endif
