/* The stated limits. Past one of them, input is refused before anything large is allocated. */
#ifndef WORLD_LIMITS_H
#define WORLD_LIMITS_H

enum {
    LIMIT_MAP_SIDE = 2048,
    LIMIT_THINGS = 16384,
    LIMIT_LAMPS = 16384,
    LIMIT_MOVERS = 65536, /* doors and pushwalls */
    LIMIT_MAP_IMAGES = 4096,
    LIMIT_MAP_TEXELS = 128 << 20, /* in all of a map's images together */
    LIMIT_MARKS = 16384,          /* hints, and likewise arena spawns */
    LIMIT_IMAGE_SIDE = 4096,
    LIMIT_FILE_BYTES = 64 << 20, /* also once decompressed */
    LIMIT_FRAME_WIDTH = 7680,
    LIMIT_FRAME_HEIGHT = 4320,
    LIMIT_LAMP_RADIUS = 12, /* cells */
};

#endif
