/* The map from above: the one drawing behind the inspector, the player's map, the minimap and the
 * checker's picture. It costs what the canvas shows, whatever the map's size, and never allocates.
 *
 * Draw the cells, then symbols, then any marks of your own with lens.h and render/draw.h. */
#ifndef UI_TOP_DOWN_H
#define UI_TOP_DOWN_H

#include "render/textures.h"
#include "ui/lens.h"

/* The colours of a plain diagram, for legends. */
#define TOP_DOWN_FLOOR 0xFF1C212CU
#define TOP_DOWN_WALL 0xFF687288U
#define TOP_DOWN_DOOR 0xFFC89858U
#define TOP_DOWN_PANE 0xFF70D0D8U
#define TOP_DOWN_PUSHWALL 0xFFA080C8U

/* Only `map` and `grid` are needed. */
typedef struct {
    const Map *map;
    Grid grid;
    const Textures *textures; /* with `walls`, for real materials in place of a plain diagram */
    const Surface *walls;
    const uint8_t *explored; /* as in GameState: only these cells are drawn */
    bool grid_lines;
    bool secrets; /* mark the pushwalls that have not moved */
} TopDown;

/* Fills the whole canvas: floors, walls, doors in their key's colour, panes and pushwalls. */
void top_down_draw_cells(Canvas *canvas, Lens lens, const TopDown *top_down);

/* A thing's symbol: its shape tells its class, and an enemy's points the way it faces. Symbols stay
 * visible however small the cells are. */
void top_down_draw_thing(Canvas *canvas, Lens lens, ThingKind kind, Vec2 position, double angle);

/* An arrow, for the player or the start. */
void top_down_draw_player(Canvas *canvas, Lens lens, Vec2 position, double angle);

uint32_t top_down_thing_colour(ThingKind kind);

#endif
