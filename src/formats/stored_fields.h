/* Every field of a game and of a map that files hold, with its name there and its range. */
#ifndef FORMATS_STORED_FIELDS_H
#define FORMATS_STORED_FIELDS_H

#include "formats/table.h"

extern const Names weapon_names, button_names, stored_difficulty_names;

/* Of GameState without its parts, Player without the Inventory, and the types that they name. */
extern const Layout state_layout, player_layout, inventory_layout, tally_layout, arena_layout,
    thing_layout, mover_layout, hint_shown_layout, explored_layout;

/* Of GameSetup without the Inventory. */
extern const Layout setup_layout;

/* Of Map without its planes and lists, of their elements, and of a spawn's Cell. */
extern const Layout map_layout, shape_layout, surface_layout, map_thing_layout, map_mover_layout,
    lamp_layout, hint_layout, spawn_layout, image_layout, skin_layout;

#endif
