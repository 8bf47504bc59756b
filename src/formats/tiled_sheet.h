/* The picture of the tileset that `convert` writes: one square for each tile. */
#ifndef FORMATS_TILED_SHEET_H
#define FORMATS_TILED_SHEET_H

#include "world/picture.h"

enum { SHEET_TILE_SIZE = 64, SHEET_COLUMNS = 16 };

/* For what has no picture in the game. */
typedef enum {
    SIGN_NONE,
    SIGN_EAST,
    SIGN_NORTH,
    SIGN_WEST,
    SIGN_SOUTH,
    SIGN_SECRET,
    SIGN_OUTSIDE,
    SIGN_LAMP,
    SIGN_HINT,
    SIGN_SPAWN,
    SIGN_COUNT
} Sign;

typedef struct {
    Picture picture; /* or {0} */
    bool is_sprite;  /* keeps its shape, where a texture is stretched over the square */
    Sign sign;       /* drawn on top */
} SheetTile;

/* The tiles in rows of SHEET_COLUMNS. The caller frees the texels, which have no smaller levels. */
Texel *tiled_sheet_draw(const SheetTile *tiles, int32_t count, Picture *sheet);

#endif
