/* Arithmetic on single colours. The kernels have their own, on vectors. */
#ifndef RENDER_RGB_H
#define RENDER_RGB_H

#include "world/picture.h"

/* `share` is from 0 to 1. */
static inline Rgb rgb_scale(Rgb colour, float share) {
    const uint32_t of_256 = (uint32_t)(int32_t)(share * 256.0F);
    return ((colour & 0xFF00FFU) * of_256 >> 8 & 0xFF00FFU) |
           ((colour & 0xFF00U) * of_256 >> 8 & 0xFF00U);
}

/* Each channel stops at 255. */
static inline Rgb rgb_add(Rgb a, Rgb b) {
    const uint32_t overflows = ((a & b) + (((a ^ b) & 0xFEFEFEU) >> 1)) & 0x808080U;
    return (a + b - (overflows << 1)) | ((overflows << 1) - (overflows >> 7));
}

#endif
