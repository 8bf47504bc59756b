/* The title, the pause menu and the help. */
#include "app/pages.h"

#include "app/app_state.h"
#include "app/flow.h"

static bool can_continue(const App *app) {
    return saves_latest(app) != NULL;
}

static void continue_game(App *app) {
    saves_load(app, saves_latest(app)->path);
}

static bool has_saves(const App *app) {
    return app->slots && app->slots->len > 0;
}

static bool has_arenas(G_GNUC_UNUSED const App *app) {
    return shipped_count(SHELF_ARENAS) > 0;
}

const Page title_page = {
    .title = "Gridfire",
    .has_logo = true,
    .width = 124,
    .items = (const Item[]){{.label = "Continue", .run = continue_game, .is_shown = can_continue},
                            {.label = "New game", .opens = &new_game_page},
                            {.label = "Load game", .run = pages_open_load, .is_shown = has_saves},
                            {.label = "Level select", .opens = &levels_page},
                            {.label = "Arena", .opens = &arenas_page, .is_shown = has_arenas},
                            {.label = "Options", .opens = &options_page},
                            {.label = "Controls", .opens = &controls_page},
                            {.label = "Help", .opens = &help_page},
                            {.label = "Quit", .run = flow_quit},
                            {0}}};

/* ---- Pause ---- */

static void fill_pause(App *app, Sheet *sheet) {
    const Game *game = app->level.game;
    const Tally *tally = &game->state.tally;
    char *text = sheet->menu.text;
    if (game->state.mode == MODE_ARENA) {
        g_snprintf(text, MENU_TEXT_BYTES, "%s\nWave %d  ·  Score %d", game->map->name,
                   game->state.arena.wave, tally->score);
    } else {
        g_snprintf(text, MENU_TEXT_BYTES, "%s\nKills %d/%d  ·  Secrets %d/%d", game->map->name,
                   tally->kills, tally->enemies, tally->secrets_found, tally->secrets);
    }
}

/* Whatever paused the game also resumes it, unless the menu has a use for that control. */
static bool resume_on_pause(App *app, G_GNUC_UNUSED Sheet *sheet, const InputEvent *event) {
    const bool resumes = app_pressed(app, event) == ACTION_PAUSE && input_nav(event) == NAV_NONE &&
                         event->control != CONTROL_MOUSE_LEFT;
    if (resumes) {
        screen_pop(app);
    }
    return resumes;
}

static const Page restart_page = {
    .title = "Restart?",
    .text = "This level begins again from its start.",
    .width = 240,
    .items = (const Item[]){BACK_ITEM, {.label = "Restart", .run = flow_retry}, {0}}};

const Page pause_page = {.title = "Paused",
                         .width = 200,
                         .fill = fill_pause,
                         .event = resume_on_pause,
                         .items = (const Item[]){{.label = "Resume", .run = screen_pop},
                                                 {.label = "Save game", .run = pages_open_save},
                                                 {.label = "Load game", .run = pages_open_load},
                                                 {.label = "Restart level", .opens = &restart_page},
                                                 {.label = "Options", .opens = &options_page},
                                                 {.label = "Controls", .opens = &controls_page},
                                                 {.label = "Help", .opens = &help_page},
                                                 {.label = "Leave to title", .run = flow_title},
                                                 {.label = "Quit", .run = flow_quit},
                                                 {0}}};

/* ---- Help ---- */

static const struct {
    const char *what, *how;
} lessons[] = {
    {"Walk", "{move}"},
    {"Look", "{look}"},
    {"Fire", "{fire}"},
    {"Zoom, for a steadier aim", "{zoom}"},
    {"Open a door, or push an odd wall", "{use}"},
    {"Reload", "{reload}"},
    {"Change weapon", "{next-weapon}"},
    {"The map, which you can fight in", "{map}"},
    {"Quick save, and quick load", "{quick-save}, {quick-load}"},
    {"Cast more rays, or fewer", "{rays}"},
    {"Freeze, and step through the rays", "{inspect}"},
    {"Fullscreen", "{fullscreen}"},
    {"Screenshot", "{screenshot}"},
};

static void fill_help(App *app, Sheet *sheet) {
    for (size_t i = 0; i < G_N_ELEMENTS(lessons); i++) {
        char how[MENU_CELL_BYTES];
        MenuRow *row = sheet_print(sheet, ROW_TEXT, "%s", lessons[i].what);
        row_add_cell(row, "%s", app_prompt(app, lessons[i].how, how, sizeof how));
    }
    sheet_add(sheet, ROW_GAP, (Item){0});
}

const Page help_page = {
    .title = "Help",
    .text = "The station's machines have turned. Go down through its four depths and shut off the "
            "Dynamo. On each level, find the keys and reach the exit.",
    .width = 340,
    .cell_width = 110,
    .fill = fill_help,
    .items = (const Item[]){BACK_ITEM, {0}}};
