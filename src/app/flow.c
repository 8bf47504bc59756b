#include "app/flow.h"

#include "app/app_state.h"
#include "app/inspector_screen.h"
#include "app/pages.h"
#include "app/play_screen.h"
#include "app/viewer_screen.h"
#include "ui/look.h"

static uint64_t next_seed(const App *app) {
    return app->launch.has_seed ? app->launch.seed : g_random_int();
}

static GameSetup fresh_setup(const App *app) {
    return (GameSetup){.difficulty = (Difficulty)app->settings.values[SETTING_DIFFICULTY]};
}

static Game *new_game(Map *map, GameSetup *setup) {
    setup->mode = map->spawns->len > 0 ? MODE_ARENA : MODE_CAMPAIGN;
    return game_new(map, setup);
}

/* The lineage of a level's start. `quick_save_id` is of a quick save in an earlier level, or 0. */
static SaveLineage make_start_lineage(uint64_t playthrough_id, uint64_t quick_save_id) {
    return (SaveLineage){.playthrough_id = playthrough_id,
                         .quick_save_id = quick_save_id,
                         .entry_quick_save_id = quick_save_id,
                         .is_level_start = true};
}

static void begin(App *app, const char *id, Map *map, GameSetup setup, SaveLineage lineage) {
    setup.seed = next_seed(app);
    Game *game = new_game(map, &setup);
    level_start(app, id, game, &setup, lineage);
    screen_replace_all(app, &play_screen, NULL);
}

static void start_playthrough(App *app, const char *id, Map *map) {
    begin(app, id, map, fresh_setup(app), make_start_lineage(saves_generate_id(), 0));
}

/* Lets Continue open a level that was just entered. An arena's start is not worth a save. */
static void autosave_level_start(App *app) {
    app->level.is_kept = app->level.setup.mode == MODE_ARENA;
    saves_autosave(app);
}

void flow_resume(App *app, Save *save, SaveLineage lineage) {
    level_start(app, save->label.level, g_steal_pointer(&save->game), &save->setup, lineage);
    app->level.last_save_id = save->label.id;
    app->level.is_kept = true;
    screen_replace_all(app, &play_screen, NULL);
}

bool flow_launch(App *app) {
    if (app->launch.replay) {
        return viewer_launch(app);
    }
    if (app->launch.map) {
        if (!map_watch_start(&app->watch, &app->launch)) {
            return false;
        }
        start_playthrough(app, app->watch.id, app->watch.map);
    } else if (app->launch.debug) {
        const char *first = shipped_id(SHELF_CAMPAIGN, 0);
        start_playthrough(app, first, shipped_map(first));
    } else {
        flow_title(app);
    }
    if (app->launch.debug) {
        screen_push(app, &inspector_screen, NULL);
    }
    return true;
}

void flow_title(App *app) {
    if (!saves_autosave(app)) {
        page_open(app, &unsaved_page, LEAVING_TO_TITLE);
        return;
    }
    saves_list(app);
    page_replace_all(app, &title_page);
    level_end(app);
}

void flow_quit(App *app) {
    app->quitting = saves_autosave(app);
    if (!app->quitting) {
        page_open(app, &unsaved_page, LEAVING_TO_QUIT);
    }
}

void flow_play(App *app, Shelf shelf, int32_t index) {
    const char *id = shipped_id(shelf, index);
    start_playthrough(app, id, shipped_map(id));
    autosave_level_start(app);
}

void flow_retry(App *app) {
    const Level *level = &app->level;
    const bool watched = map_watch_holds(&app->watch, level->id);
    /* A won campaign level holds the inventory for the next, which a retry would discard. */
    if (level->game->state.outcome == OUTCOME_EXIT &&
        shipped_index(SHELF_CAMPAIGN, level->id) >= 0 && !saves_autosave(app)) {
        page_open(app, &unsaved_page, LEAVING_TO_RETRY);
        return;
    }
    begin(app, level->id, watched ? app->watch.map : level->game->map, level->setup,
          make_start_lineage(level->lineage.playthrough_id, level->lineage.entry_quick_save_id));
}

void flow_store_result(App *app) {
    Level *level = &app->level;
    const GameState *state = &level->game->state;
    g_autoptr(GError) error = NULL;
    if (state->mode == MODE_ARENA) {
        HighScore score = {.score = state->tally.score,
                           .wave = state->arena.wave,
                           .difficulty = state->difficulty};
        g_strlcpy(score.name, records_last_name(&app->records), sizeof score.name);
        records_add_score(&app->records, level->id, &score, &level->rank, &error);
        saves_mark_fight_ended(app);
    } else if (state->outcome == OUTCOME_EXIT && shipped_index(SHELF_CAMPAIGN, level->id) >= 0) {
        records_add_level(&app->records, level->id, &state->tally, &error);
    }
    if (error) {
        app_report(app, app->records.path, error);
    }
}

void flow_show_result(App *app) {
    const Level *level = &app->level;
    if (level->game->state.mode == MODE_ARENA) {
        page_open(app, level->rank >= 0 ? &name_page : &arena_over_page, level->rank);
    } else if (level->game->state.outcome == OUTCOME_DEAD) {
        saves_list(app);
        page_open(app, &death_page, 0);
    } else {
        page_open(app, &tally_page, 0);
    }
}

void flow_onward(App *app) {
    const char *next = shipped_id(SHELF_CAMPAIGN, shipped_index(SHELF_CAMPAIGN, app->level.id) + 1);
    if (next) {
        GameSetup setup = app->level.setup;
        setup.inventory = app->level.game->state.player.inventory;
        begin(app, next, shipped_map(next), setup,
              make_start_lineage(saves_generate_id(), app->level.lineage.quick_save_id));
        autosave_level_start(app);
    } else {
        page_replace_all(app, &ending_page);
        level_end(app);
    }
}

/* The old spot, or the middle of a cell beside it if that is now solid, or else the start. */
static Point free_place(const Game *game, Point wanted) {
    const Grid grid = game_grid(game);
    const Cell cell = point_cell(wanted);
    const Point places[] = {wanted,
                            cell_centre(cell),
                            cell_centre(cell_beside(cell, FACE_NORTH)),
                            cell_centre(cell_beside(cell, FACE_EAST)),
                            cell_centre(cell_beside(cell, FACE_SOUTH)),
                            cell_centre(cell_beside(cell, FACE_WEST))};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        if (!collision_overlaps(&grid, (Body){.at = places[i], .half_width = PLAYER_HALF_WIDTH})) {
            return places[i];
        }
    }
    return game->state.player.at;
}

static void swap_map(App *app) {
    const Player *old = &app->level.game->state.player;
    GameSetup setup = app->level.setup;
    Game *game = new_game(app->watch.map, &setup);
    Player *player = &game->state.player;
    player->at = free_place(game, old->at);
    player->facing = old->facing;
    player->inventory = old->inventory;
    player->wanted_weapon = old->inventory.weapon;
    player->keys = old->keys;
    game_rebuild(game);
    /* Enemies, doors and pickups restart, so no save is an ancestor of the new state. */
    level_start(app, app->level.id, game, &setup,
                (SaveLineage){.playthrough_id = app->level.lineage.playthrough_id,
                              .is_level_start = app->level.lineage.is_level_start});
}

void flow_reload_if_changed(App *app) {
    if (!map_watch_holds(&app->watch, app->level.id) || !map_watch_poll(&app->watch)) {
        return;
    }
    app->changed = true;
    if (!app->watch.fault) {
        /* A level that is over keeps its result, and flow_retry takes up the new map. */
        if (app->level.game->state.outcome == OUTCOME_PLAYING) {
            swap_map(app);
        }
        notice_show(&app->notice, LOOK_GOOD, "Map reloaded");
    }
}
