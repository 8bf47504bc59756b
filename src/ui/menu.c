#include "ui/menu.h"

#include "ui/look.h"
#include "ui/text.h"

/* In the units of look_scale. */
enum {
    MARGIN = 4,
    PADDING = 8,
    ROW_HEIGHT = 14,
    LOGO_ROW_HEIGHT = 15,
    HELP_HEIGHT = 20,
    HEADER_GAP = 9,
    VALUE_WIDTH = 136,
    NUMBER_WIDTH = 44, /* beside a bar */
    LEAST_ROWS = 3,    /* that a small window shows, giving up the help if need be */
};

bool menu_row_takes_cursor(const MenuRow *row) {
    return row->kind < ROW_TEXT && !row->disabled;
}

static bool has_help(const Menu *menu) {
    for (int32_t i = 0; i < menu->row_count; i++) {
        if (menu->rows[i].help) {
            return true;
        }
    }
    return false;
}

static int32_t fit_title(const Menu *menu, MenuLayout *layout) {
    const int32_t scale = layout->scale;
    if (menu->logo.texels) {
        const int32_t fitting = MIN(layout->window_width * 4 / 5 / menu->logo.width,
                                    layout->window_height * 7 / 25 / menu->logo.height);
        layout->title_scale = MAX(fitting, 1);
        return menu->logo.height * layout->title_scale + PADDING * scale;
    }
    const TextStyle large = {.scale = 2 * scale, .bold = true};
    const bool fits = text_measure(large, menu->title).width <= layout->list.width &&
                      layout->window_height >= LOOK_HEIGHT / 2;
    layout->title_scale = fits ? large.scale : scale;
    return FONT_CAP_HEIGHT * layout->title_scale + PADDING * scale;
}

MenuLayout menu_layout(const Menu *menu, int32_t window_width, int32_t window_height) {
    const int32_t scale = look_scale(window_width, window_height);
    const int32_t padding = PADDING * scale;
    const int32_t width =
        MAX(MIN(menu->width * scale, window_width - 2 * MARGIN * scale), 3 * padding);
    MenuLayout layout = {.window_width = window_width,
                         .window_height = window_height,
                         .scale = scale,
                         .row_height = (menu->logo.texels ? LOGO_ROW_HEIGHT : ROW_HEIGHT) * scale,
                         .panel = {.x = (window_width - width) / 2, .width = width}};
    layout.list = (Rect){.x = layout.panel.x + padding, .width = width - 2 * padding};

    const int32_t title = fit_title(menu, &layout);
    const TextStyle paragraph = {.scale = scale, .wrap = layout.list.width};
    if (window_width >= LOOK_WIDTH && window_height >= LOOK_HEIGHT) {
        layout.picture =
            (Rect){layout.list.x, 0, menu->picture.width * scale, menu->picture.height * scale};
    }
    const int32_t text = layout.picture.height > 0 ? layout.picture.height + padding
                         : menu->text[0] ? text_measure(paragraph, menu->text).height + padding / 2
                                         : 0;
    const int32_t room = window_height - (2 * MARGIN + MENU_LEGEND_HEIGHT) * scale;
    const int32_t for_rows = room - 2 * padding - title - text;
    const bool helps =
        has_help(menu) && for_rows - HELP_HEIGHT * scale >= LEAST_ROWS * layout.row_height;
    const int32_t help = helps ? HELP_HEIGHT * scale : 0;

    layout.rows_shown = MIN(MAX((for_rows - help) / layout.row_height, 1), menu->row_count);
    layout.list.height = layout.rows_shown * layout.row_height;
    layout.panel.height = 2 * padding + title + text + layout.list.height + help;
    /* If even one row does not fit, it is the top that is lost. */
    const int32_t spare = room - layout.panel.height;
    const int32_t header = MIN(menu->header_height * scale, MAX(spare, 0));
    layout.panel.y = MARGIN * scale + (menu->is_low ? spare : MIN((spare + header) / 2, spare));
    layout.header =
        (Rect){layout.panel.x, layout.panel.y - header, width, MAX(header - HEADER_GAP * scale, 0)};
    layout.title_y = layout.panel.y + padding;
    layout.text_y = layout.title_y + title;
    if (menu->logo.texels && spare > 0) {
        /* The logo goes up and the rows go down, which leaves the middle of the picture clear. */
        layout.title_y -= spare * 2 / 5;
        layout.text_y += spare / 2;
    }
    layout.picture.y = layout.text_y;
    layout.list.y = layout.text_y + text;
    layout.help_y = helps ? layout.list.y + layout.list.height + help - FONT_CAP_HEIGHT * scale : 0;
    return layout;
}

Rect menu_row_place(const MenuLayout *layout, const MenuCursor *cursor, int32_t row) {
    return (Rect){layout->list.x, layout->list.y + (row - cursor->scroll) * layout->row_height,
                  layout->list.width, layout->row_height};
}

Rect menu_cell_place(const Menu *menu, const MenuLayout *layout, Rect row_place, const MenuRow *row,
                     int32_t cell) {
    const bool fills = row->kind == ROW_CELLS && !row->label[0];
    const int32_t room = fills ? row_place.width : row_place.width * 3 / 4;
    const int32_t even = room / row->cell_count;
    const int32_t width = fills ? even : MIN(menu->cell_width * layout->scale, even);
    const int32_t margin = fills ? room % row->cell_count / 2 : 0;
    return (Rect){row_place.x + row_place.width - margin - (row->cell_count - cell) * width,
                  row_place.y, width, row_place.height};
}

Rect menu_value_place(const MenuLayout *layout, Rect row_place, const MenuRow *row) {
    const int32_t width = MIN(VALUE_WIDTH * layout->scale, row_place.width / 2);
    const int32_t number =
        row->kind == ROW_CHOICE ? 0 : MIN(NUMBER_WIDTH * layout->scale, width / 2);
    return (Rect){row_place.x + row_place.width - width - MENU_INSET * layout->scale, row_place.y,
                  MAX(width - number, 1), row_place.height};
}

MenuHit menu_hit(const Menu *menu, const MenuLayout *layout, const MenuCursor *cursor, Vec2 point) {
    const Rect list = layout->list;
    if (point.x < list.x || point.x >= list.x + list.width || point.y < list.y ||
        point.y >= list.y + list.height) {
        return (MenuHit){.row = -1};
    }
    const int32_t index = cursor->scroll + (int32_t)(point.y - list.y) / layout->row_height;
    const MenuRow *row = &menu->rows[index];
    const Rect place = menu_row_place(layout, cursor, index);
    const Rect value = menu_value_place(layout, place, row);
    const double slack = (double)MENU_INSET * layout->scale;
    MenuHit hit = {.row = menu_row_takes_cursor(row) ? index : -1,
                   .on_value =
                       point.x >= value.x - slack && point.x <= value.x + value.width + slack,
                   .along = (point.x - value.x) / value.width};
    while (row->kind == ROW_CELLS && hit.cell + 1 < row->cell_count &&
           point.x >= menu_cell_place(menu, layout, place, row, hit.cell + 1).x) {
        hit.cell++;
    }
    return hit;
}

/* The first row from `row` on, in a direction, that takes the cursor; or -1. */
static int32_t find_row(const Menu *menu, int32_t row, int32_t direction) {
    for (; row >= 0 && row < menu->row_count; row += direction) {
        if (menu_row_takes_cursor(&menu->rows[row])) {
            return row;
        }
    }
    return -1;
}

static int32_t scroll_within(const Menu *menu, const MenuLayout *layout, int32_t scroll) {
    return CLAMP(scroll, 0, menu->row_count - layout->rows_shown);
}

void menu_settle(const Menu *menu, const MenuLayout *layout, MenuCursor *cursor) {
    const int32_t below = find_row(menu, MAX(cursor->row, 0), 1);
    cursor->row = below >= 0 ? below : find_row(menu, menu->row_count - 1, -1);
    cursor->scroll = scroll_within(menu, layout, cursor->scroll);
    if (cursor->row >= 0 && menu->rows[cursor->row].kind == ROW_CELLS) {
        cursor->cell = MIN(cursor->cell, menu->rows[cursor->row].cell_count - 1);
    }
}

/* A row on either side shows too, so that a heading comes with its first row. */
void menu_reveal(const Menu *menu, const MenuLayout *layout, MenuCursor *cursor) {
    const int32_t margin = layout->rows_shown >= LEAST_ROWS ? 1 : 0;
    const int32_t least = cursor->row + margin - layout->rows_shown + 1;
    cursor->scroll =
        scroll_within(menu, layout, CLAMP(cursor->scroll, least, cursor->row - margin));
}

void menu_move(const Menu *menu, const MenuLayout *layout, MenuCursor *cursor, int32_t direction) {
    const int32_t page = MAX(layout->rows_shown - 1, 1);
    const int32_t turned = scroll_within(menu, layout, cursor->scroll + direction * page);
    const int32_t next = find_row(menu, cursor->row + direction, direction);
    const bool is_far =
        next < 0 || (direction > 0 ? next >= turned + layout->rows_shown : next < turned);
    if (is_far && turned != cursor->scroll) {
        cursor->scroll = turned;
        return;
    }
    const int32_t row =
        next >= 0 ? next : find_row(menu, direction > 0 ? 0 : menu->row_count - 1, direction);
    if (row >= 0) {
        cursor->row = row;
        menu_reveal(menu, layout, cursor);
        menu_settle(menu, layout, cursor);
    }
}
