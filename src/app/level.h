/* The level in play. Every game starts in level_start, and every tick is run by level_tick. */
#ifndef APP_LEVEL_H
#define APP_LEVEL_H

#include "app/app.h"
#include "formats/history.h"
#include "formats/save.h"

/* All zeros when there is none. */
typedef struct {
    char *id;   /* of a shipped map, or the path_resolve of the user's own */
    Game *game; /* holds the map */
    Stage *stage;
    Hud hud;
    GameSetup setup; /* as the level began, for trying again */
    SaveLineage lineage;
    uint64_t last_save_id; /* of the save that was last written or loaded, or 0 */
    History *history;
    int32_t rank;     /* in the high scores, or -1, once an arena fight is over */
    bool is_kept;     /* it has nothing new to autosave */
    bool is_recorded; /* the recorder has begun it */
} Level;

/* Takes the game, which may be part-way through, in place of the last. It changes no screens. */
void level_start(App *app, const char *id, Game *game, const GameSetup *setup, SaveLineage lineage);
void level_end(App *app);

/* Runs one tick, and lets the stage, the HUD and the sound answer it. */
void level_tick(App *app, Command command);

/* The player's view with the HUD, as the settings and the window have it. */
FrameRequest level_request(const App *app, double blend);

/* The same of any game, such as a replay's. */
FrameRequest level_request_of(const App *app, const Game *game, const Hud *hud, double blend);

/* Fills the app's frame with a game as it is played: from above, with the crosshair at `pointer`
 * unless that is NULL, or through the player's eyes with any minimap. */
void level_compose(App *app, Stage *stage, const Game *game, const FrameRequest *request,
                   bool from_above, const Vec2 *pointer);

#endif
