/* Chooses the picture of a thing: its frame of animation, its facing, its shadow and its tint. */
#ifndef APP_THING_SPRITE_H
#define APP_THING_SPRITE_H

#include "game/view.h"
#include "render/scene.h"

/* No thing's picture reaches farther than this from its position, in cells. */
#define THING_SPRITE_REACH 1.0

/* `direction` points from the viewer toward the thing, and may have any length. */
Sprite thing_sprite(const Map *map, const ThingView *thing, Vec2 direction);

/* Returns the smallest billboard, at position (0, 0), that encloses every built-in picture of
 * `kind` in the poses that loop: POSE_IDLE and POSE_WALK. */
[[nodiscard]] Billboard thing_sprite_compute_bounds(ThingKind kind);

/* Returns the elapsed fraction, 0 to 1, of a pose that does not loop. */
[[nodiscard]] double thing_sprite_get_pose_progress(const ThingView *thing);

#endif
