/* The rules: a game is a function of its state and one Command a tick.
 *
 * It uses no clock, no I/O and no libm trigonometry, and allocates nothing after game_new. The same
 * map, setup and commands give the same state on every machine. Read `state` and `events` freely;
 * game/view.h has what drawing needs. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/events.h"
#include "world/map.h"

typedef struct {
    uint64_t seed;
    Difficulty difficulty;
    GameMode mode;       /* MODE_ARENA needs a map with spawns; without any it is MODE_CAMPAIGN */
    Inventory inventory; /* from the last level's player; all zeros for the wrench and pistol */
} GameSetup;

/* The live grid, path fields, buckets and the like: all worked out from the state and the map. */
typedef struct Derived Derived;

typedef struct {
    Map *map;
    GameState state;
    Events events; /* of the last tick */
    Derived *derived;
} Game;

extern const char *const difficulty_names[DIFFICULTY_COUNT];

/* Takes a reference to the map, which must have a start. */
Game *game_new(Map *map, const GameSetup *setup);
Game *game_copy(const Game *game);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* After OUTCOME_DEAD the world goes on without the player; after OUTCOME_EXIT it stands still. */
void game_tick(Game *game, Command command);

/* Call this after writing to `state`, as loading does. The game then goes on exactly as the one
 * that had that state would have. */
void game_rebuild(Game *game);

/* The length of GameState.explored. */
size_t game_explored_bytes(const Map *map);

/* The map with its doors and pushwalls where they are now. The planes last as long as the game. */
Grid game_grid(const Game *game);
const Surface *game_walls(const Game *game);

/* NULL once the thing has gone. */
const Thing *game_thing(const Game *game, ThingRef ref);

/* The door or pushwall that the map has in a cell, as an index into its movers, or -1. */
int32_t game_mover_at(const Game *game, Cell cell);

/* The door or pushwall that BUTTON_USE would try to open now, or -1. */
int32_t game_mover_in_reach(const Game *game);

/* Enemies alive, and in an arena those of this wave that are still to enter. */
int32_t game_enemies_left(const Game *game);

/* False while a dynamo lives. */
bool game_exit_is_open(const Game *game);

#endif
