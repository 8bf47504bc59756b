/* Saving into a slot, loading from one, and leaving a game that could not be saved. */
#include "app/pages.h"

#include "app/app_state.h"
#include "app/flow.h"
#include "app/typing.h"
#include "ui/look.h"

enum { SAVE_NAME_CHARACTERS = 18, LIST_WIDTH = 456, COLUMN_WIDTH = 100 };

static const Page naming_page, slot_page, delete_page;

static Slot *slot_at(const App *app, int32_t index) {
    return &g_array_index(app->slots, Slot, index);
}

static bool handle_list_event(App *app, Sheet *sheet, const InputEvent *event) {
    const int32_t index = save_browser_get_selection(sheet);
    if (event->kind == INPUT_PRESS && index != NO_SLOT &&
        (event->control == CONTROL_DELETE || event->control == CONTROL_PAD_X)) {
        page_open(app, &delete_page, index);
        return true;
    }
    return save_browser_handle_event(app, sheet, event);
}

/* ---- Loading ---- */

static void load_slot(App *app, Pick pick) {
    saves_load(app, slot_at(app, pick.value)->path);
}

static void fill_load(App *app, Sheet *sheet) {
    sheet->menu.picture = (Picture){THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, nullptr};
    if (app->slots->len == 0) {
        sheet_print(sheet, ROW_TEXT, "Nothing is saved yet")->colour = LOOK_DIM;
    }
    save_browser_add_rows(app, sheet, (Item){.pick = load_slot});
}

void pages_open_load(App *app) {
    static const Item items[] = {BACK_ITEM, {0}};
    static const Page page = {.title = "Load game",
                              .width = LIST_WIDTH,
                              .cell_width = COLUMN_WIDTH,
                              .fill = fill_load,
                              .event = handle_list_event,
                              .items = items};
    save_browser_open(app, BROWSE_ALL_SAVES);
    page_open(app, &page, 0);
}

/* ---- Saving. A page's subject is its slot. ---- */

static void fill_save(App *app, Sheet *sheet) {
    sheet->menu.picture = (Picture){THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, app->thumbnail};
    g_strlcpy(sheet->menu.text, "The game as it is now.", MENU_TEXT_BYTES);
    sheet_add(sheet, ROW_BUTTON, (Item){.label = "New save", .opens = &naming_page});
    save_browser_add_rows(app, sheet, (Item){.opens = &slot_page});
}

void pages_open_save(App *app) {
    static const Item items[] = {BACK_ITEM, {0}};
    static const Page page = {.title = "Save game",
                              .width = LIST_WIDTH,
                              .cell_width = COLUMN_WIDTH,
                              .fill = fill_save,
                              .event = handle_list_event,
                              .items = items};
    save_browser_open(app, BROWSE_NAMED_SAVES);
    saves_take_thumbnail(app, app->thumbnail);
    page_open(app, &page, 0);
}

/* Then closes this page and the list under it. */
static void save_as(App *app, const char *path, const char *name) {
    if (saves_write(app, path, name)) {
        notice_show(&app->notice, LOOK_GOOD, "Saved as %s", name);
        screen_pop(app);
        screen_pop(app);
    }
}

static void save_new(App *app) {
    const char *name = g_strstrip(page_top(app)->typed);
    save_as(app, NULL, *name ? name : "Saved game");
}

static void offer_map_name(App *app, Sheet *sheet) {
    typing_offer(sheet, app->level.game->map->name);
}

static const Page naming_page = {
    .title = "Name this save",
    .width = 280,
    .most_typed = SAVE_NAME_CHARACTERS,
    .enter = offer_map_name,
    .fill = typing_fill,
    .event = typing_event,
    .items = (const Item[]){BACK_ITEM, {.label = "Save", .run = save_new}, {0}}};

static void fill_slot(App *app, Sheet *sheet) {
    save_browser_describe(app, sheet, sheet->subject);
}

static void replace_slot(App *app) {
    const Slot *slot = slot_at(app, page_top(app)->subject);
    save_as(app, slot->path, slot->label.name);
}

static void delete_slot(App *app) {
    saves_delete(app, slot_at(app, page_top(app)->subject)->path);
    screen_pop(app);
    save_browser_refresh(app);
}

static const Page slot_page = {.title = "Replace this save?",
                               .width = LIST_WIDTH,
                               .fill = fill_slot,
                               .items = (const Item[]){{.label = "Replace it", .run = replace_slot},
                                                       {.label = "Delete it", .run = delete_slot},
                                                       BACK_ITEM,
                                                       {0}}};

static const Page delete_page = {
    .title = "Delete this save?",
    .title_colour = LOOK_BAD,
    .width = LIST_WIDTH,
    .fill = fill_slot,
    .items = (const Item[]){BACK_ITEM, {.label = "Delete it", .run = delete_slot}, {0}}};

/* ---- Leaving ---- */

static void leave_anyway(App *app) {
    app->level.is_kept = true;
    switch (page_top(app)->subject) {
    case LEAVING_TO_QUIT:
        flow_quit(app);
        break;
    case LEAVING_TO_RETRY:
        flow_retry(app);
        break;
    case LEAVING_TO_LOAD:
        saves_load(app, app->pending_load_path);
        break;
    default:
        flow_title(app);
    }
}

const Page unsaved_page = {
    .title = "Not saved",
    .title_colour = LOOK_BAD,
    .text = "The game could not be saved. If you leave now, you lose what you have done since the "
            "last save.",
    .width = 280,
    .items = (const Item[]){BACK_ITEM, {.label = "Leave anyway", .run = leave_anyway}, {0}}};
