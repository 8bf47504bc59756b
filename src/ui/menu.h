/* A menu as it looks: a title, rows and a cursor. This lays it out for any window, draws it as
 * quads, and says what lies under the pointer. What the rows do is the caller's. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "render/canvas.h"
#include "render/quads.h"

enum { MENU_ROWS = 64, MENU_CELLS = 10, MENU_CELL_BYTES = 96, MENU_LABEL_BYTES = 240 };
enum { MENU_TEXT_BYTES = 640 };

/* In the units of look_scale: from a row's ends to its text, and the band at the window's foot. */
enum { MENU_INSET = 6, MENU_LEGEND_HEIGHT = 14 };

typedef enum {
    ROW_BUTTON, /* its cells, if any, are columns of facts */
    ROW_CHOICE, /* cells[0] between two arrows */
    ROW_SLIDER, /* a bar, and cells[0] */
    ROW_CELLS,  /* the cursor picks one of the cells; with no label they fill the row */
    /* The cursor passes over these. */
    ROW_TEXT,
    ROW_HEADING, /* its cells head the columns below */
    ROW_METER,   /* a bar, and cells[0] */
    ROW_FIELD,   /* the label as text being typed */
    ROW_GAP,
} RowKind;

typedef struct {
    RowKind kind;
    char label[MENU_LABEL_BYTES];
    char cells[MENU_CELLS][MENU_CELL_BYTES];
    int32_t cell_count;
    double fill;      /* of a bar, 0 to 1 */
    uint32_t colour;  /* or 0 for the usual */
    bool disabled;    /* dimmed, and passed over */
    const char *help; /* shown while the cursor is here; may be NULL */
} MenuRow;

/* Sizes are in the units of look_scale. */
typedef struct {
    char title[MENU_LABEL_BYTES];
    uint32_t title_colour;      /* or 0 for the usual */
    Picture logo;               /* if it has texels, it stands for the title, above the panel */
    char text[MENU_TEXT_BYTES]; /* a paragraph above the rows */
    Picture picture; /* if it has a size, it stands left of the text; with no texels it is blank */
    char legend[MENU_LABEL_BYTES];
    int32_t width;         /* of the panel */
    int32_t cell_width;    /* of each column */
    int32_t header_height; /* the most to leave free above the panel, if the rows leave room */
    bool is_low;           /* at the foot of the window, to leave the picture clear */
    int32_t row_count;
    MenuRow rows[MENU_ROWS];
} Menu;

typedef struct {
    int32_t row, cell;
    int32_t scroll; /* the first row that shows */
} MenuCursor;

/* In window pixels. */
typedef struct {
    int32_t window_width, window_height, scale;
    Rect panel;
    Rect header;  /* above the panel, for the caller to draw in; it may be empty */
    Rect picture; /* empty if there is none, or no room */
    Rect list;    /* where the rows show */
    int32_t row_height, rows_shown;
    int32_t title_y, text_y, help_y; /* help_y is 0 if no row has help, or there is no room */
    int32_t title_scale;
} MenuLayout;

/* What is under the pointer. */
typedef struct {
    int32_t row; /* -1 for none that the cursor can rest on */
    int32_t cell;
    bool on_value; /* the bar of a slider, or the arrows of a choice and what is between them */
    double along;  /* that part, from 0 to 1; beyond those at either side of it */
} MenuHit;

bool menu_row_takes_cursor(const MenuRow *row);

MenuLayout menu_layout(const Menu *menu, int32_t window_width, int32_t window_height);

/* Places of a row that shows, of one of its cells, and of its bar or choice. */
Rect menu_row_place(const MenuLayout *layout, const MenuCursor *cursor, int32_t row);
Rect menu_cell_place(const Menu *menu, const MenuLayout *layout, Rect row_place, const MenuRow *row,
                     int32_t cell);
Rect menu_value_place(const MenuLayout *layout, Rect row_place, const MenuRow *row);

MenuHit menu_hit(const Menu *menu, const MenuLayout *layout, const MenuCursor *cursor, Vec2 point);

/* Makes a cursor valid for the menu as it is now. Its row is -1 if no row can take it. */
void menu_settle(const Menu *menu, const MenuLayout *layout, MenuCursor *cursor);

/* Scrolls until the cursor's row shows. */
void menu_reveal(const Menu *menu, const MenuLayout *layout, MenuCursor *cursor);

/* Moves down (1) or up (-1), going round at the ends. Rows to read are scrolled through first. */
void menu_move(const Menu *menu, const MenuLayout *layout, MenuCursor *cursor, int32_t direction);

void menu_draw(Quads *quads, const Menu *menu, const MenuLayout *layout, const MenuCursor *cursor);

#endif
