/* Choosing a target and a weapon, aiming and firing. */
#ifndef BOT_GUNNERY_H
#define BOT_GUNNERY_H

#include "senses.h"

/* All zeros, but for the seed, is a fine start. */
typedef struct {
    uint64_t random;
    uint32_t target_id;
    int32_t ticks_on_target; /* or since there was one */
    int32_t ticks_unhurt;    /* since the target was last damaged */
    int32_t aim_error;       /* Angle */
    int32_t choice_wait;     /* ticks until it may change weapons again */
} Gunnery;

/* The most pressing thing that a shot could reach, or NULL. `obstacle` is a barrel that blocks the
 * route, or NULL. Call this once a tick. */
const Thing *gunnery_choose_target(Gunnery *gunnery, const Senses *senses, const Thing *obstacle);

/* Sets the command's turn, weapon choice, and the buttons for firing and zooming. */
void gunnery_engage(Gunnery *gunnery, const Senses *senses, const Thing *target, Command *command);

/* Reloads in a quiet moment. */
void gunnery_rest(const Gunnery *gunnery, const Senses *senses, Command *command);

/* Turns toward an angle, as fast as the bot's skill allows. */
void gunnery_turn(const Senses *senses, Angle wanted, Command *command);

/* The distance at which the weapon in hand is best used on a target. */
Fixed gunnery_best_range(const Senses *senses, const Thing *target);

#endif
