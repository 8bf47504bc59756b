#include "cli/command.h"

#include "world/limits.h"

enum { FARTHEST_POINT = 1000000, WIDEST_ANGLE = 1000000, MOST_THREADS = 64 };

const Option option_at = {.name = "at",
                          .type = OPTION_POINT,
                          .placeholder = "X,Y",
                          .help = "stand here, in cells east and south (default: the start)",
                          .min = -FARTHEST_POINT,
                          .max = FARTHEST_POINT};

const Option option_angle = {.name = "angle",
                             .type = OPTION_NUMBER,
                             .placeholder = "DEG",
                             .help = "face this way: 0 east, 90 north (default: as at the start)",
                             .min = -WIDEST_ANGLE,
                             .max = WIDEST_ANGLE};

const Option option_fov = {.name = "fov",
                           .type = OPTION_NUMBER,
                           .placeholder = "DEG",
                           .help = "horizontal field of view (default 75, more past 3:2)",
                           .min = 1,
                           .max = 179};

const Option option_rays = {.name = "rays",
                            .type = OPTION_INTEGER,
                            .placeholder = "N|native",
                            .help = "rays a frame; native is one a pixel column",
                            .min = 1,
                            .max = LIMIT_FRAME_WIDTH,
                            .zero_word = "native",
                            .fallback = "120"};

const Option option_size = {.name = "size",
                            .type = OPTION_SIZE,
                            .placeholder = "WxH",
                            .help = "size of the picture in pixels",
                            .fallback = "960x640"};

const Option option_threads = {.name = "threads",
                               .type = OPTION_INTEGER,
                               .placeholder = "N",
                               .help = "threads that paint (default: one a core)",
                               .min = 1,
                               .max = MOST_THREADS};

const Option option_seed = {.name = "seed",
                            .type = OPTION_INTEGER,
                            .placeholder = "N",
                            .help = "seed for everything random",
                            .max = UINT32_MAX};

const Option option_fullscreen = {.name = "fullscreen", .help = "fill the screen"};

const Option option_mute = {.name = "mute", .help = "play without sound"};

const Option option_json = {.name = "json", .help = "print JSON in place of text"};

const Option option_picture = {.name = "output",
                               .letter = 'o',
                               .type = OPTION_OUTPUT_PATH,
                               .placeholder = "FILE",
                               .help = "write the picture to this .png or .ppm file",
                               .extensions = {".png", ".ppm"}};
