#include "cli/viewpoint.h"

#include "app/view.h"
#include "cli/command.h"

Viewpoint viewpoint_of(const Arguments *arguments, const Map *map) {
    const FrameSize size = arguments_size(arguments, &option_size);
    const int32_t rays = arguments_integer(arguments, &option_rays);
    return (Viewpoint){.at = map->start,
                       .angle = arguments_given(arguments, &option_angle)
                                    ? arguments_number(arguments, &option_angle)
                                    : map->start_angle,
                       .fov = arguments_given(arguments, &option_fov)
                                  ? arguments_number(arguments, &option_fov)
                                  : view_fov(DEFAULT_FOV, size.width, size.height),
                       .rays = rays == RAYS_NATIVE ? size.width : rays,
                       .size = size};
}
