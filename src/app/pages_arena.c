/* Choosing an arena, its high scores, and entering a name. */
#include "app/pages.h"

#include "app/app_state.h"
#include "app/flow.h"
#include "app/typing.h"
#include "ui/look.h"

#include <string.h>

/* `new_rank` is lit up; -1 for none. */
static void add_scores(Sheet *sheet, const App *app, const char *id, int32_t new_rank) {
    const ScoreTable table = records_scores(&app->records, id);
    MenuRow *heading = sheet_print(sheet, ROW_HEADING, "High scores");
    row_add_cell(heading, "Played on");
    row_add_cell(heading, "Wave");
    row_add_cell(heading, "Score");
    for (int32_t rank = 0; rank < table.count; rank++) {
        const HighScore *score = &table.rows[rank];
        MenuRow *row = sheet_print(sheet, ROW_TEXT, "%d  %s", rank + 1, score->name);
        row->colour = rank == new_rank ? LOOK_GOOD : 0;
        row_add_cell(row, "%s", difficulty_names[score->difficulty]);
        row_add_cell(row, "%d", score->wave);
        row_add_cell(row, "%d", score->score);
    }
    if (table.count == 0) {
        sheet_print(sheet, ROW_TEXT, "None yet")->colour = LOOK_DIM;
    }
    sheet_add(sheet, ROW_GAP, (Item){0});
}

/* ---- One arena. The subject is its place on the shelf. ---- */

static void start_arena(App *app, Pick pick) {
    flow_play(app, SHELF_ARENAS, pick.value);
}

static void fill_arena(App *app, Sheet *sheet) {
    const char *id = shipped_id(SHELF_ARENAS, sheet->subject);
    g_strlcpy(sheet->menu.title, shipped_map(id)->name, sizeof sheet->menu.title);
    add_scores(sheet, app, id, -1);
    sheet_add(sheet, ROW_BUTTON,
              (Item){.label = "Fight",
                     .help = "Each wave you clear brings supplies back.",
                     .pick = start_arena,
                     .value = sheet->subject});
    sheet_add_setting(sheet, app, SETTING_DIFFICULTY);
}

static const Page arena_page = {.title = "",
                                .width = 340,
                                .cell_width = 60,
                                .fill = fill_arena,
                                .items = (const Item[]){BACK_ITEM, {0}}};

static void fill_arenas(App *app, Sheet *sheet) {
    row_add_cell(sheet_print(sheet, ROW_HEADING, "Place"), "Best score");
    for (int32_t index = 0; index < shipped_count(SHELF_ARENAS); index++) {
        const char *id = shipped_id(SHELF_ARENAS, index);
        MenuRow *row =
            sheet_add(sheet, ROW_BUTTON,
                      (Item){.label = shipped_map(id)->name, .opens = &arena_page, .value = index});
        row_add_cell(row, "%d", records_scores(&app->records, id).rows[0].score);
    }
    sheet_add(sheet, ROW_GAP, (Item){0});
}

const Page arenas_page = {.title = "Arena",
                          .text = "The waves never end, and quick kills score more.\n"
                                  "{map} lets you fight from above.",
                          .width = 300,
                          .cell_width = 80,
                          .fill = fill_arenas,
                          .items = (const Item[]){BACK_ITEM, {0}}};

/* ---- After the fight ---- */

static void describe_fight(const App *app, Sheet *sheet) {
    const Game *game = app->level.game;
    g_snprintf(sheet->menu.text, MENU_TEXT_BYTES, "%s  ·  Wave %d  ·  Score %d", game->map->name,
               game->state.arena.wave, game->state.tally.score);
}

static void fill_arena_over(App *app, Sheet *sheet) {
    describe_fight(app, sheet);
    add_scores(sheet, app, app->level.id, sheet->subject);
}

const Page arena_over_page = {.title = "Overrun",
                              .title_colour = LOOK_BAD,
                              .width = 340,
                              .cell_width = 60,
                              .is_final = true,
                              .fill = fill_arena_over,
                              .items =
                                  (const Item[]){{.label = "Fight again", .run = flow_retry},
                                                 {.label = "Leave to title", .run = flow_title},
                                                 {0}}};

/* ---- The name. The score is stored already, under the last name that was used. ---- */

static void finish_name(App *app) {
    Sheet *sheet = page_top(app);
    const ScoreTable table = records_scores(&app->records, app->level.id);
    g_autoptr(GError) error = NULL;
    if (g_strstrip(sheet->typed)[0] &&
        !records_rename(&app->records, app->level.id, &table.rows[sheet->subject], sheet->typed,
                        &error)) {
        app_report(app, app->records.path, error);
    }
    screen_pop(app);
    page_open(app, &arena_over_page, sheet->subject);
}

static void fill_name(App *app, Sheet *sheet) {
    describe_fight(app, sheet);
    typing_fill(app, sheet);
}

static void offer_last_name(App *app, Sheet *sheet) {
    typing_offer(sheet, records_last_name(&app->records));
}

const Page name_page = {.title = "High score!",
                        .title_colour = LOOK_GOOD,
                        .width = 280,
                        .is_final = true,
                        .most_typed = NAME_CHARACTERS,
                        .enter = offer_last_name,
                        .fill = fill_name,
                        .event = typing_event,
                        .items = (const Item[]){{.label = "Done", .run = finish_name}, {0}}};
