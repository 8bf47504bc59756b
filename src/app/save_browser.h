/* The list on the Load game and Save game pages. It shows one page of app->slots at a time, so the
 * cost of a frame does not depend on the number of saves, and can filter them by level. */
#ifndef APP_SAVE_BROWSER_H
#define APP_SAVE_BROWSER_H

#include "app/page.h"
#include "formats/save.h"

enum { NO_SLOT = -1 };

typedef enum : uint8_t { BROWSE_ALL_SAVES, BROWSE_NAMED_SAVES } BrowseMode;

/* Initialise it to zero. Each array holds int32_t indices into app->slots. */
typedef struct {
    BrowseMode mode;
    GArray *levels;       /* the newest slot of each level */
    int32_t filter_index; /* 0 for all levels; otherwise 1 + an index into `levels` */
    GArray *matches;      /* the slots that pass the filter */
    bool is_paged;        /* without the filter, there is more than one page */
    int32_t page_index;
    Save *preview; /* holds the thumbnail of the slot `preview_index`; may be nullptr */
    int32_t preview_index;
} SaveBrowser;

/* These read the directory again. Opening also resets the page and the filter. */
void save_browser_open(App *app, BrowseMode mode);
void save_browser_refresh(App *app);
void save_browser_clear(SaveBrowser *browser);

/* Adds a row for each slot of the current page, then the rows for paging and filtering, and
 * describes the selected slot or else the page's first. Each slot's row runs `item` with the slot's
 * index as its value. */
void save_browser_add_rows(App *app, Sheet *sheet, Item item);

/* The index of the slot under the cursor, or NO_SLOT. */
int32_t save_browser_get_selection(const Sheet *sheet);

/* Shows the thumbnail and details of the slot `index` above the rows. */
void save_browser_describe(App *app, Sheet *sheet, int32_t index);

/* Handles the controls that change the page. Returns whether `event` was consumed. */
bool save_browser_handle_event(App *app, const Sheet *sheet, const InputEvent *event);

#endif
