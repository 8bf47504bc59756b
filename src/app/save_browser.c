#include "app/save_browser.h"

#include "app/app_state.h"
#include "formats/shipped_maps.h"
#include "ui/look.h"
#include "ui/time_bar.h"

#include <math.h>
#include <string.h>

/* With the other rows, this many fit in LOOK_HEIGHT without scrolling. */
static constexpr int32_t LOAD_PAGE_ROW_COUNT = 7;

/* In characters: the longest name and path in the description of a save. */
static constexpr int32_t MAX_NAME_LENGTH = 34;
static constexpr int32_t MAX_PATH_LENGTH = 48;

static Slot *get_slot(const App *app, int32_t index) {
    return &g_array_index(app->slots, Slot, index);
}

/* The Save game page needs one row for "New save". */
static int32_t get_page_row_count(const SaveBrowser *browser) {
    return LOAD_PAGE_ROW_COUNT - (browser->mode == BROWSE_NAMED_SAVES);
}

static int32_t get_page_count(const SaveBrowser *browser) {
    return ((int32_t)MAX(browser->matches->len, 1) - 1) / get_page_row_count(browser) + 1;
}

static void set_page(SaveBrowser *browser, int32_t page_index) {
    browser->page_index = CLAMP(page_index, 0, get_page_count(browser) - 1);
}

/* ---- Filtering ---- */

static bool is_browsable(const SaveBrowser *browser, const Slot *slot) {
    return browser->mode == BROWSE_ALL_SAVES ||
           (slot->kind == SAVE_KIND_NAMED && !slot->error_message);
}

/* The newest slot of the level that the filter selects, or nullptr for all levels. */
static const Slot *get_filter_slot(const App *app) {
    const SaveBrowser *browser = &app->browser;
    return browser->filter_index == 0
               ? nullptr
               : get_slot(app, g_array_index(browser->levels, int32_t, browser->filter_index - 1));
}

static void apply_filter(App *app) {
    SaveBrowser *browser = &app->browser;
    const Slot *filter = get_filter_slot(app);
    g_array_set_size(browser->matches, 0);
    for (int32_t index = 0; index < (int32_t)app->slots->len; index++) {
        const Slot *slot = get_slot(app, index);
        if (is_browsable(browser, slot) &&
            (!filter || g_strcmp0(slot->label.level, filter->label.level) == 0)) {
            g_array_append_val(browser->matches, index);
        }
    }
    set_page(browser, browser->page_index);
}

/* Lists the levels, and selects `filter_level` if it still has a save. It may be nullptr. */
static void index_levels(App *app, const char *filter_level) {
    SaveBrowser *browser = &app->browser;
    g_autoptr(GHashTable) seen_levels = g_hash_table_new(g_str_hash, g_str_equal);
    int32_t slot_count = 0;
    for (int32_t index = 0; index < (int32_t)app->slots->len; index++) {
        const Slot *slot = get_slot(app, index);
        if (!is_browsable(browser, slot)) {
            continue;
        }
        slot_count++;
        if (!slot->error_message && g_hash_table_add(seen_levels, slot->label.level)) {
            g_array_append_val(browser->levels, index);
            if (g_strcmp0(slot->label.level, filter_level) == 0) {
                browser->filter_index = (int32_t)browser->levels->len;
            }
        }
    }
    browser->is_paged = slot_count > get_page_row_count(browser);
    if (!browser->is_paged) {
        browser->filter_index = 0;
    }
}

void save_browser_clear(SaveBrowser *browser) {
    g_clear_pointer(&browser->levels, g_array_unref);
    g_clear_pointer(&browser->matches, g_array_unref);
    g_clear_pointer(&browser->preview, save_free);
    *browser = (SaveBrowser){};
}

void save_browser_refresh(App *app) {
    SaveBrowser *browser = &app->browser;
    const Slot *filter = get_filter_slot(app);
    g_autofree char *filter_level = filter ? g_strdup(filter->label.level) : nullptr;
    const SaveBrowser refreshed = {.mode = browser->mode,
                                   .levels = g_array_new(FALSE, FALSE, sizeof(int32_t)),
                                   .matches = g_array_new(FALSE, FALSE, sizeof(int32_t)),
                                   .page_index = browser->page_index};
    save_browser_clear(browser);
    *browser = refreshed;
    saves_list(app);
    index_levels(app, filter_level);
    apply_filter(app);
}

void save_browser_open(App *app, BrowseMode mode) {
    save_browser_clear(&app->browser);
    app->browser.mode = mode;
    save_browser_refresh(app);
}

/* ---- Text ---- */

/* Removes the partial character that a byte limit may have left at the end of `text`. */
static void trim_invalid_utf8(char *text) {
    const char *end;
    g_utf8_validate(text, -1, &end);
    text[end - text] = '\0';
}

static char *abbreviate_name(const char *name) {
    return g_utf8_strlen(name, -1) <= MAX_NAME_LENGTH
               ? g_strdup(name)
               : g_strdup_printf(
                     "%.*s..", (int)(g_utf8_offset_to_pointer(name, MAX_NAME_LENGTH) - name), name);
}

/* Keeps the end of `path`, which is what tells maps apart. */
static char *abbreviate_path(const char *path) {
    g_autofree char *text = g_filename_display_name(path);
    const glong excess_length = MAX(g_utf8_strlen(text, -1) - MAX_PATH_LENGTH, 0);
    return g_strconcat(excess_length > 0 ? ".." : "", g_utf8_offset_to_pointer(text, excess_length),
                       nullptr);
}

static char *format_date(const SaveLabel *label, const char *format) {
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(label->time / G_USEC_PER_SEC);
    return g_date_time_format(time, format);
}

/* The level's number and name; for an own map, its name and on a second line its path. */
static char *format_level(const Slot *slot) {
    g_autofree char *name = abbreviate_name(slot->label.map_name);
    if (slot->is_own_map) {
        g_autofree char *path = abbreviate_path(slot->label.level);
        return g_strdup_printf("Your own map: %s\n%s", name, path);
    }
    const int32_t index = shipped_index(SHELF_CAMPAIGN, slot->label.level);
    return index >= 0 ? g_strdup_printf("Level %d: %s\n", index + 1, name)
                      : g_strdup_printf("Arena: %s\n", name);
}

static const char *get_display_name(const Slot *slot) {
    return slot->kind == SAVE_KIND_ENDED_FIGHT ? "Ended fight" : slot->label.name;
}

void save_browser_describe(App *app, Sheet *sheet, int32_t index) {
    SaveBrowser *browser = &app->browser;
    Slot *slot = get_slot(app, index);
    if (!browser->preview || browser->preview_index != index) {
        g_clear_pointer(&browser->preview, save_free);
        browser->preview = slot_read_preview(slot);
        browser->preview_index = index;
    }
    Menu *menu = &sheet->menu;
    menu->picture = (Picture){THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT,
                              browser->preview ? browser->preview->thumbnail : nullptr};
    if (slot->error_message) {
        g_snprintf(menu->text, sizeof menu->text, "This cannot be loaded, as %s.",
                   slot->error_message);
        return;
    }
    const SaveLabel *label = &slot->label;
    g_autofree char *name = abbreviate_name(get_display_name(slot));
    g_autofree char *level = format_level(slot);
    g_autofree char *date = format_date(label, "%F %T");
    char clock[CLOCK_BYTES];
    g_snprintf(menu->text, sizeof menu->text, "%s\n%s\nHealth %d  ·  %s  ·  %s played\nSaved %s",
               name, level, label->health, difficulty_names[label->difficulty],
               clock_of(label->ticks / TICKS_PER_SECOND, clock), date);
}

/* ---- Rows ---- */

static void add_slot_row(Sheet *sheet, const Slot *slot, Item item) {
    g_autofree char *text =
        slot->error_message
            ? g_filename_display_basename(slot->path)
            : g_strdup_printf("%s  ·  %s", get_display_name(slot), slot->label.map_name);
    item.label = text;
    MenuRow *row = sheet_add(sheet, ROW_BUTTON, item);
    trim_invalid_utf8(row->label);
    if (slot->error_message) {
        row->colour = LOOK_BAD;
        row_add_cell(row, "cannot be read");
        return;
    }
    char clock[CLOCK_BYTES];
    g_autofree char *date = format_date(&slot->label, "%F %R");
    row_add_cell(row, "%s  ·  %s", difficulty_names[slot->label.difficulty],
                 clock_of(slot->label.ticks / TICKS_PER_SECOND, clock));
    row_add_cell(row, "%s", date);
}

static void pick_page(App *app, Pick pick) {
    SaveBrowser *browser = &app->browser;
    set_page(browser, pick.step != 0 ? browser->page_index + pick.step
                                     : (int32_t)lround(CLAMP(pick.share, 0.0, 1.0) *
                                                       (get_page_count(browser) - 1)));
}

static void pick_filter(App *app, Pick pick) {
    SaveBrowser *browser = &app->browser;
    const int32_t choice_count = (int32_t)browser->levels->len + 1;
    browser->filter_index = (browser->filter_index + pick.step + choice_count) % choice_count;
    browser->page_index = 0;
    apply_filter(app);
}

static void add_navigation_rows(const App *app, Sheet *sheet) {
    const SaveBrowser *browser = &app->browser;
    const int32_t page_count = get_page_count(browser);
    const guint save_count = browser->matches->len;
    g_autofree char *label = g_strdup_printf("Page %d of %d  ·  %u save%s", browser->page_index + 1,
                                             page_count, save_count, save_count == 1 ? "" : "s");
    MenuRow *row = sheet_add(sheet, ROW_SLIDER, (Item){.label = label, .pick = pick_page});
    row->fill = page_count > 1 ? (double)browser->page_index / (page_count - 1) : 1;
    row_add_cell(row, "%s", "");

    const Slot *filter = get_filter_slot(app);
    row = sheet_add(sheet, ROW_CHOICE, (Item){.label = "Level", .pick = pick_filter});
    row_add_cell(row, "%s", filter ? filter->label.map_name : "All");
    trim_invalid_utf8(row->cells[0]);
}

/* Only the rows of slots are buttons with cells. */
int32_t save_browser_get_selection(const Sheet *sheet) {
    const int32_t row = sheet->cursor.row;
    const bool is_slot = row >= 0 && row < sheet->menu.row_count &&
                         sheet->menu.rows[row].kind == ROW_BUTTON &&
                         sheet->menu.rows[row].cell_count > 0;
    return is_slot ? sheet->items[row].value : NO_SLOT;
}

void save_browser_add_rows(App *app, Sheet *sheet, Item item) {
    const SaveBrowser *browser = &app->browser;
    const int32_t row_count = get_page_row_count(browser);
    for (int32_t row = 0; row < row_count; row++) {
        const int32_t match_index = browser->page_index * row_count + row;
        if (match_index < (int32_t)browser->matches->len) {
            item.value = g_array_index(browser->matches, int32_t, match_index);
            add_slot_row(sheet, get_slot(app, item.value), item);
        } else if (browser->is_paged) {
            /* A gap keeps the rows below in position. The cursor moves from it to the last slot. */
            if (sheet->cursor.row == sheet->menu.row_count) {
                sheet->cursor.row -= match_index - (int32_t)browser->matches->len + 1;
            }
            sheet_add(sheet, ROW_GAP, (Item){});
        }
    }
    sheet_add(sheet, ROW_GAP, (Item){});
    if (browser->is_paged) {
        add_navigation_rows(app, sheet);
    }
    const int32_t selection = save_browser_get_selection(sheet);
    if (selection != NO_SLOT) {
        save_browser_describe(app, sheet, selection);
        g_strlcat(sheet->menu.legend,
                  app->controls.pad_in_use ? "  ·  X: delete" : "  ·  Delete: delete",
                  sizeof sheet->menu.legend);
        g_strlcat(sheet->menu.legend, browser->is_paged ? "  ·  ◀ ▶: page" : "",
                  sizeof sheet->menu.legend);
    } else if (browser->is_paged && browser->mode == BROWSE_ALL_SAVES) {
        save_browser_describe(
            app, sheet, g_array_index(browser->matches, int32_t, browser->page_index *row_count));
    }
}

/* ---- Input ---- */

/* The number of pages to move by; 0 if `event` does not change the page. */
static int32_t get_page_step(const App *app, const Sheet *sheet, const InputEvent *event) {
    const Nav nav = input_nav(event);
    if (nav == NAV_LEFT || nav == NAV_RIGHT) {
        const bool is_on_button = sheet->menu.rows[sheet->cursor.row].kind == ROW_BUTTON;
        return !is_on_button ? 0 : nav == NAV_RIGHT ? 1 : -1;
    }
    const int32_t page_count = get_page_count(&app->browser);
    const int32_t long_step = MAX(page_count / 10, 1);
    /* In a window that is too low for all rows, the wheel scrolls them instead. */
    const bool is_scrollable =
        menu_layout(&sheet->menu, app->width, app->height).rows_shown < sheet->menu.row_count;
    switch (event->kind == INPUT_PRESS || event->kind == INPUT_REPEAT ? event->control
                                                                      : CONTROL_NONE) {
    case CONTROL_WHEEL_UP:
        return is_scrollable ? 0 : -1;
    case CONTROL_WHEEL_DOWN:
        return is_scrollable ? 0 : 1;
    case CONTROL_PAGE_UP:
    case CONTROL_PAD_LB:
        return -long_step;
    case CONTROL_PAGE_DOWN:
    case CONTROL_PAD_RB:
        return long_step;
    case CONTROL_HOME:
        return -page_count;
    case CONTROL_END:
        return page_count;
    default:
        return 0;
    }
}

bool save_browser_handle_event(App *app, const Sheet *sheet, const InputEvent *event) {
    SaveBrowser *browser = &app->browser;
    const int32_t old_page_index = browser->page_index;
    const int32_t step = browser->is_paged ? get_page_step(app, sheet, event) : 0;
    set_page(browser, old_page_index + step);
    if (browser->page_index != old_page_index) {
        sound_cues_add(&app->sound, SOUND_MENU_MOVE);
    }
    return step != 0;
}
