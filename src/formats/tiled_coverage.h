/* How much of a tile's image is drawn, which tells a texture from the image of a prop. */
#ifndef FORMATS_TILED_COVERAGE_H
#define FORMATS_TILED_COVERAGE_H

#include "world/picture.h"

typedef enum : uint8_t {
    COVERAGE_UNKNOWN,
    COVERAGE_OPAQUE,   /* also with small gaps, or with a hole inside a frame */
    COVERAGE_PARTIAL,  /* transparent along its border, but with a corner drawn */
    COVERAGE_ISOLATED, /* the same with no corner drawn, so it joins no neighbouring tile */
    COVERAGE_BLANK,
} Coverage;

/* Never returns COVERAGE_UNKNOWN. */
Coverage picture_measure_coverage(Picture picture);

#endif
