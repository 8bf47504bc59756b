#include "world/picture.h"

static int32_t halved(int32_t length) {
    return (length + 1) / 2;
}

size_t picture_texel_count(int32_t width, int32_t height) {
    size_t count = 1;
    for (; width > 1 || height > 1; width = halved(width), height = halved(height)) {
        count += (size_t)width * (size_t)height;
    }
    return count;
}

Picture picture_smaller(Picture picture) {
    if (picture.width == 1 && picture.height == 1) {
        return picture;
    }
    return (Picture){halved(picture.width), halved(picture.height),
                     picture.texels + picture.width * picture.height};
}

/* Clear texels lend no colour, so sprites get no dark fringe. Two drawn texels of the four keep
 * the result drawn, so thin bars and limbs last into the distance. */
static Texel average(const Texel block[4]) {
    uint64_t sums = 0; /* one channel in each 16 bits */
    uint32_t drawn = 0;
    for (int32_t i = 0; i < 4; i++) {
        if (texel_is_drawn(block[i])) {
            sums += (block[i] & 0x00FF00FFU) | (uint64_t)(block[i] & 0xFF00FF00U) << 24;
            drawn++;
        }
    }
    if (drawn < 2) {
        return TEXEL_CLEAR;
    }
    static const uint32_t reciprocals[] = {[2] = 32768, [3] = 21846, [4] = 16384};
    static const uint32_t places[] = {0, 16, 8, 24};
    Texel result = 0;
    for (uint32_t i = 0; i < 4; i++) {
        const uint32_t sum = (uint32_t)(sums >> (16 * i)) & 0xFFFFU;
        result |= ((sum + drawn / 2) * reciprocals[drawn] >> 16) << places[i];
    }
    return result;
}

void picture_build_levels(Texel *texels, int32_t width, int32_t height) {
    for (; width > 1 || height > 1; width = halved(width), height = halved(height)) {
        const Texel *source = texels;
        texels += width * height;
        Texel *out = texels;
        for (int32_t y = 0; y < height; y += 2) {
            const Texel *upper = source + y * width;
            const Texel *lower = y + 1 < height ? upper + width : upper;
            for (int32_t x = 0; x < width; x += 2) {
                const int32_t right = x + 1 < width ? x + 1 : x;
                *out++ = average((const Texel[]){upper[x], upper[right], lower[x], lower[right]});
            }
        }
    }
}
