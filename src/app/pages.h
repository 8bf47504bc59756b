/* The pages that more than one file opens, and what they share. */
#ifndef APP_PAGES_H
#define APP_PAGES_H

#include "app/page.h"

/* pages_main.c */
extern const Page title_page, pause_page, help_page;
/* pages_options.c */
extern const Page options_page, controls_page;
/* pages_new_game.c */
extern const Page new_game_page;
/* pages_campaign.c */
extern const Page levels_page, death_page, tally_page, ending_page;
/* pages_arena.c. The subject of the last two is the new score's rank, or -1. */
extern const Page arenas_page, name_page, arena_over_page;
/* pages_saves.c. The subject says where the player was going. LEAVING_TO_LOAD loads
 * App.pending_load_path. */
enum { LEAVING_TO_TITLE, LEAVING_TO_QUIT, LEAVING_TO_RETRY, LEAVING_TO_LOAD };
extern const Page unsaved_page;
void pages_open_save(App *app);
void pages_open_load(App *app);

#define BACK_ITEM {.label = "Back", .run = screen_pop}

#endif
