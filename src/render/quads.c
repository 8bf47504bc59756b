#include "render/quads.h"

#include <glib.h>

enum { FIRST_CAPACITY = 16384 };

void quads_release(Quads *quads) {
    g_free(quads->items);
    *quads = (Quads){0};
}

void quads_add(Quads *quads, Quad quad) {
    if (quads->count == quads->capacity) {
        quads->capacity = MAX(2 * quads->capacity, (size_t)FIRST_CAPACITY);
        quads->items = g_renew(Quad, quads->items, quads->capacity);
    }
    quads->items[quads->count++] = quad;
}

void quads_add_picture(Quads *quads, Picture picture, int32_t x, int32_t y, int32_t scale) {
    for (int32_t row = 0; row < picture.height; row++) {
        const Texel *texels = picture.texels + row * picture.width;
        for (int32_t first = 0, end = 0; first < picture.width; first = end) {
            while (end < picture.width && texels[end] == texels[first]) {
                end++;
            }
            if (texel_is_drawn(texels[first])) {
                quads_add(quads, (Quad){x + first * scale, y + row * scale, (end - first) * scale,
                                        scale, texels[first] | TEXEL_OPAQUE});
            }
        }
    }
}
