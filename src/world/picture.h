/* Pictures in memory: textures, sprites and icons, with their mip levels. */
#ifndef WORLD_PICTURE_H
#define WORLD_PICTURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* 0xAARRGGBB. The top bit says that the texel is drawn at all. AA falls from 0xFF to 0x80 as the
 * texel glows more, up to ignoring the light around it. */
typedef uint32_t Texel;

/* 0xRRGGBB. */
typedef uint32_t Rgb;

#define TEXEL_CLEAR 0x00000000U
#define TEXEL_OPAQUE 0xFF000000U
#define TEXEL_GLOWING 0x80000000U
#define TEXEL_RGB 0x00FFFFFFU

/* A borrowed view. The texels run row by row from the top left, and are followed by each smaller
 * level in turn (half the size, rounded up) down to 1x1. */
typedef struct {
    int32_t width, height;
    const Texel *texels;
} Picture;

static inline bool texel_is_drawn(Texel texel) {
    return texel >= TEXEL_GLOWING;
}

/* How many texels a picture of this size holds, all levels counted. */
size_t picture_texel_count(int32_t width, int32_t height);

/* Fills in the smaller levels behind the first. `texels` holds picture_texel_count entries. */
void picture_build_levels(Texel *texels, int32_t width, int32_t height);

/* The next level down; a 1x1 picture is its own. */
Picture picture_smaller(Picture picture);

#endif
