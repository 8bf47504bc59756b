/* Where a command looks from: the VIEW_OPTIONS, with the map's start for what they leave out. */
#ifndef CLI_VIEWPOINT_H
#define CLI_VIEWPOINT_H

#include "cli/options.h"
#include "world/map.h"

typedef struct {
    Vec2 at;
    double angle;
    double fov;   /* horizontal; the default is already widened for a wide picture */
    int32_t rays; /* at least 1: native is the picture's width */
    FrameSize size;
} Viewpoint;

/* For a map from load_map, which has made --at its start, or refused it. */
Viewpoint viewpoint_of(const Arguments *arguments, const Map *map);

#endif
