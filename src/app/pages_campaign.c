/* Level select, death, the tally after each level, and the ending. */
#include "app/pages.h"

#include "app/app_state.h"
#include "app/backdrop.h"
#include "app/flow.h"
#include "ui/look.h"
#include "ui/time_bar.h"

/* The tally's figures count up for this many microseconds. */
enum { COUNTING_TIME = 900000 };

/* ---- Level select ---- */

static void start_level(App *app, Pick pick) {
    flow_play(app, SHELF_CAMPAIGN, pick.value);
}

/* The level after the furthest one that was finished. */
static int32_t furthest_open(const App *app) {
    int32_t index = shipped_count(SHELF_CAMPAIGN) - 1;
    LevelRecord record;
    while (index > 0 && !records_level(&app->records, shipped_id(SHELF_CAMPAIGN, index), &record) &&
           !records_level(&app->records, shipped_id(SHELF_CAMPAIGN, index - 1), &record)) {
        index--;
    }
    return index;
}

static void add_level(Sheet *sheet, const App *app, int32_t index, bool is_open) {
    const char *id = shipped_id(SHELF_CAMPAIGN, index);
    MenuRow *row = sheet_add(sheet, ROW_BUTTON,
                             (Item){.help = "You enter with the wrench and the pistol.",
                                    .pick = start_level,
                                    .value = index});
    row->disabled = !is_open;
    g_snprintf(row->label, sizeof row->label, "%02d  %s", index + 1, shipped_map(id)->name);
    LevelRecord record;
    char clock[CLOCK_BYTES];
    if (records_level(&app->records, id, &record)) {
        row_add_cell(row, "%d%%", record.kills);
        row_add_cell(row, "%d%%", record.secrets);
        row_add_cell(row, "%s", clock_of(record.ticks / TICKS_PER_SECOND, clock));
    } else {
        row_add_cell(row, "%s", is_open ? "new" : "locked");
    }
}

static void fill_levels(App *app, Sheet *sheet) {
    MenuRow *heading = sheet_print(sheet, ROW_HEADING, "Level");
    row_add_cell(heading, "Kills");
    row_add_cell(heading, "Secrets");
    row_add_cell(heading, "Best");
    const int32_t furthest = furthest_open(app);
    for (int32_t index = 0; index < shipped_count(SHELF_CAMPAIGN); index++) {
        add_level(sheet, app, index, index <= furthest);
    }
    sheet_add(sheet, ROW_GAP, (Item){0});
    sheet_add_setting(sheet, app, SETTING_DIFFICULTY);
}

static void point_at_furthest(App *app, Sheet *sheet) {
    sheet->cursor.row = 1 + furthest_open(app);
}

const Page levels_page = {.title = "Level select",
                          .width = 340,
                          .cell_width = 52,
                          .enter = point_at_furthest,
                          .fill = fill_levels,
                          .items = (const Item[]){BACK_ITEM, {0}}};

/* ---- Death ---- */

static bool has_save_here(const App *app) {
    return saves_latest_here(app) != NULL;
}

static void load_save_here(App *app) {
    saves_load(app, saves_latest_here(app)->path);
}

const Page death_page = {
    .title = "Shift over",
    .title_colour = LOOK_BAD,
    .text = "The machines got you.",
    .width = 220,
    .is_final = true,
    .items = (const Item[]){
        {.label = "Back to the last save", .run = load_save_here, .is_shown = has_save_here},
        {.label = "Try again", .run = flow_retry},
        {.label = "Load game", .run = pages_open_load},
        {.label = "Leave to title", .run = flow_title},
        {0}}};

/* ---- The tally ---- */

static void add_count(Sheet *sheet, const char *label, int32_t found, int32_t all, double counted) {
    if (all > 0) {
        const int32_t shown = (int32_t)(found * counted);
        MenuRow *row = sheet_print(sheet, ROW_METER, "%s", label);
        row->fill = found * counted / all;
        row->colour = shown >= all ? LOOK_GOOD : 0;
        row_add_cell(row, "%d/%d", shown, all);
    }
}

/* As with the counts, a full bar is the best result. */
static void add_time(Sheet *sheet, int64_t seconds, int32_t par, double counted) {
    char clock[CLOCK_BYTES];
    const int64_t shown = (int64_t)((double)seconds * counted);
    MenuRow *row = sheet_print(sheet, par > 0 ? ROW_METER : ROW_TEXT, "Time");
    if (par > 0) {
        g_snprintf(row->label, sizeof row->label, "Time (par %s)", clock_of(par, clock));
        row->fill = counted * par / (double)MAX(seconds, par);
        row->colour = seconds <= par && shown == seconds ? LOOK_GOOD : 0;
    }
    row_add_cell(row, "%s", clock_of(shown, clock));
}

static void fill_tally(App *app, Sheet *sheet) {
    const Game *game = app->level.game;
    const Tally *tally = &game->state.tally;
    const double counted = MIN((double)sheet->age / COUNTING_TIME, 1.0);
    g_strlcpy(sheet->menu.text, game->map->name, sizeof sheet->menu.text);
    add_count(sheet, "Kills", tally->kills, tally->enemies, counted);
    add_count(sheet, "Secrets", tally->secrets_found, tally->secrets, counted);
    add_count(sheet, "Power cells", tally->cells_found, tally->cells, counted);
    add_time(sheet, tally->ticks / TICKS_PER_SECOND, game->map->par_seconds, counted);
    sheet_add(sheet, ROW_GAP, (Item){0});
}

static bool is_in_campaign(const App *app) {
    return shipped_index(SHELF_CAMPAIGN, app->level.id) >= 0;
}

const Page tally_page = {
    .title = "Level complete",
    .title_colour = LOOK_GOOD,
    .width = 290,
    .cell_width = 40,
    .is_final = true,
    .animates = COUNTING_TIME,
    .fill = fill_tally,
    .items = (const Item[]){{.label = "Go on", .run = flow_onward, .is_shown = is_in_campaign},
                            {.label = "Play it again", .run = flow_retry},
                            {.label = "Leave to title", .run = flow_title},
                            {0}}};

/* ---- The ending ---- */

const Page ending_page = {
    .title = "Lights out",
    .title_colour = LOOK_COOL,
    .text = "The Dynamo runs down, and on every floor the machines stop where they stand. At the "
            "gate the day shift is arriving. You hand over the keys, and write in the log:\n"
            "\"Fault found. Fault cleared.\"",
    .width = 320,
    .is_final = true,
    .is_low = true,
    .animates = BACKDROP_SHUTDOWN_TIME,
    .items = (const Item[]){{.label = "Clock off", .run = flow_title}, {0}}};
