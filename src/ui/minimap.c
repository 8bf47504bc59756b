#include "ui/minimap.h"

#include "ui/look.h"
#include "ui/top_down.h"

/* In the units of look.h, each one pixel of the small canvas that the map is drawn on. */
enum { SIDE = 64, LEAST_CELL_SIZE = 4, MOST_CELL_SIZE = 8, MARGIN = 8 };

bool minimap_knows(const Game *game, int32_t slot, const ThingView *thing) {
    const ThingClass class = thing_info[thing->kind].class;
    const bool moves = class == CLASS_SHOT || (class == CLASS_ENEMY && thing->pose != POSE_DEATH);
    return moves ? view_in_sight(game, slot) : view_explored(game, cell_at(thing->position));
}

static void draw_things(Canvas *canvas, Lens lens, const Game *game, double blend) {
    for (int32_t slot = 0; slot < game->state.thing_slots; slot++) {
        const Thing *thing = &game->state.things[slot];
        const ThingClass class = thing_info[thing->kind].class;
        ThingView view;
        if (class != CLASS_PROP && class != CLASS_SHOT && thing->pose != POSE_DEATH &&
            lens_shows(lens, canvas, point_vec(thing->at), 0) &&
            view_thing(game, slot, blend, &view) && minimap_knows(game, slot, &view)) {
            top_down_draw_thing(canvas, lens, view.kind, view.position, view.angle);
        }
    }
}

static bool row_is_all(const Pixel *row, int32_t length, Pixel colour) {
    int32_t x = 0;
    while (x < length && (row[x] & TEXEL_RGB) == colour) {
        x++;
    }
    return x == length;
}

/* Turns all but the background into rectangles of one colour, wiping the canvas as it goes. */
static void add_as_quads(Quads *quads, Canvas *canvas, int32_t left, int32_t top, int32_t unit) {
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            const Pixel colour = canvas_row(canvas, y)[x] & TEXEL_RGB;
            if (colour == (LOOK_SHADOW & TEXEL_RGB)) {
                continue;
            }
            Rect rect = {x, y, 1, 1};
            while (x + rect.width < SIDE &&
                   row_is_all(canvas_row(canvas, y) + x + rect.width, 1, colour)) {
                rect.width++;
            }
            while (y + rect.height < SIDE &&
                   row_is_all(canvas_row(canvas, y + rect.height) + x, rect.width, colour)) {
                rect.height++;
            }
            draw_rect(canvas, rect, LOOK_SHADOW);
            quads_add(quads, (Quad){left + x * unit, top + y * unit, rect.width * unit,
                                    rect.height * unit, colour | TEXEL_OPAQUE});
        }
    }
}

void minimap_draw(Quads *quads, const Game *game, double blend, int32_t window_width,
                  int32_t window_height) {
    Pixel pixels[SIDE * SIDE];
    Canvas canvas = {.width = SIDE, .height = SIDE, .stride = SIDE, .pixels = pixels};
    const TopDown top_down = {game->map, game_grid(game), .explored = game->state.explored};
    const PlayerView player = view_player(game, blend);
    const int32_t fitting = SIDE / MAX(game->map->width, game->map->height);
    const Lens lens = lens_following(&top_down.grid, player.position,
                                     CLAMP(fitting, LEAST_CELL_SIZE, MOST_CELL_SIZE), SIDE, SIDE);
    top_down_draw_cells(&canvas, lens, &top_down);
    draw_things(&canvas, lens, game, blend);
    top_down_draw_player(&canvas, lens, player.position, player.angle);

    const int32_t unit = look_scale(window_width, window_height);
    const int32_t left = window_width - (MARGIN + SIDE) * unit;
    const int32_t top = MARGIN * unit;
    quads_add(quads,
              (Quad){left - unit, top - unit, (SIDE + 2) * unit, (SIDE + 2) * unit, LOOK_FAINT});
    quads_add(quads, (Quad){left, top, SIDE * unit, SIDE * unit, LOOK_SHADOW});
    add_as_quads(quads, &canvas, left, top, unit);
}
