/* Menus, as a stack of pages described by data. A page lists its fixed items, and may add rows that
 * depend on the moment. It is filled afresh for each event and frame, so it is never out of date.
 * Keyboard, mouse and pad each work every page. */
#ifndef APP_PAGE_H
#define APP_PAGE_H

#include "app/screen.h"
#include "app/settings.h"
#include "ui/menu.h"

typedef struct Page Page;

/* How a row was worked. */
typedef struct {
    int32_t value; /* the item's own */
    int32_t cell;  /* of a ROW_CELLS */
    int32_t step;  /* of a choice or slider: 1, -1, or 0 for a slider that was put at `share` */
    double share;
} Pick;

/* What a row does. A list of items ends with one that has no label. */
typedef struct {
    const char *label, *help;
    const Page *opens; /* with `value` as its subject; or: */
    void (*run)(App *app);
    void (*pick)(App *app, Pick pick);
    int32_t value;
    bool (*is_shown)(const App *app); /* NULL for always */
} Item;

/* A page that is open. */
typedef struct {
    const Page *page;
    int32_t subject; /* whatever it was opened with */
    int64_t age;     /* microseconds */
    MenuCursor cursor;
    bool dragging;
    char typed[MENU_LABEL_BYTES]; /* for a page that takes text */
    bool has_typed;
    void *page_state; /* for the page's own use; its `leave` frees it */
    Menu menu;
    Item items[MENU_ROWS]; /* one for each of the menu's rows */
} Sheet;

struct Page {
    const char *title;
    uint32_t title_colour;
    const char *text;
    int32_t width, cell_width; /* as in Menu */
    int32_t most_typed;     /* characters, for a page that takes text; below MENU_LABEL_BYTES / 4 */
    int32_t header_height;  /* as in Menu */
    bool has_logo, is_low;  /* as in Menu */
    bool takes_any_control; /* even those for fullscreen and the like */
    bool is_final;    /* it cannot be backed out of, and so ignores what was being pressed before */
    int64_t animates; /* for this many microseconds */

    void (*enter)(App *app, Sheet *sheet); /* after the first fill; it may place the cursor */
    void (*fill)(App *app, Sheet *sheet);  /* adds rows above the items */
    const Item *items;
    /* Sees each event first, and returns whether it used it up. */
    bool (*event)(App *app, Sheet *sheet, const InputEvent *event);
    void (*expire)(App *app); /* when `animates` is over */
    /* Draws on app->frame, after the backdrop and before the menu. */
    void (*draw)(App *app, Sheet *sheet, const MenuLayout *layout);
    void (*leave)(Sheet *sheet);
};

extern const Screen page_screen;

void page_open(App *app, const Page *page, int32_t subject);
void page_replace_all(App *app, const Page *page);

/* The page on top, or NULL if another kind of screen is there. */
Sheet *page_top(const App *app);

/* For `fill`. These return the new row, to add cells and a colour to. */
MenuRow *sheet_add(Sheet *sheet, RowKind kind, Item item);
G_GNUC_PRINTF(3, 4) MenuRow *sheet_print(Sheet *sheet, RowKind kind, const char *format, ...);
void sheet_add_setting(Sheet *sheet, const App *app, Setting setting);

G_GNUC_PRINTF(2, 3) void row_add_cell(MenuRow *row, const char *format, ...);

#endif
