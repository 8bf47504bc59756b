/* Playing a game in a test, with a count of the events that it gives. */
#ifndef TESTS_SUPPORT_PLAY_H
#define TESTS_SUPPORT_PLAY_H

#include "game/game.h"

#define IDLE ((Command){0})
#define FORWARD ((Command){.forward = COMMAND_FULL_SPEED})
#define PRESS(held) ((Command){.buttons = (held)})

typedef struct {
    Game *game;
    Player *player;
    Inventory *inventory;
    Thing *things; /* in the map's reading order */
    int32_t counts[EVENT_COUNT];
    Event last[EVENT_COUNT];
} Play;

/* From the text of a map; with spawns it is an arena. play_new uses seed 1 at normal difficulty. */
Play *play_new(const char *map_text);
Play *play_new_with(const char *map_text, GameSetup setup);
void play_free(Play *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)

void play_for(Play *play, Command command, int32_t ticks);

/* Returns the ticks until the next such event. Fails the test after a minute without one. */
int32_t play_until(Play *play, Command command, EventType type);

/* Puts a weapon in the player's hand, with full ammunition. */
void play_arm(Play *play, Weapon weapon);

/* Makes the player proof against harm for longer than any test. */
void play_shield(Play *play);

/* Sets every enemy hunting, as if it had seen the player. */
void play_wake_all(Play *play);

int32_t play_count_things(const Play *play, ThingKind kind);

/* Fails the test unless the games have come to the same place. */
void assert_games_alike(const Game *a, const Game *b);

/* Nor outside the map, nor in the player. */
void assert_nobody_is_in_a_wall(const Game *game);

/* Any command at all, held for a while, as a restless player would. */
Command play_restless_command(GRand *random, Command last);

/* The text of a map of side * side rooms, joined by gaps, doors, locks, grates and pushwalls, and
 * strewn with props, supplies and so many enemies. It may have no way to its exit. */
char *play_random_map(uint32_t seed, int32_t side, int32_t enemies);

#endif
