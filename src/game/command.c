#include "game/command.h"

void command_face(Command *command, Angle facing, Angle wanted) {
    command->turn = (int16_t)angle_between(facing, wanted);
}

static int8_t speed_along(Point way, Angle angle) {
    const Fixed share = point_dot(way, point_along(angle, FIXED_ONE));
    return (int8_t)fixed_floor(share * COMMAND_FULL_SPEED + FIXED_HALF);
}

void command_walk(Command *command, Angle facing, Vec2 way) {
    const Point wanted = point_limit(point_of(way), FIXED_ONE);
    const Angle turned = (Angle)(facing + command->turn);
    command->forward = speed_along(wanted, turned);
    command->strafe = speed_along(wanted, (Angle)(turned - ANGLE_QUARTER));
}
