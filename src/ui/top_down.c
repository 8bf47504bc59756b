#include "ui/top_down.h"

#include "ui/look.h"

#include <math.h>

/* Cell sizes, in pixels, from which each kind of detail is drawn. */
enum { SHAPES_FROM = 3, GRID_LINES_FROM = 8, TEXTURES_FROM = 12 };

enum { FLOOR_BRIGHTNESS = 120, WALL_BRIGHTNESS = 240, POSITION_BITS = 32 };

/* In cells. */
#define PANEL_HALF_THICKNESS 0.08
#define EDGE_THICKNESS 0.06
#define SHADOW_LENGTH 0.16
#define SYMBOL_RADIUS 0.22

#define LEAST_SYMBOL_RADIUS 1.6 /* pixels */
#define LEAST_PLAYER_RADIUS 3.5
#define GRID_LINE 0x28C0D0FFU
#define WALL_EDGE 0xB0E8ECF4U
#define WALL_SHADOW 0x68000000U

typedef struct {
    Canvas *canvas;
    Lens lens;
    const TopDown *top_down;
    bool textured;
} CellPainter;

static const uint32_t shape_colours[SHAPE_COUNT] = {
    [SHAPE_EMPTY] = TOP_DOWN_FLOOR,      [SHAPE_WALL] = TOP_DOWN_WALL,
    [SHAPE_OUTSIDE] = LOOK_SHADOW,       [SHAPE_DOOR_NS] = TOP_DOWN_DOOR,
    [SHAPE_DOOR_EW] = TOP_DOWN_DOOR,     [SHAPE_PANE_NS] = TOP_DOWN_PANE,
    [SHAPE_PANE_EW] = TOP_DOWN_PANE,     [SHAPE_BLOCK_X] = TOP_DOWN_PUSHWALL,
    [SHAPE_BLOCK_Y] = TOP_DOWN_PUSHWALL,
};

/* What has not been explored looks like the outside. */
static Shape shown_shape(const TopDown *top_down, Cell cell) {
    if (!grid_contains(&top_down->grid, cell)) {
        return SHAPE_OUTSIDE;
    }
    const int32_t index = grid_index(&top_down->grid, cell);
    const bool hidden = top_down->explored && !(top_down->explored[index / 8] >> index % 8 & 1);
    return hidden ? SHAPE_OUTSIDE : (Shape)top_down->grid.shapes[index];
}

/* Far out, each pixel takes the colour of the cell under it. */
static void draw_by_pixel(Canvas *canvas, Lens lens, const TopDown *top_down) {
    const Vec2 low = lens_pixel(lens, (Vec2){0, 0});
    const Vec2 high = lens_pixel(lens, (Vec2){top_down->grid.width, top_down->grid.height});
    const int32_t first = first_pixel_from(low.x, 0, canvas->width);
    const int32_t end = first_pixel_from(high.x, 0, canvas->width);
    const int32_t end_row = first_pixel_from(high.y, 0, canvas->height);
    const int64_t step = (int64_t)ldexp(1 / lens.cell_size, POSITION_BITS);
    for (int32_t y = first_pixel_from(low.y, 0, canvas->height); y < end_row && first < end; y++) {
        const Vec2 start = lens_point(lens, (Vec2){first + 0.5, y + 0.5});
        int64_t position = (int64_t)ldexp(fmax(start.x, 0), POSITION_BITS);
        Pixel *row = canvas_row(canvas, y);
        for (int32_t x = first; x < end; x++, position += step) {
            const Cell cell = {(int32_t)(position >> POSITION_BITS), (int32_t)start.y};
            row[x] = shape_colours[shown_shape(top_down, cell)] & TEXEL_RGB;
        }
    }
}

static void draw_surface(const CellPainter *painter, Surface surface, Area area,
                         uint32_t brightness) {
    const Textures *textures = painter->top_down->textures;
    const Texture texture = textures->surfaces[surface].faces[FACE_NORTH];
    draw_picture(painter->canvas, textures_picture(textures, texture), area, brightness);
}

/* The strip of a cell that lies along one of its faces. */
static Area strip_along(Area cell, Face face, double thickness) {
    return (Area){{face == FACE_EAST ? cell.high.x - thickness : cell.low.x,
                   face == FACE_SOUTH ? cell.high.y - thickness : cell.low.y},
                  {face == FACE_WEST ? cell.low.x + thickness : cell.high.x,
                   face == FACE_NORTH ? cell.low.y + thickness : cell.high.y}};
}

static void draw_floor(const CellPainter *painter, Cell cell, Area area) {
    const TopDown *top_down = painter->top_down;
    if (!painter->textured) {
        draw_area(painter->canvas, area, TOP_DOWN_FLOOR);
        return;
    }
    draw_surface(painter, top_down->map->floors[grid_index(&top_down->grid, cell)], area,
                 FLOOR_BRIGHTNESS);
    const Face lit_from[] = {FACE_NORTH, FACE_WEST};
    for (size_t i = 0; i < G_N_ELEMENTS(lit_from); i++) {
        if (shown_shape(top_down, cell_beside(cell, lit_from[i])) == SHAPE_WALL) {
            draw_area(painter->canvas,
                      strip_along(area, lit_from[i], SHADOW_LENGTH * painter->lens.cell_size),
                      WALL_SHADOW);
        }
    }
}

/* A textured wall is told from the floor by a bright edge wherever the two meet. */
static void draw_wall(const CellPainter *painter, Cell cell, Area area) {
    const TopDown *top_down = painter->top_down;
    if (!painter->textured) {
        draw_area(painter->canvas, area, TOP_DOWN_WALL);
        return;
    }
    draw_surface(painter, top_down->walls[grid_index(&top_down->grid, cell)], area,
                 WALL_BRIGHTNESS);
    const double thickness = ceil(EDGE_THICKNESS * painter->lens.cell_size);
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Shape beside = shown_shape(top_down, cell_beside(cell, face));
        if (beside != SHAPE_WALL) {
            draw_area(painter->canvas, strip_along(area, face, thickness),
                      beside == SHAPE_OUTSIDE ? WALL_SHADOW : WALL_EDGE);
        }
    }
}

static void draw_block(const CellPainter *painter, Cell cell, Shape shape, Area area) {
    const double shift = grid_slide(&painter->top_down->grid, cell) * painter->lens.cell_size;
    double *low = shape == SHAPE_BLOCK_X ? &area.low.x : &area.low.y;
    double *high = shape == SHAPE_BLOCK_X ? &area.high.x : &area.high.y;
    *(shift > 0 ? low : high) += shift;
    draw_area(painter->canvas, area, TOP_DOWN_PUSHWALL);
}

/* The faint track shows where an open door will close. */
static void draw_panel(const CellPainter *painter, Cell cell, uint32_t colour) {
    const Grid *grid = &painter->top_down->grid;
    const Shape shape = grid_shape(grid, cell);
    const bool north_south = shape == SHAPE_DOOR_NS || shape == SHAPE_PANE_NS;
    const double size = painter->lens.cell_size;
    const double inset = size / 2 - fmax(PANEL_HALF_THICKNESS * size, 1);
    Area area = lens_cell(painter->lens, cell);
    *(north_south ? &area.low.x : &area.low.y) += inset;
    *(north_south ? &area.high.x : &area.high.y) -= inset;
    draw_area(painter->canvas, area, draw_dimmed(colour, DRAW_FULL_BRIGHTNESS / 3));
    *(north_south ? &area.low.y : &area.low.x) += grid_slide(grid, cell) * size;
    draw_area(painter->canvas, area, colour);
}

static void draw_cell(const CellPainter *painter, Cell cell) {
    const Shape shape = shown_shape(painter->top_down, cell);
    const Area area = lens_cell(painter->lens, cell);
    if (shape == SHAPE_WALL) {
        draw_wall(painter, cell, area);
    } else if (shape != SHAPE_OUTSIDE) {
        draw_floor(painter, cell, area);
    }
    if (shape == SHAPE_BLOCK_X || shape == SHAPE_BLOCK_Y) {
        draw_block(painter, cell, shape, area);
    } else if (shape_is_door(shape) || shape_is_pane(shape)) {
        draw_panel(painter, cell, shape_colours[shape]);
    }
}

/* Locks and secrets are not in the grid. The movers are in the order of their cells. */
static void draw_movers(const CellPainter *painter, Rect cells) {
    const TopDown *top_down = painter->top_down;
    const GArray *movers = top_down->map->movers;
    for (guint i = 0; i < movers->len; i++) {
        const MapMover *mover = &g_array_index(movers, MapMover, i);
        if (mover->cell.y >= cells.y + cells.height) {
            return;
        }
        if (mover->cell.y < cells.y) {
            continue;
        }
        const Shape shape = shown_shape(top_down, mover->cell);
        if (shape_is_door(shape) && mover->lock != KEY_NONE) {
            draw_panel(painter, mover->cell, look_key_colour(mover->lock));
        } else if (shape == SHAPE_WALL && mover->kind == MOVER_PUSHWALL && top_down->secrets) {
            draw_area(painter->canvas, lens_cell(painter->lens, mover->cell), TOP_DOWN_PUSHWALL);
        }
    }
}

static void draw_grid_lines(Canvas *canvas, Lens lens, Rect cells) {
    const Vec2 low = lens_cell(lens, (Cell){cells.x, cells.y}).low;
    const Vec2 high = lens_cell(lens, (Cell){cells.x + cells.width, cells.y + cells.height}).low;
    for (int32_t x = cells.x; x <= cells.x + cells.width; x++) {
        const double at = lens_cell(lens, (Cell){x, 0}).low.x;
        draw_area(canvas, (Area){{at - 0.5, low.y}, {at + 0.5, high.y}}, GRID_LINE);
    }
    for (int32_t y = cells.y; y <= cells.y + cells.height; y++) {
        const double at = lens_cell(lens, (Cell){0, y}).low.y;
        draw_area(canvas, (Area){{low.x, at - 0.5}, {high.x, at + 0.5}}, GRID_LINE);
    }
}

void top_down_draw_cells(Canvas *canvas, Lens lens, const TopDown *top_down) {
    draw_rect(canvas, (Rect){0, 0, canvas->width, canvas->height}, LOOK_SHADOW);
    if (lens.cell_size < SHAPES_FROM) {
        draw_by_pixel(canvas, lens, top_down);
        return;
    }
    const CellPainter painter = {canvas, lens, top_down,
                                 top_down->textures && lens.cell_size >= TEXTURES_FROM};
    const Rect cells = lens_visible_cells(lens, &top_down->grid, canvas);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            draw_cell(&painter, (Cell){x, y});
        }
    }
    draw_movers(&painter, cells);
    if (top_down->grid_lines && lens.cell_size >= GRID_LINES_FROM) {
        draw_grid_lines(canvas, lens, cells);
    }
}

/* ---- Symbols ---- */

uint32_t top_down_thing_colour(ThingKind kind) {
    static const uint32_t class_colours[] = {
        [CLASS_EXIT] = LOOK_GOOD,  [CLASS_PICKUP] = LOOK_COOL, [CLASS_ENEMY] = LOOK_BAD,
        [CLASS_PROP] = LOOK_FAINT, [CLASS_SHOT] = LOOK_ACCENT,
    };
    const KeyColour key = thing_key(kind);
    return key != KEY_NONE ? look_key_colour(key) : class_colours[thing_info[kind].class];
}

/* A kite along `way`: its tip, its two wings and its tail lie these many radii ahead. */
static void draw_kite(Canvas *canvas, Vec2 centre, Vec2 way, double radius, const double ahead[3],
                      uint32_t colour) {
    Vec2 spine[3];
    for (int32_t i = 0; i < 3; i++) {
        spine[i] =
            (Vec2){centre.x + way.x * radius * ahead[i], centre.y + way.y * radius * ahead[i]};
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        const Vec2 wing = {spine[1].x - way.y * radius * side, spine[1].y + way.x * radius * side};
        draw_triangle(canvas, (Vec2[]){spine[0], wing, spine[2]}, colour);
    }
}

void top_down_draw_thing(Canvas *canvas, Lens lens, ThingKind kind, Vec2 position, double angle) {
    static const double diamond[] = {1, 0, -1};
    static const double beak[] = {2, 0.6, 0};
    const Vec2 centre = lens_pixel(lens, position);
    const double radius = fmax(SYMBOL_RADIUS * lens.cell_size, LEAST_SYMBOL_RADIUS);
    const double unit = radius / lens.cell_size;
    const uint32_t colour = top_down_thing_colour(kind);
    if (!lens_shows(lens, canvas, position, 2 * unit)) {
        return;
    }
    switch (thing_info[kind].class) {
    case CLASS_EXIT:
        draw_outline(canvas, lens_square(lens, position, 1.75 * unit), ceil(radius / 3), colour);
        draw_area(canvas, lens_square(lens, position, 0.75 * unit), colour);
        break;
    case CLASS_KEY:
        draw_kite(canvas, centre, (Vec2){0, 1}, 1.4 * radius, diamond, colour);
        break;
    case CLASS_PICKUP:
        draw_area(canvas, lens_square(lens, position, 0.6 * unit), colour);
        break;
    case CLASS_ENEMY:
        draw_kite(canvas, centre, direction_of(angle), 0.8 * radius, beak, colour);
        draw_disc(canvas, centre, radius, colour);
        break;
    case CLASS_PROP:
    case CLASS_SHOT:
        draw_disc(canvas, centre, 0.6 * radius, colour);
        break;
    }
}

void top_down_draw_player(Canvas *canvas, Lens lens, Vec2 position, double angle) {
    static const double arrow[] = {1.4, -1, -0.4};
    draw_kite(canvas, lens_pixel(lens, position), direction_of(angle),
              fmax(SYMBOL_RADIUS * lens.cell_size, LEAST_PLAYER_RADIUS), arrow, LOOK_TEXT);
}
