#include "app/page.h"

#include "app/app_state.h"
#include "app/backdrop.h"
#include "art/art.h"

/* How long a page that ends a fight ignores the buttons that were being hammered, in microseconds.
 */
enum { DEAF_TIME = 400000 };

enum { WHEEL_ROWS = 3 };

/* ---- Filling a sheet ---- */

/* Past the limit, each row takes the place of the last. */
MenuRow *sheet_add(Sheet *sheet, RowKind kind, Item item) {
    const int32_t index = MIN(sheet->menu.row_count, MENU_ROWS - 1);
    MenuRow *row = &sheet->menu.rows[index];
    sheet->menu.row_count = index + 1;
    sheet->items[index] = item;
    *row = (MenuRow){.kind = kind, .help = item.help};
    g_strlcpy(row->label, item.label ? item.label : "", sizeof row->label);
    return row;
}

MenuRow *sheet_print(Sheet *sheet, RowKind kind, const char *format, ...) {
    MenuRow *row = sheet_add(sheet, kind, (Item){0});
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(row->label, sizeof row->label, format, arguments);
    va_end(arguments);
    return row;
}

void row_add_cell(MenuRow *row, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(row->cells[row->cell_count++], MENU_CELL_BYTES, format, arguments);
    va_end(arguments);
}

static void change_setting(App *app, Pick pick) {
    if (pick.step != 0) {
        settings_step(&app->settings, (Setting)pick.value, pick.step);
    } else {
        settings_slide(&app->settings, (Setting)pick.value, pick.share);
    }
}

void sheet_add_setting(Sheet *sheet, const App *app, Setting setting) {
    const SettingInfo *info = &setting_info[setting];
    const double value = app->settings.values[setting];
    MenuRow *row = sheet_add(sheet, info->stops ? ROW_CHOICE : ROW_SLIDER,
                             (Item){.label = info->label,
                                    .help = info->help,
                                    .pick = change_setting,
                                    .value = (int32_t)setting});
    char text[SETTING_TEXT_BYTES];
    row_add_cell(row, "%s%s", setting_format(setting, value, text), info->unit ? info->unit : "");
    row->cells[0][0] = g_ascii_toupper(row->cells[0][0]);
    row->fill = info->stops ? 0 : (value - info->least) / (info->most - info->least);
}

static bool can_go_back(const App *app, const Sheet *sheet) {
    return !sheet->page->is_final && app->screens.open->len > 1;
}

static MenuLayout refill(App *app, Sheet *sheet) {
    const Page *page = sheet->page;
    const bool pad = app->controls.pad_in_use;
    Menu *menu = &sheet->menu;
    menu->row_count = 0;
    menu->picture = (Picture){0};
    menu->width = page->width;
    menu->header_height = page->header_height;
    menu->is_low = page->is_low;
    menu->cell_width = page->cell_width;
    menu->title_colour = page->title_colour;
    menu->logo = page->has_logo ? art_emblem(EMBLEM_LOGO) : (Picture){0};
    g_strlcpy(menu->title, page->title, sizeof menu->title);
    app_prompt(app, page->text ? page->text : "", menu->text, sizeof menu->text);
    g_snprintf(menu->legend, sizeof menu->legend, "%s: choose%s", pad ? "A" : "Enter",
               !can_go_back(app, sheet) ? ""
               : pad                    ? "  ·  B: back"
                                        : "  ·  Esc: back");
    if (page->fill) {
        page->fill(app, sheet);
    }
    for (const Item *item = page->items; item && item->label; item++) {
        if (!item->is_shown || item->is_shown(app)) {
            sheet_add(sheet, ROW_BUTTON, *item);
        }
    }
    const MenuLayout layout = menu_layout(menu, app->width, app->height);
    menu_settle(menu, &layout, &sheet->cursor);
    return layout;
}

/* ---- Working it ---- */

static void work_row(App *app, const Sheet *sheet, Pick pick) {
    const Item item = sheet->items[sheet->cursor.row];
    pick.value = item.value;
    pick.cell = sheet->cursor.cell;
    if (item.opens) {
        page_open(app, item.opens, item.value);
    } else if (item.run) {
        item.run(app);
    } else {
        item.pick(app, pick);
    }
}

static const MenuRow *chosen_row(const Sheet *sheet) {
    return &sheet->menu.rows[sheet->cursor.row];
}

static void choose(App *app, const Sheet *sheet, int32_t step) {
    if (chosen_row(sheet)->kind != ROW_SLIDER) {
        const bool goes_back = sheet->items[sheet->cursor.row].run == screen_pop;
        sound_cues_add(&app->sound, goes_back ? SOUND_MENU_BACK : SOUND_MENU_CHOOSE);
        work_row(app, sheet, (Pick){.step = step});
    }
}

static void move_sideways(App *app, Sheet *sheet, int32_t direction, bool repeated) {
    const MenuRow *row = chosen_row(sheet);
    if (row->kind == ROW_CELLS) {
        sheet->cursor.cell = (sheet->cursor.cell + direction + row->cell_count) % row->cell_count;
    } else if (row->kind == ROW_SLIDER || (row->kind == ROW_CHOICE && !repeated)) {
        sound_cues_add(&app->sound, SOUND_MENU_MOVE);
        work_row(app, sheet, (Pick){.step = direction});
    }
}

static void navigate(App *app, Sheet *sheet, const MenuLayout *layout, const InputEvent *event) {
    const Nav nav = input_nav(event);
    if (nav == NAV_UP || nav == NAV_DOWN) {
        menu_move(&sheet->menu, layout, &sheet->cursor, nav == NAV_DOWN ? 1 : -1);
    } else if (nav == NAV_BACK && can_go_back(app, sheet)) {
        sound_cues_add(&app->sound, SOUND_MENU_BACK);
        screen_pop(app);
    } else if (nav == NAV_ACCEPT && sheet->cursor.row >= 0) {
        choose(app, sheet, 1);
    } else if ((nav == NAV_LEFT || nav == NAV_RIGHT) && sheet->cursor.row >= 0) {
        move_sideways(app, sheet, nav == NAV_RIGHT ? 1 : -1, event->kind == INPUT_REPEAT);
    }
}

static void drag(App *app, const Sheet *sheet, const MenuLayout *layout, Vec2 point) {
    const Rect bar = menu_value_place(
        layout, menu_row_place(layout, &sheet->cursor, sheet->cursor.row), chosen_row(sheet));
    work_row(app, sheet, (Pick){.share = (point.x - bar.x) / bar.width});
}

static MenuHit hover(Sheet *sheet, const MenuLayout *layout, Vec2 point) {
    const MenuHit hit = menu_hit(&sheet->menu, layout, &sheet->cursor, point);
    if (hit.row >= 0) {
        sheet->cursor.row = hit.row;
        sheet->cursor.cell = hit.cell;
    }
    return hit;
}

static void click(App *app, Sheet *sheet, const MenuLayout *layout, Vec2 point) {
    const double left_arrow = 1.0 / 3;
    const MenuHit hit = hover(sheet, layout, point);
    if (hit.row < 0) {
        return;
    }
    sheet->dragging = chosen_row(sheet)->kind == ROW_SLIDER && hit.on_value;
    if (sheet->dragging) {
        drag(app, sheet, layout, point);
    } else {
        choose(app, sheet, hit.on_value && hit.along < left_arrow ? -1 : 1);
    }
}

static void turn_wheel(Sheet *sheet, const MenuLayout *layout, const InputEvent *event) {
    const int32_t rows = MIN(WHEEL_ROWS, layout->rows_shown);
    sheet->cursor.scroll += event->control == CONTROL_WHEEL_DOWN ? rows : -rows;
    menu_settle(&sheet->menu, layout, &sheet->cursor);
    hover(sheet, layout, event->point);
}

static void page_event(App *app, void *self, const InputEvent *event) {
    Sheet *sheet = self;
    const MenuLayout layout = refill(app, sheet);
    const bool deaf = sheet->page->is_final && sheet->age < DEAF_TIME;
    if (deaf || (sheet->page->event && sheet->page->event(app, sheet, event))) {
        return;
    }
    const MenuCursor before = sheet->cursor;
    const Control pressed = event->kind == INPUT_PRESS ? event->control : CONTROL_NONE;
    sheet->dragging = sheet->dragging && event->kind == INPUT_POINTER;
    if (sheet->dragging) {
        drag(app, sheet, &layout, event->point);
    } else if (event->kind == INPUT_POINTER) {
        hover(sheet, &layout, event->point);
    } else if (pressed == CONTROL_MOUSE_LEFT) {
        click(app, sheet, &layout, event->point);
    } else if (pressed == CONTROL_WHEEL_UP || pressed == CONTROL_WHEEL_DOWN) {
        turn_wheel(sheet, &layout, event);
    } else {
        navigate(app, sheet, &layout, event);
    }
    if (sheet->cursor.row != before.row || sheet->cursor.cell != before.cell) {
        sound_cues_add(&app->sound, SOUND_MENU_MOVE);
    }
}

/* ---- The screen ---- */

typedef struct {
    const Page *page;
    int32_t subject;
} Opening;

static void page_enter(App *app, void *self, const void *argument) {
    const Opening *opening = argument;
    Sheet *sheet = self;
    sheet->page = opening->page;
    sheet->subject = opening->subject;
    const MenuLayout layout = refill(app, sheet);
    if (sheet->page->enter) {
        sheet->page->enter(app, sheet);
        menu_reveal(&sheet->menu, &layout, &sheet->cursor);
    }
}

static void page_leave(G_GNUC_UNUSED App *app, void *self) {
    Sheet *sheet = self;
    if (sheet->page->leave) {
        sheet->page->leave(sheet);
    }
}

static bool page_update(App *app, void *self, int64_t microseconds) {
    Sheet *sheet = self;
    const bool animating = sheet->age < sheet->page->animates;
    sheet->age += microseconds;
    if (sheet->page->expire && sheet->age >= sheet->page->animates) {
        sheet->page->expire(app);
    }
    return backdrop_update(app, microseconds) || animating;
}

static Frame *page_draw(App *app, void *self) {
    Sheet *sheet = self;
    const MenuLayout layout = refill(app, sheet);
    backdrop_compose(app);
    if (sheet->page->draw) {
        sheet->page->draw(app, sheet, &layout);
    }
    menu_draw(&app->frame.quads, &sheet->menu, &layout, &sheet->cursor);
    return &app->frame;
}

static bool page_captures_controls(G_GNUC_UNUSED const App *app, const void *self) {
    return ((const Sheet *)self)->page->takes_any_control;
}

const Screen page_screen = {.name = "page",
                            .state_size = sizeof(Sheet),
                            .allows_reload = true,
                            .enter = page_enter,
                            .leave = page_leave,
                            .event = page_event,
                            .update = page_update,
                            .draw = page_draw,
                            .captures_controls = page_captures_controls};

void page_open(App *app, const Page *page, int32_t subject) {
    screen_push(app, &page_screen, &(Opening){page, subject});
}

void page_replace_all(App *app, const Page *page) {
    screen_replace_all(app, &page_screen, &(Opening){page, 0});
}

Sheet *page_top(const App *app) {
    const OpenScreen top = screens_top(&app->screens);
    return top.screen == &page_screen ? top.self : NULL;
}
