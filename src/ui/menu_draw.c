#include "ui/menu.h"

#include "ui/look.h"
#include "ui/text.h"

/* In the units of look_scale. */
enum { EDGE = 3, STRIPE_LENGTH = 12, BAR_HEIGHT = 4, KNOB_WIDTH = 3, KNOB_HEIGHT = 10 };
enum { SCROLL_BAR_WIDTH = 2, SCROLL_BAR_GAP = 3, HELP_GAP = 6 };

#define PANEL_OPACITY 0.94

typedef struct {
    Quads *quads;
    const Menu *menu;
    const MenuLayout *layout;
    int32_t scale;
} Painter;

static void fill(const Painter *painter, Rect place, uint32_t colour) {
    quads_add(painter->quads, (Quad){place.x, place.y, place.width, place.height, colour});
}

static Rect narrowed(Rect place, int32_t by) {
    return (Rect){place.x + by, place.y, MAX(place.width - 2 * by, 0), place.height};
}

/* A band of this height across the middle. */
static Rect middle_of(Rect place, int32_t height) {
    return (Rect){place.x, place.y + (place.height - height) / 2, place.width, height};
}

/* One line, cut short with ".." if it is too long for its place. */
static void write_in(const Painter *painter, Rect place, TextStyle style, const char *text) {
    char shown[MENU_LABEL_BYTES + sizeof ".."];
    style.scale = style.scale > 0 ? style.scale : painter->scale;
    text_elide(style, place.width, text, shown, sizeof shown);
    text_draw(painter->quads, place.x + place.width * (int32_t)style.align / ALIGN_RIGHT,
              middle_of(place, FONT_CAP_HEIGHT * style.scale).y, style, shown);
}

/* A steel plate, with the station's hazard stripes along its top. */
static void draw_panel(const Painter *painter, Rect panel, uint32_t colour) {
    const int32_t scale = painter->scale;
    const int32_t stripe = STRIPE_LENGTH * scale;
    const Rect edge = {panel.x, panel.y - EDGE * scale, panel.width, EDGE * scale};
    fill(painter, panel, look_faded(LOOK_BACKDROP, PANEL_OPACITY));
    fill(painter, (Rect){panel.x, panel.y + panel.height, panel.width, scale}, LOOK_RAISED);
    fill(painter, edge, LOOK_SHADOW);
    for (int32_t x = panel.x; x < panel.x + panel.width + stripe; x += stripe) {
        for (int32_t row = 0; row < EDGE; row++) {
            const Rect piece = {x - row * scale, edge.y + row * scale, stripe * 2 / 3, scale};
            fill(painter, rect_intersection(piece, edge), colour);
        }
    }
}

static void draw_heading(const Painter *painter) {
    const Menu *menu = painter->menu;
    const MenuLayout *layout = painter->layout;
    const int32_t scale = layout->title_scale;
    if (menu->logo.texels) {
        const int32_t rim = EDGE * painter->scale;
        const Rect list = layout->list;
        draw_panel(painter,
                   (Rect){list.x - rim, list.y - rim, list.width + 2 * rim, list.height + 2 * rim},
                   LOOK_ACCENT);
        quads_add_picture(painter->quads, menu->logo,
                          (layout->window_width - menu->logo.width * scale) / 2, layout->title_y,
                          scale);
    } else {
        const uint32_t colour = menu->title_colour ? menu->title_colour : LOOK_ACCENT;
        draw_panel(painter, layout->panel, colour);
        write_in(
            painter,
            (Rect){layout->list.x, layout->title_y, layout->list.width, FONT_CAP_HEIGHT * scale},
            (TextStyle){.scale = scale, .colour = colour, .align = ALIGN_CENTRE, .bold = true},
            menu->title);
    }
}

static void draw_paragraph(const Painter *painter) {
    const Menu *menu = painter->menu;
    const MenuLayout *layout = painter->layout;
    const Rect picture = layout->picture;
    TextStyle style = {.scale = painter->scale, .colour = LOOK_DIM, .wrap = layout->list.width};
    if (picture.height == 0) {
        style.align = ALIGN_CENTRE;
        text_draw(painter->quads, layout->window_width / 2, layout->text_y, style, menu->text);
        return;
    }
    fill(painter, picture, LOOK_SHADOW);
    if (menu->picture.texels) {
        quads_add_picture(painter->quads, menu->picture, picture.x, picture.y, painter->scale);
    }
    const int32_t indent = picture.width + 2 * MENU_INSET * painter->scale;
    style.wrap -= indent;
    text_draw(painter->quads, picture.x + indent,
              middle_of(picture, text_measure(style, menu->text).height).y, style, menu->text);
}

static void draw_bar(const Painter *painter, Rect place, const MenuRow *row, uint32_t colour) {
    const int32_t scale = painter->scale;
    const Rect value = menu_value_place(painter->layout, place, row);
    Rect bar = middle_of(value, BAR_HEIGHT * scale);
    fill(painter, bar, look_faded(LOOK_FAINT, 0.6));
    bar.width = (int32_t)(bar.width * CLAMP(row->fill, 0.0, 1.0));
    fill(painter, bar, colour);
    if (row->kind == ROW_SLIDER) {
        Rect knob = middle_of(value, KNOB_HEIGHT * scale);
        knob.x += bar.width - KNOB_WIDTH * scale / 2;
        knob.width = KNOB_WIDTH * scale;
        fill(painter, knob, LOOK_TEXT);
    }
    write_in(painter, narrowed(place, MENU_INSET * scale),
             (TextStyle){.colour = colour, .align = ALIGN_RIGHT}, row->cells[0]);
}

static void draw_choice(const Painter *painter, Rect place, const MenuRow *row, bool chosen) {
    const Rect value = menu_value_place(painter->layout, place, row);
    const uint32_t arrows = chosen ? LOOK_ACCENT : LOOK_FAINT;
    write_in(painter, value, (TextStyle){.colour = arrows}, "◀");
    write_in(painter, value, (TextStyle){.colour = arrows, .align = ALIGN_RIGHT}, "▶");
    write_in(painter, narrowed(value, MENU_INSET * painter->scale),
             (TextStyle){.colour = chosen ? LOOK_ACCENT : LOOK_TEXT, .align = ALIGN_CENTRE},
             row->cells[0]);
}

static void draw_cells(const Painter *painter, Rect place, const MenuRow *row, uint32_t colour,
                       int32_t chosen_cell) {
    for (int32_t i = 0; i < row->cell_count; i++) {
        const Rect cell = narrowed(menu_cell_place(painter->menu, painter->layout, place, row, i),
                                   painter->scale);
        if (row->kind == ROW_CELLS) {
            fill(painter, middle_of(cell, cell.height - 2 * painter->scale),
                 i == chosen_cell ? LOOK_ACCENT : LOOK_PANEL);
        }
        write_in(
            painter, cell,
            (TextStyle){.colour = i == chosen_cell ? LOOK_SHADOW : colour, .align = ALIGN_CENTRE},
            row->cells[i]);
    }
}

static void draw_field(const Painter *painter, Rect place, const MenuRow *row) {
    const TextStyle style = {
        .scale = painter->scale, .colour = LOOK_ACCENT, .align = ALIGN_CENTRE, .bold = true};
    Rect caret = middle_of(place, KNOB_HEIGHT * painter->scale);
    caret.x += (place.width + text_measure(style, row->label).width) / 2 + painter->scale;
    caret.width = painter->scale;
    fill(painter, place, LOOK_SHADOW);
    write_in(painter, place, style, row->label);
    fill(painter, caret, LOOK_TEXT);
}

/* A plain button is a bar of light when chosen. */
static void draw_button(const Painter *painter, Rect place, const MenuRow *row, bool chosen) {
    if (chosen) {
        fill(painter, place, LOOK_ACCENT);
    }
    write_in(painter, place,
             (TextStyle){.colour = chosen          ? LOOK_SHADOW
                                   : row->disabled ? LOOK_FAINT
                                                   : LOOK_TEXT,
                         .align = ALIGN_CENTRE,
                         .bold = true},
             row->label);
}

static uint32_t row_colour(const MenuRow *row, bool chosen) {
    if (row->disabled) {
        return LOOK_FAINT;
    }
    if (chosen && row->kind != ROW_CELLS) {
        return LOOK_ACCENT;
    }
    return row->colour ? row->colour : row->kind == ROW_HEADING ? LOOK_COOL : LOOK_TEXT;
}

/* A label at the left, and a bar, a choice or columns at the right. */
static void draw_labelled(const Painter *painter, Rect place, const MenuRow *row,
                          const MenuCursor *chosen) {
    const int32_t scale = painter->scale;
    const uint32_t colour = row_colour(row, chosen);
    Rect label = narrowed(place, MENU_INSET * scale);
    if (chosen && row->label[0]) {
        fill(painter, place, LOOK_RAISED);
        fill(painter, (Rect){place.x, place.y, 2 * scale, place.height}, LOOK_ACCENT);
    }
    if (row->kind == ROW_HEADING) {
        fill(painter, (Rect){place.x, place.y + place.height - scale, place.width, scale},
             LOOK_RAISED);
    }
    if (row->kind == ROW_CHOICE || row->kind == ROW_SLIDER || row->kind == ROW_METER) {
        label.width = menu_value_place(painter->layout, place, row).x - label.x;
    } else if (row->cell_count > 0) {
        label.width = menu_cell_place(painter->menu, painter->layout, place, row, 0).x - label.x;
    }
    write_in(painter, label, (TextStyle){.colour = colour}, row->label);

    if (row->kind == ROW_CHOICE) {
        draw_choice(painter, place, row, chosen);
    } else if (row->kind == ROW_SLIDER || row->kind == ROW_METER) {
        draw_bar(painter, place, row, colour);
    } else {
        draw_cells(painter, place, row, colour,
                   chosen && row->kind == ROW_CELLS ? chosen->cell : -1);
    }
}

static void draw_scroll_bar(const Painter *painter, const MenuCursor *cursor) {
    const Rect list = painter->layout->list;
    const int32_t rows = painter->menu->row_count;
    Rect bar = {list.x + list.width + SCROLL_BAR_GAP * painter->scale, list.y,
                SCROLL_BAR_WIDTH * painter->scale, list.height};
    fill(painter, bar, LOOK_RAISED);
    bar.y += list.height * cursor->scroll / rows;
    bar.height = list.height * painter->layout->rows_shown / rows;
    fill(painter, bar, LOOK_DIM);
}

static void draw_footer(const Painter *painter, const MenuCursor *cursor) {
    const MenuLayout *layout = painter->layout;
    const int32_t scale = painter->scale;
    const char *help = cursor->row >= 0 ? painter->menu->rows[cursor->row].help : NULL;
    const TextStyle style = {.colour = LOOK_DIM, .align = ALIGN_CENTRE};
    if (layout->help_y > 0) {
        const Rect line = {layout->list.x, layout->help_y, layout->list.width,
                           FONT_CAP_HEIGHT * scale};
        fill(painter, (Rect){line.x, line.y - HELP_GAP * scale, line.width, scale}, LOOK_RAISED);
        write_in(painter, line, style, help ? help : "");
    }
    const Rect foot = {0, layout->window_height - MENU_LEGEND_HEIGHT * scale, layout->window_width,
                       MENU_LEGEND_HEIGHT * scale};
    fill(painter, foot, look_faded(LOOK_BACKDROP, PANEL_OPACITY));
    write_in(painter, foot, style, painter->menu->legend);
}

void menu_draw(Quads *quads, const Menu *menu, const MenuLayout *layout, const MenuCursor *cursor) {
    const Painter painter = {quads, menu, layout, layout->scale};
    draw_heading(&painter);
    draw_paragraph(&painter);
    for (int32_t i = cursor->scroll; i < cursor->scroll + layout->rows_shown; i++) {
        const MenuRow *row = &menu->rows[i];
        const Rect place = menu_row_place(layout, cursor, i);
        if (row->kind == ROW_FIELD) {
            draw_field(&painter, place, row);
        } else if (row->kind == ROW_BUTTON && row->cell_count == 0) {
            draw_button(&painter, place, row, i == cursor->row);
        } else {
            draw_labelled(&painter, place, row, i == cursor->row ? cursor : NULL);
        }
    }
    if (layout->rows_shown < menu->row_count) {
        draw_scroll_bar(&painter, cursor);
    }
    draw_footer(&painter, cursor);
}
